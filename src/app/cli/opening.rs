//! From the paths and flags that were given to the setup of a session.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::args::ShowFlags;
pub use super::secrets::read_token;
use super::terminal::Failure;
use crate::app::session::Setup;
use crate::services::LibraryOptions;
use crate::services::catalog::{Root, Surveyor};
use crate::services::engine::{EngineSettings, find_program};
use crate::services::live::feed::NetworkSettings;
use crate::services::live::network::check_address;
use crate::services::packs::Inventory;
use crate::services::worker::Worker;
use crate::show::Options;
use crate::show::content::{Source, builtin};
use crate::show::plan::{Flags, Plan};
use crate::show::playlist::{FileKind, ItemSettings};
use crate::show::words::answers::NO_SHIZMOO;
use crate::text::Unplayable;

/// What a path names, if it can be played. `shizmoo` is whether `-sh` was given.
pub fn playable(path: &Path, shizmoo: bool) -> Result<(Source, FileKind), Failure> {
    let explain = |mut why: Unplayable| {
        if shizmoo && path.is_file() {
            why.message += &format!(". {}", NO_SHIZMOO.text());
        }
        Failure::unplayable(&path.to_string_lossy(), &why)
    };
    let source = find(path).map_err(explain)?;
    let kind = FileKind::of(&source).map_err(explain)?;
    if is_pack(&source, kind) {
        return Err(explain(Unplayable::new(
            "it is a pack, which gives the look and does not play; put --pack before it",
        )));
    }
    Ok((source, kind))
}

/// The plan says what is a pack. It is made only for a likely one, since making it looks at every file.
fn is_pack(source: &Source, kind: FileKind) -> bool {
    let has_settings = || source.path().is_some_and(Inventory::has_settings);
    let may_be_pack = kind == FileKind::Zip || (kind == FileKind::Folder && has_settings());
    may_be_pack && matches!(&plan_of(source.clone()).rows[..], [row] if row.is_pack())
}

pub fn plan_of(source: Source) -> Plan {
    Surveyor { roots: vec![Root::new(source)], worker: Worker::of_this_program(), ..Surveyor::default() }.plan()
}

/// Finds what a path names. A movie may be named as in kfc_mplayer, with backslashes and no extension.
pub fn find(path: &Path) -> Result<Source, Unplayable> {
    let source = Source::named(path)?;
    Ok(source.path().map(crate::services::catalog::find_file).map_or(source, Source::File))
}

/// A name that leads nowhere is taken for a file that is still to come.
pub fn find_or_await(path: &Path) -> Source {
    find(path).unwrap_or_else(|_| Source::File(path.to_owned()))
}

/// Refuses a pack, an engine or a live source that is not there.
fn check_flags(flags: &ShowFlags) -> Result<(), Failure> {
    if let Some(pack) = &flags.pack {
        Inventory::named(pack, &Worker::of_this_program()).map_err(Failure::Input)?;
    }
    if let Some(name) = flags.engine.as_deref().filter(|name| find_program(name).is_none()) {
        return Err(Failure::Input(format!("--engine {}: there is no such program", name.display())));
    }
    for path in &flags.live {
        let found = match Source::at_path_or_address(path).address() {
            Some(address) => check_address(address),
            None => path.metadata().map(|_| ()).map_err(Unplayable::from),
        };
        found.map_err(|why| Failure::unplayable(&path.to_string_lossy(), &why))?;
    }
    Ok(())
}

/// With no path, it is the built-in show. A kiosk waits for what is missing; at a desk that is a mistake.
pub fn setup(paths: &[PathBuf], flags: &ShowFlags, is_kiosk: bool) -> Result<Setup, Failure> {
    let builtin_show = [PathBuf::from(builtin::SHOW)];
    let paths = if paths.is_empty() && flags.live.is_empty() { &builtin_show } else { paths };
    let sources: Vec<Source> = if is_kiosk {
        paths.iter().map(|path| find_or_await(path)).collect()
    } else {
        check_flags(flags)?;

        let source_of = |path: &PathBuf| playable(path, flags.chance.is_shizmoo()).map(|(source, _)| source);
        paths.iter().map(source_of).collect::<Result<_, _>>()?
    };
    let token = read_token(flags.lichess_token_file.as_deref(), &[paths, &flags.live].concat())?;
    let plain = Arc::new(ItemSettings {
        wall: flags.wall.then_some(true),
        shuffle_group: flags.shuffle.then_some(0),
        ..ItemSettings::default()
    });
    let live = Arc::new(ItemSettings { live: Some(true), ..(*plain).clone() });
    let mut roots: Vec<Root> =
        sources.into_iter().map(|source| Root { source, settings: Arc::clone(&plain) }).collect();
    roots.extend(
        flags.live.iter().map(|path| Root { source: Source::at_path_or_address(path), settings: Arc::clone(&live) }),
    );
    Ok(Setup {
        options: Options {
            show: roots.iter().map(|root| root.source.name()).collect(),
            kiosk: is_kiosk,
            ..flags.options()
        },
        library: LibraryOptions {
            roots,
            flags: Flags { is_kiosk, mix: flags.mix, delay: flags.delay.unwrap_or_default(), ..Flags::default() },
            network: NetworkSettings { is_kiosk, allows_private: flags.allow_private_addresses, is_once: false, token },
            worker: Worker::of_this_program(),
            engine: flags.engine.clone().map(|program| EngineSettings { program, rests: true }),
            ..LibraryOptions::default()
        },
        folders: None,
    })
}
