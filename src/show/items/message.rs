//! Says why there is nothing to see.

use std::time::Duration;

use super::playable::{ActionContext, Answer, Moment, Playable, Resume, Turn, decline};
use crate::show::control::Action;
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

    fn act(&mut self, action: Action, _: &mut ActionContext) -> Answer {
        decline(action)
    }

    fn go_to_moment(&mut self, _: Moment) -> Result<(), String> {
        Ok(())
    }

    fn position_key(&self) -> u64 {
        0
    }

    fn resume_point(&self) -> Option<Resume> {
        None
    }

    fn resume(&mut self, _: Resume) {}
}
