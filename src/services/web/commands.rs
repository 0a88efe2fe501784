//! `check` and `render` for the organiser's pages. Each runs as a process, since a file may take them down.
//!
//! These functions wait, so call them through [`UploadStorage`](super::storage::UploadStorage).

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::response::{HttpResult, unprocessable};
use super::storage::CommandWeight;
use crate::platform::child::{Child, ChildKind, Death};
use crate::platform::sleep;
use crate::services::worker::Worker;
use crate::show::content::Source;
use crate::show::playlist::{FileKind, List, MAX_LIST_MIB};
use crate::text::Unplayable;

const MAX_TIME: Duration = Duration::from_secs(60);
/// Of a large collection, only so many games are looked at.
const MAX_REPORTS: usize = 1000;
const MAX_PROBLEMS: usize = 20;

/// What `check` thinks of a file.
pub struct CheckVerdict {
    pub can_be_shown: bool,
    pub is_pack: bool,
    pub problems: Vec<Value>,
}

/// The output of a command. A read waits for it, and meets the end if the command fails.
pub struct CommandOutput {
    child: Child<Vec<u8>, Vec<u8>>,
    unread: Cursor<Vec<u8>>,
    has_output: bool,
    failure: Option<String>,
}

impl CommandOutput {
    /// Returns None at the end of the output.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        while self.child.age() < MAX_TIME {
            match self.child.receive(Instant::now()) {
                Ok(None) => _ = sleep(self.child.waker().as_slice(), Duration::from_secs(1)),
                Ok(bytes) => {
                    self.has_output = true;
                    return Ok(bytes);
                }
                Err(Death::Ended { status, .. }) if status.success() => return Ok(None),
                // Status 1 means that the file has problems, but only if the output has named them.
                Err(Death::Ended { status, .. }) if status.code() == Some(1) && self.has_output => return Ok(None),
                Err(death) => return Err(format!("the process that reads it {death}")),
            }
        }
        Err(format!("reading it passed the limit of {} seconds", MAX_TIME.as_secs()))
    }
}

impl Read for CommandOutput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.fill_buf()?.is_empty() {
            match self.receive() {
                Ok(bytes) => self.unread = Cursor::new(bytes.unwrap_or_default()),
                Err(why) => self.failure = Some(why),
            }
        }
        self.unread.read(buffer)
    }
}

/// The command is ended once `read` has had enough of its output.
pub fn run<T>(arguments: &[OsString], read: fn(&mut CommandOutput) -> T) -> HttpResult<T> {
    let child = Worker::of_this_program().spawn(arguments, ChildKind::Foreign)?;
    let mut output = CommandOutput { child, unread: Cursor::default(), has_output: false, failure: None };
    let result = read(&mut output);
    output.failure.map_or(Ok(result), |why| Err(unprocessable(why)))
}

/// Only a short plain text is sure to be read in a moment.
pub fn weight_of(name: &str, length: u64) -> CommandWeight {
    const MAX_LIGHT_KIB: u64 = 256;
    let is_plain_text = [".md", ".txt", ".csv", ".pgn", ".trf", ".toml"].iter().any(|ending| name.ends_with(ending));
    if is_plain_text && length <= MAX_LIGHT_KIB << 10 { CommandWeight::Light } else { CommandWeight::Heavy }
}

fn is_playlist(file: &Path) -> bool {
    FileKind::of(&Source::File(file.to_owned())) == Ok(FileKind::Playlist)
}

pub fn check(file: PathBuf) -> HttpResult<CheckVerdict> {
    if is_playlist(&file) {
        return Ok(check_playlist(file));
    }
    run(&["check".into(), "--json".into(), Path::new(".").join(file).into()], read_verdict)
}

/// Only its own text is checked, since what it names may lie anywhere, or be still to come.
fn check_playlist(file: PathBuf) -> CheckVerdict {
    let source = Source::File(file);
    let list = source.read_text(MAX_LIST_MIB, "playlist").and_then(|text| List::parse(&source.name(), &text));
    let problem = |why: Unplayable| json!({ "line": why.line.unwrap_or(1), "column": 1, "message": why.message });
    CheckVerdict {
        can_be_shown: list.is_ok(),
        is_pack: false,
        problems: list.map_or_else(|why| vec![why], |list| list.mistakes).into_iter().map(problem).collect(),
    }
}

fn read_verdict(output: &mut CommandOutput) -> CheckVerdict {
    /// A table's report also has all its rows, which are passed over.
    #[derive(serde::Deserialize)]
    struct CheckReport {
        kind: String,
        problems: Vec<Value>,
        plies: Option<usize>,
        refused: Option<bool>,
    }
    let mut output = BufReader::new(output);
    // A picture that is fine has no report.
    let mut verdict = CheckVerdict {
        can_be_shown: output.fill_buf().is_ok_and(<[u8]>::is_empty),
        is_pack: false,
        problems: Vec::new(),
    };
    for report in
        serde_json::Deserializer::from_reader(output).into_iter::<CheckReport>().map_while(Result::ok).take(MAX_REPORTS)
    {
        verdict.can_be_shown |= report.refused.is_none() && (report.plies != Some(0) || report.problems.is_empty());
        verdict.is_pack |= report.kind == "pack";
        verdict.problems.extend(report.problems);
        verdict.problems.truncate(MAX_PROBLEMS);
    }
    verdict
}
