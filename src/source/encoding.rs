//! Bytes to text, with no hint but the bytes.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};

/// How wide a file's code units are, and in which byte order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Units {
    /// UTF-8 or a legacy code page.
    Bytes,
    Utf16 {
        big_endian: bool,
    },
    Utf32 {
        big_endian: bool,
    },
}

impl Units {
    /// Tells from a file's first bytes: by its byte-order mark, or by the zeros that ASCII leaves.
    pub fn detect(head: &[u8]) -> Units {
        match head {
            [0xff, 0xfe, 0, 0, ..] => return Units::Utf32 { big_endian: false },
            [0, 0, 0xfe, 0xff, ..] => return Units::Utf32 { big_endian: true },
            [0xff, 0xfe, ..] => return Units::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] => return Units::Utf16 { big_endian: true },
            _ => {}
        }
        let pairs = || head.chunks_exact(2).take(512);
        let mostly_ascii_at =
            |side: usize| pairs().filter(|pair| pair[side] != 0 && pair[1 - side] == 0).count() * 2 > pairs().count();
        match (mostly_ascii_at(0), mostly_ascii_at(1)) {
            (false, false) => Units::Bytes,
            (_, big_endian) => Units::Utf16 { big_endian },
        }
    }

    pub fn width(self) -> usize {
        match self {
            Units::Bytes => 1,
            Units::Utf16 { .. } => 2,
            Units::Utf32 { .. } => 4,
        }
    }

    /// The code units of `bytes`. A last one that is cut short is left out.
    pub fn values(self, bytes: &[u8]) -> impl Iterator<Item = u32> {
        let big_endian = matches!(self, Units::Utf16 { big_endian: true } | Units::Utf32 { big_endian: true });
        let shift_in = |value: u32, byte: &u8| value << 8 | u32::from(*byte);
        bytes.chunks_exact(self.width()).map(move |unit| match big_endian {
            true => unit.iter().fold(0, shift_in),
            false => unit.iter().rev().fold(0, shift_in),
        })
    }

    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        const UNKNOWN: char = char::REPLACEMENT_CHARACTER;
        match self {
            Units::Bytes => decode_legacy(bytes),
            Units::Utf16 { .. } => {
                char::decode_utf16(self.values(bytes).map(|unit| unit as u16)).map(|c| c.unwrap_or(UNKNOWN)).collect()
            }
            Units::Utf32 { .. } => self.values(bytes).map(|unit| char::from_u32(unit).unwrap_or(UNKNOWN)).collect(),
        }
    }
}

/// A whole file as text, without byte-order marks; joined files have them in the middle too.
pub fn decode_text(bytes: &[u8]) -> String {
    Units::detect(bytes).decode(bytes).replace('\u{feff}', "")
}

/// UTF-8 where it is valid. Other lines, which joined files mix in, are Windows-1252, unless
/// that reads as nonsense and another code page fits.
pub fn decode_legacy(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let raw_lines = || bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
    let legacy: Vec<u8> =
        raw_lines().filter(|line| str::from_utf8(line).is_err()).flatten().copied().take(1 << 16).collect();
    let code_page = code_page(&legacy);
    let mut text = String::with_capacity(bytes.len() + legacy.len() / 4);
    for mut line in raw_lines() {
        if code_page != WINDOWS_1252 && str::from_utf8(line).is_err() {
            text.push_str(&code_page.decode_without_bom_handling(line).0);
            continue;
        }
        while let Some((c, length)) = char_at(line) {
            text.push(c);
            line = &line[length..];
        }
    }
    text.into()
}

fn code_page(legacy: &[u8]) -> &'static Encoding {
    // Western words do not have four accented letters in a row, nor signs such as ³ inside them.
    let other_alphabet = legacy.windows(4).any(|run| run.iter().all(|&byte| byte >= 0xc0));
    let is_sign = |byte: u8| matches!(byte, 0x8d | 0x8f | 0x9d | 0xa3 | 0xa5 | 0xaf | 0xb3 | 0xb9 | 0xbe | 0xbf);
    let sign_in_word =
        legacy.windows(3).any(|run| is_sign(run[1]) && run[0].is_ascii_alphabetic() && run[2].is_ascii_lowercase());
    if !other_alphabet && !sign_in_word {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(legacy, true);
    detector.guess(None, Utf8Detection::Deny)
}

/// The first character and its length in bytes: UTF-8 if it is valid there, else Windows-1252.
pub fn char_at(bytes: &[u8]) -> Option<(char, usize)> {
    let first = *bytes.first()?;
    if first.is_ascii() {
        return Some((first.into(), 1));
    }
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
    match chunk.valid().chars().next() {
        Some(c) => Some((c, c.len_utf8())),
        None if first >= 0xa0 => Some((first.into(), 1)),
        None => WINDOWS_1252.decode_without_bom_handling(&[first]).0.chars().next().map(|c| (c, 1)),
    }
}

/// Splits at LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAME: &str = "[White \"Šwärtz, Noël\"] très sûr";

    #[test]
    fn unicode_reads_the_same_with_or_without_a_mark() {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{NAME}");
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), &little, &big] {
                assert_eq!(decode_text(bytes), NAME);
            }
        }
        let wide: Vec<u8> = format!("\u{feff}{NAME}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
        assert_eq!(decode_text(&wide), NAME);
    }

    #[test]
    fn code_pages_are_told_apart() {
        for (code_page, text) in [
            (WINDOWS_1252, NAME),
            (WINDOWS_1252, "Åke Sørensen, ½–½, £5"),
            (encoding_rs::WINDOWS_1250, "[White \"Białas, Paweł\"] [Site \"Łódź\"] {Białe stoją lepiej}"),
            (encoding_rs::WINDOWS_1251, "[White \"Ботвинник, Михаил\"] [Site \"Москва\"]"),
            (encoding_rs::KOI8_R, "[White \"Ботвинник, Михаил\"] [Site \"Москва\"]"),
        ] {
            assert_eq!(decode_text(&code_page.encode(text).0), text, "{}", code_page.name());
        }
    }

    #[test]
    fn joined_files_may_mix_encodings() {
        assert_eq!(decode_text(b"No\xebl\nNo\xc3\xabl No\xebl"), "Noël\nNoël Noël");
    }

    #[test]
    fn every_line_end_counts_once() {
        assert_eq!(lines("a\r\nb\rc\n\nd").collect::<Vec<_>>(), ["a", "b", "c", "", "d"]);
    }
}
