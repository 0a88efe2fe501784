//! Each change that the organiser can make to the upload folder and its list.

use std::path::Path;

use axum::http::StatusCode;
use serde::Deserialize;

use super::Items;
use super::commit::PendingChange;
use super::rows::{MAX_NOTICE_KIB, lies_in};
use super::undo::Undo;
use crate::services::catalog::folder::{PACK_FOLDER, is_working_copy};
use crate::services::catalog::is_ignored;
use crate::services::live::network::check_address;
use crate::services::store::uploads::BinNote;
use crate::services::web::fields::ListPart;
use crate::services::web::list_file::item_with;
use crate::services::web::response::{HttpRefusal, HttpResult, conflict, refusal, unprocessable};
use crate::services::web::toml_text::{value_of, with_value};
use crate::show::content::Source;
use crate::show::plan::is_private_name;
use crate::show::plan::report::Fields;
use crate::show::playlist::FileKind;

/// A row is named by its `id`, so a change goes through whatever has happened to the other rows.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// The fields are only those that are to change.
    Set {
        id: String,
        fields: Fields,
    },
    /// `before` is the `key` of the row that is to follow it.
    Move {
        id: String,
        before: Option<String>,
    },
    Remove {
        id: String,
        for_good: bool,
    },
    RemoveFile {
        name: String,
        for_good: bool,
    },
    /// The number is that of a thing in the bin.
    Restore(u32),
    AddNotice(Fields),
    AddCountdown(Fields),
    AddAddress(String),
    Settings(Fields),
}

/// What the answer to a change gives the state of.
#[derive(Clone)]
pub enum Subject {
    Nothing,
    File(String),
    Item(usize),
}

pub struct EditOutcome {
    pub subject: Subject,
    pub undo: Undo,
}

/// Whether a folder would play a file of this name.
fn may_play(name: &str) -> bool {
    let is_passed_over = |part| {
        is_ignored(part) || is_private_name(part) || is_working_copy(part) || part.eq_ignore_ascii_case(PACK_FOLDER)
    };
    FileKind::of_name(name) != Some(FileKind::Playlist) && !Path::new(name).iter().any(is_passed_over)
}

fn check_words(words: &str) -> HttpResult<()> {
    if words.trim_matches(['#', ' ', '\n']).is_empty() {
        Err(unprocessable("a notice needs some words").with_id("web-bad-text"))
    } else if words.len() as u64 > MAX_NOTICE_KIB << 10 {
        let why = format!("it is over the limit of {MAX_NOTICE_KIB} KiB for a notice");
        Err(refusal(StatusCode::PAYLOAD_TOO_LARGE, why))
    } else {
        Ok(())
    }
}

/// An item with no path must have words, or a countdown with its title.
fn check_has_content(item: &str) -> HttpResult<()> {
    let has = |key| value_of(item, key).is_some();
    if has("path") || has("text") || (has("countdown") && has("title")) {
        return Ok(());
    }
    let id = if has("title") || has("countdown") { "web-bad-countdown" } else { "web-bad-text" };
    Err(unprocessable("an item needs words, or a title and a time to count down to").with_id(id))
}

impl Items {
    pub fn apply(mut self, edit: Edit) -> HttpResult<EditOutcome> {
        let list_before = self.list.text();
        let (subject, pending) = match edit {
            Edit::Set { id, fields } => self.set(self.row_with_id(&id)?, fields)?,
            Edit::Move { id, before } => {
                let place_of =
                    |key| self.rows.iter().position(|row| row.key == key).ok_or_else(super::changed_meanwhile);
                self.move_row(self.row_with_id(&id)?, before.map(place_of).transpose()?)?;
                (Subject::Nothing, PendingChange::Nothing)
            }
            Edit::Remove { id, for_good } => (Subject::Nothing, self.remove_row(self.row_with_id(&id)?, for_good)?),
            Edit::RemoveFile { name, for_good } => (Subject::Nothing, self.remove_file(&name, for_good)?),
            Edit::Restore(number) => self.restore(number)?,
            Edit::AddNotice(fields) => self.add_notice(fields)?,
            Edit::AddCountdown(fields) => self.add_item(ListPart::Item.write("[[item]]\n", &fields)?)?,
            Edit::AddAddress(address) => self.add_address(&address)?,
            Edit::Settings(fields) => {
                // The head needs no rows, so it is enough that the list can be read.
                self.stored.open().map_err(|why| conflict(why.located_in(&self.stored.name)))?;
                if let Some(pack) = fields.get("pack") {
                    self.check_look(pack)?;
                }
                self.list.head = ListPart::Head.write(&self.list.head, &fields)?;
                (Subject::Nothing, PendingChange::Nothing)
            }
        };
        Ok(EditOutcome { subject, undo: self.commit(&list_before, pending)? })
    }

