//! Telling the packs in a folder from what plays.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::path::PathBuf;

use super::{Survey, left_alone};
use crate::services::catalog::folder::{self, PACK_FOLDER, is_folder_list};
use crate::services::disk;
use crate::show::content::Stamp;
use crate::show::messages::library::Child;
use crate::show::plan::facts::Unlisted;
use crate::show::plan::is_private_name;
use crate::show::playlist::{FileKind, MAX_ITEMS};
use crate::view::pack::Role;

impl Child {
    pub(super) fn name(&self) -> &OsStr {
        self.path.file_name().unwrap_or_default()
    }

    fn kind(&self) -> Option<FileKind> {
        FileKind::of_name(&self.name().to_string_lossy()).filter(|_| !self.is_folder)
    }

    fn is_pack_folder_by_name(&self) -> bool {
        self.is_folder && self.name().eq_ignore_ascii_case(PACK_FOLDER)
    }

    /// Whether a pack that it lies in would use it.
    pub(super) fn has_role(&self) -> bool {
        !self.is_folder && Role::of(&self.name().to_string_lossy(), |_| true).is_ok()
    }
}

pub(super) fn has_settings(children: &[Child]) -> bool {
    children.iter().any(|child| Role::is_settings(&child.name().to_string_lossy()))
}

/// A folder that was named as a show stays one if it has a list or games, though a pack's files lie among them.
pub(super) fn is_show(children: &[Child]) -> bool {
    children.iter().any(|child| is_folder_list(child.name()) || child.kind() == Some(FileKind::Pgn))
}

/// Of a folder's packs, the one named `pack` is its look, or else the newest.
pub(super) fn look_among(packs: &[Child]) -> Option<PathBuf> {
    let written = |pack: &Child| Stamp::of(&pack.path).and_then(|stamp| stamp.modified);
    packs
        .iter()
        .min_by_key(|pack| (!pack.is_pack_folder_by_name(), Reverse(written(pack))))
        .map(|pack| pack.path.clone())
}

impl Survey<'_> {
    pub(super) fn is_pack(&mut self, child: &Child) -> bool {
        let is_zip = child.kind() == Some(FileKind::Zip);
        if is_private_name(child.name()) || !(child.is_folder || is_zip) {
            return false;
        }
        let Ok(stamp) = disk::metadata(&child.path).map(Stamp::from) else { return false };
        // It may become a pack, or stop being one.
        self.watch.add_as_seen(Some(&child.path), Some(stamp));
        if is_zip {
            return self.members(&left_alone(&child.path, Unlisted::Pack), stamp).is_ok_and(|games| games.is_none());
        }
        child.is_pack_folder_by_name()
            || folder::children(&child.path, MAX_ITEMS).is_ok_and(|inner| has_settings(&inner))
    }
}
