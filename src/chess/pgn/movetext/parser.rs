//! One pass over a game's moves in one dialect. It can stop after any token and go on later.

use std::ops::Range;

use shakmaty::variant::{Variant, VariantPosition};
use shakmaty::{Board, Position};

use crate::chess::pgn::comment::CommentReader;
use crate::chess::pgn::dialect::Dialect;
use crate::chess::pgn::ending::Expected;
use crate::chess::pgn::glyph::Nag;
use crate::chess::pgn::lexer::Lexer;
use crate::chess::pgn::node::NodeId;
use crate::chess::pgn::notation::looks_like_move;
use crate::chess::pgn::score::Score;
use crate::chess::pgn::start::Diagram;
use crate::chess::pgn::token::{MoveNumber, Token};
use crate::chess::pgn::tree::{MAX_NOTES, Tree};

const MAX_VARIATION_DEPTH: usize = 200;
const MAX_FAULTS: usize = 50;

/// How much of a game to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The moves are played and counted, which is enough to check the game, but they may not be kept.
    Moves,
    Annotations,
}

/// A problem at a byte of the game's text.
pub struct Fault {
    pub offset: usize,
    pub message: String,
}

/// What to do where a word could be a pawn's move or a piece's.
#[derive(Clone, Copy)]
pub(super) enum Doubts {
    Refuse,
    /// Bit `n` picks the reading at the `n`-th such word of the main line.
    Choose(u64),
}

/// What every pass over a game starts from.
#[derive(Clone)]
pub struct Movetext {
    /// Where the moves are in the game's text.
    pub range: Range<usize>,
    pub start: Result<VariantPosition, Diagram>,
    pub has_fen: bool,
    pub expected: Expected,
    pub detail: Detail,
    /// A game that is only checked needs no tree and no earlier position, unless it may have a variation.
    pub needs_tree: bool,
}

pub struct Parsed {
    pub dialect: Dialect,
    pub tree: Tree,
    pub comments: CommentReader,
    pub faults: Vec<Fault>,
    pub cut_short: Option<String>,
    /// Whether it was cut short only by kings that were put in the centre to signal the result.
    pub ends_in_gesture: bool,
    /// Whether any line ended at a move that another dialect might read.
    pub stumbled: bool,
    /// How many words of the main line could be a pawn's move or a piece's.
    pub doubts: u32,
    pub(super) choices: Doubts,
    pub plies: usize,
    /// This counts those of the variations too.
    pub plies_in_all: usize,
    pub final_board: Board,
    pub number_offset: i64,
    /// The result after the moves, and where it stands.
    pub result: Option<(usize, Score)>,
}

impl Parsed {
    /// How well a dialect explains the game: the main line first, then the variations.
    pub fn reach(&self) -> (usize, usize) {
        (self.plies, self.plies_in_all)
    }
}

/// The main line or a variation, as far as it has been read.
pub(super) struct Line {
    pub node: NodeId,
    pub position: VariantPosition,
    /// The position before this line's latest move. For a variation with no move yet, the
    /// position after the move that it follows, in case it turns out to continue from there.
    pub other: Option<(NodeId, VariantPosition)>,
    pub has_moves: bool,
    /// After a move that could not be played, the rest of the line is passed over.
    pub ended: bool,
    pub opened_at: usize,
}

impl Line {
    /// Call it before a move, which a variation may replace.
    pub fn remember_position(&mut self) {
        match (&mut self.other, &self.position) {
            // In place and without the enum, this copy is a few instructions and no call.
            (Some((node, VariantPosition::Chess(copy))), VariantPosition::Chess(chess)) => {
                *node = self.node;
                *copy = chess.clone();
            }
            (other, position) => *other = Some((self.node, position.clone())),
        }
    }
}

/// How far a pass has come.
pub struct State {
    /// The next token starts at this byte of the text.
    offset: usize,
    pub(super) line: Line,
    /// The lines that `line` is nested in, the main line first.
    outer: Vec<Line>,
    /// The move number that the next move was given.
    pub(super) number: Option<MoveNumber>,
    /// The offset of a stretch of misnumbered moves that has been reported.
    pub(super) slipped_offset: Option<i64>,
    pub(super) has_spaced_moves: bool,
    pub(super) has_numbered_move: bool,
    /// Comments that wait for a variation's first move.
    pub(super) preface: Vec<u8>,
    pub(super) parsed: Parsed,
}

pub(super) struct Parser<'a> {
    pub text: &'a str,
    pub movetext: &'a Movetext,
    pub lexer: Lexer<'a>,
    pub state: &'a mut State,
}

