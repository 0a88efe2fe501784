//! Which file of a pack serves which role.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use crate::services::catalog::folder::is_ignored;
use crate::services::disk;
use crate::show::content::Source;
use crate::show::content::builtin::SHIPPED;
use crate::text::Unplayable;
use crate::view::pack::role::{Role, rank};
use crate::view::pack::shipped;

const MAX_FILES: usize = 2000;

#[derive(Default)]
pub struct Inventory {
    pub files: HashMap<Role, Source>,
    /// Every file that has a role, used or not.
    pub candidates: Vec<Source>,
    /// Names, with the reason.
    pub ignored: Vec<(String, String)>,
}

impl Inventory {
    /// `name` is a folder or `builtin:NAME`.
    pub fn named(name: &Path) -> Result<Inventory, String> {
        let found = match shipped::named(name) {
            Some(files) => files.map(Inventory::shipped),
            None => Inventory::of(name).map_err(|why| why.message),
        };
        found.map_err(|why| format!("{}: {why}", name.display()))
    }

    fn shipped(files: shipped::Files) -> Inventory {
        let with_role = |&(name, bytes)| Some((Role::of(name, |_| false).ok()?, Source::Builtin { name, bytes }));
        Inventory { files: files.iter().filter_map(with_role).collect(), ..Inventory::default() }
    }

    pub fn of(folder: &Path) -> Result<Inventory, Unplayable> {
        let mut inventory = Inventory::default();
        let mut candidates = Vec::new();
        for (path, role) in list(folder)? {
            match role {
                _ if disk::is_folder(&path) => {
                    inventory.ignore(&path, "it is a folder; a pack's files lie side by side")
                }
                Ok(role) => candidates.push((role, Source::File(path))),
                Err(why) => inventory.ignore(&path, why),
            }
        }
        // What a person drops in beside the templates is what they want to see.
        let is_contested = |role: Role| candidates.iter().filter(|(other, _)| *other == role).count() > 1;
        let mut ranked: Vec<_> = candidates.iter().collect();
        ranked.sort_by_cached_key(|(role, file)| (is_contested(*role) && is_template(file), rank(&short_name(file))));
        for (role, file) in ranked {
            match inventory.files.get(role).map(short_name) {
                Some(winner) => inventory.ignored.push((short_name(file), format!("{winner} is used for the {role}"))),
                None => _ = inventory.files.insert(*role, file.clone()),
            }
        }
        inventory.candidates = candidates.into_iter().map(|(_, file)| file).collect();
        Ok(inventory)
    }

    fn ignore(&mut self, path: &Path, why: &str) {
        self.ignored.push((file_name(path), why.to_owned()));
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn short_name(file: &Source) -> String {
    match file {
        Source::Builtin { name, .. } => (*name).to_owned(),
        _ => file.path().map(file_name).unwrap_or_default(),
    }
}

/// Whether it is still as `pack new` wrote it.
pub fn is_template(file: &Source) -> bool {
    let length = file.stamp().map_or(0, |stamp| stamp.length);
    shipped::may_be_template(length) && file.read(0, length).is_ok_and(|bytes| shipped::is_template(&bytes))
}

type Listing = Vec<(PathBuf, Result<Role, &'static str>)>;

/// In order of name, without what file managers leave behind.
fn list(folder: &Path) -> Result<Listing, Unplayable> {
    let entries = disk::names(folder, MAX_FILES + 1).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound if SHIPPED.iter().any(|name| folder == Path::new(name)) => {
            Unplayable::new(format!("there is no such folder; did you mean builtin:{}?", folder.display()))
        }
        io::ErrorKind::NotFound => Unplayable::new("there is no such folder"),
        io::ErrorKind::NotADirectory => Unplayable::new("a pack is a folder, and this is a file"),
        _ => error.into(),
    })?;
    let mut paths: Vec<PathBuf> = entries.into_iter().map(|(name, _)| folder.join(name)).collect();
    if paths.len() > MAX_FILES {
        return Err(Unplayable::new(format!("it is over the limit of {MAX_FILES} files for a pack")));
    }
    paths.retain(|path| !path.file_name().is_some_and(is_ignored));
    paths.sort();
    let names: HashSet<String> = paths.iter().map(|path| file_name(path)).collect();
    let with_role = |path: PathBuf| {
        let role = Role::of(&file_name(&path), |name| names.contains(name));
        (path, role)
    };
    Ok(paths.into_iter().map(with_role).collect())
}
