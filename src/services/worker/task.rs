//! The show's side of a worker: starting it, waiting for its reply without blocking, and ending it.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use super::Worker;
use super::job::Job;
use super::process::{ARGUMENT, MAX_JOB_TIME, ToWorker};
use super::reply::{JobResult, Reply};
use super::slot::{Claim, Permit, Ticket};
use crate::platform::child::{Child, ChildKind, DataBlock, Death, Packet};
use crate::platform::{self, Waker};
use crate::services::disk;
use crate::services::progress::{Progress, Step};
use crate::show::content::Source;
use crate::text::Unplayable;

/// A piece fits in the smallest pipe, so a full pipe always holds one that the worker can take.
const PIECE_BYTES: u64 = 32 << 10;

impl Worker {
    /// Nothing happens until the task is polled.
    pub fn start(&self, job: Job, source: Source) -> Task {
        Task { worker: self.clone(), job, source, state: TaskState::Idle }
    }

    /// Waits for the reply, so it is not for a thread that has a screen to keep moving.
    pub fn run(&self, job: Job, source: Source) -> Reply {
        let mut task = self.start(job, source);
        loop {
            match task.poll() {
                Step::Done(reply) => return reply,
                Step::Pending(Progress::Waiting) => {
                    _ = platform::sleep(task.waker().as_slice(), Duration::from_millis(250))
                }
                Step::Pending(_) => {}
            }
        }
    }
}

pub struct Task {
    worker: Worker,
    job: Job,
    source: Source,
    state: TaskState,
}

enum TaskState {
    Idle,
    /// Another task has the slot.
    Queued(Ticket),
    Running(Box<RunningJob>),
}

struct RunningJob {
    child: Child<Packet<ToWorker>, Packet<JobResult>>,
    /// While the source is being sent in pieces, this is where the next one starts.
    next_piece: Option<u64>,
    _permit: Permit,
}

impl Task {
    pub fn poll(&mut self) -> Step<Reply> {
        let step = if self.source.path().is_some_and(disk::is_stalled) {
            Err(disk::no_answer().into())
        } else if let TaskState::Running(running) = &mut self.state {
            running.poll(&self.source)
        } else {
            self.launch().map_err(|error| Unplayable::new(format!("no process can be started to read it: {error}")))
        };
        let step = step.unwrap_or_else(|why| Step::Done(Reply::failed(why)));
        if matches!(step, Step::Done(_)) {
            self.state = TaskState::Idle;
        }
        step
    }

    /// It fires when a task that is waiting should be polled again.
    pub fn waker(&self) -> Option<Waker<'_>> {
        match &self.state {
            TaskState::Idle => None,
            TaskState::Queued(ticket) => ticket.waker(),
            TaskState::Running(running) => running.child.waker(),
        }
    }

    fn launch(&mut self) -> io::Result<Step<Reply>> {
        if self.worker.program.is_none() || self.job.is_quick(&self.source) {
            return Ok(Step::Done(self.job.run(&self.source)));
        }
        let permit = match self.worker.slot.claim() {
            Claim::Granted(permit) => permit,
            Claim::Taken(ticket) => {
                self.state = TaskState::Queued(ticket);
                return Ok(Step::Pending(Progress::Waiting));
            }
        };
        let name: Option<OsString> = match &self.source {
            // With "./" before it, a file cannot be taken for "-" or a built-in name.
            Source::File(path) => Some(Path::new(".").join(path).into()),
            Source::Builtin { .. } => Some(self.source.name().into()),
            Source::Text { .. } | Source::Piped(_) | Source::Fetched { .. } | Source::Zipped(_) => None,
            Source::Address(_) => return Err(io::ErrorKind::Unsupported.into()),
        };
        let next_piece = name.is_none().then_some(0);
        let arguments: Vec<OsString> = [ARGUMENT.into()].into_iter().chain(name).collect();
        let mut child = self.worker.spawn(&arguments, ChildKind::Ours)?;
        child.send(&Packet::new(ToWorker::Job(self.job.clone())));
        self.state = TaskState::Running(Box::new(RunningJob { child, next_piece, _permit: permit }));
        Ok(Step::BUSY)
    }
}

impl RunningJob {
    fn poll(&mut self, source: &Source) -> Result<Step<Reply>, Unplayable> {
        if let Some(packet) = self.child.receive(Instant::now()).map_err(explain)? {
            return Ok(Step::Done(Reply(packet)));
        }
        if self.child.age() > MAX_JOB_TIME {
            let seconds = MAX_JOB_TIME.as_secs();
            let why = format!("reading it passed the limit of {seconds} seconds; save it smaller or simpler");
            return Err(Unplayable::new(why));
        }
        let Some(offset) = self.next_piece.filter(|_| !self.child.has_queue()) else {
            return Ok(Step::Pending(Progress::Waiting));
        };
        let piece = source.read(offset, PIECE_BYTES)?;
        self.next_piece = (!piece.is_empty()).then_some(offset + piece.len() as u64);
        self.child.send(&Packet::with_block(ToWorker::Piece, DataBlock::of_bytes(&piece)));
        Ok(Step::BUSY)
    }
}

fn explain(death: Death) -> Unplayable {
    Unplayable::new(match death {
        Death::OutOfMemory => format!("reading it {death}; save it smaller, or as a plain PNG if it is a picture"),
        _ => format!("the process that reads it {death}"),
    })
}
