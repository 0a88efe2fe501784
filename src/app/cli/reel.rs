//! A session on a simulated clock: which pictures an export has, and when each is shown.

use std::time::Duration;

use shakmaty::Position;

use super::terminal::{Failure, log};
use crate::app::session::{Effect, Session};
use crate::raster::Rect;
use crate::show::Event;
use crate::show::items::{Item, Moment};
use crate::sound::Cue;
use crate::view::FrameOptions;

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
    /// A run that draws nothing skips the frames in which nothing happens.
    pub is_for_sound: bool,
}

pub struct Reel<'a> {
    pub session: &'a mut Session,
    /// When the picture in hand is shown. Once there is no next one, when the export ends.
    pub time: Duration,
    /// The sounds since they were last taken, each with its time.
    pub cues: Vec<(Duration, Cue)>,
    options: ReelOptions,
    has_quit: bool,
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
        let mut reel = Reel { session, time: Duration::ZERO, cues: Vec::new(), options, has_quit: false };
        reel.take_effects()?;
        Ok(reel)
    }

    /// Returns where the picture changed. It fails if the picture could not be drawn.
    pub fn draw(&mut self, options: FrameOptions) -> Result<Vec<Rect>, Failure> {
        let damage = self.session.draw_settled(options);
        self.take_effects().map(|()| damage)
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
            self.take_effects()?;
            if self.has_quit {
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
        let frame_at = |time: Duration| (time.as_nanos() + 1) * fps / 1_000_000_000;
        let frame = frame_at(self.time + self.time_to_skip()).max(frame_at(self.time) + 1);
        Duration::from_nanos((frame * 1_000_000_000 / fps) as u64)
    }

    /// It ends just before anything happens, so that this still falls in the same frame as in the video.
    fn time_to_skip(&self) -> Duration {
        const MARGIN: Duration = Duration::from_millis(1);
        let player = self.session.player();
        // The player foretells neither the cut of an endless item, nor the end of a movie's last pause.
        let may_end = |item: &Item| {
            (self.options.max_length.is_none() && item.is_endless())
                || matches!(item, Item::Movie(movie) if movie.run().is_over())
        };
        if !self.options.is_for_sound || self.options.steps || player.item().is_some_and(may_end) {
            return Duration::ZERO;
        }
        player.next_change().min(self.session.next_work()).saturating_sub(MARGIN)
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

    fn take_effects(&mut self) -> Result<(), Failure> {
        self.cues.extend(self.session.take_cues().into_iter().map(|cue| (self.time, cue)));
        for effect in self.session.take_effects() {
            match effect {
                Effect::Log(message) => log(&message),
                Effect::Quit => self.has_quit = true,
                Effect::Fail(message) => return Err(Failure::Input(message)),
                Effect::Print(_) | Effect::Paste | Effect::ToggleFullscreen => {}
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::app::harness::setup_of;
    use crate::raster::Size;
    use crate::show::Options;
    use crate::text::Unplayable;

    const VIDEO: ReelOptions =
        ReelOptions { fps: 30, steps: false, max_length: None, is_trial: false, is_for_sound: false };

    fn session_of(path: &Path) -> Session {
        let options = Options { once: true, is_export: true, sound: Some(true), ..Options::default() };
        let mut setup = setup_of(&[path], options);
        setup.library.ignores_changes = true;
        Session::new(setup, Size { width: 64, height: 48 })
    }

    #[test]
    fn a_run_for_sound_skips_frames_and_keeps_every_sound_in_its_place() {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [
            ("1.txt", "e2 e4 0\nd7 d5 337\ne4 d5 1501"),
            ("2.md", "# Club night"),
            ("3.pgn", "1. f3 {A slip.} e5 2. g4 Qh4# 0-1\n\n[White \"A\"]\n1. e4 d5 2. exd5 *"),
            ("4.txt", "e2 e4 777"),
        ] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let [(all_frames, video), (frames, sound)] = [false, true].map(|is_for_sound| {
            let mut session = session_of(folder.path());
            let mut reel = Reel::new(&mut session, ReelOptions { is_for_sound, ..VIDEO }, None).unwrap();
            let frames = (0..100_000).position(|_| !reel.advance().unwrap()).unwrap();
            (frames, (reel.time, reel.cues.iter().map(|(time, cue)| (*time, cue.sound)).collect::<Vec<_>>()))
        });
        assert_eq!(sound, video);
        assert!(video.1.len() > 10 && frames < all_frames * 2 / 3, "{frames} of {all_frames} frames, {video:?}");
    }

    #[test]
    fn a_panic_fails_the_export_and_names_the_item() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("duel.txt"), "e2 e4 0").unwrap();
        let mut session = session_of(folder.path());
        let mut reel = Reel::new(&mut session, VIDEO, None).unwrap();
        reel.session.send(Event::Panicked { why: Unplayable::new("a bug"), while_drawing: true });
        let drawn = reel.draw(FrameOptions::default());
        assert!(matches!(&drawn, Err(Failure::Input(why)) if why.ends_with("duel.txt: a bug")), "{drawn:?}");
    }
}
