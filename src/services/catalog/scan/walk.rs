//! Going through folders, zips and the items of playlists, in the order of the show.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::context::Context;
use super::lists::{self, Lists, beside, pack_named, source_named};
use crate::platform::Waker;
use crate::services::catalog::folder::Listing;
use crate::services::catalog::privacy::Privacy;
use crate::services::live::network::check_address;
use crate::services::progress::{Progress, Step};
use crate::services::watch::Watch;
use crate::services::worker::{Job, Task, Worker};
use crate::show::content::{Source, ZipEntry};
use crate::show::plan::ShowInfo;
use crate::show::playlist::{Entry, EntryId, FileKind, ItemSettings, List, MAX_ITEMS, too_many_items};
use crate::text::{Unplayable, hash};

/// Playlists that name each other many times over hold no item, and would never end.
const MAX_VISITS: usize = 10 * MAX_ITEMS;
const PACK_FOLDER: &str = "pack";

pub enum Found {
    Playable(Entry),
    Unplayable {
        name: String,
        why: Unplayable,
    },
    /// A playlist has mistakes, but plays. `outcome` says how.
    Mistakes {
        name: String,
        mistakes: Vec<Unplayable>,
        outcome: &'static str,
    },
}

enum Pending {
    Root(Source, Context),
    /// One that the playlist's own text does not show, and what comes of it.
    Mistake(Source, Unplayable, &'static str),
    /// A folder whose names are being read, with its own list once that is seen.
    Names {
        folder: Source,
        listing: Listing,
        own_list: Option<PathBuf>,
        context: Context,
    },
    Files(Listing, Context),
    /// A playlist that is being parsed. If it is a folder's own, the folder and its files come with it.
    List {
        source: Source,
        task: Box<Task>,
        folder: Option<(Source, Listing)>,
        context: Context,
    },
    /// A zip that is being listed, and then its PGN files.
    Zip(Source, Box<Task>, Context),
    Members(Source, std::vec::IntoIter<ZipEntry>, Context),
    Items {
        source: Source,
        list: Arc<List>,
        offset: usize,
        context: Context,
    },
}

#[derive(Default)]
pub struct Scan {
    pub info: ShowInfo,
    /// Whatever could change the outcome.
    pub watch: Watch,
    worker: Worker,
    privacy: Privacy,
    /// The last is next.
    pending: Vec<Pending>,
    entries_found: usize,
    visits: usize,
    occurrences: HashMap<u64, u32>,
    lists: Lists,
}

type Outcome = Result<Option<Found>, Unplayable>;

impl Scan {
    pub fn new(worker: Worker) -> Scan {
        Scan { worker, ..Scan::default() }
    }

    /// An empty scan that falls back on the playlists that this one has read.
    pub fn successor(&self) -> Scan {
        Scan { lists: self.lists.successor(), ..Scan::new(self.worker.clone()) }
    }

    /// Scans `source` after all that is pending.
    pub fn add(&mut self, source: Source, settings: Arc<ItemSettings>) {
        self.privacy.add_root(&source);
        self.pending.insert(0, Pending::Root(source, Context::root(settings)));
    }

    pub fn is_done(&self) -> bool {
        self.pending.is_empty()
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        if let Some(Pending::List { task, .. } | Pending::Zip(_, task, _)) = self.pending.last() {
            task.waker()
        } else {
            None
        }
    }

