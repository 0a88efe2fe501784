//! The keys of a playlist and of its items.

use std::path::PathBuf;
use std::time::Duration;

use jiff::tz::TimeZone;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::Effects;
use super::deadline::Deadline;
use super::schedule::{Day, Hours, Schedule, Weekdays};
use super::selection::Selection;
use super::table_settings::{TournamentView, headings};
use crate::chess::movie::PlaySpeed;
use crate::show::control::Helperlines;
use crate::show::words::Language;
use crate::text::{excerpt, printable};

/// The keys whose value is a number or a truth value.
pub const UNQUOTED_KEYS: &[&str] = &[
    "move_time",
    "seconds",
    "speed",
    "pick",
    "rotate",
    "margin",
    "idle",
    "shuffle",
    "locked",
    "live",
    "wall",
    "flip",
    "delay",
    "live_eval",
    "every",
    "puzzle",
    "cec",
    "others",
    "phone_play",
    "phone_interrupts",
    "phone_during_live",
];

/// The keys that a list has and an item has not.
pub const LIST_ONLY_KEYS: &[&str] = &[
    "shuffle",
    "sound",
    "rotate",
    "margin",
    "locked",
    "cec",
    "idle",
    "timezone",
    "language",
    "phone_play",
    "phone_interrupts",
    "phone_during_live",
];

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ListSettings {
    pub title: Option<String>,
    pub shuffle: bool,
    #[serde(deserialize_with = "switch")]
    pub director: Option<bool>,
    pub effects: Option<Effects>,
    #[serde(deserialize_with = "switch")]
    pub sound: Option<bool>,
    pub pack: Option<PathBuf>,
    #[serde(deserialize_with = "degrees")]
    rotate: Option<u8>,
    #[serde(deserialize_with = "percent")]
    margin: Option<u8>,
    locked: Option<bool>,
    #[serde(deserialize_with = "switch")]
    cec: Option<bool>,
    #[serde(deserialize_with = "seconds")]
    idle: Option<Duration>,
    #[serde(deserialize_with = "minutes")]
    pub delay: Option<Duration>,
    #[serde(deserialize_with = "line")]
    pub ticker: Option<String>,
    #[serde(deserialize_with = "time_zone")]
    pub timezone: Option<TimeZone>,
    pub language: Option<Language>,
    phone_play: Option<bool>,
    phone_interrupts: Option<bool>,
    phone_during_live: Option<bool>,
    from: Option<Day>,
    until: Option<Day>,
    days: Option<Weekdays>,
    hours: Option<Hours>,
    /// Read elsewhere. It is here so that `[[items]]` is answered with the right key.
    item: Option<toml::Value>,
}

impl ListSettings {
    pub fn schedule(&self) -> Schedule {
        Schedule { from: self.from, until: self.until, days: self.days, hours: self.hours.clone() }
    }

    /// Whether it has any key that is for the whole screen.
    pub fn sets_screen(&self) -> bool {
        self.screen() != ScreenSettings::default()
            || self.phones() != PhoneSettings::default()
            || self.ticker.is_some()
            || self.timezone.is_some()
            || self.language.is_some()
            || self.sound.is_some()
    }

    pub fn phones(&self) -> PhoneSettings {
        PhoneSettings { play: self.phone_play, interrupts: self.phone_interrupts, during_live: self.phone_during_live }
    }

