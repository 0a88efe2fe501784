//! What any device reports, in the same terms.

use serde::{Deserialize, Serialize};

use super::RemoteKey;
use crate::raster::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// This is what the key types in the user's layout.
    Char(char),
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Backspace,
    Escape,
    Delete,
    /// Ctrl is held with this small letter, which is one of [`Key::WITH_CTRL`].
    Ctrl(char),
}

impl Key {
    pub const WITH_CTRL: &str = "aesuyz";

    /// A command is the same with Caps Lock on.
    pub fn to_lowercase(self) -> Key {
        if let Key::Char(c) = self { Key::Char(c.to_ascii_lowercase()) } else { self }
    }
}

/// Buttons are named as on an Xbox pad, where A is the lowest of the four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Button {
    A,
    B,
    X,
    Y,
    L,
    R,
    Start,
    Select,
    Up,
    Down,
    Left,
    Right,
}

impl Button {
    pub fn is_direction(self) -> bool {
        matches!(self, Button::Up | Button::Down | Button::Left | Button::Right)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

impl PadId {
    /// The TV's remote counts as this pad when it moves pieces.
    pub const REMOTE: PadId = PadId(999);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// `repeat` is set while a key or button is held.
    Key {
        key: Key,
        shift: bool,
        repeat: bool,
    },
    PadDown {
        pad: PadId,
        button: Button,
        repeat: bool,
    },
    PadUp {
        pad: PadId,
        button: Button,
    },
    Remote {
        key: RemoteKey,
        repeat: bool,
    },
    PointerMoved(Point),
    PointerDown(Point),
    PointerUp(Point),
    /// The right button draws in the editor.
    RightDown(Point),
    RightUp(Point),
    /// A positive number of notches turns the wheel towards the user.
    Wheel(i32),
    /// Someone has pressed Ctrl+V or Shift+Insert.
    Paste,
    /// The window was closed.
    Close,
}

impl Input {
    pub(super) fn is_repeat(self) -> bool {
        match self {
            Input::Key { repeat, .. } | Input::PadDown { repeat, .. } | Input::Remote { repeat, .. } => repeat,
            _ => false,
        }
    }
}