    /// It is idle once it is done.
    pub fn step(&mut self) -> Step<Found> {
        let Some(next) = self.pending.pop() else { return Step::Pending(Progress::Idle) };
        let (source, outcome) = match next {
            Pending::Root(source, context) => (source.clone(), self.visit_named(source, context)),
            Pending::Mistake(list, why, outcome) => {
                (list.clone(), Ok(Some(Found::Mistakes { name: list.name(), mistakes: vec![why], outcome })))
            }
            Pending::Names { folder, listing, own_list, context } => {
                (folder.clone(), self.read_names(folder, listing, own_list, context))
            }
            Pending::Files(mut listing, context) => {
                let Some(source) = listing.pop().map(|child| Source::File(child.path)) else { return Step::BUSY };
                self.pending.push(Pending::Files(listing, context.clone()));
                if context.leaves_out(&source) {
                    return Step::BUSY;
                }
                let outcome = FileKind::of(&source).and_then(|kind| match kind {
                    FileKind::Playlist => Ok(None),
                    kind if self.privacy.is_private(kind, &source) => Ok(None),
                    kind => self.visit(source.clone(), kind, context.dated(&source)?),
                });
                (source, outcome)
            }
            Pending::List { source, mut task, folder, context } => match task.poll() {
                Step::Done(reply) => (source.clone(), self.take_list(source, reply.list(), folder, context)),
                Step::Pending(progress) => {
                    self.pending.push(Pending::List { source, task, folder, context });
                    return Step::Pending(progress);
                }
            },
            Pending::Zip(zip, mut task, context) => match task.poll() {
                Step::Done(reply) => (zip.clone(), self.take_members(zip, reply.head(), context)),
                Step::Pending(progress) => {
                    self.pending.push(Pending::Zip(zip, task, context));
                    return Step::Pending(progress);
                }
            },
            Pending::Members(zip, mut entries, context) => {
                let Some(member) = entries.next().map(|entry| zip.member(entry)) else { return Step::BUSY };
                self.pending.push(Pending::Members(zip, entries, context.clone()));
                (member.clone(), self.visit(member, FileKind::Pgn, context))
            }
            Pending::Items { source, list, mut offset, mut context } => {
                let Some(mut item) = list.next_item(&mut offset) else { return Step::BUSY };
                self.pending.push(Pending::Items {
                    source: source.clone(),
                    list: Arc::clone(&list),
                    offset,
                    context: context.clone(),
                });
                let named = if item.text.is_some() || (item.path.is_empty() && item.countdown.is_some()) {
                    if self.privacy.is_private(FileKind::Notice, &source) {
                        return Step::BUSY;
                    }
                    let text = item.text.as_deref().unwrap_or_default().into();
                    Source::Text { name: format!("{} (text)", source.name()).into(), text }
                } else {
                    source_named(&item.path, &source)
                };
                item.pack = item.pack.map(|pack| pack_named(pack, &source));
                context.except = item.others.then(|| (list, beside(&source, "").into()));
                let has_countdown = item.countdown.is_some();
                context.settings = Arc::new(item.within(&context.settings));
                let outcome = context.dated(&named).and_then(|context| self.visit_named(named.clone(), context));
                if has_countdown && let Ok(Some(Found::Playable(entry))) = &outcome {
                    let why = entry.check_countdown().err();
                    self.pending.extend(why.map(|why| Pending::Mistake(source, why, "the item plays without it")));
                }
                (named, outcome)
            }
        };
        match &outcome {
            Err(why) | Ok(Some(Found::Unplayable { why, .. })) => {
                self.note_refusals(&source, std::slice::from_ref(why))
            }
            Ok(Some(Found::Mistakes { mistakes, .. })) => self.note_refusals(&source, mistakes),
            Ok(_) => {}
        }
        match outcome {
            Ok(found) => found.map_or(Step::BUSY, Step::Done),
            Err(why) => {
                // It may be half copied, and is worth another look when it changes.
                self.watch_source(&source);
                Step::Done(Found::Unplayable { name: source.name(), why })
            }
        }
    }

    fn note_refusals(&mut self, source: &Source, reasons: &[Unplayable]) {
        for why in reasons.iter().take(self.info.room_for_refusals()) {
            // A reason may quote its file, which a stick must not get on screen by naming it.
            let is_secret = source.stamp().is_ok() && self.privacy.check(FileKind::Notice, source, true).is_err();
            let withheld = Unplayable::new("it is private, or lies outside the show's folders");
            self.info.add_refusal(source, if is_secret { &withheld } else { why });
        }
    }

    fn watch_source(&mut self, source: &Source) {
        if let Some(path) = source.path() {
            self.watch.add(path);
        }
    }

    /// What a flag or a playlist names, as against a file that lies in a folder.
    fn visit_named(&mut self, source: Source, mut context: Context) -> Outcome {
        self.visits += 1;
        if self.visits > MAX_VISITS {
            return Err(self.give_up());
        }
        let is_live = context.settings.live == Some(true);
        if let Some(path) = source.path() {
            // A live file changes all the time, and its feed sees to that.
            if !is_live {
                self.watch.add(path);
            }
            let is_folder = path.is_dir();
            if is_live || !is_folder {
                let pack = if is_folder { path.join(PACK_FOLDER) } else { path.with_file_name(PACK_FOLDER) };
                self.watch.add(&pack);
                if pack.is_dir() {
                    Arc::make_mut(&mut context.settings).nearby_pack = Some(pack);
                }
            }
        }
        let kind = if matches!(source, Source::Text { .. }) {
            FileKind::Notice
        } else if is_live {
            source.address().map(check_address).transpose()?;
            FileKind::Live
        } else if source.path().is_some_and(|path| self.lists.was_good(path) && path.is_file()) {
            FileKind::Playlist
        } else {
            FileKind::of(&source)?
        };
        self.visit(source, kind, context)
    }

    fn give_up(&mut self) -> Unplayable {
        self.pending.clear();
        Unplayable::new(format!("{}, and so is what follows", too_many_items()))
    }

