//! The words of menus and tables.

use shakmaty::Color;

use super::format::{counted, move_in_letters, thousands};
use super::games;
use super::language::{Message, text};
use super::screen::level;
use crate::chess::kungfu::Robot;
use crate::show::control::Opponent;

pub const MENU: Message = Message("menu");
pub const MENU_HINT: Message = Message("menu-hint");
pub const LEAVE_VARIATION: Message = Message("leave-variation");
pub const SOLVE: Message = Message("solve");
pub const HELP: Message = Message("help");
pub const HELP_HINT: Message = Message("help-hint");
pub const IN_MENU: Message = Message("in-menu");
pub const NEW_GAME: Message = Message("new-game");
pub const SIDES: Message = Message("sides");
pub const GAMES: Message = Message("games");
pub const GAMES_HINT: Message = Message("games-hint");
pub const LOADER_HINT: Message = Message("loader-hint");
pub const THIS_SHOW: Message = Message("this-show");
pub const THIS_SHOW_HINT: Message = Message("this-show-hint");
pub const LIBRARY: Message = Message("library");
pub const OWN_FILES: Message = Message("own-files");
pub const SAVED_MOVIES: Message = Message("saved-movies");
pub const PLAY_FOLDER: Message = Message("play-folder");
pub const FOLDER: Message = Message("folder");
pub const UP: Message = Message("up");
pub const AFTER_GAME: [Message; 3] = [Message("action-rematch"), Message("other-opponent"), Message("back-to-show")];
pub const ACTION: Message = Message("help-action");
pub const KEY: Message = Message("help-key");
pub const PAD: Message = Message("help-pad");
pub const NUMBER: Message = Message("heading-number");
pub const WHITE: Message = Message("white");
pub const BLACK: Message = Message("black");
pub const RESULT: Message = Message("heading-result");
pub const EVENT: Message = Message("heading-event");
pub const DATE: Message = Message("heading-date");

pub fn variation(number: u32, mover: Color, played: impl ToString) -> String {
    text!("variation", played = format!("{number}{} {}", mover.fold_wb(".", "…"), move_in_letters(played)))
}

/// Returns an opponent's name, and whom it suits.
pub fn opponent(opponent: Opponent) -> [String; 2] {
    match opponent {
        Opponent::Computer(own) => {
            let suits = format!("{}: {}", Robot::playing(own, None).name(), text!(format!("suits-{}", own.name())));
            [text!("opponent-computer", level = level(own)), suits]
        }
        Opponent::Friend => [text!("opponent-friend"), text!("suits-friend")],
        Opponent::Belt(step) => [games::BELT_CHALLENGE.text(), games::challenge(step)],
    }
}

pub fn item_count(count: usize) -> String {
    counted("item-count", count)
}

/// `filter` is what has been typed.
pub fn game_count(filter: &str, matches: usize, total: usize, is_complete: bool) -> String {
    let more = if is_complete { "" } else { "…" };
    if filter.is_empty() {
        return counted("game-count", total) + more;
    }
    let count = text!("number-of", number = thousands(matches) + more, total = thousands(total));
    format!("{}|   {count}", text!("search", filter = filter))
}

/// Finds an action's label by its name in the table of controls.
pub fn action_label(name: &str) -> String {
    text!(format!("action-{name}"))
}
