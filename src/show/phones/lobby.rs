//! Phones' games and answers: when they may have the screen, and when they give it back.

use std::time::Duration;

use shakmaty::{ByColor, Color};

use super::guests::Guests;
use super::messages::{Access, PhoneEvent, PhoneId, PhoneNews, PlayerView, Wish, route_of};
use super::news::SentNews;
use super::poll::Poll;
use crate::show::ShowTime;
use crate::show::control::Opponent;
use crate::show::day::TournamentDay;
use crate::show::items::{Item, Series};
use crate::show::messages::Request;
use crate::show::stage::{Showing, Stage};
use crate::show::state::{PhoneOffer, PhoneState};
use crate::show::status::Status;
use crate::show::words::phones as words;

/// A game ends when a player has been away for this long, when no person has moved for this long, or at this length.
const MAX_ABSENCE: Duration = Duration::from_secs(30);
const MAX_IDLE_TIME: Duration = Duration::from_secs(45);
const MAX_GAME_TIME: Duration = Duration::from_secs(600);
/// A result and its replay stay on screen for this long.
const RESULT_TIME: Duration = Duration::from_secs(10);
/// After games in a row for this long, the show's next item gets its turn.
const MAX_RUN_OF_GAMES: Duration = Duration::from_secs(300);

#[derive(Default)]
pub struct Lobby {
    /// There is no access while there is no server.
    access: Option<Access>,
    pub has_live_games: bool,
    guests: Guests,
    game: Option<PhoneGame>,
    poll: Poll,
    /// The serial of the item that the poll is for.
    poll_serial: u64,
    playing_since: Option<ShowTime>,
    sent: SentNews,
}

/// Who is to play a game. A side with no phone is played by the computer or with a pad.
#[derive(Clone, Copy)]
pub struct PhoneMatch {
    wish: Wish,
    seats: ByColor<Option<PhoneId>>,
}

impl PhoneMatch {
    pub fn series(self) -> Series {
        Series::new(self.wish.level().map_or(Opponent::Friend, Opponent::Computer), Color::White)
    }
}

/// A phone's game has ended, and the screen goes to the next game or back to the show.
pub struct GameEnd {
    pub was_abandoned: bool,
    pub next: Option<PhoneMatch>,
}

struct PhoneGame {
    serial: u64,
    seats: ByColor<Option<PhoneId>>,
    started: ShowTime,
    /// How many moves people have made.
    moves: usize,
    moved_at: ShowTime,
    decided_at: Option<ShowTime>,
}

impl PhoneGame {
    fn side_of(&self, phone: PhoneId) -> Option<Color> {
        Color::ALL.into_iter().find(|&side| self.seats[side] == Some(phone))
    }
}

impl Lobby {
    pub fn access(&self) -> Option<&Access> {
        self.access.as_ref()
    }

    /// Whether there is neither a server nor anyone who came through an earlier one.
    pub fn is_deserted(&self) -> bool {
        self.access.is_none() && self.guests.by_phone.is_empty()
    }

    pub fn has_game(&self) -> bool {
        self.game.is_some()
    }

    /// Whether a phone is waiting for a person to play.
    pub fn has_challenger(&self) -> bool {
        self.guests.challenger().is_some()
    }

    /// A phone at the board forfeits a rated game, so the screen must not tempt anyone.
    fn welcomes_phones(&self, status: Status) -> bool {
        let is_held_back = self.has_live_games && status.phones.during_live != Some(true);
        self.access.is_some() && !is_held_back && !status.is_asleep
    }

    pub fn may_play(&self, status: Status) -> bool {
        self.welcomes_phones(status) && status.phones.play != Some(false)
    }

    pub fn set_access(&mut self, access: Option<Access>, now: ShowTime) {
        if access.is_none() {
            self.guests.disconnect_all(now);
            self.sent = SentNews::default();
        }
        self.access = access;
    }

    /// Call it once a second.
    pub fn pass_time(&mut self, now: ShowTime) {
        self.guests.pass_time(now);
    }

    pub fn hear(
        &mut self,
        phone: PhoneId,
        event: PhoneEvent,
        stage: &mut Stage,
        status: Status,
        requests: &mut Vec<Request>,
    ) -> Option<GameEnd> {
        let side = self.game.as_ref().filter(|game| game.decided_at.is_none()).and_then(|game| game.side_of(phone));
        let mut end = None;
        match (event, side) {
            (PhoneEvent::Connect, _) => self.guests.connect(phone),
            (PhoneEvent::Disconnect, _) => self.guests.disconnect(phone, status.now),
            (PhoneEvent::Join(wish), None) if self.may_play(status) => self.guests.join(phone, wish, status.now),
            (PhoneEvent::Leave, None) => self.guests.leave(phone),
            (PhoneEvent::Leave, Some(side)) => end = Some(self.abandon_game(Some(side), stage, status)),
            (PhoneEvent::Move(squares), Some(side)) => {
                if let (Some(Item::Movie(movie)), Some(route)) = (stage.item_mut(), route_of(squares))
                    && let Err(why) = movie.play_for(side, route, status.is_playing)
                {
                    requests.push(Request::Phones(PhoneNews::Refusal { phone, why }));
                }
            }
            (PhoneEvent::Answer(squares), None) if self.welcomes_phones(status) => {
                if let (Some(Item::Game(game)), Some(route)) = (stage.item(), route_of(squares))
                    && let Some(is_right) = game.judge_answer(route.from, route.to)
                {
                    self.poll.add(phone, squares, is_right);
                }
            }
            _ => return None,
        }
        self.sent.is_lobby_stale |= !matches!(event, PhoneEvent::Move(_));
        requests.push(Request::Redraw);
        end
    }

