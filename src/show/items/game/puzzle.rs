//! Someone's try at a puzzle.

use std::time::Duration;

use shakmaty::san::SanPlus;
use shakmaty::{Move, Position, Square};

use super::item::{GameItem, Study};
use crate::chess::movie::PlaySpeed;
use crate::show::control::Direction;
use crate::show::items::playable::{Answer, say};
use crate::show::words::answers;
use crate::sound::Sound;

const REPLY_TIME: Duration = Duration::from_millis(700);

impl GameItem {
    /// A wrong move is not made, so that the solver can try again.
    pub(super) fn try_solution(&mut self, played: Move, speed: PlaySpeed) -> Answer {
        let expected = self.game.next(self.node())?;
        if self.game.played(expected) == Some(played) {
            self.go_to(expected, speed);
            self.sound_move();
            // A solution may end with the other side's last move, which is then left to autoplay.
            if self.depth() + 1 < self.game.plies {
                self.reply_in = Some(REPLY_TIME);
                return say(answers::RIGHT_MOVE);
            }
        } else if self.is_as_good(played) {
            self.add_own_move(played, speed)?;
        } else {
            return say(answers::WRONG_MOVE);
        }
        self.reveal();
        self.sounds.push((Sound::Result, 0.0));
        self.study = Study::default();
        say(answers::SOLVED)
    }

    /// Returns whether a first move is right, or None if it is not legal or the time to think is over.
    pub fn judge_answer(&self, from: Square, to: Square) -> Option<bool> {
        self.thinker().filter(|_| self.is_unsolved())?;
        let played = self.as_in_solution(self.move_between(from, to)?);
        Some(self.game.played(self.game.next(self.node())?) == Some(played) || self.is_as_good(played))
    }

    /// Any mate is as good as the solution, and so is any move that the file names as best.
    fn is_as_good(&self, played: Move) -> bool {
        let Some(position) = self.position() else { return false };
        let is_played = |written: &String| {
            let san = written.trim_end_matches(['!', '?']).parse::<SanPlus>();
            san.is_ok_and(|san| san.san.to_move(position) == Ok(played))
        };
        self.game.header.best_moves.iter().any(is_played)
            || position.clone().play(played).is_ok_and(|after| after.is_checkmate())
    }

    pub(super) fn reply_if_due(&mut self, elapsed: Duration) {
        let Some(left) = self.reply_in else { return };
        self.reply_in = left.checked_sub(elapsed);
        if self.reply_in.is_none() && self.step(Direction::Forward, PlaySpeed::STANDARD) {
            self.sound_move();
        }
    }
}
