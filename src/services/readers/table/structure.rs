//! Finds the title, the header, the rows and the columns in a grid.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::grid::{Grid, MAX_COLUMNS, MAX_ROWS, too_many_columns, too_many_rows};
use super::header::{Header, Heading};
use super::privacy::{Private, is_personal};
use super::{counted, headings};
use crate::show::content::table::{Column, Priority, Role, Rows, Table, is_number};
use crate::text::{Unplayable, excerpt};

/// Lines that chess-results.com puts above a tournament's own, as [`headings::key`] has them.
const BOILERPLATE: [&str; 4] =
    ["fromthetournamentdatabase", "ausderturnierdatenbank", "lastupdate", "dieseitewurdezuletzt"];
const MAX_TITLE_BYTES: usize = 400;
/// So many cells tell what a column holds.
const MAX_CELLS_A_COLUMN: usize = 1000;

/// What the cells of a column hold.
#[derive(Clone, Copy, Default)]
struct ColumnStats {
    filled: usize,
    numbers: usize,
    longest: usize,
}

impl ColumnStats {
    fn is_numeric(self) -> bool {
        self.numbers * 3 > self.filled * 2
    }
}

/// The columns with nothing in them are missing from the map.
fn column_stats(grid: &Grid, rows: impl Iterator<Item = usize>) -> BTreeMap<usize, ColumnStats> {
    let mut columns: Vec<ColumnStats> = Vec::new();
    for (index, cell) in rows.flat_map(|row| grid.filled_cells(row)) {
        columns.resize(columns.len().max(index + 1), ColumnStats::default());
        let column = &mut columns[index];
        if column.filled == MAX_CELLS_A_COLUMN {
            continue;
        }
        // A dash stands for no value, among numbers too.
        column.numbers += usize::from(is_number(cell) || cell.chars().all(|c| matches!(c, '-' | '–' | '—')));
        column.filled += 1;
        column.longest = column.longest.max(cell.len());
    }
    columns.into_iter().enumerate().filter(|(_, column)| column.filled > 0).collect()
}

/// Adds the table's rows to `rows`, and what it leaves out to `left_out`. `wanted` are the headings of the columns to
/// show. If there is none, all but the private ones are shown.
pub fn find_table(
    grid: &Grid,
    wanted: &[String],
    rows: &mut Rows,
    left_out: &mut Vec<String>,
) -> Result<Table, Unplayable> {
    let header = Header::find(grid);
    let below = header.rows.end..grid.rows.count();
    let full_rows = column_stats(grid, below.clone().filter(|&row| grid.filled[row] > 1).take(MAX_CELLS_A_COLUMN));
    let footer = end_of_rows(grid, below.clone(), &full_rows)..below.end;
    let is_header_again = |row: usize| header.rows.clone().any(|own| grid.rows.cells(row).eq(grid.rows.cells(own)));
    let mut body: Vec<usize> = (below.start..footer.start).filter(|&row| !is_header_again(row)).collect();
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

    let private = Private::find(grid, &header, &body);
    body.retain(|row| !private.rows.contains(row));
    let mut shown = if wanted.is_empty() {
        used.keys().copied().filter(|index| !private.columns.contains(index)).collect()
    } else {
        named_columns(&header, wanted)?
    };
    shown.retain(|index| used.contains_key(index));
    if shown.is_empty() || body.is_empty() {
        return Err(all_private());
    }

    let mut table = Table { name: grid.name.clone(), ..Table::default() };
    for index in &shown {
        let is_numeric = full_rows.get(index).unwrap_or(&used[index]).is_numeric();
        let (role, priority) = headings::meaning(header.text(*index), is_numeric);
        table.columns.push(Column::new(header.text(*index), role, priority));
    }
    keep_naming_columns(&mut table.columns, &shown.iter().map(|index| used[index]).collect::<Vec<_>>());
    // A column that the playlist names is shown whole.
    let hides = |column: usize, cell: &str| wanted.is_empty() && private.hides(column, cell);
    let private_cells = copy_rows(grid, &body, &shown, hides, &mut table, rows);
    if table.rows.is_empty() {
        return Err(all_private());
    }
    let (titles, other_lines) = title_lines(grid, header.rows.start);
    let mut titles = titles.into_iter();
    table.title = titles.next();
    table.subtitle = titles.next_back().unwrap_or_default();

    for &index in private.columns.iter().filter(|index| !shown.contains(index)) {
        // What was taken for a heading may be the first member's details.
        let heading =
            Some(header.text(index)).filter(|text| !text.is_empty() && text.matches(char::is_numeric).count() < 2);
        left_out.push(format!("the private column {}", heading.map_or_else(|| (index + 1).to_string(), excerpt)));
        table.private_columns.push(heading.map_or_else(|| format!("column {}", index + 1), str::to_owned));
    }
    let counts = [
        (private.rows.len(), "private row", ""),
        (private_cells, "private cell", ""),
        (titles.len() + other_lines, "line", " above the table"),
        (footer.len(), "line", " under the table"),
    ];
    let found = counts.into_iter().filter(|(count, ..)| *count > 0);
    left_out.extend(found.map(|(count, noun, place)| counted(count, noun) + place));
    Ok(table)
}

