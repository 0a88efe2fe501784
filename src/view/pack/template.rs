//! Telling a file that is still as `pack new` wrote it from a designer's own, which wins over it.
//!
//! Each template ends with a comment in its own format, which holds the checksum of all that comes before. So the mark
//! goes with the file wherever that is copied, and any edit breaks it.

/// No template is longer, so no longer file need be read.
pub const MAX_LENGTH: u64 = 1 << 20;

/// Releases 0.1 and 0.2 wrote no mark, and these are the CRC-32s of their files. The list is closed.
const UNMARKED: [u32; 20] = [
    0xd3a8_805b, // contrast/pack.toml of 0.1
    0xdf52_44dd, // contrast/pack.toml of 0.2
    0x6f37_5322, // contrast/pieces_256.png of 0.1 and 0.2
    0x51d0_a060, // contrast/tileblack.gif of 0.1 and 0.2
    0x4514_220a, // contrast/tilewhite.gif of 0.1 and 0.2
    0xcc67_6952, // contrast/tokens_256.png of 0.1 and 0.2
    0x3daa_a79d, // jade/pack.toml of 0.1
    0x3150_631b, // jade/pack.toml of 0.2
    0x9bca_30f3, // jade/pieces_256.png of 0.1 and 0.2
    0xafc7_b8ce, // jade/tileblack.gif of 0.1 and 0.2
    0x57d5_f964, // jade/tilewhite.gif of 0.1 and 0.2
    0xb414_f99f, // jade/tokens_256.png of 0.1 and 0.2
    0x9a91_80a9, // wood/pack.toml of 0.1
    0x966b_442f, // wood/pack.toml of 0.2
    0xdc82_546b, // wood/pieces_256.png of 0.1
    0x79dc_7b24, // wood/pieces_256.png of 0.2
    0x7fd7_1a70, // wood/tileblack.gif of 0.1 and 0.2
    0x1462_8060, // wood/tilewhite.gif of 0.1 and 0.2
    0x807d_3ca7, // wood/tokens_256.png of 0.1
    0x17a4_8d48, // wood/tokens_256.png of 0.2
];

#[derive(Clone, Copy)]
enum Format {
    Png,
    Gif,
    Toml,
}

impl Format {
    fn of(bytes: &[u8]) -> Format {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Format::Png,
            [b'G', b'I', b'F', ..] => Format::Gif,
            _ => Format::Toml,
        }
    }

    /// So many bytes close a file, and must stay at its end.
    fn end_length(self) -> usize {
        match self {
            Format::Png => 12,
            Format::Gif => 1,
            Format::Toml => 0,
        }
    }

    /// Its length is the same for any `body`.
    fn mark_of(self, body: &[u8]) -> Vec<u8> {
        let text = format!("chessreel template {:08x}", crc32fast::hash(body));
        match self {
            Format::Png => {
                let chunk = format!("tEXtComment\0{text}").into_bytes();
                let length = chunk.len() as u32 - 4;
                [&length.to_be_bytes()[..], &chunk, &crc32fast::hash(&chunk).to_be_bytes()].concat()
            }
            Format::Gif => [&[0x21, 0xfe, text.len() as u8], text.as_bytes(), &[0]].concat(),
            Format::Toml => format!("\n# {text}\n").into_bytes(),
        }
    }
}

/// `bytes` are a shipped pack's file.
pub fn marked(bytes: &[u8]) -> Vec<u8> {
    let format = Format::of(bytes);
    let (body, end) = bytes.split_at(bytes.len() - format.end_length());
    [body, &format.mark_of(body), end].concat()
}

pub fn is_template(bytes: &[u8]) -> bool {
    let format = Format::of(bytes);
    let body_length = bytes.len().saturating_sub(format.mark_of(&[]).len() + format.end_length());
    let (body, rest) = bytes.split_at(body_length);
    rest.starts_with(&format.mark_of(body)) || UNMARKED.contains(&crc32fast::hash(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::pack::shipped;

    #[test]
    fn files_of_every_release_are_templates_until_they_are_edited() {
        let released: [&[u8]; 5] = [
            include_bytes!("../../../tests/data/release-0.1/pack/pack.toml"),
            include_bytes!("../../../tests/data/release-0.1/pack/pieces_256.png"),
            include_bytes!("../../../tests/data/release-0.1/pack/tileblack.gif"),
            include_bytes!("../../../tests/data/release-0.2/pack/pack.toml"),
            include_bytes!("../../../tests/data/release-0.2/pack/tokens_256.png"),
        ];
        let current = shipped::ALL.iter().copied().flatten().map(|(_, bytes)| marked(bytes));
        for mut bytes in current.chain(released.map(<[u8]>::to_vec)) {
            assert!(bytes.len() as u64 <= MAX_LENGTH && is_template(&bytes));
            bytes[40] ^= 1;
            assert!(!is_template(&bytes));
        }
        assert!(!is_template(b"") && !is_template(b"GIF"));
    }
}
