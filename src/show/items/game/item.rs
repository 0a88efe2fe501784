//! A PGN game: which move is on the board, and the pieces' way there.

use std::cell::OnceCell;
use std::time::Duration;

use shakmaty::variant::VariantPosition;
use shakmaty::{Bitboard, Board, ByColor, Color, Move, Position, Square};

use super::director::Shot;
use crate::chess::movie::PlaySpeed;
use crate::chess::pgn::story::Incident;
use crate::chess::pgn::travel::{self, Journey, PlacedPiece, Spot};
use crate::chess::pgn::{Eval, Game, NodeId, Note, Ply};
use crate::show::control::Direction;
use crate::show::items::banner::Banner;
use crate::show::items::cursor::PadCursor;
use crate::show::items::reading::reading_share;
use crate::show::playlist::GameCount;
use crate::show::words::clock_text;
use crate::sound::Sound;

const UNKNOWN_TIME: &str = "?:??";

/// A move that slides any faster is hard to follow from across a room.
const SLIDE: Duration = Duration::from_millis(250);

/// The clocks of a game that is being followed, as they stand now.
#[derive(Clone, Copy, Debug)]
pub struct LiveClocks {
    pub times: ByColor<Option<Duration>>,
    pub running: Option<Color>,
    /// Whether the running clock would have run out, so that its time is unknown.
    pub is_overdue: bool,
}

/// Someone's own move or drawing, while it is being made.
#[derive(Clone, Copy, Debug, Default)]
pub struct Study {
    /// Whether a drag draws an arrow and a click a mark, and neither moves a piece.
    pub is_drawing: bool,
    /// Where the move or the arrow starts.
    pub from: Option<Square>,
    pub dragged_to: Option<Spot>,
    pub cursor: Option<PadCursor>,
    pub(super) is_button_down: bool,
}

pub struct GameItem {
    pub game: Game,
    /// This is the game's place in its file, counted from 0.
    pub number: usize,
    pub games_in_file: GameCount,
    /// Whether every position gets the same time, whatever there is to read.
    pub has_even_steps: bool,
    pub(super) is_directed: bool,
    /// The director's plan has a shot for each ply of the main line.
    pub(super) shots: Vec<Shot>,
    pub(super) incidents: OnceCell<Vec<Option<Incident>>>,
    /// Whether it is one of the built-in classics.
    pub is_famous: bool,
    /// Whether someone has stepped through it.
    pub is_studied: bool,
    pub study: Study,
    /// The first row of the move list, if someone has scrolled it since the last move.
    pub first_row: Option<usize>,
    pub title: String,
    pub main_line: Vec<NodeId>,
    /// Which of the following moves a step takes: 0 for the line's own, then its variations.
    pub choice: usize,
    pub live: Option<LiveClocks>,
    /// This is the verdict of `--engine`, with the depth of the position that it is for.
    pub engine_eval: Option<(usize, Eval)>,
    /// This was the engine's verdict on the position before, if the move on the board was played from there.
    pub(super) last_engine_eval: Option<Eval>,
    /// The revision tells one version of a game from another within the same item.
    pub revision: u64,
    /// How often a person has added a move to it or drawn on it.
    pub own_changes: u64,
    pub banner: Option<Banner>,
    node: NodeId,
    /// There is no position for a diagram, which need not be legal.
    position: Option<VariantPosition>,
    /// How many plies lead to `node`, and the most that have been shown.
    depth: usize,
    deepest: usize,
    pub is_puzzle: bool,
    /// Whether phones may answer it, which takes people longer than thinking alone.
    pub waits_for_phones: bool,
    /// In a puzzle that someone is solving, the other side answers after this long.
    pub(super) reply_in: Option<Duration>,
    /// Whether `node` was reached from the move before it.
    stepped_on: bool,
    journeys: Vec<Journey>,
    pub(super) slide_length: Duration,
    /// These count from when `node` was reached, in wall time and in playing time at standard speed.
    pub(super) shown_for: Duration,
    pub(super) waited: Duration,
    pub(super) move_time: Duration,
    /// These sounds are still to be heard, each when the slide has made so much progress.
    pub(super) sounds: Vec<(Sound, f32)>,
}

