//! The packs in `assets/`, compiled in.

use std::path::Path;

use crate::source::builtin::PREFIX;

/// The packs that are compiled in, each to be named as `builtin:NAME`. The first is the default.
pub const SHIPPED: &[&str] = &["wood", "jade", "contrast"];

/// A pack's file names, with their contents.
pub type Files = &'static [(&'static str, &'static [u8])];

macro_rules! files {
    ($pack:literal) => {
        files!($pack: "pack.toml", "tilewhite.gif", "tileblack.gif", "pieces_256.png", "tokens_256.png")
    };
    ($pack:literal: $($name:literal),*) => {
        &[$(($name, include_bytes!(concat!("../../assets/", $pack, "/", $name)))),*]
    };
}

/// In the order of [`SHIPPED`].
pub static ALL: [Files; SHIPPED.len()] = [files!("wood"), files!("jade"), files!("contrast")];

/// What `builtin:NAME` names. `None` if it is a folder's name instead.
pub fn named(name: &Path) -> Option<Result<Files, String>> {
    let short = name.to_str()?.strip_prefix(PREFIX)?;
    let place = SHIPPED.iter().position(|known| known.eq_ignore_ascii_case(short));
    let unknown = || format!("no built-in pack has that name; there are: {}", SHIPPED.join(", "));
    Some(place.map(|place| ALL[place]).ok_or_else(unknown))
}
