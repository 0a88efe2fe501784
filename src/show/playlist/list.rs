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
    #[serde(default, rename = "item")]
    pub items: Vec<Item>,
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
    playlist.path().and_then(Path::parent).unwrap_or(Path::new("")).join(path.replace('\\', "/"))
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
        let named_toml =
            source.path().and_then(Path::extension).is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        if named_toml || is_toml(&text) { source::read_toml(&text) } else { Ok(List::from_m3u(&text)) }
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