fn all_private() -> Unplayable {
    Unplayable::new("its columns are all private or empty; name those to show with `columns`")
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

/// A heading that is named twice means the second column of that name.
fn named_columns(header: &Header, wanted: &[String]) -> Result<Vec<usize>, Unplayable> {
    let key = |name: &str| Some(headings::key(name)).filter(|key| !key.is_empty()).unwrap_or(name.trim().to_owned());
    let mut chosen = Vec::new();
    for name in wanted {
        let wanted = key(name);
        let find = |is_it: &dyn Fn(&Heading) -> bool| {
            (0..header.headings.len()).find(|index| !chosen.contains(index) && is_it(&header.headings[*index]))
        };
        let by_part = || find(&|heading| heading.parts.iter().any(|part| key(part) == wanted));
        let Some(index) = find(&|heading| key(&heading.text) == wanted).or_else(by_part) else {
            let known: Vec<String> = header.texts().filter(|text| !text.is_empty()).map(excerpt).collect();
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

/// Returns how many cells it has left empty because `hides` said so.
fn copy_rows(
    grid: &Grid,
    body: &[usize],
    shown: &[usize],
    hides: impl Fn(usize, &str) -> bool,
    table: &mut Table,
    rows: &mut Rows,
) -> usize {
    let start = rows.count();
    let marked = marked_rows(grid, body);
    let mut hidden = 0;
    for &row in body {
        let all: Vec<&str> = grid.rows.cells(row).collect();
        let mut cells: Vec<&str> = shown.iter().map(|&index| all.get(index).copied().unwrap_or_default()).collect();
        for (cell, _) in cells.iter_mut().zip(shown).filter(|(cell, index)| hides(**index, cell)) {
            *cell = "";
            hidden += 1;
        }
        if cells.iter().all(|cell| cell.is_empty()) {
            continue;
        }
        if table.caption(&cells).is_none() {
            for (column, cell) in table.columns.iter_mut().zip(&cells) {
                column.measure(cell);
            }
            if marked.contains(&row) {
                table.marked_rows.push(rows.count());
            }
        }
        rows.push(&cells);
    }
    table.rows = start..rows.count();
    hidden
}

/// The rows that stand out. Bold or a colour that most rows have, or every other row, is only the table's design.
fn marked_rows(grid: &Grid, body: &[usize]) -> BTreeSet<usize> {
    let mut by_fill: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
    let mut bold = Vec::new();
    for (place, &row) in body.iter().enumerate() {
        if let Some(&fill) = grid.fills.get(&row) {
            by_fill.entry(fill).or_default().push(place);
        }
        if grid.style(row).is_marked {
            bold.push(place);
        }
    }
    let stands_out = |places: &Vec<usize>| {
        let is_stripes =
            places.len() >= (body.len() / 2).max(2) && places.windows(2).all(|pair| pair[1] - pair[0] == 2);
        places.len() * 2 <= body.len() && !is_stripes
    };
    let groups = by_fill.into_values().chain([bold]).filter(stands_out);
    let marked: BTreeSet<usize> = groups.flatten().map(|place| body[place]).collect();
    if marked.len() == body.len() { BTreeSet::new() } else { marked }
}

/// The lines of the first `count` rows that may be titles, and how many others say something.
fn title_lines(grid: &Grid, count: usize) -> (Vec<String>, usize) {
    let mut lines = Vec::new();
    let mut others = 0;
    for row in 0..count {
        let cells: Vec<&str> = grid.filled_cells(row).map(|(_, cell)| cell).collect();
        let mut line = cells.join(" ");
        line.truncate(line.floor_char_boundary(MAX_TITLE_BYTES));
        let key = headings::key(&line);
        // A club's contact line is one cell, or one beside its label. Anything else may be a member's row.
        let is_contact_line = cells.len() == 1 || (cells.len() == 2 && cells[0].ends_with(':'));
        let is_private = !is_contact_line && cells.iter().any(|cell| is_personal(cell));
        if is_private || BOILERPLATE.iter().any(|start| key.starts_with(start)) {
            others += 1;
        } else if !line.starts_with("```") && !key.is_empty() && !lines.contains(&line) {
            lines.push(line);
        }
    }
    // An exporter's comments make a title only if there is no other.
    if lines.iter().any(|line| !line.starts_with("# ")) {
        others += lines.extract_if(.., |line| line.starts_with("# ")).count();
    }
    (lines, others)
}
