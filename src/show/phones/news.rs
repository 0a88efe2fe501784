//! What phones were last told, so that they are told again only when it has changed.

use std::hash::Hash;

use super::boards::{GameView, PuzzleView};
use super::messages::PhoneNews;
use crate::chess::movie::PlaySpeed;
use crate::show::ShowTime;
use crate::show::day::TournamentDay;
use crate::show::items::{Item, MovieItem};
use crate::text::hash;

/// Fingerprints of what was last sent, which cost less to compare than the news itself.
#[derive(Default)]
pub struct SentNews {
    pub is_lobby_stale: bool,
    lobby: u64,
    game: u64,
    puzzle: u64,
    day: u64,
    seating: u64,
}

fn is_new(sent: &mut u64, facts: impl Hash) -> bool {
    let fingerprint = hash(facts);
    std::mem::replace(sent, fingerprint) != fingerprint
}

impl SentNews {
    pub fn take_lobby_change(&mut self, may_play: bool, waiting: usize) -> bool {
        let has_changed = is_new(&mut self.lobby, (may_play, waiting));
        std::mem::take(&mut self.is_lobby_stale) || has_changed
    }

    /// `speed` is None while the game stands still.
    pub fn game_news(
        &mut self,
        movie: Option<&MovieItem>,
        serial: u64,
        speed: Option<PlaySpeed>,
        now: ShowTime,
    ) -> Option<PhoneNews> {
        let facts = movie.map(|movie| {
            let board = movie.run().board();
            let resting = board.standing_pieces().filter(|(_, standing)| standing.ready > board.now()).count();
            let moment = (movie.countdown.as_secs_f32().ceil() as u64, now.second());
            (serial, board.occupied(), board.movers().len(), resting, moment, speed.is_some())
        });
        is_new(&mut self.game, facts).then(|| PhoneNews::Game(movie.and_then(|movie| GameView::of(movie, speed))))
    }

    pub fn puzzle_news(&mut self, item: Option<&Item>, serial: u64) -> Option<PhoneNews> {
        let puzzle = item.and_then(Item::as_game);
        let facts = puzzle.map(|game| (serial, game.revision, game.thinker()));
        is_new(&mut self.puzzle, facts).then(|| PhoneNews::Puzzle(puzzle.and_then(PuzzleView::of)))
    }

    pub fn seating_news(&mut self, day: &TournamentDay) -> Option<PhoneNews> {
        let seating = is_new(&mut self.day, day.revision()).then(|| day.seating())?;
        is_new(&mut self.seating, &seating).then_some(PhoneNews::Seating(seating))
    }
}
