//! The text of a TOML or M3U playlist to a [`List`]. A mistake costs only its own key.

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::settings::{ItemSettings, LIST_ONLY_KEYS, ListSettings, UNQUOTED_KEYS};
use crate::text::{self, Unplayable, typed_toml};

pub const MAX_ITEMS: usize = 100_000;
/// Parsing TOML takes some 80 times its length in memory, so a list is parsed an item at a time.
const MAX_SECTION_MIB: usize = 2;
const MAX_MISTAKES: usize = 20;
const SCHEDULE_KEYS: [&str; 4] = ["from", "until", "days", "hours"];

/// Settings are held as JSON that is known to be right. So a long list is small, passes from the
/// worker as it is, and is unpacked only as the scan reaches each item.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct List {
    own: String,
    /// A line for each.
    #[serde(skip)]
    pub items: String,
    pub item_count: usize,
    /// If an item has `others`, the paths that the items name, as [`List::names`] compares them.
    named: Vec<u64>,
    /// Whether an item had to be left out.
    pub has_lost_items: bool,
    pub mistakes: Vec<Unplayable>,
}

pub fn too_many_items() -> Unplayable {
    Unplayable::new("it is over the limit of 100,000 items")
}

pub fn starts_item(line: &str) -> bool {
    line.trim_start().starts_with("[[") && line.to_ascii_lowercase().contains("item")
}

