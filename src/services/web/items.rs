//! The upload folder's files and its playlist, changed together.

use std::fs;
use std::path::Path;

use hyper::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::list_file::{ListFile, Row, item_for, value_of, with_value};
use super::response::{HttpResult, Refusal, refusal};
use crate::services::catalog::{FOLDER_LIST, is_folder_list, is_ignored, natural_order};
use crate::services::live::network::check_address;
use crate::services::store::uploads::{BinNote, UploadFolder};
use crate::show::content::Source;
use crate::show::plan::is_private_name;
use crate::show::playlist::List;
use crate::text::{Unplayable, hash, printable};

const MAX_LIST_MIB: u64 = 1;
const MAX_ROWS: usize = 500;
const TIME_KEYS: [&str; 5] = ["from", "until", "days", "hours", "seconds"];

/// A change to one row. `version` is that of the rows which the organiser saw.
#[derive(Deserialize)]
pub struct RowChange {
    version: String,
    row: usize,
    #[serde(flatten)]
    change: Change,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Change {
    SwapWithNext(bool),
    /// In the order of [`TIME_KEYS`]. An empty one is taken away.
    Times([String; 5]),
    Remove(bool),
}

pub struct Items {
    folder: UploadFolder,
    list_name: String,
    list: ListFile,
    /// What lies in the folder itself and could play, in its order.
    files: Vec<String>,
}

fn unprocessable(why: Unplayable) -> Refusal {
    refusal(StatusCode::UNPROCESSABLE_ENTITY, why.message)
}

/// Whether the show would look at a file or folder of this name for something to play.
pub fn may_play(name: &str) -> bool {
    let lower = name.to_lowercase();
    let is_list = [".toml", ".toml.txt", ".m3u", ".m3u8"].iter().any(|ending| lower.ends_with(ending));
    !is_list
        && lower.split('/').all(|part| part != "pack" && !is_ignored(part.as_ref()) && !is_private_name(part.as_ref()))
}

impl Items {
    pub fn open(folder: UploadFolder) -> HttpResult<Items> {
        let mut lists = Vec::new();
        let mut files = Vec::new();
        for name in fs::read_dir(folder.path())?.flatten().filter_map(|child| child.file_name().into_string().ok()) {
            if is_folder_list(name.as_ref()) {
                lists.push(name);
            } else if files.len() <= MAX_ROWS && may_play(&name) {
                files.push(name);
            }
        }
        files.sort_by(|one, other| natural_order(Path::new(one), Path::new(other)));
        let list_name = lists.into_iter().min().unwrap_or_else(|| FOLDER_LIST.to_owned());
        let path = folder.resolve(&list_name)?;
        let text =
            if path.exists() { Source::File(path).read_text(MAX_LIST_MIB, "playlist") } else { Ok(String::new()) };
        let list = text.and_then(|text| ListFile::read(&text));
        let list = list.map_err(|why| refusal(StatusCode::CONFLICT, why.located_in(&list_name)))?;
        Ok(Items { folder, list_name, list, files })
    }

    fn save(&self) -> HttpResult<()> {
        let text = self.list.text();
        List::parse(&self.list_name, &text)
            .map_err(|_| unprocessable(Unplayable::new("it has characters that a playlist cannot hold")))?;
        Ok(self.folder.replace(&self.list_name, &text)?)
    }

    fn version(&self) -> String {
        hash((self.list.text(), &self.files)).to_string()
    }

    fn prepare_rows(&mut self) -> HttpResult<Vec<Row>> {
        if self.files.len().max(self.list.items.len()) > MAX_ROWS {
            let why = format!("the folder is over the limit of {MAX_ROWS} items that can be arranged from here");
            return Err(refusal(StatusCode::CONFLICT, why));
        }
        self.list.prepare_for_items();
        Ok(self.list.rows(&self.files))
    }

    /// A row's name for a person, and its file in this folder if it has one.
    fn describe(&self, row: &Row) -> (String, Option<String>) {
        let value = |key| value_of(&self.list.items[row.item], key);
        let path = row.file.clone().or_else(|| value("path"));
        let label = path.clone().or_else(|| value("title")).or_else(|| value("text")).unwrap_or_default();
        let file = path.filter(|path| self.folder.resolve(path).is_ok_and(|path| path.exists()));
        (printable(&label).chars().take(120).collect(), file)
    }

    pub fn into_json(mut self) -> HttpResult<Value> {
        let rows = self.prepare_rows()?.into_iter().map(|row| {
            let (label, file) = self.describe(&row);
            let item = &self.list.items[row.item];
            let times = TIME_KEYS.map(|key| value_of(item, key).unwrap_or_default());
            json!({ "label": label, "file": file, "text": value_of(item, "text"), "times": times })
        });
        let rows: Vec<Value> = rows.collect();
        Ok(json!({ "version": self.version(), "rows": rows, "folder": self.folder.path().to_string_lossy() }))
    }

