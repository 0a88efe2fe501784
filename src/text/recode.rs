//! Text that is read from a file, changed and written back.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{decode, guess_encoding};

/// Returns a file's text without its first byte-order mark.
pub fn editable_text(bytes: &[u8]) -> String {
    let text = decode(bytes);
    text.strip_prefix('\u{feff}').unwrap_or(&text).to_owned()
}

/// Encodes `text` as `original` was, or as UTF-8 if it would not be read back the same from that.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    if editable_text(original) == text {
        return original.to_vec();
    }
    let encoding = guess_encoding(original);
    let marked = if Encoding::for_bom(original).is_some() { format!("\u{feff}{text}") } else { text.to_owned() };
    // encoding_rs reads UTF-16 but does not write it.
    let bytes: Vec<u8> = match encoding {
        _ if encoding == UTF_16LE => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(&marked).0.into_owned(),
    };
    if editable_text(&bytes) == text { bytes } else { UTF_8.encode(text).0.into_owned() }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_changed_text_keeps_its_encoding_if_that_can_hold_it() {
        let western = b"txt Tr\xe8s s\xfbr, No\xebl 100\r\n";
        let later = editable_text(western).replace("100", "250");
        assert_eq!(encode_like(western, &later), b"txt Tr\xe8s s\xfbr, No\xebl 250\r\n");
        assert_eq!(encode_like(western, "txt Ладья 5"), "txt Ладья 5".as_bytes());
        assert_eq!(encode_like(b"\xff\xfea\0", "bé"), b"\xff\xfeb\0\xe9\0");
        assert_eq!(encode_like(b"\xfe\xff\0a", "b"), b"\xfe\xff\0b");
        assert_eq!(encode_like(b"\xef\xbb\xbfa", "b"), b"\xef\xbb\xbfb");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn any_bytes_come_back_and_any_change_is_read_back(bytes: Vec<u8>, added in "[a-zé棋ж ]{1,9}") {
            let text = editable_text(&bytes);
            prop_assert_eq!(&encode_like(&bytes, &text), &bytes);
            let changed = format!("{added}{text}");
            prop_assert_eq!(editable_text(&encode_like(&bytes, &changed)), changed);
        }
    }
}
