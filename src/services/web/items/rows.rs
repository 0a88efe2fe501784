//! The rows of the organiser's page, made from the plan's rows and the items that led to them.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use serde::Serialize;

use super::Items;
use super::undo::file_version;
use crate::services::store::uploads::UploadFolder;
use crate::services::web::fields::ListPart;
use crate::services::web::list_file::subject_of;
use crate::services::web::toml_text::{is_on, value_of};
use crate::show::content::{Source, builtin};
use crate::show::plan::report::{Fields, PlanReport, RowReport, Status};
use crate::show::playlist::FileKind;
use crate::text::{hash, printable};

/// The words of a longer notice are not offered for editing.
pub const MAX_NOTICE_KIB: u64 = 16;
const MAX_LABEL_LENGTH: usize = 120;

/// A row of the plan, with the name that its file has in the upload folder.
#[derive(Clone, Serialize)]
pub struct RowPart {
    pub label: String,
    pub file: Option<String>,
    #[serde(flatten)]
    pub status: Status,
    #[serde(skip)]
    pub planned: RowReport,
}

/// A place in the show's order: an item of the list, or a file or subfolder that plays as part of the folder.
#[derive(Default, Serialize)]
pub struct PageRow {
    /// This names the row for as long as it plays the same thing.
    pub key: String,
    /// This changes with anything that a form shows of the row, and with nothing else.
    pub id: String,
    /// This changes whenever its small picture may.
    pub picture: String,
    pub label: String,
    /// The file or subfolder that it plays, if that lies in the upload folder.
    pub file: Option<String>,
    /// The path as its item has it.
    pub path: Option<String>,
    pub kind: Option<String>,
    /// If it is a notice whose words can be edited, they are its `text`.
    pub fields: Fields,
    #[serde(flatten)]
    pub status: Status,
    pub parts: Vec<RowPart>,
    /// Whether it can be moved and timed.
    pub can_arrange: bool,
    #[serde(skip)]
    pub item: Option<usize>,
    /// Whether it plays where the order of the folder's names puts it.
    #[serde(skip)]
    pub is_in_folder: bool,
}

impl PageRow {
    /// The names in the upload folder of all that it leads to.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter_map(|part| part.file.as_deref()).chain(self.file.as_deref())
    }

    /// Whether it leads to that file, or to something in that subfolder.
    pub fn leads_into(&self, name: &str) -> bool {
        self.files().any(|own| lies_in(own, name))
    }
}

pub fn parts_of(plan: &PlanReport, folder: &UploadFolder) -> Vec<RowPart> {
    let part = |planned: &RowReport| {
        let file = planned.path.as_ref().and_then(|path| folder.name_of(path.as_ref()));
        RowPart { label: printable(&planned.name), file, status: planned.status.clone(), planned: planned.clone() }
    };
    plan.rows.iter().map(part).collect()
}

/// Whether a name is that of `holder`, or of something inside it.
pub fn lies_in(name: &str, holder: &str) -> bool {
    Path::new(name).starts_with(holder)
}

/// What several rows of the plan come to: the best that can be said of any of them.
pub fn summary<'a>(parts: impl IntoIterator<Item = &'a RowPart>, plan: &PlanReport) -> Status {
    let rank = |part: &&RowPart| {
        let order = ["plays", "waits", "refused", "expired"].iter().position(|state| *state == part.status.state);
        (part.planned.is_list, order.unwrap_or(usize::MAX))
    };
    parts.into_iter().min_by_key(rank).map_or(&plan.nothing_to_play, |part| &part.status).clone()
}

impl Items {
    pub(super) fn make_rows(&self) -> Vec<PageRow> {
        let mut rows: Vec<PageRow> = (0..self.list.items.len()).map(|index| self.row_of_item(index)).collect();
        let mut in_folder: Vec<PageRow> = Vec::new();
        for part in &self.parts {
            match part.planned.item {
                Some(index) if Some(index) != self.folder_item => {
                    let Some(row) = rows.get_mut(index) else { continue };
                    // Its place among the folder's files is noted now, and it is moved there once it is whole.
                    if row.is_in_folder && row.parts.is_empty() {
                        in_folder.push(PageRow { item: Some(index), ..PageRow::default() });
                    }
                    row.parts.push(part.clone());
                }
                None if self.list.names_items => {}
                _ => self.add_to_folder(part, &mut in_folder),
            }
        }
        for row in &mut in_folder {
            if let Some(index) = row.item {
                *row = std::mem::take(&mut rows[index]);
            }
        }
        let place = self.folder_item.map_or(0..0, |index| index..index + 1);
        rows.splice(place, in_folder);
        rows.retain(|row| row.item.is_some() || row.file.is_some());
        rows.iter_mut().for_each(|row| self.describe_row(row));
        self.identify(&mut rows);
        rows
    }

