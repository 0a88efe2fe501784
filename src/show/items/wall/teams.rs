//! Team matches and their running scores.

use std::collections::HashMap;

use shakmaty::{ByColor, Color};

use crate::show::content::feed::LiveBoard;

#[derive(Debug)]
pub struct TeamMatch {
    /// The team with White on the match's first board comes first.
    pub teams: [String; 2],
    pub half_points: [u32; 2],
    /// These index the feed's boards.
    pub(super) boards: Vec<usize>,
}

pub fn matches(boards: &[LiveBoard]) -> Vec<TeamMatch> {
    let mut matches: Vec<TeamMatch> = Vec::new();
    let mut places = HashMap::new();
    for (index, board) in boards.iter().enumerate() {
        let header = &board.record.header;
        let ByColor { white: Some(white), black: Some(black) } = &header.teams else { continue };
        if white == black {
            continue;
        }
        let place = *places.entry((white.min(black), white.max(black))).or_insert_with(|| {
            matches.push(TeamMatch { teams: [white.clone(), black.clone()], half_points: [0; 2], boards: Vec::new() });
            matches.len() - 1
        });
        let found = &mut matches[place];
        found.boards.push(index);
        let first = Color::from_white(*white == found.teams[0]);
        for (total, color) in found.half_points.iter_mut().zip([first, !first]) {
            *total += match header.scores().map(|scores| scores[color]) {
                Some("1") => 2,
                Some("½") => 1,
                _ => 0,
            };
        }
    }
    matches
}
