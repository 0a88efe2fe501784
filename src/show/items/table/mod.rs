//! Tables, page by page.

mod item;
mod layout;

pub use item::{Section, TableItem};
pub use layout::{TableFrame, TableLayout, left_out};
