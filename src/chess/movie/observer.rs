//! What a run reports as it plays.

use super::{GoalOutcome, Instruction};
use crate::chess::kungfu::{Event, Refusal, Tick};

/// What a run tells its observer.
#[derive(Clone, Copy, Debug)]
pub enum RunEvent<'a> {
    Event(Event),
    /// An instruction took effect, whoever decided on it.
    Done(&'a Instruction),
    /// A move did not start. `line` is set if it is a plain move line of the file.
    Refused {
        instruction: &'a Instruction,
        reason: Refusal,
        line: Option<u64>,
    },
    /// A caption comes up, with these words on screen.
    Caption(&'a str),
    /// The score has risen to this.
    Score(u32),
    Goal(GoalOutcome),
    Restart,
}

impl RunEvent<'_> {
    /// Its line in `chessreel trace`, without the tick.
    pub fn trace_line(&self) -> Option<String> {
        match self {
            RunEvent::Event(event) => Some(event.to_string()),
            RunEvent::Caption(words) => Some(format!("text {words}").trim_end().to_owned()),
            RunEvent::Score(score) => Some(format!("score {score}")),
            RunEvent::Goal(outcome) => Some(outcome.to_string()),
            RunEvent::Restart => Some("restart".to_owned()),
            RunEvent::Done(_) | RunEvent::Refused { .. } => None,
        }
    }
}

pub trait Observer: FnMut(Tick, RunEvent) {}

impl<T: FnMut(Tick, RunEvent)> Observer for T {}
