//! Which game an unattended wall shows in full size, and when.

use std::collections::HashSet;
use std::time::Duration;

use super::lineup::is_decided;
use crate::show::ShowTime;
use crate::show::content::feed::{FeedState, FeedStatus, LiveBoard};
use crate::show::words::wall as words;

const FEATURE_TIME: Duration = Duration::from_secs(15);
const PAGES_BETWEEN_FEATURES: usize = 3;
const PAGES_BEFORE_A_RESULT: usize = 2;
/// How long a game counts as just ended.
const RECENT: Duration = Duration::from_secs(40);
/// A player with less on the clock than this is short of time.
const SCRAMBLE: Duration = Duration::from_secs(120);
/// In a real scramble the moves come faster than this, so a longer silence is that of the feed.
const MAX_SCRAMBLE_SILENCE: Duration = Duration::from_secs(20);

struct RecentEnding {
    key: u64,
    at: ShowTime,
    was_featured: bool,
}

pub struct Feature {
    /// The title says why the game is shown.
    pub title: String,
    pub time_left: Duration,
}

#[derive(Default)]
pub struct Features {
    pub current: Option<Feature>,
    endings: Vec<RecentEnding>,
    pages_since: usize,
    was_scramble: bool,
}

impl Features {
    pub fn note_endings(&mut self, before: &[LiveBoard], after: &[LiveBoard], now: ShowTime) {
        let in_play: HashSet<u64> =
            before.iter().filter(|board| board.record.thinker().is_some()).map(|board| board.record.key).collect();
        let ended = after.iter().filter(|board| board.record.is_over() && in_play.contains(&board.record.key));
        self.endings.extend(ended.map(|board| RecentEnding { key: board.record.key, at: now, was_featured: false }));
        self.endings.sort_by_key(|ending| ending.key);
    }

    fn ending_of(&self, board: &LiveBoard) -> Option<usize> {
        self.endings.binary_search_by_key(&board.record.key, |ending| ending.key).ok()
    }

    pub fn has_just_ended(&self, board: &LiveBoard) -> bool {
        board.record.is_over() && self.ending_of(board).is_some()
    }

    /// Forgets the games that ended long ago, and returns whether there were any.
    pub fn forget_old_endings(&mut self, now: ShowTime) -> bool {
        let before = self.endings.len();
        self.endings.retain(|ending| now < ending.at + RECENT);
        self.endings.len() < before
    }

    /// Call it after each page. Returns the index of the board to enlarge, if it is time for one.
    pub fn begin(&mut self, feed: &FeedState, now: ShowTime) -> Option<usize> {
        self.pages_since += 1;
        if self.pages_since < PAGES_BEFORE_A_RESULT {
            return None;
        }
        let (index, title) = self.pick_result(&feed.boards).or_else(|| self.pick_game_in_play(feed, now))?;
        self.pages_since = 0;
        self.current = Some(Feature { title, time_left: FEATURE_TIME });
        Some(index)
    }

    fn pick_result(&mut self, boards: &[LiveBoard]) -> Option<(usize, String)> {
        let (index, ending) = boards.iter().enumerate().find_map(|(index, board)| {
            let ending = self.ending_of(board).filter(|&ending| !self.endings[ending].was_featured)?;
            board.record.is_over().then_some((index, ending))
        })?;
        self.endings[ending].was_featured = true;
        Some((index, words::just_finished(boards[index].number)))
    }

    /// Scrambles take turns with the top board, since in blitz there always is one.
    fn pick_game_in_play(&mut self, feed: &FeedState, now: ShowTime) -> Option<(usize, String)> {
        let in_play = || feed.boards.iter().enumerate().filter(|(_, board)| board.record.thinker().is_some());
        let is_wall_of_one = feed.boards.iter().filter(|board| !is_decided(board)).count() < 2;
        if self.pages_since < PAGES_BETWEEN_FEATURES || feed.status != FeedStatus::Live || is_wall_of_one {
            return None;
        }
        let shortest =
            |board: &LiveBoard| board.times(now).into_iter().flatten().min().filter(|_| !board.is_overdue(now));
        let scramble = in_play().filter_map(|(index, board)| Some((shortest(board)?, index))).min();
        let is_fresh = feed.news.age_at(now) <= MAX_SCRAMBLE_SILENCE;
        let scramble = scramble.filter(|&(time, _)| time < SCRAMBLE && is_fresh && !self.was_scramble);
        self.was_scramble = scramble.is_some();
        match scramble {
            Some((_, index)) => Some((index, words::time_scramble(feed.boards[index].number))),
            None => {
                let (index, board) = in_play().min_by_key(|(_, board)| board.number)?;
                Some((index, words::top_board(board.number)))
            }
        }
    }
}
