//! How long to wait before trying again what has failed.

use std::time::Duration;

const MIN_PAUSE: Duration = Duration::from_secs(1);

/// Its pauses double from a second, by default up to a minute.
pub struct Backoff {
    last_pause: Duration,
    max_pause: Duration,
}

impl Default for Backoff {
    fn default() -> Backoff {
        Backoff::up_to(Duration::from_secs(60))
    }
}

impl Backoff {
    pub fn up_to(max_pause: Duration) -> Backoff {
        Backoff { last_pause: Duration::ZERO, max_pause }
    }

    pub fn next_pause(&mut self) -> Duration {
        self.last_pause = (2 * self.last_pause).max(MIN_PAUSE).min(self.max_pause);
        self.last_pause
    }

    /// Call it after a success.
    pub fn reset(&mut self) {
        self.last_pause = Duration::ZERO;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_grow_from_a_second_to_a_minute() {
        let mut backoff = Backoff::default();
        assert_eq!([(); 8].map(|()| backoff.next_pause().as_secs()), [1, 2, 4, 8, 16, 32, 60, 60]);
    }
}
