//! The wall: a page of boards, of pairings or of results.

mod card;
mod grid;
mod lists;
mod page;
mod parts;
mod scores;

pub use page::{columns, draw};
