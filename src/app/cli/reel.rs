//! A session on a simulated clock: which pictures an export has, and when each is shown.

use std::time::Duration;

use shakmaty::Position;

use super::terminal::{Failure, log};
use crate::app::session::{Effect, Session};
use crate::show::Event;
use crate::show::items::{Item, Moment};
use crate::sound::Cue;

const SAMPLE_SPACING: usize = 7;
/// Finding the end of an endless movie could take hours, so the player gets only so many steps
/// of work when an item opens, and after each frame.
const WORK_AT_OPENING: usize = 60_000;
const WORK_A_FRAME: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct ReelOptions {
    pub fps: u32,
    /// One picture for each position.
    pub steps: bool,
    pub max_length: Option<Duration>,
    /// A trial run skips positions that bring no new colours.
    pub is_trial: bool,
}

pub struct Reel<'a> {
    pub session: &'a mut Session,
    /// When the picture in hand is shown. Once there is no next one, when the export ends.
    pub time: Duration,
    /// The sounds since they were last taken, each with its time.
    pub cues: Vec<(Duration, Cue)>,
    options: ReelOptions,
}

impl<'a> Reel<'a> {
    /// Opens the first item, at `start` if that is given.
    pub fn new(session: &'a mut Session, options: ReelOptions, start: Option<Moment>) -> Result<Reel<'a>, Failure> {
        session.settle(WORK_AT_OPENING);
        if let Some(moment) = start {
            session.send(Event::GoTo(moment));
            // For the engine, which is only now asked about this position.
            session.settle(0);
        }
        let mut reel = Reel { session, time: Duration::ZERO, cues: Vec::new(), options };
        reel.take_effects()?;
        Ok(reel)
    }

    /// Moves on to the next picture. Returns false if there is none.
    pub fn advance(&mut self) -> Result<bool, Failure> {
        let before = self.position();
        loop {
            let elapsed = self.next_moment() - self.time;
            self.time += elapsed;
            if let Some(length) = self.options.max_length.filter(|&length| self.time >= length) {
                self.time = length;
                return Ok(false);
            }
            self.session.advance(elapsed);
            self.session.settle(if self.session.player().is_loading() { WORK_AT_OPENING } else { WORK_A_FRAME });
            if !self.take_effects()? {
                return Ok(false);
            }
            if !self.options.steps || (self.position() != before && !(self.options.is_trial && self.is_routine())) {
                return Ok(true);
            }
        }
    }

    fn next_moment(&self) -> Duration {
        let player = self.session.player();
        if self.options.steps && matches!(player.item(), Some(Item::Game(_))) && !player.next_change().is_zero() {
            return self.time + player.next_change();
        }
        // Frames fall on a grid, so that rounding never adds up.
        let fps = u128::from(self.options.fps);
        let frame = (self.time.as_nanos() + 1) * fps / 1_000_000_000 + 1;
        Duration::from_nanos((frame * 1_000_000_000 / fps) as u64)
    }

    fn position(&self) -> Option<(u64, u64)> {
        let showing = self.session.player().state().showing.filter(|_| self.options.steps)?;
        Some((showing.serial, showing.item.position_key()))
    }

    /// Whether this position of a game looks much like others, which are drawn.
    fn is_routine(&self) -> bool {
        let Some(Item::Game(game)) = self.session.player().item() else { return false };
        let is_marked = game.note().is_some_and(|note| !note.strokes.is_empty());
        let is_sample = game.depth() < SAMPLE_SPACING || game.depth() % SAMPLE_SPACING == 0 || game.is_at_end();
        !(is_sample || is_marked || game.position().is_some_and(Position::is_check))
    }

    /// Returns whether the show goes on.
    fn take_effects(&mut self) -> Result<bool, Failure> {
        self.cues.extend(self.session.take_cues().into_iter().map(|cue| (self.time, cue)));
        let mut goes_on = true;
        for effect in self.session.take_effects() {
            match effect {
                Effect::Log(message) => log(&message),
                Effect::Quit => goes_on = false,
                Effect::Fail(message) => return Err(Failure::Input(message)),
                Effect::Print(_) | Effect::Paste | Effect::ToggleFullscreen => {}
            }
        }
        Ok(goes_on)
    }
}
