//! One game, as a tree of legal moves.

use shakmaty::variant::VariantPosition;
use shakmaty::{Board, Color, Move, Position, Square};

use super::ending::Expected;
use super::epd::Record;
use super::header::Header;
use super::lexer::Lexer;
use super::movetext::{Detail, Fault, MAX_TRIAL_BYTES, Movetext, Parsed, State, best_parse, dialect_of_long_game};
use super::node::{Label, Node, NodeId, Ply};
use super::note::{Note, Stroke, StrokeColor};
use super::split::run_of_moves;
use super::token::Token;
use super::tree::Tree;
use super::{clock, start};
use crate::text::{self, Problem, excerpt};

#[derive(Debug)]
pub struct Game {
    pub header: Header,
    /// Each problem names its line and move, but not the file or the game.
    pub problems: Vec<Problem>,
    /// Why the main line ends early, if it does.
    pub cut_short: Option<String>,
    /// The main line has this many plies.
    pub plies: usize,
    pub final_board: Board,
    /// A diagram has no starting position, and only its `final_board`.
    start: Option<VariantPosition>,
    /// What the file adds to the position's move numbers.
    number_offset: i64,
    tree: Tree,
    detail: Detail,
    ends_in_gesture: bool,
}

/// Does what [`Game::read`] does in slices, for a caller that must not wait for a huge game.
pub struct GameReader {
    text: String,
    first_line: u64,
    header: Header,
    movetext: Movetext,
    /// The parser has no state before the first step.
    state: Option<State>,
}

impl GameReader {
    pub fn new(text: String, first_line: u64, detail: Detail) -> GameReader {
        let (header, movetext) = read_tags(&text, detail);
        GameReader { text, first_line, header, movetext, state: None }
    }

    /// Reads about 16 KiB of moves; all but a huge game takes one step. After the last, it starts again.
    pub fn step(&mut self) -> Option<Game> {
        let parsed = parse_slice(&self.movetext, &self.text, &mut self.state)?;
        Some(Game::new(&self.text, self.first_line, self.header.clone(), &self.movetext, parsed))
    }
}

fn read_tags(text: &str, detail: Detail) -> (Header, Movetext) {
    let mut lexer = Lexer::new(text.as_bytes());
    let header = Header::read(&mut lexer);
    let mut range = lexer.end()..text.len();
    if let Some(line) = &header.position_line {
        // Words below a position may be the next one's heading, so only moves count there.
        let moves_below = run_of_moves(lexer.clone());
        if moves_below.moves == 0 || moves_below.ends_in_prose {
            let moves = Record::read(&text[line.clone()]).moves.unwrap_or(0..0);
            range = line.start + moves.start..line.start + moves.end;
            lexer = Lexer::within(text.as_bytes(), range.clone());
        }
    }
    let first_to_move = || {
        let number = lexer.find_map(|token| if let Token::Number(number) = token { Some(number) } else { None });
        Color::from_black(number.is_some_and(|number| number.black))
    };
    let start = start::position(&header, first_to_move);
    let needs_tree = detail == Detail::Annotations || memchr::memchr(b'(', &text.as_bytes()[range.clone()]).is_some();
    let (has_fen, expected) = (header.fen.is_some(), Expected::from(&header));
    let movetext = Movetext { range, start, has_fen, expected, detail, needs_tree };
    (header, movetext)
}

/// Parses one slice of the moves, and returns None while there is more to do.
fn parse_slice(movetext: &Movetext, text: &str, state: &mut Option<State>) -> Option<Parsed> {
    if movetext.range.len() <= MAX_TRIAL_BYTES {
        return Some(best_parse(movetext, text));
    }
    let current = state.get_or_insert_with(|| dialect_of_long_game(movetext, text));
    let is_complete = movetext.advance(text, current, MAX_TRIAL_BYTES);
    state.take_if(|_| is_complete).map(State::into_parsed)
}

