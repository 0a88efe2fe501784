//! Work that may take longer than a frame, done by this same program as a child process.
//!
//! [`Worker::start`] gives a [`Task`] to poll. Dropping the task ends its process. The fetcher and the server
//! are this program too, and are started with [`Worker::spawn`].

mod job;
mod process;
mod reply;
mod slot;
mod task;

use std::ffi::OsStr;
use std::io;
use std::path::PathBuf;
use std::process::Command;

pub use self::job::Job;
pub use self::process::{ARGUMENT, serve};
pub use self::reply::Reply;
use self::slot::WorkerSlot;
pub use self::task::Task;
use crate::platform::child::{Child, ChildKind, Decode, Encode};

/// Starts this program as a child. All its clones share the one slot in which a job may run.
#[derive(Clone, Default)]
pub struct Worker {
    /// With no program, every job is done in this process, as tests need whose program is not chessreel.
    program: Option<PathBuf>,
    slot: WorkerSlot,
}

impl Worker {
    pub fn of_this_program() -> Worker {
        // That link still leads to this program after an upgrade has replaced its file.
        let program =
            if cfg!(target_os = "linux") { Some("/proc/self/exe".into()) } else { std::env::current_exe().ok() };
        Worker::of(program)
    }

    pub fn of(program: Option<PathBuf>) -> Worker {
        Worker { program, slot: WorkerSlot::default() }
    }

    pub fn spawn<In: Encode, Out: Decode>(
        &self,
        arguments: &[impl AsRef<OsStr>],
        kind: ChildKind,
    ) -> io::Result<Child<In, Out>> {
        let program = self.program.as_ref().ok_or(io::ErrorKind::Unsupported)?;
        Child::start(Command::new(program).args(arguments), kind)
    }
}
