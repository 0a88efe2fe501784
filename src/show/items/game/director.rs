//! The pace of a game that is put on for passers-by: quiet moves go quickly, and turning points are held.

use std::cmp::Reverse;
use std::time::Duration;

use super::item::GameItem;
use crate::chess::pgn::story::{Incident, worth};
use crate::show::options::Options;
use crate::show::playlist::{GAME_TIME_IN_MIX, ItemSettings};
use crate::show::words::reading_time;

/// The card needs this long to be read, and a turning point twice as long to sink in.
const READING_TIME: Duration = Duration::from_secs(1);
/// The eye can follow quiet moves at the first pace. Only a long game needs the second to fit its time.
const QUIET_TIME: Duration = Duration::from_millis(330);
const HURRIED_TIME: Duration = Duration::from_millis(170);
/// A game that has time left slows down, until its quiet moves take this many times as long as usual.
const MAX_STRETCH: f32 = 1.4;

/// How much a move deserves to be held, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum MoveWeight {
    Quiet,
    /// The number is the worth of what it takes, in pawns.
    Incident(i32),
    TurningPoint,
    Highlight,
}

/// What the director does with a position of the main line. What there is no time to read stays off the card.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shot {
    pub length: Duration,
    /// The card tells of the move at this depth, which is an earlier one if the next to tell of follows at once.
    pub told: Option<usize>,
    pub shows_comment: bool,
    pub shows_material: bool,
}

impl GameItem {
    /// Puts the game under the director, if the flags, the playlist or the mix ask for that.
    pub fn direct(&mut self, settings: &ItemSettings, options: &Options) {
        self.is_directed = options.director.or(settings.director).unwrap_or(settings.is_mixed) && !options.steps;
        // Every move of a puzzle matters, and is to be thought about.
        if self.is_directed && !self.is_puzzle && !self.incidents().is_empty() {
            let has_own_pace = settings.move_time.or(options.move_time).is_some();
            let time_in_mix = (settings.is_mixed && !has_own_pace).then_some(GAME_TIME_IN_MIX);
            self.shots = self.plan_shots(settings.seconds.or(time_in_mix));
            self.steady_the_card();
        }
    }

    /// There is no shot for a variation, or once someone has stepped through the game.
    pub(super) fn shot(&self) -> Option<Shot> {
        self.shots.get(self.depth()).copied().filter(|_| !self.is_studied && self.is_on_main_line())
    }

    fn weight(&self, depth: usize) -> MoveWeight {
        let note = self.game.note(self.main_line[depth]);
        let is_marked = note.is_some_and(|note| {
            !note.strokes.is_empty() || note.nags.iter().any(|nag| matches!(nag.symbol(), Some("!!" | "??")))
        });
        match self.incidents()[depth] {
            _ if is_marked => MoveWeight::Highlight,
            Some(Incident::Sacrifice(_) | Incident::Promotion(_)) => MoveWeight::Highlight,
            Some(incident) if incident.is_turning_point() => MoveWeight::TurningPoint,
            Some(Incident::Capture { taken, .. } | Incident::Exchange(taken)) => MoveWeight::Incident(worth(taken)),
            Some(_) => MoveWeight::Incident(2),
            None => MoveWeight::Quiet,
        }
    }

    /// Every move gets a short time, and what is left of `time` goes to those that most deserve to be held.
    fn plan_shots(&self, time: Option<Duration>) -> Vec<Shot> {
        let last = self.incidents().len() - 1;
        let usual = (self.move_time * 2 / 5).max(QUIET_TIME).min(self.move_time);
        let quiet = time.map_or(usual, |time| (time / 2 / last.max(1) as u32).max(HURRIED_TIME).min(usual));
        let mut shots = vec![Shot { length: quiet, ..Shot::default() }; last + 1];
        shots[0].length = self.title_time().max(quiet);
        shots[last] = Shot { length: self.result_time(), told: Some(last), ..Shot::default() };

        let mut spare = time.unwrap_or(Duration::MAX).saturating_sub(shots.iter().map(|shot| shot.length).sum());
        let mut for_comments = time.map_or(Duration::MAX, |time| time / 4);
        let mut depths: Vec<usize> = (0..=last).collect();
        depths.sort_by_cached_key(|&depth| Reverse(self.weight(depth)));
        for depth in depths {
            let shot = &mut shots[depth];
            let hold = match self.weight(depth) {
                MoveWeight::Quiet => Duration::ZERO,
                MoveWeight::Incident(_) => (self.move_time * 2 / 3).max(READING_TIME),
                MoveWeight::TurningPoint | MoveWeight::Highlight => (self.move_time * 3 / 2).max(READING_TIME * 2),
            };
            if !hold.is_zero() && shot.lengthen(hold, &mut spare) {
                shot.told = Some(depth);
            }
            let reading = self.game.note(self.main_line[depth]).map_or(Duration::ZERO, |note| reading_time(&note.text));
            if !reading.is_zero() && reading <= for_comments && shot.lengthen(reading, &mut spare) {
                shot.shows_comment = true;
                for_comments -= reading;
            }
        }
        if time.is_some() && last > 1 {
            let moves = &mut shots[1..last];
            let stretch = 1.0 + spare.div_duration_f32(moves.iter().map(|shot| shot.length).sum());
            let stretch = stretch.min(MAX_STRETCH * usual.div_duration_f32(quiet));
            moves.iter_mut().for_each(|shot| shot.length = shot.length.mul_f32(stretch));
        }
        shots
    }

    /// Between two moves that are held, the card keeps to one text.
    fn steady_the_card(&mut self) {
        let mut start = 0;
        while start < self.shots.len() {
            let is_passing = |shot: &&Shot| shot.told.is_none() && !shot.shows_comment;
            let run = start + 1..start + 1 + self.shots[start + 1..].iter().take_while(is_passing).count();
            let is_brief = self.shots[run.clone()].iter().map(|shot| shot.length).sum::<Duration>() < READING_TIME;
            let changes_material =
                |&node| self.game.played(node).is_some_and(|played| played.is_capture() || played.is_promotion());
            // A change at its first move leaves the material the same all through it.
            let shows_material = !self.main_line[run.clone()].iter().skip(1).any(changes_material);
            let told = self.shots[start].told.filter(|_| is_brief);
            self.shots[start].shows_material = true;
            self.shots[run.clone()].iter_mut().for_each(|shot| *shot = Shot { told, shows_material, ..*shot });
            start = run.end;
        }
    }
}

impl Shot {
    /// Makes it last at least `length`, if there is that much time to spare.
    fn lengthen(&mut self, length: Duration, spare: &mut Duration) -> bool {
        let Some(left) = spare.checked_sub(length.saturating_sub(self.length)) else { return false };
        (self.length, *spare) = (self.length.max(length), left);
        true
    }
}
