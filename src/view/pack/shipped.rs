//! The packs in `assets/`, compiled in.

use std::path::Path;

use crate::show::content::builtin::PREFIX;
use crate::show::content::builtin::SHIPPED;

/// A pack's file names, with their contents.
pub type Files = &'static [(&'static str, &'static [u8])];

macro_rules! files {
    ($pack:literal) => {
        files!($pack: "pack.toml", "tilewhite.gif", "tileblack.gif", "pieces_256.png", "tokens_256.png")
    };
    ($pack:literal: $($name:literal),*) => {
        &[$(($name, include_bytes!(concat!("../../../assets/", $pack, "/", $name)))),*]
    };
}

/// The packs are in the order of [`SHIPPED`].
pub static ALL: [Files; SHIPPED.len()] = [
    files!("wood"),
    files!("jade"),
    files!("contrast"),
    files!("light"),
    files!("pixel": "pack.toml", "tilewhite.gif", "tileblack.gif", "pieces_50.gif", "tokens_50.gif"),
];

/// Finds the pack that `builtin:NAME` names. Returns None if the name is a folder's instead.
pub fn named(name: &Path) -> Option<Result<Files, String>> {
    let short = name.to_str()?.strip_prefix(PREFIX)?;
    let place = SHIPPED.iter().position(|known| known.eq_ignore_ascii_case(short));
    let unknown = || format!("no built-in pack has that name; there are: {}", SHIPPED.join(", "));
    Some(place.map(|place| ALL[place]).ok_or_else(unknown))
}
