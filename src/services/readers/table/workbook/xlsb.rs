//! Excel's binary format since 2007. The records are those of Microsoft's specification, MS-XLSB.

use std::collections::HashMap;
use std::io::{self, BufRead, Cursor, Read};

use calamine::{Dimensions, Reader, Xlsb};
use encoding_rs::UTF_16LE;

use super::package;
use super::sheet::{Layout, Sheet};
use super::style::{BLACK, Color, Font, Style, WHITE, indexed_color, number_format};
use super::xls::{u16_at, u32_at};
use super::{Archive, Workbook, unreadable};
use crate::text::Unplayable;

pub const WORKBOOK: &str = "xl/workbook.bin";

const ROW_HEADER: u32 = 0x00;
const CELL_BLANK: u32 = 0x01;
const FORMULA_STRING: u32 = 0x08;
const LAST_CELL: u32 = 0x0b;
/// From here to the last short cell, a cell does not say its column, which is the next.
const SHORT_BLANK: u32 = 0x0c;
const LAST_SHORT_CELL: u32 = 0x12;
const FONT: u32 = 0x2b;
const FORMAT: u32 = 0x2c;
const FILL: u32 = 0x2d;
const XF: u32 = 0x2f;
const COL_INFO: u32 = 0x3c;
const BUNDLE_SHEET: u32 = 0x9c;
const MERGE_CELL: u32 = 0xb0;
const BEGIN_CELL_XFS: u32 = 0x269;
const END_CELL_XFS: u32 = 0x26a;

pub fn read(bytes: &[u8], archive: &mut Archive, workbook: &mut Workbook) -> Result<(), Unplayable> {
    let mut file = Xlsb::new(Cursor::new(bytes)).map_err(unreadable)?;
    let counts_from_1904 = file.has_1904_epoch();
    let links = package::relationships(archive, WORKBOOK)?;
    let mut ids = Vec::new();
    for_each_record(package::open(archive, WORKBOOK)?, |kind, data| {
        // calamine passes over a sheet that has no part.
        if kind == BUNDLE_SHEET && u32_at(data, 8) != u32::MAX {
            ids.push(text_at(data, 8));
        }
        Ok(())
    })?;
    let styles = package::open(archive, "xl/styles.bin").map_or(Ok(Vec::new()), styles)?;
    workbook.add_from_excel(file.sheets_metadata().to_vec(), |index, name| {
        let path = package::target(&links, ids.get(index))?;
        let mut sheet = Sheet::new(layout(package::open(archive, path)?)?);
        sheet.layout.has_drawings = package::has_drawings(archive, path);
        let mut cells = file.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (position, value) = (cell.get_position(), cell.get_value().clone().into());
            sheet.push_value(position, &value, styles.get(sheet.style_index(position)), counts_from_1904)?;
        }
        sheet.finish()
    })
}

/// `visit` is given the kind and the data of each record.
fn for_each_record(
    mut part: impl BufRead,
    mut visit: impl FnMut(u32, &[u8]) -> Result<(), Unplayable>,
) -> Result<(), Unplayable> {
    let mut data = Vec::new();
    while !part.fill_buf().map_err(unreadable)?.is_empty() {
        let kind = short_number(&mut part).map_err(unreadable)?;
        let length = short_number(&mut part).map_err(unreadable)?;
        data.clear();
        part.by_ref().take(length.into()).read_to_end(&mut data).map_err(unreadable)?;
        visit(kind, &data)?;
    }
    Ok(())
}

/// A number of up to four bytes, with seven bits in each and the eighth set if another follows.
fn short_number(part: &mut impl Read) -> io::Result<u32> {
    let mut number = 0;
    for shift in [0, 7, 14, 21] {
        let mut byte = [0];
        part.read_exact(&mut byte)?;
        number |= u32::from(byte[0] & 0x7f) << shift;
        if byte[0] < 0x80 {
            break;
        }
    }
    Ok(number)
}

