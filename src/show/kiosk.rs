//! What an unattended screen does by itself: return to its loop, note its place, and survive.

use std::time::Duration;

use super::playlist::ScreenSettings;
use super::stage::{EVERY_FRAME, Stage};
use super::{Player, Request};
use crate::control::Direction;
use crate::source::Unplayable;

const DEFAULT_IDLE: Duration = Duration::from_secs(120);
/// Memory cards wear out, so the pause between two bookmarks doubles up to this.
const MAX_BOOKMARK_PAUSE: Duration = Duration::from_secs(300);

#[derive(Default)]
pub(super) struct Kiosk {
    /// When a person last did anything, until the show has gone back to its own ways.
    pub last_input: Option<Duration>,
    /// The serial of the item that the last bookmark was for.
    marked: Option<u64>,
    marked_at: Duration,
    bookmark_pause: Duration,
}

impl Player {
    /// Flags win over files.
    pub fn station(&self) -> ScreenSettings {
        self.options.station.or(self.playlist.findings().station)
    }

    pub fn is_locked(&self) -> bool {
        self.station().locked == Some(true)
    }

    pub fn is_kiosk(&self) -> bool {
        self.options.kiosk || self.is_locked()
    }

    /// Call it once a second.
    pub(super) fn return_to_loop_if_idle(&mut self) {
        let idle = if self.is_kiosk() { self.station().idle.or(Some(DEFAULT_IDLE)) } else { self.options.station.idle };
        if self.kiosk.last_input.take_if(|at| idle.is_some_and(|idle| self.clock - *at >= idle)).is_none() {
            return;
        }
        self.options = self.configured.clone();
        (self.overlay, self.paused, self.debug, self.chosen_speed) = (None, false, false, None);
        self.playlist.forget_opened();
        let speed = self.speed();
        let Some(showing) = &mut self.showing else { return };
        showing.flipped = self.options.flip != showing.item.flip.unwrap_or(false);
        self.helperlines = showing.item.helperlines.unwrap_or(self.options.helperlines);
        match &mut showing.stage {
            Stage::Movie(movie) => {
                movie.empty_hand();
                if movie.is_touched() || movie.has_inputs() {
                    self.playlist.go(Direction::Forward);
                }
            }
            Stage::Game(game) => while game.leave_variation(speed) {},
            Stage::Wall(wall) => _ = wall.go_back(),
            Stage::Picture(_) | Stage::Notice { .. } => {}
        }
    }

    /// Asks for the place in the show to be stored, if it is new and no frame would wait for the disk.
    pub(super) fn mark_place_if_due(&mut self, is_between_items: bool) {
        let is_still = is_between_items || self.stage_change() != EVERY_FRAME;
        if is_still && self.clock - self.kiosk.marked_at >= self.kiosk.bookmark_pause {
            self.mark_place();
        }
    }

    fn mark_place(&mut self) {
        let serial = self.showing.as_ref().map(|showing| showing.serial);
        let game = if let Some(Stage::Game(game)) = self.stage() { Some(game.number) } else { None };
        if self.is_kiosk()
            && self.kiosk.marked != serial
            && let Some(bookmark) = self.playlist.bookmark(game)
        {
            self.requests.push(Request::Bookmark(bookmark));
            let pause = (self.kiosk.bookmark_pause * 2).clamp(Duration::from_millis(250), MAX_BOOKMARK_PAUSE);
            (self.kiosk.marked, self.kiosk.marked_at, self.kiosk.bookmark_pause) = (serial, self.clock, pause);
        }
    }

    /// Asks for whatever must outlive the program.
    pub fn shut_down(&mut self) {
        self.recover_takes();
        self.mark_place();
    }

    /// Drops the item that has caused a panic, with all that may be half changed, and goes on.
    pub fn abandon_item(&mut self, panic: &str) {
        (self.showing, self.leaving, self.overlay, self.paused) = (None, None, None, false);
        self.feeds.clear();
        self.playlist.abandon(&Unplayable::new(format!("chessreel failed on it, which is a bug: {panic}")));
    }

    /// A line for the screen about what the person who runs it should mend.
    pub fn advice(&self) -> Option<String> {
        if let Some(mistake) = &self.playlist.findings().mistake {
            return Some(mistake.clone());
        }
        let places = self.playlist.sources().filter_map(|source| std::path::absolute(source.path()?).ok());
        let places: Vec<String> = places
            .take(if self.playlist.is_standing_in() { 2 } else { 0 })
            .map(|path| path.display().to_string())
            .collect();
        (!places.is_empty()).then(|| format!("Put your games, movies and pictures in {}", places.join(" or ")))
    }
}
