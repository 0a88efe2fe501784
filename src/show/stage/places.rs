//! Where each item was when it last left the screen, so that short turns do not always show the same page.

use std::collections::HashMap;

use super::Showing;
use crate::show::content::Source;
use crate::show::items::{Item, Resume};
use crate::show::playlist::Entry;
use crate::text::hash;

const MAX_PLACES: usize = 1000;

#[derive(Default)]
pub struct ResumePoints(HashMap<u64, Resume>);

impl ResumePoints {
    /// Call it when an item leaves the screen.
    pub fn note(&mut self, showing: &Showing) {
        if let Some((entry, resume)) = showing.entry.as_ref().zip(showing.item.resume_point()) {
            if self.0.len() >= MAX_PLACES {
                self.0.clear();
            }
            self.0.insert(key(entry), resume);
        }
    }

    /// Takes an item that is about to begin to where it left off.
    pub fn resume(&mut self, item: &mut Item, entry: &Entry) {
        if let Some(resume) = self.0.remove(&key(entry)) {
            item.resume(resume);
        }
    }
}

/// A file that is listed twice has one place, unless it is shown in two ways. A list's texts all have the same name.
fn key(entry: &Entry) -> u64 {
    let text = matches!(entry.source, Source::Text { .. }).then_some(entry.id);
    hash((entry.source.name(), text, entry.settings.view.map(|view| view as u8)))
}