    fn row_of_item(&self, index: usize) -> PageRow {
        let item = &self.list.items[index];
        let exists = |name: &String| self.folder.resolve(name).is_ok_and(|path| path.exists());
        let file = self.targets.get(index).cloned().flatten().filter(exists);
        PageRow {
            label: subject_of(item),
            path: value_of(item, "path"),
            fields: ListPart::Item.read(item),
            item: Some(index),
            is_in_folder: is_on(item, "keep_place") && file.is_some() && self.folder_item.is_some(),
            file,
            ..PageRow::default()
        }
    }

    /// A subfolder is one row, since its name and its own list hold for all that is in it.
    fn add_to_folder(&self, part: &RowPart, rows: &mut Vec<PageRow>) {
        let Some(name) = part.file.as_deref().and_then(|file| file.split('/').next()) else { return };
        let is_own = |row: &&mut PageRow| row.item.is_none() && row.file.as_deref() == Some(name);
        if let Some(row) = rows.iter_mut().rfind(is_own) {
            row.parts.push(part.clone());
        } else if !part.planned.is_left_alone && name != self.stored.name && !name.is_empty() {
            let fields = self.folder_item.map(|index| ListPart::Item.read(&self.list.items[index])).unwrap_or_default();
            let (label, file, parts) = (name.to_owned(), Some(name.to_owned()), vec![part.clone()]);
            rows.push(PageRow { label, file, fields, parts, is_in_folder: true, ..PageRow::default() });
        }
    }

    fn describe_row(&self, row: &mut PageRow) {
        row.status = summary(&row.parts, &self.plan);
        row.parts.retain(|part| !part.planned.is_list);
        // An item of its own would release a file that a mistake in the list holds back.
        row.can_arrange = row.item.is_some() || !row.status.is_refused();
        row.kind = match &row.parts[..] {
            [part] if row.file.is_none() || part.file == row.file => part.planned.kind.clone(),
            [] => None,
            _ => Some(FileKind::Folder.description().name.to_owned()),
        };
        if let Some(words) = self.words_of(row) {
            row.fields.insert("text".to_owned(), words);
        }
        let first_line = row.fields.get("text").and_then(|text| text.lines().find(|line| !line.trim().is_empty()));
        let heading = first_line.map(|line| line.trim_start_matches(['#', ' '])).filter(|line| *line != "---");
        let title = row.fields.get("title").filter(|_| row.item.is_some()).map(String::as_str);
        let builtin = row.path.as_deref().and_then(|path| builtin::find(path.strip_prefix(builtin::PREFIX)?));
        let name = builtin.map_or_else(|| row.label.clone(), |source| source.title());
        let label = title.or(heading).filter(|label| !label.is_empty()).unwrap_or(&name);
        row.label = printable(label).chars().take(MAX_LABEL_LENGTH).collect();
    }

    /// The words of a short notice in plain text or Markdown. A private file gives none.
    fn words_of(&self, row: &PageRow) -> Option<String> {
        let source = Source::File(self.folder.resolve(row.file.as_deref()?).ok()?);
        let is_notice = match source.extension().as_str() {
            "md" | "markdown" => row.status.state != "private",
            "txt" => row.kind.as_deref() == Some(FileKind::Notice.description().name),
            _ => false,
        };
        let metadata = fs::metadata(source.path()?).ok()?;
        let is_short = metadata.is_file() && metadata.len() <= MAX_NOTICE_KIB << 10;
        if !is_notice || !is_short {
            return None;
        }
        Some(source.read_text(1, "notice").ok()?.replace("\r\n", "\n"))
    }

    /// Like the plan, it tells rows that play the same thing apart by how often that has come before.
    fn identify(&self, rows: &mut [PageRow]) {
        let subject = |row: &PageRow| hash(row.file.as_ref().or(row.path.as_ref()).unwrap_or(&row.label));
        let mut counts = HashMap::<u64, usize>::new();
        for row in rows.iter_mut() {
            let count = counts.entry(subject(row)).or_default();
            *count += 1;
            row.key = format!("{:x}-{count}", subject(row));
        }
        // With the count in it, the id of a deleted row cannot pass to its twin.
        for row in rows {
            row.id = format!("{:x}", hash((&row.key, counts[&subject(row)], &row.fields)));
            // A live round is written all the time, which is no reason to draw it again.
            let file = row.file.as_ref().filter(|_| row.kind.as_deref() != Some(FileKind::Live.description().name));
            row.picture = format!("{:x}", hash((&row.id, file.map(|name| file_version(&self.folder, name)))));
        }
    }
}
