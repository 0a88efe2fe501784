//! What a wall shows: its page, its chosen board and its enlarged one.

use std::ops::Range;
use std::time::Duration;

use super::feature::Features;
use super::lineup::{Lineup, PageKind, Paging};
use super::roster::{Roster, RosterEntry};
use super::teams::{self, TeamMatch};
use super::tile::{Tile, WallSettings};
use crate::show::ShowTime;
use crate::show::content::feed::{FeedState, LiveBoard};
use crate::show::control::Direction;
use crate::show::day::{Standing, WallSections};
use crate::show::items::game::{GameItem, LiveClocks};
use crate::text::hash;

pub(super) const PAGE_TIME: Duration = Duration::from_secs(12);

/// The latest change in the feed.
#[derive(Clone, Copy, Default)]
pub struct FeedNews {
    pub(super) fingerprint: u64,
    at: ShowTime,
}

pub struct WallItem {
    /// The playlist may give the wall a title.
    pub title: Option<String>,
    pub feed: FeedState,
    /// These are the boards of the page.
    pub tiles: Vec<Tile>,
    /// The chosen board is known by its place in the lineup's order.
    pub selected: Option<usize>,
    pub enlarged: Option<Tile>,
    /// The round, if all boards agree on it.
    pub round: Option<String>,
    pub now: ShowTime,
    /// The boards may be those of several sections.
    pub sections: Option<WallSections>,
    /// A round with no arbiter's file may have standings from its own results.
    pub standings: Vec<Standing>,
    /// While the standings are on screen, this is their page.
    pub standings_page: Option<usize>,
    pub(super) pages_since_standings: usize,
    /// Whether a tournament's lists take turns with it.
    pub(super) is_joined: bool,
    pub(super) settings: WallSettings,
    pub(super) lineup: Lineup,
    pub(super) features: Features,
    pub(super) page: usize,
    /// The page has played for this long, at standard speed.
    pub(super) on_page: Duration,
    /// So many pages were shown to their end since there was last a reason to stay.
    pub(super) pages_done: usize,
    pub(super) has_turned: bool,
    /// When someone last touched the wall, if anyone has.
    pub(super) touched_at: Option<ShowTime>,
    pub(super) roster: Roster,
    matches: Vec<TeamMatch>,
    pub(super) news: FeedNews,
}

impl WallItem {
    pub fn new(feed: FeedState, title: Option<String>, settings: WallSettings, now: ShowTime) -> WallItem {
        let mut wall = WallItem {
            title,
            feed: feed.clone(),
            tiles: Vec::new(),
            selected: None,
            enlarged: None,
            round: None,
            now,
            settings: WallSettings { live_eval: settings.live_eval || feed.is_replay, ..settings },
            sections: None,
            standings: Vec::new(),
            standings_page: None,
            pages_since_standings: 0,
            is_joined: false,
            lineup: Lineup::default(),
            features: Features::default(),
            page: 0,
            on_page: Duration::ZERO,
            pages_done: 0,
            has_turned: false,
            touched_at: None,
            roster: Roster::default(),
            matches: Vec::new(),
            news: FeedNews::default(),
        };
        wall.follow(feed);
        wall
    }

    /// Takes up what the playlist now says, and keeps its place.
    pub fn reload(&mut self, new: WallItem) {
        self.title = new.title;
        if self.settings.live_eval != new.settings.live_eval {
            self.settings = new.settings;
            self.close();
            self.tiles.clear();
            self.update_tiles();
        }
    }

    pub fn display(&self) -> PageKind {
        self.lineup.display
    }

    pub fn paging(&self) -> Paging {
        let total = match self.display() {
            PageKind::Boards => return Paging::of(self.lineup.boards_drawn, self.lineup.boards_per_page),
            PageKind::Pairings => self.roster.seats.len(),
            PageKind::Results => self.feed.boards.len(),
        };
        Paging::new(self.display(), total)
    }

    pub fn standings_paging(&self) -> Paging {
        Paging::new(PageKind::Results, self.standings.len())
    }

