//! Moving pieces with the mouse: by dragging, or by one click on the piece and one on its square.

use shakmaty::Square;

use super::item::MovieItem;
use crate::chess::kungfu::{Percent, Piece, Route};
use crate::chess::movie::Instruction;
use crate::chess::pgn::travel::Spot;
use crate::show::control::Tool;
use crate::show::words::answers;

#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    pub held: Option<(Square, Piece)>,
    /// Where the held piece is being dragged.
    pub dragged_to: Option<Spot>,
    pub tool: Option<Tool>,
    /// Whether this is the second click on the piece, so that letting go on its own square puts it down.
    second_click: bool,
    button_down: bool,
}

/// Each error says why what a person tried did not happen.
impl MovieItem {
    /// Returns the piece on a square, if the mouse may move it.
    fn piece_to_hold(&self, square: Square, paused: bool) -> Result<Option<Piece>, String> {
        let (board, script) = (self.run().board(), self.run().script());
        let Some(piece) = board.piece_at(square) else { return Ok(None) };
        let is_computers = script.computers[piece.color] && script.has_one_computer();
        let is_opponents = script.goal.is_some_and(|goal| goal.side != piece.color);
        if !paused && board.result().is_none() && (is_computers || is_opponents) {
            Err(answers::COMPUTERS_PIECE.text())
        } else if self.series.is_some() && self.teams.with_mouse(piece.color).is_none() {
            Err(answers::PHONES_ARE_PLAYING.text())
        } else {
            Ok(Some(piece))
        }
    }

    fn send_by_mouse(&mut self, route: Route, piece: Piece, paused: bool) -> Result<(), String> {
        self.send(route, self.teams.with_mouse(piece.color).map(|member| member.number), paused)
    }

    pub(super) fn drop_vanished_holds(&mut self) {
        let board = self.timeline.run().board();
        let holds = self.teams.cursors_mut().map(|cursor| &mut cursor.held).chain([&mut self.hand.held]);
        for held in holds {
            held.take_if(|(square, piece)| board.piece_at(*square) != Some(*piece));
        }
    }

    pub fn grab(&mut self, square: Square, paused: bool) -> Result<(), String> {
        if let Some(tool) = self.hand.tool.filter(|_| paused) {
            return self.use_tool(tool, square);
        }
        let held = self.hand.held.take();
        let target = self.run().board().piece_at(square);
        match held {
            Some((from, piece)) if target.is_none_or(|target| target.color != piece.color && !paused) => {
                self.send_by_mouse(Route { from, to: square }, piece, paused)
            }
            _ => {
                let second_click = held.is_some_and(|(from, _)| from == square);
                let held = self.piece_to_hold(square, paused)?.map(|piece| (square, piece));
                self.hand = Hand { held, dragged_to: None, second_click, button_down: true, ..self.hand };
                Ok(())
            }
        }
    }

    pub fn drag(&mut self, spot: Option<Spot>) {
        self.hand.dragged_to = spot.filter(|_| self.hand.button_down);
    }

    pub fn release(&mut self, square: Option<Square>, paused: bool) -> Result<(), String> {
        self.hand.dragged_to = None;
        let Some((from, piece)) = self.hand.held.filter(|_| self.hand.button_down) else { return Ok(()) };
        self.hand.button_down = false;
        if square == Some(from) && !self.hand.second_click {
            return Ok(());
        }
        self.hand.held = None;
        match square {
            Some(to) if to != from => self.send_by_mouse(Route { from, to }, piece, paused),
            None if paused => self.use_tool(Tool::Erase, from),
            _ => Ok(()),
        }
    }

    fn use_tool(&mut self, tool: Tool, square: Square) -> Result<(), String> {
        let standing = self.run().board().piece_at(square);
        let removed = self.perform(Instruction::Remove(square)) == Ok(true);
        match tool {
            // A second click with the same piece takes it off again.
            Tool::Add(piece) if standing != Some(piece) => {
                let added = self.perform(Instruction::New { piece, square, rest_left: Percent::ZERO }) == Ok(true);
                added.then_some(()).ok_or_else(|| answers::claimed(square))
            }
            _ => removed.then_some(()).ok_or_else(|| answers::no_piece(square)),
        }
    }

    pub fn pick_tool(&mut self, tool: Tool) {
        self.hand = Hand { tool: Some(tool).filter(|&tool| self.hand.tool != Some(tool)), ..Hand::default() };
    }

    /// Returns whether the hand held anything.
    pub fn empty_hand(&mut self) -> bool {
        let hand = std::mem::take(&mut self.hand);
        hand.held.is_some() || hand.tool.is_some()
    }
}
