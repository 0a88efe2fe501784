//! The characters that PGN's syntax turns on.

use memchr::memchr2;
use wide::u8x16;

/// The first character and its length in bytes. A byte that is not UTF-8 is a replacement character.
#[inline]
pub(super) fn char_at(bytes: &[u8]) -> Option<(char, usize)> {
    let first = *bytes.first()?;
    if first.is_ascii() {
        return Some((first.into(), 1));
    }
    let valid = bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid();
    Some(valid.chars().next().map_or((char::REPLACEMENT_CHARACTER, 1), |c| (c, c.len_utf8())))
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

/// Skips the blanks at the start of `bytes`, and stops at a line end.
pub(super) fn skip_blanks(mut bytes: &[u8]) -> &[u8] {
    while let Some((_, length)) = char_at(bytes).filter(|&(c, _)| is_space(c) && c != '\n' && c != '\r') {
        bytes = &bytes[length..];
    }
    bytes
}

pub(super) fn first_line(bytes: &[u8]) -> &[u8] {
    &bytes[..memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len())]
}

/// Where the first of the `wanted` bytes is. It is for short ways, on which a call of `memchr` costs more than its search.
#[inline(always)]
pub(super) fn find_near<const N: usize>(wanted: &[u8; N], bytes: &[u8]) -> Option<usize> {
    let (blocks, rest) = bytes.as_chunks::<16>();
    for (index, &block) in blocks.iter().enumerate() {
        let found = any_of(u8x16::from_array(block), wanted).to_bitmask();
        if found != 0 {
            return Some(16 * index + found.trailing_zeros() as usize);
        }
    }
    rest.iter().position(|byte| wanted.contains(byte)).map(|at| 16 * blocks.len() + at)
}

/// Marks the bytes that are among the `wanted`.
#[inline(always)]
pub(super) fn any_of<const N: usize>(bytes: u8x16, wanted: &[u8; N]) -> u8x16 {
    wanted.iter().fold(u8x16::splat(0), |found, &byte| found | bytes.simd_eq(u8x16::splat(byte)))
}

/// Marks the bytes from `first` to `last`.
#[inline(always)]
pub(super) fn between(bytes: u8x16, first: u8, last: u8) -> u8x16 {
    bytes.max(u8x16::splat(first)).min(u8x16::splat(last)).simd_eq(bytes)
}
