//! What playlists say about the show as a whole. Where two say the same thing, the first counts.

use std::path::Path;
use std::sync::Arc;

use crate::show::content::Source;
use crate::show::playlist::schedule::Schedule;
use crate::show::playlist::{List, PhoneSettings, ScreenSettings};
use crate::show::words::{self, Language};
use crate::text::{Unplayable, printable};

pub const MAX_REFUSALS: usize = 100;

/// For the organiser to read on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// Without its folders.
    pub file: String,
    pub why: Unplayable,
}

impl Refusal {
    pub fn new(source: &Source, why: &Unplayable) -> Refusal {
        Refusal { file: source.short_name(), why: why.clone() }
    }
}

/// What a scan has learnt besides the entries.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShowInfo {
    pub title: Option<String>,
    pub screen: ScreenSettings,
    pub phones: PhoneSettings,
    pub ticker: Option<String>,
    pub timezone: Option<jiff::tz::TimeZone>,
    pub language: Option<Language>,
    pub sound: Option<bool>,
    /// Whether a list that could have locked the screen has a mistake, and does not say.
    pub is_lock_in_doubt: bool,
    /// The first mistake in a playlist, for the screen.
    pub mistake: Option<String>,
    /// When the screen is awake.
    pub awake: Option<Schedule>,
    /// Whether anything goes by the date or the time.
    pub uses_clock: bool,
    /// The first files that were refused, and mistakes in playlists.
    pub refusals: Arc<Vec<Refusal>>,
}

impl ShowInfo {
    pub fn take_title(&mut self, list: &List, source: &Source) {
        let shown = if matches!(source, Source::Builtin { .. }) { words::builtin::translate } else { printable };
        self.title = self.title.take().or_else(|| list.settings().title.as_deref().map(shown));
    }

    pub fn take_screen_settings(&mut self, list: &List, asks_for_lock: bool, has_mistake: bool) {
        let settings = list.settings();
        let mut screen = settings.screen();
        if has_mistake && screen.locked != Some(true) {
            if list.mistakes.is_empty() && asks_for_lock {
                screen.locked = Some(true);
            }
            self.is_lock_in_doubt |= screen.locked.is_none();
        }
        self.screen = self.screen.or(screen);
        self.phones = self.phones.and(settings.phones());
        self.ticker = self.ticker.take().or_else(|| settings.ticker.clone());
        self.timezone = self.timezone.take().or_else(|| settings.timezone.clone());
        self.language = self.language.take().or_else(|| settings.language.clone());
        self.sound = self.sound.or(settings.sound);
    }

    pub fn note_mistake(&mut self, list: &Source, mistake: &Unplayable) {
        if let Some(file) = list.path().and_then(Path::file_name) {
            self.mistake.get_or_insert_with(|| printable(&mistake.located_in(&file.to_string_lossy())));
        }
    }

    pub fn room_for_refusals(&self) -> usize {
        MAX_REFUSALS - self.refusals.len()
    }

    pub fn add_refusal(&mut self, source: &Source, why: &Unplayable) {
        Arc::make_mut(&mut self.refusals).push(Refusal::new(source, why));
    }
}
