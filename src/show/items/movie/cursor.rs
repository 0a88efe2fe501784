//! Moving pieces with a pad. A picks and places, B lets go. To keep up with a real-time game,
//! L and R jump between the pieces that can move, or between the held piece's squares, and X
//! jumps to the best capture.

use shakmaty::{Color, File, Rank, Square};

use super::playback::MovieItem;
use crate::control::{Button, Direction, PadId};
use crate::kungfu::{Piece, Route};
use crate::words::answers;

#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub square: Square,
    pub held: Option<(Square, Piece)>,
    /// None until a pad has taken this side.
    pub pad: Option<PadId>,
}

impl MovieItem {
    pub fn has_cursors(&self) -> bool {
        self.cursors.iter().any(Option::is_some)
    }

    /// Offers a cursor for each side that no computer plays.
    pub fn offer_cursors(&mut self) {
        let both_are_computers = Color::ALL.into_iter().all(|color| self.run().computer(color).is_some());
        for color in Color::ALL {
            let square = Square::from_coords(File::E, color.relative_rank(Rank::Second));
            let is_free = both_are_computers || self.run().computer(color).is_none();
            self.cursors[color] = is_free.then_some(Cursor { square, held: None, pad: None });
        }
        self.hold();
    }

    /// The first pad to press a button plays White, and the next one Black. If no side is free,
    /// a pad takes over the first, so that one that was plugged in again can go on.
    fn side_of(&self, pad: PadId) -> Option<Color> {
        let side_where = |wanted: &dyn Fn(Cursor) -> bool| {
            Color::ALL.into_iter().find(|&color| self.cursors[color].is_some_and(wanted))
        };
        side_where(&|cursor| cursor.pad == Some(pad))
            .or_else(|| side_where(&|cursor| cursor.pad.is_none()))
            .or_else(|| side_where(&|_| true))
    }

    pub fn steer(&mut self, pad: PadId, button: Button, flipped: bool, paused: bool) -> Result<(), String> {
        let Some((color, mut cursor)) = self.side_of(pad).and_then(|color| Some((color, self.cursors[color]?))) else {
            return Ok(());
        };
        cursor.pad = Some(pad);
        let outcome = self.press(&mut cursor, color, button, flipped, paused);
        self.cursors[color] = Some(cursor);
        outcome
    }

    fn press(
        &mut self,
        cursor: &mut Cursor,
        color: Color,
        button: Button,
        flipped: bool,
        paused: bool,
    ) -> Result<(), String> {
        let board = self.run().board();
        let moves: Vec<Route> =
            cursor.held.map_or_else(|| board.moves_of(color).collect(), |(from, _)| board.moves_from(from).collect());
        match button {
            Button::Up => cursor.nudge(0, 1, flipped),
            Button::Down => cursor.nudge(0, -1, flipped),
            Button::Left => cursor.nudge(-1, 0, flipped),
            Button::Right => cursor.nudge(1, 0, flipped),
            Button::L | Button::R => {
                let is_holding = cursor.held.is_some();
                let stops = moves.iter().map(|route| if is_holding { route.to } else { route.from });
                cursor.hop(stops, if (button == Button::R) != flipped { Direction::Forward } else { Direction::Back });
            }
            Button::X => {
                let best = moves
                    .iter()
                    .filter_map(|&route| Some((board.victim(route)?.kind.worth(), route)))
                    .max_by_key(|&(worth, _)| worth);
                let (_, route) = best.ok_or(answers::NOTHING_TO_TAKE)?;
                cursor.held = board.stander(route.from).map(|stander| (route.from, stander.piece));
                cursor.square = route.to;
            }
            Button::A => {
                let own = self.piece_to_hold(cursor.square, true)?.filter(|piece| piece.color == color);
                match (cursor.held.take(), own) {
                    (Some((from, _)), _) if from == cursor.square => {}
                    (_, Some(piece)) => cursor.held = Some((cursor.square, piece)),
                    (Some((from, _)), None) => self.send(Route { from, to: cursor.square }, paused)?,
                    (None, None) => return Err(answers::pick_a_piece(color)),
                }
            }
            Button::B => cursor.square = cursor.held.take().map_or(cursor.square, |(from, _)| from),
            Button::Y | Button::Start | Button::Select => {}
        }
        Ok(())
    }
}

impl Cursor {
    /// It wraps at the edges, so that no square is more than four presses away in each direction.
    fn nudge(&mut self, right: i32, up: i32, flipped: bool) {
        let shifted = |index: u32, by: i32| (index as i32 + if flipped { -by } else { by }).rem_euclid(8) as u32;
        self.square = Square::from_coords(
            File::new(shifted(self.square.file().to_u32(), right)),
            Rank::new(shifted(self.square.rank().to_u32(), up)),
        );
    }

    /// To the next of `stops`, file by file.
    fn hop(&mut self, stops: impl Iterator<Item = Square>, direction: Direction) {
        let order = |square: Square| square.flip_diagonal().to_u32();
        let ahead = |stop: &Square| match direction {
            Direction::Forward => (order(*stop) + 63 - order(self.square)) % 64,
            Direction::Back => (order(self.square) + 63 - order(*stop)) % 64,
        };
        self.square = stops.min_by_key(ahead).unwrap_or(self.square);
    }
}
