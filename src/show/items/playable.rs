//! What the player asks of every kind of item. A kind answers only where the default will not do.

use std::time::Duration;

use shakmaty::Board;

use super::banner::Banner;
use crate::chess::kungfu::Tick;
use crate::chess::movie::{PlaySpeed, Take};
use crate::show::control::{Action, Mode};
use crate::show::messages::library;
use crate::show::phones::Seating;
use crate::show::speed::Speed;
use crate::show::words::{Message, answers};
use crate::sound::Sound;

/// Phones are sent no more of a tournament's players.
pub const MAX_SEATING: usize = 2000;

/// The message that answers an action, if the picture does not.
pub type Answer = Option<String>;

pub fn say(message: Message) -> Answer {
    Some(message.text())
}

/// What an action may read and change beyond its item.
pub struct ActionContext {
    pub speed: PlaySpeed,
    pub flipped: bool,
    /// Whether hints should name the keys of the TV's remote.
    pub uses_remote: bool,
    pub is_paused: bool,
    pub output: Option<ItemRequest>,
}

impl ActionContext {
    /// The one that names the keys of the device in use.
    pub(super) fn hint(&self, for_pad: Message, for_remote: Message) -> Answer {
        say(if self.uses_remote { for_remote } else { for_pad })
    }
}

pub enum ItemRequest {
    Print(String),
    Save(String),
}

/// An item's turn on screen.
#[derive(Clone, Copy)]
pub struct Turn {
    pub played_for: Duration,
    /// What the playlist gives it.
    pub seconds: Option<Duration>,
    pub speed: PlaySpeed,
    /// Whether its file has left the show.
    pub is_orphaned: bool,
    /// Whether only the same item would follow.
    pub is_alone: bool,
    /// Whether the program ends after one pass.
    pub is_last_pass: bool,
}

impl Turn {
    pub fn is_up(self) -> bool {
        self.is_orphaned || self.seconds.is_some_and(|seconds| self.played_for >= seconds)
    }
}

/// A moment of an item, for a picture of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Tick(Tick),
    Ply(usize),
    End,
}

impl Moment {
    /// For an item that has no ticks of its own.
    pub fn time_of(tick: Tick) -> Duration {
        PlaySpeed::STANDARD.tick_length() * tick.0.min(u32::MAX.into()) as u32
    }
}

pub trait Playable {
    /// Whether the show is to move on. This is the only place where that is decided.
    fn is_over(&mut self, turn: Turn) -> bool;

    /// Whether it would never be over by itself.
    fn is_endless(&self) -> bool {
        false
    }

    /// Time passes for its effects, pause or not.
    fn animate(&mut self, _elapsed: Duration) {}

    /// Time passes for the item itself.
    fn play(&mut self, _elapsed: Duration, _speed: Speed) {}

    /// How long the picture stays as it is.
    fn next_change(&self, _speed: Speed, _is_playing: bool) -> Duration {
        Duration::MAX
    }

    /// The play speed that it asks for itself.
    fn own_speed(&self) -> Option<PlaySpeed> {
        None
    }

    fn mode(&self) -> Mode {
        Mode::Watching
    }

    /// Whether an action that only some items have belongs in the menu now.
    fn offers(&self, _action: Action) -> bool {
        false
    }

    fn act(&mut self, action: Action, _context: &mut ActionContext) -> Answer {
        if action.is_pointing() { None } else { say(answers::NOT_FOR_THIS_ITEM) }
    }

    /// Someone has done something, anywhere on the screen.
    fn touch(&mut self) {}

    /// Undoes the latest thing that a person opened or picked up. Returns false if there is none.
    fn go_back(&mut self, _speed: PlaySpeed) -> bool {
        false
    }

    /// Whether people have made it their own, so that a kiosk moves on once they have left.
    fn is_taken_over(&self) -> bool {
        false
    }

    /// Whether passers-by may be invited to play in its place.
    fn may_be_interrupted(&self) -> bool {
        false
    }

    /// If it shows pairings, a number that changes when they do.
    fn seating_key(&self) -> Option<u64> {
        None
    }

    /// Where each player sits, for phones to look up.
    fn seating(&self) -> Vec<Seating> {
        Vec::new()
    }

    /// What is on its one board, for the pieces to fly to or from.
    fn pieces(&self) -> Option<Board> {
        None
    }

    /// Takes up what the library has found since it was loaded. Returns whether the picture changes.
    fn receive(&mut self, _news: &library::Event) -> bool {
        false
    }

    /// What has become audible since the last call.
    fn take_sounds(&mut self) -> Vec<Sound> {
        Vec::new()
    }

    fn has_work(&self) -> bool {
        false
    }

    /// One small step of long work.
    fn work(&mut self) {}

    /// What is to be recorded, if a person has moved in it.
    fn current_take(&self) -> Option<Take> {
        None
    }

    fn banner(&self) -> Option<&Banner> {
        None
    }

    fn go_to_moment(&mut self, _moment: Moment) -> Result<(), String> {
        Ok(())
    }

    /// Ends whatever is gliding or lying over the position.
    fn stand_still(&mut self) {}

    /// A number that changes whenever it shows another position.
    fn position_key(&self) -> u64 {
        0
    }

    /// The plies and the position of each game that it shows or follows.
    fn boards(&self) -> Vec<(usize, &Board)> {
        Vec::new()
    }
}
