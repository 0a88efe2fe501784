//! The show's side of a worker: starting it, reading its pipe without waiting, and ending it.

use std::cell::{Cell, RefCell};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::job::{ARGUMENT, Job};
use super::reply::{Receiver, Reply};
use crate::library::progress::{Progress, Step};
use crate::platform::{self, Pipe, Waker};
use crate::source::{Source, Unplayable};

const MAX_TIME: Duration = Duration::from_secs(30);

/// Clones share one place for a process, so that the memory of two never adds up.
#[derive(Clone, Default)]
pub struct Worker(Rc<Shared>);

#[derive(Default)]
struct Shared {
    /// None to do every job in this process, as tests do whose program is not chessreel.
    program: Option<PathBuf>,
    is_busy: Cell<bool>,
    /// Killed, but perhaps still held up by a slow disk.
    ended: RefCell<Vec<Child>>,
}

impl Worker {
    pub fn of_this_program() -> Worker {
        // That link still leads to this program after an upgrade has replaced its file.
        let program =
            if cfg!(target_os = "linux") { Some("/proc/self/exe".into()) } else { std::env::current_exe().ok() };
        Worker::of(program)
    }

    pub fn of(program: Option<PathBuf>) -> Worker {
        Worker(Rc::new(Shared { program, ..Shared::default() }))
    }

    pub fn program(&self) -> Option<&Path> {
        self.0.program.as_deref()
    }

    /// Nothing happens until the task is polled.
    pub fn start(&self, job: Job, source: Source) -> Task {
        Task { worker: self.clone(), job, source, process: None }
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

    /// Collects the processes that have ended.
    pub fn reap(&self) {
        self.0.ended.borrow_mut().retain_mut(|child| matches!(child.try_wait(), Ok(None)));
    }
}

pub struct Task {
    worker: Worker,
    job: Job,
    source: Source,
    process: Option<Process>,
}

struct Process {
    child: Child,
    pipe: Pipe,
    receiver: Receiver,
    started: Instant,
}

impl Task {
    pub fn poll(&mut self) -> Step<Reply> {
        let Some(process) = &mut self.process else { return self.launch() };
        let reply = match process.receiver.read(&mut process.pipe) {
            Ok(true) => return Step::Pending(Progress::Busy),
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
            Ok(false) | Err(_) => std::mem::take(&mut process.receiver.reply),
        };
        self.end();
        Step::Done(reply)
    }

    /// What to sleep on while it is waiting.
    pub fn waker(&self) -> Option<Waker<'_>> {
        self.process.as_ref()?.pipe.waker()
    }

    fn launch(&mut self) -> Step<Reply> {
        let shared = &self.worker.0;
        let Some(program) = shared.program.as_ref().filter(|_| !self.job.is_quick(&self.source)) else {
            return Step::Done(self.job.run(&self.source));
        };
        if shared.is_busy.get() {
            return Step::Pending(Progress::Waiting);
        }
        self.worker.reap();
        match spawn(program, &self.job, &self.source) {
            Ok(process) => {
                shared.is_busy.set(true);
                self.process = Some(process);
                Step::Pending(Progress::Busy)
            }
            Err(error) => {
                Step::Done(Reply::failed(Unplayable::new(format!("no process can be started to read it: {error}"))))
            }
        }
    }

    fn end(&mut self) {
        if let Some(Process { mut child, .. }) = self.process.take() {
            let _ = child.kill();
            self.worker.0.ended.borrow_mut().push(child);
            self.worker.0.is_busy.set(false);
        }
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.end();
    }
}

fn spawn(program: &Path, job: &Job, source: &Source) -> io::Result<Process> {
    let mut command = Command::new(program);
    command.arg(ARGUMENT).arg(serde_json::to_string(job)?).stdin(Stdio::null());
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
    // Each of a decoder's threads would otherwise reserve 64 MiB of address space.
    let mut child = command.env("MALLOC_ARENA_MAX", "1").stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let pipe = Pipe::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?)?;
    Ok(Process { child, pipe, receiver: Receiver::default(), started: Instant::now() })
}
