//! Which page of a notice or document is due, and what the actions do to that.

use std::time::Duration;

use super::playable::{ActionContext, Answer, Moment, Turn, say};
use crate::show::control::{Action, Direction};
use crate::show::speed::Speed;
use crate::show::words::answers;

/// Quicker pages would flash.
const MIN_PAGE_TIME: Duration = Duration::from_secs(1);

/// Times are at standard speed.
pub struct PageTurner {
    /// From 0.
    pub page: usize,
    pub count: usize,
    /// How long this page has been shown.
    pub time: Duration,
    /// A page's share of what the playlist gives the item.
    pub given_time: Option<Duration>,
    is_through: bool,
}

impl PageTurner {
    pub fn new(count: usize, seconds: Option<Duration>) -> PageTurner {
        let given_time = seconds.map(|seconds| (seconds / count as u32).max(seconds.min(MIN_PAGE_TIME)));
        PageTurner { page: 0, count, time: Duration::ZERO, given_time, is_through: false }
    }

    pub fn go_to(&mut self, page: usize) {
        self.page = page.min(self.count - 1);
        self.time = Duration::ZERO;
        self.is_through = false;
    }

    pub fn keep_place_of(&mut self, old: &PageTurner) {
        self.go_to(old.page);
        self.time = old.time;
    }

    pub fn play(&mut self, elapsed: Duration, speed: Speed) {
        self.time += speed.standard_time(elapsed);
    }

    /// Turns the page if it has had its `length`, and returns whether it did. The last page stays.
    pub fn turn_after(&mut self, length: Duration) -> bool {
        let Some(over) = self.time.checked_sub(length) else { return false };
        self.is_through = self.page + 1 == self.count;
        if !self.is_through {
            self.page += 1;
            self.time = over;
        }
        !self.is_through
    }

    /// An item that is alone in the show starts again.
    pub fn is_over(&mut self, turn: Turn) -> bool {
        if self.is_through && turn.is_alone {
            self.go_to(0);
        }
        self.is_through || turn.is_orphaned
    }

    /// How long, by the show's clock, until the page has been shown for `time`.
    pub fn wait_until(&self, time: Duration, speed: Speed) -> Duration {
        if self.is_through { Duration::MAX } else { speed.of_viewer().stretch(time.saturating_sub(self.time)) }
    }

    pub fn act(&mut self, action: Action, context: &mut ActionContext) -> Answer {
        // Whoever turns pages by hand is reading, and the show would take the page away.
        context.is_paused |=
            self.count > 1 && matches!(action, Action::Step(_) | Action::StepTick(_) | Action::Jump(_));
        match action {
            Action::Step(Direction::Back) | Action::StepTick(Direction::Back) => match self.page {
                0 => return say(answers::AT_START),
                page => self.go_to(page - 1),
            },
            Action::Step(_) | Action::StepTick(_) | Action::SkipAhead if self.page + 1 == self.count => {
                return say(answers::AT_END);
            }
            Action::Step(_) | Action::StepTick(_) | Action::SkipAhead => self.go_to(self.page + 1),
            Action::Jump(direction) => self.go_to(if direction == Direction::Back { 0 } else { usize::MAX }),
            Action::Restart => {
                self.go_to(0);
                return say(answers::RESTARTED);
            }
            _ if action.is_pointing() => {}
            _ => return say(answers::NOT_FOR_THIS_ITEM),
        }
        None
    }

    /// A ply is a page. A still with no moment shows the first.
    pub fn go_to_moment(&mut self, moment: Moment) -> Result<(), String> {
        self.go_to(0);
        match moment {
            Moment::Tick(tick) => self.time = Moment::time_of(tick),
            Moment::Ply(page) if page >= self.count => {
                return Err(format!("there is no such page; --ply goes from 0 to {} here", self.count - 1));
            }
            Moment::Ply(page) => self.page = page,
            Moment::End => {}
        }
        Ok(())
    }
}
