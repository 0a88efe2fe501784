//! The time of something that fades in, stays and fades out.

use std::time::Duration;

/// How long the picture stays as it is while something moves.
pub const EVERY_FRAME: Duration = Duration::ZERO;

#[derive(Clone, Copy, Debug)]
pub struct FadeTimer {
    age: Duration,
    length: Duration,
    fade_in: Duration,
}

impl FadeTimer {
    const FADE: Duration = Duration::from_millis(200);

    pub fn new(length: Duration) -> FadeTimer {
        FadeTimer { age: Duration::ZERO, length, fade_in: FadeTimer::FADE }
    }

    /// Makes a timer with no fade in, since the answer to a key must be there at once.
    pub fn sudden(length: Duration) -> FadeTimer {
        FadeTimer { fade_in: Duration::ZERO, ..FadeTimer::new(length) }
    }

    /// Lets time pass, and returns whether the timer has run out.
    pub fn pass(&mut self, elapsed: Duration) -> bool {
        self.age = (self.age + elapsed).min(self.length);
        self.is_over()
    }

    pub fn is_over(self) -> bool {
        self.age == self.length
    }

    pub fn opacity(self) -> f32 {
        let rising = if self.age < self.fade_in { self.age.div_duration_f32(self.fade_in) } else { 1.0 };
        rising.min((self.length - self.age).div_duration_f32(FadeTimer::FADE))
    }

    pub fn next_change(self) -> Duration {
        match self.age {
            _ if self.is_over() => Duration::MAX,
            age if age < self.fade_in => EVERY_FRAME,
            age => (self.length - age).saturating_sub(FadeTimer::FADE),
        }
    }
}
