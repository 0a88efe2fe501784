//! A PGN game.

mod actions;
mod item;
mod playable;
mod puzzle;
mod sounds;
mod study;

pub use item::{GameItem, LiveClocks, destination};
