//! The lists of actions.

use super::list::{Choice, Column, List, Row};
use crate::control::{Action, Bindings, CONTROLS, Opponent};
use crate::kungfu::Level;
use crate::show::items::{GameItem, Item};
use crate::words::lists;

fn row(action: Action, cells: impl IntoIterator<Item = String>) -> Row {
    Row { cells: cells.into_iter().collect(), choice: Choice::Act(action) }
}

/// `applies` says which actions make sense now.
pub fn menu(item: Option<&Item>, bindings: &Bindings, applies: impl Fn(Action) -> bool) -> List {
    const COLUMNS: [Column; 2] = Column::all(["", ""], [2, 1]);
    let mut rows = match item {
        Some(Item::Game(game)) => variations(game),
        _ => Vec::new(),
    };
    let controls = CONTROLS.iter().filter(|control| control.in_menu && applies(control.action));
    rows.extend(controls.map(|control| {
        row(control.action, [lists::action_label(control.name).to_owned(), bindings.key_names(control.action)])
    }));
    List::new(lists::MENU, lists::MENU_HINT, &COLUMNS, rows)
}

/// The variations that replace the next move or the last one, and the way out of this one.
fn variations(item: &GameItem) -> Vec<Row> {
    let (game, node) = (&item.game, item.node());
    let firsts = [Some(node), game.parent(node)].into_iter().flatten().flat_map(|fork| game.branches(fork));
    let entries = firsts.filter(|&&first| first != node).filter_map(|&first| {
        let ply = item.ply(first)?;
        Some(row(Action::GoToMove(first), [lists::variation(ply.number, ply.mover, ply.san)]))
    });
    entries.chain((!item.is_on_main_line()).then(|| row(Action::Cancel, [lists::LEAVE_VARIATION.to_owned()]))).collect()
}

pub fn help(bindings: &Bindings, allowed: impl Fn(Action) -> bool) -> List {
    const COLUMNS: [Column; 3] = Column::all(lists::HELP_HEADINGS, [9, 6, 4]);
    let rows = CONTROLS.iter().filter(|control| allowed(control.action)).map(|control| {
        let or_menu =
            |names: String| if names.is_empty() && control.in_menu { lists::IN_MENU.to_owned() } else { names };
        row(
            control.action,
            [
                lists::action_label(control.name).to_owned(),
                or_menu(bindings.key_names(control.action)),
                or_menu(bindings.button_names(control.action)),
            ],
        )
    });
    List::new(lists::HELP, lists::HELP_HINT, &COLUMNS, rows.collect())
}

pub fn new_game() -> List {
    const COLUMNS: [Column; 2] = Column::all(lists::NEW_GAME_HEADINGS, [2, 1]);
    let opponents = Level::ALL.map(Opponent::Computer).into_iter().chain([Opponent::Friend]);
    let rows = [false, true].into_iter().flat_map(|fast| {
        opponents.clone().map(move |opponent| {
            row(Action::NewGame { opponent, fast }, [lists::opponent(opponent), lists::game_settings(fast).to_owned()])
        })
    });
    List::new(lists::NEW_GAME, lists::MENU_HINT, &COLUMNS, rows.collect())
}
