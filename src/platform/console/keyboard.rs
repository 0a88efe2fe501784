//! Turns key positions into keys. evdev knows no layouts, so this is the US one.

use evdev::KeyCode;

use super::remote;
use crate::show::control::{Input, Key};

/// The first key of each run of codes, what the run types, and what it types with Shift.
const RUNS: [(KeyCode, &str, &str); 7] = [
    (KeyCode::KEY_1, "1234567890-=", "!@#$%^&*()_+"),
    (KeyCode::KEY_Q, "qwertyuiop[]", "QWERTYUIOP{}"),
    (KeyCode::KEY_A, "asdfghjkl;'`", "ASDFGHJKL:\"~"),
    (KeyCode::KEY_BACKSLASH, "\\zxcvbnm,./", "|ZXCVBNM<>?"),
    (KeyCode::KEY_SPACE, " ", " "),
    (KeyCode::KEY_KP7, "789-456+1230.", "789-456+1230."),
    (KeyCode::KEY_KPSLASH, "/", "/"),
];
const SHIFT: [KeyCode; 2] = [KeyCode::KEY_LEFTSHIFT, KeyCode::KEY_RIGHTSHIFT];
const CONTROL: [KeyCode; 2] = [KeyCode::KEY_LEFTCTRL, KeyCode::KEY_RIGHTCTRL];
const ALT: [KeyCode; 2] = [KeyCode::KEY_LEFTALT, KeyCode::KEY_RIGHTALT];

#[derive(Default)]
pub struct Keyboard {
    modifiers: Vec<KeyCode>,
    pub is_remote: bool,
    /// The virtual console that Ctrl+Alt+F1 to F10 has asked for.
    pub wanted_console: Option<u16>,
}

impl Keyboard {
    /// `value` is 0 for up, 1 for down and 2 for a repeat.
    pub fn translate(&mut self, code: KeyCode, value: i32) -> Option<Input> {
        if [SHIFT, CONTROL, ALT].as_flattened().contains(&code) {
            self.modifiers.retain(|&held| held != code);
            self.modifiers.extend((value != 0).then_some(code));
        }
        let [shift, control, alt] =
            [SHIFT, CONTROL, ALT].map(|pair| pair.iter().any(|key| self.modifiers.contains(key)));
        match (value, control) {
            // The keyboard is grabbed, so the terminal cannot turn this into a signal.
            (1, true) if code == KeyCode::KEY_C => Some(Input::Close),
            (1, true) if alt && (KeyCode::KEY_F1..=KeyCode::KEY_F10).contains(&code) => {
                self.wanted_console = Some(code.0 - KeyCode::KEY_F1.0 + 1);
                None
            }
            (1 | 2, true)
                if let Some(Key::Char(letter)) = key(code, false)
                    && Key::WITH_CTRL.contains(letter) =>
            {
                Some(Input::Key { key: Key::Ctrl(letter), shift, repeat: value == 2 })
            }
            (0, _) | (_, true) => None,
            _ => Some(match remote::key(code, self.is_remote) {
                Some(key) => Input::Remote { key, repeat: value == 2 },
                None => Input::Key { key: key(code, shift)?, shift, repeat: value == 2 },
            }),
        }
    }
}

fn key(code: KeyCode, shift: bool) -> Option<Key> {
    let typed = |(first, plain, shifted): (KeyCode, &str, &str)| {
        let letters = if shift { shifted } else { plain };
        let place = code.0.checked_sub(first.0)?;
        letters.chars().nth(place.into())
    };
    Some(match code {
        KeyCode::KEY_LEFT => Key::Left,
        KeyCode::KEY_RIGHT => Key::Right,
        KeyCode::KEY_UP => Key::Up,
        KeyCode::KEY_DOWN => Key::Down,
        KeyCode::KEY_HOME => Key::Home,
        KeyCode::KEY_END => Key::End,
        KeyCode::KEY_PAGEUP => Key::PageUp,
        KeyCode::KEY_PAGEDOWN => Key::PageDown,
        KeyCode::KEY_ENTER | KeyCode::KEY_KPENTER => Key::Enter,
        KeyCode::KEY_BACKSPACE => Key::Backspace,
        KeyCode::KEY_DELETE => Key::Delete,
        KeyCode::KEY_ESC => Key::Escape,
        _ => Key::Char(RUNS.into_iter().find_map(typed)?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_run_ends_on_the_right_key() {
        for (code, plain, shifted) in [
            (KeyCode::KEY_EQUAL, '=', '+'),
            (KeyCode::KEY_RIGHTBRACE, ']', '}'),
            (KeyCode::KEY_GRAVE, '`', '~'),
            (KeyCode::KEY_SLASH, '/', '?'),
            (KeyCode::KEY_KPDOT, '.', '.'),
        ] {
            assert_eq!([key(code, false), key(code, true)], [plain, shifted].map(|c| Some(Key::Char(c))));
        }
        assert_eq!([KeyCode::KEY_TAB, KeyCode::KEY_LEFTSHIFT].map(|code| key(code, false)), [None; 2]);
    }

    #[test]
    fn modifiers_count_while_they_are_held() {
        let mut keyboard = Keyboard::default();
        let shift = KeyCode::KEY_RIGHTSHIFT;
        let control = KeyCode::KEY_LEFTCTRL;
        let c = KeyCode::KEY_C;
        let events = [(shift, 1), (c, 1), (shift, 0), (c, 2), (c, 0), (control, 1), (KeyCode::KEY_V, 1), (c, 1)];
        let inputs: Vec<Input> =
            events.into_iter().filter_map(|(code, value)| keyboard.translate(code, value)).collect();
        let typed = |c, shift, repeat| Input::Key { key: Key::Char(c), shift, repeat };
        assert_eq!(inputs, [typed('C', true, false), typed('c', false, true), Input::Close]);
    }
}
