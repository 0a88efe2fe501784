//! Reading a notice in any of its formats.

use super::container::ZIP;
use super::notice::{self, Assembled, LinkedFiles, MAX_TEXT_MIB, Request};
use super::table::Format as TableFormat;
use crate::show::content::Source;
use crate::text::{self, Unplayable};

const MAX_WEB_PAGE_MIB: u64 = 32;

/// A web page has the kind of a table, and is read as a notice is.
pub fn is_web_page(source: &Source) -> bool {
    let extension = source.extension();
    let format = |head: Vec<u8>| TableFormat::of(&head, &text::decode_text(&head), &extension);
    matches!(extension.as_str(), "html" | "htm")
        || source.read_head().is_ok_and(|head| format(head) == Some(TableFormat::WebPage))
}

/// It may take long, so it is a worker's job.
pub fn read(source: &Source, request: &Request) -> Result<Assembled, Unplayable> {
    let files = LinkedFiles::new(source, request.root.as_deref());
    let article = if source.read(0, 4)? == ZIP {
        notice::read_docx(source.open()?)?
    } else if is_web_page(source) {
        notice::read_html(&source.read_text(MAX_WEB_PAGE_MIB, "web page")?, &files)?
    } else {
        let text = source.read_text(MAX_TEXT_MIB, "notice")?;
        if source.path().is_none() {
            notice::read_markdown(&unindented(&text))?
        } else if source.extension() == "txt" && !text.trim_start().starts_with("# ") {
            notice::read_plain(&text)
        } else {
            notice::read_markdown(&text)?
        }
    };
    notice::assemble(article, request, &files)
}

/// A playlist's text is often indented, which Markdown would take for code.
fn unindented(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let least = text::lines(text).filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    text::lines(text).map(|line| line.get(least..).unwrap_or_default()).collect::<Vec<_>>().join("\n")
}
