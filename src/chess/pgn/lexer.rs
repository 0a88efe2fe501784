//! Cuts PGN into tokens. It knows no chess and never fails: what it cannot place is a word.
//!
//! It reads UTF-8. While a file is cut into games, bytes of another encoding may be among it.

use std::ops::Range;

use memchr::{memchr2, memchr3, memrchr2};
use wide::u8x16;

use super::chars::{any_of, between, char_at, find_near, first_line, is_dash, is_line_end, is_space, skip_blanks};
use super::glyph::Nag;
use super::notation::looks_like_move;
use super::score::Score;
use super::token::{MoveNumber, Token};
use super::{epd, numerals, tag};

/// No decision depends on text further ahead than this.
pub(super) const LOOKAHEAD: usize = 1 << 16;

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    bytes: &'a [u8],
    start: usize,
    end: usize,
}

/// The ASCII bytes that never end a word.
static IN_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = b'!';
    while byte <= b'~' {
        table[byte as usize] =
            !matches!(byte, b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';' | b',' | b'$' | b'*' | b'#' | b'+');
        byte += 1;
    }
    table
};

impl<'a> Lexer<'a> {
    pub fn new(bytes: &'a [u8]) -> Lexer<'a> {
        Lexer { bytes, start: 0, end: 0 }
    }

    /// Yields the tokens in `range`, and counts offsets from the start of `bytes`.
    pub fn within(bytes: &'a [u8], range: Range<usize>) -> Lexer<'a> {
        Lexer { bytes: &bytes[..range.end], start: range.start, end: range.start }
    }

    /// Where the latest token starts.
    pub fn start(&self) -> usize {
        self.start
    }

    /// Where the latest token ends.
    pub fn end(&self) -> usize {
        self.end
    }

    /// Makes the latest token end at `end`.
    pub fn skip_to(&mut self, end: usize) {
        self.end = end;
    }

    /// How many line ends, up to two, come directly before the latest token.
    pub fn breaks_before(&self) -> usize {
        breaks_before(self.bytes, self.start)
    }

    /// If the latest token starts a line that is a FEN or an EPD record, passes that line and returns it.
    pub fn take_position(&mut self) -> Option<&'a [u8]> {
        const MAX_LENGTH: usize = 4096;
        let rest = (self.breaks_before() > 0).then(|| self.rest())?;
        let line = first_line(&rest[..rest.len().min(MAX_LENGTH)]);
        epd::placement_start(line)?;
        self.end = self.start + line.len();
        Some(line)
    }

    /// Reads a result at the latest token, in a spelling that could also be castling or a glyph, and returns it with a
    /// lexer from after it. It is no result if a move follows.
    pub fn ambiguous_result(&self) -> Option<(Score, Lexer<'a>)> {
        const MAX_LENGTH: usize = 24;
        let rest = self.rest();
        char_at(rest)
            .filter(|&(c, _)| matches!(c, '0' | '1' | '+') || is_dash(c))
            .filter(|_| !rest.starts_with(b"1."))?;
        let is_end = |&byte: &u8| is_line_end(byte) || matches!(byte, b'{' | b';' | b'*' | b'[');
        let length = rest.iter().take(MAX_LENGTH).take_while(|byte| !is_end(byte)).count();
        let text = &rest[..length];
        let has_one_result = text.split(u8::is_ascii_whitespace).filter(|word| word.len() > 2).count() <= 1
            || text.iter().any(u8::is_ascii_alphabetic);
        let has_move = text.split(u8::is_ascii_whitespace).skip(1).any(looks_like_move);
        let score = (has_one_result && !has_move).then(|| Score::parse(text))??;
        let after = Lexer { end: self.start + length, ..self.clone() };
        let next = after.clone().find(|token| !matches!(token, Token::Comment { .. } | Token::Nag(_)));
        match next {
            Some(Token::Word(word)) if looks_like_move(word) => None,
            Some(Token::Number(_) | Token::Open | Token::Close) => None,
            _ => Some((score, after)),
        }
    }

    /// Passes quickly over ordinary moves, their numbers and comments within a line, to shortly before anything that could be
    /// a result, a first move or any other kind of token. Returns where that is.
    pub fn pass_plain_moves(&mut self) -> usize {
        let mut stop = self.end;
        loop {
            stop = end_of_plain_moves(self.bytes, stop);
            match self.bytes[stop.saturating_sub(1)..] {
                [b' ', b'{', ..]
                    if self.bytes[..stop - 1].last().is_some_and(|&byte| byte.is_ascii_graphic() && byte != b'>')
                        && let Some(text) = plain_comment(&self.bytes[stop + 1..]) =>
                {
                    stop += text.len() + 2;
                    self.end = stop;
                }
                _ => break,
            }
        }
        // What was found may be the middle of a token with spaces in it, such as "O - 1".
        let mut passed = &self.bytes[self.end..stop];
        for _ in 0..2 {
            passed = passed[..passed.iter().rposition(u8::is_ascii_whitespace).unwrap_or(0)].trim_ascii_end();
        }
        self.end += passed.len();
        stop
    }

    fn rest(&self) -> &'a [u8] {
        &self.bytes[self.start..]
    }

