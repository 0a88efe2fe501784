//! Reading and changing single keys in one part of a list: its head, or one item. All other text stays as it is.

use std::ops::Range;

use toml_edit::{Document, Item, Table, Value};

use crate::text::typed_toml;

/// Calls `read` with the table that holds the part's keys.
fn with_table<T>(part: &str, read: impl FnOnce(&Table) -> Option<T>) -> Option<T> {
    let document = Document::parse(part).ok()?;
    let items = document.iter().find(|(key, _)| key.eq_ignore_ascii_case("item"));
    read(items.and_then(|(_, items)| items.as_array_of_tables()?.get(0)).unwrap_or(document.as_table()))
}

/// Keys may be spelt with capitals.
fn find<'a>(table: &'a Table, key: &str) -> Option<&'a Value> {
    table.iter().find(|(own, _)| own.eq_ignore_ascii_case(key))?.1.as_value()
}

/// A value as a person would type it, without quotes.
pub fn value_of(part: &str, key: &str) -> Option<String> {
    with_table(part, |table| find(table, key).map(typed_toml::typed))
}

/// Whether a switch is there and on.
pub fn is_on(part: &str, key: &str) -> bool {
    with_table(part, |table| typed_toml::switch(find(table, key)?).ok()) == Some(true)
}

/// Each key with its value, and without any comment.
pub fn values_of(part: &str) -> Vec<(String, Value)> {
    let Ok(document) = part.parse::<toml_edit::DocumentMut>() else { return Vec::new() };
    let tables = document.iter().filter_map(|(_, items)| items.as_array_of_tables()?.get(0));
    let plain = |(key, value): (&str, &Item)| {
        let mut value = value.as_value()?.clone().decorated("", "");
        value.as_array_mut().into_iter().for_each(toml_edit::Array::fmt);
        Some((key.to_lowercase(), value))
    };
    tables.flat_map(Table::iter).filter_map(plain).collect()
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |at| at + 1)
}

/// The offset after the line break.
fn line_end(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |at| offset + at + 1)
}

/// Where the line of the part's last key ends, if it has any key or is an item.
pub fn end_of_keys(part: &str) -> Option<usize> {
    let last_end = with_table(part, |table| {
        let header = table.span().filter(|span| part[span.clone()].starts_with("[["));
        table.iter().filter_map(|(_, value)| value.as_value()?.span()).chain(header).map(|span| span.end).max()
    });
    last_end.map(|end| line_end(part, end))
}

/// With no value, the key is taken away. Every comment stays.
pub fn with_value(part: &str, key: &str, value: Option<Value>) -> String {
    let Some(old) = with_table(part, |table| find(table, key)?.span()) else {
        let Some(value) = value else { return part.to_owned() };
        let (before, after) = part.split_at(end_of_keys(part).unwrap_or(part.trim_end_matches('\n').len()));
        let line_break = if before.is_empty() || before.ends_with('\n') { "" } else { "\n" };
        return format!("{before}{line_break}{key} = {value}\n{}", after.strip_prefix(line_break).unwrap_or(after));
    };
    let start = line_start(part, old.start);
    // An array may have comments between its parts.
    let inner = comments(part).into_iter().filter(|comment| old.contains(&comment.start));
    let kept: String = inner.map(|comment| format!("{}\n", &part[comment])).collect();
    let rest = &part[old.end..];
    let line = match value {
        Some(value) => format!("{}{value}{rest}", &part[start..old.start]),
        None => {
            let rest = rest.trim_start_matches([' ', '\t']);
            rest.strip_prefix('\n').unwrap_or(rest).to_owned()
        }
    };
    format!("{}{kept}{line}", &part[..start])
}

/// Where each comment lies, from its `#` to the end of its line.
pub fn comments(text: &str) -> Vec<Range<usize>> {
    let mut quoted = Vec::new();
    if let Ok(document) = Document::parse(text) {
        add_strings(document.as_item(), &mut quoted);
    }
    quoted.sort_by_key(|span| span.start);
    let is_quoted =
        |at: usize| quoted[..quoted.partition_point(|span| span.start <= at)].last().is_some_and(|span| at < span.end);
    let mut comments: Vec<Range<usize>> = Vec::new();
    for (at, _) in text.match_indices('#') {
        if !is_quoted(at) && comments.last().is_none_or(|last| last.end <= at) {
            comments.push(at..text[at..].find('\n').map_or(text.len(), |length| at + length));
        }
    }
    comments
}

/// Adds the spans of all keys and strings, in which a `#` starts no comment.
fn add_strings(item: &Item, spans: &mut Vec<Range<usize>>) {
    match item {
        Item::Value(value) => add_strings_of_value(value, spans),
        Item::Table(table) => add_strings_of_table(table, spans),
        Item::ArrayOfTables(tables) => tables.iter().for_each(|table| add_strings_of_table(table, spans)),
        Item::None => {}
    }
}

fn add_strings_of_table(table: &dyn toml_edit::TableLike, spans: &mut Vec<Range<usize>>) {
    for (key, item) in table.iter() {
        spans.extend(table.key(key).and_then(toml_edit::Key::span));
        add_strings(item, spans);
    }
}

fn add_strings_of_value(value: &Value, spans: &mut Vec<Range<usize>>) {
    match value {
        Value::Array(parts) => parts.iter().for_each(|part| add_strings_of_value(part, spans)),
        Value::InlineTable(table) => add_strings_of_table(table, spans),
        _ => spans.extend(value.span()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_a_key_keeps_the_comments_above_beside_and_inside_it() {
        let item = "[[item]] # one\n# two\nUntil = 2027-03-05 # three\ndays = [\n'mon', # four\n]\n\n# five\n";
        let emptied = with_value(&with_value(item, "until", None), "days", None);
        assert_eq!(emptied, "[[item]] # one\n# two\n# three\n# four\n\n# five\n");
        assert_eq!(with_value(item, "until", Some(7.into())), item.replace("2027-03-05", "7"));
        assert_eq!(with_value(item, "pick", Some(1.into())), item.replace("\n]\n", "\n]\npick = 1\n"));
        assert_eq!(with_value("# ours\n\n", "locked", Some(true.into())), "# ours\nlocked = true\n\n");
    }

    #[test]
    fn a_heading_in_a_text_is_no_comment() {
        let item = "[[item]]\ntext = \"\"\"\n# Heading\"\"\" # real\n";
        assert_eq!(comments(item).into_iter().map(|span| &item[span]).collect::<Vec<_>>(), ["# real"]);
    }
}
