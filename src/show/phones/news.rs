//! What phones were last told, so that they are told again only when it has changed.

use std::hash::Hash;

use super::boards::GameView;
use super::messages::PhoneNews;
use super::poll::Poll;
use crate::chess::movie::PlaySpeed;
use crate::show::ShowTime;
use crate::show::day::TournamentDay;
use crate::show::items::MovieItem;
use crate::show::time::whole_seconds;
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
    /// `facts` are all that changes the lobby with no word from a phone.
    pub fn take_lobby_change(&mut self, facts: impl Hash) -> bool {
        let has_changed = is_new(&mut self.lobby, facts);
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
        // The replay on the screen runs the game back, which is not for its players' boards.
        if movie.is_some_and(|movie| movie.verdict.as_ref().is_some_and(|own| own.tick > movie.timeline.now())) {
            return None;
        }
        let facts = movie.map(|movie| {
            let board = movie.run().board();
            let resting = board.standing_pieces().filter(|(_, standing)| standing.ready > board.now()).count();
            let moment = (whole_seconds(movie.countdown), now.second(), speed.is_some());
            let orders: Vec<_> = movie.orders.iter().map(|order| (order.route.from, order.route.to)).collect();
            let words = (&movie.title, &movie.alert, movie.caption(), movie.verdict.is_some());
            (serial, board.occupied(), board.movers().len(), resting, moment, orders, words)
        });
        is_new(&mut self.game, facts).then(|| PhoneNews::Game(movie.map(|movie| GameView::of(movie, speed))))
    }

    pub fn puzzle_news(&mut self, poll: Option<&Poll>) -> Option<PhoneNews> {
        let facts = poll.map(|poll| (poll.serial, poll.solved_at.is_some()));
        is_new(&mut self.puzzle, facts).then(|| PhoneNews::Puzzle(poll.map(Poll::view)))
    }

    pub fn seating_news(&mut self, day: &TournamentDay) -> Option<PhoneNews> {
        let seating = is_new(&mut self.day, day.revision()).then(|| day.seating())?;
        is_new(&mut self.seating, &seating).then_some(PhoneNews::Seating(seating))
    }
}
