//! Where content comes from. `services/file.rs` reads it.
#![expect(clippy::disallowed_types, reason = "it holds a file's handle and date, and never uses them")]

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::builtin;

#[derive(Clone, Debug)]
pub enum Source {
    File(PathBuf),
    Builtin {
        name: &'static str,
        bytes: &'static [u8],
    },
    /// Standard input is kept in a nameless file, so that it can be read again and need not fit in memory.
    Piped(Arc<File>),
    /// This is the `text` of a playlist's item.
    Text {
        name: Arc<str>,
        text: Arc<str>,
    },
    Zipped(Arc<ZipMember>),
    /// A web address cannot be read, only followed.
    Address(Arc<str>),
    /// This is what an address gave at one moment.
    Fetched {
        address: Arc<str>,
        bytes: Arc<[u8]>,
        version: u64,
    },
}

#[derive(Debug)]
pub struct ZipMember {
    pub archive: Source,
    /// The archive had this stamp when it was listed.
    pub stamp: Option<Stamp>,
    pub entry: ZipEntry,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ZipEntry {
    pub name: String,
    /// The member's data starts at this byte of the archive.
    pub start: u64,
    /// This is the member's length once it is unpacked.
    pub length: u64,
    pub crc: u32,
    pub is_deflated: bool,
}

/// A file's stamp changes when its contents do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub length: u64,
    /// The date is only ever compared for equality, so a wrong one does no harm.
    pub modified: Option<SystemTime>,
    /// This tells a file from one that was copied, renamed or mounted over it with the same date.
    pub identity: [u64; 4],
}

impl ZipMember {
    pub fn stamp_in(&self, archive: Stamp) -> Stamp {
        Stamp { length: self.entry.length, ..archive }
    }
}

impl Source {
    pub fn is_builtin(&self) -> bool {
        matches!(self, Source::Builtin { .. })
    }

    /// What a playlist of this name means by a path, which may have either slash.
    pub fn beside(&self, path: &str) -> PathBuf {
        let folder = self.path().and_then(Path::parent).unwrap_or(Path::new(""));
        let path: PathBuf = folder.join(path.replace('\\', "/")).components().collect();
        if path.as_os_str().is_empty() { ".".into() } else { path }
    }

    /// Returns None unless the text is a web address. Browsers leave the scheme out of those of the known services.
    pub fn at_address(text: &str) -> Option<Source> {
        let text = text.trim();
        let starts_with = |start: &&str| text.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start));
        if ["lichess.org/", "view.livechesscloud.com"].iter().any(starts_with) {
            return Some(Source::Address(format!("https://{text}").into()));
        }
        ["http://", "https://"].iter().any(starts_with).then(|| Source::Address(text.into()))
    }

    pub fn address(&self) -> Option<&str> {
        if let Source::Address(address) = self { Some(address) } else { None }
    }

    /// The name by which the user knows it.
    pub fn name(&self) -> String {
        match self {
            Source::File(path) => path.to_string_lossy().into_owned(),
            Source::Builtin { name, .. } => format!("{}{name}", builtin::PREFIX),
            Source::Piped(_) => "-".to_owned(),
            Source::Zipped(member) => format!("{}/{}", member.archive.name(), member.entry.name),
            Source::Address(address) | Source::Fetched { address, .. } => address.to_string(),
            Source::Text { name, .. } => name.to_string(),
        }
    }

    /// Returns the name without its folders.
    pub fn short_name(&self) -> String {
        crate::text::printable(self.name().trim_end_matches('/').rsplit('/').next().unwrap_or_default())
    }

    /// A title made from the name: `club_final-2.txt` gives "Club final 2".
    pub fn title(&self) -> String {
        let stem = match self {
            Source::File(path) => path.file_stem().unwrap_or_default().to_string_lossy(),
            Source::Builtin { name, .. } => (*name).into(),
            Source::Piped(_) => "untitled".into(),
            Source::Zipped(member) => Path::new(&member.entry.name).file_stem().unwrap_or_default().to_string_lossy(),
            Source::Address(address) | Source::Fetched { address, .. } => {
                return address.split('/').nth(2).unwrap_or_default().to_owned();
            }
            Source::Text { text, .. } => {
                text.trim_start_matches(['#', ' ', '\n']).lines().next().unwrap_or_default().into()
            }
        };
        let mut letters = stem.chars().map(|c| if c == '_' || c == '-' { ' ' } else { c });
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Source::File(path) => Some(path),
            _ => None,
        }
    }
}
