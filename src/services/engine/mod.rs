//! Evaluations from a UCI engine in a child process.
//!
//! Tell an [`Engine`] which positions are wanted and call [`Engine::step`] whenever there is time. It never waits.

mod process;
mod schedule;
pub mod uci;

pub use schedule::{Engine, EngineSettings, find_program};
