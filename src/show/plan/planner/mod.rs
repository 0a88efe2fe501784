//! Goes through the facts in the order of the show, and gives each file its verdict.

mod lists;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::claims::Claims;
use super::exports::{self, ExportRow};
use super::facts::{Body, Facts, File, FolderFacts, PairingTables, Unlisted};
use super::places::Places;
use super::privacy::Grounds;
use super::rounds::Rounds;
use super::{FileProblem, Flags, Mix, PairingTable, Plan, Row, Verdict};
use crate::show::ShowTime;
use crate::show::content::Source;
use crate::show::playlist::schedule::Schedule;
use crate::show::playlist::{Entry, EntryId, FileKind, ItemSettings, MAX_ITEMS, too_many_items};
use crate::text::{Unplayable, hash};

/// A stick is a folder inside the folder that sticks are mounted in.
const MAX_DEPTH_OF_SCREEN_KEYS: usize = 2;
const PRIVATE: &str =
    "it is never shown, since its name or its folder's starts with \"_\" or \"private\"; rename it to show it";
const OUTSIDE: &str = "it lies outside the folders that this kiosk was given; copy it into one of them";
const NEW_TO_BROKEN_LIST: &str = "it is held back, since it came after its list could last be read; mend the list";

/// What a folder or a list hands down to all that it holds.
#[derive(Clone, Default)]
struct Context<'a> {
    settings: Arc<ItemSettings>,
    /// How many folders and lists led here.
    depth: usize,
    /// Those of each item with `others` on the way here.
    claims: Vec<&'a Claims>,
    /// Why a mistake on the way here holds everything back.
    hold: Option<Unplayable>,
    /// Under the last good version of a list, the only files that a folder may give.
    known_files: Option<&'a BTreeSet<String>>,
    /// The real path of the nearest list, beside which the pictures of its texts lie.
    list_path: Option<Arc<Path>>,
    /// Whether the way here leads through a live folder, of whose files only the tournaments play.
    is_in_live_folder: bool,
}

/// How a file was come to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    /// A flag or an item names it.
    Named,
    InFolder,
}

struct Planner<'a> {
    plan: Plan,
    grounds: Grounds<'a>,
    rounds: Rounds,
    places: Places,
    pairing_tables: &'a PairingTables,
    exports: Vec<ExportRow>,
    /// The pack and the effects of the show's first folder or list, which the mix takes on.
    look: ItemSettings,
    /// How often each file or folder has begun a rotation.
    rotations: HashMap<u64, u32>,
    occurrences: HashMap<u64, u32>,
    entry_count: usize,
    /// The paths that have a row.
    seen: HashSet<u64>,
    /// Files that get a row at the end, unless something has led to them by then: the path, and the real one.
    unread: Vec<(PathBuf, PathBuf)>,
    /// Whether a list that could have locked the screen has a mistake.
    is_lock_in_doubt: bool,
}

impl Plan {
    /// The `previous` plan lends its entries where nothing has changed, and its lock where a mistake hides that.
    pub fn new(facts: &Facts, flags: Flags, previous: &Plan) -> Plan {
        let mut planner = Planner {
            plan: Plan::default(),
            grounds: Grounds::of(facts),
            rounds: Rounds::of(facts, flags.delay),
            places: Places::default(),
            pairing_tables: &facts.pairing_tables,
            exports: Vec::new(),
            look: ItemSettings::default(),
            rotations: HashMap::new(),
            occurrences: HashMap::new(),
            entry_count: 0,
            seen: HashSet::new(),
            unread: Vec::new(),
            is_lock_in_doubt: false,
        };
        for root in &facts.roots {
            let context = Context { settings: Arc::clone(&root.settings), ..Context::default() };
            planner.visit(&root.file, Way::Named, context);
        }
        exports::keep_newest(&mut planner.plan, std::mem::take(&mut planner.exports));
        std::mem::take(&mut planner.places).arrange(&mut planner.plan);
        if facts.has_stall {
            planner.keep_screen_of(&previous.info);
        }
        let info = &mut planner.plan.info;
        info.is_locked = info.screen.display.locked.unwrap_or(planner.is_lock_in_doubt && previous.info.is_locked);
        if flags.is_open_to_others || info.is_locked {
            planner.refuse_what_lies_outside();
        }
        planner.mark_spare_packs();
        planner.plan.mix = Mix::of(facts, flags, &planner.plan.info, std::mem::take(&mut planner.look));
        if planner.plan.mix.is_some() {
            planner.mark_games_as_mixed();
        }
        let folders = facts.roots.iter().filter_map(|root| Some(facts.working_folder.join(root.file.source.path()?)));
        let plain = |path: PathBuf| path.components().collect::<PathBuf>().display().to_string();
        Plan { folders: folders.take(2).map(plain).collect(), ..planner.finish(previous) }
    }
}

