//! One reading of a game's moves in one dialect: tokens to a tree.

mod moves;
mod prose;

use shakmaty::variant::{Variant, VariantPosition};
use shakmaty::{Board, Outcome, Position};

use super::dialect::Dialect;
use super::game::Node;
use super::lexer::{Lexer, MoveNumber, Token};
use super::start::Diagram;
use super::{Detail, Nag, NodeId, Note};

const MAX_VARIATION_DEPTH: usize = 200;
const MAX_FAULTS: usize = 50;

/// A problem at a byte of the game's text.
pub(super) struct Fault {
    pub offset: usize,
    pub message: String,
}

/// What to do where a word could be a pawn's move or a piece's.
#[derive(Clone, Copy)]
pub(super) enum Forks {
    Refuse,
    /// Bit `n` picks the reading at the `n`-th such word of the main line.
    Choose(u64),
}

/// What every reading of a game shares.
pub(super) struct Setting<'a> {
    pub text: &'a str,
    pub movetext: Lexer<'a>,
    pub start: Result<&'a VariantPosition, &'a Diagram>,
    pub has_fen: bool,
    pub detail: Detail,
}

pub(super) struct Reading {
    pub dialect: Dialect,
    pub nodes: Vec<Node>,
    pub faults: Vec<Fault>,
    pub cut_short: Option<String>,
    /// Whether it was cut short only by kings that were put in the centre to signal the result.
    pub ends_in_gesture: bool,
    /// Whether any line ended at a move that another dialect might read.
    pub stumbled: bool,
    pub forks: u32,
    pub plies: usize,
    pub final_board: Board,
    pub number_offset: i64,
    /// The result after the moves, and where it stands.
    pub result: Option<(usize, Outcome)>,
}

impl Reading {
    /// How well a dialect explains the game: the main line first, then the variations.
    pub fn reach(&self) -> (usize, usize) {
        (self.plies, self.nodes.len())
    }
}

/// The main line or a variation, as far as it has been read.
struct Line {
    node: NodeId,
    position: VariantPosition,
    /// The position before this line's latest move. For a variation with no move yet, the
    /// position after the move that it follows, in case it turns out to continue from there.
    other: Option<(NodeId, VariantPosition)>,
    has_moves: bool,
    /// After a move that could not be played, the rest of the line is passed over.
    ended: bool,
    opened_at: usize,
}

struct Reader<'a> {
    setting: &'a Setting<'a>,
    lexer: Lexer<'a>,
    forks: Forks,
    line: Line,
    /// The lines that `line` is nested in, the main line first.
    outer: Vec<Line>,
    /// The move number that the next move was given.
    number: Option<MoveNumber>,
    /// The offset of a stretch of misnumbered moves that has been reported.
    slipped_offset: Option<i64>,
    has_spaced_moves: bool,
    /// Comments that wait for a variation's first move.
    preface: Vec<&'a [u8]>,
    reading: Reading,
}

impl<'a> Setting<'a> {
    pub fn read(&'a self, dialect: Dialect, forks: Forks) -> Reading {
        let mut nodes = Vec::with_capacity(self.text.len().min(4096) / 4);
        nodes.push(Node { parent: NodeId::START, next: None, played: None, note: None });
        let position = self.start.cloned().unwrap_or_else(|_| VariantPosition::new(Variant::Chess));
        let mut reader = Reader {
            setting: self,
            lexer: self.movetext.clone(),
            forks,
            line: Line { node: NodeId::START, position, other: None, has_moves: false, ended: false, opened_at: 0 },
            outer: Vec::new(),
            number: None,
            slipped_offset: None,
            has_spaced_moves: false,
            preface: Vec::new(),
            reading: Reading {
                dialect,
                nodes,
                faults: Vec::new(),
                cut_short: None,
                ends_in_gesture: false,
                stumbled: false,
                forks: 0,
                plies: 0,
                final_board: Board::empty(),
                number_offset: 0,
                result: None,
            },
        };
        if let Err(diagram) = self.start {
            reader.accept_diagram(diagram);
        }
        reader.read_tokens();
        reader.finish()
    }
}

impl<'a> Reader<'a> {
    /// Lessons show positions with no kings. That is a problem only if moves follow.
    fn accept_diagram(&mut self, diagram: &Diagram) {
        self.line.ended = true;
        let has_moves = self
            .lexer
            .clone()
            .any(|token| matches!(token, Token::Word(word) if super::notation::looks_like_move(word)));
        if has_moves || diagram.board.is_empty() {
            let fen_tag = self.setting.text.to_ascii_uppercase().find("[FEN").unwrap_or(0);
            self.report_at(fen_tag, diagram.reason.clone());
            self.reading.cut_short = Some(diagram.reason.clone());
        }
    }

