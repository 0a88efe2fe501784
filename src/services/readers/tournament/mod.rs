//! Tournaments from FIDE's report format, TRF.

mod report;
mod system;
#[cfg(test)]
mod tests;
mod trf;

pub use report::Report;
pub use trf::{is_trf, read};
