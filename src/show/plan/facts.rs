//! What a plan is made from: the show's files and lists, as one survey of the disks found them.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::show::ShowTime;
use crate::show::content::tournament::{Export, PairingRow};
use crate::show::content::{Source, Stamp};
use crate::show::playlist::{FileKind, ItemSettings, List};
use crate::text::{Unplayable, hash};

/// The rows that may be pairings, by the name of their file and then table by table.
pub type PairingTables = HashMap<String, Arc<[Vec<PairingRow>]>>;

#[derive(Default)]
pub struct Facts {
    pub pairing_tables: PairingTables,
    pub roots: Vec<RootFacts>,
    /// Relative paths start here.
    pub working_folder: PathBuf,
    /// Whether some disk did not answer, so that a list may be missing.
    pub has_stall: bool,
}

/// A path that was asked for.
pub struct RootFacts {
    pub file: File,
    pub settings: Arc<ItemSettings>,
    /// Whether it is from the command line, as against one that somebody opened at the screen.
    pub is_given: bool,
}

/// A file, a folder, an address or a list's text, once for each way that leads to it.
pub struct File {
    pub source: Source,
    /// Where its links lead, if it is on a disk.
    pub real_path: Option<Arc<Path>>,
    pub stamp: Option<Stamp>,
    /// The pack in it, or the `pack` folder beside it if a flag or an item names it.
    pub nearby_pack: Option<PathBuf>,
    pub body: Body,
}

pub enum Body {
    Unreadable(Unplayable),
    /// It has just come, and may still be growing.
    Arriving,
    /// Anything that plays by itself, but for games on a disk, tournaments and live folders.
    Item(FileKind),
    Games(LastWrite),
    /// If there is a fault, the export is the last good one.
    Tournament {
        export: Arc<Export>,
        fault: Option<Unplayable>,
    },
    /// A folder that is followed live holds the same folder as an ordinary one, for the tournaments in it.
    LiveFolder(Box<File>),
    Zip(Vec<File>),
    List(Box<ListFacts>),
    Folder(Box<FolderFacts>),
    /// It lies in a folder, and its name says that it does not play.
    LeftAlone(Unlisted),
}

/// Why a file in a folder does not play, though nothing is wrong with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlisted {
    /// Its folder's list has items, and none of them leads to it.
    NotNamed,
    /// It is a playlist, which plays only when it is named.
    OtherList,
    /// A program writes it on the way to the real file, or keeps it as a backup.
    WorkingCopy,
    /// It is a round that is followed live.
    Followed,
    /// It is a tournament of which the show has a newer export.
    OlderExport,
    /// It is a pack. The plan keeps this for one that is the look of something in the show.
    Pack,
    /// It is a pack that nothing in the show uses.
    SparePack,
    /// It is one of a pack's files, in a folder that is a show as well.
    PackFile,
}

/// When a file of games was last written.
#[derive(Clone, Copy, Debug, Default)]
pub struct LastWrite {
    /// At this time of the show's clock, it had been still for `age`.
    pub seen_at: ShowTime,
    pub age: Duration,
    /// If it has lately been followed live, the delay that it had.
    pub former_delay: Option<Duration>,
}

pub struct FolderFacts {
    /// Its `chessreel.toml`, unless that list is what led here.
    pub list: Option<File>,
    /// In the order of their names. It is empty if the list has items, since then only they play.
    pub files: Vec<File>,
    /// Files in and below it that were not looked at, each from the folder on.
    pub unread: Vec<PathBuf>,
}

pub struct ListFacts {
    /// If there is a fault, this is the last good version, or else a list that plays nothing.
    pub list: Arc<List>,
    /// What each item of the list names.
    pub targets: Vec<Option<File>>,
    pub fault: Option<Fault>,
}

/// Why a list cannot be used as it is.
pub struct Fault {
    pub why: Unplayable,
    pub asks_for_lock: bool,
    /// If it has a last good version, the real paths of the files that were there at that time.
    pub known_files: Option<BTreeSet<String>>,
}

impl File {
    /// Two files are one if they share a key. A path alone would miss hard links and letter case, and an inode
    /// alone would miss a file that is replaced while it is looked at.
    pub(super) fn keys(&self) -> impl Iterator<Item = u64> {
        let inode = self.stamp.map(|Stamp { identity: [device, inode, ..], .. }| (device, inode));
        let inode = inode.filter(|&(_, inode)| inode != 0 && self.source.path().is_some());
        self.real_path.as_ref().map(hash).into_iter().chain(inode.map(hash))
    }

    /// The files that it leads to at once.
    pub fn children(&self) -> Vec<&File> {
        match &self.body {
            Body::Zip(members) => members.iter().collect(),
            Body::List(facts) => facts.targets.iter().flatten().collect(),
            Body::Folder(folder) => folder.list.iter().chain(&folder.files).collect(),
            Body::LiveFolder(folder) => vec![folder],
            Body::Tournament { .. }
            | Body::Unreadable(_)
            | Body::Arriving
            | Body::Item(_)
            | Body::Games(_)
            | Body::LeftAlone(_) => Vec::new(),
        }
    }

    /// Visits it and all that it leads to.
    pub fn for_each<'a>(&'a self, visit: &mut impl FnMut(&'a File)) {
        visit(self);
        self.children().into_iter().for_each(|child| child.for_each(visit));
    }
}
