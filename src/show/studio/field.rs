//! A line of text that someone is typing.

use crate::show::control::Key;
use crate::text::{is_unprintable, printable};

pub struct TextField {
    pub text: String,
    /// The caret stands before this byte.
    pub caret: usize,
    /// Whether all of the text is selected, so that typing replaces it.
    pub is_selected: bool,
    /// Typing stops at this many characters.
    pub limit: usize,
}

impl TextField {
    pub fn new(text: &str, is_selected: bool, limit: usize) -> TextField {
        TextField { text: text.to_owned(), caret: text.len(), is_selected: is_selected && !text.is_empty(), limit }
    }

    /// Returns false, having done nothing, if the text would be over the limit.
    pub fn insert(&mut self, text: &str) -> bool {
        let text: String = if text.contains(is_unprintable) { printable(text) } else { text.to_owned() };
        let kept = if self.is_selected { 0 } else { self.text.chars().count() };
        if kept + text.chars().count() > self.limit {
            return false;
        }
        self.erase_selection();
        self.text.insert_str(self.caret, &text);
        self.caret += text.len();
        true
    }

    fn erase_selection(&mut self) {
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
            self.caret = 0;
        }
    }

    /// Returns false if the key would have taken the text over the limit.
    pub fn press(&mut self, key: Key) -> bool {
        let before = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        let after = self.text.ceil_char_boundary((self.caret + 1).min(self.text.len()));
        match key {
            Key::Char(c) => return self.insert(c.encode_utf8(&mut [0; 4])),
            Key::Backspace | Key::Delete if self.is_selected => self.erase_selection(),
            Key::Backspace => self.replace(before, self.caret, ""),
            Key::Delete => self.replace(self.caret, after, ""),
            Key::Left if self.is_selected => self.caret = 0,
            Key::Left => self.caret = before,
            Key::Right => self.caret = after,
            Key::Home | Key::Up => self.caret = 0,
            Key::End | Key::Down | Key::Ctrl('a') => self.caret = self.text.len(),
            Key::Ctrl('u') => self.convert_code(),
            _ => {}
        }
        self.is_selected = key == Key::Ctrl('a');
        true
    }

    fn replace(&mut self, start: usize, end: usize, text: &str) {
        self.text.replace_range(start..end, text);
        self.caret = start + text.len();
    }

    /// Turns a code such as `U+00E9` before the caret into its character, for a keyboard that lacks it.
    fn convert_code(&mut self) {
        let typed = self.text[..self.caret].to_ascii_uppercase();
        if let Some((start, digits)) = typed.rsplit_once("U+")
            && let Some(c) =
                u32::from_str_radix(digits, 16).ok().and_then(char::from_u32).filter(|&c| !is_unprintable(c))
        {
            self.replace(start.len(), self.caret, c.encode_utf8(&mut [0; 4]));
        }
    }
}
