//! Folders and playlist files to a flat list of entries, one small step at a time.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::folder::Listing;
use super::locate::find_listed;
use super::network::check_address;
use super::privacy::Privacy;
use super::progress::{Progress, Step};
use super::watch::Watch;
use super::worker::{Job, Task, Worker};
use crate::platform::Waker;
use crate::playlist::schedule::Schedule;
use crate::playlist::{
    Entry, EntryId, FileKind, ItemSettings, List, MAX_ITEMS, PhoneSettings, ScreenSettings, asks_for_lock,
    too_many_items,
};
use crate::source::{Source, Unplayable, ZipEntry, builtin, decode_text, hash, printable};
use crate::words::{self, Language};

const MAX_DEPTH: usize = 16;
/// Playlists that name each other many times over hold no item, and would never end.
const MAX_VISITS: usize = 10 * MAX_ITEMS;
/// A stick is a folder inside the folder that sticks are mounted in.
const MAX_DEPTH_OF_SCREEN_SETTINGS: usize = 2;
/// Notepad adds the second ending unasked.
pub const FOLDER_LISTS: [&str; 2] = ["chessreel.toml", "chessreel.toml.txt"];
pub const MAX_REFUSALS: usize = 100;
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

/// For the organiser to read on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// Without its folders.
    pub file: String,
    pub why: Unplayable,
}

impl Refusal {
    pub fn new(source: &Source, why: &Unplayable) -> Refusal {
        Refusal { file: source.short_name(), why: why.clone() }
    }
}

/// What a scan has learnt besides the entries.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShowInfo {
    pub title: Option<String>,
    pub screen: ScreenSettings,
    pub phones: PhoneSettings,
    pub ticker: Option<String>,
    pub timezone: Option<jiff::tz::TimeZone>,
    pub language: Option<Language>,
    pub sound: Option<bool>,
    /// Whether a list that could have locked the screen has a mistake, and does not say.
    pub is_lock_in_doubt: bool,
    /// The first mistake in a playlist, for the screen.
    pub mistake: Option<String>,
    /// When the screen is awake.
    pub awake: Option<Schedule>,
    /// Whether anything goes by the date or the time.
    pub uses_clock: bool,
    /// The first files that were refused, and mistakes in playlists.
    pub refusals: Rc<Vec<Refusal>>,
}

/// What a folder or playlist hands down to all that it holds.
#[derive(Clone, Default)]
struct Context {
    settings: Rc<ItemSettings>,
    /// The folders and playlists that led here, by their real names.
    trail: Rc<[String]>,
    /// Under an item with `others`: its list, and that list's folder.
    except: Option<(Rc<List>, Rc<Path>)>,
}

enum Pending {
    Root(Source, Context),
    /// Of a playlist, found only once the kind of an item was known.
    Mistake(Source, Unplayable),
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
        list: Rc<List>,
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
    /// The playlists as this scan has them, and as an earlier one last read them whole.
    lists: HashMap<PathBuf, Rc<List>>,
    last_good: HashMap<PathBuf, Rc<List>>,
}

type Outcome = Result<Option<Found>, Unplayable>;

impl Scan {
    pub fn new(worker: Worker) -> Scan {
        Scan { worker, ..Scan::default() }
    }

    /// An empty scan that falls back on the playlists that this one has read.
    pub fn successor(&self) -> Scan {
        Scan { last_good: self.lists.clone(), ..Scan::new(self.worker.clone()) }
    }

