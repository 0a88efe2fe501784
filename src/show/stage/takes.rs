//! What people have added to a movie: keeping, forgetting and saving it.

use std::rc::Rc;

use super::MovieStage;
use crate::kungfu::{Refusal, Settings, Tick};
use crate::movie::{Instruction, Script, Setting, Timeline, write};

#[derive(Default)]
pub(in crate::show) struct Takes {
    /// Whether a person has moved or edited a piece. The show then stays on this item.
    touched: bool,
    unsaved: bool,
    /// What the latest restart or forgetting dropped, and whether it was unsaved.
    dropped: Option<(Timeline, bool)>,
    /// The latest tick that this take has been played to.
    pub(super) furthest: Tick,
}

impl MovieStage {
    pub fn is_touched(&self) -> bool {
        self.takes.touched
    }

    /// Keeps the show on this item, as moving a piece does.
    pub fn hold(&mut self) {
        self.takes.touched = true;
    }

    pub fn has_inputs(&self) -> bool {
        !self.timeline.inputs().is_empty()
    }

    pub fn can_undo(&self) -> bool {
        self.takes.dropped.is_some()
    }

    /// A person's move or edit. Returns whether it took effect.
    pub(super) fn perform(&mut self, instruction: Instruction) -> Result<bool, Refusal> {
        let took_effect = self.timeline.input(instruction)?;
        if took_effect {
            (self.takes.touched, self.takes.unsaved, self.takes.furthest) = (true, true, self.timeline.now());
        }
        Ok(took_effect)
    }

    pub fn change_settings(&mut self, settings: Settings) {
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
            self.takes.dropped = Some((old, self.takes.unsaved));
        }
        self.takes.unsaved &= self.has_inputs();
        self.takes.furthest = Tick::ZERO;
        self.seek(self.timeline.now());
    }

    /// From the start, with the moves that were kept. After a `+ restart`, with its new seed.
    /// Returns whether a person's moves were dropped.
    pub fn restart(&mut self) -> bool {
        let drops_moves = self.timeline.inputs().iter().any(|input| !input.kept);
        self.replace_timeline(self.timeline.restarted().unwrap_or_else(|| self.timeline.rewound()), drops_moves);
        drops_moves
    }

    pub fn forget(&mut self) {
        let emptied = self.timeline.emptied();
        let drops_moves = self.has_inputs() || emptied.run().script() != self.run().script();
        self.replace_timeline(emptied, drops_moves);
        self.hold();
    }

    /// Swaps the take with the one that was dropped. Returns false if none was.
    pub fn undo(&mut self) -> bool {
        let Some((timeline, unsaved)) = self.takes.dropped.take() else { return false };
        self.replace_timeline(timeline, self.has_inputs());
        self.takes.unsaved = unsaved;
        true
    }

    /// Goes on at the same tick with a script that was edited.
    pub fn reload(&mut self, script: Script) {
        self.replace_timeline(self.timeline.with_script(Rc::new(script)), false);
    }

    pub fn mark_saved(&mut self) {
        self.takes.unsaved = false;
    }

    /// What would be lost if the item closed now, as movie files.
    pub fn unsaved_takes(&self) -> Vec<String> {
        let dropped = self.takes.dropped.iter().map(|(timeline, unsaved)| (timeline, *unsaved));
        dropped
            .chain([(&self.timeline, self.takes.unsaved)])
            .filter(|&(_, unsaved)| unsaved)
            .map(|(timeline, _)| write::take(timeline))
            .collect()
    }
}
