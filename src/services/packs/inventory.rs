//! Which file of a pack serves which role.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::Path;

use super::archive::MAX_MEMBER_MIB;
use crate::services::catalog::folder::is_ignored;
use crate::services::disk;
use crate::services::worker::{Job, Reply, Worker};
use crate::show::content::builtin::SHIPPED;
use crate::show::content::{Source, ZipEntry};
use crate::show::playlist::FileKind;
use crate::text::Unplayable;
use crate::view::pack::role::{Role, rank};
use crate::view::pack::{shipped, template};

const MAX_FILES: usize = 2000;

#[derive(Default)]
pub struct Inventory {
    pub files: HashMap<Role, Source>,
    /// Every file that has a role, used or not.
    pub candidates: Vec<Source>,
    /// Each has the reason.
    pub ignored: Vec<(Source, String)>,
}

/// The zip that a pack's name stands for. Only the worker lists one, since that can take much memory.
pub(super) fn zip_named(name: &Path) -> Option<Source> {
    let is_zip = FileKind::of_name(&name.to_string_lossy()) == Some(FileKind::Zip) && !disk::is_folder(name);
    is_zip.then(|| Source::File(name.to_owned()))
}

impl Inventory {
    /// `name` is a folder, a zip or `builtin:NAME`. For a zip, it waits for the worker.
    pub fn named(name: &Path, worker: &Worker) -> Result<Inventory, String> {
        if let Some(zip) = zip_named(name) {
            return Inventory::of_zip(&zip, &worker.run(Job::ZippedPack, zip.clone()));
        }
        let found = match shipped::named(name) {
            Some(files) => files.map(Inventory::shipped),
            None => Inventory::of(name).map_err(|why| why.message),
        };
        found.map_err(|why| format!("{}: {why}", name.display()))
    }

    fn shipped(files: shipped::Files) -> Inventory {
        Inventory::of_files(files.iter().map(|&(name, bytes)| Source::Builtin { name, bytes }).collect())
    }

    /// `listing` is the reply to [`Job::ZippedPack`].
    pub(super) fn of_zip(zip: &Source, listing: &Reply) -> Result<Inventory, String> {
        let read = || {
            let entries: Vec<ZipEntry> = listing.head()?;
            check_count(entries.len())?;
            let inventory = Inventory::of_files(entries.into_iter().map(|entry| zip.member(entry)).collect());
            let is_too_long = |file: &&Source| file.stamp().is_ok_and(|stamp| stamp.length > MAX_MEMBER_MIB << 20);
            if let Some(name) = inventory.candidates.iter().find(is_too_long).map(short_name) {
                return Err(Unplayable::new(format!("{name} is over the limit of {MAX_MEMBER_MIB} MiB in a zip")));
            }
            Ok(inventory)
        };
        read().map_err(|why| why.located_in(&zip.name()))
    }

    pub fn of(folder: &Path) -> Result<Inventory, Unplayable> {
        list(folder).map(Inventory::of_files)
    }

    /// Whether a folder has a `pack.toml`.
    pub fn has_settings(folder: &Path) -> bool {
        list(folder).is_ok_and(|files| files.iter().any(|file| Role::is_settings(&short_name(file))))
    }

    fn of_files(files: Vec<Source>) -> Inventory {
        let mut inventory = Inventory::default();
        let names: HashSet<String> = files.iter().map(short_name).collect();
        let mut candidates = Vec::new();
        for file in files {
            match Role::of(&short_name(&file), |name| names.contains(name)) {
                _ if file.path().is_some_and(disk::is_folder) => {
                    inventory.ignored.push((file, "it is a folder; a pack's files lie side by side".to_owned()))
                }
                Ok(role) => candidates.push((role, file)),
                Err(why) => inventory.ignored.push((file, why.to_owned())),
            }
        }
        // What a person drops in beside the templates is what they want to see.
        let is_contested = |role: Role| candidates.iter().filter(|(other, _)| *other == role).count() > 1;
        let mut ranked: Vec<_> = candidates.iter().collect();
        ranked.sort_by_cached_key(|(role, file)| (is_contested(*role) && is_template(file), rank(&short_name(file))));
        for (role, file) in ranked {
            match inventory.files.get(role).map(short_name) {
                Some(winner) => inventory.ignored.push((file.clone(), format!("{winner} is used for the {role}"))),
                None => _ = inventory.files.insert(*role, file.clone()),
            }
        }
        inventory.candidates = candidates.into_iter().map(|(_, file)| file).collect();
        inventory
    }
}

pub fn short_name(file: &Source) -> String {
    match file {
        Source::Builtin { name, .. } => (*name).to_owned(),
        Source::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        _ => file.short_name(),
    }
}

/// Whether it is still as `pack new` wrote it.
pub fn is_template(file: &Source) -> bool {
    let length = file.stamp().map_or(u64::MAX, |stamp| stamp.length);
    length <= template::MAX_LENGTH && file.read(0, length).is_ok_and(|bytes| template::is_template(&bytes))
}

fn check_count(files: usize) -> Result<(), Unplayable> {
    if files > MAX_FILES {
        return Err(Unplayable::new(format!("it is over the limit of {MAX_FILES} files for a pack")));
    }
    Ok(())
}

/// In order of name, without what file managers leave behind.
fn list(folder: &Path) -> Result<Vec<Source>, Unplayable> {
    let entries = disk::names(folder, MAX_FILES + 1).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound if SHIPPED.iter().any(|name| folder == Path::new(name)) => {
            Unplayable::new(format!("there is no such folder; did you mean builtin:{}?", folder.display()))
        }
        io::ErrorKind::NotFound => Unplayable::new("there is no such folder"),
        io::ErrorKind::NotADirectory => {
            Unplayable::new("a pack is a folder or a .zip, and this is a file of another kind")
        }
        _ => error.into(),
    })?;
    check_count(entries.len())?;
    let mut names: Vec<_> = entries.into_iter().map(|(name, _)| name).filter(|name| !is_ignored(name)).collect();
    names.sort();
    Ok(names.into_iter().map(|name| Source::File(folder.join(name))).collect())
}
