//! Tables, page by page.

mod layout;
mod pages;

pub use layout::{Frame, Plan};
pub use pages::{Section, TableItem};
