//! What minifb's window lacks on Windows: fullscreen, true pixels, partial presents, every click, and a screen
//! that stays on.

use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    BI_RGB, BITMAPINFO, BITMAPINFOHEADER, DIB_RGB_COLORS, GetDC, ReleaseDC, SetDIBitsToDevice,
};
use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::System::Power::{
    ES_CONTINUOUS, ES_DISPLAY_REQUIRED, ES_SYSTEM_REQUIRED, SetThreadExecutionState,
};
use windows_sys::Win32::UI::HiDpi::AdjustWindowRectExForDpi;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetWindowPlacement, GetWindowRect, IsIconic, IsZoomed, SW_RESTORE, SWP_FRAMECHANGED, SWP_NOACTIVATE,
    SWP_NOZORDER, SetWindowLongW, SetWindowPlacement, SetWindowPos, ShowWindow, WINDOWPLACEMENT, WS_CLIPSIBLINGS,
    WS_OVERLAPPEDWINDOW, WS_POPUP, WS_VISIBLE,
};

use super::displays::{self, Monitor, PLAIN_DPI, edges_of, rect_of};
use super::messages::Listener;
use crate::platform::open::OutputSettings;
use crate::platform::sleep::Waker;
use crate::raster::{Frame, Rect, Size};
use crate::show::control::Input;

/// minifb shows the window at once, so it is small until it has been put in its place.
const FIRST_SIZE: Size = Size { width: 320, height: 180 };

pub struct Backend {
    window: HWND,
    listener: Listener,
    /// In fullscreen, this is where the window goes back to.
    windowed: Option<WINDOWPLACEMENT>,
    /// These choose the display again whenever one is plugged in, until someone switches fullscreen by hand.
    settings: Option<OutputSettings>,
}

impl Backend {
    pub fn open(
        settings: OutputSettings,
        default_size: Size,
        create: impl FnOnce(Size) -> Result<minifb::Window, String>,
    ) -> Result<(Backend, minifb::Window), String> {
        displays::use_true_pixels();
        let mut owner = create(FIRST_SIZE)?;
        // minifb follows the window's size only after its first update.
        owner.update();
        let window = owner.get_window_handle();
        let listener = Listener::attach(window)?;
        let mut backend = Backend { window, listener, windowed: None, settings: Some(settings) };
        displays::list().warn_if_missing(settings.display);
        let monitor = backend.wanted_monitor();
        backend.listener.news.keeps_size.set(true);
        set_bounds(window, windowed_bounds(&monitor, settings.size, default_size));
        backend.listener.news.keeps_size.set(false);
        if settings.fullscreen {
            backend.enter_fullscreen(&monitor);
        }
        // SAFETY: both take only numbers. Without the second, every sleep is rounded up to 16 ms, and glides stutter.
        unsafe {
            SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
            timeBeginPeriod(1);
        }
        Ok((backend, owner))
    }

    /// A laptop's own display is its main one, so a full screen goes to the other, which is the TV.
    fn wanted_monitor(&self) -> Monitor {
        let displays = displays::list();
        let area = self.settings.and_then(|settings| {
            let usual = if settings.fullscreen { 2 } else { 1 };
            displays.area(settings.display.unwrap_or(usual)).or_else(|| displays.area(1))
        });
        area.map_or_else(|| Monitor::of_window(self.window), Monitor::at)
    }

    /// Returns whether the picture must be sent again.
    pub fn poll(&mut self, owner: &mut minifb::Window, inputs: &mut Vec<Input>) -> bool {
        owner.update();
        let news = &self.listener.news;
        let (have_displays_changed, has_moved) = (news.have_displays_changed.take(), news.has_moved.take());
        if self.windowed.is_some() && have_displays_changed {
            self.fill(&self.wanted_monitor());
        } else if self.windowed.is_some() && has_moved {
            // Windows+Shift+arrow takes it to a display that may have another size.
            self.fill(&Monitor::of_window(self.window));
        }
        inputs.append(&mut news.inputs.borrow_mut());
        news.is_exposed.take()
    }

    /// It always sends the frame itself. A failure, as on a locked desktop, is made good by the next exposure.
    pub fn present(&mut self, frame: Frame, damage: &[Rect]) -> Result<bool, String> {
        // SAFETY: the window is open.
        let context = unsafe { GetDC(self.window) };
        for rect in damage {
            let row = frame.size.width as usize;
            let rows = &frame.pixels[rect.y as usize * row..rect.bottom() as usize * row];
            let header = BITMAPINFOHEADER {
                biSize: size_of::<BITMAPINFOHEADER>() as u32,
                biWidth: frame.size.width,
                // A negative height means that the top row comes first.
                biHeight: -rect.height,
                biPlanes: 1,
                biBitCount: 32,
                biCompression: BI_RGB,
                ..BITMAPINFOHEADER::default()
            };
            let info = BITMAPINFO { bmiHeader: header, ..BITMAPINFO::default() };
            let (width, height, pixels) = (rect.width as u32, rect.height as u32, rows.as_ptr().cast());
            let Rect { x, y, .. } = *rect;
            // SAFETY: the header describes exactly `rows`.
            unsafe { SetDIBitsToDevice(context, x, y, width, height, x, 0, 0, height, pixels, &info, DIB_RGB_COLORS) };
        }
        // SAFETY: the context is that of this window, and is not used again.
        unsafe { ReleaseDC(self.window, context) };
        Ok(true)
    }