impl GameItem {
    pub fn new(game: Game, title: String, move_time: Duration) -> GameItem {
        let position = game.position(NodeId::START);
        let board = position.as_ref().map_or(&game.final_board, |position| position.board());
        // Chess960 and games at odds start from a FEN too, but with nearly all pieces at home.
        let at_home = (board.occupied() & Bitboard(0xffff_0000_0000_ffff)).count();
        let is_puzzle =
            game.header.fen.is_some() && game.plies > 0 && (at_home < 28 || !game.header.best_moves.is_empty());
        GameItem {
            main_line: game.line_from(NodeId::START).collect(),
            stepped_on: false,
            journeys: travel::standing(board),
            game,
            number: 0,
            games_in_file: GameCount::default(),
            has_even_steps: false,
            is_directed: false,
            shots: Vec::new(),
            incidents: OnceCell::new(),
            is_famous: false,
            is_studied: false,
            study: Study::default(),
            first_row: None,
            title,
            choice: 0,
            live: None,
            engine_eval: None,
            last_engine_eval: None,
            revision: 0,
            own_changes: 0,
            banner: None,
            node: NodeId::START,
            position,
            depth: 0,
            deepest: 0,
            is_puzzle,
            waits_for_phones: false,
            reply_in: None,
            slide_length: Duration::ZERO,
            shown_for: Duration::ZERO,
            waited: Duration::ZERO,
            move_time,
            sounds: Vec::new(),
        }
    }

