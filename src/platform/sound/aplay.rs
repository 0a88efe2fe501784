//! Sound on Linux, through `aplay`. Each error is a clause for a person to read.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use super::card::{self, SYSTEM_CLASSES};
use super::{BUFFER, NO_ANSWER, PERIOD};
use crate::platform::child::{Child, ChildKind, Death, Encode};
use crate::sound::RATE;
use crate::text::printable;

/// HDMI has no mono, so each sample goes to both sides.
const BYTES_A_SAMPLE: usize = 4;

struct Samples(Vec<i16>);

impl Encode for Samples {
    fn encode(&self, pipe: &mut impl Write) -> io::Result<()> {
        pipe.write_all(&self.0.iter().flat_map(|sample| [sample.to_le_bytes(); 2]).flatten().collect::<Vec<u8>>())
    }
}

pub struct Driver {
    pub program: PathBuf,
}

impl Driver {
    pub fn of_system() -> Driver {
        Driver { program: "aplay".into() }
    }

    pub fn choose_device(&self) -> String {
        card::choose_device()
    }

    pub fn card_names(&self) -> Vec<String> {
        card::card_names(Path::new(SYSTEM_CLASSES))
    }

    pub fn open(&self, device: &str) -> Result<Playback, String> {
        let mut command = Command::new(&self.program);
        command.args(["-q", "-D", device, "-t", "raw", "-f", "S16_LE", "-c", "2", "-r", &RATE.to_string()]);
        command.args(["-B", &BUFFER.as_micros().to_string(), "-F", &PERIOD.as_micros().to_string()]);
        Child::start(&mut command, ChildKind::Foreign).map(Playback).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => "aplay is not installed; install alsa-utils".to_owned(),
            _ => format!("aplay cannot be started: {error}"),
        })
    }
}

/// One run of `aplay`.
pub struct Playback(Child<Samples, Vec<u8>>);

impl Playback {
    /// How many samples it has yet to read.
    pub fn unread(&self) -> usize {
        self.0.unread_bytes() / BYTES_A_SAMPLE
    }

    /// Fails if it has ended.
    pub fn check(&mut self) -> Result<(), String> {
        self.0.receive(Instant::now()).map(drop).map_err(|death| explain(&death))
    }

    pub fn write(&mut self, samples: Vec<i16>) {
        self.0.send(&Samples(samples));
    }

    /// Lets it play what it has. Fails unless it then ends well in time.
    pub fn finish(&mut self, deadline: Instant) -> Result<(), String> {
        self.0.close_input();
        loop {
            match self.0.receive(Instant::now()) {
                Err(Death::Ended { status, .. }) if status.success() => return Ok(()),
                Err(death) => return Err(explain(&death)),
                Ok(_) if Instant::now() >= deadline => return Err(NO_ANSWER.to_owned()),
                Ok(_) => std::thread::sleep(PERIOD),
            }
        }
    }
}

fn explain(death: &Death) -> String {
    let Death::Ended { status, errors } = death else { return format!("aplay {death}") };
    // It reports each pause in the sound as an "underrun!!!", which is no cause of death.
    let message = errors.lines().map(str::trim).rfind(|line| !line.is_empty() && !line.contains("!!!"));
    match message.filter(|_| status.code().is_some()).map(printable) {
        // That is the kernel's ENOTSUPP, which has no text. A Pi's HDMI gives it while it has no EDID.
        Some(message) if message.ends_with(" 524") => format!("the TV is off or has no speakers ({message})"),
        Some(message) => message,
        None => format!("aplay {}", Death::Ended { status: *status, errors: String::new() }),
    }
}
