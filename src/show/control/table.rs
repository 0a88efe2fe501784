//! The table of controls.

use super::Direction::{Back, Forward};
use super::{Action, Button, Key, ListKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Control {
    /// The bindings file and `words::lists::action_label` know the control by this name.
    pub name: &'static str,
    pub action: Action,
    pub(super) keys: &'static [Chord],
    pub(super) pad: Option<Button>,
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

const fn control(name: &'static str, action: Action, keys: &'static [Chord]) -> Control {
    Control { name, action, keys, pad: None, in_menu: false }
}

impl Control {
    const fn pad(self, button: Button) -> Control {
        Control { pad: Some(button), ..self }
    }

    const fn menu(self) -> Control {
        Control { in_menu: true, ..self }
    }
}

/// The help screen and the menu list the controls in this order.
pub static CONTROLS: &[Control] = &[
    control("rematch", Action::Rematch, &[]).menu(),
    control("new_game", Action::Open(ListKind::NewGame), &[]).menu(),
    control("join_in", Action::JoinIn, &[]).menu(),
    control("previous_item", Action::Item(Back), &[key(Key::PageUp)]).pad(Button::Up),
    control("slower", Action::Slower, &[letter('-')]).pad(Button::L),
    control("pause", Action::Pause, &[letter('c'), letter(' ')]).pad(Button::A).menu(),
    control("faster", Action::Faster, &[letter('+')]).pad(Button::R),
    control("next_item", Action::Item(Forward), &[key(Key::PageDown)]).pad(Button::Down).menu(),
    control("restart", Action::Restart, &[letter('v')]).pad(Button::B).menu(),
    control("slow", Action::Slow, &[letter('z')]),
    control("standard_speed", Action::StandardSpeed, &[letter('x')]),
    control("fast", Action::Fast, &[letter('b')]),
    control("skip_ahead", Action::SkipAhead, &[letter('g')]),
    control("step_back", Action::Step(Back), &[key(Key::Left)]).pad(Button::Left),
    control("step_on", Action::Step(Forward), &[key(Key::Right)]).pad(Button::Right),
    control("tick_back", Action::StepTick(Back), &[shifted(Key::Left)]),
    control("tick_on", Action::StepTick(Forward), &[shifted(Key::Right)]),
    control("go_to_start", Action::Jump(Back), &[key(Key::Home)]).menu(),
    control("go_to_end", Action::Jump(Forward), &[key(Key::End)]).menu(),
    control("next_variation", Action::Variation(Forward), &[key(Key::Down)]),
    control("previous_variation", Action::Variation(Back), &[key(Key::Up)]),
    control("next_file", Action::NextFile, &[shifted(Key::PageDown)]).menu(),
    control("games", Action::Open(ListKind::Games), &[letter('t')]).menu(),
    control("search", Action::Search, &[letter('/')]),
    control("open", Action::Open(ListKind::FileBrowser), &[letter('s')]).menu(),
    control("paste", Action::Paste, &[]).menu(),
    control("draw", Action::Draw, &[letter('k')]).menu(),
    control("flip", Action::Flip, &[letter('r')]).pad(Button::Y).menu(),
    control("next_helperlines", Action::Helperlines(Forward), &[letter('h')]).pad(Button::X).menu(),
    control("previous_helperlines", Action::Helperlines(Back), &[shifted(Key::Char('h'))]),
    control("next_pack", Action::NextPack, &[letter('l')]).menu(),
    control("mute", Action::Mute, &[letter('o')]).menu(),
    control("quieter", Action::Quieter, &[letter('j')]).menu(),
    control("louder", Action::Louder, &[letter('i')]).menu(),
    control("standard_settings", Action::StandardSettings, &[letter('w')]).menu(),
    control("fast_settings", Action::FastSettings, &[letter('e')]).menu(),
    control("edit", Action::Edit, &[]).menu(),
    control("keep", Action::Keep, &[letter('a')]).menu(),
    control("forget", Action::Forget, &[letter('q')]).menu(),
    control("undo", Action::Undo, &[letter('u')]).menu(),
    control("save", Action::Save, &[]).menu(),
    control("save_game", Action::SaveGame, &[]).menu(),
    control("print_movie", Action::PrintMovie, &[letter('n')]),
    control("print_position", Action::PrintPosition, &[letter('p')]),
    control("print_shizmoo", Action::PrintShizmoo, &[letter('m')]),
    control("debug", Action::Debug, &[letter('d')]),
    control("fullscreen", Action::Fullscreen, &[letter('f')]).menu(),
    control("menu", Action::Open(ListKind::Menu), &[key(Key::Enter)]).pad(Button::Start),
    control("set_up_pad", Action::Open(ListKind::PadSetup), &[]).menu(),
    control("problems", Action::Open(ListKind::Contents), &[]).menu(),
    control("help", Action::Open(ListKind::Help), &[letter('?')]).pad(Button::Select).menu(),
    control("back", Action::Back, &[key(Key::Escape)]),
    control("quit", Action::Quit, &[]).menu(),
];

/// Finds a control by the name that it has in `controls.toml` and in the organiser's routes.
pub fn control_named(name: &str) -> Option<&'static Control> {
    CONTROLS.iter().find(|control| control.name == name)
}
