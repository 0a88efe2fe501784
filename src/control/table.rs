//! The table of controls.

use super::Direction::{Back, Forward};
use super::{Action, Button, Key, Sheet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Control {
    /// In the bindings file.
    pub(super) name: &'static str,
    pub action: Action,
    pub label: &'static str,
    pub(super) keys: &'static [Chord],
    pub(super) pad: Option<Button>,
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

const fn control(name: &'static str, action: Action, label: &'static str, keys: &'static [Chord]) -> Control {
    Control { name, action, label, keys, pad: None, icon: None, in_menu: false }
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
    control("new_game", Action::Open(Sheet::NewGame), "Play a game", &[]).menu(),
    control("join_in", Action::JoinIn, "Move pieces with the pad", &[]).menu(),
    control("previous_item", Action::Item(Back), "Previous item", &[key(Key::PageUp)]).pad(Button::Up).icon("⏮"),
    control("slower", Action::Slower, "Slower", &[letter('-')]).pad(Button::L).icon("⏪"),
    control("pause", Action::Pause, "Pause or resume", &[letter('c'), letter(' ')]).pad(Button::A).icon("⏸").menu(),
    control("faster", Action::Faster, "Faster", &[letter('+')]).pad(Button::R).icon("⏩"),
    control("next_item", Action::Item(Forward), "Next item", &[key(Key::PageDown)]).pad(Button::Down).icon("⏭").menu(),
    control("restart", Action::Restart, "Restart", &[letter('v')]).pad(Button::B).icon("⭯").menu(),
    control("slow", Action::Slow, "Slow", &[letter('z')]),
    control("standard_speed", Action::Standard, "Standard speed", &[letter('x')]),
    control("fast", Action::Fast, "Fast, then faster", &[letter('b')]),
    control("skip_ahead", Action::SkipAhead, "5 seconds ahead", &[letter('g')]),
    control("step_back", Action::Step(Back), "A move or a second back", &[key(Key::Left)]).pad(Button::Left),
    control("step_on", Action::Step(Forward), "A move or a second on", &[key(Key::Right)]).pad(Button::Right),
    control("tick_back", Action::StepTick(Back), "One tick back", &[shifted(Key::Left)]),
    control("tick_on", Action::StepTick(Forward), "One tick on", &[shifted(Key::Right)]),
    control("go_to_start", Action::Jump(Back), "Go to the start", &[key(Key::Home)]).menu(),
    control("go_to_end", Action::Jump(Forward), "Go to the end", &[key(Key::End)]).menu(),
    control("next_variation", Action::Variation(Forward), "Next variation", &[key(Key::Down)]),
    control("previous_variation", Action::Variation(Back), "Previous variation", &[key(Key::Up)]),
    control("next_file", Action::NextFile, "Next file", &[shifted(Key::PageDown)]).menu(),
    control("games", Action::Open(Sheet::Games), "Table of games", &[letter('t')]).menu(),
    control("search", Action::Filter, "Search the games", &[letter('/')]),
    control("open", Action::Open(Sheet::Loader), "Open a movie or game", &[letter('s')]).menu(),
    control("flip", Action::Flip, "Turn the board", &[letter('r')]).pad(Button::Y).icon("⮃").menu(),
    control("next_helperlines", Action::Helperlines(Forward), "Next helperlines", &[letter('h')]).pad(Button::X).menu(),
    control("previous_helperlines", Action::Helperlines(Back), "Previous helperlines", &[shifted(Key::Char('h'))]),
    control("next_pack", Action::NextPack, "Next look", &[letter('l')]).menu(),
    control("standard_settings", Action::StandardSettings, "Standard game settings", &[letter('w')]).menu(),
    control("fast_settings", Action::FastSettings, "Fast game settings", &[letter('e')]).menu(),
    control("keep", Action::Keep, "Keep my moves", &[letter('a')]).menu(),
    control("forget", Action::Forget, "Forget the movie's moves", &[letter('q')]).menu(),
    control("undo", Action::Undo, "Bring the moves back", &[letter('u')]).menu(),
    control("save", Action::Save, "Save the movie to a new file", &[]).menu(),
    control("print_movie", Action::PrintMovie, "Print the movie", &[letter('n')]),
    control("print_position", Action::PrintPosition, "Print the position", &[letter('p')]),
    control("print_shizmoo", Action::PrintShizmoo, "Print in Shizmoo's syntax", &[letter('m')]),
    control("debug", Action::Debug, "Debug overlay", &[letter('d')]),
    control("fullscreen", Action::Fullscreen, "Fullscreen", &[letter('f')]).menu(),
    control("menu", Action::Open(Sheet::Menu), "Menu", &[key(Key::Enter)]).pad(Button::Start).icon("☰"),
    control("help", Action::Open(Sheet::Help), "Help", &[letter('?')]).pad(Button::Select).menu(),
    control("back", Action::Back, "Back, then quit", &[key(Key::Escape)]),
    control("quit", Action::Quit, "Quit", &[]).menu(),
];
