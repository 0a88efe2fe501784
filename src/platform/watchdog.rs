//! Telling systemd that the loop is alive.

use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Watchdog {
    interval: Option<Duration>,
    last_fed: Option<Instant>,
}

impl Watchdog {
    /// Says that the program is up. Without a service manager it does nothing, now or later.
    pub fn start() -> Watchdog {
        #[cfg(target_os = "linux")]
        {
            let _ = sd_notify::notify(&[sd_notify::NotifyState::Ready]);
            Watchdog { interval: sd_notify::watchdog_enabled().map(|limit| limit / 3), last_fed: None }
        }
        #[cfg(not(target_os = "linux"))]
        Watchdog::default()
    }

    /// Returns how long it can go without being fed again.
    pub fn feed(&mut self, now: Instant) -> Duration {
        let Some(interval) = self.interval else { return Duration::MAX };
        if let Some(left) = self.last_fed.and_then(|last| interval.checked_sub(now - last)) {
            return left;
        }
        #[cfg(target_os = "linux")]
        let _ = sd_notify::notify(&[sd_notify::NotifyState::Watchdog]);
        self.last_fed = Some(now);
        interval
    }
}
