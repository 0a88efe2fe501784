//! Plain text. Only lists and underlined headings are recognised: every other sign stands for itself.

use super::writer::{Article, Writer};
use crate::show::content::notice::BlockKind;
use crate::text;

pub fn read(text: &str) -> Article {
    let mut writer = Writer::default();
    let mut lines = text::lines(text).peekable();
    while let Some(line) = lines.next() {
        let mut words = line.trim();
        if words.is_empty() || is_rule(words) {
            writer.start(BlockKind::Paragraph);
            continue;
        }
        if let Some((number, rest)) = list_item(words) {
            writer.start(BlockKind::item(
                number.map(|number| format!("{number})")),
                usize::from(line.starts_with("   ") || line.starts_with('\t')),
            ));
            words = rest;
        } else if lines.peek().is_some_and(|next| is_rule(next.trim())) {
            writer.start(BlockKind::Heading);
        } else {
            writer.end_line(words);
        }
        writer.write(words, false);
    }
    writer.finish()
}

fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.chars().all(|c| matches!(c, '-' | '=' | '_' | '*' | '~'))
}

/// The item's number, if it has one, and its text.
fn list_item(line: &str) -> Option<(Option<u32>, &str)> {
    let (marker, rest) = line.split_once(char::is_whitespace)?;
    if matches!(marker, "-" | "*" | "•" | "–" | "·") {
        return Some((None, rest));
    }
    // "12. März" is a date, so a number counts only before a bracket.
    Some((Some(marker.strip_suffix(')')?.parse().ok()?), rest))
}
