//! One reader for each format, from bytes to the show's content. Most of them run in the worker.

mod container;
pub mod fonts;
pub mod notice;
pub mod notices;
pub mod office;
pub mod pdf;
pub mod picture;
pub mod table;
pub mod tables;
pub mod tournament;
pub mod zip;
