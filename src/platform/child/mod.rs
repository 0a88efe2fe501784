//! Child processes: starting one, speaking to it without waiting, and learning why it has died.
//!
//! Hold a [`Child`], and call [`Child::receive`] when its waker fires or [`Child::next_look`] has passed. This program
//! as a child speaks in [`Packet`]s, through a [`Parent`]. Another program's protocol implements [`Encode`] and
//! [`Decode`]. A [`Supervisor`] replaces a child that has died.

mod backoff;
mod death;
#[cfg(target_os = "linux")]
mod linux;
mod packet;
mod parent;
mod supervisor;
#[cfg(all(test, target_os = "linux"))]
mod tests;
#[cfg(any(test, windows))]
#[cfg_attr(target_os = "linux", expect(dead_code, reason = "on Linux only its tests use it"))]
mod threaded;
#[cfg(windows)]
mod windows;

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::marker::PhantomData;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub use self::backoff::Backoff;
pub use self::death::Death;
#[cfg(target_os = "linux")]
use self::linux as system;
pub use self::packet::{DataBlock, Packet};
pub use self::parent::{HEARTBEAT_INTERVAL, Parent, while_waiting};
pub use self::supervisor::{ChildEvent, Supervisor};
#[cfg(windows)]
use self::windows as system;
use super::sleep::Waker;

/// A child of ours that sends nothing for this long, not even a heartbeat, counts as dead.
pub const MAX_SILENCE: Duration = Duration::from_secs(20);
const MAX_MEMORY_MIB: usize = 200;
const MAX_UNSENT_MIB: usize = 16;
/// One call reads for no longer than this, so that a large picture does not hold up a frame.
const MAX_READ_TIME: Duration = Duration::from_millis(1);
/// A full pipe is tried again after this long.
const WRITE_PAUSE: Duration = Duration::from_millis(10);
/// So much is kept of the end of a child's standard error.
const KEPT_ERROR_BYTES: usize = 4096;

/// A message that can be written to a pipe.
pub trait Encode {
    fn encode(&self, pipe: &mut impl Write) -> io::Result<()>;
}

/// A message that can be put together from reads of any length.
pub trait Decode: Sized {
    /// What has arrived of the next message.
    type Partial: Default;

    /// Reads once, with [`read_some`], and returns the message if that has made it whole.
    fn decode(partial: &mut Self::Partial, pipe: &mut impl Read) -> io::Result<Option<Self>>;
}

/// Reads at least one byte, so the end of the pipe is an error.
pub fn read_some(pipe: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    match pipe.read(buffer)? {
        0 => Err(ErrorKind::UnexpectedEof.into()),
        count => Ok(count),
    }
}

impl Encode for Vec<u8> {
    fn encode(&self, pipe: &mut impl Write) -> io::Result<()> {
        pipe.write_all(self)
    }
}

impl Decode for Vec<u8> {
    type Partial = ();

