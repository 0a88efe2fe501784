//! The tags that we use.

use shakmaty::{ByColor, Outcome};
use unicode_normalization::UnicodeNormalization;

use super::lexer::Lexer;
use super::numerals;
use super::relay::Relay;
use super::token::Token;
use crate::source::printable;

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

    /// Leaves only what was known before the first move.
    pub(super) fn forget_play(&mut self) {
        self.result = Outcome::Unknown;
        self.awarded = None;
        self.eco = None;
        self.opening = None;
        self.relay.clocks = ByColor::default();
        self.relay.clock = None;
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
