//! What a player is told at its start, and what it asks for in return.

use std::path::PathBuf;
use std::time::Duration;

use super::Helperlines;
use super::playlist::ScreenSettings;
use crate::control::Bindings;
use crate::kungfu::Rules;
use crate::movie::PlaySpeed;
use crate::store::Bookmark;

#[derive(Clone, Debug)]
pub struct Options {
    pub speed: PlaySpeed,
    /// For each PGN ply, at standard speed.
    pub move_time: Option<Duration>,
    /// From 0.
    pub game: Option<usize>,
    pub seed: u64,
    pub rules: Rules,
    pub once: bool,
    pub flip: bool,
    pub pack: Option<PathBuf>,
    pub helperlines: Helperlines,
    pub shuffle: bool,
    /// Whether PGN files are replayed as walls.
    pub wall: bool,
    /// Files and folders to follow, after the other paths.
    pub live: Vec<PathBuf>,
    /// How long live moves are held back.
    pub delay: Duration,
    pub kiosk: bool,
    pub station: ScreenSettings,
    /// Where a kiosk was when it last ran.
    pub bookmark: Option<Bookmark>,
    pub bindings: Bindings,
    /// Where takes are saved, for the loader to offer.
    pub saved_movies: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            speed: PlaySpeed::STANDARD,
            move_time: None,
            game: None,
            seed: 0,
            rules: Rules::Strict,
            once: false,
            flip: false,
            pack: None,
            helperlines: Helperlines::Off,
            shuffle: false,
            wall: false,
            live: Vec::new(),
            delay: Duration::ZERO,
            kiosk: false,
            station: ScreenSettings::default(),
            bookmark: None,
            bindings: Bindings::default(),
            saved_movies: None,
        }
    }
}

/// What the player needs done in the world outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Log(String),
    Print(String),
    /// To be answered with [`Player::saved`].
    Save(String),
    /// A take that was never saved, and is being left.
    Recover(String),
    Bookmark(Bookmark),
    ToggleFullscreen,
    Quit,
}
