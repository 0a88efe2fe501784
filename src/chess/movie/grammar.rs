//! The forms that one line of a movie can take.

use shakmaty::{Color, Square};

use super::words::{self, Parsed, Word, Words};
use super::{Command, Condition, Drawing, DrawingShape, Goal, GoalTarget, GoalTask, Instruction, Setting};
use crate::chess::kungfu::{Kind, Level, Piece, PlayStyle, Robot, Settings, Tick};
use crate::text::printable;

/// What one line says.
#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Stands(Piece, Square),
    Timed { command: Command, earliest: Tick, latest: Tick },
    Always(Command),
    Drawing(Drawing),
    Goal(Goal),
    Prize(Piece, u32),
}

const PLUS_COMMANDS: [&str; 21] = [
    "attack",
    "black",
    "clear",
    "computerplayer",
    "delay",
    "drawarrow",
    "drawmark",
    "goal",
    "if",
    "new",
    "place",
    "random",
    "remove",
    "reset",
    "restart",
    "score",
    "setdelaytime",
    "setgamespeed",
    "setplayspeed",
    "try",
    "white",
];

pub(super) fn parse(words: &[Word]) -> Parsed<Line> {
    let words = &mut Words::new(words);
    // Word processors turn a leading hyphen into a dash.
    let line = if ["-", "–", "—", "−"].into_iter().any(|dash| words.eat(dash)) {
        Line::Stands(words.piece()?, words.square()?)
    } else if words.eat("+") {
        plus_line(words)?
    } else if words.eat("txt") {
        let caption = caption(words, words.left().len().saturating_sub(1));
        timed(Command::Do(caption), words)?
    } else {
        let named = words.optional(Piece::from_name);
        if named.is_none() && words.left().first().is_none_or(|word| word.text.chars().count() != 2) {
            return Err(words.expected("a move such as \"e2 e4 100\", or a line that starts with txt, +, - or #"));
        }
        timed(Command::Do(Instruction::Move { route: words.route()?, named }), words)?
    };
    words.end()?;
    Ok(line)
}

fn plus_line(words: &mut Words) -> Parsed<Line> {
    let start = *words;
    let name = words.optional(|word| Some(word.to_lowercase())).unwrap_or_default();
    let instruction = match name.as_str() {
        "clear" => Instruction::Clear,
        "new" => Instruction::New { piece: words.piece()?, square: words.square()?, rest_left: words.percent()? },
        "remove" => Instruction::Remove(words.square()?),
        "place" => Instruction::Place(words.route()?),
        "try" => Instruction::Try(words.route()?),
        "setplayspeed" => Instruction::Setting(Setting::PlaySpeed(words.play_speed()?)),
        "setgamespeed" => Instruction::Setting(Setting::Pace(words.factor_of(Settings::STANDARD.pace)?)),
        "setdelaytime" => Instruction::Setting(Setting::Rest(words.factor_of(Settings::STANDARD.rest)?)),
        "reset" => words.keyword("gamesettings").map(|()| Instruction::Setting(Setting::Reset))?,
        "delay" => {
            let delay = Instruction::Delay { square: words.square()?, rest_left: words.percent()? };
            return Ok(at(Command::Do(delay), Tick::ZERO));
        }
        "restart" => return Ok(at(Command::Restart, words.time_from(Tick(1), "a time of at least 1")?)),
        "goal" => return goal(words),
        "score" => return score(words),
        "if" => return conditional(words),
        "random" => return random_among(words),
        "attack" => return random_capture_from(words),
        "white" | "black" => return random_for(Color::from_white(name == "white"), words),
        "computerplayer" => return computer(words),
        "drawarrow" => return drawing(DrawingShape::Arrow(words.route()?), words),
        "drawmark" => return drawing(DrawingShape::Mark(words.square()?), words),
        _ => return Err(start.expected(&plus_command_hint(&name))),
    };
    timed(Command::Do(instruction), words)
}

fn plus_command_hint(typed: &str) -> String {
    let near = |known: &&str| typed.len() < 20 && strsim::damerau_levenshtein(typed, known) <= 2;
    match PLUS_COMMANDS.into_iter().filter(near).min_by_key(|known| strsim::damerau_levenshtein(typed, known)) {
        Some(known) => format!("a command such as \"{known}\""),
        None => format!("one of {}", PLUS_COMMANDS.join(", ")),
    }
}

fn at(command: Command, tick: Tick) -> Line {
    Line::Timed { command, earliest: tick, latest: tick }
}

fn timed(command: Command, words: &mut Words) -> Parsed<Line> {
    Ok(at(command, words.time()?))
}

fn timed_or_always(command: Command, words: &mut Words) -> Parsed<Line> {
    if words.eat("always") { Ok(Line::Always(command)) } else { timed(command, words) }
}

fn in_range(command: Command, words: &mut Words) -> Parsed<Line> {
    let (earliest, latest) = words.range()?;
    Ok(Line::Timed { command, earliest, latest })
}

fn caption(words: &mut Words, length: usize) -> Instruction {
    let text: Vec<&str> = words.left()[..length].iter().map(|word| word.text).collect();
    words.skip(length);
    // A word of control characters leaves no gap.
    Instruction::Caption(printable(&text.join(" ")).split_whitespace().collect::<Vec<_>>().join(" ").into())
}

