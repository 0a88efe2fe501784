//! Bytes to text, and a problem with its line. It opens no file.

mod encoding;
mod problem;
mod recode;
pub mod typed_toml;

pub use self::encoding::{decode, decode_text, expect_country_of, guess_encoding, lines, refuse_wide};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub use self::problem::{Problem, Unplayable, excerpt, is_unprintable, printable, safe_json};
pub use self::recode::{editable_text, encode_like};

/// Bytes that can be read in any order, wherever they are kept.
pub trait Reader: std::io::Read + std::io::Seek {}

impl<T: std::io::Read + std::io::Seek> Reader for T {}

/// The same on every run, so that an order or a name made from it outlives a restart.
pub fn hash(value: impl std::hash::Hash) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// Lower case without accents, so that "hubner" finds Hübner.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
    }
}
