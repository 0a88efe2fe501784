//! The order of some entries, the passes through them, and the way round those that fail.

use std::collections::HashMap;
use std::sync::Arc;

use super::rotations::Rotations;
use crate::show::control::Direction;
use crate::show::messages::store::Bookmark;
use crate::show::playlist::{ChosenGame, Entry, EntryId, GameChoice, shuffle};
use crate::text::hash;

/// How many games a PGN file gives in each pass when it is neither alone nor in a rotation.
const GAMES_A_PASS: usize = 3;
/// After this many of its games in a row have failed, the file has.
const MAX_FAILED_GAMES: usize = 20;
/// Going back into an entry leads to this game of the pass, which stands for its last.
const LAST: usize = usize::MAX - 1;

/// An item of the show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Position {
    /// Below 0 after going back from the very first item.
    pass: i64,
    entry: usize,
    /// Which of the entry's games in this pass.
    nth: usize,
}

/// The way to the next item that can be played.
#[derive(Clone, Copy, Debug, Default)]
struct Search {
    position: Position,
    direction: Direction,
    /// A game that was asked for by its number, and whether its absence is no fault.
    game: Option<usize>,
    game_may_be_gone: bool,
    is_reload: bool,
    /// Whether it was chosen, and so plays whatever its schedule says.
    is_chosen: bool,
    /// Entries that were passed over because it is not their time.
    absent_entries: usize,
    failed_entries: usize,
    failed_games: usize,
    /// Whether the library has been asked for `position`.
    is_requested: bool,
}

/// Whether it is an entry's time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readiness {
    Ready,
    /// It plays only if nothing else does.
    InReserve,
    Absent,
}

pub enum Next {
    Load {
        entry: Arc<Entry>,
        game: GameChoice,
        is_reload: bool,
    },
    /// The one pass that was asked for is over.
    Finished,
    NothingToPlay,
}

#[derive(Default)]
pub struct Order {
    entries: Vec<Arc<Entry>>,
    pub rotations: Rotations,
    /// Whether it has been given any list of entries yet, if only an empty one.
    has_entries: bool,
    position: Option<Position>,
    /// The game at `position`, by its place in its file.
    game: Option<usize>,
    /// Whether the file on screen has left the list. `position` is then the item to follow it.
    is_orphaned: bool,
    search: Option<Search>,
    /// See [`GameChoice::offset`]. Picking a game by hand moves it.
    offsets: HashMap<EntryId, i64>,
    seed: u64,
    /// The pass whose order the entries are in.
    arranged_for: Option<i64>,
    once: bool,
    /// Where the order goes on after an entry that came in between.
    interrupted_at: Option<Position>,
}

impl Order {
    pub fn new(seed: u64, once: bool) -> Order {
        Order { seed, once, ..Order::default() }
    }

    /// Looks for the first entry, or for `game` in that.
    pub fn start(&mut self, game: Option<usize>) {
        self.search = Some(Search { game, ..Search::default() });
    }

    pub fn entries(&self) -> &[Arc<Entry>] {
        &self.entries
    }

    /// The entry on screen, and its place among the entries.
    pub fn current(&self) -> Option<(usize, &Arc<Entry>)> {
        let position = self.position.filter(|_| !self.is_orphaned)?;
        Some((position.entry, self.entries.get(position.entry)?))
    }

    /// The entry after the one on screen.
    pub fn upcoming(&self) -> Option<&Arc<Entry>> {
        let (place, _) = self.current().filter(|_| !self.is_alone())?;
        self.entries.get(place + 1).or(self.entries.first().filter(|_| !self.once))
    }

    /// Whether it is on its way to another item, and not only to a new version of the same.
    pub fn is_leaving(&self) -> bool {
        self.search.is_some_and(|search| !search.is_reload)
    }

    pub fn has_entries(&self) -> bool {
        self.has_entries
    }

