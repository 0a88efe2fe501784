//! A PGN game.

mod actions;
mod director;
mod item;
mod playable;
mod puzzle;
mod sounds;
mod story;
mod study;

pub use item::{GameItem, LiveClocks, destination};
