//! The characters that PGN's syntax turns on, found in bytes that may not be decoded yet.

use encoding_rs::WINDOWS_1252;
use memchr::memchr2;
use wide::u8x16;

/// The first character and its length in bytes. A file is cut into games before each is decoded, so a byte that is
/// not UTF-8 stands for the sign that Windows-1252 has there.
#[inline]
pub(super) fn char_at(bytes: &[u8]) -> Option<(char, usize)> {
    let first = *bytes.first()?;
    if first.is_ascii() { Some((first.into(), 1)) } else { other_char_at(first, bytes) }
}

fn other_char_at(first: u8, bytes: &[u8]) -> Option<(char, usize)> {
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
    match chunk.valid().chars().next() {
        Some(c) => Some((c, c.len_utf8())),
        None if first >= 0xa0 => Some((first.into(), 1)),
        None => WINDOWS_1252.decode_without_bom_handling(&[first]).0.chars().next().map(|c| (c, 1)),
    }
}

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−')
}

pub(super) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// `bytes` from its first character that is neither a space nor a line end.
pub(super) fn skip_blanks(mut bytes: &[u8]) -> &[u8] {
    while let Some((_, length)) = char_at(bytes).filter(|&(c, _)| is_space(c) && c != '\n' && c != '\r') {
        bytes = &bytes[length..];
    }
    bytes
}

pub(super) fn first_line(bytes: &[u8]) -> &[u8] {
    &bytes[..memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len())]
}

/// Where the first of the `wanted` bytes is. For a tag or a clock, a call of memchr costs more than the search.
#[inline]
pub(super) fn find_any<const N: usize>(wanted: [u8; N], bytes: &[u8]) -> Option<usize> {
    let (blocks, rest) = bytes.as_chunks();
    for (index, &block) in blocks.iter().enumerate() {
        let mut hits = u8x16::ZERO;
        for byte in wanted {
            hits |= u8x16::from_array(block).simd_eq(u8x16::splat(byte));
        }
        if hits.to_bitmask() != 0 {
            return Some(index * block.len() + hits.to_bitmask().trailing_zeros() as usize);
        }
    }
    Some(bytes.len() - rest.len() + rest.iter().position(|byte| wanted.contains(byte))?)
}
