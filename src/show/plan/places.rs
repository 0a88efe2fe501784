//! Which rows each item of a list has led to, and moving those of items with `keep_place` to where their folder has them.

use std::collections::HashMap;
use std::ops::Range;

use super::Plan;
use super::facts::{File, ListFacts};
use crate::show::content::Source;
use crate::show::playlist::ListItem;

/// A list that was given as a path of the show, or that lies in a folder which was.
pub struct GivenList {
    pub source: Source,
    /// The version of the list that the plan was made from.
    pub version: u64,
    pub items: Vec<GivenItem>,
}

pub struct GivenItem {
    pub target: Option<Source>,
    /// The places in the plan of the rows that it has led to.
    pub rows: Vec<usize>,
}

/// Where a file would have come in its folder, had no item claimed it.
#[derive(Clone, Copy)]
struct Gap {
    before_row: usize,
    /// This orders the gaps that lie before one row.
    number: usize,
}

#[derive(Default)]
pub(super) struct Places {
    lists: Vec<GivenList>,
    gaps: HashMap<u64, Gap>,
    /// The keys of each file that keeps its place, and the rows of its item.
    kept: Vec<(Vec<u64>, Range<usize>)>,
}

impl Places {
    pub fn note_given_list(&mut self, list: &File, facts: &ListFacts) {
        let item = |target: &Option<File>| GivenItem {
            target: target.as_ref().map(|file| file.source.clone()),
            rows: Vec::new(),
        };
        let items = facts.targets.iter().map(item).collect();
        self.lists.push(GivenList { source: list.source.clone(), version: facts.list.version, items });
    }

    /// `given_index` is the item's place in its list, if that is the latest given list.
    pub fn note_item(&mut self, item: &ListItem, target: &File, given_index: Option<usize>, rows: Range<usize>) {
        if let Some((list, index)) = self.lists.last_mut().zip(given_index) {
            list.items[index].rows = rows.clone().collect();
        }
        if item.keeps_place {
            self.kept.push((target.keys().collect(), rows));
        }
    }

    pub fn note_gap(&mut self, file: &File, before_row: usize) {
        let gap = Gap { before_row, number: self.gaps.len() };
        for key in file.keys() {
            self.gaps.entry(key).or_insert(gap);
        }
    }

    /// Puts the plan's rows in their final order, and gives it its lists.
    pub fn arrange(mut self, plan: &mut Plan) {
        let mut ranks: Vec<(usize, usize)> = (0..plan.rows.len()).map(|place| (place, usize::MAX)).collect();
        for (keys, rows) in self.kept {
            if let Some(gap) = keys.iter().find_map(|key| self.gaps.get(key)) {
                ranks[rows].fill((gap.before_row, gap.number));
            }
        }
        let mut rows: Vec<_> = plan.rows.drain(..).enumerate().collect();
        rows.sort_by_key(|&(old_place, _)| ranks[old_place]);
        let mut new_places = vec![0; rows.len()];
        for (old_place, row) in rows {
            new_places[old_place] = plan.rows.len();
            plan.rows.push(row);
        }
        for place in self.lists.iter_mut().flat_map(|list| &mut list.items).flat_map(|item| &mut item.rows) {
            *place = new_places[*place];
        }
        plan.lists = self.lists;
    }
}
