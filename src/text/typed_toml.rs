//! TOML as people type it. Valid TOML means what it says, and only a text that does not parse is mended.

use toml_edit::{Document, Value};

use super::encoding::lines;
use super::problem::{Unplayable, printable};

const CURLY_DOUBLE: [char; 3] = ['“', '„', '”'];
const CURLY_SINGLE: [char; 2] = ['‘', '’'];

/// The document's own text is the mended one, whose lines keep their numbers.
pub fn parse(text: &str) -> Result<Document<String>, Unplayable> {
    // The parser would keep Windows' line ends inside a long string.
    Document::parse(text.replace("\r\n", "\n")).or_else(|_| {
        let mended = mend(text);
        Document::parse(mended.clone()).map_err(|error| Unplayable {
            line: error.span().map(|span| LineNumbers::of(&mended).at(span.start)),
            message: plain_words(error.message()),
        })
    })
}

/// Puts the parser's commonest complaints as advice.
fn plain_words(message: &str) -> String {
    if message.starts_with("invalid basic string") || message.starts_with("invalid literal string") {
        "a closing quote is missing".to_owned()
    } else if message.starts_with("duplicate key") {
        "this key is given twice; delete one, or add the line that starts a new part".to_owned()
    } else {
        printable(message.trim())
    }
}

/// Tells which line a byte of a text is in.
pub struct LineNumbers {
    line_ends: Vec<usize>,
}

impl LineNumbers {
    pub fn of(text: &str) -> LineNumbers {
        LineNumbers { line_ends: text.match_indices('\n').map(|(at, _)| at).collect() }
    }

    /// Lines count from 1.
    pub fn at(&self, offset: usize) -> u64 {
        self.line_ends.partition_point(|&end| end < offset) as u64 + 1
    }

    pub fn of_key(&self, table: &dyn toml_edit::TableLike, key: &str) -> u64 {
        self.at(table.key(key).and_then(toml_edit::Key::span).map_or(0, |span| span.start))
    }
}

/// A value as a person would type it, so that `5` and `"5"` read alike. The parts of an array get commas between them.
pub fn typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Array(parts) => parts.iter().map(typed).collect::<Vec<_>>().join(","),
        other => other.clone().decorated("", "").to_string(),
    }
}

pub fn switch(value: &Value) -> Result<bool, String> {
    match typed(value).trim().to_lowercase().as_str() {
        "true" | "on" | "yes" => Ok(true),
        "false" | "off" | "no" => Ok(false),
        _ => Err("expected true or false".to_owned()),
    }
}

/// The word that was most likely meant.
pub fn nearest<'a>(typed: &str, words: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(40).collect();
    words.max_by(|one, other| strsim::jaro_winkler(&typed, one).total_cmp(&strsim::jaro_winkler(&typed, other)))
}

fn mend(text: &str) -> String {
    let mut is_in_long_string = false;
    let mend_next = |line: &str| {
        let mended = if is_in_long_string { line.to_owned() } else { mend_line(line) };
        let quotes = mended.matches("\"\"\"").count() + mended.matches("'''").count();
        is_in_long_string ^= quotes % 2 == 1 && (is_in_long_string || !line.trim_start().starts_with('#'));
        mended
    };
    lines(text).map(mend_next).collect::<Vec<_>>().join("\n")
}

/// Undoes what word processors, chat programs and Windows paths do to a line, and puts bare words in quotes.
fn mend_line(line: &str) -> String {
    let is_valid = |line: &str| Document::parse(line).is_ok();
    if is_valid(line) {
        return line.to_owned();
    } else if line.starts_with("```") {
        return String::new();
    }
    let line = line.replace('\u{a0}', " ");
    let Some((key, value)) = line.split_once('=').filter(|_| !is_valid(&line)) else { return line };
    let value = value.trim();
    let (bare, comment) = value.split_at(value.find('#').unwrap_or(value.len()));
    // A quote or another = is a sign of damage, such as two lines that ran together, and not of a bare word.
    let is_bare = !bare.is_empty()
        && !bare.starts_with(['\'', '[', '{', '‘', '’'])
        && !bare.trim_end().ends_with('\'')
        && !bare.contains(['"', '='])
        && !bare.contains(CURLY_DOUBLE);
    if is_bare {
        return format!("{key}= {} {comment}", Value::from(bare.trim_end()));
    }
    let curly: &[char] = if value.starts_with(CURLY_SINGLE) { &CURLY_SINGLE } else { &CURLY_DOUBLE };
    let straight = format!("{key}= {}", value.replace(curly, "\""));
    let with_backslashes = |line: &str| line.replace("\\\\", "\\").replace('\\', "\\\\");
    [straight.clone(), with_backslashes(&line), with_backslashes(&straight)]
        .into_iter()
        .find(|line| is_valid(line))
        .unwrap_or(straight)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_mended_alike() {
        for (value, meant) in [
            ("on", "on"),
            ("Bob's club # ours", "Bob's club"),
            ("1,5", "1,5"),
            ("“Club”", "Club"),
            ("\u{a0}‘Club’", "Club"),
            ("[“Name”, „Points“]", "Name,Points"),
            ("\"games\\a.pgn\"", "games\\a.pgn"),
        ] {
            let document = parse(&format!("```toml\rany = {value}\r\nvalid = '“kept”'\n```")).unwrap();
            let values = ["any", "valid"].map(|key| typed(document[key].as_value().unwrap()));
            assert_eq!(values, [meant, "“kept”"]);
        }
    }

    #[test]
    fn a_long_string_reads_alike_with_any_line_ends() {
        for end in ["\n", "\r\n", "\r"] {
            assert_eq!(parse(&format!("text = '''A{end}B'''{end}")).unwrap()["text"].as_str(), Some("A\nB"));
        }
    }

    #[test]
    fn a_missing_quote_is_named() {
        assert_eq!(parse("title = \"Club\n").unwrap_err(), Unplayable::at(1, "a closing quote is missing"));
    }

    #[test]
    fn damage_is_not_taken_for_a_bare_word() {
        for value in ["\"Club", "Club\"", "Club'", "5from = 2030-03-05", ""] {
            assert_eq!(parse(&format!("a = 1\nb = {value}\n")).unwrap_err().line, Some(2), "{value}");
        }
    }
}
