//! Office and media files, told by their content, and what to do about those that cannot be shown.

use memchr::memmem;

use super::container::{COMPOUND_FILE, ZIP};
use crate::text::Unplayable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Docx,
}

/// `extension` is in lower case. `tail` gives the end of the file, where a zip lists its entries.
pub fn format_of(head: &[u8], extension: &str, tail: impl FnOnce() -> Vec<u8>) -> Result<Option<Format>, Unplayable> {
    const PDF_SEARCH_LENGTH: usize = 1024;
    let has = |at: usize, bytes: &[u8]| head.get(at..).is_some_and(|rest| rest.starts_with(bytes));
    let pdf_start = memmem::find(&head[..head.len().min(PDF_SEARCH_LENGTH)], b"%PDF-");
    if pdf_start.is_some_and(|at| at == 0 || extension == "pdf") {
        return Ok(Some(Format::Pdf));
    }
    let is_zip = has(0, ZIP);
    let is_compound = has(0, COMPOUND_FILE);
    let tail = if is_zip || is_compound { tail() } else { Vec::new() };
    let holds = |name: &[u8]| memmem::find(head, name).or_else(|| memmem::find(&tail, name)).is_some();
    let has_stream = |name: &str| is_compound && holds(&name.bytes().flat_map(|byte| [byte, 0]).collect::<Vec<_>>());
    let is_named = |names: &[&str]| (is_zip || is_compound) && names.contains(&extension);
    if is_zip && (holds(b"word/document") || extension == "docx") {
        return Ok(Some(Format::Docx));
    }
    let is_open_document =
        |kind: &str| is_zip && holds(format!("mimetypeapplication/vnd.oasis.opendocument.{kind}").as_bytes());
    let is_sound =
        has(0, b"ID3\x03") || has(0, b"ID3\x04") || has(4, b"ftypM4A") || has(8, b"WAVEfmt") || has(0, b"OggS\0");
    let is_video = (has(0, b"\0") && (has(4, b"ftyp") || has(4, b"moov")))
        || has(0, b"\x1a\x45\xdf\xa3")
        || has(8, b"AVI LIST")
        || has(0, b"\x30\x26\xb2\x75")
        || has(0, b"\0\0\x01\xba");
    let is_powerpoint = (is_zip && holds(b"ppt/presentation")) || has_stream("PowerPoint Document");
    let refusals = [
        (is_powerpoint || is_named(&["ppt", "pps", "pptx", "ppsx"]), "a PowerPoint presentation; save it as a PDF"),
        (has_stream("WordDocument") || is_named(&["doc"]), "an old Word document (.doc); save it as a PDF or DOCX"),
        (is_named(&["docx"]), "a Word document with a password; save it without one, or as a PDF"),
        (is_named(&["pub"]), "a Publisher file; save it as a PDF"),
        (is_named(&["pages"]), "an Apple Pages document; export it as a PDF"),
        (is_named(&["key"]), "a Keynote presentation; export it as a PDF"),
        (is_named(&["numbers"]), "an Apple Numbers sheet; export it as XLSX or CSV"),
        (is_open_document("text"), "an OpenDocument text (.odt); save it as a PDF or DOCX"),
        (is_open_document("presentation"), "an OpenDocument presentation (.odp); export it as a PDF"),
        (is_open_document("graphics"), "an OpenDocument drawing (.odg); export it as a PDF"),
        (has(0, b"{\\rtf"), "a rich text (RTF) document; save it as a PDF, DOCX or plain text"),
        (has(0, b"%!PS"), "a PostScript file; save it as a PDF"),
        (has(0, b"8BPS\0"), "a Photoshop picture; save it as a PNG or JPEG"),
        (is_sound, "a sound recording, which cannot be played; write its words in a text file"),
        (is_video, "a video, which cannot be played; save a short clip as a GIF, or a still as a JPEG"),
        (extension == "pdf", "named as a PDF but is none; download or save it again"),
    ];
    match refusals.into_iter().find(|(applies, _)| *applies) {
        Some((_, what)) => Err(Unplayable::new(format!("it is {what}"))),
        None => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_the_format_and_what_to_save_it_as() {
        let files: [(&[u8], &str, [&str; 2]); 7] = [
            (b"PK\x03\x04 ppt/presentation.xml", "", ["PowerPoint", "PDF"]),
            (b"\xd0\xcf\x11\xe0", "ppt", ["PowerPoint", "PDF"]),
            (b"\xd0\xcf\x11\xe0", "doc", ["old Word", "DOCX"]),
            (b"\xd0\xcf\x11\xe0", "docx", ["password", "PDF"]),
            (b"PK\x03\x04 mimetypeapplication/vnd.oasis.opendocument.text", "odt", ["OpenDocument", "PDF"]),
            (b"{\\rtf1 Closed}", "txt", ["RTF", "plain text"]),
            (b"\0\0\0\x18ftypmp42", "mp4", ["video", "GIF"]),
        ];
        for (head, extension, words) in files {
            let message = format_of(head, extension, Vec::new).unwrap_err().message;
            assert!(words.iter().all(|word| message.contains(word)), "{message}");
        }
        assert_eq!(format_of(b"PK\x03\x04 games.pgn", "zip", Vec::new), Ok(None));
        assert_eq!(format_of(b"Files start with %PDF-", "txt", Vec::new), Ok(None));
    }
}
