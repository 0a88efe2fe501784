//! The wiring: a session joins the show to its services and its screen, and the commands drive one.

pub mod cli;
pub mod harness;
mod preview;
mod run_loop;
mod session;
