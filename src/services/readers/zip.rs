//! PGN files and packs inside a zip, read where they lie: nothing is unpacked to a disk or held whole.
//!
//! The worker runs [`list`] or [`list_pack`]. A [`MemberReader`] then reads one member. Deflate can only be read forwards, so the
//! latest few streams are kept, and a read goes on with the nearest that has not passed its place.

use std::cell::RefCell;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Component, Path};
use std::sync::{Arc, Weak};

use ::zip::{CompressionMethod, ZipArchive};
use flate2::CrcReader;
use flate2::bufread::DeflateDecoder;
use serde::{Deserialize, Serialize};

use crate::services::catalog::folder::is_ignored;
use crate::services::packs::PackFolder;
use crate::show::content::{Source, ZipEntry, ZipMember};
use crate::text::{Unplayable, printable};

const MAX_ENTRIES: usize = 10_000;
const MAX_UNPACKED: u64 = 1 << 30;
const MAX_NAME_LENGTH: usize = 250;
/// Each takes about 110 KB. One member needs three: for its index, its games' tags and their moves.
const MAX_STREAMS: usize = 16;
const BUFFER_BYTES: usize = 64 << 10;

fn is_pgn_name(name: &[u8]) -> bool {
    name.last_chunk::<4>().is_some_and(|ending| ending.eq_ignore_ascii_case(b".pgn"))
}

/// Documents and workbooks are zips too, so it must be named as a zip or start with a PGN file.
pub fn may_hold_games(source: &Source, head: &[u8]) -> bool {
    let first_name = || head.get(30..30 + usize::from(u16::from_le_bytes(*head.get(26..)?.first_chunk()?)));
    let is_named = source.name().to_ascii_lowercase().ends_with(".zip");
    (head.starts_with(b"PK\x03\x04") || head.starts_with(b"PK\x05\x06"))
        && (is_named || first_name().is_some_and(is_pgn_name))
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ZipContents {
    /// These are its PGN files.
    Games(Vec<ZipEntry>),
    Pack,
}

/// A file in a zip, which matters only if it is wanted.
struct Listed {
    entry: ZipEntry,
    /// Why it cannot be read.
    fault: Option<&'static str>,
}

/// A zip is a pack if it has a pack's files and no games, or if it has a `pack.toml` and no games outside that folder.
pub fn list(source: &Source) -> Result<ZipContents, Unplayable> {
    let files = files_in(source)?;
    let names = || files.iter().map(|file| file.entry.name.as_str());
    let mut games = names().filter(|name| is_pgn_name(name.as_bytes()));
    if PackFolder::among(names()).is_some_and(|pack| games.all(|game| pack.has_settings && game.starts_with(pack.path)))
    {
        return Ok(ZipContents::Pack);
    }
    let games = chosen(files, |name| is_pgn_name(name.as_bytes()))?;
    if games.is_empty() {
        return Err(Unplayable::new("the zip holds no .pgn file and no pack; unpack it to show what else is in it"));
    }
    Ok(ZipContents::Games(games))
}

/// The files of the pack that a zip holds, at its top or in a folder.
pub fn list_pack(source: &Source) -> Result<Vec<ZipEntry>, Unplayable> {
    let files = files_in(source)?;
    let names: Vec<String> = files.iter().map(|file| file.entry.name.clone()).collect();
    let no_pack = || Unplayable::new("the zip holds no pack: no pack.toml, and no file that is named for a role");
    let pack = PackFolder::among(names.iter().map(String::as_str)).ok_or_else(no_pack)?;
    chosen(files, |name| pack.holds(name))
}

/// The files that are wanted, in natural order.
fn chosen(files: Vec<Listed>, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<ZipEntry>, Unplayable> {
    let wanted = files.into_iter().filter(|file| is_wanted(&file.entry.name));
    let readable = |file: Listed| file.fault.map_or(Ok(file.entry), |why| Err(Unplayable::new(why)));
    let mut entries = wanted.map(readable).collect::<Result<Vec<_>, _>>()?;
    entries.sort_by(|one, other| natord::compare_ignore_case(&one.name, &other.name));
    Ok(entries)
}

/// It leaves out what operating systems add.
fn files_in(source: &Source) -> Result<Vec<Listed>, Unplayable> {
    let unreadable = |error| Unplayable::new(format!("the zip is damaged or only half copied: {error}"));
    let mut archive = ZipArchive::new(BufReader::new(source.open()?)).map_err(unreadable)?;
    if archive.len() > MAX_ENTRIES {
        return Err(Unplayable::new("it is over the limit of 10,000 entries for a zip"));
    }
    let mut files = Vec::new();
    let mut unpacked = 0u64;
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index).map_err(unreadable)?;
        unpacked = unpacked.saturating_add(file.size());
        if unpacked > MAX_UNPACKED {
            return Err(Unplayable::new("it is over the limit of 1 GiB unpacked for a zip"));
        }
        let name = printable(&file.name().map_err(unreadable)?).replace('\\', "/");
        let is_litter = |part| matches!(part, Component::Normal(part) if is_ignored(part));
        if Path::new(&name).components().any(is_litter) {
            continue;
        }
        let is_deflated = file.compression() == CompressionMethod::DEFLATE;
        let fault = if file.encrypted() {
            Some("the zip has a password; unpack it first")
        } else if !is_deflated && file.compression() != CompressionMethod::STORE {
            Some("the zip is packed by a method other than Deflate; unpack it first")
        } else {
            None
        };
        let entry = ZipEntry {
            name: name[name.ceil_char_boundary(name.len().saturating_sub(MAX_NAME_LENGTH))..].to_owned(),
            start: file.data_start().unwrap_or_default(),
            length: file.size(),
            crc: file.crc32(),
            is_deflated,
        };
        files.push(Listed { entry, fault });
    }
    Ok(files)
}