    pub fn node(&self) -> NodeId {
        self.node
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn ply(&self, node: NodeId) -> Option<Ply> {
        self.game.ply(node)
    }

    pub fn position(&self) -> Option<&VariantPosition> {
        self.position.as_ref()
    }

    pub fn board(&self) -> &Board {
        self.position.as_ref().map_or(&self.game.final_board, |position| position.board())
    }

    pub fn note(&self) -> Option<&Note> {
        self.game.note(self.node)
    }

    pub fn comment(&self) -> &str {
        self.note().filter(|_| self.shot().is_none_or(|shot| shot.shows_comment)).map_or("", |note| &note.text)
    }

    pub fn comment_share(&self) -> f32 {
        reading_share(self.comment(), self.shown_for)
    }

    /// Returns how many plies have been shown, while the moves to come and the result are kept back. They are kept back
    /// until someone steps, and in a puzzle until the solution has been seen through.
    pub fn revealed(&self) -> Option<usize> {
        let is_kept_back = self.is_puzzle || !(self.is_studied || self.live.is_some());
        (is_kept_back && self.deepest < self.game.plies).then_some(self.deepest)
    }

    /// The side to move, while the viewer is given time to think.
    pub fn thinker(&self) -> Option<Color> {
        self.position.as_ref().filter(|_| self.is_puzzle && self.node == NodeId::START).map(Position::turn)
    }

    /// Whether time alone changes what stands beside the board: clocks, the time to think, a comment's pages.
    pub fn has_running_panel(&self) -> bool {
        self.live.is_some() || self.thinker().is_some() || !self.comment().is_empty()
    }

    /// Whether a move made now is a try at the solution.
    pub fn is_unsolved(&self) -> bool {
        self.is_puzzle && self.revealed().is_some() && self.is_on_main_line()
    }

    /// From here on, all of the game may be seen.
    pub(super) fn reveal(&mut self) {
        self.deepest = self.game.plies;
    }

    pub fn is_on_main_line(&self) -> bool {
        self.main_line.get(self.depth) == Some(&self.node)
    }

    pub fn is_at_end(&self) -> bool {
        self.main_line.last() == Some(&self.node)
    }

    /// How far along the main line the game is, a variation counting from where it branches off.
    pub fn main_depth(&self) -> usize {
        let mut ancestry = (0..=self.depth).rev().zip(self.game.ancestry(self.node));
        ancestry.find(|&(depth, node)| self.main_line.get(depth) == Some(&node)).map_or(0, |(depth, _)| depth)
    }

    /// The variation that a step forwards would enter, if it would.
    pub fn chosen_variation(&self) -> Option<NodeId> {
        self.choices().get(self.choice).copied().filter(|&node| Some(node) != self.game.next(self.node))
    }

    /// A capture or promotion that has just been played forwards, and its effect's age from 0 to 1.
    pub fn effect(&self) -> Option<(Move, f32)> {
        let played = self
            .game
            .played(self.node)
            .filter(|played| self.stepped_on && (played.is_capture() || played.is_promotion()))?;
        let age = self.shown_for.checked_sub(self.slide_length * 2 / 3)?.div_duration_f32(self.slide_length);
        (age < 1.0).then_some((played, age))
    }

    /// The moves that can follow: the line's own, then its variations.
    pub fn choices(&self) -> Vec<NodeId> {
        self.choices_after(self.node)
    }

    fn choices_after(&self, node: NodeId) -> Vec<NodeId> {
        self.game.next(node).into_iter().chain(self.game.branches(node).iter().copied()).collect()
    }

    /// The squares that a move leaves and reaches.
    pub fn squares_of(&self, node: NodeId) -> Option<(Option<Square>, Square)> {
        let played = self.game.played(node)?;
        Some((played.from(), destination(played)))
    }

    /// Looks back a little, since files leave out the clock or the verdict on some moves.
    fn latest<T>(&self, read: impl Fn(NodeId, &Note) -> Option<T>) -> Option<T> {
        self.game.ancestry(self.node).take(40).find_map(|node| read(node, self.game.note(node)?))
    }

    /// Before a side's first move, the first clock that the file has for it stands in.
    pub fn clock(&self, color: Color) -> Option<Duration> {
        if let Some(live) = self.live.filter(|_| self.is_at_end()) {
            return live.times[color];
        }
        let own =
            |node: NodeId, note: &Note| note.clock.filter(|_| self.ply(node).is_some_and(|ply| ply.mover == color));
        self.latest(own).or_else(|| {
            self.main_line.iter().take(3).filter(|_| self.depth < 2).find_map(|&node| own(node, self.game.note(node)?))
        })
    }

    /// Returns what a side's clock shows, if the game has clocks.
    pub fn clock_face(&self, color: Color) -> Option<String> {
        let is_unknown =
            self.is_at_end() && self.live.is_some_and(|live| live.is_overdue && live.running == Some(color));
        if is_unknown { Some(UNKNOWN_TIME.to_owned()) } else { self.clock(color).map(clock_text) }
    }

    pub fn eval(&self) -> Option<Eval> {
        let first = || self.main_line.iter().take(40).find_map(|&node| self.game.note(node)?.eval);
        let own = || self.latest(|_, note| note.eval).or_else(|| first().map(|_| Eval::Pawns(0.0)));
        self.engine_eval.map(|(_, eval)| eval).or_else(own)
    }

    /// Returns how far the pieces have slid, from 0 to 1.
    pub fn slide_progress(&self) -> f32 {
        if self.shown_for >= self.slide_length { 1.0 } else { self.shown_for.div_duration_f32(self.slide_length) }
    }

    pub fn journeys(&self) -> &[Journey] {
        &self.journeys
    }

    /// Goes to a ply with no pieces under way.
    pub fn stand_at(&mut self, ply: usize) {
        self.go_to_ply(ply, PlaySpeed::STANDARD);
        self.slide_length = Duration::ZERO;
    }

    /// Takes the place of another version of the game, or of another game: the pieces travel from
    /// where they are there.
    pub fn take_over(&mut self, old: &GameItem, ply: usize) {
        let ply = ply.min(self.game.plies);
        self.stand_at(ply.saturating_sub(1));
        let follows_on = self.board() == old.board();
        self.journeys.clone_from(&old.journeys);
        self.shown_for = old.shown_for;
        self.slide_length = old.slide_length;
        self.go_to_ply(ply, PlaySpeed::STANDARD);
        self.stepped_on &= follows_on;
        if self.board() == old.board() && old.slide_progress() >= 1.0 {
            self.slide_length = Duration::ZERO;
        }
    }

    /// Returns the side whose card is lit.
    pub fn to_move(&self) -> Option<Color> {
        if self.is_at_end() { self.live?.running } else { self.position.as_ref().map(Position::turn) }
    }

    pub fn go_to(&mut self, node: NodeId, speed: PlaySpeed) {
        // A click can arrive for the game that was on screen before this one.
        if node.index() >= self.game.node_count() {
            return;
        }
        let progress = self.slide_progress();
        let shown: Vec<PlacedPiece> = self.journeys.iter().map(|journey| journey.at(progress)).collect();
        self.stepped_on = self.game.parent(node) == Some(self.node);
        self.last_engine_eval =
            self.engine_eval.filter(|&(depth, _)| self.stepped_on && depth == self.depth).map(|(_, eval)| eval);
        match &mut self.position {
            Some(position) if self.stepped_on => {
                self.game.play(position, node);
                self.depth += 1;
            }
            _ => {
                self.position = self.game.position(node);
                self.depth = self.game.ancestry(node).count() - 1;
            }
        }
        self.journeys = travel::plan(shown, self.board());
        self.node = node;
        self.slide_length = speed.stretch(self.slide()).min(SLIDE * 2);
        self.study.from = None;
        self.first_row = None;
        self.reply_in = None;
        self.sounds.clear();
        self.deepest = self.deepest.max(self.main_depth());
        self.choice = 0;
        self.shown_for = Duration::ZERO;
        self.waited = Duration::ZERO;
    }

    /// A long glide keeps a show moving, and a person who steps wants the next move.
    fn slide(&self) -> Duration {
        let length = self.shot().map_or(self.move_time, |shot| shot.length);
        if self.is_directed && !self.is_studied { (length * 3 / 5).max(SLIDE).min(length) } else { SLIDE }
    }

    /// Takes one step, and returns false at either end of the line.
    pub fn step(&mut self, direction: Direction, speed: PlaySpeed) -> bool {
        let target = match direction {
            Direction::Forward => self.choices().get(self.choice).copied(),
            Direction::Back => self.game.parent(self.node),
        };
        let Some(node) = target else { return false };
        self.go_to(node, speed);
        true
    }

    pub fn go_to_ply(&mut self, ply: usize, speed: PlaySpeed) {
        self.go_to(self.main_line[ply.min(self.game.plies)], speed);
    }

    /// Goes to the move that the current variation replaces. Returns false on the main line.
    pub fn leave_variation(&mut self, speed: PlaySpeed) -> bool {
        let fork = self.game.variation_of(self.node).and_then(|first| self.game.parent(first));
        let Some(fork) = fork else { return false };
        self.go_to(self.game.next(fork).unwrap_or(fork), speed);
        true
    }

    /// Picks among the moves that can follow. If there is only one, goes to an alternative of
    /// the move just made, and failing that, Up leaves the variation. Returns whether it did any.
    pub fn choose_variation(&mut self, direction: Direction, speed: PlaySpeed) -> bool {
        let ahead = self.choices().len();
        let alternatives = self.game.parent(self.node).map_or_else(Vec::new, |parent| self.choices_after(parent));
        match alternatives.iter().position(|&node| node == self.node) {
            _ if ahead > 1 => self.choice = direction.cycle(self.choice, ahead),
            Some(place) if alternatives.len() > 1 => {
                self.go_to(alternatives[direction.cycle(place, alternatives.len())], speed)
            }
            _ => return direction == Direction::Back && self.leave_variation(speed),
        }
        true
    }

    pub fn is_same_game(&self, other: &GameItem) -> bool {
        self.number == other.number && self.game.header.players == other.game.header.players
    }

    /// Keeps its place in a version of the game that was edited.
    pub fn reload(&mut self, mut new: GameItem) {
        new.take_over(self, self.main_depth());
        new.is_studied = self.is_studied;
        new.revision = self.revision + 1;
        *self = new;
    }
}

/// A king that castles ends on the g or c file, whereas [`Move::to`] names its rook's square.
pub fn destination(played: Move) -> Square {
    played.castling_side().map_or(played.to(), |side| Square::from_coords(side.king_to_file(), played.to().rank()))
}