    /// Gives a checked upload its name. A list that names each of its files must name a new one too, unless
    /// that is a pack or part of one.
    pub fn store(mut self, staged: &Path, name: &str, is_look: bool) -> HttpResult<EditOutcome> {
        let list_before = self.list.text();
        let mut note = BinNote { label: name.into(), path: Some(name.into()), was_deleted: true, ..BinNote::default() };
        let is_item = may_play(name) && !is_look;
        if self.fault.is_none() && is_item && !self.covers(name) && !self.folder.resolve(name)?.exists() {
            note.items.push(item_with("path", name));
            self.list.push(item_with("path", name));
        }
        let undo = self.commit(&list_before, PendingChange::Put { staged: staged.to_owned(), note })?;
        Ok(EditOutcome { subject: Subject::File(name.to_owned()), undo })
    }

    fn set(&mut self, row: usize, mut fields: Fields) -> HttpResult<(Subject, PendingChange)> {
        let mut pending = PendingChange::Nothing;
        if let Some((name, words)) = self.rows[row].file.clone().zip(fields.get("text").cloned()) {
            if !self.rows[row].fields.contains_key("text") {
                return Err(unprocessable("that file's words cannot be changed from here"));
            }
            check_words(&words)?;
            fields.remove("text");
            let note = BinNote { label: self.rows[row].label.clone(), path: Some(name), ..BinNote::default() };
            pending = PendingChange::Write { words, note };
        }
        if !fields.is_empty() {
            let index = self.own_item(row)?;
            self.list.items[index] = ListPart::Item.write(&self.list.items[index], &fields)?;
            check_has_content(&self.list.items[index])?;
        }
        let row = &self.rows[row];
        let subject = match (row.item, &row.file) {
            (Some(index), _) => Subject::Item(index),
            (None, Some(name)) => Subject::File(name.clone()),
            (None, None) => Subject::Nothing,
        };
        Ok((subject, pending))
    }

    /// A file stays for as long as another row plays it.
    fn remove_row(&mut self, row: usize, for_good: bool) -> HttpResult<PendingChange> {
        let own = &self.rows[row];
        let others = || self.rows.iter().filter(|other| other.key != own.key);
        let is_in_other_row = |name: &str| others().any(|other| other.leads_into(name));
        let is_shared = own.file.as_deref().is_some_and(is_in_other_row);
        let (label, path) = (own.label.clone(), own.file.clone().filter(|_| !is_shared));
        // The files of a playlist, or of a subfolder that must stay, would play as part of the folder.
        let is_left_behind = |name: &str| {
            let goes_to_bin = path.as_ref().is_some_and(|path| lies_in(name, path));
            !goes_to_bin && !is_in_other_row(name) && self.folder.resolve(name).is_ok_and(|path| path.exists())
        };
        let plays_folder = self.folder_item.is_some() || !self.list.names_items;
        if plays_folder && own.files().any(is_left_behind) {
            let why = "its files would go on playing as part of the folder; delete those first";
            return Err(conflict(why).with_id("web-delete-files-first"));
        }
        let item = if is_shared { Some(self.own_item(row)?) } else { own.item };
        Ok(self.take_out(BinNote { label, path, ..BinNote::default() }, item.into_iter().collect(), for_good))
    }

    /// Its items go with it, so that the list names nothing that is missing.
    fn remove_file(&mut self, name: &str, for_good: bool) -> HttpResult<PendingChange> {
        if !self.folder.resolve(name)?.exists() {
            return Err(refusal(StatusCode::NOT_FOUND, "there is no such file").with_id("web-changed"));
        }
        let rows = self.rows.iter().filter(|row| row.file.as_ref().is_some_and(|own| lies_in(own, name)));
        let items = rows.filter_map(|row| row.item).collect();
        let note = BinNote { label: name.into(), path: Some(name.into()), ..BinNote::default() };
        Ok(self.take_out(note, items, for_good))
    }

