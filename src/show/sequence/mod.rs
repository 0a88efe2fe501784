//! What comes next: the show's own entries in their order, and the built-in items that the mix puts between them.

mod order;
mod rotations;

use std::sync::Arc;

use self::order::Order;
pub use self::order::{Next, Readiness};
use crate::show::control::Direction;
use crate::show::messages::store::{Bookmark, MixBookmark};
use crate::show::plan::Mix;
use crate::show::playlist::{ChosenGame, Entry, EntryId};

/// No more than one of the two orders is searching at any time.
#[derive(Default)]
pub struct Sequence {
    own: Order,
    builtin: Order,
    /// A built-in item follows so many of the show's own. It is 0 if there is no mix.
    mix: usize,
    /// Whether the mix waits, as it does for a round in play.
    pub is_mix_held: bool,
    /// How many of the show's own items have begun since the last built-in one.
    own_in_a_row: usize,
    is_builtin_shown: bool,
}

impl Sequence {
    /// It starts by looking for the first entry, or for `game` in that.
    pub fn new(seed: u64, once: bool, game: Option<usize>) -> Sequence {
        let mut own = Order::new(seed, once);
        own.start(game);
        Sequence { own, builtin: Order::new(seed, false), ..Sequence::default() }
    }

    /// The show's own entries.
    pub fn entries(&self) -> &[Arc<Entry>] {
        self.own.entries()
    }

    /// The entry on screen, and its place among the entries. An item of the mix has none.
    pub fn current(&self) -> Option<(usize, &Arc<Entry>)> {
        self.own.current().filter(|_| !self.is_builtin_shown)
    }

    /// Whether it stands at an item of the mix.
    pub fn is_at_mixed(&self, id: EntryId) -> bool {
        self.is_builtin_shown && self.builtin.current().is_some_and(|(_, entry)| entry.id == id)
    }

    /// The entry after the one on screen, unless the mix comes first.
    pub fn upcoming(&self) -> Option<&Arc<Entry>> {
        self.own.upcoming().filter(|_| !self.is_mix_due())
    }

    /// Whether it is on its way to another item, and not only to a new version of the same.
    pub fn is_leaving(&self) -> bool {
        self.own.is_leaving() || self.builtin.is_leaving()
    }

    pub fn has_entries(&self) -> bool {
        self.own.has_entries()
    }

    pub fn is_orphaned(&self) -> bool {
        if self.is_builtin_shown { self.builtin.is_orphaned() } else { self.own.is_orphaned() }
    }

    pub fn is_searching(&self) -> bool {
        self.own.is_searching() || self.builtin.is_searching()
    }

    /// Whether only the same file would follow.
    pub fn is_alone(&self) -> bool {
        self.own.is_alone() && !self.is_builtin_shown && !self.may_mix()
    }

    /// The lists and boards of an event are never parted.
    pub fn may_mix(&self) -> bool {
        let is_in_event = self
            .own
            .current()
            .is_some_and(|(_, shown)| shown.is_followed() && self.own.upcoming().is_none_or(|next| next.is_followed()));
        self.mix > 0 && !self.is_mix_held && !is_in_event && !self.entries().is_empty()
    }

    fn is_mix_due(&self) -> bool {
        self.may_mix() && self.own_in_a_row >= self.mix
    }

    /// Keeps its place, unless these entries are another show altogether.
    pub fn replace(&mut self, entries: Vec<Arc<Entry>>, is_other_show: bool) {
        if is_other_show {
            self.builtin.stay();
            (self.own_in_a_row, self.is_builtin_shown) = (0, false);
        }
        self.own.replace(entries, is_other_show);
    }

    /// A mix that is turned off keeps its place in the built-in show.
    pub fn set_mix(&mut self, mix: Option<&Mix>) {
        self.mix = mix.map_or(0, |mix| mix.after.get());
        if let Some(mix) = mix {
            self.builtin.replace(mix.entries.clone(), false);
        }
    }

