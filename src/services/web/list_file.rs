//! A `chessreel.toml` as a head and items, which can be added, moved and removed while every comment stays.

use std::collections::HashSet;

use toml_edit::{Array, Document};

use super::toml_text::{comments, end_of_keys, value_of, with_value};
use crate::services::catalog::FOLDER_LIST;
use crate::services::store::uploads::ItemPlace;
use crate::show::playlist::List;
use crate::text::{self, Unplayable, typed_toml};

#[derive(Clone, Default)]
pub struct ListFile {
    /// The list's own keys.
    pub head: String,
    /// Each has the comment lines just above it, and all that follows it up to the next.
    pub items: Vec<String>,
    /// Whether only its items play. That stays so when the last of them is deleted.
    pub names_items: bool,
    has_crlf: bool,
}

pub fn item_with(key: &str, value: &str) -> String {
    with_value("[[item]]\n", key, Some(value.into()))
}

/// What tells an item from its neighbours.
pub fn subject_of(item: &str) -> String {
    ["path", "title", "text"].into_iter().find_map(|key| value_of(item, key)).unwrap_or_default()
}

/// Its comments, a line each.
fn comment_lines(item: &str) -> String {
    comments(item).into_iter().map(|comment| format!("{}\n", &item[comment])).collect()
}

fn end_with_blank_line(part: &mut String) {
    while !part.is_empty() && !part.ends_with("\n\n") {
        part.push('\n');
    }
}

impl ListFile {
    pub fn read(text: &str) -> Result<ListFile, Unplayable> {
        let list = List::parse(FOLDER_LIST, text)?;
        let lines: Vec<&str> = text::lines(text).collect();
        let document = typed_toml::parse(&lines.join("\n"))?;
        let mut parts = divide(document.raw(), &list);
        let mut head = parts.remove(0);
        if list.items.as_ref().is_some_and(Vec::is_empty) {
            head = with_value(&head, "item", None);
        }
        let has_items = |part: &String| {
            Document::parse(part.as_str()).map(|part| part.iter().any(|(key, _)| key.eq_ignore_ascii_case("item"))).ok()
        };
        if has_items(&head) != Some(false) || parts.iter().any(|part| has_items(part) != Some(true)) {
            let why = "each item must start with a line [[item]] before it can be changed from here";
            return Err(Unplayable::new(why));
        }
        Ok(ListFile { head, items: parts, names_items: list.items.is_some(), has_crlf: text.contains("\r\n") })
    }

    pub fn text(&self) -> String {
        let mut text = self.head.clone();
        if self.names_items && self.items.is_empty() {
            text = with_value(&text, "item", Some(Array::new().into()));
        }
        text.extend(self.items.iter().map(String::as_str));
        let text = format!("{}\n", text.trim_end_matches('\n'));
        if self.has_crlf { text.replace('\n', "\r\n") } else { text }
    }

    /// The head, or the item, that stands above a place.
    fn part_above(&mut self, index: usize) -> &mut String {
        index.checked_sub(1).map_or(&mut self.head, |above| &mut self.items[above])
    }

    pub fn insert(&mut self, index: usize, mut item: String) {
        end_with_blank_line(self.part_above(index));
        end_with_blank_line(&mut item);
        self.items.insert(index, item);
        self.names_items = true;
    }

    /// Returns the item's place.
    pub fn push(&mut self, item: String) -> usize {
        self.insert(self.items.len(), item);
        self.items.len() - 1
    }

    /// `order` has the present place of each item, in their new order.
    pub fn reorder(&mut self, order: &[usize]) {
        let items = std::mem::take(&mut self.items);
        for &index in order {
            self.push(items[index].clone());
        }
    }

    pub fn place_of(&self, index: usize) -> ItemPlace {
        let subject = |index: Option<usize>| Some(subject_of(self.items.get(index?)?));
        ItemPlace { index, follows: subject(index.checked_sub(1)), precedes: subject(Some(index + 1)) }
    }

    /// Its comments stay behind, since they may be about more than the item.
    pub fn remove(&mut self, index: usize) -> String {
        let item = self.items.remove(index);
        let above = self.part_above(index);
        end_with_blank_line(above);
        *above += &comment_lines(&item);
        end_with_blank_line(above);
        item
    }

    /// Puts a removed item back between its old neighbours, or as near as can be. Returns its place.
    pub fn bring_back(&mut self, item: String, place: Option<&ItemPlace>) -> usize {
        let subjects: Vec<String> = self.items.iter().map(|item| subject_of(item)).collect();
        let fit = |place: &ItemPlace, index: usize| {
            let follows = index.checked_sub(1).map(|above| &subjects[above]) == place.follows.as_ref();
            let precedes = subjects.get(index) == place.precedes.as_ref();
            (usize::from(follows) + usize::from(precedes), std::cmp::Reverse(index.abs_diff(place.index)))
        };
        let best = place.and_then(|place| (0..=subjects.len()).max_by_key(|&index| fit(place, index)));
        let index = best.unwrap_or(subjects.len());
        self.take_back_comments(&comment_lines(&item), index);
        self.insert(index, item);
        index
    }

    /// Removes the lines that an item left behind, looking first above its place.
    fn take_back_comments(&mut self, lines: &str, index: usize) {
        for below in std::iter::once(index).chain(0..=self.items.len()).filter(|_| !lines.is_empty()) {
            let part = self.part_above(below);
            let start = end_of_keys(part).unwrap_or(0);
            if let Some(at) = format!("\n{}", &part[start..]).rfind(&format!("\n{lines}")) {
                let end = start + at + lines.len();
                part.replace_range(start + at..end + usize::from(part[end..].starts_with('\n')), "");
                return;
            }
        }
    }
}

/// Cuts a text into its head and its items.
fn divide(text: &str, list: &List) -> Vec<String> {
    let comment_starts: HashSet<usize> = comments(text).into_iter().map(|comment| comment.start).collect();
    let mut parts = vec![String::new()];
    let (mut pending, mut offset) = (String::new(), 0);
    for (number, line) in (1..).zip(text.split('\n')) {
        if list.items().binary_search_by_key(&number, |item| item.line).is_ok() {
            parts.push(String::new());
        }
        pending += line;
        pending.push('\n');
        let is_comment = comment_starts.contains(&(offset + line.len() - line.trim_start().len()));
        offset += line.len() + 1;
        if let Some(part) = parts.last_mut().filter(|_| !is_comment || offset > text.len()) {
            *part += &std::mem::take(&mut pending);
        }
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_that_is_read_and_written_is_the_same_text() {
        let starter = include_str!("../../../assets/starter/chessreel.toml");
        for text in
            [starter, "title = 'A' # b\r\n\r\n\r\n[[item]]\r\npath = 'a'\r\n[[Item]]\r\ntext = '''\r\n# C'''\r\n"]
        {
            assert_eq!(ListFile::read(text).unwrap().text(), text);
        }
    }

    #[test]
    fn the_last_item_leaves_its_comments_and_takes_them_back() {
        let text = "title = 'Club'\n\n# Our flyer\n[[item]]\npath = 'a.md' # in colour\n\n# The end\n";
        let mut list = ListFile::read(text).unwrap();
        let (place, item) = (list.place_of(0), list.remove(0));
        assert_eq!(list.text(), "title = 'Club'\nitem = []\n\n# Our flyer\n# in colour\n# The end\n");
        let mut list = ListFile::read(&list.text()).unwrap();
        list.bring_back(item, Some(&place));
        assert_eq!(list.text(), text);
    }
}
