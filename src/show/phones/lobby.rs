//! Visitors' games and answers: who gets the screen, and when they give it back.

use shakmaty::{ByColor, Color};

use super::guests::{Guests, Rival};
use super::messages::{Access, PhoneEvent, PhoneId, PhoneNews, Wish, route_of};
use super::news::SentNews;
use super::poll::Poll;
use super::referee::{self, Referee};
use super::turns::{LAST_THINKING_TIME, Obstacle, ScreenTurns, Solving};
use super::views::{self, LobbyView};
use crate::show::ShowTime;
use crate::show::control::Opponent;
use crate::show::day::TournamentDay;
use crate::show::items::{GameSpeed, Item, MAX_MEMBERS, MovieItem, Reason, Seat, Series};
use crate::show::messages::Request;
use crate::show::records::{Leaders, PlayerId, RecordBook, Records, Span};
use crate::show::stage::{Showing, Stage};
use crate::show::state::{PhoneOffer, PhoneState};
use crate::show::status::PlayerStatus;
use crate::show::words::{Message, games, phones as words};

#[derive(Default)]
pub struct Lobby {
    /// There is no access while there is no server.
    access: Option<Access>,
    pub has_live_games: bool,
    pub guests: Guests,
    pub records: Records,
    /// The leaders of the week and of all time are kept at hand, since every frame may show them.
    leaders: [Leaders; 2],
    pub at_screen: ScreenChoices,
    pub(super) poll: Option<Poll>,
    referee: Option<Referee>,
    has_skipped_game: bool,
    turns: ScreenTurns,
    sent: SentNews,
    /// The leaders are from this revision of the records, and in the language that the show had after so many items.
    leaders_from: (u64, u64),
}

/// What whoever starts games at the screen has chosen.
#[derive(Clone, Copy, Default)]
pub struct ScreenChoices {
    pub player: Option<PlayerId>,
    pub speed: GameSpeed,
}

/// A game that is to begin. A side for people that has no phone is played at the screen.
#[derive(Clone, Copy)]
pub struct VisitorMatch {
    pub series: Series,
    pub phones: ByColor<Option<PhoneId>>,
}

/// What the lobby wants on the screen.
pub enum ScreenClaim {
    Game(VisitorMatch),
    Show,
}

impl Lobby {
    pub fn new(book: RecordBook) -> Lobby {
        Lobby { records: Records::new(book), ..Lobby::default() }
    }

    pub fn access(&self) -> Option<&Access> {
        self.access.as_ref()
    }

    /// Whether phones have the screen for a game, or for its result.
    pub fn has_game(&self) -> bool {
        self.referee.as_ref().is_some_and(|referee| !referee.is_dismissed && !referee.phones.is_empty())
    }

    pub fn leaders(&self, span: Span) -> &Leaders {
        &self.leaders[span as usize]
    }

    pub fn name_of(&self, phone: PhoneId) -> String {
        self.records.name_of_phone(phone).map(|player| player.text).unwrap_or_default()
    }

    /// Why the screen shows no code. A phone at the board forfeits a rated game, so the screen must not tempt anyone.
    fn why_hidden(&self, status: PlayerStatus) -> Option<Message> {
        let is_held_back = self.has_live_games && status.phones.during_live != Some(true);
        if status.is_asleep { Some(words::ASLEEP) } else { is_held_back.then_some(words::ROUND_IS_LIVE) }
    }

    fn welcomes_phones(&self, status: PlayerStatus) -> bool {
        self.access.is_some() && self.why_hidden(status).is_none()
    }

    /// Why there can be no game for phones.
    fn why_closed(&self, item: Option<&Item>, status: PlayerStatus) -> Option<Message> {
        let is_live = self.has_live_games && matches!(item, Some(Item::Wall(wall)) if !wall.feed.is_replay);
        let reasons = [
            (status.phones.play == Some(false), words::FORBIDDEN),
            (status.is_seating, words::ROUND_IS_SEATED),
            (is_live && status.phones.interrupts != Some(true), words::ROUND_IS_LIVE),
        ];
        self.why_hidden(status).or(reasons.into_iter().find(|&(is_so, _)| is_so).map(|(_, why)| why))
    }

