//! Changing a `chessreel.toml` while keeping its comments. Each item stays the text that it was until it is changed.

use toml_edit::{DocumentMut, Item, Table, Value};

use crate::services::catalog::FOLDER_LIST;
use crate::show::playlist::List;
use crate::text::{self, Unplayable, typed_toml};

const NO_ITEMS: &str = "item = []";
const REST_OF_FOLDER: &str = "[[item]]\npath = \".\"\nothers = true\n";

#[derive(Clone)]
pub struct ListFile {
    /// The list's own keys.
    head: String,
    /// Each with the comment lines just above it.
    pub items: Vec<String>,
    /// Whether only its items play. That stays so when the last of them is deleted.
    names_items: bool,
}

/// A place in the show's order.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub item: usize,
    /// Set for a file that has no item of its own, and that `item` plays as part of the folder.
    pub file: Option<String>,
}

fn parse(text: &str) -> DocumentMut {
    text.parse().unwrap_or_default()
}

fn own_table(document: &mut DocumentMut) -> Option<&mut Table> {
    document.iter_mut().next()?.1.as_array_of_tables_mut()?.get_mut(0)
}

/// The key as the table spells it, which may be with capitals.
fn spelling(table: &Table, key: &str) -> String {
    table.iter().map(|(own, _)| own).find(|own| own.eq_ignore_ascii_case(key)).unwrap_or(key).to_owned()
}

/// The same for all the ways in which people write one path.
fn path_key(path: &str) -> u64 {
    let path = text::printable(path).to_lowercase();
    text::hash(path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect::<Vec<_>>())
}

/// A comment after the old value stays.
fn set_key(table: &mut Table, key: &str, value: Option<Value>) {
    let key = &spelling(table, key);
    match (value, table.get_mut(key).and_then(Item::as_value_mut)) {
        (Some(mut value), Some(old)) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        (Some(value), None) => _ = table.insert(key, value.into()),
        (None, _) => _ = table.remove(key),
    }
}

/// An item's value as a person would type it, without quotes.
pub fn value_of(item: &str, key: &str) -> Option<String> {
    let mut document = parse(item);
    let table = own_table(&mut document)?;
    table.get(&spelling(table, key))?.as_value().map(typed_toml::typed)
}

pub fn with_value(item: &str, key: &str, value: Option<Value>) -> String {
    let mut document = parse(item);
    if let Some(table) = own_table(&mut document) {
        set_key(table, key, value);
    }
    document.to_string()
}

pub fn item_for(path: &str) -> String {
    with_value("[[item]]\n", "path", Some(path.into()))
}

fn names(item: &str, path: &str) -> bool {
    value_of(item, "path").is_some_and(|own| path_key(&own) == path_key(path))
}

impl ListFile {
    pub fn read(text: &str) -> Result<ListFile, Unplayable> {
        let list = List::parse(FOLDER_LIST, text)?;
        let document = typed_toml::parse(text)?;
        let mut parts = vec![String::new()];
        let mut comments = String::new();
        for (number, line) in (1..).zip(text::lines(document.raw())) {
            if list.items().binary_search_by_key(&number, |item| item.line).is_ok() {
                parts.push(String::new());
            } else if list.items.as_ref().is_some_and(Vec::is_empty) && line == NO_ITEMS {
                continue;
            }
            comments += line;
            comments.push('\n');
            if let Some(part) = parts.last_mut().filter(|_| !line.trim_start().starts_with('#')) {
                *part += &std::mem::take(&mut comments);
            }
        }
        let last = parts.len() - 1;
        parts[last] += &comments;
        let list = ListFile { head: parts.remove(0), items: parts, names_items: list.items.is_some() };
        let is_divisible = list.items.iter().all(|item| own_table(&mut parse(item)).is_some());
        if !is_divisible || parse(&list.head).iter().any(|(key, _)| key.eq_ignore_ascii_case("item")) {
            return Err(Unplayable::new(
                "each item must start with a line [[item]] before it can be changed from here",
            ));
        }
        Ok(list)
    }

    pub fn text(&self) -> String {
        let parts = std::iter::once(&self.head).chain(&self.items).map(|part| part.trim_matches('\n'));
        let parts = parts.chain((self.names_items && self.items.is_empty()).then_some(NO_ITEMS));
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
    }

    /// What is wrong with one item.
    pub fn mistake_in(item: &str) -> Option<Unplayable> {
        List::parse(FOLDER_LIST, item).map_or_else(Some, |list| list.mistakes.into_iter().next())
    }

    pub fn set_own(&mut self, key: &str, value: Value) {
        let mut document = parse(&self.head);
        set_key(document.as_table_mut(), key, Some(value));
        self.head = document.to_string();
    }

