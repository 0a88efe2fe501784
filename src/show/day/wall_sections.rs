//! How a wall tells apart the boards of several sections, each of which may have a board 1.

use std::collections::{BTreeMap, HashMap};

pub struct WallSections {
    /// This is what the sections' titles share, or else all of them.
    pub title: String,
    /// Each game has what is left of its section's title, under its key.
    pub names: HashMap<u64, String>,
}

impl WallSections {
    /// Takes the keys of each title's games. Returns None unless there are several titles.
    pub(super) fn new(games: BTreeMap<&str, Vec<u64>>) -> Option<WallSections> {
        let titles: Vec<Vec<&str>> = games.keys().map(|title| title.split(' ').collect()).collect();
        let [first, _, ..] = titles.as_slice() else { return None };
        let is_shared = |&at: &usize| titles.iter().all(|words| at + 1 < words.len() && words[at] == first[at]);
        let shared = (0..first.len()).take_while(is_shared).count();
        let names: Vec<String> = titles.iter().map(|words| words[shared..].join(" ")).collect();
        let title = match shared {
            0 => names.join(" · "),
            _ => first[..shared].join(" ").trim_end_matches([':', ',', '-', '–', '·', ' ']).to_owned(),
        };
        let named = games
            .into_values()
            .zip(names)
            .flat_map(|(keys, name)| keys.into_iter().map(move |key| (key, name.clone())));
        Some(WallSections { title, names: named.collect() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_titles_share_heads_the_wall_and_the_rest_names_the_boards() {
        for (titles, expected) in [
            (["Spring Rapid: Major", "Spring Rapid: Open"], ["Spring Rapid", "Major", "Open"]),
            (["Juniors", "Open"], ["Juniors · Open", "Juniors", "Open"]),
            (["Spring Open", "Spring Open B"], ["Spring", "Open", "Open B"]),
        ] {
            let wall = WallSections::new([(titles[0], vec![1]), (titles[1], vec![2])].into()).unwrap();
            assert_eq!([&wall.title, &wall.names[&1], &wall.names[&2]], expected);
        }
    }
}
