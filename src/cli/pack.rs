//! `chessreel pack`.

use std::path::{Path, PathBuf};

use clap::Subcommand;
use clap::builder::PossibleValuesParser;

use super::{Failure, log, print};
use crate::pack::template::{self, Outcome};
use crate::pack::{Pack, SHIPPED, shipped};

#[derive(Subcommand, Debug)]
pub enum PackCommand {
    /// Write the built-in images into a folder as templates, replacing nothing
    New {
        /// The folder, which is made if need be
        dir: PathBuf,
        /// The built-in pack to start from
        #[arg(long, value_name = "NAME", default_value = SHIPPED[0], value_parser = PossibleValuesParser::new(SHIPPED))]
        from: String,
    },
    /// Say which file serves which role, and what was ignored
    Check {
        /// A pack's folder, or builtin:NAME
        dir: PathBuf,
    },
}

pub fn run(command: &PackCommand) -> Result<(), Failure> {
    match command {
        PackCommand::New { dir, from } => start(dir, from),
        PackCommand::Check { dir } => check(dir),
    }
}

fn start(folder: &Path, from: &str) -> Result<(), Failure> {
    let (name, files) = (folder.display(), shipped::ALL[SHIPPED.iter().position(|&known| known == from).unwrap_or(0)]);
    let outcomes = template::write(files, folder).map_err(|error| {
        let why = if folder.is_file() { "it is a file".to_owned() } else { error.to_string() };
        Failure::Input(format!("{name}: no pack can be written there: {why}"))
    })?;
    for outcome in outcomes {
        print(&match outcome {
            Outcome::Written(file) => format!("wrote {}", folder.join(file).display()),
            Outcome::Kept(file) => format!("kept  {}", folder.join(file).display()),
        })?;
    }
    print(&format!("Replace or edit any of these, and watch the result with: chessreel --pack \"{name}\""))
}

fn check(name: &Path) -> Result<(), Failure> {
    must_exist(name)?;
    let pack = Pack::open(Some(name));
    pack.report().iter().try_for_each(|line| print(line))?;
    let problems = pack.take_messages();
    problems.iter().for_each(|problem| log(problem));
    if problems.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

/// At a desk, a mistyped `--pack` is an error.
pub fn must_exist(name: &Path) -> Result<(), Failure> {
    Pack::find(name).map_err(Failure::Input)
}
