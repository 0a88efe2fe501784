//! A Kung Fu movie, and people's play in it.

mod actions;
mod cursor;
mod director;
mod hand;
mod playable;
mod playback;
mod series;
mod sounds;
mod takes;

pub use director::Pace;
pub use playback::MovieItem;
pub use series::Series;
