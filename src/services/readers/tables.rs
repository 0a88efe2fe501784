//! Reads tables and tournaments in the worker, and takes them out of its reply.

use super::table::{self, Format, Selection};
use super::tournament;
use crate::services::progress::Step;
use crate::services::worker::Reply;
use crate::show::content::Source;
use crate::show::content::table::Rows;
use crate::show::content::table::Tables;
use crate::show::content::tournament::Tournament;
use crate::text::Unplayable;

const MAX_FILE_MIB: u64 = 32;

pub fn read_table(source: &Source, selection: &Selection) -> Result<Tables, Unplayable> {
    let bytes = source.read_all(MAX_FILE_MIB, "table")?;
    let format = Format::of_table(&bytes, &source.extension())?;
    table::read(bytes, format, selection)
}

pub fn read_tournament(source: &Source) -> Result<Tournament, Unplayable> {
    tournament::read(&source.read_text(MAX_FILE_MIB, "tournament")?)
}

/// Takes the rows out of a reply, a piece at a time.
pub struct Unpacking {
    reply: Reply,
    rows: Rows,
}

impl Unpacking {
    pub fn new(reply: Reply) -> Result<Unpacking, Unplayable> {
        Ok(Unpacking { rows: Rows::with_capacity(reply.bytes()?.len()), reply })
    }

    pub fn step(&mut self) -> Result<Step<Tables>, Unplayable> {
        const BYTES_A_STEP: usize = 512 << 10;
        if let Some(piece) = self.reply.bulk()?[self.rows.bytes().len()..].chunks(BYTES_A_STEP).next() {
            self.rows.append(piece);
            return Ok(Step::BUSY);
        }
        let mut tables: Tables = self.reply.head()?;
        tables.rows = std::mem::take(&mut self.rows);
        Ok(Step::Done(tables))
    }

    /// Does all the steps at once, for commands with no screen to keep moving.
    pub fn finish(mut self) -> Result<Tables, Unplayable> {
        loop {
            if let Step::Done(tables) = self.step()? {
                return Ok(tables);
            }
        }
    }
}
