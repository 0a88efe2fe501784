//! Several boards at once: a live round, or an ordinary file replayed.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use super::GameStage;
use super::game::LiveClocks;
use crate::control::Direction;
use crate::movie::PlaySpeed;
use crate::show::live::{Feed, FeedStatus, LiveBoard};
use crate::source::printable;

const MAX_ON_A_PAGE: usize = 16;
const PAGE_TIME: Duration = Duration::from_secs(12);
/// A chosen or enlarged board is let go after this long without input.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Tile {
    pub board: LiveBoard,
    pub stage: GameStage,
}

pub struct WallStage {
    /// From the playlist.
    pub title: Option<String>,
    pub boards: Rc<[LiveBoard]>,
    pub status: FeedStatus,
    pub delay: Duration,
    pub is_replay: bool,
    pub page: usize,
    /// The boards of the page.
    pub tiles: Vec<Tile>,
    /// Among all boards.
    pub selected: Option<usize>,
    pub enlarged: Option<Tile>,
    pub(in crate::show) feed: Rc<RefCell<Feed>>,
    move_time: Duration,
    /// Playing time on this page, at standard speed.
    on_page: Duration,
    /// Pages shown to their end since the last game finished.
    pages_done: usize,
    untouched_for: Duration,
    now: Duration,
}

impl WallStage {
    pub fn new(feed: Rc<RefCell<Feed>>, title: Option<String>, move_time: Duration, now: Duration) -> WallStage {
        let (delay, is_replay) = (feed.borrow().delay, feed.borrow().is_replay);
        let mut wall = WallStage {
            title,
            boards: Rc::default(),
            status: FeedStatus::Reading,
            delay,
            is_replay,
            page: 0,
            tiles: Vec::new(),
            selected: None,
            enlarged: None,
            feed,
            move_time,
            on_page: Duration::ZERO,
            pages_done: 0,
            untouched_for: Duration::ZERO,
            now,
        };
        wall.catch_up(now);
        wall
    }

    pub fn source_name(&self) -> String {
        printable(&self.feed.borrow().source.name())
    }

    pub fn pages(&self) -> usize {
        self.boards.len().div_ceil(MAX_ON_A_PAGE).max(1)
    }

    /// Pages are of one size, so that the boards are as large as they can be and stay so.
    pub fn per_page(&self) -> usize {
        self.boards.len().div_ceil(self.pages()).max(1)
    }

    /// Which boards are on the page.
    pub fn range(&self) -> Range<usize> {
        (self.page * self.per_page()).min(self.boards.len())..((self.page + 1) * self.per_page()).min(self.boards.len())
    }

    /// Takes up what the feed has now. Returns whether the picture changes.
    pub(in crate::show) fn catch_up(&mut self, now: Duration) -> bool {
        let (boards, status) = (Rc::clone(&self.feed.borrow().boards), self.feed.borrow().status(now));
        let has_news = !Rc::ptr_eq(&boards, &self.boards);
        let is_changed = has_news || std::mem::discriminant(&status) != std::mem::discriminant(&self.status);
        (self.boards, self.status, self.now) = (boards, status, now);
        if has_news {
            self.page = self.page.min(self.pages() - 1);
            self.selected.take_if(|selected| *selected >= self.boards.len());
            let mut old = std::mem::take(&mut self.tiles).into_iter();
            self.tiles = self.boards[self.range()].iter().map(|board| self.tile(board, old.next())).collect();
            self.enlarged = self.enlarged.take().and_then(|old| {
                let same_game = self.boards.iter().find(|board| board.record.key == old.board.record.key);
                let board = same_game.or_else(|| self.boards.iter().find(|board| board.number == old.board.number))?;
                Some(self.tile(board, Some(old)))
            });
        }
        self.set_clocks();
        is_changed
    }

    fn set_clocks(&mut self) {
        for Tile { board, stage } in self.tiles.iter_mut().chain(&mut self.enlarged).filter(|_| !self.is_replay) {
            stage.live = Some(LiveClocks { times: board.times(self.now), running: board.record.thinker() });
        }
    }

    /// Its pieces travel from where they are on `old`, if the two differ.
    fn tile(&self, board: &LiveBoard, old: Option<Tile>) -> Tile {
        let (record, board) = (&board.record, board.clone());
        let old = match old {
            Some(old) if old.board.record.hash == record.hash => return Tile { board, stage: old.stage },
            other => other,
        };
        let title = record.header.event.clone().unwrap_or_else(|| format!("Board {}", board.number));
        let mut stage = GameStage::new(record.game(), 0, title, self.move_time, PlaySpeed::STANDARD);
        (stage.banner, stage.revision) = (None, record.hash);
        match old {
            // Whoever has stepped back through the game stays where they are.
            Some(old) if !old.stage.is_at_end() => stage.take_over(&old.stage, old.stage.main_depth()),
            Some(old) => stage.take_over(&old.stage, usize::MAX),
            None => stage.stand_at(self.ply_due()),
        }
        Tile { board, stage }
    }

