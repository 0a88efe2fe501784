//! Reading a notice in any of its formats.

use super::notice::{self, MAX_TEXT_MIB};
use crate::show::content::Source;
use crate::show::content::notice::Notice;
use crate::text::{self, Unplayable};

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
