//! The show's side: starting the server, using its pipes without waiting, and starting it again.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::{ChildStdin, Stdio};
use std::time::Duration;

use super::message::{ARGUMENT, Packet, ServerSettings, ToServer, ToShow};
use crate::platform::Waker;
use crate::services::worker::{ChildProcess, Worker};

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
}

struct Process {
    child: ChildProcess,
    input: ChildStdin,
    unsent: VecDeque<u8>,
    received: VecDeque<u8>,
    /// When it last had nothing to write, or could write.
    flowing_at: Duration,
}

impl ServerLink {
    pub fn new(settings: ServerSettings, worker: Worker) -> ServerLink {
        ServerLink { settings, worker, process: None, next_start: Duration::ZERO }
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
        self.process.as_ref()?.child.output.waker()
    }

    /// The next message, if there is one.
    pub fn step(&mut self, now: Duration) -> Option<ToShow> {
        self.worker.reap();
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
            self.process = None;
            self.next_start = now + RESTART_PAUSE;
        }
        Some(message)
    }

    fn spawn(&self, now: Duration) -> io::Result<Process> {
        if !cfg!(target_os = "linux") {
            return Err(io::Error::other("that works only on Linux"));
        }
        let mut child = self.worker.spawn(self.worker.command()?.arg(ARGUMENT).stdin(Stdio::piped()))?;
        let input = child.input.take().ok_or(io::ErrorKind::BrokenPipe)?;
        #[cfg(target_os = "linux")]
        crate::platform::make_nonblocking(&input)?;
        Ok(Process { child, input, unsent: VecDeque::new(), received: VecDeque::new(), flowing_at: now })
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
            match self.child.output.read(&mut buffer) {
                Ok(0) => return Some(ToShow::Ended("the server for phones has ended".to_owned())),
                Ok(count) => self.received.extend(&buffer[..count]),
                Err(_) => return None,
            }
        }
    }
}
