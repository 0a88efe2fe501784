//! How long to wait before trying again what has failed.

use std::time::Duration;

const MIN_PAUSE: Duration = Duration::from_secs(1);
const MAX_PAUSE: Duration = Duration::from_secs(60);

/// Its pauses double from a second to a minute. Make a new one after a success.
#[derive(Default)]
pub struct Backoff {
    last_pause: Duration,
}

impl Backoff {
    pub fn next_pause(&mut self) -> Duration {
        self.last_pause = (2 * self.last_pause).clamp(MIN_PAUSE, MAX_PAUSE);
        self.last_pause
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
