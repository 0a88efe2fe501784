//! The robots, their league, and how to join in against them.

use super::format::{counted, thousands};
use super::language::{Message, text};
use super::screen;
use crate::chess::kungfu::{Level, Robot};
use crate::show::control::Devices;
use crate::show::league::{Finish, League, Standing};

pub const LEAGUE: Message = Message("league");
pub const NO_DUELS: Message = Message("league-empty");

/// Says how a robot plays, and at which level if that is not its own.
pub fn style(robot: Robot, level: Level) -> String {
    let style = text!(format!("style-{}", robot.name().to_lowercase()));
    if level == robot.level() { style } else { format!("{style}, {}", screen::level(level)) }
}

pub fn season(league: &League) -> String {
    text!("league-season", number = thousands(league.season()))
}

pub fn progress(league: &League) -> String {
    text!("league-progress", played = league.duels_played(), total = League::SEASON_DUELS)
}

pub fn place(standing: &Standing) -> String {
    text!("league-place", place = standing.place)
}

pub fn wins(standing: &Standing) -> String {
    text!("league-wins", won = standing.count(Finish::Won), played = standing.finishes.len())
}

/// Returns None until a season has been won.
pub fn champions(league: &League) -> Option<String> {
    let names: Vec<_> = league.champions().into_iter().map(Robot::name).collect();
    let id = if league.is_season_over() { "league-champion" } else { "league-last-champion" };
    (!names.is_empty()).then(|| text!(id, name = names.join(" & ")))
}

pub fn points(count: u32) -> String {
    counted("material", count as usize)
}

pub fn taken(count: usize) -> String {
    counted("taken", count)
}

/// A keyboard alone cannot move a piece, so it is offered only beside a mouse.
pub fn how_to_join(devices: Devices) -> Message {
    match devices {
        Devices { has_pointer: true, has_keyboard: true, .. } => Message("join-by-mouse-or-key"),
        Devices { has_pointer: true, .. } => Message("join-by-pointer"),
        Devices { has_remote: true, .. } => Message("join-by-remote"),
        Devices { .. } => Message("join-by-plugging"),
    }
}