    /// It has only the fields that say where in the show this is.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let mix = self.builtin.bookmark().map(|Bookmark { pass, file, occurrence, .. }| MixBookmark {
            pass,
            file,
            occurrence,
            // The item on screen begins again after a restart, and is counted then.
            own_in_a_row: self.own_in_a_row.saturating_sub(1),
        });
        Some(Bookmark { mix, ..self.own.bookmark()? })
    }

    /// Goes to where the bookmark says, if that file is in the show.
    pub fn resume(&mut self, bookmark: &Bookmark) {
        self.own.resume(bookmark);
        if let Some(mix) = &bookmark.mix {
            self.builtin.stand_at(mix.pass.into(), EntryId::new(&mix.file, mix.occurrence));
            self.own_in_a_row = mix.own_in_a_row;
        }
    }

    /// Gives up any search for a built-in item, so that the show's own order can search.
    fn own_order(&mut self) -> &mut Order {
        self.builtin.stay();
        &mut self.own
    }

    fn searching_order(&mut self) -> &mut Order {
        if self.builtin.is_searching() { &mut self.builtin } else { &mut self.own }
    }

    /// Going back leads through the show's own items only.
    pub fn go(&mut self, direction: Direction) {
        match direction {
            Direction::Forward if self.is_mix_due() && !self.is_leaving() => self.go_to_builtin(),
            Direction::Back if self.is_builtin_shown && !self.own.is_leaving() => self.retry(),
            _ => self.own_order().go(direction),
        }
    }

    /// Goes to the next item of the built-in show, whether or not that is due.
    pub fn go_to_builtin(&mut self) {
        self.own.stay();
        if self.builtin.current().is_some() { self.builtin.go(Direction::Forward) } else { self.builtin.retry() }
    }

    /// The entry that comes next of those that share an `every`.
    pub fn next_in_rotation(&self, rotation: u64, may_play: impl Fn(&Entry) -> bool) -> Option<&Arc<Entry>> {
        self.own.rotations.next_member(rotation, may_play)
    }

    /// Whether a rotation has played only some of the items that it picks each time.
    pub fn is_partway_through(&self, rotation: u64) -> bool {
        self.own.rotations.is_partway_through(rotation)
    }

    /// Goes forwards, by way of `entry`. Two never come in between in a row, or the rest might never play.
    pub fn go_by_way_of(&mut self, entry: EntryId) {
        if self.own.is_interrupted() { self.go(Direction::Forward) } else { self.go_on_with(entry) }
    }

    /// Goes forwards by way of `entry`, even if the item on screen came in between too.
    pub fn go_on_with(&mut self, entry: EntryId) {
        self.own_order().go_by_way_of(entry);
    }

    pub fn go_to_next_file(&mut self) {
        self.own_order().go_to_next_file();
    }

    pub fn go_to(&mut self, entry: EntryId, game: Option<usize>) {
        self.own_order().go_to(entry, game);
    }

    /// Looks again from where it is, after there was nothing to play.
    pub fn retry(&mut self) {
        self.own_order().retry();
    }

    /// Reads the item on screen again, unless it is being left.
    pub fn reload(&mut self) {
        if !self.is_leaving() {
            if self.is_builtin_shown { self.builtin.reload() } else { self.own.reload() }
        }
    }

    /// Returns whether it was looking for anything.
    pub fn stay(&mut self) -> bool {
        self.own.stay() | self.builtin.stay()
    }

    /// What the search needs now. None if there is no search, or if it is waiting for the library.
    pub fn next(&mut self, readiness: impl Fn(&Entry) -> Readiness) -> Option<Next> {
        if self.builtin.is_searching() {
            match self.builtin.next(&readiness)? {
                load @ Next::Load { .. } => return Some(load),
                Next::Finished | Next::NothingToPlay => self.own_order().go(Direction::Forward),
            }
        }
        self.own.next(&readiness)
    }

    /// The library has loaded what was asked for. Returns its entry, and whether that was a reload.
    pub fn arrive(&mut self, game: Option<ChosenGame>) -> Option<(Arc<Entry>, bool)> {
        let is_builtin = self.builtin.is_searching();
        let (entry, is_reload) = self.searching_order().arrive(game)?;
        self.is_builtin_shown = is_builtin;
        self.own_in_a_row = if is_builtin { 0 } else { self.own_in_a_row.saturating_add(usize::from(!is_reload)) };
        Some((entry, is_reload))
    }

    /// What was asked for cannot be played. `game` is set if its file has others.
    pub fn fail(&mut self, game: Option<ChosenGame>) {
        self.searching_order().fail(game);
    }

    pub fn pass_is_over(&mut self) {
        self.searching_order().pass_is_over();
    }
}
