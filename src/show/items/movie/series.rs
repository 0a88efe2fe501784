//! A visitor's games against one opponent.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

use crate::chess::kungfu::{Settings, Ticks};
use crate::chess::movie::{self, Script};
use crate::show::control::{Direction, Opponent};
use crate::show::ladder;
use crate::show::words::screen;

/// How fast the pieces of a visitor's game are. The names are stored in the records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameSpeed {
    Classic,
    /// A game at this speed takes a minute or two.
    #[default]
    Brisk,
    Lightning,
    Frantic,
}

impl GameSpeed {
    const ALL: [GameSpeed; 4] = [GameSpeed::Classic, GameSpeed::Brisk, GameSpeed::Lightning, GameSpeed::Frantic];

    pub fn name(self) -> &'static str {
        ["classic", "brisk", "lightning", "frantic"][self as usize]
    }

    pub fn next(self) -> GameSpeed {
        GameSpeed::ALL[Direction::Forward.cycle(self as usize, GameSpeed::ALL.len())]
    }

    pub fn settings(self) -> Settings {
        match self {
            GameSpeed::Classic => Settings::STANDARD,
            GameSpeed::Brisk => Settings { pace: Ticks(60), rest: Ticks(400) },
            GameSpeed::Lightning => Settings { pace: Ticks(45), rest: Ticks(130) },
            GameSpeed::Frantic => Settings::FAST,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub opponent: Opponent,
    /// This is the visitor's side, or the one that is at the bottom of the screen.
    pub side: Color,
    /// A belt's challenge has a speed of its own.
    pub speed: GameSpeed,
    pub wins: ByColor<u32>,
}

impl Series {
    pub fn new(opponent: Opponent, side: Color, speed: GameSpeed) -> Series {
        Series { opponent, side, speed, wins: ByColor::default() }
    }

    /// Adds one more game to the score.
    pub fn after(mut self, winner: Option<Color>) -> Series {
        if let Some(winner) = winner {
            self.wins[winner] += 1;
        }
        self
    }

    /// Whether people play a side.
    pub fn is_for_people(self, side: Color) -> bool {
        self.opponent == Opponent::Friend || side == self.side
    }

    /// Whether others may join a side. A belt is earned alone.
    pub fn is_open(self, side: Color) -> bool {
        self.is_for_people(side) && !matches!(self.opponent, Opponent::Belt(_))
    }

    pub fn script(self) -> Rc<Script> {
        let (computer, title) = match self.opponent {
            Opponent::Belt(step) => return Rc::new(ladder::movie(step).unwrap_or_default()),
            // It gives the visitor three seconds to find the pieces.
            Opponent::Computer(level) => {
                (format!("+ computerplayer {} {} 300", !self.side, level.name()), screen::AGAINST_COMPUTER)
            }
            Opponent::Friend => (String::new(), screen::FOR_TWO),
        };
        let Settings { pace, rest } = self.speed.settings();
        let share = |own: Ticks, standard: Ticks| own.0 as f64 / standard.0 as f64;
        let (pace, rest) = (share(pace, Settings::STANDARD.pace), share(rest, Settings::STANDARD.rest));
        let text = format!("+ setgamespeed {pace} 0\n+ setdelaytime {rest} 0\n{computer}");
        let script = movie::read(&text).map(|(script, _)| script).unwrap_or_default();
        Rc::new(Script { title: Some(title.text()), ..script })
    }
}
