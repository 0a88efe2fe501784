//! PGN files inside a zip, read where they lie: nothing is unpacked to a disk or held whole.
//!
//! The worker runs [`list`]. A [`MemberReader`] then reads one member. Deflate can only be read forwards, so
//! it leaves checkpoints on its way, and goes back to the nearest when it must seek.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Component, Path};
use std::sync::{Arc, Weak};

use ::zip::{CompressionMethod, ZipArchive};
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush};

use crate::services::catalog::folder::is_ignored;
use crate::show::content::{Source, ZipEntry, ZipMember};
use crate::text::{Reader, Unplayable, printable};

const MAX_ENTRIES: usize = 10_000;
const MAX_UNPACKED: u64 = 1 << 30;
const MAX_NAME_LENGTH: usize = 250;
const MIN_CHECKPOINT_SPACING: u64 = 1 << 20;
/// A checkpoint takes 43 KB, so the spacing doubles each time that there are this many more.
const CHECKPOINTS_A_SPACING: usize = 256;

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

/// Its PGN files, in natural order.
pub fn list(source: &Source) -> Result<Vec<ZipEntry>, Unplayable> {
    let unreadable = |error| Unplayable::new(format!("the zip is damaged or only half copied: {error}"));
    let mut archive = ZipArchive::new(BufReader::new(source.open()?)).map_err(unreadable)?;
    if archive.len() > MAX_ENTRIES {
        return Err(Unplayable::new("it is over the limit of 10,000 entries for a zip"));
    }
    let mut entries = Vec::new();
    let mut unpacked = 0u64;
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index).map_err(unreadable)?;
        unpacked = unpacked.saturating_add(file.size());
        if unpacked > MAX_UNPACKED {
            return Err(Unplayable::new("it is over the limit of 1 GiB unpacked for a zip"));
        }
        let name = printable(&file.name().map_err(unreadable)?).replace('\\', "/");
        let is_litter = |part| matches!(part, Component::Normal(part) if is_ignored(part));
        if !is_pgn_name(name.as_bytes()) || Path::new(&name).components().any(is_litter) {
            continue;
        }
        let is_deflated = file.compression() == CompressionMethod::DEFLATE;
        if file.encrypted() {
            return Err(Unplayable::new("the zip has a password; unpack it first"));
        } else if !is_deflated && file.compression() != CompressionMethod::STORE {
            return Err(Unplayable::new("the zip is packed by a method other than Deflate; unpack it first"));
        }
        entries.push(ZipEntry {
            name: name[name.ceil_char_boundary(name.len().saturating_sub(MAX_NAME_LENGTH))..].to_owned(),
            start: file.data_start().unwrap_or_default(),
            length: file.size(),
            crc: file.crc32(),
            is_deflated,
        });
    }
    if entries.is_empty() {
        return Err(Unplayable::new("the zip holds no .pgn file; unpack it to show what else is in it"));
    }
    entries.sort_by(|one, other| natord::compare_ignore_case(&one.name, &other.name));
    Ok(entries)
}

/// All that is needed to go on from one place.
#[derive(Clone)]
struct Checkpoint {
    packed: u64,
    unpacked: u64,
    state: Box<InflateState>,
    crc: crc32fast::Hasher,
}

impl Checkpoint {
    fn start() -> Checkpoint {
        Checkpoint { packed: 0, unpacked: 0, state: InflateState::new_boxed(DataFormat::Raw), crc: Default::default() }
    }
}

/// The weak link tells when the member has left the show, and keeps its address from being used again.
type MemberCheckpoints = (Weak<ZipMember>, Vec<Checkpoint>);

thread_local! {
    /// Of each member that has any, in order. They outlive its readers, which are closed between games.
    static CHECKPOINTS: RefCell<HashMap<*const ZipMember, MemberCheckpoints>> = RefCell::default();
}

pub struct MemberReader {
    member: Arc<ZipMember>,
    archive: BufReader<Box<dyn Reader>>,
    at: Checkpoint,
    /// Where the next read is to start.
    position: u64,
}

