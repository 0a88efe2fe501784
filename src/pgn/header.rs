//! Tags: their syntax, and the ones that we use.

use memchr::memchr2;
use shakmaty::{ByColor, Outcome};
use unicode_normalization::UnicodeNormalization;

use super::lexer::{Lexer, Token, skip_blanks};
use super::numerals;
use super::relay::Relay;
use crate::source::{char_at, printable};

/// Tags that a game has once. They are also known without quotes around the value.
pub(super) const MAIN_TAGS: [&str; 8] = ["Event", "White", "Black", "Site", "Date", "Round", "Result", "FEN"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub name: Option<String>,
    pub title: Option<String>,
    pub rating: Option<String>,
}

/// A field is `None` where the tag is missing, empty or a placeholder such as `?`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub players: ByColor<Player>,
    pub event: Option<String>,
    pub site: Option<String>,
    pub date: Option<String>,
    pub round: Option<String>,
    pub eco: Option<String>,
    pub opening: Option<String>,
    pub variant: Option<String>,
    pub fen: Option<String>,
    pub result: Outcome,
    pub relay: Relay,
    /// The `Result` tag in half points, White's first.
    pub(super) awarded: Option<[u8; 2]>,
}

impl Header {
    /// Reads the tags at the start of a game. The lexer is left before the first other token.
    pub(super) fn read(lexer: &mut Lexer) -> Header {
        let mut header = Header {
            players: ByColor::default(),
            event: None,
            site: None,
            date: None,
            round: None,
            eco: None,
            opening: None,
            variant: None,
            fen: None,
            result: Outcome::Unknown,
            relay: Relay::default(),
            awarded: None,
        };
        let mut ahead = lexer.clone();
        while let Some(token) = ahead.next() {
            match token {
                Token::Tag { name, value } => {
                    header.set(name, value);
                    *lexer = ahead.clone();
                }
                Token::Number(_) | Token::Result(_) => break,
                Token::Word(word) if super::notation::looks_like_move(word) => break,
                _ => {}
            }
        }
        header
    }

    /// The tags of a game's text, without the cost of reading its moves.
    pub fn of(text: &str) -> Header {
        Header::read(&mut Lexer::new(text.as_bytes()))
    }

    /// "1", "½" or "0" for each side, once the game is over.
    pub fn scores(&self) -> Option<ByColor<&'static str>> {
        let played =
            self.result.known().map(|outcome| outcome.winner().map_or([1, 1], |winner| winner.fold_wb([2, 0], [0, 2])));
        let [white, black] = played.or(self.awarded)?.map(|halves| ["0", "½", "1"][usize::from(halves)]);
        Some(ByColor { white, black })
    }

    /// From the `Board` tag, or from a round such as "9.1".
    pub fn board_number(&self) -> Option<u32> {
        let in_round = || Some(self.round.as_ref()?.rsplit_once('.')?.1);
        self.relay.board.as_deref().or_else(in_round)?.trim().parse().ok()
    }

    fn set(&mut self, name: &[u8], value: &[u8]) {
        let mut lower = [0; 13];
        let Some(lower) = lower.get_mut(..name.len()) else { return };
        lower.copy_from_slice(name);
        lower.make_ascii_lowercase();
        let field = match &*lower {
            b"white" => &mut self.players.white.name,
            b"black" => &mut self.players.black.name,
            b"whitetitle" => &mut self.players.white.title,
            b"blacktitle" => &mut self.players.black.title,
            b"whiteelo" => &mut self.players.white.rating,
            b"blackelo" => &mut self.players.black.rating,
            b"event" => &mut self.event,
            b"site" => &mut self.site,
            b"date" => &mut self.date,
            b"utcdate" if self.date.is_none() => &mut self.date,
            b"round" => &mut self.round,
            b"eco" => &mut self.eco,
            b"opening" => &mut self.opening,
            b"variant" => &mut self.variant,
            b"fen" => &mut self.fen,
            b"board" => &mut self.relay.board,
            b"gameid" | b"gameurl" => &mut self.relay.game_id,
            b"whiteclock" => &mut self.relay.clocks.white,
            b"blackclock" => &mut self.relay.clocks.black,
            b"clock" => &mut self.relay.clock,
            b"referencetime" => &mut self.relay.reference_time,
            b"result" => {
                self.awarded = numerals::scores(value.trim_ascii());
                self.result = numerals::result(value.trim_ascii()).map_or(Outcome::Unknown, |(outcome, _)| outcome);
                return;
            }
            _ => return,
        };
        if !value.iter().all(|byte| matches!(byte, b'?' | b'.' | b'-' | b'0' | b' ')) {
            *field = Some(unescape(value));
        }
    }
}

