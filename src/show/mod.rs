//! The show: actions and elapsed time in, state out. It knows no device and no wall clock.
//!
//! ```text
//! loop {
//!     player.advance(elapsed);
//!     player.act(action);              // for each input
//!     draw(&player);
//!     while player.work() { .. }       // as long as there is time
//!     sleep(player.next_change());
//! }
//! ```

mod acting;
mod helperlines;
mod kiosk;
pub mod live;
mod opening;
mod options;
mod player;
pub mod playlist;
pub mod sheets;
mod speed;
pub mod stage;
mod still;
mod wording;

pub use acting::NO_SHIZMOO;
pub use helperlines::Helperlines;
pub use options::{Options, Request};
pub use player::{Player, Showing};
pub use still::Moment;
pub use wording::{clock_text, count_of, side_name, thousands, verdict};

#[cfg(test)]
mod tests;
