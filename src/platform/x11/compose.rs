//! Dead keys and the Compose key. Xlib takes their table from the C library's locale, which minifb leaves as "C". In
//! that locale they make only the letters of Latin-1, and a Czech or Polish keyboard loses its accents.

use std::ffi::{c_char, c_int};

use x11_dl::xlib::Xlib;

const LC_CTYPE: c_int = 0;

unsafe extern "C" {
    fn setlocale(category: c_int, locale: *const c_char) -> *const c_char;
}

/// Call it before the window is made.
pub fn use_compose_table() {
    let Ok(xlib) = Xlib::open() else { return };
    // SAFETY: the names are C strings, and nothing on another thread asks the C library about characters.
    unsafe {
        setlocale(LC_CTYPE, c"C.UTF-8".as_ptr());
        // In a locale that Xlib does not know, minifb could not open a window at all.
        if (xlib.XSupportsLocale)() == 0 {
            setlocale(LC_CTYPE, c"C".as_ptr());
        }
    }
}
