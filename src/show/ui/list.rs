//! Rows to choose from: a menu, the help, the file browser or the table of games.

use std::path::PathBuf;

use crate::show::content::Source;
use crate::show::control::Action;
use crate::show::playlist::EntryId;
use crate::show::words::Message;

/// What choosing a row does.
#[derive(Clone, Debug)]
pub enum Choice {
    Act(Action),
    Browse(Location),
    Open(Source),
    Entry(EntryId),
    Game { entry: EntryId, game: usize },
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    Folder(PathBuf),
    Library,
}

#[derive(Clone, Debug)]
pub struct OverlayRow {
    pub cells: Vec<String>,
    pub(super) choice: Choice,
}

#[derive(Clone, Copy, Debug)]
pub struct OverlayColumn {
    pub heading: Option<Message>,
    /// The weight sets the column's share of the width.
    pub weight: i32,
}

impl OverlayColumn {
    pub(super) const fn plain(weight: i32) -> OverlayColumn {
        OverlayColumn { heading: None, weight }
    }

    pub(super) const fn headed(heading: Message, weight: i32) -> OverlayColumn {
        OverlayColumn { heading: Some(heading), weight }
    }
}

#[derive(Clone, Debug, Default)]
pub struct List {
    pub title: String,
    /// A count, or what has been typed, stands beside the title.
    pub status: String,
    pub hint: String,
    pub columns: &'static [OverlayColumn],
    pub count: usize,
    pub selected: usize,
    /// A long list has only the rows around the selection, from this one on.
    pub(super) first_loaded: usize,
    pub(super) rows: Vec<OverlayRow>,
}

impl List {
    pub(super) fn new(title: String, hint: Message, columns: &'static [OverlayColumn], rows: Vec<OverlayRow>) -> List {
        List { title, hint: hint.text(), columns, count: rows.len(), rows, ..List::default() }
    }

    pub(super) fn set_rows(&mut self, first: usize, rows: Vec<OverlayRow>) {
        self.first_loaded = first;
        self.rows = rows;
    }

    pub fn row(&self, index: usize) -> Option<&OverlayRow> {
        self.rows.get(index.checked_sub(self.first_loaded)?)
    }

    /// One step past either end wraps around.
    pub(super) fn scroll(&mut self, rows: i32) {
        let last = self.count.saturating_sub(1);
        self.selected = match (rows, self.selected) {
            (-1, 0) => last,
            (1, selected) if selected == last => 0,
            (_, selected) => selected.saturating_add_signed(rows as isize).min(last),
        };
    }
}
