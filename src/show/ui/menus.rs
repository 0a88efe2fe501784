//! The lists of actions.

use super::list::{Choice, List, OverlayColumn, OverlayRow};
use crate::show::control::{Action, Bindings, CONTROLS, Direction, FIRST_OPTIONAL_STEP, RemoteKey, SETUP_ORDER};
use crate::show::items::{GameItem, Item};
use crate::show::words::{devices, lists};

pub(super) fn row(action: Action, cells: impl IntoIterator<Item = String>) -> OverlayRow {
    OverlayRow { cells: cells.into_iter().collect(), choice: Choice::Act(action) }
}

/// `applies` says which actions make sense now.
pub fn menu(item: Option<&Item>, bindings: &Bindings, applies: impl Fn(Action) -> bool) -> List {
    const COLUMNS: [OverlayColumn; 2] = [OverlayColumn::plain(2), OverlayColumn::plain(1)];
    let mut rows = match item {
        Some(Item::Game(game)) if game.is_unsolved() => vec![row(Action::JoinIn, [lists::SOLVE.text()])],
        Some(Item::Game(game)) => variations(game),
        _ => Vec::new(),
    };
    for control in CONTROLS.iter().filter(|control| control.in_menu && applies(control.action)) {
        rows.push(row(control.action, [lists::action_label(control.name), bindings.key_names(control.action)]));
    }
    List::new(lists::MENU.text(), lists::MENU_HINT, &COLUMNS, rows)
}

/// The variations that replace the next move or the last one, and the way out of this one.
fn variations(item: &GameItem) -> Vec<OverlayRow> {
    let (game, node) = (&item.game, item.node());
    let firsts = [Some(node), game.parent(node)].into_iter().flatten().flat_map(|fork| game.branches(fork));
    let entries = firsts.filter(|&&first| first != node).filter_map(|&first| {
        let ply = item.ply(first)?;
        Some(row(Action::GoToMove(first), [lists::variation(ply.number, ply.mover, ply.san)]))
    });
    entries.chain((!item.is_on_main_line()).then(|| row(Action::Cancel, [lists::LEAVE_VARIATION.text()]))).collect()
}

pub fn help(bindings: &Bindings, allowed: impl Fn(Action) -> bool) -> List {
    const COLUMNS: [OverlayColumn; 4] = [
        OverlayColumn::headed(lists::ACTION, 72),
        OverlayColumn::headed(lists::KEY, 47),
        OverlayColumn::headed(lists::PAD, 35),
        OverlayColumn::headed(devices::REMOTE, 46),
    ];
    let mut controls: Vec<_> = CONTROLS.iter().filter(|control| allowed(control.action)).collect();
    // People open the help to learn the keys, so the actions with keys come first.
    controls.sort_by_key(|control| bindings.key_names(control.action).is_empty());
    let rows = controls.into_iter().map(|control| {
        let or_menu = |names: String| if names.is_empty() && control.in_menu { lists::IN_MENU.text() } else { names };
        let action = control.action;
        let inputs = [bindings.key_names(action), bindings.button_names(action), remote_key_names(action)];
        row(action, [lists::action_label(control.name)].into_iter().chain(inputs.map(or_menu)))
    });
    List::new(lists::HELP.text(), lists::HELP_HINT, &COLUMNS, rows.collect())
}

fn remote_key_names(action: Action) -> String {
    let keys: Vec<RemoteKey> = match action {
        Action::Back => return devices::REMOTE_BACK_ONLY.text(),
        // The other digits go to tenths of the item.
        Action::Jump(Direction::Back) => return "0 (1–9: 10–90%)".to_owned(),
        Action::Pause => RemoteKey::all_for(action).chain(RemoteKey::all_for(Action::Resume)).collect(),
        _ => RemoteKey::all_for(action).collect(),
    };
    keys.into_iter().map(devices::remote_key).collect::<Vec<_>>().join(", ")
}

/// `step` is the place in [`SETUP_ORDER`] of the button that is asked for, or past its end.
pub fn pad_setup(step: usize) -> List {
    const COLUMNS: [OverlayColumn; 2] = [OverlayColumn::plain(1), OverlayColumn::plain(3)];
    let step = step.min(SETUP_ORDER.len() - 1);
    let rows = SETUP_ORDER.map(|button| row(Action::Cancel, devices::pad_button(button)));
    let hint = if step < FIRST_OPTIONAL_STEP { devices::SETUP_HINT } else { devices::SETUP_SKIP_HINT };
    List { selected: step, ..List::new(devices::press_on_pad(SETUP_ORDER[step]), hint, &COLUMNS, rows.into()) }
}
