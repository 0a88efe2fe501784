//! Annotation glyphs: their numbers, the ways they are typed, and how they are shown.

/// A numeric annotation glyph, as in `$14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nag(pub u8);

/// The first spelling is the one that is shown.
const GLYPHS: [(u8, &[&str]); 27] = [
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!", "‼", "!!!"]),
    (4, &["??", "⁇", "???"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (7, &["□"]),
    (10, &["="]),
    (13, &["∞", "~"]),
    (14, &["⩲", "+=", "+/="]),
    (15, &["⩱", "=+", "=/+"]),
    (16, &["±", "+/-"]),
    (17, &["∓", "-/+"]),
    (18, &["+−", "+-", "+--"]),
    (19, &["−+", "-+", "--+"]),
    (22, &["⨀", "⊙"]),
    (26, &["○"]),
    (32, &["⟳"]),
    (36, &["↑"]),
    (40, &["→"]),
    (44, &["=∞", "=/∞", "∞/=", "~/=", "=/~"]),
    (132, &["⇆", "⇄"]),
    (138, &["⊕", "⨁"]),
    (140, &["∆", "Δ"]),
    (141, &["∇"]),
    (142, &["⌓"]),
    (146, &["N", "TN"]),
];

impl Nag {
    /// Returns the glyph's sign, which many numbers lack.
    pub fn symbol(self) -> Option<&'static str> {
        let number = match self.0 {
            8 => 7,
            11 | 12 => 10,
            20 | 21 => self.0 - 2,
            // Black's twin of a glyph has the same sign.
            23 | 27 | 33 | 37 | 41 | 45 | 133 | 139 => self.0 - 1,
            other => other,
        };
        GLYPHS.iter().find(|(known, _)| *known == number).map(|(_, spellings)| spellings[0])
    }

    /// Whether it judges the move, and so is written without a space.
    pub fn judges_move(self) -> bool {
        (1..=6).contains(&self.0)
    }

    fn spelled(text: &str) -> Option<Nag> {
        GLYPHS.iter().find(|(_, spellings)| spellings.contains(&text)).map(|&(number, _)| Nag(number))
    }
}

/// The letters among the signs, which would otherwise pass for part of a move.
pub(super) fn is_sign(c: char) -> bool {
    c == 'Δ'
}

/// The glyphs in a run of signs such as `+!?±`. Check marks and punctuation yield none.
pub(super) fn in_signs(mut signs: &str) -> Vec<Nag> {
    let mut nags = Vec::new();
    while let Some(first) = signs.chars().next() {
        let ends = signs.char_indices().map(|(at, c)| at + c.len_utf8()).take(3);
        let longest = ends.filter_map(|end| Some((Nag::spelled(&signs[..end])?, end))).last();
        nags.extend(longest.map(|(nag, _)| nag));
        signs = &signs[longest.map_or(first.len_utf8(), |(_, end)| end)..];
    }
    nags
}

/// Returns the glyphs of a word that only annotates the move before it, or None for any other word.
pub(super) fn in_word(word: &str) -> Option<Vec<Nag>> {
    const REMARKS: [&str; 10] = ["e.p", "ep", "e", "p", "ch", "check", "mate", "checkmate", "dbl.ch", "dis.ch"];
    let is_text = |c: char| (c.is_alphanumeric() && !is_sign(c)) || matches!(c, '♔'..='♟' | '{' | '}' | '[' | ']');
    let letters = word.trim_matches(|c| !is_text(c));
    let is_remark = REMARKS.iter().any(|remark| remark.eq_ignore_ascii_case(letters));
    (letters.is_empty() || is_remark || Nag::spelled(letters).is_some()).then(|| in_signs(word))
}
