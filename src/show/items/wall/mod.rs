//! Several boards at once: a live round, or an ordinary file replayed.

mod feature;
mod item;
mod lineup;
mod playable;
mod roster;
mod teams;
mod tile;

pub use item::{FeedNews, WallItem};
pub use lineup::PageKind;
pub use roster::RosterEntry;
pub use teams::TeamMatch;
pub use tile::{Tile, WallSettings};
