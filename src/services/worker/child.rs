//! This same program as a child process: a worker, a fetcher or the server.

use std::io;
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use crate::platform::Pipe;

/// Starts child processes, and collects them once they have ended. Its clones are all the same one.
#[derive(Clone, Default)]
pub struct Worker(Arc<Shared>);

#[derive(Default)]
struct Shared {
    /// None to do every job in this process, as tests do whose program is not chessreel.
    program: Option<PathBuf>,
    is_busy: AtomicBool,
    /// Killed, but perhaps still held up by a slow disk.
    ended: Mutex<Vec<Child>>,
}

/// Dropping it kills the process, and does not wait.
pub struct ChildProcess {
    /// If the command asked for a pipe.
    pub input: Option<ChildStdin>,
    pub output: Pipe,
    pub started: Instant,
    /// None only while it is being dropped.
    child: Option<Child>,
    worker: Worker,
}

impl Worker {
    pub fn of_this_program() -> Worker {
        // That link still leads to this program after an upgrade has replaced its file.
        let program =
            if cfg!(target_os = "linux") { Some("/proc/self/exe".into()) } else { std::env::current_exe().ok() };
        Worker::of(program)
    }

    pub fn of(program: Option<PathBuf>) -> Worker {
        Worker(Arc::new(Shared { program, ..Shared::default() }))
    }

    pub(super) fn has_program(&self) -> bool {
        self.0.program.is_some()
    }

    /// Whether a job has a process. Only one may, so that the memory of two never adds up.
    pub(super) fn is_busy(&self) -> &AtomicBool {
        &self.0.is_busy
    }

    /// This program, with no input and with its output in a pipe.
    pub fn command(&self) -> io::Result<Command> {
        let mut command = Command::new(self.0.program.as_ref().ok_or(io::ErrorKind::Unsupported)?);
        // Each of its threads would otherwise reserve 64 MiB of address space.
        command.env("MALLOC_ARENA_MAX", "1").stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
        Ok(command)
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<ChildProcess> {
        self.reap();
        let mut child = command.spawn()?;
        let output = Pipe::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?)?;
        let input = child.stdin.take();
        Ok(ChildProcess { input, output, started: Instant::now(), child: Some(child), worker: self.clone() })
    }

    /// Collects the processes that have ended.
    pub fn reap(&self) {
        self.0
            .ended
            .lock()
            .expect("nothing panics with this lock")
            .retain_mut(|child| matches!(child.try_wait(), Ok(None)));
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill();
            self.worker.0.ended.lock().expect("nothing panics with this lock").push(child);
        }
    }
}

/// A child calls it first. If a call fails, its work is still worth doing.
#[cfg(target_os = "linux")]
pub fn limit_this_process() {
    use rustix::process::{self, Resource, Rlimit, Signal};
    const MAX_MEMORY: u64 = 200 << 20;
    let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
    let _ = process::setrlimit(Resource::Data, Rlimit { current: Some(MAX_MEMORY), maximum: Some(MAX_MEMORY) });
    let _ = process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    let _ = process::nice(5);
}

#[cfg(not(target_os = "linux"))]
pub fn limit_this_process() {}
