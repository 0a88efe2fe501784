//! The words of menus and tables.

use shakmaty::Color;

use super::format::{count_of, side_name, thousands};
use super::screen::level;
use crate::control::Opponent;
use crate::kungfu::Level;

pub const MENU: &str = "Menu";
pub const MENU_HINT: &str = "Enter or A chooses · Esc or B closes";
pub const LEAVE_VARIATION: &str = "Leave the variation";

pub const SOLVE: &str = "Solve the puzzle";

pub const HELP: &str = "Controls";
pub const HELP_HINT: &str = "Drag a piece to move it · Esc or B closes";
pub const HELP_HEADINGS: [&str; 3] = ["Action", "Key", "Pad"];
pub const IN_MENU: &str = "menu";

pub const NEW_GAME: &str = "Pick your opponent";
pub const SIDES: &str = "Pick your side";
pub const AFTER_GAME: [&str; 3] = ["Rematch", "Another opponent", "Back to the show"];

pub const GAMES: &str = "Games";
pub const GAMES_HINT: &str = "Type to search · Enter or A opens · Esc or B closes";
pub const GAMES_HEADINGS: [&str; 6] = ["No.", "White", "Black", "Result", "Event", "Date"];

pub const LOADER_HINT: &str = "Double-click, Enter or A opens · Backspace goes up · Esc or B closes";
pub const THIS_SHOW: &str = "In this show";
pub const THIS_SHOW_HINT: &str = "Double-click, Enter or A opens · Esc or B closes";
pub const LIBRARY: &str = "Built-in library";
pub const OWN_FILES: &str = "Files on this computer";
pub const SAVED_MOVIES: &str = "Saved movies";
pub const PLAY_FOLDER: &str = "Play this folder";
pub const FOLDER: &str = "folder";
pub const UP: &str = "up";

pub fn variation(number: u32, mover: Color, played: impl std::fmt::Display) -> String {
    format!("Variation {number}{} {played}", mover.fold_wb(".", "…"))
}

/// Its name, and whom it suits.
pub fn opponent(opponent: Opponent) -> [String; 2] {
    let Opponent::Computer(own) = opponent else { return ["A friend".to_owned(), "with two pads".to_owned()] };
    let suits = match own {
        Level::Gentle => "for a first game",
        Level::Easy => "once you have won one",
        Level::Normal => "it dodges",
        Level::Hard => "good luck",
    };
    [format!("Computer, {}", level(own)), suits.to_owned()]
}

pub fn side(side: Color) -> String {
    side_name(side).to_owned()
}

pub fn item_count(count: usize) -> String {
    count_of(count, "item")
}

/// `filter` is what has been typed.
pub fn game_count(filter: &str, matches: usize, total: usize, is_complete: bool) -> String {
    let more = if is_complete { "" } else { "…" };
    match filter {
        "" => format!("{}{more}", count_of(total, "game")),
        _ => format!("Search: {filter}|   {}{more} of {}", thousands(matches), thousands(total)),
    }
}

/// By its name in the table of controls.
pub fn action_label(name: &'static str) -> &'static str {
    match name {
        "new_game" => "Play a game",
        "join_in" => "Move pieces with the pad",
        "previous_item" => "Previous item",
        "slower" => "Slower",
        "pause" => "Pause or resume",
        "faster" => "Faster",
        "next_item" => "Next item",
        "restart" => "Restart",
        "slow" => "Slow",
        "standard_speed" => "Standard speed",
        "fast" => "Fast, then faster",
        "skip_ahead" => "5 seconds ahead",
        "step_back" => "A move or a second back",
        "step_on" => "A move or a second on",
        "tick_back" => "One tick back",
        "tick_on" => "One tick on",
        "go_to_start" => "Go to the start",
        "go_to_end" => "Go to the end",
        "next_variation" => "Next variation",
        "previous_variation" => "Previous variation",
        "next_file" => "Next file",
        "games" => "Table of games",
        "search" => "Search the games",
        "open" => "Open a movie or game",
        "rematch" => "Rematch",
        "paste" => "Paste a game or a movie",
        "draw" => "Draw arrows and marks",
        "flip" => "Turn the board",
        "next_helperlines" => "Next helperlines",
        "previous_helperlines" => "Previous helperlines",
        "next_pack" => "Next look",
        "standard_settings" => "Standard game settings",
        "fast_settings" => "Fast game settings",
        "keep" => "Keep my moves",
        "forget" => "Forget the movie's moves",
        "undo" => "Bring the moves back",
        "save" => "Save the movie to a new file",
        "print_movie" => "Print the movie",
        "print_position" => "Print the position",
        "print_shizmoo" => "Print in Shizmoo's syntax",
        "debug" => "Debug overlay",
        "fullscreen" => "Fullscreen",
        "menu" => "Menu",
        "problems" => super::organiser::CONTENTS,
        "help" => "Help",
        "back" => "Back, then quit",
        "quit" => "Quit",
        other => other,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_control_has_a_label() {
        for control in crate::control::CONTROLS {
            assert_ne!(super::action_label(control.name), control.name);
        }
    }
}
