//! Following a round at a web address. `docs/live.md` gives the rules.
//!
//! The show holds a [`FetcherLink`] to a child process, which runs [`serve`]. Whatever the server speaks, the child
//! sends the round as one PGN text each time that it changes, so the show reads it as it would a file.

pub mod address;
mod body;
pub mod broadcast;
mod client;
mod fetcher;
mod lichess;
mod link;
pub mod livechess;
mod message;
mod private;
mod publisher;
pub mod stream;
mod token;

pub use address::check_address;
pub use fetcher::serve;
pub use link::{FetcherLink, fetch_once};
pub use message::{ARGUMENT, Dating, Recency, Subscription};
pub use token::LichessToken;
