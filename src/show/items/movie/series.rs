//! A visitor's games against one opponent.

use std::rc::Rc;

use shakmaty::{ByColor, Color, KnownOutcome};

use crate::chess::movie::{self, Script};
use crate::show::control::Opponent;
use crate::show::words::screen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub opponent: Opponent,
    /// This is the visitor's side, or the one that is at the bottom of the screen.
    pub side: Color,
    pub wins: ByColor<u32>,
}

impl Series {
    pub fn new(opponent: Opponent, side: Color) -> Series {
        Series { opponent, side, wins: ByColor::default() }
    }

    /// Adds one more game to the score.
    pub fn after(mut self, outcome: KnownOutcome) -> Series {
        if let Some(winner) = outcome.winner() {
            self.wins[winner] += 1;
        }
        self
    }

    /// The settings are brisker than the standard ones, so that a game takes a minute or two.
    pub fn script(self) -> Rc<Script> {
        let mut text = String::from("+ setgamespeed 0.6 0\n+ setdelaytime 0.4 0\n");
        let title = match self.opponent {
            Opponent::Computer(level) => {
                // It gives the visitor three seconds to find the pieces.
                text += &format!("+ computerplayer {} {} 300\n", !self.side, level.name());
                screen::AGAINST_COMPUTER
            }
            Opponent::Friend => screen::FOR_TWO,
        };
        let script = movie::read(&text).map(|(script, _)| script).unwrap_or_default();
        Rc::new(Script { title: Some(title.text()), ..script })
    }
}
