//! The first sheet with a table on it, from XLSX, XLS or ODS.

use std::fmt::Display;
use std::io::{BufReader, Cursor, Read};

use calamine::{Data, ExcelDateTime, Reader, SheetType, SheetVisible, Xls, Xlsx};
use zip::ZipArchive;

use super::grid::{Grid, MAX_SHEET_COLUMNS};
use super::ods;
use crate::services::readers::container;
use crate::text::Unplayable;

const MAX_SHEET_NAMES: usize = 50;

type Bytes<'a> = Cursor<&'a [u8]>;
/// The cells of a sheet, and the names of the other sheets.
type Sheet = (Grid, Vec<String>);

fn unreadable(error: impl Display) -> Unplayable {
    let error = error.to_string();
    Unplayable::new(if error.contains("password") {
        "the workbook needs a password; save a copy without one".to_owned()
    } else {
        format!("the workbook is damaged or of an unknown kind ({error}); save it again as XLSX or CSV")
    })
}

pub fn read(bytes: &[u8]) -> Result<Sheet, Unplayable> {
    let input = || Cursor::new(bytes);
    if !bytes.starts_with(b"PK") {
        // An XLSX with a password is in the container of an XLS.
        if let Err(error @ calamine::XlsxError::Password) = Xlsx::new(input()) {
            return Err(unreadable(error));
        }
        return excel_sheet(Xls::new(input()).map_err(unreadable)?, whole_sheet);
    }
    let mut archive = ZipArchive::new(input()).map_err(unreadable)?;
    container::check_limits(&archive)?;
    if archive.index_for_name("encrypted-package").is_some() {
        return Err(unreadable("password"));
    }
    if archive.index_for_name("content.xml").is_none() {
        return excel_sheet(Xlsx::new(input()).map_err(unreadable)?, streamed_sheet);
    }
    let mut manifest = String::new();
    if let Ok(file) = archive.by_name("META-INF/manifest.xml") {
        file.take(1 << 20).read_to_string(&mut manifest).map_err(unreadable)?;
    }
    if manifest.contains("encryption-data") {
        return Err(unreadable("password"));
    }
    let mut sheets = ods::Sheets::new(BufReader::new(archive.by_name("content.xml").map_err(unreadable)?));
    let mut choice = SheetChoice::default();
    while let Some(name) = sheets.next_name()? {
        choice.offer(name, || sheets.grid())?;
    }
    choice.finish()
}

/// The first sheet with columns, so that a cover sheet is passed over, or else the first with a list.
#[derive(Default)]
struct SheetChoice {
    chosen: Option<(String, Grid)>,
    names: Vec<String>,
}

impl SheetChoice {
    fn offer(&mut self, name: String, read: impl FnOnce() -> Result<Grid, Unplayable>) -> Result<(), Unplayable> {
        if self.names.len() < MAX_SHEET_NAMES {
            self.names.push(name.chars().take(100).collect());
        }
        if !self.chosen.as_ref().is_some_and(|(_, grid)| grid.has_columns()) {
            let grid = read()?;
            if grid.has_columns() || (self.chosen.is_none() && grid.rows.count() > 1) {
                self.chosen = Some((name, grid));
            }
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Sheet, Unplayable> {
        let (name, grid) = self.chosen.ok_or_else(|| Unplayable::new("no sheet of the workbook holds a table"))?;
        self.names.retain(|other| *other != name);
        Ok((grid, self.names))
    }
}

fn excel_sheet<'a, R: Reader<Bytes<'a>>>(
    mut workbook: R,
    read: fn(&mut R, &str) -> Result<Grid, Unplayable>,
) -> Result<Sheet, Unplayable> {
    let mut choice = SheetChoice::default();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet {
            choice.offer(sheet.name.clone(), || read(&mut workbook, &sheet.name))?;
        }
    }
    choice.finish()
}

fn whole_sheet(workbook: &mut Xls<Bytes>, name: &str) -> Result<Grid, Unplayable> {
    let mut grid = Grid::default();
    for row in workbook.worksheet_range(name).map_err(unreadable)?.rows() {
        grid.push(row.iter().map(|value| cell_text(value, "")))?;
    }
    Ok(grid)
}

/// Cell by cell, so that neither a full sheet nor a stray cell far from the rest costs memory.
fn streamed_sheet(workbook: &mut Xlsx<Bytes>, name: &str) -> Result<Grid, Unplayable> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
    let mut grid = Grid::default();
    let mut row: Vec<String> = Vec::new();
    let mut row_number = 0;
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
        let (number, column) = cell.get_position();
        if number != row_number {
            grid.push(row.drain(..))?;
            if number.abs_diff(row_number) > 1 {
                grid.push_gap();
            }
            row_number = number;
        }
        let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
        let text = cell_text(&cell.get_value().clone().into(), format.map_or("", |format| &format.format_code));
        let column = column as usize;
        if !text.is_empty() && column < MAX_SHEET_COLUMNS {
            row.resize(row.len().max(column + 1), String::new());
            row[column] = text;
        }
    }
    grid.push(row)?;
    Ok(grid)
}

fn cell_text(value: &Data, format: &str) -> String {
    match value {
        Data::Float(number) => number_text(*number, format),
        Data::Int(number) => number_text(*number as f64, format),
        Data::DateTime(moment) => moment_text(moment),
        Data::DateTimeIso(text) => {
            let text = text.trim_end_matches("T00:00:00").replace('T', " ");
            text.strip_suffix(":00").unwrap_or(&text).to_owned()
        }
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        other => other.to_string(),
    }
}

/// With the decimals, percent sign and currency of an Excel format such as `0.0%`. Without one, to four decimals.
pub fn number_text(number: f64, format: &str) -> String {
    let format = format.split(';').next().unwrap_or_default();
    let (number, percent) = if format.contains('%') { (number * 100.0, "%") } else { (number, "") };
    let digits = if format.contains('0') && !format.contains(['/', 'E']) {
        let zeros =
            format.split_once('.').map_or(0, |(_, rest)| rest.bytes().take_while(|b| b"0#".contains(b)).count());
        let decimals = zeros.min(10);
        // Halves go up, as in a spreadsheet.
        let scale = 10f64.powi(decimals as i32);
        format!("{:.decimals$}", (number * scale).round() / scale)
    } else {
        format!("{number:.4}").trim_end_matches('0').trim_end_matches('.').to_owned()
    };
    // `[$€-407]` is a euro sign, and `[$-407]` only a language.
    let signs = format.replace("[$", "[");
    match signs.char_indices().find(|(_, c)| matches!(c, '€' | '£' | '$')) {
        Some((at, sign)) if signs[..at].contains(['#', '0']) => format!("{digits} {sign}"),
        Some((_, sign)) => format!("{sign}{digits}"),
        None => digits + percent,
    }
}

fn moment_text(moment: &ExcelDateTime) -> String {
    let seconds = (moment.as_f64() * 86_400.0).round() as u64;
    let clock = |seconds: u64| match seconds % 60 {
        0 => format!("{:02}:{:02}", seconds / 3600, seconds / 60 % 60),
        rest => format!("{:02}:{:02}:{rest:02}", seconds / 3600, seconds / 60 % 60),
    };
    if moment.is_duration() || seconds < 86_400 {
        return clock(seconds);
    }
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    match seconds % 86_400 {
        0 => format!("{year}-{month:02}-{day:02}"),
        time => format!("{year}-{month:02}-{day:02} {}", clock(time)),
    }
}
