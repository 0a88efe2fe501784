//! A wall in time: its pages and featured games take turns, until it has no more reason to stay.

use std::time::Duration;

use shakmaty::Board;

use super::item::{PAGE_TIME, WallItem};
use super::lineup::PageKind;
use crate::chess::movie::PlaySpeed;
use crate::show::content::feed::{FeedState, FeedStatus};
use crate::show::control::{Action, Direction, Mode};
use crate::show::day::TournamentDay;
use crate::show::items::banner::Banner;
use crate::show::items::playable::{ActionContext, Answer, ChessItem, Moment, Playable, Resume, Turn};
use crate::show::playlist::Entry;
use crate::show::speed::Speed;
use crate::show::words::{answers, devices};
use crate::sound::Sound;
use crate::text::hash;

/// A chosen or enlarged board is let go after this long without input.
const MAX_UNTOUCHED: Duration = Duration::from_secs(60);
/// An unfinished round stops holding the playlist after this long without news, and then gets a few pages a turn.
const MAX_SILENCE: Duration = Duration::from_secs(5 * 60);
const MAX_SILENT_PAGES: usize = 5;
/// The boards of a tournament make way for its lists after this long.
const TURN_BETWEEN_LISTS: Duration = Duration::from_secs(60);
/// During play, the standings come after so many pages of boards.
const PAGES_BETWEEN_STANDINGS: usize = 5;
/// A still of a live wall looks no further ahead than this.
const MAX_LOOK_AHEAD: Duration = Duration::from_secs(600);

impl WallItem {
    fn longest_game(&self) -> u32 {
        self.tiles.iter().map(|tile| tile.item.game.plies).max().unwrap_or(0) as u32
    }

    fn page_time(&self) -> Duration {
        if self.feed.is_replay {
            self.settings.move_time.saturating_mul(self.longest_game()) + PAGE_TIME / 2
        } else {
            PAGE_TIME
        }
    }

    /// Puts a replay at a ply, with no pieces under way.
    fn stand_at(&mut self, ply: usize) {
        if self.feed.is_replay {
            self.on_page = self.settings.move_time.saturating_mul(ply.min(self.longest_game() as usize) as u32);
            for tile in &mut self.tiles {
                tile.item.stand_at(ply);
            }
        }
    }

    fn is_attended(&self) -> bool {
        self.touched_at.is_some_and(|at| self.now < at + MAX_UNTOUCHED)
    }

    /// Returns how many pages it shows before it leaves, or None while there is play to wait for.
    fn pages_due(&self) -> Option<usize> {
        if self.feed.is_replay || self.lineup.is_round_over {
            return Some(self.paging().pages);
        }
        let is_silent = self.silence() >= MAX_SILENCE || matches!(self.feed.status, FeedStatus::Quiet { .. });
        is_silent.then(|| self.paging().pages.min(MAX_SILENT_PAGES))
    }

    fn is_finished(&self) -> bool {
        self.pages_due().is_some_and(|due| self.pages_done >= due)
            && self.selected.is_none()
            && self.enlarged.is_none()
            && self.standings_page.is_none()
    }

    fn end_page(&mut self) {
        self.pages_done = if self.pages_due().is_some() { self.pages_done + 1 } else { 0 };
        if self.feed.is_replay && self.is_finished() {
            return;
        }
        self.on_page = Duration::ZERO;
        self.has_turned = true;
        self.turn_to((self.page + 1) % self.paging().pages);
        self.pages_since_standings += 1;
        let are_standings_due = self.lineup.is_round_over || self.pages_since_standings >= PAGES_BETWEEN_STANDINGS;
        if are_standings_due
            && self.page == 0
            && self.display() != PageKind::Pairings
            && !self.standings.is_empty()
            && !self.is_attended()
        {
            self.pages_since_standings = 0;
            self.standings_page = Some(0);
            return;
        }
        let may_feature = !self.feed.is_replay
            && !self.is_attended()
            && self.display() != PageKind::Pairings
            && self.feed.boards.len() > 1;
        if may_feature && let Some(index) = self.features.begin(&self.feed, self.now) {
            self.show_in_full(index);
        }
    }

    /// Someone has done something, anywhere on the screen.
    pub fn touch(&mut self) {
        self.touched_at = Some(self.now);
        self.standings_page = None;
    }

    /// Takes up whether the round is joined to a tournament. If it is not, its own results may give standings.
    pub fn follow_day(&mut self, day: &TournamentDay, entry: &Entry) {
        self.is_joined = day.is_joined(entry);
        self.sections = day.sections_on(&self.feed.name);
        let round = day.live_round(&self.feed.name).filter(|_| !self.is_joined && !self.feed.is_replay);
        self.standings = round.map(|round| round.standings()).unwrap_or_default();
        self.standings_page = self.standings_page.filter(|&page| !self.standings_paging().range(page).is_empty());
    }

    /// Takes up a feed's news. Returns whether the feed is its own.
    pub fn receive(&mut self, feed: FeedState) -> bool {
        let is_own = feed.name == self.feed.name && !self.feed.is_replay;
        if is_own {
            self.follow(feed);
        }
        is_own
    }
}

impl Playable for WallItem {
    fn is_over(&mut self, turn: Turn) -> bool {
        if self.feed.is_replay {
            turn.is_up() || self.is_finished()
        } else if turn.is_alone {
            turn.is_orphaned
        } else {
            let length = if self.feed.status == FeedStatus::Lost { PAGE_TIME } else { TURN_BETWEEN_LISTS };
            let are_lists_due = self.is_joined && turn.played_for >= length && self.enlarged.is_none();
            self.selected.is_none()
                && (turn.is_up() || (turn.seconds.is_none() && (are_lists_due || self.is_finished())))
        }
    }

