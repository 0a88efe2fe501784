//! Movie scripts: reading, running, seeking and writing. `docs/movies.md` is the format.
//!
//! [`read`] turns text into a [`Script`], a [`Run`] plays it forwards, and a [`Timeline`] adds
//! seeking and people's moves. A [`Document`] is the text itself, for the editor to change.

mod document;
mod goal;
mod grammar;
mod lint;
mod observer;
mod read;
mod referee;
mod run;
mod script;
mod story;
mod take;
mod timeline;
mod words;
pub mod write;

pub use document::Document;
pub use goal::{Goal, GoalOutcome, GoalTarget, GoalTask};
pub use grammar::Line;
pub use lint::challenge_problems;
pub use observer::RunEvent;
pub use read::{ScriptReader, count_commands, read};
pub use run::Run;
pub use script::{Command, Condition, Drawing, DrawingShape, Ink, Instruction, PlaySpeed, Script, Setting};
pub use story::{GameEvent, MAX_TAKEN, king_squares, leader, material, threatened};
pub use take::Take;
pub use timeline::{Ending, Timeline};
pub use words::LAST_TICK;

#[cfg(test)]
mod goal_tests;
#[cfg(test)]
pub mod tests;