    /// Keeps up with the puzzle or the game on screen. Call it after every event.
    pub fn follow(&mut self, stage: &mut Stage, status: Status) -> Option<GameEnd> {
        if let Some(showing) = &mut stage.showing {
            self.follow_poll(showing, status);
        }
        self.follow_game(stage, status)
    }

    fn follow_poll(&mut self, showing: &mut Showing, status: Status) {
        if self.poll_serial != showing.serial {
            self.poll_serial = showing.serial;
            self.poll = Poll::default();
            self.sent.is_lobby_stale = true;
        }
        if let Item::Game(game) = &mut showing.item {
            game.waits_for_phones |= self.welcomes_phones(status) && self.guests.has_phones();
            let is_revealed = game.thinker().is_none();
            self.sent.is_lobby_stale |= is_revealed && !self.poll.is_revealed;
            self.poll.is_revealed |= is_revealed;
        }
    }

    fn follow_game(&mut self, stage: &Stage, status: Status) -> Option<GameEnd> {
        let (game, now) = (self.game.as_mut()?, status.now);
        let shown = stage.showing.as_ref().filter(|showing| showing.serial == game.serial);
        let Some(movie) = shown.and_then(|showing| showing.item.as_movie()) else {
            // Someone at the screen has gone on to another item.
            self.playing_since = None;
            self.clear_seats(now);
            return None;
        };
        if movie.timeline.inputs().len() != game.moves {
            game.moves = movie.timeline.inputs().len();
            game.moved_at = now;
        }
        let has_gone = |&side: &Color| {
            let absent_since = game.seats[side].and_then(|phone| self.guests.by_phone.get(&phone)?.absent_since);
            absent_since.is_some_and(|since| now - since > MAX_ABSENCE)
        };
        let gone = Color::ALL.into_iter().find(has_gone);
        let is_stale = now - game.moved_at > MAX_IDLE_TIME || now - game.started > MAX_GAME_TIME;
        match (game.decided_at, movie.run().board().result()) {
            (Some(at), _) => (now - at >= RESULT_TIME).then(|| self.end_game(false, status)),
            (None, Some((_, outcome))) => {
                game.decided_at = Some(now);
                self.count_result(outcome.winner(), stage, now);
                None
            }
            (None, None) => {
                let must_end = gone.is_some() || is_stale || status.phones.play == Some(false);
                must_end.then(|| self.abandon_game(gone, stage, status))
            }
        }
    }

    /// The game that is to take the place of the item on screen, if that may be interrupted.
    pub fn claim_screen(&mut self, item: Option<&Item>, status: Status) -> Option<PhoneMatch> {
        if !self.may_play(status) && self.access.is_some() {
            self.guests.close_queue();
        }
        let item = item.filter(|_| status.is_playing && !status.is_loading)?;
        let is_free = item.may_be_interrupted() || (status.phones.interrupts == Some(true) && !item.is_taken_over());
        if is_free && self.game.is_none() && self.poll.tally().is_none() { self.next_match(status) } else { None }
    }

    pub fn next_match(&self, status: Status) -> Option<PhoneMatch> {
        let (white, wish, black) = self.guests.next_game().filter(|_| self.may_play(status))?;
        Some(PhoneMatch { wish, seats: ByColor { white: Some(white), black } })
    }

    /// The game in which someone with a pad takes on the phone that waits for an opponent.
    pub fn challenge(&self) -> Option<PhoneMatch> {
        let challenger = self.guests.challenger().filter(|_| self.game.is_none())?;
        Some(PhoneMatch { wish: Wish::Person, seats: ByColor { white: None, black: Some(challenger) } })
    }

