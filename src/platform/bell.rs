//! Lets one thread end the sleep of another.

use super::sleep::Waker;

/// Its clones are all the same bell. Where there is none to be had, sleepers wake by their own timers.
#[derive(Clone)]
pub struct Bell {
    #[cfg(target_os = "linux")]
    counter: Option<std::sync::Arc<std::os::fd::OwnedFd>>,
}

#[cfg(target_os = "linux")]
impl Bell {
    pub fn new() -> Bell {
        use rustix::event::{EventfdFlags, eventfd};
        Bell { counter: eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK).ok().map(Into::into) }
    }

    pub fn ring(&self) {
        let _ = self.counter.as_ref().map(|counter| rustix::io::write(counter, &1u64.to_ne_bytes()));
    }

    /// Call it before looking for the news that a ring announces.
    pub fn silence(&self) {
        let _ = self.counter.as_ref().map(|counter| rustix::io::read(counter, &mut [0; 8]));
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        self.counter.as_ref().map(std::os::fd::AsFd::as_fd)
    }
}

#[cfg(not(target_os = "linux"))]
impl Bell {
    pub fn new() -> Bell {
        Bell {}
    }

    pub fn ring(&self) {}

    pub fn silence(&self) {}

    pub fn waker(&self) -> Option<Waker<'_>> {
        None
    }
}