    /// Which of the boards, seats or results are on the page.
    pub fn range(&self) -> Range<usize> {
        self.paging().range(self.page)
    }

    /// The places of the games that get a line and no board.
    pub fn result_places(&self) -> Range<usize> {
        self.lineup.boards_drawn..self.lineup.order.len()
    }

    pub fn board_at(&self, place: usize) -> &LiveBoard {
        &self.feed.boards[self.lineup.order[place]]
    }

    pub fn seats(&self) -> &[RosterEntry] {
        &self.roster.seats
    }

    pub fn namesakes(&self, name: &str) -> impl Iterator<Item = &str> {
        self.roster.namesakes(name)
    }

    /// Returns the matches that have a board on the page, or all of them if the boards need no pages.
    pub fn matches(&self) -> Vec<&TeamMatch> {
        if self.display() != PageKind::Boards || self.paging().pages == 1 {
            return self.matches.iter().collect();
        }
        let on_page = &self.lineup.order[self.range()];
        let is_on_page = |found: &&TeamMatch| on_page.iter().any(|index| found.boards.binary_search(index).is_ok());
        self.matches.iter().filter(is_on_page).collect()
    }

    pub fn games_on_screen(&mut self) -> Vec<&mut GameItem> {
        match &mut self.enlarged {
            Some(tile) => vec![&mut tile.item],
            None => self.tiles.iter_mut().map(|tile| &mut tile.item).collect(),
        }
    }

    pub(super) fn silence(&self) -> Duration {
        self.now - self.news.at
    }

    pub(super) fn follow(&mut self, feed: FeedState) {
        let fingerprint = hash(feed.boards.iter().map(|board| board.record.hash).collect::<Vec<_>>());
        if fingerprint != self.news.fingerprint {
            self.news = FeedNews { fingerprint, at: self.now };
        }
        self.features.note_endings(&self.feed.boards, &feed.boards, self.now);
        self.roster.update(&feed.boards);
        self.round = common_round(&feed.boards);
        // In a replay, the score would give away the games.
        self.matches = if feed.is_replay { Vec::new() } else { teams::matches(&feed.boards) };
        self.arrange(feed);
    }

    /// The choice stays with its game, wherever that goes.
    pub(super) fn arrange(&mut self, feed: FeedState) {
        let chosen = self.selected.map(|place| self.board_at(place).record.key);
        let lineup = Lineup::new(&feed, |board| self.features.has_just_ended(board));
        if lineup.display != self.display() {
            self.page = 0;
            self.on_page = Duration::ZERO;
        }
        if lineup.is_round_over != self.lineup.is_round_over {
            self.pages_done = 0;
        }
        self.lineup = lineup;
        self.feed = feed;
        let mut places = 0..self.lineup.order.len();
        self.selected = chosen.and_then(|key| places.find(|&place| self.board_at(place).record.key == key));
        self.page = self.page_of_selected().unwrap_or(self.page).min(self.paging().pages - 1);
        self.update_tiles();
    }

    fn page_of_selected(&self) -> Option<usize> {
        let place = self.selected.filter(|&place| place < self.lineup.boards_drawn)?;
        Some(place / self.paging().per_page)
    }

    fn update_tiles(&mut self) {
        let mut old_tiles = std::mem::take(&mut self.tiles);
        if self.display() == PageKind::Boards {
            for place in self.range() {
                let board = self.board_at(place);
                let same_game = old_tiles.iter().position(|old| old.board.record.key == board.record.key);
                let tile = self.tile(board, same_game.map(|at| old_tiles.remove(at)));
                self.tiles.push(tile);
            }
        }
        if let Some(old) = self.enlarged.take() {
            let boards = || self.feed.boards.iter();
            let same_game = boards().find(|board| board.record.key == old.board.record.key);
            let same_table = || boards().find(|board| board.number == old.board.number);
            let board = same_game.or_else(|| same_table().filter(|_| self.features.current.is_none()));
            self.enlarged = board.map(|board| self.tile(board, Some(old)));
        }
        match (&mut self.enlarged, &self.features.current) {
            (Some(tile), Some(feature)) => tile.item.title.clone_from(&feature.title),
            (None, _) => self.features.current = None,
            (Some(_), None) => {}
        }
        self.set_clocks();
    }

