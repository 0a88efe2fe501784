//! The index of each collection that has been looked into. At most one has its file open.

use std::collections::HashMap;

use crate::chess::pgn::Index;
use crate::show::content::Stamp;
use crate::show::playlist::{Entry, EntryId, GameCount};

#[derive(Default)]
pub struct Indexes {
    by_entry: HashMap<EntryId, (Option<Stamp>, Index)>,
    open: Option<EntryId>,
}

pub fn game_count(index: &Index) -> GameCount {
    GameCount { known: index.count(), is_complete: index.is_complete() }
}

impl Indexes {
    pub fn of(&mut self, entry: &Entry) -> &mut Index {
        if self.open != Some(entry.id) {
            self.close();
            self.open = Some(entry.id);
        }
        let (_, index) = self.by_entry.entry(entry.id).or_insert_with(|| {
            let source = entry.source.clone();
            // Games that are under an embargo must not be listed from a file that has been written again.
            let required = entry.embargo.and(entry.stamp);
            let stamp = source.stamp().ok();
            let open = move || match required {
                Some(stamp) if source.stamp()? != stamp => Err(std::io::Error::other("it has been written again")),
                _ => source.open(),
            };
            (stamp, Index::new(open))
        });
        index
    }

    /// An open file would keep a stick from being unmounted.
    pub fn close(&mut self) {
        if let Some((_, index)) = self.open.take().and_then(|open| self.by_entry.get_mut(&open)) {
            index.close();
        }
    }

    pub fn forget_if_changed(&mut self, entry: &Entry) {
        if self.by_entry.get(&entry.id).is_some_and(|(stamp, _)| *stamp != entry.source.stamp().ok()) {
            self.by_entry.remove(&entry.id);
        }
    }

    pub fn retain(&mut self, is_wanted: impl Fn(EntryId) -> bool) {
        self.by_entry.retain(|&entry, _| is_wanted(entry));
    }
}
