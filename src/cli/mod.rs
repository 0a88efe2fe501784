//! The command line, and the commands that wire the rest together.

mod args;
pub mod check;
pub mod containment;
mod frame_budget;
mod pack;
mod play;
mod render;
mod run_loop;
mod stats;
mod trace;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use self::args::{Arguments, Command};
use crate::show::playlist::Kind;
use crate::show::{NO_SHIZMOO, Options, Player, Request};
use crate::source::{Source, Unplayable, builtin, printable};

/// Why a command did not succeed.
#[derive(Debug)]
pub enum Failure {
    /// Exit status 1.
    Input(String),
    /// Exit status 1, with all said already.
    Reported,
    /// Exit status 2.
    Usage(String),
    /// Whoever reads our output has stopped, which is no error.
    ClosedPipe,
}

impl Failure {
    fn unplayable(name: &str, why: &Unplayable) -> Failure {
        Failure::Input(why.located_in(name))
    }
}

/// For errors in writing to standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Failure::ClosedPipe
        } else {
            Failure::Input(format!("the output cannot be written: {error}"))
        }
    }
}

/// One line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn log(message: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

fn print(line: &str) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", printable(line))?)
}

/// The flags, for the man page and the shell completions.
pub fn command_line() -> clap::Command {
    <Arguments as clap::CommandFactory>::command()
}

/// Runs the program with its command line, and returns its exit status.
pub fn main() -> ExitCode {
    let started = Instant::now();
    let arguments = Arguments::read();
    let outcome = match arguments.command {
        None => play::run(arguments.play, started),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Trace(arguments)) => trace::run(&arguments),
        Some(Command::Render(arguments)) => render::run(&arguments),
        Some(Command::Pack(command)) => pack::run(&command),
        Some(Command::Doctor) => crate::platform::diagnose().iter().try_for_each(|line| print(line)),
    };
    let (status, message) = match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => (0, None),
        Err(Failure::Reported) => (1, None),
        Err(Failure::Input(message)) => (1, Some(message)),
        Err(Failure::Usage(message)) => (2, Some(message)),
    };
    message.into_iter().for_each(|message| log(&format!("chessreel: {message}")));
    ExitCode::from(status)
}

/// What a path names, if it can be played. `shizmoo` is whether `-sh` was given.
fn playable(path: &Path, shizmoo: bool) -> Result<(Source, Kind), Failure> {
    let explain = |mut why: Unplayable| {
        if shizmoo && path.is_file() {
            why.message += &format!(". {NO_SHIZMOO}");
        }
        Failure::unplayable(&path.to_string_lossy(), &why)
    };
    let source = Source::named(path).map_err(explain)?;
    Kind::of(&source).map(|kind| (source, kind)).map_err(explain)
}

/// A player for these paths, or for the built-in show, with its first item open unless that takes long.
fn open_player(paths: &[PathBuf], shizmoo: bool, options: Options) -> Result<Player, Failure> {
    const MAX_BLANK: Duration = Duration::from_millis(400);
    let show = [PathBuf::from(builtin::SHOW)];
    let paths = if paths.is_empty() && options.live.is_empty() { &show } else { paths };
    // A kiosk waits for what is missing. At a desk it is a mistake.
    let sources = if options.kiosk {
        paths.iter().map(|path| Source::named(path).unwrap_or_else(|_| Source::File(path.clone()))).collect()
    } else {
        options.pack.as_deref().map_or(Ok(()), pack::must_exist)?;
        for path in &options.live {
            path.metadata().map_err(|error| Failure::unplayable(&path.to_string_lossy(), &error.into()))?;
        }
        paths.iter().map(|path| playable(path, shizmoo).map(|(source, _)| source)).collect::<Result<_, _>>()?
    };
    let (mut player, started) = (Player::new(sources, options), Instant::now());
    while player.showing.is_none() && started.elapsed() < MAX_BLANK {
        match containment::contained(|| player.work()) {
            Ok(true) => {}
            Ok(false) => break,
            Err(panic) => player.abandon_item(&panic),
        }
    }
    if player.items_played > 0 || player.playlist.is_searching() {
        return Ok(player);
    }
    log_requests(&mut player);
    let names: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
    Err(Failure::Input(format!(
        "{}: there is nothing to play; give a movie, a PGN file, or a folder with some",
        names.join(", ")
    )))
}

/// For commands with no screen, to which the log is all that a player has to say.
fn log_requests(player: &mut Player) {
    for request in player.take_requests() {
        if let Request::Log(message) = request {
            log(&message);
        }
    }
}
