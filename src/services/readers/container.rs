//! The two containers that office files come in.

use std::io::{Read, Seek};

use zip::ZipArchive;

use crate::text::Unplayable;

/// How such a file starts.
pub const ZIP: &[u8] = b"PK\x03\x04";
/// What Office saved until 2007, and still does for a file with a password.
pub const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

const MAX_ENTRIES: usize = 10_000;
const MAX_UNPACKED_GIB: u128 = 1;

pub fn check_limits(archive: &ZipArchive<impl Read + Seek>) -> Result<(), Unplayable> {
    if archive.len() > MAX_ENTRIES {
        return Err(Unplayable::new("it is over the limit of 10,000 entries in a zip"));
    }
    if archive.decompressed_size().is_some_and(|size| size > MAX_UNPACKED_GIB << 30) {
        return Err(Unplayable::new(format!("it is over the limit of {MAX_UNPACKED_GIB} GiB unpacked")));
    }
    Ok(())
}
