//! Visitors' phones: who waits, who plays, and what they are told. `services/web` carries the messages.

mod boards;
mod guests;
mod lobby;
mod messages;
mod news;
mod poll;

pub use guests::Guests;
pub(super) use lobby::{GameEnd, Lobby, PhoneMatch};
pub use messages::{Access, PhoneEvent, PhoneId, PhoneNews, PlayerView, Seating, Wish};
