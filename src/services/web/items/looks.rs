//! The packs that the organiser can choose from: those in the upload folder, and then the shipped ones.

use serde::Serialize;

use super::Items;
use super::rows::lies_in;
use super::undo::file_version;
use crate::services::web::response::{HttpResult, unprocessable};
use crate::services::web::toml_text::{value_of, with_value};
use crate::show::content::Source;
use crate::show::content::builtin::{PREFIX, SHIPPED};
use crate::text::{hash, printable};

#[derive(Serialize)]
pub struct LookOption {
    /// The list's `pack` key takes this value for it.
    pack: String,
    label: String,
    /// This changes whenever its picture may.
    picture: String,
    is_in_use: bool,
}

impl Items {
    pub(super) fn looks(&self) -> Vec<LookOption> {
        let packs = self.parts.iter().filter(|part| part.planned.is_pack);
        let own = packs.filter_map(|part| Some((part.file.as_deref().filter(|name| !name.is_empty())?, part)));
        let own: Vec<_> = own.collect();
        let nearby = own.iter().find(|(name, part)| !name.contains('/') && !part.planned.is_spare_pack);
        let in_use = self.named_look().or(nearby.map(|(name, _)| (*name).to_owned()));
        let in_use = in_use.unwrap_or_else(|| format!("{PREFIX}{}", SHIPPED[0]));
        let look = |pack: String, name: &str, version| LookOption {
            label: printable(&Source::File(name.into()).title()),
            picture: format!("{:x}", hash((&pack, version))),
            is_in_use: pack == in_use,
            pack,
        };
        let own = own.iter().map(|&(name, _)| look(name.to_owned(), name, Some(file_version(&self.folder, name))));
        own.chain(SHIPPED.iter().map(|name| look(format!("{PREFIX}{name}"), name, None))).collect()
    }

    /// The pack that the list names. One in the upload folder has its name there, however the list spells its path.
    fn named_look(&self) -> Option<String> {
        let written = value_of(&self.list.head, "pack")?;
        if written.starts_with(PREFIX) {
            return Some(written);
        }
        let path = Source::File(self.stored.path.clone()).beside(&written);
        Some(self.folder.name_of(&path).unwrap_or(written))
    }

    /// An empty value takes the key away.
    pub(super) fn check_look(&self, pack: &str) -> HttpResult<()> {
        if pack.is_empty() || self.looks().iter().any(|look| look.pack == pack) {
            return Ok(());
        }
        Err(unprocessable("there is no such pack").with_id("web-changed"))
    }

    /// Call it when a file or folder goes, so that the list names no pack that is missing.
    pub(super) fn forget_look_in(&mut self, name: &str) {
        if self.named_look().is_some_and(|pack| lies_in(&pack, name)) {
            self.list.head = with_value(&self.list.head, "pack", None);
        }
    }
}
