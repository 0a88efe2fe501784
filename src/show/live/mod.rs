//! Following PGN files as other software rewrites them. `docs/live.md` gives the rules.
//!
//! A [`Feed`] polls its files in small steps. Each `Followed` file is read into a `Snapshot` of
//! [`Record`]s, and keeps its last good one until a new one can be trusted.

mod feed;
mod folder;
mod followed;
mod record;
mod snapshot;

pub use feed::{Feed, FeedStatus, LiveBoard};
pub use record::Record;
