//! The show's side: starting the server, using its pipes without waiting, and starting it again.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use super::message::{ARGUMENT, Packet, ServerSettings, ToServer, ToShow};
use crate::library::worker::Worker;
use crate::platform::Waker;

const RESTART_PAUSE: Duration = Duration::from_secs(2);
/// How soon a full pipe is tried again.
const WRITE_PAUSE: Duration = Duration::from_millis(10);
/// A server that leaves so much unread, or anything for so long, has hung.
const MAX_UNSENT_BYTES: usize = 16 << 20;
const MAX_STALL: Duration = Duration::from_secs(20);

pub struct ServerLink {
    settings: ServerSettings,
    worker: Worker,
    process: Option<Process>,
    /// By the show's clock.
    next_start: Duration,
    /// Killed, but perhaps still held up by a slow disk.
    ended: Vec<Child>,
}

struct Process {
    child: Child,
    input: ChildStdin,
    output: ChildStdout,
    unsent: VecDeque<u8>,
    received: VecDeque<u8>,
    /// When it last had nothing to write, or could write.
    flowing_at: Duration,
}

impl ServerLink {
    pub fn new(settings: ServerSettings, worker: Worker) -> ServerLink {
        ServerLink { settings, worker, process: None, next_start: Duration::ZERO, ended: Vec::new() }
    }

    pub fn send(&mut self, packet: &[u8]) {
        if let Some(process) = &mut self.process {
            process.unsent.extend(packet);
            process.write();
        }
    }

    /// By the show's clock.
    pub fn next_work(&self, now: Duration) -> Duration {
        match &self.process {
            Some(process) if process.unsent.is_empty() => Duration::MAX,
            Some(_) => now + WRITE_PAUSE,
            None => self.next_start,
        }
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        #[cfg(target_os = "linux")]
        return self.process.as_ref().map(|process| std::os::fd::AsFd::as_fd(&process.output));
        #[cfg(not(target_os = "linux"))]
        None
    }

    /// The next message, if there is one.
    pub fn step(&mut self, now: Duration) -> Option<ToShow> {
        self.ended.retain_mut(|child| matches!(child.try_wait(), Ok(None)));
        let message = match &mut self.process {
            Some(process) => process.step(now)?,
            None if now < self.next_start => return None,
            None => match self.spawn(now) {
                Ok(process) => {
                    self.process = Some(process);
                    self.send(&Packet::encode(&ToServer::Settings(self.settings.clone()), &[]));
                    ToShow::Started
                }
                Err(error) => ToShow::CannotListen(format!("--web: no server can be started: {error}")),
            },
        };
        if matches!(message, ToShow::CannotListen(_) | ToShow::Ended(_)) {
            self.stop();
            self.next_start = now + RESTART_PAUSE;
        }
        Some(message)
    }

    fn stop(&mut self) {
        if let Some(Process { mut child, .. }) = self.process.take() {
            let _ = child.kill();
            self.ended.push(child);
        }
    }

    fn spawn(&self, now: Duration) -> io::Result<Process> {
        let unsupported = || io::Error::other("that works only on Linux");
        let program = self.worker.program().filter(|_| cfg!(target_os = "linux")).ok_or_else(unsupported)?;
        let mut command = Command::new(program);
        command.arg(ARGUMENT).env("MALLOC_ARENA_MAX", "1");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        #[cfg(target_os = "linux")]
        {
            let _ = rustix::pipe::fcntl_setpipe_size(&input, 1 << 20);
            rustix::io::ioctl_fionbio(&input, true)?;
            rustix::io::ioctl_fionbio(&output, true)?;
        }
        Ok(Process { child, input, output, unsent: VecDeque::new(), received: VecDeque::new(), flowing_at: now })
    }
}

impl Drop for ServerLink {
    fn drop(&mut self) {
        self.stop();
    }
}

impl Process {
    /// Returns whether all is well.
    fn write(&mut self) -> bool {
        if self.unsent.is_empty() {
            return true;
        }
        let written = self.input.write(self.unsent.as_slices().0).unwrap_or(0);
        self.unsent.drain(..written);
        written > 0
    }

    fn step(&mut self, now: Duration) -> Option<ToShow> {
        if self.write() {
            self.flowing_at = now;
        }
        if self.unsent.len() > MAX_UNSENT_BYTES || now - self.flowing_at > MAX_STALL {
            return Some(ToShow::Ended("the server for phones has hung".to_owned()));
        }
        loop {
            if let Some(end) = self.received.iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = self.received.drain(..=end).collect();
                return serde_json::from_slice(&line).ok();
            }
            let mut buffer = [0; 4096];
            match self.output.read(&mut buffer) {
                Ok(0) => return Some(ToShow::Ended("the server for phones has ended".to_owned())),
                Ok(count) => self.received.extend(&buffer[..count]),
                Err(_) => return None,
            }
        }
    }
}
