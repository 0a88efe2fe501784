//! Sees the window's messages before minifb does, and notes those that minifb would lose.

use std::cell::{Cell, RefCell};
use std::ptr::null;
use std::rc::Rc;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{SC_SCREENSAVE, ValidateRect};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture, VK_F4, VK_SHIFT};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, RemoveWindowSubclass, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    SC_MONITORPOWER, SIZE_MINIMIZED, WHEEL_DELTA, WM_CLOSE, WM_DISPLAYCHANGE, WM_DPICHANGED, WM_KEYUP, WM_KILLFOCUS,
    WM_LBUTTONDOWN, WM_LBUTTONUP, WM_MOUSEMOVE, WM_MOUSEWHEEL, WM_PAINT, WM_RBUTTONDOWN, WM_RBUTTONUP, WM_SIZE,
    WM_SYSCOMMAND, WM_SYSKEYDOWN, WM_WINDOWPOSCHANGED,
};

use super::displays::rect_of;
use super::window::set_bounds;
use crate::raster::Point;
use crate::show::control::Input;

/// A key's message has this bit while Alt is held.
const WITH_ALT: LPARAM = 1 << 29;
/// Windows keeps the lowest four bits of a system command for itself.
const COMMAND_BITS: u32 = 0xfff0;
const SHIFT_SCAN_CODES: [LPARAM; 2] = [0x2a, 0x36];

/// What has happened to the window since it was last asked.
#[derive(Default)]
pub struct WindowNews {
    pub inputs: RefCell<Vec<Input>>,
    pub is_exposed: Cell<bool>,
    pub has_moved: Cell<bool>,
    pub have_displays_changed: Cell<bool>,
    /// While this is set, the window's size does not follow a display's scale.
    pub keeps_size: Cell<bool>,
    pointer: Cell<Point>,
    /// A touchpad turns the wheel by parts of a notch, which add up here.
    wheel: Cell<i32>,
}

impl WindowNews {
    pub fn is_empty(&self) -> bool {
        let flags = [&self.is_exposed, &self.has_moved, &self.have_displays_changed];
        self.inputs.borrow().is_empty() && !flags.into_iter().any(Cell::get)
    }

    fn report(&self, input: Input) {
        self.inputs.borrow_mut().push(input);
    }

    /// Windows also sends a move when only a window has moved, and a tap may come with none.
    fn follow_pointer(&self, packed: LPARAM) -> Point {
        let at = Point { x: (packed as i16).into(), y: ((packed >> 16) as i16).into() };
        if self.pointer.replace(at) != at {
            self.report(Input::PointerMoved(at));
        }
        at
    }

    fn turn_wheel(&self, packed: WPARAM) {
        let notch = WHEEL_DELTA as i32;
        let up = self.wheel.get() + i32::from((packed >> 16) as i16);
        self.wheel.set(up % notch);
        for _ in 0..(up / notch).abs() {
            self.report(Input::Wheel(-up.signum()));
        }
    }
}

/// It must be dropped before its window.
pub struct Listener {
    window: HWND,
    pub news: Rc<WindowNews>,
}

impl Listener {
    pub fn attach(window: HWND) -> Result<Listener, String> {
        let news = Rc::<WindowNews>::default();
        // SAFETY: the window is this thread's, and `drop` takes the pointer back before the news is freed.
        match unsafe { SetWindowSubclass(window, Some(receive), 0, Rc::as_ptr(&news) as usize) } {
            0 => Err("the window's messages cannot be read".to_owned()),
            _ => Ok(Listener { window, news }),
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        // SAFETY: the window is this thread's.
        unsafe { RemoveWindowSubclass(self.window, Some(receive), 0) };
    }
}

unsafe extern "system" fn receive(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
    _: usize,
    news: usize,
) -> LRESULT {
    // SAFETY: `Listener` keeps the news alive for as long as this function is attached.
    let news = unsafe { &*(news as *const WindowNews) };
    // SAFETY: this is called only here, while one of the window's messages is being handled.
    let pass_on = |message, word, long| unsafe { DefSubclassProc(window, message, word, long) };
    match message {
        WM_MOUSEMOVE => _ = news.follow_pointer(long),
        WM_LBUTTONDOWN => {
            news.report(Input::PointerDown(news.follow_pointer(long)));
            // SAFETY: the window is this thread's. With the capture, a drag may end outside it.
            unsafe { SetCapture(window) };
        }
        WM_LBUTTONUP => {
            news.report(Input::PointerUp(news.follow_pointer(long)));
            // SAFETY: it takes nothing.
            unsafe { ReleaseCapture() };
        }
        WM_RBUTTONDOWN => news.report(Input::RightDown(news.follow_pointer(long))),
        WM_RBUTTONUP => news.report(Input::RightUp(news.follow_pointer(long))),
        WM_MOUSEWHEEL => news.turn_wheel(word),
        // The show decides whether to end, since a locked one does not.
        WM_CLOSE => news.report(Input::Close),
        WM_SYSKEYDOWN if word == WPARAM::from(VK_F4) && long & WITH_ALT != 0 => news.report(Input::Close),
        WM_PAINT => {
            news.is_exposed.set(true);
            // SAFETY: null stands for the whole window.
            unsafe { ValidateRect(window, null()) };
        }
        // At no size at all, the show would make every picture again.
        WM_SIZE if word == SIZE_MINIMIZED as WPARAM => {}
        WM_SYSCOMMAND if matches!(word as u32 & COMMAND_BITS, SC_SCREENSAVE | SC_MONITORPOWER) => {}
        // SAFETY: this message points to the bounds that suit the new scale.
        WM_DPICHANGED if !news.keeps_size.get() => set_bounds(window, rect_of(unsafe { *(long as *const RECT) })),
        _ => {
            match message {
                WM_WINDOWPOSCHANGED => news.has_moved.set(true),
                WM_DISPLAYCHANGE => news.have_displays_changed.set(true),
                // Another window will be told when Shift is let go.
                WM_KILLFOCUS => _ = SHIFT_SCAN_CODES.map(|code| pass_on(WM_KEYUP, VK_SHIFT.into(), code << 16)),
                _ => {}
            }
            return pass_on(message, word, long);
        }
    }
    0
}