    pub fn may_play(&self, item: Option<&Item>, status: PlayerStatus) -> bool {
        self.access.is_some() && self.why_closed(item, status).is_none()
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
        self.sent.is_lobby_stale |= self.guests.pass_time(now);
        let (guests, at_screen) = (&self.guests.by_phone, self.at_screen.player);
        self.records
            .forget_onlookers(|id, phone| at_screen == Some(id) || phone.is_some_and(|own| guests.contains_key(&own)));
    }

    pub fn hear(
        &mut self,
        phone: PhoneId,
        event: PhoneEvent,
        stage: &mut Stage,
        status: PlayerStatus,
        requests: &mut Vec<Request>,
    ) {
        let why_closed = self.why_closed(stage.item(), status);
        let game = stage.item_mut().and_then(Item::as_movie_mut);
        let game = game.filter(|movie| movie.series.is_some() && movie.verdict.is_none());
        let number = game.as_ref().and_then(|movie| Some(movie.teams.with_phone(phone)?.number));
        let mut refusal = None;
        match (event, game, number) {
            (PhoneEvent::Connect, ..) => {
                self.guests.connect(phone);
                self.records.welcome(phone);
            }
            (PhoneEvent::Disconnect, ..) => self.guests.disconnect(phone, status.now),
            (PhoneEvent::Speed(speed), ..) => {
                if let Some(guest) = self.guests.by_phone.get_mut(&phone) {
                    guest.speed = speed;
                }
            }
            (PhoneEvent::Move(squares), Some(movie), Some(number)) => {
                refusal = route_of(squares).and_then(|route| movie.play_for(number, route, status.is_playing).err());
            }
            (PhoneEvent::Leave, Some(movie), Some(_)) => {
                referee::withdraw(movie, phone, &mut self.guests, Reason::GaveUp)
            }
            (_, _, Some(_)) | (PhoneEvent::Move(_), ..) => return,
            (PhoneEvent::Join(_) | PhoneEvent::Help { .. }, ..) if let Some(why) = why_closed => {
                refusal = Some(why.text())
            }
            (PhoneEvent::Join(wish), ..) => self.guests.join(phone, wish, status.now),
            (PhoneEvent::Help { is_white }, game, _) => {
                refusal = self.help(phone, Color::from_white(is_white), game).err()
            }
            (PhoneEvent::Leave, ..) => self.leave(phone, self.referee.is_some()),
            (PhoneEvent::Answer(squares), ..) => {
                if let (Some(poll), Some(Item::Game(game)), Some(route)) =
                    (&mut self.poll, stage.item(), route_of(squares))
                    && let Some(is_right) = game.judge_answer(route.from, route.to)
                {
                    poll.add(phone, squares, is_right);
                }
            }
        }
        requests.extend(refusal.map(|why| Request::Phones(PhoneNews::Refusal { phone, why })));
        self.sent.is_lobby_stale |= !matches!(event, PhoneEvent::Move(_));
        requests.push(Request::Redraw);
    }

    /// `has_game` says that a game is on screen, and so no puzzle.
    fn leave(&mut self, phone: PhoneId, has_game: bool) {
        let puzzle =
            self.poll.as_ref().map(|poll| poll.serial).filter(|_| !has_game && self.guests.place_of(phone).is_none());
        self.guests.leave(phone);
        match self.guests.by_phone.get_mut(&phone) {
            Some(guest) if puzzle.is_some() && guest.closed_puzzle != puzzle => guest.closed_puzzle = puzzle,
            Some(guest) => guest.end_note = None,
            None => {}
        }
    }

