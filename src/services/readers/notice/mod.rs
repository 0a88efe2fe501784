//! Text, Markdown, Word files and web pages.
//!
//! Each format's reader fills a [`writer::Writer`], which gives an [`Article`]. [`assemble`] then makes a notice of
//! that, or tables if they are all that it holds.

mod assemble;
mod cells;
mod html;
mod ink;
mod label;
mod linked;
mod markdown;
mod pictures;
mod plain;
mod recognize;
mod word;
mod writer;

pub use self::assemble::{Assembled, Request, assemble};
pub use self::html::read as read_html;
pub use self::linked::LinkedFiles;
pub use self::markdown::read as read_markdown;
pub use self::plain::read as read_plain;
pub use self::recognize::{is_prose, is_readme};
pub use self::word::read as read_docx;
pub use self::writer::Article;

pub const MAX_TEXT_MIB: u64 = 1;

#[cfg(test)]
mod tests;
