//! The words around the board.

use shakmaty::Color;

use super::format::{counted, decimal, number_of, side_id, thousands};
use super::language::{Message, text};
use crate::chess::kungfu::{Level, Settings, Ticks};
use crate::show::content::feed::{FeedState, FeedStatus};

pub const PAUSED: Message = Message("paused");
pub const OPENING: Message = Message("opening");
pub const NOTHING_TO_PLAY: Message = Message("nothing-to-play");
pub const FILES_UNREADABLE: Message = Message("files-unreadable");
pub const AGAINST_COMPUTER: Message = Message("against-computer");
pub const FOR_TWO: Message = Message("for-two");
pub const YOU: Message = Message("you");
pub const PAD_HINT: Message = Message("pad-hint");
pub const MOUSE_HINT: Message = Message("mouse-hint");
pub const SOLVE_BY_PAD: Message = Message("solve-by-pad");
pub const SOLVE_BY_MOUSE: Message = Message("solve-by-mouse");
pub const LESSON_LABEL: Message = Message("lesson-label");
pub const DUEL_LABEL: Message = Message("duel-label");
pub const PLAY_LABEL: Message = Message("play-label");
pub const CLASSIC_LABEL: Message = Message("classic-label");
pub const PUZZLE_LABEL: Message = Message("puzzle-label");
pub const REPLAY: Message = Message("replay");
pub const SLOWER: Message = Message("slower");
pub const FASTER: Message = Message("faster");
pub const PALETTE_HINT: Message = Message("palette-hint");
pub const WINS: Message = Message("wins");
pub const DRAW: Message = Message("draw");
pub const KING_FELL: Message = Message("king-fell");
pub const BOTH_KINGS_FELL: Message = Message("both-kings-fell");
pub const NO_CAPTURES: Message = Message("no-captures");
pub const BY_CHECKMATE: Message = Message("by-checkmate");
pub const BY_STALEMATE: Message = Message("by-stalemate");
pub const START: Message = Message("start");
pub const END: Message = Message("end");
pub const IN_PLAY: Message = Message("in-play");
pub const WAITING_FOR_GAMES: Message = Message("waiting-for-games");
pub const INVITATION: Message = Message("invitation");
pub const PRESS_TO_PLAY: Message = Message("press-to-play");
/// Each line of the legend has a full form and a short one.
pub const LEGEND: [[Message; 2]; 4] = [
    [Message("legend-target"), Message("short-target")],
    [Message("legend-danger"), Message("short-danger")],
    [Message("legend-resting"), Message("short-resting")],
    [Message("legend-ready"), Message("short-ready")],
];

pub fn put_files_in(folders: &[String]) -> String {
    // The package's service mounts sticks there, and its users never see a path.
    if folders.first().is_some_and(|folder| folder == "/media/chessreel") {
        return text!("put-files-on-stick");
    }
    text!("put-files-in", folders = folders.join(&format!(" {} ", text!("or"))))
}

pub fn lines_skipped(count: usize, first_line: u64) -> String {
    text!("lines-skipped", count = count, number = thousands(count), first = first_line)
}

pub fn game_settings(settings: Settings) -> String {
    let seconds = |ticks: Ticks| decimal(ticks.0 as f32 / Ticks::SECOND.0 as f32);
    text!("game-settings", pace = seconds(settings.pace), rest = seconds(settings.rest))
}

pub fn level(level: Level) -> String {
    text!(format!("level-{}", level.name()))
}

pub fn hurried(factor: u32) -> String {
    text!("hurried", factor = factor)
}

pub fn moves(count: usize) -> String {
    counted("moves", count)
}

pub fn moves_left(count: usize) -> String {
    text!("moves-left", moves = moves(count))
}

pub fn move_number(number: u32, is_main_line: bool) -> String {
    text!(if is_main_line { "move-number" } else { "variation-move-number" }, number = number)
}

pub fn mate_in(moves: u32) -> String {
    text!("mate-in", number = moves)
}

pub fn to_move(color: Color) -> String {
    text!("to-move", side = side_id(color))
}

pub fn game_stops(why: &str) -> String {
    text!("game-stops", why = why)
}

/// `number` is counted from 0.
pub fn game_number(number: usize, total: Option<usize>) -> String {
    text!("game-number", number = total.map_or_else(|| thousands(number + 1), |total| number_of(number + 1, total)))
}

pub fn round(round: &str) -> String {
    text!("round", number = round)
}

pub fn board(number: u32) -> String {
    text!("board-number", number = number)
}

pub fn badge(feed: &FeedState) -> Option<String> {
    let delay = feed.delay.as_secs().div_ceil(60);
    Some(match feed.status {
        _ if feed.is_replay => text!("badge-replay"),
        FeedStatus::NoGames => return None,
        FeedStatus::Pairings if delay > 0 => text!("badge-pairings-delayed", minutes = delay),
        FeedStatus::Pairings => text!("badge-pairings"),
        FeedStatus::Live if delay > 0 => text!("badge-live-delayed", minutes = delay),
        FeedStatus::Live => text!("badge-live"),
        FeedStatus::Quiet { minutes } if minutes >= 48 * 60 => text!("badge-quiet-days", days = minutes / (24 * 60)),
        FeedStatus::Quiet { minutes } if minutes >= 120 => text!("badge-quiet-hours", hours = minutes / 60),
        FeedStatus::Quiet { minutes } => text!("badge-quiet", minutes = minutes),
        FeedStatus::Lost => text!("badge-lost"),
        FeedStatus::Results => text!("badge-results"),
    })
}
