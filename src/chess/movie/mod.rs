//! Movie scripts: reading, running, seeking and writing. `docs/movies.md` is the format.
//!
//! [`read`] turns text into a [`Script`], a [`Run`] plays it forwards, and a [`Timeline`] adds
//! seeking and people's moves.

mod grammar;
mod read;
mod run;
mod script;
mod story;
mod take;
mod timeline;
mod words;
pub mod write;

pub use read::{ScriptReader, count_commands, read};
pub use run::{Run, RunEvent};
pub use script::{Command, Drawing, DrawingShape, Ink, Instruction, PlaySpeed, Script, Setting};
pub use story::{GameEvent, MAX_TAKEN, threatened};
pub use take::Take;
pub use timeline::{Ending, Timeline};

#[cfg(test)]
pub mod tests;
