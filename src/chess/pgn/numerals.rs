//! Tokens that start with a digit or a dot: move numbers, results, and castling with zeros.

use super::chars::{char_at, skip_blanks};
use super::score::{Score, after_dash};
use super::token::{MoveNumber, Token};

/// The token at the start of `bytes`, and its length.
#[inline(always)]
pub(super) fn read(bytes: &[u8]) -> Option<(Token<'_>, usize)> {
    let number = digits(bytes);
    let Some((value, length)) = number else { return read_unusual(None, bytes) };
    let dots = match bytes[length..] {
        [b'.', b' ', b'A'..=b'z', ..] | [b'.', b'A'..=b'z', ..] => 1,
        [b'.', b'.', b'.', b' ', b'A'..=b'z', ..] | [b'.', b'.', b'.', b'A'..=b'z', ..] => 3,
        _ => return read_unusual(number, bytes),
    };
    Some((Token::Number(MoveNumber { value: Some(value), black: dots > 1 }), length + dots))
}

/// `number` is what [`digits`] makes of `bytes`.
fn read_unusual(number: Option<(u32, usize)>, bytes: &[u8]) -> Option<(Token<'_>, usize)> {
    let length_up_to = |rest: &[u8]| bytes.len() - rest.len();
    if let Some((score, rest)) = Score::at_start(bytes) {
        return Some((Token::Result(Some(score)), length_up_to(rest)));
    }
    if let Some(rest) = spaced_castling(bytes) {
        return Some((Token::Word(&bytes[..length_up_to(rest)]), length_up_to(rest)));
    }
    let (number, rest) = move_number(number.map(|(value, _)| value), &bytes[number.map_or(0, |(_, length)| length)..])?;
    Some((Token::Number(number), length_up_to(rest)))
}

/// The number at the start of `bytes`, and its length.
#[inline]
pub(super) fn digits(bytes: &[u8]) -> Option<(u32, usize)> {
    let mut value = 0u32;
    let mut length = 0;
    while let Some(digit) = bytes.get(length).filter(|byte| byte.is_ascii_digit()) {
        value = value.saturating_mul(10).saturating_add(u32::from(digit - b'0'));
        length += 1;
    }
    (length > 0).then_some((value, length))
}

fn move_number(value: Option<u32>, after_digits: &[u8]) -> Option<(MoveNumber, &[u8])> {
    let mut dots = 0;
    let mut rest = after_digits;
    while let Some((c @ ('.' | '…'), length)) = char_at(skip_blanks(rest)) {
        dots += if c == '.' { 1 } else { 3 };
        rest = &skip_blanks(rest)[length..];
    }
    let stands_apart = || match char_at(rest) {
        Some((c, _)) if c.is_alphabetic() => {
            super::notation::looks_like_move(rest.split(u8::is_ascii_whitespace).next().unwrap_or(rest))
        }
        Some((c, _)) => c.is_whitespace() || matches!(c, ')' | '♔'..='♟'),
        None => true,
    };
    let is_number = match value {
        // "2024.03.12" is a date, but "9.0-0" is a move.
        Some(_) if dots > 0 => !matches!(rest, [b'1'..=b'9', ..] | [b'0', b'1'..=b'9', ..]),
        // "0F-1F" is a forfeit.
        Some(0) if rest.starts_with(b"F-") => false,
        Some(_) => stands_apart(),
        None => dots > 1,
    };
    is_number.then_some((MoveNumber { value, black: dots > 1 }, rest))
}

/// What follows "0 - 0" or "0 - 0 - 0".
fn spaced_castling(bytes: &[u8]) -> Option<&[u8]> {
    fn another_zero(bytes: &[u8]) -> Option<&[u8]> {
        after_dash(bytes)?.strip_prefix(b"0")
    }
    let short = another_zero(bytes.strip_prefix(b"0").filter(|rest| rest.starts_with(b" "))?)?;
    Some(another_zero(short).unwrap_or(short))
}
