//! Tables from separated values, workbooks and aligned text.
//!
//! Each format's reader fills a [`Grid`] for each sheet or table, in which [`from_grids`] then finds the title, the
//! header, the rows and what is private.

pub mod aligned;
mod format;
mod grid;
mod header;
mod headings;
mod privacy;
mod separated;
mod sheets;
mod structure;
#[cfg(test)]
mod tests;
mod workbook;

pub use format::{Format, read};
pub use grid::{Grid, MAX_COLUMNS, MAX_ROWS, RowStyle, clean, too_many_columns, too_many_rows};
pub use sheets::{Selection, from_grids};

/// Such as "1 hidden row" or "2 hidden rows".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