    fn visit(&mut self, source: Source, kind: FileKind, context: Context) -> Outcome {
        match kind {
            FileKind::Playlist => self.start_list(source, None, context),
            FileKind::Zip => {
                self.watch_source(&source);
                let task = Box::new(self.worker.start(Job::Zip, source.clone()));
                self.pending.push(Pending::Zip(source, task, context));
            }
            FileKind::Folder => {
                self.watch_source(&source);
                let listing = Listing::open(source.path().unwrap_or(Path::new("")), MAX_ITEMS + 1)?;
                self.pending.push(Pending::Names { folder: source, listing, own_list: None, context });
            }
            _ => return Ok(Some(Found::Playable(self.new_entry(source, kind, context.settings)?))),
        }
        Ok(None)
    }

    fn new_entry(&mut self, source: Source, kind: FileKind, settings: Arc<ItemSettings>) -> Result<Entry, Unplayable> {
        self.privacy.check(kind, &source, self.info.screen.locked == Some(true))?;
        self.info.uses_clock |= !settings.schedules.is_empty() || settings.countdown.is_some();
        self.entries_found += 1;
        if self.entries_found > MAX_ITEMS {
            return Err(self.give_up());
        }
        let name = source.name();
        let occurrence = *self.occurrences.entry(hash(&name)).and_modify(|count| *count += 1).or_default();
        Ok(Entry {
            id: EntryId::new(&name, occurrence),
            stamp: source.stamp().ok(),
            source,
            occurrence,
            kind,
            settings,
        })
    }

    fn take_members(&mut self, zip: Source, listed: Result<Vec<ZipEntry>, Unplayable>, context: Context) -> Outcome {
        self.pending.push(Pending::Members(zip, listed?.into_iter(), context));
        Ok(None)
    }

    fn read_names(
        &mut self,
        folder: Source,
        mut listing: Listing,
        mut own_list: Option<PathBuf>,
        mut context: Context,
    ) -> Outcome {
        let has_more = listing.read(|child| {
            if child.is_folder && child.is_named(PACK_FOLDER) {
                Arc::make_mut(&mut context.settings).nearby_pack = Some(child.path.clone());
            } else if child.path.file_name().is_some_and(lists::is_folder_list) {
                if own_list.as_ref().is_none_or(|other| child.path < *other) {
                    own_list = Some(child.path.clone());
                }
            } else {
                return true;
            }
            false
        });
        if has_more {
            self.pending.push(Pending::Names { folder, listing, own_list, context });
            return Ok(None);
        }
        let inside = context.inside(&folder)?;
        // The list's own items may name the folder, which then means the files in it.
        match own_list.map(Source::File).filter(|list| !context.is_inside(list)) {
            Some(list) => self.start_list(list, Some((folder, listing)), context),
            None => self.pending.push(Pending::Files(listing, inside)),
        }
        Ok(None)
    }

    fn start_list(&mut self, source: Source, folder: Option<(Source, Listing)>, context: Context) {
        self.watch_source(&source);
        let task = Box::new(self.worker.start(Job::Playlist, source.clone()));
        self.pending.push(Pending::List { source, task, folder, context });
    }

    fn take_list(
        &mut self,
        source: Source,
        parsed: Result<List, Unplayable>,
        folder: Option<(Source, Listing)>,
        context: Context,
    ) -> Outcome {
        let mut inside = context.inside(&source)?;
        let (list, found) = self.lists.usable(&source, parsed, folder.is_some(), &mut self.info);
        self.info.take_title(&list, &source);
        if context.may_set_screen() {
            self.info.take_screen_settings(&list, lists::starts_by_asking_for_lock(&source), found.is_some());
        } else if folder.is_some() && list.settings().sets_screen() {
            let why = Unplayable::new(
                "settings of the whole screen, such as locked, rotate and ticker, do not count this deep; \
                 move the files out of their folder, to the top of the stick or the show",
            );
            self.pending.push(Pending::Mistake(source.clone(), why, "its items play"));
        }
        // A folder's own list with no items plays the folder.
        let files = folder.filter(|_| list.item_count == 0);
        if let Some((folder, _)) = &files {
            inside = context.inside(folder)?;
        }
        inside.take_item_settings(&list, &source);
        let schedule = list.settings().schedule();
        if !schedule.is_always_on() {
            self.info.uses_clock = true;
            if context.may_set_screen() && inside.settings.path.is_empty() {
                self.info.awake.get_or_insert(schedule);
            } else {
                Arc::make_mut(&mut inside.settings).schedules.push(schedule);
            }
        }
        self.pending.push(match files {
            Some((_, listing)) => Pending::Files(listing, inside),
            None => Pending::Items { source, list, offset: 0, context: inside },
        });
        Ok(found)
    }
}