impl Movetext {
    pub(super) fn lexer<'a>(&self, text: &'a str) -> Lexer<'a> {
        Lexer::within(text.as_bytes(), self.range.clone())
    }

    pub(super) fn parse(&self, text: &str, dialect: Dialect, choices: Doubts) -> Parsed {
        let mut state = self.begin(text, dialect, choices);
        self.advance(text, &mut state, usize::MAX);
        state.into_parsed()
    }

    pub(super) fn begin(&self, text: &str, dialect: Dialect, choices: Doubts) -> State {
        let position = self.start.as_ref().map_or_else(|_| VariantPosition::new(Variant::Chess), Clone::clone);
        let mut state = State {
            offset: self.range.start,
            line: Line { node: NodeId::START, position, other: None, has_moves: false, ended: false, opened_at: 0 },
            outer: Vec::new(),
            number: None,
            slipped_offset: None,
            has_spaced_moves: false,
            has_numbered_move: false,
            preface: Vec::new(),
            parsed: Parsed {
                dialect,
                tree: Tree::new(),
                comments: CommentReader::default(),
                faults: Vec::new(),
                cut_short: None,
                ends_in_gesture: false,
                stumbled: false,
                doubts: 0,
                choices,
                plies: 0,
                plies_in_all: 0,
                final_board: Board::empty(),
                number_offset: 0,
                result: None,
            },
        };
        if let Err(diagram) = &self.start {
            Parser { text, movetext: self, lexer: self.lexer(text), state: &mut state }.accept_diagram(diagram);
        }
        state
    }

    /// Parses about `length` more bytes. Returns whether the pass is complete.
    pub fn advance(&self, text: &str, state: &mut State, length: usize) -> bool {
        let lexer = Lexer::within(text.as_bytes(), state.offset..self.range.end);
        let mut parser = Parser { text, movetext: self, lexer, state };
        let is_complete = parser.read_tokens(parser.state.offset.saturating_add(length));
        parser.state.offset = parser.lexer.end();
        if is_complete {
            parser.finish();
        }
        is_complete
    }
}

impl State {
    pub fn into_parsed(self) -> Parsed {
        self.parsed
    }
}

impl<'a> Parser<'a> {
    /// Lessons show positions with no kings. That is a problem only if moves follow.
    fn accept_diagram(&mut self, diagram: &Diagram) {
        self.state.line.ended = true;
        let has_moves = self.lexer.clone().any(|token| matches!(token, Token::Word(word) if looks_like_move(word)));
        if has_moves || diagram.board.is_empty() {
            let fen_tag = self.text.to_ascii_uppercase().find("[FEN").unwrap_or(0);
            self.report_at(fen_tag, diagram.reason.clone());
            self.state.parsed.cut_short = Some(diagram.reason.clone());
        }
    }

    /// Returns whether the game ended before the offset `until`.
    fn read_tokens(&mut self, until: usize) -> bool {
        while let Some(token) = self.lexer.next_inlined() {
            match token {
                Token::Word(word) if !word[0].is_ascii_alphabetic() && self.take_result(word) => {
                    self.after_result();
                    return true;
                }
                Token::Word(word) if !self.state.line.ended => self.word(word),
                Token::Number(number) => self.number(number),
                Token::Comment { text, closed } => {
                    if !closed {
                        self.report("a comment is not closed; add } where it ends".to_owned());
                    }
                    self.comment(text);
                }
                Token::Nag(nag) => self.annotate([nag]),
                Token::Open => self.open(),
                Token::Close => self.close(),
                Token::Result(score) if self.ends_game() => {
                    self.state.parsed.result = score.map(|score| (self.lexer.start(), score));
                    self.after_result();
                    return true;
                }
                Token::Result(_) => self.comment(self.token_text()),
                Token::Word(_) | Token::Tag { .. } => {}
            }
            if self.lexer.end() >= until {
                return false;
            }
        }
        true
    }

    /// Takes a word such as `0-0` or `+/-` if it is the result.
    #[cold]
    fn take_result(&mut self, word: &[u8]) -> bool {
        if self.is_main_line() && (self.state.number.is_none() || self.state.line.ended) {
            let has_moves = self.state.line.has_moves || self.state.line.ended;
            let mut after = self.lexer.clone();
            if let Some(score) = self.movetext.expected.result_at(&mut after, word, has_moves)
                && self.ends_game()
            {
                self.state.parsed.result = Some((self.lexer.start(), score));
                self.lexer = after;
            }
        }
        self.state.parsed.result.is_some()
    }

