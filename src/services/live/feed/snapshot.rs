//! One reading of one file, a game at a time.

use std::collections::HashMap;
use std::sync::Arc;

use super::folder::board_of;
use super::pieces;
use crate::chess::pgn::{self, Header, ScanPosition, Scanned, Scanner};
use crate::services::live::game_copies::{GameCopies, MAX_BOARDS, Placed, key_of};
use crate::show::content::Source;
use crate::show::content::record::Record;
use crate::show::playlist::Selection;
use crate::text::{Unplayable, hash};

/// A file with this many games too many is an archive, and no stream whose later copies matter.
const MAX_LEFT_OUT: usize = 10 * MAX_BOARDS;

#[derive(Clone, Default)]
pub(super) struct Snapshot {
    /// This holds the last copy of each game, in the order of their first copies.
    pub records: Vec<Arc<Record>>,
    /// There is a hash for every whole copy, in the file's order.
    pub hashes: Vec<u64>,
    /// Whether the file ends in the middle of a game.
    pub is_cut: bool,
    /// How many copies were over a limit.
    pub left_out: usize,
    copies: GameCopies,
    /// Whether a game has come again.
    is_stream: bool,
    /// Where the last whole copy starts.
    last_copy: ScanPosition,
}

pub(super) struct SnapshotReader {
    /// The scanner is dropped once the file is read and only parsing is left.
    scanner: Option<Scanner>,
    snapshot: Snapshot,
    /// Games that were parsed before are found by the hash of their text.
    known: HashMap<u64, Arc<Record>>,
    /// The latest game is held here until another follows it or it proves to be whole.
    held: Option<(String, ScanPosition)>,
    /// When reading goes on from the middle of a stream, the first game must have this hash.
    expected: Option<u64>,
    /// In an ordinary file every game is a board of its own, and this says which games to take.
    replayed: Option<Selection>,
    /// The board in the file's name tells apart two games of one pairing that have a file each.
    board: Option<u32>,
}

pub(super) enum ReadResult {
    Working,
    Done(Box<Snapshot>),
    /// The stream was not only appended to, and must be read from its start.
    Rewritten,
}

impl SnapshotReader {
    /// Games that `earlier` has are not parsed again.
    pub fn start(
        source: &Source,
        earlier: &Snapshot,
        replayed: Option<Selection>,
    ) -> Result<SnapshotReader, Unplayable> {
        Ok(SnapshotReader { replayed, ..SnapshotReader::from(source, ScanPosition::default(), earlier)? })
    }

    fn from(source: &Source, start: ScanPosition, earlier: &Snapshot) -> Result<SnapshotReader, Unplayable> {
        Ok(SnapshotReader {
            scanner: Some(Scanner::resume(source.open()?, start)?),
            snapshot: Snapshot::default(),
            known: earlier.records.iter().map(|record| (record.hash, Arc::clone(record))).collect(),
            held: None,
            expected: None,
            replayed: None,
            board: source.path().and_then(board_of),
        })
    }

    /// A stream grows to many megabytes in a round, so only its new end is read.
    pub fn resume(source: &Source, earlier: &Snapshot) -> Result<SnapshotReader, Unplayable> {
        if !earlier.is_stream || source.path().is_none() {
            return SnapshotReader::start(source, earlier, None);
        }
        let mut reading = SnapshotReader::from(source, earlier.last_copy, earlier)?;
        reading.snapshot = Snapshot { records: Vec::new(), is_cut: false, ..earlier.clone() };
        reading.expected = reading.snapshot.hashes.pop();
        Ok(reading)
    }

    pub fn step(&mut self) -> Result<ReadResult, Unplayable> {
        let Some(scanner) = &mut self.scanner else { return Ok(self.parse_one()) };
        let before = scanner.progress();
        match scanner.scan()? {
            Scanned::NothingYet => {}
            Scanned::Game(span) => {
                let text = scanner.text(span)?.trim_matches(|c: char| c.is_whitespace() || c == '\0').to_owned();
                if self.expected.take().is_some_and(|expected| expected != hash(pieces::without_stub(&text))) {
                    return Ok(ReadResult::Rewritten);
                }
                self.take_piece(text, before);
            }
            Scanned::End if self.expected.is_some() => return Ok(ReadResult::Rewritten),
            Scanned::End => {
                self.scanner = None;
                if let Some((text, start)) = self.held.take() {
                    let (first, second) = text.split_at(self.restart_in(&text).unwrap_or(0));
                    self.place(first, start, None);
                    self.snapshot.is_cut = !self.place(second, start, None);
                }
            }
        }
        Ok(ReadResult::Working)
    }

