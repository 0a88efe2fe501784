//! Excel's binary format of 1995 to 2003. The records are those of Microsoft's specification, MS-XLS.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use calamine::{Reader, Xls, Xlsx, XlsxError};
use encoding_rs::{UTF_16LE, WINDOWS_1252};

use super::sheet::{Layout, Sheet};
use super::style::{Color, Font, Style, indexed_color, number_format};
use super::{Workbook, unreadable};
use crate::text::Unplayable;

const BOF: u16 = 0x0809;
const EOF: u16 = 0x000a;
const FILE_PASS: u16 = 0x002f;
const BOUND_SHEET: u16 = 0x0085;
const FONT: u16 = 0x0031;
const FORMAT: u16 = 0x041e;
const PALETTE: u16 = 0x0092;
const XF: u16 = 0x00e0;
const COL_INFO: u16 = 0x007d;
const ROW: u16 = 0x0208;
const OBJ: u16 = 0x005d;
const MUL_RK: u16 = 0x00bd;
/// Formula, RString, LabelSst, Number, Label, BoolErr and RK all start with a row, a column and a style.
const CELLS: [u16; 7] = [0x0006, 0x00d6, 0x00fd, 0x0203, 0x0204, 0x0205, 0x027e];
const MAX_CELLS: u64 = 4_000_000;

pub fn read(bytes: &[u8], workbook: &mut Workbook) -> Result<(), Unplayable> {
    // An XLSX with a password is in the container of an XLS.
    if let Err(error @ XlsxError::Password) = Xlsx::new(Cursor::new(bytes)) {
        return Err(unreadable(error));
    }
    let stream = workbook_stream(bytes).map_err(unreadable)?;
    if records(&stream).any(|(kind, _)| kind == FILE_PASS) {
        return Err(unreadable("password"));
    }
    let sheets = sheets(&stream).ok_or_else(|| unreadable("a sheet is missing"))?;
    // calamine makes room for every empty cell too, so one stray entry could use up the memory.
    if sheets.iter().map(|sheet| cells_spanned(sheet)).sum::<u64>() > MAX_CELLS {
        return Err(Unplayable::new(
            "its cells lie so far apart that they span more than the limit of 4,000,000; \
            delete any stray entry, or save it as XLSX",
        ));
    }
    let mut file = Xls::new(Cursor::new(bytes)).map_err(unreadable)?;
    let counts_from_1904 = file.has_1904_epoch();
    let styles = styles(&stream);
    workbook.add_from_excel(file.sheets_metadata().to_vec(), |index, name| {
        let mut layout = layout(sheets.get(index).ok_or_else(|| unreadable("a sheet is missing"))?);
        layout.merges = file.merge_cells_by_sheet_name(name).map_err(unreadable)?;
        let mut sheet = Sheet::new(layout);
        let cells = file.worksheet_range(name).map_err(unreadable)?;
        let (top, left) = cells.start().unwrap_or_default();
        for (row, column, value) in cells.used_cells() {
            let position = (top + row as u32, left + column as u32);
            sheet.push_value(position, value, styles.get(sheet.style_index(position)), counts_from_1904)?;
        }
        sheet.finish()
    })
}

fn workbook_stream(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut container = cfb::CompoundFile::open(Cursor::new(bytes))?;
    let mut stream = Vec::new();
    container.open_stream("Workbook").or_else(|_| container.open_stream("Book"))?.read_to_end(&mut stream)?;
    Ok(stream)
}

/// Each is the stream from a sheet's start on. Returns None if one is not where the workbook says.
fn sheets(stream: &[u8]) -> Option<Vec<&[u8]>> {
    let starts = records(stream).filter(|(kind, _)| *kind == BOUND_SHEET).map(|(_, data)| u32_at(data, 0));
    starts.map(|start| stream.get(start as usize..).filter(|sheet| u16_at(sheet, 0) == BOF)).collect()
}

/// Counts the cells from A1 to the last row and the last column that have a value.
fn cells_spanned(sheet: &[u8]) -> u64 {
    let (mut rows, mut columns) = (0, 0);
    for (kind, data) in records(sheet).filter(|(kind, _)| *kind == MUL_RK || CELLS.contains(kind)) {
        let count = if kind == MUL_RK { data.len() as u64 / 6 } else { 1 };
        rows = rows.max(u64::from(u16_at(data, 0)) + 1);
        columns = columns.max(u64::from(u16_at(data, 2)) + count);
    }
    rows * columns
}

/// A field past the end of its record reads as 0.
pub fn u16_at(data: &[u8], at: usize) -> u16 {
    data.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |&bytes| u16::from_le_bytes(bytes))
}

pub fn u32_at(data: &[u8], at: usize) -> u32 {
    u32::from(u16_at(data, at)) | u32::from(u16_at(data, at + 2)) << 16
}

/// The kind and the data of each record of the part that starts `stream`, without those of charts inside it.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        loop {
            let kind = u16_at(stream, 0);
            let (record, rest) = stream.split_at_checked(4 + usize::from(u16_at(stream, 2)))?;
            stream = rest;
            depth += i32::from(kind == BOF) - i32::from(kind == EOF);
            if depth <= 1 {
                return (depth == 1).then_some((kind, &record[4..]));
            }
        }
    })
}

