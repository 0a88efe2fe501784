//! Whether the built-in show is mixed in among a club's own items.

use std::num::NonZeroUsize;
use std::sync::Arc;

use super::facts::{Body, Facts, File};
use super::{Flags, ShowInfo};
use crate::show::playlist::{Entry, ItemSettings, USUAL_MIX};

pub struct Mix {
    /// One built-in item follows so many of the club's own.
    pub after: NonZeroUsize,
    /// These give the built-in items the club's look.
    pub settings: Arc<ItemSettings>,
    /// The entries of the built-in show, which has a plan of its own.
    pub entries: Vec<Arc<Entry>>,
}

impl Mix {
    /// A flag wins over a list. The mix has no entries yet.
    pub(super) fn of(facts: &Facts, flags: Flags, info: &ShowInfo, look: ItemSettings) -> Option<Mix> {
        let is_default = || (flags.is_kiosk || info.is_locked) && plays_folders_as_they_are(facts, flags);
        let after = flags.mix.or(info.screen.mix).or_else(|| is_default().then_some(USUAL_MIX))?;
        Some(Mix { after: NonZeroUsize::new(after)?, settings: Arc::new(look), entries: Vec::new() })
    }
}

/// Whether the show was given a folder, and nobody has written down what is to play.
fn plays_folders_as_they_are(facts: &Facts, flags: Flags) -> bool {
    let given = || facts.roots.iter().filter(|root| root.is_given).map(|root| &root.file);
    let has_items = |file: &File| leads_to_items(file) && !(flags.takes_uploads && lists_whole_folder(file));
    given().any(|file| matches!(file.body, Body::Folder(_))) && !given().any(has_items)
}

/// The phone writes such a list as soon as the organiser types a notice, which must not end the mix.
fn lists_whole_folder(file: &File) -> bool {
    let Body::Folder(folder) = &file.body else { return false };
    matches!(&folder.list, Some(File { body: Body::List(facts), .. }) if facts.list.items().iter().any(|item| item.others))
}

fn leads_to_items(file: &File) -> bool {
    match &file.body {
        Body::List(facts) => facts.list.items.is_some(),
        _ => file.children().into_iter().any(leads_to_items),
    }
}
