//! How a player is recognised in another program's file.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::{PlayerId, Tournament};
use crate::text::{folded, hash};

/// Programs that know only ASCII write these letters so.
const SPELT_OUT: [(char, &str); 9] =
    [('ä', "ae"), ('ö', "oe"), ('ü', "ue"), ('ß', "ss"), ('æ', "ae"), ('ø', "oe"), ('å', "aa"), ('ł', "l"), ('đ', "d")];

/// A name as programs agree on it, whatever its case, accents, commas and order of words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NameKey(u64);

fn words(name: &str) -> Vec<&str> {
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

impl NameKey {
    pub fn of(name: &str) -> NameKey {
        NameKey::of_words(words(&folded(name)))
    }

    fn of_words(mut words: Vec<&str>) -> NameKey {
        words.sort_unstable();
        NameKey(hash(words))
    }
}

/// A name with the other ways in which it may be written: in ASCII, with initials, or with one given name.
#[derive(Debug, Hash)]
pub struct Name {
    key: NameKey,
    variants: BTreeSet<NameKey>,
}

impl Name {
    pub fn of(name: &str) -> Name {
        let ascii = SPELT_OUT.iter().fold(name.to_lowercase(), |name, (letter, plain)| name.replace(*letter, plain));
        let mut variants = BTreeSet::new();
        for spelling in [folded(name), folded(&ascii)] {
            // Without a comma, the given name may come first or last.
            let readings = match spelling.split_once(',') {
                Some(parts) => [Some(parts), None],
                None => {
                    [spelling.trim().rsplit_once(' '), spelling.trim().split_once(' ').map(|(own, rest)| (rest, own))]
                }
            };
            for (surname, given) in readings.into_iter().flatten() {
                let given = words(given);
                let initials: Vec<&str> = given.iter().map(|word| &word[..word.ceil_char_boundary(1)]).collect();
                let forms = [&given[..], &initials].into_iter().flat_map(|all| [Some(all), all.get(..1)]).flatten();
                variants.extend(forms.map(|form| NameKey::of_words([&words(surname), form].concat())));
            }
        }
        Name { key: NameKey::of(name), variants }
    }
}

/// A tournament's players by their names. A name that two of them could have finds nobody.
#[derive(Debug, Default)]
pub struct Roster {
    pub(super) exact: HashMap<NameKey, Option<PlayerId>>,
    variants: HashMap<NameKey, Option<PlayerId>>,
}

impl Roster {
    pub fn of(tournament: &Tournament) -> Roster {
        let mut roster = Roster::default();
        for player in tournament.players.values() {
            roster.add(&player.name, player.id);
        }
        roster
    }

    fn add(&mut self, name: &str, id: PlayerId) {
        let Name { key, variants } = Name::of(name);
        self.exact.entry(key).and_modify(|other| *other = None).or_insert(Some(id));
        for key in variants {
            self.variants.entry(key).and_modify(|other| *other = None).or_insert(Some(id));
        }
    }

    /// Finds a name that is the roster's, or is a variant of that.
    pub fn find_key(&self, key: NameKey) -> Option<PlayerId> {
        *self.exact.get(&key).or(self.variants.get(&key))?
    }

    /// Also finds a name of which the roster has only a variant.
    pub fn find(&self, name: &Name) -> Option<PlayerId> {
        self.find_key(name.key).or_else(|| {
            let mut found = name.variants.iter().filter_map(|key| self.exact.get(key));
            found.next().filter(|_| found.next().is_none()).copied()?
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortened_or_respelt_name_finds_its_player_unless_two_could_have_it() {
        let mut roster = Roster::default();
        let names = ["Hübner, Anna Lena", "Schmidt, Anna", "Schmidt, Andreas", "Weiss, B", "Cora Venn", "Mueller, Jo"];
        (0..).zip(names).for_each(|(id, name)| roster.add(name, PlayerId(id)));
        for (name, id) in [
            ("anna lena hubner", Some(0)),
            ("Hübner, A", Some(0)),
            ("A. L. Huebner", Some(0)),
            ("Hubner,Anna", Some(0)),
            ("Weiß, Bert", Some(3)),
            ("Venn, C.", Some(4)),
            ("Jo Müller", Some(5)),
            ("Hübner, Andreas", None),
            ("Hübner", None),
            ("Schmidt, A", None),
        ] {
            assert_eq!(roster.find(&Name::of(name)), id.map(PlayerId), "{name}");
        }
    }
}
