//! Keeping one of our own children running.

use std::io;
use std::time::{Duration, Instant};

use super::{Backoff, Child, Death, Decode, Encode};
use crate::platform::sleep::Waker;
use crate::show::ShowTime;

/// A child that has lasted this long was sound, so the pauses start small again.
const STEADY_TIME: Duration = Duration::from_secs(60);

pub enum ChildEvent<Out> {
    Started,
    CannotStart(io::Error),
    Message(Out),
    Died(Death),
}

/// Starts a child, and after a pause another whenever one dies. Its times are those of the show's clock.
pub struct Supervisor<In, Out: Decode> {
    child: Option<Child<In, Out>>,
    next_work: ShowTime,
    backoff: Backoff,
}

impl<In: Encode, Out: Decode> Supervisor<In, Out> {
    /// Nothing is started until the first step.
    pub fn new(backoff: Backoff) -> Self {
        Supervisor { child: None, next_work: ShowTime::START, backoff }
    }

    /// Call it when the waker fires, and at [`Supervisor::next_work`].
    pub fn step(
        &mut self,
        now: ShowTime,
        start: impl FnOnce() -> io::Result<Child<In, Out>>,
    ) -> Option<ChildEvent<Out>> {
        let event = match &mut self.child {
            Some(child) => {
                let received = child.receive(Instant::now());
                self.next_work = now + child.next_look(Instant::now());
                received.transpose()?.map_or_else(ChildEvent::Died, ChildEvent::Message)
            }
            None if now < self.next_work => return None,
            None => match start() {
                Ok(child) => {
                    self.child = Some(child);
                    ChildEvent::Started
                }
                Err(error) => ChildEvent::CannotStart(error),
            },
        };
        if matches!(event, ChildEvent::Died(_) | ChildEvent::CannotStart(_)) {
            self.restart(now);
        }
        Some(event)
    }

    /// The message is lost if no child is running.
    pub fn send(&mut self, message: &In) {
        if let Some(child) = &mut self.child {
            child.send(message);
            if child.has_queue() {
                self.next_work = ShowTime::START;
            }
        }
    }

    /// Ends the child. Another is started after a pause.
    pub fn restart(&mut self, now: ShowTime) {
        if self.child.take().is_some_and(|child| child.age() > STEADY_TIME) {
            self.backoff.reset();
        }
        self.next_work = now + self.backoff.next_pause();
    }

    /// Ends the child, and starts no other.
    pub fn stop(&mut self) {
        self.child = None;
        self.next_work = ShowTime::NEVER;
    }

    /// How long the child has been running, if there is one.
    pub fn age(&self) -> Option<Duration> {
        self.child.as_ref().map(Child::age)
    }

    pub fn next_work(&self) -> ShowTime {
        self.next_work
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        self.child.as_ref()?.waker()
    }
}
