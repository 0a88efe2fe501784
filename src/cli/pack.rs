//! `chessreel pack`.

use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::Failure;

#[derive(Subcommand, Debug)]
pub enum PackCommand {
    /// Say which file serves which role, and what was ignored
    Check { dir: PathBuf },
}

pub fn run(PackCommand::Check { dir }: &PackCommand) -> Result<(), Failure> {
    must_exist(dir)
}

/// At a desk, a mistyped `--pack` is an error.
pub fn must_exist(name: &Path) -> Result<(), Failure> {
    if name.is_dir() { Ok(()) } else { Err(Failure::Input(format!("{}: there is no such folder", name.display()))) }
}
