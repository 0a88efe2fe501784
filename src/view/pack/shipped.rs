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
pub static ALL: [Files; SHIPPED.len()] = [files!("wood"), files!("jade"), files!("contrast")];

/// The length and CRC-32 of each file that an earlier `pack new` wrote and today's does not. Stored packs hold them,
/// and without this they would win over the pictures that a club has put beside them.
const RELEASED: [(u64, u32); 5] = [
    (1_521, 0x9a91_80a9),   // wood/pack.toml
    (191_095, 0xdc82_546b), // wood/pieces_256.png
    (87_045, 0x807d_3ca7),  // wood/tokens_256.png
    (1_521, 0x3daa_a79d),   // jade/pack.toml
    (1_521, 0xd3a8_805b),   // contrast/pack.toml
];

fn current_files() -> impl Iterator<Item = &'static [u8]> {
    ALL.iter().copied().flatten().map(|&(_, bytes)| bytes)
}

/// Whether a file of this length is worth reading for [`is_template`].
pub fn may_be_template(length: u64) -> bool {
    current_files().any(|file| file.len() as u64 == length) || RELEASED.iter().any(|&(known, _)| known == length)
}

/// Whether a file is still as `pack new` wrote it, in this release or an earlier one.
pub fn is_template(bytes: &[u8]) -> bool {
    current_files().any(|file| file == bytes) || RELEASED.contains(&(bytes.len() as u64, crc32fast::hash(bytes)))
}

/// Finds the pack that `builtin:NAME` names. Returns None if the name is a folder's instead.
pub fn named(name: &Path) -> Option<Result<Files, String>> {
    let short = name.to_str()?.strip_prefix(PREFIX)?;
    let place = SHIPPED.iter().position(|known| known.eq_ignore_ascii_case(short));
    let unknown = || format!("no built-in pack has that name; there are: {}", SHIPPED.join(", "));
    Some(place.map(|place| ALL[place]).ok_or_else(unknown))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_of_this_release_and_the_last_are_templates_until_they_are_edited() {
        let released: [&[u8]; 3] = [
            include_bytes!("../../../tests/data/release-0.1/pack/pack.toml"),
            include_bytes!("../../../tests/data/release-0.1/pack/pieces_256.png"),
            include_bytes!("../../../tests/data/release-0.1/pack/tokens_256.png"),
        ];
        for mut bytes in released.into_iter().chain(current_files()).map(<[u8]>::to_vec) {
            assert!(may_be_template(bytes.len() as u64) && is_template(&bytes));
            bytes[100] ^= 1;
            assert!(!is_template(&bytes));
        }
        assert!(!may_be_template(7));
    }
}
