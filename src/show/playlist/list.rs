//! What a playlist says, whether it is written in TOML or as M3U.
//!
//! A harmless mistake costs only its own key. One that may have been a restriction becomes a [`Doubt`], and the plan
//! holds back the item or the list that it stood on.

use std::sync::Arc;

use super::{m3u, toml};

use super::settings::{ItemSettings, ScreenKeys};
use crate::text::{self, Unplayable};

pub const MAX_ITEMS: usize = 100_000;
pub const MAX_LIST_MIB: u64 = 16;

#[derive(Debug, Default)]
pub struct List {
    /// This is the hash of the text that it was read from.
    pub version: u64,
    /// What the keys above the first item say. Its title and ticker are the screen's.
    pub shared: ItemSettings,
    pub screen: ScreenKeys,
    pub shuffle: bool,
    /// This is None if the list does not speak of items, so that a folder's own list plays the folder.
    pub items: Option<Vec<ListItem>>,
    /// Only the first few mistakes are kept, in the order of their lines.
    pub mistakes: Vec<Unplayable>,
    pub doubt: Option<Doubt>,
}

#[derive(Debug, Default)]
pub struct ListItem {
    pub line: u64,
    pub target: Target,
    pub others: bool,
    /// Whether its file plays where an item with `others` would have played it.
    pub keeps_place: bool,
    pub settings: Arc<ItemSettings>,
    pub doubt: Option<Box<Doubt>>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub enum Target {
    Path(String),
    /// A notice in Markdown. That of a countdown may be empty.
    Text(String),
    /// A mistake hides what the item was for.
    #[default]
    Unknown,
}

/// A mistake that may have been a restriction.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub mistake: Unplayable,
    /// Whether it may have made a round live, or delayed one.
    pub may_be_delay: bool,
}

pub fn too_many_items() -> Unplayable {
    Unplayable::new("it is over the limit of 100,000 items")
}

/// Tells a playlist by its text, for a file whose name does not say what it is.
pub fn looks_like_list(text: &str) -> bool {
    text.trim_start().starts_with("#EXTM3U") || has_item_line(text)
}

fn has_item_line(text: &str) -> bool {
    let is_item_line = |line: &str| {
        let name = line.trim_start().strip_prefix("[[").and_then(|rest| rest.split_once("]]"));
        name.is_some_and(|(name, _)| ["item", "items"].iter().any(|known| name.trim().eq_ignore_ascii_case(known)))
    };
    text::lines(text).any(is_item_line)
}

/// Whether some line was meant to say `locked = true`, however it is misspelt or misplaced.
pub fn asks_for_lock(text: &str) -> bool {
    text::lines(text).filter(|line| line.len() < 200).any(|line| {
        let line = line.split('#').next().unwrap_or_default().to_lowercase();
        let mut words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.next().is_some_and(|key| key != "unlocked" && strsim::damerau_levenshtein(key, "locked") <= 2)
            && words.next().is_none_or(|value| !value.starts_with(['f', 'n', '0']) && value != "off")
    })
}

impl List {
    /// The error is for a text that cannot be read as a list at all.
    pub fn parse(file_name: &str, text: &str) -> Result<List, Unplayable> {
        let name = file_name.to_ascii_lowercase();
        let is_toml = name.ends_with(".toml") || name.ends_with(".toml.txt") || has_item_line(text);
        let list = if is_toml { toml::parse(text)? } else { m3u::parse(text) };
        let list = List { version: text::hash(text), ..list };
        if list.items().len() > MAX_ITEMS { Err(too_many_items()) } else { Ok(list) }
    }

