//! The item that is on screen.

mod cursor;
mod game;
mod hand;
mod movie;
mod takes;
mod wall;

use std::time::Duration;

use shakmaty::{Bitboard, Rank};

pub use self::cursor::Cursor;
pub use self::game::{GameStage, surname};
pub use self::hand::Hand;
pub use self::movie::MovieStage;
pub use self::wall::{Tile, WallStage};
use super::speed::Speed;
use crate::pack::Picture;

/// What [`Stage::next_change`] returns while something moves.
pub const EVERY_FRAME: Duration = Duration::ZERO;

pub enum Stage {
    Movie(Box<MovieStage>),
    Game(Box<GameStage>),
    Wall(Box<WallStage>),
    Picture(Picture),
    /// Says why there is nothing to see.
    Notice {
        heading: String,
        advice: String,
    },
}

impl Stage {
    /// Time passes for effects, pause or not.
    pub(super) fn animate(&mut self, elapsed: Duration) {
        match self {
            Stage::Movie(movie) => movie.animate(elapsed),
            Stage::Game(game) => game.animate(elapsed),
            Stage::Wall(wall) => wall.animate(elapsed),
            Stage::Picture(_) | Stage::Notice { .. } => {}
        }
    }

    /// Time passes for the item itself.
    pub(super) fn play(&mut self, elapsed: Duration, speed: Speed) {
        match self {
            Stage::Movie(movie) => movie.play(elapsed, speed),
            Stage::Game(game) => game.play(elapsed, speed.of_viewer()),
            Stage::Wall(wall) => wall.play(elapsed, speed.of_viewer()),
            Stage::Picture(_) | Stage::Notice { .. } => {}
        }
    }

    /// How long the picture stays as it is.
    pub(super) fn next_change(&self, speed: Speed, is_playing: bool) -> Duration {
        let content = match self {
            Stage::Movie(movie) => movie.next_change(speed, is_playing),
            Stage::Game(game) => game.next_change(speed.of_viewer(), is_playing),
            Stage::Wall(wall) => wall.next_change(speed.of_viewer(), is_playing),
            Stage::Picture(_) | Stage::Notice { .. } => Duration::MAX,
        };
        self.banner().map_or(content, |banner| content.min(banner.timer.next_change()))
    }

    pub fn banner(&self) -> Option<&Banner> {
        let banner = match self {
            Stage::Movie(movie) => &movie.banner,
            Stage::Game(game) => &game.banner,
            _ => return None,
        };
        banner.as_ref().filter(|banner| !banner.timer.is_over())
    }

    pub(super) fn dismiss_banner(&mut self) {
        match self {
            Stage::Movie(movie) => movie.banner = None,
            Stage::Game(game) => game.banner = None,
            _ => {}
        }
    }
}

/// The time of something that fades in, stays and fades out.
#[derive(Clone, Copy, Debug)]
pub struct FadeTimer {
    age: Duration,
    length: Duration,
    fade_in: Duration,
}

impl FadeTimer {
    const FADE: Duration = Duration::from_millis(200);

    pub fn new(length: Duration) -> FadeTimer {
        FadeTimer { age: Duration::ZERO, length, fade_in: FadeTimer::FADE }
    }

    /// One that is there at once, as the answer to a key must be.
    pub fn sudden(length: Duration) -> FadeTimer {
        FadeTimer { fade_in: Duration::ZERO, ..FadeTimer::new(length) }
    }

    pub fn pass(&mut self, elapsed: Duration) {
        self.age = (self.age + elapsed).min(self.length);
    }

    pub fn is_over(self) -> bool {
        self.age == self.length
    }

    pub fn opacity(self) -> f32 {
        let rising = if self.age < self.fade_in { self.age.div_duration_f32(self.fade_in) } else { 1.0 };
        rising.min((self.length - self.age).div_duration_f32(FadeTimer::FADE))
    }

    pub fn next_change(self) -> Duration {
        match self.age {
            _ if self.is_over() => Duration::MAX,
            age if age < self.fade_in => EVERY_FRAME,
            age => (self.length - age).saturating_sub(FadeTimer::FADE),
        }
    }
}

/// A title or a result, across the board.
#[derive(Clone, Debug)]
pub struct Banner {
    pub heading: String,
    pub detail: String,
    /// The rank that a result lies over. A title lies over the middle two.
    pub rank: Option<Rank>,
    pub timer: FadeTimer,
}

impl Banner {
    const TITLE_TIME: Duration = Duration::from_secs(2);
    const RESULT_TIME: Duration = Duration::from_secs(3);

    fn title(heading: String, detail: String, length: Duration) -> Banner {
        Banner { heading, detail, rank: None, timer: FadeTimer::sudden(length) }
    }

    /// Lies where it hides least, and least of all what decided the game.
    fn result(heading: String, detail: String, pieces: Bitboard, decisive: Bitboard) -> Banner {
        let hidden =
            |&rank: &Rank| (pieces & Bitboard::from(rank)).count() + 8 * (decisive & Bitboard::from(rank)).count();
        let rank = [Rank::Fourth, Rank::Fifth, Rank::Third, Rank::Sixth].into_iter().min_by_key(hidden);
        Banner { heading, detail, rank, timer: FadeTimer::new(Banner::RESULT_TIME) }
    }
}

/// How far the reading of a text has come, from 0 to 1. It starts over when it is through.
fn reading_share(text: &str, shown_for: Duration) -> f32 {
    shown_for.div_duration_f32(super::wording::reading_time(text).max(Duration::from_millis(1))).fract()
}

/// How often to look whether a text has turned its page.
fn page_check(text: &str) -> Duration {
    const FITS_ANY_PAGE: usize = 60;
    if text.len() > FITS_ANY_PAGE { Duration::from_millis(500) } else { Duration::MAX }
}
