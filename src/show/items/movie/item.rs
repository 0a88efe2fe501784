//! A movie in wall-clock time.

use std::sync::Arc;
use std::time::Duration;

use shakmaty::{KnownOutcome, Square};

use super::director::{Director, Pace};
use super::hand::Hand;
use super::orders::MoveOrder;
use super::series::Series;
use super::takes::Takes;
use super::teams::Teams;
use super::verdict::GameVerdict;
use crate::chess::kungfu::{Rules, Tick, Ticks};
use crate::chess::movie::{Ending, GameEvent, PlaySpeed, Run, Timeline};
use crate::show::control::Direction;
use crate::show::fade::EVERY_FRAME;
use crate::show::items::banner::Banner;
use crate::show::items::reading::reading_share;
use crate::show::speed::Speed;
use crate::show::words::reading_time;
use crate::sound::Sound;

pub(super) const COUNTDOWN: Duration = Duration::from_secs(3);

pub struct MovieItem {
    pub title: String,
    /// There is a warning if lines of the file were skipped.
    pub warning: Option<String>,
    pub timeline: Timeline,
    pub hand: Hand,
    pub teams: Teams,
    pub orders: Vec<MoveOrder>,
    pub(super) refusals: Vec<(Option<usize>, String)>,
    /// A visitor's game has the score of the games before it.
    pub series: Option<Series>,
    /// A verdict stays through the replay, and goes when someone seeks.
    pub verdict: Option<GameVerdict>,
    /// The players must know this at once, as they must of a game that is about to be ended.
    pub alert: Option<String>,
    /// What is left of the 3-2-1 before a visitor's game.
    pub countdown: Duration,
    /// Whether a director is wanted, for as long as nobody plays.
    pub wants_director: bool,
    pub(super) director: Director,
    pub(super) takes: Takes,
    pub(super) banner: Option<Banner>,
    /// This wall time has passed and is not yet a whole tick.
    banked: Duration,
    caption_age: Duration,
    /// These count from when the movie was over, and from when the scene had its result. A replay does not count.
    over_for: Duration,
    pub(super) decided_for: Duration,
    pub(super) is_rematch_offered: bool,
    pub(super) seeks_end: bool,
    pub(super) sounds: Vec<Sound>,
    pub(super) is_first_tick_unheard: bool,
}

impl MovieItem {
    /// How long the effects of an event last at most, and the mark of a refusal.
    pub const EFFECT: Ticks = Ticks(100);
    pub const REFUSAL: Ticks = Ticks(150);
    /// How long a piece says that it is ready again.
    pub const READY: Ticks = Ticks(50);

    pub fn new(timeline: Timeline, title: String) -> MovieItem {
        MovieItem {
            title,
            warning: None,
            timeline,
            hand: Hand::default(),
            teams: Teams::default(),
            orders: Vec::new(),
            refusals: Vec::new(),
            series: None,
            verdict: None,
            alert: None,
            countdown: Duration::ZERO,
            wants_director: false,
            director: Director::default(),
            takes: Takes::default(),
            banner: None,
            banked: Duration::ZERO,
            caption_age: Duration::ZERO,
            over_for: Duration::ZERO,
            decided_for: Duration::ZERO,
            is_rematch_offered: false,
            seeks_end: false,
            sounds: Vec::new(),
            is_first_tick_unheard: true,
        }
    }