fn styles(stream: &[u8]) -> Vec<Style> {
    let all = |wanted: u16| records(stream).filter(move |(kind, _)| *kind == wanted).map(|(_, data)| data);
    let is_from_1995 = all(BOF).next().is_some_and(|data| u16_at(data, 0) == 0x0500);
    let entries = all(PALETTE).flat_map(|data| data.get(2..).unwrap_or_default().as_chunks().0);
    let palette: Vec<Color> = entries.map(|&entry| Color::from(u32::from_be_bytes(entry) >> 8)).take(56).collect();
    let font = |data| Font {
        is_struck_out: u16_at(data, 2) & 0x08 != 0,
        color: Some(indexed_color(u16_at(data, 4), &palette)),
        is_bold: u16_at(data, 6) > 500,
    };
    let mut fonts: Vec<Font> = all(FONT).map(font).collect();
    // The format has no font number 4.
    fonts.insert(fonts.len().min(4), Font::default());
    let codes: HashMap<u16, String> =
        all(FORMAT).map(|data| (u16_at(data, 0), format_code(data, is_from_1995))).collect();
    let style = |data| {
        let (pattern, color) = if is_from_1995 {
            (u16_at(data, 10) & 0x3f, u16_at(data, 8))
        } else {
            (u16_at(data, 16) >> 10, u16_at(data, 18))
        };
        let format = u16_at(data, 2);
        Style {
            font: fonts.get(usize::from(u16_at(data, 0))).copied().unwrap_or_default(),
            fill: (pattern != 0).then(|| indexed_color(color & 0x7f, &palette)),
            format: number_format(format.into(), codes.get(&format).map(String::as_str)),
        }
    };
    all(XF).map(style).collect()
}

fn format_code(data: &[u8], is_from_1995: bool) -> String {
    let is_wide = !is_from_1995 && u16_at(data, 4) & 1 != 0;
    let text = data.get(if is_from_1995 { 3 } else { 5 }..).unwrap_or_default();
    if is_wide { UTF_16LE } else { WINDOWS_1252 }.decode_without_bom_handling(text).0.into_owned()
}

fn layout(stream: &[u8]) -> Layout {
    let mut layout = Layout::default();
    for (kind, data) in records(stream) {
        let [first, second] = [0, 2].map(|at| u32::from(u16_at(data, at)));
        match kind {
            // Heights are in twentieths of a point, and widths in 256ths of a digit.
            ROW if u16_at(data, 12) & 0x20 != 0 || (u16_at(data, 12) & 0x40 != 0 && u16_at(data, 6) < 10) => {
                layout.hidden_rows.insert(first);
            }
            COL_INFO if u16_at(data, 8) & 1 != 0 || u16_at(data, 4) < 128 => layout.hide_columns(first, second),
            // These kinds of object are a chart, a text box and a picture.
            OBJ => layout.has_drawings |= matches!(u16_at(data, 4), 5 | 6 | 8),
            MUL_RK => {
                for (column, cell) in (second..).zip(data.get(4..).unwrap_or_default().as_chunks::<6>().0) {
                    layout.set_style((first, column), u16_at(cell, 0));
                }
            }
            _ if CELLS.contains(&kind) => layout.set_style((first, second), u16_at(data, 4)),
            _ => {}
        }
    }
    layout
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;
    use crate::services::readers::table::{Selection, workbook};

    /// Reads the sample, with one more record near the start of the part that `part` finds.
    fn read_with(kind: u16, data: &[u8], part: impl Fn(&[u8]) -> usize) -> Result<usize, String> {
        let mut stream = workbook_stream(include_bytes!("../../../../../tests/data/tables/ranking.xls")).unwrap();
        let start = part(&stream);
        let second_record = start + 4 + usize::from(u16_at(&stream, start + 2));
        let head = [kind, data.len() as u16].map(u16::to_le_bytes).concat();
        stream.splice(second_record..second_record, [&head, data].concat());
        let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
        file.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
        let selection = Selection::default();
        let read = workbook::read(file.into_inner().get_ref(), &selection);
        read.map(|workbook| workbook.grids.len()).map_err(|why| why.message)
    }

    #[test]
    fn a_number_in_the_far_corner_is_refused_and_one_far_down_is_read() {
        let last_sheet = |stream: &[u8]| stream.len() - sheets(stream).unwrap().last().unwrap().len();
        let with_number_at = |row: u16, column: u16| {
            let place = [row, column, 0].map(u16::to_le_bytes).concat();
            read_with(0x0203, &[place, 1f64.to_le_bytes().to_vec()].concat(), last_sheet)
        };
        assert!(with_number_at(65_535, 255).unwrap_err().contains("stray entry"));
        assert!(with_number_at(65_535, 0).unwrap() > 0);
    }

    #[test]
    fn a_password_is_named() {
        assert!(read_with(FILE_PASS, &[0; 6], |_| 0).unwrap_err().contains("needs a password"));
    }
}
