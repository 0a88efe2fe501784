//! The upload folder's files and its list, seen through the plan and changed together.

mod arrange;
mod commit;
mod edits;
mod looks;
mod rows;
mod stored_list;
#[cfg(test)]
mod tests;
mod undo;

use serde_json::{Value, json};

pub use self::edits::{Edit, EditOutcome, Subject};
use self::rows::{PageRow, RowPart, lies_in, parts_of, summary};
pub use self::stored_list::{StoredList, list_name_in};
pub use self::undo::Undo;
use super::fields::{self, ListPart};
use super::list_file::ListFile;
use super::response::{HttpRefusal, HttpResult, conflict};
use crate::services::catalog::{Root, Surveyor};
use crate::services::store::uploads::UploadFolder;
use crate::show::ShowTime;
use crate::show::content::Source;
use crate::show::plan::Now;
use crate::show::plan::report::{PlanReport, Status};

const MAX_ROWS: usize = 500;

pub struct Items {
    folder: UploadFolder,
    stored: StoredList,
    list: ListFile,
    /// Why the list cannot be changed from here. There are no rows then.
    fault: Option<String>,
    plan: PlanReport,
    parts: Vec<RowPart>,
    rows: Vec<PageRow>,
    /// The name in the upload folder that each item leads to, whether or not there is such a file.
    targets: Vec<Option<String>>,
    /// The one item that plays the upload folder itself.
    folder_item: Option<usize>,
}

fn changed_meanwhile() -> HttpRefusal {
    conflict("somebody else has changed or deleted that meanwhile").with_id("web-changed")
}

impl Items {
    pub fn open(folder: UploadFolder, plan: PlanReport) -> Items {
        let stored = StoredList::of(&folder);
        let parts = parts_of(&plan, &folder);
        let targets = plan.targets.iter().map(|path| folder.name_of(path.as_ref()?.as_ref())).collect();
        let (list, rows) = (ListFile::default(), Vec::new());
        let mut items = Items { folder, stored, list, fault: None, plan, parts, rows, targets, folder_item: None };
        items.fault = items.lay_out().err();
        items
    }

    /// Tests and the fuzzer have no show to ask, so this makes the plan itself.
    #[doc(hidden)]
    pub fn surveyed(folder: &UploadFolder) -> Items {
        let roots = vec![Root::new(Source::File(folder.path().to_owned()))];
        let plan = Surveyor { roots, ..Surveyor::default() }.plan();
        let now = Now { local: jiff::civil::date(2027, 3, 5).at(19, 0, 0, 0), clock: ShowTime::START };
        Items::open(folder.clone(), PlanReport::new(&plan, &StoredList::of(folder).path, |row| row.state(now)))
    }

    pub fn folder(&self) -> &UploadFolder {
        &self.folder
    }

    fn lay_out(&mut self) -> Result<(), String> {
        self.list = self.stored.open().map_err(|why| why.located_in(&self.stored.name))?;
        if self.plan.list_version != self.stored.version() {
            return Err(self.list_problem().unwrap_or_else(|| self.plan.not_seen_yet.reason.clone()));
        }
        let too_many = || format!("the folder is over the limit of {MAX_ROWS} items that can be arranged from here");
        if self.plan.is_cut_short || self.list.items.len() > MAX_ROWS {
            return Err(too_many());
        }
        let is_folder = |index: &usize| self.targets[*index].as_deref() == Some("");
        if let [only] = (0..self.targets.len()).filter(is_folder).collect::<Vec<_>>()[..] {
            self.folder_item = Some(only);
        }
        let rows = self.make_rows();
        if rows.len() > MAX_ROWS {
            return Err(too_many());
        }
        self.rows = rows;
        Ok(())
    }

    /// Why the show does not use the list as it stands.
    fn list_problem(&self) -> Option<String> {
        let status = self.status_of_file(&self.stored.name);
        status.is_refused().then(|| format!("{}: {}", self.stored.name, status.reason))
    }

    fn check_list(&self) -> HttpResult<()> {
        self.fault.as_ref().map_or(Ok(()), |why| Err(conflict(why)))
    }

    fn row_with_id(&self, id: &str) -> HttpResult<usize> {
        self.check_list()?;
        self.rows.iter().position(|row| row.id == id).ok_or_else(changed_meanwhile)
    }

    /// A file that has no row of its own, such as one in a pack, shares that of its folder.
    fn parts_of_file<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a RowPart> {
        self.parts
            .iter()
            .filter(move |part| part.file.as_ref().is_some_and(|own| !own.is_empty() && lies_in(name, own)))
    }

    fn status_of_file(&self, name: &str) -> Status {
        summary(self.parts_of_file(name), &self.plan)
    }

    /// Returns the answer to a change, and whether a few seconds may well settle its state.
    pub fn describe(&self, subject: &Subject) -> (Value, bool) {
        let (row, parts): (_, Vec<&RowPart>) = match subject {
            Subject::Nothing => return (json!({}), false),
            Subject::File(name) => {
                (self.rows.iter().find(|row| row.file.as_ref() == Some(name)), self.parts_of_file(name).collect())
            }
            Subject::Item(index) => {
                let row = self.rows.iter().find(|row| row.item == Some(*index));
                (row, row.iter().flat_map(|row| &row.parts).collect())
            }
        };
        let Status { state, mut reason } = summary(parts.iter().copied(), &self.plan);
        if let Some(problem) = self.list_problem().filter(|_| state == "unlisted") {
            reason = format!("{reason} ({problem})");
        }
        let mut answer = json!({ "state": state, "reason": reason, "key": row.map(|row| &row.key) });
        if let Subject::File(name) = subject {
            answer["name"] = json!(name);
        }
        (answer, parts.iter().any(|part| part.planned.is_unsettled))
    }

    /// All that the page shows of the folder.
    pub fn into_json(self) -> Value {
        let has_row = |name: &String| self.rows.iter().flat_map(|row| &row.file).any(|own| lies_in(name, own));
        let mut names = self.folder.names();
        names.retain(|name| !has_row(name) && *name != self.stored.name);
        names.sort_by(|one, other| natord::compare_ignore_case(one, other));
        let other_file = |name: &String| {
            let Status { state, reason } = self.status_of_file(name);
            json!({ "label": name, "file": name, "state": state, "reason": reason })
        };
        let is_elsewhere = |part: &&RowPart| {
            part.file.is_none() && !part.planned.is_list && (part.planned.item.is_none() || self.fault.is_some())
        };
        json!({
            "fault": self.fault.clone().or_else(|| self.list_problem()),
            "rows": self.rows,
            "other_files": names.iter().take(MAX_ROWS).map(other_file).collect::<Vec<_>>(),
            "elsewhere": self.parts.iter().filter(is_elsewhere).collect::<Vec<_>>(),
            "looks": self.looks(),
            "settings": ListPart::Head.read(&self.list.head),
            "overruled": fields::overruled(&self.list.head, &self.plan.settings),
        })
    }
}
