//! A movie in wall-clock time.

use std::rc::Rc;
use std::time::Duration;

use shakmaty::{Bitboard, ByColor};

use super::cursor::Cursor;
use super::hand::Hand;
use super::takes::Takes;
use crate::control::{Action, Direction, Mode};
use crate::kungfu::{Event, Kind, Tick, Ticks};
use crate::movie::{Instruction, PlaySpeed, Run, Take, Timeline};
use crate::show::fade::EVERY_FRAME;
use crate::show::items::banner::Banner;
use crate::show::items::playable::{ActionContext, Answer, Moment, Playable, Turn};
use crate::show::items::reading::{page_check, reading_share};
use crate::show::speed::Speed;
use crate::source::hash;
use crate::words::{reading_time, screen, verdict};

/// A movie that plays on by itself for longer than this after its last line counts as endless.
const MAX_PLAY_AFTER_SCRIPT: Ticks = Ticks(4 * 60 * 100);

pub struct MovieItem {
    pub title: String,
    /// Set if lines of the file were skipped.
    pub warning: Option<String>,
    pub timeline: Timeline,
    pub hand: Hand,
    pub cursors: ByColor<Option<Cursor>>,
    pub(super) takes: Takes,
    banner: Option<Banner>,
    /// Wall time that is not yet a whole tick.
    banked: Duration,
    /// How long tick 0 is still held, so that the title is gone before the first move.
    lead_in: Duration,
    caption_age: Duration,
    over_for: Duration,
    seeks_end: bool,
}

impl MovieItem {
    /// How long a capture or promotion is marked, and a refusal.
    pub const EFFECT: Ticks = Ticks(60);
    pub const REFUSAL: Ticks = Ticks(150);

    pub fn new(timeline: Timeline, title: String, speed: Speed) -> MovieItem {
        let title_time = speed.of_viewer().stretch(Banner::TITLE_TIME).min(Banner::TITLE_TIME);
        let tick_length = speed.given(timeline.run().play_speed()).tick_length();
        let mut ahead = timeline.run().clone();
        while ahead.moves_made() == 0 && ahead.now() < Tick(2000) && ahead.step(&[], &mut |_, _| {}) {}
        let stillness = if ahead.moves_made() == 0 { title_time } else { tick_length * ahead.now().0.min(2000) as u32 };
        MovieItem {
            banner: Some(Banner::title(
                title.clone(),
                if title.contains(screen::KUNG_FU_CHESS) { "" } else { screen::KUNG_FU_CHESS }.to_owned(),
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
            seeks_end: false,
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
        self.banked = Duration::ZERO;
        self.lead_in = Duration::ZERO;
        self.over_for = Duration::ZERO;
        self.seeks_end = false;
        self.move_to(tick);
    }

    pub fn step(&mut self, direction: Direction, ticks: Ticks) {
        let now = self.timeline.now();
        self.seek(if direction == Direction::Forward { now + ticks } else { now - ticks });
    }

    /// If the end is not known yet, it goes there as soon as it is.
    pub(super) fn seek_end(&mut self) {
        self.seek(self.length());
        self.seeks_end = self.timeline.is_looking_ahead();
    }

    /// Whether it is over, and its last caption and its result have had time to be read.
    fn is_finished(&self, speed: PlaySpeed) -> bool {
        let pause = match self.run().board().result() {
            _ if self.is_only_a_position() => Duration::from_secs(6),
            Some(_) => Banner::RESULT_TIME + Duration::from_millis(500),
            None => Duration::from_millis(1500),
        };
        self.over_for >= speed.stretch(pause) && self.caption_age >= speed.stretch(reading_time(self.caption()))
    }
}

impl Playable for MovieItem {
    fn is_over(&mut self, turn: Turn) -> bool {
        let loops = turn.is_alone && !turn.is_orphaned;
        if self.run().restart_seed().is_some() {
            let stays = !turn.is_last_pass && (loops || self.is_touched());
            if stays {
                self.restart();
            }
            return !stays;
        }
        let stays = self.is_touched() || self.hand.held.is_some() || (loops && self.is_only_a_position());
        !stays && (turn.is_up() || self.is_finished(turn.speed))
    }

    fn is_endless(&self) -> bool {
        let last_line = self.run().scripted_end();
        let ends_soon = self.timeline.ending().is_some_and(|ending| ending.tick <= last_line + MAX_PLAY_AFTER_SCRIPT);
        self.timeline.now() >= last_line && !ends_soon
    }

    fn animate(&mut self, elapsed: Duration) {
        self.caption_age += elapsed;
        self.banner.take_if(|banner| banner.timer.pass(elapsed));
    }

    fn play(&mut self, elapsed: Duration, speed: Speed) {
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
                (false, _) => screen::NO_CAPTURES,
                (true, Some(_)) => screen::KING_FELL,
                (true, None) => screen::BOTH_KINGS_FELL,
            };
            self.banner =
                Some(Banner::result(verdict(outcome), detail.to_owned(), self.run().board().occupied(), decisive));
        }
    }

    fn next_change(&self, speed: Speed, is_playing: bool) -> Duration {
        /// The timeline creeps, and a drawing may come or go.
        const CREEP: Ticks = Ticks(10);
        /// A rest drains in about this many steps.
        const DRAIN_STEPS: u64 = 125;

        if !is_playing || !self.lead_in.is_zero() {
            return page_check(self.caption()).min(if is_playing { self.lead_in } else { Duration::MAX });
        }
        let (board, now) = (self.run().board(), self.timeline.now());
        let has_effect = self.run().highlights().iter().any(|&(tick, event)| {
            now - tick < if matches!(event, Event::Refuse { .. }) { MovieItem::REFUSAL } else { MovieItem::EFFECT }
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

    fn own_speed(&self) -> Option<PlaySpeed> {
        self.run().play_speed()
    }

    fn mode(&self) -> Mode {
        if self.has_cursors() { Mode::Playing } else { Mode::Watching }
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::Keep => self.has_inputs(),
            Action::Undo => self.can_undo(),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, context: &mut ActionContext) -> Answer {
        self.answer(action, context)
    }

    fn touch(&mut self) {
        self.banner = None;
    }

    fn go_back(&mut self, _: PlaySpeed) -> bool {
        self.empty_hand()
    }

    fn is_taken_over(&self) -> bool {
        self.is_touched() || self.has_inputs()
    }

    fn has_work(&self) -> bool {
        self.timeline.is_looking_ahead()
    }

    fn work(&mut self) {
        self.timeline.look_ahead();
        if self.seeks_end && !self.has_work() {
            self.seek_end();
        }
    }

    fn take(&self) -> Option<Take> {
        let has_moves =
            self.timeline.inputs().iter().any(|input| !matches!(input.instruction, Instruction::Setting(_)));
        has_moves.then(|| self.timeline.take())
    }

    fn banner(&self) -> Option<&Banner> {
        self.banner.as_ref()
    }

    fn go_to_moment(&mut self, moment: Moment) -> Result<(), String> {
        while self.has_work() {
            self.work();
        }
        match moment {
            Moment::Tick(tick) => self.seek(tick),
            Moment::End => self.seek_end(),
            Moment::Ply(_) => return Err("a movie has no plies; use --at TICK".to_owned()),
        }
        self.banner = None;
        Ok(())
    }

    fn stand_still(&mut self) {
        self.banner = None;
        self.lead_in = Duration::ZERO;
    }

    fn position_key(&self) -> u64 {
        let board = self.run().board();
        let standing: Vec<_> = board.standers().map(|(square, stander)| (square, stander.piece)).collect();
        hash((standing, board.movers().len(), self.caption()))
    }
}
