//! The helperline modes.

use clap::ValueEnum;

use super::action::Direction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Helperlines {
    #[default]
    Off,
    Paths,
    #[value(alias = "legal")]
    Moves,
    Attacks,
    Protections,
    All,
}

impl Helperlines {
    pub fn shows(self, kind: Helperlines) -> bool {
        self == kind || self == Helperlines::All
    }

    pub fn neighbour(self, direction: Direction) -> Helperlines {
        let all = Helperlines::value_variants();
        all[direction.cycle(self as usize, all.len())]
    }
}
