//! What a playlist can say of the screen, and of an item. `keys.rs` reads it.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use jiff::tz::TimeZone;

use super::deadline::Deadline;
use super::schedule::Schedule;
use super::selection::Selection;
use crate::chess::movie::PlaySpeed;
use crate::show::control::Helperlines;
use crate::show::words::Language;

pub const MAX_DELAY: Duration = Duration::from_secs(240 * 60);
/// A mix that is given no number has a built-in item after so many of the club's.
pub const USUAL_MIX: usize = 2;
/// In the mix, the director fits a club's game into this time.
pub const GAME_TIME_IN_MIX: Duration = Duration::from_secs(60);

/// The keys that count only in a list at the top of the show.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScreenKeys {
    pub display: ScreenSettings,
    pub phones: PhoneSettings,
    pub timezone: Option<TimeZone>,
    pub language: Option<Language>,
    pub sound: Option<bool>,
    /// One built-in item follows so many of the club's own, and 0 means none.
    pub mix: Option<usize>,
}

impl ScreenKeys {
    /// Where two lists say the same thing, the first counts.
    pub fn or(self, later: ScreenKeys) -> ScreenKeys {
        ScreenKeys {
            display: self.display.or(later.display),
            phones: self.phones.and(later.phones),
            timezone: self.timezone.or(later.timezone),
            language: self.language.or(later.language),
            sound: self.sound.or(later.sound),
            mix: self.mix.or(later.mix),
        }
    }
}

/// The options of a screen, which a file can set where there is no keyboard to give flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenSettings {
    pub quarter_turns: Option<u8>,
    pub margin_percent: Option<u8>,
    pub locked: Option<bool>,
    /// Whether the TV is switched with the opening hours.
    pub cec: Option<bool>,
    pub idle: Option<Duration>,
}

impl ScreenSettings {
    pub fn or(self, other: ScreenSettings) -> ScreenSettings {
        ScreenSettings {
            quarter_turns: self.quarter_turns.or(other.quarter_turns),
            margin_percent: self.margin_percent.or(other.margin_percent),
            locked: self.locked.or(other.locked),
            cec: self.cec.or(other.cec),
            idle: self.idle.or(other.idle),
        }
    }
}

/// What visitors' phones may do, and whether their games are remembered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PhoneSettings {
    pub play: Option<bool>,
    pub interrupts: Option<bool>,
    pub during_live: Option<bool>,
    pub records: Option<bool>,
}

impl PhoneSettings {
    /// What either forbids stays forbidden, so that a stick cannot overrule the organiser.
    pub fn and(self, other: PhoneSettings) -> PhoneSettings {
        let stricter = |one: Option<bool>, other: Option<bool>| one.into_iter().chain(other).min();
        PhoneSettings {
            play: stricter(self.play, other.play),
            interrupts: stricter(self.interrupts, other.interrupts),
            during_live: stricter(self.during_live, other.during_live),
            records: stricter(self.records, other.records),
        }
    }
}

/// How much a board does beyond showing the state of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Effects {
    Full,
    /// There are no trails, bursts, call-outs or flying pieces.
    #[value(alias = "off")]
    Low,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum TournamentView {
    Standings,
    Pairings,
}

/// The files and games that one item of a list leads to, when they take turns by its `every` or its `pick`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotation {
    pub id: u64,
    /// So many of them play in each pass, or each time that `every` comes round.
    pub pick: NonZeroUsize,
}

/// How an item plays. What it leaves out comes from the item that named its folder or playlist, if any.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ItemSettings {
    pub title: Option<String>,
    pub games: Option<Selection>,
    pub pick: Option<NonZeroUsize>,
    pub move_time: Option<Duration>,
    pub seconds: Option<Duration>,
    pub speed: Option<PlaySpeed>,
    pub flip: Option<bool>,
    pub director: Option<bool>,
    pub effects: Option<Effects>,
    pub helperlines: Option<Helperlines>,
    pub pack: Option<PathBuf>,
    pub live: Option<bool>,
    pub delay: Option<Duration>,
    pub live_eval: Option<bool>,
    pub wall: Option<bool>,
    pub countdown: Option<Deadline>,
    pub ticker: Option<String>,
    pub columns: Vec<String>,
    /// The name or the number of a sheet of a workbook, or of a table of a page.
    pub sheet: Option<String>,
    pub view: Option<TournamentView>,
    pub puzzle: Option<bool>,
    pub every: Option<Duration>,
    /// What its own keys say.
    pub schedule: Schedule,
    /// Its own schedule, and those of the lists and folders that hold it. It plays while all of them are on.
    pub schedules: Vec<Schedule>,
    /// Whether a playlist led to it, and not only the command line.
    pub is_listed: bool,
    /// The pack in the nearest folder that has one, which counts if no pack is named.
    pub nearby_pack: Option<PathBuf>,
    /// All that are shuffled together have the same number.
    pub shuffle_group: Option<u64>,
    pub rotation: Option<Rotation>,
    /// Whether it plays as one of a folder's files, and not only because a flag or an item names it.
    pub is_in_folder: bool,
    /// Whether it is a club's game in a show with a mix.
    pub is_mixed: bool,
}

