//! What a playlist says of the screen and of its items, and what its mistakes hold back.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Context, MAX_DEPTH_OF_SCREEN_KEYS, Planner, Way};
use crate::show::content::{Source, builtin};
use crate::show::plan::claims::Claims;
use crate::show::plan::facts::{Body, File, FolderFacts, ListFacts};
use crate::show::plan::{ShowInfo, Verdict};
use crate::show::playlist::schedule::Schedule;
use crate::show::playlist::{FileKind, ItemSettings, List, ListItem, Rotation, ScreenKeys};
use crate::text::{Unplayable, excerpt, hash, printable};

const TOO_DEEP: &str = "settings of the whole screen, such as locked, rotate and ticker, do not count this deep; \
                        move the files out of their folder, to the top of the stick or the show";

impl Planner<'_> {
    /// `folder` is the one whose own list this is.
    pub(super) fn visit_list(
        &mut self,
        file: &File,
        facts: &ListFacts,
        folder: Option<&FolderFacts>,
        context: Context,
    ) {
        let list = &*facts.list;
        self.report_list(file, facts, folder.is_some());
        let may_set_screen =
            context.depth < MAX_DEPTH_OF_SCREEN_KEYS && context.hold.is_none() && !context.is_in_live_folder;
        if context.hold.is_none() && self.plan.info.title.is_none() {
            self.plan.info.title = list.shared.title.as_deref().map(printable);
            self.plan.info.is_title_builtin = matches!(file.source, Source::Builtin { .. });
        }
        if may_set_screen {
            self.take_screen_keys(facts);
        } else if folder.is_some()
            && !context.is_in_live_folder
            && (list.screen != ScreenKeys::default() || list.shared.ticker.is_some())
        {
            self.add_problem(file, Unplayable::new(TOO_DEEP), "its items play");
        }

        let has_others = list.items().iter().any(|item| item.others);
        let claims = if has_others { Claims::of(facts, file) } else { Claims::default() };
        let context = Context {
            settings: Arc::new(self.shared_settings(file, list, &context.settings, may_set_screen)),
            depth: context.depth + 1,
            hold: context.hold.or_else(|| list.doubt.as_ref().map(|doubt| held_back(file, &doubt.mistake))),
            known_files: facts.fault.as_ref().and_then(|fault| fault.known_files.as_ref()).or(context.known_files),
            list_path: file.real_path.clone(),
            ..context
        };
        self.note_look(&context);
        if let Some(folder) = folder {
            self.visit_files(folder, context.clone());
        }
        self.visit_items(file, facts, &claims, context);
    }

    fn visit_items<'a>(&mut self, list: &File, facts: &ListFacts, claims: &'a Claims, context: Context<'a>) {
        // A long M3U list is mostly items with no keys, which can share their settings.
        let plain = Arc::new(ItemSettings::default().within(&context.settings));
        let plays_folder = facts.list.items().iter().any(|item| item.others);
        let is_given = context.depth == 1;
        if is_given {
            self.places.note_given_list(list, facts);
        }
        for (index, (item, target)) in facts.list.items().iter().zip(&facts.targets).enumerate() {
            let Some(target) = target else { continue };
            if context.claims.iter().any(|claims| claims.contains(target) && !matches!(target.body, Body::Folder(_))) {
                continue;
            }
            let mut context = context.clone();
            context.settings = if *item.settings == ItemSettings::default() {
                Arc::clone(&plain)
            } else {
                let pack = item.settings.pack.as_deref().map(|pack| pack_named(pack, &list.source));
                let rotation = self.rotation_of(&item.settings, target, &context.settings);
                Arc::new(ItemSettings { pack, rotation, ..(*item.settings).clone() }.within(&context.settings))
            };
            // A file that gets an item of its own, as it does when the phone moves it, stays one of its folder's.
            if plays_folder && matches!(target.body, Body::Games(_)) {
                Arc::make_mut(&mut context.settings).is_in_folder = true;
            }
            context.claims.extend(item.others.then_some(claims));
            context.hold = context.hold.or_else(|| item.doubt.as_ref().map(|doubt| held_back(list, &doubt.mistake)));
            self.report_idle_keys(list, item, target);
            let first_row = self.plan.rows.len();
            if self.admit(target, Way::Named) {
                self.visit_inner(target, Way::Named, context);
            }
            self.places.note_item(item, target, is_given.then_some(index), first_row..self.plan.rows.len());
        }
    }

    /// The rotation that an item begins, if any. Inside another, only `every` begins one.
    fn rotation_of(&mut self, own: &ItemSettings, target: &File, outer: &ItemSettings) -> Option<Rotation> {
        let picks_files = own.pick.is_some() && holds_files(target) && outer.rotation.is_none();
        (own.every.is_some() || picks_files).then(|| {
            let name = hash(target.source.name());
            let occurrence = *self.rotations.entry(name).and_modify(|count| *count += 1).or_default();
            Rotation { id: hash((name, occurrence)), pick: own.pick.unwrap_or(NonZeroUsize::MIN) }
        })
    }

    /// Reports the keys of an item that mean nothing for what it names.
    fn report_idle_keys(&mut self, list: &File, item: &ListItem, target: &File) {
        let kind = match target.body {
            Body::Item(kind) => kind,
            Body::Games(_) => FileKind::Pgn,
            Body::Tournament { .. } => FileKind::Tournament,
            Body::LiveFolder(_) => FileKind::Live,
            _ => return,
        };
        let name = || excerpt(&target.source.short_name());
        let mut report = |why| _ = self.add_problem(list, Unplayable::at(item.line, why), "the item plays without it");
        if item.settings.countdown.is_some() && kind != FileKind::Notice {
            report(format!(
                "countdown: {} is no notice, and only a notice shows one; give it an [[item]] of its own, with a title",
                name()
            ));
        }
        if item.settings.pick.is_some() && kind != FileKind::Pgn {
            report(format!("pick: {} is one item; only a folder, a list or a file of games has several", name()));
        }
    }

    fn report_list(&mut self, file: &File, facts: &ListFacts, is_folders_own: bool) {
        let list = &facts.list;
        let doubted_lines: Vec<u64> =
            list.items().iter().filter_map(|item| item.doubt.as_ref()?.mistake.line).collect();
        self.plan.is_held_back |=
            is_folders_own && (facts.fault.is_some() || list.doubt.is_some() || !doubted_lines.is_empty());
        let unused = match (&facts.fault, &list.doubt) {
            (Some(fault), _) if fault.known_files.is_some() => Some((&fault.why, "its last good version plays on")),
            (Some(fault), _) => Some((&fault.why, "nothing that it governs plays")),
            (None, doubt) => doubt.as_ref().map(|doubt| (&doubt.mistake, "nothing that it governs plays")),
        };
        if let Some((why, outcome)) = unused {
            let notice = self.add_problem(file, why.clone(), outcome).public_reason();
            self.plan.info.list_fault.get_or_insert_with(|| printable(&notice.located_in(&file.source.short_name())));
        }
        for mistake in
            list.mistakes.iter().filter(|&mistake| facts.fault.is_none() && Some(mistake) != unused.unzip().0)
        {
            let is_doubt = mistake.line.is_some_and(|line| doubted_lines.contains(&line));
            let outcome = if is_doubt { "its item is held back" } else { "the rest of the list is used" };
            self.add_problem(file, mistake.clone(), outcome);
        }
        self.add_row(file, unused.map_or(Verdict::Governs, |(why, _)| Verdict::Refused(why.clone())));
    }

    fn take_screen_keys(&mut self, ListFacts { list, fault, .. }: &ListFacts) {
        let mut keys = list.screen.clone();
        if fault.as_ref().is_some_and(|fault| fault.asks_for_lock) {
            keys.display.locked = Some(true);
        }
        self.is_lock_in_doubt |= fault.is_some() || !list.mistakes.is_empty();
        let info = &mut self.plan.info;
        info.screen = std::mem::take(&mut info.screen).or(keys);
        info.ticker = info.ticker.take().or_else(|| list.shared.ticker.clone());
    }

    /// A disk that stalls costs its items, but does not unlock, turn or wake the screen.
    pub(super) fn keep_screen_of(&mut self, previous: &ShowInfo) {
        self.is_lock_in_doubt = true;
        let info = &mut self.plan.info;
        info.screen = std::mem::take(&mut info.screen).or(previous.screen.clone());
        info.awake = info.awake.take().or_else(|| previous.awake.clone());
    }

    /// Adds what a list says of all its items to what it was handed.
    fn shared_settings(
        &mut self,
        file: &File,
        list: &List,
        outer: &ItemSettings,
        may_set_screen: bool,
    ) -> ItemSettings {
        let own = &list.shared;
        let mut schedule = own.schedule.clone();
        self.plan.info.uses_clock |= !schedule.is_always_on();
        if may_set_screen && !outer.is_listed && !schedule.is_always_on() && self.plan.info.awake.is_none() {
            // A key or a clock in doubt wakes the screen, which must not show anything before its first day.
            let first_day = Schedule { from: schedule.from, ..Schedule::default() };
            self.plan.info.awake = Some(std::mem::replace(&mut schedule, first_day));
        }
        let mut settings = outer.clone();
        settings.schedules.extend(Some(schedule).filter(|schedule| !schedule.is_always_on()));
        settings.pack = settings.pack.or_else(|| own.pack.as_deref().map(|pack| pack_named(pack, &file.source)));
        // The director lets a duel finish, which would undo the `seconds` that someone has given a built-in list.
        let is_cut = outer.seconds.is_some() && matches!(file.source, Source::Builtin { .. });
        settings.director = settings.director.or(own.director.filter(|_| !is_cut));
        settings.effects = settings.effects.or(own.effects);
        settings.delay = own.delay.or(settings.delay);
        settings.shuffle_group = settings.shuffle_group.or(list.shuffle.then(|| hash(file.source.name())));
        settings
    }
}

fn holds_files(file: &File) -> bool {
    matches!(file.body, Body::Folder(_) | Body::List(_) | Body::Zip(_))
}

fn held_back(list: &File, mistake: &Unplayable) -> Unplayable {
    Unplayable::new(format!("it is held back by a mistake in {}", mistake.located_in(&list.source.short_name())))
}

fn pack_named(pack: &Path, list: &Source) -> PathBuf {
    let name = pack.to_string_lossy();
    if name.starts_with(builtin::PREFIX) { pack.to_owned() } else { list.beside(&name) }
}
