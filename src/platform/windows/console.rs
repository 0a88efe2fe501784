//! The console window that a double click opens. A show has no use for it, and closing it would end the show.

use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::os::windows::io::IntoRawHandle;
use std::path::Path;
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};

use super::wide;

/// Closes the console if it was opened for this program alone, and returns whether it has.
/// What would have been printed there then goes to the file `log`.
pub fn close_own_console(log: Option<&Path>) -> bool {
    let is_all_console = io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal();
    let mut users = [0; 2];
    // SAFETY: the count is that of the array.
    if !is_all_console || unsafe { GetConsoleProcessList(users.as_mut_ptr(), users.len() as u32) } != 1 {
        return false;
    }
    let file = log.and_then(|path| {
        fs::create_dir_all(path.parent()?).ok()?;
        File::create(path).ok()
    });
    let output = file.map_or(null_mut(), IntoRawHandle::into_raw_handle);
    // SAFETY: the file is never closed. The standard streams look their handles up at each use, and allow null.
    unsafe {
        FreeConsole();
        SetStdHandle(STD_INPUT_HANDLE, null_mut());
        SetStdHandle(STD_OUTPUT_HANDLE, output);
        SetStdHandle(STD_ERROR_HANDLE, output);
    }
    true
}

/// Shows the message in a box, and waits until that is closed.
pub fn show_error(message: &str) {
    let (message, title) = (wide(message), wide("chessreel"));
    // SAFETY: both texts end in a zero, and outlive the call.
    unsafe { MessageBoxW(null_mut(), message.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_SETFOREGROUND) };
}