    pub fn screen(&self) -> ScreenSettings {
        ScreenSettings {
            quarter_turns: self.rotate,
            margin_percent: self.margin,
            locked: self.locked,
            cec: self.cec,
            idle: self.idle,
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

/// What visitors' phones may do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PhoneSettings {
    pub play: Option<bool>,
    pub interrupts: Option<bool>,
    pub during_live: Option<bool>,
}

impl PhoneSettings {
    /// What either forbids stays forbidden, so that a stick cannot overrule the organiser.
    pub fn and(self, other: PhoneSettings) -> PhoneSettings {
        let stricter = |one: Option<bool>, other: Option<bool>| one.into_iter().chain(other).min();
        PhoneSettings {
            play: stricter(self.play, other.play),
            interrupts: stricter(self.interrupts, other.interrupts),
            during_live: stricter(self.during_live, other.during_live),
        }
    }
}

/// One `[[item]]`. What it leaves out comes from the item that named its playlist, if any.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ItemSettings {
    pub path: String,
    pub title: Option<String>,
    pub games: Option<Selection>,
    pub pick: Option<std::num::NonZeroUsize>,
    #[serde(deserialize_with = "seconds")]
    pub move_time: Option<Duration>,
    #[serde(deserialize_with = "seconds")]
    pub seconds: Option<Duration>,
    #[serde(deserialize_with = "play_speed")]
    pub speed: Option<PlaySpeed>,
    pub flip: Option<bool>,
    #[serde(deserialize_with = "switch")]
    pub director: Option<bool>,
    pub effects: Option<Effects>,
    pub helperlines: Option<Helperlines>,
    pub pack: Option<PathBuf>,
    pub live: Option<bool>,
    #[serde(deserialize_with = "minutes")]
    pub delay: Option<Duration>,
    pub live_eval: Option<bool>,
    pub wall: Option<bool>,
    /// A notice in Markdown, in place of a path.
    pub text: Option<String>,
    pub countdown: Option<Deadline>,
    #[serde(deserialize_with = "line")]
    pub ticker: Option<String>,
    #[serde(deserialize_with = "headings")]
    pub columns: Vec<String>,
    pub view: Option<TournamentView>,
    pub puzzle: Option<bool>,
    /// Of a folder: only what the list does not name in an item of its own.
    pub others: bool,
    pub from: Option<Day>,
    pub until: Option<Day>,
    pub days: Option<Weekdays>,
    pub hours: Option<Hours>,
    #[serde(deserialize_with = "interval")]
    pub every: Option<Duration>,
    /// Its own, and those of the lists and folders that hold it. It plays while all of them are on.
    #[serde(skip)]
    pub schedules: Vec<Schedule>,
    /// The nearest `pack` folder, which counts if no pack is named.
    #[serde(skip)]
    pub nearby_pack: Option<PathBuf>,
    /// The same for all that are shuffled together.
    #[serde(skip)]
    pub shuffle_group: Option<u64>,
}

impl ItemSettings {
    pub fn within(self, outer: &ItemSettings) -> ItemSettings {
        let own = Schedule { from: self.from, until: self.until, days: self.days, hours: self.hours.clone() };
        ItemSettings {
            schedules: outer.schedules.iter().cloned().chain(Some(own).filter(|own| !own.is_always_on())).collect(),
            from: self.from,
            until: self.until,
            days: self.days,
            hours: self.hours,
            every: self.every.or(outer.every),
            puzzle: self.puzzle.or(outer.puzzle),
            others: self.others,
            path: self.path,
            title: self.title.or_else(|| outer.title.clone()),
            games: self.games.or_else(|| outer.games.clone()),
            pick: self.pick.or(outer.pick),
            move_time: self.move_time.or(outer.move_time),
            seconds: self.seconds.or(outer.seconds),
            speed: self.speed.or(outer.speed),
            flip: self.flip.or(outer.flip),
            director: self.director.or(outer.director),
            effects: self.effects.or(outer.effects),
            helperlines: self.helperlines.or(outer.helperlines),
            pack: self.pack.or_else(|| outer.pack.clone()),
            live: self.live.or(outer.live),
            delay: self.delay.or(outer.delay),
            live_eval: self.live_eval.or(outer.live_eval),
            wall: self.wall.or(outer.wall),
            text: self.text,
            countdown: self.countdown.or(outer.countdown),
            ticker: self.ticker.or_else(|| outer.ticker.clone()),
            columns: if self.columns.is_empty() { outer.columns.clone() } else { self.columns },
            view: self.view.or(outer.view),
            nearby_pack: outer.nearby_pack.clone(),
            shuffle_group: outer.shuffle_group,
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

pub fn margin(percent: f64) -> Result<u8, String> {
    (0.0..=25.0)
        .contains(&percent)
        .then(|| percent.round() as u8)
        .ok_or_else(|| "expected a percent from 0 to 25".to_owned())
}

/// `true` or `false`, or as a flag has it, `"on"` or `"off"`.
fn switch<'de, D: Deserializer<'de>>(value: D) -> Result<Option<bool>, D::Error> {
    match toml::Value::deserialize(value)?.to_string().trim_matches('"').to_lowercase().as_str() {
        "true" | "on" => Ok(Some(true)),
        "false" | "off" => Ok(Some(false)),
        _ => Err(D::Error::custom("expected true or false")),
    }
}

fn degrees<'de, D: Deserializer<'de>>(value: D) -> Result<Option<u8>, D::Error> {
    quarter_turns(u64::deserialize(value)?).map(Some).map_err(D::Error::custom)
}

fn percent<'de, D: Deserializer<'de>>(value: D) -> Result<Option<u8>, D::Error> {
    margin(f64::deserialize(value)?).map(Some).map_err(D::Error::custom)
}

/// A length of time as people give it, from a millisecond to a day.
pub fn duration(seconds: f64) -> Result<Duration, String> {
    let in_range = Duration::try_from_secs_f64(seconds).ok().filter(|_| (0.001..=86_400.0).contains(&seconds));
    in_range.ok_or_else(|| "expected a number of seconds from 0.001 to 86400".to_owned())
}

fn seconds<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Duration>, D::Error> {
    duration(f64::deserialize(value)?).map(Some).map_err(D::Error::custom)
}

/// How long live moves are held back.
pub fn delay(minutes: f64) -> Result<Duration, String> {
    let in_range = (0.0..=240.0).contains(&minutes).then(|| Duration::from_secs_f64(minutes * 60.0));
    in_range.ok_or_else(|| "expected minutes from 0 to 240".to_owned())
}

fn minutes<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Duration>, D::Error> {
    delay(f64::deserialize(value)?).map(Some).map_err(D::Error::custom)
}

fn interval<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Duration>, D::Error> {
    let minutes = f64::deserialize(value).ok().filter(|minutes| (0.1..=1440.0).contains(minutes));
    let minutes = minutes.ok_or_else(|| D::Error::custom("expected a number of minutes from 0.1 to 1440"))?;
    Ok(Some(Duration::from_secs_f64(minutes * 60.0)))
}

/// A ticker's lines, joined into one.
fn line<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    const MAX_LENGTH: usize = 1000;
    let text = String::deserialize(value)?;
    if text.chars().count() > MAX_LENGTH {
        return Err(D::Error::custom("it is over the limit of 1,000 characters"));
    }
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    Ok(Some(printable(&lines.join("   •   "))))
}

fn play_speed<'de, D: Deserializer<'de>>(value: D) -> Result<Option<PlaySpeed>, D::Error> {
    PlaySpeed::new(u64::deserialize(value)?).map(Some).ok_or_else(|| D::Error::custom("expected a speed from 1 to 250"))
}

fn time_zone<'de, D: Deserializer<'de>>(value: D) -> Result<Option<TimeZone>, D::Error> {
    let name = String::deserialize(value)?;
    let unknown = |_| format!("no zone is called {}; expected a name such as \"Europe/Berlin\"", excerpt(&name));
    TimeZone::get(&name.trim().replace(' ', "_")).map(Some).map_err(unknown).map_err(D::Error::custom)
}
