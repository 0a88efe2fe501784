//! All writing: the bookmark, takes, the note of what is being opened, uploads, and a new pack's files.

mod bookmark;
mod clock_offset;
mod crash_note;
mod editor;
mod exports;
mod files;
mod league;
pub mod pads;
pub mod records;
mod recovered;
pub mod template;
pub mod uploads;
mod writer;

pub use crash_note::CrashNote;
pub use editor::open as open_for_editing;
pub use exports::GoodExports;
pub use files::{Folders, draft_in, read_json, write_json};
pub use writer::{Store, WriteResult};
