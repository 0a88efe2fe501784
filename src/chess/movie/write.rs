//! Takes and positions as movie files.

use std::fmt::{self, Write};

use super::{Drawing, DrawingShape, Instruction, Run, RunEvent, Setting, Take};
use crate::chess::kungfu::{Board, Route, Rules, Settings, Tick, Ticks};

/// The movie as it was played, people's inputs included. Every move is a plain line, whoever
/// made it, so the take replays with no seed.
pub fn take(take: &Take) -> String {
    let mut transcript = Transcript::new(take);
    while transcript.step(take, take.end) {}
    transcript.finish(take)
}

/// Writes a take a tick at a time, by playing it again.
#[derive(Clone)]
pub struct Transcript {
    run: Run,
    text: String,
    /// Where in the text the starting position ends.
    position_end: usize,
}

impl Transcript {
    pub fn new(take: &Take) -> Transcript {
        let mut text = String::new();
        if let Some(title) = &take.script.title {
            text += &format!("# title: {title}\n");
        }
        if let Some(rules) = take.script.rules.or(Some(take.rules).filter(|&rules| rules != Rules::default())) {
            text += &format!("{}\n", rules_line(rules));
        }
        for (piece, square) in &take.script.position {
            text += &format!("- {piece} {square}\n");
        }
        let position_end = text.len();
        if let Some(goal) = take.script.goal {
            text += &format!("{goal}\n");
        }
        for (piece, points) in &take.script.prizes {
            text += &format!("+ score {points} for {piece}\n");
        }
        text.push('\n');
        let run = take.start(&mut |tick, event: RunEvent| add_line(&mut text, tick, event));
        Transcript { run, text, position_end }
    }

    /// Returns false, having done nothing, if nothing more happens up to `last`.
    pub fn step(&mut self, take: &Take, last: Tick) -> bool {
        let Some(due) = self.run.next_due(&take.inputs).filter(|&due| due <= last) else { return false };
        self.run.run_to(due, &take.inputs, &mut |tick, event: RunEvent| add_line(&mut self.text, tick, event));
        true
    }

    pub fn finish(mut self, take: &Take) -> String {
        // A file that names no piece would start from the standard position.
        if take.script.position.is_empty() && !self.text.contains("\n+ new ") {
            self.text.insert_str(self.position_end, "+ clear 0\n");
        }
        for drawing in &take.script.drawings {
            self.text += &format!("{}\n", drawing_line(drawing));
        }
        self.text
    }
}

fn add_line(text: &mut String, tick: Tick, event: RunEvent) {
    *text += &match event {
        RunEvent::Done(&Instruction::Try(route)) => line(&Instruction::plain_move(route), tick),
        RunEvent::Refused { instruction: &Instruction::Move { route, named: None }, .. } => {
            line(&Instruction::Try(route), tick)
        }
        RunEvent::Done(instruction) | RunEvent::Refused { instruction, .. } => line(instruction, tick),
        RunEvent::Restart => format!("+ restart {tick}"),
        RunEvent::Event(_) | RunEvent::Caption(_) | RunEvent::Score(_) | RunEvent::Goal(_) => return,
    };
    text.push('\n');
}

/// The board as a starting position. A mover stands where it is heading, unless that is taken.
pub fn position(board: &Board) -> String {
    let mut text = String::new();
    let mut add = |line: String| writeln!(text, "{line}").unwrap_or_default();
    for (square, standing) in board.standing_pieces() {
        add(format!("- {} {square}", standing.piece));
    }
    let mut taken = board.occupied();
    for mover in board.movers() {
        if let Some(square) = [mover.route.to, mover.route.from].into_iter().find(|&square| !taken.contains(square)) {
            taken.add(square);
            add(format!("- {} {square}", mover.piece));
        }
    }
    if taken.is_empty() {
        add(line(&Instruction::Clear, Tick::ZERO));
    }
    if board.settings != Settings::STANDARD {
        add(line(&Instruction::Setting(Setting::Pace(board.settings.pace)), Tick::ZERO));
        add(line(&Instruction::Setting(Setting::Rest(board.settings.rest)), Tick::ZERO));
    }
    for (square, standing) in board.standing_pieces().filter(|(_, standing)| standing.ready > board.now()) {
        let percent = ((standing.ready - board.now()).0 * 100).div_ceil(board.settings.rest.0).min(100);
        add(format!("+ delay {square} {percent}"));
    }
    text
}

pub(super) fn rules_line(rules: Rules) -> String {
    format!("# rules: {}", rules_name(rules))
}

/// A file and the command line know the rules by this name.
pub fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::Strict => "strict",
        Rules::Shizmoo => "shizmoo",
    }
}

pub(super) fn drawing_line(drawing: &Drawing) -> String {
    let shape = match drawing.shape {
        DrawingShape::Arrow(route) => format!("drawarrow {}", Squares(route)),
        DrawingShape::Mark(square) => format!("drawmark {square}"),
    };
    format!("+ {shape} {} {} {}", drawing.start, drawing.stop, drawing.ink.name())
}

pub(super) fn line(instruction: &Instruction, tick: Tick) -> String {
    match *instruction {
        Instruction::Move { route, named: Some(piece) } => format!("{piece} {} {tick}", Squares(route)),
        Instruction::Move { route, named: None } => format!("{} {tick}", Squares(route)),
        Instruction::Try(route) => format!("+ try {} {tick}", Squares(route)),
        Instruction::Caption(ref words) => format!("txt {words} {tick}"),
        Instruction::Setting(Setting::PlaySpeed(speed)) => format!("+ setplayspeed {} {tick}", speed.milliseconds()),
        Instruction::Setting(Setting::Pace(pace)) => {
            format!("+ setgamespeed {} {tick}", factor(pace, Settings::STANDARD.pace))
        }
        Instruction::Setting(Setting::Rest(rest)) => {
            format!("+ setdelaytime {} {tick}", factor(rest, Settings::STANDARD.rest))
        }
        Instruction::Setting(Setting::Reset) => format!("+ reset gamesettings {tick}"),
        Instruction::Delay { square, rest_left } => format!("+ delay {square} {rest_left}"),
        Instruction::Score(points) => format!("+ score {points} {tick}"),
        Instruction::Clear => format!("+ clear {tick}"),
        Instruction::New { piece, square, rest_left } => format!("+ new {piece} {square} {rest_left} {tick}"),
        Instruction::Remove(square) => format!("+ remove {square} {tick}"),
        Instruction::Place(route) => format!("+ place {} {tick}", Squares(route)),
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
