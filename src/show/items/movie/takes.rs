//! What people have added to a movie: keeping, forgetting and bringing it back.

use std::rc::Rc;
use std::time::Duration;

use super::item::MovieItem;
use crate::chess::kungfu::{Refusal, Settings, Tick};
use crate::chess::movie::{Instruction, Setting, Timeline};
use crate::show::speed::Speed;
use crate::sound::Sound;

#[derive(Default)]
pub(super) struct Takes {
    /// Whether a person has moved or edited a piece. The show then stays on this item.
    is_touched: bool,
    /// Whether a person has changed the starting position.
    has_own_start: bool,
    /// This timeline was dropped last, by a restart, by forgetting, or by a move made earlier in time.
    dropped: Option<Timeline>,
    /// The latest tick that this take has been played to.
    pub furthest: Tick,
}

impl MovieItem {
    pub fn is_touched(&self) -> bool {
        self.takes.is_touched
    }

    /// Keeps the show on this item, as moving a piece does.
    pub fn mark_touched(&mut self) {
        self.takes.is_touched = true;
    }

    pub fn has_inputs(&self) -> bool {
        !self.timeline.inputs().is_empty()
    }

    pub(super) fn has_own_start(&self) -> bool {
        self.takes.has_own_start
    }

    pub(super) fn can_undo(&self) -> bool {
        self.takes.dropped.is_some()
    }

    /// Performs a person's move or edit. Returns whether it took effect.
    pub(super) fn perform(&mut self, instruction: Instruction) -> Result<bool, Refusal> {
        if let Some(timeline) = self.timeline.with_edited_start(&instruction) {
            self.timeline = timeline;
            self.takes.has_own_start = true;
            self.mark_touched();
            return Ok(true);
        }
        let drops_moves = self.timeline.inputs().iter().any(|input| input.tick > self.timeline.now() && !input.kept);
        let before = drops_moves.then(|| self.timeline.clone());
        let known_events = self.events_of_this_tick().len();
        let took_effect = self.timeline.input(instruction)?;
        if took_effect {
            self.sound_events(known_events);
            self.mark_touched();
            self.takes.furthest = self.timeline.now();
            self.takes.dropped = before.or(self.takes.dropped.take());
        }
        Ok(took_effect)
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        let changes = match settings {
            Settings::STANDARD => vec![Setting::Reset],
            Settings { pace, rest } => vec![Setting::Pace(pace), Setting::Rest(rest)],
        };
        for setting in changes {
            // Only a move can be refused.
            let _ = self.timeline.input(Instruction::Setting(setting));
        }
    }

    fn replace_timeline(&mut self, timeline: Timeline, drops_moves: bool) {
        let old = std::mem::replace(&mut self.timeline, timeline);
        if drops_moves {
            self.takes.dropped = Some(old);
        }
        self.takes.furthest = Tick::ZERO;
        self.seek(self.timeline.now());
    }

    /// Plays from the start with the moves that were kept, and after a `+ restart` with its new seed. Returns whether a
    /// person's moves were dropped.
    pub(super) fn restart(&mut self) -> bool {
        let drops_moves = self.timeline.inputs().iter().any(|input| !input.kept);
        self.replace_timeline(self.timeline.restarted().unwrap_or_else(|| self.timeline.rewound()), drops_moves);
        self.is_first_tick_unheard = true;
        drops_moves
    }

    pub(super) fn forget(&mut self) {
        let emptied = self.timeline.emptied();
        let drops_moves = self.has_inputs() || emptied.run().script() != self.run().script();
        self.replace_timeline(emptied, drops_moves);
        self.mark_touched();
    }

    /// Swaps the take with the one that was dropped. Returns false if none was.
    pub(super) fn undo(&mut self) -> bool {
        let Some(timeline) = self.takes.dropped.take() else { return false };
        self.replace_timeline(timeline, self.has_inputs());
        true
    }

    /// Plays on in the editor. Returns what has become audible.
    pub fn preview(&mut self, elapsed: Duration) -> Vec<Sound> {
        self.pass_time(elapsed);
        self.run_ticks(elapsed, Speed::STANDARD);
        std::mem::take(&mut self.sounds)
    }

    /// Goes on at the same tick with a script that was edited.
    pub fn reload(&mut self, new: MovieItem) {
        self.replace_timeline(self.timeline.with_script(Rc::clone(new.run().script())), false);
        self.takes.has_own_start = false;
        self.wants_director = new.wants_director;
        self.title = new.title;
        self.warning = new.warning;
    }
}