    /// Scans `source` after all that is pending.
    pub fn add(&mut self, source: Source, settings: Rc<ItemSettings>) {
        self.privacy.add_root(&source);
        self.pending.insert(0, Pending::Root(source, Context { settings, ..Context::default() }));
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
            Pending::Mistake(list, why) => {
                let outcome = "the item plays without it";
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
                Step::Done(reply) => {
                    let listed = reply.head::<Vec<ZipEntry>>();
                    let members = listed.map(|entries| Pending::Members(zip.clone(), entries.into_iter(), context));
                    (zip, members.map(|members| self.pending.push(members)).map(|()| None))
                }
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
            Pending::Items { source, list, mut offset, context } => {
                let Some(mut item) = list.next_item(&mut offset) else { return Step::BUSY };
                let is_text = item.text.is_some() || (item.path.is_empty() && item.countdown.is_some());
                let named = if is_text {
                    let text = item.text.as_deref().unwrap_or_default().into();
                    Source::Text { name: format!("{} (text)", source.name()).into(), text }
                } else {
                    source_named(&item.path, &source)
                };
                let is_hidden = is_text && self.privacy.is_private(FileKind::Notice, &source);
                item.pack = item.pack.map(|pack| pack_named(pack, &source));
                let except = item.others.then(|| (Rc::clone(&list), beside(&source, "").into()));
                let has_countdown = item.countdown.is_some();
                let inner = Context { settings: Rc::new(item.within(&context.settings)), except, ..context.clone() };
                self.pending.push(Pending::Items { source: source.clone(), list, offset, context });
                if is_hidden {
                    return Step::BUSY;
                }
                let outcome = inner.dated(&named).and_then(|inner| self.visit_named(named.clone(), inner));
                if has_countdown && let Ok(Some(Found::Playable(entry))) = &outcome {
                    self.pending.extend(entry.check_countdown().err().map(|why| Pending::Mistake(source, why)));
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
        for why in reasons.iter().take(MAX_REFUSALS - self.info.refusals.len()) {
            // A reason may quote its file, which a stick must not get on screen by naming it.
            let is_secret = source.stamp().is_ok() && self.privacy.check(FileKind::Notice, source, true).is_err();
            let withheld = Unplayable::new("it is private, or lies outside the show's folders");
            Rc::make_mut(&mut self.info.refusals).push(Refusal::new(source, if is_secret { &withheld } else { why }));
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
                    Rc::make_mut(&mut context.settings).nearby_pack = Some(pack);
                }
            }
        }
        let kind = if matches!(source, Source::Text { .. }) {
            FileKind::Notice
        } else if is_live {
            source.address().map(check_address).transpose()?;
            FileKind::Live
        } else if source.path().is_some_and(|path| self.last_good.contains_key(path) && path.is_file()) {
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
            _ => {
                self.privacy.check(kind, &source, self.info.screen.locked == Some(true))?;
                self.info.uses_clock |= !context.settings.schedules.is_empty() || context.settings.countdown.is_some();
                self.entries_found += 1;
                if self.entries_found > MAX_ITEMS {
                    return Err(self.give_up());
                }
                let name = source.name();
                let occurrence = *self.occurrences.entry(hash(&name)).and_modify(|count| *count += 1).or_default();
                let id = EntryId::new(&name, occurrence);
                let stamp = source.stamp().ok();
                return Ok(Some(Found::Playable(Entry {
                    id,
                    source,
                    occurrence,
                    kind,
                    stamp,
                    settings: context.settings,
                })));
            }
        }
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
                Rc::make_mut(&mut context.settings).nearby_pack = Some(child.path.clone());
            } else if FOLDER_LISTS.iter().any(|name| child.is_named(name)) {
                own_list = own_list.take().into_iter().chain([child.path.clone()]).min();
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
        match own_list.map(Source::File).filter(|list| !context.trail.contains(&list.real_name())) {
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
        let has_say = context.trail.len() < MAX_DEPTH_OF_SCREEN_SETTINGS;
        let mut inside = context.inside(&source)?;
        let (list, found) = self.usable_list(&source, parsed, folder.is_some());
        let settings = list.settings();
        if has_say {
            let mut screen = settings.screen();
            if found.is_some() && screen.locked != Some(true) {
                if list.mistakes.is_empty() && starts_by_asking_for_lock(&source) {
                    screen.locked = Some(true);
                }
                self.info.is_lock_in_doubt |= screen.locked.is_none();
            }
            self.info.screen = self.info.screen.or(screen);
            self.info.phones = self.info.phones.and(settings.phones());
            self.info.ticker = self.info.ticker.take().or_else(|| settings.ticker.clone());
            self.info.timezone = self.info.timezone.take().or_else(|| settings.timezone.clone());
            self.info.language = self.info.language.take().or_else(|| settings.language.clone());
            self.info.sound = self.info.sound.or(settings.sound);
        }
        let title = if matches!(source, Source::Builtin { .. }) { words::builtin::translate } else { printable };
        self.info.title = self.info.title.take().or_else(|| settings.title.as_deref().map(title));

        let files = folder.filter(|_| list.item_count == 0);
        if let Some((folder, _)) = &files {
            inside = context.inside(folder)?;
        }
        let group = hash(&inside.trail);
        let shared = Rc::make_mut(&mut inside.settings);
        shared.pack = shared.pack.take().or_else(|| settings.pack.clone().map(|pack| pack_named(pack, &source)));
        shared.director = shared.director.or(settings.director);
        shared.effects = shared.effects.or(settings.effects);
        let schedule = Some(settings.schedule()).filter(|schedule| !schedule.is_always_on());
        self.info.uses_clock |= schedule.is_some();
        if has_say && shared.path.is_empty() {
            self.info.awake = self.info.awake.take().or(schedule);
        } else {
            shared.schedules.extend(schedule);
        }
        shared.delay = settings.delay.or(shared.delay);
        shared.shuffle_group = shared.shuffle_group.or(settings.shuffle.then_some(group));
        self.pending.push(match files {
            Some((_, listing)) => Pending::Files(listing, inside),
            None => Pending::Items { source, list, offset: 0, context: inside },
        });
        Ok(found)
    }

    /// What is right in a list, or else its last good version, or else an empty one; and what to report.
    fn usable_list(
        &mut self,
        source: &Source,
        parsed: Result<List, Unplayable>,
        may_be_empty: bool,
    ) -> (Rc<List>, Option<Found>) {
        let name = source.name();
        let (list, fault) = match parsed {
            Ok(list) if list.item_count == 0 && (list.has_lost_items || !may_be_empty) => {
                let why = list.mistakes.last().cloned().unwrap_or_else(|| Unplayable::new("the playlist has no items"));
                (Rc::new(list), Some(why))
            }
            Ok(list) => (Rc::new(list), None),
            Err(why) => (Rc::default(), Some(why)),
        };
        if let Some((first, file)) =
            fault.as_ref().or(list.mistakes.first()).zip(source.path().and_then(Path::file_name))
        {
            self.info.mistake.get_or_insert_with(|| printable(&first.located_in(&file.to_string_lossy())));
        }
        let last_good = source.path().and_then(|path| self.last_good.get(path)).cloned();
        let (list, mistakes, outcome) = match (fault, last_good) {
            (None, _) => (Rc::clone(&list), list.mistakes.clone(), "the rest of the list is used"),
            (Some(why), Some(last_good)) => (last_good, vec![why], "its last good version plays on"),
            (Some(why), None) => return (list, Some(Found::Unplayable { name, why })),
        };
        self.lists.extend(source.path().map(|path| (path.to_owned(), Rc::clone(&list))));
        (list, (!mistakes.is_empty()).then_some(Found::Mistakes { name, mistakes, outcome }))
    }
}

impl Context {
    fn leaves_out(&self, file: &Source) -> bool {
        let (Some((list, folder)), Some(path)) = (&self.except, file.path()) else { return false };
        list.names(&path.strip_prefix(folder).unwrap_or(path).to_string_lossy())
    }

    /// For a file or folder whose name may say when it expires.
    fn dated(mut self, source: &Source) -> Result<Context, Unplayable> {
        let name = source.path().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let schedule = Schedule::in_file_name(&name).map_err(Unplayable::new)?;
        if !schedule.is_always_on() {
            Rc::make_mut(&mut self.settings).schedules.push(schedule);
        }
        Ok(self)
    }

    /// For what a folder or playlist holds.
    fn inside(&self, holder: &Source) -> Result<Context, Unplayable> {
        let name = holder.real_name();
        if self.trail.contains(&name) {
            return Err(Unplayable::new(
                "it leads back to itself, which is a cycle; remove the link or the playlist item",
            ));
        }
        if self.trail.len() == MAX_DEPTH {
            return Err(Unplayable::new(format!("it is nested past the limit of {MAX_DEPTH}")));
        }
        Ok(Context { trail: self.trail.iter().cloned().chain([name]).collect(), ..self.clone() })
    }
}

/// For a list that cannot be parsed. Its own keys come first, so its start is enough.
fn starts_by_asking_for_lock(list: &Source) -> bool {
    list.read(0, 64 << 10).is_ok_and(|start| asks_for_lock(&decode_text(&start)))
}

/// What a path names, seen from the playlist that holds it.
fn source_named(path: &str, playlist: &Source) -> Source {
    match path.strip_prefix(builtin::PREFIX) {
        // A wrong built-in name is reported in its turn, as a file that is missing.
        Some(name) => builtin::find(name).unwrap_or_else(|| Source::File(path.into())),
        None => Source::at_address(path)
            .unwrap_or_else(|| Source::File(find_listed(&beside(playlist, path), &beside(playlist, ""), path))),
    }
}

fn pack_named(pack: PathBuf, playlist: &Source) -> PathBuf {
    let name = pack.to_string_lossy();
    if name.starts_with(builtin::PREFIX) { pack } else { beside(playlist, &name) }
}

fn beside(playlist: &Source, path: &str) -> PathBuf {
    let folder = playlist.path().and_then(Path::parent).unwrap_or(Path::new(""));
    let path: PathBuf = folder.join(path.replace('\\', "/")).components().collect();
    if path.as_os_str().is_empty() { ".".into() } else { path }
}
