//! The editor's words.

use std::time::Duration;

use super::answers;
use super::format::{clock_text, decimal};
use super::language::{Message, text};
use crate::chess::kungfu::{Rules, Tick, Ticks};
use crate::chess::movie::{DrawingShape, Setting, write};
use crate::show::control::BoardTool;
use crate::show::studio::{Clip, ClipKind, Fate, Lane, Question};

pub const UNDO: Message = Message("editor-undo");
pub const REDO: Message = Message("editor-redo");
pub const SAVE: Message = Message("editor-save");
pub const SAVE_AS: Message = Message("editor-save-as");
pub const EXPORT: Message = Message("editor-export");
pub const OK: Message = Message("editor-ok");
pub const CANCEL: Message = Message("editor-cancel");
pub const DISCARD: Message = Message("editor-discard");
pub const WIDE: Message = Message("editor-wide");
pub const SQUARE: Message = Message("editor-square");
pub const UPRIGHT: Message = Message("editor-upright");
pub const DELETE: Message = Message("editor-delete");
pub const NEW_CAPTION: Message = Message("editor-new-caption");
pub const INSERT_TIME: Message = Message("editor-insert-time");
pub const CUT_TIME: Message = Message("editor-cut-time");
pub const CLEAR: Message = Message("editor-clear");
pub const STANDARD: Message = Message("editor-standard");
pub const PASTE: Message = Message("editor-paste");
pub const MEANT: Message = Message("editor-meant");
pub const NO_TITLE: Message = Message("editor-no-title");
pub const NO_CAPTION: Message = Message("editor-no-caption");
pub const IS_SAVED: Message = Message("editor-is-saved");
pub const IS_UNSAVED: Message = Message("editor-is-unsaved");
pub const HINT: Message = Message("editor-hint");
pub const TYPING_HINT: Message = Message("editor-typing-hint");
pub const SELECT_FIRST: Message = Message("editor-select-first");
pub const NOTHING_TO_REDO: Message = Message("editor-nothing-to-redo");
pub const ALL_IS_KEPT: Message = Message("editor-all-is-kept");
pub const HAS_NO_END: Message = Message("editor-has-no-end");
pub const NO_FAULTS: Message = Message("editor-no-faults");
pub const WAITS_FOR_REST: Message = Message("editor-waits-for-rest");
pub const NO_POSITION: Message = Message("editor-no-position");
pub const NOT_A_TIME: Message = Message("editor-not-a-time");
pub const NOT_A_NAME: Message = Message("editor-not-a-name");
pub const NAME_IS_TAKEN: Message = Message("editor-name-is-taken");
pub const GATHERED: Message = Message("editor-gathered");
pub const RECOVERED: Message = Message("editor-recovered");
pub const RECOVERED_STALE: Message = Message("editor-recovered-stale");
pub const CHANGED_MEANWHILE: Message = Message("editor-changed-meanwhile");
pub const EXPORTING: Message = Message("editor-exporting");
pub const CLOSING_STOPS_EXPORT: Message = Message("editor-closing-stops-export");
/// Each of its lines has the keys, a bar, and what they do.
pub const KEYS: Message = Message("editor-keys");

/// Writes a moment to the tick, as in "1:05.25".
pub fn time(tick: Tick) -> String {
    decimal(format!("{}.{:02}", whole_seconds(tick), tick.0 % Ticks::SECOND.0))
}

pub fn whole_seconds(tick: Tick) -> String {
    clock_text(Duration::from_secs(tick.0 / Ticks::SECOND.0))
}

fn seconds(ticks: Ticks) -> String {
    decimal(ticks.0 as f32 / Ticks::SECOND.0 as f32)
}

pub fn pace(pace: Ticks) -> String {
    text!("editor-pace", seconds = seconds(pace))
}

pub fn rest(rest: Ticks) -> String {
    text!("editor-rest", seconds = seconds(rest))
}

fn setting(setting: &Setting) -> String {
    match *setting {
        Setting::Pace(ticks) => pace(ticks),
        Setting::Rest(ticks) => rest(ticks),
        Setting::PlaySpeed(speed) => answers::speed(speed),
        Setting::Reset => answers::STANDARD_SPEED.text(),
    }
}

