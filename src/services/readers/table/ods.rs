//! The sheets of an ODS file, row by row and with the text that its cells show.
//!
//! calamine spreads all of an ODS out in memory, which a full sheet or one stray cell takes past the worker's limit.

use std::io::BufRead;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::grid::{Grid, MAX_CELL_BYTES, MAX_SHEET_COLUMNS, clean};
use crate::text::Unplayable;

pub struct Sheets<R> {
    reader: Reader<R>,
    buffer: Vec<u8>,
    hidden_styles: Vec<String>,
}

fn damaged(error: quick_xml::Error) -> Unplayable {
    Unplayable::new(format!("the workbook is damaged ({error}); save it again"))
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

impl<R: BufRead> Sheets<R> {
    /// `content` is the file's `content.xml`.
    pub fn new(content: R) -> Sheets<R> {
        let mut reader = Reader::from_reader(content);
        reader.config_mut().expand_empty_elements = true;
        Sheets { reader, buffer: Vec::new(), hidden_styles: Vec::new() }
    }

    fn event(&mut self) -> Result<Event<'_>, Unplayable> {
        self.buffer.clear();
        self.reader.read_event_into(&mut self.buffer).map_err(damaged)
    }

    /// Goes to the next sheet that is not hidden, and returns its name.
    pub fn next_name(&mut self) -> Result<Option<String>, Unplayable> {
        let mut style = String::new();
        loop {
            let tag = match self.event()? {
                Event::Start(tag) => tag.into_owned(),
                Event::Eof => return Ok(None),
                _ => continue,
            };
            match tag.name().0 {
                "style:style" => style = attribute(&tag, "style:name").unwrap_or_default(),
                "style:table-properties" if attribute(&tag, "table:display").as_deref() == Some("false") => {
                    self.hidden_styles.push(style.clone());
                }
                "table:table"
                    if !attribute(&tag, "table:style-name").is_some_and(|own| self.hidden_styles.contains(&own)) =>
                {
                    return Ok(Some(attribute(&tag, "table:name").unwrap_or_default()));
                }
                _ => {}
            }
        }
    }

    /// The cells of the sheet that it is at.
    pub fn grid(&mut self) -> Result<Grid, Unplayable> {
        let mut grid = Grid::default();
        let mut row: Vec<String> = Vec::new();
        let mut row_repeats = 1;
        let mut column = 0;
        loop {
            match self.event()? {
                Event::Start(tag) if tag.name().0 == "table:table-row" => {
                    row_repeats = repeats(&tag, "table:number-rows-repeated");
                }
                Event::Start(tag) if matches!(tag.name().0, "table:table-cell" | "table:covered-table-cell") => {
                    let end =
                        repeats(&tag, "table:number-columns-repeated").saturating_add(column).min(MAX_SHEET_COLUMNS);
                    let value = attribute(&tag, "office:value").or_else(|| attribute(&tag, "office:date-value"));
                    if let Some(text) = self.cell_text()?.or(value) {
                        row.resize(column, String::new());
                        row.resize(end, text);
                    }
                    column = end;
                }
                Event::End(tag) if tag.name().0 == "table:table-row" => {
                    let is_empty = row.iter().all(|cell| clean(cell).is_empty());
                    for _ in 0..if is_empty { 1 } else { row_repeats } {
                        grid.push(&row)?;
                    }
                    row.clear();
                    column = 0;
                }
                Event::End(tag) if tag.name().0 == "table:table" => return Ok(grid),
                Event::Eof => return Err(Unplayable::new("the workbook is damaged, and stops short; save it again")),
                _ => {}
            }
        }
    }

    /// Reads to the end of a cell. Only its own paragraphs count, and not those of a comment or a drawing.
    fn cell_text(&mut self) -> Result<Option<String>, Unplayable> {
        let mut text = String::new();
        let mut depth = 0;
        let mut is_in_paragraph = false;
        loop {
            let is_wanted = is_in_paragraph && text.len() <= MAX_CELL_BYTES;
            match self.event()? {
                Event::Start(tag) => {
                    if depth == 0 {
                        is_in_paragraph = tag.name().0 == "text:p";
                    }
                    if is_in_paragraph && matches!(tag.name().0, "text:p" | "text:s" | "text:tab" | "text:line-break") {
                        text.push(' ');
                    }
                    depth += 1;
                }
                Event::End(_) if depth > 0 => depth -= 1,
                Event::End(_) | Event::Eof => break,
                Event::Text(piece) if is_wanted => text.push_str(&piece.xml10_content()),
                Event::GeneralRef(entity) if is_wanted => {
                    text.extend(resolve_predefined_entity(entity.as_ref()));
                    text.extend(entity.resolve_char_ref().map_err(damaged)?);
                }
                _ => {}
            }
        }
        text.truncate(text.floor_char_boundary(2 * MAX_CELL_BYTES));
        Ok((!text.is_empty()).then_some(text))
    }
}
