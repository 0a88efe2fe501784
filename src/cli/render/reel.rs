//! A player on a simulated clock: which pictures an export has, and when each is shown.

use std::time::Duration;

use shakmaty::{Position, Square};

use crate::cli::log;
use crate::control::Direction;
use crate::kungfu::{Piece, Tick, Ticks};
use crate::show::stage::Stage;
use crate::show::{Moment, Player, Request};

/// What an endless item gets, unless a length is given.
const ENDLESS_ITEM: Duration = Duration::from_secs(60);
/// A movie that plays on by itself for longer than this after its last line counts as endless.
const MAX_ENCORE: Ticks = Ticks(4 * 60 * 100);
const DEFAULT_MOVE_TIME: Duration = Duration::from_millis(1500);
/// How many times as long as the others the last position is shown.
const LAST_STEP: u32 = 3;
const SAMPLE_SPACING: usize = 7;
/// Finding the end of an endless movie could take hours, so the player gets only so many steps
/// of work when an item opens, and after each frame.
const WORK_AT_OPENING: usize = 60_000;
const WORK_A_FRAME: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub fps: u32,
    /// One picture for each position.
    pub steps: bool,
    /// Otherwise only the first item.
    pub whole_playlist: bool,
    pub longest: Option<Duration>,
    pub move_time: Option<Duration>,
    /// A rehearsal skips positions that bring no new colours, and leaves the messages to the real thing.
    pub is_rehearsal: bool,
}

/// With `--steps`, a new frame comes when this changes.
#[derive(PartialEq)]
enum Situation {
    Movie { standing: Vec<(Square, Piece)>, moving: usize, caption: String },
    Wall { page: usize, plies: Vec<usize> },
    Unchanging,
}

pub struct Reel {
    pub player: Player,
    /// When the picture in hand is shown. Once there is no next one, when the export ends.
    pub time: Duration,
    plan: Plan,
    item_began: Duration,
    is_over: bool,
}

impl Reel {
    /// `start` is a moment of the first item.
    pub fn new(player: Player, plan: Plan, start: Option<Moment>) -> Result<Reel, String> {
        let mut reel = Reel { player, time: Duration::ZERO, plan, item_began: Duration::ZERO, is_over: false };
        reel.begin_item();
        start.map_or(Ok(()), |moment| reel.player.still(moment))?;
        reel.settle();
        Ok(reel)
    }

    /// Moves on to the next picture. Returns false if there is none.
    pub fn advance(&mut self) -> bool {
        while self.step() {
            if !(self.plan.is_rehearsal && self.plan.steps && self.is_routine()) {
                return true;
            }
        }
        false
    }

    /// Whether this position of a game looks much like others, which are drawn.
    fn is_routine(&self) -> bool {
        let Some(Stage::Game(game)) = self.player.stage() else { return false };
        let is_marked = game.note().is_some_and(|note| !note.strokes.is_empty());
        let is_sample = game.depth() < SAMPLE_SPACING || game.depth() % SAMPLE_SPACING == 0 || game.is_at_end();
        !(is_sample || is_marked || game.position().is_some_and(Position::is_check))
    }

    fn step(&mut self) -> bool {
        let item_is_over = match self.player.stage() {
            Some(Stage::Game(game)) if self.plan.steps => {
                let (next, is_last) = (game.depth() + 1, game.is_at_end());
                let own = self.player.playlist.current().and_then(|(_, entry)| entry.item.move_time);
                let step = self.player.speed().stretch(own.or(self.plan.move_time).unwrap_or(DEFAULT_MOVE_TIME));
                self.time += step * if is_last { LAST_STEP } else { 1 };
                is_last || self.player.still(Moment::Ply(next)).is_err() || self.has_had_its_time()
            }
            _ => self.play_to_next_position(),
        };
        if let Some(longest) = self.plan.longest.filter(|&longest| self.time >= longest) {
            self.time = longest;
            return false;
        }
        if item_is_over && self.plan.whole_playlist {
            self.open_next_item();
        }
        self.settle();
        !self.is_over && (self.plan.whole_playlist || !item_is_over)
    }

