//! Decodes a WAV file into a clip's samples.

use std::io::{Cursor, ErrorKind};

use waveadapter::{WavError, WavReader};

use super::resample::resample;
use crate::text::Unplayable;

pub const MAX_MIB: u64 = 32;
const MAX_SECONDS: u32 = 10;
const MIN_RATE: u32 = 4_000;
const MAX_RATE: u32 = 192_000;
/// Whatever is quieter at the start is cut off, so that the sound comes with its picture. It is -54 dB.
const SILENCE: f32 = 0.002;
/// A program that writes to a pipe cannot know the length, and gives about 2 or 4 GiB.
const UNKNOWN_LENGTH: u64 = 0x7000_0000;
const CUT_SHORT: &str = "it is cut short; copy or save it again";

pub fn decode(bytes: &[u8]) -> Result<Vec<f32>, Unplayable> {
    if bytes.get(8..12) != Some(b"WAVE") {
        return Err(refusal(other_kind(bytes)));
    }
    let mut reader = WavReader::new(Cursor::new(bytes)).map_err(unreadable)?;
    let rate = u32::try_from(reader.sample_rate()).unwrap_or(u32::MAX);
    if !(MIN_RATE..=MAX_RATE).contains(&rate) {
        return Err(refusal(&format!("its rate of {rate} Hz is past the limit of {MIN_RATE} to {MAX_RATE} Hz")));
    }
    let header = reader.params();
    let stored_length = (bytes.len() as u64).saturating_sub(header.data_offset).min(header.data_length);
    if stored_length < header.data_length && header.data_length < UNKNOWN_LENGTH {
        return Err(Unplayable::new(CUT_SHORT));
    }
    if reader.sample_format().is_some() && stored_length > u64::from(MAX_SECONDS * rate) * header.frame_bytes() as u64 {
        return Err(Unplayable::new(format!("it is over the limit of {MAX_SECONDS} seconds for a sound; shorten it")));
    }
    let samples = reader.read_all_to_float::<f32>().map_err(unreadable)?.take_data();
    let mean = |frame: &[f32]| frame.iter().sum::<f32>() / frame.len() as f32;
    let in_range = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
    let mono = samples.chunks(reader.channels().max(1)).map(mean).map(in_range);
    Ok(resample(mono.skip_while(|sample| sample.abs() < SILENCE).collect(), rate))
}

fn refusal(why: &str) -> Unplayable {
    Unplayable::new(format!("{why}; save it as a WAV with 16-bit PCM"))
}

fn unreadable(error: WavError) -> Unplayable {
    match error {
        WavError::Io(error) if error.kind() == ErrorKind::UnexpectedEof => Unplayable::new(CUT_SHORT),
        WavError::UnsupportedFormat(_) => refusal("it is compressed, with ADPCM or MP3 for example"),
        _ => refusal("its header is damaged"),
    }
}

fn other_kind(bytes: &[u8]) -> &'static str {
    match bytes {
        [] => "it is empty",
        [b'I', b'D', b'3', ..] | [0xff, 0xe2..=0xfb, ..] => "it is an MP3 or AAC file",
        [b'O', b'g', b'g', b'S', ..] => "it is an Ogg file",
        [b'f', b'L', b'a', b'C', ..] => "it is a FLAC file",
        [b'F', b'O', b'R', b'M', ..] => "it is an AIFF file",
        [_, _, _, _, b'f', b't', b'y', b'p', ..] => "it is an M4A file",
        _ => "it is not a WAV file",
    }
}

#[cfg(test)]
pub mod tests {
    use std::f32::consts::TAU;
    use std::io::Cursor;

    use hound::{SampleFormat, WavSpec, WavWriter};
    use proptest::prelude::*;

    use super::*;
    use crate::sound::RATE;
    use crate::sound::mixer::peak_of;

    fn wave(pitch: f32, index: u32, rate: u32) -> f32 {
        0.5 * (TAU * pitch * index as f32 / rate as f32).cos()
    }

    /// Makes a file that lasts a tenth of a second. 0 bits stand for floating point.
    pub fn tone(pitch: f32, sample_rate: u32, bits: u16, channels: u16) -> Vec<u8> {
        let (sample_format, bits_per_sample) =
            if bits == 0 { (SampleFormat::Float, 32) } else { (SampleFormat::Int, bits) };
        let mut file = Cursor::new(Vec::new());
        let spec = WavSpec { channels, sample_rate, bits_per_sample, sample_format };
        let mut writer = WavWriter::new(&mut file, spec).unwrap();
        for index in 0..sample_rate / 10 * u32::from(channels) {
            let sample = wave(pitch, index / u32::from(channels), sample_rate);
            match bits {
                0 => writer.write_sample(sample).unwrap(),
                _ => writer.write_sample((sample * 2f32.powi(i32::from(bits) - 1)) as i32).unwrap(),
            }
        }
        writer.finalize().unwrap();
        file.into_inner()
    }

    #[test]
    fn every_usual_rate_depth_and_channel_count_gives_the_same_tone() {
        for case in [(8000, 8, 1), (22050, 16, 1), (44100, 16, 2), (48000, 24, 6), (96000, 32, 2), (192_000, 0, 2)] {
            let samples = decode(&tone(440.0, case.0, case.1, case.2)).unwrap();
            assert_eq!(samples.len(), 4800, "{case:?}");
            let errors: Vec<f32> = (100..4700).map(|at| samples[at as usize] - wave(440.0, at, RATE)).collect();
            assert!(peak_of(&errors) < 0.012, "{case:?}");
        }
    }

    #[test]
    fn a_pitch_too_high_for_the_track_does_not_come_back_as_a_lower_one() {
        assert!(peak_of(&decode(&tone(40_000.0, 96000, 16, 1)).unwrap()[100..4700]) < 0.005);
    }

    #[test]
    fn tags_an_unknown_length_and_silence_at_the_start_change_nothing() {
        let file = tone(440.0, 48000, 16, 1);
        let (head, samples) = (&file[..36], &file[44..]);
        let untidy = [head, b"LIST\x03\0\0\0abc\0", b"data\xff\xff\xff\xff", &[0; 9600], samples].concat();
        assert_eq!(decode(&untidy).unwrap(), decode(&file).unwrap());
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let file = tone(440.0, 8000, 16, 1);
        let long = [&file[..40], &[0xff; 4], &[1; 160_002]].concat();
        let adpcm = [&file[..20], &[2], &file[21..]].concat();
        let cases: [(&[u8], &str); 6] = [
            (b"", "empty"),
            (b"ID3\x04", "MP3"),
            (&file[..500], "cut short"),
            (&long, "limit of 10 seconds"),
            (&adpcm, "compressed"),
            (&tone(440.0, 1000, 16, 1), "limit of 4000"),
        ];
        for (bytes, cause) in cases {
            let message = decode(bytes).unwrap_err().message;
            assert!(message.contains(cause), "{message}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn a_damaged_file_gives_a_message_or_sane_samples(
            bits in prop::sample::select(vec![0, 8, 16, 24]),
            changes in prop::collection::vec((0..90usize, prop_oneof![Just(0), Just(255), any::<u8>()]), 1..4),
        ) {
            let mut file = tone(440.0, 4000, bits, 2);
            for (place, byte) in changes {
                file[place] = byte;
            }
            match decode(&file) {
                Ok(samples) => prop_assert!(samples.iter().all(|sample| sample.abs() < 2.0)),
                Err(why) => prop_assert!(why.message.contains("; ")),
            }
        }
    }
}
