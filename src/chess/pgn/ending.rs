//! Whether a word is the game's result, and whether a game has reached one.

use super::header::Header;
use super::lexer::Lexer;
use super::score::Score;
use super::token::Token;

/// What the tags say about a closing `0-0` or `+/-`, which could also be castling or a verdict on the position.
#[derive(Clone, Copy)]
pub(super) struct Expected {
    awarded: Option<Score>,
    has_fen: bool,
}

impl Expected {
    pub fn from(header: &Header) -> Expected {
        Expected { awarded: header.awarded, has_fen: header.fen.is_some() }
    }

    /// The result that starts at the lexer's latest word, which is in the main line and has no move number. It is
    /// one if the `Result` tag agrees, if it is all of the movetext, or if it has a colon, as no glyph does.
    pub fn result_at(self, lexer: &mut Lexer, word: &[u8], has_moves: bool) -> Option<Score> {
        const MAX_DISTANCE: usize = 8;
        let (score, after) = lexer.ambiguous_result()?;
        let is_tagged = self.awarded.is_some_and(|awarded| awarded.halves == score.halves);
        let is_alone = !has_moves && !self.has_fen;
        let is_certain = word.contains(&b':') || word.iter().any(u8::is_ascii_alphabetic);
        let precedes_result = after.clone().take(MAX_DISTANCE).any(|token| matches!(token, Token::Result(_)));
        (is_alone || is_certain || (is_tagged && !precedes_result)).then(|| {
            lexer.skip_to(after.end());
            score
        })
    }
}

/// Whether a game's text reaches its result or `*`, as one that is half written does not.
pub fn is_terminated(text: &str) -> bool {
    let mut lexer = Lexer::new(text.as_bytes());
    let header = Header::read(&mut lexer);
    if header.position_line.is_some() {
        return true;
    }
    let expected = Expected::from(&header);
    let mut depth = 0u32;
    let mut has_result = false;
    let mut is_numbered = false;
    while let Some(token) = lexer.next() {
        match token {
            Token::Comment { closed: false, .. } => return has_result,
            Token::Result(_) => has_result = depth == 0,
            Token::Word(word) if depth == 0 && !is_numbered => {
                has_result |= expected.result_at(&mut lexer, word, header.has_moves).is_some();
            }
            Token::Open => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_numbered = matches!(token, Token::Number(_));
    }
    has_result
}
