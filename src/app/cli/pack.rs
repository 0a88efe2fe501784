//! `chessreel pack`.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::args::PackCommand;
use super::terminal::{Failure, log, print};
use crate::app::preview;
use crate::raster::Size;
use crate::services::export::{self, Draft};
use crate::services::packs::{self, Inventory, PackReading, short_name};
use crate::services::readers::notice::is_readme;
use crate::services::store::template;
use crate::services::worker::Worker;
use crate::show::content::builtin::SHIPPED;
use crate::view::pack::shipped;

pub fn run(command: &PackCommand) -> Result<(), Failure> {
    match command {
        PackCommand::New { dir, from } => start(dir, from),
        PackCommand::Check { pack } => check(pack),
        PackCommand::Bundle { dir, out } => bundle(dir, out),
        PackCommand::Preview { pack, out, size } => draw_preview(pack, out, size.unwrap_or(Size::FULL_HD)),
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

/// The error says why it cannot even be listed.
pub(super) fn read(name: &Path, worker: &Worker) -> Result<PackReading, String> {
    let inventory = Inventory::named(name, worker)?;
    Ok(PackReading::of(Ok(inventory), Size::FULL_HD, worker.clone()).finish())
}

fn check(name: &Path) -> Result<(), Failure> {
    let pack = read(name, &Worker::of_this_program()).map_err(Failure::Input)?;
    for line in pack.report() {
        print(&line)?;
    }
    pack.messages.iter().for_each(|problem| log(problem));
    if pack.messages.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

fn bundle(name: &Path, out: &Path) -> Result<(), Failure> {
    check_ending(out, "zip")?;
    let pack = read(name, &Worker::of_this_program()).map_err(Failure::Input)?;
    pack.messages.iter().for_each(|problem| log(problem));
    let refusal = |why| Err(Failure::Input(format!("{}: {why}, so nothing was written", name.display())));
    if !pack.messages.is_empty() {
        return refusal("it has problems");
    } else if pack.inventory.candidates.is_empty() {
        return refusal("none of its files has a role in a pack");
    }
    let mut files = pack.inventory.candidates;
    for (file, why) in pack.inventory.ignored {
        let name = short_name(&file);
        // A font or a set of pieces may be passed on only with its licence.
        if is_readme(name.split('.').next().unwrap_or_default()) && file.stamp().is_ok() {
            files.push(file);
        } else if !files.iter().any(|own| short_name(own) == name) {
            print(&format!("left out {name}: {why}"))?;
        }
    }
    write(out, |file| packs::bundle(&files, file))
}

fn draw_preview(name: &Path, out: &Path, size: Size) -> Result<(), Failure> {
    check_ending(out, "png")?;
    let worker = Worker::of_this_program();
    read(name, &worker).map_err(Failure::Input)?.messages.iter().for_each(|problem| log(problem));
    write(out, |file| export::png(preview::sheet(name, size, worker)?.frame(), file))
}

fn check_ending(out: &Path, extension: &str) -> Result<(), Failure> {
    if out.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) {
        return Ok(());
    }
    Err(Failure::Usage(format!("{}: the name must end in .{extension}", out.display())))
}

/// The file is written whole or not at all.
fn write(out: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let try_write = || {
        let draft = Draft::new(out)?;
        let mut file = BufWriter::new(&draft.file);
        fill(&mut file)?;
        file.into_inner()?;
        draft.keep()
    };
    try_write().map_err(|error| {
        let why =
            if error.kind() == io::ErrorKind::NotFound { "there is no such folder".into() } else { error.to_string() };
        Failure::Input(format!("{}: it cannot be written: {why}", out.display()))
    })?;
    print(&format!("wrote {}", out.display()))
}