    /// Makes the next game of a series, in which nobody has a seat yet.
    pub fn for_visitor(series: Series, rules: Rules, seed: u64) -> MovieItem {
        let script = series.script();
        let title = script.title.clone().unwrap_or_default();
        let mut movie = MovieItem::new(Timeline::new(script, rules, seed), title);
        movie.series = Some(series);
        movie.countdown = COUNTDOWN;
        movie.mark_touched();
        movie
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

    pub fn pace(&self) -> Pace {
        self.director.pace
    }

    /// Where the king falls, during the held moment and the replay.
    pub fn decisive_square(&self) -> Option<Square> {
        self.director.fall.map(|(_, square)| square)
    }

    /// The result, once the replay that leads up to it is over.
    pub fn outcome(&self) -> Option<KnownOutcome> {
        self.told_verdict()?.outcome()
    }

    /// Returns the score of a visitor's games at the screen, with this game once it is decided.
    pub fn score(&self) -> Option<Series> {
        let series = self.series.filter(|_| !self.teams.has_had_phones)?;
        Some(series.after(self.told_verdict().and_then(|verdict| verdict.winner)))
    }

    /// Whether something is at stake, so that nobody may change the position or the rules.
    pub fn is_scored(&self) -> bool {
        self.series.is_some() || self.run().script().goal.is_some()
    }

    /// The share of the next tick that has passed, for drawing between ticks.
    pub fn phase(&self, speed: PlaySpeed) -> f32 {
        self.banked.div_duration_f32(self.pace().stretch(speed.tick_length())).min(1.0)
    }

    /// How many ticks the effects have run on while the pieces are held still.
    pub fn held_ticks(&self) -> f32 {
        self.director.held_for().div_duration_f32(PlaySpeed::STANDARD.tick_length())
    }

    pub(super) fn is_directed(&self) -> bool {
        self.wants_director && !self.is_touched() && !self.has_inputs() && self.hand.held.is_none()
    }

    /// Whether a person plays in it, or is meant to, so that its end is not known.
    pub fn is_open_game(&self) -> bool {
        self.is_scored() || self.run().script().has_one_computer()
    }

    /// Where it ends, unless that would foretell a person's game.
    pub fn ending(&self) -> Option<Ending> {
        self.timeline.ending().filter(|_| !self.is_only_a_position() && !self.is_open_game())
    }

    /// Where the timeline ends.
    pub fn length(&self) -> Tick {
        let last_input = self.timeline.inputs().last().map_or(Tick::ZERO, |input| input.tick);
        let open_end = || self.run().scripted_end().max(last_input).max(self.takes.furthest).max(self.timeline.now());
        self.ending().map_or_else(open_end, |ending| ending.tick)
    }

    /// Whether nothing ever happens in it by itself.
    pub fn is_only_a_position(&self) -> bool {
        self.timeline.ending().is_some_and(|ending| ending.tick == Tick::ZERO)
    }

    pub(super) fn pass_time(&mut self, elapsed: Duration) {
        self.caption_age += elapsed;
        self.banner.take_if(|banner| banner.timer.pass(elapsed));
    }

    pub(super) fn run_ticks(&mut self, elapsed: Duration, speed: Speed) {
        let counted = elapsed.min(self.countdown);
        self.countdown -= counted;
        self.sound_countdown(self.countdown + counted);
        if elapsed > counted {
            self.sound_first_tick();
        }
        let is_counting = |is_so: bool, time: Duration| {
            if is_so && !self.director.is_in_climax() { time + elapsed } else { Duration::ZERO }
        };
        self.over_for = is_counting(self.run().is_over(), self.over_for);
        self.decided_for = is_counting(self.verdict.is_some(), self.decided_for);
        if self.is_broken_off() {
            return;
        }
        if let Pace::Held(_) = self.pace() {
            if let Some(start) = self.director.hold(elapsed) {
                self.move_to(start);
            }
            return;
        }
        self.banked += elapsed - counted;
        // A movie may change its own speed, so run only as far as the next tick that is due.
        while self.run().restart_seed().is_none() && !matches!(self.pace(), Pace::Held(_)) {
            let now = self.timeline.now();
            let change_of_pace = self.direct(speed);
            let tick_length = self.pace().stretch(speed.given(self.run().play_speed()).tick_length());
            let affordable = now + Ticks((self.banked.as_nanos() / tick_length.as_nanos()) as u64);
            let target = self.timeline.next_due().into_iter().chain(change_of_pace).fold(affordable, Tick::min);
            if target == now {
                break;
            }
            self.banked -= tick_length * (target - now).0 as u32;
            self.move_to(target);
            self.sound_events(0);
            self.follow_verdict();
            self.carry_out_orders();
        }
    }

    pub fn is_broken_off(&self) -> bool {
        self.verdict.as_ref().is_some_and(GameVerdict::is_broken_off)
    }

    /// A movie may have several scenes, each with a result of its own.
    fn follow_verdict(&mut self) {
        match self.verdict_of_run() {
            _ if self.director.is_in_climax() => {}
            Some(verdict) if self.verdict.is_none() => {
                self.decide(verdict);
                self.meet_result();
            }
            Some(_) => {}
            None => self.verdict = None,
        }
    }

    /// Brings the pace up to date, and returns the tick at which it may change.
    fn direct(&mut self, speed: Speed) -> Option<Tick> {
        let is_due = self.timeline.now() >= self.director.until;
        if self.director.is_in_climax() {
            if !is_due {
                return Some(self.director.until);
            }
            self.director.stop();
            self.announce_result();
        }
        if !self.is_directed() {
            self.director.stop();
            return None;
        }
        if is_due {
            self.director.plan(&self.timeline, self.is_caption_read(speed.of_viewer()));
        }
        Some(self.director.until)
    }

    fn meet_result(&mut self) {
        let fallen_king = self.run().story().fallen_kings.into_iter().flatten().next();
        if let Some(square) = fallen_king.filter(|_| self.is_directed() || self.series.is_some()) {
            self.director.begin_climax(self.timeline.now(), square);
            self.banked = Duration::ZERO;
        } else {
            self.announce_result();
        }
    }

    pub(super) fn announce_result(&mut self) {
        let Some(verdict) = self.told_verdict() else { return };
        let (heading, detail) = (self.headline_of(verdict), self.detail_of(verdict));
        self.sounds.push(Sound::Result);
        self.banner = Some(Banner::over_movie(heading, detail, &self.timeline));
    }

    /// Goes on from after the replay, if there is one, so that nobody plays in the past.
    pub(super) fn leave_climax(&mut self) {
        if let Some(tick) = self.director.stop() {
            self.move_to(tick);
        }
    }

    fn move_to(&mut self, tick: Tick) {
        let caption = self.run().caption().map(|(_, words)| Arc::clone(words));
        self.timeline.seek(tick);
        if self.run().caption().map(|(_, words)| words) != caption.as_ref() {
            self.caption_age = Duration::ZERO;
        }
        self.takes.furthest = self.takes.furthest.max(self.timeline.now());
        self.drop_vanished_holds();
    }

    pub fn seek(&mut self, tick: Tick) {
        self.banked = Duration::ZERO;
        self.over_for = Duration::ZERO;
        self.countdown = Duration::ZERO;
        self.seeks_end = false;
        self.is_first_tick_unheard &= tick == Tick::ZERO;
        self.director.stop();
        self.orders.clear();
        self.move_to(tick);
        self.verdict = self.verdict_of_run();
    }

    pub(super) fn step(&mut self, direction: Direction, ticks: Ticks) {
        let now = self.timeline.now();
        self.seek(if direction == Direction::Forward { now + ticks } else { now - ticks });
    }

    /// If the end is not known yet, it goes there as soon as it is.
    pub(super) fn seek_end(&mut self) {
        self.seek(self.length());
        self.seeks_end = self.timeline.is_looking_ahead();
    }

    fn is_caption_read(&self, speed: PlaySpeed) -> bool {
        self.caption_age >= speed.stretch(reading_time(self.caption()))
    }

    /// Whether it is over, and its last caption and its result have had time to be read.
    pub(super) fn is_finished(&self, speed: PlaySpeed) -> bool {
        let pause = match self.verdict {
            _ if self.is_only_a_position() => Duration::from_secs(6),
            Some(_) if self.is_directed() => Banner::TIME,
            Some(_) => Banner::TIME + Duration::from_millis(500),
            None => Duration::from_millis(1500),
        };
        self.over_for >= speed.stretch(pause) && self.is_caption_read(speed)
    }

    pub(super) fn time_to_next_change(&self, speed: Speed) -> Duration {
        /// The timeline creeps, and a drawing may come or go.
        const MAX_STILL: Ticks = Ticks(10);
        /// A rest's bar fills in about this many steps.
        const REST_STEPS: u64 = 100;

        let board = self.run().board();
        let now = self.timeline.now();
        let has_effect = self.run().story().events.iter().any(|&(tick, event)| match event {
            GameEvent::Refused(_) => now - tick < MovieItem::REFUSAL,
            GameEvent::SetsOff { .. } | GameEvent::Lands { .. } => false,
            _ => now - tick < MovieItem::EFFECT,
        });
        if self.is_broken_off() {
            return Duration::MAX;
        } else if has_effect || !board.movers().is_empty() || !self.countdown.is_zero() || self.pace() != Pace::Normal {
            return EVERY_FRAME;
        }
        let rests = board
            .standing_pieces()
            .filter(|(_, standing)| standing.ready > Tick::ZERO && standing.ready + MovieItem::READY > now);
        let steps = rests
            .map(|(_, standing)| if standing.ready > now { Ticks(standing.rest.0 / REST_STEPS) } else { Ticks(3) });
        let ticks = steps.chain(self.timeline.next_due().map(|due| due - now)).fold(MAX_STILL, Ticks::min);
        (speed.given(self.run().play_speed()).tick_length() * ticks.0 as u32).saturating_sub(self.banked)
    }
}
