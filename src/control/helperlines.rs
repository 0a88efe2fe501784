//! The helperline modes.

use serde::Deserialize;

use super::action::Direction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Helperlines {
    #[default]
    Off,
    Paths,
    #[serde(alias = "legal")]
    #[value(alias = "legal")]
    Moves,
    Attacks,
    Protections,
    All,
}

impl Helperlines {
    const ALL: [Helperlines; 6] = [Self::Off, Self::Paths, Self::Moves, Self::Attacks, Self::Protections, Self::All];

    pub fn shows(self, kind: Helperlines) -> bool {
        self == kind || self == Helperlines::All
    }

    pub fn neighbour(self, direction: Direction) -> Helperlines {
        Helperlines::ALL[direction.cycle(self as usize, Helperlines::ALL.len())]
    }
}
