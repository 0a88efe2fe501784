//! Keeping a copy of every take that has a person's move in it, while it is being made, and of every PGN game
//! that someone has added to.

use std::collections::VecDeque;
use std::time::Duration;

use super::stage::Showing;
use super::time::ShowTime;
use crate::chess::movie::Take;
use crate::chess::movie::write::Transcript;
use crate::show::messages::store::Write;
use crate::text::hash;

/// A take that grows is written at most this often.
const WRITE_PAUSE: Duration = Duration::from_millis(500);
/// A take that comes back, by an undo or a restart, goes on in its own file if it is one of these.
const TAKES_REMEMBERED: usize = 16;

struct Recording {
    number: u64,
    item: u64,
    take: Take,
    /// The take is transcribed up to just before its last move, so that it is not played again from its start for each
    /// new one.
    so_far: Option<Transcript>,
    /// While the take is being written, this holds all that comes after `so_far`.
    rest: Option<Transcript>,
    is_written: bool,
    text_hash: u64,
}

#[derive(Default)]
pub struct Recorder {
    /// The latest recording is last.
    recordings: VecDeque<Recording>,
    takes_begun: u64,
    next_write: ShowTime,
    /// The game that was copied last had this serial, and so many changes.
    last_game: (u64, u64),
    games_begun: u64,
}

impl Recorder {
    /// Call it before and after whatever could change or drop the take.
    /// `item` tells one item from the next.
    pub fn note(&mut self, take: Take, item: u64) {
        // Each piece that is set up gives another starting position, and all are one take.
        let is_same_setup =
            |last: &Recording| last.item == item && last.take.is_only_setup() && !take.continues(&last.take);
        if let Some(last) = self.recordings.back_mut().filter(|last| is_same_setup(last)) {
            *last = Recording { take, so_far: None, rest: None, is_written: false, ..*last };
        } else if let Some(recording) = self.recordings.iter_mut().rfind(|recording| take.continues(&recording.take)) {
            if !recording.take.continues(&take) || take.end > recording.take.end {
                recording.take = take;
                recording.rest = None;
                recording.is_written = false;
            }
        } else if !self.recordings.iter().any(|recording| recording.take.continues(&take)) {
            if self.recordings.len() >= TAKES_REMEMBERED && self.recordings[0].is_written {
                self.recordings.pop_front();
            }
            self.takes_begun += 1;
            let number = self.takes_begun;
            self.recordings.push_back(Recording {
                number,
                item,
                take,
                so_far: None,
                rest: None,
                is_written: false,
                text_hash: 0,
            });
        }
    }

    /// Returns the copy to write, if the item is a game that has changed since its last one.
    pub fn note_game(&mut self, showing: &Showing) -> Option<Write> {
        let item = showing.item.as_game()?;
        let (serial, changes) = std::mem::replace(&mut self.last_game, (showing.serial, item.own_changes));
        // A game that was read again from its file has lost its changes, so the next ones go into a new copy.
        let is_new = serial != showing.serial || changes == 0 || changes > item.own_changes;
        let has_changed = item.own_changes > 0 && (is_new || changes < item.own_changes);
        if !has_changed {
            return None;
        }
        if is_new {
            self.games_begun += 1;
        }
        Some(Write::GameRecovery { game: self.games_begun, text: item.game.to_pgn() })
    }

    /// When there is something to write.
    pub fn next_work(&self) -> ShowTime {
        if self.recordings.iter().all(|recording| recording.is_written) { ShowTime::NEVER } else { self.next_write }
    }

    /// Writes all that is still to be written.
    pub fn finish(&mut self, now: ShowTime) -> Vec<Write> {
        let mut writes = Vec::new();
        while self.next_work() != ShowTime::NEVER {
            writes.extend(self.step(now));
        }
        writes
    }

    /// Does one small step of writing.
    pub fn step(&mut self, now: ShowTime) -> Option<Write> {
        let recording = self.recordings.iter_mut().find(|recording| !recording.is_written)?;
        let take = &recording.take;
        let Some(rest) = &mut recording.rest else {
            let so_far = recording.so_far.get_or_insert_with(|| Transcript::new(take));
            if !so_far.step(take, take.last_settled_tick()) {
                recording.rest = if take.has_settled_start() { Some(so_far.clone()) } else { recording.so_far.take() };
            }
            return None;
        };
        if rest.step(take, take.end) {
            return None;
        }
        let text = recording.rest.take()?.finish(take);
        let text_hash = hash(&text);
        let write = (text_hash != recording.text_hash).then_some(Write::Recovery { take: recording.number, text });
        recording.text_hash = text_hash;
        recording.is_written = true;
        if self.next_work() == ShowTime::NEVER {
            self.next_write = now + WRITE_PAUSE;
        }
        write
    }
}
