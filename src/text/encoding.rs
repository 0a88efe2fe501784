//! Bytes to text: `encoding_rs` reads marks and decodes, and chardetng guesses the code page.
//!
//! The rest is here only so that files which release 0.1 opened still open: UTF-32, UTF-16 without a mark, UTF-8
//! lines among those of a code page, and Windows-1252 that has signs but no accented letter.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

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
            _ => {}
        }
        if let Some((encoding, _)) = Encoding::for_bom(head) {
            return if encoding == UTF_8 { Units::Bytes } else { Units::Utf16 { big_endian: encoding == UTF_16BE } };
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
        match self {
            Units::Bytes => decode_bytes(bytes),
            Units::Utf16 { big_endian: true } => UTF_16BE.decode_with_bom_removal(bytes).0,
            Units::Utf16 { big_endian: false } => UTF_16LE.decode_with_bom_removal(bytes).0,
            Units::Utf32 { .. } => {
                self.values(bytes).map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
            }
        }
    }
}

/// A whole file as text, without byte-order marks; joined files have them in the middle too.
pub fn decode_text(bytes: &[u8]) -> String {
    Units::detect(bytes).decode(bytes).replace('\u{feff}', "")
}

fn decode_bytes(bytes: &[u8]) -> Cow<'_, str> {
    const MAX_SAMPLE: usize = 1 << 14;
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
    let not_utf8 = lines().filter(|line| str::from_utf8(line).is_err());
    let encoding = guess(&not_utf8.flatten().copied().take(MAX_SAMPLE).collect::<Vec<u8>>());
    let decode = |line| str::from_utf8(line).map_or_else(|_| encoding.decode(line).0, Cow::Borrowed);
    lines().map(decode).collect::<String>().into()
}

fn guess(sample: &[u8]) -> &'static Encoding {
    // chardetng takes “A” for Japanese and Nf3± for Polish, which would cost tags and moves.
    if sample.iter().all(|byte| matches!(byte, 0..0x80 | 0x85 | 0x91..=0x97 | 0xa0 | 0xb1 | 0xbd | 0xd7)) {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The sample may stop in the middle of a character.
    detector.feed(sample, false);
    detector.guess(None, Utf8Detection::Allow)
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
            (WINDOWS_1252, "[White “A”]"),
            (WINDOWS_1252, "3. Nf3± e5"),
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
        assert_eq!(decode_text(b"No\xebl\nNo\xc3\xabl"), "Noël\nNoël");
    }

    #[test]
    fn text_that_is_cut_inside_a_character_is_still_utf8() {
        assert_eq!(decode_text(&"Noël ♞".as_bytes()[..8]), "Noël \u{fffd}");
    }

    #[test]
    fn every_line_end_counts_once() {
        assert_eq!(lines("a\r\nb\rc\n\nd").collect::<Vec<_>>(), ["a", "b", "c", "", "d"]);
    }
}
