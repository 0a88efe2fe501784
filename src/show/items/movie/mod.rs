//! A Kung Fu movie, and people's play in it.

mod actions;
mod cursor;
mod hand;
mod playback;
mod takes;

pub use playback::MovieItem;
