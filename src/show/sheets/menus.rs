//! The lists of actions.

use super::{Choice, Column, List, Row};
use crate::control::{Action, Bindings, CONTROLS, Opponent};
use crate::kungfu::Level;
use crate::show::stage::{GameStage, Stage};

const HINT: &str = "Enter or A chooses · Esc or B closes";

fn row(action: Action, cells: impl IntoIterator<Item = String>) -> Row {
    Row { cells: cells.into_iter().collect(), choice: Choice::Act(action) }
}

/// `applies` says which actions make sense now.
pub fn menu(stage: Option<&Stage>, bindings: &Bindings, applies: impl Fn(Action) -> bool) -> List {
    const COLUMNS: [Column; 2] = [Column { heading: "", weight: 2 }, Column { heading: "", weight: 1 }];
    let mut rows = match stage {
        Some(Stage::Game(game)) => variations(game),
        _ => Vec::new(),
    };
    let controls = CONTROLS.iter().filter(|control| control.in_menu && applies(control.action));
    rows.extend(
        controls.map(|control| row(control.action, [control.label.to_owned(), bindings.key_names(control.action)])),
    );
    List::new("Menu", HINT, &COLUMNS, rows)
}

/// The variations that replace the next move or the last one, and the way out of this one.
fn variations(stage: &GameStage) -> Vec<Row> {
    let (game, node) = (&stage.game, stage.node());
    let firsts = [Some(node), game.parent(node)].into_iter().flatten().flat_map(|fork| game.branches(fork));
    let entries = firsts.filter(|&&first| first != node).filter_map(|&first| {
        let ply = stage.ply(first)?;
        Some(row(
            Action::GoToMove(first),
            [format!("Variation {}{} {}", ply.number, ply.mover.fold_wb(".", "…"), ply.san)],
        ))
    });
    entries.chain((!stage.is_on_main_line()).then(|| row(Action::Cancel, ["Leave the variation".to_owned()]))).collect()
}

pub fn help(bindings: &Bindings, allowed: impl Fn(Action) -> bool) -> List {
    const COLUMNS: [Column; 3] = [
        Column { heading: "Action", weight: 9 },
        Column { heading: "Key", weight: 6 },
        Column { heading: "Pad", weight: 4 },
    ];
    let rows = CONTROLS.iter().filter(|control| allowed(control.action)).map(|control| {
        let or_menu = |names: String| if names.is_empty() && control.in_menu { "menu".to_owned() } else { names };
        row(
            control.action,
            [
                control.label.to_owned(),
                or_menu(bindings.key_names(control.action)),
                or_menu(bindings.button_names(control.action)),
            ],
        )
    });
    List::new("Controls", "Drag a piece to move it · Esc or B closes", &COLUMNS, rows.collect())
}

pub fn new_game() -> List {
    const COLUMNS: [Column; 2] = [Column { heading: "Opponent", weight: 2 }, Column { heading: "Settings", weight: 1 }];
    let opponents = Level::ALL.map(Opponent::Computer).into_iter().chain([Opponent::Friend]);
    let rows = [false, true].into_iter().flat_map(|fast| {
        opponents.clone().map(move |opponent| {
            let name = match opponent {
                Opponent::Computer(level) => format!("Computer, {}", level.name()),
                Opponent::Friend => "A friend, with two pads".to_owned(),
            };
            row(Action::NewGame { opponent, fast }, [name, if fast { "Fast" } else { "Standard" }.to_owned()])
        })
    });
    List::new("Play Kung Fu Chess", HINT, &COLUMNS, rows.collect())
}
