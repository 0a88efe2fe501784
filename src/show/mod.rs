//! The show: events in, requests out. It touches no file, device, process or clock, so it cannot wait.
//!
//! The session gives a [`Player`] each [`Event`], serves the [`Request`]s that come back, and draws
//! its [`State`].
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod analysis;
pub mod content;
pub mod control;
pub mod day;
mod fade;
pub mod items;
mod kiosk;
pub mod ladder;
pub mod league;
mod local_time;
mod loudness;
pub mod messages;
mod options;
pub mod phones;
pub mod plan;
mod player;
pub mod playlist;
mod programme;
mod recorder;
pub mod records;
mod sequence;
mod speed;
mod stage;
mod state;
mod status;
pub mod studio;
mod time;
pub mod ui;
pub mod words;

pub use local_time::LocalTime;
pub use messages::{Event, Request};
pub use options::Options;
pub use player::Player;
pub use stage::Showing;
pub use state::{PhoneOffer, PhoneState, PlaceInShow, State, Ticker};
pub use time::ShowTime;
