//! The displays of the desktop, in their true pixels.

use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::{HWND, LPARAM, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    EnumDisplayMonitors, GetMonitorInfoW, HDC, HMONITOR, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromRect,
    MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE, DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, GetDpiForMonitor,
    MDT_EFFECTIVE_DPI, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::WindowsAndMessaging::MONITORINFOF_PRIMARY;
use windows_sys::core::BOOL;

use crate::platform::displays::{Display, Displays};
use crate::raster::Rect;

/// A display that is set to 100% has this many dots per inch.
pub const PLAIN_DPI: u32 = 96;

pub struct Monitor(HMONITOR);

impl Monitor {
    /// The one that has most of the window.
    pub fn of_window(window: HWND) -> Monitor {
        // SAFETY: it takes any handle, and only looks it up.
        Monitor(unsafe { MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST) })
    }

    pub fn at(area: Rect) -> Monitor {
        // SAFETY: the rectangle outlives the call.
        Monitor(unsafe { MonitorFromRect(&edges_of(area), MONITOR_DEFAULTTONEAREST) })
    }

    pub fn area(&self) -> Rect {
        rect_of(self.info().rcMonitor)
    }

    /// The part that the taskbar leaves free.
    pub fn work_area(&self) -> Rect {
        rect_of(self.info().rcWork)
    }

    pub fn dpi(&self) -> u32 {
        let (mut across, mut down) = (PLAIN_DPI, PLAIN_DPI);
        // SAFETY: it writes only these two numbers.
        unsafe { GetDpiForMonitor(self.0, MDT_EFFECTIVE_DPI, &mut across, &mut down) };
        across
    }

    /// It is all zeros if the display has just been unplugged.
    fn info(&self) -> MONITORINFO {
        let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..MONITORINFO::default() };
        // SAFETY: the structure states its own size.
        unsafe { GetMonitorInfoW(self.0, &mut info) };
        info
    }
}

/// Without this, Windows makes up smaller displays at 125% and above, and stretches the picture.
/// It must come before the first window, and later calls do nothing.
pub fn use_true_pixels() {
    // SAFETY: it takes only a constant. The first kind scales the title bar too, but not every system has it.
    unsafe {
        if SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) == 0 {
            SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE);
        }
    }
}

pub fn list() -> Displays {
    unsafe extern "system" fn add(monitor: HMONITOR, _: HDC, _: *mut RECT, found: LPARAM) -> BOOL {
        let info = Monitor(monitor).info();
        let display = Display { area: rect_of(info.rcMonitor), is_main: info.dwFlags & MONITORINFOF_PRIMARY != 0 };
        // SAFETY: this is the list below, which nothing else uses meanwhile.
        unsafe { &mut *(found as *mut Vec<Display>) }.push(display);
        true.into()
    }
    let mut found: Vec<Display> = Vec::new();
    // SAFETY: `add` is called only before this call returns.
    unsafe { EnumDisplayMonitors(null_mut(), null(), Some(add), &raw mut found as LPARAM) };
    Displays::new(found)
}

pub fn rect_of(edges: RECT) -> Rect {
    Rect::spanning(edges.left, edges.top, edges.right, edges.bottom)
}

pub fn edges_of(rect: Rect) -> RECT {
    RECT { left: rect.x, top: rect.y, right: rect.right(), bottom: rect.bottom() }
}
