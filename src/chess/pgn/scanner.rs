//! Cuts a file of any size into games, through a buffer that holds a few of them.

use std::borrow::Cow;
use std::io::{self, Read, Seek, SeekFrom};

use memchr::{memchr_iter, memchr2_iter};

use super::chars::{is_dash, is_space};
use super::lexer::LOOKAHEAD;
use super::{split, tag};
use crate::text::{Reader, Units, Unplayable};

const MAX_GAME_MIB: usize = 4;
const MAX_GAME_BYTES: usize = MAX_GAME_MIB << 20;
const CHUNK: usize = 4 * LOOKAHEAD;

/// Where a game is in its file. An index holds one for each game, so it is kept to 16 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    offset: u64,
    /// In bytes, or `TOO_LONG`.
    length: u32,
    line: u32,
}

impl Span {
    const TOO_LONG: u32 = u32::MAX;

    /// From 1.
    pub fn line(self) -> u64 {
        self.line.into()
    }

    /// Reads at most `max_length` bytes of the game from its file.
    pub(super) fn text(self, reader: &mut dyn Reader, units: Units, max_length: u32) -> Result<String, Unplayable> {
        if self.length == Span::TOO_LONG && max_length == u32::MAX {
            return Err(Unplayable::at(self.line(), format!("the game is over the limit of {MAX_GAME_MIB} MiB")));
        }
        let length = self.length.min(max_length);
        let mut bytes = Vec::with_capacity(length as usize);
        reader.seek(SeekFrom::Start(self.offset))?;
        reader.take(length.into()).read_to_end(&mut bytes)?;
        Ok(units.decode(&bytes).into_owned())
    }
}

/// What one bounded piece of work found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scanned {
    Game(Span),
    NothingYet,
    End,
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
    units: Units,
    /// One byte for each code unit of the file.
    buffer: Vec<u8>,
    /// How much of the buffer comes before `progress.offset`.
    consumed: usize,
    at_end: bool,
    progress: ScanPosition,
}

impl Scanner {
    pub fn new(reader: Box<dyn Reader>) -> io::Result<Scanner> {
        Scanner::resume(reader, ScanPosition::default())
    }

    pub fn resume(mut reader: Box<dyn Reader>, progress: ScanPosition) -> io::Result<Scanner> {
        let mut head = Vec::new();
        reader.rewind()?;
        reader.by_ref().take(1024).read_to_end(&mut head)?;
        Ok(Scanner { reader, units: Units::detect(&head), buffer: Vec::new(), consumed: 0, at_end: false, progress })
    }

    pub fn progress(&self) -> ScanPosition {
        self.progress
    }

    pub(super) fn units(&self) -> Units {
        self.units
    }

    /// How many bytes of the file are done.
    pub fn offset(&self) -> u64 {
        self.progress.offset
    }

    pub fn scan(&mut self) -> io::Result<Scanned> {
        let ahead = &self.buffer[self.consumed..];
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
        let span = Span {
            offset: self.progress.offset,
            length: if length > MAX_GAME_BYTES { Span::TOO_LONG } else { (length * self.units.width()) as u32 },
            line: (self.progress.lines_passed + 1).try_into().unwrap_or(u32::MAX),
        };
        self.pass(length);
        Ok(Scanned::Game(span))
    }

    /// The text of the game that [`Scanner::scan`] has just returned.
    pub fn text(&mut self, span: Span) -> Result<Cow<'_, str>, Unplayable> {
        if self.units != Units::Bytes || span.length == Span::TOO_LONG {
            return span.text(&mut self.reader, self.units, u32::MAX).map(Cow::Owned);
        }
        Ok(self.units.decode(&self.buffer[self.consumed - span.length as usize..self.consumed]))
    }

    fn pass(&mut self, length: usize) {
        let ahead = &self.buffer[self.consumed..];
        let lone_returns = memchr_iter(b'\r', &ahead[..length]).filter(|&at| ahead.get(at + 1) != Some(&b'\n')).count();
        self.progress.lines_passed += (memchr_iter(b'\n', &ahead[..length]).count() + lone_returns) as u64;
        self.progress.offset += (length * self.units.width()) as u64;
        self.consumed += length;
    }

    /// Doubles what is held of a long game, so that scanning it again stays linear.
    fn read_more(&mut self) -> io::Result<Scanned> {
        self.buffer.drain(..std::mem::take(&mut self.consumed));
        let held = self.buffer.len();
        let width = self.units.width();
        let wanted = held.clamp(CHUNK, MAX_GAME_BYTES / 2) * width;
        self.reader.seek(SeekFrom::Start(self.progress.offset + (held * width) as u64))?;
        let mut limited = self.reader.by_ref().take(wanted as u64);
        let read = if self.units == Units::Bytes {
            self.buffer.reserve_exact(wanted);
            limited.read_to_end(&mut self.buffer)?
        } else {
            let mut wide = Vec::with_capacity(wanted);
            limited.read_to_end(&mut wide)?;
            self.buffer.extend(self.units.values(&wide).map(narrow));
            wide.len()
        };
        self.at_end = read < wanted;
        Ok(Scanned::NothingYet)
    }
}

fn next_tag_line(bytes: &[u8]) -> Option<usize> {
    memchr2_iter(b'\n', b'\r', bytes).map(|at| at + 1).find(|&at| tag::read(&bytes[at..]).is_some())
}

/// A Windows-1252 byte that plays the same part in PGN's syntax as a wide code unit.
fn narrow(unit: u32) -> u8 {
    match char::from_u32(unit).unwrap_or('?') {
        c if c.is_ascii() => c as u8,
        c if is_space(c) => b' ',
        c if is_dash(c) => b'-',
        '…' => 0x85,
        '½' => 0xbd,
        '⁄' => b'/',
        '×' | 'х' => b'x',
        'а' => b'a',
        'с' => b'c',
        'е' => b'e',
        '“' | '”' | '„' | '«' | '»' | '‘' | '’' | '″' => b'"',
        c if c.is_alphabetic() || matches!(c, '♔'..='♟') => b'N',
        _ => b'!',
    }
}
