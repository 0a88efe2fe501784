//! What clubs pin on the wall, from bytes to plain data. It reads no file and draws nothing.

mod container;
pub mod document;
pub mod notice;
pub mod table;
pub mod tournament;
