//! What the screen and the phones say of visitors' games: names, teams, endings and records.

use std::time::Duration;

use super::format::clock_text;
use super::language::{Message, text};
use super::{belts, screen};
use crate::chess::kungfu::Robot;
use crate::chess::movie::GoalOutcome;
use crate::show::control::Opponent;
use crate::show::items::{GameSpeed, Reason};
use crate::show::ladder;
use crate::show::records::{PlayerId, Span};

pub const GAME_OVER: Message = Message("game-over");
pub const CHALLENGE_PASSED: Message = Message("challenge-passed");
pub const CHALLENGE_FAILED: Message = Message("challenge-failed");
pub const SCORED: Message = Message("scored");
pub const PRESS_TO_JOIN: Message = Message("press-to-join");
pub const ALREADY_MOVING: Message = Message("already-moving");
pub const PHONES_ARE_NEXT: Message = Message("phones-are-next");
pub const WHO_PLAYS: Message = Message("who-plays");
pub const NEW_NAME: Message = Message("new-name");
pub const BELT_CHALLENGE: Message = Message("belt-challenge");
pub const NEXT_CHALLENGE: Message = Message("next-challenge");
pub const TRY_AGAIN: Message = Message("try-again");
pub const FROM_WHITE_TO_BLACK: Message = Message("from-white-to-black");
pub const FOR_THE_RECORDS: Message = Message("for-the-records");
pub const BEST_WIN: Message = Message("best-win");
pub const BELTS: Message = Message("belts");
pub const FASTEST_WINS: Message = Message("fastest-wins");
pub const LONGEST_STREAKS: Message = Message("longest-streaks");
pub const CAN_YOU_BEAT_THEM: Message = Message("can-you-beat-them");
pub const PICK_NAME: Message = Message("pick-name");

pub fn player_name(PlayerId(number): PlayerId) -> String {
    let animals = text!("animals");
    let animals: Vec<&str> = animals.split(',').map(str::trim).collect();
    let animal = animals[number as usize % animals.len()];
    match number as usize / animals.len() {
        0 => animal.to_owned(),
        lap => format!("{animal} {}", lap + 1),
    }
}

/// Someone at the screen who has picked no name is known by their number in the game.
pub fn pad_name(number: usize) -> String {
    format!("{} {number}", text!("gamepad"))
}

pub fn team_name(names: &[String]) -> Option<String> {
    match names {
        [] => None,
        [one] => Some(one.clone()),
        [first, second] => Some(format!("{first} & {second}")),
        [first, others @ ..] => Some(format!("{first} + {}", others.len())),
    }
}

pub fn versus(white: &str, black: &str) -> String {
    text!("versus", white = white, black = black)
}

pub fn wins(name: &str) -> String {
    text!("name-wins", name = name)
}

pub fn reason(reason: &Reason) -> String {
    match reason {
        Reason::KingFell(Some((name, _))) => text!("took-king", name = name.as_str()),
        Reason::KingFell(None) | Reason::Goal(GoalOutcome::KingFell) => screen::KING_FELL.text(),
        Reason::BothKingsFell => screen::BOTH_KINGS_FELL.text(),
        Reason::NoCaptures => screen::NO_CAPTURES.text(),
        Reason::Goal(GoalOutcome::Met) => text!("goal-met"),
        Reason::Goal(GoalOutcome::PieceFell) => text!("piece-fell"),
        Reason::Goal(GoalOutcome::OutOfTime) | Reason::TooLong => text!("out-of-time"),
        Reason::GaveUp(name) => text!("gave-up", name = name.as_str()),
        Reason::DroppedOut(name) => text!("dropped-out", name = name.as_str()),
        Reason::Idle => text!("nobody-moved"),
        Reason::Forbidden => text!("games-turned-off"),
        Reason::Skipped => text!("game-skipped"),
    }
}

pub fn starts_in(time: Duration) -> String {
    text!("starts-in", seconds = time.as_secs_f32().ceil())
}

pub fn idle_warning(seconds: u64) -> String {
    text!("idle-warning", seconds = seconds)
}

pub fn time_warning(seconds: u64) -> String {
    text!("time-warning", seconds = seconds)
}

pub fn absence_warning(name: &str, seconds: u64) -> String {
    text!("absence-warning", name = name, seconds = seconds)
}

pub fn ordered_first(name: &str) -> String {
    text!("ordered-first", name = name)
}

pub fn game_is_full(limit: usize) -> String {
    text!("game-is-full", limit = limit)
}

pub fn progress(score: Option<u32>, seconds_left: Option<u64>) -> Option<String> {
    let score = score.map(|score| text!("score-is", score = score));
    let time = seconds_left.map(|seconds| text!("game-time-left", time = clock_text(Duration::from_secs(seconds))));
    score.into_iter().chain(time).reduce(|score, time| format!("{score} · {time}"))
}

/// Says how far up the ladder someone is who has passed so many steps, as in "Green belt · 11 of 24".
pub fn rank(steps: usize) -> String {
    match ladder::belt(steps) {
        Some(belt) => format!("{} · {}", belts::name(belt), text!("number-of", number = steps, total = ladder::LENGTH)),
        None => text!("no-belt"),
    }
}

pub fn challenge(step: usize) -> String {
    text!("challenge-number", number = step, total = ladder::LENGTH)
}

pub fn you_play(opponent: Opponent) -> String {
    match opponent {
        Opponent::Belt(step) => challenge(step),
        Opponent::Computer(level) => {
            text!("you-play-computer", name = Robot::playing(level, None).name(), level = screen::level(level))
        }
        Opponent::Friend => screen::FOR_TWO.text(),
    }
}

pub fn speed(speed: GameSpeed) -> String {
    text!(format!("speed-{}", speed.name()))
}

pub fn speed_row(own: GameSpeed) -> [String; 2] {
    [text!("speed-is", speed = speed(own)), screen::game_settings(own.settings())]
}

pub fn playing_as(name: &str) -> String {
    text!("playing-as", name = name)
}

pub fn wins_in_a_row(count: u32) -> String {
    text!("wins-in-a-row", count = count)
}

pub fn records_title(span: Span) -> Message {
    match span {
        Span::Week => Message("records-of-week"),
        Span::AllTime => Message("records-of-all-time"),
    }
}

pub fn best_win_of(name: &str) -> String {
    text!("best-win-of", name = name)
}

pub fn beat(robot: Robot, own: GameSpeed) -> String {
    text!("beat", robot = robot.name(), speed = speed(own))
}
