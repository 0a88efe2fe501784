//! Every message that a viewer reads on screen. Messages about files, for the log, are made where the fault is found.

pub mod answers;
pub mod commentary;
mod format;
pub mod lists;
pub mod notices;
pub mod organiser;
pub mod screen;
pub mod tables;
pub mod wall;

pub use format::{clock_text, count_of, date_text, factor_text, reading_time, side_name, thousands, verdict};
