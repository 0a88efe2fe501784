//! The cast: the robots that stand for the computer's levels and styles.

use serde::{Deserialize, Serialize};

use super::{Level, PlayStyle};

/// The league's file stores these names, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Robot {
    Mochi,
    Pixel,
    Gizmo,
    Radar,
    Turbo,
    Zigzag,
    Omega,
}

impl Robot {
    pub const ALL: [Robot; 7] =
        [Robot::Mochi, Robot::Pixel, Robot::Gizmo, Robot::Radar, Robot::Turbo, Robot::Zigzag, Robot::Omega];

    /// The name is the same in every language.
    pub fn name(self) -> &'static str {
        match self {
            Robot::Mochi => "Mochi",
            Robot::Pixel => "Pixel",
            Robot::Gizmo => "Gizmo",
            Robot::Radar => "Radar",
            Robot::Turbo => "Turbo",
            Robot::Zigzag => "Zigzag",
            Robot::Omega => "Omega",
        }
    }

    pub fn from_name(word: &str) -> Option<Robot> {
        Robot::ALL.into_iter().find(|robot| robot.name().eq_ignore_ascii_case(word))
    }

    pub fn level(self) -> Level {
        match self {
            Robot::Mochi => Level::Gentle,
            Robot::Pixel => Level::Easy,
            Robot::Gizmo => Level::Normal,
            Robot::Radar | Robot::Turbo | Robot::Zigzag | Robot::Omega => Level::Hard,
        }
    }

    pub fn style(self) -> Option<PlayStyle> {
        match self {
            Robot::Radar => Some(PlayStyle::Sniper),
            Robot::Turbo => Some(PlayStyle::Rusher),
            Robot::Zigzag => Some(PlayStyle::Dodger),
            Robot::Mochi | Robot::Pixel | Robot::Gizmo | Robot::Omega => None,
        }
    }

    /// Every computer is one of the cast. A style is the same robot at any level.
    pub fn playing(level: Level, style: Option<PlayStyle>) -> Robot {
        match (style, level) {
            (Some(PlayStyle::Sniper), _) => Robot::Radar,
            (Some(PlayStyle::Rusher), _) => Robot::Turbo,
            (Some(PlayStyle::Dodger), _) => Robot::Zigzag,
            (None, Level::Gentle) => Robot::Mochi,
            (None, Level::Easy) => Robot::Pixel,
            (None, Level::Normal) => Robot::Gizmo,
            (None, Level::Hard) => Robot::Omega,
        }
    }
}
