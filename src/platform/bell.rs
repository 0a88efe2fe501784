//! Lets one thread end the sleep of another.

use std::sync::Arc;

#[cfg(target_os = "linux")]
use self::linux::{Flag, lower, new_flag, raise, waker_of};
use super::sleep::Waker;
#[cfg(windows)]
use super::windows::wait::{Flag, lower, new_flag, raise, waker_of};

/// Its clones are all the same bell. Where there is none to be had, sleepers wake by their own timers.
#[derive(Clone)]
pub struct Bell(Option<Arc<Flag>>);

impl Bell {
    pub fn new() -> Bell {
        Bell(new_flag().ok().map(Arc::new))
    }

    pub fn ring(&self) {
        if let Some(flag) = &self.0 {
            raise(flag);
        }
    }

    /// Call it before looking for the news that a ring announces.
    pub fn silence(&self) {
        if let Some(flag) = &self.0 {
            lower(flag);
        }
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        self.0.as_deref().map(waker_of)
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

    use rustix::event::{EventfdFlags, eventfd};

    pub type Flag = OwnedFd;

    pub fn new_flag() -> rustix::io::Result<Flag> {
        eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK)
    }

    pub fn raise(flag: &Flag) {
        let _ = rustix::io::write(flag, &1u64.to_ne_bytes());
    }

    pub fn lower(flag: &Flag) {
        let _ = rustix::io::read(flag, &mut [0; 8]);
    }

    pub fn waker_of(flag: &Flag) -> BorrowedFd<'_> {
        flag.as_fd()
    }
}
