//! TOML files as people type them.

use serde::de::DeserializeOwned;

use super::{Unplayable, lines, printable};

/// A mistake is reported with its line, and a mistyped key with the nearest right one.
pub fn read_toml<T: DeserializeOwned>(text: &str) -> Result<T, Unplayable> {
    let text: String = lines(text).map(|line| tidy(line) + "\n").collect();
    toml::from_str(&text).map_err(|error| {
        let line =
            error.span().map(|span| text[..text.floor_char_boundary(span.start)].matches('\n').count() as u64 + 1);
        let message = error.message().trim();
        Unplayable { line, message: printable(&nearest_key(message).unwrap_or_else(|| message.to_owned())) }
    })
}

/// Keys whose number or truth value people put in quotes, as they do the others.
const NOT_TEXT: [&str; 13] = [
    "move_time",
    "seconds",
    "speed",
    "pick",
    "rotate",
    "margin",
    "idle",
    "shuffle",
    "locked",
    "live",
    "wall",
    "flip",
    "swap_ab",
];

/// Undoes what word processors and Windows do to a line: curly quotes, no-break spaces, capitals
/// in keys, a decimal comma, and backslashes in a path, which TOML would take for escapes.
fn tidy(line: &str) -> String {
    // A chat program's fence around a pasted file.
    let line = if line.starts_with("```") { String::new() } else { line.replace('\u{a0}', " ") };
    let Some((key, value)) = line.split_once('=').filter(|(key, _)| !key.contains(['#', '"'])) else {
        return if line.trim_start().starts_with('[') { line.to_lowercase() } else { line };
    };
    let (key, mut value) = (key.to_lowercase(), value.trim().to_owned());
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
    if NOT_TEXT.contains(&key.trim()) && is_number_or_truth && value.starts_with('"') {
        value = value.replacen('"', "", 2);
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