fn conditional(words: &mut Words) -> Parsed<Line> {
    if words.eat("moving") {
        let color = words.color()?;
        let square = words.square()?;
        words.keyword("then")?;
        words.keyword("move")?;
        return timed_or_always(Command::IfClaimed { color, square, then: words.route()? }, words);
    }
    let condition = if words.eat("exist") {
        Condition::Standing(words.piece()?, words.square()?)
    } else if words.eat("alive") {
        Condition::Alive(GoalTarget { piece: words.piece()?, home: words.optional(words::square) })
    } else {
        return Err(words.expected("\"exist\", \"alive\" or \"moving\""));
    };
    words.keyword("then")?;
    if words.eat("move") {
        let then = Instruction::plain_move(words.route()?);
        return timed_or_always(Command::If { condition, then, otherwise: None }, words);
    }
    if words.eat("score") {
        return timed(Command::If { condition, then: Instruction::Score(words.points()?), otherwise: None }, words);
    }
    if words.eat("remove") {
        return timed(Command::If { condition, then: Instruction::Remove(words.square()?), otherwise: None }, words);
    }
    if !words.eat("txt") {
        return Err(words.expected("\"move\", \"remove\", \"score\" or \"txt\""));
    }
    let else_at = words.left().iter().position(|word| word.text.eq_ignore_ascii_case("else_txt"));
    let then = caption(words, else_at.unwrap_or(words.left().len().saturating_sub(1)));
    let otherwise = words.eat("else_txt").then(|| caption(words, words.left().len().saturating_sub(1)));
    timed(Command::If { condition, then, otherwise }, words)
}

fn score(words: &mut Words) -> Parsed<Line> {
    let points = words.points()?;
    if words.eat("for") {
        Ok(Line::Prize(words.piece()?, points))
    } else {
        let tick = words.time_from(Tick::ZERO, "a time, or \"for\" and a piece")?;
        Ok(at(Command::Do(Instruction::Score(points)), tick))
    }
}

fn goal(words: &mut Words) -> Parsed<Line> {
    let side = words.optional(words::color).unwrap_or(Color::White);
    let task = if words.eat("take") {
        let expected = format!("a piece of the other side, such as {}king", !side);
        GoalTask::Take(target(!side, words).ok_or_else(|| words.expected(&expected))?)
    } else if words.eat("survive") {
        GoalTask::Survive(target(side, words))
    } else if words.eat("promote") {
        GoalTask::Promote
    } else if words.eat("score") {
        GoalTask::Score(words.points()?)
    } else {
        return Err(words.expected("\"take\", \"survive\", \"promote\" or \"score\""));
    };
    let or_piece = if task == GoalTask::Survive(None) { format!("a {side} piece, or ") } else { String::new() };
    let limit = words.time_from(Tick(1), &format!("{or_piece}a time limit in ticks (100 is one second)"))?;
    Ok(Line::Goal(Goal { side, task, limit }))
}

/// A goal says whose piece is meant, so its colour may be left out.
fn target(color: Color, words: &mut Words) -> Option<GoalTarget> {
    let piece = words.optional(|word| {
        let bare = Kind::from_name(word);
        bare.map(|kind| Piece { color, kind }).or(Piece::from_name(word)).filter(|piece| piece.color == color)
    })?;
    Some(GoalTarget { piece, home: words.optional(words::square) })
}

fn random_among(words: &mut Words) -> Parsed<Line> {
    let from = words.square()?;
    let mut destinations = vec![words.square()?];
    destinations.extend(std::iter::from_fn(|| words.optional(words::square)));
    in_range(Command::RandomAmong { from, destinations }, words)
}

fn random_capture_from(words: &mut Words) -> Parsed<Line> {
    words.keyword("random")?;
    words.keyword("from")?;
    let command = Command::RandomCaptureFrom(words.square()?);
    if words.left().len() > 1 && !words.clone().eat("always") {
        in_range(command, words)
    } else {
        timed_or_always(command, words)
    }
}

fn random_for(color: Color, words: &mut Words) -> Parsed<Line> {
    let command = if words.eat("attack") {
        Command::RandomCapture(color)
    } else if words.eat("move") {
        Command::RandomMove(color)
    } else {
        return Err(words.expected("\"attack\" or \"move\""));
    };
    words.keyword("random")?;
    in_range(command, words)
}

fn computer(words: &mut Words) -> Parsed<Line> {
    let color = words.optional(words::color).unwrap_or(Color::Black);
    if let Some(robot) = words.optional(Robot::from_name) {
        return timed(Command::Computer { color, level: robot.level(), style: robot.style() }, words);
    }
    let level = words.optional(|word| Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(word)));
    let style = words.optional(|word| PlayStyle::ALL.into_iter().find(|style| style.name().eq_ignore_ascii_case(word)));
    let levels = Level::ALL.map(Level::name).join(", ");
    let styles = PlayStyle::ALL.map(PlayStyle::name).join(", ");
    let names = Robot::ALL.map(Robot::name).join(", ");
    let expected = format!("a colour, then a name ({names}) or a level ({levels}) and a style ({styles}), then a time");
    let tick = words.time_from(Tick::ZERO, &expected)?;
    Ok(at(Command::Computer { color, level: level.unwrap_or(Level::Easy), style }, tick))
}

fn drawing(shape: DrawingShape, words: &mut Words) -> Parsed<Line> {
    let (start, stop) = words.range()?;
    Ok(Line::Drawing(Drawing { shape, start, stop, ink: words.ink()? }))
}
