//! Where bytes come from, how they become text, and how a problem in them is reported.

pub mod builtin;
mod encoding;
mod origin;
mod problem;
mod settings;

pub use encoding::{Units, decode_text, lines};
pub use origin::{Reader, Source, Stamp};
pub use problem::{Problem, Unplayable, excerpt, printable};
pub use settings::{nearest, read_toml};