    pub fn is_orphaned(&self) -> bool {
        self.is_orphaned
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Whether the show is one file.
    pub fn is_alone(&self) -> bool {
        self.entries.len() == 1
    }

    /// Keeps its place, unless these entries are another show altogether.
    pub fn replace(&mut self, mut entries: Vec<Arc<Entry>>, is_other_show: bool) {
        let pass = self.origin().pass;
        self.rotations.replace(&entries, self.seed);
        shuffle::arrange(&mut entries, self.seed, pass);
        let places: HashMap<EntryId, usize> =
            entries.iter().enumerate().map(|(place, entry)| (entry.id, place)).collect();
        // The error is the place of the first entry after it that is left.
        let moved = |position: Position| {
            let mut from_here = self.entries.iter().skip(position.entry).map(|entry| places.get(&entry.id).copied());
            match from_here.next().flatten() {
                _ if is_other_show || self.entries.is_empty() => Err(Position { entry: 0, nth: 0, ..position }),
                Some(entry) => Ok(Position { entry, ..position }),
                None => {
                    Err(Position { entry: from_here.flatten().next().unwrap_or(entries.len()), nth: 0, ..position })
                }
            }
        };
        let position = self.position.map(moved);
        self.search = match self.search.map(|search| (search, moved(search.position))) {
            Some((search, _)) if !self.has_entries => Some(search),
            Some((search, Ok(position))) => {
                let is_same = Arc::ptr_eq(&self.entries[search.position.entry], &entries[position.entry]);
                Some(Search { position, is_requested: search.is_requested && is_same, ..search })
            }
            Some((search, Err(position))) if !search.is_reload => Some(Search { position, ..Search::default() }),
            _ => None,
        };
        self.is_orphaned |= position.is_some_and(|position| position.is_err());
        self.position = position.map(|position| position.unwrap_or_else(|next| next));
        self.has_entries = true;
        self.interrupted_at = self.interrupted_at.filter(|_| !is_other_show).map(|at| {
            let place = self.entries.get(at.entry).and_then(|entry| places.get(&entry.id));
            Position { entry: place.copied().unwrap_or(at.entry), ..at }
        });
        self.offsets.retain(|entry, _| places.contains_key(entry));
        self.entries = entries;
        self.arranged_for = Some(pass);
    }

    /// It has only the fields that say where in the show this is.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let position = self.position?;
        let (_, entry) = self.current()?;
        Some(Bookmark {
            seed: self.seed,
            pass: position.pass.try_into().unwrap_or(0),
            file: entry.source.name(),
            occurrence: entry.occurrence,
            nth: position.nth,
            game: self.game,
            rotations: self.rotations.bookmark(entry),
            ..Bookmark::default()
        })
    }

    /// Goes to where the bookmark says, if that file is in the show.
    pub fn resume(&mut self, bookmark: &Bookmark) {
        let pass = bookmark.pass.into();
        self.seed = bookmark.seed;
        self.rotations.resume(&bookmark.rotations, self.seed);
        self.arranged_for = None;
        self.arrange(pass);
        if let Some(entry) = self.place_of(EntryId::new(&bookmark.file, bookmark.occurrence)) {
            let nth = if bookmark.game.is_some() { bookmark.nth.min(u32::MAX as usize) } else { 0 };
            let position = Position { pass, entry, nth };
            self.search = Some(Search { position, game: bookmark.game, game_may_be_gone: true, ..Search::default() });
        }
    }

    /// Goes on from this entry as if it had just been shown, if it is there.
    pub fn stand_at(&mut self, pass: i64, entry: EntryId) {
        self.arrange(pass);
        self.position = self.place_of(entry).map(|entry| Position { pass, entry, nth: 0 });
    }

