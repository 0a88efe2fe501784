//! `check` and `render` for the organiser's pages. Each runs as a process, since a file may take them down.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::ChildStdout;
use std::time::Duration;

use hyper::StatusCode;
use serde_json::{Value, json};

use super::response::{HttpResult, refusal};
use crate::services::worker::{Job, Worker};
use crate::show::content::Source;
use crate::show::playlist::FileKind;
use crate::text::Unplayable;

const MAX_TIME: Duration = Duration::from_secs(60);
/// Of a large collection, only so many games are looked at.
const MAX_REPORTS: usize = 1000;
const MAX_PROBLEMS: usize = 20;

/// What `check` thinks of a file.
pub struct Verdict {
    pub can_be_shown: bool,
    pub problems: Vec<Value>,
}

/// Ends the command once `read` has had enough of its output.
async fn run<T: Send + 'static>(arguments: Vec<OsString>, read: fn(ChildStdout) -> T) -> HttpResult<T> {
    struct Running(std::process::Child);
    impl Drop for Running {
        fn drop(&mut self) {
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
    let mut running = Running(Worker::of_this_program().command()?.args(arguments).spawn()?);
    let output = running.0.stdout.take().ok_or(io::Error::other("no output"))?;
    let outcome = tokio::time::timeout(MAX_TIME, tokio::task::spawn_blocking(move || read(output))).await;
    let why = format!("reading it passed the limit of {} seconds", MAX_TIME.as_secs());
    Ok(outcome.map_err(|_| refusal(StatusCode::UNPROCESSABLE_ENTITY, why))??)
}

fn is_playlist(file: &Path) -> bool {
    FileKind::of(&Source::File(file.to_owned())) == Ok(FileKind::Playlist)
}

pub async fn check(file: PathBuf) -> HttpResult<Verdict> {
    if is_playlist(&file) {
        return Ok(tokio::task::spawn_blocking(|| check_playlist(file)).await?);
    }
    run(vec!["check".into(), "--json".into(), Path::new(".").join(file).into()], read_verdict).await
}

/// Only its own text, since what it names may lie anywhere, or be still to come.
fn check_playlist(file: PathBuf) -> Verdict {
    let list = Worker::of_this_program().run(Job::Playlist, Source::File(file)).list();
    let problem = |why: Unplayable| json!({ "line": why.line.unwrap_or(1), "column": 1, "message": why.message });
    Verdict {
        can_be_shown: list.is_ok(),
        problems: list.map_or_else(|why| vec![why], |list| list.mistakes).into_iter().map(problem).collect(),
    }
}

fn read_verdict(output: ChildStdout) -> Verdict {
    /// A table's report also has all its rows, which are passed over.
    #[derive(serde::Deserialize)]
    struct Report {
        problems: Vec<Value>,
        plies: Option<usize>,
        refused: Option<bool>,
    }
    let mut output = BufReader::new(output);
    // A picture that is fine has no report.
    let mut verdict = Verdict { can_be_shown: output.fill_buf().is_ok_and(<[u8]>::is_empty), problems: Vec::new() };
    for report in
        serde_json::Deserializer::from_reader(output).into_iter::<Report>().map_while(Result::ok).take(MAX_REPORTS)
    {
        verdict.can_be_shown |= report.refused.is_none() && (report.plies != Some(0) || report.problems.is_empty());
        verdict.problems.extend(report.problems);
        verdict.problems.truncate(MAX_PROBLEMS);
    }
    verdict
}

/// A PNG of a file as the screen would show it.
pub async fn preview(file: &Path, language: &str, pack: Option<PathBuf>) -> HttpResult<Vec<u8>> {
    let no_preview = || refusal(StatusCode::UNPROCESSABLE_ENTITY, "there is no preview of that");
    let kind = FileKind::of(&Source::File(file.to_owned())).map_err(|_| no_preview())?;
    if matches!(kind, FileKind::Playlist | FileKind::Folder) {
        return Err(no_preview());
    }
    let folder = tempfile::tempdir()?;
    let picture = folder.path().join("preview.png");
    let flags = ["render", "--size", "960x540", "--language", language, "--at", "0", "-o"].map(OsString::from);
    let pack = pack.into_iter().flat_map(|pack| ["--pack".into(), pack.into()]);
    let arguments = flags.into_iter().chain([picture.clone().into(), Path::new(".").join(file).into()]).chain(pack);
    run(arguments.collect(), |mut output| io::copy(&mut output, &mut io::sink())).await??;
    std::fs::read(picture).map_err(|_| no_preview())
}
