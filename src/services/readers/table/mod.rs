//! Tables from separated values, workbooks, web pages and aligned text.
//!
//! Each format's reader fills a [`grid::Grid`], in which [`read`] then finds the title, the header and the rows.

mod aligned;
mod format;
mod grid;
mod headings;
mod html;
mod ods;
mod separated;
mod structure;
#[cfg(test)]
mod tests;
mod workbook;

pub use format::{Format, read};
pub use grid::{MAX_ROWS, clean, too_many_rows};
pub use headings::folded;
