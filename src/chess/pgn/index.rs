//! Where a file's games are, learnt a slice at a time.

use encoding_rs::{Encoding, UTF_8};

use super::game::GameReader;
use super::header::Header;
use super::movetext::Detail;
use super::scanner::{ScanPosition, Scanned, Scanner, Span};
use crate::text::{Reader, Unplayable};

/// Opens the games again, so that an index that is not in use holds nothing open.
type Opener = Box<dyn Fn() -> std::io::Result<Box<dyn Reader>>>;

pub struct Index {
    open: Opener,
    encoding: &'static Encoding,
    spans: Vec<Span>,
    /// This says where the scan goes on, and is None once the whole file is indexed.
    progress: Option<ScanPosition>,
    scanner: Option<Scanner>,
    reader: Option<Box<dyn Reader>>,
}

impl Index {
    pub fn new(open: impl Fn() -> std::io::Result<Box<dyn Reader>> + 'static) -> Index {
        Index {
            open: Box::new(open),
            encoding: UTF_8,
            spans: Vec::new(),
            progress: Some(ScanPosition::default()),
            scanner: None,
            reader: None,
        }
    }

    /// How many games are known so far.
    pub fn count(&self) -> usize {
        self.spans.len()
    }

    pub fn is_complete(&self) -> bool {
        self.progress.is_none()
    }

    /// Does a small piece of the work: one game, or one read. A read that fails ends the index.
    pub fn step(&mut self) -> Result<(), Unplayable> {
        let Some(progress) = self.progress.take() else { return Ok(()) };
        let scanner = match &mut self.scanner {
            Some(scanner) => scanner,
            None => self.scanner.insert(Scanner::resume((self.open)()?, progress)?),
        };
        self.encoding = scanner.encoding();
        let scanned = scanner.scan()?;
        self.progress = (scanned != Scanned::End).then(|| scanner.progress());
        match scanned {
            Scanned::Game(span) => {
                // Growing by an eighth, not by doubling, keeps memory near 16 bytes a game.
                if self.spans.len() == self.spans.capacity() {
                    self.spans.reserve_exact(self.spans.len() / 8 + 4);
                }
                self.spans.push(span);
            }
            Scanned::End => self.scanner = None,
            Scanned::NothingYet => {}
        }
        Ok(())
    }

    /// Lets go of the open file and the buffer. Work can go on later.
    pub fn close(&mut self) {
        self.scanner = None;
        self.reader = None;
    }

    fn text(&mut self, number: usize, max_length: u32) -> Result<(String, u64), Unplayable> {
        let span = *self.spans.get(number).ok_or_else(|| Unplayable::new(format!("it has no game {}", number + 1)))?;
        let reader = match &mut self.reader {
            Some(reader) => reader,
            None => self.reader.insert((self.open)()?),
        };
        Ok((span.text(reader, self.encoding, max_length)?, span.line()))
    }

    /// Games count from 0 here. The caller reads the moves a slice at a time.
    pub fn game_reader(&mut self, number: usize) -> Result<GameReader, Unplayable> {
        let (text, line) = self.text(number, u32::MAX)?;
        Ok(GameReader::new(text, line, Detail::Annotations))
    }

    pub fn header(&mut self, number: usize) -> Result<Header, Unplayable> {
        const ENOUGH_FOR_TAGS: u32 = 8192;
        Ok(Header::of(&self.text(number, ENOUGH_FOR_TAGS)?.0))
    }
}
