//! Where one game ends and the next begins. Legality plays no part, so that a mistake in one game
//! cannot change the others, and an index numbers games as a full reading does.

use super::lexer::Lexer;
use super::notation::{self, looks_like_move};
use super::tag::{self, MAIN_TAGS};
use super::token::{MoveNumber, Token};
use super::{epd, glyph, numerals};

/// The moves at the start of some text.
pub(super) struct Run {
    pub moves: usize,
    /// Whether prose follows them, as when a sentence mentions a move.
    pub ends_in_prose: bool,
}

impl Run {
    const ENOUGH: usize = 4;

    /// Whether these are a game's moves, given that they start a line.
    pub fn is_play(&self) -> bool {
        self.moves >= Run::ENOUGH || (self.moves >= 2 && !self.ends_in_prose)
    }
}

pub(super) fn run_of_moves(mut lexer: Lexer) -> Run {
    const MAX_DISTANCE: usize = 40;
    let mut moves = 0;
    for _ in 0..MAX_DISTANCE {
        match lexer.next() {
            _ if moves == Run::ENOUGH => break,
            Some(Token::Word(word)) if looks_like_move(word) => moves += 1,
            Some(Token::Word(word)) if is_prose(word) => {
                // It was only a remark if the numbering goes on after it.
                let next_number = lexer
                    .clone()
                    .take(MAX_DISTANCE)
                    .find(|token| matches!(token, Token::Number(_) | Token::Tag { .. }));
                let goes_on =
                    moves >= 2 && matches!(next_number, Some(Token::Number(number)) if number.value == Some(2));
                return Run { moves, ends_in_prose: lexer.breaks_before() == 0 && !goes_on };
            }
            Some(Token::Tag { .. } | Token::Result(_)) | None => break,
            _ => {}
        }
    }
    Run { moves, ends_in_prose: false }
}

fn is_prose(word: &[u8]) -> bool {
    let plain = notation::plain_characters(word);
    let is_mistyped_move = plain.len() <= 6 && plain.ends_with(|c: char| c.is_ascii_digit());
    plain.chars().count() > 1 && !is_mistyped_move && notation::read(word).is_none() && glyph::in_word(&plain).is_none()
}

/// Whether a game with no tags starts at the token that `after` has just passed.
fn starts_untagged_game(token: Token, before: &Lexer, after: &Lexer) -> bool {
    let starts_line = || after.breaks_before() > 0;
    let next_is_move = || {
        after
            .clone()
            .find(|token| !matches!(token, Token::Close | Token::Comment { .. }))
            .is_some_and(|next| matches!(next, Token::Word(word) if !is_prose(word)))
    };
    match token {
        Token::Number(MoveNumber::FIRST) if next_is_move() => {
            let run = run_of_moves(before.clone());
            run.moves >= Run::ENOUGH || (run.moves > 0 && !run.ends_in_prose && (starts_line() || run.moves > 1))
        }
        // With no numbers, it must open as a game does: to the third or fourth rank.
        Token::Word(word) => {
            matches!(word.last(), Some(b'3' | b'4'))
                && looks_like_move(word)
                && starts_line()
                && run_of_moves(before.clone()).is_play()
        }
        _ => false,
    }
}

/// Where the first game in `bytes` starts.
pub(super) fn game_start(bytes: &[u8]) -> Option<usize> {
    let mut lexer = Lexer::new(bytes);
    let mut preface = None;
    loop {
        let before = lexer.clone();
        let token = lexer.next()?;
        // A file that was cut off starts in the middle of a game, which deserves its problem.
        let is_remnant = || {
            matches!(token, Token::Number(_))
                && lexer.breaks_before() > 0
                && run_of_moves(before.clone()).moves >= Run::ENOUGH
        };
        match token {
            Token::Tag { .. } => return Some(lexer.start()),
            _ if lexer.clone().take_position().is_some() => return Some(lexer.start()),
            Token::Comment { closed: true, .. } => preface = preface.or(Some(lexer.start())),
            _ if starts_untagged_game(token, &before, &lexer) || is_remnant() => {
                return preface.or(Some(lexer.start()));
            }
            _ => preface = None,
        }
    }
}

