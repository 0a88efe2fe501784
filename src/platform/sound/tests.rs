//! The stream on a simulated clock, with shell scripts for `aplay`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::stream::{LINGER, MAX_STALL, RETRY_PAUSE, SoundStream};
use super::survey::play_test;
use super::{BUFFER, Driver, PERIOD};
use crate::sound::{Cue, Sound, Volume, samples_in};

const WORKING: &str = "exec cat >heard";

struct Rig {
    folder: TempDir,
    stream: SoundStream,
    now: Instant,
}

fn wait_until(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !is_done() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_micros(200));
    }
}

impl Rig {
    fn new(script: &str) -> Rig {
        let folder = tempfile::tempdir().unwrap();
        let now = Instant::now();
        let mut rig =
            Rig { stream: SoundStream::new(Driver { program: folder.path().join("aplay") }, now), folder, now };
        rig.install(script);
        rig.stream.set_volume(Some(Volume::FULL), now);
        rig
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Another process writes it, since a file that a sibling test's fork holds open could not be run.
    fn install(&self, script: &str) {
        let script = format!("#!/bin/sh\ncd \"$(dirname \"$0\")\"\necho $$ >pid\n{script}\n");
        let mut shell = Command::new("sh");
        shell.args(["-c", "printf %s \"$1\" >aplay && chmod +x aplay", "sh", &script]);
        assert!(shell.current_dir(self.folder.path()).status().unwrap().success());
    }

    fn unread(&self) -> Option<usize> {
        self.stream.playback.as_ref().map(|playback| playback.unread())
    }

    fn play(&mut self) {
        self.stream.play(&Cue { sound: Sound::Capture, clip: Some([0.5; 100].into()) }, self.now);
    }

    /// Lets time pass, with a device that keeps up.
    fn run(&mut self, time: Duration) {
        for _ in 0..time.as_millis() / PERIOD.as_millis() {
            self.stream.feed(self.now).unwrap();
            wait_until(|| self.unread().unwrap_or(0) == 0);
            self.now += PERIOD;
        }
    }

    /// Returns the left channel, once so much has been heard.
    fn heard(&self, time: Duration) -> Vec<i16> {
        wait_until(|| fs::read(self.path("heard")).is_ok_and(|bytes| bytes.len() >= 4 * samples_in(time)));
        fs::read(self.path("heard")).unwrap().chunks(4).map(|pair| i16::from_le_bytes([pair[0], pair[1]])).collect()
    }

    fn process(&self) -> PathBuf {
        wait_until(|| fs::read_to_string(self.path("pid")).is_ok_and(|pid| pid.ends_with('\n')));
        PathBuf::from(format!("/proc/{}", fs::read_to_string(self.path("pid")).unwrap().trim()))
    }

    fn failure(&mut self) -> String {
        let mut failure = None;
        wait_until(|| {
            // It moves on only as far as keeps a slow start from counting as a stall.
            if self.unread().is_some() {
                let stat = self.process().join("stat");
                wait_until(|| fs::read_to_string(&stat).is_ok_and(|stat| stat.contains(") Z ")));
            }
            self.now += PERIOD;
            failure = self.stream.feed(self.now).err();
            failure.is_some()
        });
        failure.unwrap()
    }
}

#[test]
fn a_sound_is_queued_behind_less_than_a_buffer_and_then_the_stream_rests() {
    let mut rig = Rig::new(WORKING);
    let before = Duration::from_millis(200);
    rig.run(before);
    rig.play();
    rig.run(LINGER + PERIOD);
    assert_eq!(rig.stream.next_feed(rig.now), None);
    let heard = rig.heard(before + LINGER);
    assert_eq!(heard.iter().position(|&sample| sample != 0), Some(samples_in(before + BUFFER - PERIOD)));
    assert_eq!(heard.iter().filter(|&&sample| sample == 16384).count(), 100);
}

#[test]
fn silence_ends_the_process() {
    let mut rig = Rig::new(WORKING);
    rig.run(PERIOD);
    let process = rig.process();
    assert!(process.exists());
    rig.stream.set_volume(None, rig.now);
    rig.play();
    wait_until(|| !process.exists());
    assert_eq!(rig.stream.next_feed(rig.now), None);
}

#[test]
fn a_device_that_fails_is_tried_again_after_a_pause() {
    let mut rig = Rig::new("echo 'aplay: main:831: audio open error: Unknown error 524' >&2; exit 1");
    assert!(rig.failure().contains("the TV is off"));
    rig.install(WORKING);
    rig.play();
    assert_eq!(rig.stream.next_feed(rig.now), None);
    rig.now += RETRY_PAUSE;
    rig.play();
    rig.run(PERIOD);
    assert_eq!(rig.heard(BUFFER)[0], 16384);
}

#[test]
fn a_device_that_hangs_is_given_no_backlog_and_then_given_up() {
    let mut rig = Rig::new("exec sleep 600");
    let start = rig.now;
    rig.stream.feed(start).unwrap();
    let process = rig.process();
    while rig.stream.feed(rig.now).is_ok() {
        assert_eq!(rig.unread(), Some(samples_in(BUFFER)));
        assert!(rig.now <= start + MAX_STALL);
        rig.play();
        rig.now += PERIOD;
    }
    wait_until(|| !process.exists());
}

#[test]
fn a_missing_program_names_its_package() {
    let mut rig = Rig::new("");
    fs::remove_file(rig.path("aplay")).unwrap();
    assert!(rig.failure().ends_with("install alsa-utils"));
}

#[test]
fn the_test_sound_is_played_whole_or_the_failure_is_named() {
    let rig = Rig::new(WORKING);
    let play = || play_test(&Driver { program: rig.path("aplay") }, "default", Duration::from_secs(120));
    assert_eq!(play(), Ok(()));
    let heard = rig.heard(Duration::from_millis(2400));
    let beats: Vec<bool> = heard.chunks(heard.len() / 6).map(|beat| beat.iter().any(|&own| own > 1000)).collect();
    assert_eq!(beats, [false, true, true, true, true, false]);
    rig.install("echo 'Device or resource busy' >&2; exit 1");
    assert_eq!(play(), Err("Device or resource busy".to_owned()));
}
