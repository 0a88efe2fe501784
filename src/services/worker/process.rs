//! The worker's own process, and what the show says to it.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::job::Job;
use super::reply::{JobResult, Reply};
use crate::platform::child::{Parent, while_waiting};
use crate::show::content::Source;
use crate::text::Unplayable;

/// This first argument makes the program a worker. The name of its file follows, unless the show sends the bytes.
pub const ARGUMENT: &str = "--worker";
pub(super) const MAX_JOB_TIME: Duration = Duration::from_secs(30);

const SHOW: Parent<ToWorker, JobResult> = Parent::PIPES;

#[derive(Serialize, Deserialize)]
pub(super) enum ToWorker {
    Job(Job),
    /// Its block is the next piece of a file that has no name. An empty piece is the last.
    Piece,
}

/// Runs this process as a worker. `name` is the argument after [`ARGUMENT`].
pub fn serve(name: Option<OsString>) -> ExitCode {
    let ToWorker::Job(job) = SHOW.connect().message else { return ExitCode::from(2) };
    let source = name.map_or_else(receive_file, |name| Source::named(Path::new(&name)));
    let reply = while_waiting(MAX_JOB_TIME, || source.map_or_else(Reply::failed, |source| job.run(&source)));
    SHOW.send(&reply.0);
    ExitCode::SUCCESS
}

fn receive_file() -> Result<Source, Unplayable> {
    let mut file = tempfile::tempfile()?;
    loop {
        let piece = SHOW.receive();
        if piece.bytes().is_empty() {
            return Ok(Source::Piped(Arc::new(file)));
        }
        file.write_all(piece.bytes())?;
        // This wakes the show, which then sends more.
        SHOW.beat();
    }
}