/// A member's bytes as they lie in the archive. It holds no file open, so a stick can be taken out.
struct Packed {
    member: Weak<ZipMember>,
    offset: u64,
}

impl Read for Packed {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let member = self.member.upgrade().ok_or(io::ErrorKind::NotFound)?;
        // This fails if the zip has changed since it was listed.
        Source::Zipped(Arc::clone(&member)).stamp()?;
        let mut archive = member.archive.open()?;
        archive.seek(SeekFrom::Start(self.offset))?;
        let length = archive.read(out)?;
        self.offset += length as u64;
        Ok(length)
    }
}

/// One pass through a member, from its start.
struct Stream {
    member: Weak<ZipMember>,
    unpacked: CrcReader<Box<dyn Read>>,
    position: u64,
}

thread_local! {
    /// The latest is first. They outlive their readers, which are closed between games.
    static STREAMS: RefCell<Vec<Stream>> = RefCell::default();
}

impl Stream {
    fn start(member: &Arc<ZipMember>) -> Stream {
        let ZipEntry { start, length, is_deflated, .. } = member.entry;
        // Without this bound, empty blocks could be read for as long as the archive lasts.
        let packed = Packed { member: Arc::downgrade(member), offset: start }.take(2 * length + (1 << 20));
        let packed = BufReader::with_capacity(BUFFER_BYTES, packed);
        let unpacked: Box<dyn Read> =
            if is_deflated { Box::new(DeflateDecoder::new(packed)) } else { Box::new(packed) };
        Stream { member: Arc::downgrade(member), unpacked: CrcReader::new(unpacked), position: 0 }
    }

    /// Takes the kept stream that has least to skip on its way to `position`, or else starts one.
    fn nearest(member: &Arc<ZipMember>, position: u64) -> Stream {
        STREAMS.with_borrow_mut(|streams| {
            let can_reach =
                |stream: &Stream| stream.member.as_ptr() == Arc::as_ptr(member) && stream.position <= position;
            let usable = (0..streams.len()).filter(|&place| can_reach(&streams[place]));
            match usable.max_by_key(|&place| streams[place].position) {
                Some(place) => streams.remove(place),
                None => Stream::start(member),
            }
        })
    }

    fn read_at(&mut self, position: u64, out: &mut [u8]) -> io::Result<()> {
        io::copy(&mut self.unpacked.by_ref().take(position - self.position), &mut io::sink())?;
        self.unpacked.read_exact(out)?;
        self.position = position + out.len() as u64;
        Ok(())
    }

    fn keep(self) {
        STREAMS.with_borrow_mut(|streams| {
            streams.insert(0, self);
            streams.truncate(MAX_STREAMS);
        });
    }
}

pub struct MemberReader {
    member: Arc<ZipMember>,
    /// Where the next read is to start.
    position: u64,
}

impl MemberReader {
    pub fn new(member: &Arc<ZipMember>) -> MemberReader {
        MemberReader { member: Arc::clone(member), position: 0 }
    }
}

impl Read for MemberReader {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let damaged = || io::Error::other("the zip is damaged");
        let ZipEntry { length, crc, .. } = self.member.entry;
        let wanted = length.saturating_sub(self.position).min(out.len() as u64) as usize;
        if wanted == 0 {
            return Ok(0);
        }
        let mut stream = Stream::nearest(&self.member, self.position);
        stream.read_at(self.position, &mut out[..wanted]).map_err(|error| match error.kind() {
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData | io::ErrorKind::UnexpectedEof => damaged(),
            _ => error,
        })?;
        self.position = stream.position;
        if stream.position < length {
            stream.keep();
        } else if stream.unpacked.crc().sum() != crc {
            return Err(damaged());
        }
        Ok(wanted)
    }
}

