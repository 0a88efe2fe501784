//! The sound of a video, as a WAV file with one channel of 16-bit PCM.

use std::io::{self, Write};
use std::time::Duration;

use waveadapter::{SampleFormat, WavSpec, WavWriter};

use super::y4m::frames_in;
use crate::sound::{Cue, Mixer, RATE, Volume};

/// It counts frames as [`Y4m`](super::Y4m) does, so each sound starts with the frame that shows its cause.
/// Nothing is mixed until the length is known, so that the file can go down a pipe.
pub struct Track {
    fps: u32,
    frames: u128,
    /// Each with its first sample.
    cues: Vec<(u64, Cue)>,
}

impl Track {
    /// A WAV file holds 4 GiB, which is a little more.
    pub const MAX_HOURS: u64 = 12;

    pub fn new(fps: u32) -> Track {
        Track { fps, frames: 0, cues: Vec::new() }
    }

    /// Call it before adding the picture of that time.
    pub fn add_cue(&mut self, cue: Cue, time: Duration) {
        self.cues.push((self.sample_at(time), cue));
    }

    pub fn add_picture(&mut self, time: Duration) {
        self.frames = self.frame_at(time) + 1;
    }

    pub fn is_too_long(&self, end: Duration) -> bool {
        self.sample_at(end) > Track::MAX_HOURS * 3600 * u64::from(RATE)
    }

    fn frame_at(&self, time: Duration) -> u128 {
        self.frames.max(frames_in(time, self.fps))
    }

    fn sample_at(&self, time: Duration) -> u64 {
        (self.frame_at(time) * u128::from(RATE) / u128::from(self.fps)) as u64
    }

    pub fn write(&self, end: Duration, out: &mut dyn Write) -> io::Result<()> {
        let length = self.sample_at(end);
        out.write_all(&header(length as u32).map_err(io::Error::other)?)?;
        let mut mixer = Mixer::default();
        let mut cues = self.cues.iter().peekable();
        let mut written = 0;
        while written < length {
            while let Some((_, cue)) = cues.next_if(|(start, _)| *start <= written) {
                mixer.start(cue);
            }
            let until = cues.peek().map_or(length, |(start, _)| length.min(*start)).min(written + u64::from(RATE));
            let samples = mixer.take((until - written) as usize, Volume::FULL);
            out.write_all(&samples.into_iter().flat_map(i16::to_le_bytes).collect::<Vec<u8>>())?;
            written = until;
        }
        Ok(())
    }
}

/// A writer puts the lengths in last, which a pipe does not allow. So they are put into its header here.
fn header(samples: u32) -> waveadapter::Result<Vec<u8>> {
    let mut header = Vec::new();
    WavWriter::new_streaming(&mut header, WavSpec::new(1, RATE as usize, SampleFormat::I16))?;
    let end = header.len();
    header[4..8].copy_from_slice(&(end as u32 - 8 + 2 * samples).to_le_bytes());
    header[end - 4..].copy_from_slice(&(2 * samples).to_le_bytes());
    Ok(header)
}
