//! The command line, and the commands that wire the rest together.

mod args;
pub mod check;
mod doctor;
mod frame_budget;
mod init;
mod opening;
mod pack;
mod play;
mod reel;
mod render;
mod run_loop;
mod stats;
mod terminal;
mod trace;

use std::process::ExitCode;
use std::time::Instant;

use self::args::{Arguments, Command};
use self::terminal::{Failure, log};
use crate::library::{network, worker};

/// The flags, for the man page and the shell completions.
pub fn command_line() -> clap::Command {
    <Arguments as clap::CommandFactory>::command()
}

/// Runs the program with its command line, and returns its exit status.
pub fn main() -> ExitCode {
    let started = Instant::now();
    if std::env::args_os().nth(1).is_some_and(|first| first == worker::ARGUMENT) {
        return worker::serve(std::env::args_os().skip(2));
    }
    if std::env::args_os().nth(1).is_some_and(|first| first == network::ARGUMENT) {
        return network::serve(std::env::args_os().nth(2));
    }
    if std::env::args_os().nth(1).is_some_and(|first| first == crate::web::ARGUMENT) {
        return crate::web::serve();
    }
    crate::platform::mend_pad_mappings();
    let arguments = Arguments::read();
    let outcome = match arguments.command {
        None => play::run(arguments.play, started),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Trace(arguments)) => trace::run(&arguments),
        Some(Command::Render(arguments)) => render::run(&arguments),
        Some(Command::Pack(command)) => pack::run(&command),
        Some(Command::Init { dir }) => init::run(&dir),
        Some(Command::Doctor(arguments)) => doctor::run(&arguments),
    };
    let (status, message) = match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => (0, None),
        Err(Failure::Reported) => (1, None),
        Err(Failure::Input(message)) => (1, Some(message)),
        Err(Failure::Usage(message)) => (2, Some(message)),
    };
    if let Some(message) = message {
        log(&format!("chessreel: {message}"));
    }
    ExitCode::from(status)
}
