//! Visitors' phones: who waits, who plays, and what they are told. `web/` carries the messages.

mod boards;
mod lobby;
mod messages;
mod poll;

pub use boards::{GameView, PuzzleView};
pub use lobby::Lobby;
pub use messages::{Access, PhoneEvent, PhoneId, PhoneNews, PlayerView, Seating, Wish, route_of};
pub use poll::Poll;
