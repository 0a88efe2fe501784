//! What one small step of long work came to.

/// The variants are in order of how soon the next step is worth taking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Idle,
    /// It is waiting for a worker.
    Waiting,
    Busy,
}

pub enum Step<T> {
    Pending(Progress),
    Done(T),
}

impl<T> Step<T> {
    pub const BUSY: Step<T> = Step::Pending(Progress::Busy);

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Step<U> {
        match self {
            Step::Pending(progress) => Step::Pending(progress),
            Step::Done(value) => Step::Done(convert(value)),
        }
    }

    pub fn try_map<U, E>(self, convert: impl FnOnce(T) -> Result<U, E>) -> Result<Step<U>, E> {
        match self {
            Step::Pending(progress) => Ok(Step::Pending(progress)),
            Step::Done(value) => convert(value).map(Step::Done),
        }
    }
}
