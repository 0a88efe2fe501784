//! A pack as one zip: finding its files in one, and writing one. Nothing is ever unpacked, so no name can lead outside.

use std::collections::HashSet;
use std::io::{self, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::inventory::short_name;
use crate::show::content::Source;
use crate::view::pack::Role;

/// The worker is sent a copy of each file that it reads from a zip.
pub const MAX_MEMBER_MIB: u64 = 64;
/// A bundle is no longer than an upload may be.
const MAX_BUNDLE_MIB: u64 = 256;

/// Where a pack lies among the names in a zip.
pub struct PackFolder<'a> {
    /// It ends with a slash, unless it is empty.
    pub path: &'a str,
    pub has_settings: bool,
}

fn split(name: &str) -> (&str, &str) {
    name.split_at(name.rfind('/').map_or(0, |slash| slash + 1))
}

impl<'a> PackFolder<'a> {
    /// Finds the outermost folder that has a `pack.toml`, or else the outermost that has a file with a role.
    pub fn among(names: impl Iterator<Item = &'a str>) -> Option<PackFolder<'a>> {
        let names: HashSet<&str> = names.filter(|name| !name.split('/').any(|part| part == "..")).collect();
        let folder_of = |name: &&'a str| {
            let (path, file) = split(name);
            let role = Role::of(file, |twin| names.contains(format!("{path}{twin}").as_str())).ok()?;
            Some(PackFolder { path, has_settings: role == Role::Settings })
        };
        let rank = |folder: &PackFolder<'a>| (!folder.has_settings, folder.path.matches('/').count(), folder.path);
        names.iter().filter_map(folder_of).min_by_key(rank)
    }

    /// Whether the name is that of a file right in it.
    pub fn holds(&self, name: &str) -> bool {
        let (path, file) = split(name);
        path == self.path && !matches!(file, "" | "..")
    }
}

/// The same files always give the same zip. It gets an empty `pack.toml` if it has none, since that marks it as a pack.
pub fn bundle(files: &[Source], out: impl Write) -> io::Result<()> {
    let lengths = checked_lengths(files)?;
    let mut zip = ZipWriter::new_stream(out);
    for (file, length) in files.iter().zip(lengths) {
        zip.start_file(short_name(file), SimpleFileOptions::default())?;
        zip.write_all(&file.read(0, length)?)?;
    }
    if !files.iter().any(|file| Role::is_settings(&short_name(file))) {
        zip.start_file("pack.toml", SimpleFileOptions::default())?;
    }
    zip.finish()?;
    Ok(())
}

fn checked_lengths(files: &[Source]) -> io::Result<Vec<u64>> {
    let mut lengths = Vec::new();
    for file in files {
        let (name, length) = (short_name(file), file.stamp()?.length);
        if length > MAX_MEMBER_MIB << 20 {
            return Err(io::Error::other(format!("{name} is over the limit of {MAX_MEMBER_MIB} MiB for a file in it")));
        }
        lengths.push(length);
    }
    if lengths.iter().sum::<u64>() > MAX_BUNDLE_MIB << 20 {
        return Err(io::Error::other(format!("it is over the limit of {MAX_BUNDLE_MIB} MiB for a bundle")));
    }
    Ok(lengths)
}
