//! Several boards at once: a live round, or an ordinary file replayed.

use std::ops::Range;
use std::time::Duration;

use shakmaty::Board;

use super::game::{GameItem, LiveClocks};
use super::playable::{ActionContext, Answer, Moment, Playable, Turn, say};
use crate::control::{Action, Direction, Mode};
use crate::library;
use crate::library::feed::{FeedState, FeedStatus, LiveBoard};
use crate::movie::PlaySpeed;
use crate::show::speed::Speed;
use crate::source::hash;
use crate::words::{answers, screen};

/// The usual number of boards in a row.
const ROW: usize = 4;
const MAX_ON_A_PAGE: usize = 16;
const PAGE_TIME: Duration = Duration::from_secs(12);
/// A chosen or enlarged board is let go after this long without input.
const MAX_UNTOUCHED: Duration = Duration::from_secs(60);

pub struct Tile {
    pub board: LiveBoard,
    pub item: GameItem,
}

pub struct WallItem {
    /// From the playlist.
    pub title: Option<String>,
    pub feed: FeedState,
    pub page: usize,
    /// The boards of the page.
    pub tiles: Vec<Tile>,
    /// Among all boards.
    pub selected: Option<usize>,
    pub enlarged: Option<Tile>,
    move_time: Duration,
    /// Playing time on this page, at standard speed.
    on_page: Duration,
    /// Pages shown to their end since the last game finished.
    pages_done: usize,
    untouched_for: Duration,
    now: Duration,
}

impl WallItem {
    pub fn new(feed: FeedState, title: Option<String>, move_time: Duration, now: Duration) -> WallItem {
        let mut wall = WallItem {
            title,
            feed,
            page: 0,
            tiles: Vec::new(),
            selected: None,
            enlarged: None,
            move_time,
            on_page: Duration::ZERO,
            pages_done: 0,
            untouched_for: Duration::ZERO,
            now,
        };
        wall.update_tiles();
        wall
    }

    pub fn pages(&self) -> usize {
        self.feed.boards.len().div_ceil(MAX_ON_A_PAGE).max(1)
    }

    /// Pages are of one size, so that the boards are as large as they can be and stay so.
    pub fn per_page(&self) -> usize {
        self.feed.boards.len().div_ceil(self.pages()).max(1)
    }

    /// Which boards are on the page.
    pub fn range(&self) -> Range<usize> {
        (self.page * self.per_page()).min(self.feed.boards.len())
            ..((self.page + 1) * self.per_page()).min(self.feed.boards.len())
    }

    fn update_tiles(&mut self) {
        self.page = self.page.min(self.pages() - 1);
        self.selected.take_if(|selected| *selected >= self.feed.boards.len());
        let mut old = std::mem::take(&mut self.tiles).into_iter();
        self.tiles = self.feed.boards[self.range()].iter().map(|board| self.tile(board, old.next())).collect();
        self.enlarged = self.enlarged.take().and_then(|old| {
            let same_game = self.feed.boards.iter().find(|board| board.record.key == old.board.record.key);
            let board = same_game.or_else(|| self.feed.boards.iter().find(|board| board.number == old.board.number))?;
            Some(self.tile(board, Some(old)))
        });
        self.set_clocks();
    }

    fn set_clocks(&mut self) {
        for Tile { board, item } in self.tiles.iter_mut().chain(&mut self.enlarged).filter(|_| !self.feed.is_replay) {
            item.live = Some(LiveClocks { times: board.times(self.now), running: board.record.thinker() });
        }
    }

    /// Its pieces travel from where they are on `old`, if the two differ.
    fn tile(&self, board: &LiveBoard, old: Option<Tile>) -> Tile {
        let (record, board) = (&board.record, board.clone());
        let old = match old {
            Some(old) if old.board.record.hash == record.hash => return Tile { board, item: old.item },
            other => other,
        };
        let title = record.header.event.clone().unwrap_or_else(|| screen::board(board.number));
        let mut item = GameItem::new(record.game(), title, self.move_time);
        item.revision = record.hash;
        match old {
            // Whoever has stepped back through the game stays where they are.
            Some(old) if !old.item.is_at_end() => item.take_over(&old.item, old.item.main_depth()),
            Some(old) => item.take_over(&old.item, usize::MAX),
            None => item.stand_at(self.ply_due()),
        }
        Tile { board, item }
    }

    fn ply_due(&self) -> usize {
        if self.feed.is_replay { (self.on_page.as_nanos() / self.move_time.as_nanos()) as usize } else { usize::MAX }
    }

    fn longest_game(&self) -> usize {
        self.tiles.iter().map(|tile| tile.item.game.plies).max().unwrap_or(0)
    }

    fn page_time(&self) -> Duration {
        if self.feed.is_replay {
            self.move_time.saturating_mul(self.longest_game() as u32) + PAGE_TIME / 2
        } else {
            PAGE_TIME
        }
    }

    fn turn_to(&mut self, page: usize) {
        if page != self.page {
            self.page = page;
            self.on_page = Duration::ZERO;
            self.tiles = self.feed.boards[self.range()].iter().map(|board| self.tile(board, None)).collect();
            self.set_clocks();
        }
    }

    /// Moves the choice by `count` boards, turning the page if need be.
    pub fn select(&mut self, direction: Direction, count: usize) {
        let total = self.feed.boards.len();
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
        if let Some(board) = self.feed.boards.get(place) {
            self.enlarged = Some(self.tile(board, None));
            self.selected = Some(place);
            self.set_clocks();
        }
    }

