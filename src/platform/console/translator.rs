//! One evdev device's events as keys, clicks and moves of the pointer.

use std::ops::Range;

use evdev::{AbsoluteAxisCode as Absolute, EventSummary, InputEvent, KeyCode, RelativeAxisCode as Relative};

use super::keyboard::Keyboard;
use super::pointer::Pointer;
use crate::show::control::Input;

#[derive(Default)]
pub struct Translator {
    pub keyboard: Keyboard,
    /// A touch screen has the range and the latest value of each axis here.
    pub axes: Option<[(Range<i32>, i32); 2]>,
}

impl Translator {
    pub fn translate(
        &mut self,
        events: impl Iterator<Item = InputEvent>,
        pointer: &mut Pointer,
        inputs: &mut Vec<Input>,
    ) {
        // A report's click counts where its movement ends, whichever came first in it.
        let mut has_moved = false;
        let mut click = None;
        for event in events {
            match event.destructure() {
                EventSummary::Key(_, KeyCode::BTN_LEFT | KeyCode::BTN_TOUCH, value @ (0 | 1)) => {
                    click = Some(value == 1)
                }
                EventSummary::Key(_, KeyCode::BTN_RIGHT, 1) => inputs.push(Input::RightDown(pointer.at())),
                EventSummary::Key(_, KeyCode::BTN_RIGHT, 0) => inputs.push(Input::RightUp(pointer.at())),
                EventSummary::Key(_, code, value) => inputs.extend(self.keyboard.translate(code, value)),
                EventSummary::RelativeAxis(_, Relative::REL_WHEEL, up) => inputs.push(Input::Wheel(-up.signum())),
                EventSummary::RelativeAxis(_, axis @ (Relative::REL_X | Relative::REL_Y), by) => {
                    let (right, down) = if axis == Relative::REL_X { (by, 0) } else { (0, by) };
                    pointer.move_by(right, down);
                    has_moved = true;
                }
                EventSummary::AbsoluteAxis(_, axis @ (Absolute::ABS_X | Absolute::ABS_Y), value) => {
                    let Some(axes) = &mut self.axes else { continue };
                    axes[usize::from(axis.0)].1 = value;
                    pointer.move_to_share(share(&axes[0]), share(&axes[1]));
                    has_moved = true;
                }
                EventSummary::Synchronization(..) => {
                    let at = pointer.at();
                    if std::mem::take(&mut has_moved) {
                        inputs.pop_if(|last| matches!(last, Input::PointerMoved(_)));
                        inputs.push(Input::PointerMoved(at));
                    }
                    inputs.extend(
                        click.take().map(|down| if down { Input::PointerDown(at) } else { Input::PointerUp(at) }),
                    );
                }
                _ => {}
            }
        }
    }
}

fn share((range, value): &(Range<i32>, i32)) -> f32 {
    (*value as f32 - range.start as f32) / (range.end as f32 - range.start as f32 + 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::{Point, Size};

    const KEY: u16 = 1;
    const RELATIVE: u16 = 2;
    const ABSOLUTE: u16 = 3;
    const REPORT: (u16, u16, i32) = (0, 0, 0);

    fn inputs(mut translator: Translator, events: &[(u16, u16, i32)]) -> Vec<Input> {
        let mut pointer = Pointer::new(Size::FULL_HD);
        let mut inputs = Vec::new();
        let events = events.iter().map(|&(kind, code, value)| InputEvent::new(kind, code, value));
        translator.translate(events, &mut pointer, &mut inputs);
        inputs
    }

    #[test]
    fn a_drag_keeps_its_ends_and_only_its_last_move() {
        let [down, up] = [1, 0].map(|value| (KEY, KeyCode::BTN_LEFT.0, value));
        let events = [down, REPORT, (RELATIVE, 0, 5), REPORT, (RELATIVE, 1, -7), REPORT, up, REPORT];
        let from = Point { x: 960, y: 540 };
        let to = Point { x: 965, y: 533 };
        assert_eq!(
            inputs(Translator::default(), &events),
            [Input::PointerDown(from), Input::PointerMoved(to), Input::PointerUp(to)]
        );
    }

    #[test]
    fn a_touch_counts_where_its_report_ends() {
        let screen = Translator { axes: Some([(0..4095, 0), (100..1099, 0)]), ..Translator::default() };
        let events = [(KEY, KeyCode::BTN_TOUCH.0, 1), (ABSOLUTE, 0, 1024), (ABSOLUTE, 1, 600), REPORT];
        let at = Point { x: 480, y: 540 };
        assert_eq!(inputs(screen, &events), [Input::PointerMoved(at), Input::PointerDown(at)]);
    }
}
