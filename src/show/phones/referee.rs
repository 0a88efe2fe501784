//! Watches a visitor's game: who has gone, whether anybody still plays, and what each phone is told at its end.

use std::time::Duration;

use shakmaty::Color;

use super::guests::Guests;
use super::messages::PhoneId;
use super::views::EndNote;
use crate::chess::kungfu::{Tick, Ticks};
use crate::show::ShowTime;
use crate::show::control::Opponent;
use crate::show::items::{GameVerdict, Member, MovieItem, Reason};
use crate::show::records::Records;
use crate::show::status::PlayerStatus;
use crate::show::time::whole_seconds;
use crate::show::words::{games, phones as words};

/// A phone that is away for this long loses its seat.
const MAX_ABSENCE: Duration = Duration::from_secs(30);
/// These are in the game's own time, which stands still in a pause.
const MAX_IDLE_TIME: Ticks = Ticks(45 * 100);
const MAX_GAME_TIME: Ticks = Ticks(600 * 100);
const WARNING_TIME: Ticks = Ticks(15 * 100);
/// A result stays on screen for this long, and longer if it has a replay.
const RESULT_TIME: Duration = Duration::from_secs(6);
const RESULT_TIME_WITH_REPLAY: Duration = Duration::from_secs(10);

pub struct Referee {
    /// This is the serial of the game's item.
    pub serial: u64,
    /// These phones had seats at the last look.
    pub phones: Vec<PhoneId>,
    members: usize,
    /// A game at the screen has no limits of time until a phone joins it or waits for it.
    timed_since: Option<Tick>,
    /// When the result will have been on screen for long enough.
    pub result_until: Option<ShowTime>,
    /// Whether the screen has been given back, though the game may still be on it.
    pub is_dismissed: bool,
}

impl Referee {
    pub fn new(serial: u64) -> Referee {
        Referee { serial, phones: Vec::new(), members: 0, timed_since: None, result_until: None, is_dismissed: false }
    }

    /// Call it after every event. Returns whether the seats or the result have changed.
    pub fn follow(
        &mut self,
        movie: &mut MovieItem,
        guests: &mut Guests,
        records: &mut Records,
        status: PlayerStatus,
    ) -> bool {
        if self.result_until.is_some() {
            return false;
        }
        if movie.verdict.is_none() {
            movie.alert = None;
            self.watch_clock(movie, guests, status);
            watch_absences(movie, guests, status.now);
        }
        let phones: Vec<PhoneId> = movie.teams.members.iter().filter_map(Member::phone).collect();
        let earlier = std::mem::replace(&mut self.phones, phones);
        for &phone in earlier.iter().filter(|phone| !self.phones.contains(phone)) {
            if let Some(guest) = guests.by_phone.get_mut(&phone) {
                guest
                    .end_note
                    .get_or_insert_with(|| EndNote::of_game(words::OUT_OF_GAME.text(), words::MADE_WAY.text()));
            }
        }
        let has_new_size = std::mem::replace(&mut self.members, movie.teams.members.len()) != self.members;
        let Some(verdict) = movie.verdict.clone() else { return has_new_size || earlier != self.phones };
        let has_replay = movie.told_verdict().is_none();
        self.result_until = Some(status.now + if has_replay { RESULT_TIME_WITH_REPLAY } else { RESULT_TIME });
        records.note_game(movie, &verdict);
        tell_verdict(movie, &verdict, guests);
        keep_winner_on(movie, &verdict, guests, status.now);
        true
    }

    fn watch_clock(&mut self, movie: &mut MovieItem, guests: &Guests, status: PlayerStatus) {
        let now = movie.timeline.now();
        if !movie.teams.has_had_phones && guests.next_booking().is_none() {
            self.timed_since = None;
            return;
        }
        let since = *self.timed_since.get_or_insert(now);
        let last_move = movie.timeline.inputs().last().map_or(since, |input| input.tick.max(since));
        let (idle_end, end) = (last_move + MAX_IDLE_TIME, since + MAX_GAME_TIME);
        let seconds_to = |tick: Tick| (tick - now).whole_seconds();
        if status.phones.play == Some(false) && movie.teams.has_had_phones {
            movie.stop(None, Reason::Forbidden);
        } else if now >= idle_end.min(end) {
            movie.stop(None, if now >= end { Reason::TooLong } else { Reason::Idle });
        } else if now + WARNING_TIME >= end {
            movie.alert = Some(games::time_warning(seconds_to(end)));
        } else if now + WARNING_TIME >= idle_end {
            movie.alert = Some(games::idle_warning(seconds_to(idle_end)));
        }
    }

