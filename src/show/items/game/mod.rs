//! A PGN game.

mod actions;
mod autoplay;
mod position;

pub use position::{GameItem, LiveClocks};