impl Game {
    /// Never fails: what cannot be played is left out and named in `problems`.
    pub fn read(text: &str, first_line: u64, detail: Detail) -> Game {
        let (header, movetext) = read_tags(text, detail);
        let mut state = None;
        loop {
            if let Some(parsed) = parse_slice(&movetext, text, &mut state) {
                return Game::new(text, first_line, header, &movetext, parsed);
            }
        }
    }

    fn new(text: &str, first_line: u64, mut header: Header, movetext: &Movetext, mut parsed: Parsed) -> Game {
        if let Some(name) = header.variant.as_deref().filter(|name| start::variant(name).is_none()) {
            let message = format!("the variant {} is not known, so it is read as standard chess", excerpt(name));
            parsed.faults.insert(0, Fault { offset: text.find(name).unwrap_or(0), message });
        }
        match (header.score(), parsed.result) {
            (_, None) => {}
            (None, Some((_, closing))) => header.set_score(Some(closing)),
            (Some(tagged), Some((_, closing))) if tagged.halves == closing.halves => {
                header.is_unplayed |= closing.is_forfeit;
            }
            (Some(tagged), Some((offset, closing))) => {
                let message =
                    format!("the moves end in {}, but the Result tag says {}", closing.as_str(), tagged.as_str());
                parsed.faults.push(Fault { offset, message });
            }
        }
        if movetext.detail == Detail::Annotations {
            complete_notes(text, &header, &mut parsed);
        }
        Game {
            header,
            problems: parsed.faults.into_iter().map(|fault| locate(text, first_line, fault)).collect(),
            cut_short: parsed.cut_short,
            plies: parsed.plies,
            final_board: parsed.final_board,
            start: movetext.start.as_ref().ok().cloned(),
            number_offset: parsed.number_offset,
            tree: parsed.tree,
            detail: movetext.detail,
            ends_in_gesture: parsed.ends_in_gesture,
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
        self.tree = Tree::new();
        self.final_board = self.start.as_ref().map_or_else(Board::new, |start| start.board().clone());
        self.plies = 0;
        self.cut_short = None;
        self.problems.clear();
        self.header.forget_play();
    }

    /// Leaves the moves and clocks. An engine's verdict can be in any other part of a note.
    pub fn forget_analysis(&mut self) {
        for note in self.tree.notes_mut() {
            *note = Note { clock: note.clock, ..Note::default() };
        }
    }

    /// Puts other words in place of its event and its comments.
    pub fn translate(&mut self, translate: impl Fn(&str) -> String) {
        self.header.event = self.header.event.as_deref().map(&translate);
        for note in self.tree.notes_mut() {
            note.text = translate(&note.text);
        }
    }

    /// Every [`NodeId::index`] is below this.
    pub fn node_count(&self) -> usize {
        self.tree.node_count()
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        (id != NodeId::START).then(|| self.tree.node(id).parent)
    }

    /// The following move of the same line.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.tree.next(id)
    }

    pub fn played(&self, id: NodeId) -> Option<Move> {
        self.tree.node(id).played
    }

    pub fn note(&self, id: NodeId) -> Option<&Note> {
        self.tree.note(id)
    }

    /// Adds a legal move after `id` as a variation, unless it is there already. It fails past the limit of notes.
    pub fn add_move(&mut self, id: NodeId, played: Move) -> Option<NodeId> {
        let mut known = self.next(id).into_iter().chain(self.branches(id).iter().copied());
        if let Some(same) = known.find(|&node| self.played(node) == Some(played)) {
            return Some(same);
        }
        let before = self.position(id)?;
        let mut after = before.clone();
        after.play_unchecked(played);
        let continues_line = self.next(id).is_none() && self.variation_of(id).is_some();
        self.tree.note_mut(id)?;
        let label = Label::new(&before, Some(played), &after);
        let node = Node {
            parent: id,
            next: None,
            played: Some(played),
            note: None,
            number: before.fullmoves().get(),
            mover: before.turn(),
            label,
        };
        Some(self.tree.push(node, &after, continues_line))
    }

