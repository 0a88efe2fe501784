//! The table of controls.

use super::Way::{Back, Forth};
use super::{Action, Button, Key, Sheet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub action: Action,
    pub label: &'static str,
    keys: &'static [Chord],
    pad: Option<Button>,
    /// Its sign on the button bar, if it is there.
    pub icon: Option<&'static str>,
    pub in_menu: bool,
}

const fn key(key: Key) -> Chord {
    Chord { key, shift: false }
}

const fn shifted(key: Key) -> Chord {
    Chord { key, shift: true }
}

const fn letter(c: char) -> Chord {
    key(Key::Char(c))
}

const fn control(action: Action, label: &'static str, keys: &'static [Chord]) -> Control {
    Control { action, label, keys, pad: None, icon: None, in_menu: false }
}

impl Control {
    const fn pad(self, button: Button) -> Control {
        Control { pad: Some(button), ..self }
    }

    const fn icon(self, icon: &'static str) -> Control {
        Control { icon: Some(icon), ..self }
    }

    const fn menu(self) -> Control {
        Control { in_menu: true, ..self }
    }
}

/// In the order of the help screen, the menu and the button bar.
pub static CONTROLS: &[Control] = &[
    control(Action::Open(Sheet::NewGame), "Play a game", &[]).menu(),
    control(Action::JoinIn, "Move pieces with the pad", &[]).menu(),
    control(Action::Item(Back), "Previous item", &[key(Key::PageUp)]).pad(Button::Up).icon("⏮"),
    control(Action::Slower, "Slower", &[letter('-')]).pad(Button::L).icon("⏪"),
    control(Action::Pause, "Pause or resume", &[letter('c'), letter(' ')]).pad(Button::A).icon("⏸").menu(),
    control(Action::Faster, "Faster", &[letter('+')]).pad(Button::R).icon("⏩"),
    control(Action::Item(Forth), "Next item", &[key(Key::PageDown)]).pad(Button::Down).icon("⏭").menu(),
    control(Action::Restart, "Restart", &[letter('v')]).pad(Button::B).icon("⭯").menu(),
    control(Action::Slow, "Slow", &[letter('z')]),
    control(Action::Standard, "Standard speed", &[letter('x')]),
    control(Action::Fast, "Fast, then faster", &[letter('b')]),
    control(Action::SkipAhead, "5 seconds ahead", &[letter('g')]),
    control(Action::Step(Back), "A move or a second back", &[key(Key::Left)]).pad(Button::Left),
    control(Action::Step(Forth), "A move or a second on", &[key(Key::Right)]).pad(Button::Right),
    control(Action::StepTick(Back), "One tick back", &[shifted(Key::Left)]),
    control(Action::StepTick(Forth), "One tick on", &[shifted(Key::Right)]),
    control(Action::Jump(Back), "Go to the start", &[key(Key::Home)]).menu(),
    control(Action::Jump(Forth), "Go to the end", &[key(Key::End)]).menu(),
    control(Action::Variation(Forth), "Next variation", &[key(Key::Down)]),
    control(Action::Variation(Back), "Previous variation", &[key(Key::Up)]),
    control(Action::NextFile, "Next file", &[shifted(Key::PageDown)]).menu(),
    control(Action::Open(Sheet::Games), "Table of games", &[letter('t')]).menu(),
    control(Action::Filter, "Search the games", &[letter('/')]),
    control(Action::Open(Sheet::Loader), "Open a movie or game", &[letter('s')]).menu(),
    control(Action::Flip, "Turn the board", &[letter('r')]).pad(Button::Y).icon("⮃").menu(),
    control(Action::Helperlines(Forth), "Next helperlines", &[letter('h')]).pad(Button::X).menu(),
    control(Action::Helperlines(Back), "Previous helperlines", &[shifted(Key::Char('h'))]),
    control(Action::StandardSettings, "Standard game settings", &[letter('w')]).menu(),
    control(Action::FastSettings, "Fast game settings", &[letter('e')]).menu(),
    control(Action::Keep, "Keep my moves", &[letter('a')]).menu(),
    control(Action::Forget, "Forget the movie's moves", &[letter('q')]).menu(),
    control(Action::Undo, "Bring the moves back", &[letter('u')]).menu(),
    control(Action::Save, "Save the movie to a new file", &[]).menu(),
    control(Action::PrintMovie, "Print the movie", &[letter('n')]),
    control(Action::PrintPosition, "Print the position", &[letter('p')]),
    control(Action::PrintShizmoo, "Print in Shizmoo's syntax", &[letter('m')]),
    control(Action::Debug, "Debug overlay", &[letter('d')]),
    control(Action::Fullscreen, "Fullscreen", &[letter('f')]).menu(),
    control(Action::Open(Sheet::Menu), "Menu", &[key(Key::Enter)]).pad(Button::Start).icon("☰"),
    control(Action::Open(Sheet::Help), "Help", &[letter('?')]).pad(Button::Select).menu(),
    control(Action::Back, "Back, then quit", &[key(Key::Escape)]),
    control(Action::Quit, "Quit", &[]).menu(),
];

/// Which keys and buttons do what while watching.
#[derive(Clone, Debug)]
pub struct Bindings {
    keys: Vec<(Chord, Action)>,
    buttons: Vec<(Button, Action)>,
}

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings {
            keys: CONTROLS
                .iter()
                .flat_map(|control| control.keys.iter().map(|&chord| (chord, control.action)))
                .collect(),
            buttons: CONTROLS.iter().filter_map(|control| Some((control.pad?, control.action))).collect(),
        }
    }
}

impl Bindings {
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
            let key = match chord.key {
                Key::Char(' ') => "Space".to_owned(),
                Key::Char(c) => c.to_string(),
                Key::PageUp => "Page Up".to_owned(),
                Key::PageDown => "Page Down".to_owned(),
                Key::Escape => "Esc".to_owned(),
                other => format!("{other:?}"),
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
