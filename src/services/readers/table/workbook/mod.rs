//! The visible sheets of an XLSX, XLSB, XLS or ODS file, with the text that their cells show.
//!
//! calamine gives the values of Excel's formats. It does not say what is hidden, nor, but for XLSX, how a cell is
//! formatted, so each format's module reads that from the file beside it.

mod ods;
mod package;
mod sheet;
mod style;
mod xls;
mod xlsb;
mod xlsx;

use std::fmt::Display;
use std::io::{Cursor, Read};

use calamine::{SheetType, SheetVisible};
use zip::ZipArchive;

use super::counted;
use super::grid::{Grid, MAX_TEXT_MIB, too_much_text};
use super::sheets::{MAX_TABLES, Selection, too_many_tables};
use crate::services::readers::container;
use crate::show::plan::is_private_name;
use crate::text::{Unplayable, excerpt};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

fn unreadable(error: impl Display) -> Unplayable {
    let error = error.to_string();
    Unplayable::new(if error.contains("password") {
        "the workbook needs a password; save a copy without one".to_owned()
    } else {
        format!("the workbook is damaged or of an unknown kind ({error}); save it again as XLSX or CSV")
    })
}

/// The sheets that have been met so far.
pub struct Workbook<'a> {
    selection: &'a Selection,
    /// There is one for each visible sheet. It is empty if the playlist asks for another.
    pub grids: Vec<Grid>,
    hidden_sheets: usize,
    other_sheets: Vec<String>,
}

impl Workbook<'_> {
    /// Names the sheets that give no grid.
    pub fn left_out(&self) -> Vec<String> {
        let hidden = (self.hidden_sheets > 0).then(|| counted(self.hidden_sheets, "hidden sheet"));
        let others = self.other_sheets.iter().map(|name| format!("the sheet {name}, which has no cells"));
        if self.selection.sheet.is_some() { Vec::new() } else { hidden.into_iter().chain(others).collect() }
    }

    /// `read` is called only if the sheet is to be shown. A sheet that cannot be read does not keep the others off.
    fn add(
        &mut self,
        name: &str,
        is_visible: bool,
        read: impl FnOnce() -> Result<Grid, Unplayable>,
    ) -> Result<(), Unplayable> {
        // The names that keep a file off the screen do the same for a sheet.
        if !is_visible || is_private_name(name.as_ref()) {
            self.hidden_sheets += 1;
            return Ok(());
        }
        if self.grids.len() == MAX_TABLES {
            return Err(too_many_tables());
        }
        let mut grid = Grid::named(name);
        if self.selection.may_want(self.grids.len(), &grid.name) {
            grid = read().unwrap_or_else(Grid::refused).with_name(name);
        }
        self.grids.push(grid);
        let text: usize = self.grids.iter().map(|grid| grid.rows.bytes().len()).sum();
        if text > MAX_TEXT_MIB << 20 { Err(too_much_text()) } else { Ok(()) }
    }

    /// `read` is given the position of a sheet among `sheets`, and its name.
    fn add_from_excel(
        &mut self,
        sheets: Vec<calamine::Sheet>,
        mut read: impl FnMut(usize, &str) -> Result<Grid, Unplayable>,
    ) -> Result<(), Unplayable> {
        for (index, sheet) in sheets.iter().enumerate() {
            let is_visible = sheet.visible == SheetVisible::Visible;
            if sheet.typ == SheetType::WorkSheet || !is_visible {
                self.add(&sheet.name, is_visible, || read(index, &sheet.name))?;
            } else if self.other_sheets.len() < MAX_TABLES {
                self.other_sheets.push(excerpt(&sheet.name));
            }
        }
        Ok(())
    }
}

pub fn read<'a>(bytes: &[u8], selection: &'a Selection) -> Result<Workbook<'a>, Unplayable> {
    let mut workbook = Workbook { selection, grids: Vec::new(), hidden_sheets: 0, other_sheets: Vec::new() };
    if !bytes.starts_with(container::ZIP) {
        xls::read(bytes, &mut workbook)?;
        return Ok(workbook);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    container::check_limits(&archive)?;
    if needs_password(&mut archive)? {
        return Err(unreadable("password"));
    }
    if archive.index_for_name("content.xml").is_some() {
        ods::read(&mut archive, &mut workbook)?;
    } else if archive.index_for_name(xlsb::WORKBOOK).is_some() {
        xlsb::read(bytes, &mut archive, &mut workbook)?;
    } else {
        xlsx::read(bytes, &mut archive, &mut workbook)?;
    }
    Ok(workbook)
}

/// Only an ODS is still a zip once it has a password.
fn needs_password(archive: &mut Archive) -> Result<bool, Unplayable> {
    let mut manifest = String::new();
    if let Ok(file) = archive.by_name("META-INF/manifest.xml") {
        file.take(1 << 20).read_to_string(&mut manifest).map_err(unreadable)?;
    }
    Ok(manifest.contains("encryption-data") || archive.index_for_name("encrypted-package").is_some())
}