    /// Gives a phone a seat in the game that is on. The error says why there is none.
    fn help(&mut self, phone: PhoneId, side: Color, game: Option<&mut MovieItem>) -> Result<(), String> {
        let is_open = |movie: &&mut MovieItem| movie.series.is_some_and(|series| series.is_open(side));
        let movie = game.filter(is_open).filter(|_| self.guests.by_phone.contains_key(&phone));
        let movie = movie.ok_or_else(|| games::GAME_OVER.text())?;
        movie.make_room();
        self.seat_phone(phone, side, movie).ok_or_else(|| games::game_is_full(MAX_MEMBERS))
    }

    fn seat_phone(&mut self, phone: PhoneId, side: Color, movie: &mut MovieItem) -> Option<()> {
        movie.teams.add(side, Seat::Phone(phone), self.records.name_of_phone(phone), movie.timeline.now())?;
        self.guests.leave(phone);
        self.guests.tell(phone, None);
        Some(())
    }

    /// Gives everyone their seats in the game that has just begun.
    pub fn seat(&mut self, VisitorMatch { series, phones }: VisitorMatch, showing: &mut Showing, now: ShowTime) {
        let Some(movie) = showing.item.as_movie_mut() else { return };
        for side in Color::ALL.into_iter().filter(|&side| series.is_for_people(side)) {
            let player = self.at_screen.player.filter(|_| side == series.side);
            match phones[side] {
                Some(phone) => _ = self.seat_phone(phone, side, movie),
                None => _ = movie.add_screen_seat(side, player.and_then(|id| self.records.name_of(id))),
            }
        }
        self.turns.note_game_begun(now);
    }

    pub(super) fn opponent_for(&self, phone: PhoneId, wish: Wish) -> Opponent {
        match wish {
            Wish::Belt => self.records.next_challenge(self.records.owner_of(phone)),
            _ => wish.level().map_or(Opponent::Friend, Opponent::Computer),
        }
    }

    fn match_of(&self, host: PhoneId, opponent: Opponent, phones: ByColor<Option<PhoneId>>) -> VisitorMatch {
        let speed = self.guests.by_phone.get(&host).map(|guest| guest.speed).unwrap_or_default();
        VisitorMatch { series: Series::new(opponent, Color::White, speed), phones }
    }

    /// The game that is first in the queue, unless it is the show's turn. Of two phones, the first chooses the speed.
    pub fn next_match(&self, item: Option<&Item>, status: PlayerStatus) -> Option<VisitorMatch> {
        let is_allowed = self.may_play(item, status) && !self.turns.is_shows_turn(status.now);
        let booking = self.guests.next_booking().filter(|_| is_allowed)?;
        let (wish, black) = match booking.rival {
            Rival::AsWished(wish) => (wish, None),
            Rival::Phone(other) => (Wish::Person, Some(other)),
            Rival::Winner | Rival::NobodyYet => return None,
        };
        let phones = ByColor { white: Some(booking.phone), black };
        Some(self.match_of(booking.phone, self.opponent_for(booking.phone, wish), phones))
    }

    /// The game in which someone at the screen takes on the phone that waits for an opponent.
    pub fn challenge(&self) -> Option<VisitorMatch> {
        let challenger = self.guests.challenger().filter(|_| !self.has_game())?;
        Some(self.match_of(challenger, Opponent::Friend, ByColor { white: None, black: Some(challenger) }))
    }

    /// Someone at the screen who wants a friend to play gets the phone that waits for one, if there is one.
    pub fn match_at_screen(&self, series: Series) -> VisitorMatch {
        let is_new_game_for_two = series.opponent == Opponent::Friend && series.wins == ByColor::default();
        self.challenge().filter(|_| is_new_game_for_two).unwrap_or(VisitorMatch { series, phones: ByColor::default() })
    }

    /// After a challenge comes the player's next one, which is the same unless it was passed.
    pub fn rematch(&self, series: Series) -> Series {
        match series.opponent {
            Opponent::Belt(_) => {
                Series::new(self.records.next_challenge(self.at_screen.player), series.side, series.speed)
            }
            Opponent::Computer(_) | Opponent::Friend => series,
        }
    }

