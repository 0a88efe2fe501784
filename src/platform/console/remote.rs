//! The keys of a remote that reaches us as an input device: an infrared or USB one, or the TV's if the system has it.

use evdev::KeyCode;

use crate::show::control::RemoteKey;

/// Whether a device with these keys is a remote, and no keyboard.
pub fn is_remote(has: impl Fn(KeyCode) -> bool) -> bool {
    has(KeyCode::KEY_OK) && has(KeyCode::KEY_UP) && !has(KeyCode::KEY_A)
}

/// Keys that a keyboard has too count only `on_remote`.
pub fn key(code: KeyCode, on_remote: bool) -> Option<RemoteKey> {
    Some(match code {
        KeyCode::KEY_UP if on_remote => RemoteKey::Up,
        KeyCode::KEY_DOWN if on_remote => RemoteKey::Down,
        KeyCode::KEY_LEFT if on_remote => RemoteKey::Left,
        KeyCode::KEY_RIGHT if on_remote => RemoteKey::Right,
        KeyCode::KEY_ENTER if on_remote => RemoteKey::Ok,
        KeyCode::KEY_ESC if on_remote => RemoteKey::Back,
        KeyCode::KEY_OK | KeyCode::KEY_SELECT => RemoteKey::Ok,
        KeyCode::KEY_EXIT | KeyCode::KEY_BACK | KeyCode::KEY_CLEAR => RemoteKey::Back,
        KeyCode::KEY_FORWARD | KeyCode::KEY_NEXT | KeyCode::KEY_NEXTSONG => RemoteKey::Next,
        KeyCode::KEY_PREVIOUS | KeyCode::KEY_PREVIOUSSONG => RemoteKey::Previous,
        KeyCode::KEY_CHANNELUP => RemoteKey::ChannelUp,
        KeyCode::KEY_CHANNELDOWN => RemoteKey::ChannelDown,
        KeyCode::KEY_PLAY | KeyCode::KEY_PLAYCD => RemoteKey::Play,
        KeyCode::KEY_PAUSE | KeyCode::KEY_PAUSECD | KeyCode::KEY_PLAYPAUSE => RemoteKey::Pause,
        KeyCode::KEY_STOP | KeyCode::KEY_STOPCD => RemoteKey::Stop,
        KeyCode::KEY_REWIND => RemoteKey::Rewind,
        KeyCode::KEY_FASTFORWARD => RemoteKey::FastForward,
        KeyCode::KEY_MENU | KeyCode::KEY_SETUP => RemoteKey::Menu,
        KeyCode::KEY_ROOT_MENU | KeyCode::KEY_CONTEXT_MENU => RemoteKey::Menu,
        KeyCode::KEY_INFO | KeyCode::KEY_HELP => RemoteKey::Info,
        KeyCode::KEY_RED => RemoteKey::Red,
        KeyCode::KEY_GREEN => RemoteKey::Green,
        KeyCode::KEY_YELLOW => RemoteKey::Yellow,
        KeyCode::KEY_BLUE => RemoteKey::Blue,
        _ => RemoteKey::Digit(code.0.checked_sub(KeyCode::KEY_NUMERIC_0.0).filter(|&digit| digit <= 9)? as u8),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_keyboard_keeps_its_arrows_and_the_power_key_is_nothing() {
        assert_eq!([true, false].map(|on_remote| key(KeyCode::KEY_UP, on_remote)), [Some(RemoteKey::Up), None]);
        assert_eq!(key(KeyCode::KEY_NUMERIC_9, false), Some(RemoteKey::Digit(9)));
        assert_eq!([KeyCode::KEY_NUMERIC_STAR, KeyCode::KEY_POWER].map(|code| key(code, true)), [None; 2]);
    }
}
