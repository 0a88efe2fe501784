//! Reads an M3U playlist, which has only paths and titles.

use std::sync::Arc;

use percent_encoding::percent_decode_str;

use super::{ItemSettings, List, ListItem, MAX_ITEMS, Target};
use crate::text;

pub fn parse(text: &str) -> List {
    let mut list = List::default();
    let plain = Arc::<ItemSettings>::default();
    let mut next_title = None;
    for (line, text) in (1..).zip(text::lines(text).map(str::trim)) {
        if let Some(title) = text.strip_prefix("#PLAYLIST:") {
            list.shared.title = Some(title.trim().to_owned());
        } else if let Some(info) = text.strip_prefix("#EXTINF:") {
            next_title = title_in(info);
        } else if !text.is_empty() && !text.starts_with('#') && list.items().len() <= MAX_ITEMS {
            // Windows puts quotes around a copied path.
            let path = text.trim_matches('"');
            // VLC gives the file's name where it knows no title.
            let decoded = percent_decode_str(path).decode_utf8_lossy();
            let is_name = |title| [path, &decoded].iter().any(|path| path.rsplit(['/', '\\']).next() == Some(title));
            let settings = match next_title.take().filter(|title| !is_name(title)) {
                Some(title) => Arc::new(ItemSettings { title: Some(title.to_owned()), ..ItemSettings::default() }),
                None => Arc::clone(&plain),
            };
            let item = ListItem { line, target: Target::Path(path.to_owned()), settings, ..ListItem::default() };
            list.items.get_or_insert_default().push(item);
        }
    }
    list
}

/// What follows the length and any quoted attributes of an `#EXTINF` line.
fn title_in(info: &str) -> Option<&str> {
    let mut is_quoted = false;
    let (_, title) = info.split_once(|c| {
        is_quoted ^= c == '"';
        c == ',' && !is_quoted
    })?;
    Some(title.trim()).filter(|title| !title.is_empty())
}