    fn folder_item(&self) -> Option<usize> {
        self.items.iter().position(|item| names(item, "."))
    }

    /// A list with no items plays its whole folder, which from here on it must say, leaving out what it names.
    pub fn prepare_for_items(&mut self) {
        if !std::mem::replace(&mut self.names_items, true) {
            self.items.push(REST_OF_FOLDER.to_owned());
        } else if let Some(index) = self.folder_item() {
            self.items[index] = with_value(&self.items[index], "others", Some(true.into()));
        }
    }

    /// Whether a file would play without an item of its own.
    pub fn covers(&self, path: &str) -> bool {
        let folders = path.match_indices('/').map(|(end, _)| &path[..end]);
        let mut ways = folders.chain([".", path]);
        !self.names_items || ways.any(|way| self.items.iter().any(|item| names(item, way)))
    }

    /// `files` are those of the folder itself, in their order.
    pub fn rows(&self, files: &[String]) -> Vec<Row> {
        let named: Vec<u64> =
            self.items.iter().filter_map(|item| value_of(item, "path")).map(|path| path_key(&path)).collect();
        let folder_item = self.folder_item();
        let mut rows = Vec::new();
        for item in 0..self.items.len() {
            if Some(item) == folder_item {
                let others = files.iter().filter(|file| !named.contains(&path_key(file)));
                rows.extend(others.map(|file| Row { item, file: Some(file.clone()) }));
            } else {
                rows.push(Row { item, file: None });
            }
        }
        rows
    }

    /// Gives each file up to a row an item of its own, so that the order stays as it is. Returns that row's item.
    pub fn single_out(&mut self, files: &[String], row: usize) -> Option<usize> {
        let rows = self.rows(files);
        let wanted = rows.get(row)?;
        if wanted.file.is_none() {
            return Some(wanted.item);
        }
        let mut folder = parse(&self.items[wanted.item]);
        let inherited = own_table(&mut folder)?;
        set_key(inherited, "others", None);
        let own_item = |file: &String| {
            let values = inherited.iter().filter(|(key, _)| !key.eq_ignore_ascii_case("path"));
            values.fold(item_for(file), |item, (key, value)| with_value(&item, key, value.as_value().cloned()))
        };
        let new: Vec<String> = rows[..=row].iter().filter_map(|row| row.file.as_ref()).map(own_item).collect();
        let last = wanted.item + new.len() - 1;
        self.items.splice(wanted.item..wanted.item, new);
        Some(last)
    }

    /// Swaps a row with the next.
    pub fn swap(&mut self, files: &[String], row: usize) -> Option<()> {
        self.single_out(files, row + 1)?;
        let first = self.single_out(files, row)?;
        let second = self.single_out(files, row + 1)?;
        self.items.swap(first, second);
        Some(())
    }

    pub fn take_items_of(&mut self, path: &str) -> Vec<String> {
        self.items.extract_if(.., |item| names(item, path)).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const STARTER: &str = include_str!("../../../assets/starter/chessreel.toml");

    fn order(list: &ListFile, files: &[String]) -> Vec<String> {
        let label = |row: Row| row.file.or_else(|| value_of(&list.items[row.item], "path")).unwrap();
        list.rows(files).into_iter().map(label).collect()
    }

    #[test]
    fn any_changes_keep_every_comment_and_play_each_file_once() {
        let files = ["a.md", "b \"2\".pgn", "c.png"].map(str::to_owned);
        let texts =
            [STARTER, "", "title = “Club” # ours\r\n# locked = true\r\n", "[[Item]]\nPath = \".\" # all\nseconds = 9"];
        proptest!(crate::testing::seeded(60), |(start in 0..texts.len(), changes in prop::collection::vec((0..6_usize, any::<bool>()), 1..6))| {
            let mut text = texts[start].to_owned();
            for (row, is_swap) in changes {
                let mut list = ListFile::read(&text).unwrap();
                list.prepare_for_items();
                let mut expected = order(&list, &files);
                if is_swap && list.swap(&files, row).is_some() {
                    expected.swap(row, row + 1);
                } else if let Some(item) = list.single_out(&files, row) {
                    list.items[item] = with_value(&list.items[item], "until", Some("2027-03-05".into()));
                }
                text = list.text();
                prop_assert_eq!(order(&ListFile::read(&text).unwrap(), &files), expected);
                prop_assert_eq!(ListFile::mistake_in(&text), None);
            }
            for comment in texts[start].lines().filter_map(|line| line.find('#').map(|at| &line[at..])) {
                prop_assert!(text.contains(comment), "{}", comment);
            }
        });
    }
}
