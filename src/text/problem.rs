//! Messages about a file.

use std::io;

use unicode_normalization::UnicodeNormalization;

/// Something wrong at one place in a file. The rest of the file still plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// From 1.
    pub line: u64,
    /// From 1, in characters.
    pub column: u64,
    pub message: String,
}

impl Problem {
    /// The same problem, naming the game that it is in. Games count from 0 here.
    pub fn in_game(&self, number: usize) -> Problem {
        Problem { message: format!("game {}: {}", number + 1, self.message), ..*self }
    }

    /// `file:line:column: message`, the form that editors can jump to.
    pub fn located_in(&self, file: &str) -> String {
        format!("{file}:{}:{}: {}", self.line, self.column, self.message)
    }
}

/// Why a whole file, or one game of it, cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[error("{message}")]
pub struct Unplayable {
    pub line: Option<u64>,
    pub message: String,
}

impl Unplayable {
    pub fn new(message: impl Into<String>) -> Unplayable {
        Unplayable { line: None, message: message.into() }
    }

    pub fn at(line: u64, message: impl Into<String>) -> Unplayable {
        Unplayable { line: Some(line), message: message.into() }
    }

    pub fn located_in(&self, file: &str) -> String {
        match self.line {
            Some(line) => format!("{file}:{line}: {}", self.message),
            None => format!("{file}: {}", self.message),
        }
    }
}

impl From<io::Error> for Unplayable {
    fn from(error: io::Error) -> Unplayable {
        Unplayable::new(match error.kind() {
            io::ErrorKind::NotFound => "there is no such file or folder; check the name".to_owned(),
            io::ErrorKind::PermissionDenied => "you have no permission to read it".to_owned(),
            _ => format!("it cannot be read: {error}"),
        })
    }
}

/// Whether a character could steer a terminal or reorder a line.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from a file, made safe to show.
pub fn printable(text: &str) -> String {
    text.nfc().map(|c| if c.is_whitespace() { ' ' } else { c }).filter(|&c| !is_unprintable(c)).collect()
}

/// Escapes what could steer a terminal, though JSON itself allows some of it raw.
pub fn safe_json(json: String) -> String {
    if !json.contains(is_unprintable) {
        return json;
    }
    json.chars().map(|c| if is_unprintable(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() }).collect()
}

/// A word from a file, quoted and short enough for a message.
pub fn excerpt(text: &str) -> String {
    const MAX_LENGTH: usize = 40;
    match text.char_indices().nth(MAX_LENGTH) {
        Some((end, _)) => format!("\"{}…\"", printable(&text[..end])),
        None => format!("\"{}\"", printable(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_sequences_lose_their_effect() {
        assert_eq!(printable("a\x1b[2J\u{9b}b\r\x07\u{202e}é"), "a[2Jb é");
    }
}
