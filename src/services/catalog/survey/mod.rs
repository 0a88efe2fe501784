//! Looking at every file that the show's paths lead to, for the plan to judge. It takes as long as the disks do.

mod packs;
mod tournaments;

use std::collections::HashMap;
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::folder::{self, PACK_FOLDER, is_folder_list, is_working_copy};
use super::lists::{self, ListText};
use super::locate::Locator;
use super::memory::Memory;
use super::{Root, kind};
use crate::services::disk;
use crate::services::file::ordinary_stamp;
use crate::services::live::network::check_address;
use crate::services::readers::zip::ZipContents;
use crate::services::watch::Watch;
use crate::services::worker::{Job, Worker};
use crate::show::ShowTime;
use crate::show::content::tournament::{Export, PairingRow};
use crate::show::content::{Source, Stamp, builtin};
use crate::show::plan::facts::{Body, Facts, File, FolderFacts, LastWrite, ListFacts, RootFacts, Unlisted};
use crate::show::plan::is_private_name;
use crate::show::playlist::{Entry, FileKind, ListItem, MAX_ITEMS, Target, too_many_items};
use crate::text::{Unplayable, hash};

const MAX_DEPTH: usize = 16;
/// Playlists that name each other many times over hold no item, and would never end.
const MAX_VISITS: usize = 2 * MAX_ITEMS;
/// So many of the files that cannot play are found all the same, for the plan to name.
const MAX_UNREAD: usize = 5000;

/// What one survey leaves to the next: by the hash of its path, each file as it was.
#[derive(Default)]
pub struct Known(HashMap<u64, KnownFile>);

#[derive(Clone)]
struct KnownFile {
    stamp: Stamp,
    /// Whether it has come since the first survey, and has not yet been still from one to the next.
    is_arriving: bool,
    write: LastWrite,
    /// What was read of it need not be read again while it keeps its stamp.
    kind: Option<FileKind>,
    list: Option<Box<ListText>>,
    /// A zip that has been listed has its games here, or none if it is a pack.
    members: Option<Option<Vec<Source>>>,
    export: Option<Result<Arc<Export>, Unplayable>>,
    pairing_rows: Option<Arc<[Vec<PairingRow>]>>,
    /// This outlasts a change of the file, which may be a bad export.
    last_good_export: Option<Arc<Export>>,
}

/// What the disk says of a path: its metadata, and where it leads if it is a link.
type Status = io::Result<(Metadata, Option<PathBuf>)>;

fn status_of(path: &Path) -> Status {
    let metadata = fs::symlink_metadata(path)?;
    if metadata.is_symlink() { Ok((fs::metadata(path)?, Some(fs::canonicalize(path)?))) } else { Ok((metadata, None)) }
}

fn status_with_real_path(path: &Path) -> Status {
    Ok((fs::metadata(path)?, Some(fs::canonicalize(path)?)))
}

pub struct Survey<'a> {
    /// Whatever could change the facts.
    pub watch: Watch,
    pub known: Known,
    /// The entry on screen.
    pub shown: Option<&'a Entry>,
    /// None in the first survey, in which nothing is new.
    before: Option<&'a Known>,
    memory: &'a mut Memory,
    worker: &'a Worker,
    now: ShowTime,
    locator: Locator,
    /// The folders and lists that led here, by their real paths or else their names.
    trail: Vec<u64>,
    visits: usize,
    /// This counts the room that the tournaments take.
    results: usize,
    unread_left: usize,
    has_stall: bool,
}

