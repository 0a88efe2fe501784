//! When the show asks passers-by to pick up the pad or their phone.

use std::time::Duration;

use crate::show::fade::FadeTimer;

const FIRST_WAIT: Duration = Duration::from_secs(20);
const WAIT: Duration = Duration::from_secs(35);
const LENGTH: Duration = Duration::from_secs(12);

pub struct Invitation {
    pub timer: Option<FadeTimer>,
    wait: Duration,
}

impl Default for Invitation {
    fn default() -> Invitation {
        Invitation { timer: None, wait: FIRST_WAIT }
    }
}

impl Invitation {
    pub fn pass(&mut self, elapsed: Duration, is_welcome: bool) {
        self.timer.take_if(|timer| timer.pass(elapsed) || !is_welcome);
        if is_welcome && self.timer.is_none() {
            self.wait = self.wait.saturating_sub(elapsed);
            if self.wait.is_zero() {
                *self = Invitation { timer: Some(FadeTimer::new(LENGTH)), wait: WAIT };
            }
        }
    }

    /// Someone is waiting for an opponent.
    pub fn hurry(&mut self) {
        self.wait = self.wait.min(Duration::from_secs(2));
    }

    /// Someone is at the controls, whose buttons must go on doing what they always do.
    pub fn put_off(&mut self) {
        *self = Invitation { timer: None, wait: WAIT };
    }
}
