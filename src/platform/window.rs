//! The minifb window and its keyboard. On Linux, [`super::x11`] adds what minifb lacks.

use std::cell::RefCell;
use std::rc::Rc;

use minifb::{InputCallback, ScaleMode, WindowOptions};

use super::{Output, Waker};
use crate::control::{Input, Key};
use crate::raster::{Frame, Rect, Size};

const DEFAULT_SIZE: Size = Size { width: 1280, height: 720 };

#[cfg(target_os = "linux")]
use super::x11::Helper;
#[cfg(not(target_os = "linux"))]
use plain::Helper;

pub struct Window {
    // The helper borrows minifb's connection, so it is dropped first.
    helper: Helper,
    window: minifb::Window,
    keys: Rc<RefCell<Vec<Input>>>,
    pointer_shown: bool,
}

impl Window {
    /// The error says why there is no display.
    pub fn open(size: Option<Size>, fullscreen: bool) -> Result<Window, String> {
        let create = |size: Size| {
            let options = WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
            minifb::Window::new("chessreel", size.width as usize, size.height as usize, options)
                .map_err(|error| format!("{error:?}"))
        };
        let (helper, mut window) = Helper::open(size, DEFAULT_SIZE, fullscreen, create)?;
        window.set_target_fps(0);
        // Polling for keys loses short taps, and the callback does not.
        let keys = Rc::default();
        window.set_input_callback(Box::new(Keyboard { inputs: Rc::clone(&keys), held: Vec::new(), repeat: false }));
        Ok(Window { helper, window, keys, pointer_shown: true })
    }
}

impl Output for Window {
    fn poll(&mut self, inputs: &mut Vec<Input>) -> bool {
        let exposed = self.helper.poll(&mut self.window, inputs);
        inputs.append(&mut self.keys.borrow_mut());
        inputs.extend((!self.window.is_open()).then_some(Input::Close));
        exposed
    }

    fn size(&self) -> Size {
        let (width, height) = self.window.get_size();
        Size { width: width.max(1) as i32, height: height.max(1) as i32 }
    }

    fn present(&mut self, frame: Frame, damage: &[Rect]) -> Result<(), String> {
        if damage.is_empty() || self.helper.present(frame, damage)? {
            return Ok(());
        }
        self.window
            .update_with_buffer(frame.pixels, frame.size.width as usize, frame.size.height as usize)
            .map_err(|error| error.to_string())
    }

    fn wakers(&mut self) -> Option<Vec<Waker<'_>>> {
        self.helper.wakers().filter(|_| self.keys.borrow().is_empty())
    }

    fn toggle_fullscreen(&mut self) {
        self.helper.toggle_fullscreen();
    }

    fn show_pointer(&mut self, shown: bool) {
        if std::mem::replace(&mut self.pointer_shown, shown) != shown {
            self.helper.show_pointer(&mut self.window, shown);
        }
    }
}

struct Keyboard {
    inputs: Rc<RefCell<Vec<Input>>>,
    held: Vec<minifb::Key>,
    /// Whether the latest key to go down was held already. Its character comes next.
    repeat: bool,
}

impl Keyboard {
    fn is_held(&self, keys: [minifb::Key; 2]) -> bool {
        keys.iter().any(|key| self.held.contains(key))
    }

    fn report(&self, key: Key) {
        let shift = self.is_held([minifb::Key::LeftShift, minifb::Key::RightShift]);
        self.inputs.borrow_mut().push(Input::Key { key, shift, repeat: self.repeat });
    }
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        if let Some(c) = char::from_u32(code).filter(|c| !c.is_control()) {
            self.report(Key::Char(c));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        self.repeat = down && self.held.contains(&key);
        self.held.retain(|&held| held != key);
        if !down {
            return;
        }
        self.held.push(key);
        self.report(match key {
            minifb::Key::Left => Key::Left,
            minifb::Key::Right => Key::Right,
            minifb::Key::Up => Key::Up,
            minifb::Key::Down => Key::Down,
            minifb::Key::Home => Key::Home,
            minifb::Key::End => Key::End,
            minifb::Key::PageUp => Key::PageUp,
            minifb::Key::PageDown => Key::PageDown,
            minifb::Key::Enter | minifb::Key::NumPadEnter => Key::Enter,
            minifb::Key::Backspace => Key::Backspace,
            minifb::Key::Escape => Key::Escape,
            _ => return,
        });
    }
}

/// minifb alone: whole frames, a polled mouse and no fullscreen.
#[cfg(not(target_os = "linux"))]
mod plain {
    use super::{Frame, Input, Rect, Size, Waker};
    use crate::raster::Point;

    #[derive(Default)]
    pub struct Helper {
        pointer: Point,
        button_down: bool,
    }

    impl Helper {
        pub fn open(
            size: Option<Size>,
            usual: Size,
            _fullscreen: bool,
            create: impl FnOnce(Size) -> Result<minifb::Window, String>,
        ) -> Result<(Helper, minifb::Window), String> {
            Ok((Helper::default(), create(size.unwrap_or(usual))?))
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
}
