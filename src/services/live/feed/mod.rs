//! Following PGN files as other software rewrites them. `docs/live.md` gives the rules.
//!
//! A [`Feed`] polls its files in small steps. Each `FollowedFile` file is read into a `Snapshot` of
//! `Record`s, and keeps its last good one until a new one can be trusted. A round from the network is read
//! as one such file.

mod delay;
mod feeds;
mod folder;
mod followed;
mod pieces;
mod round;
mod snapshot;

pub use feeds::{Feeds, NetworkSettings};
pub use round::Feed;
