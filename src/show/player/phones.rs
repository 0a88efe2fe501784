//! Phones' games and answers: when they may have the screen, and when they give it back.

use std::time::Duration;

use shakmaty::{ByColor, Color};

use super::Player;
use crate::show::control::Opponent;
use crate::show::items::{Item, MovieItem, Series};
use crate::show::messages::Request;
use crate::show::phones::{Access, Lobby, PhoneEvent, PhoneId, PhoneNews, Poll, Wish, route_of};
use crate::show::words::phones as words;

/// A game ends when a player has been away for this long, when no person has moved for this long, or at this length.
const MAX_ABSENCE: Duration = Duration::from_secs(30);
const MAX_IDLE_TIME: Duration = Duration::from_secs(45);
const MAX_GAME_TIME: Duration = Duration::from_secs(600);
/// From a result, through its replay, to what comes next.
const RESULT_TIME: Duration = Duration::from_secs(10);
/// After games in a row for this long, the show's next item gets its turn.
const MAX_RUN_OF_GAMES: Duration = Duration::from_secs(300);

#[derive(Default)]
pub(super) struct Phones {
    /// None while there is no server.
    pub access: Option<Access>,
    pub has_live_games: bool,
    pub lobby: Lobby,
    pub game: Option<PhoneGame>,
    pub poll: Poll,
    /// The item that the poll is for.
    poll_serial: u64,
    playing_since: Option<Duration>,
    pub told: super::phone_news::Told,
}

/// Times are by the show's clock.
pub(super) struct PhoneGame {
    serial: u64,
    pub seats: ByColor<Option<PhoneId>>,
    started: Duration,
    /// How many moves people have made.
    moves: usize,
    moved_at: Duration,
    pub decided_at: Option<Duration>,
}

impl PhoneGame {
    pub fn side_of(&self, phone: PhoneId) -> Option<Color> {
        Color::ALL.into_iter().find(|&side| self.seats[side] == Some(phone))
    }
}

impl Player {
    /// A phone at the board forfeits a rated game, so the screen must not tempt anyone.
    pub(super) fn welcomes_phones(&self) -> bool {
        let is_held_back = self.phones.has_live_games && self.info.phones.during_live != Some(true);
        self.phones.access.is_some() && !is_held_back && self.sleep().is_none()
    }

    pub(super) fn phones_may_play(&self) -> bool {
        self.welcomes_phones() && self.info.phones.play != Some(false)
    }

    pub(super) fn set_access(&mut self, access: Option<Access>) {
        if access.is_none() {
            self.phones.lobby.disconnect_all(self.clock);
            self.phones.told = Default::default();
        }
        self.phones.access = access;
        self.requests.push(Request::Redraw);
    }

    pub(super) fn hear_phone(&mut self, phone: PhoneId, event: PhoneEvent) {
        let game = self.phones.game.as_ref().filter(|game| game.decided_at.is_none());
        let side = game.and_then(|game| game.side_of(phone));
        match (event, side) {
            (PhoneEvent::Connect, _) => self.phones.lobby.connect(phone),
            (PhoneEvent::Disconnect, _) => self.phones.lobby.disconnect(phone, self.clock),
            (PhoneEvent::Join(wish), None) if self.phones_may_play() => self.phones.lobby.join(phone, wish, self.clock),
            (PhoneEvent::Leave, None) => self.phones.lobby.leave(phone),
            (PhoneEvent::Leave, Some(side)) => self.abandon_phone_game(Some(side)),
            (PhoneEvent::Move(squares), Some(side)) => self.move_for_phone(phone, side, squares),
            (PhoneEvent::Answer(squares), None) if self.welcomes_phones() => self.answer_for_phone(phone, squares),
            _ => return,
        }
        self.phones.told.is_lobby_stale |= !matches!(event, PhoneEvent::Move(_));
        self.requests.push(Request::Redraw);
    }

    fn move_for_phone(&mut self, phone: PhoneId, side: Color, squares: [u8; 2]) {
        let is_playing = self.is_playing();
        if let (Some(Item::Movie(movie)), Some(route)) = (self.stage.item_mut(), route_of(squares))
            && let Err(why) = movie.play_for(side, route, is_playing)
        {
            self.requests.push(Request::Phones(PhoneNews::Refusal { phone, why }));
        }
    }

    fn answer_for_phone(&mut self, phone: PhoneId, squares: [u8; 2]) {
        if let Some(Item::Game(game)) = self.stage.item()
            && let Some(is_right) = route_of(squares).and_then(|route| game.judge_answer(route.from, route.to))
        {
            self.phones.poll.add(phone, squares, is_right);
        }
    }

    /// Call it after every event.
    pub(super) fn serve_phones(&mut self) {
        if self.phones.access.is_none() && self.phones.lobby.guests.is_empty() {
            return;
        }
        self.follow_poll();
        self.follow_phone_game();
        if !self.phones_may_play() && self.phones.access.is_some() {
            self.phones.lobby.close_queue();
        } else if self.phones.game.is_none() && self.may_give_screen_to_phones() {
            self.start_next_phone_game();
        }
        self.tell_phones();
    }

    fn follow_poll(&mut self) {
        let has_phones = self.welcomes_phones() && self.phones.lobby.has_phones();
        let Some(showing) = &mut self.stage.showing else { return };
        if self.phones.poll_serial != showing.serial {
            self.phones.poll_serial = showing.serial;
            self.phones.poll = Poll::default();
            self.phones.told.is_lobby_stale = true;
        }
        if let Item::Game(game) = &mut showing.item {
            game.waits_for_phones |= has_phones;
            let is_revealed = game.thinker().is_none();
            self.phones.told.is_lobby_stale |= is_revealed && !self.phones.poll.is_revealed;
            self.phones.poll.is_revealed |= is_revealed;
        }
    }

