//! Finds the title, the header, the rows and the columns in a grid.

use std::collections::BTreeMap;
use std::ops::Range;

use super::grid::{Grid, MAX_COLUMNS, MAX_ROWS, commonest, too_many_columns, too_many_rows};
use super::headings;
use crate::show::content::table::{Column, Priority, Role, Rows, Table, is_number};
use crate::text::{Unplayable, excerpt};

/// Lines that chess-results.com puts above a tournament's own, as [`headings::key`] has them.
const BOILERPLATE: [&str; 4] =
    ["fromthetournamentdatabase", "ausderturnierdatenbank", "lastupdate", "dieseitewurdezuletzt"];
const MAX_TITLE_BYTES: usize = 400;
/// So many cells tell what a column holds, and so many whether a row is a header.
const MAX_CELLS_A_COLUMN: usize = 1000;
const MAX_CELLS_A_ROW: usize = 16;

/// What the cells of a column hold.
#[derive(Clone, Copy, Default)]
struct ColumnStats {
    filled: usize,
    numbers: usize,
    contacts: usize,
    longest: usize,
}

impl ColumnStats {
    fn is_numeric(self) -> bool {
        self.numbers * 3 > self.filled * 2
    }
}

/// By column. Those with nothing in them are missing.
fn column_stats(grid: &Grid, rows: impl Iterator<Item = usize>) -> BTreeMap<usize, ColumnStats> {
    let mut columns: Vec<ColumnStats> = Vec::new();
    for (index, cell) in rows.flat_map(|row| grid.filled_cells(row)) {
        columns.resize(columns.len().max(index + 1), ColumnStats::default());
        let column = &mut columns[index];
        if column.filled == MAX_CELLS_A_COLUMN {
            continue;
        }
        // A dash stands for no value, among numbers too.
        column.numbers += usize::from(is_number(cell) || cell == "-");
        column.filled += 1;
        column.contacts += usize::from(headings::is_contact(cell));
        column.longest = column.longest.max(cell.len());
    }
    columns.into_iter().enumerate().filter(|(_, column)| column.filled > 0).collect()
}

/// `wanted` are the headings of the columns to show. If there is none, all but the private ones are.
/// The table's rows are added to `rows`.
pub fn find_table(grid: &Grid, wanted: &[String], rows: &mut Rows) -> Result<Table, Unplayable> {
    let count = grid.rows.count();
    let start = first_row(grid);
    let full_rows = column_stats(grid, (start + 1..count).filter(|&row| grid.filled[row] > 1).take(MAX_CELLS_A_COLUMN));
    let has_header = grid.style(start).is_header || is_header(grid, start, &full_rows);
    let header: Vec<&str> = if has_header { grid.rows.cells(start).collect() } else { Vec::new() };
    let heading = |index: usize| header.get(index).copied().unwrap_or_default();

    let first = start + usize::from(has_header);
    let mut body: Vec<usize> = (first..end_of_rows(grid, first..count, &full_rows)).collect();
    body.retain(|&row| !grid.rows.cells(row).eq(header.iter().copied()));
    if body.is_empty() {
        return Err(Unplayable::new("the table has no rows under its header"));
    }
    if body.len() > MAX_ROWS {
        return Err(too_many_rows());
    }
    let used = column_stats(grid, body.iter().copied());
    if used.len() > MAX_COLUMNS {
        return Err(too_many_columns());
    }

    let mut private = private_columns(grid, start);
    for (&index, column) in &used {
        if has_header && headings::is_private(heading(index)) {
            private.insert(index, heading(index).to_owned());
        } else if column.contacts * 2 > column.filled {
            let name = if heading(index).is_empty() { "e-mail or phone" } else { heading(index) };
            private.insert(index, name.to_owned());
        }
    }
    let mut shown = if wanted.is_empty() {
        used.keys().copied().filter(|index| !private.contains_key(index)).collect()
    } else {
        named_columns(&header, wanted)?
    };
    shown.retain(|index| used.contains_key(index));
    private.retain(|index, _| used.contains_key(index) && !shown.contains(index));
    if shown.is_empty() {
        return Err(Unplayable::new("its columns are all private or empty; name those to show with `columns`"));
    }

    let mut table = Table { name: grid.name.clone(), ..Table::default() };
    for index in &shown {
        let is_numeric = full_rows.get(index).unwrap_or(&used[index]).is_numeric();
        let (role, priority) = headings::meaning(heading(*index), is_numeric);
        table.columns.push(Column::new(heading(*index), role, priority));
    }
    keep_naming_columns(&mut table.columns, &shown.iter().map(|index| used[index]).collect::<Vec<_>>());
    copy_rows(grid, &body, &shown, &mut table, rows);
    let mut titles = title_lines(grid, start).into_iter();
    table.title = titles.next();
    table.subtitle = titles.next_back().unwrap_or_default();
    table.private_columns = private.into_values().collect();
    Ok(table)
}

fn known_headings(grid: &Grid, row: usize) -> usize {
    grid.filled_cells(row).take(MAX_CELLS_A_ROW).filter(|(_, cell)| cell.len() < 30 && headings::is_known(cell)).count()
}

