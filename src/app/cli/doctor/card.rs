//! The test card on the real output, paced as the show is.

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::interview::Interview;
use crate::platform::cec::Tv;
use crate::platform::{Gamepads, Output, Pacer, Signals, sleep, sound};
use crate::raster::{Canvas, Fonts};
use crate::show::ShowTime;
use crate::show::control::Input;
use crate::view::pack::{Layer, Pack};
use crate::view::test_card::Topic;

pub struct CardFindings {
    pub lines: Vec<String>,
    /// Whether Ctrl+C, a closed window or a lost display ended the card early.
    pub is_stopped: bool,
}

/// Plays the test sound.
pub fn survey_sound() -> Vec<String> {
    sound::survey().iter().map(|line| format!("sound: {line}")).collect()
}

/// `wait` is the time for each question.
pub fn show(output: &mut dyn Output, wait: Duration, signals: &Signals) -> CardFindings {
    let mut card = CardShow { output, interview: Interview::new(wait), sound: None, frames: 0 };
    let started = Instant::now();
    let ending = card.run(signals);
    let rate = f64::from(card.frames) / started.elapsed().as_secs_f64();

    let mut lines = card.output.describe();
    lines.push(format!("test card: {} frames, {rate:.1} a second", card.frames));
    lines.extend(card.interview.lines());
    match &ending {
        Ok(()) => lines.extend(card.sound.map_or_else(survey_sound, |thread| thread.join().unwrap_or_default())),
        Err(why) => lines.push(format!("test card: {why}")),
    }
    CardFindings { lines, is_stopped: ending.is_err() }
}

struct CardShow<'a> {
    output: &'a mut dyn Output,
    interview: Interview,
    /// The sound plays beside the picture, from when its question comes up.
    sound: Option<JoinHandle<Vec<String>>>,
    frames: u32,
}

impl CardShow<'_> {
    fn run(&mut self, signals: &Signals) -> Result<(), String> {
        let fonts = Fonts::builtin();
        let pack = Pack::new(Layer::default(), Default::default());
        let mut canvas = Canvas::new(self.output.size());
        let mut pads = Gamepads::connect();
        let mut tv = Tv::default();
        let started = Instant::now();
        let mut pacer = Pacer::new(started);
        let mut due = started;
        self.output.show_pointer(false);
        loop {
            let now = Instant::now();
            let mut inputs = Vec::new();
            if self.output.poll(&mut inputs) || self.output.size() != canvas.size() {
                canvas = Canvas::new(self.output.size());
            }
            pads.poll(now, &mut inputs);
            tv.follow(None, now);
            tv.poll(&mut inputs);
            if signals.stop_requested() || inputs.contains(&Input::Close) {
                return Err("it was closed".to_owned());
            }
            self.interview.advance_to(ShowTime::START + (now - started));
            for input in inputs {
                self.interview.input(input);
            }
            let Some(card) = self.interview.card() else { return Ok(()) };
            if card.topic == Topic::Sound && self.sound.is_none() {
                self.sound = thread::Builder::new().spawn(survey_sound).ok();
            }

            due = pacer.follow(self.output.refresh(now), now, due);
            if pacer.is_ready() && now >= due {
                let damage = canvas.draw(card.compose(canvas.size(), &fonts, &pack), &pack, &fonts);
                self.output.present(canvas.frame(), &damage)?;
                self.frames += 1;
                due = pacer.frame_after(now);
            }
            if let Some(mut wakers) = self.output.wakers() {
                wakers.extend(pads.wakers());
                wakers.extend(tv.wakers());
                sleep(&wakers, pacer.wake_for(due).saturating_duration_since(Instant::now()));
            }
        }
    }
}