    pub(super) fn set_clocks(&mut self) {
        if self.feed.is_replay {
            return;
        }
        for Tile { board, item } in self.tiles.iter_mut().chain(&mut self.enlarged) {
            let (times, is_overdue) = (board.times(self.now), board.is_overdue(self.now));
            item.live = Some(LiveClocks { times, running: board.record.thinker(), is_overdue });
        }
    }

    fn tile(&self, board: &LiveBoard, old: Option<Tile>) -> Tile {
        Tile::new(board, old, self.ply_due(), self.settings)
    }

    pub(super) fn ply_due(&self) -> usize {
        let plies = self.on_page.as_nanos() / self.settings.move_time.as_nanos();
        if self.feed.is_replay { plies as usize } else { usize::MAX }
    }

    pub(super) fn turn_to(&mut self, page: usize) {
        if page != self.page {
            self.page = page;
            self.on_page = Duration::ZERO;
            self.update_tiles();
        }
    }

    /// Chooses the next game, or in a list turns the page.
    pub(super) fn step(&mut self, direction: Direction) {
        if self.display() == PageKind::Boards {
            self.select(|wall, place| direction.cycle(place, wall.lineup.order.len()));
        } else {
            self.turn_to(direction.cycle(self.page, self.paging().pages));
        }
    }

    /// Chooses the board above or below. Past the page's edge, that is in the same column of the next page.
    pub(super) fn step_row(&mut self, direction: Direction, columns: usize) {
        if self.display() != PageKind::Boards {
            return self.step(direction);
        }
        self.select(|wall, place| {
            let range = wall.range();
            if !range.contains(&place) {
                return range.start;
            }
            let row = (place - range.start) / columns;
            let last_row = |range: &Range<usize>| (range.len() - 1) / columns;
            let next_page = wall.paging().range(direction.cycle(wall.page, wall.paging().pages));
            let (page, row) = match direction {
                Direction::Forward if row < last_row(&range) => (&range, row + 1),
                Direction::Forward => (&next_page, 0),
                Direction::Back if row > 0 => (&range, row - 1),
                Direction::Back => (&next_page, last_row(&next_page)),
            };
            (page.start + row * columns + (place - range.start) % columns).min(page.end - 1)
        });
    }

    fn select(&mut self, moved: impl Fn(&WallItem, usize) -> usize) {
        if !self.feed.boards.is_empty() {
            self.selected = Some(self.selected.map_or(self.range().start, |place| moved(self, place)));
            self.turn_to(self.page_of_selected().unwrap_or(self.page));
        }
    }

    /// Enlarges the game so many places into the page, or else the chosen one, or else the page's first.
    pub(super) fn enlarge(&mut self, on_page: Option<usize>) {
        let first = if self.display() == PageKind::Pairings { 0 } else { self.range().start };
        let place = on_page.map(|place| first.saturating_add(place)).or(self.selected).unwrap_or(first);
        if let Some(&index) = self.lineup.order.get(place) {
            self.selected = Some(place);
            self.show_in_full(index);
        }
    }

    pub(super) fn show_in_full(&mut self, index: usize) {
        self.enlarged = Some(self.tile(&self.feed.boards[index], None));
        self.update_tiles();
    }

    /// Goes back to the plain wall. Returns false if it is there already.
    pub(super) fn close(&mut self) -> bool {
        self.features.current = None;
        let was_enlarged = self.enlarged.take().is_some();
        self.selected.take().is_some() || was_enlarged
    }
}

fn common_round(boards: &[LiveBoard]) -> Option<String> {
    let mut rounds = boards.iter().map(|board| board.record.header.round.as_deref()?.split('.').next());
    let first = rounds.next()??;
    rounds.all(|round| round == Some(first)).then(|| first.to_owned())
}