    /// Plays one frame, or with `--steps` until there is something new to see. Returns whether the item is over.
    fn play_to_next_position(&mut self) -> bool {
        let before = self.situation();
        loop {
            // Frames fall on a grid, so that rounding never adds up.
            let fps = u128::from(self.plan.fps);
            let frame = (self.time.as_nanos() + 1) * fps / 1_000_000_000 + 1;
            let next = Duration::from_nanos((frame * 1_000_000_000 / fps) as u64);
            self.player.advance(next - self.time);
            self.time = next;
            self.serve_requests();
            if self.is_over || self.player.playlist.is_searching() || self.has_had_its_time() {
                return true;
            }
            self.work(WORK_A_FRAME);
            if !self.plan.steps || self.situation() != before || self.plan.longest.is_some_and(|end| self.time >= end) {
                return false;
            }
        }
    }

    fn situation(&self) -> Situation {
        match self.player.stage().filter(|_| self.plan.steps) {
            Some(Stage::Movie(movie)) => {
                let board = movie.run().board();
                Situation::Movie {
                    standing: board.standers().map(|(square, stander)| (square, stander.piece)).collect(),
                    moving: board.movers().len(),
                    caption: movie.caption().to_owned(),
                }
            }
            Some(Stage::Wall(wall)) => {
                Situation::Wall { page: wall.page, plies: wall.tiles.iter().map(|tile| tile.stage.depth()).collect() }
            }
            _ => Situation::Unchanging,
        }
    }

    /// Whether an item must be cut off here, because it would not end by itself.
    fn has_had_its_time(&self) -> bool {
        let Some((_, entry)) = self.player.playlist.current() else { return true };
        let shown_for = self.time - self.item_began;
        if let Some(seconds) = entry.item.seconds {
            return shown_for >= seconds;
        }
        let is_endless = match self.player.stage() {
            Some(Stage::Game(_) | Stage::Picture(_)) => false,
            Some(Stage::Wall(wall)) => !wall.is_replay,
            Some(Stage::Movie(movie)) => {
                let last_line = movie.run().scripted_end();
                let ends_soon = movie.timeline.ending().is_some_and(|ending| ending.tick <= last_line + MAX_ENCORE);
                movie.timeline.now() >= last_line && !ends_soon
            }
            Some(Stage::Notice { .. }) | None => true,
        };
        let is_cut = is_endless && self.plan.longest.is_none() && shown_for >= ENDLESS_ITEM;
        if is_cut {
            let (name, seconds) = (entry.source.name(), shown_for.as_secs());
            self.say(&format!(
                "{name}: it goes on and on, so it was cut after {seconds} seconds; --seconds sets a length"
            ));
        }
        is_cut
    }

    fn open_next_item(&mut self) {
        if !self.is_over && !self.player.playlist.is_searching() {
            self.player.playlist.go(Direction::Forward);
        }
        while !self.is_over && self.player.playlist.is_searching() && self.player.work() {
            self.serve_requests();
        }
        self.is_over |= matches!(self.player.stage(), Some(Stage::Notice { .. }));
        self.begin_item();
    }

    fn begin_item(&mut self) {
        self.item_began = self.time;
        if !self.is_over {
            self.work(WORK_AT_OPENING);
        }
    }

    /// With `--steps`, no title or fade may hide a position.
    fn settle(&mut self) {
        let now = match self.player.stage().filter(|_| self.plan.steps) {
            Some(Stage::Game(game)) => Moment::Ply(game.depth()),
            Some(Stage::Movie(movie)) if movie.timeline.is_looking_ahead() => return,
            Some(Stage::Movie(movie)) => Moment::Tick(movie.timeline.now()),
            Some(_) => Moment::Tick(Tick::ZERO),
            None => return,
        };
        let _ = self.player.still(now);
    }

    fn work(&mut self, steps: usize) {
        (0..steps).all(|_| self.player.work());
        self.player.refresh();
        self.serve_requests();
    }

    fn serve_requests(&mut self) {
        for request in self.player.take_requests() {
            match request {
                Request::Log(message) => self.say(&message),
                Request::Quit => self.is_over = true,
                _ => {}
            }
        }
    }

    fn say(&self, message: &str) {
        if !self.plan.is_rehearsal {
            log(message);
        }
    }
}
