//! Which rows, columns and cells of a table are private. The values decide, and headings are a second sign.

mod dates;
mod personal;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

pub use self::dates::WrittenDate;
use self::dates::{is_calendar, is_year_of_birth};
pub use self::personal::is_personal;
use self::personal::{is_postal_address, is_sort_code, may_be_id};
use super::grid::Grid;
use super::header::{Header, known_headings};
use super::headings;

/// So many cells tell what a column holds. Every cell is still judged by itself.
const MAX_SAMPLE: usize = 1000;

#[derive(Default)]
pub struct Private {
    pub rows: BTreeSet<usize>,
    pub columns: BTreeSet<usize>,
    /// The columns that have some dates of birth, but too few to be left out whole.
    with_births: BTreeSet<usize>,
    with_ids: BTreeSet<usize>,
    /// Whether the table gives the when and where of an event, whose contact is meant to be read.
    is_invitation: bool,
}

impl Private {
    pub fn find(grid: &Grid, header: &Header, body: &[usize]) -> Private {
        let mut private = Private { is_invitation: is_invitation(grid, header, body), ..Private::default() };
        let side = body.iter().filter_map(|&row| Some(grid.filled_cells(row).next()?.0)).min().unwrap_or_default();
        let side_headings: Vec<&str> = body.iter().take(MAX_SAMPLE).map(|&row| grid.rows.cell(row, side)).collect();
        if private.is_invitation {
            let is_birth = |&row: &usize| headings::says_birth(grid.rows.cell(row, side));
            private.rows = body.iter().copied().filter(is_birth).collect();
            return private;
        }
        private.rows = private_rows(grid, header, body, side, &side_headings);

        let mut columns: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
        for (index, cell) in
            body.iter().filter(|row| !private.rows.contains(row)).flat_map(|&row| grid.filled_cells(row))
        {
            let cells = columns.entry(index).or_default();
            if cells.len() < MAX_SAMPLE {
                cells.push(cell);
            }
        }
        let all_headings: Vec<&str> = header.texts().collect();
        let later_headings = later_headings(grid, header, body);
        for (&index, cells) in &columns {
            let heading = header.text(index);
            // In a crosstable the players head the columns as well as the rows.
            let is_player = |heading: &str| columns.range(..index).take(3).any(|(_, names)| names.contains(&heading));
            let says_private = |heading: &str| is_private_by_heading(heading, cells) && !is_player(heading);
            let has_names_before = columns.range(..index).any(|(_, cells)| cells[0].contains(char::is_alphabetic));
            let verdict = judge(heading, cells, &all_headings);
            if verdict == Verdict::Private
                || (has_names_before && are_simple_passwords(heading, cells))
                || says_private(heading)
                || later_headings.get(&index).is_some_and(|heading| says_private(heading))
            {
                private.columns.insert(index);
            } else if verdict == Verdict::SomeBirths {
                private.with_births.insert(index);
            }
            if headings::says_id(heading) {
                private.with_ids.insert(index);
            }
        }
        private
    }

    /// Whether a cell is private although its row and its column are not, like one phone number among the remarks.
    pub fn hides(&self, column: usize, cell: &str) -> bool {
        let is_birth = || WrittenDate::parse(cell).is_some_and(|date| date.is_certain && date.could_be_birth());
        (!self.is_invitation && is_private_value(cell, self.with_ids.contains(&column)))
            || (self.with_births.contains(&column) && is_birth())
    }
}

fn is_private_value(cell: &str, is_among_ids: bool) -> bool {
    is_personal(cell) && !(may_be_id(cell) && (is_among_ids || WrittenDate::parse(cell).is_some()))
}

#[derive(PartialEq)]
enum Verdict {
    Public,
    SomeBirths,
    Private,
}

