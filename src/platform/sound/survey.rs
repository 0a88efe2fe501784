//! What `chessreel doctor` says of sound.

use std::time::{Duration, Instant};

use super::{Driver, NO_ANSWER, PERIOD};
use crate::sound::{Mixer, Sound, Volume, samples_in};

/// The test is as many beats, each of this length. The first is silent, for a TV to wake its speakers.
const BEATS: [Option<Sound>; 6] =
    [None, Some(Sound::Countdown), Some(Sound::Countdown), Some(Sound::Countdown), Some(Sound::Capture), None];
const BEAT: Duration = Duration::from_millis(400);
const MAX_TIME: Duration = Duration::from_secs(8);

/// Plays a test sound, which takes under three seconds unless the device hangs. Returns lines for a person to read.
pub fn survey() -> Vec<String> {
    let driver = Driver::of_system();
    let cards = driver.card_names();
    let cards = if cards.is_empty() { "none".to_owned() } else { cards.join(", ") };
    let device = driver.choose_device();
    let outcome = match play_test(&driver, &device, MAX_TIME) {
        Ok(()) => format!(
            "three beeps and a thump were played on the device \"{device}\"; if you heard nothing, turn the TV up"
        ),
        Err(why) => format!("nothing can be played on the device \"{device}\": {why}"),
    };
    vec![format!("cards: {cards}"), outcome]
}

pub(super) fn play_test(driver: &Driver, device: &str, longest: Duration) -> Result<(), String> {
    let mut playback = driver.open(device)?;
    let mut mixer = Mixer::default();
    let deadline = Instant::now() + longest;
    for sound in BEATS {
        if let Some(sound) = sound {
            mixer.start(&sound.into());
        }
        for part in mixer.take(samples_in(BEAT), Volume::default()).chunks(samples_in(PERIOD)) {
            while playback.unread() > 2 * part.len() {
                playback.check()?;
                if Instant::now() >= deadline {
                    return Err(NO_ANSWER.to_owned());
                }
                std::thread::sleep(PERIOD / 2);
            }
            playback.write(part.to_vec());
        }
    }
    playback.finish(deadline)
}