    fn take_out(&mut self, mut note: BinNote, mut items: Vec<usize>, for_good: bool) -> PendingChange {
        if let Some(name) = &note.path {
            self.forget_look_in(name);
        }
        items.sort_unstable();
        // They come back in the opposite order, each to the list as it was when it left.
        for index in items.into_iter().rev() {
            note.places.insert(0, self.list.place_of(index));
            note.items.insert(0, self.list.remove(index));
        }
        if for_good {
            PendingChange::Destroy(note.path)
        } else {
            PendingChange::Bin(BinNote { was_deleted: true, ..note })
        }
    }

    /// An earlier version takes its file's place. A deleted file whose name has been taken gets another.
    fn restore(&mut self, number: u32) -> HttpResult<(Subject, PendingChange)> {
        let mut note = self.folder.bin_note(number).map_err(|error| HttpRefusal::from(error).with_id("web-changed"))?;
        if let Some(name) = note.path.as_mut().filter(|_| note.was_deleted || !note.items.is_empty()) {
            let free = self.folder.free_name(name)?;
            if free != *name {
                note.items.iter_mut().for_each(|item| *item = with_value(item, "path", Some((&free).into())));
                *name = free;
            }
        }
        let mut subject = note.path.clone().map_or(Subject::Nothing, Subject::File);
        if !note.items.is_empty() {
            self.check_list()?;
            self.prepare_for_items();
            if note.items.iter().any(|item| value_of(item, "keep_place").is_some()) {
                self.let_items_claim_files();
            }
        }
        for (at, item) in note.items.iter().enumerate() {
            subject = Subject::Item(self.list.bring_back(item.clone(), note.places.get(at)));
        }
        Ok((subject, PendingChange::Restore { number, note }))
    }

    /// The file's name is only a number, which no file, item or thing in the bin has, so it says and inherits nothing.
    fn add_notice(&mut self, mut fields: Fields) -> HttpResult<(Subject, PendingChange)> {
        self.check_list()?;
        let words = fields.remove("text").unwrap_or_default();
        check_words(&words)?;
        let binned = self.folder.bin().into_iter().filter_map(|(_, note)| note.path);
        let names = self.folder.names().into_iter().chain(binned).chain(self.targets.iter().flatten().cloned());
        let number_in =
            |name: String| name.to_lowercase().strip_prefix("notice-")?.strip_suffix(".md")?.parse::<u32>().ok();
        let name = format!("notice-{}.md", names.filter_map(number_in).max().map_or(1, |last| u64::from(last) + 1));

        let label = words.trim_start_matches(['#', ' ', '\n']).lines().next().unwrap_or_default().to_owned();
        let mut note = BinNote { label, path: Some(name.clone()), was_deleted: true, ..BinNote::default() };
        fields.retain(|_, value| !value.is_empty());
        if !fields.is_empty() || !self.covers(&name) {
            self.let_items_claim_files();
            let item = ListPart::Item.write(&self.item_in_place(&name), &fields)?;
            note.items.push(item.clone());
            self.list.push(item);
        }
        Ok((Subject::File(name), PendingChange::Write { words, note }))
    }

    fn add_item(&mut self, item: String) -> HttpResult<(Subject, PendingChange)> {
        self.check_list()?;
        check_has_content(&item)?;
        self.prepare_for_items();
        Ok((Subject::Item(self.list.push(item)), PendingChange::Nothing))
    }

    /// An address that the list follows already keeps its item as it is.
    fn add_address(&mut self, typed: &str) -> HttpResult<(Subject, PendingChange)> {
        let source = Source::at_address(typed);
        let not_one = || unprocessable("expected an address that starts with https://").with_id("web-bad-address");
        let address = source.as_ref().and_then(Source::address).ok_or_else(not_one)?;
        check_address(address).map_err(|why| unprocessable(why.message))?;
        match self.rows.iter().find(|row| row.parts.iter().any(|part| part.planned.name == address)) {
            Some(super::PageRow { item: Some(index), .. }) => Ok((Subject::Item(*index), PendingChange::Nothing)),
            _ => self.add_item(with_value(&item_with("path", address), "live", Some(true.into()))),
        }
    }
}
