//! A session on a simulated clock, for tests, benchmarks and fuzzing. It is no part of the public interface.

pub mod fuzz;
mod monkey;
mod page;
mod rig;
pub mod screens;
mod state;
mod venue;

pub use monkey::Monkey;
pub use page::Page;
#[cfg(test)]
pub(crate) use rig::setup_of;
pub use rig::{Rig, check};
pub use state::reopen_state;
pub use venue::VisitorsGame;
