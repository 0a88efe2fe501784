//! When a phone's game may take the screen from the show. None waits longer than 20 seconds for a page or a puzzle.

use std::time::Duration;

use crate::show::ShowTime;
use crate::show::stage::Showing;
use crate::show::status::PlayerStatus;
use crate::show::time::whole_seconds;

/// A page keeps the screen for this long at most, and so does the show when it gets a turn between games.
const MAX_PAGE_TIME: Duration = Duration::from_secs(18);
/// After games in a row for this long, the show gets its turn.
const MAX_RUN_OF_GAMES: Duration = Duration::from_secs(300);
/// Those at a puzzle may think for this long once a game waits, and then see the solution for that long.
pub const LAST_THINKING_TIME: Duration = Duration::from_secs(13);
const SOLUTION_TIME: Duration = Duration::from_secs(5);

/// What keeps a game from starting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Obstacle {
    /// Somebody has paused the show, opened a list, or is moving pieces.
    ScreenInUse,
    /// Each of these lasts for so many more seconds at most.
    Page(u64),
    Puzzle(u64),
    ShowsTurn(u64),
}

/// How far others have come with a puzzle.
#[derive(Clone, Copy)]
pub enum Solving {
    Thinking,
    SolvedAt(ShowTime),
}

/// How the show and the games of phones take turns at the screen.
#[derive(Default)]
pub struct ScreenTurns {
    /// The item's serial and its position tell one page from the next.
    page: (u64, u64),
    page_since: ShowTime,
    wanted_since: Option<ShowTime>,
    playing_since: Option<ShowTime>,
    shows_turn_until: ShowTime,
}

impl ScreenTurns {
    /// Call it after every event. `is_wanted` says that a game could start.
    pub fn follow(&mut self, showing: &Showing, is_wanted: bool, now: ShowTime) {
        let position = if showing.item.may_be_interrupted() { 0 } else { showing.item.position_key() };
        let page = (showing.serial, position);
        if page != self.page {
            self.page = page;
            self.page_since = now;
        }
        self.wanted_since = is_wanted.then(|| self.wanted_since.unwrap_or(now));
    }

    pub fn obstacle(&self, showing: &Showing, solving: Option<Solving>, status: PlayerStatus) -> Option<Obstacle> {
        let (now, item) = (status.now, &showing.item);
        let seconds_to = |time: ShowTime| (time > now).then(|| whole_seconds(time - now));
        let wanted_since = self.wanted_since.unwrap_or(now);
        let latest = wanted_since + LAST_THINKING_TIME + SOLUTION_TIME;
        if !status.is_playing || (item.is_taken_over() && !showing.is_visitors_game()) {
            return Some(Obstacle::ScreenInUse);
        }
        let has_page_turned = self.page_since > wanted_since;
        let of_item = match solving {
            Some(Solving::Thinking) => seconds_to(latest).map(Obstacle::Puzzle),
            Some(Solving::SolvedAt(time)) => seconds_to(latest.min(time + SOLUTION_TIME)).map(Obstacle::Puzzle),
            None if item.may_be_interrupted() || has_page_turned || status.phones.interrupts == Some(true) => None,
            None => seconds_to(self.page_since + MAX_PAGE_TIME).map(Obstacle::Page),
        };
        let loading = status.is_loading.then_some(Obstacle::Page(1));
        seconds_to(self.shows_turn_until).map(Obstacle::ShowsTurn).or(of_item).or(loading)
    }

    pub fn is_shows_turn(&self, now: ShowTime) -> bool {
        now < self.shows_turn_until
    }

    pub fn note_game_begun(&mut self, now: ShowTime) {
        self.playing_since.get_or_insert(now);
    }

    /// Returns whether the next game may follow at once. If not, the show has the screen for a while.
    pub fn note_game_over(&mut self, has_next: bool, now: ShowTime) -> bool {
        let has_had_enough = self.playing_since.is_some_and(|since| now - since > MAX_RUN_OF_GAMES);
        if has_had_enough {
            self.shows_turn_until = now + MAX_PAGE_TIME;
        }
        let goes_on = has_next && !has_had_enough;
        if !goes_on {
            self.playing_since = None;
        }
        goes_on
    }
}
