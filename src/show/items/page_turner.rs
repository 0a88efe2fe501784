//! Which page of a notice or document is due, and what the actions do to that.

use std::time::Duration;

use super::playable::{ActionContext, Answer, Moment, Resume, Turn, decline, say};
use crate::show::control::{Action, Direction};
use crate::show::speed::Speed;
use crate::show::words::answers;

/// All its times are at standard speed.
pub struct PageTurner {
    /// Pages are counted from 0.
    pub page: usize,
    pub count: usize,
    /// How long this page has been shown.
    pub time: Duration,
    /// How long the playlist lets the item stay, and how much of that has passed.
    seconds: Option<Duration>,
    turn_time: Duration,
    /// Whether the last page of this turn has had its time.
    is_through: bool,
}

impl PageTurner {
    pub fn new(count: usize, seconds: Option<Duration>) -> PageTurner {
        PageTurner { page: 0, count, time: Duration::ZERO, seconds, turn_time: Duration::ZERO, is_through: false }
    }

    pub fn go_to(&mut self, page: usize) {
        self.page = page.min(self.count - 1);
        self.time = Duration::ZERO;
        self.is_through = false;
    }

    pub fn keep_place_of(&mut self, old: &PageTurner) {
        self.go_to(old.page);
        self.time = old.time;
        self.turn_time = old.turn_time;
    }

    /// The turn's time passes, and not the page's, since the page is still being drawn.
    pub fn wait(&mut self, elapsed: Duration, speed: Speed) {
        self.turn_time += speed.standard_time(elapsed);
    }

    pub fn play(&mut self, elapsed: Duration, speed: Speed) {
        self.wait(elapsed, speed);
        self.time += speed.standard_time(elapsed);
    }

    /// What was left of the turn when this page came up, if the playlist sets its length.
    fn room(&self) -> Option<Duration> {
        Some((self.seconds? + self.time).saturating_sub(self.turn_time))
    }

    /// How long this page stays, given how long it and the `later` ones take to read.
    /// As many pages as can be read in what is left of the turn share that time.
    pub fn page_time(&self, own: Duration, later: impl Iterator<Item = Duration>) -> Duration {
        let Some(room) = self.room() else { return own };
        let totals = later.scan(own, |total, page| {
            *total += page;
            Some(*total)
        });
        let total = totals.take_while(|&total| total <= room).last();
        total.map_or(room, |total| Duration::from_nanos((room.as_nanos() * own.as_nanos() / total.as_nanos()) as u64))
    }

    /// Turns the page if it has had its `length`, and returns whether it did. The turn's last page stays.
    pub fn turn_after(&mut self, length: Duration) -> bool {
        let Some(over) = self.time.checked_sub(length) else { return false };
        self.is_through = self.page + 1 == self.count || self.room().is_some_and(|room| length >= room);
        if !self.is_through {
            self.page += 1;
            self.time = over;
        }
        !self.is_through
    }

    fn is_time_up(&self) -> bool {
        self.seconds.is_some_and(|seconds| self.turn_time >= seconds)
    }

    /// An item that is alone in the show goes straight into its next turn. Returns whether it did.
    pub fn start_again_if_alone(&mut self, turn: Turn) -> bool {
        let starts_again = turn.is_alone && (self.is_through || self.is_time_up());
        if starts_again {
            self.begin_turn(self.next_turn());
        }
        starts_again
    }

    pub fn is_over(&self, turn: Turn) -> bool {
        self.is_through || self.is_time_up() || turn.is_orphaned
    }

    /// The page that the next turn begins with, and how far into it. A page that a person left is read anew.
    fn next_turn(&self) -> (usize, Duration) {
        if self.is_through {
            ((self.page + 1) % self.count, Duration::ZERO)
        } else {
            (self.page, if self.is_time_up() { self.time } else { Duration::ZERO })
        }
    }

    fn begin_turn(&mut self, (page, shown_for): (usize, Duration)) {
        self.go_to(page);
        self.time = shown_for;
        self.turn_time = Duration::ZERO;
    }

    /// With no `seconds`, every turn shows every page.
    pub fn resume_point(&self) -> Option<Resume> {
        let (number, shown_for) = self.next_turn();
        self.seconds.map(|_| Resume::Page { number, shown_for })
    }

    pub fn resume(&mut self, resume: Resume) {
        if let Resume::Page { number, shown_for } = resume
            && number < self.count
            && self.seconds.is_some()
        {
            self.begin_turn((number, shown_for));
        }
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
                self.begin_turn((0, Duration::ZERO));
                return say(answers::RESTARTED);
            }
            _ => return decline(action),
        }
        None
    }

    /// A ply is a page. A still with no moment shows the first.
    pub fn go_to_moment(&mut self, moment: Moment) -> Result<(), String> {
        self.begin_turn((0, Duration::ZERO));
        match moment {
            Moment::Tick(tick) => self.play(Moment::time_of(tick), Speed::STANDARD),
            Moment::Ply(page) if page >= self.count => {
                return Err(format!("there is no such page; --ply goes from 0 to {} here", self.count - 1));
            }
            Moment::Ply(page) => self.page = page,
            Moment::End => {}
        }
        Ok(())
    }
}
