//! Says why there is nothing to see.

use super::playable::{Playable, Turn};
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
}
