//! Reading a [`Source`].

use std::fs;
use std::io::{self, Cursor, Read, Seek};
use std::path::Path;
use std::sync::Arc;

use super::disk;
use super::readers::zip::MemberReader;
use crate::show::content::{Source, Stamp, ZipEntry, ZipMember, builtin};
use crate::text::{Reader, Unplayable, decode_text, hash, refuse_wide};

/// How much of a file its kind is told from.
pub const HEAD_BYTES: usize = 16 << 10;

impl Stamp {
    /// Returns the stamp of a file or a folder, or None if there is no such thing.
    pub fn of(path: &Path) -> Option<Stamp> {
        disk::metadata(path).ok().map(Stamp::from)
    }
}

impl From<fs::Metadata> for Stamp {
    fn from(metadata: fs::Metadata) -> Stamp {
        #[cfg(unix)]
        let identity = {
            use std::os::unix::fs::MetadataExt;
            [metadata.dev(), metadata.ino(), metadata.ctime() as u64, metadata.ctime_nsec() as u64]
        };
        #[cfg(not(unix))]
        let identity = [0; 4];
        Stamp { length: metadata.len(), modified: metadata.modified().ok(), identity }
    }
}

/// Opening a pipe or a device could block for ever, so it has no stamp.
pub fn ordinary_stamp(metadata: fs::Metadata) -> io::Result<Stamp> {
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file; to read a pipe, give - as the path"));
    }
    Ok(metadata.into())
}

fn not_followed() -> io::Error {
    io::Error::other("an address is followed only with --live, or with live = true in a TOML playlist")
}

impl Source {
    /// Resolves what a user typed: a path, `builtin:NAME`, an address, or `-`.
    pub fn named(name: &Path) -> Result<Source, Unplayable> {
        if name == Path::new("-") {
            return Ok(Source::spool(&mut io::stdin().lock())?);
        }
        if let Some(short) = name.to_str().and_then(|name| name.strip_prefix(builtin::PREFIX)) {
            return builtin::find(short).ok_or_else(|| {
                let names: Vec<_> = builtin::names().collect();
                Unplayable::new(format!("nothing built in has that name; there are: {}", names.join(", ")))
            });
        }
        Ok(Source::at_path_or_address(name))
    }

    pub fn at_path_or_address(name: &Path) -> Source {
        name.to_str().and_then(Source::at_address).unwrap_or_else(|| Source::File(name.to_owned()))
    }

    /// A file inside this zip.
    pub fn member(&self, entry: ZipEntry) -> Source {
        Source::Zipped(Arc::new(ZipMember { archive: self.clone(), stamp: self.stamp().ok(), entry }))
    }

    /// Bytes that need no name.
    pub fn of_bytes(bytes: Vec<u8>) -> Source {
        Source::Fetched { address: Arc::default(), bytes: bytes.into(), version: 0 }
    }

    pub fn spool(input: &mut impl Read) -> io::Result<Source> {
        let mut file = tempfile::tempfile()?;
        io::copy(input, &mut file)?;
        Ok(Source::Piped(Arc::new(file)))
    }

    /// Returns the extension in lower case. It is empty if there is none, or if the source is no file.
    pub fn extension(&self) -> String {
        self.path().and_then(Path::extension).unwrap_or_default().to_string_lossy().to_ascii_lowercase()
    }

    pub fn stamp(&self) -> io::Result<Stamp> {
        let metadata = match self {
            Source::File(path) => disk::metadata(path)?,
            Source::Piped(file) => file.metadata()?,
            Source::Text { text, .. } => {
                return Ok(Stamp { length: text.len() as u64, modified: None, identity: [hash(text), 0, 0, 0] });
            }
            Source::Builtin { bytes, .. } => return Ok(Stamp { length: bytes.len() as u64, ..Stamp::default() }),
            Source::Zipped(member) => {
                let stamp = member.archive.stamp()?;
                if Some(stamp) != member.stamp {
                    return Err(io::Error::other("the zip has changed"));
                }
                return Ok(member.stamp_in(stamp));
            }
            Source::Address(_) => return Err(not_followed()),
            Source::Fetched { bytes, version, .. } => {
                return Ok(Stamp { length: bytes.len() as u64, modified: None, identity: [*version; 4] });
            }
        };
        ordinary_stamp(metadata)
    }

    /// Readers of piped input share one position, so seek before every read.
    pub fn open(&self) -> io::Result<Box<dyn Reader>> {
        self.stamp()?;
        Ok(match self {
            Source::File(path) => disk::open(path)?,
            Source::Builtin { bytes, .. } => Box::new(Cursor::new(*bytes)),
            Source::Piped(file) => Box::new(file.try_clone()?),
            Source::Zipped(member) => Box::new(MemberReader::new(member)),
            Source::Address(_) => return Err(not_followed()),
            Source::Fetched { bytes, .. } => Box::new(Cursor::new(Arc::clone(bytes))),
            Source::Text { text, .. } => Box::new(Cursor::new(Arc::<[u8]>::from(Arc::clone(text)))),
        })
    }

    /// Reads at most `length` bytes from `offset`.
    pub fn read(&self, offset: u64, length: u64) -> io::Result<Vec<u8>> {
        let mut reader = self.open()?;
        reader.seek(io::SeekFrom::Start(offset))?;
        let mut bytes = Vec::with_capacity(length.min(1 << 16) as usize);
        reader.take(length).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn read_head(&self) -> io::Result<Vec<u8>> {
        self.read(0, HEAD_BYTES as u64)
    }

    /// Refuses a file that is over `limit_mib`. `what` names its kind.
    pub fn read_all(&self, limit_mib: u64, what: &str) -> Result<Vec<u8>, Unplayable> {
        let limit = limit_mib << 20;
        if self.stamp()?.length > limit {
            return Err(Unplayable::new(format!("it is over the limit of {limit_mib} MiB for a {what}")));
        }
        Ok(self.read(0, limit)?)
    }

    pub fn read_text(&self, limit_mib: u64, what: &str) -> Result<String, Unplayable> {
        let text = decode_text(&self.read_all(limit_mib, what)?);
        refuse_wide(&text)?;
        Ok(text)
    }
}