    fn take(&mut self, length: usize, token: Token<'a>) -> Option<Token<'a>> {
        self.end = self.start + length;
        Some(token)
    }

    fn skip(&mut self, length: usize) -> Option<Token<'a>> {
        self.end = self.start + length;
        None
    }

    /// Reads a word, quickly if it is ASCII and a space ends it.
    #[inline(always)]
    fn plain_word(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        match rest.iter().position(|&byte| !IN_WORD[usize::from(byte)]) {
            Some(length) if matches!(rest[length], b' ' | b'\n' | b'\r') => {
                self.take(length, Token::Word(&rest[..length]))
            }
            _ => self.word(),
        }
    }

    fn word(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        let mut length = char_at(rest).map_or(1, |(_, length)| length);
        loop {
            while rest.get(length).is_some_and(|&byte| IN_WORD[usize::from(byte)]) {
                length += 1;
            }
            match rest[length..] {
                [] | [b' ' | b'\n' | b'\r', ..] => break,
                // A result or a move number may be joined to a check.
                [b'+' | b'#', b'0'..=b'9', ..] => return self.take(length + 1, Token::Word(&rest[..=length])),
                [b'+' | b'#', ..] => length += 1,
                [b'(', letter, b')', ..]
                    if letter.is_ascii_alphabetic() && matches!(rest[length - 1], b'1' | b'8' | b'=') =>
                {
                    length += 3
                }
                _ => match char_at(&rest[length..]) {
                    Some((c, more)) if !c.is_ascii() && !is_space(c) => length += more,
                    _ => break,
                },
            }
        }
        self.take(length, Token::Word(&rest[..length]))
    }

    #[inline(always)]
    fn numeral(&mut self) -> Option<Token<'a>> {
        match numerals::read(self.rest()) {
            Some((token, length)) => self.take(length, token),
            None => self.word(),
        }
    }

    /// A comment that is left open ends where the next game starts.
    fn brace_comment(&mut self) -> Option<Token<'a>> {
        let body = &self.rest()[1..];
        if let Some(text) = plain_comment(body) {
            return self.take(text.len() + 2, Token::Comment { text, closed: true });
        }
        let mut at = 0;
        while let Some(found) = memchr3(b'}', b'\n', b'\r', &body[at..]) {
            at += found + 1;
            if body[at - 1] == b'}' {
                if closes_inner_brace(&body[..at - 1], &body[at..]) {
                    continue;
                }
                return self.take(at + 1, Token::Comment { text: &body[..at - 1], closed: true });
            }
            if starts_game_in_comment(body, at) {
                return self.take(at + 1, Token::Comment { text: &body[..at], closed: false });
            }
        }
        self.take(body.len() + 1, Token::Comment { text: body, closed: false })
    }

    fn semicolon(&mut self) -> Option<Token<'a>> {
        let line = first_line(self.rest());
        let follows_move = self.start > 0 && self.bytes[self.start - 1].is_ascii_graphic();
        // Old books write "1. e4 e5; 2. Nf3".
        if follows_move && matches!(numerals::read(skip_blanks(&line[1..])), Some((Token::Number(_), _))) {
            return self.skip(1);
        }
        self.take(line.len(), Token::Comment { text: &line[1..], closed: true })
    }

    /// Reads a tag, or else an aside such as a variation as ChessBase prints it.
    fn bracket(&mut self) -> Option<Token<'a>> {
        const MAX_ASIDE_LENGTH: usize = 2000;
        let rest = self.rest();
        if let Some((name, value, length)) = tag::read(rest) {
            return self.take(length, Token::Tag { name, value });
        }
        let mut depth = 0;
        for (at, &byte) in rest.iter().enumerate().take(MAX_ASIDE_LENGTH) {
            match byte {
                b'[' if at > 0 && tag::read(&rest[at..]).is_some() => break,
                b'[' => depth += 1,
                b']' if depth == 1 => {
                    let text = if rest[1] == b'%' { &rest[..=at] } else { &rest[1..at] };
                    return self.take(at + 1, Token::Comment { text, closed: true });
                }
                b']' => depth -= 1,
                _ => {}
            }
        }
        self.take(1, Token::Word(&rest[..1]))
    }

    fn nag(&mut self) -> Option<Token<'a>> {
        match numerals::digits(&self.rest()[1..]) {
            Some((value, length)) => self.take(length + 1, Token::Nag(Nag(value.try_into().unwrap_or(0)))),
            None => self.word(),
        }
    }

    /// The parser's loop calls this in place of `next`, so that the token need not pass through memory.
    #[inline(always)]
    pub fn next_inlined(&mut self) -> Option<Token<'a>> {
        loop {
            self.start = self.end;
            while *self.bytes.get(self.start)? <= b' ' {
                self.start += 1;
            }
            let rest = self.rest();
            let token = match rest[0] {
                b'A'..=b'Z' | b'a'..=b'z' => self.plain_word(),
                b'0'..=b'9' => self.numeral(),
                b'{' => self.brace_comment(),
                b'[' => self.bracket(),
                b'(' => self.take(1, Token::Open),
                b')' => self.take(1, Token::Close),
                b'$' => self.nag(),
                b';' => self.semicolon(),
                b',' => self.skip(1),
                // Several stars are emphasis or a rule, not a result.
                b'*' if rest.get(1) == Some(&b'*') => self.skip(rest.iter().take_while(|&&byte| byte == b'*').count()),
                b'*' => self.take(1, Token::Result(None)),
                b'%' if self.breaks_before() > 0 => self.skip(first_line(rest).len()),
                b'>' if self.breaks_before() > 0 => self.skip(1),
                b'}' | b']' => self.take(1, Token::Word(&rest[..1])),
                _ => match char_at(rest) {
                    Some((c, length)) if is_space(c) => self.skip(length),
                    _ => self.numeral(),
                },
            };
            if token.is_some() {
                return token;
            }
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.next_inlined()
    }
}

