//! Errors of the X connections, and outliving the loss of Xlib's.

use std::error::Error;
use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicBool, Ordering};

use libloading::Library;
use x11_dl::xlib::{Display, XErrorEvent, Xlib};

pub type XResult<T> = Result<T, Box<dyn Error>>;

type ExitHandler = extern "C" fn(*mut Display, *mut c_void);
type SetExitHandler = unsafe extern "C" fn(*mut Display, ExitHandler, *mut c_void);

/// Xlib has one handler for the whole process, and the process has one window.
static IS_XLIB_DISCONNECTED: AtomicBool = AtomicBool::new(false);

pub fn is_xlib_disconnected() -> bool {
    IS_XLIB_DISCONNECTED.load(Ordering::Relaxed)
}

/// Xlib calls two handlers when its connection breaks, and by default each ends the process. With
/// these, its calls return and do nothing. Before libX11 1.7 the second cannot be replaced.
///
/// # Safety
///
/// `display` must be open.
pub unsafe fn survive_disconnection(xlib: &Xlib, display: *mut Display) -> XResult<()> {
    extern "C" fn on_error(_: *mut Display) -> c_int {
        IS_XLIB_DISCONNECTED.store(true, Ordering::Relaxed);
        0
    }
    extern "C" fn on_exit(_: *mut Display, _: *mut c_void) {}
    // By default a request about a window that is gone ends the process too.
    extern "C" fn on_refused_request(_: *mut Display, _: *mut XErrorEvent) -> c_int {
        0
    }

    // SAFETY: `xlib` has this library loaded already. `x11-dl` lacks the function, whose type is that of Xlib.h.
    unsafe {
        (xlib.XSetErrorHandler)(Some(on_refused_request));
        let library = Library::new("libX11.so.6")?;
        let set_exit_handler = library.get::<SetExitHandler>(b"XSetIOErrorExitHandler\0")?;
        set_exit_handler(display, on_exit, std::ptr::null_mut());
        (xlib.XSetIOErrorHandler)(Some(on_error));
    }
    Ok(())
}
