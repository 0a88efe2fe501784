//! The player's side of its talk with the library: asking for the next item, and taking what comes.

use std::path::PathBuf;
use std::sync::Arc;

use super::Player;
use crate::chess::kungfu::Rng;
use crate::show::content::Content;
use crate::show::control::Direction;
use crate::show::items::{Item, MessageItem, Setup};
use crate::show::messages::Request;
use crate::show::messages::library::{self, Load};
use crate::show::playlist::Entry;
use crate::show::sequence::Next;
use crate::show::words::{answers, screen};
use crate::text::Unplayable;

/// Files that could not be read are tried again this often, changed or not.
const RETRY_SECONDS: u64 = 5;
/// Advice is shown whole before every so many items, since the header has room for only its start.
const ITEMS_BETWEEN_ADVICE: u64 = 5;
/// A reload can start an item's time again, so a file that keeps changing would otherwise keep the screen.
const MAX_RELOADS_A_TURN: u32 = 3;

#[derive(Default)]
pub(super) struct Loading {
    seeds: Rng,
    /// Whether the last search found nothing to play.
    is_stranded: bool,
    /// Whether the built-in show is playing for want of another.
    pub is_fallback: bool,
    /// Meanwhile, the entries of the other that wait for their time.
    pub absent: Vec<Arc<Entry>>,
    /// Whether it was the time of the item on screen, when that was last looked at.
    pub shown_was_on: bool,
    /// Since the entry on screen got its turn.
    reloads: u32,
    /// Set while an item is being made, for a panic to be blamed on it.
    is_opening: bool,
    /// The pack that the playlist asks for, and the one that the library was last told of.
    pub listed_pack: Option<PathBuf>,
    requested_pack: Option<Option<PathBuf>>,
}

impl Loading {
    pub fn new(seed: u64) -> Loading {
        Loading { seeds: Rng::new(seed), ..Loading::default() }
    }
}

impl Player {
    /// The graphics pack in force: a folder, or `builtin:NAME`.
    pub fn pack(&self) -> Option<&PathBuf> {
        self.choices.pack.as_ref().or(self.loading.listed_pack.as_ref())
    }

    pub(super) fn ask_for_what_is_next(&mut self) {
        if !self.resume_from_bookmark() {
            return;
        }
        match self.sequence.next(|entry| self.timetable.readiness(entry, self.clock)) {
            Some(Next::Load { entry, game, is_reload }) => {
                let pack = self.choices.pack.clone().or_else(|| entry.settings.wanted_pack());
                self.loading.requested_pack = None;
                self.requests.push(library::Request::Load(Load { entry, game, pack, is_reload }).into());
            }
            Some(Next::Finished) => self.requests.push(Request::Quit),
            Some(Next::NothingToPlay) => self.have_nothing_to_play(),
            None => {}
        }
        if !self.sequence.is_searching()
            && self.loading.requested_pack.as_ref().map(Option::as_ref) != Some(self.pack())
        {
            self.loading.requested_pack = Some(self.pack().cloned());
            self.requests.push(library::Request::UsePack(self.pack().cloned()).into());
        }
    }

    fn have_nothing_to_play(&mut self) {
        self.loading.is_stranded = true;
        let absent = self.sequence.entries().iter().filter(|entry| !self.timetable.is_on(entry));
        let absent: Vec<_> = absent.cloned().collect();
        let can_wait = (!absent.is_empty() || self.options.takes_uploads) && !self.options.once;
        if (self.is_kiosk() || can_wait) && !self.loading.is_fallback {
            self.loading.absent = absent;
            self.requests.push(library::Request::UseFallback.into());
        } else if self.stage.items_played == 0 || self.options.once {
            let names = self.options.show.join(", ");
            let advice = if absent.is_empty() {
                "give a movie, a PGN file, or a folder with some"
            } else {
                "its schedule has nothing for this time, and --now chooses another"
            };
            self.requests.push(Request::Fail(format!("{names}: there is nothing to play; {advice}")));
        } else if !matches!(self.item(), Some(Item::Message(_))) {
            self.begin(
                Item::Message(MessageItem { heading: screen::NOTHING_TO_PLAY, advice: screen::FILES_UNREADABLE }),
                None,
            );
        }
    }

    /// Call it once a second.
    pub(super) fn retry_if_stranded(&mut self) {
        if self.loading.is_stranded
            && self.clock.as_secs().is_multiple_of(RETRY_SECONDS)
            && !self.sequence.is_searching()
        {
            self.sequence.retry();
        }
    }

    pub(super) fn receive(&mut self, event: library::Event) {
        use library::Event::*;
        match event {
            Listed { entries, info, is_complete } => {
                self.sequence.append(entries, is_complete);
                self.take_info(info, None);
                if !is_complete {
                    return;
                }
            }
            Changed { entries, info, fallback } => {
                let is_other_show = self.loading.is_fallback != fallback.is_some();
                self.loading.is_fallback = fallback.is_some();
                if fallback.is_none() {
                    self.loading.absent.clear();
                    self.forget_changed_failures(&entries);
                }
                self.sequence.replace(entries, is_other_show);
                let fallback = fallback.filter(|_| self.loading.absent.is_empty());
                self.take_info(info, fallback.map(|fallback| screen::put_files_in(&fallback.folders)));
                self.follow_changed_entry();
            }
            Loaded(content) => self.open(content),
            Failed { entry, why, game } => {
                self.note_failure(entry, &why, game.is_none());
                self.sequence.fail(game);
            }
            PassIsOver => self.sequence.pass_is_over(),
            ItemChanged if self.may_reload() => self.sequence.reload(),
            ScreenChanged if self.shown_entry().is_some() => self.sequence.reload(),
            Opened(Ok(entry)) => {
                self.close_overlay();
                self.sequence.go_to(entry, None);
            }
            LiveGames(has_live_games) => self.phones.has_live_games = has_live_games,
            Evaluated(position, eval) => self.analysis.learn(*position, eval),
            Opened(Err(why)) => self.ui.tell(&why),
            Folder(_) | Games(_) => {
                if let Some(overlay) = &mut self.ui.overlay {
                    overlay.receive(event);
                }
            }
            news => {
                if !self.stage.item_mut().is_some_and(|item| item.receive(&news)) {
                    return;
                }
            }
        }
        self.requests.push(Request::Redraw);
    }

