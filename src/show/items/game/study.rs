//! Trying one's own moves in a game, and drawing on it, by mouse or pad. The file is left alone.

use shakmaty::{Color, Move, Position, Role, Square};

use super::item::{GameItem, Study, destination};
use crate::chess::movie::PlaySpeed;
use crate::chess::pgn::travel::Spot;
use crate::show::control::{Button, Direction};
use crate::show::items::playable::{Answer, say};
use crate::show::words::answers;

impl GameItem {
    /// The legal moves of the piece on a square.
    pub fn moves_from(&self, from: Square) -> impl Iterator<Item = Move> {
        let legal = self.position().map(Position::legal_moves).unwrap_or_default();
        legal.into_iter().filter(move |played| played.from() == Some(from))
    }

    pub(super) fn grab(&mut self, square: Square, speed: PlaySpeed) -> Answer {
        let answer = if self.study.is_drawing {
            self.study.from = Some(square);
            None
        } else {
            self.pick(square, speed)
        };
        self.study.is_button_down = true;
        answer
    }

    pub(super) fn drag(&mut self, spot: Option<Spot>) {
        self.study.dragged_to = spot.filter(|_| self.study.is_button_down && self.study.from.is_some());
    }

    pub(super) fn release(&mut self, square: Option<Square>, speed: PlaySpeed) -> Answer {
        self.study.is_button_down = false;
        self.study.dragged_to = None;
        match (self.study.from?, square) {
            // After a click on a piece, a second one names its square.
            (from, Some(to)) if from == to && !self.study.is_drawing => None,
            (_, Some(to)) => self.pick(to, speed),
            (_, None) => {
                self.study.from = None;
                None
            }
        }
    }

    pub(super) fn steer(&mut self, button: Button, flipped: bool, speed: PlaySpeed) -> Answer {
        let cursor = self.study.cursor.as_mut()?;
        cursor.follow(button, flipped);
        match button {
            Button::A => {
                let square = cursor.square;
                return self.pick(square, speed);
            }
            Button::B if self.study.from.take().is_none() => self.study = Study::default(),
            Button::X => return self.toggle_drawing(),
            Button::L => _ = self.step(Direction::Back, speed),
            Button::R => _ = self.step(Direction::Forward, speed),
            _ => {}
        }
        None
    }

    pub(super) fn toggle_drawing(&mut self) -> Answer {
        self.study.from = None;
        self.study.is_drawing = !self.study.is_drawing;
        say(if self.study.is_drawing { answers::DRAWING_ON } else { answers::DRAWING_OFF })
    }

    /// Starts a move or an arrow on a square, or ends it there.
    fn pick(&mut self, square: Square, speed: PlaySpeed) -> Answer {
        let from = self.study.from.take();
        if self.study.is_drawing {
            match from {
                Some(from) => {
                    self.game.toggle_stroke(self.node(), from, square);
                    self.own_changes += 1;
                }
                None => self.study.from = Some(square),
            }
            return None;
        }
        let played = from.and_then(|from| self.move_between(from, square));
        match (played, from) {
            _ if self.reply_in.is_some() => {}
            (Some(played), _) if self.is_unsolved() => return self.try_solution(self.as_in_solution(played), speed),
            (Some(played), _) => self.add_own_move(played, speed)?,
            (None, Some(from)) if from == square => {}
            _ if self.board().color_at(square) == Some(self.turn()) => self.study.from = Some(square),
            (None, Some(from)) => return Some(answers::illegal(from, square)),
            (None, None) => return Some(answers::pick_a_piece(self.turn())),
        }
        None
    }

    /// Plays a move that the file need not have. Returns None if the game has no room for it.
    pub(super) fn add_own_move(&mut self, played: Move, speed: PlaySpeed) -> Option<()> {
        let known = self.game.node_count();
        let node = self.game.add_move(self.node(), played)?;
        let is_new_move = node.index() >= known;
        if is_new_move && !self.is_unsolved() {
            self.own_changes += 1;
        }
        self.revision += 1;
        self.go_to(node, speed);
        self.sound_move();
        Some(())
    }

    /// A king castles by going to its new square, or onto its rook.
    pub(super) fn move_between(&self, from: Square, to: Square) -> Option<Move> {
        self.moves_from(from)
            .filter(|&played| played.to() == to || destination(played) == to)
            .find(|played| played.promotion().is_none_or(|role| role == Role::Queen))
    }

    /// A pawn that is moved by hand becomes a queen, unless the solution wants another piece there.
    pub(super) fn as_in_solution(&self, played: Move) -> Move {
        let expected = self.game.next(self.node()).and_then(|node| self.game.played(node));
        expected.filter(|expected| (expected.from(), expected.to()) == (played.from(), played.to())).unwrap_or(played)
    }

    pub(super) fn turn(&self) -> Color {
        self.position().map_or(Color::White, Position::turn)
    }
}
