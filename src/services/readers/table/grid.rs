//! The cells of a file as they stand in it, within the limits.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::show::content::table::Rows;
use crate::text::{Unplayable, printable};

pub const MAX_ROWS: usize = 20_000;
pub const MAX_COLUMNS: usize = 200;
/// No spreadsheet has more, used or not.
pub const MAX_SHEET_COLUMNS: usize = 16_384;
/// A longer cell is cut, as no row has room for it.
pub const MAX_CELL_BYTES: usize = 1000;
const MAX_NAME_BYTES: usize = 400;
pub const MAX_TEXT_MIB: usize = 32;
/// Titles, headers and footers do not count as rows.
pub const MAX_LINES: usize = MAX_ROWS + 100;

pub fn too_much_text() -> Unplayable {
    Unplayable::new(format!("its cells are over the limit of {MAX_TEXT_MIB} MiB of text"))
}

pub fn too_many_rows() -> Unplayable {
    Unplayable::new("it is over the limit of 20,000 rows; save only the part that is to be shown")
}

pub fn too_many_columns() -> Unplayable {
    Unplayable::new(format!("it is over the limit of {MAX_COLUMNS} columns; save only the part that is to be shown"))
}

/// What a file says of a row besides its text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RowStyle {
    /// Whether the whole row is bold or highlighted.
    pub is_marked: bool,
    /// Whether the file declares it a header, as Markdown does.
    pub is_header: bool,
    /// The columns of each merged cell. Its text is in the first of them, and the others are empty.
    pub spans: Vec<Range<usize>>,
}

/// The visible cells of one sheet, or of one table in a document. Empty rows are not kept.
#[derive(Default)]
pub struct Grid {
    /// The sheet's name, or the table's caption or heading. It may be empty.
    pub name: String,
    /// What the reader did not put in, such as "2 hidden rows". It names things, and never gives their content.
    pub left_out: Vec<String>,
    pub rows: Rows,
    /// How many cells of each row hold something.
    pub filled: Vec<usize>,
    /// The rows that come after an empty one.
    after_gaps: Vec<usize>,
    /// The style of each row that is not plain.
    styles: BTreeMap<usize, RowStyle>,
    /// The colour behind each row of a sheet that has one. Only a rare colour marks a row.
    pub(super) fills: BTreeMap<usize, u64>,
    /// Why the sheet could not be read, if it could not.
    pub(super) refusal: Option<Unplayable>,
}

impl Grid {
    pub fn named(name: &str) -> Grid {
        Grid::default().with_name(name)
    }

    pub(super) fn with_name(self, name: &str) -> Grid {
        Grid { name: clean(&name[..name.floor_char_boundary(MAX_NAME_BYTES)]).into_owned(), ..self }
    }

    pub(super) fn refused(why: Unplayable) -> Grid {
        Grid { refusal: Some(why), ..Grid::default() }
    }

    /// Adds a row that is marked, is a header or has merged cells.
    pub fn push_styled(
        &mut self,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
        style: RowStyle,
    ) -> Result<(), Unplayable> {
        let row = self.rows.count();
        self.push(cells)?;
        if self.rows.count() > row && style != RowStyle::default() {
            self.styles.insert(row, style);
        }
        Ok(())
    }

    pub fn style(&self, row: usize) -> &RowStyle {
        static PLAIN: RowStyle = RowStyle { is_marked: false, is_header: false, spans: Vec::new() };
        self.styles.get(&row).unwrap_or(&PLAIN)
    }

    /// Adds a plain row. Lines above the header become the title and the subtitle.
    pub fn push(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Result<(), Unplayable> {
        let mut row = String::new();
        let mut filled = 0;
        for cell in cells {
            let cell = clean(cell.as_ref());
            filled += usize::from(!cell.is_empty());
            if filled > MAX_COLUMNS {
                return Err(too_many_columns());
            }
            row.push_str(&cell[..cell.floor_char_boundary(MAX_CELL_BYTES)]);
            if cell.len() > MAX_CELL_BYTES {
                row.push('…');
            }
            row.push('\t');
        }
        if filled == 0 {
            self.push_gap();
            return Ok(());
        }
        if is_rule(&row) {
            return Ok(());
        }
        if self.rows.count() == MAX_LINES {
            return Err(too_many_rows());
        }
        if self.rows.bytes().len() + row.len() > MAX_TEXT_MIB << 20 {
            return Err(too_much_text());
        }
        self.rows.push(&[row.trim_end_matches('\t')]);
        self.filled.push(filled);
        Ok(())
    }

    pub fn push_gap(&mut self) {
        if !self.is_after_gap(self.rows.count()) {
            self.after_gaps.push(self.rows.count());
        }
    }

    pub fn is_after_gap(&self, row: usize) -> bool {
        self.after_gaps.binary_search(&row).is_ok()
    }

    /// The cells of a row that hold something, with their columns.
    pub fn filled_cells(&self, row: usize) -> impl Iterator<Item = (usize, &str)> {
        self.rows.cells(row).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

/// Whether a line is only drawn, as under a header.
pub fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '_' | '—' | '\u{2500}'..='\u{257f}');
    line.chars().all(|c| is_stroke(c) || c.is_whitespace() || matches!(c, '+' | '|' | ':'))
        && line.split(|c| !is_stroke(c)).any(|run| run.chars().count() > 1)
}

/// One line of printable text, with single spaces.
pub fn clean(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) && !text.contains("  ") {
        return text.into();
    }
    printable(text).split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>().into()
}

/// The value that comes most often; of several, the largest.
pub fn commonest(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut values: Vec<usize> = values.collect();
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| run[0])
}
