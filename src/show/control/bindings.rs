//! Which keys and buttons do what, and the file that changes it.

use serde::Deserialize;
use toml::{Table, Value};

use super::table::Chord;
use super::{Action, Button, CONTROLS, Key, SETUP_ORDER};
use crate::text::typed_toml::{self, nearest};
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

/// They hold while watching. Menus and games have their own fixed ones.
#[derive(Clone, Debug)]
pub struct Bindings {
    keys: Vec<(Chord, Action)>,
    buttons: Vec<(Button, Action)>,
    swaps_a_and_b: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    swap_ab: bool,
    keys: Table,
    pad: Table,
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
        let mut mistakes = Vec::new();
        let mut table = parse_without_wrong_lines(text, &mut mistakes);
        mistakes.extend(typed_toml::drop_wrong_keys::<File>(&mut table, text));
        let file: File = table.try_into().unwrap_or_default();
        let mut bindings = Bindings { swaps_a_and_b: file.swap_ab, ..Bindings::default() };
        let mut note = |name: &str, outcome: Result<(), String>| {
            mistakes.extend(outcome.err().map(|message| Unplayable { line: typed_toml::line_of(name, text), message }));
        };
        for (name, inputs) in &file.keys {
            note(name, rebind(&mut bindings.keys, name, inputs, chord_named));
        }
        for (name, inputs) in &file.pad {
            note(name, rebind(&mut bindings.buttons, name, inputs, button_named));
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
        let key = if let Key::Char(c) = key { Key::Char(c.to_ascii_lowercase()) } else { key };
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

fn parse_without_wrong_lines(text: &str, mistakes: &mut Vec<Unplayable>) -> Table {
    const MAX_WRONG_LINES: usize = 20;
    let mut lines: Vec<&str> = lines(text).collect();
    while mistakes.len() < MAX_WRONG_LINES {
        match typed_toml::parse(&lines.join("\n"), &["swap_ab"]) {
            Ok(table) => return table,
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
    Table::new()
}

/// A line replaces all that its action had, and takes its keys from any other action.
fn rebind<T: PartialEq>(
    bound: &mut Vec<(T, Action)>,
    name: &str,
    value: &Value,
    named: fn(&str) -> Option<T>,
) -> Result<(), String> {
    let Some(control) = CONTROLS.iter().find(|control| control.name == name) else {
        let likely = nearest(name, CONTROLS.iter().map(|control| control.name)).unwrap_or_default();
        return Err(format!("there is no action {}; did you mean \"{likely}\"?", excerpt(name)));
    };
    let mut inputs = Vec::new();
    for value in value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice) {
        // A digit may come without its quotes.
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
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
            "swapab = true\n[keys]\nflip = \"1\"\nslow = 2\nfast = j\npuase = \"k\"\nhelp = \"F13\"\nundo = \"o\"";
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
