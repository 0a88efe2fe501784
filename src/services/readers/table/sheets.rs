//! Turns the grids of a file into its tables: all of them, or the one that the playlist asks for.

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::{headings, structure};
use crate::show::content::table::Tables;
use crate::text::{Unplayable, excerpt};

/// What an item of a playlist asks of a file's tables.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    /// The headings of the columns to show. If there is none, all but the private ones are shown.
    pub columns: Vec<String>,
    /// The name or the number, from 1, of the only grid to show.
    pub sheet: Option<String>,
}

/// A grid that gives no table is named in `left_out`. It is an error if none gives one.
pub fn from_grids(mut grids: Vec<Grid>, selection: &Selection) -> Result<Tables, Unplayable> {
    if let Some(sheet) = &selection.sheet {
        grids = vec![grids.swap_remove(position_of(&grids, sheet)?)];
    }
    grids.retain(|grid| grid.rows.count() > 0);
    let is_alone = grids.len() == 1;
    let mut tables = Tables::default();
    let mut first_refusal = None;
    for (index, grid) in grids.into_iter().enumerate() {
        let label = if grid.name.is_empty() { format!("table {}", index + 1) } else { excerpt(&grid.name) };
        match structure::find_table(&grid, &selection.columns, &mut tables.rows) {
            Ok(table) => {
                let private = table.private_columns.iter().map(|name| format!("the private column {}", excerpt(name)));
                let parts = grid.left_out.into_iter().chain(private);
                tables.left_out.extend(parts.map(|part| if is_alone { part } else { format!("{part} in {label}") }));
                tables.tables.push(table);
            }
            Err(why) => {
                tables.left_out.push(format!("all of {label}: {}", why.message));
                first_refusal.get_or_insert(why);
            }
        }
    }
    let Some(first) = tables.tables.first() else {
        return Err(first_refusal.unwrap_or_else(|| Unplayable::new("every cell of the table is empty")));
    };
    tables.title = first.title.clone();
    Ok(tables)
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
