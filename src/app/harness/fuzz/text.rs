//! Bytes to text, and what is told from a file's start or its name.

use super::in_memory;
use crate::services::catalog::{is_ignored, natural_order};
use crate::services::readers::{notice, office as document, table};
use crate::show::plan::is_private_name;
use crate::show::playlist::FileKind;
use crate::show::playlist::schedule::Schedule;
use crate::text::{decode_text, is_unprintable, lines, printable, safe_json};
use crate::view::pack::Role;

pub fn encoding(bytes: &[u8]) {
    let text = decode_text(bytes);
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(decode_text(marked.as_bytes()), text);
    assert_eq!(decode_text(&utf16), text);
    assert!(!lines(&text).any(|line| line.contains(['\n', '\r'])));
    assert!(!printable(&text).contains(is_unprintable));

    let json = safe_json(serde_json::json!(text).to_string());
    assert!(!json.contains(is_unprintable));
    assert_eq!(serde_json::from_str::<String>(&json).ok(), Some(text));
}

pub fn kind(bytes: &[u8]) {
    let text = decode_text(bytes);
    let extension = ["txt", "md", "csv", "pdf"][bytes.len() % 4];
    let _ = FileKind::of(&in_memory("input", bytes));
    let _ = document::format_of(bytes, extension, Vec::new);
    table::Format::of(bytes, &text, extension);
    notice::is_prose(&text);
}

/// A name on each line.
pub fn name(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let first = text.lines().next().unwrap_or_default();
    for name in text.lines() {
        let _ = Schedule::in_file_name(name);
        let _ = Role::of(name, |_| false);
        notice::is_readme(name);
        is_ignored(name.as_ref());
        is_private_name(name.as_ref());
        assert_eq!(
            natural_order(first.as_ref(), name.as_ref()),
            natural_order(name.as_ref(), first.as_ref()).reverse()
        );
    }
}
