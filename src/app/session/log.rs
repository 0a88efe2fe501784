//! Messages for the log. Each is given once, not on every pass.

use std::collections::HashSet;

use crate::text::hash;

/// When this many messages have been said, they are forgotten and may be said again.
const MAX_REMEMBERED: usize = 200_000;

#[derive(Default)]
pub struct Log {
    pub lines: Vec<String>,
    pub items_skipped: u64,
    said: HashSet<u64>,
    /// The number and latest text of a take that the disk has refused.
    unwritten_take: Option<(u64, String)>,
}

impl Log {
    pub fn say(&mut self, message: String) {
        if self.said.len() == MAX_REMEMBERED {
            self.said.clear();
        }
        if self.said.insert(hash(&message)) {
            self.lines.push(message);
        }
    }

    /// Unless `counts_again`, an item that was skipped before for the same reason is not counted.
    pub fn skip(&mut self, message: String, counts_again: bool) {
        if counts_again || !self.said.contains(&hash(&message)) {
            self.items_skipped += 1;
        }
        self.say(message);
    }

    /// The take goes to the log once it has stopped growing.
    pub fn hold_take(&mut self, take: u64, text: String, why: &str) {
        self.say(format!("unsaved takes cannot be written to disk ({why}), so they follow here"));
        if self.unwritten_take.as_ref().is_some_and(|(held, _)| *held != take) {
            self.release_take();
        }
        self.unwritten_take = Some((take, text));
    }

    pub fn release_take(&mut self) {
        if let Some((_, text)) = self.unwritten_take.take() {
            self.lines.extend(text.lines().map(str::to_owned));
        }
    }
}
