//! What a file is called, how its bytes become text, and how a problem in it is reported. It reads nothing.

pub mod builtin;
mod encoding;
mod origin;
mod problem;
pub mod typed_toml;

pub use encoding::{Units, decode_text, lines};
pub use origin::{Reader, Source, Stamp, ZipEntry, ZipMember};
pub use problem::{Problem, Unplayable, excerpt, printable, safe_json, steers};

/// The same on every run, so that an order or a name made from it outlives a restart.
pub fn hash(value: impl std::hash::Hash) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
