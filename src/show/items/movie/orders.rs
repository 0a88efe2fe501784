//! People's moves. One that is given to a resting piece waits until the piece is ready.

use super::item::MovieItem;
use super::teams::Member;
use crate::chess::kungfu::{Piece, Refusal, Route};
use crate::chess::movie::Instruction;
use crate::show::words::{answers, commentary, games, screen};

/// A move that waits for its piece.
#[derive(Clone, Copy, Debug)]
pub struct MoveOrder {
    pub route: Route,
    pub piece: Piece,
    /// This is the number of the member who gave it. The mouse needs no seat in an ordinary movie.
    pub member: Option<usize>,
}

/// Each error says why what a person tried did not happen.
impl MovieItem {
    /// Makes a move for a member, who has only one side's pieces.
    pub fn play_for(&mut self, number: usize, route: Route, is_playing: bool) -> Result<(), String> {
        let Some(side) = self.teams.member(number).map(|member| member.side) else { return Ok(()) };
        let board = self.run().board();
        let is_under_way =
            board.movers().iter().any(|mover| (mover.piece.color, mover.route.from) == (side, route.from));
        if !is_playing {
            Err(screen::PAUSED.text())
        } else if board.occupied_by(side).contains(route.from) {
            self.send(route, Some(number), false)
        } else if is_under_way {
            Err(games::ALREADY_MOVING.text())
        } else {
            Err(answers::pick_a_piece(side))
        }
    }

    /// Moves a piece, or during a pause puts it on another square.
    pub(super) fn send(&mut self, route: Route, member: Option<usize>, paused: bool) -> Result<(), String> {
        if !self.countdown.is_zero() {
            return Err(commentary::GET_READY.text());
        } else if self.is_scored() && self.verdict.is_some() {
            return Err(games::GAME_OVER.text());
        }
        let board = self.run().board();
        if let Some(resting) = board.standing(route.from).filter(|standing| standing.ready > board.now() && !paused) {
            return self.queue(MoveOrder { route, piece: resting.piece, member });
        }
        match self.perform(if paused { Instruction::Place(route) } else { Instruction::plain_move(route) }) {
            Ok(true) => {
                if let Some(number) = member {
                    self.teams.note_move(number, route, self.timeline.now());
                }
                Ok(())
            }
            Ok(false) => Err(answers::not_free(route.to)),
            Err(refusal) => Err(answers::refused(route, refusal)),
        }
    }

    /// The first order for a piece wins, and only whoever gave it can change it.
    fn queue(&mut self, order: MoveOrder) -> Result<(), String> {
        if let Some(place) = self.orders.iter().position(|earlier| earlier.route.from == order.route.from) {
            let giver = self.orders[place].member.filter(|&giver| Some(giver) != order.member);
            if let Some(name) = giver.and_then(|giver| self.teams.member(giver)).map(Member::name) {
                return Err(games::ordered_first(&name));
            }
            self.orders.remove(place);
        }
        if !self.run().board().has_shape(order.route) {
            return Err(answers::refused(order.route, Refusal::Shape));
        }
        self.orders.push(order);
        self.mark_touched();
        Ok(())
    }

    /// Call it at each tick at which a rest may have ended.
    pub(super) fn carry_out_orders(&mut self) {
        for order in std::mem::take(&mut self.orders) {
            let board = self.run().board();
            match board.standing(order.route.from).filter(|standing| standing.piece == order.piece) {
                Some(standing) if standing.ready > board.now() => self.orders.push(order),
                Some(_) => {
                    let refusal = self.send(order.route, order.member, false).err();
                    self.refusals.extend(refusal.map(|why| (order.member, why)));
                }
                None => {}
            }
        }
    }

    /// Returns the orders that could not be carried out, each with its giver's number and the reason.
    pub fn take_refusals(&mut self) -> Vec<(Option<usize>, String)> {
        std::mem::take(&mut self.refusals)
    }

    /// In a full game, whoever has been idle longest gives up their seat.
    pub fn make_room(&mut self) {
        let idlest = self.teams.idlest(self.timeline.now()).filter(|_| self.teams.is_full());
        if let Some(number) = idlest.map(|member| member.number) {
            self.remove_member(number);
        }
    }

    pub fn remove_member(&mut self, number: usize) {
        self.teams.remove(number);
        self.orders.retain(|order| order.member != Some(number));
    }
}
