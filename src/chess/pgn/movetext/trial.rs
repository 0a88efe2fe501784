//! Finds a game's dialect by trying each.

use super::parser::{Detail, Doubts, Fault, Movetext, Parsed, State};
use crate::chess::pgn::dialect::{Case, Dialect, LANGUAGES, MoveSample};

/// Moves that take more text than this are parsed only once, in the dialect of their start.
pub const MAX_TRIAL_BYTES: usize = 16 << 10;

/// Finds the dialect of a long game's start, and returns the state to parse the game from.
pub fn dialect_of_long_game(movetext: &Movetext, text: &str) -> State {
    let start = movetext.range.start;
    let sample = &text.as_bytes()[start..start + MAX_TRIAL_BYTES];
    let length = sample.iter().rposition(u8::is_ascii_whitespace).unwrap_or(0);
    let best = best_parse(&Movetext { range: start..start + length, detail: Detail::Moves, ..movetext.clone() }, text);
    // A slip in letter case may still come.
    let case = if best.dialect.case == Case::Proper { Case::Mixed } else { best.dialect.case };
    let mut state = movetext.begin(text, Dialect { case, ..best.dialect }, best.choices);
    state.parsed.faults.extend(best.faults.into_iter().filter(|fault| fault.message.starts_with(TWO_LANGUAGES)));
    state
}

const TWO_LANGUAGES: &str = "the piece letters fit both";

/// Reads as standard PGN, and only if that stumbles tries other languages and letter cases.
pub fn best_parse(movetext: &Movetext, text: &str) -> Parsed {
    /// A language that knows no more of the letters than English must explain this many more
    /// moves. Otherwise a slip such as "Rf3" for "Nf3" would pass as Finnish.
    const MOVES_TO_CONVINCE: usize = 4;

    let standard = movetext.parse(text, Dialect::STANDARD, Doubts::Refuse);
    if !standard.stumbled {
        return standard;
    }
    let sample = MoveSample::new(movetext.lexer(text));
    let case = sample.case();
    let mut best = parse_in(movetext, text, Dialect { case, ..Dialect::STANDARD });
    let english_coverage = sample.coverage(LANGUAGES[0]);
    let english_reach = best.plies_in_all;
    let mut rival = None;
    for &language in &LANGUAGES[1..] {
        let coverage = sample.coverage(language);
        if coverage < english_coverage {
            continue;
        }
        let parsed = parse_in(movetext, text, Dialect { language, case });
        if coverage == english_coverage && (parsed.stumbled || parsed.plies_in_all < english_reach + MOVES_TO_CONVINCE)
        {
            continue;
        }
        if parsed.reach() > best.reach() {
            best = parsed;
            rival = None;
        } else if parsed.reach() == best.reach() && parsed.final_board != best.final_board {
            rival = rival.or(Some(language.name));
        }
    }
    if let Some(rival) = rival {
        let language = best.dialect.language.name;
        let message = format!("{TWO_LANGUAGES} {language} and {rival}; they are read as {language}");
        best.faults.push(Fault { offset: movetext.range.start, message });
    }
    best
}

/// Where only letter case could tell a pawn from a bishop, the rest of the game may tell.
fn parse_in(movetext: &Movetext, text: &str, dialect: Dialect) -> Parsed {
    const MAX_TRIES: usize = 64;
    let cautious = movetext.parse(text, dialect, Doubts::Refuse);
    if dialect.case != Case::Uniform || cautious.doubts == 0 {
        return cautious;
    }
    let mut complete = Vec::new();
    let mut untried = vec![(0u64, 0)];
    for _ in 0..MAX_TRIES {
        let Some((choices, fixed)) = untried.pop() else {
            return if complete.len() == 1 { complete.remove(0) } else { cautious };
        };
        let parsed = movetext.parse(text, dialect, Doubts::Choose(choices));
        untried.extend((fixed..parsed.doubts.min(u64::BITS)).map(|doubt| (choices | 1 << doubt, doubt + 1)));
        if parsed.cut_short.is_none() {
            complete.push(parsed);
        }
    }
    cautious
}
