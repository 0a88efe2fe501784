//! Finds the header of a grid, which has one row, two or none.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::grid::{Grid, commonest};
use super::headings;
use super::privacy::{WrittenDate, is_personal};
use crate::show::content::table::is_number;

/// So many rows tell what a column holds, and so many cells whether a row is a header.
const MAX_SAMPLE_ROWS: usize = 200;
const MAX_CELLS_A_ROW: usize = 16;

/// What stands above one column.
#[derive(Clone, Default)]
pub struct Heading<'a> {
    /// The heading of the group of columns that it is in, if any, and its own.
    pub parts: [&'a str; 2],
    pub text: String,
}

pub struct Header<'a> {
    /// It is empty if there is no header, and then says where the first row is.
    pub rows: Range<usize>,
    pub headings: Vec<Heading<'a>>,
}

impl<'a> Header<'a> {
    pub fn find(grid: &'a Grid) -> Header<'a> {
        let row = first_row(grid);
        let rows = if row > 0 && is_upper_header(grid, row - 1) {
            row - 1..row + 1
        } else if is_lower_header(grid, row + 1) {
            row..row + 2
        } else {
            row..row + usize::from(grid.style(row).is_header || is_header(grid, row))
        };
        let upper = if rows.len() == 2 { group_headings(grid, rows.start) } else { Vec::new() };
        let lower: Vec<&str> = rows.clone().last().map(|row| grid.rows.cells(row).collect()).unwrap_or_default();
        let heading = |index: usize| {
            let parts = [&upper, &lower].map(|row| row.get(index).copied().unwrap_or_default());
            let text = if parts[0] == parts[1] { parts[0].to_owned() } else { parts.join(" ").trim().to_owned() };
            Heading { parts, text }
        };
        Header { rows, headings: (0..upper.len().max(lower.len())).map(heading).collect() }
    }

    pub fn text(&self, column: usize) -> &str {
        self.headings.get(column).map_or("", |heading| &heading.text)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.headings.iter().map(|heading| heading.text.as_str())
    }
}

pub fn known_headings(grid: &Grid, row: usize) -> usize {
    grid.filled_cells(row).take(MAX_CELLS_A_ROW).filter(|(_, cell)| cell.len() < 30 && headings::is_known(cell)).count()
}

/// The header, or else the first row, under any title lines.
fn first_row(grid: &Grid) -> usize {
    let filled = &grid.filled;
    let wide_rows = filled.iter().filter(|&&cells| cells > 1);
    let Some(usual) = commonest(wide_rows.copied()) else { return 0 };
    let is_wide = |&row: &usize| {
        filled[row] > 1 && (filled[row] * 2 > usual || grid.style(row).is_header || known_headings(grid, row) > 1)
    };
    let mut candidates = (0..filled.len()).filter(is_wide).take(6).peekable();
    let first = candidates.peek().copied().unwrap_or(0);
    // Lines such as "Date:, 5 March" may stand above a header, and so may headings for groups of columns.
    let mut above = 0;
    for row in candidates {
        let known = known_headings(grid, row);
        if grid.style(row).is_header || (known > 1 && filled[row] > above) {
            return row;
        }
        let has_no_number = !grid.filled_cells(row).any(|(_, cell)| is_number(cell));
        if above == 2 && filled[row] > 2 && has_no_number && (known > 0 || grid.is_after_gap(row)) {
            return row;
        }
        above = above.max(filled[row]);
    }
    first
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Words,
    /// A number, a score or a time of day.
    Figures,
    Date,
}

fn shape(cell: &str) -> Shape {
    if WrittenDate::parse(cell).is_some() {
        Shape::Date
    } else if cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic) {
        Shape::Figures
    } else {
        Shape::Words
    }
}

/// The shape of each column that holds mostly figures or dates under `row`.
fn shapes_under(grid: &Grid, row: usize) -> BTreeMap<usize, Shape> {
    let rows = (row + 1..grid.rows.count()).filter(|&row| grid.filled[row] > 1).take(MAX_SAMPLE_ROWS);
    let mut columns: BTreeMap<usize, Vec<Shape>> = BTreeMap::new();
    // A dash stands for no value.
    for (index, cell) in
        rows.flat_map(|row| grid.filled_cells(row)).filter(|(_, cell)| cell.contains(char::is_alphanumeric))
    {
        columns.entry(index).or_default().push(shape(cell));
    }
    let usual = |shapes: &[Shape]| {
        let is_usual = |usual: &Shape| shapes.iter().filter(|&shape| shape == usual).count() * 3 > shapes.len() * 2;
        [Shape::Figures, Shape::Date].into_iter().find(is_usual)
    };
    columns.iter().filter_map(|(&index, shapes)| Some((index, usual(shapes)?))).collect()
}

