//! Gathers the cells of one sheet into a grid, without those that the spreadsheet hides.

use std::collections::BTreeSet;
use std::mem::take;

use calamine::{Data, Dimensions};

use super::style::{Style, WHITE};
use crate::services::readers::table::counted;
use crate::services::readers::table::grid::{Grid, MAX_LINES, MAX_SHEET_COLUMNS, RowStyle, too_many_rows};
use crate::text::Unplayable;

/// A row and a column, from 0.
pub type Position = (u32, u32);

/// What a file says of a sheet besides its values.
#[derive(Default)]
pub struct Layout {
    pub hidden_rows: BTreeSet<u32>,
    pub hidden_columns: BTreeSet<u32>,
    pub merges: Vec<Dimensions>,
    pub formulas_without_value: usize,
    pub has_drawings: bool,
    /// The position and the style of each cell, for the formats in which calamine gives no style.
    styles: Vec<(u32, u16, u16)>,
    last_filled_row: Option<u32>,
    filled_rows: usize,
}

impl Layout {
    pub fn hide_columns(&mut self, first: u32, last: u32) {
        self.hidden_columns.extend(first..=last.min(MAX_SHEET_COLUMNS as u32));
    }

    pub fn set_style(&mut self, (row, column): Position, style: u16) {
        self.styles.extend(u16::try_from(column).map(|column| (row, column, style)));
    }

    /// Counts the rows as they are met, so that a huge sheet is refused without being read to its end.
    pub fn note_value_in(&mut self, row: u32) -> Result<(), Unplayable> {
        if self.last_filled_row.replace(row) != Some(row) && !self.hidden_rows.contains(&row) {
            self.filled_rows += 1;
        }
        if self.filled_rows > MAX_LINES { Err(too_many_rows()) } else { Ok(()) }
    }
}

/// Takes cells row by row.
#[derive(Default)]
pub struct Sheet {
    pub layout: Layout,
    /// The merged cells that reach into the current row.
    pub open_merges: Vec<Dimensions>,
    pub hidden_rows: usize,
    hidden_columns: BTreeSet<u32>,
    hidden_cells: usize,
    grid: Grid,
    row_number: u32,
    row: Vec<String>,
    is_row_hidden: bool,
    /// How the row's first cell of words looks, or else its first cell. A club often marks only its name.
    row_look: Option<Look>,
}

#[derive(Clone, Copy, Default)]
struct Look {
    is_of_words: bool,
    is_bold: bool,
    fill: Option<u64>,
}

impl Sheet {
    pub fn new(mut layout: Layout) -> Sheet {
        layout.styles.sort_unstable();
        layout.merges.sort_unstable_by_key(|merge| std::cmp::Reverse(merge.start));
        let mut sheet = Sheet { layout, ..Sheet::default() };
        sheet.update_merges();
        sheet
    }

    /// The style that the layout has for a cell.
    pub fn style_index(&self, (row, column): Position) -> usize {
        let styles = &self.layout.styles;
        let found = styles.binary_search_by_key(&(row, column), |&(row, column, _)| (row, column.into()));
        found.map_or(0, |at| styles[at].2.into())
    }

    pub fn push_value(
        &mut self,
        position: Position,
        value: &Data,
        style: Option<&Style>,
        counts_from_1904: bool,
    ) -> Result<(), Unplayable> {
        if matches!(value, Data::Empty) || matches!(value, Data::String(text) if text.trim().is_empty()) {
            return Ok(());
        }
        let plain = Style::default();
        let style = style.unwrap_or(&plain);
        self.push(position, style.text_of(value, counts_from_1904), style)
    }

    /// Adds a cell that holds something. If its `text` is blank, its format hides what it holds.
    pub fn push(&mut self, (row, column): Position, text: String, style: &Style) -> Result<(), Unplayable> {
        self.go_to_row(row)?;
        let covers = |merge: &Dimensions| merge.start != (row, column) && merge.contains(row, column);
        if self.layout.hidden_rows.contains(&row) {
            self.is_row_hidden = true;
        } else if self.layout.hidden_columns.contains(&column) {
            self.hidden_columns.insert(column);
        } else if text.trim().is_empty() || style.hides_text() || self.open_merges.iter().any(covers) {
            self.hidden_cells += 1;
        } else if (column as usize) < MAX_SHEET_COLUMNS {
            let is_of_words = text.chars().filter(|c| c.is_alphabetic()).nth(3).is_some();
            if self.row_look.is_none_or(|look| is_of_words && !look.is_of_words) {
                self.row_look = Some(Look { is_of_words, is_bold: style.font.is_bold, fill: style.fill });
            }
            self.row.resize(self.row.len().max(column as usize + 1), String::new());
            self.row[column as usize] = text;
        }
        Ok(())
    }

    pub fn go_to_row(&mut self, row: u32) -> Result<(), Unplayable> {
        if row != self.row_number {
            self.end_row()?;
            if row.abs_diff(self.row_number) > 1 {
                self.grid.push_gap();
            }
            self.row_number = row;
            self.update_merges();
        }
        Ok(())
    }

    fn update_merges(&mut self) {
        let row = self.row_number;
        while let Some(merge) = self.layout.merges.pop_if(|merge| merge.start.0 <= row) {
            self.open_merges.push(merge);
        }
        self.open_merges.retain(|merge| merge.end.0 >= row);
    }

    fn end_row(&mut self) -> Result<(), Unplayable> {
        self.hidden_rows += usize::from(take(&mut self.is_row_hidden));
        let Some(look) = self.row_look.take() else { return Ok(()) };
        let wide =
            self.open_merges.iter().filter(|merge| merge.start.0 == self.row_number && merge.end.1 > merge.start.1);
        let spans = wide.map(|merge| merge.start.1 as usize..merge.end.1 as usize + 1).collect();
        let row = self.grid.rows.count();
        self.grid.push_styled(self.row.drain(..), RowStyle { is_marked: look.is_bold, is_header: false, spans })?;
        if let Some(fill) = look.fill.filter(|&fill| fill != WHITE && self.grid.rows.count() > row) {
            self.grid.fills.insert(row, fill);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Grid, Unplayable> {
        const MAX_NAMED_COLUMNS: usize = 20;
        self.end_row()?;
        let left_out = &mut self.grid.left_out;
        // A hidden column's heading is hidden too, so it is named by its letter.
        match self.hidden_columns.iter().map(|&index| letters(index)).collect::<Vec<_>>()[..] {
            [] => {}
            [ref one] => left_out.push(format!("the hidden column {one}")),
            ref several if several.len() <= MAX_NAMED_COLUMNS => {
                left_out.push(format!("the hidden columns {}", several.join(", ")));
            }
            ref many => left_out.push(counted(many.len(), "hidden column")),
        }
        let counts = [
            (self.hidden_rows, "hidden row", ""),
            (self.hidden_cells, "hidden or struck-out cell", ""),
            (self.layout.formulas_without_value, "formula", " with no stored value"),
        ];
        let found = counts.into_iter().filter(|(count, ..)| *count > 0);
        left_out.extend(found.map(|(count, noun, rest)| counted(count, noun) + rest));
        if self.layout.has_drawings {
            left_out.push("the pictures, charts or text boxes".to_owned());
        }
        Ok(self.grid)
    }
}

/// `A` for column 0, and `AA` for column 26.
fn letters(column: u32) -> String {
    let before = if column < 26 { String::new() } else { letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
