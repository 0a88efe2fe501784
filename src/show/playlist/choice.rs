//! Which game of a collection is wanted, put so that it can be answered while the file is still being indexed.

use super::selection::Selection;
use super::shuffle;
use crate::text::{Unplayable, hash};

/// A blank screen waits for no more games than this to be indexed before it picks one at random.
const QUICK_SHUFFLE_GAMES: usize = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameCount {
    pub known: usize,
    pub is_complete: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameChoice {
    pub selection: Selection,
    /// How many games a pass takes. With no number it takes every selected game.
    pub per_pass: Option<usize>,
    /// Where in the selection pass 0 starts. Each pass goes on from the last, and the file wraps around.
    pub offset: i64,
    pub pass: i64,
    /// How many games the passes before have taken, if they do not all take `per_pass`.
    pub games_before: Option<i64>,
    /// Which game of the pass is wanted, counted from 0.
    pub nth: usize,
    /// Whether an `nth` past the end of the pass means its last game, as it does when going back.
    pub takes_last: bool,
    pub shuffle_key: Option<u64>,
    /// A game that is asked for by its place in the file.
    pub number: Option<usize>,
    /// Whether the pass starts anew if the file has no such game.
    pub may_be_gone: bool,
    /// Whether nothing is on screen meanwhile.
    pub is_urgent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chosen {
    NeedsMoreGames,
    PassIsOver,
    Game(ChosenGame),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenGame {
    /// Its place in the file, from 0.
    pub number: usize,
    /// What [`GameChoice::nth`] and [`GameChoice::offset`] must be for the pass to go on from it.
    pub nth: usize,
    pub offset: i64,
}

impl GameChoice {
    pub fn resolve(&self, games: GameCount) -> Result<Chosen, Unplayable> {
        match self.number {
            None => self.game_of_pass(self.nth, games),
            Some(number) if number < games.known => Ok(Chosen::Game(self.going_on_from(number, games))),
            Some(_) if !games.is_complete => Ok(Chosen::NeedsMoreGames),
            Some(_) if self.may_be_gone => self.game_of_pass(0, games),
            Some(number) => Err(Unplayable::new(format!("it has no game {}, only {}", number + 1, games.known))),
        }
    }

    fn game_of_pass(&self, nth: usize, games: GameCount) -> Result<Chosen, Unplayable> {
        let is_quick = self.is_urgent && self.shuffle_key.is_some() && games.known >= QUICK_SHUFFLE_GAMES;
        let is_final = games.is_complete || (is_quick && self.selection.count(games.known) > 0);
        let reaches = |place: usize| is_final || games.known >= self.selection.games_needed(place);
        if !reaches(self.per_pass.map_or(nth, |count| count - 1)) {
            return Ok(Chosen::NeedsMoreGames);
        }
        let selected = self.selection.count(games.known);
        if games.known == 0 {
            return Err(Unplayable::new("it holds no chess game"));
        } else if selected == 0 {
            return Err(Unplayable::new(format!("it has only {} games, and none is selected", games.known)));
        }
        let in_pass = selected.min(self.per_pass.unwrap_or(usize::MAX));
        if nth >= in_pass && !self.takes_last {
            return Ok(Chosen::PassIsOver);
        }
        let nth = nth.min(in_pass - 1);
        let place = self.start_of_pass(selected) + nth as i64;
        let needs_all = place < 0 || self.shuffle_key.is_some();
        if !reaches(if needs_all { usize::MAX - 1 } else { place as usize }) {
            return Ok(Chosen::NeedsMoreGames);
        }
        let round = if self.per_pass.is_some() { place.div_euclid(selected as i64) } else { self.pass };
        let mut place = place.rem_euclid(selected as i64) as usize;
        if let Some(key) = self.shuffle_key {
            place = shuffle::permuted(place, selected, hash((key, round)));
        }
        let number = self.selection.game(place, games.known).unwrap_or(0);
        Ok(Chosen::Game(ChosenGame { number, nth, offset: self.offset }))
    }

    fn start_of_pass(&self, selected: usize) -> i64 {
        let games_before = |count: usize| self.games_before.unwrap_or(self.pass * count.min(selected) as i64);
        self.per_pass.map_or(0, |count| self.offset + games_before(count))
    }

    fn going_on_from(&self, number: usize, games: GameCount) -> ChosenGame {
        let unmoved = ChosenGame { number, nth: self.nth, offset: self.offset };
        if self.shuffle_key.is_some() {
            return unmoved;
        }
        let place = self.selection.place_of(number, games.known).unwrap_or(0);
        if self.per_pass.is_none() {
            return ChosenGame { nth: place, ..unmoved };
        }
        let expected = self.start_of_pass(self.selection.count(games.known)) + self.nth as i64;
        ChosenGame { offset: self.offset + place as i64 - expected, ..unmoved }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_blank_screen_shuffles_a_collection_before_it_is_all_indexed() {
        let games = GameCount { known: QUICK_SHUFFLE_GAMES, is_complete: false };
        let choice = GameChoice { shuffle_key: Some(1), ..GameChoice::default() };
        assert_eq!(choice.resolve(games), Ok(Chosen::NeedsMoreGames));
        assert!(matches!(GameChoice { is_urgent: true, ..choice }.resolve(games), Ok(Chosen::Game(_))));
    }
}