impl<'a> Survey<'a> {
    pub fn new(before: Option<&'a Known>, memory: &'a mut Memory, worker: &'a Worker, now: ShowTime) -> Survey<'a> {
        Survey {
            watch: Watch::default(),
            known: Known::default(),
            shown: None,
            before,
            memory,
            worker,
            now,
            locator: Locator::default(),
            trail: Vec::new(),
            visits: 0,
            results: 0,
            unread_left: MAX_UNREAD,
            has_stall: false,
        }
    }

    /// `given` are from the command line, and `opened` from the screen.
    pub fn run(&mut self, given: &[Root], opened: &[Root]) -> Facts {
        let mut roots = Vec::new();
        for (place, Root { source, settings }) in given.iter().chain(opened).enumerate() {
            let is_given = place < given.len();
            // Whoever opens a file means it as it is now.
            let before = if is_given { self.before } else { None };
            let kept = std::mem::replace(&mut self.before, before);
            let file = self.named(source.clone(), settings.live == Some(true));
            self.before = kept;
            roots.push(RootFacts { file, settings: Arc::clone(settings), is_given });
        }
        let pairing_tables = self.pairing_tables(&roots);
        Facts {
            roots,
            pairing_tables,
            working_folder: std::env::current_dir().unwrap_or_default(),
            has_stall: self.has_stall,
        }
    }

    /// What a flag or an item names, as against a file that lies in a folder.
    fn named(&mut self, source: Source, is_live: bool) -> File {
        let status = source.path().map(|path| disk::ask(path, status_with_real_path));
        let metadata = status.iter().flatten().next().map(|(metadata, _)| metadata.clone());
        let is_folder = metadata.as_ref().is_some_and(Metadata::is_dir);
        let pack = source.path().filter(|_| is_live || !is_folder).map(|path| match is_folder {
            true => path.join(PACK_FOLDER),
            false => path.with_file_name(PACK_FOLDER),
        });
        let nearby_pack = pack.filter(|pack| self.locator.is_folder(pack, &mut self.watch));
        // A live folder may be made only after the show has begun, and then may hold tournaments.
        if is_live && metadata.is_none() {
            self.watch.add_as_seen(source.path(), None);
        }
        if !is_live {
            self.watch.add_as_seen(source.path(), metadata.map(Stamp::from));
            let file = self.look_at(source, status, None);
            return File { nearby_pack: file.nearby_pack.or(nearby_pack), ..file };
        }
        let real_path = status.and_then(|status| status.ok()?.1).map(Arc::from);
        let refusal = source.address().and_then(|address| check_address(address).err());
        let body = refusal.map_or(Body::Item(FileKind::Live), Body::Unreadable);
        let file = File { source, real_path, stamp: metadata.map(Stamp::from), nearby_pack, body };
        if is_folder { File { body: self.live_folder(&file), ..file } } else { file }
    }

    /// `status` is None for what is on no disk. `folder` is the real path of the one that it was found in.
    fn look_at(&mut self, source: Source, status: Option<Status>, folder: Option<&Path>) -> File {
        let (metadata, link) = match status.transpose() {
            Ok(status) => status.unzip(),
            Err(error) => return self.unreadable(source, error),
        };
        let in_folder = || Some(folder?.join(source.path()?.file_name()?));
        let real_path = link.flatten().or_else(in_folder).map(Arc::from);
        let mut file = File { source, real_path, stamp: None, nearby_pack: None, body: Body::Arriving };
        file.stamp = metadata.clone().map(Stamp::from);
        self.visits += 1;
        let body = match metadata {
            _ if self.visits > MAX_VISITS => {
                Err(Unplayable::new(format!("{}, and so is what follows", too_many_items())))
            }
            Some(metadata) if metadata.is_dir() => self.folder(&mut file),
            metadata => metadata
                .map_or_else(|| file.source.stamp(), ordinary_stamp)
                .map_err(Unplayable::from)
                .and_then(|stamp| self.ordinary_file(&mut file, stamp, folder.is_some())),
        };
        file.body = body.unwrap_or_else(Body::Unreadable);
        // What is refused may be half copied, and is worth another look when it changes.
        if !matches!(file.body, Body::Item(_) | Body::Games(_) | Body::LeftAlone(_)) {
            self.watch.add_as_seen(file.source.path(), file.stamp);
        }
        self.remember_list(&file);
        file
    }

    fn unreadable(&mut self, source: Source, error: io::Error) -> File {
        self.has_stall |= error.kind() == io::ErrorKind::TimedOut;
        self.watch.add_as_seen(source.path(), None);
        File { source, real_path: None, stamp: None, nearby_pack: None, body: Body::Unreadable(error.into()) }
    }

    /// What is known of a file as it is now. That is kept for the next survey.
    fn known(&mut self, file: &File, stamp: Stamp) -> &mut KnownFile {
        let key = hash(file.source.name());
        let before = self.before.map(|known| known.0.get(&key));
        self.known.0.entry(key).and_modify(|known| known.forget_unless(stamp)).or_insert_with(|| {
            match before.flatten() {
                Some(old) if old.stamp == stamp => KnownFile { is_arriving: false, ..old.clone() },
                old => {
                    // The file's own date may be wrong, so it counts only until the file is seen to change.
                    let age = stamp.modified.filter(|_| old.is_none()).and_then(|time| time.elapsed().ok());
                    let write = LastWrite { seen_at: self.now, age: age.unwrap_or_default(), former_delay: None };
                    let is_arriving = before.is_some() && old.is_none_or(|old| old.is_arriving || old.kind.is_none());
                    KnownFile::new(stamp, is_arriving, write, old)
                }
            }
        })
    }

    fn ordinary_file(&mut self, file: &mut File, stamp: Stamp, is_in_folder: bool) -> Result<Body, Unplayable> {
        file.stamp = Some(stamp);
        let was_list = !is_in_folder && lists::was_list(&file.source, self.memory);
        let shown_kind = self.shown.filter(|shown| shown.source.name() == file.source.name()).map(|shown| shown.kind);
        let kind = match self.known(file, stamp).kind.or(was_list.then_some(FileKind::Playlist)) {
            Some(kind) => kind,
            // Whoever is editing the file on screen may have emptied or broken it for a while.
            None => kind::of_file(&file.source, stamp.length).or_else(|why| {
                shown_kind.or_else(|| self.last_good_export(file, stamp).map(|_| FileKind::Tournament)).ok_or(why)
            })?,
        };
        let known = self.known(file, stamp);
        known.kind = Some(kind);
        let (is_arriving, write) = (known.is_arriving && file.source.path().is_some(), known.write);
        Ok(match kind {
            FileKind::Playlist if is_in_folder => Body::LeftAlone(Unlisted::OtherList),
            FileKind::Playlist => self.list(file, false)?,
            _ if is_arriving => Body::Arriving,
            FileKind::Tournament => self.tournament(file, stamp)?,
            FileKind::Zip => self.zip(file, stamp, write)?,
            FileKind::Pgn => match &file.real_path {
                Some(path) => Body::Games(LastWrite { former_delay: self.memory.former_delay(path), ..write }),
                None => Body::Item(kind),
            },
            kind => Body::Item(kind),
        })
    }

    /// Returns None for a pack.
    fn members(&mut self, zip: &File, stamp: Stamp) -> Result<Option<Vec<Source>>, Unplayable> {
        let worker = self.worker;
        let known = self.known(zip, stamp);
        if known.members.is_none() {
            known.members = Some(match worker.run(Job::Zip, zip.source.clone()).head()? {
                ZipContents::Games(games) => Some(games.into_iter().map(|entry| zip.source.member(entry)).collect()),
                ZipContents::Pack => None,
            });
        }
        Ok(known.members.clone().flatten())
    }

    fn zip(&mut self, zip: &File, stamp: Stamp, write: LastWrite) -> Result<Body, Unplayable> {
        let Some(members) = self.members(zip, stamp)? else { return Ok(Body::LeftAlone(Unlisted::Pack)) };
        let file = |source: &Source| {
            let stamp = if let Source::Zipped(member) = source { Some(member.stamp_in(stamp)) } else { None };
            File { source: source.clone(), real_path: None, stamp, nearby_pack: None, body: Body::Games(write) }
        };
        let members: Vec<File> = members.iter().map(file).collect();
        self.visits += members.len();
        Ok(Body::Zip(members))
    }

    /// Does `work` with `holder` on the trail.
    fn inside<T>(&mut self, holder: &File, work: impl FnOnce(&mut Self) -> T) -> Result<T, Unplayable> {
        let key = holder.real_path.as_ref().map_or_else(|| hash(holder.source.name()), hash);
        if self.trail.contains(&key) {
            let why = "it leads back to itself, which is a cycle; remove the link or the playlist item";
            return Err(Unplayable::new(why));
        } else if self.trail.len() == MAX_DEPTH {
            return Err(Unplayable::new(format!("it is nested past the limit of {MAX_DEPTH}")));
        }
        self.trail.push(key);
        let result = work(self);
        self.trail.pop();
        Ok(result)
    }

    fn list(&mut self, file: &File, is_folders_own: bool) -> Result<Body, Unplayable> {
        let present = self.list_text(file);
        let (list, fault) = lists::usable(&file.source, &present, is_folders_own, self.memory);
        let targets = self.inside(file, |survey| {
            let mut targets = Vec::new();
            for item in list.items() {
                targets.push((survey.visits <= MAX_VISITS).then(|| survey.target(item, &file.source)).flatten());
            }
            targets
        })?;
        Ok(Body::List(Box::new(ListFacts { list, targets, fault })))
    }

    fn list_text(&mut self, file: &File) -> Result<ListText, Unplayable> {
        let Some(stamp) = file.stamp else { return ListText::read(&file.source) };
        let known = self.known(file, stamp);
        match &known.list {
            Some(list) => Ok((**list).clone()),
            None => ListText::read(&file.source).inspect(|list| known.list = Some(Box::new(list.clone()))),
        }
    }

    fn remember_list(&mut self, holder: &File) {
        let list = if let Body::Folder(folder) = &holder.body { folder.list.as_ref() } else { Some(holder) };
        if let Some(list @ File { body: Body::List(facts), .. }) = list
            && facts.fault.is_none()
            && facts.list.doubt.is_none()
            && self.visits <= MAX_VISITS
            && !self.has_stall
            && let Ok(present) = self.list_text(list)
        {
            lists::keep(&list.source, &present, holder, self.memory);
        }
    }

    fn target(&mut self, item: &ListItem, list: &Source) -> Option<File> {
        let source = match &item.target {
            Target::Unknown => return None,
            Target::Text(text) => {
                let source =
                    Source::Text { name: format!("{} (text)", list.name()).into(), text: text.as_str().into() };
                let stamp = source.stamp().ok();
                return Some(File {
                    source,
                    real_path: None,
                    stamp,
                    nearby_pack: None,
                    body: Body::Item(FileKind::Notice),
                });
            }
            Target::Path(path) => match path.strip_prefix(builtin::PREFIX) {
                // A wrong built-in name is reported as a file that is missing.
                Some(name) => builtin::find(name).unwrap_or_else(|| Source::File(path.into())),
                None => Source::at_address(path).unwrap_or_else(|| Source::File(self.locator.find_listed(list, path))),
            },
        };
        Some(self.named(source, item.settings.live == Some(true)))
    }

    fn folder(&mut self, file: &mut File) -> Result<Body, Unplayable> {
        let (Some(path), Some(real_path)) = (file.source.path(), file.real_path.clone()) else {
            return Err(Unplayable::new("it is no folder on a disk"));
        };
        let children = folder::children(path, MAX_ITEMS + 1);
        let children = children.inspect_err(|error| self.has_stall |= error.kind() == io::ErrorKind::TimedOut)?;
        let has_pack_files = packs::has_settings(&children);
        let is_named_pack = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(PACK_FOLDER));
        if (has_pack_files || is_named_pack) && !packs::is_show(&children) {
            self.watch.add_as_seen(Some(path), file.stamp);
            return Ok(Body::LeftAlone(Unlisted::Pack));
        }
        let (packs, children): (Vec<_>, Vec<_>) = children.into_iter().partition(|child| self.is_pack(child));
        let (lists, children): (Vec<_>, Vec<_>) =
            children.into_iter().partition(|child| child.path.file_name().is_some_and(is_folder_list));
        let mut lists: Vec<PathBuf> = lists.into_iter().map(|list| list.path).collect();
        lists.sort();
        file.nearby_pack = packs::look_among(&packs).or(has_pack_files.then(|| path.to_owned()));

        let mut facts = FolderFacts { list: None, files: Vec::new(), unread: Vec::new() };
        facts.list = lists.first().and_then(|list| self.own_list(list));
        let plays_files = facts.list.as_ref().is_none_or(|list| match &list.body {
            Body::List(facts) => facts.list.items.is_none(),
            _ => false,
        });
        let mut to_read = Vec::new();
        for child in children {
            let name = child.name();
            if plays_files && !is_private_name(name) {
                to_read.push(child);
            } else {
                folder::add_files_of(&child, name.as_ref(), &mut facts.unread, &mut self.unread_left);
            }
        }
        let statuses = disk::ask_each(to_read.iter().map(|child| child.path.clone()).collect(), status_of);
        facts.files = self.inside(file, |survey| {
            let mut files: Vec<File> = lists.iter().skip(1).map(|list| left_alone(list, Unlisted::OtherList)).collect();
            files.extend(packs.iter().map(|pack| left_alone(&pack.path, Unlisted::Pack)));
            for (child, status) in to_read.into_iter().zip(statuses) {
                files.push(match child.name() {
                    _ if survey.visits > MAX_VISITS => break,
                    _ if has_pack_files && child.has_role() => left_alone(&child.path, Unlisted::PackFile),
                    name if !child.is_folder && is_working_copy(name) => left_alone(&child.path, Unlisted::WorkingCopy),
                    _ => survey.look_at(Source::File(child.path), Some(status), Some(&real_path)),
                });
            }
            files
        })?;
        Ok(Body::Folder(Box::new(facts)))
    }

