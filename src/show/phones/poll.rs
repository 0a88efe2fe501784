//! Phones' answers to the puzzle on screen.

use super::messages::PhoneId;

const MAX_ANSWERS: usize = 500;

#[derive(Default)]
pub struct Poll {
    /// Each answer has its squares, and whether it is right.
    answers: Vec<(PhoneId, [u8; 2], bool)>,
    pub is_revealed: bool,
}

impl Poll {
    /// A phone's first answer stands.
    pub fn add(&mut self, phone: PhoneId, squares: [u8; 2], is_right: bool) {
        if self.answer_of(phone).is_none() && self.answers.len() < MAX_ANSWERS {
            self.answers.push((phone, squares, is_right));
        }
    }

    /// Returns the phone's answer, and once that may be told, whether it is right.
    pub fn answer_of(&self, phone: PhoneId) -> Option<([u8; 2], Option<bool>)> {
        let &(_, squares, is_right) = self.answers.iter().find(|(own, ..)| *own == phone)?;
        Some((squares, self.is_revealed.then_some(is_right)))
    }

    /// How many have answered, and once that may be told, how many rightly.
    pub fn tally(&self) -> Option<(usize, Option<usize>)> {
        let right = self.answers.iter().filter(|(.., is_right)| *is_right).count();
        (!self.answers.is_empty()).then_some((self.answers.len(), self.is_revealed.then_some(right)))
    }
}