/// The start of the text counts as two line ends. The marks of a quoted e-mail count as spaces.
fn breaks_before(bytes: &[u8], mut at: usize) -> usize {
    const MAX_DISTANCE: usize = 200;
    let limit = at.saturating_sub(MAX_DISTANCE);
    let mut breaks = 0;
    while breaks < 2 {
        at -= match bytes[limit..at] {
            [] => return if limit == 0 { 2 } else { breaks },
            [.., b'\r', b'\n'] => {
                breaks += 1;
                2
            }
            [.., b'\r' | b'\n'] => {
                breaks += 1;
                1
            }
            [.., 0xef, 0xbb, 0xbf] => 3,
            [.., 0xc2, 0xa0] => 2,
            [.., b' ' | b'\t' | b'>' | 0x1b] => 1,
            _ => break,
        };
    }
    breaks
}

/// The text of a comment that holds no other and closes within its line. `body` is what follows its `{`.
#[inline]
fn plain_comment(body: &[u8]) -> Option<&[u8]> {
    find_near(b"}{\n\r", body).filter(|&at| body[at] == b'}').map(|end| &body[..end])
}

/// Passes over letters, signs, and the digits that can start no result and no first move. It may stop early near
/// either end of the text.
#[inline(always)]
fn end_of_plain_moves(bytes: &[u8], mut at: usize) -> usize {
    while let Some(window) = at.checked_sub(1).and_then(|start| bytes[start..].first_chunk::<18>()) {
        let [before, own, after] =
            [0, 1, 2].map(|shift| u8x16::from_array(std::array::from_fn(|lane| window[shift + lane])));
        let is_letter = between(own | u8x16::splat(b'a' - b'A'), b'a', b'z');
        let goes_on = between(own, b'0', b'1') & (between(before, b'0', b'9') | between(before, b'a', b'h'));
        let starts_long_number = any_of(own, b"1") & between(after, b'0', b'9');
        let is_plain = is_letter | between(own, b'2', b'9') | any_of(own, b" \n\r.+#!?") | goes_on | starts_long_number;
        let length = is_plain.to_bitmask().trailing_ones() as usize;
        if length < 16 {
            return at + length;
        }
        at += 16;
    }
    at
}

/// Whether the `}` between `before` and `after` belongs to a comment nested in another.
fn closes_inner_brace(before: &[u8], after: &[u8]) -> bool {
    const MAX_DISTANCE: usize = 1000;
    let recent = &before[before.len().saturating_sub(MAX_DISTANCE)..];
    let ahead = &after[..after.len().min(MAX_DISTANCE)];
    memrchr2(b'{', b'}', recent).is_some_and(|at| recent[at] == b'{')
        && memchr2(b'{', b'}', ahead).is_some_and(|at| ahead[at] == b'}')
}

fn unquoted(mut line: &[u8]) -> &[u8] {
    line = skip_blanks(line);
    while let [b'>', rest @ ..] = line {
        line = skip_blanks(rest);
    }
    line
}

fn starts_with_first_move(line: &[u8]) -> bool {
    matches!(numerals::read(unquoted(line)), Some((Token::Number(MoveNumber::FIRST), _)))
}

/// Whether the line at `at` looks like a game's first, and the comment does not close after it.
fn starts_game_in_comment(body: &[u8], at: usize) -> bool {
    let ahead = &body[at..body.len().min(at + LOOKAHEAD)];
    let is_tag = tag::read(unquoted(ahead)).is_some();
    let is_first_move = || starts_with_first_move(ahead) && breaks_before(body, at) == 2;
    if !is_tag && !is_first_move() {
        return false;
    }
    match memchr2(b'{', b'}', ahead).filter(|&brace| ahead[brace] == b'}') {
        Some(brace) => is_tag && ahead[..brace].split(|&byte| is_line_end(byte)).any(starts_with_first_move),
        None => true,
    }
}
