//! Another program, run so that it cannot get in the show's way: at the lowest priority, through pipes that
//! never block, and for no longer than the show.

use std::io;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout};

use super::sleep::Waker;

pub struct BackgroundProcess {
    pub input: ChildStdin,
    pub output: ChildStdout,
    child: Child,
    is_killed: bool,
}

impl BackgroundProcess {
    /// Only after [`BackgroundProcess::kill`].
    pub fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }
}

impl Drop for BackgroundProcess {
    fn drop(&mut self) {
        self.kill();
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::os::fd::AsFd;
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    use rustix::process::{self, Pid, Resource, Rlimit, Signal};

    use super::*;

    const LOWEST_PRIORITY: i32 = 19;

    impl BackgroundProcess {
        pub fn start(program: &Path) -> io::Result<BackgroundProcess> {
            let mut command = Command::new(program);
            // In a group of its own, signals also reach what a wrapper script has started.
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).process_group(0);
            let prepare = || {
                process::set_parent_process_death_signal(Some(Signal::KILL))?;
                // A sandbox may refuse these, and the program is still of use.
                let _ = process::setpriority_process(None, LOWEST_PRIORITY);
                let _ = process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
                Ok(())
            };
            // SAFETY: between fork and exec, `prepare` makes only system calls, and neither allocates nor locks.
            let mut child = unsafe { command.pre_exec(prepare) }.spawn()?;
            // When memory runs out, the kernel is to take it and not the show.
            let _ = std::fs::write(format!("/proc/{}/oom_score_adj", child.id()), "1000");
            let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
            let started = BackgroundProcess { input, output, child, is_killed: false };
            rustix::io::ioctl_fionbio(&started.input, true)?;
            rustix::io::ioctl_fionbio(&started.output, true)?;
            Ok(started)
        }

        pub fn waker(&self) -> Option<Waker<'_>> {
            Some(self.output.as_fd())
        }

        pub fn suspend(&self) {
            self.signal(Signal::STOP);
        }

        pub fn resume(&self) {
            self.signal(Signal::CONT);
        }

        pub fn kill(&mut self) {
            self.signal(Signal::KILL);
            self.is_killed = true;
        }

        /// Once it is killed and collected, its number may be another's.
        fn signal(&self, signal: Signal) {
            if !self.is_killed {
                let _ = process::kill_process_group(Pid::from_child(&self.child), signal);
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl BackgroundProcess {
    pub fn start(_: &Path) -> io::Result<BackgroundProcess> {
        Err(io::Error::new(io::ErrorKind::Unsupported, "that works only on Linux"))
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        None
    }

    pub fn suspend(&self) {}

    pub fn resume(&self) {}

    pub fn kill(&mut self) {
        self.is_killed = self.is_killed || self.child.kill().is_ok();
    }
}
