//! `chessreel pack`.

use std::path::Path;

use super::args::PackCommand;
use super::terminal::{Failure, log, print};
use crate::raster::Size;
use crate::services::packs::{Inventory, PackReading};
use crate::services::store::template;
use crate::services::worker::Worker;
use crate::show::content::builtin::SHIPPED;
use crate::view::pack::shipped;

pub fn run(command: &PackCommand) -> Result<(), Failure> {
    match command {
        PackCommand::New { dir, from } => start(dir, from),
        PackCommand::Check { dir } => check(dir),
        PackCommand::Words => crate::show::words::builtin::template().lines().try_for_each(print),
    }
}

fn start(folder: &Path, from: &str) -> Result<(), Failure> {
    let files = shipped::ALL[SHIPPED.iter().position(|&known| known == from).unwrap_or(0)];
    let outcomes =
        template::write(files, folder).map_err(|error| Failure::unwritable_folder(folder, "no pack", &error))?;
    for outcome in outcomes {
        print(&outcome.report(folder))?;
    }
    print(&format!(
        "Replace or edit any of these, and watch the result with: chessreel --pack \"{}\"",
        folder.display()
    ))
}

fn check(name: &Path) -> Result<(), Failure> {
    Inventory::named(name).map_err(Failure::Input)?;
    let pack = PackReading::start(Some(name), Size::FULL_HD, Worker::of_this_program()).finish();
    for line in pack.report() {
        print(&line)?;
    }
    for problem in &pack.messages {
        log(problem);
    }
    if pack.messages.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}
