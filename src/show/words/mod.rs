//! Every message that a viewer reads on screen, from the files in `assets/languages`.
//!
//! Messages about files, for the log, are in English and are made where the fault is found.

pub mod answers;
pub mod belts;
pub mod builtin;
pub mod cast;
pub mod commentary;
pub mod devices;
pub mod editor;
mod format;
pub mod games;
mod language;
pub mod lists;
pub mod notices;
pub mod organiser;
pub mod phones;
pub mod screen;
pub mod story;
#[cfg(target_os = "linux")]
pub mod system;
pub mod tables;
pub mod test_card;
pub mod wall;

pub use format::{
    clock_text, date_text, decimal, factor_text, move_in_letters, page_of, reading_time, side_name, thousands, verdict,
};
pub use language::{Language, Message, Translation, use_language};

#[cfg(test)]
mod tests;