    /// None if that list is what led to the folder, whose name then means the files in it.
    fn own_list(&mut self, path: &Path) -> Option<File> {
        let (metadata, real_path) = disk::ask(path, status_with_real_path).ok().unzip();
        let (stamp, real_path) = (metadata.map(Stamp::from), real_path.flatten().map(Arc::from));
        let source = Source::File(path.to_owned());
        if self.trail.contains(&real_path.as_ref().map_or_else(|| hash(source.name()), hash)) {
            return None;
        }
        self.watch.add_as_seen(Some(path), stamp);
        let file = File { source, real_path, stamp, nearby_pack: None, body: Body::Arriving };
        Some(File { body: self.list(&file, true).unwrap_or_else(Body::Unreadable), ..file })
    }
}

impl KnownFile {
    fn new(stamp: Stamp, is_arriving: bool, write: LastWrite, old: Option<&KnownFile>) -> KnownFile {
        let last_good_export = old.and_then(|old| old.last_good_export.clone());
        KnownFile {
            stamp,
            is_arriving,
            write,
            kind: None,
            list: None,
            members: None,
            export: None,
            pairing_rows: None,
            last_good_export,
        }
    }

    /// One survey may come to a file twice, and it may have changed in between.
    fn forget_unless(&mut self, stamp: Stamp) {
        if self.stamp != stamp {
            let write = LastWrite { age: Duration::ZERO, ..self.write };
            *self = KnownFile::new(stamp, self.is_arriving, write, Some(self));
        }
    }
}

fn left_alone(path: &Path, why: Unlisted) -> File {
    File {
        source: Source::File(path.to_owned()),
        real_path: None,
        stamp: None,
        nearby_pack: None,
        body: Body::LeftAlone(why),
    }
}
