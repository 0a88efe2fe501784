//! Learning a pad's layout, one button at a time.

use std::time::{Duration, Instant};

use super::buttons::{PRESS, PadReading, RELEASE};
use crate::show::control::{Button, FIRST_OPTIONAL_STEP, PadControl, PadId, PadLayout, SETUP_ORDER};

/// With no answer for this long, the show goes on.
const MAX_WAIT: Duration = Duration::from_secs(20);
/// After the last answer, triggers and sticks get this long to come to rest.
const SETTLE_TIME: Duration = Duration::from_millis(300);

#[derive(Debug, PartialEq, Eq)]
pub enum SetupProgress {
    Learned(PadId, PadLayout),
    GivenUp,
}

struct Pressed {
    pad: PadId,
    control: PadControl,
    /// Many pads report one button as two controls, and the second must not answer the next prompt.
    step: usize,
}

pub struct PadSetup {
    /// The pad is not known until one has answered the first prompt.
    pub pad: Option<PadId>,
    pub step: usize,
    pub deadline: Instant,
    layout: PadLayout,
    pressed: Vec<Pressed>,
}

impl PadSetup {
    pub fn new(pad: Option<PadId>, now: Instant) -> PadSetup {
        PadSetup { pad, step: 0, deadline: now + MAX_WAIT, layout: PadLayout::new(), pressed: Vec::new() }
    }

    pub fn listens_to(&self, pad: PadId) -> bool {
        self.pad.is_none_or(|own| own == pad)
    }

    /// A control answers when it is let go, so that an axis that rests at one end never does.
    pub fn take(&mut self, pad: PadId, reading: PadReading, now: Instant) {
        let position = reading.position();
        let control = PadControl { code: reading.code, is_low_end: position < 0.0 };
        if let Some(index) = self.pressed.iter().position(|held| (held.pad, held.control.code) == (pad, control.code)) {
            if self.pressed[index].control == control && position.abs() > RELEASE {
                return;
            }
            let released = self.pressed.remove(index);
            if released.step == self.step {
                self.answer(pad, released.control, now);
            }
        }
        if position.abs() > PRESS {
            self.pressed.push(Pressed { pad, control, step: self.step });
        }
    }

    fn answer(&mut self, pad: PadId, control: PadControl, now: Instant) {
        let Some(&button) = SETUP_ORDER.get(self.step) else { return };
        let is_skip = self.step >= FIRST_OPTIONAL_STEP && self.layout.get(&Button::A) == Some(&control);
        if !is_skip {
            // A trigger leaves its low end on its way to being pressed.
            if (control.is_low_end && !button.is_direction()) || self.layout.values().any(|&taken| taken == control) {
                return;
            }
            self.layout.insert(button, control);
        }
        self.pad = Some(pad);
        self.step += 1;
        self.deadline = now + if self.step < SETUP_ORDER.len() { MAX_WAIT } else { SETTLE_TIME };
    }

    /// Returns None while the setting up goes on.
    pub fn outcome(&self, now: Instant) -> Option<SetupProgress> {
        if now < self.deadline {
            return None;
        }
        // A control that is pressed at rest would repeat for ever.
        let is_stuck = |held: &Pressed| {
            let is_axis = held.control.is_low_end || super::buttons::axis_of(held.control.code).is_some();
            Some(held.pad) == self.pad && is_axis && self.layout.values().any(|&control| control == held.control)
        };
        Some(match self.pad {
            Some(pad) if self.step == SETUP_ORDER.len() && !self.pressed.iter().any(is_stuck) => {
                SetupProgress::Learned(pad, self.layout.clone())
            }
            _ => SetupProgress::GivenUp,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::buttons::RawControl;
    use super::*;

    const TRIGGER: u32 = 9;

    fn tilt(setup: &mut PadSetup, code: u32, values: &[f32], now: Instant) {
        for &value in values {
            setup.take(PadId(0), PadReading { control: RawControl::Axis(gilrs::Axis::Unknown), code, value }, now);
        }
    }

    /// Answers the first prompts, with two axes for the directions and a button for A.
    fn past_a(now: Instant) -> PadSetup {
        let mut setup = PadSetup::new(None, now);
        tilt(&mut setup, 7, &[-1.0, -0.98, -1.0], now);
        tilt(&mut setup, 1, &[-0.7, -1.0, 0.0, -1.0, 0.0, 1.0, 0.0], now);
        tilt(&mut setup, 0, &[-1.0, 0.0, 1.0, 0.0], now);
        tilt(&mut setup, 300, &[1.0, 0.0], now);
        assert_eq!(setup.step, FIRST_OPTIONAL_STEP);
        setup
    }

    #[test]
    fn noise_twins_and_second_presses_answer_nothing_and_a_skips() {
        let now = Instant::now();
        let mut setup = past_a(now);
        tilt(&mut setup, TRIGGER, &[-0.9, 0.0, 0.9], now);
        tilt(&mut setup, 301, &[1.0], now);
        tilt(&mut setup, TRIGGER, &[0.1, -1.0], now);
        tilt(&mut setup, 301, &[0.0], now);
        assert_eq!(setup.step, FIRST_OPTIONAL_STEP + 1);
        tilt(&mut setup, 300, &[1.0, 0.0].repeat(6), now);
        let Some(SetupProgress::Learned(PadId(0), layout)) = setup.outcome(now + SETTLE_TIME) else {
            panic!("not learned")
        };
        let learned = SETUP_ORDER.map(|button| layout.get(&button).map(|control| (control.code, control.is_low_end)));
        let expected = [(1, true), (1, false), (0, true), (0, false), (300, false), (TRIGGER, false)];
        assert_eq!((&learned[..6], layout.len()), (&expected.map(Some)[..], 6));
    }

    #[test]
    fn silence_or_a_control_that_never_lets_go_changes_nothing() {
        let now = Instant::now();
        let mut setup = past_a(now);
        assert_eq!([now, now + MAX_WAIT].map(|at| setup.outcome(at)), [None, Some(SetupProgress::GivenUp)]);
        tilt(&mut setup, 300, &[1.0, 0.0].repeat(7), now);
        tilt(&mut setup, 1, &[-1.0], now);
        assert_eq!(setup.outcome(now + SETTLE_TIME), Some(SetupProgress::GivenUp));
    }
}
