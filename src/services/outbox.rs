//! Where the library's parts leave what they have found, for the session to hand on.

use std::collections::VecDeque;

use crate::raster::Outline;
use crate::show::messages::library::Event;
use crate::text::Unplayable;
use crate::view::pack::Pack;

pub enum Delivery {
    Show(Event),
    Pack(Box<Pack>),
    /// A character that no installed font has comes with no outline.
    Glyphs(Vec<(String, Option<Outline>)>),
    Log(String),
    /// A file or game was passed over. A scan meets the same junk again and again, which counts once.
    Skipped {
        message: String,
        counts_again: bool,
    },
}

#[derive(Default)]
pub struct Outbox(VecDeque<Delivery>);

impl Outbox {
    pub fn push(&mut self, delivery: Delivery) {
        self.0.push_back(delivery);
    }

    pub fn pop(&mut self) -> Option<Delivery> {
        self.0.pop_front()
    }

    pub fn send(&mut self, event: Event) {
        self.push(Delivery::Show(event));
    }

    pub fn log(&mut self, message: String) {
        self.push(Delivery::Log(message));
    }

    pub fn skip(&mut self, name: &str, why: &Unplayable, counts_again: bool) {
        self.push(Delivery::Skipped { message: format!("{} (skipped)", why.located_in(name)), counts_again });
    }
}
