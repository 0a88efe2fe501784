//! All that the screen shows, as the player lends it for one frame.

use std::time::Duration;

use super::league::League;
use super::local_time::LocalTime;
use super::phones::{Access, Lobby};
use super::stage::Showing;
use super::time::ShowTime;
use super::ui::Ui;
use super::words::Message;
use crate::chess::movie::PlaySpeed;
use crate::chess::pgn::travel::Journey;
use crate::show::control::Helperlines;
use crate::show::playlist::schedule::Absence;

pub struct State<'a> {
    pub showing: Option<&'a Showing>,
    pub leaving: Option<&'a Showing>,
    /// How far `leaving` has faded into `showing`, from 0 to 1.
    pub fade: f32,
    /// The pieces make these journeys during the fade. There are none if they only fade.
    pub flight: &'a [Journey],
    pub ui: &'a Ui,
    pub studio: Option<&'a super::studio::Studio>,
    pub is_export: bool,
    pub clock: ShowTime,
    pub local_time: Option<&'a LocalTime>,
    /// Why the screen sleeps, if it does.
    pub sleep: Option<Absence>,
    /// How many problems the organiser should know of.
    pub problems: usize,
    pub ticker: Option<Ticker<'a>>,
    pub phones: Option<PhoneState<'a>>,
    pub lobby: &'a Lobby,
    pub league: &'a League,
    /// The line for passers-by who have neither a pad nor a phone to play with.
    pub how_to_join: Option<Message>,
    pub is_paused: bool,
    pub speed: PlaySpeed,
    pub helperlines: Helperlines,
    pub shows_debug: bool,
    pub title: Option<&'a str>,
    /// What the person who runs the screen should mend.
    pub advice: Option<&'a str>,
    /// There is no place if the show is one file, or the item is no part of it.
    pub place: Option<PlaceInShow>,
}

/// What the screen says to people with phones.
#[derive(Clone, Copy)]
pub struct PhoneState<'a> {
    pub access: &'a Access,
    /// There is no offer if there is nothing for phones to do just now.
    pub offer: Option<PhoneOffer>,
    /// How many have answered the puzzle, and once the solution is out, how many rightly.
    pub tally: Option<(usize, Option<usize>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PhoneOffer {
    Play,
    /// A game is on that has room for more.
    Join,
    Answer,
    FindBoard,
}

/// A ticker is the line of text that runs under everything.
#[derive(Clone, Copy)]
pub struct Ticker<'a> {
    pub text: &'a str,
    /// How long it has run.
    pub time: Duration,
    pub is_running: bool,
}

/// Which of the show's files is on screen.
#[derive(Clone, Copy)]
pub struct PlaceInShow {
    /// Files are counted from 0.
    pub index: usize,
    pub count: usize,
}
