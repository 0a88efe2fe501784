//! What a movie file says.

use std::sync::Arc;
use std::time::Duration;

use shakmaty::{ByColor, Color, Square};

use super::{Goal, GoalTarget};
use crate::chess::kungfu::{Level, Percent, Piece, PlayStyle, Route, Rules, Tick, Ticks};

/// Wall-clock milliseconds per tick, so a larger number is slower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlaySpeed(u8);

impl Default for PlaySpeed {
    fn default() -> PlaySpeed {
        PlaySpeed::STANDARD
    }
}

impl PlaySpeed {
    pub const SLOW: PlaySpeed = PlaySpeed(20);
    pub const STANDARD: PlaySpeed = PlaySpeed(10);
    pub const FAST: PlaySpeed = PlaySpeed(5);
    pub const FASTER: PlaySpeed = PlaySpeed(2);

    pub fn new(milliseconds: u64) -> Option<PlaySpeed> {
        (1..=250).contains(&milliseconds).then_some(PlaySpeed(milliseconds as u8))
    }

    pub fn milliseconds(self) -> u32 {
        self.0.into()
    }

    pub fn tick_length(self) -> Duration {
        Duration::from_millis(self.0.into())
    }

    /// How long something lasts that takes `standard` at standard speed.
    pub fn stretch(self, standard: Duration) -> Duration {
        standard * self.milliseconds() / PlaySpeed::STANDARD.milliseconds()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    PlaySpeed(PlaySpeed),
    Pace(Ticks),
    Rest(Ticks),
    Reset,
}

/// A command that leaves nothing to decide. People's inputs and saved takes are made of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Instruction {
    Move {
        route: Route,
        named: Option<Piece>,
    },
    /// A move that is meant to be refused.
    Try(Route),
    Caption(Arc<str>),
    Setting(Setting),
    Delay {
        square: Square,
        rest_left: Percent,
    },
    Clear,
    New {
        piece: Piece,
        square: Square,
        rest_left: Percent,
    },
    Remove(Square),
    Place(Route),
    /// Adds this many points to the score.
    Score(u32),
}

impl Instruction {
    pub fn plain_move(route: Route) -> Instruction {
        Instruction::Move { route, named: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Standing(Piece, Square),
    /// The piece is on the board, standing or moving.
    Alive(GoalTarget),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Do(Instruction),
    If { condition: Condition, then: Instruction, otherwise: Option<Instruction> },
    IfClaimed { color: Color, square: Square, then: Route },
    RandomAmong { from: Square, destinations: Vec<Square> },
    RandomCaptureFrom(Square),
    RandomCapture(Color),
    RandomMove(Color),
    Computer { color: Color, level: Level, style: Option<PlayStyle> },
    Restart,
}

impl Command {
    /// Within a tick, lower ranks run first.
    pub(super) fn rank(&self) -> u8 {
        match self {
            Command::Do(Instruction::Setting(_)) => 0,
            Command::Do(Instruction::Delay { .. }) => 1,
            _ => 2,
        }
    }
}

/// A command that runs once, at a tick from `earliest` to `latest`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timed {
    pub command: Command,
    pub earliest: Tick,
    pub latest: Tick,
    /// Its line in the file, from 1.
    pub line: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Green,
    Red,
    Yellow,
    White,
}

impl Ink {
    pub const ALL: [Ink; 4] = [Ink::Green, Ink::Red, Ink::Yellow, Ink::White];

    pub fn name(self) -> &'static str {
        match self {
            Ink::Green => "green",
            Ink::Red => "red",
            Ink::Yellow => "yellow",
            Ink::White => "white",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawingShape {
    Arrow(Route),
    Mark(Square),
}

/// A drawing is shown from `start` until just before `stop`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub shape: DrawingShape,
    pub ink: Ink,
    pub start: Tick,
    pub stop: Tick,
}

/// Each list is in file order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// A `# title:` comment gives the title.
    pub title: Option<String>,
    /// A `# rules:` comment names these, and they win over the command line's.
    pub rules: Option<Rules>,
    pub position: Vec<(Piece, Square)>,
    pub timed: Vec<Timed>,
    pub always: Vec<Command>,
    pub drawings: Vec<Drawing>,
    /// Whether any line shows a caption, so that the screen needs room for one.
    pub has_captions: bool,
    /// The sides that a computer ever plays.
    pub computers: ByColor<bool>,
    pub goal: Option<Goal>,
    /// The goal's line in the file, from 1.
    pub goal_line: u64,
    /// The points that taking each of these pieces gives.
    pub prizes: Vec<(Piece, u32)>,
    /// Whether any line gives points.
    pub has_score: bool,
}

impl Script {
    /// The starting position and settings, with nothing that happens afterwards.
    pub fn setup_only(&self) -> Script {
        let is_setup = |timed: &&Timed| {
            timed.latest == Tick::ZERO
                && matches!(
                    timed.command,
                    Command::Do(Instruction::Setting(_) | Instruction::Delay { .. } | Instruction::New { .. })
                )
        };
        let timed = self.timed.iter().filter(is_setup).cloned().collect();
        Script {
            title: self.title.clone(),
            rules: self.rules,
            position: self.position.clone(),
            timed,
            ..Script::default()
        }
    }

    /// Puts other words in place of its title and captions.
    pub fn translate(&mut self, translate: impl Fn(&str) -> String) {
        self.title = self.title.as_deref().map(&translate);
        for timed in &mut self.timed {
            let instructions = match &mut timed.command {
                Command::Do(instruction) => [Some(instruction), None],
                Command::If { then, otherwise, .. } => [Some(then), otherwise.as_mut()],
                _ => continue,
            };
            for instruction in instructions {
                if let Some(Instruction::Caption(words)) = instruction {
                    *words = translate(words).into();
                }
            }
        }
    }

    /// Whether a computer plays one side, and so a person the other.
    pub fn has_one_computer(&self) -> bool {
        self.computers.white != self.computers.black
    }

    pub fn standard_position() -> Vec<(Piece, Square)> {
        shakmaty::Board::new().into_iter().map(|(square, piece)| (piece.into(), square)).collect()
    }
}