pub fn rules(rules: Rules) -> String {
    text!(format!("editor-rules-{}", write::rules_name(rules)))
}

pub fn lane(lane: Lane) -> String {
    match lane {
        Lane::Side(color) => super::side_name(color),
        Lane::Captions => text!("editor-captions"),
        Lane::Drawings => text!("editor-drawings"),
        Lane::Board => text!("editor-board"),
    }
}

/// Returns its name, and how it is used.
pub fn tool(tool: BoardTool) -> (String, String) {
    match tool {
        BoardTool::Move => (text!("editor-move"), text!("editor-move-hint")),
        BoardTool::Draw => (text!("editor-draw"), text!("editor-draw-hint")),
        BoardTool::SetUp => (text!("editor-set-up"), text!("editor-set-up-hint")),
    }
}

/// `folder` is where a new file would go.
pub fn question(question: Question, playhead: Tick, folder: &str) -> String {
    match question {
        Question::Title | Question::Caption(_) => String::new(),
        Question::Time => text!("editor-ask-time"),
        Question::Insert => text!("editor-ask-insert", time = time(playhead)),
        Question::Cut => text!("editor-ask-cut", time = time(playhead)),
        Question::Name => text!("editor-ask-name", folder = folder),
        Question::Export => text!("editor-ask-export"),
        Question::Close => text!("editor-ask-close"),
        Question::Help => text!("editor-help"),
    }
}

/// Names a clip as briefly as its place in a lane needs.
pub fn label(clip: &Clip) -> String {
    match &clip.kind {
        ClipKind::Move { route, .. } => route.to.to_string(),
        ClipKind::Caption { words, .. } => words.to_string(),
        ClipKind::Drawing(drawing) => match drawing.shape {
            DrawingShape::Arrow(route) => format!("{}→{}", route.from, route.to),
            DrawingShape::Mark(square) => square.to_string(),
        },
        ClipKind::Position => text!("editor-position"),
        ClipKind::Settings(settings) => settings.iter().map(setting).collect::<Vec<_>>().join(" · "),
        ClipKind::Other(line) => line.clone(),
    }
}

/// Says what a clip is, and what is wrong with it if anything is.
pub fn describe(clip: &Clip) -> String {
    match clip.kind {
        ClipKind::Move { route, fate, .. } => {
            let (from, to) = (route.from.to_string(), route.to.to_string());
            match fate {
                Fate::Made { ready: Some(ready) } => {
                    text!("editor-made", from = from, to = to, arrival = time(clip.stop), ready = time(ready))
                }
                Fate::Made { ready: None } => text!("editor-taken", from = from, to = to),
                Fate::Refused(why) => answers::refused(route, why),
                Fate::TooLate => text!("editor-too-late", from = from, to = to),
            }
        }
        ClipKind::Caption { read_by, .. } if clip.is_too_brief() => {
            text!("editor-too-brief", seconds = seconds(read_by - clip.stop))
        }
        ClipKind::Caption { .. } | ClipKind::Drawing(_) => {
            text!("editor-shown-for", seconds = seconds(clip.stop - clip.start))
        }
        ClipKind::Position | ClipKind::Settings(_) | ClipKind::Other(_) => label(clip),
    }
}

pub fn faults(count: usize) -> String {
    text!("editor-faults", count = count)
}

pub fn lines_kept(count: usize, first_line: u64) -> String {
    text!("editor-lines-kept", count = count, first = first_line)
}

pub fn too_long(limit: usize) -> String {
    text!("editor-too-long", limit = limit)
}

pub fn over_the_limit(lines: usize, mib: u64) -> String {
    text!("editor-over-the-limit", lines = super::thousands(lines), mib = mib)
}

pub fn not_opened(why: &str) -> String {
    text!("editor-not-opened", why = why)
}

pub fn not_kept(why: &str) -> String {
    text!("editor-not-kept", why = why)
}

pub fn exported(outcome: Result<String, String>) -> String {
    outcome.map_or_else(|why| text!("editor-not-exported", why = why), |name| text!("editor-exported", name = name))
}
