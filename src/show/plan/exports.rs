//! Lets only the newest export of each tournament play, under whatever the lists say of the older ones.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use super::{Plan, Row, Unlisted, Verdict};
use crate::show::content::tournament::Export;
use crate::show::playlist::Entry;

/// A row of the plan that is a tournament's, whether it plays or is held back.
pub(super) struct ExportRow {
    pub place: usize,
    pub export: Arc<Export>,
    pub real_path: Option<Arc<Path>>,
    /// Whether an item of a list names this very file.
    pub is_named: bool,
    /// Whether it is in the show only because it lies in a folder that is followed live.
    pub is_implied: bool,
}

pub(super) fn keep_newest(plan: &mut Plan, mut exports: Vec<ExportRow>) {
    let mut paths: HashSet<_> = exports.iter().filter(|row| !row.is_implied).map(|row| row.real_path.clone()).collect();
    let is_repeat = |row: &mut ExportRow| row.is_implied && !paths.insert(row.real_path.clone());
    let repeats: Vec<usize> = exports.extract_if(.., is_repeat).map(|row| row.place).collect();

    // Of two files that are equally new, the later in the show has the later name, as `open (2).trf` has.
    exports.sort_by_key(|row| Reverse((row.export.recency(), row.place)));
    let mut newest: Vec<Newest> = Vec::new();
    for row in &exports {
        let supersedes = |newer: &&mut Newest| {
            newer.row.real_path != row.real_path && row.export.is_earlier_state_of(&newer.row.export)
        };
        match newest.iter_mut().find(supersedes) {
            Some(newer) => newer.supersede(row, &mut plan.rows),
            None => newest.extend(plan.rows[row.place].entry().cloned().map(|entry| Newest {
                row,
                entry,
                has_moved: false,
            })),
        }
    }

    for &place in repeats.iter().rev() {
        plan.rows.remove(place);
        plan.problems.iter_mut().filter(|problem| problem.place > place).for_each(|problem| problem.place -= 1);
    }
}

struct Newest<'a> {
    row: &'a ExportRow,
    entry: Arc<Entry>,
    /// Whether it has left its own row for that of an older export.
    has_moved: bool,
}

impl Newest<'_> {
    fn supersede(&mut self, older: &ExportRow, rows: &mut [Row]) {
        let Some(old) = rows[older.place].entry().cloned() else {
            // Saving a file that is held back under another name must not show it.
            if let (Verdict::Refused(why), false) = (&rows[older.place].verdict, self.row.is_named || self.has_moved) {
                rows[self.row.place].verdict = Verdict::Refused(why.clone());
            }
            return;
        };
        let has_times_of = |one: &Entry, other: &Entry| {
            other.settings.schedules.iter().all(|schedule| one.settings.schedules.contains(schedule))
        };
        // The newer one has times of its own, outside which the older one is meant to play.
        if !has_times_of(&old, &self.entry) {
            return;
        }
        let unlisted = Row { source: old.source.clone(), verdict: Verdict::Unlisted(Unlisted::OlderExport) };
        if has_times_of(&self.entry, &old) && (self.row.is_named || !older.is_named) {
            rows[older.place] = unlisted;
            return;
        }
        let entry = Entry { id: old.id, settings: Arc::clone(&old.settings), ..Entry::clone(&self.entry) };
        rows[older.place] = Row { source: entry.source.clone(), verdict: Verdict::Scheduled(Arc::new(entry)) };
        if !std::mem::replace(&mut self.has_moved, true) {
            rows[self.row.place] = unlisted;
        }
    }
}
