//! A whole show, which plays and draws whatever is accepted while keys are pressed at random.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::parts;
use crate::app::harness::monkey::Monkey;
use crate::app::harness::rig::{Rig, check, setup_of};
use crate::show::Options;
use crate::show::playlist::{ItemSettings, ScreenSettings};
use crate::text::hash;

/// A show in a folder of its own.
struct Trial {
    folder: PathBuf,
    rig: Rig,
    _outer: tempfile::TempDir,
}

thread_local! {
    /// Kept from input to input, since preparing fonts and sprites would take most of the time.
    static TRIAL: RefCell<Trial> = RefCell::new(Trial::new());
}

impl Trial {
    fn new() -> Trial {
        let outer = tempfile::tempdir().expect("there is a temporary folder");
        let folder = outer.path().join("show");
        let trial = Trial { rig: Rig::new(&[], 200, 112), folder, _outer: outer };
        fs::create_dir(&trial.folder).expect("the folder is writable");
        trial
    }

    fn write(&self, name: &str, bytes: &[u8]) -> PathBuf {
        let path = self.folder.join(name);
        fs::write(&path, bytes).expect("the folder is writable");
        path
    }

    /// It is locked, so that random input cannot leave the folder.
    /// With a `delay`, the file is followed live.
    fn start(&mut self, path: &Path, delay: Option<Duration>) {
        let screen = ScreenSettings { locked: Some(true), ..ScreenSettings::default() };
        let mut setup = setup_of(&[path], Options { screen, ..Options::default() });
        setup.library.roots[0].settings =
            ItemSettings { live: Some(delay.is_some()), ..ItemSettings::default() }.into();
        setup.library.flags.delay = delay.unwrap_or_default();
        self.rig.session.restart(setup.options, setup.library);
    }

    fn play(&mut self, seed: u64, steps: usize) {
        /// A movie may take a day, and looking ahead through it all would stall the fuzzer.
        const MAX_WORK: usize = 300;
        let mut monkey = Monkey::new(seed);
        self.rig.work_limit = MAX_WORK;
        for _ in 0..steps {
            self.rig.advance(Duration::from_millis(monkey.below(2500)));
            if self.rig.session.player().played().0.back().is_none_or(|name| name.starts_with("builtin:")) {
                return;
            }
            self.rig.draw();
            monkey.poke(&mut self.rig);
            check_log(&mut self.rig);
        }
    }
}

/// The session contains a panic, which the fuzzer must still see.
pub fn check_log(rig: &mut Rig) {
    for line in rig.take_log() {
        assert!(!line.contains("which is a bug"), "{line}");
    }
}

fn play_file(name: &str, bytes: &[u8]) {
    TRIAL.with_borrow_mut(|trial| {
        let path = trial.write(name, bytes);
        trial.start(&path, None);
        trial.play(hash(bytes), 8);
    });
}

pub fn movie(bytes: &[u8]) {
    play_file("input.txt", bytes);
}

pub fn pgn(bytes: &[u8]) {
    TRIAL.with_borrow(|trial| check(&trial.write("input.pgn", bytes)));
    play_file("input.pgn", bytes);
}

pub fn playlist(bytes: &[u8]) {
    // With no slash, plain or encoded, a path cannot reach past the trial's own folders. No address is
    // fetched, since the rig has no program to run as a fetcher.
    let bytes: Vec<u8> =
        bytes.iter().map(|&byte| if matches!(byte, b'/' | b'\\' | b'%') { b'_' } else { byte }).collect();
    TRIAL.with_borrow(|trial| {
        trial.write("a.txt", b"e2 e4 10");
        trial.write("b.pgn", b"1. e4 e5 *\n\n1. d4 d5 1-0\n\n1. c4 c5 0-1");
    });
    play_file(if bytes.len().is_multiple_of(2) { "list.toml" } else { "list.m3u" }, &bytes);
}

/// Each part is a version of the followed file.
pub fn live(bytes: &[u8]) {
    TRIAL.with_borrow_mut(|trial| {
        let delay = Duration::from_secs(bytes.len() as u64 % 3);
        trial.start(&trial.write("live.pgn", b""), Some(delay));
        for version in parts(bytes).take(6) {
            trial.write("live.pgn", version);
            trial.play(hash(version), 2);
        }
    });
}