    /// Gives the phones their sides in the game that has just begun.
    pub fn seat(&mut self, PhoneMatch { wish, seats }: PhoneMatch, showing: &mut Showing, now: ShowTime) {
        let Item::Movie(movie) = &mut showing.item else { return };
        let other = if wish == Wish::Person { words::GAMEPAD } else { words::COMPUTER };
        let names = seats.map(|seat| seat.map_or_else(|| other.text(), |phone| self.guests.name_of(phone).into()));
        movie.title = words::versus(&names.white, &names.black);
        movie.names = Some(names);
        for side in Color::ALL {
            if let Some(phone) = seats[side] {
                movie.cursors[side] = None;
                self.guests.leave(phone);
            }
        }
        self.game =
            Some(PhoneGame { serial: showing.serial, seats, started: now, moves: 0, moved_at: now, decided_at: None });
        self.playing_since.get_or_insert(now);
        self.sent.is_lobby_stale = true;
    }

    fn count_result(&mut self, winner: Option<Color>, stage: &Stage, now: ShowTime) {
        let Some((seats, winner)) = self.game.as_ref().map(|game| game.seats).zip(winner) else { return };
        let Some(Item::Movie(movie)) = stage.item() else { return };
        let was_against_person = movie.series.is_some_and(|series| series.opponent == Opponent::Friend);
        if let Some(phone) = seats[!winner] {
            self.guests.note_loss(phone);
        }
        if let Some(phone) = seats[winner] {
            self.guests.note_win(phone, was_against_person, now);
        }
        self.sent.is_lobby_stale = true;
    }

    /// The side that stayed wins.
    fn abandon_game(&mut self, leaver: Option<Color>, stage: &Stage, status: Status) -> GameEnd {
        self.count_result(leaver.map(|side| !side), stage, status.now);
        self.end_game(true, status)
    }

    fn clear_seats(&mut self, now: ShowTime) {
        self.game = None;
        self.guests.restart_waits(now);
        self.sent.is_lobby_stale = true;
    }

    fn end_game(&mut self, was_abandoned: bool, status: Status) -> GameEnd {
        self.clear_seats(status.now);
        let has_had_enough = self.playing_since.is_some_and(|since| status.now - since > MAX_RUN_OF_GAMES);
        let next = self.next_match(status).filter(|_| !has_had_enough);
        if next.is_none() {
            self.playing_since = None;
        }
        GameEnd { was_abandoned, next }
    }

    /// Tells the phones whatever has changed since they were last told.
    pub fn tell_phones(&mut self, stage: &Stage, day: &TournamentDay, status: Status, requests: &mut Vec<Request>) {
        let Some(showing) = stage.showing.as_ref().filter(|_| self.access.is_some()) else { return };
        let may_play = self.may_play(status);
        if self.sent.take_lobby_change(may_play, self.guests.waiting_names().count()) {
            let news =
                PhoneNews::Lobby { may_play, is_queue_full: self.guests.is_full(), players: self.player_views() };
            requests.push(Request::Phones(news));
        }
        let movie = showing.item.as_movie().filter(|_| self.game.is_some());
        // The replay on the screen runs the game back, which is not for its players' boards.
        let is_decided = movie.is_some_and(|movie| movie.run().board().result().is_some());
        let is_in_replay = !is_decided && self.game.as_ref().is_some_and(|game| game.decided_at.is_some());
        let speed = status.is_playing.then(|| stage.speed());
        let game = if is_in_replay { None } else { self.sent.game_news(movie, showing.serial, speed, status.now) };
        let item = Some(&showing.item).filter(|_| self.welcomes_phones(status));
        let news = [game, self.sent.puzzle_news(item, showing.serial), self.sent.seating_news(day)];
        requests.extend(news.into_iter().flatten().map(Request::Phones));
    }

    fn player_views(&self) -> Vec<(PhoneId, PlayerView)> {
        let challenger = self.guests.challenger();
        let views = self.guests.by_phone.iter().filter_map(|(&phone, guest)| {
            let answer = self.poll.answer_of(phone);
            let view = PlayerView {
                name: guest.name.clone(),
                streak: guest.streak,
                place: self.guests.place_of(phone),
                needs_opponent: challenger == Some(phone),
                side: self.game.as_ref().and_then(|game| game.side_of(phone)).map(|side| side.to_string()),
                answer: answer.map(|(squares, _)| squares),
                is_right: answer.and_then(|(_, is_right)| is_right),
            };
            // By these a server that was started again knows whom to let back in.
            (guest.absent_since.is_none() || view.side.is_some() || view.place.is_some()).then_some((phone, view))
        });
        views.collect()
    }

    /// What the screen says to people with phones, if it is to say anything.
    pub fn state(&self, item: Option<&Item>, status: Status) -> Option<PhoneState<'_>> {
        let access = self.access.as_ref().filter(|_| self.welcomes_phones(status))?;
        let offer = match item {
            Some(Item::Game(game)) if game.thinker().is_some() => Some(PhoneOffer::Answer),
            Some(item) if item.shows_pairings() => Some(PhoneOffer::FindBoard),
            _ => self.may_play(status).then_some(PhoneOffer::Play),
        };
        Some(PhoneState { access, offer, guests: &self.guests, tally: self.poll.tally() })
    }
}
