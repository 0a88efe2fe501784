//! The tags that we use.

use std::ops::Range;

use shakmaty::{ByColor, Color, Outcome};
use unicode_normalization::UnicodeNormalization;

use super::epd::Record;
use super::lexer::Lexer;
use super::notation::looks_like_move;
use super::relay::Relay;
use super::score::Score;
use super::token::Token;
use crate::text::printable;

const MAX_BEST_MOVES: usize = 16;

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
    /// These are an EPD record's best moves, as it spells them. Each one solves the position.
    pub best_moves: Vec<String>,
    pub fen: Option<String>,
    /// The outcome is unknown after a forfeit or an arbiter's split too: see [`Header::scores`].
    pub result: Outcome,
    pub relay: Relay,
    pub teams: ByColor<Option<String>>,
    pub study: Option<String>,
    pub chapter: Option<String>,
    /// The author wants this side at the bottom of the board.
    pub orientation: Option<Color>,
    pub(super) time_control: Option<String>,
    /// This holds a forfeit or a split that `result` cannot.
    pub(super) awarded: Option<Score>,
    /// Whether anything but `awarded` says that the game was not played.
    pub(super) is_unplayed: bool,
    pub(super) has_moves: bool,
    /// Where in the game's text the FEN or EPD record is that stands in for tags.
    pub(super) position_line: Option<Range<usize>>,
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
            best_moves: Vec::new(),
            fen: None,
            result: Outcome::Unknown,
            relay: Relay::default(),
            teams: ByColor::default(),
            study: None,
            chapter: None,
            orientation: None,
            time_control: None,
            awarded: None,
            is_unplayed: false,
            has_moves: false,
            position_line: None,
        };
        let mut ahead = lexer.clone();
        while let Some(token) = ahead.next() {
            if let Token::Tag { name, value } = token {
                header.set(name, value);
                *lexer = ahead.clone();
            } else if lexer.end() == 0
                && let Some(line) = ahead.take_position()
            {
                let line = String::from_utf8_lossy(line);
                let record = Record::read(&line);
                header.event = record.name.map(|name| unescape(name.as_bytes()));
                let best_moves = record.best_moves.split([' ', '\t', ',']).filter(|word| !word.is_empty());
                header.best_moves = best_moves.take(MAX_BEST_MOVES).map(str::to_owned).collect();
                header.fen = Some(record.fen);
                header.position_line = Some(ahead.start()..ahead.end());
                *lexer = ahead;
                break;
            } else if matches!(token, Token::Result(_)) || ahead.ambiguous_result().is_some() {
                break;
            } else if matches!(token, Token::Number(_)) || matches!(token, Token::Word(word) if looks_like_move(word)) {
                header.has_moves = true;
                break;
            }
        }
        header
    }

    /// Reads the tags of a game's text, without the cost of reading its moves.
    pub fn of(text: &str) -> Header {
        Header::read(&mut Lexer::new(text.as_bytes()))
    }

    pub(super) fn score(&self) -> Option<Score> {
        self.awarded.or(Score::of(self.result))
    }

    pub(super) fn set_score(&mut self, score: Option<Score>) {
        self.result = score.map_or(Outcome::Unknown, Score::outcome);
        self.awarded = score.filter(|_| self.result == Outcome::Unknown);
    }

    /// Takes a result in any form that [`Header::result_text`] gives.
    pub fn set_result(&mut self, text: &str) {
        self.set_score(Score::parse(text.as_bytes()));
        self.is_unplayed = false;
    }

    /// Returns "1", "½" or "0" for each side, once the game is over.
    pub fn scores(&self) -> Option<ByColor<&'static str>> {
        let [white, black] = self.score()?.halves.map(|halves| ["0", "½", "1"][usize::from(halves)]);
        Some(ByColor { white, black })
    }

    /// Returns `1-0`, `0-1`, `1/2-1/2`, `+/-`, `-/+`, `0-0`, `1/2-0`, `0-1/2`, or else `*`.
    pub fn result_text(&self) -> &'static str {
        self.score().map_or("*", Score::as_str)
    }

    /// Whether one player or both lost without play. A bye is no forfeit.
    pub fn is_forfeit(&self) -> bool {
        self.score().is_some_and(|score| score.is_forfeit || self.is_unplayed) && !self.is_bye()
    }

    /// Whether a player has no opponent: one that is called "bye", or none beside a result with no moves.
    pub fn is_bye(&self) -> bool {
        self.player_with_bye().is_some()
    }

    pub fn player_with_bye(&self) -> Option<Color> {
        const NOBODY: [&str; 7] = ["bye", "spielfrei", "freilos", "exempt", "descansa", "not paired", "no opponent"];
        let is_nobody = |color: Color| match &self.players[color].name {
            Some(name) => {
                let name = name.trim_matches(|c: char| !c.is_alphabetic());
                NOBODY.iter().any(|word| word.eq_ignore_ascii_case(name))
            }
            None => self.players[!color].name.is_some() && self.score().is_some(),
        };
        [Color::White, Color::Black].into_iter().find(|&color| !self.has_moves && is_nobody(!color))
    }

    /// Names the study and its chapter, or else the event. A broadcast's chapters only repeat the players.
    pub fn title(&self) -> Option<String> {
        let repeats_players = |chapter: &str| {
            self.players.iter().all(|player| player.name.as_deref().is_some_and(|name| chapter.contains(name)))
        };
        match (&self.event, &self.study, &self.chapter) {
            (Some(event), _, Some(chapter)) if repeats_players(chapter) => Some(event.clone()),
            (_, Some(study), Some(chapter)) => Some(format!("{study}: {chapter}")),
            (Some(event), Some(name), None) | (Some(event), None, Some(name)) if !event.contains(name) => {
                Some(format!("{event}: {name}"))
            }
            (event, study, chapter) => event.clone().or(study.clone()).or(chapter.clone()),
        }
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

    /// Takes the board's number from the `Board` tag, or from a round such as "9.1".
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
            b"whiteteam" => &mut self.teams.white,
            b"blackteam" => &mut self.teams.black,
            b"studyname" => &mut self.study,
            b"chaptername" => &mut self.chapter,
            b"timecontrol" => &mut self.time_control,
            b"orientation" => {
                self.orientation = unescape(value).to_ascii_lowercase().parse().ok();
                return;
            }
            b"termination" => {
                let reason = value.trim_ascii().to_ascii_lowercase();
                self.is_unplayed = matches!(&*reason, b"forfeit" | b"unplayed" | b"default" | b"no show");
                return;
            }
            b"result" => return self.set_score(Score::parse(value)),
            _ => return,
        };
        if !value.iter().all(|byte| matches!(byte, b'?' | b'.' | b'-' | b'0' | b' ')) {
            *field = Some(unescape(value));
        }
    }
}

fn unescape(value: &[u8]) -> String {
    let value = value.trim_ascii();
    if value.iter().all(|&byte| matches!(byte, b' '..=b'~') && byte != b'\\') {
        return String::from_utf8(value.to_vec()).unwrap_or_default();
    }
    let text = String::from_utf8_lossy(value);
    // Macs store é as two characters.
    printable(&text.replace("\\\"", "\"").replace("\\\\", "\\")).trim().nfc().collect()
}