fn unescape(value: &[u8]) -> String {
    let text = String::from_utf8_lossy(value.trim_ascii());
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'\\') {
        return text.into_owned();
    }
    // Macs store é as two characters.
    printable(&text.replace("\\\"", "\"").replace("\\\\", "\\")).trim().nfc().collect()
}

/// The quotation mark at the start of `bytes`, as its length.
fn quote_at(bytes: &[u8]) -> Option<usize> {
    char_at(bytes)
        .filter(|(c, _)| matches!(c, '"' | '“' | '”' | '„' | '«' | '»' | '\'' | '‘' | '’' | '″'))
        .map(|(_, length)| length)
}

/// The name, value and length of the tag at the start of `bytes`.
///
/// People leave quotes in a value unescaped, so it ends at the first quote that a `]` follows.
/// A tag that lacks its closing quote or bracket ends with its line.
pub(super) fn tag(bytes: &[u8]) -> Option<(&[u8], &[u8], usize)> {
    const MAX_TAG_LENGTH: usize = 4096;
    let bytes = &bytes[..bytes.len().min(MAX_TAG_LENGTH)];
    let inside = skip_blanks(bytes.strip_prefix(b"[")?);
    inside.first().filter(|byte| byte.is_ascii_alphabetic())?;
    let (name, rest) = inside.split_at(inside.iter().position(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_')?);
    let rest = skip_blanks(rest);
    let opening = quote_at(rest);
    let line = &rest[opening.unwrap_or(0)..memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())];
    let line_offset = bytes.len() - rest.len() + opening.unwrap_or(0);

    if opening.is_none() {
        // "[White resigns]" is an aside, so a tag with no quotes needs a capital or a digit.
        let is_main = MAIN_TAGS.iter().any(|main| main.as_bytes() == name);
        let value = line.trim_ascii_end().strip_suffix(b"]").filter(|value| is_main && !value.contains(&b']'))?;
        let is_value = name == b"FEN" || !value.first().is_some_and(u8::is_ascii_lowercase);
        return is_value.then_some((name, value.strip_suffix(b"\"").unwrap_or(value), line_offset + line.len()));
    }

    let mut escaped_end = None;
    for bracket in memchr::memchr_iter(b']', line) {
        if let Some(value) = before_quote(&line[..bracket]) {
            let found = Some((name, value, line_offset + bracket + 1));
            if value.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0 {
                return found;
            }
            escaped_end = found;
        }
    }
    escaped_end
        .or_else(|| {
            wrapped_value(&bytes[line_offset..], line.len()).map(|(value, length)| (name, value, line_offset + length))
        })
        .or_else(|| {
            let value = line.trim_ascii_end();
            let value = value.strip_suffix(b"]").or_else(|| before_quote(value)).unwrap_or(value);
            Some((name, value, line_offset + line.len()))
        })
}

/// `bytes` without the quotation mark and spaces at its end, if it has one.
fn before_quote(bytes: &[u8]) -> Option<&[u8]> {
    let bytes = bytes.trim_ascii_end();
    if let Some(value) = bytes.strip_suffix(b"\"") {
        return Some(value);
    }
    (1..=3).rev().find_map(|length| {
        let (value, mark) = bytes.split_at(bytes.len().checked_sub(length)?);
        (quote_at(mark) == Some(length)).then_some(value)
    })
}

/// A long value that an e-mail program has wrapped onto the next line, and the tag's length.
fn wrapped_value(from_value: &[u8], first_line: usize) -> Option<(&[u8], usize)> {
    let second = from_value[first_line..].trim_ascii_start();
    let length = second.iter().position(|byte| matches!(byte, b'\n' | b'\r' | b'[' | b']'))?;
    let end = from_value.len() - second.len() + length;
    (from_value[end] == b']').then_some(())?;
    Some((before_quote(&from_value[..end])?, end + 1))
}