fn text_at(data: &[u8], at: usize) -> String {
    let text = data.get(at + 4..).and_then(|rest| rest.get(..(u32_at(data, at) as usize).checked_mul(2)?));
    UTF_16LE.decode_without_bom_handling(text.unwrap_or_default()).0.into_owned()
}

fn color_at(data: &[u8], at: usize) -> Color {
    let [flags, index] = u16_at(data, at).to_le_bytes();
    let (kind, has_rgb, is_tinted) = (flags >> 1, flags & 1 != 0, u16_at(data, at + 2) != 0);
    // The kinds are automatic, of the palette, RGB and of the theme.
    match (kind, index) {
        (0, _) => BLACK,
        _ if is_tinted => WHITE + Color::from(u32_at(data, at)),
        (1, _) if !has_rgb || index >= 64 => indexed_color(index.into(), &[]),
        (3, 0) if !has_rgb => WHITE,
        (3, 1) if !has_rgb => BLACK,
        (3, _) if !has_rgb => WHITE + Color::from(u32_at(data, at)),
        _ => Color::from(u32_at(data, at + 4).swap_bytes() >> 8),
    }
}

fn styles(part: impl BufRead) -> Result<Vec<Style>, Unplayable> {
    let (mut codes, mut fonts, mut fills, mut styles) = (HashMap::new(), Vec::new(), Vec::new(), Vec::new());
    let mut is_for_cells = false;
    for_each_record(part, |kind, data| {
        match kind {
            FORMAT => _ = codes.insert(u16_at(data, 0), text_at(data, 2)),
            FONT => fonts.push(Font {
                is_struck_out: u16_at(data, 2) & 0x08 != 0,
                is_bold: u16_at(data, 4) > 500,
                color: Some(color_at(data, 12)),
            }),
            FILL => fills.push((u32_at(data, 0) != 0).then(|| color_at(data, 4))),
            BEGIN_CELL_XFS | END_CELL_XFS => is_for_cells = kind == BEGIN_CELL_XFS,
            XF if is_for_cells => {
                let [format, font, fill] = [2, 4, 6].map(|at| u16_at(data, at));
                styles.push(Style {
                    font: fonts.get(usize::from(font)).copied().unwrap_or_default(),
                    fill: fills.get(usize::from(fill)).copied().flatten(),
                    format: number_format(format.into(), codes.get(&format).map(String::as_str)),
                });
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(styles)
}

fn layout(worksheet: impl BufRead) -> Result<Layout, Unplayable> {
    let mut layout = Layout::default();
    let (mut row, mut next_column) = (0, 0u32);
    for_each_record(worksheet, |kind, data| {
        let [first, second, third, fourth] = [0, 4, 8, 12].map(|at| u32_at(data, at));
        match kind {
            ROW_HEADER => {
                (row, next_column) = (first, 0);
                let flags = u16_at(data, 10) >> 8;
                // Heights are in twentieths of a point, and widths in 256ths of a digit.
                if flags & 0x10 != 0 || (flags & 0x20 != 0 && u16_at(data, 8) < 10) {
                    layout.hidden_rows.insert(row);
                }
            }
            CELL_BLANK..=LAST_SHORT_CELL => {
                let (column, style) = if kind <= LAST_CELL { (first, second) } else { (next_column, first) };
                next_column = column.saturating_add(1);
                if !matches!((kind, third), (CELL_BLANK | SHORT_BLANK, _) | (FORMULA_STRING, 0)) {
                    layout.set_style((row, column), style as u16);
                    layout.note_value_in(row)?;
                }
            }
            COL_INFO if u16_at(data, 16) & 1 != 0 || third < 128 => layout.hide_columns(first, second),
            MERGE_CELL => layout.merges.push(Dimensions { start: (first, third), end: (second, fourth) }),
            _ => {}
        }
        Ok(())
    })?;
    Ok(layout)
}
