//! Players' names, belts and records, which outlast the evening.

mod board;
mod book;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use self::board::{Leaders, PlayerRow, Span};
use self::book::{DayNumber, Feats, Profile, Replay, Win};
pub use self::book::{PlayerId, RecordBook};
use super::control::Opponent;
use super::items::{GameVerdict, MovieItem, Reason};
use super::ladder;
use super::messages::Request;
use super::messages::store::Write;
use super::phones::PhoneId;
use super::words::games;
use crate::chess::movie::write;
use crate::text::printable;

/// A real name has at most so many characters.
pub const MAX_NAME_LENGTH: usize = 24;
/// A longer game is no record, and is not worth its room on the card.
const MAX_REPLAY_MOVES: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerName {
    pub id: PlayerId,
    pub text: String,
}

/// What the organiser can do to a player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum RecordEdit {
    /// An empty name brings the generated one back.
    Rename(PlayerId, String),
    Remove(PlayerId),
    /// This undoes a removal.
    Restore(PlayerId),
}

#[derive(Default)]
pub struct Records {
    book: RecordBook,
    /// While records are off, this is the book as it is stored, and nothing that is played reaches it.
    stored: Option<RecordBook>,
    today: DayNumber,
    is_unsaved: bool,
    /// This number changes whenever a name or a record does.
    pub revision: u64,
}

impl Records {
    pub fn new(book: RecordBook) -> Records {
        Records { book, ..Records::default() }
    }

    pub fn is_on(&self) -> bool {
        self.stored.is_none()
    }

    pub fn set_on(&mut self, is_on: bool) {
        if is_on == self.is_on() {
            return;
        }
        match self.stored.take() {
            Some(stored) => self.book = stored,
            None => self.stored = Some(self.book.clone()),
        }
        self.revision += 1;
    }

    pub fn set_date(&mut self, date: Date) {
        let today = (date - Date::constant(1970, 1, 1)).get_days();
        if today != self.today {
            self.today = today;
            self.revision += 1;
        }
    }

    fn name(&self, profile: &Profile) -> PlayerName {
        let real_name = profile.real_name.as_deref().filter(|_| self.is_on()).map(printable);
        PlayerName { id: profile.id, text: real_name.unwrap_or_else(|| games::player_name(profile.id)) }
    }

    pub fn name_of(&self, id: PlayerId) -> Option<PlayerName> {
        self.book.profile(id).map(|profile| self.name(profile))
    }

    pub fn owner_of(&self, phone: PhoneId) -> Option<PlayerId> {
        self.book.players.iter().find(|profile| profile.phone == Some(phone)).map(|profile| profile.id)
    }

    pub fn name_of_phone(&self, phone: PhoneId) -> Option<PlayerName> {
        self.name_of(self.owner_of(phone)?)
    }

    /// Gives a phone a name, unless it has one.
    pub fn welcome(&mut self, phone: PhoneId) {
        if self.owner_of(phone).is_none() {
            self.book.add(Some(phone));
        }
    }

    /// The name that the next newcomer would get.
    pub fn free_name(&self) -> String {
        games::player_name(self.book.free_id())
    }

    /// Makes a name for someone at the screen.
    pub fn add_player(&mut self) -> PlayerId {
        self.book.add(None)
    }

    /// Frees the names of those who have gone without playing.
    pub fn forget_onlookers(&mut self, is_here: impl Fn(PlayerId, Option<PhoneId>) -> bool) {
        self.book.players.retain(|profile| profile.has_played || is_here(profile.id, profile.phone));
    }

    /// How many steps of the ladder a player has passed, and how many games in a row they have won.
    pub fn standing_of(&self, id: PlayerId) -> (usize, u32) {
        self.book.profile(id).map_or((0, 0), |profile| (profile.best.steps.min(ladder::LENGTH), profile.streak))
    }

    /// The challenge that a player is to try next. Whoever has passed them all gets the last again.
    pub fn next_challenge(&self, id: Option<PlayerId>) -> Opponent {
        Opponent::Belt(id.map_or(1, |id| self.standing_of(id).0 + 1).min(ladder::LENGTH))
    }

    /// Counts a visitor's game that has just ended.
    pub fn note_game(&mut self, movie: &MovieItem, verdict: &GameVerdict) {
        let Some(series) = movie.series else { return };
        for member in &movie.teams.members {
            let Some(id) = member.player.as_ref().map(|player| player.id) else { continue };
            let Some(place) = self.book.players.iter().position(|profile| profile.id == id) else { continue };
            let mut profile = self.book.players.remove(place);
            let has_won = verdict.winner == Some(member.side);
            let mut feats = Feats::default();
            match series.opponent {
                Opponent::Belt(step) if has_won => feats.steps = step,
                Opponent::Belt(_) => {}
                _ if has_won && (member.has_moved || movie.teams.is_alone(member)) => {
                    profile.streak = profile.streak.saturating_add(1);
                    feats.streak = profile.streak;
                }
                _ if verdict.winner == Some(!member.side) => profile.streak = 0,
                _ => {}
            }
            // Two people could agree on a quick win, so only one against the computer is timed.
            if let (Opponent::Computer(level), Reason::KingFell(Some((_, taker)))) = (series.opponent, &verdict.reason)
                && *taker == member.player
            {
                let win = Win { ticks: verdict.tick.0, speed: series.speed };
                feats.wins[level as usize] = Some(win);
                self.offer_replay(Replay { player: id, level: level as usize, win, take: String::new() }, movie);
            }
            profile.has_played = true;
            profile.best.add(&feats);
            profile.days.entry(self.today).or_default().add(&feats);
            self.book.players.push(profile);
            self.is_unsaved |= self.is_on();
        }
        let holders = self.record_holders();
        self.book.trim(self.today, |id| holders.contains(&id));
        self.revision += 1;
    }

    fn offer_replay(&mut self, replay: Replay, movie: &MovieItem) {
        let is_best = self.book.replays.get(&self.today).is_none_or(|best| replay.merit() > best.merit());
        if is_best && movie.run().moves_made() <= MAX_REPLAY_MOVES {
            self.book.replays.insert(self.today, Replay { take: write::take(&movie.timeline.take()), ..replay });
        }
    }

    pub fn edit(&mut self, edit: &RecordEdit) {
        for book in [&mut self.book].into_iter().chain(&mut self.stored) {
            match edit {
                RecordEdit::Remove(id) => book.set_aside(*id),
                RecordEdit::Restore(id) => book.restore(*id),
                RecordEdit::Rename(id, name) => {
                    if let Some(profile) = book.profile_mut(*id) {
                        profile.real_name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
                    }
                }
            }
        }
        self.is_unsaved = true;
        self.revision += 1;
    }

    /// Asks for the book to be stored, if it has changed.
    pub fn take_request(&mut self) -> Option<Request> {
        let book = self.stored.as_ref().unwrap_or(&self.book);
        std::mem::take(&mut self.is_unsaved).then(|| Request::Store(Write::Records(book.to_store())))
    }
}