/// The header, or else the first row, under any title lines.
fn first_row(grid: &Grid) -> usize {
    let filled = &grid.filled;
    let wide_rows = filled.iter().filter(|&&cells| cells > 1);
    let Some(usual) = commonest(wide_rows.copied()) else { return 0 };
    let is_wide = |&row: &usize| filled[row] > 1 && (filled[row] * 2 > usual || known_headings(grid, row) > 1);
    let mut candidates = (0..filled.len()).filter(is_wide).take(6).peekable();
    let first = candidates.peek().copied().unwrap_or(0);
    // Lines such as "Date:, 5 March" may stand above a header, and so may headings for groups of columns.
    let mut above = 0;
    for row in candidates {
        let known = known_headings(grid, row);
        if known > 1 && filled[row] > above {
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

/// A row is data if it has numbers wherever the others do, and no word that heads a column.
fn is_header(grid: &Grid, row: usize, columns: &BTreeMap<usize, ColumnStats>) -> bool {
    if grid.filled_cells(row).any(|(_, cell)| headings::is_contact(cell)) {
        return false;
    }
    let above_numbers = grid.filled_cells(row).filter(|(index, _)| columns.get(index).is_some_and(|c| c.is_numeric()));
    let cells: Vec<&str> = above_numbers.map(|(_, cell)| cell).collect();
    let is_year = |cell: &&str| cell.parse().is_ok_and(|year: u32| (1990..2100).contains(&year));
    cells.is_empty()
        || !cells.iter().all(|cell| is_number(cell))
        || known_headings(grid, row) > 0
        || (cells.len() > 1 && cells.iter().all(is_year))
}

/// Where the footers begin. A lone cell that could be data, such as a name with no score yet, is a row.
fn end_of_rows(grid: &Grid, rows: Range<usize>, columns: &BTreeMap<usize, ColumnStats>) -> usize {
    let Some(last_full) = rows.clone().rfind(|&row| grid.filled[row] > 1) else { return rows.end };
    let is_footer = |&row: &usize| {
        grid.filled_cells(row).any(|(index, cell)| match columns.get(&index) {
            _ if !cell.contains(char::is_alphanumeric) => true,
            Some(column) if column.is_numeric() => !is_number(cell),
            Some(column) => grid.is_after_gap(row) || cell.len() > (column.longest * 2).max(40),
            None => true,
        })
    };
    (last_full + 1..rows.end).find(is_footer).unwrap_or(rows.end)
}

/// Columns with a private heading in a row other than the header: above it, or at the top of a second list.
fn private_columns(grid: &Grid, header: usize) -> BTreeMap<usize, String> {
    let mut private = BTreeMap::new();
    for row in (0..grid.rows.count()).filter(|&row| row != header && grid.filled[row] > 1) {
        let is_words = || !grid.filled_cells(row).any(|(_, cell)| cell.contains(|c: char| c.is_ascii_digit()));
        if is_words() && (row + 1 == header || known_headings(grid, row) > 0) {
            let cells = grid.filled_cells(row).filter(|(_, cell)| headings::is_private(cell));
            private.extend(cells.map(|(index, cell)| (index, cell.to_owned())));
        }
    }
    private
}

/// A heading that is named twice means the second column of that name.
fn named_columns(header: &[&str], wanted: &[String]) -> Result<Vec<usize>, Unplayable> {
    let key = |name: &str| Some(headings::key(name)).filter(|key| !key.is_empty()).unwrap_or(name.trim().to_owned());
    let keys: Vec<String> = header.iter().map(|heading| key(heading)).collect();
    let mut chosen = Vec::new();
    for name in wanted {
        let wanted = key(name);
        let Some(index) = (0..keys.len()).find(|index| keys[*index] == wanted && !chosen.contains(index)) else {
            let known: Vec<String> = header.iter().filter(|cell| !cell.is_empty()).map(|cell| excerpt(cell)).collect();
            let known = if known.is_empty() { "missing".to_owned() } else { known.join(", ") };
            return Err(Unplayable::new(format!("`columns` names {}, but the headings are {known}", excerpt(name))));
        };
        chosen.push(index);
    }
    Ok(chosen)
}

/// The first column stays, and so does the first of words if no heading says "name".
fn keep_naming_columns(columns: &mut [Column], stats: &[ColumnStats]) {
    columns[0].priority = Priority::Essential;
    if columns.iter().all(|column| column.role != Role::Name) {
        let is_words = |(column, stats): &(&mut Column, &ColumnStats)| column.role == Role::Text && stats.longest > 5;
        if let Some((column, _)) = columns.iter_mut().zip(stats).find(is_words) {
            column.priority = Priority::Essential;
        }
    }
}

fn copy_rows(grid: &Grid, body: &[usize], shown: &[usize], table: &mut Table, rows: &mut Rows) {
    let start = rows.count();
    for &row in body {
        let all: Vec<&str> = grid.rows.cells(row).collect();
        let cells: Vec<&str> = shown.iter().map(|&index| all.get(index).copied().unwrap_or_default()).collect();
        if cells.iter().all(|cell| cell.is_empty()) {
            continue;
        }
        if table.caption(&cells).is_none() {
            for (column, cell) in table.columns.iter_mut().zip(&cells) {
                column.measure(cell);
            }
        }
        if grid.style(row).is_marked {
            table.marked_rows.push(rows.count());
        }
        rows.push(&cells);
    }
    table.rows = start..rows.count();
}

fn title_lines(grid: &Grid, count: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for row in 0..count {
        let mut line = grid.filled_cells(row).map(|(_, cell)| cell).collect::<Vec<_>>().join(" ");
        line.truncate(line.floor_char_boundary(MAX_TITLE_BYTES));
        let key = headings::key(&line);
        let is_own = !line.starts_with("```") && !BOILERPLATE.iter().any(|start| key.starts_with(start));
        if is_own && !key.is_empty() && !lines.contains(&line) {
            lines.push(line);
        }
    }
    // An exporter's comments make a title only if there is no other.
    if lines.iter().any(|line| !line.starts_with("# ")) {
        lines.retain(|line| !line.starts_with("# "));
    }
    lines
}
