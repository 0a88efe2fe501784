//! Visitors: who waits, who plays, and what their phones are told. `services/web` carries the messages.

mod boards;
mod guests;
mod lobby;
mod messages;
mod news;
mod poll;
mod referee;
mod turns;
mod views;

pub use lobby::{Lobby, ScreenChoices, ScreenClaim, VisitorMatch};
pub use messages::{Access, PhoneEvent, PhoneId, PhoneNews, Seating, Wish};
pub use views::{LobbyView, PlayerView};
