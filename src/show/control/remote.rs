//! What the keys of a TV's remote mean. Many TVs pass on only the arrows, OK and Back, so those reach everything.

use super::Direction::{Back, Forward};
use super::controller::PAGE;
use super::{Action, Button, ListKind, Mode, PadId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemoteKey {
    Ok,
    Back,
    Up,
    Down,
    Left,
    Right,
    Digit(u8),
    ChannelUp,
    ChannelDown,
    Play,
    Pause,
    Stop,
    Rewind,
    FastForward,
    Previous,
    Next,
    Menu,
    Info,
    Red,
    Green,
    Yellow,
    Blue,
}

/// The remote's keys do this while watching. The help screen lists them from here.
const WATCHING: [(RemoteKey, Action); 22] = [
    (RemoteKey::Ok, Action::Open(ListKind::Menu)),
    (RemoteKey::Menu, Action::Open(ListKind::Menu)),
    (RemoteKey::Back, Action::Cancel),
    (RemoteKey::Up, Action::Item(Back)),
    (RemoteKey::Down, Action::Item(Forward)),
    (RemoteKey::Left, Action::Step(Back)),
    (RemoteKey::Right, Action::Step(Forward)),
    (RemoteKey::ChannelUp, Action::Item(Forward)),
    (RemoteKey::ChannelDown, Action::Item(Back)),
    (RemoteKey::Previous, Action::Item(Back)),
    (RemoteKey::Next, Action::Item(Forward)),
    (RemoteKey::Play, Action::Resume),
    (RemoteKey::Pause, Action::Pause),
    (RemoteKey::Stop, Action::Restart),
    (RemoteKey::Rewind, Action::Slower),
    (RemoteKey::FastForward, Action::Faster),
    (RemoteKey::Digit(0), Action::Jump(Back)),
    (RemoteKey::Info, Action::Open(ListKind::Help)),
    (RemoteKey::Red, Action::Open(ListKind::NewGame)),
    (RemoteKey::Green, Action::Open(ListKind::Games)),
    (RemoteKey::Yellow, Action::Flip),
    (RemoteKey::Blue, Action::Helperlines(Forward)),
];

impl RemoteKey {
    /// The keys that do this while watching.
    pub fn all_for(action: Action) -> impl Iterator<Item = RemoteKey> {
        WATCHING.into_iter().filter(move |&(_, bound)| bound == action).map(|(key, _)| key)
    }

    pub(super) fn action(self, mode: Mode) -> Option<Action> {
        match (mode, self) {
            (Mode::Typing, RemoteKey::Digit(digit)) => char::from_digit(digit.into(), 10).map(Action::Type),
            (Mode::List | Mode::Typing, _) => self.in_list(),
            (Mode::Playing, _) => self.in_game(),
            (Mode::Invited, RemoteKey::Ok) => Some(Action::Open(ListKind::NewGame)),
            (Mode::Wall, RemoteKey::Ok) => Some(Action::Enlarge(None)),
            (Mode::Wall, RemoteKey::Digit(digit @ 1..)) => Some(Action::Enlarge(Some(usize::from(digit) - 1))),
            (Mode::Wall, RemoteKey::Up) => Some(Action::Variation(Back)),
            (Mode::Wall, RemoteKey::Down) => Some(Action::Variation(Forward)),
            (_, RemoteKey::Digit(digit @ 1..)) => Some(Action::Seek(f32::from(digit) / 10.0)),
            _ => self.while_watching(),
        }
    }

    fn while_watching(self) -> Option<Action> {
        WATCHING.into_iter().find(|&(key, _)| key == self).map(|(_, action)| action)
    }

    fn in_list(self) -> Option<Action> {
        Some(match self {
            RemoteKey::Ok => Action::Choose,
            RemoteKey::Back | RemoteKey::Menu => Action::Cancel,
            RemoteKey::Up => Action::Scroll(-1),
            RemoteKey::Down => Action::Scroll(1),
            RemoteKey::Left | RemoteKey::ChannelUp => Action::Scroll(-PAGE),
            RemoteKey::Right | RemoteKey::ChannelDown => Action::Scroll(PAGE),
            RemoteKey::Rewind => Action::Scroll(-PAGE * PAGE),
            RemoteKey::FastForward => Action::Scroll(PAGE * PAGE),
            RemoteKey::Info => Action::Open(ListKind::Help),
            _ => return None,
        })
    }

    /// In a game, the remote is one more pad.
    fn in_game(self) -> Option<Action> {
        let button = match self {
            RemoteKey::Ok => Button::A,
            RemoteKey::Back => Button::B,
            RemoteKey::Up => Button::Up,
            RemoteKey::Down => Button::Down,
            RemoteKey::Left => Button::Left,
            RemoteKey::Right => Button::Right,
            RemoteKey::ChannelDown | RemoteKey::Rewind => Button::L,
            RemoteKey::ChannelUp | RemoteKey::FastForward => Button::R,
            RemoteKey::Digit(0) | RemoteKey::Red => Button::X,
            RemoteKey::Pause | RemoteKey::Stop => return Some(Action::Open(ListKind::Menu)),
            _ => return self.while_watching(),
        };
        Some(Action::Steer(PadId::REMOTE, button))
    }
}
