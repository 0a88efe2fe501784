//! Says why there is nothing to see.

use super::playable::{Playable, Turn};

pub struct MessageItem {
    pub heading: &'static str,
    pub advice: &'static str,
}

impl Playable for MessageItem {
    fn is_over(&mut self, _: Turn) -> bool {
        false
    }

    fn is_endless(&self) -> bool {
        true
    }
}
