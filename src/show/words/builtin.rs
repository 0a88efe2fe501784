//! The titles and captions of what is built in. Its files are in English, and language files name them by their words.

use std::cell::RefCell;

use super::language::{ENGLISH_FILE, find};
use crate::chess::movie;
use crate::chess::pgn::{Detail, Game};
use crate::show::content::{Source, builtin};

fn id(english: &str) -> String {
    let plain = english.to_lowercase().replace('\'', "");
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    format!("library-{}", words.take(9).collect::<Vec<_>>().join("-"))
}

pub fn translate(english: &str) -> String {
    find(&id(english), None).unwrap_or_else(|| english.to_owned())
}

/// Every title and caption, with its id.
pub(super) fn all() -> Vec<(String, String)> {
    let found = RefCell::new(Vec::new());
    let note = |text: &str| {
        found.borrow_mut().push((id(text), text.to_owned()));
        String::new()
    };
    for (path, source) in builtin::all() {
        let Source::Builtin { bytes, .. } = source else { continue };
        let text = String::from_utf8_lossy(bytes);
        if path.ends_with(".pgn") {
            for game in text.split("[Event ").skip(1) {
                Game::read(&format!("[Event {game}"), 1, Detail::Annotations).translate(note);
            }
        } else if let Ok((mut script, _)) = movie::read(&text) {
            script.translate(note);
        }
    }
    let mut found = found.into_inner();
    found.retain(|(_, text)| !text.is_empty());
    found.sort();
    found.dedup_by(|one, other| one.0 == other.0);
    found
}

/// A language file with every message in English, to be translated.
pub fn template() -> String {
    let captions = all().into_iter().map(|(id, text)| format!("{id} = {text}\n"));
    format!("{ENGLISH_FILE}\n## The built-in movies and games\n\n{}", captions.collect::<String>())
}