    fn place_of(&self, id: EntryId) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id)
    }

    fn arrange(&mut self, pass: i64) {
        if self.arranged_for.replace(pass) == Some(pass) {
            return;
        }
        let shown = self.position.and_then(|position| self.entries.get(position.entry)).map(|entry| entry.id);
        shuffle::arrange(&mut self.entries, self.seed, pass);
        if let Some((entry, position)) = shown.and_then(|id| self.place_of(id)).zip(self.position.as_mut()) {
            position.entry = entry;
        }
    }

    fn origin(&self) -> Position {
        self.search.map(|search| search.position).or(self.position).unwrap_or_default()
    }

    fn look_for(&mut self, position: Position, direction: Direction) {
        self.search = Some(Search { position, direction, ..Search::default() });
    }

    pub fn go(&mut self, direction: Direction) {
        if let Some(position) = self.interrupted_at.take().filter(|_| direction == Direction::Forward) {
            return self.look_for(position, direction);
        }
        let is_next_already = self.is_orphaned && direction == Direction::Forward && self.search.is_none();
        self.look_for(
            if is_next_already { self.origin() } else { self.neighbour(self.origin(), direction) },
            direction,
        );
    }

    /// Whether the last item came in between the others.
    pub fn is_interrupted(&self) -> bool {
        self.interrupted_at.is_some()
    }

    /// Goes forwards, by way of `entry`.
    pub fn go_by_way_of(&mut self, entry: EntryId) {
        self.go(Direction::Forward);
        let next = self.origin();
        self.go_to(entry, None);
        if self.origin() != next {
            self.interrupted_at = Some(next);
        }
    }

    pub fn go_to_next_file(&mut self) {
        self.interrupted_at = None;
        self.look_for(self.neighbour_entry(self.origin(), Direction::Forward), Direction::Forward);
    }

    pub fn go_to(&mut self, entry: EntryId, game: Option<usize>) {
        if let Some(entry) = self.place_of(entry) {
            let position = Position { entry, nth: 0, ..self.origin() };
            self.search = Some(Search { position, game, is_chosen: true, ..Search::default() });
            self.interrupted_at = None;
        }
    }

    /// Looks again from where it is, after there was nothing to play.
    pub fn retry(&mut self) {
        self.look_for(self.origin(), Direction::Forward);
    }

    /// Reads the item on screen again, unless it is being left.
    pub fn reload(&mut self) {
        if self.current().is_some() && self.search.is_none_or(|search| search.is_reload) {
            let position = self.origin();
            self.search = Some(Search {
                position,
                game: self.game,
                game_may_be_gone: true,
                is_reload: true,
                ..Search::default()
            });
        }
    }

    /// Returns whether it was looking for anything.
    pub fn stay(&mut self) -> bool {
        self.search.take().is_some()
    }

    fn neighbour(&self, position: Position, direction: Direction) -> Position {
        // A file with `every` gives one game each time that it is come to.
        let gives_several = |entry: &Arc<Entry>| entry.is_collection() && entry.settings.every.is_none();
        let is_collection = self.entries.get(position.entry).is_some_and(gives_several);
        match direction {
            Direction::Forward if is_collection && position.nth < LAST => {
                Position { nth: position.nth + 1, ..position }
            }
            Direction::Back if is_collection && position.nth > 0 => Position { nth: position.nth - 1, ..position },
            _ => self.neighbour_entry(position, direction),
        }
    }

    fn neighbour_entry(&self, Position { pass, entry, .. }: Position, direction: Direction) -> Position {
        match (direction, entry) {
            (Direction::Forward, _) => Position { pass, entry: entry + 1, nth: 0 },
            (Direction::Back, 0) => Position { pass: pass - 1, entry: self.entries.len().saturating_sub(1), nth: LAST },
            (Direction::Back, _) => Position { pass, entry: entry - 1, nth: LAST },
        }
    }

    /// What the search needs now. None if there is no search, or if it is waiting for the library.
    pub fn next(&mut self, readiness: impl Fn(&Entry) -> Readiness) -> Option<Next> {
        let is_present = |entry: &Entry| readiness(entry) != Readiness::Absent;
        loop {
            let next = self.next_in_order(is_present)?;
            let (Next::Load { entry, .. }, Some(search)) = (&next, self.search) else { return Some(next) };
            // A new pass is shuffled anew, so it takes two rounds to be sure of having met every entry.
            let rounds = search.absent_entries / self.entries.len();
            let is_its_turn = || search.game.is_some() || self.rotations.is_turn_of(entry, is_present);
            let may_play = match readiness(entry) {
                Readiness::Ready | Readiness::InReserve if !is_its_turn() => rounds >= 3,
                Readiness::Ready => true,
                Readiness::InReserve => search.direction == Direction::Back || search.position.nth > 0 || rounds >= 2,
                Readiness::Absent => false,
            };
            if may_play || search.is_chosen || search.is_reload {
                return Some(next);
            }
            if rounds >= 5 {
                self.search = None;
                return Some(Next::NothingToPlay);
            }
            let position = self.neighbour_entry(search.position, search.direction);
            let absent_entries = search.absent_entries + 1;
            self.search = Some(Search { position, absent_entries, game: None, is_requested: false, ..search });
        }
    }

    fn next_in_order(&mut self, is_present: impl Fn(&Entry) -> bool) -> Option<Next> {
        let mut search = self.search.take_if(|search| self.has_entries && !search.is_requested)?;
        if search.failed_entries >= self.entries.len() {
            return Some(Next::NothingToPlay);
        }
        if search.position.entry >= self.entries.len() {
            if self.once && search.position.pass >= 0 && self.position.is_some() {
                return Some(Next::Finished);
            }
            search.position = Position { pass: search.position.pass + 1, entry: 0, nth: 0 };
        }
        self.arrange(search.position.pass);
        self.rotations.deal(search.position.pass, &self.entries, is_present);
        self.search = Some(Search { is_requested: true, ..search });
        let entry = Arc::clone(&self.entries[search.position.entry]);
        Some(Next::Load { game: self.game_choice(&entry, search), entry, is_reload: search.is_reload })
    }

    fn game_choice(&self, entry: &Entry, search: Search) -> GameChoice {
        let slots = self.rotations.slots_of(entry);
        let usual = entry.settings.pick.map(usize::from).or((!self.is_alone()).then_some(GAMES_A_PASS));
        GameChoice {
            selection: entry.settings.games.clone().unwrap_or_default(),
            per_pass: slots.clone().map(|slots| slots.count().max(1)).or(usual),
            games_before: slots.map(|slots| slots.start),
            offset: self.offsets.get(&entry.id).copied().unwrap_or(0),
            pass: search.position.pass,
            nth: search.position.nth,
            takes_last: search.direction == Direction::Back,
            shuffle_key: entry.settings.shuffle_group.map(|_| hash((self.seed, entry.id))),
            number: search.game,
            may_be_gone: search.game_may_be_gone,
            is_urgent: self.position.is_none(),
        }
    }

    /// The library has loaded what was asked for. Returns its entry, and whether that was a reload.
    pub fn arrive(&mut self, game: Option<ChosenGame>) -> Option<(Arc<Entry>, bool)> {
        let search = self.search.take_if(|search| search.is_requested)?;
        let entry = Arc::clone(self.entries.get(search.position.entry)?);
        self.position = Some(Position { nth: game.map_or(0, |game| game.nth), ..search.position });
        self.game = game.map(|game| game.number);
        if !search.is_reload {
            self.rotations.use_slot(&entry, true);
        }
        // A rotation with `every` has moved on by the time of a reload, whose offset would undo that.
        if let Some(game) = game.filter(|_| !search.is_reload || entry.settings.every.is_none()) {
            self.offsets.insert(entry.id, game.offset);
        }
        self.is_orphaned = false;
        Some((entry, search.is_reload))
    }

    /// What was asked for cannot be played. `game` is set if its file has others.
    pub fn fail(&mut self, game: Option<ChosenGame>) {
        // Someone may be in the middle of saving the file on screen, which then stays as it is.
        let Some(search) = self.search.take().filter(|search| !search.is_reload) else { return };
        if let Some(entry) = self.entries.get(search.position.entry) {
            self.rotations.use_slot(entry, false);
        }
        let onward = Search { game: None, is_chosen: false, is_requested: false, ..search };
        self.search = Some(match game.filter(|_| search.failed_games < MAX_FAILED_GAMES) {
            Some(game) => {
                let position = self.neighbour(Position { nth: game.nth, ..search.position }, search.direction);
                Search { position, failed_games: search.failed_games + 1, ..onward }
            }
            None => {
                let position = self.neighbour_entry(search.position, search.direction);
                Search { position, failed_entries: search.failed_entries + 1, ..onward }
            }
        });
    }

    pub fn pass_is_over(&mut self) {
        if let Some(search) = self.search {
            let position = self.neighbour_entry(search.position, Direction::Forward);
            self.search = Some(Search { position, is_chosen: false, is_requested: false, ..search });
        }
    }
}
