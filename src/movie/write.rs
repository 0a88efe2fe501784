//! Takes and positions as movie files.

use std::fmt::{self, Write};

use super::{Deed, Figure, Happening, Setting, Timeline};
use crate::kungfu::{Board, Route, Rules, Settings, Tick, Ticks};

/// The movie as it was played, people's inputs included. Every move is a plain line, whoever
/// made it, so the take replays with no seed.
pub fn take(timeline: &Timeline) -> String {
    let script = timeline.run().script();
    let mut lines: Vec<String> = script.title.iter().map(|title| format!("# title: {title}")).collect();
    if timeline.rules() == Rules::Shizmoo {
        lines.push("# Play this with --rules shizmoo.".to_owned());
    }
    lines.extend(script.position.iter().map(|(piece, square)| format!("- {piece} {square}")));
    lines.push(String::new());
    timeline.review(&mut |tick, happening| {
        lines.extend(match happening {
            Happening::Done(&Deed::Try(route)) => Some(line(&Deed::plain_move(route), tick)),
            Happening::Refused { deed: &Deed::Move { route, named: None }, .. } => Some(line(&Deed::Try(route), tick)),
            Happening::Done(deed) | Happening::Refused { deed, .. } => Some(line(deed, tick)),
            Happening::Restart => Some(format!("+ restart {tick}")),
            Happening::Event(_) => None,
        });
    });
    lines.extend(script.drawings.iter().map(|drawing| {
        let figure = match drawing.figure {
            Figure::Arrow(route) => format!("drawarrow {}", Squares(route)),
            Figure::Mark(square) => format!("drawmark {square}"),
        };
        format!("+ {figure} {} {} {}", drawing.start, drawing.stop, drawing.ink.name())
    }));
    lines.join("\n") + "\n"
}

/// The board as a starting position. A mover stands where it is heading, unless that is taken.
pub fn position(board: &Board) -> String {
    let mut text = String::new();
    let mut add = |line: String| writeln!(text, "{line}").unwrap_or_default();
    board.standers().for_each(|(square, stander)| add(format!("- {} {square}", stander.piece)));
    let mut taken = board.occupied();
    for mover in board.movers() {
        if let Some(square) = [mover.route.to, mover.route.from].into_iter().find(|&square| !taken.contains(square)) {
            taken.add(square);
            add(format!("- {} {square}", mover.piece));
        }
    }
    if taken.is_empty() {
        add(line(&Deed::Clear, Tick::ZERO));
    }
    if board.settings != Settings::STANDARD {
        add(line(&Deed::Setting(Setting::Pace(board.settings.pace)), Tick::ZERO));
        add(line(&Deed::Setting(Setting::Rest(board.settings.rest)), Tick::ZERO));
    }
    for (square, stander) in board.standers().filter(|(_, stander)| stander.ready > board.now()) {
        let percent = ((stander.ready - board.now()).0 * 100).div_ceil(board.settings.rest.0).min(100);
        add(format!("+ delay {square} {percent}"));
    }
    text
}

fn line(deed: &Deed, tick: Tick) -> String {
    match *deed {
        Deed::Move { route, named: Some(piece) } => format!("{piece} {} {tick}", Squares(route)),
        Deed::Move { route, named: None } => format!("{} {tick}", Squares(route)),
        Deed::Try(route) => format!("+ try {} {tick}", Squares(route)),
        Deed::Caption(ref words) => format!("txt {words} {tick}"),
        Deed::Setting(Setting::PlaySpeed(speed)) => format!("+ setplayspeed {} {tick}", speed.milliseconds()),
        Deed::Setting(Setting::Pace(pace)) => {
            format!("+ setgamespeed {} {tick}", factor(pace, Settings::STANDARD.pace))
        }
        Deed::Setting(Setting::Rest(rest)) => {
            format!("+ setdelaytime {} {tick}", factor(rest, Settings::STANDARD.rest))
        }
        Deed::Setting(Setting::Reset) => format!("+ reset gamesettings {tick}"),
        Deed::Delay { square, rest_left } => format!("+ delay {square} {rest_left}"),
        Deed::Clear => format!("+ clear {tick}"),
        Deed::New { piece, square, rest_left } => format!("+ new {piece} {square} {rest_left} {tick}"),
        Deed::Remove(square) => format!("+ remove {square} {tick}"),
        Deed::Place(route) => format!("+ place {} {tick}", Squares(route)),
    }
}

fn factor(value: Ticks, standard: Ticks) -> String {
    let thousandths = value.0 * 1000 / standard.0;
    let decimals = format!("{:03}", thousandths % 1000);
    format!("{}.{:0<1}", thousandths / 1000, decimals.trim_end_matches('0'))
}

struct Squares(Route);

impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0.from, self.0.to)
    }
}
