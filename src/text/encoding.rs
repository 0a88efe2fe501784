//! Bytes to text: chardetng guesses the encoding, and `encoding_rs` reads byte-order marks and decodes.

use std::borrow::Cow;
use std::sync::OnceLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::Unplayable;

/// chardetng is slow, so it sees only this many bytes of a file.
const MAX_SAMPLE: usize = 16 << 10;

/// chardetng's hint, which makes it prefer the code pages of the country that has this domain.
static COUNTRY_DOMAIN: OnceLock<String> = OnceLock::new();

/// Gives later guesses the country of a locale such as `en-GB`. The first locale that names one counts.
pub fn expect_country_of(locale: &str) {
    if let Some(domain) = country_domain(locale) {
        let _ = COUNTRY_DOMAIN.set(domain);
    }
}

fn country_domain(locale: &str) -> Option<String> {
    let region = locale.parse::<unic_langid::LanguageIdentifier>().ok()?.region?;
    Some(region.as_str().to_ascii_lowercase())
}

/// Decodes a whole file, and drops its byte-order marks. Joined files have them in the middle too.
pub fn decode_text(bytes: &[u8]) -> String {
    decode(bytes).replace('\u{feff}', "")
}

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| guess_encoding(bytes).decode(bytes).0, Cow::Borrowed)
}

pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    guess_in(COUNTRY_DOMAIN.get().map(String::as_str), bytes)
}

fn guess_in(country_domain: Option<&str>, bytes: &[u8]) -> &'static Encoding {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return marked;
    } else if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    // Lines of ASCII would only use up the sample.
    let lines = bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(MAX_SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The sample may stop in the middle of a character, so it is not called the last.
    detector.feed(&sample, false);
    detector.guess(country_domain.map(str::as_bytes), Utf8Detection::Allow)
}

/// Names the cause if decoding has left zeros between the letters, as it does in the encodings that are not read.
pub fn refuse_wide(text: &str) -> Result<(), Unplayable> {
    let start = &text[..text.floor_char_boundary(256)];
    let lone_letters = start.split('\0').filter(|piece| piece.len() == 1).count();
    if lone_letters > 2 && lone_letters * 6 > start.len() {
        return Err(Unplayable::new("it seems to be UTF-32, or UTF-16 with no byte-order mark; save it as UTF-8"));
    }
    Ok(())
}

/// Splits at LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

#[cfg(test)]
mod tests {
    use encoding_rs::{KOI8_R, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    const NAME: &str = "[White \"Šwärtz, Noël\"] très sûr";
    const RUSSIAN: &str = "[White \"Ботвинник, Михаил\"] [Site \"Москва\"]";

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn unicode_with_a_mark_reads_the_same_in_each_form() {
        let text = format!("\u{feff}{NAME}");
        for bytes in [text.as_bytes(), &utf16(&text, u16::to_le_bytes), &utf16(&text, u16::to_be_bytes)] {
            assert_eq!(decode_text(bytes), NAME);
        }
    }

    #[test]
    fn wide_text_that_is_not_read_is_named() {
        let text = format!("\u{feff}{NAME}");
        let utf32 = |order: fn(u32) -> [u8; 4]| text.chars().flat_map(|c| order(c.into())).collect::<Vec<u8>>();
        let unmarked = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(NAME, order));
        for bytes in unmarked.into_iter().chain([u32::to_le_bytes, u32::to_be_bytes].map(utf32)) {
            assert!(refuse_wide(&decode_text(&bytes)).unwrap_err().message.contains("save it as UTF-8"));
        }
        for text in ["", "*", NAME, "1. e4\0\0\0\0\0\0\0\0"] {
            assert_eq!(refuse_wide(text), Ok(()));
        }
    }

    #[test]
    fn code_pages_are_told_apart() {
        for (code_page, text) in [
            (WINDOWS_1252, NAME),
            (WINDOWS_1252, "[White “Smith”] 1. e4 {White’s best} 1…e5 ½–½"),
            (WINDOWS_1252, "Åke Sørensen, ½–½, £5"),
            (WINDOWS_1250, "[White \"Białas, Paweł\"] [Site \"Łódź\"] {Białe stoją lepiej}"),
            (WINDOWS_1251, RUSSIAN),
            (KOI8_R, RUSSIAN),
        ] {
            assert_eq!(decode_text(&code_page.encode(text).0), text, "{}", code_page.name());
        }
    }

    #[test]
    fn the_country_decides_where_the_bytes_cannot() {
        let read_in = |locale: &str, bytes: &[u8]| {
            guess_in(country_domain(locale).as_deref(), bytes).decode(bytes).0.into_owned()
        };
        for locale in ["en-GB", "en-US", "de-DE", "fr-FR", "es-MX"] {
            assert_eq!(read_in(locale, b"Entry \xa35\n"), "Entry £5\n", "{locale}");
            assert_eq!(read_in(locale, b"3. Nf3\xb1 e5\n"), "3. Nf3± e5\n", "{locale}");
            assert_eq!(read_in(locale, &WINDOWS_1251.encode(RUSSIAN).0), RUSSIAN, "{locale}");
        }
        assert_eq!(read_in("pl-PL", b"\xa3ukasz\n"), "Łukasz\n");
        assert_eq!(["C", "en", ""].map(country_domain), [None, None, None]);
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