/// A row is data if it looks like the rows under it, and has no word that heads a column.
fn is_header(grid: &Grid, row: usize) -> bool {
    if grid.filled_cells(row).any(|(_, cell)| is_personal(cell)) {
        return false;
    }
    let shapes = shapes_under(grid, row);
    let above_figures = || grid.filled_cells(row).filter_map(|(index, cell)| Some((cell, *shapes.get(&index)?)));
    let is_like_a_date = above_figures().any(|(cell, usual)| usual == Shape::Date && shape(cell) == usual);
    if is_like_a_date {
        return false;
    }
    // A heading does not come again in its column, as a club or a colour does, unless a second list starts there.
    let below = || (row + 1..grid.rows.count()).take(MAX_SAMPLE_ROWS).filter(|&other| known_headings(grid, other) < 2);
    let comes_again = |(index, cell): (usize, &str)| {
        cell.contains(char::is_alphabetic) && below().any(|other| grid.rows.cell(other, index) == cell)
    };
    let is_repeated_whole = below().any(|other| grid.rows.cells(other).eq(grid.rows.cells(row)));
    let has_a_value = !is_repeated_whole && grid.filled_cells(row).take(MAX_CELLS_A_ROW).any(comes_again);
    if known_headings(grid, row) > usize::from(has_a_value) {
        return true;
    }
    if above_figures().next().is_none() {
        return !has_a_value || known_headings(grid, row) > 0;
    }
    let is_year = |(cell, _): (&str, Shape)| cell.parse().is_ok_and(|year: u32| (1990..2100).contains(&year));
    above_figures().any(|(cell, usual)| shape(cell) != usual && cell != "-")
        || (above_figures().count() > 1 && above_figures().all(is_year))
}

/// Whether `row` heads groups of the columns of the header under it, and is no title.
fn is_upper_header(grid: &Grid, row: usize) -> bool {
    let lower = row + 1;
    let first_column = |row| grid.filled_cells(row).next().map(|(index, _)| index);
    let spans = &grid.style(row).spans;
    let is_indented = first_column(row) > first_column(lower);
    let beside_spans = grid.filled_cells(lower).filter(|(index, _)| !spans.iter().any(|span| span.contains(index)));
    let has_repeats =
        || grid.filled_cells(lower).map(|(_, cell)| cell).collect::<BTreeSet<_>>().len() < grid.filled[lower];
    let has_groups = match (grid.filled[row], spans.len()) {
        (1, 0) => false,
        (1, _) => is_indented && beside_spans.count() > 1,
        // With no merged cells to go by, a line such as "Round 3, 2026" is a title.
        (_, 0) if grid.filled_cells(row).any(|(_, cell)| cell.contains(char::is_numeric)) && !has_repeats() => false,
        (_, 0) => is_indented || first_column(row) < first_column(lower) && known_headings(grid, row) > 0,
        (filled, _) => is_indented || filled == spans.len() || known_headings(grid, row) > 0,
    };
    let is_label = |(_, cell): (usize, &str)| cell.len() <= 30 && !cell.ends_with(':') && !is_personal(cell);
    has_groups && !grid.is_after_gap(lower) && grid.filled_cells(row).all(is_label) && is_header(grid, lower)
}

/// Whether `row` divides some of the headings above it into columns.
fn is_lower_header(grid: &Grid, row: usize) -> bool {
    if row + 1 >= grid.rows.count() || grid.is_after_gap(row) || grid.filled[row] < 2 {
        return false;
    }
    if grid.style(row).is_header {
        return true;
    }
    let upper: Vec<&str> = grid.rows.cells(row - 1).collect();
    let is_bare = |index: usize| upper.get(index).is_none_or(|cell| cell.is_empty());
    let lower: BTreeMap<usize, &str> = grid.filled_cells(row).collect();
    // Each of its cells is under a heading that is shared with a neighbour, while the first heading has none.
    let is_in_group = |&index: &usize| is_bare(index) || (is_bare(index + 1) && lower.contains_key(&(index + 1)));
    let starts_later = upper.iter().position(|cell| !cell.is_empty()) < lower.keys().next().copied();
    let shapes = shapes_under(grid, row);
    let above_figures = || lower.iter().filter(|(index, _)| shapes.contains_key(index));
    let is_words = above_figures().count() > 1 && above_figures().all(|(_, cell)| cell.contains(char::is_alphabetic));
    let is_counting = lower.values().zip(1..).all(|(cell, number)| cell.parse() == Ok(number));
    lower.keys().any(|&index| is_bare(index))
        && !lower.values().any(|cell| is_personal(cell) || shape(cell) == Shape::Date)
        && if starts_later && lower.keys().all(is_in_group) {
            is_words || is_counting || !grid.style(row - 1).spans.is_empty()
        } else {
            is_words && (starts_later || known_headings(grid, row) > 0)
        }
}

/// The upper row of a header, with each heading repeated for every column of its group.
fn group_headings(grid: &Grid, row: usize) -> Vec<&str> {
    let mut cells: Vec<&str> = grid.rows.cells(row).collect();
    let lower: Vec<&str> = grid.rows.cells(row + 1).collect();
    cells.resize(cells.len().max(lower.len()), "");
    let spans = &grid.style(row).spans;
    // A CSV file has no merged cells, but the lower row is empty where the upper one heads a single column.
    let are_groups_plain =
        spans.is_empty() && cells.iter().zip(&lower).any(|(upper, lower)| !upper.is_empty() && lower.is_empty());
    for index in 1..lower.len() {
        let is_merged = spans.iter().any(|span| span.start < index && index < span.end);
        let is_in_group = is_merged || (are_groups_plain && !lower[index - 1].is_empty());
        if is_in_group && cells[index].is_empty() && !lower[index].is_empty() {
            cells[index] = cells[index - 1];
        }
    }
    cells
}
