//! A movie in wall-clock time.

use std::rc::Rc;
use std::time::Duration;

use shakmaty::{Bitboard, ByColor};

use super::takes::Takes;
use super::{Banner, Cursor, EVERY_FRAME, Hand, page_check, reading_share};
use crate::control::Direction;
use crate::kungfu::{Event, Kind, Tick, Ticks};
use crate::movie::{PlaySpeed, Run, Timeline};
use crate::show::speed::Speed;
use crate::show::wording::{reading_time, verdict};

pub struct MovieStage {
    pub title: String,
    /// Set if lines of the file were skipped.
    pub warning: Option<String>,
    pub timeline: Timeline,
    pub hand: Hand,
    pub cursors: ByColor<Option<Cursor>>,
    pub(super) takes: Takes,
    pub(super) banner: Option<Banner>,
    /// Wall time that is not yet a whole tick.
    banked: Duration,
    /// How long tick 0 is still held, so that the title is gone before the first move.
    lead_in: Duration,
    caption_age: Duration,
    over_for: Duration,
}

impl MovieStage {
    /// How long a capture or promotion is marked, and a refusal.
    pub const EFFECT: Ticks = Ticks(60);
    pub const REFUSAL: Ticks = Ticks(150);

    pub fn new(timeline: Timeline, title: String, speed: Speed) -> MovieStage {
        const GAME: &str = "Kung Fu Chess";
        let title_time = speed.of_viewer().stretch(Banner::TITLE_TIME).min(Banner::TITLE_TIME);
        let tick_length = speed.given(timeline.run().play_speed()).tick_length();
        let mut ahead = timeline.run().clone();
        while ahead.moves_made() == 0 && ahead.now() < Tick(2000) && ahead.step(&[], &mut |_, _| {}) {}
        let stillness = if ahead.moves_made() == 0 { title_time } else { tick_length * ahead.now().0.min(2000) as u32 };
        MovieStage {
            banner: Some(Banner::title(
                title.clone(),
                if title.contains(GAME) { "" } else { GAME }.to_owned(),
                title_time,
            )),
            title,
            warning: None,
            timeline,
            hand: Hand::default(),
            cursors: ByColor::default(),
            takes: Takes::default(),
            banked: Duration::ZERO,
            lead_in: title_time.saturating_sub(stillness),
            caption_age: Duration::ZERO,
            over_for: Duration::ZERO,
        }
    }

    pub fn run(&self) -> &Run {
        self.timeline.run()
    }

    pub fn caption(&self) -> &str {
        self.run().caption().map_or("", |(_, words)| words)
    }

    pub fn has_captions(&self) -> bool {
        self.run().script().has_captions
    }

    pub fn caption_share(&self) -> f32 {
        reading_share(self.caption(), self.caption_age)
    }

    /// The share of the next tick that has passed, for drawing between ticks.
    pub fn phase(&self, speed: PlaySpeed) -> f32 {
        self.banked.div_duration_f32(speed.tick_length()).min(1.0)
    }

    /// Where the timeline ends.
    pub fn length(&self) -> Tick {
        let last_input = self.timeline.inputs().last().map_or(Tick::ZERO, |input| input.tick);
        let open_end = || self.run().scripted_end().max(last_input).max(self.takes.furthest).max(self.timeline.now());
        self.timeline.ending().filter(|_| !self.is_only_a_position()).map_or_else(open_end, |ending| ending.tick)
    }

    /// Whether nothing ever happens in it by itself.
    pub fn is_only_a_position(&self) -> bool {
        self.timeline.ending().is_some_and(|ending| ending.tick == Tick::ZERO)
    }

    pub(super) fn animate(&mut self, elapsed: Duration) {
        self.caption_age += elapsed;
        self.banner.iter_mut().for_each(|banner| banner.timer.pass(elapsed));
    }

