//! What the player is told, and what it asks for in return.

pub mod editor;
pub mod library;
pub mod store;

use std::time::Duration;

use super::items::Moment;
use super::local_time::LocalTime;
use super::phones::{Access, PhoneEvent, PhoneId, PhoneNews};
use super::records::RecordEdit;
use crate::show::content::Source;
use crate::show::control::{Action, Devices, PadNews};
use crate::sound::Sound;
use crate::text::Unplayable;

pub enum Event {
    Elapsed(Duration),
    /// The time is told at the start, once a second, and when the zone changes.
    LocalTime(LocalTime),
    Action(Action),
    Library(library::Event),
    Editor(editor::Event),
    /// This answers [`Request::Paste`] while the editor is open.
    PastedText(Result<String, String>),
    /// There is time for one small step of its own work.
    SpareTime,
    /// How many pads are plugged in now.
    Pads(usize),
    PadNews(PadNews),
    /// What there is to play with besides pads. A show that is not on a screen is never told.
    Devices(Devices),
    /// Whether the last key came from the TV's remote, so that hints should name its keys.
    UsesRemote(bool),
    /// This is how phones reach the server. It is None once the server has ended, and their connections with it.
    Access(Option<Access>),
    Phone(PhoneId, PhoneEvent),
    EditRecords(RecordEdit),
    /// This answers [`Request::Paste`].
    Pasted(Result<Source, String>),
    /// This answers [`store::Write::Movie`] with the file's name, or with why there is none.
    Saved(Result<String, String>),
    /// Goes to a moment of the item, for a still. [`Request::Fail`] answers if the item has no such moment.
    GoTo(Moment),
    Panicked {
        why: Unplayable,
        while_drawing: bool,
    },
    ShutDown,
}

#[derive(Debug)]
pub enum Request {
    Library(library::Request),
    Store(store::Write),
    Phones(PhoneNews),
    /// The picture has changed, though neither time nor a person has changed it.
    Redraw,
    Sound(Sound),
    Log(String),
    /// An item was given up.
    Skipped(String),
    Print(String),
    Paste,
    ToggleFullscreen,
    Quit,
    /// Ends the program with this error.
    Fail(String),
}

impl From<library::Request> for Request {
    fn from(request: library::Request) -> Request {
        Request::Library(request)
    }
}
