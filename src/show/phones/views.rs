//! The one state that the show holds for each phone. The page only draws it.

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::guests::{Booking, Guest, Rival};
use super::lobby::Lobby;
use super::messages::{PhoneId, Wish};
use super::referee::will_leave_winner;
use super::turns::Obstacle;
use crate::show::items::{GameSpeed, MovieItem};
use crate::show::ladder;
use crate::show::words::{Message, games, phones as words};

/// A game at the usual speed takes about so many minutes.
const MINUTES_A_GAME: usize = 2;

/// What is the same for all phones.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub struct LobbyView {
    /// Why nobody can ask for a game, if that is so.
    pub closed: Option<String>,
    /// Whether the screen shows the code, so that a phone may be asked for it.
    pub shows_code: bool,
    /// These sides of the game on screen can be joined.
    pub teams: Vec<OpenTeam>,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct OpenTeam {
    pub is_white: bool,
    pub name: String,
}

/// How a game or a wait has ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EndNote {
    pub heading: String,
    pub detail: String,
}

impl EndNote {
    pub fn of_game(heading: String, detail: String) -> EndNote {
        EndNote { heading, detail }
    }

    pub fn of_queue(why: Message) -> EndNote {
        EndNote { heading: words::NOT_IN_QUEUE.text(), detail: why.text() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerView {
    pub name: String,
    /// The belt is named by its colour.
    pub belt: Option<String>,
    /// This has the number of the next challenge, and how many there are.
    pub challenge: [usize; 2],
    pub streak: u32,
    pub speed: GameSpeed,
    pub wish: Option<Wish>,
    pub end_note: Option<EndNote>,
    #[serde(flatten)]
    pub activity: Activity,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Activity {
    Choosing,
    /// The place is counted from 1.
    Waiting {
        place: usize,
        rival: String,
        wait: String,
    },
    /// The colour is written as CSS writes it, and there is none while nobody shares a side.
    Playing {
        side: String,
        number: usize,
        color: Option<String>,
        stays_on: bool,
    },
    /// Whether the answer is right is not told until the solution is out.
    Solving {
        answer: Option<[u8; 2]>,
        is_right: Option<bool>,
    },
}

impl PlayerView {
    /// Whether it has a seat or a place to lose.
    pub fn is_engaged(&self) -> bool {
        matches!(self.activity, Activity::Waiting { .. } | Activity::Playing { .. })
    }
}

/// The sides that a newcomer can join.
pub fn open_teams(movie: &MovieItem) -> Vec<OpenTeam> {
    let has_room = movie.teams.has_room(movie.timeline.now());
    let is_open = |&side: &Color| movie.series.is_some_and(|series| series.is_open(side));
    let sides = Color::ALL.into_iter().filter(|_| has_room && movie.verdict.is_none()).filter(is_open);
    sides.map(|side| OpenTeam { is_white: side.is_white(), name: movie.side_name(side) }).collect()
}

/// Returns a view for each phone that is there, or has a seat or a place to come back to.
pub fn players(lobby: &Lobby, game: Option<&MovieItem>, obstacle: Option<Obstacle>) -> Vec<(PhoneId, PlayerView)> {
    let bookings = lobby.guests.bookings(game.is_some_and(will_leave_winner));
    let view = |(&phone, guest): (&PhoneId, &Guest)| {
        let (place, member) = (lobby.guests.place_of(phone), game.and_then(|movie| movie.teams.with_phone(phone)));
        let poll = lobby.poll.as_ref().filter(|poll| game.is_none() && guest.closed_puzzle != Some(poll.serial));
        let booking = bookings.iter().find(|booking| booking.phone == phone);
        let has_moved_on = game.is_some_and(|movie| movie.verdict.is_some()) && guest.end_note.is_none();
        let activity = match (member.filter(|_| !has_moved_on), place, poll) {
            (Some(member), ..) => Activity::Playing {
                side: member.side.to_string(),
                number: member.number,
                color: game
                    .filter(|movie| movie.teams.has_team_mates())
                    .map(|_| format!("var(--player-{})", member.number)),
                stays_on: place.is_some(),
            },
            (None, Some(place), _) => Activity::Waiting {
                place,
                rival: booking.map(|booking| rival_text(lobby, booking)).unwrap_or_default(),
                wait: booking.map(|booking| wait_text(booking, game, obstacle)).unwrap_or_default(),
            },
            _ if guest.absent_since.is_some() => return None,
            (None, None, Some(poll)) => {
                let answer = poll.answer_of(phone);
                Activity::Solving { answer: answer.map(|(squares, _)| squares), is_right: answer.and_then(|own| own.1) }
            }
            (None, None, _) => Activity::Choosing,
        };
        let player = lobby.records.name_of_phone(phone)?;
        let (steps, streak) = lobby.records.standing_of(player.id);
        let view = PlayerView {
            name: player.text,
            belt: ladder::belt(steps).map(|belt| belt.keyword().to_owned()),
            challenge: [(steps + 1).min(ladder::LENGTH), ladder::LENGTH],
            streak,
            speed: guest.speed,
            wish: guest.wish,
            end_note: guest.end_note.clone(),
            activity,
        };
        Some((phone, view))
    };
    lobby.guests.by_phone.iter().filter_map(view).collect()
}

fn rival_text(lobby: &Lobby, booking: &Booking) -> String {
    match booking.rival {
        Rival::AsWished(wish) => games::you_play(lobby.opponent_for(booking.phone, wish)),
        Rival::Phone(other) => words::you_play(&lobby.name_of(other)),
        Rival::Winner => words::YOU_PLAY_WINNER.text(),
        Rival::NobodyYet => words::WAITING_FOR_OPPONENT.text(),
    }
}

fn wait_text(booking: &Booking, game: Option<&MovieItem>, obstacle: Option<Obstacle>) -> String {
    let games = booking.games_ahead + usize::from(game.is_some_and(|movie| movie.verdict.is_none()));
    match obstacle {
        _ if booking.rival == Rival::NobodyYet => words::HOW_TO_FIND_OPPONENT.text(),
        _ if games > 0 => words::after_games(games, games * MINUTES_A_GAME),
        Some(Obstacle::ScreenInUse) => words::SCREEN_IN_USE.text(),
        Some(Obstacle::Page(seconds)) => words::after_page(seconds),
        Some(Obstacle::Puzzle(seconds)) => words::after_puzzle(seconds),
        Some(Obstacle::ShowsTurn(seconds)) => words::after_shows_turn(seconds),
        None => words::NEXT.text(),
    }
}