/// Judges the filled `cells` under or beside a `heading`, in a table that has `all_headings`.
fn judge(heading: &str, cells: &[&str], all_headings: &[&str]) -> Verdict {
    let is_among_ids = headings::says_id(heading);
    let personal = cells.iter().filter(|cell| is_private_value(cell, is_among_ids)).count();
    let dates: Vec<WrittenDate> = cells.iter().filter_map(|cell| WrittenDate::parse(cell)).collect();
    let is_about_events = all_headings.iter().any(|other| *other != heading && headings::says_event(other));
    let signs = usize::from(headings::says_when(heading)) + usize::from(is_about_events);
    let is_mostly_dates = dates.len() * 3 > cells.len() * 2;
    let births = dates.iter().filter(|date| date.could_be_birth() && (date.is_certain || is_mostly_dates)).count();
    let births = if births > 0 && is_calendar(&dates, signs) { 0 } else { births };
    if (personal + births) * 3 >= cells.len().max(1)
        || are_years_of_birth(heading, cells, all_headings)
        || are_home_addresses(heading, cells, all_headings)
        || are_sort_codes(cells)
    {
        Verdict::Private
    } else if births > 0 {
        Verdict::SomeBirths
    } else {
        Verdict::Public
    }
}

/// Years look like ratings, so it takes many of them, or a rating elsewhere in the table. A roll of honour is in order.
fn are_years_of_birth(heading: &str, cells: &[&str], all_headings: &[&str]) -> bool {
    let year = |cell: &&str| cell.parse().ok().filter(|&year| year >= 1925 && is_year_of_birth(year));
    let Some(years) = cells.iter().map(year).collect::<Option<Vec<i16>>>() else { return false };
    let has_ratings = all_headings.iter().any(|other| headings::says_rating(other));
    years.len() >= if has_ratings { 3 } else { 8 }
        && !headings::says_rating(heading)
        && !(years.is_sorted() || years.iter().rev().is_sorted())
}

/// The address of a venue is meant to be read, and so is one in a list of dates that names nobody.
fn are_home_addresses(heading: &str, cells: &[&str], all_headings: &[&str]) -> bool {
    let has_heading = |says: fn(&str) -> bool| all_headings.iter().any(|other| says(other));
    let is_of_venues =
        headings::says_venue(heading) || (has_heading(headings::says_when) && !has_heading(headings::says_name));
    !is_of_venues && cells.iter().filter(|cell| is_postal_address(cell)).count() * 3 >= cells.len().max(1)
}

/// A date or a count of wins, draws and losses may look like one, so it takes a whole column that is not all dates.
fn are_sort_codes(cells: &[&str]) -> bool {
    cells.iter().all(|cell| is_sort_code(cell)) && cells.iter().any(|cell| WrittenDate::parse(cell).is_none())
}

/// A word with a number, such as `tiger123`, may be a user name, so it takes a whole column and no heading that says so.
fn are_simple_passwords(heading: &str, cells: &[&str]) -> bool {
    let is_one = |cell: &&str| {
        let count = |is: fn(&u8) -> bool| cell.bytes().filter(is).count();
        count(u8::is_ascii_alphanumeric) == cell.len()
            && count(u8::is_ascii_lowercase) >= 3
            && count(u8::is_ascii_digit) >= 2
    };
    cells.len() > 1 && cells.iter().all(is_one) && !headings::says_user_name(heading) && !headings::says_event(heading)
}

/// A heading such as "JG" or "Royal Mail" is not believed above a column of results.
fn is_private_by_heading(heading: &str, cells: &[&str]) -> bool {
    let longest_run = |cell: &str, is_in_run: fn(char) -> bool| cell.split(|c| !is_in_run(c)).map(str::len).max();
    let is_result = |cell: &&str| {
        cell.len() <= 12
            && longest_run(cell, |c| c.is_ascii_digit()) < Some(3)
            && longest_run(cell, |c| c.is_ascii_alphabetic()) < Some(4)
    };
    let is_short_year = |cell: &&str| cell.len() == 2 && cell.bytes().all(|byte| byte.is_ascii_digit());
    headings::is_private(heading)
        && (headings::says_birth(heading) || !cells.iter().all(is_result) || cells.iter().all(is_short_year))
}

