//! The words for the TV's remote, and for setting up a pad.

use super::language::{Message, text};
use crate::show::control::{Button, RemoteKey};

pub const REMOTE: Message = Message("help-remote");
pub const REMOTE_BACK_ONLY: Message = Message("remote-back-only");
pub const REMOTE_LIST_HINT: Message = Message("remote-list-hint");
pub const REMOTE_WALL_HINT: Message = Message("remote-wall-hint");
pub const REMOTE_GAME_HINT: Message = Message("remote-game-hint");
pub const REMOTE_PLAYS: Message = Message("remote-plays");
pub const REMOTE_STUDIES: Message = Message("remote-studies");
pub const REMOTE_CONTROLS_SHOW: Message = Message("remote-controls-show");
pub const SOLVE_BY_REMOTE: Message = Message("solve-by-remote");

pub const UNKNOWN_PAD: Message = Message("pad-unknown");
pub const PAD_SET_UP: Message = Message("pad-set-up");
pub const PAD_UNCHANGED: Message = Message("pad-unchanged");
pub const SETUP_HINT: Message = Message("pad-setup-hint");
pub const SETUP_SKIP_HINT: Message = Message("pad-setup-skip-hint");

/// Names a key as it is printed on most remotes.
pub fn remote_key(key: RemoteKey) -> String {
    match key {
        RemoteKey::Ok => "OK".to_owned(),
        RemoteKey::Up => "↑".to_owned(),
        RemoteKey::Down => "↓".to_owned(),
        RemoteKey::Left => "←".to_owned(),
        RemoteKey::Right => "→".to_owned(),
        RemoteKey::Digit(digit) => digit.to_string(),
        RemoteKey::Play => "▶".to_owned(),
        RemoteKey::Pause => "⏸".to_owned(),
        RemoteKey::Stop => "■".to_owned(),
        RemoteKey::Rewind => "⏪".to_owned(),
        RemoteKey::FastForward => "⏩".to_owned(),
        RemoteKey::Previous => "⏮".to_owned(),
        RemoteKey::Next => "⏭".to_owned(),
        RemoteKey::Info => "Info".to_owned(),
        RemoteKey::ChannelUp => text!("remote-channel-up"),
        RemoteKey::ChannelDown => text!("remote-channel-down"),
        RemoteKey::Back => text!("remote-back"),
        RemoteKey::Menu => text!("menu"),
        RemoteKey::Red => text!("remote-red"),
        RemoteKey::Green => text!("remote-green"),
        RemoteKey::Yellow => text!("remote-yellow"),
        RemoteKey::Blue => text!("remote-blue"),
    }
}

/// Returns a button's name, and where it is on most pads.
pub fn pad_button(button: Button) -> [String; 2] {
    let lettered = |place: String| [format!("{button:?}"), place];
    match button {
        Button::Up => [text!("pad-up"), text!("pad-on-cross")],
        Button::Down => [text!("pad-down"), text!("pad-on-cross")],
        Button::Left => [text!("pad-left"), text!("pad-on-cross")],
        Button::Right => [text!("pad-right"), text!("pad-on-cross")],
        Button::A => lettered(text!("pad-place-a")),
        Button::B => lettered(text!("pad-place-b")),
        Button::X => lettered(text!("pad-place-x")),
        Button::Y => lettered(text!("pad-place-y")),
        Button::L => lettered(text!("pad-place-l")),
        Button::R => lettered(text!("pad-place-r")),
        Button::Start => lettered(text!("pad-place-start")),
        Button::Select => lettered(text!("pad-place-select")),
    }
}

pub fn press_on_pad(button: Button) -> String {
    let [name, _] = pad_button(button);
    text!("pad-press", button = name)
}
