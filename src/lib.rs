//! A kiosk player for Kung Fu Chess movies and PGN games.
//!
//! This is an application: its interface is the command line, and [`main`] is all that the library offers.
//! The modules are layers, and each may use only those that are declared before it. `docs/architecture.md`
//! explains them.

mod text;

mod chess;

mod raster;
mod sound;

mod show;

mod view;

mod platform;

mod services;

mod app;

#[cfg(test)]
mod testing;

pub use app::cli::main;
#[doc(hidden)]
pub use app::{cli::command_line, harness};
