//! Which keys and buttons do what, and the file that changes it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::table::Chord;
use super::{Action, Button, CONTROLS, Key};
use crate::source::{Unplayable, excerpt, nearest, read_toml};

const NAMED_KEYS: [(&str, Key); 12] = [
    ("Space", Key::Char(' ')),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Home", Key::Home),
    ("End", Key::End),
    ("Page Up", Key::PageUp),
    ("Page Down", Key::PageDown),
    ("Enter", Key::Enter),
    ("Backspace", Key::Backspace),
    ("Esc", Key::Escape),
];

/// They hold while watching. Menus and games have their own fixed ones.
#[derive(Clone, Debug)]
pub struct Bindings {
    keys: Vec<(Chord, Action)>,
    buttons: Vec<(Button, Action)>,
    swaps_a_and_b: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    swap_ab: bool,
    #[serde(default)]
    keys: BTreeMap<String, Names>,
    #[serde(default)]
    pad: BTreeMap<String, Names>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name in quotes, or a list of them")]
enum Names {
    One(String),
    Many(Vec<String>),
}

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings {
            keys: CONTROLS
                .iter()
                .flat_map(|control| control.keys.iter().map(|&chord| (chord, control.action)))
                .collect(),
            buttons: CONTROLS.iter().filter_map(|control| Some((control.pad?, control.action))).collect(),
            swaps_a_and_b: false,
        }
    }
}

impl Bindings {
    /// The usual bindings, with the changes of a `controls.toml`.
    pub fn read(text: &str) -> Result<Bindings, Unplayable> {
        let file: File = read_toml(text)?;
        let mut bindings = Bindings { swaps_a_and_b: file.swap_ab, ..Bindings::default() };
        rebind(&mut bindings.keys, file.keys, chord_named)?;
        rebind(&mut bindings.buttons, file.pad, button_named)?;
        Ok(bindings)
    }

    /// What a button of the pad counts as, everywhere.
    pub(super) fn meant(&self, button: Button) -> Button {
        match button {
            Button::A if self.swaps_a_and_b => Button::B,
            Button::B if self.swaps_a_and_b => Button::A,
            other => other,
        }
    }

    /// Caps Lock is ignored, and so is Shift where it has no meaning of its own.
    pub(super) fn for_key(&self, key: Key, shift: bool) -> Option<Action> {
        let key = if let Key::Char(c) = key { Key::Char(c.to_ascii_lowercase()) } else { key };
        let bound =
            |shift| self.keys.iter().find(|(chord, _)| *chord == Chord { key, shift }).map(|&(_, action)| action);
        bound(shift).or_else(|| bound(false))
    }

    pub(super) fn for_button(&self, button: Button) -> Option<Action> {
        self.buttons.iter().find(|(bound, _)| *bound == button).map(|&(_, action)| action)
    }

    pub fn key_names(&self, action: Action) -> String {
        let name = |chord: &Chord| {
            let key = match (NAMED_KEYS.iter().find(|(_, key)| *key == chord.key), chord.key) {
                (None, Key::Char(c)) => c.to_string(),
                (named, _) => named.map_or("", |(name, _)| name).to_owned(),
            };
            if chord.shift { format!("Shift+{key}") } else { key }
        };
        self.keys
            .iter()
            .filter(|(_, bound)| *bound == action)
            .map(|(chord, _)| name(chord))
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn button_names(&self, action: Action) -> String {
        if action == Action::Quit {
            return "Select+Start".to_owned();
        }
        self.buttons
            .iter()
            .filter(|(_, bound)| *bound == action)
            .map(|(button, _)| format!("{button:?}"))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

/// A line replaces all that its action had, and takes its keys from any other action.
fn rebind<T: PartialEq>(
    bound: &mut Vec<(T, Action)>,
    lines: BTreeMap<String, Names>,
    named: fn(&str) -> Option<T>,
) -> Result<(), Unplayable> {
    for (name, inputs) in lines {
        let action =
            CONTROLS.iter().find(|control| control.name == name).map(|control| control.action).ok_or_else(|| {
                let likely = nearest(&name, CONTROLS.iter().map(|control| control.name)).unwrap_or_default();
                Unplayable::new(format!("there is no action {}; did you mean \"{likely}\"?", excerpt(&name)))
            })?;
        bound.retain(|(_, own)| *own != action);
        let inputs = match inputs {
            Names::One(input) => vec![input],
            Names::Many(inputs) => inputs,
        };
        for text in inputs.iter().filter(|text| !text.is_empty()) {
            let input = named(text)
                .ok_or_else(|| Unplayable::new(format!("{name}: no key or button is called {}", excerpt(text))))?;
            bound.retain(|(own, _)| *own != input);
            bound.push((input, action));
        }
    }
    Ok(())
}

fn chord_named(text: &str) -> Option<Chord> {
    let plain = |name: &str| name.to_lowercase().replace([' ', '_'], "").replace("escape", "esc");
    let text = if text == " " { "space".to_owned() } else { plain(text) };
    let (name, shift) = text.strip_prefix("shift+").map_or((text.as_str(), false), |name| (name, true));
    let named = NAMED_KEYS.iter().find(|(known, _)| plain(known) == name).map(|&(_, key)| key);
    Some(Chord { key: named.or_else(|| name.parse().ok().map(Key::Char))?, shift })
}

fn button_named(text: &str) -> Option<Button> {
    use Button::*;
    [A, B, X, Y, L, R, Start, Select, Up, Down, Left, Right]
        .into_iter()
        .find(|button| format!("{button:?}").eq_ignore_ascii_case(text.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_moves_keys_and_buttons() {
        let bindings =
            Bindings::read("swap_ab = true\n[Keys]\nPause = [\"V\", \"shift+page up\"]\n[pad]\nflip = \"a\"").unwrap();
        assert_eq!(bindings.key_names(Action::Pause), "v, Shift+Page Up");
        assert_eq!([bindings.key_names(Action::Restart), bindings.button_names(Action::Pause)], ["", ""]);
        assert_eq!(bindings.for_button(bindings.meant(Button::B)), Some(Action::Flip));
    }

    #[test]
    fn a_mistake_is_named() {
        let mistake = |text| Bindings::read(text).unwrap_err().message;
        assert_eq!(mistake("[keys]\npuase = \"p\""), "there is no action \"puase\"; did you mean \"pause\"?");
        assert_eq!(mistake("[pad]\npause = \"Z\""), "pause: no key or button is called \"Z\"");
    }
}
