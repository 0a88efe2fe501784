//! A Kung Fu movie, and people's play in it.

mod actions;
mod director;
mod hand;
mod item;
mod pad;
mod playable;
mod series;
mod sounds;
mod takes;

pub use director::Pace;
pub use item::MovieItem;
pub use series::Series;