    pub(super) fn play(&mut self, elapsed: Duration, speed: Speed) {
        let held = elapsed.min(self.lead_in);
        self.lead_in -= held;
        self.banked += elapsed - held;
        self.over_for = if self.run().is_over() { self.over_for + elapsed } else { Duration::ZERO };
        let had_result = self.run().board().result();
        // A movie may change its own speed, so run only as far as the next tick that is due.
        while self.run().restart_seed().is_none() {
            let tick_length = speed.given(self.run().play_speed()).tick_length();
            let affordable = Ticks((self.banked.as_nanos() / tick_length.as_nanos()) as u64);
            let now = self.timeline.now();
            let ticks = self.timeline.next_due().map_or(affordable, |due| affordable.min(due - now));
            if ticks == Ticks(0) {
                break;
            }
            self.banked -= tick_length * ticks.0 as u32;
            self.move_to(now + ticks);
        }
        if let Some((_, outcome)) = self.run().board().result().filter(|&result| Some(result) != had_result) {
            let fallen_king = self.run().highlights().iter().filter_map(|&(_, event)| match event {
                Event::Capture { taken, square, .. } if taken.kind == Kind::King => Some(square),
                _ => None,
            });
            let decisive: Bitboard = fallen_king.collect();
            let detail = match (decisive.any(), outcome.winner()) {
                (false, _) => "five minutes without a capture",
                (true, Some(_)) => "the king has fallen",
                (true, None) => "both kings have fallen",
            };
            self.banner =
                Some(Banner::result(verdict(outcome), detail.to_owned(), self.run().board().occupied(), decisive));
        }
    }

    fn move_to(&mut self, tick: Tick) {
        let caption = self.run().caption().map(|(_, words)| Rc::clone(words));
        self.timeline.seek(tick);
        if self.run().caption().map(|(_, words)| words) != caption.as_ref() {
            self.caption_age = Duration::ZERO;
        }
        self.takes.furthest = self.takes.furthest.max(self.timeline.now());
        self.drop_vanished_holds();
    }

    pub fn seek(&mut self, tick: Tick) {
        (self.banked, self.lead_in, self.over_for) = Default::default();
        self.move_to(tick);
    }

    pub fn step(&mut self, direction: Direction, ticks: Ticks) {
        let now = self.timeline.now();
        self.seek(if direction == Direction::Forward { now + ticks } else { now - ticks });
    }

    /// Plays ahead to find the end, if that is still to do.
    pub fn find_end(&mut self) {
        while self.timeline.is_looking_ahead() {
            self.timeline.look_ahead();
        }
    }

    /// Whether it is over, and its last caption and its result have had time to be read.
    pub fn is_finished(&self, speed: PlaySpeed) -> bool {
        let pause = match self.run().board().result() {
            _ if self.is_only_a_position() => Duration::from_secs(6),
            Some(_) => Banner::RESULT_TIME + Duration::from_millis(500),
            None => Duration::from_millis(1500),
        };
        self.over_for >= speed.stretch(pause) && self.caption_age >= speed.stretch(reading_time(self.caption()))
    }

    pub(super) fn next_change(&self, speed: Speed, is_playing: bool) -> Duration {
        /// The timeline creeps, and a drawing may come or go.
        const CREEP: Ticks = Ticks(10);
        /// A rest drains in about this many steps.
        const DRAIN_STEPS: u64 = 125;

        if !is_playing || !self.lead_in.is_zero() {
            return page_check(self.caption()).min(if is_playing { self.lead_in } else { Duration::MAX });
        }
        let (board, now) = (self.run().board(), self.timeline.now());
        let has_effect = self.run().highlights().iter().any(|&(tick, event)| {
            now - tick < if matches!(event, Event::Refuse { .. }) { MovieStage::REFUSAL } else { MovieStage::EFFECT }
        });
        if has_effect || !board.movers().is_empty() {
            return EVERY_FRAME;
        }
        let drains = board
            .standers()
            .filter(|(_, stander)| stander.ready > now)
            .map(|(_, stander)| Ticks(stander.rest.0 / DRAIN_STEPS));
        let ticks = drains.chain(self.timeline.next_due().map(|due| due - now)).fold(CREEP, Ticks::min);
        (speed.given(self.run().play_speed()).tick_length() * ticks.0 as u32).saturating_sub(self.banked)
    }
}
