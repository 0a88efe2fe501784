//! The show: events in, requests out. It touches no file, device, process or clock, so it cannot wait.
//!
//! `session.rs` gives a [`Player`] each [`Event`], serves the [`Request`]s that come back, and draws
//! its [`State`].
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod analysis;
mod fade;
pub mod items;
mod local_time;
mod messages;
mod options;
pub mod phones;
mod player;
mod recorder;
mod sequence;
mod speed;
mod stage;
mod state;
mod timetable;
pub mod ui;
mod wall_places;

pub use local_time::LocalTime;
pub use messages::{Event, Request};
pub use options::Options;
pub use player::Player;
pub use stage::Showing;
pub use state::{PhoneOffer, PhoneState, Place, State, Ticker};
