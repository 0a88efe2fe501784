//! Turns the grids of a file into its tables: all of them, or the one that the playlist asks for.

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::{headings, structure};
use crate::show::content::table::Tables;
use crate::show::playlist::ItemSettings;
use crate::text::{Unplayable, excerpt};

pub const MAX_TABLES: usize = 200;

pub fn too_many_tables() -> Unplayable {
    Unplayable::new(format!("it is over the limit of {MAX_TABLES} sheets or tables; save only those to be shown"))
}

/// What an item of a playlist asks of a file's tables.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    /// The headings of the columns to show. If there is none, all but the private ones are shown.
    pub columns: Vec<String>,
    /// The name or the number, from 1, of the only grid to show.
    pub sheet: Option<String>,
}

impl Selection {
    pub fn of(settings: &ItemSettings) -> Selection {
        Selection { columns: settings.columns.clone(), sheet: settings.sheet.clone() }
    }

    /// Whether the grid at `index` has to be read.
    pub(super) fn may_want(&self, index: usize, name: &str) -> bool {
        let is_it = |sheet: &str| headings::folded(sheet) == headings::folded(name) || sheet.parse() == Ok(index + 1);
        self.sheet.as_deref().is_none_or(|sheet| is_it(sheet.trim()))
    }
}

/// A grid that gives no table is named in `left_out`. It is an error if none gives one.
pub fn from_grids(mut grids: Vec<Grid>, selection: &Selection) -> Result<Tables, Unplayable> {
    if let Some(sheet) = &selection.sheet {
        grids = vec![grids.swap_remove(position_of(&grids, sheet)?)];
    }
    grids.retain(|grid| grid.rows.count() > 0 || grid.refusal.is_some() || !grid.left_out.is_empty());
    if grids.len() > MAX_TABLES {
        return Err(too_many_tables());
    }
    let is_alone = grids.len() == 1;
    let mut tables = Tables::default();
    let mut refusal = None;
    for (index, mut grid) in grids.into_iter().enumerate() {
        let label = if grid.name.is_empty() { format!("table {}", index + 1) } else { excerpt(&grid.name) };
        let mut left_out = std::mem::take(&mut grid.left_out);
        let found = match grid.refusal.take() {
            Some(why) => Err(why),
            None if grid.rows.count() == 0 => Err(nothing_to_show(&left_out)),
            None => structure::find_table(&grid, &selection.columns, &mut tables.rows, &mut left_out),
        };
        match found {
            Ok(table) => {
                let place = if is_alone { String::new() } else { format!(" in {label}") };
                tables.left_out.extend(left_out.into_iter().map(|part| part + &place));
                tables.tables.push(table);
            }
            Err(why) => {
                // The message for a missing column quotes a row of the sheet, which may be no header.
                let is_unlike = why.message.starts_with("`columns`");
                let reason = if is_unlike { "it lacks a heading that `columns` names" } else { &why.message };
                tables.left_out.push(format!("all of {label}: {reason}"));
                // A sheet that is past a limit says more than an empty cover sheet before it.
                if refusal.is_none() || why.message.contains("limit") {
                    refusal = Some(why);
                }
            }
        }
    }
    let Some(first) = tables.tables.first() else { return Err(refusal.unwrap_or_else(|| nothing_to_show(&[]))) };
    tables.title = first.title.clone().filter(|_| tables.tables.iter().all(|table| table.title == first.title));
    Ok(tables)
}

fn nothing_to_show(left_out: &[String]) -> Unplayable {
    let but = if left_out.is_empty() { String::new() } else { format!(", but for {}", left_out.join(", ")) };
    Unplayable::new(format!("every cell of the table is empty{but}"))
}

/// A name comes before a number, since a sheet may be called "2026".
fn position_of(grids: &[Grid], sheet: &str) -> Result<usize, Unplayable> {
    let wanted = headings::folded(sheet.trim());
    let by_name = grids.iter().position(|grid| headings::folded(&grid.name) == wanted);
    let by_number = || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < grids.len());
    by_name.or_else(by_number).ok_or_else(|| {
        let label = |(index, grid): (usize, &Grid)| format!("{} {}", index + 1, excerpt(&grid.name));
        let known: Vec<String> = grids.iter().enumerate().map(label).collect();
        Unplayable::new(format!(
            "`sheet` names {}, but those that can be shown are {}",
            excerpt(sheet),
            known.join(", ")
        ))
    })
}