    fn is_endless(&self) -> bool {
        !self.feed.is_replay
    }

    fn play(&mut self, elapsed: Duration, speed: Speed) {
        if let Some(feature) = &mut self.features.current {
            feature.time_left = feature.time_left.saturating_sub(elapsed);
            if feature.time_left.is_zero() {
                self.close();
            }
            return;
        }
        if let Some(tile) = &mut self.enlarged {
            if self.feed.is_replay {
                tile.item.play(elapsed, speed);
            }
            return;
        }
        self.on_page += speed.standard_time(elapsed);
        if let Some(page) = self.standings_page {
            if self.on_page >= PAGE_TIME {
                self.on_page = Duration::ZERO;
                self.standings_page = Some(page + 1).filter(|&next| next < self.standings_paging().pages);
            }
            return;
        }
        let ply = self.ply_due();
        for tile in self.tiles.iter_mut().filter(|tile| tile.item.depth() != ply.min(tile.item.game.plies)) {
            tile.item.go_to_ply(ply, speed.of_viewer());
        }
        if self.on_page >= self.page_time() && self.selected.is_none() {
            self.end_page();
        }
    }

    /// Clocks and pages are left to the player, which wakes on every whole second.
    fn next_change(&self, speed: Speed, is_playing: bool) -> Duration {
        let is_replaying = is_playing && self.feed.is_replay;
        if let Some(tile) = &self.enlarged {
            return tile.item.next_change(speed, is_replaying);
        }
        let move_time = self.settings.move_time;
        let into_move = Duration::from_nanos((self.on_page.as_nanos() % move_time.as_nanos()) as u64);
        let next_move = if is_replaying { speed.of_viewer().stretch(move_time - into_move) } else { Duration::MAX };
        self.tiles.iter().map(|tile| tile.item.next_change(speed, false)).fold(next_move, Duration::min)
    }

    fn act(&mut self, action: Action, context: &mut ActionContext) -> Answer {
        self.touch();
        match (action, &mut self.enlarged) {
            // This is what B on the pad does.
            (Action::Restart, Some(_)) => _ = self.close(),
            (_, Some(tile)) => {
                // A featured game now stays for whoever is looking through it.
                self.features.current = None;
                let was_paused = context.is_paused;
                let answer = tile.item.act(action, context);
                // A live game does not play on by itself, so there is nothing to pause.
                context.is_paused &= was_paused || self.feed.is_replay;
                return answer;
            }
            (Action::Enlarge(place), None) => self.enlarge(place),
            (Action::Step(direction) | Action::StepTick(direction), None) => self.step(direction),
            (Action::StepRow { direction, columns }, None) => self.step_row(direction, columns.max(1)),
            (Action::Restart | Action::Jump(Direction::Back), None) if self.feed.is_replay => self.stand_at(0),
            (Action::Jump(Direction::Forward), None) if self.feed.is_replay => self.stand_at(usize::MAX),
            _ => return context.hint(answers::WALL_HINT, devices::REMOTE_WALL_HINT),
        }
        None
    }

    fn go_to_moment(&mut self, moment: Moment) -> Result<(), String> {
        match moment {
            Moment::Ply(ply) => self.stand_at(ply),
            Moment::End => self.stand_at(usize::MAX),
            Moment::Tick(tick) if self.feed.is_replay => self.play(Moment::time_of(tick), Speed::STANDARD),
            Moment::Tick(tick) => {
                for _ in 0..Moment::time_of(tick).min(MAX_LOOK_AHEAD).as_secs() {
                    self.play(Duration::from_secs(1), Speed::STANDARD);
                }
            }
        }
        self.stand_still();
        Ok(())
    }

    fn position_key(&self) -> u64 {
        let depths: Vec<usize> = self.tiles.iter().chain(&self.enlarged).map(|tile| tile.item.depth()).collect();
        hash((self.page, self.standings_page, depths))
    }

    /// A page that had only just come up is shown again.
    fn resume_point(&self) -> Option<Resume> {
        let was_seen = !self.has_turned || self.on_page >= PAGE_TIME / 2;
        Some(Resume::Wall { page: self.page + usize::from(was_seen), news: self.news })
    }

    fn resume(&mut self, resume: Resume) {
        let Resume::Wall { page, news } = resume else { return };
        if news.fingerprint == self.news.fingerprint {
            self.news = news;
        }
        self.turn_to(page % self.paging().pages);
    }
}

impl ChessItem for WallItem {
    fn animate(&mut self, elapsed: Duration) {
        for tile in self.tiles.iter_mut().chain(&mut self.enlarged) {
            tile.item.animate(elapsed);
        }
        self.now += elapsed;
        self.set_clocks();
        if !self.is_attended() && self.features.current.is_none() {
            self.close();
        }
        if self.features.forget_old_endings(self.now) {
            self.arrange(self.feed.clone());
        }
    }

    fn stand_still(&mut self) {
        for tile in &mut self.tiles {
            tile.item.stand_still();
        }
    }

    fn mode(&self) -> Mode {
        if self.enlarged.is_some() { Mode::Watching } else { Mode::Wall }
    }

    fn go_back(&mut self, _: PlaySpeed) -> bool {
        self.close()
    }

    fn boards(&self) -> Vec<(usize, &Board)> {
        if self.feed.is_replay {
            self.tiles.iter().flat_map(|tile| tile.item.boards()).collect()
        } else {
            self.feed.boards.iter().map(|board| (board.record.plies, &board.record.board)).collect()
        }
    }

    fn offers(&self, _: Action) -> bool {
        false
    }

    fn pieces(&self) -> Option<Board> {
        None
    }

    fn banner(&self) -> Option<&Banner> {
        None
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        Vec::new()
    }
}
