//! What phones are told, whenever it has changed.

use super::Player;
use crate::show::items::Item;
use crate::show::messages::Request;
use crate::show::phones::{GameView, PhoneId, PhoneNews, PlayerView, PuzzleView};
use crate::show::state::{PhoneOffer, PhoneState};
use crate::text::hash;

/// Fingerprints of what was last sent, which cost less to compare than the news itself.
#[derive(Default)]
pub(super) struct Told {
    pub is_lobby_stale: bool,
    lobby: u64,
    game: u64,
    puzzle: u64,
    seating: u64,
}

fn is_new(told: &mut u64, fingerprint: u64) -> bool {
    std::mem::replace(told, fingerprint) != fingerprint
}

impl Player {
    pub(super) fn tell_phones(&mut self) {
        let is_welcome = self.welcomes_phones();
        let may_play = self.phones_may_play();
        let speed = self.is_playing().then(|| self.speed());
        let Some(showing) = self.stage.showing.as_ref().filter(|_| self.phones.access.is_some()) else { return };
        let item = Some(&showing.item).filter(|_| is_welcome);
        let told = &mut self.phones.told;
        let mut news = Vec::new();

        let movie = showing.item.as_movie().filter(|_| self.phones.game.is_some());
        let fingerprint = hash(movie.map(|movie| {
            let board = movie.run().board();
            let resting = board.standing_pieces().filter(|(_, standing)| standing.ready > board.now()).count();
            let moment = (movie.countdown.as_secs_f32().ceil() as u64, self.clock.as_secs());
            (showing.serial, board.occupied(), board.movers().len(), resting, moment, speed.is_some())
        }));
        // The replay on the screen runs the game back, which is not for its players' boards.
        let is_decided = movie.is_some_and(|movie| movie.run().board().result().is_some());
        let is_in_replay = !is_decided && self.phones.game.as_ref().is_some_and(|game| game.decided_at.is_some());
        if !is_in_replay && is_new(&mut told.game, fingerprint) {
            news.push(PhoneNews::Game(movie.and_then(|movie| GameView::of(movie, speed))));
        }

        let puzzle = item.and_then(Item::as_game);
        if is_new(&mut told.puzzle, hash(puzzle.map(|game| (showing.serial, game.revision, game.thinker())))) {
            news.push(PhoneNews::Puzzle(puzzle.and_then(PuzzleView::of)));
        }
        if is_new(&mut told.seating, hash(item.and_then(|item| item.seating_key()))) {
            news.push(PhoneNews::Seating(item.map(|item| item.seating()).unwrap_or_default()));
        }

        let is_due = is_new(&mut told.lobby, hash((may_play, self.phones.lobby.waiting_names().count())));
        if std::mem::take(&mut told.is_lobby_stale) || is_due {
            let challenger = self.phones.lobby.challenger();
            let mut players = Vec::new();
            for (&phone, guest) in &self.phones.lobby.guests {
                let view = self.view_for(phone, challenger);
                // By these a server that was started again knows whom to let back in.
                if guest.absent_since.is_none() || view.side.is_some() || view.place.is_some() {
                    players.push((phone, view));
                }
            }
            news.insert(0, PhoneNews::Lobby { may_play, is_queue_full: self.phones.lobby.is_full(), players });
        }
        self.requests.extend(news.into_iter().map(Request::Phones));
    }

    fn view_for(&self, phone: PhoneId, challenger: Option<PhoneId>) -> PlayerView {
        let lobby = &self.phones.lobby;
        let answer = self.phones.poll.answer_of(phone);
        PlayerView {
            name: lobby.name_of(phone).to_owned(),
            streak: lobby.guests.get(&phone).map_or(0, |guest| guest.streak),
            place: lobby.place_of(phone),
            needs_opponent: challenger == Some(phone),
            side: self.phones.game.as_ref().and_then(|game| game.side_of(phone)).map(|side| side.to_string()),
            answer: answer.map(|(squares, _)| squares),
            is_right: answer.and_then(|(_, is_right)| is_right),
        }
    }

    /// None if the screen is to say nothing of phones.
    pub(super) fn phone_state(&self) -> Option<PhoneState<'_>> {
        let access = self.phones.access.as_ref().filter(|_| self.welcomes_phones())?;
        let offer = match self.item() {
            Some(Item::Game(game)) if game.thinker().is_some() => Some(PhoneOffer::Answer),
            Some(item) if item.seating_key().is_some() => Some(PhoneOffer::FindBoard),
            _ => self.phones_may_play().then_some(PhoneOffer::Play),
        };
        Some(PhoneState { access, offer, lobby: &self.phones.lobby, tally: self.phones.poll.tally() })
    }
}
