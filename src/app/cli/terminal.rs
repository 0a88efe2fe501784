//! What commands write to the terminal, and how they fail.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::ProgressStyle;
use serde::Serialize;

use super::print_queue::{self, StandardStream};
use crate::platform;
use crate::text::{Unplayable, printable, safe_json};

static HAS_NO_CONSOLE: AtomicBool = AtomicBool::new(false);

/// Why a command did not succeed.
#[derive(Debug)]
pub enum Failure {
    /// A file or a device is at fault, and the exit status is 1.
    Input(String),
    /// The command has printed its problems already, and the exit status is 1.
    Reported,
    /// The command line is at fault, and the exit status is 2.
    Usage(String),
    /// Whoever reads our output has stopped, which is no error.
    ClosedPipe,
}

impl Failure {
    pub fn unplayable(name: &str, why: &Unplayable) -> Failure {
        Failure::Input(why.located_in(name))
    }

    /// `what` is the subject of "can be written there".
    pub fn unwritable_folder(folder: &Path, what: &str, error: &io::Error) -> Failure {
        let why = if folder.is_file() { "it is a file".to_owned() } else { error.to_string() };
        Failure::Input(format!("{}: {what} can be written there: {why}", folder.display()))
    }
}

/// An error that no command has explained comes from writing to standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Failure::ClosedPipe
        } else {
            Failure::Input(format!("the output cannot be written: {error}"))
        }
    }
}

/// Writes one line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn log(message: &str) {
    let _ = print_queue::write(StandardStream::Errors, printable(message) + "\n");
}

/// Prints for a running show, which must not wait for the terminal.
pub fn write_out(text: String) -> Result<(), Failure> {
    Ok(print_queue::write(StandardStream::Output, text)?)
}

/// A show that was started with a double click closes its console window, and writes to a file in `folder` instead.
pub fn close_own_console(folder: Option<&Path>) {
    let log = folder.map(|folder| folder.join("log.txt"));
    HAS_NO_CONSOLE.store(platform::close_own_console(log.as_deref()), Ordering::Relaxed);
}

/// Says why the program ends, where whoever started it will see that.
pub fn report_failure(message: &str) {
    log(&format!("chessreel: {message}"));
    if HAS_NO_CONSOLE.load(Ordering::Relaxed) {
        platform::show_error(&printable(message));
    }
}

pub fn print(line: &str) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", printable(line))?)
}

pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", safe_json(serde_json::to_string(value)?))
}

pub fn progress_style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}
