//! Whatever a pad reports, as twelve buttons that go down, repeat and come up.

use std::time::{Duration, Instant};

use gilrs::Axis;

use super::mappings::{Ends, Triggers};
use crate::show::control::{Button, Input, PadControl, PadId, PadLayout};

const FIRST_REPEAT: Duration = Duration::from_millis(260);
const REPEAT: Duration = Duration::from_millis(80);
/// A stick presses past the first value and lets go inside the second, so that it cannot flutter.
pub const PRESS: f32 = 0.6;
pub const RELEASE: f32 = 0.4;

/// The event type in the upper half of a gilrs code, for an axis on Linux.
const ABSOLUTE_AXIS: u32 = 3;
const ABS_X: u32 = 0;
const ABS_Y: u32 = 1;
const ABS_HAT0X: u32 = 16;
const ABS_HAT0Y: u32 = 17;
/// This is Linux's first joystick button. The order after it is that of most cheap SNES-style pads.
const FIRST_JOYSTICK_BUTTON: u32 = 288;
const JOYSTICK_BUTTONS: [Button; 10] = [
    Button::Y,
    Button::B,
    Button::A,
    Button::X,
    Button::L,
    Button::R,
    Button::L,
    Button::R,
    Button::Select,
    Button::Start,
];

#[derive(Clone, Copy, Debug)]
pub enum RawControl {
    Button(gilrs::Button),
    Axis(Axis),
}

/// One report from a pad, as gilrs has mapped it.
#[derive(Clone, Copy, Debug)]
pub struct PadReading {
    pub control: RawControl,
    pub code: u32,
    pub value: f32,
}

/// Linux's number for the axis, if the code is one.
pub fn axis_of(code: u32) -> Option<u32> {
    (cfg!(target_os = "linux") && code >> 16 == ABSOLUTE_AXIS).then_some(code & 0xffff)
}

impl PadReading {
    /// Whatever the mapping, an axis goes from -1 to 1, with up at -1, and a button from 0 to 1.
    pub fn position(self) -> f32 {
        match self.control {
            // gilrs drops the sign from a mapping: the whole axis arrives as one button, which rests at 0 or 0.5.
            RawControl::Button(_) if axis_of(self.code).is_some() => 2.0 * self.value - 1.0,
            RawControl::Axis(Axis::LeftStickY | Axis::RightStickY | Axis::DPadY) => -self.value,
            _ => self.value,
        }
    }

    /// Returns what the control's ends press, by the pad's mapping or else by a guess.
    pub fn mapped_ends(self, triggers: Triggers) -> Ends {
        use gilrs::Button as Raw;
        const ACROSS: Ends = [Some(Button::Left), Some(Button::Right)];
        const DOWNWARD: Ends = [Some(Button::Up), Some(Button::Down)];
        let axis = axis_of(self.code);
        match self.control {
            RawControl::Axis(Axis::LeftStickX | Axis::DPadX) => ACROSS,
            RawControl::Axis(Axis::LeftStickY | Axis::DPadY) => DOWNWARD,
            // Some mappings cross the first two axes, which are never anything but X and Y.
            RawControl::Button(raw @ (Raw::DPadLeft | Raw::DPadRight | Raw::DPadUp | Raw::DPadDown))
                if axis.is_some() =>
            {
                let is_across =
                    axis == Some(ABS_X) || axis != Some(ABS_Y) && matches!(raw, Raw::DPadLeft | Raw::DPadRight);
                if is_across { ACROSS } else { DOWNWARD }
            }
            // Clones share an id, so a mapping may leave out the very axes that this pad uses.
            RawControl::Axis(Axis::Unknown) if matches!(axis, Some(ABS_X | ABS_HAT0X)) => ACROSS,
            RawControl::Axis(Axis::Unknown) if matches!(axis, Some(ABS_Y | ABS_HAT0Y)) => DOWNWARD,
            RawControl::Button(Raw::LeftTrigger2) if axis.is_some() => triggers.left,
            RawControl::Button(Raw::RightTrigger2) if axis.is_some() => triggers.right,
            RawControl::Button(raw) => [None, named(raw, self.code)],
            RawControl::Axis(_) => [None; 2],
        }
    }