/// The same for all the ways in which people write one path.
pub fn path_key(path: &str) -> u64 {
    let path = text::printable(path).to_lowercase();
    text::hash(path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect::<Vec<_>>())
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

pub fn looks_like_list(text: &str) -> bool {
    text.trim_start().starts_with("#EXTM3U") || text::lines(text).any(starts_item)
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

/// A line that is added at the end of the file lands in the last item.
fn drop_keys_of_list(item: &mut Table, text: &str) -> Vec<Unplayable> {
    let misplaced = LIST_ONLY_KEYS.iter().filter(|&&key| item.remove(key).is_some());
    let explain = |key| format!("{key} is for the whole list; move this line above the first [[item]]");
    misplaced.map(|key| Unplayable { line: typed_toml::line_of(key, text), message: explain(key) }).collect()
}

impl List {
    /// The error is for a file that cannot be parsed at all.
    pub fn parse(file_name: &str, text: &str) -> Result<List, Unplayable> {
        let name = file_name.to_ascii_lowercase();
        let item_count = text::lines(text).filter(|line| starts_item(line)).count();
        if item_count > MAX_ITEMS {
            Err(too_many_items())
        } else if item_count > 0 || name.ends_with(".toml") || name.ends_with(".toml.txt") {
            List::from_toml(text)
        } else {
            List::from_m3u(text)
        }
    }

    pub fn settings(&self) -> ListSettings {
        serde_json::from_str(&self.own).unwrap_or_default()
    }

    /// The item at a byte of [`List::items`], which is then moved on to the next.
    pub fn next_item(&self, offset: &mut usize) -> Option<ItemSettings> {
        let (line, _) = self.items[*offset..].split_once('\n')?;
        *offset += line.len() + 1;
        serde_json::from_str(line).ok()
    }

    /// Whether an item names this path, as seen from the list. It knows that only if an item has `others`.
    pub fn names(&self, path: &str) -> bool {
        self.named.binary_search(&path_key(path)).is_ok()
    }

    fn add_item(&mut self, item: &impl Serialize) -> Result<(), Unplayable> {
        self.items += &serde_json::to_string(item).unwrap_or_default();
        self.items.push('\n');
        self.item_count += 1;
        if self.item_count > MAX_ITEMS { Err(too_many_items()) } else { Ok(()) }
    }

    fn from_m3u(text: &str) -> Result<List, Unplayable> {
        let mut list = List::default();
        let mut item_title = None;
        for line in text::lines(text).map(str::trim).filter(|line| !line.is_empty()) {
            if let Some(title) = line.strip_prefix("#PLAYLIST:") {
                list.own = serde_json::json!({ "title": title.trim() }).to_string();
            } else if let Some(info) = line.strip_prefix("#EXTINF:") {
                item_title = title_in(info);
            } else if !line.starts_with('#') {
                // Windows puts quotes around a copied path.
                let path = line.trim_matches('"');
                // VLC gives the file's name where it knows no title.
                let decoded = percent_decode_str(path).decode_utf8_lossy();
                let is_name =
                    |title: &str| [path, &decoded].iter().any(|path| path.rsplit(['/', '\\']).next() == Some(title));
                list.add_item(&match item_title.take().filter(|title| !is_name(title)) {
                    Some(title) => serde_json::json!({ "path": path, "title": title }),
                    None => serde_json::json!({ "path": path }),
                })?;
            }
        }
        Ok(list)
    }

    fn from_toml(text: &str) -> Result<List, Unplayable> {
        let mut list = List::default();
        let mut own = Table::new();
        let mut section = String::new();
        let mut first_line = 1;
        for (number, line) in (1..).zip(text::lines(text)) {
            if starts_item(line) {
                own.extend(list.add_section(&std::mem::take(&mut section), first_line)?);
                first_line = number;
            }
            if section.len() + line.len() > MAX_SECTION_MIB << 20 {
                let why = format!("what follows is over the limit of {MAX_SECTION_MIB} MiB without an [[item]] line");
                return Err(Unplayable::at(first_line, why));
            }
            section += line;
            section.push('\n');
        }
        own.extend(list.add_section(&section, first_line)?);
        if !list.mistakes.is_empty() && !own.contains_key("locked") && asks_for_lock(text) {
            own.insert("locked".to_owned(), true.into());
        }
        list.own = serde_json::to_string(&own).unwrap_or_default();
        if list.items.contains("\"others\":true") {
            let mut offset = 0;
            list.named = std::iter::from_fn(|| list.next_item(&mut offset)).map(|item| path_key(&item.path)).collect();
            list.named.sort_unstable();
        }
        Ok(list)
    }

    /// Adds the items of a part of the file, and returns the list's own keys that are in it.
    fn add_section(&mut self, text: &str, first_line: u64) -> Result<Table, Unplayable> {
        let in_file = |why: Unplayable| Unplayable::at(first_line + why.line.unwrap_or(1) - 1, why.message);
        let mut own = typed_toml::parse(text, UNQUOTED_KEYS).map_err(in_file)?;
        let items = own.remove("item").unwrap_or(Value::Array(Vec::new()));
        let mut mistakes = typed_toml::drop_wrong_keys::<ListSettings>(&mut own, text);
        let items: Vec<Table> = items.try_into().unwrap_or_else(|_| {
            self.has_lost_items = true;
            mistakes.push(Unplayable::new("each item starts with a line [[item]], in double brackets"));
            Vec::new()
        });
        for mut item in items {
            let schedule_keys = |item: &Table| SCHEDULE_KEYS.iter().filter(|&&key| item.contains_key(key)).count();
            let schedule_keys_given = schedule_keys(&item);
            mistakes.extend(drop_keys_of_list(&mut item, text));
            let wrong_keys = typed_toml::drop_wrong_keys::<ItemSettings>(&mut item, text);
            if item.contains_key("path") && item.remove("text").is_some() {
                mistakes.push(Unplayable::new("the item has both a path and a text; give each its own [[item]]"));
            }
            let is_countdown = item.contains_key("countdown") && item.contains_key("title") && wrong_keys.is_empty();
            if schedule_keys(&item) < schedule_keys_given {
                // It would be on screen at the wrong time.
                self.has_lost_items = true;
            } else if item.contains_key("path") || item.contains_key("text") || is_countdown {
                self.add_item(&item)?;
            } else {
                self.has_lost_items = true;
                mistakes.extend(wrong_keys.is_empty().then(|| Unplayable::new("the item has no path and no text")));
            }
            mistakes.extend(wrong_keys);
        }
        self.mistakes.extend(mistakes.into_iter().map(in_file));
        self.mistakes.truncate(MAX_MISTAKES);
        Ok(own)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_key_costs_only_itself() {
        let text = "titel = \"Club\"\nlocked = true\nrotate = 45\n[[item]]\npath = \"a\"\nseconds = -1\nflip = true\n[[item]]\ntitle = \"b\"";
        let list = List::parse("chessreel.toml", text).unwrap();
        let lines: Vec<_> = list.mistakes.iter().filter_map(|mistake| mistake.line).collect();
        assert_eq!((lines, list.settings().screen().locked), (vec![1, 3, 6, 8], Some(true)));
        let item = list.next_item(&mut 0).unwrap();
        assert_eq!((list.item_count, item.seconds, item.flip), (1, None, Some(true)));
    }

    #[test]
    fn a_key_of_the_list_below_an_item_is_sent_to_the_top() {
        for key in LIST_ONLY_KEYS {
            let list = List::parse("a.toml", &format!("[[item]]\npath = 'a'\n{key} = true")).unwrap();
            let why = format!("{key} is for the whole list; move this line above the first [[item]]");
            assert_eq!((list.item_count, list.mistakes), (1, vec![Unplayable::at(3, why)]));
        }
    }

    #[test]
    fn a_mistyped_lock_still_locks() {
        let locked = |text: &str| List::parse("a.toml", text).unwrap().settings().screen().locked;
        for text in
            ["lockd = true", "lock = true", "locked = \"yes\"", "locked = 1", "[[item]]\npath = \"a\"\nlocked = true"]
        {
            assert_eq!(locked(text), Some(true), "{text}");
        }
        for text in ["lockd = false", "locked = \"no\"", "# locked = true\ntitel = \"Locked\""] {
            assert_eq!(locked(text), None, "{text}");
        }
    }

    #[test]
    fn a_vast_list_is_refused_before_it_is_parsed() {
        let inline = format!("item = [{}]", "{path=\"a\"},".repeat(300_000));
        for (name, text) in
            [("a.toml", "[[item]]\n".repeat(MAX_ITEMS + 1)), ("a.m3u", "a\n".repeat(MAX_ITEMS + 1)), ("a.toml", inline)]
        {
            assert!(List::parse(name, &text).unwrap_err().message.contains("limit"));
        }
    }
}
