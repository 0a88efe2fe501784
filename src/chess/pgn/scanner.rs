//! Cuts a file of any size into games, through a buffer that holds a few of them.
//!
//! The cuts are found in the encoding of the file's start. Each game is then decoded by itself, since files are joined.

use std::borrow::Cow;
use std::io::{self, Read, Seek, SeekFrom};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use memchr::{memchr_iter, memchr2_iter};

use super::lexer::LOOKAHEAD;
use super::{split, tag};
use crate::text::{self, Reader, Unplayable};

const MAX_GAME_MIB: usize = 4;
const MAX_GAME_BYTES: usize = MAX_GAME_MIB << 20;
const CHUNK: usize = 4 * LOOKAHEAD;
/// The file's encoding is guessed from this many bytes.
const HEAD_BYTES: u64 = 16 << 10;

/// Where a game is in its file. An index holds one for each game, so it is kept to 16 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    offset: u64,
    /// The game takes this many bytes of its file, or is `TOO_LONG`.
    length: u32,
    line: u32,
}

impl Span {
    const TOO_LONG: u32 = u32::MAX;

    /// Returns the line on which the game starts, counted from 1.
    pub fn line(self) -> u64 {
        self.line.into()
    }

    /// Reads at most `max_length` bytes of the game from its file, whose start is in `encoding`.
    pub(super) fn text(
        self,
        reader: &mut dyn Reader,
        encoding: &'static Encoding,
        max_length: u32,
    ) -> Result<String, Unplayable> {
        let length = if max_length == u32::MAX { self.whole_length()? } else { self.length.min(max_length) };
        let mut bytes = Vec::with_capacity(length as usize);
        reader.seek(SeekFrom::Start(self.offset))?;
        reader.take(length.into()).read_to_end(&mut bytes)?;
        Ok(decode_game(&bytes, encoding).into_owned())
    }

    fn whole_length(self) -> Result<u32, Unplayable> {
        if self.length == Span::TOO_LONG {
            return Err(Unplayable::at(self.line(), format!("the game is over the limit of {MAX_GAME_MIB} MiB")));
        }
        Ok(self.length)
    }
}

/// What one bounded piece of work found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scanned {
    Game(Span),
    NothingYet,
    End,
}

/// Games that follow each other in a file, for another thread to decode and read.
pub struct Batch {
    /// The games as they are stored, but for those that are too long.
    bytes: Vec<u8>,
    spans: Vec<Span>,
    encoding: &'static Encoding,
    /// How many bytes of the file are done with this batch.
    pub end_offset: u64,
    /// The last batch has this, which says whether the file could be read to its end.
    pub end: Option<io::Result<()>>,
}

impl Batch {
    /// Yields the text of each game, and the line on which it starts.
    pub fn games(&self) -> impl Iterator<Item = Result<(Cow<'_, str>, u64), Unplayable>> {
        let mut rest = &self.bytes[..];
        self.spans.iter().map(move |span| {
            let bytes;
            (bytes, rest) = rest.split_at(span.whole_length()? as usize);
            Ok((decode_game(bytes, self.encoding), span.line()))
        })
    }
}

/// How far a scan has come. It can go on from here with a new scanner.
#[derive(Clone, Copy, Debug, Default)]
pub struct ScanPosition {
    offset: u64,
    lines_passed: u64,
    /// Whether `offset` is known to be the start of a game.
    at_game: bool,
    /// Whether the rest of a game that was too long is being passed over.
    skipping: bool,
}

pub struct Scanner {
    reader: Box<dyn Reader>,
    /// This is the encoding of the file's start, or UTF-8 for one whose characters have no length that we can count.
    encoding: &'static Encoding,
    /// A stretch of the file, as it is stored.
    stored: Buffer,
    /// The same stretch as UTF-8.
    decoded: Buffer,
    at_end: bool,
    progress: ScanPosition,
}

#[derive(Default)]
struct Buffer {
    bytes: Vec<u8>,
    /// How many of the bytes come before the scan's position.
    passed: usize,
}

impl Buffer {
    fn ahead(&self) -> &[u8] {
        &self.bytes[self.passed..]
    }
}

impl Scanner {
    pub fn new(reader: Box<dyn Reader>) -> io::Result<Scanner> {
        Scanner::resume(reader, ScanPosition::default())
    }

    pub fn resume(mut reader: Box<dyn Reader>, progress: ScanPosition) -> io::Result<Scanner> {
        let mut head = Vec::new();
        reader.rewind()?;
        reader.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
        let guess = text::guess_encoding(&head);
        text::refuse_wide(&guess.decode(&head).0).map_err(|why| io::Error::other(why.message))?;
        let encoding = if guess.is_single_byte() || is_utf16(guess) { guess } else { UTF_8 };
        Ok(Scanner { reader, encoding, stored: Buffer::default(), decoded: Buffer::default(), at_end: false, progress })
    }

    pub fn progress(&self) -> ScanPosition {
        self.progress
    }

