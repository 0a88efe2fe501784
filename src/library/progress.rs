//! What one small step of long work came to.

/// In order of how soon the next step is worth taking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Idle,
    /// For a worker.
    Waiting,
    Busy,
}

pub enum Step<T> {
    Pending(Progress),
    Done(T),
}

impl<T> Step<T> {
    pub const BUSY: Step<T> = Step::Pending(Progress::Busy);
}
