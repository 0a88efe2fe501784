//! The window away from Linux, with minifb alone: whole frames, a polled mouse and no fullscreen.

use super::sleep::Waker;
use crate::raster::{Frame, Point, Rect, Size};
use crate::show::control::Input;

#[derive(Default)]
pub struct Backend {
    pointer: Point,
    button_down: bool,
}

impl Backend {
    pub fn open(
        size: Option<Size>,
        default_size: Size,
        _fullscreen: bool,
        create: impl FnOnce(Size) -> Result<minifb::Window, String>,
    ) -> Result<(Backend, minifb::Window), String> {
        Ok((Backend::default(), create(size.unwrap_or(default_size))?))
    }

    pub fn poll(&mut self, window: &mut minifb::Window, inputs: &mut Vec<Input>) -> bool {
        window.update();
        let at = window
            .get_mouse_pos(minifb::MouseMode::Pass)
            .map_or(self.pointer, |(x, y)| Point { x: x as i32, y: y as i32 });
        inputs.extend((std::mem::replace(&mut self.pointer, at) != at).then_some(Input::PointerMoved(at)));
        let down = window.get_mouse_down(minifb::MouseButton::Left);
        if std::mem::replace(&mut self.button_down, down) != down {
            inputs.push(if down { Input::PointerDown(at) } else { Input::PointerUp(at) });
        }
        inputs.extend(window.get_scroll_wheel().map(|(_, up)| Input::Wheel(-up.signum() as i32)));
        false
    }

    pub fn present(&mut self, _: Frame, _: &[Rect]) -> Result<bool, String> {
        Ok(false)
    }

    pub fn wakers(&mut self) -> Option<Vec<Waker<'_>>> {
        Some(Vec::new())
    }

    pub fn toggle_fullscreen(&mut self) {}

    pub fn show_pointer(&mut self, window: &mut minifb::Window, shown: bool) {
        window.set_cursor_visibility(shown);
    }
}
