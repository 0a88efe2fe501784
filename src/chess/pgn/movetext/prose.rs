//! Words that are not moves. Around a game they are harmless; among its moves they are reported.

use super::parser::Parser;
use crate::chess::pgn::lexer::Lexer;
use crate::chess::pgn::notation::{self, looks_like_move};
use crate::chess::pgn::split::run_of_moves;
use crate::chess::pgn::token::{MoveNumber, Token};
use crate::text::excerpt;

impl<'a> Parser<'a> {
    pub(super) fn prose(&mut self, word: &'a [u8]) {
        let start = self.lexer.start();
        let starts_paragraph = self.lexer.breaks_before() == 2;
        let in_a_moves_place = self.state.number.is_some()
            || (word.iter().any(u8::is_ascii_digit) && word.len() < 10 && self.lexer.breaks_before() == 0);
        let is_heading = self.is_main_line()
            && !self.state.line.has_moves
            && self.lexer.clone().any(|token| token == Token::Number(MoveNumber::FIRST));
        if in_a_moves_place && !is_heading && !says_game_is_over(word) {
            self.state.parsed.stumbled = true;
            return self.end_line(word, "is not a move");
        }

        // The prose runs up to the next numbered move, or whatever else is plainly PGN.
        let mut names_a_move = false;
        let mut moves_follow = false;
        loop {
            let mut ahead = self.lexer.clone();
            match ahead.next() {
                Some(Token::Number(number)) if self.resumes_game(number, &ahead, starts_paragraph) => {
                    moves_follow = true;
                    break;
                }
                Some(Token::Word(word)) => names_a_move |= looks_like_move(word),
                Some(Token::Number(_)) => {}
                Some(Token::Comment { .. } | Token::Nag(_) | Token::Open | Token::Close | Token::Result(_))
                    if is_heading || (starts_paragraph && self.is_main_line() && !self.has_result_ahead()) => {}
                _ => break,
            }
            self.lexer = ahead;
        }
        self.state.number = None;
        let text = &self.text.as_bytes()[start..self.lexer.end()];
        // A paragraph below the game is about something else.
        let is_afterword = starts_paragraph && !moves_follow && self.lexer.clone().next().is_none();
        if !is_afterword {
            self.comment(text);
        }
        let is_harmless = is_heading || is_afterword || !(names_a_move || moves_follow || self.has_moves_ahead());
        if !is_harmless {
            let words = excerpt(&String::from_utf8_lossy(text));
            self.report_at(start, format!("{words} is not a move, so it is read as a comment; put {{ }} around it"));
        }
    }

    fn resumes_game(&self, number: MoveNumber, ahead: &Lexer, in_own_paragraph: bool) -> bool {
        let moves_needed = if in_own_paragraph && ahead.breaks_before() == 0 { 3 } else { 1 };
        (self.state.line.has_moves || !self.is_main_line() || self.movetext.has_fen || number == MoveNumber::FIRST)
            && run_of_moves(ahead.clone()).moves >= moves_needed
    }

    fn has_result_ahead(&self) -> bool {
        let mut ahead = self.lexer.clone();
        matches!(ahead.next(), Some(Token::Result(_))) && ahead.next().is_none()
    }

    fn has_moves_ahead(&self) -> bool {
        let mut ahead = self.lexer.clone().take_while(|token| !matches!(token, Token::Result(_) | Token::Close));
        ahead.any(|token| matches!(token, Token::Word(word) if looks_like_move(word)))
    }

    /// Takes parentheses that were just opened as a comment if they start with words, not moves.
    pub(super) fn take_aside(&mut self) -> bool {
        let start = self.lexer.end();
        let mut inside = self.lexer.clone();
        let is_aside = match inside.next() {
            Some(Token::Word(word)) => notation::read(word).is_none(),
            Some(Token::Number(_)) => inside.next() == Some(Token::Close),
            Some(Token::Result(_)) => true,
            _ => false,
        };
        let before = self.lexer.clone();
        if !is_aside || !self.skip_variation() {
            self.lexer = before;
            return false;
        }
        let text = &self.text.as_bytes()[start..self.lexer.start()];
        match crate::chess::pgn::glyph::in_word(&notation::plain_characters(text)) {
            Some(nags) => self.annotate(nags),
            None => self.comment(text),
        }
        true
    }

    /// A comment on the result's line belongs to the game. Moves after it would be lost unseen.
    pub(super) fn after_result(&mut self) {
        let mut on_same_line = true;
        let mut lexer = self.lexer.clone();
        loop {
            let from_here = lexer.clone();
            let Some(token) = lexer.next() else { return };
            let starts_line = lexer.breaks_before() > 0;
            on_same_line &= !starts_line;
            match token {
                Token::Comment { text, .. } if on_same_line => self.comment(text),
                Token::Number(_) | Token::Word(_)
                    if (on_same_line || starts_line) && run_of_moves(from_here.clone()).is_play() =>
                {
                    return self
                        .report_at(lexer.start(), "these moves come after the result and are not played".to_owned());
                }
                _ => on_same_line = false,
            }
        }
    }
}

/// Score sheets have "24. resigns" where a move would be.
fn says_game_is_over(word: &[u8]) -> bool {
    const STEMS: [&str; 12] = [
        "resign",
        "white",
        "black",
        "draw",
        "stalemate",
        "time",
        "adjourn",
        "aufg",
        "remis",
        "abandon",
        "tablas",
        "nulle",
    ];
    let word = notation::plain_characters(word).to_lowercase();
    STEMS.iter().any(|stem| word.starts_with(stem))
}
