//! Which format a table is in, told from the start of its file.

use memchr::memmem;

use super::separated::Sample;
use super::{Selection, aligned, from_grids, separated, workbook};
use crate::services::file::HEAD_BYTES;
use crate::services::readers::container::{COMPOUND_FILE, ZIP};
use crate::services::readers::office;
use crate::show::content::table::Tables;
use crate::text::{self, Unplayable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Workbook,
    WebPage,
    Separated,
    Aligned,
}

impl Format {
    /// None if it is no table. `text` is `head` decoded, and `extension` is in lower case.
    pub fn of(head: &[u8], text: &str, extension: &str) -> Option<Format> {
        let holds = |part: &[u8]| memmem::find(head, part).is_some();
        let is_named_workbook = matches!(extension, "xlsx" | "xlsm" | "xlsb" | "xls" | "ods");
        if head.starts_with(ZIP) {
            let is_excel = [&b"xl/workbook."[..], b"xl/worksheets/", b"xl/_rels/"].into_iter().any(holds);
            let is_workbook = holds(b"mimetypeapplication/vnd.oasis.opendocument.spreadsheet")
                || (is_excel && !holds(b"word/") && !holds(b"ppt/"));
            return (is_workbook || is_named_workbook).then_some(Format::Workbook);
        }
        if head.starts_with(COMPOUND_FILE) {
            let is_excel = holds(b"W\0o\0r\0k\0b\0o\0o\0k\0") && !matches!(extension, "doc" | "ppt");
            return (is_excel || is_named_workbook).then_some(Format::Workbook);
        }
        if is_binary(text)
            || head.starts_with(b"%PDF")
            || matches!(extension, "pgn" | "epd" | "toml" | "m3u" | "m3u8" | "md" | "markdown")
        {
            return None;
        }
        if text.trim_start().starts_with('<') {
            if is_excel_2003_xml(text) {
                return Some(Format::Workbook);
            }
            let text = text.to_ascii_lowercase();
            if ["<html", "<!doctype html", "<table"].iter().any(|tag| text.contains(tag)) {
                return Some(Format::WebPage);
            }
        }
        let is_named = matches!(extension, "csv" | "tsv" | "tab");
        if !is_named && (text.trim_start().starts_with(['{', '[', '<']) || text::lines(text).any(starts_like_a_movie)) {
            return None;
        }
        match Sample::best(text).filter(Sample::is_convincing) {
            // Bars with a rule under the header are drawn for the eye.
            Some(sample) if sample.separator != b'|' || !text.contains("---") => Some(Format::Separated),
            _ if aligned::is_convincing(text) => Some(Format::Aligned),
            _ => is_named.then_some(Format::Separated),
        }
    }

    /// The format of a file that is to be read as a table, whatever its extension says.
    pub fn of_table(bytes: &[u8], extension: &str) -> Result<Format, Unplayable> {
        let head = &bytes[..bytes.len().min(HEAD_BYTES)];
        let text = text::decode_text(head);
        let tail = || bytes[bytes.len().saturating_sub(HEAD_BYTES)..].to_vec();
        let misnamed =
            |what: &str| Err(Unplayable::new(format!("it is {what}, although its name says otherwise; rename it")));
        let is_container = head.starts_with(ZIP) || head.starts_with(COMPOUND_FILE);
        match (Format::of(head, &text, ""), office::format_of(head, "", tail)) {
            (Some(Format::Workbook), _) if !is_container => {
                Err(Unplayable::new("it is in Excel's XML format of 2003; open it, and save it as XLSX or CSV"))
            }
            (Some(format @ Format::Workbook), _) => Ok(format),
            (_, Err(why)) => Err(why),
            (_, Ok(Some(office::Format::Pdf))) => misnamed("a PDF"),
            (_, Ok(Some(office::Format::Docx))) => misnamed("a Word document"),
            _ if is_container => Ok(Format::Workbook),
            _ if is_binary(&text) => {
                text::refuse_wide(&text)?;
                Err(Unplayable::new("it is neither text nor a known workbook; save it as XLSX or CSV"))
            }
            _ if matches!(extension, "html" | "htm") && text.contains('<') => Ok(Format::WebPage),
            _ => Ok(Format::of(head, &text, "csv").unwrap_or(Format::Separated)),
        }
    }
}

fn is_binary(text: &str) -> bool {
    text.chars().filter(|&c| c.is_control() && !c.is_whitespace()).count() * 20 > text.len()
}

/// A web page that Excel saved may name the same namespace, but has no such root.
fn is_excel_2003_xml(text: &str) -> bool {
    text.contains("urn:schemas-microsoft-com:office:spreadsheet")
        && (text.contains("<Workbook") || text.contains("<ss:Workbook"))
}

/// A movie in which every line has a mistake is still no table.
fn starts_like_a_movie(line: &str) -> bool {
    let mut words = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    let is_square = |word: &str| matches!(word.as_bytes(), [file, b'0'..=b'9'] if file.is_ascii_alphabetic());
    match (words.next(), words.next()) {
        (Some("-" | "+"), Some(piece)) => piece.starts_with("white") || piece.starts_with("black"),
        (Some(from), Some(to)) => is_square(from) && is_square(to),
        _ => false,
    }
}

pub fn read(bytes: Vec<u8>, format: Format, selection: &Selection) -> Result<Tables, Unplayable> {
    let read_text = match format {
        Format::Workbook => {
            let workbook = workbook::read(&bytes, selection)?;
            drop(bytes);
            let other_sheets = workbook.left_out();
            let mut tables = from_grids(workbook.grids, selection)?;
            tables.left_out.extend(other_sheets);
            return Ok(tables);
        }
        // A web page is given to the reader of notices, so this file has become one since it was looked at.
        Format::WebPage => return Err(Unplayable::new("the file has changed since it was opened")),
        Format::Separated => separated::read,
        Format::Aligned => aligned::read,
    };
    // Each copy of a large table is freed before the next but one is made.
    let text = text::decode_text(&bytes);
    drop(bytes);
    let grid = read_text(&text)?;
    drop(text);
    from_grids(vec![grid], selection)
}
