//! Sleeping until a deadline, an input or a signal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::{consts, flag};

#[cfg(windows)]
pub use super::windows::wait::sleep;

/// Ends a sleep when it has something to read.
#[cfg(target_os = "linux")]
pub type Waker<'a> = std::os::fd::BorrowedFd<'a>;
#[cfg(windows)]
pub type Waker<'a> = std::os::windows::io::BorrowedHandle<'a>;

/// A signal ends the sleep too. Returns whether it is sure that no waker has anything.
#[cfg(target_os = "linux")]
pub fn sleep(wakers: &[Waker], longest: std::time::Duration) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let mut watched: Vec<PollFd> = wakers.iter().map(|&waker| PollFd::from_borrowed_fd(waker, PollFlags::IN)).collect();
    poll(&mut watched, Some(&Timespec::try_from(longest).unwrap_or_default())) == Ok(0)
}

/// Turns Ctrl+C and a service manager's stop into an orderly exit. A second one kills at once.
pub struct Signals(Arc<AtomicBool>);

impl Signals {
    pub fn catch() -> Signals {
        let caught = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        let signals = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
        #[cfg(not(unix))]
        let signals = [consts::SIGINT, consts::SIGTERM];
        for signal in signals {
            // If these fail, the signal ends the program as it would have anyway.
            let _ = flag::register_conditional_default(signal, Arc::clone(&caught));
            let _ = flag::register(signal, Arc::clone(&caught));
        }
        Signals(caught)
    }

    pub fn stop_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