    pub(super) fn shown_entry(&self) -> Option<&Arc<Entry>> {
        self.stage.showing.as_ref()?.entry.as_ref()
    }

    fn may_reload(&self) -> bool {
        let holds_nothing_up =
            self.sequence.is_alone() || !self.is_playing() || self.item().is_some_and(|item| item.is_taken_over());
        self.shown_entry().is_some() && (holds_nothing_up || self.loading.reloads < MAX_RELOADS_A_TURN)
    }

    /// After a rescan, the list may say something else about the item on screen.
    fn follow_changed_entry(&mut self) {
        if self.loading.is_stranded {
            return self.sequence.retry();
        }
        let Some((_, entry)) = self.sequence.current() else { return };
        self.loading.listed_pack = entry.settings.wanted_pack();
        if self.shown_entry().is_some_and(|shown| shown.settings != entry.settings) {
            self.sequence.reload();
        }
    }

    /// The first movie gets the seed itself, so that it plays as `trace` prints it.
    pub(super) fn next_seed(&mut self) -> u64 {
        if self.stage.items_played == 0 { self.options.seed } else { self.loading.seeds.next_value() }
    }

    fn open(&mut self, content: Content) {
        let game = if let Content::Game { chosen, .. } = content { Some(chosen) } else { None };
        let Some((entry, is_reload)) = self.sequence.arrive(game) else { return };
        self.note_success(&entry);
        self.loading.reloads = if is_reload { self.loading.reloads.saturating_add(1) } else { 0 };
        self.loading.is_opening = true;
        self.loading.listed_pack = entry.settings.wanted_pack();
        let seed =
            if matches!(content, Content::Movie { .. }) && !is_reload { self.next_seed() } else { self.options.seed };
        #[cfg(test)]
        crate::testing::panic_if_named("open", &entry.source);
        let item = Item::new(content, Setup { entry: &entry, options: &self.options, seed, clock: self.clock });
        let new_item = if is_reload { self.reload(item, &entry).err() } else { Some(item) };
        if let Some(item) = new_item {
            self.begin(item, Some(entry));
            self.loading.is_stranded = false;
            self.mark_place_if_due();
            if let Some(advice) = &self.kiosk.advice
                && self.stage.items_played.is_multiple_of(ITEMS_BETWEEN_ADVICE)
            {
                self.ui.tell(advice);
            }
        }
        self.loading.is_opening = false;
    }

    fn reload(&mut self, item: Item, entry: &Arc<Entry>) -> Result<(), Item> {
        self.note_take();
        let Some(showing) = &mut self.stage.showing else { return Err(item) };
        showing.item.reload(item)?;
        if showing.settings == entry.settings && matches!(showing.item, Item::Movie(_)) {
            self.ui.tell(&answers::RELOADED.text());
        }
        showing.settings = Arc::clone(&entry.settings);
        showing.orient(self.choices.flip);
        showing.entry = Some(Arc::clone(entry));
        Ok(())
    }

    /// `entry` is None for what is not part of the show.
    pub(super) fn begin(&mut self, mut item: Item, entry: Option<Arc<Entry>>) {
        self.note_take();
        if self.sequence.stay() {
            self.requests.push(library::Request::CancelLoad.into());
        }
        self.loading.shown_was_on = entry.as_ref().is_some_and(|entry| self.timetable.is_on(entry));
        if let Some(entry) = &entry {
            self.timetable.note_played(entry, self.clock);
        }
        let settings = entry.as_ref().map(|entry| &entry.settings);
        // A mode that a person chose outlasts the item, and one that the playlist chose does not.
        if self.stage.showing.as_ref().is_some_and(|old| old.settings.helperlines.is_some()) {
            self.choices.helperlines = self.options.helperlines;
        }
        if let Some(helperlines) = settings.and_then(|settings| settings.helperlines) {
            self.choices.helperlines = helperlines;
        }
        self.choices.is_paused = false;
        self.wall_places.change_over(self.stage.item(), &mut item);
        self.stage.begin(item, entry, self.choices.flip);
    }

    /// Drops the least that may have caused a panic. If that was not it, the next panic drops more.
    pub(super) fn survive(&mut self, why: &Unplayable, while_drawing: bool) {
        let was_opening = std::mem::take(&mut self.loading.is_opening);
        let has_other_suspects = self.ui.overlay.is_some() || (while_drawing && self.stage.leaving.is_some());
        self.close_overlay();
        self.stage.leaving = None;
        if has_other_suspects && !was_opening {
            self.requests.push(Request::Log(why.located_in("a list or a fade")));
            return;
        }
        let entry = if was_opening {
            self.sequence.current().map(|(_, entry)| Arc::clone(entry))
        } else {
            self.stage.showing.take().and_then(|showing| showing.entry)
        };
        let name = entry.map_or_else(|| "the show".to_owned(), |entry| entry.source.name());
        self.requests.push(Request::Skipped(format!("{} (skipped)", why.located_in(&name))));
        self.choices.is_paused = false;
        if !self.sequence.is_searching() {
            self.sequence.go(Direction::Forward);
        }
    }
}
