//! The ways to write a result: played, split by an arbiter, or forfeited.

use shakmaty::{Color, KnownOutcome, Outcome};

use super::chars::{char_at, is_dash, skip_blanks};
use super::notation::plain_characters;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Score {
    /// Each side's score is counted in half points, with White's first.
    pub halves: [u8; 2],
    pub is_forfeit: bool,
}

impl Score {
    /// A result at the start of `bytes` that can be nothing else, and what follows it.
    pub fn at_start(bytes: &[u8]) -> Option<(Score, &[u8])> {
        let (white, after_white) = points(bytes)?;
        let (black, rest) = match after_dash(after_white).and_then(points) {
            Some(black) => black,
            None if white == 1 && !matches!(bytes[0], b'0' | b'.' | b'=') => (1, after_white),
            None => return None,
        };
        let is_result = matches!(white + black, 1 | 2) && !rest.first().is_some_and(u8::is_ascii_alphanumeric);
        is_result.then_some((Score { halves: [white, black], is_forfeit: false }, rest))
    }

    /// Reads any result from text that is expected to be one. Among moves, `0-0` and `+/-` mean other things.
    pub fn parse(text: &[u8]) -> Option<Score> {
        const FORFEIT_MARKS: [&str; 9] = ["forfeit", "default", "kampflos", "forfait", "def", "w/o", "wo", "kl", "f"];
        let text = text.trim_ascii();
        if let Some((score, [])) = Score::at_start(text) {
            return Some(score);
        }
        let plain = plain_characters(text).to_lowercase().replace(['(', ')'], "").replace("w.o.", "wo");
        let bare = FORFEIT_MARKS.iter().fold(plain.clone(), |text, mark| text.replace(mark, ""));
        let forfeit = |halves| Some(Score { halves, is_forfeit: true });
        match bare.trim_end_matches('.') {
            "+-" | "+/-" | "+:-" | "+--" => forfeit([2, 0]),
            "-+" | "-/+" | "-:+" | "--+" => forfeit([0, 2]),
            "-/-" | "-:-" | "0-0" | "0:0" => forfeit([0, 0]),
            // Without the spaces, dashes only hold a place.
            "--" | "---" if text.contains(&b' ') => forfeit([0, 0]),
            bare => {
                let pair = || {
                    let (white, rest) = points(bare.as_bytes())?;
                    let (black, rest) = points(after_dash(rest)?)?;
                    rest.is_empty().then_some([white, black])
                };
                let halves = Score::at_start(text).map(|(score, _)| score.halves).or_else(pair)?;
                let is_marked = bare.len() < plain.len() && !bare.contains(char::is_alphabetic);
                Some(Score { halves, is_forfeit: halves == [0, 0] || (is_marked && halves.contains(&2)) })
            }
        }
    }

    pub fn of(outcome: Outcome) -> Option<Score> {
        let halves = outcome.known()?.winner().map_or([1, 1], |winner| winner.fold_wb([2, 0], [0, 2]));
        Some(Score { halves, is_forfeit: false })
    }

    /// The outcome is unknown for a result that no play on the board gives.
    pub fn outcome(self) -> Outcome {
        match self.halves {
            _ if self.is_forfeit => Outcome::Unknown,
            [2, 0] => Outcome::Known(KnownOutcome::Decisive { winner: Color::White }),
            [0, 2] => Outcome::Known(KnownOutcome::Decisive { winner: Color::Black }),
            [1, 1] => Outcome::Known(KnownOutcome::Draw),
            _ => Outcome::Unknown,
        }
    }

    pub fn as_str(self) -> &'static str {
        match self.halves {
            [2, 0] if self.is_forfeit => "+/-",
            [0, 2] if self.is_forfeit => "-/+",
            [0, 0] => "0-0",
            [0, 1] => "0-1/2",
            [1, 0] => "1/2-0",
            _ => self.outcome().as_str(),
        }
    }
}

/// What follows a dash or colon at the start of `bytes`, with or without spaces around it.
pub(super) fn after_dash(bytes: &[u8]) -> Option<&[u8]> {
    let bytes = skip_blanks(bytes);
    let (_, length) = char_at(bytes).filter(|&(c, _)| is_dash(c) || c == ':')?;
    let rest = &bytes[length..];
    Some(skip_blanks(rest.strip_prefix(b"-").unwrap_or(rest)))
}

/// One side's score in half points, and what follows it.
fn points(bytes: &[u8]) -> Option<(u8, &[u8])> {
    const SCORES: [(&[u8], u8); 11] = [
        (b"1/2", 1),
        ("1⁄2".as_bytes(), 1),
        ("½".as_bytes(), 1),
        (b"\xbd", 1),
        (b"0.5", 1),
        (b"0,5", 1),
        (b".5", 1),
        (b"=", 1),
        (b"1", 2),
        (b"0", 0),
        (b"O", 0),
    ];
    SCORES.into_iter().find_map(|(text, halves)| Some((halves, bytes.strip_prefix(text)?)))
}