    fn read_tokens(&mut self) {
        while let Some(token) = self.lexer.next() {
            match token {
                Token::Word(word) if !self.line.ended => self.word(word),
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
                Token::Result(outcome) if self.ends_game() => {
                    self.reading.result = Some((self.lexer.start(), outcome));
                    return self.after_result();
                }
                Token::Result(_) => self.comment(self.token_text()),
                Token::Word(_) | Token::Tag { .. } => {}
            }
        }
    }

    fn token_text(&self) -> &'a [u8] {
        &self.setting.text.as_bytes()[self.lexer.start()..self.lexer.end()]
    }

    fn is_main_line(&self) -> bool {
        self.outer.is_empty()
    }

    fn number(&mut self, number: MoveNumber) {
        // Dots alone mark the number before them as Black's.
        let value = number.value.or(self.number.and_then(|earlier| earlier.value));
        self.number = Some(MoveNumber { value, ..number });
        // "1) e4 e5" numbers a move; it closes nothing.
        if self.is_main_line() && self.setting.text.as_bytes().get(self.lexer.end()) == Some(&b')') {
            self.lexer.next();
        }
    }

    /// A result in a heading above the moves, or quoted in a variation, ends nothing.
    fn ends_game(&self) -> bool {
        let mut ahead = self.lexer.clone();
        if self.is_main_line() {
            self.line.has_moves || self.line.ended || !ahead.any(|token| token == Token::Number(MoveNumber::FIRST))
        } else {
            !ahead.any(|token| token == Token::Close)
        }
    }

    fn open(&mut self) {
        let opened_at = self.lexer.start();
        if self.outer.len() == MAX_VARIATION_DEPTH {
            self.report(format!("variations are nested past the limit of {MAX_VARIATION_DEPTH}"));
            self.skip_variation();
            return;
        }
        if self.line.ended {
            // Where a line has failed, there is no position to branch from.
            if !self.skip_variation() {
                self.report_at(opened_at, "a variation is not closed; add ) where it ends".to_owned());
            }
            return;
        }
        if self.take_aside() {
            return;
        }
        let here = (self.line.node, self.line.position.clone());
        let ((node, position), other) = match self.line.other.clone().filter(|_| self.line.has_moves) {
            Some(before) => (before, Some(here)),
            None => (here, None),
        };
        let variation = Line { node, position, other, has_moves: false, ended: false, opened_at };
        self.outer.push(std::mem::replace(&mut self.line, variation));
        self.number = None;
    }

    /// Passes over the variation that was just opened. Returns whether it was closed.
    fn skip_variation(&mut self) -> bool {
        let mut depth = 1u32;
        self.lexer.any(|token| {
            depth = depth + u32::from(token == Token::Open) - u32::from(token == Token::Close);
            depth == 0
        })
    }

    fn close(&mut self) {
        let Some(outer) = self.outer.pop() else {
            return self.report("a ) closes no variation; add ( where the variation starts".to_owned());
        };
        self.line = outer;
        self.number = None;
        for text in std::mem::take(&mut self.preface) {
            self.comment(text);
        }
    }

    fn note(&mut self, node: NodeId) -> &mut Note {
        self.reading.nodes[node.index()].note.get_or_insert_default()
    }

    fn comment(&mut self, text: &'a [u8]) {
        if self.setting.detail == Detail::Moves || (self.line.ended && self.setting.start.is_ok()) {
            return;
        }
        if self.line.has_moves || self.is_main_line() {
            self.note(self.line.node).add_comment(&String::from_utf8_lossy(text));
        } else {
            self.preface.push(text);
        }
    }

    fn annotate(&mut self, nags: impl IntoIterator<Item = Nag>) {
        const MAX_GLYPHS: usize = 8;
        if self.setting.detail == Detail::Annotations && self.line.has_moves && !self.line.ended {
            for nag in nags {
                let known = &mut self.note(self.line.node).nags;
                if known.len() < MAX_GLYPHS && !known.contains(&nag) {
                    known.push(nag);
                }
            }
        }
    }

    fn report(&mut self, message: String) {
        self.report_at(self.lexer.start(), message);
    }

    fn report_at(&mut self, offset: usize, message: String) {
        if self.reading.faults.len() < MAX_FAULTS {
            self.reading.faults.push(Fault { offset, message });
        }
    }

    fn finish(mut self) -> Reading {
        if !self.is_main_line() {
            let opened_at = self.outer.get(1).unwrap_or(&self.line).opened_at;
            let message = "a variation is not closed; add ) where it ends";
            self.report_at(opened_at, message.to_owned());
            self.reading.cut_short.get_or_insert_with(|| message.to_owned());
        }
        let main_line = self.outer.first().unwrap_or(&self.line);
        self.reading.final_board =
            self.setting.start.map_or_else(|diagram| &diagram.board, |_| main_line.position.board()).clone();
        self.reading
    }
}
