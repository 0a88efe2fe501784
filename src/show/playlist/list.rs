//! Playlist files: TOML and M3U.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::Selection;
use crate::movie::PlaySpeed;
use crate::show::Helperlines;
use crate::source::{self, Source, Unplayable, builtin};

const LIMIT_MIB: u64 = 16;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct List {
    pub title: Option<String>,
    #[serde(default)]
    pub shuffle: bool,
    pub pack: Option<PathBuf>,
    #[serde(default, deserialize_with = "degrees")]
    rotate: Option<u8>,
    #[serde(default, deserialize_with = "percent")]
    margin: Option<u8>,
    locked: Option<bool>,
    #[serde(default, deserialize_with = "seconds")]
    idle: Option<Duration>,
    #[serde(default, rename = "item")]
    pub items: Vec<Item>,
}

/// The options of a screen, which a file can set where there is no keyboard to give flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenSettings {
    pub quarter_turns: Option<u8>,
    pub margin_percent: Option<u8>,
    pub locked: Option<bool>,
    pub idle: Option<Duration>,
}

impl ScreenSettings {
    pub fn or(self, other: ScreenSettings) -> ScreenSettings {
        ScreenSettings {
            quarter_turns: self.quarter_turns.or(other.quarter_turns),
            margin_percent: self.margin_percent.or(other.margin_percent),
            locked: self.locked.or(other.locked),
            idle: self.idle.or(other.idle),
        }
    }
}

/// One `[[item]]`. What it leaves out comes from the item that named its playlist, if any.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub path: String,
    pub title: Option<String>,
    pub games: Option<Selection>,
    pub pick: Option<std::num::NonZeroUsize>,
    #[serde(default, deserialize_with = "seconds")]
    pub move_time: Option<Duration>,
    #[serde(default, deserialize_with = "seconds")]
    pub seconds: Option<Duration>,
    #[serde(default, deserialize_with = "play_speed")]
    pub speed: Option<PlaySpeed>,
    pub flip: Option<bool>,
    pub helperlines: Option<Helperlines>,
    pub pack: Option<PathBuf>,
    pub live: Option<bool>,
    pub wall: Option<bool>,
    /// The nearest `pack` folder, which counts if no pack is named.
    #[serde(skip)]
    pub nearby_pack: Option<PathBuf>,
    /// The same for all that are shuffled together.
    #[serde(skip)]
    pub shuffled: Option<u64>,
}

impl Item {
    pub(super) fn within(self, outer: &Item) -> Item {
        Item {
            path: self.path,
            title: self.title.or_else(|| outer.title.clone()),
            games: self.games.or_else(|| outer.games.clone()),
            pick: self.pick.or(outer.pick),
            move_time: self.move_time.or(outer.move_time),
            seconds: self.seconds.or(outer.seconds),
            speed: self.speed.or(outer.speed),
            flip: self.flip.or(outer.flip),
            helperlines: self.helperlines.or(outer.helperlines),
            pack: self.pack.or_else(|| outer.pack.clone()),
            live: self.live.or(outer.live),
            wall: self.wall.or(outer.wall),
            nearby_pack: outer.nearby_pack.clone(),
            shuffled: outer.shuffled,
        }
    }

    /// What `path` names, seen from the playlist that holds it.
    pub(super) fn source(&self, playlist: &Source) -> Result<Source, Unplayable> {
        if self.path.starts_with(builtin::PREFIX) {
            return Source::named(Path::new(&self.path));
        }
        Ok(Source::File(beside(playlist, &self.path)))
    }
}

fn beside(playlist: &Source, path: &str) -> PathBuf {
    let folder = playlist.path().and_then(Path::parent).unwrap_or(Path::new(""));
    let path: PathBuf = folder.join(path.replace('\\', "/")).components().collect();
    if path.as_os_str().is_empty() { ".".into() } else { path }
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

fn play_speed<'de, D: Deserializer<'de>>(value: D) -> Result<Option<PlaySpeed>, D::Error> {
    PlaySpeed::new(u64::deserialize(value)?).map(Some).ok_or_else(|| D::Error::custom("expected a speed from 1 to 250"))
}

fn is_toml(text: &str) -> bool {
    source::lines(text).any(|line| line.trim_start().starts_with("[[") && line.to_ascii_lowercase().contains("item"))
}

pub(super) fn looks_like_one(text: &str) -> bool {
    text.trim_start().starts_with("#EXTM3U") || is_toml(text)
}

impl List {
    pub fn load(source: &Source) -> Result<List, Unplayable> {
        let text = source.read_text(LIMIT_MIB, "playlist")?;
        let name = source.name().to_ascii_lowercase();
        if !(name.ends_with(".toml") || name.ends_with(".toml.txt") || is_toml(&text)) {
            return Ok(List::from_m3u(&text));
        }
        let mut list: List = source::read_toml(&text)?;
        for pack in list.items.iter_mut().map(|item| &mut item.pack).chain([&mut list.pack]).flatten() {
            let name = pack.to_string_lossy();
            if !name.starts_with(builtin::PREFIX) {
                *pack = beside(source, &name);
            }
        }
        Ok(list)
    }

    pub(super) fn station(&self) -> ScreenSettings {
        ScreenSettings { quarter_turns: self.rotate, margin_percent: self.margin, locked: self.locked, idle: self.idle }
    }

    fn from_m3u(text: &str) -> List {
        let mut list = List::default();
        for line in source::lines(text).map(str::trim).filter(|line| !line.is_empty()) {
            if let Some(title) = line.strip_prefix("#PLAYLIST:") {
                list.title = Some(title.trim().to_owned());
            } else if !line.starts_with('#') {
                // Windows puts quotes around a copied path.
                list.items.push(Item { path: line.trim_matches('"').to_owned(), ..Item::default() });
            }
        }
        list
    }
}
