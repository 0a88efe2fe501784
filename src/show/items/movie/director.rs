//! The pace of a movie that is put on for passers-by. It decides only how soon ticks happen.

use std::time::Duration;

use shakmaty::Square;

use crate::chess::kungfu::{Kind, Tick, Ticks};
use crate::chess::movie::{Timeline, threatened};

/// So much of a lull is left at each end, so that the eye can follow.
const LULL_MARGIN: Ticks = Ticks(45);
const MIN_HURRY: Ticks = Ticks(60);
/// An arrow or a mark gets this long at the usual pace.
const DRAWING_TIME: Ticks = Ticks(150);
const MAX_LOOK_AHEAD_STEPS: usize = 200;
/// The slow approach to a king's fall, the moment that is held, and the replay around it.
const APPROACH: Ticks = Ticks(40);
const HOLD_TIME: Duration = Duration::from_millis(1100);
const REPLAY_BEFORE: Ticks = Ticks(170);
const REPLAY_AFTER: Ticks = Ticks(35);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Normal,
    Hurried,
    Slowed,
    /// The king has just fallen, and nothing moves for so long yet.
    Held(Duration),
    Replay,
}

impl Pace {
    pub const HURRY_FACTOR: u32 = 5;

    pub fn stretch(self, tick_length: Duration) -> Duration {
        match self {
            Pace::Normal | Pace::Held(_) => tick_length,
            Pace::Hurried => tick_length / Pace::HURRY_FACTOR,
            Pace::Slowed | Pace::Replay => tick_length * 2,
        }
    }
}

#[derive(Default)]
pub struct Director {
    pub pace: Pace,
    /// The pace stays as it is up to this tick.
    pub until: Tick,
    /// When and where the king fell, during the held moment and the replay.
    pub fall: Option<(Tick, Square)>,
}

impl Director {
    pub fn is_in_climax(&self) -> bool {
        self.fall.is_some()
    }

    /// How long the moment has been held.
    pub fn held_for(&self) -> Duration {
        if let Pace::Held(left) = self.pace { HOLD_TIME - left } else { Duration::ZERO }
    }

    pub fn begin_climax(&mut self, fall: Tick, square: Square) {
        *self = Director { pace: Pace::Held(HOLD_TIME), until: fall + REPLAY_AFTER, fall: Some((fall, square)) };
    }

    /// Time passes in the held moment. Once that is over, it returns the tick to replay from.
    pub fn hold(&mut self, elapsed: Duration) -> Option<Tick> {
        let Pace::Held(left) = self.pace else { return None };
        self.pace = left.checked_sub(elapsed).filter(|left| !left.is_zero()).map_or(Pace::Replay, Pace::Held);
        self.fall.filter(|_| self.pace == Pace::Replay).map(|(fall, _)| fall - REPLAY_BEFORE)
    }

    /// Goes back to the usual pace. If that ends a climax, it returns the tick that the movie goes on from.
    pub fn stop(&mut self) -> Option<Tick> {
        let resume = self.fall.map(|_| self.until);
        *self = Director::default();
        resume
    }

    /// Chooses the pace from here on. A caption that is still to be read is never hurried.
    pub fn plan(&mut self, timeline: &Timeline, is_caption_read: bool) {
        let now = timeline.now();
        let (pace, until) = if let Some(fall) = coming_fall(timeline) {
            (Pace::Slowed, fall)
        } else if let Some(end) = is_caption_read.then(|| end_of_lull(timeline)).flatten() {
            (Pace::Hurried, end)
        } else {
            (Pace::Normal, now + Ticks(10))
        };
        *self = Director { pace, until, fall: None };
    }
}

fn coming_fall(timeline: &Timeline) -> Option<Tick> {
    let board = timeline.run().board();
    let is_king = |square| board.standing(square).is_some_and(|standing| standing.piece.kind == Kind::King);
    if board.result().is_some() || !threatened(board).into_iter().any(is_king) {
        return None;
    }
    let mut ahead = timeline.run().clone();
    ahead.run_to(timeline.now() + APPROACH, timeline.inputs(), &mut |_, _| {});
    ahead.board().result().map(|(tick, _)| tick)
}

/// Returns None unless there is a lull that is worth hurrying through.
fn end_of_lull(timeline: &Timeline) -> Option<Tick> {
    let run = timeline.run();
    let now = run.now();
    let last_event = run.story().events.back().copied();
    if !run.board().movers().is_empty() || run.is_over() || last_event.is_some_and(|(tick, _)| now - tick < LULL_MARGIN)
    {
        return None;
    }
    let mut ahead = run.clone();
    for _ in 0..MAX_LOOK_AHEAD_STEPS {
        let has_news = ahead.story().events.back().copied() != last_event
            || ahead.caption() != run.caption()
            || ahead.board().occupied() != run.board().occupied();
        if has_news || !ahead.step(timeline.inputs(), &mut |_, _| {}) {
            break;
        }
    }
    let drawings =
        run.script().drawings.iter().map(|drawing| drawing.start).filter(|&start| start + DRAWING_TIME > now);
    Some(drawings.fold(ahead.now(), Tick::min) - LULL_MARGIN).filter(|&end| end >= now + MIN_HURRY)
}
