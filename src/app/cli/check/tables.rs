//! What `check` says of a table or a tournament.

use serde::{Serialize, Serializer};

use crate::services::readers::table::Selection;
use crate::services::readers::tables::Unpacking;
use crate::services::readers::tournament;
use crate::services::worker::{Job, Worker};
use crate::show::content::table::{Rows, Table, Tables};
use crate::show::playlist::Entry;
use crate::text::Unplayable;

pub fn read_tournament(entry: &Entry, worker: &Worker) -> Result<tournament::Report, Unplayable> {
    worker.run(Job::TournamentReport, entry.source.clone()).head()
}

pub fn read_tables(entry: &Entry, worker: &Worker) -> Result<Tables, Unplayable> {
    let reply = worker.run(Job::Table(Selection::of(&entry.settings)), entry.source.clone());
    Ok(Unpacking::new(reply)?.finish()?.tables)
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
