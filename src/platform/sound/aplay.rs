//! One `aplay`, behind pipes that never block. Each error is a clause for a person to read.

use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdin, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{self, Pid, Signal};

use super::{BUFFER, NO_ANSWER, PERIOD};
use crate::sound::RATE;
use crate::text::printable;

/// HDMI has no mono, so each sample goes to both sides.
const BYTES_A_SAMPLE: usize = 4;
/// How long one that has closed its input gets to say why.
const MAX_EXIT_TIME: Duration = Duration::from_millis(200);

pub struct Aplay {
    child: Child,
    /// None once it is closed.
    input: Option<ChildStdin>,
    messages: ChildStderr,
    last_message: String,
}

impl Aplay {
    /// The kernel ends it when the calling thread ends.
    pub fn start(program: &Path, device: &str) -> Result<Aplay, String> {
        Aplay::spawn(program, device).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => "aplay is not installed; install alsa-utils".to_owned(),
            _ => format!("aplay cannot be started: {error}"),
        })
    }

    fn spawn(program: &Path, device: &str) -> io::Result<Aplay> {
        let mut command = Command::new(program);
        command.args(["-q", "-D", device, "-t", "raw", "-f", "S16_LE", "-c", "2", "-r", &RATE.to_string()]);
        command.args(["-B", &BUFFER.as_micros().to_string(), "-F", &PERIOD.as_micros().to_string()]);
        // In a group of its own, Ctrl+C is the show's to answer.
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).process_group(0);
        let prepare = || Ok(process::set_parent_process_death_signal(Some(Signal::KILL))?);
        // SAFETY: between fork and exec, `prepare` makes one system call, and neither allocates nor locks.
        let mut child = unsafe { command.pre_exec(prepare) }.spawn()?;
        let (input, messages) = child.stdin.take().zip(child.stderr.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        rustix::io::ioctl_fionbio(&input, true)?;
        rustix::io::ioctl_fionbio(&messages, true)?;
        Ok(Aplay { child, input: Some(input), messages, last_message: String::new() })
    }

    /// How many samples are still in the pipe.
    pub fn unread(&self) -> usize {
        let bytes = self.input.as_ref().and_then(|input| rustix::io::ioctl_fionread(input).ok());
        bytes.unwrap_or(0) as usize / BYTES_A_SAMPLE
    }

    /// Fails if it has ended.
    pub fn check(&mut self) -> Result<(), String> {
        // It reports each pause in the sound as an underrun, and would stop if nobody read that.
        self.read_messages();
        if matches!(self.child.try_wait(), Ok(None)) { Ok(()) } else { Err(self.cause()) }
    }

    /// Fails if the pipe is full or closed.
    pub fn write(&mut self, samples: &[i16]) -> Result<(), String> {
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| [sample.to_le_bytes(); 2]).flatten().collect();
        if self.input.as_mut().is_some_and(|input| input.write_all(&bytes).is_ok()) {
            return Ok(());
        }
        self.finish(MAX_EXIT_TIME).and_then(|()| Err(self.cause()))
    }

    /// Lets it play what it has. Fails unless it then ends well in time.
    pub fn finish(&mut self, longest: Duration) -> Result<(), String> {
        self.input = None;
        let deadline = Instant::now() + longest;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            std::thread::sleep(PERIOD);
        }
        match self.child.try_wait() {
            Ok(Some(status)) if status.success() => Ok(()),
            Ok(None) => Err(NO_ANSWER.to_owned()),
            _ => Err(self.cause()),
        }
    }

    fn read_messages(&mut self) {
        let mut bytes = [0; 4096];
        let length = self.messages.read(&mut bytes).unwrap_or(0);
        let text = String::from_utf8_lossy(&bytes[..length]);
        if let Some(line) = text.lines().rfind(|line| !line.trim().is_empty() && !line.contains("!!!")) {
            self.last_message = printable(line.trim());
        }
    }

    fn cause(&mut self) -> String {
        self.read_messages();
        match self.last_message.as_str() {
            "" => "aplay has ended".to_owned(),
            // The kernel's ENOTSUPP, which has no text. A Pi's HDMI gives it while it has no EDID.
            message if message.ends_with(" 524") => format!("the TV is off or has no speakers ({message})"),
            message => message.to_owned(),
        }
    }
}

impl Drop for Aplay {
    fn drop(&mut self) {
        // Once it is collected, its number may be another's.
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
