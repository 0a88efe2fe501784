//! Phones' answers to the puzzle on screen.

use super::boards::{PuzzleView, Solution};
use super::messages::PhoneId;
use crate::show::ShowTime;
use crate::show::items::GameItem;

const MAX_ANSWERS: usize = 500;

pub struct Poll {
    /// This is the serial of the puzzle's item.
    pub serial: u64,
    /// The puzzle stays as it was set, while the screen plays its solution.
    puzzle: PuzzleView,
    solution: Solution,
    /// Each answer has its squares, and whether it is right.
    answers: Vec<(PhoneId, [u8; 2], bool)>,
    pub solved_at: Option<ShowTime>,
}

impl Poll {
    /// Returns None unless the game is a puzzle that waits for answers.
    pub fn open(game: &GameItem, serial: u64) -> Option<Poll> {
        let (puzzle, solution) = (PuzzleView::of(game)?, Solution::of(game)?);
        Some(Poll { serial, puzzle, solution, answers: Vec::new(), solved_at: None })
    }

    pub fn view(&self) -> PuzzleView {
        PuzzleView { solution: self.solved_at.map(|_| self.solution.clone()), ..self.puzzle.clone() }
    }

    /// A phone's first answer stands.
    pub fn add(&mut self, phone: PhoneId, squares: [u8; 2], is_right: bool) {
        if self.answer_of(phone).is_none() && self.answers.len() < MAX_ANSWERS {
            self.answers.push((phone, squares, is_right));
        }
    }

    /// Returns the phone's answer, and once that may be told, whether it is right.
    pub fn answer_of(&self, phone: PhoneId) -> Option<([u8; 2], Option<bool>)> {
        let &(_, squares, is_right) = self.answers.iter().find(|(own, ..)| *own == phone)?;
        Some((squares, self.solved_at.map(|_| is_right)))
    }

    /// How many have answered, and once that may be told, how many rightly.
    pub fn tally(&self) -> Option<(usize, Option<usize>)> {
        let right = self.answers.iter().filter(|(.., is_right)| *is_right).count();
        (!self.answers.is_empty()).then_some((self.answers.len(), self.solved_at.map(|_| right)))
    }
}
