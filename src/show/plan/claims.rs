//! What `others = true` leaves out: every file that the list's other items name, or may have been meant to.

use std::collections::HashSet;

use super::facts::{Body, File, ListFacts};
use crate::show::playlist::{FileKind, ListItem, Target};
use crate::text::{Unplayable, folded};

/// Each is compared with every file, so past this many all the others are held back.
const MAX_MISSING: usize = 100;

#[derive(Default)]
pub(super) struct Claims {
    keys: HashSet<u64>,
    /// The file name of each item that is restricted, and whose file is missing, with its line.
    missing: Vec<(String, u64)>,
    /// The line of an item that could have been for any file.
    unknown: Option<u64>,
}

impl Claims {
    pub fn of(facts: &ListFacts, list: &File) -> Claims {
        let mut claims = Claims::default();
        for (item, target) in facts.list.items().iter().zip(&facts.targets) {
            let Some(target) = target else {
                claims.unknown.get_or_insert(item.line);
                continue;
            };
            let holds_list = target.real_path.as_ref().zip(list.real_path.as_ref());
            if item.others || holds_list.is_some_and(|(folder, list)| list.starts_with(folder)) {
                claims.keys.extend(target.keys());
            } else {
                target.for_each(&mut |file| {
                    claims.keys.extend(file.keys());
                    // A folder's own list governs only what the item has claimed anyway.
                    if is_lost_list(file) && !matches!(target.body, Body::Folder(_)) {
                        claims.unknown.get_or_insert(item.line);
                    }
                });
            }
            let is_missing = matches!(target.body, Body::Unreadable(_) | Body::Item(FileKind::Live))
                && target.real_path.is_none()
                && target.source.path().is_some();
            match &item.target {
                _ if !is_missing || !is_restricted(item) => {}
                _ if claims.missing.len() == MAX_MISSING => claims.unknown = Some(item.line),
                Target::Path(path) => {
                    let name = path.rsplit(['/', '\\']).find(|name| !name.is_empty()).unwrap_or_default();
                    claims.missing.push((folded(name), item.line));
                }
                Target::Text(_) | Target::Unknown => {}
            }
        }
        claims
    }

    pub fn contains(&self, file: &File) -> bool {
        file.keys().any(|key| self.keys.contains(&key))
    }

    /// Why a file that no item names is held back all the same.
    pub fn doubt_about(&self, file: &File) -> Option<Unplayable> {
        let near = || {
            let name = folded(&file.source.short_name());
            self.missing.iter().find(|(missing, _)| may_be_slip(missing, &name)).map(|(_, line)| *line)
        };
        let line = self.unknown.or_else(|| (!self.missing.is_empty()).then(near)?)?;
        Some(Unplayable::new(format!(
            "it is held back, since the item in line {line} of the list has a wrong path or a broken list, and may mean \
             this file; correct or delete that item"
        )))
    }
}

/// Whether it is a list of which nobody can say what it names.
fn is_lost_list(file: &File) -> bool {
    let Body::List(facts) = &file.body else { return false };
    facts.fault.as_ref().is_some_and(|fault| fault.known_files.is_none()) || facts.targets.iter().any(Option::is_none)
}

fn is_restricted(item: &ListItem) -> bool {
    let settings = &item.settings;
    item.doubt.is_some()
        || !settings.schedule.is_always_on()
        || !settings.columns.is_empty()
        || settings.live == Some(true)
        || settings.games.is_some()
        || settings.sheet.is_some()
        || settings.view.is_some()
}

/// `round-4.pgn` is no slip for `round-3.pgn`, but the next file of a series.
fn may_be_slip(typed: &str, name: &str) -> bool {
    fn stem(name: &str) -> &str {
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }
    let letters = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
    let is_series = letters(typed) == letters(name) && letters(typed) != typed && letters(name) != name;
    let slips = if stem(name).len() > 4 { 2 } else { 1 };
    stem(typed) == stem(name) || (strsim::damerau_levenshtein(typed, name) <= slips && !is_series)
}
