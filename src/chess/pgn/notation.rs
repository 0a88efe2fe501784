//! The ways to spell a move, taken apart without a position or a language.

use shakmaty::{CastlingSide, File, Rank};

use super::chars::{char_at, is_dash, is_space};
use super::glyph;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    Castle(CastlingSide),
    Null,
    PieceMove(PieceMove),
}

/// A move other than castling. Its letters are in upper case, or figurines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PieceMove {
    pub letter: Option<char>,
    pub from_file: Option<File>,
    pub from_rank: Option<Rank>,
    pub to_file: File,
    /// The rank is missing in a short pawn capture such as `ed`.
    pub to_rank: Option<Rank>,
    pub promotion: Option<char>,
    pub capture: bool,
    pub drop: bool,
    /// Whether this reading keeps to PGN's letter case: pieces upper, files lower.
    pub proper_case: bool,
}

/// A word may be read as more than one move: `bc4` could be a pawn's or a bishop's.
#[derive(Debug)]
pub(super) struct Written {
    pub readings: Vec<Spelling>,
    /// These are the annotation signs that follow the move.
    pub suffix: String,
}

/// Whether a word can only be a move. `ed` could be prose.
pub(super) fn looks_like_move(word: &[u8]) -> bool {
    if let [b'a'..=b'h', b'1'..=b'8'] | [b'N', b'a'..=b'h', b'1'..=b'8'] = word {
        return true;
    }
    read(word).is_some_and(|written| {
        written.readings.iter().any(|reading| match reading {
            Spelling::Castle(_) => true,
            Spelling::Null => false,
            Spelling::PieceMove(piece_move) => piece_move.to_rank.is_some() || piece_move.capture,
        })
    })
}

pub(super) fn read(word: &[u8]) -> Option<Written> {
    const MAX_LENGTH: usize = 40;
    const NULL_MOVES: [&str; 12] =
        ["--", "---", "<>", "Z0", "z0", "0000", "@@@@", "null", "Null", "NULL", "pass", "Pass"];
    if word.len() > MAX_LENGTH {
        return None;
    }
    let text = plain_characters(word);
    let bare = text.trim_end_matches(['!', '?']);
    if NULL_MOVES.contains(&bare) || word == "—".as_bytes() {
        return Some(Written { readings: vec![Spelling::Null], suffix: text[bare.len()..].to_owned() });
    }
    let (core, suffix) = split_suffix(text.trim_start_matches(['"', '“', '„', '«']));
    let readings = castling(core).map_or_else(|| piece_moves(core), |side| Some(vec![Spelling::Castle(side)]))?;
    (!readings.is_empty()).then_some(Written { readings, suffix })
}

/// Replaces typographic signs, and Cyrillic letters that look Latin, with ASCII.
pub(super) fn plain_characters(mut word: &[u8]) -> String {
    let mut text = String::new();
    while let Some((c, length)) = char_at(word) {
        word = &word[length..];
        let plain = match c {
            '\u{fe0e}' | '\u{fe0f}' => continue,
            c if is_space(c) => continue,
            c if is_dash(c) => '-',
            '×' | '✕' | 'х' => 'x',
            'а' => 'a',
            'с' => 'c',
            'е' => 'e',
            'К' => 'K',
            'С' => 'C',
            'Т' => 'T',
            'О' => 'O',
            // The Russian king has two letters.
            'р' | 'p' if text == "K" => {
                text.clear();
                '♔'
            }
            c => c,
        };
        text.push(plain);
    }
    text
}

fn is_figurine(c: char) -> bool {
    matches!(c, '♔'..='♟')
}

/// Parts a move from the check marks, words and signs after it.
fn split_suffix(text: &str) -> (&str, String) {
    let in_move = |c: char| (c.is_alphanumeric() && !glyph::is_sign(c)) || is_figurine(c);
    let mut core = text;
    let mut signs = String::new();
    loop {
        let trimmed = core.trim_end_matches(|c| !in_move(c));
        signs.insert_str(0, &core[trimmed.len()..]);
        let names_square = |stem: &&str| stem.contains(|c: char| c.is_ascii_digit()) || stem.contains("O-O");
        let promotes = trimmed.trim_end_matches('N').trim_end_matches(['=', '(', '/', '-']).ends_with(['1', '8'])
            && !trimmed.starts_with(['K', 'Q', 'R', 'N']);
        let words = ["e.p", "E.P", "ep", "EP", "mate", "ch", "x", "X", "TN", "N"];
        let stem = words
            .into_iter()
            .filter(|&word| word != "N" || !promotes)
            .find_map(|word| trimmed.strip_suffix(word).filter(names_square));
        match stem {
            Some(stem) => core = stem,
            None if signs.starts_with(':') => return (&text[..=trimmed.len()], signs),
            None => return (trimmed, signs),
        }
    }
}

fn castling(core: &str) -> Option<CastlingSide> {
    if !core.chars().all(|c| matches!(c, 'O' | 'o' | '0' | '-')) {
        return None;
    }
    match core.chars().filter(|&c| c != '-').count() {
        2 => Some(CastlingSide::KingSide),
        3 => Some(CastlingSide::QueenSide),
        _ => None,
    }
}

fn file(c: char) -> Option<File> {
    File::from_char(c.to_ascii_lowercase())
}

fn upper(c: char) -> char {
    c.to_uppercase().next().unwrap_or(c)
}

/// Reads from the right, where the destination is.
fn piece_moves(core: &str) -> Option<Vec<Spelling>> {
    let is_letter = |c: char| c.is_alphabetic() || is_figurine(c);
    let capture = core.contains(['x', 'X', ':']);
    let mut signs: Vec<char> =
        core.chars().filter(|c| !matches!(c, 'x' | 'X' | ':' | '-' | '=' | '(' | ')' | '/' | '@')).collect();

    let has_rank = signs.iter().any(char::is_ascii_digit);
    let promotion = signs
        .pop_if(|c| is_letter(*c) && (has_rank || (c.is_uppercase() && core.starts_with(char::is_lowercase))))
        .map(upper);
    let to_rank = if has_rank { Some(Rank::from_char(signs.pop()?)?) } else { None };
    let to_sign = signs.pop()?;
    let from_rank = signs.pop_if(|c| Rank::from_char(*c).is_some()).and_then(Rank::from_char);
    let to_file = file(to_sign)?;

    let reading = |letter: Option<char>, from: Option<char>| {
        let from_file = from.map_or(Some(None), |sign| file(sign).map(Some))?;
        let is_plausible = match (letter, from_file) {
            (Some(letter), _) => is_letter(letter) && to_rank.is_some(),
            // A pawn names its file only to capture. With a rank too, any piece may be meant.
            (None, Some(from_file)) => from_rank.is_some() || from_file.distance(to_file) == 1,
            (None, None) => to_rank.is_some() && from_rank.is_none(),
        };
        let proper_case =
            to_sign.is_lowercase() && !from.is_some_and(char::is_uppercase) && !letter.is_some_and(char::is_lowercase);
        let letter = letter.map(upper);
        let drop = core.contains('@');
        is_plausible.then_some(Spelling::PieceMove(PieceMove {
            letter,
            from_file,
            from_rank,
            to_file,
            to_rank,
            promotion,
            capture,
            drop,
            proper_case,
        }))
    };
    let readings = match signs[..] {
        [] => [reading(None, None), None],
        [first] => [reading(None, Some(first)), reading(Some(first), None)],
        [letter, from] => [reading(Some(letter), Some(from)), None],
        _ => return None,
    };
    Some(readings.into_iter().flatten().collect())
}
