//! A Kung Fu movie, and people's play in it.

mod actions;
mod cast;
mod director;
mod hand;
mod item;
mod orders;
mod pad;
mod playable;
mod series;
mod sounds;
mod takes;
mod teams;
mod verdict;

pub use director::Pace;
pub use item::MovieItem;
pub use series::{GameSpeed, Series};
pub use teams::{MAX_MEMBERS, Member, Seat};
pub use verdict::{GameVerdict, Reason};