    fn restart_in(&self, text: &str) -> Option<usize> {
        pieces::restart_in(text).filter(|_| self.replayed.is_none())
    }

    /// The scanner knows nothing of cuts, so its pieces may have the start of a game on their end.
    fn take_piece(&mut self, mut next: String, mut next_start: ScanPosition) {
        if let Some((text, start)) = self.held.take() {
            let (first, second) = text.split_at(self.restart_in(&text).unwrap_or(0));
            self.place(first, start, None);
            if !first.is_empty() && pieces::is_continued(second, &next) {
                next = format!("{second}\n{next}");
                next_start = start;
            } else {
                self.place(second, start, Some(&next));
            }
        }
        self.held = Some((next, next_start));
    }

    /// Returns whether it counts as a game.
    fn place(&mut self, text: &str, start: ScanPosition, next: Option<&str>) -> bool {
        let text = pieces::without_stub(text.trim_end());
        let text_hash = hash(text);
        let known = self.known.get(&text_hash);
        let is_whole = (known.is_some() && text.ends_with('*')) || self.replayed.is_some() || pgn::is_terminated(text);
        if text.is_empty() || !(is_whole || next.is_some_and(|next| pieces::has_all_tags(text, next))) {
            return false;
        }
        let number = self.snapshot.hashes.len();
        self.snapshot.hashes.push(text_hash);
        self.snapshot.last_copy = start;
        if self.replayed.as_ref().is_some_and(|selection| !selection.contains(number)) {
            return true;
        }
        let own_key = known.map_or_else(|| key_of(&Header::of(text)), |record| key_of(&record.header));
        let key = own_key.filter(|_| self.replayed.is_none()).unwrap_or(number as u64);
        let text = known.map_or_else(|| text.into(), |record| Arc::clone(&record.text));
        match self.snapshot.copies.place(key, text, is_whole) {
            Placed::New => {}
            Placed::Again => self.snapshot.is_stream = true,
            Placed::OverLimit => self.snapshot.left_out += 1,
        }
        if self.snapshot.left_out > MAX_LEFT_OUT && !self.snapshot.is_stream {
            self.scanner = None;
        }
        true
    }

    fn parse_one(&mut self) -> ReadResult {
        let Snapshot { copies, records, .. } = &mut self.snapshot;
        while let Some(copy) = copies.get(records.len()).filter(|_| records.len() < MAX_BOARDS) {
            let key = self.board.map_or(copy.key, |board| hash((copy.key, board)));
            let Some(known) = self.known.get(&copy.hash).filter(|record| record.key == key) else {
                records.push(Arc::new(Record::new(Arc::clone(&copy.text), key)));
                return ReadResult::Working;
            };
            records.push(Arc::clone(known));
        }
        ReadResult::Done(Box::new(std::mem::take(&mut self.snapshot)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: String) -> Box<Snapshot> {
        let source = Source::Fetched { address: "".into(), bytes: text.into_bytes().into(), version: 0 };
        let mut reading = SnapshotReader::start(&source, &Snapshot::default(), None).unwrap();
        loop {
            if let ReadResult::Done(snapshot) = reading.step().unwrap() {
                return snapshot;
            }
        }
    }

    #[test]
    fn a_stream_that_is_cut_at_any_byte_and_sent_again_leaves_no_ghost() {
        let tags = "[Event \"Open\"]\n[Site \"S\"]\n[Round \"1\"]\n[White \"W#\"]\n[Black \"B#\"]\n[Result \"*\"]";
        for last_tag in ["[GameURL \"http://x/game-#\"]", "[Board \"#\"]", "[ECO \"C20\"]"] {
            let game = format!("{tags}\n{last_tag}\n\n1. e4 {{ [%clk 1:00:00] }} e5 *\n\n");
            let [first, second] = ["1", "2"].map(|number| game.replace('#', number));
            let later = first.replace("e5", "e5 2. f4");
            for at in 0..second.len() {
                for gap in ["", "\n\n"] {
                    let snapshot = read(format!("{first}{}{gap}{later}{second}", &second[..at]));
                    let texts: Vec<&str> = snapshot.records.iter().map(|record| &*record.text).collect();
                    assert_eq!(texts, [later.trim(), second.trim()], "after {:?} and {gap:?}", &second[..at]);
                }
            }
        }
    }
}
