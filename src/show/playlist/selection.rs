//! Which games of a file a playlist asks for.

use std::ops::Range;
use std::str::FromStr;

/// Ranges of games, counted from 0, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection(Vec<Range<usize>>);

impl Default for Selection {
    fn default() -> Selection {
        Selection(vec![Range { start: 0, end: usize::MAX }])
    }
}

impl Selection {
    fn within(&self, games: usize) -> impl Iterator<Item = Range<usize>> {
        self.0.iter().map(move |range| range.start.min(games)..range.end.min(games))
    }

    /// How many it selects from a file of this many games.
    pub fn count(&self, games: usize) -> usize {
        self.within(games).map(|range| range.len()).sum()
    }

    /// The game that is at `place` in the selection.
    pub fn game(&self, place: usize, games: usize) -> Option<usize> {
        self.within(games).flatten().nth(place)
    }

    /// How many games must be indexed before `place` is sure to keep its meaning.
    pub fn games_needed(&self, place: usize) -> usize {
        let mut left = place;
        let mut needed = 0;
        for range in &self.0 {
            if left < range.len() {
                return needed.max(range.start + left + 1);
            }
            left -= range.len();
            needed = needed.max(range.end);
        }
        needed
    }

    pub fn contains(&self, game: usize) -> bool {
        self.0.iter().any(|range| range.contains(&game))
    }

    pub fn place_of(&self, game: usize, games: usize) -> Option<usize> {
        self.within(games).flatten().position(|selected| selected == game)
    }
}

impl FromStr for Selection {
    type Err = String;

    fn from_str(text: &str) -> Result<Selection, String> {
        let range = |part: &str| {
            let (first, last) = part.split_once(['-', '–', '—']).unwrap_or((part, part));
            let first: usize = first.trim().parse().ok()?;
            let last = if last.trim().is_empty() { usize::MAX } else { last.trim().parse().ok()? };
            (1..=last).contains(&first).then(|| first - 1..last)
        };
        let ranges: Option<Vec<_>> = text.split([',', ';']).filter(|part| !part.trim().is_empty()).map(range).collect();
        ranges
            .filter(|ranges| !ranges.is_empty())
            .map(Selection)
            .ok_or_else(|| "expected games from 1, such as \"1-20, 57\"".to_owned())
    }
}
