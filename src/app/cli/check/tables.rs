//! What `check` says of a table or a tournament.

use serde::{Serialize, Serializer};

use crate::services::readers::tables::Unpacking;
use crate::services::readers::tournament;
use crate::services::worker::{Job, Worker};
use crate::show::content::table::Tables;
use crate::show::playlist::{Entry, FileKind};
use crate::text::Unplayable;

/// The fields of a line of `--json` besides `file`, `kind` and `problems`.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Details {
    Table {
        title: Option<String>,
        columns: Vec<String>,
        private_columns: Vec<String>,
        #[serde(rename = "rows", serialize_with = "rows")]
        tables: Tables,
    },
    Tournament(tournament::Report),
}

fn rows<S: Serializer>(tables: &Tables, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq((0..tables.rows.count()).map(|row| tables.rows.cells(row).collect::<Vec<_>>()))
}

impl Details {
    pub fn of(entry: &Entry, worker: &Worker) -> Result<Details, Unplayable> {
        let source = entry.source.clone();
        if entry.kind == FileKind::Tournament {
            return worker.run(Job::TournamentReport, source).head().map(Details::Tournament);
        }
        let tables = Unpacking::new(worker.run(Job::Table(entry.settings.columns.clone()), source))?.finish()?.tables;
        Ok(Details::of_tables(tables))
    }

    pub fn of_tables(tables: Tables) -> Details {
        Details::Table {
            title: tables.title.clone(),
            columns: tables
                .tables
                .iter()
                .flat_map(|table| &table.columns)
                .map(|column| column.heading.clone())
                .collect(),
            private_columns: tables.tables.iter().flat_map(|table| table.private_columns.clone()).collect(),
            tables,
        }
    }

    /// What is left out on purpose, which is no problem.
    pub fn remarks(&self) -> Vec<String> {
        let Details::Table { tables, .. } = self else { return Vec::new() };
        tables.left_out.iter().map(|part| format!("left out: {part}")).collect()
    }
}