/// Finds where the game after the one that starts `bytes` starts, unless that is the last.
pub(super) fn next_game(bytes: &[u8]) -> Option<usize> {
    let mut lexer = Lexer::new(bytes);
    // Among games, a FEN on a line of its own is only a remark.
    let mut first = lexer.clone();
    let is_position_list = first.next().is_some() && first.take_position().is_some();
    if is_position_list {
        lexer = first;
    }
    let mut main_tags_seen = 0u8;
    let mut depth = 0u32;
    let mut highest_number = 0;
    let mut has_moves = false;
    let mut has_result = false;
    let mut after_open = false;
    // Comments that stand apart from this game open the next one, if that has no tags.
    let mut preface = None;
    let mut plain_until = 0;
    loop {
        if has_moves
            && !has_result
            && highest_number > 1
            && preface.is_none()
            && !after_open
            && !is_position_list
            && lexer.end() > plain_until
        {
            plain_until = lexer.pass_plain_moves();
        }
        let before = lexer.clone();
        let token = lexer.next()?;
        let starts_game = match token {
            Token::Tag { .. } if is_position_list => true,
            _ if is_position_list && lexer.clone().take_position().is_some() => return Some(lexer.start()),
            Token::Word(_) if has_moves && !has_result => false,
            Token::Word(word) if !has_moves => {
                has_moves = looks_like_move(word) && !before_first_move(&lexer, highest_number);
                has_result = !has_moves && (has_result || lexer.ambiguous_result().is_some());
                false
            }
            Token::Word(_) => starts_untagged_game(token, &before, &lexer),
            Token::Number(number) => {
                let may_restart = number == MoveNumber::FIRST
                    && has_moves
                    && (has_result || highest_number > 1)
                    && (depth == 0 || (!after_open && lexer.breaks_before() == 2));
                highest_number = highest_number.max(number.value.unwrap_or(0));
                may_restart && starts_untagged_game(token, &before, &lexer)
            }
            Token::Tag { name, .. } => {
                let bit = MAIN_TAGS
                    .iter()
                    .position(|main| main.as_bytes().eq_ignore_ascii_case(name))
                    .map_or(0, |place| 1 << place);
                let is_repeat = main_tags_seen & bit != 0 && (bit <= 2 || lexer.breaks_before() == 2);
                main_tags_seen |= bit;
                has_moves || has_result || is_repeat
            }
            Token::Result(_) => {
                has_result = true;
                false
            }
            Token::Open => {
                depth += 1;
                false
            }
            Token::Close => {
                // A result inside a variation was only quoted.
                has_result &= depth == 0;
                depth = depth.saturating_sub(1);
                false
            }
            Token::Comment { closed, .. } => {
                has_result |= !closed;
                false
            }
            Token::Nag(_) => false,
        };
        if starts_game {
            return preface.filter(|_| !matches!(token, Token::Tag { .. })).or(Some(lexer.start()));
        }
        preface = match token {
            Token::Comment { closed: true, .. } if has_moves => {
                preface.or((lexer.breaks_before() == 2).then(|| lexer.start()))
            }
            _ => None,
        };
        after_open = token == Token::Open;
    }
}

/// Whether a word that looks like a move is only part of a heading, such as "Group B2".
fn before_first_move(after: &Lexer, highest_number: u32) -> bool {
    highest_number == 0 && after.breaks_before() == 0 && run_of_moves(after.clone()).ends_in_prose
}

/// How much some text looks like PGN.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    pub has_game: bool,
    /// This counts the lines that start with a tag, a position or a numbered move.
    pub lines: usize,
}

pub fn evidence(text: &str) -> Evidence {
    let is_pgn_line = |line: &&str| {
        let line = line.trim_start_matches([' ', '\t', '>']).as_bytes();
        tag::read(line).is_some()
            || epd::placement_start(line).is_some()
            || matches!(numerals::read(line), Some((Token::Number(_), length)) if run_of_moves(Lexer::new(&line[length..])).moves > 0)
    };
    Evidence {
        has_game: game_start(text.as_bytes()).is_some(),
        lines: crate::text::lines(text).filter(is_pgn_line).count(),
    }
}
