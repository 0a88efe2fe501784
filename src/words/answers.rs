//! Short messages that answer what a person has done.

use shakmaty::{Color, Square};

use super::format::{count_of, factor_text};
use crate::control::Helperlines;
use crate::kungfu::{Refusal, Route, Tick};
use crate::movie::PlaySpeed;

pub const LOCKED: &str = "This screen is locked";
pub const PAUSED: &str = "Paused: resume first";
pub const STANDARD_SPEED: &str = "Standard speed";
pub const NO_SHIZMOO: &str = "Shizmoo's own syntax is not supported, for want of a sample";
pub const NO_GAMES: &str = "The show has no PGN games";
pub const NOT_FOR_THIS_ITEM: &str = "That is for movies and games: Page Down goes on";
pub const ONLY_FOR_MOVIES: &str = "That is for Kung Fu movies: the menu starts a game";
pub const ONLY_FOR_GAMES: &str = "That is for PGN games";
pub const PASTED_LIST: &str = "Only a game, a position or a movie can be pasted";
pub const RIGHT_MOVE: &str = "Right! And now?";
pub const WRONG_MOVE: &str = "Wrong. Try another move";
pub const SOLVED: &str = "Right! You have solved it";
pub const DRAWING_ON: &str = "Drawing: drag an arrow, or click a square";
pub const DRAWING_OFF: &str = "Drawing is off: pieces move again";
pub const PAD_STUDIES: &str = "A picks and places · L and R step · X draws · B leaves";
pub const RELOADED: &str = "The movie was changed and has been reloaded";
pub const RESTARTED: &str = "Restarted";
pub const RESTARTED_WITHOUT_MOVES: &str = "Restarted: u brings your moves back";
pub const SKIPPED_AHEAD: &str = "5 seconds ahead";
pub const STANDARD_SETTINGS: &str = "Standard game settings";
pub const FAST_SETTINGS: &str = "Fast game settings";
pub const MOVIE_PRINTED: &str = "The movie was printed to the terminal";
pub const POSITION_PRINTED: &str = "The position was printed to the terminal";
pub const FEN_PRINTED: &str = "The FEN was printed to the terminal";
pub const FORGOTTEN: &str = "The moves are forgotten: u brings them back";
pub const UNDONE: &str = "The moves are back";
pub const NOTHING_TO_UNDO: &str = "There is nothing to bring back";
pub const PAD_CONTROLS_SHOW: &str = "The pad controls the show again";
pub const PAD_MOVES_PIECES: &str = "A picks and places · L and R jump · X finds a capture";
pub const MOVIE_HAS_NO_VARIATIONS: &str = "A movie has no variations";
pub const NO_VARIATION: &str = "There is no variation here";
pub const AT_START: &str = "This is the start";
pub const AT_END: &str = "This is the end";
pub const AT_END_OF_VARIATION: &str = "The variation ends here: Up or Esc leaves it";
pub const WALL_HINT: &str = "The arrows choose a board, and Enter or A enlarges it";
pub const COMPUTERS_PIECE: &str = "That piece is the computer's";
pub const NOTHING_TO_TAKE: &str = "Nothing can be taken now";

pub fn speed(speed: PlaySpeed) -> String {
    format!("Speed {}", factor_text(speed))
}

pub fn helperlines(mode: Helperlines) -> String {
    let shown = ["off", "paths of moving pieces", "legal moves", "attacks", "protections", "all"][mode as usize];
    format!("Helperlines: {shown}")
}

/// `name` is None for the show's own pack.
pub fn pack(name: Option<&str>) -> String {
    format!("Look: {}", name.unwrap_or("your own"))
}

pub fn tick(tick: Tick) -> String {
    format!("Tick {tick}")
}

pub fn kept(moves: usize) -> String {
    format!("Kept {}: a restart replays the take", count_of(moves, "move"))
}

pub fn saved(outcome: Result<String, String>) -> String {
    outcome.map_or_else(|why| format!("Not saved: {why}"), |name| format!("Saved as {name}"))
}

pub fn refused(route: Route, why: Refusal) -> String {
    format!("{} to {}: {}", route.from, route.to, why.explanation())
}

pub fn not_free(square: Square) -> String {
    format!("{square} is not free")
}

pub fn claimed(square: Square) -> String {
    format!("A piece is on its way to {square}")
}

pub fn no_piece(square: Square) -> String {
    format!("No piece stands on {square}")
}

pub fn pick_a_piece(color: Color) -> String {
    format!("Pick a {color} piece first")
}

pub fn illegal(from: Square, to: Square) -> String {
    format!("{from} to {to} is not a legal move")
}

pub fn not_pasted(why: &str) -> String {
    format!("Nothing was pasted: {why}")
}