    fn decode((): &mut (), pipe: &mut impl Read) -> io::Result<Option<Vec<u8>>> {
        let mut buffer = [0; 8 << 10];
        read_some(pipe, &mut buffer).map(|count| Some(buffer[..count].to_vec()))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChildKind {
    /// It is this program, which holds a [`Parent`]. So its memory is capped, and it sends heartbeats.
    Ours,
    /// It knows nothing of us, so its caller must set it a deadline.
    Foreign,
    /// It is foreign, and gets only the time and memory that the show can spare.
    Background,
}

/// A process that is sent `In` and sends `Out`. No call waits for it.
///
/// Dropping it kills the process. So does the end of the show, and on Linux that of the thread that started it, so no
/// child outlives a show that is itself killed.
pub struct Child<In, Out: Decode> {
    /// It is None only while the child is being dropped.
    process: Option<system::Process>,
    kind: ChildKind,
    input: InputPipe,
    output: system::Reader,
    is_output_closed: bool,
    partial: Out::Partial,
    errors: system::Reader,
    last_errors: Vec<u8>,
    started: Instant,
    last_heard: Instant,
    sends: PhantomData<fn(In)>,
}

impl<In: Encode, Out: Decode> Child<In, Out> {
    pub fn start(command: &mut Command, kind: ChildKind) -> io::Result<Self> {
        // A backtrace would push the cause of a death out of what is kept of its standard error.
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).env_remove("RUST_BACKTRACE");
        let mut process = system::spawn(command, kind)?;
        let (input, output, errors) = match system::take_pipes(&mut process) {
            Ok(pipes) => pipes,
            Err(error) => {
                kill_and_collect(process);
                return Err(error);
            }
        };
        let now = Instant::now();
        Ok(Child {
            process: Some(process),
            kind,
            input: InputPipe { pipe: Some(input), unsent: VecDeque::new() },
            output,
            is_output_closed: false,
            partial: Out::Partial::default(),
            errors,
            last_errors: Vec::new(),
            started: now,
            last_heard: now,
            sends: PhantomData,
        })
    }

    /// What does not fit in the pipe waits in a queue. If the child has died, [`Child::receive`] says so.
    pub fn send(&mut self, message: &In) {
        let _ = message.encode(&mut self.input);
    }

    /// Returns the next message, if a whole one has come. After a death the child is of no more use.
    pub fn receive(&mut self, now: Instant) -> Result<Option<Out>, Death> {
        self.input.send_queued();
        if self.input.unsent.len() > MAX_UNSENT_MIB << 20 {
            return Err(Death::Deaf);
        }
        let began = Instant::now();
        while !self.is_output_closed {
            match Out::decode(&mut self.partial, &mut self.output) {
                Ok(message) => {
                    self.last_heard = now;
                    if message.is_some() || began.elapsed() > MAX_READ_TIME {
                        return Ok(message);
                    }
                }
                Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => break,
                Err(error) if error.kind() == ErrorKind::InvalidData => return Err(Death::Garbled),
                Err(_) => self.is_output_closed = true,
            }
        }
        self.check_health(now).map(|()| None)
    }

    fn check_health(&mut self, now: Instant) -> Result<(), Death> {
        let ending = self.process.as_mut().filter(|_| self.is_output_closed);
        let status = ending.and_then(|process| process.try_wait().ok().flatten());
        // A child would stop once this pipe was full.
        let _ = self.errors.by_ref().take(64 << 10).read_to_end(&mut self.last_errors);
        self.last_errors.drain(..self.last_errors.len().saturating_sub(KEPT_ERROR_BYTES));
        match status {
            Some(status) => Err(Death::of(status, &self.last_errors, self.kind)),
            None if self.kind == ChildKind::Ours && now >= self.last_heard + MAX_SILENCE => Err(Death::Silent),
            None => Ok(()),
        }
    }

    /// It fires when there is something to receive.
    pub fn waker(&self) -> Option<Waker<'_>> {
        if self.is_output_closed { self.errors.waker() } else { self.output.waker() }
    }

    /// How soon [`Child::receive`] should be called even if the waker does not fire.
    pub fn next_look(&self, now: Instant) -> Duration {
        if self.has_queue() { WRITE_PAUSE } else { (self.last_heard + MAX_SILENCE).saturating_duration_since(now) }
    }

    pub fn age(&self) -> Duration {
        self.started.elapsed()
    }

    /// Whether something that was sent still waits for room in the pipe.
    pub fn has_queue(&self) -> bool {
        !self.input.unsent.is_empty()
    }

    /// How many of the bytes that were sent the child has yet to read.
    #[cfg(target_os = "linux")]
    pub fn unread_bytes(&self) -> usize {
        self.input.unsent.len() + self.input.pipe.as_ref().map_or(0, system::unread_bytes)
    }

    /// The child reads what is in the pipe, and then meets its end.
    #[cfg(target_os = "linux")]
    pub fn close_input(&mut self) {
        self.input = InputPipe::default();
    }

    pub fn set_suspended(&mut self, is_suspended: bool) {
        if let Some(process) = &mut self.process {
            system::set_suspended(process, is_suspended);
        }
    }
}

impl<In, Out: Decode> Drop for Child<In, Out> {
    fn drop(&mut self) {
        if let Some(process) = self.process.take() {
            kill_and_collect(process);
        }
    }
}

/// A stalled disk can keep even a killed process for ever, so a thread of its own waits for it.
fn kill_and_collect(mut process: system::Process) {
    system::kill(&mut process);
    if matches!(process.try_wait(), Ok(None)) {
        let _ = thread::Builder::new().name("reaper".to_owned()).stack_size(64 << 10).spawn(move || process.wait());
    }
}

/// A child's standard input, which takes any amount at once.
#[derive(Default)]
struct InputPipe {
    pipe: Option<system::Writer>,
    unsent: VecDeque<u8>,
}

impl InputPipe {
    fn send_queued(&mut self) {
        if let Some(pipe) = self.pipe.as_mut().filter(|_| !self.unsent.is_empty()) {
            let count = pipe.write(self.unsent.as_slices().0).unwrap_or(0);
            self.unsent.drain(..count);
        }
    }
}

impl Write for InputPipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.send_queued();
        let pipe = self.pipe.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        let count = if self.unsent.is_empty() { pipe.write(bytes).unwrap_or(0) } else { 0 };
        self.unsent.extend(&bytes[count..]);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
