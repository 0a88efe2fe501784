//! OpenDocument spreadsheets, which store the text that each cell shows.
//!
//! calamine spreads all of an ODS out in memory, which a full sheet or one stray cell takes past the worker's limit.

use std::collections::{HashMap, HashSet};
use std::io::BufRead;

use calamine::Dimensions;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use super::package::{self, Xml, attribute, number};
use super::sheet::Sheet;
use super::style::{Color, Style};
use super::{Archive, Workbook, unreadable};
use crate::services::readers::table::grid::{Grid, MAX_CELL_BYTES, MAX_SHEET_COLUMNS};
use crate::text::Unplayable;

pub fn read(archive: &mut Archive, workbook: &mut Workbook) -> Result<(), Unplayable> {
    let mut styles = Styles::default();
    if let Ok(part) = package::open(archive, "styles.xml") {
        let mut xml = Xml::new(part);
        while let Some(tag) = xml.next_tag()? {
            styles.read(&tag);
        }
    }
    let mut xml = Xml::new(package::open(archive, "content.xml")?);
    while let Some(tag) = xml.next_tag()? {
        if tag.name().0 != "table:table" {
            styles.read(&tag);
        } else if let Some(name) = attribute(&tag, "table:name") {
            // A table with no name is only the stored copy of a link.
            let is_hidden = attribute(&tag, "table:style-name").is_some_and(|own| styles.hidden_sheets.contains(&own));
            let mut is_read = false;
            workbook.add(&name, !is_hidden, || read_sheet(&mut xml, &styles).inspect(|_| is_read = true))?;
            while !is_read {
                is_read = match xml.event()? {
                    Event::End(tag) => tag.name().0 == "table:table",
                    event => event == Event::Eof,
                };
            }
        }
    }
    Ok(())
}

#[derive(Default)]
struct Styles {
    cells: HashMap<String, Style>,
    hidden_sheets: HashSet<String>,
    /// The name of the style whose properties come next.
    current: Option<String>,
}

impl Styles {
    fn read(&mut self, tag: &BytesStart) {
        let get = |name| attribute(tag, name);
        let color = |text: String| Color::from_str_radix(text.strip_prefix('#')?, 16).ok();
        let name = tag.name().0;
        match (name, self.current.as_ref().and_then(|name| self.cells.get_mut(name))) {
            ("style:style", _) => {
                self.current = get("style:name");
                if get("style:family").as_deref() == Some("table-cell") {
                    let parent = get("style:parent-style-name").and_then(|parent| self.cells.get(&parent).cloned());
                    self.cells.extend(self.current.clone().map(|name| (name, parent.unwrap_or_default())));
                }
            }
            ("style:table-properties", _) if get("table:display").as_deref() == Some("false") => {
                self.hidden_sheets.extend(self.current.clone());
            }
            ("style:table-cell-properties", Some(style)) => {
                style.fill = get("fo:background-color").map_or(style.fill, color);
            }
            ("style:text-properties", Some(Style { font, .. })) => {
                font.is_bold = get("fo:font-weight").map_or(font.is_bold, |weight| weight == "bold" || weight == "700");
                font.is_struck_out =
                    get("style:text-line-through-style").map_or(font.is_struck_out, |line| line != "none");
                let is_automatic = get("style:use-window-font-color").as_deref() == Some("true");
                font.color = if is_automatic { None } else { get("fo:color").map_or(font.color, color) };
            }
            // The properties of a number format or a page are not those of the style before it.
            _ if !name.starts_with("style:") || matches!(name, "style:default-style" | "style:page-layout") => {
                self.current = None;
            }
            _ => {}
        }
    }

    fn named_by(&self, tag: &BytesStart, key: &str) -> Option<&Style> {
        self.cells.get(&attribute(tag, key)?)
    }
}

fn count(tag: &BytesStart, name: &str) -> u32 {
    number(tag, name).unwrap_or(1).max(1)
}

fn is_hidden(tag: &BytesStart) -> bool {
    attribute(tag, "table:visibility").is_some_and(|visibility| visibility != "visible")
}

/// A cell that holds something.
struct Cell<'a> {
    column: u32,
    text: String,
    style: &'a Style,
}