    pub fn items(&self) -> &[ListItem] {
        self.items.as_deref().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use toml_edit::{Array, ArrayOfTables, DocumentMut, Table};

    use super::*;
    use crate::show::playlist::keys::{KEYS, KeyScope};

    fn parse(text: &str) -> List {
        List::parse("chessreel.toml", text).unwrap()
    }

    #[test]
    fn a_harmless_mistake_costs_only_itself() {
        let list =
            parse("titel = 'Club'\nlocked = true\nrotate = 45\n[[item]]\npath = 'a'\nseconds = -1\nflip = true\n");
        let lines: Vec<_> = list.mistakes.iter().filter_map(|mistake| mistake.line).collect();
        assert_eq!((lines, list.screen.display.locked), (vec![1, 3, 6], Some(true)));
        let [item] = list.items() else { panic!("expected one item") };
        assert_eq!((item.settings.seconds, item.settings.flip), (None, Some(true)));
        assert!(list.doubt.is_none() && item.doubt.is_none());
    }

    #[test]
    fn a_mistake_that_may_have_been_a_restriction_is_a_doubt() {
        for line in ["form = 2030-03-05", "days = 'fry'", "dealy = 15", "live = 2", "colums = 'Name'", "embargo = 1"] {
            assert!(parse(&format!("[[item]]\npath = 'a'\n{line}\n")).items()[0].doubt.is_some(), "{line}");
            assert!(parse(&format!("{line}\n")).doubt.is_some(), "{line}");
        }
        for head in ["[item]", "[[items]]", "[[title]]"] {
            assert!(parse(&format!("{head}\npath = 'a'\n")).doubt.is_some(), "{head}");
        }
    }

    #[test]
    fn a_key_of_the_list_below_an_item_is_sent_to_the_top() {
        for key in KEYS.iter().filter(|key| matches!(key.scope, KeyScope::Screen | KeyScope::List)).map(|key| key.name)
        {
            let why = format!("{key} is for the whole list; move this line above the first [[item]]");
            assert_eq!(parse(&format!("[[item]]\npath = 'a'\n{key} = true")).mistakes, [Unplayable::at(3, why)]);
        }
    }

    #[test]
    fn the_manual_names_every_key() {
        let manual = include_str!("../../../docs/playlists.md");
        for key in KEYS {
            assert!(manual.contains(&format!("`{}`", key.name)), "{}", key.name);
        }
    }

    #[test]
    fn bare_words_and_capitals_are_forgiven_for_every_key() {
        let list = parse("Sound = on\ndirector = on\n[[Item]]\npath = a b.pgn\n[[item]]\npath = c\n[[Item]]\npath = d");
        assert_eq!((list.screen.sound, list.shared.director, &list.mistakes[..]), (Some(true), Some(true), &[][..]));
        let targets = ["a b.pgn", "c", "d"].map(|path| Target::Path(path.to_owned()));
        assert!(list.items().iter().map(|item| &item.target).eq(&targets));
    }

    #[test]
    fn a_mistyped_lock_still_locks() {
        for text in ["lockd = true", "lock = true", "locked = 1", "[[item]]\npath = \"a\"\nlocked = true"] {
            assert_eq!(parse(text).screen.display.locked, Some(true), "{text}");
        }
        for text in ["lockd = false", "# locked = true\ntitel = \"Locked\""] {
            assert_eq!(parse(text).screen.display.locked, None, "{text}");
        }
    }

    #[test]
    fn a_vast_list_is_refused() {
        for (name, text) in [("a.toml", "[[item]]\n".repeat(200_000)), ("a.m3u", "a\n".repeat(MAX_ITEMS + 1))] {
            assert!(List::parse(name, &text).unwrap_err().message.contains("limit"));
        }
    }

    /// The pieces are those that a pass over the text would stumble on.
    const AWKWARD: &str = r#"(\[\[item\]\]|\n|path = |“|”|"""|'''|\\n|\\|#|```|1,5|TRUE|\u{a0}| |é|a){1,12}"#;

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn valid_toml_means_what_toml_says(
            title in AWKWARD,
            items in prop::collection::vec((any::<bool>(), AWKWARD, AWKWARD), 1..4),
            is_inline: bool,
        ) {
            let table = |(is_text, target, title): &(bool, String, String)| {
                Table::from_iter([(if *is_text { "text" } else { "path" }, target), ("title", title)])
            };
            let tables = items.iter().map(table);
            let mut document = DocumentMut::new();
            document["title"] = toml_edit::value(&title);
            document["item"] = match is_inline {
                true => toml_edit::value(tables.map(Table::into_inline_table).collect::<Array>()),
                false => tables.collect::<ArrayOfTables>().into(),
            };

            let list = parse(&document.to_string());
            prop_assert_eq!((&list.shared.title, &list.mistakes[..]), (&Some(title), &[][..]));
            prop_assert_eq!(list.items().len(), items.len());
            for (item, (is_text, target, title)) in list.items().iter().zip(items) {
                let target = if is_text { Target::Text(target) } else { Target::Path(target) };
                prop_assert_eq!((&item.target, &item.settings.title), (&target, &Some(title)));
            }
        }
    }
}