    pub fn change(mut self, RowChange { version, row, change }: RowChange) -> HttpResult<()> {
        let rows = self.prepare_rows()?;
        let stale = || refusal(StatusCode::CONFLICT, "the show has changed meanwhile; try again");
        let chosen = rows.get(row).filter(|_| version == self.version()).ok_or_else(stale)?;
        match change {
            Change::SwapWithNext(false) | Change::Remove(false) => return Ok(()),
            Change::SwapWithNext(true) => self.list.swap(&self.files, row).ok_or_else(stale)?,
            Change::Times(times) => {
                let index = self.list.single_out(&self.files, row).ok_or_else(stale)?;
                let item = &mut self.list.items[index];
                for (key, typed) in TIME_KEYS.into_iter().zip(times) {
                    let typed = printable(typed.trim());
                    let number = typed.replace(',', ".").parse::<toml_edit::Value>().ok().filter(|_| key == "seconds");
                    *item = with_value(item, key, (!typed.is_empty()).then(|| number.unwrap_or_else(|| typed.into())));
                }
                if let Some(why) = ListFile::mistake_in(item) {
                    return Err(unprocessable(why));
                }
            }
            Change::Remove(true) => match self.describe(chosen) {
                (_, Some(file)) => return Items::remove_file(self.folder, &file),
                (label, None) => {
                    let items = vec![self.list.items.remove(chosen.item)];
                    self.folder.move_to_bin(&BinNote { label, path: None, items })?;
                }
            },
        }
        self.save()
    }

    /// Its items go with it, so that the list names nothing that is missing.
    pub fn remove_file(folder: UploadFolder, name: &str) -> HttpResult<()> {
        if !folder.resolve(name)?.exists() {
            return Err(refusal(StatusCode::NOT_FOUND, "there is no such file"));
        }
        let mut items = Items::open(folder.clone()).ok();
        let taken = items.as_mut().map(|items| items.list.take_items_of(name)).unwrap_or_default();
        let has_changed = !taken.is_empty();
        folder.move_to_bin(&BinNote { label: name.to_owned(), path: Some(name.to_owned()), items: taken })?;
        items.filter(|_| has_changed).map_or(Ok(()), |items| items.save())
    }

    pub fn restore(folder: UploadFolder, number: u32) -> HttpResult<()> {
        let note = folder.bin_note(number)?;
        if !note.items.is_empty() {
            let mut items = Items::open(folder.clone())?;
            items.list.prepare_for_items();
            if let Some(path) = &note.path {
                items.list.take_items_of(path);
            }
            items.list.items.extend(note.items);
            items.save()?;
        }
        if let Some(name) = &note.path {
            folder.restore_file(number, name)?;
            Items::include(folder.clone(), name)?;
        }
        Ok(folder.remove_from_bin(number)?)
    }

    /// A list that names each of its files must name a new one too.
    pub fn include(folder: UploadFolder, name: &str) -> HttpResult<()> {
        match Items::open(folder) {
            Ok(mut items) if may_play(name) && !items.list.covers(name) => {
                items.list.items.push(item_for(name));
                items.save()
            }
            _ => Ok(()),
        }
    }

    pub fn add_broadcast(mut self, address: &str) -> HttpResult<()> {
        let source = Source::at_address(address);
        let not_one = || unprocessable(Unplayable::new("expected an address that starts with https://"));
        let address = source.as_ref().and_then(Source::address).ok_or_else(not_one)?;
        check_address(address).map_err(unprocessable)?;
        self.list.prepare_for_items();
        self.list.take_items_of(address);
        self.list.items.push(with_value(&item_for(address), "live", Some(true.into())));
        self.save()
    }

    pub fn set_own(mut self, key: &str, value: toml_edit::Value) -> HttpResult<()> {
        self.list.set_own(key, value);
        self.save()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn deleting_the_only_item_does_not_publish_the_folder() {
        let outer = tempfile::tempdir().unwrap();
        let folder = UploadFolder::among(&[outer.path().into()]).unwrap();
        let targets = || {
            let list = List::parse(FOLDER_LIST, &fs::read_to_string(outer.path().join(FOLDER_LIST)).unwrap()).unwrap();
            list.items.map(|items| items.len())
        };
        for (name, text) in [(FOLDER_LIST, "[[item]]\npath = 'a.md'"), ("a.md", "A"), ("unlisted.md", "B")] {
            fs::write(outer.path().join(name), text).unwrap();
        }
        assert!(Items::remove_file(folder.clone(), "a.md").is_ok());
        assert_eq!(targets(), Some(0));
        assert!(Items::include(folder, "new.md").is_ok());
        assert_eq!(targets(), Some(1));
    }

    #[test]
    fn a_list_that_the_show_could_not_read_is_not_saved() {
        let outer = tempfile::tempdir().unwrap();
        let items = || Items::open(UploadFolder::among(&[outer.path().into()]).unwrap()).unwrap();
        assert!(items().add_broadcast("https://example.org/round.pgn").is_ok());
        let before = items().list.text();
        assert!(items().add_broadcast(&format!("https://example.org/{}", "a".repeat(1 << 20))).is_err());
        assert_eq!(items().list.text(), before);
    }
}
