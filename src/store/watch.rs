//! Noticing that files or folders have changed. It polls, because sticks are mounted over folders
//! and network shares send no events.

use std::collections::HashSet;
use std::path::Path;
use std::rc::Rc;

use crate::source::Stamp;

#[derive(Default)]
pub struct Watch {
    /// None for a path that does not exist.
    stamps: Vec<(Rc<Path>, Option<Stamp>)>,
    paths: HashSet<Rc<Path>>,
    /// How many are left to look at in this round.
    unchecked: usize,
}

impl Watch {
    /// Call it before reading the path, so that no change falls between the two.
    pub fn add(&mut self, path: &Path) {
        let path: Rc<Path> = path.into();
        if self.paths.insert(Rc::clone(&path)) {
            let stamp = Stamp::of(&path);
            self.stamps.push((path, stamp));
        }
    }

    pub fn start_round(&mut self) {
        if self.unchecked == 0 {
            self.unchecked = self.stamps.len();
        }
    }

    /// Looks at one path, and says whether it has changed. None once the round is over.
    pub fn step(&mut self) -> Option<bool> {
        self.unchecked = self.unchecked.checked_sub(1)?;
        let (path, known) = &self.stamps[self.unchecked];
        Some(Stamp::of(path) != *known)
    }
}
