//! Telling and reading notices and documents.

use std::path::Path;

use super::notice::{self, MAX_TEXT_MIB};
use super::office::{self as document, Format};
use crate::show::content::Source;
use crate::show::content::notice::Notice;
use crate::show::playlist::FileKind;
use crate::text::{self, Unplayable};

/// None if it is neither a notice nor a document. `text` is `head`, decoded.
pub fn kind_of(source: &Source, head: &[u8], text: &str, may_be_prose: bool) -> Result<Option<FileKind>, Unplayable> {
    const TAIL_LENGTH: u64 = 64 << 10;
    let tail = || source.stamp().and_then(|stamp| source.read(stamp.length.saturating_sub(TAIL_LENGTH), TAIL_LENGTH));
    let extension = source.extension();
    let stem = source.path().and_then(Path::file_stem).unwrap_or_default().to_string_lossy().to_lowercase();
    let is_markdown = matches!(extension.as_str(), "md" | "markdown");
    let is_prose = || {
        (is_markdown || extension == "txt")
            && !stem.ends_with(".toml")
            && !stem.ends_with(".pgn")
            && may_be_prose
            && notice::is_prose(text, is_markdown)
    };
    match document::format_of(head, &extension, || tail().unwrap_or_default())? {
        Some(Format::Pdf) => Ok(Some(FileKind::Document)),
        None if !is_prose() => Ok(None),
        _ if notice::is_readme(&stem) => Err(Unplayable::new("a README or licence is no notice; rename it to show it")),
        _ => Ok(Some(FileKind::Notice)),
    }
}

/// It may take long, so it is a worker's job.
pub fn read(source: &Source, given_title: Option<&str>) -> Result<Notice, Unplayable> {
    if source.read(0, 4)? == b"PK\x03\x04" {
        return Notice::new(notice::read_docx(source.open()?)?, given_title);
    }
    let text = source.read_text(MAX_TEXT_MIB, "notice")?;
    if source.path().is_none() {
        // A playlist's text is often indented, which Markdown would take for code.
        let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let least = text::lines(&text).filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
        let lines: Vec<&str> = text::lines(&text).map(|line| line.get(least..).unwrap_or_default()).collect();
        return Notice::new(notice::read_markdown(&lines.join("\n")), given_title);
    }
    let is_plain = source.extension() == "txt" && !text.trim_start().starts_with("# ");
    Notice::new(if is_plain { notice::read_plain(&text) } else { notice::read_markdown(&text) }, given_title)
}