impl MemberReader {
    pub fn open(member: &Arc<ZipMember>) -> io::Result<MemberReader> {
        let archive = BufReader::new(member.archive.open()?);
        Ok(MemberReader { member: Arc::clone(member), archive, at: Checkpoint::start(), position: 0 })
    }

    fn go_to_position(&mut self) -> io::Result<()> {
        CHECKPOINTS.with_borrow(|all| {
            let own = all.get(&Arc::as_ptr(&self.member)).map_or(&[][..], |(_, own)| own);
            let nearest = own.iter().rfind(|checkpoint| checkpoint.unpacked <= self.position);
            if self.at.unpacked > self.position || nearest.is_some_and(|nearest| nearest.unpacked > self.at.unpacked) {
                self.at = nearest.cloned().unwrap_or_else(Checkpoint::start);
            }
        });
        self.archive.seek(SeekFrom::Start(self.member.entry.start + self.at.packed))?;
        let mut skipped = [0; 16 << 10];
        while self.at.unpacked < self.position {
            let length = (self.position - self.at.unpacked).min(skipped.len() as u64) as usize;
            self.unpack(&mut skipped[..length])?;
        }
        Ok(())
    }

    /// Gives at least one byte.
    fn unpack(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let damaged = || io::Error::other("the zip is damaged");
        let ZipEntry { is_deflated, length, crc, .. } = self.member.entry;
        let mut written = 0;
        while written == 0 {
            let input = self.archive.fill_buf()?;
            let consumed = if is_deflated {
                let result = inflate(&mut self.at.state, input, out, MZFlush::None);
                result.status.map_err(|_| damaged())?;
                written = result.bytes_written;
                result.bytes_consumed
            } else {
                written = (&mut &*input).read(out)?;
                written
            };
            self.archive.consume(consumed);
            self.at.packed += consumed as u64;
            // Endless empty blocks would hold up the show.
            if consumed + written == 0 || self.at.packed > 2 * self.at.unpacked + (1 << 20) {
                return Err(damaged());
            }
        }
        self.at.unpacked += written as u64;
        self.at.crc.update(&out[..written]);
        if self.at.unpacked == length && self.at.crc.clone().finalize() != crc {
            return Err(damaged());
        }
        if self.at.unpacked % MIN_CHECKPOINT_SPACING < written as u64 {
            self.leave_checkpoint();
        }
        Ok(written)
    }

    fn leave_checkpoint(&self) {
        CHECKPOINTS.with_borrow_mut(|all| {
            all.retain(|_, (member, _)| member.strong_count() > 0);
            let count: usize = all.values().map(|(_, own)| own.len()).sum();
            let spacing = MIN_CHECKPOINT_SPACING << (count / CHECKPOINTS_A_SPACING).min(10);
            let (_, own) =
                all.entry(Arc::as_ptr(&self.member)).or_insert_with(|| (Arc::downgrade(&self.member), Vec::new()));
            if self.at.unpacked / spacing > own.last().map_or(0, |last| last.unpacked / spacing) {
                own.push(self.at.clone());
            }
        });
    }
}

impl Read for MemberReader {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let wanted = self.member.entry.length.saturating_sub(self.position).min(out.len() as u64) as usize;
        if wanted == 0 {
            return Ok(0);
        }
        self.go_to_position()?;
        let written = self.unpack(&mut out[..wanted])?;
        self.position += written as u64;
        Ok(written)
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
        Ok(list(&archive)?.into_iter().map(|entry| archive.member(entry)).collect())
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
    fn damage_and_excess_are_named() {
        let zip = zip_of(&[("a.pgn", b"1. e4 e5 *")], CompressionMethod::STORE);
        let changed = |at: usize, bytes: &[u8]| [&zip[..at], bytes, &zip[at + bytes.len()..]].concat();
        let find = |bytes: &[u8]| memchr::memmem::find(&zip, bytes).unwrap();
        let error = members(changed(find(b"e4"), b"d4")).unwrap()[0].read(0, 99).unwrap_err();
        assert!(error.to_string().contains("damaged"));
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