    fn ply_due(&self) -> usize {
        if self.is_replay { (self.on_page.as_nanos() / self.move_time.as_nanos()) as usize } else { usize::MAX }
    }

    fn longest_game(&self) -> usize {
        self.tiles.iter().map(|tile| tile.stage.game.plies).max().unwrap_or(0)
    }

    fn page_time(&self) -> Duration {
        if self.is_replay {
            self.move_time.saturating_mul(self.longest_game() as u32) + PAGE_TIME / 2
        } else {
            PAGE_TIME
        }
    }

    fn turn_to(&mut self, page: usize) {
        if page != self.page {
            (self.page, self.on_page) = (page, Duration::ZERO);
            self.tiles = self.boards[self.range()].iter().map(|board| self.tile(board, None)).collect();
            self.set_clocks();
        }
    }

    /// Moves the choice by `count` boards, turning the page if need be.
    pub fn select(&mut self, direction: Direction, count: usize) {
        let total = self.boards.len();
        if total > 0 {
            let moved = |selected| (0..count).fold(selected, |selected, _| direction.cycle(selected, total));
            let selected = self.selected.map_or(self.range().start, moved);
            self.selected = Some(selected);
            self.turn_to(selected / self.per_page());
        }
    }

    /// The chosen board, or else the first of the page, if `board` is none.
    pub fn enlarge(&mut self, board: Option<usize>) {
        let place = board.or(self.selected).unwrap_or(self.range().start);
        if let Some(board) = self.boards.get(place) {
            (self.enlarged, self.selected) = (Some(self.tile(board, None)), Some(place));
            self.set_clocks();
        }
    }

    /// One step back to the plain wall. Returns false if it is that already.
    pub fn go_back(&mut self) -> bool {
        let was_enlarged = self.enlarged.take().is_some();
        self.selected.take().is_some() || was_enlarged
    }

    pub fn touch(&mut self) {
        self.untouched_for = Duration::ZERO;
    }

    /// Puts a replay at a ply, with no pieces under way.
    pub fn stand_at(&mut self, ply: usize) {
        if self.is_replay {
            self.on_page = self.move_time.saturating_mul(ply.min(self.longest_game()) as u32);
            self.tiles.iter_mut().for_each(|tile| tile.stage.stand_at(ply));
        }
    }

    pub(super) fn animate(&mut self, elapsed: Duration) {
        self.tiles.iter_mut().chain(&mut self.enlarged).for_each(|tile| tile.stage.animate(elapsed));
        self.untouched_for += elapsed;
        if self.untouched_for >= PATIENCE {
            self.go_back();
        }
    }

    pub(super) fn play(&mut self, elapsed: Duration, speed: PlaySpeed) {
        if let Some(tile) = self.enlarged.as_mut().filter(|_| self.is_replay) {
            tile.stage.play(elapsed, speed);
        }
        if self.enlarged.is_some() || self.status == FeedStatus::Reading {
            return;
        }
        self.on_page += elapsed * PlaySpeed::STANDARD.milliseconds() / speed.milliseconds();
        let ply = self.ply_due();
        for Tile { stage, .. } in
            self.tiles.iter_mut().filter(|tile| tile.stage.depth() != ply.min(tile.stage.game.plies))
        {
            stage.go_to_ply(ply, speed);
        }
        if self.on_page >= self.page_time() && self.selected.is_none() {
            let is_over = self.is_replay || matches!(self.status, FeedStatus::Results | FeedStatus::NoGames);
            self.pages_done = if is_over { self.pages_done + 1 } else { 0 };
            if !(self.is_replay && self.is_finished()) {
                self.on_page = Duration::ZERO;
                self.turn_to((self.page + 1) % self.pages());
            }
        }
    }

    /// Whether every game is over, and every page has been shown since.
    pub fn is_finished(&self) -> bool {
        self.pages_done >= self.pages() && self.selected.is_none()
    }

    /// Clocks and pages are left to the player, which wakes on every whole second.
    pub(super) fn next_change(&self, speed: PlaySpeed, is_playing: bool) -> Duration {
        if let Some(tile) = &self.enlarged {
            return tile.stage.next_change(speed, is_playing && self.is_replay);
        }
        let into_move = Duration::from_nanos((self.on_page.as_nanos() % self.move_time.as_nanos()) as u64);
        let next_move =
            if self.is_replay && is_playing { speed.stretch(self.move_time - into_move) } else { Duration::MAX };
        self.tiles.iter().map(|tile| tile.stage.next_change(speed, false)).fold(next_move, Duration::min)
    }
}