    /// Returns what its ends press by the layout that a person has shown. A stick that they did not use gives
    /// directions.
    pub fn learned_ends(self, layout: &PadLayout) -> Ends {
        let button_at = |is_low_end| {
            let control = PadControl { code: self.code, is_low_end };
            layout.iter().find(|&(_, &own)| own == control).map(|(&button, _)| button)
        };
        match ([true, false].map(button_at), self.control) {
            ([None, None], RawControl::Axis(_)) => self.mapped_ends(Triggers::USUAL),
            (ends, _) => ends,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Held {
    pad: PadId,
    /// The raw code that holds the button is kept, so that a stick at rest does not let go of the D-pad.
    code: u32,
    button: Button,
    next_repeat: Option<Instant>,
}

#[derive(Default)]
pub struct Buttons {
    held: Vec<Held>,
}

impl Buttons {
    pub fn update(&mut self, pad: PadId, reading: PadReading, ends: Ends, now: Instant, inputs: &mut Vec<Input>) {
        let code = reading.code;
        let position = reading.position();
        let pointed_at = ends[usize::from(position > 0.0)];
        if let Some(index) = self.held.iter().position(|held| (held.pad, held.code) == (pad, code)) {
            if Some(self.held[index].button) == pointed_at && position.abs() > RELEASE {
                return;
            }
            inputs.push(Input::PadUp { pad, button: self.held.remove(index).button });
        }
        if let Some(pointed_at) = pointed_at.filter(|_| position.abs() > PRESS) {
            let repeats = pointed_at.is_direction() || matches!(pointed_at, Button::L | Button::R);
            self.held.push(Held { pad, code, button: pointed_at, next_repeat: repeats.then(|| now + FIRST_REPEAT) });
            inputs.push(Input::PadDown { pad, button: pointed_at, repeat: false });
        }
    }

    pub fn release_all(&mut self, pad: PadId, inputs: &mut Vec<Input>) {
        let held = self.held.extract_if(.., |held| held.pad == pad);
        inputs.extend(held.map(|held| Input::PadUp { pad, button: held.button }));
    }

    pub fn repeat(&mut self, now: Instant, inputs: &mut Vec<Input>) {
        for held in self.held.iter_mut().filter(|held| held.next_repeat.is_some_and(|due| due <= now)) {
            held.next_repeat = Some(now + REPEAT);
            inputs.push(Input::PadDown { pad: held.pad, button: held.button, repeat: true });
        }
    }

    pub fn next_repeat(&self) -> Option<Instant> {
        self.held.iter().filter_map(|held| held.next_repeat).min()
    }
}

fn named(raw: gilrs::Button, code: u32) -> Option<Button> {
    use gilrs::Button as Raw;
    Some(match raw {
        Raw::South => Button::A,
        Raw::East => Button::B,
        Raw::West => Button::X,
        Raw::North => Button::Y,
        Raw::LeftTrigger | Raw::LeftTrigger2 => Button::L,
        Raw::RightTrigger | Raw::RightTrigger2 => Button::R,
        Raw::Select => Button::Select,
        Raw::Start | Raw::Mode => Button::Start,
        Raw::DPadUp => Button::Up,
        Raw::DPadDown => Button::Down,
        Raw::DPadLeft => Button::Left,
        Raw::DPadRight => Button::Right,
        Raw::Unknown => *JOYSTICK_BUTTONS.get((code & 0xffff).checked_sub(FIRST_JOYSTICK_BUTTON)? as usize)?,
        Raw::C | Raw::Z | Raw::LeftThumb | Raw::RightThumb => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn presses(control: RawControl, code: u32, values: &[f32]) -> Vec<Button> {
        let mut buttons = Buttons::default();
        let mut inputs = Vec::new();
        for &value in values {
            let reading = PadReading { control, code, value };
            buttons.update(PadId(0), reading, reading.mapped_ends(Triggers::USUAL), Instant::now(), &mut inputs);
        }
        inputs
            .into_iter()
            .filter_map(|input| if let Input::PadDown { button, .. } = input { Some(button) } else { None })
            .collect()
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_cheap_pads_axis_gives_both_directions() {
        let pressed = presses(RawControl::Button(gilrs::Button::DPadUp), 3 << 16 | 1, &[0.5, 1.0, 0.5, 0.0, 0.5]);
        assert_eq!(pressed, [Button::Down, Button::Up]);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_wrong_mapping_still_gives_the_right_direction() {
        assert_eq!(presses(RawControl::Button(gilrs::Button::DPadDown), 3 << 16 | ABS_X, &[1.0]), [Button::Right]);
        assert_eq!(presses(RawControl::Axis(Axis::Unknown), 3 << 16 | ABS_HAT0Y, &[-1.0]), [Button::Up]);
        assert_eq!(presses(RawControl::Axis(Axis::Unknown), 3 << 16 | 2, &[-1.0]), []);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_trigger_lets_go_whether_it_rests_at_its_end_or_in_the_middle() {
        for rest in [0.0, 0.5] {
            let pressed =
                presses(RawControl::Button(gilrs::Button::LeftTrigger2), 3 << 16 | 2, &[1.0, rest, 1.0, rest]);
            assert_eq!(pressed, [Button::L, Button::L]);
        }
    }

    #[test]
    fn a_trembling_stick_presses_once() {
        assert_eq!(
            presses(RawControl::Axis(Axis::LeftStickX), 0, &[0.3, 0.7, 0.55, 0.7, 0.1, -0.99]),
            [Button::Right, Button::Left]
        );
    }

    #[test]
    fn a_held_direction_repeats_until_its_pad_is_gone() {
        let mut buttons = Buttons::default();
        let mut inputs = Vec::new();
        let start = Instant::now();
        let up = PadReading { control: RawControl::Axis(Axis::DPadY), code: 17, value: 1.0 };
        buttons.update(PadId(1), up, up.mapped_ends(Triggers::USUAL), start, &mut inputs);
        buttons.repeat(start + REPEAT, &mut inputs);
        buttons.repeat(start + FIRST_REPEAT, &mut inputs);
        assert_eq!(inputs, [false, true].map(|repeat| Input::PadDown { pad: PadId(1), button: Button::Up, repeat }));
        buttons.release_all(PadId(1), &mut inputs);
        assert_eq!(inputs.last(), Some(&Input::PadUp { pad: PadId(1), button: Button::Up }));
        assert_eq!(buttons.next_repeat(), None);
    }
}
