//! A picture's format, told from its first bytes.

use crate::text::decode_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Gif,
    Jpeg,
    WebP,
    Svg,
    /// It has this name, and cannot be read.
    Unsupported(&'static str),
}

impl Format {
    pub fn of(head: &[u8]) -> Option<Format> {
        let has = |at: usize, bytes: &[u8]| head.get(at..).is_some_and(|rest| rest.starts_with(bytes));
        let signatures = [
            (has(0, b"\x89PNG"), Format::Png),
            (has(0, b"GIF87a") || has(0, b"GIF89a"), Format::Gif),
            (has(0, b"\xff\xd8\xff"), Format::Jpeg),
            (has(0, b"RIFF") && has(8, b"WEBP"), Format::WebP),
            (has(4, b"ftypavi"), Format::Unsupported("AVIF")),
            (has(4, b"ftyphei") || has(4, b"ftypmif1"), Format::Unsupported("HEIC")),
            (has(0, b"BM") && has(6, &[0; 4]), Format::Unsupported("BMP")),
            (has(0, b"II*\0") || has(0, b"MM\0*"), Format::Unsupported("TIFF")),
        ];
        let signed = signatures.into_iter().find_map(|(matches, format)| matches.then_some(format));
        signed.or_else(|| (head.contains(&b'<') && starts_with_svg(&decode_text(head))).then_some(Format::Svg))
    }
}

/// Whether the first element of this text is `svg`.
fn starts_with_svg(text: &str) -> bool {
    let mut rest = text.trim_start_matches('\u{feff}').trim_start();
    loop {
        let end = if rest.starts_with("<?") {
            "?>"
        } else if rest.starts_with("<!--") {
            "-->"
        } else {
            return rest.starts_with("<svg") || rest.starts_with("<!DOCTYPE svg");
        };
        let Some((_, after)) = rest.split_once(end) else { return false };
        rest = after.trim_start();
    }
}
