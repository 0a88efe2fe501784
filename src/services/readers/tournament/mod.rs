//! Tournaments from FIDE's report format, TRF: the players, the latest round, and the lists that are shown.

mod data;
mod lists;
mod report;
mod round;
mod teams;
#[cfg(test)]
mod tests;
mod trf;

pub use lists::lists;
pub use report::Report;
pub use trf::{is_trf, read};
