//! One game, as a tree of legal moves.

use shakmaty::san::{San, SanPlus};
use shakmaty::variant::VariantPosition;
use shakmaty::{Board, Color, Move, Outcome, Position};

use super::dialect::{Case, Dialect, LANGUAGES, Survey};
use super::lexer::{Lexer, Token};
use super::movetext::{Fault, Forks, Reading, Setting};
use super::{Header, Note, start};
use crate::source::{self, Problem, excerpt};

/// A position in a game's tree, and the move that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    pub const START: NodeId = NodeId(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A move with what a move list needs to print it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub san: SanPlus,
    pub mover: Color,
    pub number: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub parent: NodeId,
    pub next: Option<NodeId>,
    /// None at the start and for a null move.
    pub played: Option<Move>,
    pub note: Option<Box<Note>>,
}

/// How much of a game to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Enough to check it.
    Moves,
    Annotations,
}

#[derive(Debug)]
pub struct Game {
    pub header: Header,
    /// Each names its line and move, but not the file or the game.
    pub problems: Vec<Problem>,
    /// Why the main line ends early, if it does.
    pub cut_short: Option<String>,
    /// Of the main line.
    pub plies: usize,
    pub final_board: Board,
    /// None for a diagram, which has only its `final_board`.
    start: Option<VariantPosition>,
    /// What the file adds to the position's move numbers.
    number_offset: i64,
    nodes: Vec<Node>,
    ends_in_gesture: bool,
}

impl Game {
    /// Never fails: what cannot be played is left out and named in `problems`.
    pub fn read(text: &str, first_line: u64, detail: Detail) -> Game {
        let mut movetext = Lexer::new(text.as_bytes());
        let mut header = Header::read(&mut movetext);
        let first_to_move = || {
            let number =
                movetext.clone().find_map(|token| if let Token::Number(number) = token { Some(number) } else { None });
            Color::from_black(number.is_some_and(|number| number.black))
        };
        let start = start::position(&header, first_to_move);
        let setting = Setting { text, movetext, start: start.as_ref(), has_fen: header.fen.is_some(), detail };
        let mut reading = best_reading(&setting);

        if let Some(name) = header.variant.as_deref().filter(|name| start::variant(name).is_none()) {
            let message = format!("the variant {} is not known, so it is read as standard chess", excerpt(name));
            reading.faults.insert(0, Fault { offset: text.find(name).unwrap_or(0), message });
        }
        match (header.result, reading.result) {
            (Outcome::Unknown, Some((_, result))) => header.result = result,
            (tagged, Some((offset, result @ Outcome::Known(_)))) if tagged != result => {
                reading.faults.push(Fault {
                    offset,
                    message: format!("the moves end in {result}, but the Result tag says {tagged}"),
                });
            }
            _ => {}
        }
        Game {
            header,
            problems: reading.faults.into_iter().map(|fault| locate(text, first_line, fault)).collect(),
            cut_short: reading.cut_short,
            plies: reading.plies,
            final_board: reading.final_board,
            start: start.ok(),
            number_offset: reading.number_offset,
            nodes: reading.nodes,
            ends_in_gesture: reading.ends_in_gesture,
        }
    }

    /// On an electronic board, players signal the result by putting the kings in the centre, and
    /// that leaks into the score as an illegal last move.
    pub fn forgive_king_gesture(&mut self) {
        if let Some(message) = self.cut_short.take_if(|_| self.ends_in_gesture) {
            self.problems.retain(|problem| problem.message != message);
        }
    }

    /// Leaves only what was known before the first move.
    pub fn forget_play(&mut self) {
        self.nodes = vec![Node { parent: NodeId::START, next: None, played: None, note: None }];
        self.final_board = self.start.as_ref().map_or_else(Board::new, |start| start.board().clone());
        (self.plies, self.cut_short, self.problems) = Default::default();
        let header = &mut self.header;
        (header.result, header.awarded, header.eco, header.opening) = (Outcome::Unknown, None, None, None);
        (header.relay.clocks, header.relay.clock) = Default::default();
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        (id != NodeId::START).then(|| self.node(id).parent)
    }

