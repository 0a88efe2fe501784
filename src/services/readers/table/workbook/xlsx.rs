//! Excel's XML format, cell by cell, so that neither a full sheet nor a stray cell far from the rest costs memory.

use std::io::{BufRead, Cursor};

use calamine::{Dimensions, FillPattern, Reader, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::package::{self, Xml, attribute, number};
use super::sheet::{Layout, Position, Sheet};
use super::style::{BLACK, Color, Font, Style, WHITE, number_format};
use super::{Archive, Workbook, unreadable};
use crate::text::Unplayable;

pub fn read(bytes: &[u8], archive: &mut Archive, workbook: &mut Workbook) -> Result<(), Unplayable> {
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let counts_from_1904 = file.has_1904_epoch();
    let main = package::relationships(archive, "")?.into_iter().rfind(|link| link.kind.ends_with("/officeDocument"));
    let main = main.ok_or_else(|| unreadable("it lists no sheets"))?.path;
    let links = package::relationships(archive, &main)?;
    let ids = sheet_ids(package::open(archive, &main)?)?;
    workbook.add_from_excel(file.sheets_metadata().to_vec(), |index, name| {
        let path = package::target(&links, ids.get(index))?;
        let mut sheet = Sheet::new(layout(package::open(archive, path)?)?);
        sheet.layout.has_drawings = package::has_drawings(archive, path);
        let mut cells = file.worksheet_cells_reader(name).map_err(unreadable)?;
        let styles: Vec<Style> = cells.styles().iter().map(style).collect();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
            let value = cell.get_value().clone().into();
            sheet.push_value(cell.get_position(), &value, styles.get(style), counts_from_1904)?;
        }
        sheet.finish()
    })
}

fn sheet_ids(workbook: impl BufRead) -> Result<Vec<String>, Unplayable> {
    let mut xml = Xml::new(workbook);
    let mut ids = Vec::new();
    while let Some(tag) = xml.next_tag()? {
        if tag.local_name().as_ref() == "sheet" {
            ids.push(attribute(&tag, "id").unwrap_or_default());
        }
    }
    Ok(ids)
}

fn style(style: &calamine::Style) -> Style {
    let rgb = |color: calamine::Color| Color::from(color.to_argb()) & WHITE;
    let font = style.font.as_ref().map(|font| Font {
        is_bold: font.is_bold(),
        is_struck_out: font.has_strikethrough(),
        color: Some(font.color.map_or(BLACK, rgb)),
    });
    let fill = style.fill.as_ref().filter(|fill| fill.pattern != FillPattern::None);
    let format = style.number_format.as_ref().and_then(|format| {
        // calamine gives "General" for a built-in format that it does not know.
        let code = Some(format.format_code.as_str()).filter(|&code| code != "General");
        number_format(format.format_id.unwrap_or_default(), code)
    });
    Style { font: font.unwrap_or_default(), fill: fill.and_then(|fill| fill.get_color()).map(rgb), format }
}

/// A row or a column is also hidden by being dragged shut.
fn is_hidden(tag: &BytesStart, size: &str) -> bool {
    matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"))
        || number(tag, size).is_some_and(|size: f32| size < 0.5)
}

fn layout(worksheet: impl BufRead) -> Result<Layout, Unplayable> {
    let mut xml = Xml::new(worksheet);
    let mut layout = Layout::default();
    // Rows count from 1 in the file, and need not say their number.
    let mut rows = 0u32;
    let (mut is_text, mut is_in_value, mut awaits_value) = (false, false, false);
    loop {
        match xml.event()? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "c" => is_text = tag.attributes_raw().contains("str"),
                "f" => awaits_value = true,
                "v" | "t" => {
                    is_in_value = true;
                    // The empty text is a value like any other.
                    awaits_value &= !is_text;
                }
                "row" => {
                    rows = number(&tag, "r").unwrap_or(rows.saturating_add(1));
                    if is_hidden(&tag, "ht") {
                        layout.hidden_rows.insert(rows.saturating_sub(1));
                    }
                }
                "col" if is_hidden(&tag, "width") => {
                    let [first, last] = ["min", "max"].map(|end| number(&tag, end).unwrap_or(1u32).saturating_sub(1));
                    layout.hide_columns(first, last.max(first));
                }
                "mergeCell" => layout.merges.extend(attribute(&tag, "ref").as_deref().and_then(range)),
                _ => {}
            },
            Event::Text(_) | Event::GeneralRef(_) if is_in_value => {
                awaits_value = false;
                layout.note_value_in(rows.saturating_sub(1))?;
            }
            Event::End(tag) => {
                is_in_value = false;
                if awaits_value && tag.local_name().as_ref() == "c" {
                    layout.formulas_without_value += 1;
                    awaits_value = false;
                }
            }
            Event::Eof => return Ok(layout),
            _ => {}
        }
    }
}

/// Reads a range such as `A1:C2`.
fn range(text: &str) -> Option<Dimensions> {
    let position = |cell: &str| -> Option<Position> {
        let (letters, digits) = cell.split_at(cell.find(|c: char| !c.is_ascii_uppercase()).filter(|&at| at <= 3)?);
        let column = letters.bytes().fold(0, |column, letter| column * 26 + u32::from(letter - b'A') + 1);
        Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
    };
    let (start, end) = text.split_once(':')?;
    Some(Dimensions { start: position(start)?, end: position(end)? })
}
