//! Plays a movie through once, to learn which of its moves are made and which are refused.

use std::collections::HashMap;
use std::rc::Rc;

use shakmaty::{Color, Square};

use super::outline::{Clip, ClipKind, Fate, Lane};
use crate::chess::kungfu::{Mover, Piece, Refusal, Route, Rules, Tick, Ticks};
use crate::chess::movie::{Instruction, PlaySpeed, Run, RunEvent, Script};
use crate::show::words::reading_time;

/// A move is known by its tick and its two squares.
type MoveKey = (Tick, Square, Square);

/// What happened when the movie was played through once.
#[derive(Default)]
pub struct Rehearsal {
    /// Each mover comes with the tick at which its way ended, and that at which it was ready again.
    made: HashMap<MoveKey, (Mover, Tick, Option<Tick>)>,
    /// Each refusal comes with the piece that was asked to move.
    refused: HashMap<MoveKey, (Refusal, Option<Piece>)>,
    /// The play speed changes on these ticks.
    speeds: Vec<(Tick, PlaySpeed)>,
}

impl Rehearsal {
    pub fn of(script: &Rc<Script>, rules: Rules, seed: u64) -> Rehearsal {
        /// No move takes longer than seven squares at the slowest pace.
        const LONGEST_MOVE: Ticks = Ticks(1400);
        let mut rehearsal = Rehearsal::default();
        let mut refusals = Vec::new();
        let mut run =
            Run::start(Rc::clone(script), rules, seed, &[], &mut |_, event: RunEvent| note(&mut refusals, event));
        let last = run.scripted_end() + LONGEST_MOVE;
        let mut movers: Vec<Mover> = Vec::new();
        loop {
            rehearsal.note_tick(&run, &movers, &std::mem::take(&mut refusals));
            movers = run.board().movers().to_vec();
            if run.now() >= last || !run.step(&[], &mut |_, event: RunEvent| note(&mut refusals, event)) {
                return rehearsal;
            }
        }
    }

    fn note_tick(&mut self, run: &Run, movers_before: &[Mover], refusals: &[(Route, Refusal)]) {
        let (board, now) = (run.board(), run.now());
        let key = |mover: &Mover| (mover.started, mover.route.from, mover.route.to);
        for mover in board.movers().iter().filter(|mover| mover.started == now) {
            self.made.insert(key(mover), (*mover, mover.arrival(), None));
        }
        for mover in movers_before.iter().filter(|mover| !board.movers().contains(mover)) {
            let standing = board.standing(mover.route.to).filter(|standing| standing.id == mover.id);
            self.made.insert(key(mover), (*mover, now, standing.map(|standing| standing.ready)));
        }
        for &(Route { from, to }, why) in refusals {
            let on_its_way = board.movers().iter().find(|mover| [mover.route.from, mover.route.to].contains(&from));
            let piece = board.piece_at(from).or(on_its_way.map(|mover| mover.piece));
            self.refused.insert((now, from, to), (why, piece));
        }
        let speed = run.play_speed().unwrap_or_default();
        if self.speeds.last().is_none_or(|&(_, last)| last != speed) {
            self.speeds.push((now, speed));
        }
    }

    /// Of two lines with the same move on one tick, the first is made and the second refused.
    pub fn clip(&mut self, line: usize, start: Tick, route: Route, named: Option<Piece>, is_try: bool) -> Clip {
        let key = (start, route.from, route.to);
        let is_its_own = self.made.get(&key).is_some_and(|(mover, ..)| named.is_none_or(|named| named == mover.piece));
        let (piece, fate, stop) = match (is_its_own.then(|| self.made.remove(&key)).flatten(), self.refused.get(&key)) {
            (Some((mover, stop, ready)), _) => (Some(mover.piece), Fate::Made { ready }, stop),
            (None, Some(&(why, piece))) => (named.or(piece), Fate::Refused(why), start),
            (None, None) => (named, Fate::TooLate, start),
        };
        let lane = Lane::Side(piece.map_or(Color::White, |piece| piece.color));
        Clip { lines: vec![line], lane, start, stop, kind: ClipKind::Move { piece, route, fate, is_try } }
    }

    /// The tick by which words that appear at `start` have been read.
    pub fn tick_after(&self, start: Tick, words: &str) -> Tick {
        let speed =
            self.speeds.iter().rfind(|&&(tick, _)| tick <= start).map_or(PlaySpeed::STANDARD, |&(_, speed)| speed);
        start + Ticks((reading_time(words).as_millis() as u64).div_ceil(speed.milliseconds().into()))
    }
}

fn note(refusals: &mut Vec<(Route, Refusal)>, event: RunEvent) {
    if let RunEvent::Refused {
        instruction: &(Instruction::Move { route, .. } | Instruction::Try(route)), reason, ..
    } = event
    {
        refusals.push((route, reason));
    }
}
