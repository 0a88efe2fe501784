//! Keeps the device fed, only just ahead of the clock, and opens it again when it fails.
//!
//! It is told the time: call [`SoundStream::play`] for each cue, and [`SoundStream::feed`] after that and at
//! [`SoundStream::next_feed`].

use std::time::{Duration, Instant};

use super::{BUFFER, Driver, NO_ANSWER, PERIOD, Playback};
use crate::sound::{Cue, Mixer, Volume, samples_in};

/// Silence follows a sound for this long, since a TV may swallow the start of a new stream.
pub(super) const LINGER: Duration = Duration::from_secs(5);
pub(super) const RETRY_PAUSE: Duration = Duration::from_secs(5);
/// A device that reads nothing for this long is given up.
pub(super) const MAX_STALL: Duration = Duration::from_secs(3);

pub struct SoundStream {
    driver: Driver,
    pub(super) playback: Option<Playback>,
    device: String,
    mixer: Mixer,
    /// There is no volume while the show is to be silent.
    volume: Option<Volume>,
    /// When the last sample that was written will have been heard.
    written_until: Instant,
    /// From then on nothing is written, until the next cue.
    rests_from: Instant,
    retry_from: Instant,
    stalled_since: Option<Instant>,
}

impl SoundStream {
    pub fn new(driver: Driver, now: Instant) -> SoundStream {
        SoundStream {
            driver,
            playback: None,
            device: String::new(),
            mixer: Mixer::default(),
            volume: None,
            written_until: now,
            rests_from: now,
            retry_from: now,
            stalled_since: None,
        }
    }

    /// With no volume it lets go of the device. With a volume it opens the device, to be ready for the first sound.
    pub fn set_volume(&mut self, volume: Option<Volume>, now: Instant) {
        self.volume = volume;
        if volume.is_some() {
            self.rests_from = now + LINGER;
        } else {
            self.stop(now);
        }
    }

    pub fn play(&mut self, cue: &Cue, now: Instant) {
        if self.volume.is_some() && now >= self.retry_from {
            self.mixer.start(cue);
            self.rests_from = now + LINGER;
        }
    }

    /// Returns how soon it must be fed, or None while it rests.
    pub fn next_feed(&self, now: Instant) -> Option<Duration> {
        let is_wanted = now < self.rests_from || !self.mixer.is_silent();
        is_wanted.then(|| (self.written_until + PERIOD).saturating_duration_since(now + BUFFER))
    }

    /// Writes what is due. The error says why there is no sound.
    pub fn feed(&mut self, now: Instant) -> Result<(), String> {
        let Some(volume) = self.volume.filter(|_| self.next_feed(now) == Some(Duration::ZERO)) else { return Ok(()) };
        self.write(volume, now).map_err(|why| {
            self.stop(now);
            self.retry_from = now + RETRY_PAUSE;
            format!("there is no sound from the device \"{}\": {why}", self.device)
        })
    }

    fn write(&mut self, volume: Volume, now: Instant) -> Result<(), String> {
        let playback = match &mut self.playback {
            Some(playback) => playback,
            None => {
                self.device = self.driver.choose_device();
                self.playback.insert(self.driver.open(&self.device)?)
            }
        };
        playback.check()?;
        let unread = playback.unread();
        self.stalled_since = (unread > 0).then(|| self.stalled_since.unwrap_or(now));
        if self.stalled_since.is_some_and(|since| now - since >= MAX_STALL) {
            return Err(NO_ANSWER.to_owned());
        }
        let is_silent = self.mixer.is_silent();
        if !is_silent {
            self.rests_from = now + LINGER;
        }
        let mut samples = Vec::new();
        self.written_until = self.written_until.max(now);
        while self.written_until + PERIOD <= now + BUFFER {
            samples.extend(self.mixer.take(samples_in(PERIOD), volume));
            self.written_until += PERIOD;
        }
        // What waits in the pipe makes every later sound late. A slow device catches up by missing
        // silence, and one that is far behind by missing sound.
        let is_dropped = unread >= samples_in(BUFFER) || (unread > 0 && is_silent);
        if !is_dropped {
            playback.write(samples);
        }
        Ok(())
    }

    fn stop(&mut self, now: Instant) {
        self.playback = None;
        self.mixer = Mixer::default();
        self.rests_from = now;
        self.stalled_since = None;
    }
}