impl ItemSettings {
    pub fn within(self, outer: &ItemSettings) -> ItemSettings {
        let own_schedule = Some(self.schedule.clone()).filter(|own| !own.is_always_on());
        ItemSettings {
            pick: self.pick.or(outer.pick),
            move_time: self.move_time.or(outer.move_time),
            seconds: self.seconds.or(outer.seconds),
            speed: self.speed.or(outer.speed),
            flip: self.flip.or(outer.flip),
            director: self.director.or(outer.director),
            effects: self.effects.or(outer.effects),
            helperlines: self.helperlines.or(outer.helperlines),
            live: self.live.or(outer.live),
            delay: self.delay.or(outer.delay),
            live_eval: self.live_eval.or(outer.live_eval),
            wall: self.wall.or(outer.wall),
            countdown: self.countdown.or(outer.countdown),
            view: self.view.or(outer.view),
            puzzle: self.puzzle.or(outer.puzzle),
            every: self.every.or(outer.every),
            title: self.title.or_else(|| outer.title.clone()),
            games: self.games.or_else(|| outer.games.clone()),
            pack: self.pack.or_else(|| outer.pack.clone()),
            ticker: self.ticker.or_else(|| outer.ticker.clone()),
            sheet: self.sheet.or_else(|| outer.sheet.clone()),
            columns: if self.columns.is_empty() { outer.columns.clone() } else { self.columns },
            schedule: self.schedule,
            schedules: outer.schedules.iter().cloned().chain(own_schedule).collect(),
            is_listed: true,
            nearby_pack: outer.nearby_pack.clone(),
            shuffle_group: outer.shuffle_group,
            rotation: self.rotation.or(outer.rotation),
            is_in_folder: false,
            is_mixed: false,
        }
    }

    /// The pack that the playlist asks for.
    pub fn wanted_pack(&self) -> Option<PathBuf> {
        self.pack.clone().or_else(|| self.nearby_pack.clone())
    }
}

pub fn quarter_turns(degrees: u64) -> Result<u8, String> {
    let is_right_angle = matches!(degrees, 0 | 90 | 180 | 270);
    is_right_angle.then_some((degrees / 90) as u8).ok_or_else(|| "expected 0, 90, 180 or 270 degrees".to_owned())
}

pub fn mix(items: u64) -> Result<usize, String> {
    let in_range = (items <= 1000).then_some(items as usize);
    in_range.ok_or_else(|| "expected a whole number of items up to 1000, or 0 for no mix".to_owned())
}

pub fn margin(percent: f64) -> Result<u8, String> {
    (0.0..=25.0)
        .contains(&percent)
        .then(|| percent.round() as u8)
        .ok_or_else(|| "expected a percent from 0 to 25".to_owned())
}

/// A length of time as people give it, from a millisecond to a day.
pub fn duration(seconds: f64) -> Result<Duration, String> {
    let in_range = Duration::try_from_secs_f64(seconds).ok().filter(|_| (0.001..=86_400.0).contains(&seconds));
    in_range.ok_or_else(|| "expected a number of seconds from 0.001 to 86400".to_owned())
}

/// How long live moves are held back.
pub fn delay(minutes: f64) -> Result<Duration, String> {
    let in_range = Duration::try_from_secs_f64(minutes * 60.0).ok().filter(|&delay| delay <= MAX_DELAY);
    in_range.ok_or_else(|| "expected minutes from 0 to 240".to_owned())
}
