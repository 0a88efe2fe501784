//! What `check` says of a table or a tournament.

use serde::{Serialize, Serializer};

use crate::services::readers::table::Selection;
use crate::services::readers::tables::Unpacking;
use crate::services::readers::tournament;
use crate::services::worker::{Job, Worker};
use crate::show::ShowTime;
use crate::show::content::table::{Rows, Table, Tables};
use crate::show::day::Section;
use crate::show::plan::Plan;
use crate::show::playlist::Entry;
use crate::text::Unplayable;

/// Board numbers are taken from the plan's pairing tables, as they are on screen.
pub fn read_tournament(entry: &Entry, plan: &Plan) -> Result<tournament::Report, Unplayable> {
    let tables: Vec<_> = plan.pairing_tables.iter().flat_map(|file| file.tables.iter().map(Vec::as_slice)).collect();
    let section =
        Section::alone(entry, &tables, ShowTime::START).ok_or_else(|| Unplayable::new("it is no tournament"))?;
    Ok(tournament::Report::of(&section.tournament))
}

pub fn read_tables(entry: &Entry, worker: &Worker) -> Result<Tables, Unplayable> {
    let reply = worker.run(Job::Table(Selection::of(&entry.settings)), entry.source.clone());
    Unpacking::new(reply)?.finish()
}

/// The fields of a table's line of `--json` besides `file`, `kind` and `problems`.
#[derive(Serialize)]
pub struct Details<'a> {
    title: Option<&'a str>,
    sheet: Option<&'a str>,
    columns: Vec<&'a str>,
    private_columns: &'a [String],
    left_out: &'a [String],
    marked_rows: Vec<usize>,
    #[serde(serialize_with = "rows")]
    rows: (&'a Table, &'a Rows),
}

fn rows<S: Serializer>((table, rows): &(&Table, &Rows), out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(table.rows.clone().map(|row| rows.cells(row).collect::<Vec<_>>()))
}

impl<'a> Details<'a> {
    pub fn of(table: &'a Table, tables: &'a Tables) -> Details<'a> {
        Details {
            title: table.title.as_deref().or(tables.title.as_deref()),
            sheet: Some(table.name.as_str()).filter(|name| !name.is_empty()),
            columns: table.columns.iter().map(|column| column.heading.as_str()).collect(),
            private_columns: &table.private_columns,
            left_out: &tables.left_out,
            marked_rows: table.marked_rows.iter().map(|row| row - table.rows.start).collect(),
            rows: (table, &tables.rows),
        }
    }
}
