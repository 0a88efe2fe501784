//! Visitors' phones: who waits, who plays, and what they are told. `web/` carries the messages.

mod lobby;
mod messages;
mod poll;

pub use lobby::Lobby;
pub use messages::{Access, GameView, PhoneEvent, PhoneId, PhoneNews, PlayerView, PuzzleView, Seating, Wish, route_of};
pub use poll::Poll;