/// The private rows of a table whose headings run down the column `side`. An ordinary table has none.
fn private_rows(grid: &Grid, header: &Header, body: &[usize], side: usize, side_headings: &[&str]) -> BTreeSet<usize> {
    // A record has few fields.
    const MAX_FIELDS: usize = 60;
    const MAX_PRIVATE_FIELDS: usize = 4;
    if body.len() > MAX_FIELDS {
        return BTreeSet::new();
    }
    let values = |row: usize| grid.filled_cells(row).filter(|(index, _)| *index > side).collect::<Vec<_>>();
    let known = side_headings.iter().filter(|cell| headings::is_known(cell) || headings::is_private(cell)).count();
    // One or two names in a long list may look like headings, as "Royal Mail" does.
    let has_side_headings = known > 1 && known * 3 >= body.len();
    let mut by_heading = BTreeSet::new();
    let mut by_values = BTreeSet::new();
    for (&row, heading) in body.iter().zip(side_headings) {
        let cells: Vec<&str> = values(row).into_iter().map(|(_, cell)| cell).collect();
        let personal = cells.iter().filter(|cell| is_personal(cell)).count();
        let dates = cells.iter().filter_map(|cell| WrittenDate::parse(cell)).count();
        let is_of_one_kind = personal.max(dates) * 3 >= cells.len() * 2;
        let is_all_private = is_of_one_kind && judge(heading, &cells, side_headings) == Verdict::Private;
        let is_player = header.texts().any(|text| text == *heading);
        if (has_side_headings || is_all_private)
            && !is_player
            && !cells.is_empty()
            && is_private_by_heading(heading, &cells)
        {
            by_heading.insert(row);
        } else if is_all_private && cells.len() > 1 {
            by_values.insert(row);
        }
    }
    // An ordinary list of names and phone numbers has many such rows, and nothing else in those columns.
    let public_rows = body.iter().filter(|row| !by_heading.contains(*row) && !by_values.contains(*row));
    let public_cells =
        public_rows.flat_map(|&row| values(row)).filter(|(_, cell)| cell.len() > 2 && !is_personal(cell));
    let public_columns: BTreeSet<usize> = public_cells.map(|(index, _)| index).collect();
    let is_record =
        |(index, _): (usize, &str)| public_columns.contains(&index) && !headings::is_private(header.text(index));
    let is_transposed =
        by_values.len() <= MAX_PRIVATE_FIELDS && by_values.iter().flat_map(|&row| values(row)).all(is_record);
    if is_transposed || !by_heading.is_empty() { &by_heading | &by_values } else { BTreeSet::new() }
}

/// The private headings that stand just above the header, or at the top of a second list.
fn later_headings<'a>(grid: &'a Grid, header: &Header, body: &[usize]) -> BTreeMap<usize, &'a str> {
    let is_words = |&row: &usize| !grid.filled_cells(row).any(|(_, cell)| cell.contains(|c: char| c.is_ascii_digit()));
    let second_headers = body.iter().copied().filter(|&row| is_words(&row) && known_headings(grid, row) > 0);
    let above = header.rows.start.checked_sub(1).filter(is_words);
    let cells = above
        .into_iter()
        .chain(second_headers)
        .filter(|&row| grid.filled[row] > 1)
        .flat_map(|row| grid.filled_cells(row));
    cells.filter(|(_, cell)| headings::is_private(cell)).collect()
}

/// Two columns, of which the first says "When", "Where" and the like, and never "Name".
fn is_invitation(grid: &Grid, header: &Header, body: &[usize]) -> bool {
    const MAX_CONTACTS: usize = 3;
    let rows = || header.rows.clone().chain(body.iter().copied());
    let labels = || rows().filter_map(|row| Some(grid.filled_cells(row).next()?.1));
    rows().all(|row| grid.filled[row] <= 2)
        && labels().filter(|label| headings::says_when(label) || headings::is_in_invitations(label)).count() > 1
        && rows().filter(|&row| grid.rows.cells(row).any(is_personal)).count() <= MAX_CONTACTS
        && !labels().any(headings::says_name)
}
