//! Moving pieces with a pad. A picks and places, B lets go. To keep up with a real-time game,
//! L and R jump between the pieces that can move, or between the held piece's squares, and X
//! jumps to the best capture.

use shakmaty::Color;

use super::item::MovieItem;
use crate::chess::kungfu::Route;
use crate::show::control::{Button, Direction, PadId};
use crate::show::items::cursor::PadCursor;
use crate::show::words::answers;

impl MovieItem {
    pub fn has_cursors(&self) -> bool {
        self.cursors.iter().any(Option::is_some)
    }

    /// Offers a cursor for each side that no computer plays.
    pub fn offer_cursors(&mut self) {
        let computers = self.run().script().computers;
        for color in Color::ALL {
            self.cursors[color] = (!computers[color] || computers[!color]).then_some(PadCursor::new(color));
        }
        self.hold();
    }

    /// The first pad to press a button plays White, and the next one Black. If no side is free,
    /// a pad takes over the first, so that one that was plugged in again can go on.
    fn side_of(&self, pad: PadId) -> Option<Color> {
        let side_where = |wanted: &dyn Fn(PadCursor) -> bool| {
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
        if paused && self.names.is_some() {
            return Err(answers::RESUME_FIRST.text());
        }
        cursor.pad = Some(pad);
        let outcome = self.press(&mut cursor, color, button, flipped, paused);
        self.cursors[color] = Some(cursor);
        outcome
    }

    fn press(
        &mut self,
        cursor: &mut PadCursor,
        color: Color,
        button: Button,
        flipped: bool,
        paused: bool,
    ) -> Result<(), String> {
        let board = self.run().board();
        let moves: Vec<Route> =
            cursor.held.map_or_else(|| board.moves_of(color).collect(), |(from, _)| board.moves_from(from).collect());
        match button {
            Button::Up | Button::Down | Button::Left | Button::Right => cursor.follow(button, flipped),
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
                let (_, route) = best.ok_or_else(|| answers::NOTHING_TO_TAKE.text())?;
                cursor.held = board.standing(route.from).map(|standing| (route.from, standing.piece));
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