impl Planner<'_> {
    /// Every file must pass this before it is visited. A private one gets its row here.
    fn admit(&mut self, file: &File, way: Way) -> bool {
        let is_private = self.grounds.is_private(file);
        if is_private {
            if way == Way::Named {
                self.add_problem(file, Unplayable::new(PRIVATE), FileProblem::SKIPPED);
            }
            self.add_row(file, Verdict::Private);
        }
        !is_private
    }

    fn visit(&mut self, file: &File, way: Way, context: Context) {
        if self.admit(file, way) {
            self.visit_admitted(file, way, context);
        }
    }

    fn visit_admitted(&mut self, file: &File, way: Way, mut context: Context) {
        if let Some(tables) = self.pairing_tables.get(&file.source.name()).filter(|_| context.hold.is_none()) {
            self.plan
                .pairing_tables
                .push(PairingTable { settings: Arc::clone(&context.settings), tables: Arc::clone(tables) });
        }
        if context.is_in_live_folder && !may_lead_to_tournament(file) {
            return;
        }
        if let Some(pack) = &file.nearby_pack {
            Arc::make_mut(&mut context.settings).nearby_pack = Some(pack.clone());
        }
        match &file.body {
            Body::Unreadable(why) => {
                self.is_lock_in_doubt |= context.depth == 0 && file.real_path.is_some();
                self.refuse(file, why.clone());
            }
            Body::LeftAlone(why) => self.add_row(file, Verdict::Unlisted(*why)),
            Body::Arriving => self.add_row(file, Verdict::Arriving),
            Body::Games(_) if way == Way::InFolder && self.rounds.is_followed(file) => {
                self.add_row(file, Verdict::Unlisted(Unlisted::Followed));
            }
            Body::Games(write) => {
                self.add_entry(file, FileKind::Pgn, self.rounds.embargo(file, *write, way == Way::Named), context);
            }
            Body::Item(kind) => self.add_entry(file, *kind, None, context),
            Body::Tournament { export, fault } => {
                if let Some(why) = fault {
                    self.add_problem(file, why.clone(), "its last good version plays on");
                }
                let place = self.plan.rows.len();
                let (is_named, is_implied) =
                    (way == Way::Named && context.settings.is_listed, context.is_in_live_folder);
                self.add_entry(file, FileKind::Tournament, None, context);
                if place < self.plan.rows.len() {
                    self.exports.push(ExportRow {
                        place,
                        export: Arc::clone(export),
                        real_path: file.real_path.clone(),
                        is_named,
                        is_implied,
                    });
                }
            }
            Body::LiveFolder(folder) => {
                // The length and the title of the item are those of its boards.
                let outer = (*context.settings).clone();
                let settings =
                    ItemSettings { seconds: None, every: None, rotation: None, title: None, live: None, ..outer };
                let inside = Context { settings: Arc::new(settings), is_in_live_folder: true, ..context.clone() };
                self.visit(folder, way, inside);
                self.add_entry(file, FileKind::Live, None, context);
            }
            Body::Zip(members) => {
                self.note_seen(file);
                members.iter().for_each(|member| self.visit(member, Way::InFolder, context.clone()));
            }
            Body::List(facts) => self.visit_list(file, facts, None, context),
            Body::Folder(folder) => self.visit_folder(file, folder, context),
        }
    }

    /// Visits an admitted file of a folder or a list, whose name may say when it expires.
    fn visit_inner(&mut self, file: &File, way: Way, mut context: Context) {
        let name = file.source.path().and_then(Path::file_name).unwrap_or_default();
        match Schedule::in_file_name(&name.to_string_lossy()) {
            Err(why) => return self.refuse(file, Unplayable::new(why)),
            Ok(schedule) if !schedule.is_always_on() => Arc::make_mut(&mut context.settings).schedules.push(schedule),
            Ok(_) => {}
        }
        self.visit_admitted(file, way, context);
    }

    fn visit_folder(&mut self, file: &File, folder: &FolderFacts, context: Context) {
        if let Some((path, real_path)) = file.source.path().zip(file.real_path.as_ref()) {
            self.unread.extend(folder.unread.iter().map(|name| (path.join(name), real_path.join(name))));
        }
        let is_lists_own = context.list_path.as_ref().is_some_and(|list| list.parent() == file.real_path.as_deref());
        match &folder.list {
            Some(list @ File { body: Body::List(facts), .. }) => self.visit_list(list, facts, Some(folder), context),
            Some(unreadable) => self.visit(unreadable, Way::InFolder, context),
            // A list that names its own folder puts nothing deeper than it lies.
            None if is_lists_own => self.visit_files(folder, context),
            None => self.visit_files(folder, Context { depth: context.depth + 1, ..context }),
        }
    }

    fn visit_files(&mut self, folder: &FolderFacts, mut context: Context) {
        self.note_look(&context);
        Arc::make_mut(&mut context.settings).is_in_folder = true;
        for file in &folder.files {
            if context.claims.iter().any(|claims| claims.contains(file)) {
                self.places.note_gap(file, self.plan.rows.len());
                continue;
            }
            if !self.admit(file, Way::InFolder) {
                continue;
            }
            let is_item = matches!(file.body, Body::Item(_) | Body::Games(_) | Body::Tournament { .. } | Body::Zip(_));
            let is_new = context
                .known_files
                .zip(file.real_path.as_ref())
                .is_some_and(|(known, path)| is_item && !known.contains(&*path.to_string_lossy()));
            let mut context = context.clone();
            if context.hold.is_none() {
                let doubt = context.claims.iter().find_map(|claims| claims.doubt_about(file));
                context.hold = doubt.or(is_new.then(|| Unplayable::new(NEW_TO_BROKEN_LIST)));
                if let Some(why) = context.hold.clone().filter(|_| is_item) {
                    self.add_problem(file, why, FileProblem::SKIPPED);
                }
            }
            self.visit_inner(file, Way::InFolder, context);
        }
    }

    /// `context` is that inside a folder or a list.
    fn note_look(&mut self, context: &Context) {
        if context.depth <= MAX_DEPTH_OF_SCREEN_KEYS && !context.settings.is_listed {
            self.look.pack = self.look.pack.take().or_else(|| context.settings.wanted_pack());
            self.look.effects = self.look.effects.or(context.settings.effects);
        }
    }

    fn add_entry(&mut self, file: &File, kind: FileKind, embargo: Option<ShowTime>, context: Context) {
        if let Some(why) = context.hold {
            return self.add_row(file, Verdict::Refused(why));
        }
        self.entry_count += 1;
        if self.entry_count > MAX_ITEMS {
            if self.entry_count == MAX_ITEMS + 1 {
                self.refuse(file, Unplayable::new(format!("{}, and so is what follows", too_many_items())));
            }
            return;
        }
        let settings = context.settings;
        self.plan.info.uses_clock |= !settings.schedules.is_empty() || settings.countdown.is_some();
        let name = file.source.name();
        let occurrence = *self.occurrences.entry(hash(&name)).and_modify(|count| *count += 1).or_default();
        let entry = Entry {
            id: EntryId::new(&name, occurrence),
            source: file.source.clone(),
            occurrence,
            kind,
            // A live file changes all the time, and its feed sees to that.
            stamp: file.stamp.filter(|_| kind != FileKind::Live),
            real_path: file.real_path.clone(),
            root: match file.source {
                Source::Text { .. } => context.list_path.as_deref().and_then(Path::parent).map(Arc::from),
                _ => self.grounds.root_of(file),
            },
            embargo,
            settings,
            export: if let Body::Tournament { export, .. } = &file.body { Some(Arc::clone(export)) } else { None },
        };
        self.add_row(file, Verdict::Scheduled(Arc::new(entry)));
    }

    fn refuse(&mut self, file: &File, why: Unplayable) {
        let why = self.add_problem(file, why, FileProblem::SKIPPED).public_reason();
        self.add_row(file, Verdict::Refused(why));
    }

    fn add_problem(&mut self, file: &File, why: Unplayable, outcome: &'static str) -> &FileProblem {
        let is_secret = self.grounds.is_outside(file.real_path.as_deref());
        let place = self.plan.rows.len();
        self.plan.problems.push_mut(FileProblem { source: file.source.clone(), why, outcome, is_secret, place })
    }

    fn add_row(&mut self, file: &File, verdict: Verdict) {
        self.note_seen(file);
        self.plan.rows.push(Row { source: file.source.clone(), verdict });
    }

    fn note_seen(&mut self, file: &File) {
        self.seen.extend(file.source.path().into_iter().chain(file.real_path.as_deref()).map(hash));
    }

    fn refuse_what_lies_outside(&mut self) {
        let is_outside = |entry: &Arc<Entry>| {
            entry.kind.description().is_confined && self.grounds.is_outside(entry.real_path.as_deref())
        };
        for (place, row) in self.plan.rows.iter_mut().enumerate().filter(|(_, row)| row.entry().is_some_and(is_outside))
        {
            let (source, why) = (row.source.clone(), Unplayable::new(OUTSIDE));
            row.verdict = Verdict::Refused(why.clone());
            self.plan.problems.push(FileProblem {
                source,
                why,
                outcome: FileProblem::SKIPPED,
                is_secret: false,
                place,
            });
        }
    }

    fn mark_spare_packs(&mut self) {
        let wanted = self.plan.rows.iter().filter_map(|row| row.entry()?.settings.wanted_pack());
        // One spelling of a path may start with "./" where another does not.
        let plain = |path: &Path| Path::new(".").join(path);
        let used: HashSet<PathBuf> = wanted.chain(self.look.pack.clone()).map(|pack| plain(&pack)).collect();
        for row in self.plan.rows.iter_mut().filter(|row| row.is_pack()) {
            if !row.source.path().is_some_and(|path| used.contains(&plain(path))) {
                row.verdict = Verdict::Unlisted(Unlisted::SparePack);
            }
        }
    }

    fn mark_games_as_mixed(&mut self) {
        // The files of a folder share their settings, and go on sharing them. The first of the pair is the unmarked.
        let mut last: Option<(Arc<ItemSettings>, Arc<ItemSettings>)> = None;
        for entry in self.plan.rows.iter_mut().filter_map(Row::entry_mut).filter(|entry| entry.is_collection()) {
            let settings = &mut Arc::make_mut(entry).settings;
            last.take_if(|(unmarked, _)| !Arc::ptr_eq(unmarked, settings));
            let marked = || Arc::new(ItemSettings { is_mixed: true, ..(**settings).clone() });
            *settings = Arc::clone(&last.get_or_insert_with(|| (Arc::clone(settings), marked())).1);
        }
    }

    fn finish(mut self, previous: &Plan) -> Plan {
        let previous: HashMap<EntryId, &Arc<Entry>> = previous.entries.iter().map(|entry| (entry.id, entry)).collect();
        for entry in self.plan.rows.iter_mut().filter_map(Row::entry_mut) {
            if let Some(same) = previous.get(&entry.id).filter(|old| old.is_same(entry)) {
                *entry = Arc::clone(same);
            }
        }
        for (path, real_path) in self.unread {
            if !self.seen.contains(&hash(&path)) && self.seen.insert(hash(&real_path)) {
                let is_private = self.grounds.hides(&path);
                let verdict = if is_private { Verdict::Private } else { Verdict::Unlisted(Unlisted::NotNamed) };
                self.plan.rows.push(Row { source: Source::File(path), verdict });
            }
        }
        let entries = self.plan.rows.iter().filter_map(Row::entry).cloned().collect();
        Plan { entries, delay: self.rounds.delay, ..self.plan }
    }
}

fn may_lead_to_tournament(file: &File) -> bool {
    match file.body {
        Body::Tournament { .. } | Body::List(_) | Body::Folder(_) => true,
        Body::Unreadable(_) | Body::Arriving => {
            FileKind::of_name(&file.source.short_name()) == Some(FileKind::Tournament)
        }
        Body::Item(_) | Body::Games(_) | Body::LiveFolder(_) | Body::Zip(_) | Body::LeftAlone(_) => false,
    }
}
