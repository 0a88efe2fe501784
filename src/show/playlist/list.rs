//! The text of a TOML or M3U playlist to a [`List`].
//!
//! A harmless mistake costs only its own key. One that may have been a restriction becomes a [`Doubt`], and the plan
//! holds back the item or the list that it stood on.

use std::sync::Arc;

use percent_encoding::percent_decode_str;
use toml_edit::{Item, TableLike};

use super::keys::{KEYS, Key, Scope, Values};
use super::settings::{ItemSettings, ScreenKeys};
use crate::text::typed_toml::{self, LineNumbers};
use crate::text::{self, Unplayable, excerpt};

pub const MAX_ITEMS: usize = 100_000;
pub const MAX_LIST_MIB: u64 = 16;
/// Parsing TOML takes some 80 times its length in memory.
const MAX_TOML_MIB: usize = 1;
const MAX_MISTAKES: usize = 20;

#[derive(Debug, Default)]
pub struct List {
    /// This is the hash of the text that it was read from.
    pub version: u64,
    /// What the keys above the first item say. Its title and ticker are the screen's.
    pub shared: ItemSettings,
    pub screen: ScreenKeys,
    pub shuffle: bool,
    /// None if the list does not speak of items, so that a folder's own list plays the folder.
    pub items: Option<Vec<ListItem>>,
    /// The first few, in the order of their lines.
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

/// For a file whose name does not tell.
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
        let list = if is_toml { from_toml(text)? } else { from_m3u(text) };
        let list = List { version: text::hash(text), ..list };
        if list.items().len() > MAX_ITEMS { Err(too_many_items()) } else { Ok(list) }
    }

    pub fn items(&self) -> &[ListItem] {
        self.items.as_deref().unwrap_or_default()
    }
}

fn from_m3u(text: &str) -> List {
    let mut list = List::default();
    let plain = Arc::<ItemSettings>::default();
    let mut next_title = None;
    for (line, text) in (1..).zip(text::lines(text).map(str::trim)) {
        if let Some(title) = text.strip_prefix("#PLAYLIST:") {
            list.shared.title = Some(title.trim().to_owned());
        } else if let Some(info) = text.strip_prefix("#EXTINF:") {
            next_title = title_in(info);
        } else if !text.is_empty() && !text.starts_with('#') && list.items().len() <= MAX_ITEMS {
            // Windows puts quotes around a copied path.
            let path = text.trim_matches('"');
            // VLC gives the file's name where it knows no title.
            let decoded = percent_decode_str(path).decode_utf8_lossy();
            let is_name = |title| [path, &decoded].iter().any(|path| path.rsplit(['/', '\\']).next() == Some(title));
            let settings = match next_title.take().filter(|title| !is_name(title)) {
                Some(title) => Arc::new(ItemSettings { title: Some(title.to_owned()), ..ItemSettings::default() }),
                None => Arc::clone(&plain),
            };
            let item = ListItem { line, target: Target::Path(path.to_owned()), settings, ..ListItem::default() };
            list.items.get_or_insert_default().push(item);
        }
    }
    list
}

/// What follows the length and any quoted attributes of an `#EXTINF` line.
fn title_in(info: &str) -> Option<&str> {
    let mut is_quoted = false;
    let (_, title) = info.split_once(|c| {
        is_quoted ^= c == '"';
        c == ',' && !is_quoted
    })?;
    Some(title.trim()).filter(|title| !title.is_empty())
}

fn from_toml(text: &str) -> Result<List, Unplayable> {
    if text.len() > MAX_TOML_MIB << 20 {
        return Err(Unplayable::new(format!("it is over the limit of {MAX_TOML_MIB} MiB for a TOML playlist")));
    }
    let document = typed_toml::parse(text)?;
    let lines = LineNumbers::of(document.raw());
    let mut head = Section::read(document.as_table(), false, &lines);
    let mut items: Option<Vec<ListItem>> = None;
    for (name, value) in document.iter().filter(|(name, _)| name.eq_ignore_ascii_case("item")) {
        let Some(tables) = tables_of(value) else {
            let advice = "each item starts with a line [[item]], in double brackets";
            head.doubt_all(Unplayable::at(lines.of_key(document.as_table(), name), advice));
            continue;
        };
        let items = items.get_or_insert_default();
        for (offset, table) in tables {
            items.push(Section::read(table, true, &lines).into_item(lines.at(offset), &mut head.mistakes));
        }
    }
    // [[item]] and [[Item]] are two arrays to TOML.
    items.iter_mut().for_each(|items| items.sort_by_key(|item| item.line));

    let Section { values: Values { item: shared, mut screen, shuffle, .. }, mut mistakes, doubt, .. } = head;
    mistakes.sort_by_key(|mistake| mistake.line);
    // A bare word that fits no key, and ends the file, is what is left of a list that was cut short.
    let last_line = Some(lines.at(usize::MAX));
    let is_last_line_mended = document.raw().rsplit('\n').next() != text::lines(text).last();
    if let Some(mistake) = mistakes.last().filter(|mistake| mistake.line == last_line && is_last_line_mended) {
        return Err(mistake.clone());
    }
    mistakes.truncate(MAX_MISTAKES);
    if !mistakes.is_empty() && screen.display.locked.is_none() && asks_for_lock(text) {
        screen.display.locked = Some(true);
    }
    Ok(List { version: 0, shared, screen, shuffle, items, mistakes, doubt })
}

