//! A kiosk player for Kung Fu Chess movies and PGN games.
//!
//! This is an application: its interface is the command line, and [`main`] is all that the
//! library offers. `docs/architecture.md` explains the modules.

mod cli;
mod club;
mod control;
mod export;
#[doc(hidden)]
pub mod harness;
mod kungfu;
mod library;
mod movie;
mod pack;
mod panics;
mod pgn;
mod platform;
mod playlist;
mod raster;
mod session;
mod show;
mod sound;
mod source;
mod store;
#[cfg(test)]
mod testing;
mod view;
mod web;
mod words;

#[doc(hidden)]
pub use cli::command_line;
pub use cli::main;
