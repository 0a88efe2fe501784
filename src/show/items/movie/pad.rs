//! Moving pieces with a pad. A picks and places, B lets go. To keep up with a real-time game,
//! L and R jump between the pieces that can move, or between the held piece's squares, and X
//! jumps to the best capture.

use shakmaty::Color;

use super::item::MovieItem;
use super::teams::{MAX_MEMBERS, Seat};
use crate::chess::kungfu::Route;
use crate::show::control::{Button, Direction, PadId};
use crate::show::items::cursor::PadCursor;
use crate::show::records::PlayerName;
use crate::show::words::{answers, games};

impl MovieItem {
    pub fn has_cursors(&self) -> bool {
        self.teams.members.iter().any(|member| member.cursor().is_some())
    }

    /// Keeps a seat for somebody at the screen. The first pad to press a button gets the first such seat.
    pub fn add_screen_seat(&mut self, side: Color, player: Option<PlayerName>) -> Option<usize> {
        self.teams.add(side, Seat::Screen(PadCursor::new(side)), player, self.timeline.now())
    }

    /// Whether people may move a side's pieces with a pad.
    fn is_open_to_pads(&self, side: Color) -> bool {
        let script = self.run().script();
        match (self.series, script.goal) {
            (Some(series), _) => series.is_open(side),
            (None, Some(goal)) => goal.side == side,
            (None, None) => !script.computers[side] || script.computers[!side],
        }
    }

    /// Offers a cursor for each side that no computer plays.
    pub(super) fn offer_cursors(&mut self) {
        for side in Color::ALL {
            if self.is_open_to_pads(side) {
                self.add_screen_seat(side, None);
            }
        }
        self.mark_touched();
    }

    /// Returns the number of a pad's member. A new pad takes a seat that is kept free, or else joins the smaller side.
    /// Where nobody can join, it takes over from the first pad, so that one that was plugged in again can go on.
    fn seat_pad(&mut self, pad: PadId, button: Button) -> Result<usize, String> {
        if let Some(member) = self.teams.with_pad(Some(pad)).or_else(|| self.teams.with_pad(None)) {
            return Ok(member.number);
        }
        let open = Color::ALL.into_iter().filter(|&side| self.is_open_to_pads(side));
        match open.min_by_key(|&side| self.teams.on(side).count()) {
            Some(_) if button != Button::A => Err(games::PRESS_TO_JOIN.text()),
            Some(side) => {
                self.make_room();
                self.add_screen_seat(side, None).ok_or_else(|| games::game_is_full(MAX_MEMBERS))
            }
            None => {
                let at_screen = self.teams.members.iter().find(|member| member.cursor().is_some());
                at_screen.map(|member| member.number).ok_or_else(|| answers::PHONES_ARE_PLAYING.text())
            }
        }
    }

    pub fn steer(&mut self, pad: PadId, button: Button, flipped: bool, paused: bool) -> Result<(), String> {
        let (number, now) = (self.seat_pad(pad, button)?, self.timeline.now());
        let seat = self.teams.member(number).and_then(|member| Some((member.side, member.cursor()?)));
        let Some((side, mut cursor)) = seat else { return Ok(()) };
        cursor.pad = Some(pad);
        let outcome = self.press(&mut cursor, (number, side), button, flipped, paused);
        if let Some(member) = self.teams.member_mut(number) {
            member.seat = Seat::Screen(cursor);
            member.active_at = now;
        }
        outcome
    }

    fn press(
        &mut self,
        cursor: &mut PadCursor,
        (number, color): (usize, Color),
        button: Button,
        flipped: bool,
        paused: bool,
    ) -> Result<(), String> {
        let board = self.run().board();
        let moves: Vec<Route> =
            cursor.held.map_or_else(|| board.moves_of(color).collect(), |(from, _)| board.choices_from(from).collect());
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
                let own = board.piece_at(cursor.square).filter(|piece| piece.color == color);
                match (cursor.held.take(), own) {
                    (Some((from, _)), _) if from == cursor.square => {}
                    (_, Some(piece)) => cursor.held = Some((cursor.square, piece)),
                    (Some((from, _)), None) => self.send(Route { from, to: cursor.square }, Some(number), paused)?,
                    (None, None) => return Err(answers::pick_a_piece(color)),
                }
            }
            Button::B => cursor.square = cursor.held.take().map_or(cursor.square, |(from, _)| from),
            Button::Y | Button::Start | Button::Select => {}
        }
        Ok(())
    }
}
