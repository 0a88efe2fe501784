//! Tables, page by page.

mod item;
mod layout;

pub use item::{Section, TableItem, all_pages};
pub use layout::{TableFrame, TableLayout, left_out};
