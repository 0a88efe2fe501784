//! A PGN game.

mod actions;
mod autoplay;
mod position;
mod puzzle;
mod sounds;
mod study;

pub use position::{GameItem, LiveClocks};
