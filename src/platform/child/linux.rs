//! Children on Linux: pipes that never block, process groups, and limits.

use std::io::{self, PipeReader, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, Command};

use rustix::process::{self, Pid, Resource, Rlimit, Signal};

use super::{ChildKind, MAX_MEMORY_MIB};
use crate::platform::sleep::Waker;

const LOWEST_PRIORITY: i32 = 19;
const NO_CORE_FILE: Rlimit = Rlimit { current: Some(0), maximum: Some(0) };

pub type Process = Child;
pub type Writer = ChildStdin;

/// With nothing to read yet, a read fails with [`io::ErrorKind::WouldBlock`].
pub struct Reader(PipeReader);

impl Reader {
    fn new(pipe: impl Into<OwnedFd>) -> io::Result<Reader> {
        let pipe = pipe.into();
        rustix::io::ioctl_fionbio(&pipe, true)?;
        Ok(Reader(pipe.into()))
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        Some(self.0.as_fd())
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

pub fn spawn(command: &mut Command, kind: ChildKind) -> io::Result<Child> {
    // With a group of its own, our signals reach what a wrapper script has started, and Ctrl+C reaches only the show.
    command.process_group(0);
    if kind == ChildKind::Ours {
        // It limits itself, since `pre_exec` needs a slow fork of the whole show. With the usual number of arenas,
        // each of its threads would reserve 64 MiB.
        return command.env("MALLOC_ARENA_MAX", "1").spawn();
    }
    let parent = process::getpid();
    let prepare = move || {
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        if process::getppid() != Some(parent) {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        // A sandbox may refuse these, and the program is still of use.
        let _ = process::setrlimit(Resource::Core, NO_CORE_FILE);
        if kind == ChildKind::Background {
            let _ = process::setpriority_process(None, LOWEST_PRIORITY);
        }
        Ok(())
    };
    // SAFETY: between fork and exec, `prepare` makes only system calls, and neither allocates nor locks.
    let child = unsafe { command.pre_exec(prepare) }.spawn()?;
    if kind == ChildKind::Background {
        // When memory runs out, the kernel is to take this child and not the show.
        let _ = std::fs::write(format!("/proc/{}/oom_score_adj", child.id()), "1000");
    }
    Ok(child)
}

/// Returns the child's standard input, output and error.
pub fn take_pipes(child: &mut Child) -> io::Result<(Writer, Reader, Reader)> {
    let (Some(input), Some(output), Some(errors)) = (child.stdin.take(), child.stdout.take(), child.stderr.take())
    else {
        return Err(io::ErrorKind::BrokenPipe.into());
    };
    for pipe in [input.as_fd(), output.as_fd()] {
        // A picture then takes fewer turns. The usual size works too.
        let _ = rustix::pipe::fcntl_setpipe_size(pipe, 1 << 20);
    }
    rustix::io::ioctl_fionbio(&input, true)?;
    Ok((input, Reader::new(output)?, Reader::new(errors)?))
}

pub fn unread_bytes(input: &Writer) -> usize {
    rustix::io::ioctl_fionread(input).unwrap_or(0) as usize
}

pub fn set_suspended(child: &mut Child, is_suspended: bool) {
    signal(child, if is_suspended { Signal::STOP } else { Signal::CONT });
}

pub fn kill(child: &mut Child) {
    signal(child, Signal::KILL);
}

fn signal(child: &mut Child, signal: Signal) {
    // Once a child has been collected, its number may be another's.
    let options = process::WaitIdOptions::EXITED | process::WaitIdOptions::NOHANG | process::WaitIdOptions::NOWAIT;
    if process::waitid(process::WaitId::Pid(Pid::from_child(child)), options).is_ok() {
        let _ = process::kill_process_group(Pid::from_child(child), signal);
    }
}

/// If one of these calls fails, the child's work is still worth doing.
pub fn limit_this_process() {
    let max_memory = Some((MAX_MEMORY_MIB as u64) << 20);
    let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
    let _ = process::setrlimit(Resource::Data, Rlimit { current: max_memory, maximum: max_memory });
    let _ = process::setrlimit(Resource::Core, NO_CORE_FILE);
    let _ = process::nice(5);
}
