//! Holding news back. Only what has changed in a game's text is kept, which is a few bytes for a move.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use crate::show::ShowTime;
use crate::show::content::feed::LiveBoard;
use crate::show::content::record::Record;

const MAX_HELD_BYTES: usize = 32 << 20;

#[derive(Default)]
pub(super) struct DelayQueue {
    /// These are the boards as they were last received.
    newest: Vec<LiveBoard>,
    /// The updates that are held back are in order, with the oldest first.
    held: VecDeque<Update>,
    held_bytes: usize,
    /// These are the boards after every update that has been let through, once there has been one.
    released: Option<Vec<LiveBoard>>,
    /// The boards that the oldest update changes gather here as they are read.
    rebuilt: Vec<LiveBoard>,
    /// The pairings are shown until something is let through, since who plays whom is no secret.
    pairings: Vec<LiveBoard>,
    has_news: bool,
}

struct Update {
    received: ShowTime,
    board_count: usize,
    changes: Box<[BoardChange]>,
}

struct BoardChange {
    place: usize,
    /// The board whose text is patched had this index before the update.
    earlier_place: usize,
    key: u64,
    number: u32,
    /// The tags and the moves have a patch each, since both may change at once.
    patches: [TextPatch; 2],
}

struct TextPatch {
    kept_start: u32,
    kept_end: u32,
    middle: Box<[u8]>,
}

impl TextPatch {
    fn between(old: &[u8], new: &[u8]) -> TextPatch {
        let is_same = |(one, other): &(&u8, &u8)| one == other;
        let start = old.iter().zip(new).take_while(is_same).count();
        let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(is_same).count();
        TextPatch { kept_start: start as u32, kept_end: end as u32, middle: new[start..new.len() - end].into() }
    }

    fn apply(&self, old: &[u8]) -> Vec<u8> {
        [&old[..self.kept_start as usize], &self.middle, &old[old.len() - self.kept_end as usize..]].concat()
    }
}

fn tags_and_moves(board: Option<&LiveBoard>) -> [&[u8]; 2] {
    let text = board.map_or(&[][..], |board| board.record.text.as_bytes());
    text.split_at(memchr::memmem::rfind(text, b"\"]").unwrap_or(0)).into()
}

fn is_same(one: &LiveBoard, other: &LiveBoard) -> bool {
    (one.record.hash, one.record.key, one.number) == (other.record.hash, other.record.key, other.number)
}

impl Update {
    fn bytes(&self) -> usize {
        let patches = self.changes.iter().flat_map(|change| &change.patches);
        size_of::<Update>() + size_of_val(&*self.changes) + patches.map(|patch| patch.middle.len()).sum::<usize>()
    }
}

impl DelayQueue {
    /// While it is full, news is not taken, and so comes later than the delay, never sooner.
    pub fn is_full(&self) -> bool {
        self.held_bytes > MAX_HELD_BYTES
    }

    pub fn push(&mut self, boards: Vec<LiveBoard>, delay: Duration, now: ShowTime) {
        let is_old = boards.len() == self.newest.len() && boards.iter().zip(&self.newest).all(|(a, b)| is_same(a, b));
        if boards.is_empty() || is_old || self.is_full() {
            return;
        }
        if delay.is_zero() && self.held.is_empty() {
            self.released = Some(boards.clone());
            self.has_news = true;
        } else {
            let update = Update { received: now, board_count: boards.len(), changes: self.changes_to(&boards) };
            self.held_bytes += update.bytes();
            self.held.push_back(update);
        }
        let kept = self.pairings.iter().zip(&boards).take_while(|(old, new)| old.record.key == new.record.key).count();
        self.has_news |= kept < self.pairings.len();
        self.pairings.truncate(kept);
        self.newest = boards;
    }

    fn changes_to(&self, boards: &[LiveBoard]) -> Box<[BoardChange]> {
        let places: HashMap<u64, usize> = self.newest.iter().map(|board| board.record.key).zip(0..).collect();
        let mut changes = Vec::new();
        for (place, board) in boards.iter().enumerate() {
            if !self.newest.get(place).is_some_and(|old| is_same(old, board)) {
                let earlier_place = places.get(&board.record.key).copied().unwrap_or(place);
                let old = tags_and_moves(self.newest.get(earlier_place));
                let new = tags_and_moves(Some(board));
                let patches = [0, 1].map(|part| TextPatch::between(old[part], new[part]));
                changes.push(BoardChange {
                    place,
                    earlier_place,
                    key: board.record.key,
                    number: board.number,
                    patches,
                });
            }
        }
        changes.into()
    }

