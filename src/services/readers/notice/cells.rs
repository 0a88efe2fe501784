//! A table in a Word file or a web page: real data becomes a grid, and one that only lays out the page is unwrapped.

use std::collections::HashMap;

use super::ink::Rgb;
use super::writer::Writer;
use crate::services::readers::table::{Grid, MAX_COLUMNS, RowStyle, too_many_columns};
use crate::show::content::notice::{Block, BlockKind};
use crate::text::Unplayable;

/// A table with more full rows than this is data whatever its cells hold, so that its private columns stay off.
const MAX_LAYOUT_ROWS: usize = 3;
/// Several paragraphs with more bytes than this in all are a part of a page, and no value.
const MAX_VALUE_LENGTH: usize = 300;

pub struct Cell {
    pub blocks: Vec<Block>,
    pub columns: usize,
    pub rows: usize,
    /// Its own ground, if that is not the table's.
    pub shade: Option<Rgb>,
}

#[derive(Default)]
pub struct Row {
    pub cells: Vec<Cell>,
    pub is_header: bool,
}

impl Cell {
    fn is_filled(&self) -> bool {
        self.blocks.iter().any(|block| !matches!(block.kind, BlockKind::Picture(_)))
    }

    fn is_part_of_page(&self) -> bool {
        let has = |wanted: fn(&BlockKind) -> bool| self.blocks.iter().any(|block| wanted(&block.kind));
        let is_long = self.blocks.iter().map(|block| block.text.len()).sum::<usize>() > MAX_VALUE_LENGTH;
        has(|kind| matches!(kind, BlockKind::Table(_)))
            || (self.blocks.len() > 1 && (is_long || has(|kind| *kind == BlockKind::Heading)))
    }

    fn text(&self) -> String {
        let words = self.blocks.iter().flat_map(|block| match &block.kind {
            BlockKind::Item { label: Some(label), .. } => [label.as_str(), &block.text],
            _ => ["", &block.text],
        });
        words.filter(|words| !words.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

impl Row {
    fn filled(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| cell.is_filled())
    }

    fn is_bold(&self) -> bool {
        let is_bold = |block: &Block| {
            let emphasized: usize = block.emphasis.iter().map(|range| letters(&block.text[range.clone()])).sum();
            emphasized == letters(&block.text)
        };
        self.filled().flat_map(|cell| &cell.blocks).all(is_bold)
    }

    fn shade(&self) -> Option<Rgb> {
        let first = self.filled().next()?.shade?;
        self.filled().all(|cell| cell.shade == Some(first)).then_some(first)
    }
}

fn letters(text: &str) -> usize {
    text.chars().filter(|c| c.is_alphanumeric()).count()
}

pub fn write_table(writer: &mut Writer, rows: Vec<Row>) -> Result<(), Unplayable> {
    let full_rows = rows.iter().filter(|row| row.filled().count() > 1).count();
    let holds_page = || rows.iter().flat_map(|row| &row.cells).any(Cell::is_part_of_page);
    if full_rows < 2 || (full_rows <= MAX_LAYOUT_ROWS && holds_page()) {
        for row in rows {
            unwrap_row(writer, row);
        }
        return Ok(());
    }
    writer.table(grid_of(&rows)?);
    for block in rows.into_iter().flat_map(|row| row.cells).flat_map(|cell| cell.blocks) {
        match block.kind {
            BlockKind::Table(_) => writer.append([block]),
            BlockKind::Picture(_) => writer.leave_out("pictures inside a table"),
            _ => {}
        }
    }
    Ok(())
}

/// Short cells that stand side by side stay on one line.
fn unwrap_row(writer: &mut Writer, row: Row) {
    let is_line = |cell: &Cell| matches!(&cell.blocks[..], [block] if block.kind == BlockKind::Paragraph);
    let joins = row.filled().count() > 1 && row.filled().all(is_line);
    let (text, others): (Vec<Block>, Vec<Block>) =
        row.cells.into_iter().flat_map(|cell| cell.blocks).partition(|block| joins && !block.text.is_empty());
    writer.append(others);
    writer.append(text.into_iter().reduce(|mut line, next| {
        line.text += " · ";
        let start = line.text.len();
        line.emphasis.extend(next.emphasis.iter().map(|range| start + range.start..start + range.end));
        line.text += &next.text;
        line.links.extend(next.links);
        line
    }));
}

fn grid_of(rows: &[Row]) -> Result<Grid, Unplayable> {
    let mut shade_counts: HashMap<Rgb, usize> = HashMap::new();
    for shade in rows.iter().filter_map(Row::shade) {
        *shade_counts.entry(shade).or_default() += 1;
    }
    let mut grid = Grid::default();
    // For each column, the first row that no cell from above reaches into.
    let mut free_from: Vec<usize> = Vec::new();
    for (number, row) in rows.iter().enumerate() {
        // A shade that many rows have is a stripe, and marks nothing.
        let is_highlighted = row.shade().is_some_and(|shade| shade_counts[&shade] * 4 <= rows.len());
        let mut style =
            RowStyle { is_marked: is_highlighted || row.is_bold(), is_header: row.is_header, ..RowStyle::default() };
        let mut texts = Vec::new();
        for cell in &row.cells {
            while free_from.get(texts.len()).is_some_and(|&free| free > number) {
                texts.push(String::new());
            }
            if texts.len() > 2 * MAX_COLUMNS {
                return Err(too_many_columns());
            }
            let columns = texts.len()..texts.len() + cell.columns.clamp(1, MAX_COLUMNS);
            free_from.resize(free_from.len().max(columns.end), 0);
            free_from[columns.clone()].fill(number.saturating_add(cell.rows));
            texts.push(cell.text());
            texts.resize(columns.end, String::new());
            if columns.len() > 1 {
                style.spans.push(columns);
            }
        }
        grid.push_styled(texts, style)?;
    }
    Ok(grid)
}
