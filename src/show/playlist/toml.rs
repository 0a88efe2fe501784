//! Reads a TOML playlist by the table in `keys.rs`, and weighs each mistake in it.

use std::sync::Arc;

use toml_edit::{Item, TableLike};

use super::keys::{KEYS, KeyScope, ListKey, Values};
use super::list::Doubt;
use super::{List, ListItem, Target, asks_for_lock};
use crate::text::typed_toml::{self, LineNumbers};
use crate::text::{self, Unplayable, excerpt};

/// Parsing TOML takes some 80 times its length in memory.
pub const MAX_TOML_MIB: usize = 1;
const MAX_MISTAKES: usize = 20;

pub fn parse(text: &str) -> Result<List, Unplayable> {
    if text.len() > MAX_TOML_MIB << 20 {
        return Err(Unplayable::new(format!("it is over the limit of {MAX_TOML_MIB} MiB for a TOML playlist")));
    }
    let document = typed_toml::parse(text)?;
    let lines = LineNumbers::of(document.raw());
    let mut head = KeysRead::read(document.as_table(), false, &lines);
    let mut items: Option<Vec<ListItem>> = None;
    for (name, value) in document.iter().filter(|(name, _)| name.eq_ignore_ascii_case("item")) {
        let Some(tables) = tables_of(value) else {
            let advice = "each item starts with a line [[item]], in double brackets";
            head.doubt_all(Unplayable::at(lines.of_key(document.as_table(), name), advice));
            continue;
        };
        let items = items.get_or_insert_default();
        for (offset, table) in tables {
            items.push(KeysRead::read(table, true, &lines).into_item(lines.at(offset), &mut head.mistakes));
        }
    }
    // [[item]] and [[Item]] are two arrays to TOML.
    if let Some(items) = &mut items {
        items.sort_by_key(|item| item.line);
    }

    let KeysRead { values: Values { item: shared, mut screen, shuffle, .. }, mut mistakes, doubt, .. } = head;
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
struct KeysRead {
    values: Values,
    mistakes: Vec<Unplayable>,
    doubt: Option<Doubt>,
    /// The keys that were read, since TOML takes `From` and `from` for two.
    keys: Vec<&'static str>,
}

impl KeysRead {
    fn read(table: &dyn TableLike, is_item: bool, lines: &LineNumbers) -> KeysRead {
        let mut section = KeysRead::default();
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
        let fits = |key: &ListKey| key.scope == KeyScope::Both || is_item == (key.scope == KeyScope::Item);
        let Some(key) = ListKey::named(name) else {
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
        let meant: Vec<&ListKey> = ListKey::named(name).map_or_else(|| ListKey::near(name).collect(), |key| vec![key]);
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
