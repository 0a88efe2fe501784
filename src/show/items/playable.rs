//! What the stage asks of every kind of item, and what it asks of only some.

use std::time::Duration;

use shakmaty::Board;

use super::banner::Banner;
use super::wall::FeedNews;
use crate::chess::kungfu::Tick;
use crate::chess::movie::PlaySpeed;
use crate::show::control::{Action, Mode};
use crate::show::speed::Speed;
use crate::show::words::{Message, answers};
use crate::sound::Sound;

/// The message that answers an action, if the picture does not.
pub type Answer = Option<String>;

pub fn say(message: Message) -> Answer {
    Some(message.text())
}

/// The answer to an action that an item has no use for.
pub(super) fn decline(action: Action) -> Answer {
    if action.is_pointing() { None } else { say(answers::NOT_FOR_THIS_ITEM) }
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
    /// Answers with the hint that names the keys of the device in use.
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
    /// How long the playlist lets it stay.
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

    /// Whether an item with no end of its own is to go. It stays for the `usual` time unless the playlist gives one.
    pub(super) fn is_up_after(self, usual: Duration) -> bool {
        let length = self.speed.stretch(self.seconds.unwrap_or(usual));
        self.is_orphaned || (!self.is_alone && self.played_for >= length)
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
    /// The time that a tick stands for in an item that has no ticks of its own.
    pub fn time_of(tick: Tick) -> Duration {
        PlaySpeed::STANDARD.tick_length() * tick.0.min(u32::MAX.into()) as u32
    }
}

/// Where an item is to go on at its next turn.
#[derive(Clone, Copy)]
pub enum Resume {
    /// `shown_for` is not zero if the turn ended part of the way through the page.
    Page {
        number: usize,
        shown_for: Duration,
    },
    /// A tournament starts from the top again once another round is paired.
    Table {
        position: usize,
        round: Option<usize>,
    },
    Wall {
        page: usize,
        news: FeedNews,
    },
}

/// What the stage asks of every kind of item. The defaults are those of a single picture that only stands there.
pub trait Playable {
    /// Whether the show is to move on. This is the only place where that is decided.
    fn is_over(&mut self, turn: Turn) -> bool;

    /// Lets time pass for the item, which it does not in a pause.
    fn play(&mut self, elapsed: Duration, speed: Speed);

    /// How long the picture stays as it is.
    fn next_change(&self, speed: Speed, is_playing: bool) -> Duration;

    /// Whether it would never be over by itself.
    fn is_endless(&self) -> bool {
        false
    }

    /// Whether passers-by may be invited to play in its place.
    fn may_be_interrupted(&self) -> bool {
        false
    }

    fn act(&mut self, action: Action, _context: &mut ActionContext) -> Answer {
        decline(action)
    }

    /// Goes to a moment for a still. The error says why there is no such moment.
    fn go_to_moment(&mut self, _moment: Moment) -> Result<(), String> {
        Ok(())
    }

    /// A number that changes whenever it shows another position or page.
    fn position_key(&self) -> u64 {
        0
    }

    /// Where its next turn is to begin, or None if every turn begins at its start.
    fn resume_point(&self) -> Option<Resume> {
        None
    }

    /// Begins where its last turn left off.
    fn resume(&mut self, _resume: Resume) {}
}

/// An item with pieces on one or more boards, which people can move or look through.
pub trait ChessItem: Playable {
    /// Lets time pass for its effects, in a pause too.
    fn animate(&mut self, elapsed: Duration);

    /// Ends whatever is gliding or lying over the position.
    fn stand_still(&mut self);

    fn mode(&self) -> Mode;

    /// Whether an action that only some items have belongs in the menu now.
    fn offers(&self, action: Action) -> bool;

    /// Undoes the latest thing that a person opened or picked up. Returns false if there is none.
    fn go_back(&mut self, speed: PlaySpeed) -> bool;

    /// What is on its one board, for the pieces to fly to or from.
    fn pieces(&self) -> Option<Board>;

    /// The plies and the position of each game of ordinary chess that it shows or follows.
    fn boards(&self) -> Vec<(usize, &Board)>;

    fn banner(&self) -> Option<&Banner>;

    /// What has become audible since the last call.
    fn take_sounds(&mut self) -> Vec<Sound>;
}
