//! Notices. Each format's reader gives blocks, and `Notice::new` makes a title and pages of them.

mod docx;
mod markdown;
mod plain;
mod recognize;

pub use self::docx::read as read_docx;
pub use self::markdown::read as read_markdown;
pub use self::plain::read as read_plain;
pub use self::recognize::{is_prose, is_readme};

pub const MAX_TEXT_MIB: u64 = 1;

#[cfg(test)]
mod tests;