    /// Someone at the screen has picked a name, or asks for a new one. Returns their next challenge.
    pub fn play_as(&mut self, player: Option<PlayerId>) -> Opponent {
        self.at_screen.player = Some(player.unwrap_or_else(|| self.records.add_player()));
        self.records.next_challenge(self.at_screen.player)
    }

    /// Returns once what the screen is to say of a game that was taken off it.
    pub fn take_announcement(&mut self) -> Option<String> {
        let announce = || format!("{}: {}", games::GAME_OVER.text(), games::reason(&Reason::Skipped));
        std::mem::take(&mut self.has_skipped_game).then(announce)
    }

    /// Keeps up with what is on screen, and with the records. Call it after every event.
    pub fn follow(
        &mut self,
        status: PlayerStatus,
        stage: &mut Stage,
        requests: &mut Vec<Request>,
    ) -> Option<ScreenClaim> {
        let claim = stage.showing.as_mut().and_then(|showing| self.follow_screen(showing, status, requests));
        let version = (self.records.revision, stage.items_played);
        if version != self.leaders_from {
            self.leaders_from = version;
            self.leaders = [Span::Week, Span::AllTime].map(|span| self.records.leaders(span));
            self.guests.by_phone.keys().for_each(|&phone| self.records.welcome(phone));
        }
        requests.extend(self.records.take_request());
        claim
    }

    fn follow_screen(
        &mut self,
        showing: &mut Showing,
        status: PlayerStatus,
        requests: &mut Vec<Request>,
    ) -> Option<ScreenClaim> {
        if let Some(old) = self.referee.take_if(|referee| referee.serial != showing.serial) {
            self.has_skipped_game = old.tell_of_skip(&mut self.guests);
            self.sent.is_lobby_stale = true;
            self.guests.restart_waits(status.now);
            if !showing.is_visitors_game() && !old.is_dismissed {
                self.turns.note_game_over(false, status.now);
            }
        }
        if let Some(why) = self.why_closed(Some(&showing.item), status) {
            self.sent.is_lobby_stale |= self.guests.close_queue(why);
        }
        if showing.is_visitors_game() {
            self.follow_game(showing, status, requests)
        } else {
            self.follow_show(showing, status)
        }
    }

    fn follow_game(
        &mut self,
        showing: &mut Showing,
        status: PlayerStatus,
        requests: &mut Vec<Request>,
    ) -> Option<ScreenClaim> {
        let next = self.next_match(Some(&showing.item), status);
        let referee = self.referee.get_or_insert_with(|| Referee::new(showing.serial));
        let movie = showing.item.as_movie_mut()?;
        if referee.follow(movie, &mut self.guests, &mut self.records, status) {
            self.sent.is_lobby_stale = true;
            movie.name_after_sides();
            requests.push(Request::Redraw);
        }
        // A game at the screen ends with the offer of a rematch, unless phones are waiting.
        let is_over = referee.result_until.is_some_and(|until| status.now >= until) && !referee.is_dismissed;
        if !is_over || !(movie.teams.has_had_phones || next.is_some()) {
            return None;
        }
        referee.is_dismissed = true;
        let goes_on = self.turns.note_game_over(next.is_some(), status.now);
        Some(next.filter(|_| goes_on).map_or(ScreenClaim::Show, ScreenClaim::Game))
    }

    fn follow_show(&mut self, showing: &mut Showing, status: PlayerStatus) -> Option<ScreenClaim> {
        let has_phones = self.welcomes_phones(status) && self.guests.present().next().is_some();
        self.poll.take_if(|poll| poll.serial != showing.serial || self.access.is_none());
        if let Item::Game(game) = &mut showing.item {
            game.waits_for_phones |= has_phones;
            match &mut self.poll {
                Some(poll) if game.thinker().is_none() => _ = poll.solved_at.get_or_insert(status.now),
                None if has_phones => self.poll = Poll::open(game, showing.serial),
                _ => {}
            }
        }
        if self.guests.by_phone.is_empty() {
            return None;
        }
        self.turns.follow(showing, self.guests.next_booking().is_some(), status.now);
        let next = self.next_match(Some(&showing.item), status)?;
        match (self.obstacle(showing, status), &mut showing.item) {
            (None, _) => return Some(ScreenClaim::Game(next)),
            (Some(Obstacle::Puzzle(_)), Item::Game(game)) => game.limit_thinking(LAST_THINKING_TIME),
            (Some(_), _) => {}
        }
        None
    }

