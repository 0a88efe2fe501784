//! One playable file of the show, and which of its games a pass takes.

use std::rc::Rc;

use super::list::Item;
use super::{Kind, Selection, hash, order};
use crate::pgn::Index;
use crate::source::{Source, Stamp, Unplayable};

/// How many games a PGN file gives in each pass when it is not alone.
const GAMES_A_PASS: usize = 3;

pub struct Entry {
    pub source: Source,
    pub kind: Kind,
    pub item: Rc<Item>,
    /// How often the same file comes earlier in the show.
    pub(super) occurrence: u32,
    /// Tells it from the others, from one scan to the next.
    pub(super) id: u64,
    /// The file as it was when its kind was told.
    pub(super) stamp: Option<Stamp>,
    /// Which place in the selection pass 0 starts at. Picking a game by hand moves it.
    offset: i64,
    index: Option<Box<Index>>,
}

/// An answer that may need more of the file to be indexed first.
pub(super) enum Lookup<T> {
    Ready(T),
    Indexing,
}

impl Entry {
    pub(super) fn new(source: Source, occurrence: u32, kind: Kind, item: Rc<Item>) -> Entry {
        let (id, stamp) = (Entry::id_of(&source.name(), occurrence), source.stamp().ok());
        Entry { source, kind, item, occurrence, id, stamp, offset: 0, index: None }
    }

    /// The same file as it was, for another list.
    pub(super) fn twin(&self) -> Entry {
        Entry { source: self.source.clone(), item: Rc::clone(&self.item), index: None, ..*self }
    }

    pub(super) fn id_of(name: &str, occurrence: u32) -> u64 {
        hash((name, occurrence))
    }

    /// Goes on from where the same file had got to before a rescan.
    pub(super) fn inherit(&mut self, old: Entry) {
        (self.offset, self.index) =
            (old.offset, old.index.filter(|_| self.kind == Kind::Pgn && self.stamp == old.stamp));
    }

    pub(super) fn is_live(&self) -> bool {
        self.kind == Kind::Live
    }

    /// Whether each of its games is an item of its own.
    pub(super) fn is_collection(&self) -> bool {
        self.kind == Kind::Pgn && self.item.wall != Some(true)
    }

    pub fn index(&mut self) -> Result<&mut Index, Unplayable> {
        let source = self.source.clone();
        Ok(self.index.get_or_insert_with(|| Box::new(Index::new(move || source.open()))))
    }

    /// How many games are known so far, and whether that is all of them.
    pub fn games(&self) -> (usize, bool) {
        self.index.as_ref().map_or((0, self.kind != Kind::Pgn), |index| (index.count(), index.is_complete()))
    }

    /// Forgets what was known of the file, if it has changed.
    pub(super) fn refresh(&mut self) -> Result<(), Unplayable> {
        let stamp = self.source.stamp().ok();
        self.index.take_if(|_| stamp != self.stamp);
        if stamp != self.stamp && !self.is_live() {
            (self.kind, self.stamp) = (Kind::of(&self.source)?, stamp);
        }
        Ok(())
    }

    pub fn rest(&mut self) {
        self.index.iter_mut().for_each(|index| index.close());
    }

    pub fn selection(&self) -> Selection {
        self.item.games.clone().unwrap_or_default()
    }

    /// None if a pass takes every selected game.
    fn pick(&self, alone: bool) -> Option<usize> {
        self.item.pick.map(usize::from).or((!alone).then_some(GAMES_A_PASS))
    }

    /// Indexes one step more, unless the selection is known up to `place`.
    fn reach(&mut self, place: usize) -> Result<Lookup<usize>, Unplayable> {
        let selection = self.selection();
        let index = self.index()?;
        if index.is_complete() || index.count() >= selection.games_needed(place) {
            return Ok(Lookup::Ready(selection.count(index.count())));
        }
        index.step().map(|()| Lookup::Indexing)
    }

    /// How many games a pass takes. The answer may be too low, but it is above `nth` if it can be.
    pub(super) fn games_in_pass(&mut self, nth: usize, alone: bool) -> Result<Lookup<usize>, Unplayable> {
        let pick = self.pick(alone);
        Ok(match self.reach(pick.map_or(nth, |pick| pick - 1))? {
            Lookup::Ready(0) if self.games().0 == 0 => return Err(Unplayable::new("it holds no chess game")),
            Lookup::Ready(0) => {
                return Err(Unplayable::new(format!("it has only {} games, and none is selected", self.games().0)));
            }
            Lookup::Ready(selected) => Lookup::Ready(selected.min(pick.unwrap_or(usize::MAX))),
            Lookup::Indexing => Lookup::Indexing,
        })
    }

    fn first_of_pass(&self, pass: i64, alone: bool) -> i64 {
        self.pick(alone).map_or(0, |pick| self.offset + pass * pick.min(self.selection().count(self.games().0)) as i64)
    }

    /// The `nth` game of a pass. Each pass goes on from the last, and the file wraps around.
    pub(super) fn game_in_pass(
        &mut self,
        pass: i64,
        nth: usize,
        alone: bool,
        seed: u64,
    ) -> Result<Lookup<usize>, Unplayable> {
        let place = self.first_of_pass(pass, alone) + nth as i64;
        let is_shuffled = self.item.shuffled.is_some();
        let needed = usize::try_from(place).ok().filter(|_| !is_shuffled).unwrap_or(usize::MAX - 1);
        let Lookup::Ready(selected) = self.reach(needed)? else {
            return Ok(Lookup::Indexing);
        };
        let count = selected.max(1);
        let round = if self.pick(alone).is_some() { place.div_euclid(count as i64) } else { pass };
        let mut place = place.rem_euclid(count as i64) as usize;
        if is_shuffled {
            place = order::permuted(place, count, hash((seed, self.id, round)));
        }
        let game = self.selection().game(place, self.games().0);
        game.map(Lookup::Ready).ok_or_else(|| Unplayable::new("it holds no chess game"))
    }

    /// Makes the pass go on from `game`, and returns which of the pass it is: `nth` if that is free.
    pub(super) fn go_on_from(&mut self, game: usize, pass: i64, nth: usize, alone: bool) -> usize {
        if self.item.shuffled.is_some() {
            return nth;
        }
        let place = self.selection().place_of(game, self.games().0).unwrap_or(0);
        if self.pick(alone).is_none() {
            return place;
        }
        self.offset += place as i64 - self.first_of_pass(pass, alone) - nth as i64;
        nth
    }
}
