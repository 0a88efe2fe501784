//! One reading of one file, a game at a time.

use std::collections::HashMap;
use std::rc::Rc;

use super::record::{Record, key_of};
use crate::pgn::{self, Header, ScanPosition, Scanned, Scanner};
use crate::playlist::Selection;
use crate::source::{Source, Unplayable, hash};

pub(super) const MAX_BOARDS: usize = 1000;

#[derive(Clone, Default)]
pub(super) struct Snapshot {
    /// The last copy of each game, in the order of their first copies.
    pub records: Vec<Rc<Record>>,
    /// Of every whole copy, in the file's order.
    pub hashes: Vec<u64>,
    /// Whether the file ends in the middle of a game.
    pub is_cut: bool,
    pub is_over_limit: bool,
    /// Where the last whole copy starts.
    last_copy: ScanPosition,
}

enum Slot {
    Known(Rc<Record>),
    Unread { text: Rc<str>, key: u64 },
}

pub(super) struct Reading {
    /// None once the file is read, and only parsing is left.
    scanner: Option<Scanner>,
    snapshot: Snapshot,
    slots: Vec<Slot>,
    places: HashMap<u64, usize>,
    known: HashMap<u64, Rc<Record>>,
    /// The latest game, which counts once another follows it or it proves to be whole.
    held: Option<(Rc<str>, ScanPosition)>,
    /// What the first game must be, when going on from the middle of a stream.
    expected: Option<u64>,
    /// For an ordinary file, whose every game is a board of its own: which games to take.
    replayed: Option<Selection>,
}

pub(super) enum Step {
    Working,
    Done(Snapshot),
    /// The stream was not only appended to, and must be read from its start.
    Rewritten,
}

impl Reading {
    /// Games that `earlier` has are not parsed again.
    pub fn start(source: &Source, earlier: &Snapshot, replayed: Option<Selection>) -> Result<Reading, Unplayable> {
        Reading::from(source, ScanPosition::default(), earlier, replayed)
    }

    fn from(
        source: &Source,
        start: ScanPosition,
        earlier: &Snapshot,
        replayed: Option<Selection>,
    ) -> Result<Reading, Unplayable> {
        Ok(Reading {
            scanner: Some(Scanner::resume(source.open()?, start)?),
            snapshot: Snapshot::default(),
            slots: Vec::new(),
            places: HashMap::new(),
            known: earlier.records.iter().map(|record| (record.hash, Rc::clone(record))).collect(),
            held: None,
            expected: None,
            replayed,
        })
    }

    /// A stream grows to many megabytes in a round, so only its new end is read.
    pub fn resume(source: &Source, earlier: &Snapshot) -> Result<Reading, Unplayable> {
        let is_stream = earlier.hashes.len() > earlier.records.len();
        if !is_stream {
            return Reading::start(source, earlier, None);
        }
        let mut reading = Reading::from(source, earlier.last_copy, earlier, None)?;
        reading.snapshot.hashes.clone_from(&earlier.hashes);
        reading.expected = reading.snapshot.hashes.pop();
        reading.slots = earlier.records.iter().cloned().map(Slot::Known).collect();
        reading.places = earlier.records.iter().enumerate().map(|(place, record)| (record.key, place)).collect();
        Ok(reading)
    }

    pub fn step(&mut self) -> Result<Step, Unplayable> {
        let Some(scanner) = &mut self.scanner else { return Ok(self.parse_one()) };
        let before = scanner.progress();
        match scanner.scan()? {
            Scanned::NothingYet => {}
            Scanned::Game(span) => {
                let text: Rc<str> = scanner.text(span)?.trim_matches(|c: char| c.is_whitespace() || c == '\0').into();
                if self.expected.take().is_some_and(|expected| expected != hash(&*text)) {
                    return Ok(Step::Rewritten);
                }
                if let Some(whole) = self.held.replace((text, before)) {
                    self.place(whole);
                }
            }
            Scanned::End if self.expected.is_some() => return Ok(Step::Rewritten),
            Scanned::End => {
                self.scanner = None;
                match self.held.take() {
                    Some(last) if self.replayed.is_some() || pgn::is_terminated(&last.0) => self.place(last),
                    last => self.snapshot.is_cut = last.is_some(),
                }
            }
        }
        Ok(Step::Working)
    }

    fn place(&mut self, (text, start): (Rc<str>, ScanPosition)) {
        let (number, text_hash) = (self.snapshot.hashes.len(), hash(&*text));
        self.snapshot.hashes.push(text_hash);
        self.snapshot.last_copy = start;
        if self.replayed.as_ref().is_some_and(|selection| !selection.contains(number)) {
            return;
        }
        let known = self.known.get(&text_hash);
        let own_key = known.map_or_else(|| key_of(&Header::of(&text)), |record| key_of(&record.header));
        let key = own_key.filter(|_| self.replayed.is_none()).unwrap_or(number as u64);
        let slot = known.filter(|record| record.key == key).cloned().map_or(Slot::Unread { text, key }, Slot::Known);
        match self.places.get(&key) {
            Some(&place) => self.slots[place] = slot,
            None if self.slots.len() == MAX_BOARDS => {
                self.snapshot.is_over_limit = true;
                self.scanner = None;
            }
            None => {
                self.places.insert(key, self.slots.len());
                self.slots.push(slot);
            }
        }
    }

    fn parse_one(&mut self) -> Step {
        for slot in &self.slots[self.snapshot.records.len()..] {
            match slot {
                Slot::Known(record) => self.snapshot.records.push(Rc::clone(record)),
                Slot::Unread { text, key } => {
                    self.snapshot.records.push(Rc::new(Record::new(Rc::clone(text), *key)));
                    return Step::Working;
                }
            }
        }
        Step::Done(std::mem::take(&mut self.snapshot))
    }
}