    /// Reads at most one game. Returns false once nothing more is due.
    pub fn step(&mut self, delay: Duration, now: ShowTime) -> bool {
        let Some(update) = self.held.front().filter(|update| now - update.received >= delay) else {
            return self.read_next_pairing();
        };
        let boards = self.released.get_or_insert_default();
        if let Some(change) = update.changes.get(self.rebuilt.len()) {
            let old = tags_and_moves(boards.get(change.earlier_place));
            let text = [0, 1].map(|part| change.patches[part].apply(old[part])).concat();
            let record = Arc::new(Record::new(String::from_utf8_lossy(&text).into(), change.key));
            self.rebuilt.push(LiveBoard { record, number: change.number, received: now, age: Duration::ZERO });
            return true;
        }
        for (change, board) in update.changes.iter().zip(self.rebuilt.drain(..)) {
            match boards.get_mut(change.place) {
                Some(old) => *old = board,
                None => boards.push(board),
            }
        }
        boards.truncate(update.board_count);
        self.held_bytes -= update.bytes();
        self.held.pop_front();
        self.pairings.clear();
        self.has_news = true;
        true
    }

    /// Returns false if no more pairings are needed.
    fn read_next_pairing(&mut self) -> bool {
        let Some(board) = self.newest.get(self.pairings.len()).filter(|_| self.released.is_none()) else {
            return false;
        };
        self.pairings.push(LiveBoard { record: Arc::new(board.record.pairing()), ..*board });
        self.has_news = true;
        true
    }

    /// The boards as they were last received, which the public may not see yet.
    pub fn newest(&self) -> &[LiveBoard] {
        &self.newest
    }

    pub fn has_released(&self) -> bool {
        self.released.is_some()
    }

    /// Returns the boards that the public may see, if they have changed.
    pub fn take_news(&mut self) -> Option<Vec<LiveBoard>> {
        std::mem::take(&mut self.has_news).then(|| self.released.as_ref().unwrap_or(&self.pairings).clone())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const MINUTE: Duration = Duration::from_secs(60);

    fn board(key: u64, text: &str) -> LiveBoard {
        let record = Arc::new(Record::new(text.into(), key));
        LiveBoard { record, number: key as u32, received: ShowTime::START, age: Duration::ZERO }
    }

    #[test]
    fn a_move_costs_a_few_bytes_however_many_boards_there_are() {
        let text = |clock: usize| format!("[Clock \"W/{clock}\"]\n\n{}*", "Nf3 Nf6 Ng1 Ng8 ".repeat(20 + clock));
        let mut boards: Vec<LiveBoard> = (0..500).map(|key| board(key, "*")).collect();
        let mut queue = DelayQueue::default();
        let mut sizes = Vec::new();
        for clock in 0..3 {
            boards[7] = board(7, &text(clock));
            queue.push(boards.clone(), MINUTE, ShowTime::START);
            sizes.push(queue.held_bytes);
        }
        assert!(sizes[2] - sizes[1] < 150, "{sizes:?}");
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn what_goes_in_comes_out_after_the_delay(
            rounds in prop::collection::vec(prop::collection::vec((0..4u64, "[aéè\"\\]]{0,8}"), 1..5), 1..8)
        ) {
            let mut queue = DelayQueue::default();
            for (second, round) in (0..).zip(&rounds) {
                queue.push(round.iter().map(|(key, text)| board(*key, text)).collect(), MINUTE, ShowTime::START + Duration::from_secs(second));
            }
            for (second, round) in (0..).zip(&rounds) {
                while queue.step(MINUTE, ShowTime::START + MINUTE + Duration::from_secs(second)) {}
                let out = queue.released.iter().flatten().map(|board| (board.record.key, board.record.text.to_string()));
                prop_assert_eq!(&out.collect::<Vec<_>>(), round);
            }
        }
    }
}