    /// Tells the phones of a game that has been taken off the screen before its end. Returns whether it was one.
    pub fn tell_of_skip(&self, guests: &mut Guests) -> bool {
        for &phone in self.phones.iter().filter(|_| self.result_until.is_none()) {
            guests.tell(phone, Some(EndNote::of_game(games::GAME_OVER.text(), games::reason(&Reason::Skipped))));
        }
        self.result_until.is_none() && !self.phones.is_empty()
    }
}

fn watch_absences(movie: &mut MovieItem, guests: &mut Guests, now: ShowTime) {
    let absence_of = |member: &Member| Some((member.phone()?, guests.absence(member.phone()?, now)?));
    let absent: Vec<(PhoneId, Duration)> = movie.teams.members.iter().filter_map(absence_of).collect();
    for (phone, absence) in absent {
        let Some(member) = movie.teams.with_phone(phone).filter(|_| movie.verdict.is_none()) else { continue };
        if absence >= MAX_ABSENCE {
            withdraw(movie, phone, guests, Reason::DroppedOut);
        } else if movie.teams.is_alone(member) {
            let seconds = whole_seconds(MAX_ABSENCE - absence);
            movie.alert = Some(games::absence_warning(&member.name(), seconds));
        }
    }
}

/// A side loses when its last member goes. `reason` is given the member's name.
pub fn withdraw(movie: &mut MovieItem, phone: PhoneId, guests: &mut Guests, reason: fn(String) -> Reason) {
    let Some(member) = movie.teams.with_phone(phone) else { return };
    let (side, number, reason) = (member.side, member.number, reason(member.name()));
    if movie.teams.is_alone(member) {
        movie.stop(Some(!side), reason);
    } else {
        guests.tell(phone, Some(EndNote::of_game(words::OUT_OF_GAME.text(), games::reason(&reason))));
        movie.remove_member(number);
    }
}

fn tell_verdict(movie: &MovieItem, verdict: &GameVerdict, guests: &mut Guests) {
    for member in &movie.teams.members {
        let heading = match (&verdict.reason, verdict.winner) {
            (Reason::Goal(_), _) | (_, None) => movie.headline_of(verdict),
            (_, Some(winner)) if winner == member.side => words::WON.text(),
            (Reason::KingFell(_), _) => words::KING_LOST.text(),
            (_, Some(_)) => words::LOST.text(),
        };
        if let Some(phone) = member.phone() {
            guests.tell(phone, Some(EndNote::of_game(heading, movie.detail_of(verdict))));
        }
    }
}

/// The first phone of the winning side stays on, unless it came for the computer and nobody wants a person.
fn keep_winner_on(movie: &MovieItem, verdict: &GameVerdict, guests: &mut Guests, now: ShowTime) {
    let is_wanted = match movie.series.map(|series| series.opponent) {
        Some(Opponent::Friend) => true,
        Some(Opponent::Computer(_)) => guests.challenger().is_some(),
        Some(Opponent::Belt(_)) | None => false,
    };
    let winner = verdict.winner.and_then(|side| movie.teams.on(side).find_map(Member::phone));
    if let Some(phone) = winner.filter(|_| is_wanted) {
        guests.stay_on(phone, now);
    }
}

/// Whether a game will leave a phone as its winner, whoever wins.
pub fn will_leave_winner(movie: &MovieItem) -> bool {
    let has_phone = |side| movie.teams.on(side).any(|member| member.phone().is_some());
    movie.verdict.is_none() && Color::ALL.into_iter().all(has_phone)
}
