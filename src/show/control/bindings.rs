//! Which keys and buttons do what, and the file that changes it.

use toml_edit::{Document, Item, Value};

use super::control_named;
use super::table::Chord;
use super::{Action, Button, CONTROLS, Key, SETUP_ORDER};
use crate::text::typed_toml::{self, LineNumbers, nearest};
use crate::text::{Unplayable, excerpt, lines};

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

/// These bindings hold while watching. Menus and games have their own fixed ones.
#[derive(Clone, Debug)]
pub struct Bindings {
    keys: Vec<(Chord, Action)>,
    buttons: Vec<(Button, Action)>,
    swaps_a_and_b: bool,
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
    /// The default bindings with the changes of a `controls.toml`, and the mistakes whose lines were skipped.
    pub fn read(text: &str) -> (Bindings, Vec<Unplayable>) {
        let mut bindings = Bindings::default();
        let mut mistakes = Vec::new();
        let Some(document) = parse_without_wrong_lines(text, &mut mistakes) else { return (bindings, mistakes) };
        let lines = LineNumbers::of(document.raw());
        let mut note =
            |line, result: Result<(), String>| mistakes.extend(result.err().map(|why| Unplayable::at(line, why)));
        for (key, item) in document.iter() {
            let line = lines.of_key(document.as_table(), key);
            match (key.to_lowercase().as_str(), item.as_table_like(), item.as_value()) {
                ("swap_ab", _, Some(value)) => {
                    note(line, typed_toml::switch(value).map(|on| bindings.swaps_a_and_b = on))
                }
                (device @ ("keys" | "pad"), Some(table), _) => {
                    for (action, inputs) in table.iter() {
                        let result = match device {
                            "keys" => rebind(&mut bindings.keys, &action.to_lowercase(), inputs, chord_named),
                            _ => rebind(&mut bindings.buttons, &action.to_lowercase(), inputs, button_named),
                        };
                        note(lines.of_key(table, action), result);
                    }
                }
                _ => {
                    note(line, Err(format!("there is no key {} here; expected swap_ab, [keys] or [pad]", excerpt(key))))
                }
            }
        }
        (bindings, mistakes)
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
        let key = key.to_lowercase();
        let bound =
            |shift| self.keys.iter().find(|(chord, _)| *chord == Chord { key, shift }).map(|&(_, action)| action);
        bound(shift).or_else(|| bound(false))
    }

    pub(super) fn for_button(&self, button: Button) -> Option<Action> {
        self.buttons.iter().find(|(bound, _)| *bound == button).map(|&(_, action)| action)
    }

    pub fn key_names(&self, action: Action) -> String {
        let names = names_for(action, &self.keys, chord_name);
        if names.is_empty() && action == Action::Paste { "Ctrl+V".to_owned() } else { names }
    }

    pub fn button_names(&self, action: Action) -> String {
        if action == Action::Quit { "Select+Start".to_owned() } else { names_for(action, &self.buttons, button_name) }
    }
}

fn names_for<T: Copy>(action: Action, bound: &[(T, Action)], name: fn(T) -> String) -> String {
    let names: Vec<String> = bound.iter().filter(|(_, own)| *own == action).map(|&(input, _)| name(input)).collect();
    names.join(", ")
}

fn chord_name(chord: Chord) -> String {
    let key = match (NAMED_KEYS.iter().find(|(_, key)| *key == chord.key), chord.key) {
        (None, Key::Char(c)) => c.to_string(),
        (named, _) => named.map_or("", |(name, _)| name).to_owned(),
    };
    if chord.shift { format!("Shift+{key}") } else { key }
}

fn button_name(button: Button) -> String {
    format!("{button:?}")
}

fn parse_without_wrong_lines(text: &str, mistakes: &mut Vec<Unplayable>) -> Option<Document<String>> {
    const MAX_WRONG_LINES: usize = 20;
    let mut lines: Vec<&str> = lines(text).collect();
    while mistakes.len() < MAX_WRONG_LINES {
        match typed_toml::parse(&lines.join("\n")) {
            Ok(document) => return Some(document),
            Err(mistake) => {
                // An unclosed list is noticed only on a later line, which may be empty by now.
                let reached = mistake.line.map_or(lines.len(), |line| lines.len().min(line as usize));
                if let Some(line) = lines[..reached].iter_mut().rfind(|line| !line.is_empty()) {
                    *line = "";
                }
                mistakes.push(mistake);
            }
        }
    }
    None
}

/// A line replaces all that its action had, and takes its keys from any other action.
fn rebind<T: PartialEq>(
    bound: &mut Vec<(T, Action)>,
    name: &str,
    item: &Item,
    named: fn(&str) -> Option<T>,
) -> Result<(), String> {
    let Some(control) = control_named(name) else {
        let likely = nearest(name, CONTROLS.iter().map(|control| control.name)).unwrap_or_default();
        return Err(format!("there is no action {}; did you mean \"{likely}\"?", excerpt(name)));
    };
    let mut inputs = Vec::new();
    let value = item.as_value().ok_or_else(|| format!("expected {name} = and the name of a key or button"))?;
    let values: Vec<&Value> = value.as_array().map_or(vec![value], |values| values.iter().collect());
    for text in values.into_iter().map(typed_toml::typed) {
        if !text.is_empty() {
            inputs.push(named(&text).ok_or_else(|| format!("{name}: no key or button is called {}", excerpt(&text)))?);
        }
    }
    bound.retain(|(input, action)| *action != control.action && !inputs.contains(input));
    bound.extend(inputs.into_iter().map(|input| (input, control.action)));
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
    SETUP_ORDER.into_iter().find(|&button| button_name(button).eq_ignore_ascii_case(text.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_moves_keys_and_buttons() {
        let bindings =
            Bindings::read("swap_ab = true\n[Keys]\nPause = [\"V\", \"shift+page up\"]\n[pad]\nflip = \"a\"").0;
        assert_eq!(bindings.key_names(Action::Pause), "v, Shift+Page Up");
        assert_eq!([bindings.key_names(Action::Restart), bindings.button_names(Action::Pause)], ["", ""]);
        assert_eq!(bindings.for_button(bindings.meant(Button::B)), Some(Action::Flip));
    }

    #[test]
    fn a_mistake_costs_only_its_line() {
        let text =
            "swapab = true\n[keys]\nflip = \"1\"\nslow = 2\nfast = \"j\npuase = \"k\"\nhelp = \"F13\"\nundo = \"o\"";
        let (bindings, mistakes) = Bindings::read(text);
        let names = [Action::Flip, Action::Slow, Action::Fast, Action::Undo].map(|action| bindings.key_names(action));
        assert_eq!(names, ["1", "2", "b", "o"]);
        let mut lines: Vec<u64> = mistakes.iter().filter_map(|mistake| mistake.line).collect();
        lines.sort_unstable();
        assert_eq!(lines, [1, 5, 6, 7]);
    }

    #[test]
    fn a_mistake_is_named() {
        let mistake = |text| Bindings::read(text).1.remove(0).message;
        assert_eq!(mistake("[keys]\npuase = \"p\""), "there is no action \"puase\"; did you mean \"pause\"?");
        assert_eq!(mistake("[pad]\npause = \"Z\""), "pause: no key or button is called \"Z\"");
    }
}
