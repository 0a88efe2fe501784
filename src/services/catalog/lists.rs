//! Reading a playlist, or else its last good version.

use std::collections::BTreeSet;
use std::path::{self, Path};
use std::sync::Arc;

use super::memory::{GoodList, Memory};
use crate::show::content::Source;
use crate::show::plan::facts::{Fault, File};
use crate::show::playlist::{FileKind, List, MAX_LIST_MIB, asks_for_lock};
use crate::text::Unplayable;

/// While a list is broken, any more of its files than this are held back.
const MAX_KNOWN_FILES: usize = 10_000;

/// A playlist's file as it is now.
#[derive(Clone)]
pub struct ListText {
    text: Arc<str>,
    parsed: Result<Arc<List>, Unplayable>,
}

impl ListText {
    pub fn read(source: &Source) -> Result<ListText, Unplayable> {
        let text = source.read_text(MAX_LIST_MIB, "playlist")?;
        Ok(ListText { parsed: List::parse(&source.name(), &text).map(Arc::new), text: text.into() })
    }
}

fn key_of(source: &Source) -> Option<String> {
    Some(path::absolute(source.path()?).ok()?.to_string_lossy().into_owned())
}

/// Damage can make a list whose name does not tell its kind look like a notice, which would show all its text.
pub fn was_list(source: &Source, memory: &Memory) -> bool {
    FileKind::of_name(&source.short_name()).is_none()
        && key_of(source).is_some_and(|key| memory.last_good(&key).is_some())
}

/// The version of a list that is to be used, and why that is not the present one.
pub fn usable(
    source: &Source,
    present: &Result<ListText, Unplayable>,
    is_folders_own: bool,
    memory: &Memory,
) -> (Arc<List>, Option<Fault>) {
    let last_good = key_of(source).and_then(|key| memory.last_good(&key));
    let text = present.as_ref().map_or("", |present| &present.text);
    let why = match present.as_ref().map_err(Clone::clone).and_then(|present| present.parsed.clone()) {
        Err(why) => why,
        Ok(_) if last_good.is_some_and(|good| is_cut_short(text, &good.text)) => {
            Unplayable::new("it is empty or cut short; save it again with a line break at its end, or delete it")
        }
        Ok(list) if list.items.is_none() && list.doubt.is_none() && !is_folders_own => {
            list.mistakes.last().cloned().unwrap_or_else(|| Unplayable::new("the playlist has no items"))
        }
        Ok(list) => return (list, None),
    };
    let last_good = last_good.and_then(|good| Some((List::parse(&source.name(), &good.text).ok()?, &good.files)));
    let (list, known_files) = match last_good {
        Some((list, files)) => (list, Some(files.clone())),
        None => (List { items: Some(Vec::new()), ..List::default() }, None),
    };
    (Arc::new(list), Some(Fault { why, asks_for_lock: asks_for_lock(text), known_files }))
}

/// A copy that was broken off leaves the start of the file. A person who deletes its end stops at the end of a line.
fn is_cut_short(text: &str, whole: &str) -> bool {
    let lost_lines = whole.strip_prefix(text).is_some_and(|rest| {
        !text.ends_with(['\n', '\r']) && !rest.starts_with(['\n', '\r']) && rest.trim_end().contains('\n')
    });
    lost_lines || (text.trim().is_empty() && !whole.trim().is_empty())
}

/// Remembers a list that is in use as it stands. `holder` is the list, or the folder whose own it is.
pub fn keep(source: &Source, present: &ListText, holder: &File, memory: &mut Memory) {
    let Some(path) = key_of(source) else { return };
    let mut files = BTreeSet::new();
    holder.for_each(&mut |file| {
        let real_path = file.real_path.as_deref().filter(|_| files.len() < MAX_KNOWN_FILES);
        files.extend(real_path.map(Path::to_string_lossy).map(String::from));
    });
    memory.keep_list(GoodList { path, text: present.text.to_string(), files });
}
