//! Undo and redo. Each step holds only the part of the text that differs, so there can be any number of them.

use crate::chess::kungfu::Tick;

/// Putting `text` in the place of all but the first `head` and the last `tail` bytes gives the other version.
struct TextChange {
    head: usize,
    tail: usize,
    text: String,
    /// The change was made with the playhead here.
    playhead: Tick,
}

impl TextChange {
    fn between(from: &str, to: &str, playhead: Tick) -> TextChange {
        let length_in_common = |pairs: &mut dyn Iterator<Item = (char, char)>| {
            pairs.take_while(|(one, other)| one == other).map(|(c, _)| c.len_utf8()).sum::<usize>()
        };
        let head = length_in_common(&mut from.chars().zip(to.chars()));
        let tail = length_in_common(&mut from[head..].chars().rev().zip(to[head..].chars().rev()));
        TextChange { head, tail, text: to[head..to.len() - tail].to_owned(), playhead }
    }
}

#[derive(Default)]
pub struct History {
    undos: Vec<TextChange>,
    redos: Vec<TextChange>,
}

impl History {
    pub fn record(&mut self, before: &str, after: &str, playhead: Tick) {
        self.undos.push(TextChange::between(after, before, playhead));
        self.redos.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    /// Returns the text before the last change, and where the playhead was.
    pub fn undo(&mut self, text: &str) -> Option<(String, Tick)> {
        take_step(&mut self.undos, &mut self.redos, text)
    }

    pub fn redo(&mut self, text: &str) -> Option<(String, Tick)> {
        take_step(&mut self.redos, &mut self.undos, text)
    }
}

fn take_step(from: &mut Vec<TextChange>, to: &mut Vec<TextChange>, text: &str) -> Option<(String, Tick)> {
    let step = from.pop()?;
    let other = [&text[..step.head], &step.text, &text[text.len() - step.tail..]].concat();
    to.push(TextChange::between(&other, text, step.playhead));
    Some((other, step.playhead))
}
