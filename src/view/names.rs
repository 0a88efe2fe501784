//! Players' names. They keep the file's order, since only their bearers know which word is the family's, and are
//! cut only as far as the room demands.

use super::builder::SceneBuilder;
use super::text::Pen;

/// No more of a name than this is ever shown.
const MAX_LENGTH: usize = 120;
/// A word that is not a mere initial keeps at least so many letters.
const MIN_LETTERS: usize = 3;

struct NameWord<'a> {
    text: &'a str,
    letters: usize,
    shown: usize,
    /// How many letters tell it from a namesake's.
    needed: usize,
    has_comma: bool,
}

impl SceneBuilder<'_> {
    /// The name as it fits in `width`. It is cut so that it does not read like any of the `others`.
    pub fn fitted_name<'a>(&self, name: &str, others: impl Iterator<Item = &'a str>, pen: Pen, width: i32) -> String {
        shortened(name, others, |text| self.fonts.width(text, pen.style) <= width)
    }

    /// Returns "White – Black" as it fits in `width`. A short name leaves its room to the other.
    pub fn fitted_pair(&self, [white, black]: [&str; 2], pen: Pen, width: i32) -> String {
        let measure = |text: &str| self.fonts.width(text, pen.style);
        let room = width - measure(" – ");
        let first = self.fitted_name(white, [black].into_iter(), pen, (room / 2).max(room - measure(black)));
        let second = self.fitted_name(black, [white].into_iter(), pen, room - measure(&first));
        format!("{first} – {second}")
    }
}

/// If even the shortest form is too long, that is returned.
fn shortened<'a>(name: &str, others: impl Iterator<Item = &'a str>, fits: impl Fn(&str) -> bool) -> String {
    let name = &name[..name.floor_char_boundary(MAX_LENGTH)];
    if fits(name) {
        return name.to_owned();
    }
    let mut words = split(name);
    for other in others {
        keep_apart(&mut words, &split(other));
    }
    // Given names follow a comma. With no comma, the family's name is at one end or the other.
    let lesser = match words.iter().position(|word| word.has_comma) {
        Some(last_of_family) => last_of_family + 1..words.len(),
        None => 1..words.len().saturating_sub(1),
    };
    for least in [1, 0] {
        for place in lesser.clone().rev() {
            words[place].shown = words[place].needed.max(least);
            if fits(&joined(&words)) {
                return joined(&words);
            }
        }
    }
    // Telling namesakes apart is given up last.
    for keeps_apart in [true, false] {
        let can_give = |word: &&mut NameWord| word.shown > MIN_LETTERS && (word.shown > word.needed || !keeps_apart);
        while let Some(longest) = words.iter_mut().rev().filter(can_give).max_by_key(|word| word.shown) {
            longest.shown -= 1;
            if fits(&joined(&words)) {
                return joined(&words);
            }
        }
    }
    joined(&words)
}

fn split(name: &str) -> Vec<NameWord<'_>> {
    let mut words: Vec<NameWord> = Vec::new();
    for (part_number, part) in name.split(',').enumerate() {
        if let Some(last) = words.last_mut().filter(|_| part_number == 1) {
            last.has_comma = true;
        }
        for text in part.split_whitespace() {
            let letters = text.chars().count();
            words.push(NameWord { text, letters, shown: letters, needed: 0, has_comma: false });
        }
    }
    words
}

/// Marks the first letter in which two names differ.
fn keep_apart(words: &mut [NameWord], other: &[NameWord]) {
    for (place, word) in words.iter_mut().enumerate() {
        let theirs = other.get(place).map_or("", |word| word.text);
        if word.text != theirs {
            let common = word.text.chars().zip(theirs.chars()).take_while(|(own, their)| own == their).count();
            word.needed = word.needed.max(common + 1).min(word.letters);
            return;
        }
    }
}

fn joined(words: &[NameWord]) -> String {
    let mut text = String::new();
    for word in words.iter().filter(|word| word.shown > 0) {
        // A full stop in place of one letter saves nothing.
        if word.shown + 1 >= word.letters {
            text += word.text;
        } else {
            let start: String = word.text.chars().take(word.shown).collect();
            text += start.trim_end_matches('.');
            text.push('.');
        }
        text += if word.has_comma { ", " } else { " " };
    }
    text.trim_end_matches([',', ' ']).to_owned()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn cut(name: &str, others: &[&str], room: usize) -> String {
        shortened(name, others.iter().copied(), |text| text.chars().count() <= room)
    }

    #[test]
    fn a_name_keeps_its_order_and_as_much_as_fits() {
        for (name, room, expected) in [
            ("Zhao, Mingwei", 13, "Zhao, Mingwei"),
            ("Tran, Van Khoa", 13, "Tran, Van K."),
            ("Tran, Van Khoa", 11, "Tran, V. K."),
            ("Tran, Van Khoa", 5, "Tran"),
            ("van der Wiel,John", 16, "van der Wiel, J."),
            ("Nguyen Hoang Thi Thanh Huong", 22, "Nguyen H. T. T. Huong"),
            ("Nguyen Hoang Thi Thanh Huong", 12, "Nguyen Huong"),
            ("Rameshbabu Praggnanandhaa", 21, "Rameshbabu Praggnana."),
        ] {
            assert_eq!(cut(name, &[], room), expected);
        }
    }

    #[test]
    fn two_schmidts_stay_apart() {
        let all = ["Schmidt, Annabelle", "Schmidt, Andreas", "Schmidt, Bernhard"];
        assert_eq!(all.map(|name| cut(name, &all, 14)), ["Schmidt, Ann.", "Schmidt, And.", "Schmidt, B."]);
        assert_eq!(all.map(|name| cut(name, &all, 10)), ["Sch., Ann.", "Sch., And.", "Schmi., B."]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn names_that_differ_early_in_some_word_never_look_alike(
            names in prop::array::uniform2("(Schmidt|Schulz|Öz), [AB][ab][ab]cdefghij"),
            room in 10..25_usize,
        ) {
            let shown = [cut(&names[0], &[&names[1]], room), cut(&names[1], &[&names[0]], room)];
            prop_assert!(shown.iter().all(|name| name.chars().count() <= room));
            prop_assert_eq!(shown[0] == shown[1], names[0] == names[1]);
        }

        #[test]
        fn any_text_can_be_cut(name in "[a-cé ,.]{0,150}", other in "[a-cé ,.]{0,20}", room in 0..30_usize) {
            prop_assert!(cut(&name, &[&other], room).len() <= 2 * MAX_LENGTH + 1);
        }
    }
}
