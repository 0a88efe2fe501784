//! What is heard of a movie: the events of the ticks that it plays, and never of those that it seeks over.

use std::time::Duration;

use super::item::{COUNTDOWN, MovieItem};
use crate::chess::kungfu::Tick;
use crate::chess::movie::GameEvent;
use crate::show::time::whole_seconds;
use crate::sound::Sound;

fn sound_of(event: GameEvent) -> Option<Sound> {
    match event {
        GameEvent::SetsOff { .. } => Some(Sound::SetOff),
        GameEvent::Lands { .. } | GameEvent::Promotes { .. } => Some(Sound::Landing),
        GameEvent::Dodges { .. } => Some(Sound::Dodge),
        GameEvent::Captures { .. } => Some(Sound::Capture),
        // The result comes with its banner, which may wait for a replay.
        GameEvent::Refused(_) | GameEvent::Result(_) => None,
    }
}

impl MovieItem {
    pub(super) fn events_of_this_tick(&self) -> Vec<GameEvent> {
        let events = self.run().story().events.iter().filter(|(tick, _)| *tick == self.timeline.now());
        events.map(|&(_, event)| event).collect()
    }

    /// Leaves out the first `known` events of this tick.
    pub(super) fn sound_events(&mut self, known: usize) {
        self.sounds.extend(self.events_of_this_tick().into_iter().skip(known).filter_map(sound_of));
    }

    /// Tick 0 is run when the movie is opened, but heard when its time begins to pass.
    pub(super) fn sound_first_tick(&mut self) {
        if std::mem::take(&mut self.is_first_tick_unheard) && self.timeline.now() == Tick::ZERO {
            self.sound_events(0);
        }
    }

    /// Call it when the countdown has gone down from `before`.
    pub(super) fn sound_countdown(&mut self, before: Duration) {
        let has_new_number = before == COUNTDOWN || whole_seconds(self.countdown) < whole_seconds(before);
        if self.countdown < before && has_new_number {
            self.sounds.push(if self.countdown.is_zero() { Sound::Start } else { Sound::Countdown });
        }
    }
}