    /// There is no waker, since a message for the window ends any sleep of its thread.
    pub fn wakers(&mut self) -> Option<Vec<Waker<'_>>> {
        self.listener.news.is_empty().then(Vec::new)
    }

    pub fn toggle_fullscreen(&mut self) {
        self.settings = None;
        match self.windowed.take() {
            Some(placement) => self.leave_fullscreen(&placement),
            None => self.enter_fullscreen(&Monitor::of_window(self.window)),
        }
    }

    fn enter_fullscreen(&mut self, monitor: &Monitor) {
        let mut placement = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
        self.listener.news.keeps_size.set(true);
        // SAFETY: the window is open, and the structure states its own size.
        unsafe {
            GetWindowPlacement(self.window, &mut placement);
            // The taskbar stays in front of a maximised window.
            if IsZoomed(self.window) != 0 {
                ShowWindow(self.window, SW_RESTORE);
            }
        }
        self.windowed = Some(placement);
        self.set_style(WS_POPUP);
        set_bounds(self.window, monitor.area());
    }

    fn leave_fullscreen(&self, placement: &WINDOWPLACEMENT) {
        self.set_style(WS_OVERLAPPEDWINDOW);
        // This makes Windows work out the frame again.
        set_bounds(self.window, self.bounds());
        // SAFETY: the window is open, and Windows has filled in the structure.
        unsafe { SetWindowPlacement(self.window, placement) };
        self.listener.news.keeps_size.set(false);
    }

    fn fill(&self, monitor: &Monitor) {
        // SAFETY: the window is open.
        let is_minimised = unsafe { IsIconic(self.window) } != 0;
        let area = monitor.area();
        if !is_minimised && !area.is_empty() && self.bounds() != area {
            set_bounds(self.window, area);
            // A move of our own needs no answer, even if Windows has not granted all of it.
            self.listener.news.has_moved.set(false);
        }
    }

    fn bounds(&self) -> Rect {
        let mut edges = RECT::default();
        // SAFETY: the window is open, and only the rectangle is written.
        unsafe { GetWindowRect(self.window, &mut edges) };
        rect_of(edges)
    }

    fn set_style(&self, style: u32) {
        // SAFETY: the window is open, and a style is only a number.
        unsafe { SetWindowLongW(self.window, GWL_STYLE, (style | WS_VISIBLE | WS_CLIPSIBLINGS) as i32) };
    }

    pub fn show_pointer(&mut self, owner: &mut minifb::Window, shown: bool) {
        owner.set_cursor_visibility(shown);
    }
}

impl Drop for Backend {
    fn drop(&mut self) {
        // SAFETY: it takes only a number. The screen may turn off again, even if a message now waits for someone.
        unsafe { SetThreadExecutionState(ES_CONTINUOUS) };
    }
}

/// Centres the window with its frame. A size that is given is in true pixels, and the default grows with the scale.
fn windowed_bounds(monitor: &Monitor, size: Option<Size>, default_size: Size) -> Rect {
    let (room, dpi) = (monitor.work_area(), monitor.dpi());
    let scaled = |length: i32| length * dpi as i32 / PLAIN_DPI as i32;
    let inner = size.unwrap_or(Size { width: scaled(default_size.width), height: scaled(default_size.height) });
    let mut edges = edges_of(inner.rect());
    // SAFETY: only the rectangle is written.
    unsafe { AdjustWindowRectExForDpi(&mut edges, WS_OVERLAPPEDWINDOW, false.into(), 0, dpi) };
    let outer = rect_of(edges);
    let centred = Rect::around(room.center(), outer.width, outer.height);
    match size {
        // The title bar must stay within reach.
        Some(_) => Rect { x: centred.x.max(room.x), y: centred.y.max(room.y), ..centred },
        None => centred.intersection(room),
    }
}

pub fn set_bounds(window: HWND, bounds: Rect) {
    let flags = SWP_FRAMECHANGED | SWP_NOACTIVATE | SWP_NOZORDER;
    // SAFETY: it takes only numbers, and a handle that it looks up.
    unsafe { SetWindowPos(window, null_mut(), bounds.x, bounds.y, bounds.width, bounds.height, flags) };
}