    /// Puts a replay at a ply, with no pieces under way.
    pub fn stand_at(&mut self, ply: usize) {
        if self.feed.is_replay {
            self.on_page = self.move_time.saturating_mul(ply.min(self.longest_game()) as u32);
            for tile in &mut self.tiles {
                tile.item.stand_at(ply);
            }
        }
    }

    /// Whether every game is over, and every page has been shown since.
    fn is_finished(&self) -> bool {
        self.pages_done >= self.pages() && self.selected.is_none()
    }
}

impl Playable for WallItem {
    fn is_over(&mut self, turn: Turn) -> bool {
        if self.feed.is_replay {
            turn.is_up() || self.is_finished()
        } else if turn.is_alone {
            turn.is_orphaned
        } else {
            self.selected.is_none() && (turn.is_up() || (turn.seconds.is_none() && self.is_finished()))
        }
    }

    fn is_endless(&self) -> bool {
        !self.feed.is_replay
    }

    fn animate(&mut self, elapsed: Duration) {
        for tile in self.tiles.iter_mut().chain(&mut self.enlarged) {
            tile.item.animate(elapsed);
        }
        self.now += elapsed;
        self.set_clocks();
        self.untouched_for += elapsed;
        if self.untouched_for >= MAX_UNTOUCHED {
            self.go_back(PlaySpeed::STANDARD);
        }
    }

    fn play(&mut self, elapsed: Duration, speed: Speed) {
        if let Some(tile) = &mut self.enlarged {
            if self.feed.is_replay {
                tile.item.play(elapsed, speed);
            }
            return;
        }
        let speed = speed.of_viewer();
        self.on_page += elapsed * PlaySpeed::STANDARD.milliseconds() / speed.milliseconds();
        let ply = self.ply_due();
        for tile in self.tiles.iter_mut().filter(|tile| tile.item.depth() != ply.min(tile.item.game.plies)) {
            tile.item.go_to_ply(ply, speed);
        }
        if self.on_page >= self.page_time() && self.selected.is_none() {
            let is_over = self.feed.is_replay || matches!(self.feed.status, FeedStatus::Results | FeedStatus::NoGames);
            self.pages_done = if is_over { self.pages_done + 1 } else { 0 };
            if !(self.feed.is_replay && self.is_finished()) {
                self.on_page = Duration::ZERO;
                self.turn_to((self.page + 1) % self.pages());
            }
        }
    }

    /// Clocks and pages are left to the player, which wakes on every whole second.
    fn next_change(&self, speed: Speed, is_playing: bool) -> Duration {
        let is_replaying = is_playing && self.feed.is_replay;
        if let Some(tile) = &self.enlarged {
            return tile.item.next_change(speed, is_replaying);
        }
        let into_move = Duration::from_nanos((self.on_page.as_nanos() % self.move_time.as_nanos()) as u64);
        let next_move =
            if is_replaying { speed.of_viewer().stretch(self.move_time - into_move) } else { Duration::MAX };
        self.tiles.iter().map(|tile| tile.item.next_change(speed, false)).fold(next_move, Duration::min)
    }

    fn mode(&self) -> Mode {
        if self.enlarged.is_some() { Mode::Watching } else { Mode::Wall }
    }

    fn act(&mut self, action: Action, context: &mut ActionContext) -> Answer {
        self.touch();
        match (action, &mut self.enlarged) {
            // B on the pad.
            (Action::Restart, Some(_)) => _ = self.go_back(context.speed),
            (_, Some(tile)) => {
                let was_paused = context.is_paused;
                let answer = tile.item.act(action, context);
                // A live game does not play on by itself, so there is nothing to pause.
                context.is_paused &= was_paused || self.feed.is_replay;
                return answer;
            }
            (Action::Enlarge(place), None) => self.enlarge(place.map(|place| self.range().start + place)),
            (Action::Step(direction) | Action::StepTick(direction), None) => self.select(direction, 1),
            (Action::Variation(direction), None) => self.select(direction, ROW),
            (Action::Restart | Action::Jump(Direction::Back), None) if self.feed.is_replay => self.stand_at(0),
            (Action::Jump(Direction::Forward), None) if self.feed.is_replay => self.stand_at(usize::MAX),
            _ => return say(answers::WALL_HINT),
        }
        None
    }

    fn touch(&mut self) {
        self.untouched_for = Duration::ZERO;
    }

    fn go_back(&mut self, _: PlaySpeed) -> bool {
        let was_enlarged = self.enlarged.take().is_some();
        self.selected.take().is_some() || was_enlarged
    }

    fn receive(&mut self, news: &library::Event) -> bool {
        let library::Event::Feed(feed) = news else { return false };
        let is_own = feed.name == self.feed.name && !self.feed.is_replay;
        if is_own {
            self.feed = feed.clone();
            self.update_tiles();
        }
        is_own
    }

    fn go_to_moment(&mut self, moment: Moment) -> Result<(), String> {
        match moment {
            Moment::Ply(ply) => self.stand_at(ply),
            Moment::End => self.stand_at(usize::MAX),
            Moment::Tick(tick) => {
                self.play(Moment::time_of(tick), Speed::STANDARD);
                self.stand_still();
            }
        }
        Ok(())
    }

    fn stand_still(&mut self) {
        for tile in &mut self.tiles {
            tile.item.stand_still();
        }
    }

    fn position_key(&self) -> u64 {
        hash((self.page, self.tiles.iter().map(|tile| tile.item.depth()).collect::<Vec<_>>()))
    }

    fn boards(&self) -> Vec<(usize, &Board)> {
        if self.feed.is_replay {
            self.tiles.iter().flat_map(|tile| tile.item.boards()).collect()
        } else {
            self.feed.boards.iter().map(|board| (board.record.plies, &board.record.board)).collect()
        }
    }
}
