//! What a player is told at its start.

use std::path::PathBuf;
use std::time::Duration;

use crate::chess::kungfu::Rules;
use crate::chess::movie::PlaySpeed;
use crate::show::control::{Bindings, Helperlines};
use crate::show::league::League;
use crate::show::messages::store::{Bookmark, ClockOffset};
use crate::show::playlist::ScreenSettings;
use crate::show::records::RecordBook;
use crate::show::words::Language;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The names of the paths that were given.
    pub show: Vec<String>,
    pub speed: PlaySpeed,
    /// Each ply of a PGN game gets this time, at standard speed.
    pub move_time: Option<Duration>,
    /// The show starts with this game of its first file, counted from 0.
    pub game: Option<usize>,
    pub seed: u64,
    pub rules: Rules,
    /// Whether the show stops after one pass.
    pub once: bool,
    /// Whether the show stops after the first item.
    pub single_item: bool,
    /// How long an item gets that would never end by itself.
    pub endless_limit: Option<Duration>,
    /// Whether only positions are shown, with nothing that glides, fades or lies over them.
    pub steps: bool,
    /// If no flag says, the playlist decides whether there is a director.
    pub director: Option<bool>,
    /// If no flag names a language, the playlist, the pack and then the system do.
    pub language: Option<Language>,
    pub system_language: Language,
    pub flip: bool,
    /// If no flag says, the playlist decides whether there is sound.
    pub sound: Option<bool>,
    /// Whether an engine is to be asked about the games on screen.
    pub has_engine: bool,
    /// Whether live games are shown with evaluations.
    pub live_eval: bool,
    pub pack: Option<PathBuf>,
    pub helperlines: Helperlines,
    pub kiosk: bool,
    /// An export is for others to see, so no warning is drawn into it.
    pub is_export: bool,
    /// Whether closing the editor ends the program.
    pub only_edits: bool,
    /// Whether files may come from the organiser's phone.
    pub takes_uploads: bool,
    pub screen: ScreenSettings,
    /// Where a kiosk was when it last ran.
    pub bookmark: Option<Bookmark>,
    pub records: RecordBook,
    /// The league as a kiosk last stored it.
    pub league: Option<League>,
    pub bindings: Bindings,
    /// The show starts at this local time, in place of the system's.
    pub now: Option<jiff::civil::DateTime>,
    pub clock_offset: Option<ClockOffset>,
    /// Whether the show's clock keeps up with the world's, as an export's does not.
    pub is_real_time: bool,
}
