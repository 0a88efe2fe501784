//! TOML files as people type them.

use serde::de::DeserializeOwned;
use toml::Table;

use super::encoding::lines;
use super::problem::{Unplayable, printable};

/// `unquoted_keys` are those whose number or truth value people put in quotes, as they do the others.
pub fn tidied(text: &str, unquoted_keys: &[&str]) -> String {
    let mut is_in_long_string = false;
    let mut tidied = String::new();
    for line in lines(text) {
        tidied += &if is_in_long_string { line.to_owned() } else { tidy(line, unquoted_keys) };
        tidied.push('\n');
        let quotes = line.matches("\"\"\"").count() + line.matches("'''").count();
        is_in_long_string ^= quotes % 2 == 1 && (is_in_long_string || !line.trim_start().starts_with('#'));
    }
    tidied
}

pub fn parse(text: &str, unquoted_keys: &[&str]) -> Result<Table, Unplayable> {
    let text = tidied(text, unquoted_keys);
    text.parse().map_err(|error: toml::de::Error| {
        let line_at = |offset| text[..text.floor_char_boundary(offset)].matches('\n').count() as u64 + 1;
        Unplayable { line: error.span().map(|span| line_at(span.start)), message: printable(error.message().trim()) }
    })
}

/// Takes out of `table` each key that a `T` cannot have, and says why, with its line in `text`.
pub fn drop_wrong_keys<T: DeserializeOwned>(table: &mut Table, text: &str) -> Vec<Unplayable> {
    /// Each is looked for in the whole text.
    const MAX_REPORTED: usize = 20;
    let mut mistakes = Vec::new();
    table.retain(|key, value| {
        let Err(error) = Table::from_iter([(key.to_owned(), value.clone())]).try_into::<T>() else { return true };
        if mistakes.len() < MAX_REPORTED {
            let message = nearest_key(error.message()).unwrap_or_else(|| format!("{key}: {}", error.message().trim()));
            mistakes.push(Unplayable { line: line_of(key, text), message: printable(&message) });
        }
        false
    });
    mistakes.sort_by_key(|mistake| mistake.line);
    mistakes
}

/// The first line that sets `key`, from 1.
pub fn line_of(key: &str, text: &str) -> Option<u64> {
    let name = |line: &str| line.split('=').next().unwrap_or(line).trim().trim_matches(['[', ']', '"']).to_lowercase();
    lines(text).position(|line| name(line) == key).map(|index| index as u64 + 1)
}

/// Undoes what word processors and Windows do to a line: curly quotes, no-break spaces, capitals
/// in keys, a decimal comma, and backslashes in a path, which TOML would take for escapes.
fn tidy(line: &str, unquoted_keys: &[&str]) -> String {
    // A chat program's fence around a pasted file.
    let line = if line.starts_with("```") { String::new() } else { line.replace('\u{a0}', " ") };
    let Some((key, value)) = line.split_once('=').filter(|(key, _)| !key.contains(['#', '"'])) else {
        return if line.trim_start().starts_with('[') { line.to_lowercase() } else { line };
    };
    let key = key.to_lowercase();
    let mut value = value.trim().to_owned();
    if value.starts_with(['“', '„', '”', '‘', '’']) {
        let marks: &[char] = if value.starts_with(['‘', '’']) { &['‘', '’'] } else { &['“', '„', '”'] };
        value = value.replace(marks, "\"");
    }
    if matches!(key.trim(), "path" | "pack") {
        value = value.replace("\\\\", "/").replace('\\', "/");
    }
    let unquoted = value.trim_start_matches('"').to_ascii_lowercase();
    let is_number_or_truth = unquoted.starts_with(|c: char| c.is_ascii_digit())
        || unquoted.starts_with("true")
        || unquoted.starts_with("false");
    if unquoted_keys.contains(&key.trim()) && is_number_or_truth && value.starts_with('"') {
        value = value.replacen('"', "", 2);
    }
    // Unquoted, these would cost the whole file.
    if matches!(key.trim(), "from" | "until" | "days" | "hours" | "language" | "sound")
        && value.starts_with(char::is_alphanumeric)
    {
        value = format!("{:?}", value.split('#').next().unwrap_or_default().trim());
    }
    if value.starts_with(|c: char| c.is_ascii_digit()) && key.trim() != "games" {
        value = value.replacen(',', ".", 1);
    }
    if value.eq_ignore_ascii_case("true") || value.eq_ignore_ascii_case("false") {
        value.make_ascii_lowercase();
    }
    format!("{key}= {value}")
}

/// Rewrites serde's "unknown field `a`, expected one of `b`, `c`".
fn nearest_key(message: &str) -> Option<String> {
    let mut quoted = message.strip_prefix("unknown field ")?.split('`').skip(1).step_by(2);
    let typed: String = quoted.next()?.chars().take(40).collect();
    let nearest = nearest(&typed, quoted)?;
    Some(format!("there is no key \"{typed}\" here; did you mean \"{nearest}\"?"))
}

/// The word that was most likely meant.
pub fn nearest<'a>(typed: &str, words: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    words.max_by(|one, other| strsim::jaro_winkler(typed, one).total_cmp(&strsim::jaro_winkler(typed, other)))
}
