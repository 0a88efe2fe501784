//! The ladder of challenges in `movies/belts/`, and the belts that they earn. Its steps are numbered from 1.

use super::content::{Source, builtin};
use super::words;
use crate::chess::movie::{self, Script};

const STEPS_A_BELT: usize = 3;
/// The number of steps.
pub const LENGTH: usize = STEPS_A_BELT * Belt::ALL.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Belt {
    White,
    Yellow,
    Orange,
    Green,
    Blue,
    Purple,
    Brown,
    Black,
}

impl Belt {
    pub const ALL: [Belt; 8] =
        [Belt::White, Belt::Yellow, Belt::Orange, Belt::Green, Belt::Blue, Belt::Purple, Belt::Brown, Belt::Black];

    /// Its name in the ids of the language files, which is also a colour's name in CSS.
    pub fn keyword(self) -> &'static str {
        match self {
            Belt::White => "white",
            Belt::Yellow => "yellow",
            Belt::Orange => "orange",
            Belt::Green => "green",
            Belt::Blue => "blue",
            Belt::Purple => "purple",
            Belt::Brown => "brown",
            Belt::Black => "black",
        }
    }
}

/// The belt that passing a step earns. Step 0, which is having passed none, earns none.
pub fn belt(step: usize) -> Option<Belt> {
    Some(Belt::ALL[step.min(LENGTH).checked_sub(1)? / STEPS_A_BELT])
}

/// A step's movie, in the screen's language. It has a goal for White.
pub fn movie(step: usize) -> Option<Script> {
    let Source::Builtin { bytes, .. } = builtin::find(&format!("belt-{step:02}"))? else { return None };
    let (mut script, _) = movie::read(str::from_utf8(bytes).ok()?).ok()?;
    script.translate(words::builtin::translate);
    Some(script)
}

#[cfg(test)]
mod tests {
    use shakmaty::Color;

    use super::*;

    #[test]
    fn every_step_is_a_challenge_for_white_and_the_playlist_has_them_in_order() {
        for step in 1..=LENGTH {
            let script = movie(step).unwrap();
            assert_eq!(script.goal.map(|goal| goal.side), Some(Color::White), "{step}");
            assert!(script.has_captions && !script.computers.white, "{step}");
            assert_eq!(movie::challenge_problems(&script), [], "{step}");
        }
        assert_eq!([movie(0), movie(LENGTH + 1)], [None, None]);
        let listed = include_str!("../../playlists/belts.toml").lines().filter(|line| line.starts_with("path"));
        assert!(listed.eq((1..=LENGTH).map(|step| format!("path = \"builtin:belt-{step:02}\""))));
    }

    #[test]
    fn the_belts_go_from_white_to_black() {
        let belts = [0, 1, 3, 4, 21, 22, LENGTH, usize::MAX].map(|step| belt(step).map(words::belts::name));
        let [white, yellow, brown, black] =
            ["White", "Yellow", "Brown", "Black"].map(|color| Some(format!("{color} belt")));
        assert_eq!(belts, [None, white.clone(), white, yellow, brown, black.clone(), black.clone(), black]);
        assert!(Belt::ALL.into_iter().all(|belt| !words::belts::name(belt).is_empty()));
    }
}