    fn may_give_screen_to_phones(&self) -> bool {
        let is_free = |item: &Item| {
            item.may_be_interrupted() || (self.info.phones.interrupts == Some(true) && !item.is_taken_over())
        };
        self.is_playing()
            && !self.is_loading()
            && self.phones.poll.tally().is_none()
            && self.item().is_some_and(is_free)
    }

    /// Returns whether anyone was ready.
    pub(super) fn start_next_phone_game(&mut self) -> bool {
        let next = self.phones.lobby.next_game().filter(|_| self.phones_may_play());
        let Some((white, wish, black)) = next else { return false };
        self.start_phone_game(wish, ByColor { white: Some(white), black });
        true
    }

    /// Someone with a pad takes on the phone that waits for an opponent. Returns false if none does.
    pub(super) fn accept_challenge(&mut self) -> bool {
        let challenger = self.phones.lobby.challenger().filter(|_| self.phones.game.is_none());
        if challenger.is_some() {
            self.start_phone_game(Wish::Person, ByColor { white: None, black: challenger });
        }
        challenger.is_some()
    }

    fn start_phone_game(&mut self, wish: Wish, seats: ByColor<Option<PhoneId>>) {
        let opponent = wish.level().map_or(Opponent::Friend, Opponent::Computer);
        let other = if wish == Wish::Person { words::GAMEPAD } else { words::COMPUTER };
        let names =
            seats.map(|seat| seat.map_or_else(|| other.text(), |phone| self.phones.lobby.name_of(phone).into()));
        let mut movie =
            MovieItem::for_visitor(Series::new(opponent, Color::White), self.options.rules, self.next_seed());
        movie.title = words::versus(&names.white, &names.black);
        movie.names = Some(names);
        for side in Color::ALL {
            if let Some(phone) = seats[side] {
                movie.cursors[side] = None;
                self.phones.lobby.leave(phone);
            }
        }
        self.begin_game(movie);
        let serial = self.stage.showing.as_ref().map_or(0, |showing| showing.serial);
        self.phones.game =
            Some(PhoneGame { serial, seats, started: self.clock, moves: 0, moved_at: self.clock, decided_at: None });
        self.phones.playing_since.get_or_insert(self.clock);
        self.phones.told.is_lobby_stale = true;
        self.requests.push(Request::Redraw);
    }

    fn follow_phone_game(&mut self) {
        let Some(game) = &mut self.phones.game else { return };
        let shown = self.stage.showing.as_ref().filter(|showing| showing.serial == game.serial);
        let Some(Item::Movie(movie)) = shown.map(|showing| &showing.item) else {
            // Someone at the screen has gone on to another item.
            self.phones.playing_since = None;
            return self.clear_seats();
        };
        if movie.timeline.inputs().len() != game.moves {
            game.moves = movie.timeline.inputs().len();
            game.moved_at = self.clock;
        }
        let guests = &self.phones.lobby.guests;
        let has_gone = |&side: &Color| {
            let absent_since = game.seats[side].and_then(|phone| guests.get(&phone)?.absent_since);
            absent_since.is_some_and(|since| self.clock - since > MAX_ABSENCE)
        };
        let gone = Color::ALL.into_iter().find(has_gone);
        let is_stale = self.clock - game.moved_at > MAX_IDLE_TIME || self.clock - game.started > MAX_GAME_TIME;
        match (game.decided_at, movie.run().board().result()) {
            (Some(at), _) if self.clock - at >= RESULT_TIME => self.end_phone_game(),
            (Some(_), _) => {}
            (None, Some((_, outcome))) => {
                game.decided_at = Some(self.clock);
                self.count_result(outcome.winner());
            }
            (None, None) if gone.is_some() || is_stale || self.info.phones.play == Some(false) => {
                self.abandon_phone_game(gone)
            }
            (None, None) => {}
        }
    }

    fn count_result(&mut self, winner: Option<Color>) {
        let Some((seats, winner)) = self.phones.game.as_ref().map(|game| game.seats).zip(winner) else { return };
        let Some(Item::Movie(movie)) = self.stage.item() else { return };
        let was_against_person = movie.series.is_some_and(|series| series.opponent == Opponent::Friend);
        if let Some(phone) = seats[!winner] {
            self.phones.lobby.note_loss(phone);
        }
        if let Some(phone) = seats[winner] {
            self.phones.lobby.note_win(phone, was_against_person, self.clock);
        }
        self.phones.told.is_lobby_stale = true;
    }

    /// The side that stayed wins.
    fn abandon_phone_game(&mut self, leaver: Option<Color>) {
        self.count_result(leaver.map(|side| !side));
        self.ui.tell(&words::ABANDONED.text());
        self.end_phone_game();
    }

    fn clear_seats(&mut self) {
        self.phones.game = None;
        self.phones.lobby.restart_waits(self.clock);
        self.phones.told.is_lobby_stale = true;
    }

    fn end_phone_game(&mut self) {
        self.clear_seats();
        let has_had_enough = self.phones.playing_since.is_some_and(|since| self.clock - since > MAX_RUN_OF_GAMES);
        if has_had_enough || !self.start_next_phone_game() {
            self.phones.playing_since = None;

            self.choices.is_paused = false;
            self.go_on();
        }
    }
}
