//! Short messages that answer what a person has done.

use shakmaty::{Color, Square};

use super::format::{counted, factor_text, side_id};
use super::language::{Message, text};
use crate::chess::kungfu::{Refusal, Route, Tick};
use crate::chess::movie::PlaySpeed;
use crate::show::control::Helperlines;
use crate::sound::Volume;

pub const LOCKED: Message = Message("locked");
pub const RESUME_FIRST: Message = Message("resume-first");
pub const STANDARD_SPEED: Message = Message("standard-speed");
pub const NO_SHIZMOO: Message = Message("no-shizmoo");
pub const NO_GAMES: Message = Message("no-games");
pub const NOT_FOR_THIS_ITEM: Message = Message("not-for-this-item");
pub const ONLY_FOR_MOVIES: Message = Message("only-for-movies");
pub const ONLY_FOR_GAMES: Message = Message("only-for-games");
pub const PASTED_LIST: Message = Message("pasted-list");
pub const RIGHT_MOVE: Message = Message("right-move");
pub const WRONG_MOVE: Message = Message("wrong-move");
pub const SOLVED: Message = Message("solved");
pub const DRAWING_ON: Message = Message("drawing-on");
pub const DRAWING_OFF: Message = Message("drawing-off");
pub const PAD_STUDIES: Message = Message("pad-studies");
pub const NO_SOUND: Message = Message("no-sound");
pub const MUTED: Message = Message("muted");
pub const RELOADED: Message = Message("reloaded");
pub const RESTARTED: Message = Message("restarted");
pub const RESTARTED_WITHOUT_MOVES: Message = Message("restarted-without-moves");
pub const SKIPPED_AHEAD: Message = Message("skipped-ahead");
pub const STANDARD_SETTINGS: Message = Message("standard-settings");
pub const FAST_SETTINGS: Message = Message("fast-settings");
pub const MOVIE_PRINTED: Message = Message("movie-printed");
pub const POSITION_PRINTED: Message = Message("position-printed");
pub const FEN_PRINTED: Message = Message("fen-printed");
pub const FORGOTTEN: Message = Message("forgotten");
pub const UNDONE: Message = Message("undone");
pub const NOTHING_TO_UNDO: Message = Message("nothing-to-undo");
pub const PAD_CONTROLS_SHOW: Message = Message("pad-controls-show");
pub const PAD_MOVES_PIECES: Message = Message("pad-moves-pieces");
pub const MOVIE_HAS_NO_VARIATIONS: Message = Message("movie-has-no-variations");
pub const NO_VARIATION: Message = Message("no-variation");
pub const AT_START: Message = Message("at-start");
pub const AT_END: Message = Message("at-end");
pub const AT_END_OF_VARIATION: Message = Message("at-end-of-variation");
pub const WALL_HINT: Message = Message("wall-hint");
pub const COMPUTERS_PIECE: Message = Message("computers-piece");
pub const PHONES_ARE_PLAYING: Message = Message("phones-are-playing");
pub const NOTHING_TO_TAKE: Message = Message("nothing-to-take");

pub fn speed(speed: PlaySpeed) -> String {
    text!("speed", factor = factor_text(speed))
}

pub fn helperlines(mode: Helperlines) -> String {
    text!(format!("helperlines-{}", mode as usize))
}

/// `name` is None for the show's own pack.
pub fn pack(name: Option<&str>) -> String {
    name.map_or_else(|| text!("own-look"), |name| text!("look", name = name))
}

pub fn volume(volume: Volume) -> String {
    text!("volume", step = volume.step().to_string(), steps = Volume::FULL.step().to_string())
}

pub fn tick(tick: Tick) -> String {
    text!("tick", number = tick.to_string())
}

pub fn kept(moves: usize) -> String {
    text!("kept", moves = counted("moves", moves))
}

pub fn saved(outcome: Result<String, String>) -> String {
    outcome.map_or_else(|why| text!("not-saved", why = why), |name| text!("saved", name = name))
}

pub fn refused(route: Route, why: Refusal) -> String {
    text!("refused", from = route.from.to_string(), to = route.to.to_string(), why = explanation(why))
}

pub fn explanation(why: Refusal) -> String {
    text!(format!("why-{}", why.keyword()))
}

pub fn not_free(square: Square) -> String {
    text!("not-free", square = square.to_string())
}

pub fn claimed(square: Square) -> String {
    text!("claimed", square = square.to_string())
}

pub fn no_piece(square: Square) -> String {
    text!("no-piece", square = square.to_string())
}

pub fn pick_a_piece(color: Color) -> String {
    text!("pick-a-piece", side = side_id(color))
}

pub fn illegal(from: Square, to: Square) -> String {
    text!("illegal", from = from.to_string(), to = to.to_string())
}

pub fn not_pasted(why: &str) -> String {
    text!("not-pasted", why = why)
}
