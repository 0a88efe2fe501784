//! What plays, and why the rest does not.

mod info;

pub use info::{MAX_REFUSALS, Refusal, ShowInfo};