    /// Draws an arrow, or a mark if both ends are one, or rubs out the one that is there.
    pub fn toggle_stroke(&mut self, id: NodeId, from: Square, to: Square) {
        let Some(note) = self.tree.note_mut(id) else { return };
        match note.strokes.iter().position(|stroke| (stroke.from, stroke.to) == (from, to)) {
            Some(place) => _ = note.strokes.remove(place),
            None => note.add_stroke(Stroke { from, to, color: StrokeColor::Green }),
        }
    }

    /// The first moves of the variations that start after `id`.
    pub fn branches(&self, id: NodeId) -> &[NodeId] {
        self.note(id).map_or(&[], |note| &note.branches)
    }

    /// Yields the nodes from `id` to the end of its line.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.next(id))
    }

    /// Yields the nodes from `id` back to the start.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.parent(id))
    }

    /// Returns the first move of the variation that `id` is in, or None on the main line.
    pub fn variation_of(&self, id: NodeId) -> Option<NodeId> {
        self.ancestry(id).find(|&id| self.parent(id).is_some_and(|parent| self.next(parent) != Some(id)))
    }

    /// Returns the position at `id`, or None if the game is only a diagram.
    pub fn position(&self, id: NodeId) -> Option<VariantPosition> {
        let path: Vec<NodeId> =
            self.ancestry(id).take_while(|&id| id != NodeId::START && self.tree.checkpoint(id).is_none()).collect();
        let known = path.last().map_or(id, |&first| self.tree.node(first).parent);
        let mut position = self.tree.checkpoint(known).or(self.start.as_ref())?.clone();
        for &id in path.iter().rev() {
            self.play(&mut position, id);
        }
        Some(position)
    }

    /// Takes the position before `id` to the one after it.
    pub fn play(&self, position: &mut VariantPosition, id: NodeId) {
        match self.played(id) {
            Some(played) => position.play_unchecked(played),
            None => *position = start::after_pass(position).unwrap_or_else(|| position.clone()),
        }
    }

    /// Returns the move to `id` in standard notation. The start has none, nor has a game that was read only to be
    /// checked.
    pub fn ply(&self, id: NodeId) -> Option<Ply> {
        let node = self.tree.node(id);
        let number = (i64::from(node.number) + self.number_offset).try_into().unwrap_or(0);
        (id != NodeId::START && self.detail == Detail::Annotations).then(|| Ply {
            san: node.label.san(node.played),
            mover: node.mover,
            number,
        })
    }
}

/// Adds what can be known only once the main line is whole.
fn complete_notes(text: &str, header: &Header, parsed: &mut Parsed) {
    let Parsed { tree, comments, .. } = parsed;
    if let Some(line) = header.position_line.clone()
        && let Some(comment) = Record::read(&text[line]).comment
        && let Some(note) = tree.note_mut(tree.next(NodeId::START).unwrap_or(NodeId::START))
    {
        comments.read(comment, Color::White, note);
    }
    let mut node = Some(NodeId::START);
    for &eval in &comments.profile {
        let Some(id) = node else { break };
        if eval.is_some()
            && let Some(note) = tree.note_mut(id)
        {
            note.eval = note.eval.or(eval);
        }
        node = tree.next(id);
    }
    clock::fill_in(tree, header.time_control.as_deref());
    tree.shrink_to_fit();
}

fn locate(text: &str, first_line: u64, fault: Fault) -> Problem {
    let before = &text[..text.floor_char_boundary(fault.offset)];
    let (breaks, line) = text::lines(before).enumerate().last().unwrap_or((0, ""));
    let ends_line = before.ends_with('\r');
    let column = if ends_line { 1 } else { line.chars().count() as u64 + 1 };
    Problem { line: first_line + breaks as u64 + u64::from(ends_line), column, message: fault.message }
}
