//! A movie's lines as clips in lanes, with what the engine makes of each move.

use std::rc::Rc;
use std::sync::Arc;

use shakmaty::Color;

use super::rehearsal::Rehearsal;
use crate::chess::kungfu::{Piece, Refusal, Route, Rules, Tick, Ticks};
use crate::chess::movie::{Command, Document, Drawing, Instruction, LAST_TICK, Line, Script, Setting};
use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Side(Color),
    Captions,
    Drawings,
    /// Changes of position, settings, goals and all other timed lines are here.
    Board,
}

impl Lane {
    pub const ALL: [Lane; 5] =
        [Lane::Side(Color::White), Lane::Side(Color::Black), Lane::Captions, Lane::Drawings, Lane::Board];
}

/// What becomes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The piece is ready again at this tick, if it arrives.
    Made {
        ready: Option<Tick>,
    },
    Refused(Refusal),
    /// The movie has restarted by then, or its goal is decided.
    TooLate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClipKind {
    Move {
        piece: Option<Piece>,
        route: Route,
        fate: Fate,
        is_try: bool,
    },
    /// A viewer has read the words by `read_by`.
    Caption {
        words: Arc<str>,
        read_by: Tick,
    },
    Drawing(Drawing),
    /// These are all the lines that set up pieces on one tick.
    Position,
    /// These are all the settings of one tick.
    Settings(Vec<Setting>),
    /// Any other line is shown as it is written.
    Other(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    /// These index the document's lines, in rising order.
    pub lines: Vec<usize>,
    pub lane: Lane,
    pub start: Tick,
    pub stop: Tick,
    pub kind: ClipKind,
}

impl Clip {
    /// Whether it is a move that was meant to be made, and is not.
    pub fn is_fault(&self) -> bool {
        matches!(self.kind, ClipKind::Move { fate: Fate::Refused(_) | Fate::TooLate, is_try: false, .. })
    }

    /// A viewer has taken it in by this tick.
    fn settled(&self) -> Tick {
        match self.kind {
            ClipKind::Caption { read_by, .. } => after_pause(read_by),
            ClipKind::Drawing(_) => self.stop,
            _ => after_pause(self.stop),
        }
    }

    /// Takes in another clip of the same tick, if the two are shown as one.
    fn absorb(&mut self, other: &Clip) -> bool {
        match (&mut self.kind, &other.kind) {
            (ClipKind::Position, ClipKind::Position) => {}
            (ClipKind::Settings(own), ClipKind::Settings(more)) => own.extend(more),
            _ => return false,
        }
        self.lines.extend(&other.lines);
        true
    }

    pub fn is_too_brief(&self) -> bool {
        matches!(self.kind, ClipKind::Caption { read_by, .. } if read_by > self.stop)
    }

    /// Other things snap to these moments.
    pub fn marks(&self) -> impl Iterator<Item = Tick> + use<> {
        let more = match self.kind {
            ClipKind::Move { fate: Fate::Made { ready }, .. } => [Some(self.stop), ready],
            ClipKind::Caption { read_by, .. } => [Some(read_by).filter(|_| !self.is_too_brief()), None],
            _ => [Some(self.stop), None],
        };
        more.into_iter().flatten().chain([self.start])
    }
}

#[derive(Default)]
pub struct Outline {
    /// They are in order of their starts.
    pub clips: Vec<Clip>,
    /// By this tick every piece has arrived and every caption has been read, with a pause after it.
    pub end: Tick,
}

impl Outline {
    pub fn new(document: &Document, script: &Rc<Script>, rules: Rules, seed: u64) -> Outline {
        let mut rehearsal = Rehearsal::of(script, rules, seed);
        let mut lines: Vec<_> = document.commands().map(|(index, line)| (document.times(index), index, line)).collect();
        lines.retain(|(times, ..)| !times.is_empty());
        lines.sort_by_key(|(times, ..)| times[0]);

        let mut clips: Vec<Clip> = Vec::new();
        for (times, index, line) in lines {
            let (start, stop) = (times[0], times[times.len() - 1]);
            let clip = |lane, kind| Clip { lines: vec![index], lane, start, stop, kind };
            let new = match (line, line.instruction_at(start)) {
                (Line::Drawing(drawing), _) => clip(Lane::Drawings, ClipKind::Drawing(*drawing)),
                (_, Some(&Instruction::Move { route, named })) => rehearsal.clip(index, start, route, named, false),
                (_, Some(&Instruction::Try(route))) => rehearsal.clip(index, start, route, None, true),
                (_, Some(Instruction::Caption(words))) => {
                    let read_by = rehearsal.tick_after(start, words);
                    clip(Lane::Captions, ClipKind::Caption { words: Arc::clone(words), read_by })
                }
                (
                    _,
                    Some(Instruction::Clear | Instruction::New { .. } | Instruction::Remove(_) | Instruction::Place(_)),
                ) => clip(Lane::Board, ClipKind::Position),
                (_, Some(&Instruction::Setting(setting))) => clip(Lane::Board, ClipKind::Settings(vec![setting])),
                _ => {
                    let text = printable(document.line_text(index));
                    clip(lane_of(line), ClipKind::Other(text.trim_start_matches(['+', ' ']).to_owned()))
                }
            };
            if !clips.iter_mut().rev().take_while(|clip| clip.start == start).any(|clip| clip.absorb(&new)) {
                clips.push(new);
            }
        }

        let end = clips.iter().map(Clip::settled).max().unwrap_or_default();
        let mut next_caption = end;
        for clip in clips.iter_mut().rev().filter(|clip| matches!(clip.kind, ClipKind::Caption { .. })) {
            clip.stop = std::mem::replace(&mut next_caption, clip.start);
        }
        Outline { clips, end }
    }

    pub fn faults(&self) -> impl Iterator<Item = (usize, &Clip)> {
        self.clips.iter().enumerate().filter(|(_, clip)| clip.is_fault())
    }

    /// The index of the caption that is on screen at a tick, even if it has no words.
    pub fn caption_at(&self, tick: Tick) -> Option<usize> {
        self.clips.iter().rposition(|clip| clip.start <= tick && matches!(clip.kind, ClipKind::Caption { .. }))
    }
}

/// The pause ends on a whole second, so that times stay tidy. Nothing has happened by tick 0, so that needs none.
pub fn after_pause(tick: Tick) -> Tick {
    const LEAST_PAUSE: Ticks = Ticks(100);
    let paused = Tick((tick + LEAST_PAUSE).0.next_multiple_of(Ticks::SECOND.0));
    if tick == Tick::ZERO { tick } else { paused.min(LAST_TICK) }
}

fn lane_of(line: &Line) -> Lane {
    match *line {
        Line::Timed { command: Command::If { then: Instruction::Caption(_), .. }, .. } => Lane::Captions,
        Line::Timed {
            command: Command::RandomMove(color) | Command::RandomCapture(color) | Command::Computer { color, .. },
            ..
        } => Lane::Side(color),
        _ => Lane::Board,
    }
}
