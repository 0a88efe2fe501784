//! What passes between the show and the process that fetches.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::token::LichessToken;

/// This first argument makes the program a fetcher, which is then sent one [`Subscription`].
pub const ARGUMENT: &str = "--fetcher";
pub const MAX_ROUND_MIB: usize = 8;
pub const MAX_ROUND_BYTES: usize = MAX_ROUND_MIB << 20;
/// Lichess exports a tournament at ten games a second.
pub const MAX_DOWNLOAD_TIME: Duration = Duration::from_secs(180);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscription {
    pub address: String,
    pub allows_private: bool,
    /// Whether only the round as it stands is wanted.
    pub is_once: bool,
    /// It goes through the pipe, since anyone on the machine can read a command line.
    pub token: Option<LichessToken>,
}

#[derive(Serialize, Deserialize)]
pub enum FromFetcher {
    /// The packet's block holds all the games of the round, as PGN.
    Round(Dating),
    /// The server answers, with no news.
    Unchanged,
    Failed(String),
}

/// What is known of when a round was written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dating {
    /// It is zero if the server does not say.
    pub age: Duration,
    pub recency: Recency,
}

/// How a copy's date compares with those before it. A cache on the way may hand out an old copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recency {
    #[default]
    Newest,
    Earlier,
    Unknown,
}