    fn token_text(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.lexer.start()..self.lexer.end()]
    }

    pub fn is_main_line(&self) -> bool {
        self.state.outer.is_empty()
    }

    fn number(&mut self, number: MoveNumber) {
        // Dots alone mark the number before them as Black's.
        let value = number.value.or(self.state.number.and_then(|earlier| earlier.value));
        self.state.number = Some(MoveNumber { value, ..number });
        // "1) e4 e5" numbers a move; it closes nothing.
        if self.is_main_line() && self.text.as_bytes().get(self.lexer.end()) == Some(&b')') {
            self.lexer.next();
        }
    }

    /// A result in a heading above the moves, or quoted in a variation, ends nothing.
    fn ends_game(&self) -> bool {
        let mut ahead = self.lexer.clone();
        if self.is_main_line() {
            self.state.line.has_moves
                || self.state.line.ended
                || !ahead.any(|token| token == Token::Number(MoveNumber::FIRST))
        } else {
            !ahead.any(|token| token == Token::Close)
        }
    }

    fn open(&mut self) {
        let opened_at = self.lexer.start();
        if self.state.outer.len() == MAX_VARIATION_DEPTH {
            self.report(format!("variations are nested past the limit of {MAX_VARIATION_DEPTH}"));
            self.skip_variation();
            return;
        }
        if self.state.line.ended {
            // Where a line has failed, there is no position to branch from.
            if !self.skip_variation() {
                self.report_at(opened_at, "a variation is not closed; add ) where it ends".to_owned());
            }
            return;
        }
        if self.take_aside() {
            return;
        }
        let here = (self.state.line.node, self.state.line.position.clone());
        let ((node, position), other) = match self.state.line.other.clone().filter(|_| self.state.line.has_moves) {
            Some(before) => (before, Some(here)),
            None => (here, None),
        };
        let variation = Line { node, position, other, has_moves: false, ended: false, opened_at };
        self.state.outer.push(std::mem::replace(&mut self.state.line, variation));
        self.state.number = None;
    }

    /// Passes over the variation that was just opened. Returns whether it was closed.
    pub fn skip_variation(&mut self) -> bool {
        let mut depth = 1u32;
        self.lexer.any(|token| {
            depth = depth + u32::from(token == Token::Open) - u32::from(token == Token::Close);
            depth == 0
        })
    }

    fn close(&mut self) {
        let Some(outer) = self.state.outer.pop() else {
            return self.report("a ) closes no variation; add ( where the variation starts".to_owned());
        };
        self.state.line = outer;
        self.state.number = None;
        self.attach_preface();
    }

    #[inline]
    pub fn attach_preface(&mut self) {
        if !self.state.preface.is_empty() {
            let preface = std::mem::take(&mut self.state.preface);
            self.comment(&preface);
        }
    }

    pub fn comment(&mut self, text: &[u8]) {
        if self.movetext.detail == Detail::Moves || (self.state.line.ended && self.movetext.start.is_ok()) {
            return;
        }
        if self.state.line.has_moves || self.is_main_line() {
            let Parsed { tree, comments, .. } = &mut self.state.parsed;
            if let Some(note) = tree.note_mut(self.state.line.node) {
                comments.read(&String::from_utf8_lossy(text), !self.state.line.position.turn(), note);
            }
        } else {
            self.state.preface.extend_from_slice(text);
            self.state.preface.push(b' ');
        }
    }

    pub fn annotate(&mut self, nags: impl IntoIterator<Item = Nag>) {
        if self.movetext.detail == Detail::Annotations && self.state.line.has_moves && !self.state.line.ended {
            for nag in nags {
                if let Some(note) = self.state.parsed.tree.note_mut(self.state.line.node) {
                    note.add_nag(nag);
                }
            }
        }
    }

    pub fn report(&mut self, message: String) {
        self.report_at(self.lexer.start(), message);
    }

    pub fn report_at(&mut self, offset: usize, message: String) {
        if self.state.parsed.faults.len() < MAX_FAULTS {
            self.state.parsed.faults.push(Fault { offset, message });
        }
    }

    fn finish(&mut self) {
        if self.state.parsed.tree.is_over_limit {
            self.report(format!("past the limit of {MAX_NOTES} annotated moves, comments and variations are left out"));
        }
        if !self.is_main_line() {
            let opened_at = self.state.outer.get(1).unwrap_or(&self.state.line).opened_at;
            let message = "a variation is not closed; add ) where it ends";
            self.report_at(opened_at, message.to_owned());
            self.state.parsed.cut_short.get_or_insert_with(|| message.to_owned());
        }
        let main_line = self.state.outer.first().unwrap_or(&self.state.line);
        self.state.parsed.final_board =
            self.movetext.start.as_ref().map_or_else(|diagram| &diagram.board, |_| main_line.position.board()).clone();
    }
}
