//! The syntax of a tag.

use memchr::memchr2;

use super::chars::{char_at, find_near, skip_blanks};

/// Tags that a game has once. They are also known without quotes around the value.
pub(super) const MAIN_TAGS: [&str; 8] = ["Event", "White", "Black", "Site", "Date", "Round", "Result", "FEN"];
const MAX_TAG_LENGTH: usize = 4096;

/// Returns the length of the quotation mark at the start of `bytes`, if there is one.
fn quote_at(bytes: &[u8]) -> Option<usize> {
    char_at(bytes)
        .filter(|(c, _)| matches!(c, '"' | '“' | '”' | '„' | '«' | '»' | '\'' | '‘' | '’' | '″'))
        .map(|(_, length)| length)
}

/// The name, value and length of the tag at the start of `bytes`.
#[inline]
pub(super) fn read(bytes: &[u8]) -> Option<(&[u8], &[u8], usize)> {
    let bytes = &bytes[..bytes.len().min(MAX_TAG_LENGTH)];
    read_standard(bytes).or_else(|| read_typed(bytes))
}

/// Reads `[Name "value"]` quickly, as programs write it.
#[inline]
fn read_standard(bytes: &[u8]) -> Option<(&[u8], &[u8], usize)> {
    let inside = bytes.strip_prefix(b"[")?;
    let (name, rest) = inside.split_at(inside.iter().position(|byte| !byte.is_ascii_alphabetic())?);
    let rest = rest.strip_prefix(b" \"").filter(|_| !name.is_empty())?;
    let end = find_near(b"]\n\r", rest).filter(|&at| rest[at] == b']')?;
    let value = rest[..end].strip_suffix(b"\"").filter(|value| !value.ends_with(b"\\"))?;
    Some((name, value, bytes.len() - rest.len() + end + 1))
}

/// People leave quotes in a value unescaped, so it ends at the first quote that a `]` follows.
/// A tag that lacks its closing quote or bracket ends with its line.
fn read_typed(bytes: &[u8]) -> Option<(&[u8], &[u8], usize)> {
    let inside = skip_blanks(bytes.strip_prefix(b"[")?);
    inside.first().filter(|byte| byte.is_ascii_alphabetic())?;
    let (name, rest) = inside.split_at(inside.iter().position(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_')?);
    let rest = skip_blanks(rest);
    let opening = quote_at(rest);
    let line = &rest[opening.unwrap_or(0)..memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())];
    let line_offset = bytes.len() - rest.len() + opening.unwrap_or(0);

    if opening.is_none() {
        // "[White resigns]" is an aside, so a tag with no quotes needs a capital or a digit.
        let is_main = MAIN_TAGS.iter().any(|main| main.as_bytes() == name);
        let value = line.trim_ascii_end().strip_suffix(b"]").filter(|value| is_main && !value.contains(&b']'))?;
        let is_value = name == b"FEN" || !value.first().is_some_and(u8::is_ascii_lowercase);
        return is_value.then_some((name, value.strip_suffix(b"\"").unwrap_or(value), line_offset + line.len()));
    }

    let mut escaped_end = None;
    for bracket in memchr::memchr_iter(b']', line) {
        if let Some(value) = before_quote(&line[..bracket]) {
            let found = Some((name, value, line_offset + bracket + 1));
            if value.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0 {
                return found;
            }
            escaped_end = found;
        }
    }
    escaped_end
        .or_else(|| {
            wrapped_value(&bytes[line_offset..], line.len()).map(|(value, length)| (name, value, line_offset + length))
        })
        .or_else(|| {
            let value = line.trim_ascii_end();
            let value = value.strip_suffix(b"]").or_else(|| before_quote(value)).unwrap_or(value);
            Some((name, value, line_offset + line.len()))
        })
}

/// Strips the quotation mark and spaces from the end of `bytes`, if it has one.
fn before_quote(bytes: &[u8]) -> Option<&[u8]> {
    let bytes = bytes.trim_ascii_end();
    if let Some(value) = bytes.strip_suffix(b"\"") {
        return Some(value);
    }
    (1..=3).rev().find_map(|length| {
        let (value, mark) = bytes.split_at(bytes.len().checked_sub(length)?);
        (quote_at(mark) == Some(length)).then_some(value)
    })
}

/// Reads a long value that an e-mail program has wrapped onto the next line. Also returns the tag's length.
fn wrapped_value(from_value: &[u8], first_line: usize) -> Option<(&[u8], usize)> {
    let second = from_value[first_line..].trim_ascii_start();
    let length = second.iter().position(|byte| matches!(byte, b'\n' | b'\r' | b'[' | b']'))?;
    let end = from_value.len() - second.len() + length;
    (from_value[end] == b']').then_some(())?;
    Some((before_quote(&from_value[..end])?, end + 1))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn the_fast_way_reads_a_tag_as_the_other_does(tag in r#"\[[Aa_ ]{1,2} "(a{0,20}[ "\]\\\n”]?){0,2}"\]a{0,20}"#) {
            let typed = read_typed(tag.as_bytes());
            prop_assert_eq!(read_standard(tag.as_bytes()).or(typed), typed);
        }
    }
}
