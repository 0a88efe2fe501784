//! The command line, and the commands that wire the rest together.

#[cfg(target_os = "linux")]
mod apply_settings;
mod args;
pub mod check;
mod doctor;
mod edit;
mod init;
mod opening;
mod pack;
mod plan;
mod play;
mod print_queue;
mod reel;
mod render;
mod secrets;
pub(super) mod terminal;
mod trace;
mod values;

use std::process::ExitCode;
use std::time::Instant;

use self::args::{Arguments, CliCommand};
use self::terminal::{Failure, report_failure};
use crate::services::live::network;
use crate::services::worker;

/// The flags, for the man page and the shell completions.
pub fn command_line() -> clap::Command {
    <Arguments as clap::CommandFactory>::command()
}

/// Runs the program with its command line, and returns its exit status.
pub fn main() -> ExitCode {
    let started = Instant::now();
    sys_locale::get_locales().for_each(|locale| crate::text::expect_country_of(&locale));
    // The show's children are this same program.
    let mut words = std::env::args_os().skip(1);
    match words.next() {
        Some(first) if first == worker::ARGUMENT => return worker::serve(words.next()),
        Some(first) if first == network::ARGUMENT => return network::serve(),
        Some(first) if first == crate::services::web::ARGUMENT => return crate::services::web::serve(),
        _ => {}
    }
    crate::platform::mend_pad_mappings();
    let arguments = Arguments::read();
    let outcome = match arguments.command {
        None => play::run(arguments.play, started),
        Some(CliCommand::Check(arguments)) => check::run(&arguments),
        Some(CliCommand::Plan(arguments)) => plan::run(&arguments),
        Some(CliCommand::Trace(arguments)) => trace::run(&arguments),
        Some(CliCommand::Render(arguments)) => render::run(&arguments),
        Some(CliCommand::Edit(arguments)) => edit::run(&arguments, started),
        Some(CliCommand::Pack(command)) => pack::run(&command),
        Some(CliCommand::Init { dir }) => init::run(&dir),
        Some(CliCommand::Doctor(arguments)) => doctor::run(&arguments),
        #[cfg(target_os = "linux")]
        Some(CliCommand::ApplySettings { root }) => apply_settings::run(root),
    };
    let (status, message) = match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => (0, None),
        Err(Failure::Reported) => (1, None),
        Err(Failure::Input(message)) => (1, Some(message)),
        Err(Failure::Usage(message)) => (2, Some(message)),
    };
    if let Some(message) = message {
        report_failure(&message);
    }
    ExitCode::from(status)
}