    fn obstacle(&self, showing: &Showing, status: PlayerStatus) -> Option<Obstacle> {
        let is_at_puzzle = |phone: PhoneId| {
            let has_closed_it = self.guests.by_phone[&phone].closed_puzzle == Some(showing.serial);
            self.guests.place_of(phone).is_none() && !has_closed_it
        };
        let poll = self.poll.as_ref().filter(|poll| poll.tally().is_some() || self.guests.present().any(is_at_puzzle));
        let solving = poll.map(|poll| poll.solved_at.map_or(Solving::Thinking, Solving::SolvedAt));
        self.turns.obstacle(showing, solving, status)
    }

    /// Tells the phones whatever has changed since they were last told.
    pub fn tell_phones(
        &mut self,
        stage: &Stage,
        day: &TournamentDay,
        status: PlayerStatus,
        requests: &mut Vec<Request>,
    ) {
        let Some(showing) = stage.showing.as_ref().filter(|_| self.access.is_some()) else { return };
        let game = showing.item.as_movie().filter(|_| showing.is_visitors_game());
        let why_closed = self.why_closed(Some(&showing.item), status);
        let is_awaited = game.is_none() && self.guests.waiting().next().is_some();
        let obstacle = is_awaited.then(|| self.obstacle(showing, status)).flatten();
        let is_offered = self.poll.is_some() && game.is_none() && self.welcomes_phones(status);
        let puzzle = self.sent.puzzle_news(self.poll.as_ref().filter(|_| is_offered));
        let has_room = game.map(|movie| movie.teams.has_room(movie.timeline.now()));
        let shows_code = self.offer(Some(&showing.item), status).is_some();
        let seats = game.map(|movie| (showing.serial, &movie.title, movie.teams.members.len(), has_room));
        let facts = (why_closed.map(Message::text), shows_code, obstacle, seats, self.records.revision);
        if self.sent.take_lobby_change(facts) || puzzle.is_some() {
            let teams = game.filter(|_| why_closed.is_none()).map(views::open_teams).unwrap_or_default();
            let lobby = LobbyView { closed: why_closed.map(Message::text), shows_code, teams };
            requests.push(Request::Phones(PhoneNews::Lobby { lobby, players: views::players(self, game, obstacle) }));
        }
        let speed = status.is_playing.then(|| stage.speed());
        let board =
            self.sent.game_news(game.filter(|movie| movie.teams.has_had_phones), showing.serial, speed, status.now);
        requests.extend([board, puzzle, self.sent.seating_news(day)].into_iter().flatten().map(Request::Phones));
    }

    /// What the code on the screen is good for. No invitation is made when there can be no game.
    fn offer(&self, item: Option<&Item>, status: PlayerStatus) -> Option<PhoneOffer> {
        let may_play = self.may_play(item, status);
        match item {
            _ if !self.welcomes_phones(status) => None,
            Some(Item::Game(game)) if game.thinker().is_some() => Some(PhoneOffer::Answer),
            Some(item) if item.shows_pairings() => Some(PhoneOffer::FindBoard),
            Some(Item::Movie(movie)) if may_play && movie.can_be_joined() => Some(PhoneOffer::Join),
            _ => may_play.then_some(PhoneOffer::Play),
        }
    }

    /// What the screen says to people with phones, if it is to say anything.
    pub fn state(&self, item: Option<&Item>, status: PlayerStatus) -> Option<PhoneState<'_>> {
        let access = self.access.as_ref().filter(|_| self.welcomes_phones(status))?;
        let tally = self.poll.as_ref().and_then(Poll::tally);
        Some(PhoneState { access, offer: self.offer(item, status), tally })
    }
}