    /// The following move of the same line.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next
    }

    pub fn played(&self, id: NodeId) -> Option<Move> {
        self.node(id).played
    }

    pub fn note(&self, id: NodeId) -> Option<&Note> {
        self.node(id).note.as_deref()
    }

    pub fn has_comments(&self) -> bool {
        self.nodes.iter().filter_map(|node| node.note.as_ref()).any(|note| !note.text.is_empty())
    }

    /// The first moves of the variations that start after `id`.
    pub fn branches(&self, id: NodeId) -> &[NodeId] {
        self.note(id).map_or(&[], |note| &note.branches)
    }

    /// From `id` to the end of its line.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.next(id))
    }

    /// From `id` back to the start.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.parent(id))
    }

    /// The first move of the variation that `id` is in; none on the main line.
    pub fn variation_of(&self, id: NodeId) -> Option<NodeId> {
        self.ancestry(id).find(|&id| self.parent(id).is_some_and(|parent| self.next(parent) != Some(id)))
    }

    /// None for a diagram.
    pub fn position(&self, id: NodeId) -> Option<VariantPosition> {
        let path: Vec<NodeId> = self.ancestry(id).collect();
        let mut position = self.start.clone()?;
        path.iter().rev().skip(1).for_each(|&id| self.play(&mut position, id));
        Some(position)
    }

    /// Takes the position before `id` to the one after it.
    pub fn play(&self, position: &mut VariantPosition, id: NodeId) {
        match self.played(id) {
            Some(played) => position.play_unchecked(played),
            None => *position = start::after_pass(position).unwrap_or_else(|| position.clone()),
        }
    }

    /// Every node's move in standard notation, by [`NodeId::index`]. The start has none.
    pub fn notation(&self) -> Vec<Option<Ply>> {
        let mut plies = vec![None; self.nodes.len()];
        let mut lines: Vec<_> = self.start.clone().map(|start| (NodeId::START, start)).into_iter().collect();
        while let Some((before, position)) = lines.pop() {
            let number = (i64::from(position.fullmoves().get()) + self.number_offset).try_into().unwrap_or(0);
            for id in self.next(before).into_iter().chain(self.branches(before).iter().copied()) {
                let mut after = position.clone();
                self.play(&mut after, id);
                let san = self.played(id).map_or(San::Null, |played| San::from_move(&position, played));
                let san = SanPlus { san, suffix: shakmaty::san::Suffix::from_position(&after) };
                plies[id.index()] = Some(Ply { san, mover: position.turn(), number });
                lines.push((id, after));
            }
        }
        plies
    }
}

/// Reads as standard PGN, and only if that stumbles tries other languages and letter cases.
fn best_reading(setting: &Setting) -> Reading {
    /// A language that knows no more of the letters than English must explain this many more
    /// moves. Otherwise a slip such as "Rf3" for "Nf3" would pass as Finnish.
    const MOVES_TO_CONVINCE: usize = 4;

    let standard = setting.read(Dialect::STANDARD, Forks::Refuse);
    if !standard.stumbled {
        return standard;
    }
    let survey = Survey::new(setting.movetext.clone());
    let case = survey.case();
    let mut best = read_in(setting, Dialect { case, ..Dialect::STANDARD });
    let (english_coverage, english_reach) = (survey.coverage(LANGUAGES[0]), best.nodes.len());
    let mut rival = None;
    for &language in &LANGUAGES[1..] {
        let coverage = survey.coverage(language);
        if coverage < english_coverage {
            continue;
        }
        let reading = read_in(setting, Dialect { language, case });
        if coverage == english_coverage && (reading.stumbled || reading.nodes.len() < english_reach + MOVES_TO_CONVINCE)
        {
            continue;
        }
        if reading.reach() > best.reach() {
            (best, rival) = (reading, None);
        } else if reading.reach() == best.reach() && reading.final_board != best.final_board {
            rival = rival.or(Some(language.name));
        }
    }
    if let Some(rival) = rival {
        let language = best.dialect.language.name;
        let message = format!("the piece letters fit both {language} and {rival}; they are read as {language}");
        best.faults.push(Fault { offset: setting.movetext.end(), message });
    }
    best
}

/// Where only letter case could tell a pawn from a bishop, the rest of the game may tell.
fn read_in(setting: &Setting, dialect: Dialect) -> Reading {
    const MAX_TRIES: usize = 64;
    let cautious = setting.read(dialect, Forks::Refuse);
    if dialect.case != Case::Uniform || cautious.forks == 0 {
        return cautious;
    }
    let mut complete = Vec::new();
    let mut untried = vec![(0u64, 0)];
    for _ in 0..MAX_TRIES {
        let Some((choices, fixed)) = untried.pop() else {
            return if complete.len() == 1 { complete.remove(0) } else { cautious };
        };
        let reading = setting.read(dialect, Forks::Choose(choices));
        untried.extend((fixed..reading.forks.min(u64::BITS)).map(|fork| (choices | 1 << fork, fork + 1)));
        if reading.cut_short.is_none() {
            complete.push(reading);
        }
    }
    cautious
}

fn locate(text: &str, first_line: u64, fault: Fault) -> Problem {
    let before = &text[..text.floor_char_boundary(fault.offset)];
    let (breaks, line) = source::lines(before).enumerate().last().unwrap_or((0, ""));
    let ends_line = before.ends_with('\r');
    let column = if ends_line { 1 } else { line.chars().count() as u64 + 1 };
    Problem { line: first_line + breaks as u64 + u64::from(ends_line), column, message: fault.message }
}
