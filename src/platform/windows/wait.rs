//! Things to wait for, and the one call that waits.

use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, OwnedHandle};
use std::ptr::null;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HANDLE, WAIT_TIMEOUT};
use windows_sys::Win32::System::Threading::{
    CreateEventW, CreateWaitableTimerW, ResetEvent, SetEvent, SetWaitableTimer,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MsgWaitForMultipleObjectsEx, QS_ALLINPUT};

use super::{check, own};

/// Ctrl+C does not end a sleep here, so it is noticed this late at the worst.
const MAX_SLEEP: Duration = Duration::from_millis(500);
/// Windows waits for no more than this at once.
const MAX_HANDLES: usize = 63;
/// With more handles than that, the rest are looked at this often.
const CROWDED_SLEEP: Duration = Duration::from_millis(16);

/// A message for a window of the calling thread ends the sleep too. Returns whether nothing has ended it.
pub fn sleep(wakers: &[BorrowedHandle], longest: Duration) -> bool {
    let mut handles: Vec<HANDLE> = wakers.iter().map(AsRawHandle::as_raw_handle).collect();
    // The same handle must not be listed twice.
    handles.sort();
    handles.dedup();
    let has_all = handles.len() <= MAX_HANDLES;
    handles.truncate(MAX_HANDLES);
    let milliseconds = longest.min(if has_all { MAX_SLEEP } else { CROWDED_SLEEP }).as_micros().div_ceil(1000) as u32;
    // SAFETY: the count is that of the handles, which are borrowed for the length of the call.
    let cause =
        unsafe { MsgWaitForMultipleObjectsEx(handles.len() as u32, handles.as_ptr(), milliseconds, QS_ALLINPUT, 0) };
    cause == WAIT_TIMEOUT && has_all
}

/// Once raised, it ends every sleep until it is lowered.
pub type Flag = OwnedHandle;

pub fn new_flag() -> io::Result<Flag> {
    // SAFETY: both pointers may be null, and the handle is new.
    unsafe { own(CreateEventW(null(), true.into(), false.into(), null())) }
}

pub fn raise(flag: &Flag) {
    // SAFETY: the handle is open.
    unsafe { SetEvent(flag.as_raw_handle()) };
}

pub fn lower(flag: &Flag) {
    // SAFETY: the handle is open.
    unsafe { ResetEvent(flag.as_raw_handle()) };
}

pub fn waker_of(flag: &Flag) -> BorrowedHandle<'_> {
    flag.as_handle()
}

/// It ends one sleep in each period.
pub fn new_timer(period: Duration) -> io::Result<OwnedHandle> {
    // SAFETY: both pointers may be null, and the handle is new.
    let timer = unsafe { own(CreateWaitableTimerW(null(), false.into(), null())) }?;
    let at_once = -1;
    // SAFETY: the handle is open, and the timer is given nothing to call.
    check(unsafe { SetWaitableTimer(timer.as_raw_handle(), &at_once, period.as_millis() as i32, None, null(), 0) })?;
    Ok(timer)
}
