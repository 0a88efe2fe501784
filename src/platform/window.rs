//! The minifb window and its keyboard. Each desktop's `Backend` adds what minifb lacks.

use std::cell::RefCell;
use std::rc::Rc;

use minifb::{InputCallback, ScaleMode, WindowOptions};

use super::clipboard::{Paste, UNREADABLE};
use super::desktop::Backend;
use super::open::OutputSettings;
use super::output::Output;
use super::sleep::Waker;
use crate::raster::{Frame, Rect, Size};
use crate::show::control::{Input, Key};

const DEFAULT_SIZE: Size = Size { width: 1280, height: 720 };
/// Ctrl+V types this character. Unlike the keys held, it is right in any layout and after a change of focus.
const CTRL_V: char = '\u{16}';

pub struct Window {
    // The backend borrows minifb's window, so it is dropped first.
    backend: Backend,
    window: minifb::Window,
    keys: Rc<RefCell<Vec<Input>>>,
    pointer_shown: bool,
    paste: Option<Paste>,
}

impl Window {
    /// The error says why there is no display.
    pub fn open(settings: OutputSettings) -> Result<Window, String> {
        let create = |size: Size| {
            let options = WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
            minifb::Window::new("chessreel", size.width as usize, size.height as usize, options)
                .map_err(|error| format!("{error:?}"))
        };
        let (backend, mut window) = Backend::open(settings, DEFAULT_SIZE, create)?;
        window.set_target_fps(0);
        // Polling for keys loses short taps, and the callback does not.
        let keys = Rc::default();
        window.set_input_callback(Box::new(Keyboard { inputs: Rc::clone(&keys), held: Vec::new(), repeat: false }));
        Ok(Window { backend, window, keys, pointer_shown: true, paste: None })
    }
}

impl Output for Window {
    fn poll(&mut self, inputs: &mut Vec<Input>) -> bool {
        let exposed = self.backend.poll(&mut self.window, inputs);
        inputs.append(&mut self.keys.borrow_mut());
        inputs.extend((!self.window.is_open()).then_some(Input::Close));
        exposed
    }

    fn size(&self) -> Size {
        let (width, height) = self.window.get_size();
        Size { width: width.max(1) as i32, height: height.max(1) as i32 }
    }

    fn present(&mut self, frame: Frame, damage: &[Rect]) -> Result<(), String> {
        if self.backend.present(frame, damage)? || damage.is_empty() {
            return Ok(());
        }
        self.window
            .update_with_buffer(frame.pixels, frame.size.width as usize, frame.size.height as usize)
            .map_err(|error| error.to_string())
    }

    fn describe(&self) -> Vec<String> {
        vec![format!("output: a window of {}", self.size()), "flips: left to the desktop".to_owned()]
    }

    fn wakers(&mut self) -> Option<Vec<Waker<'_>>> {
        let mut wakers = self.backend.wakers().filter(|_| self.keys.borrow().is_empty())?;
        wakers.extend(self.paste.as_ref().and_then(Paste::waker));
        Some(wakers)
    }

    fn toggle_fullscreen(&mut self) {
        self.backend.toggle_fullscreen();
    }

    fn show_pointer(&mut self, shown: bool) {
        if std::mem::replace(&mut self.pointer_shown, shown) != shown {
            self.backend.show_pointer(&mut self.window, shown);
        }
    }

    /// A request that is still open goes on, and its answer serves both.
    fn paste(&mut self) {
        self.paste = self.paste.take().or_else(|| Paste::start().ok());
    }

    fn take_pasted(&mut self) -> Option<Result<String, String>> {
        let Some(paste) = &self.paste else { return Some(Err(UNREADABLE.to_owned())) };
        paste.answer().inspect(|_| self.paste = None)
    }
}

struct Keyboard {
    inputs: Rc<RefCell<Vec<Input>>>,
    held: Vec<minifb::Key>,
    /// Whether the latest key to go down was held already. Its character comes next.
    repeat: bool,
}

impl Keyboard {
    fn is_shift_held(&self) -> bool {
        self.held.contains(&minifb::Key::LeftShift) || self.held.contains(&minifb::Key::RightShift)
    }

    fn report(&self, key: Key) {
        self.inputs.borrow_mut().push(Input::Key { key, shift: self.is_shift_held(), repeat: self.repeat });
    }

    fn report_paste(&self) {
        if !self.repeat {
            self.inputs.borrow_mut().push(Input::Paste);
        }
    }
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        match char::from_u32(code) {
            Some(CTRL_V) => self.report_paste(),
            // Ctrl with a letter types that letter's place in the alphabet.
            _ if let Some(letter) = Key::WITH_CTRL.chars().find(|&letter| u32::from(letter) % 32 == code) => {
                self.report(Key::Ctrl(letter))
            }
            Some(c) if !c.is_control() => self.report(Key::Char(c)),
            _ => {}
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
            minifb::Key::Delete => Key::Delete,
            minifb::Key::Escape => Key::Escape,
            minifb::Key::Insert if self.is_shift_held() => return self.report_paste(),
            _ => return,
        });
    }
}

#[cfg(test)]
mod tests {
    use minifb::Key::{Insert, LeftCtrl, RightShift, V};

    use super::*;

    /// The keys go down in turn, and the last one types a character.
    fn inputs(keys: &[minifb::Key], typed: Option<char>) -> Vec<Input> {
        let mut keyboard = Keyboard { inputs: Rc::default(), held: Vec::new(), repeat: false };
        for &key in keys {
            keyboard.set_key_state(key, true);
        }
        if let Some(typed) = typed {
            keyboard.add_char(typed.into());
        }
        keyboard.inputs.take()
    }

    #[test]
    fn two_chords_paste_and_do_not_repeat() {
        assert_eq!(inputs(&[LeftCtrl, V], Some(CTRL_V)), [Input::Paste]);
        assert_eq!(inputs(&[RightShift, Insert, Insert], None), [Input::Paste]);
        assert_eq!(inputs(&[LeftCtrl, V, V], Some(CTRL_V)), []);
        assert_eq!(inputs(&[Insert], None), []);
        assert_eq!(inputs(&[V], Some('v')), [Input::Key { key: Key::Char('v'), shift: false, repeat: false }]);
    }
}
