//! The words around the board.

use shakmaty::Color;

use super::format::{count_of, side_name, thousands};
use crate::kungfu::{Level, Settings, Ticks};
use crate::library::feed::{FeedState, FeedStatus};

pub const PAUSED: &str = "Paused";
pub const OPENING: &str = "Opening…";
pub const NOTHING_TO_PLAY: &str = "Nothing to play";
pub const FILES_UNREADABLE: &str = "The files of the show cannot be read just now. It goes on as soon as they can.";

pub const AGAINST_COMPUTER: &str = "You against the computer";
pub const FOR_TWO: &str = "A game for two";
pub const YOU: &str = "You";
pub const PAD_HINT: &str =
    "A picks a piece, and A again sends it.\nL and R jump to the next piece or square.\nX finds a capture.";
pub const MOUSE_HINT: &str = "Drag any piece that is not resting.\nThere are no turns: take the king!";
pub const INVITATION: [&str; 2] = ["Can you do better?", "Press A to play"];
pub const LEGEND: [&str; 4] = ["Going there", "In danger", "Resting", "Ready again"];
pub const SHORT_LEGEND: [&str; 4] = ["Target", "Danger", "Resting", "Ready"];
pub const SOLVE_BY_PAD: &str = "To solve it, press Start and then A";
pub const SOLVE_BY_MOUSE: &str = "To solve it, drag a piece";
pub const LESSON_LABEL: &str = "KUNG FU LESSON";
pub const DUEL_LABEL: &str = "KUNG FU DUEL";
pub const PLAY_LABEL: &str = "KUNG FU GAME";
pub const CLASSIC_LABEL: &str = "CLASSIC CHESS";
pub const REPLAY: &str = "SLOW REPLAY";
pub const SLOWER: &str = "Slower";
pub const FASTER: &str = "Faster";
pub const PALETTE_HINT: &str = "Pick a piece, then a square";

pub const WINS: &str = "Wins";
pub const DRAW: &str = "Draw";
pub const KING_FELL: &str = "the king has fallen";
pub const BOTH_KINGS_FELL: &str = "both kings have fallen";
pub const NO_CAPTURES: &str = "five minutes without a capture";
pub const BY_CHECKMATE: &str = "by checkmate";
pub const BY_STALEMATE: &str = "by stalemate";

pub const START: &str = "Start";
pub const END: &str = "End";
pub const IN_PLAY: &str = "In play";
pub const WAITING_FOR_GAMES: &str = "Waiting for the first games";

pub fn put_files_in(folders: &[String]) -> String {
    format!("Put your games, movies and pictures in {}", folders.join(" or "))
}

pub fn lines_skipped(count: usize, first_line: u64) -> String {
    format!("{} skipped, from line {first_line}", count_of(count, "line"))
}

pub fn game_settings(settings: Settings) -> String {
    let seconds = |ticks: Ticks| ticks.0 as f32 / Ticks::SECOND.0 as f32;
    format!("{} s a square · {} s of rest", seconds(settings.pace), seconds(settings.rest))
}

pub fn level(level: Level) -> &'static str {
    level.name()
}

pub fn computer(own: Level) -> String {
    format!("computer, {}", level(own))
}

pub fn hurried(factor: u32) -> String {
    format!("⏩ {factor}× FASTER")
}

pub fn pieces(count: usize) -> String {
    count_of(count, "piece")
}

pub fn moves(count: usize) -> String {
    count_of(count, "move")
}

pub fn moves_left(count: usize) -> String {
    format!("{} left", moves(count))
}

pub fn move_number(number: u32, is_main_line: bool) -> String {
    if is_main_line { format!("Move {number}") } else { format!("Variation, move {number}") }
}

pub fn mate_in(moves: u32) -> String {
    format!("Mate in {moves}")
}

pub fn to_move(color: Color) -> String {
    format!("{} to move", side_name(color))
}

pub fn game_stops(why: &str) -> String {
    format!("The game stops here: {why}.")
}

/// `number` is from 0.
pub fn game_number(number: usize, total: Option<usize>) -> String {
    let total = total.map(|total| format!(" of {}", thousands(total))).unwrap_or_default();
    format!("Game {}{total}", thousands(number + 1))
}

pub fn round(round: &str) -> String {
    format!("Round {round}")
}

pub fn board(number: u32) -> String {
    format!("Board {number}")
}

pub fn badge(feed: &FeedState) -> Option<String> {
    let delay = feed.delay.as_secs().div_ceil(60);
    Some(match feed.status {
        _ if feed.is_replay => "REPLAY".to_owned(),
        FeedStatus::NoGames => return None,
        FeedStatus::Pairings if delay > 0 => format!("PAIRINGS · MOVES {delay} MIN LATE"),
        FeedStatus::Pairings => "PAIRINGS".to_owned(),
        FeedStatus::Live if delay > 0 => format!("LIVE · {delay} MIN LATE"),
        FeedStatus::Live => "LIVE".to_owned(),
        FeedStatus::Quiet { minutes } => format!("NO NEWS FOR {minutes} MIN"),
        FeedStatus::Lost => "FEED LOST".to_owned(),
        FeedStatus::Results => "RESULTS".to_owned(),
    })
}