/// Reads to the end of the sheet that `xml` is in.
fn read_sheet(xml: &mut Xml<impl BufRead>, styles: &Styles) -> Result<Grid, Unplayable> {
    let plain = styles.cells.get("Default").cloned().unwrap_or_default();
    let mut sheet = Sheet::default();
    let mut column_styles: Vec<Option<&Style>> = Vec::new();
    let mut row_tag = BytesStart::new("");
    let mut cells = Vec::new();
    let (mut row, mut column) = (0u32, 0u32);
    let end_of = |tag: &BytesStart, start: u32| {
        count(tag, "table:number-columns-repeated").saturating_add(start).min(MAX_SHEET_COLUMNS as u32)
    };
    loop {
        match xml.event()?.into_owned() {
            Event::Start(tag) => match tag.name().0 {
                "table:table-column" => {
                    let start = column_styles.len() as u32;
                    let end = end_of(&tag, start);
                    column_styles.resize(end as usize, styles.named_by(&tag, "table:default-cell-style-name"));
                    if is_hidden(&tag) {
                        sheet.layout.hide_columns(start, end - 1);
                    }
                }
                "table:table-row" => row_tag = tag,
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = column..end_of(&tag, column);
                    column = columns.end;
                    let Some(text) = cell_text(xml, &tag, &mut sheet)? else { continue };
                    let [rows, width] =
                        ["table:number-rows-spanned", "table:number-columns-spanned"].map(|key| count(&tag, key));
                    if width > 1 {
                        sheet.go_to_row(row)?;
                        let end = (row.saturating_add(rows - 1), columns.start.saturating_add(width - 1));
                        sheet.open_merges.push(Dimensions { start: (row, columns.start), end });
                    }
                    let own = styles.named_by(&tag, "table:style-name");
                    let own = own.or_else(|| styles.named_by(&row_tag, "table:default-cell-style-name"));
                    for column in columns {
                        let style = own.or(column_styles.get(column as usize).copied().flatten()).unwrap_or(&plain);
                        cells.push(Cell { column, text: text.clone(), style });
                    }
                }
                "table:shapes" => sheet.layout.has_drawings = true,
                _ => {}
            },
            Event::End(tag) if tag.name().0 == "table:table-row" => {
                let rows = row..row.saturating_add(count(&row_tag, "table:number-rows-repeated"));
                (row, column) = (rows.end, 0);
                if !cells.is_empty() && is_hidden(&row_tag) {
                    sheet.hidden_rows += rows.len();
                    sheet.go_to_row(rows.start)?;
                } else if !cells.is_empty() {
                    for row in rows {
                        sheet.layout.note_value_in(row)?;
                        cells
                            .iter()
                            .try_for_each(|cell| sheet.push((row, cell.column), cell.text.clone(), cell.style))?;
                    }
                }
                cells.clear();
            }
            Event::End(tag) if tag.name().0 == "table:table" => return sheet.finish(),
            Event::Eof => return Err(unreadable("it stops short")),
            _ => {}
        }
    }
}

/// Reads to the end of a cell. The text is None if it holds nothing, and empty if what it holds is hidden.
fn cell_text(xml: &mut Xml<impl BufRead>, tag: &BytesStart, sheet: &mut Sheet) -> Result<Option<String>, Unplayable> {
    let mut text = String::new();
    let mut depth = 0;
    // Only the cell's own paragraphs count, and not those of a comment or a drawing.
    let mut is_in_paragraph = false;
    loop {
        let is_wanted = is_in_paragraph && text.len() <= MAX_CELL_BYTES;
        match xml.event()? {
            Event::Start(tag) => {
                if depth == 0 {
                    is_in_paragraph = tag.name().0 == "text:p";
                    sheet.layout.has_drawings |= tag.name().0.starts_with("draw:");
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
                text.extend(entity.resolve_char_ref().map_err(unreadable)?);
            }
            _ => {}
        }
    }
    if text.trim().is_empty() {
        let value =
            ["office:value", "office:date-value", "office:string-value"].iter().find_map(|key| attribute(tag, key));
        if text.is_empty() && value.is_none() && attribute(tag, "table:formula").is_some() {
            sheet.layout.formulas_without_value += 1;
        }
        let Some(value) = value.filter(|value| !value.trim().is_empty()) else { return Ok(None) };
        // A script may write a value with no paragraph, while an empty paragraph means that a format hides it.
        text = if text.is_empty() { value } else { String::new() };
    }
    let is_covered = tag.name().0 == "table:covered-table-cell";
    text.truncate(if is_covered { 0 } else { text.floor_char_boundary(2 * MAX_CELL_BYTES) });
    Ok(Some(text))
}
