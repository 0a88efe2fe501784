//! The lists that are laid over the show: menus, help, the loader and the table of games.

mod games;
mod loader;
mod menus;

pub(super) use games::Games;
pub(super) use loader::Loader;
pub(super) use menus::{help, menu, new_game};

use crate::control::{Action, Sheet};
use crate::source::Source;

/// What choosing a row does.
#[derive(Clone, Debug)]
pub(super) enum Choice {
    Act(Action),
    Browse(loader::Place),
    Open(Source),
    Game { entry: usize, game: usize },
    Nothing,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub cells: Vec<String>,
    pub(super) choice: Choice,
}

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub heading: &'static str,
    /// Its share of the width.
    pub weight: i32,
}

#[derive(Clone, Debug, Default)]
pub struct List {
    pub title: String,
    /// Beside the title: a count, or what has been typed.
    pub status: String,
    pub hint: &'static str,
    pub columns: &'static [Column],
    pub count: usize,
    pub selected: usize,
    /// A long list has only the rows around the selection, from this one on.
    first_loaded: usize,
    rows: Vec<Row>,
}

impl List {
    fn new(title: &str, hint: &'static str, columns: &'static [Column], rows: Vec<Row>) -> List {
        List { title: title.to_owned(), hint, columns, count: rows.len(), rows, ..List::default() }
    }

    pub fn row(&self, index: usize) -> Option<&Row> {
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

pub(super) enum Contents {
    Fixed,
    Loader(Loader),
    Games(Games),
}

pub struct Overlay {
    pub sheet: Sheet,
    pub list: List,
    pub(super) contents: Contents,
}