    pub(super) fn encoding(&self) -> &'static Encoding {
        self.encoding
    }

    /// How many bytes of the file are done.
    pub fn offset(&self) -> u64 {
        self.progress.offset
    }

    pub fn scan(&mut self) -> io::Result<Scanned> {
        let ahead = self.decoded.ahead();
        // What lies near the end of the buffer may read differently once more has arrived.
        let settled = if self.at_end { ahead.len() } else { ahead.len().saturating_sub(LOOKAHEAD) };
        if settled == 0 {
            return if self.at_end { Ok(Scanned::End) } else { self.read_more() };
        }
        if !self.progress.at_game {
            let start = if self.progress.skipping { next_tag_line(ahead) } else { split::game_start(ahead) };
            let start = start.filter(|&start| start < settled);
            self.pass(start.unwrap_or(settled));
            self.progress.at_game = start.is_some();
            self.progress.skipping &= start.is_none();
            return Ok(Scanned::NothingYet);
        }
        let length = match split::next_game(ahead).filter(|&start| start < settled) {
            Some(start) => start,
            None if self.at_end => settled,
            None if settled <= MAX_GAME_BYTES => return self.read_more(),
            None => {
                self.progress.at_game = false;
                self.progress.skipping = true;
                settled
            }
        };
        let ScanPosition { offset, lines_passed, .. } = self.progress;
        self.pass(length);
        Ok(Scanned::Game(Span {
            offset,
            length: if length > MAX_GAME_BYTES { Span::TOO_LONG } else { (self.progress.offset - offset) as u32 },
            line: (lines_passed + 1).try_into().unwrap_or(u32::MAX),
        }))
    }

    /// The text of the game that [`Scanner::scan`] has just returned.
    pub fn text(&mut self, span: Span) -> Result<Cow<'_, str>, Unplayable> {
        Ok(decode_game(self.stored_bytes(span)?, self.encoding))
    }

    /// Scans on until it has some milliseconds' worth of games.
    pub fn batch(&mut self) -> Batch {
        const MAX_GAMES: usize = 1024;
        let (start, encoding) = (self.offset(), self.encoding);
        let bytes = Vec::with_capacity(CHUNK + LOOKAHEAD);
        let mut batch = Batch { bytes, spans: Vec::new(), encoding, end_offset: start, end: None };
        while batch.end.is_none() && self.offset() - start < CHUNK as u64 && batch.spans.len() < MAX_GAMES {
            match self.scan() {
                Ok(Scanned::Game(span)) => {
                    batch.bytes.extend_from_slice(self.stored_bytes(span).unwrap_or_default());
                    batch.spans.push(span);
                }
                Ok(Scanned::NothingYet) => {}
                Ok(Scanned::End) => batch.end = Some(Ok(())),
                Err(error) => batch.end = Some(Err(error)),
            }
        }
        Batch { end_offset: self.offset(), ..batch }
    }

    fn stored_bytes(&self, span: Span) -> Result<&[u8], Unplayable> {
        let end = self.stored.passed;
        Ok(&self.stored.bytes[end - span.whole_length()? as usize..end])
    }

    /// Moves on by `length` bytes of the decoded text.
    fn pass(&mut self, length: usize) {
        let ahead = self.decoded.ahead();
        let passed = &ahead[..length];
        let lone_returns = memchr_iter(b'\r', passed).filter(|&at| ahead.get(at + 1) != Some(&b'\n')).count();
        self.progress.lines_passed += (memchr_iter(b'\n', passed).count() + lone_returns) as u64;
        // UTF-16 that is cut short ends in half a character, which was decoded as a whole one.
        let stored_length = stored_length(passed, self.encoding).min(self.stored.ahead().len());
        self.progress.offset += stored_length as u64;
        self.stored.passed += stored_length;
        self.decoded.passed += length;
    }

    /// Doubles what is held of a long game, so that scanning it again stays linear.
    fn read_more(&mut self) -> io::Result<Scanned> {
        let stored = &mut self.stored.bytes;
        stored.drain(..std::mem::take(&mut self.stored.passed));
        let wanted = stored.len().clamp(CHUNK, MAX_GAME_BYTES / 2);
        self.reader.seek(SeekFrom::Start(self.progress.offset + stored.len() as u64))?;
        stored.reserve_exact(wanted);
        self.at_end = self.reader.by_ref().take(wanted as u64).read_to_end(stored)? < wanted;
        if self.encoding == UTF_8 {
            // A later game may be in a code page, and its bytes must keep their places.
            self.decoded.bytes.clone_from(stored);
        } else {
            self.decoded.bytes = self.encoding.decode_without_bom_handling(stored).0.into_owned().into_bytes();
        }
        self.decoded.passed = 0;
        Ok(Scanned::NothingYet)
    }
}

fn is_utf16(encoding: &Encoding) -> bool {
    encoding == UTF_16LE || encoding == UTF_16BE
}

/// Only a file's start has the mark that tells UTF-16.
fn decode_game<'a>(bytes: &'a [u8], file_encoding: &'static Encoding) -> Cow<'a, str> {
    if is_utf16(file_encoding) { file_encoding.decode_with_bom_removal(bytes).0 } else { text::decode(bytes) }
}

/// How many bytes of the file became `decoded`.
fn stored_length(decoded: &[u8], encoding: &Encoding) -> usize {
    if encoding == UTF_8 {
        return decoded.len();
    }
    let code_units = |byte: &u8| match byte {
        // These go on with a character that is counted already.
        0x80..0xc0 => 0,
        // These start one that UTF-16 stores as a pair.
        0xf0.. => 2,
        _ => 1,
    };
    decoded.iter().map(code_units).sum::<usize>() * if is_utf16(encoding) { 2 } else { 1 }
}

fn next_tag_line(bytes: &[u8]) -> Option<usize> {
    memchr2_iter(b'\n', b'\r', bytes).map(|at| at + 1).find(|&at| tag::read(&bytes[at..]).is_some())
}
