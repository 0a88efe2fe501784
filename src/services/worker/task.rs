//! The show's side of a worker: starting it, reading its pipe without waiting, and ending it.

use std::io::{self, Seek, Write};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::child::{ChildProcess, Worker};
use super::job::{ARGUMENT, Job};
use super::reply::{Receiver, Reply};
use crate::platform::{self, Waker};
use crate::services::progress::{Progress, Step};
use crate::show::content::Source;
use crate::text::Unplayable;

const MAX_TIME: Duration = Duration::from_secs(30);

impl Worker {
    /// Nothing happens until the task is polled.
    pub fn start(&self, job: Job, source: Source) -> Task {
        Task { worker: self.clone(), job, source, process: None, receiver: Receiver::default() }
    }

    /// For commands with no screen to keep moving.
    pub fn run(&self, job: Job, source: Source) -> Reply {
        let mut task = self.start(job, source);
        loop {
            match task.poll() {
                Step::Done(reply) => return reply,
                Step::Pending(Progress::Waiting) => {
                    _ = platform::sleep(task.waker().as_slice(), Duration::from_secs(1))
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
    process: Option<ChildProcess>,
    receiver: Receiver,
}

impl Task {
    pub fn poll(&mut self) -> Step<Reply> {
        let Some(process) = &mut self.process else { return self.launch() };
        let reply = match self.receiver.read(&mut process.output) {
            Ok(true) => return Step::BUSY,
            Err(error) if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted) => {
                if process.started.elapsed() < MAX_TIME {
                    return Step::Pending(Progress::Waiting);
                }
                let why = format!(
                    "reading it passed the limit of {} seconds; save it smaller or simpler",
                    MAX_TIME.as_secs()
                );
                Reply::failed(Unplayable::new(why))
            }
            Ok(false) | Err(_) => std::mem::take(&mut self.receiver.reply),
        };
        self.end();
        Step::Done(reply)
    }

    /// What to sleep on while it is waiting.
    pub fn waker(&self) -> Option<Waker<'_>> {
        self.process.as_ref()?.output.waker()
    }

    fn launch(&mut self) -> Step<Reply> {
        if !self.worker.has_program() || self.job.is_quick(&self.source) {
            return Step::Done(self.job.run(&self.source));
        }
        if self.worker.is_busy().load(Relaxed) {
            return Step::Pending(Progress::Waiting);
        }
        match spawn(&self.worker, &self.job, &self.source) {
            Ok(process) => {
                self.worker.is_busy().store(true, Relaxed);
                self.process = Some(process);
                Step::BUSY
            }
            Err(error) => {
                Step::Done(Reply::failed(Unplayable::new(format!("no process can be started to read it: {error}"))))
            }
        }
    }

    fn end(&mut self) {
        if self.process.take().is_some() {
            self.worker.is_busy().store(false, Relaxed);
        }
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.end();
    }
}

fn spawn(worker: &Worker, job: &Job, source: &Source) -> io::Result<ChildProcess> {
    let mut command = worker.command()?;
    command.arg(ARGUMENT).arg(serde_json::to_string(job)?);
    match source {
        // With "./" before it, a file cannot be taken for "-" or a built-in name.
        Source::File(path) => command.arg(Path::new(".").join(path)),
        Source::Builtin { .. } => command.arg(source.name()),
        Source::Zipped(_) | Source::Address(_) | Source::Fetched { .. } => {
            return Err(io::ErrorKind::Unsupported.into());
        }
        Source::Text { text, .. } => {
            let mut file = tempfile::tempfile()?;
            file.write_all(text.as_bytes())?;
            file.rewind()?;
            command.arg("-").stdin(file)
        }
        Source::Piped(file) => {
            let mut file = file.try_clone()?;
            file.rewind()?;
            command.arg("-").stdin(file)
        }
    };
    worker.spawn(&mut command)
}
