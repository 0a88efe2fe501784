//! Says why there is nothing to see.

use std::time::Duration;

use super::playable::{Playable, Turn};
use crate::show::speed::Speed;
use crate::show::words::Message;

pub struct MessageItem {
    pub heading: Message,
    pub advice: Message,
}

impl Playable for MessageItem {
    fn is_over(&mut self, _: Turn) -> bool {
        false
    }

    fn may_be_interrupted(&self) -> bool {
        true
    }

    fn is_endless(&self) -> bool {
        true
    }

    fn play(&mut self, _: Duration, _: Speed) {}

    fn next_change(&self, _: Speed, _: bool) -> Duration {
        Duration::MAX
    }
}