/// Each table of an array, with where it starts in the text.
fn tables_of(item: &Item) -> Option<Vec<(usize, &dyn TableLike)>> {
    if let Some(tables) = item.as_array_of_tables() {
        return tables.iter().map(|table| Some((table.span()?.start, table as &dyn TableLike))).collect();
    }
    let values = item.as_array()?.iter();
    values.map(|value| Some((value.span()?.start, value.as_inline_table()? as &dyn TableLike))).collect()
}

/// The keys above the first item, or those of one item.
#[derive(Default)]
struct Section {
    values: Values,
    mistakes: Vec<Unplayable>,
    doubt: Option<Doubt>,
    /// The keys that were read, since TOML takes `From` and `from` for two.
    keys: Vec<&'static str>,
}

impl Section {
    fn read(table: &dyn TableLike, is_item: bool, lines: &LineNumbers) -> Section {
        let mut section = Section::default();
        for (typed_name, value) in table.iter() {
            let name = typed_name.to_lowercase();
            if (is_item || name != "item")
                && let Err(message) = section.read_key(&name, value, is_item)
            {
                let mistake = Unplayable::at(lines.of_key(table, typed_name), text::printable(&message));
                section.weigh(mistake, &name, value);
            }
        }
        section
    }

    fn read_key(&mut self, name: &str, value: &Item, is_item: bool) -> Result<(), String> {
        let fits = |key: &Key| key.scope == Scope::Both || is_item == (key.scope == Scope::Item);
        let Some(key) = Key::named(name) else {
            let names = KEYS.iter().filter(|key| fits(key)).map(|key| key.name).chain((!is_item).then_some("item"));
            let nearest = typed_toml::nearest(name, names).unwrap_or_default();
            return Err(format!("there is no key {} here; did you mean \"{nearest}\"?", excerpt(name)));
        };
        match value.as_value() {
            // A line that is added at the end of the file lands in the last item.
            _ if is_item && !fits(key) => {
                Err(format!("{name} is for the whole list; move this line above the first [[item]]"))
            }
            _ if !fits(key) => Err(format!("{name} is for one item; put this line below an [[item]]")),
            _ if self.keys.contains(&key.name) => Err(format!("{name} is given twice")),
            None => Err(format!("expected {name} = and a value, with no brackets around the key")),
            Some(value) => {
                self.keys.push(key.name);
                key.read(value, &mut self.values).map_err(|why| format!("{name}: {why}"))
            }
        }
    }

    /// Notes a mistake in the key `name`, and whether it may have been a restriction.
    fn weigh(&mut self, mistake: Unplayable, name: &str, value: &Item) {
        let meant: Vec<&Key> = Key::named(name).map_or_else(|| Key::near(name).collect(), |key| vec![key]);
        // A table takes in the lines below it, whatever they say.
        if meant.is_empty() || !value.is_value() {
            return self.doubt_all(mistake);
        }
        let may_be = |name: &str| meant.iter().any(|key| key.name == name);
        if meant.iter().any(|key| key.restricts) {
            let doubt = self.doubt.get_or_insert(Doubt { mistake: mistake.clone(), may_be_delay: false });
            doubt.may_be_delay |= may_be("delay") || may_be("live");
        }
        // The item is held back, and so must its file be.
        for (key, target) in [("path", &mut self.values.path), ("text", &mut self.values.text)] {
            if may_be(key) && target.is_none() {
                *target = value.as_str().map(str::to_owned);
            }
        }
        self.mistakes.push(mistake);
    }

    /// Notes a mistake that may have been anything.
    fn doubt_all(&mut self, mistake: Unplayable) {
        self.doubt.get_or_insert(Doubt { mistake: mistake.clone(), may_be_delay: true }).may_be_delay = true;
        self.mistakes.push(mistake);
    }

    fn into_item(mut self, line: u64, mistakes: &mut Vec<Unplayable>) -> ListItem {
        let is_countdown = self.values.item.countdown.is_some() && self.values.item.title.is_some();
        let target = match (self.values.path.take(), self.values.text.take()) {
            (Some(path), None) => Target::Path(path),
            (Some(path), Some(_)) => {
                self.doubt_all(Unplayable::at(line, "the item has both a path and a text; give each its own [[item]]"));
                Target::Path(path)
            }
            (None, Some(text)) => Target::Text(text),
            (None, None) if is_countdown || self.keys.contains(&"countdown") && self.doubt.is_some() => {
                Target::Text(String::new())
            }
            (None, None) => {
                if self.doubt.is_none() {
                    self.doubt_all(Unplayable::at(line, "the item has no path and no text"));
                }
                Target::Unknown
            }
        };
        mistakes.append(&mut self.mistakes);
        let Values { others, keeps_place, item, .. } = self.values;
        ListItem { line, target, others, keeps_place, settings: Arc::new(item), doubt: self.doubt.map(Box::new) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use toml_edit::{Array, ArrayOfTables, DocumentMut, Table};

    use super::*;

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
        for key in KEYS.iter().filter(|key| matches!(key.scope, Scope::Screen | Scope::List)).map(|key| key.name) {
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