impl Seek for MemberReader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = match to {
            SeekFrom::Start(offset) => offset,
            SeekFrom::Current(offset) => self.position.saturating_add_signed(offset),
            SeekFrom::End(offset) => self.member.entry.length.saturating_add_signed(offset),
        };
        Ok(self.position)
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use ::zip::ZipWriter;
    use ::zip::write::SimpleFileOptions;

    use super::*;
    use crate::chess::kungfu::Rng;

    fn zip_of(files: &[(&str, &[u8])], method: CompressionMethod) -> Vec<u8> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            writer.start_file(*name, SimpleFileOptions::default().compression_method(method)).unwrap();
            writer.write_all(bytes).unwrap();
        }
        writer.finish().unwrap().into_inner()
    }

    fn members(zip: Vec<u8>) -> Result<Vec<Source>, Unplayable> {
        let archive = Source::Builtin { name: "a.zip", bytes: zip.leak() };
        let ZipContents::Games(games) = list(&archive)? else { panic!("expected games") };
        Ok(games.into_iter().map(|entry| archive.member(entry)).collect())
    }

    #[test]
    fn any_part_of_a_member_can_be_read_in_any_order() {
        let text: Vec<u8> = (0..400_000).flat_map(|number: u32| format!("{number} ").into_bytes()).collect();
        for method in [CompressionMethod::DEFLATE, CompressionMethod::STORE] {
            let files = [("b10.PGN", &text[..]), ("__MACOSX/._b.pgn", b"x"), ("read.me", b"x"), ("b9.pgn", b"*")];
            let members = members(zip_of(&files, method)).unwrap();
            assert_eq!(members.iter().map(Source::title).collect::<Vec<_>>(), ["B9", "B10"]);
            assert!(members[1].read(0, u64::MAX).unwrap() == text);
            let mut rng = Rng::new(1);
            for _ in 0..20 {
                let start = rng.below(text.len() as u64) as usize;
                assert!(members[1].read(start as u64, 900).unwrap() == text[start..text.len().min(start + 900)]);
            }
        }
    }

    #[test]
    fn reading_each_game_twice_and_in_order_unpacks_the_member_twice() {
        let text: Vec<u8> = (0..100_000).flat_map(|number: u32| format!("{number} ").into_bytes()).collect();
        let member = members(zip_of(&[("a.pgn", &text)], CompressionMethod::DEFLATE)).unwrap().remove(0);
        for start in (0..text.len() - 700).step_by(700) {
            for length in [300, 700] {
                assert!(member.read(start as u64, length as u64).unwrap() == text[start..start + length]);
            }
        }
        // Every stream that was started would still be kept, up to their limit.
        assert_eq!(STREAMS.with_borrow(Vec::len), 2);
    }

    #[test]
    fn a_pack_is_told_from_games_and_found_in_any_folder() {
        for (names, expected) in [
            ("pack.toml logo.png", Some("logo.png pack.toml")),
            ("Club/ Club/wK.svg Club/.DS_Store __MACOSX/Club/._pack.toml", Some("Club/wK.svg")),
            ("logo.png a\\b\\PACK.toml a\\b\\try.pgn a\\b\\old\\pack.toml", Some("a/b/PACK.toml a/b/try.pgn")),
            ("../pack.toml a/../../wK.png logo.png", Some("logo.png")),
            ("games.pgn logo.png", None),
            ("club/games.pgn club/pack/pack.toml", None),
        ] {
            let files: Vec<(&str, &[u8])> = names.split(' ').map(|name| (name, &b""[..])).collect();
            let zip = Source::Builtin { name: "a.zip", bytes: zip_of(&files, CompressionMethod::STORE).leak() };
            let found = matches!(list(&zip).unwrap(), ZipContents::Pack)
                .then(|| list_pack(&zip).unwrap().into_iter().map(|entry| entry.name).collect::<Vec<_>>().join(" "));
            assert_eq!(found.as_deref(), expected);
        }
    }

    #[test]
    fn damage_and_excess_are_named() {
        let zip = zip_of(&[("a.pgn", b"1. e4 e5 *")], CompressionMethod::STORE);
        let changed = |at: usize, bytes: &[u8]| [&zip[..at], bytes, &zip[at + bytes.len()..]].concat();
        let find = |bytes: &[u8]| memchr::memmem::find(&zip, bytes).unwrap();
        let error = members(changed(find(b"e4"), b"d4")).unwrap()[0].read(0, 99).unwrap_err();
        assert!(error.to_string().contains("damaged"));
        let mut deflated = zip_of(&[("a.pgn", b"1. e4 e5 *")], CompressionMethod::DEFLATE);
        deflated[35] = 0xff;
        assert!(members(deflated).unwrap()[0].read(0, 99).unwrap_err().to_string().contains("damaged"));
        let names: Vec<String> = (0..=MAX_ENTRIES).map(|number| format!("{number}.pgn")).collect();
        let many: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, &b""[..])).collect();
        for (zip, expected) in [
            (changed(find(b"PK\x01\x02") + 24, &[1, 0, 0, 64]), "limit of 1 GiB"),
            (zip_of(&many, CompressionMethod::STORE), "limit of 10,000"),
            (zip[..40].to_vec(), "half copied"),
            (zip_of(&[("word/document.xml", b"")], CompressionMethod::STORE), "no .pgn file"),
        ] {
            assert!(members(zip).unwrap_err().message.contains(expected), "{expected}");
        }
    }
}
