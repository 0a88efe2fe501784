//! The engine's events as a viewer would tell them. Effects, commentary and the director all read
//! this one stream, and none of them can change a game.

use std::collections::VecDeque;

use shakmaty::{Bitboard, ByColor, KnownOutcome, Square, attacks};

use crate::chess::kungfu::{Board, Event, Kind, Mover, Piece, Route, Tick, Ticks};

const MAX_EVENTS: usize = 64;
/// What a tray has room for.
pub const MAX_TAKEN: usize = 16;
/// A headline stays long enough to be read, but gives way sooner to greater news, and later to none.
const HEADLINE_TIME: Ticks = Ticks(250);
const MIN_HEADLINE_TIME: Ticks = Ticks(140);
const MAX_HEADLINE_TIME: Ticks = Ticks(450);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    /// `target` is the enemy that stands on its destination.
    SetsOff {
        piece: Piece,
        route: Route,
        target: Option<Piece>,
    },
    Lands {
        piece: Piece,
        square: Square,
    },
    Promotes {
        piece: Piece,
        square: Square,
    },
    /// `tray_place` counts the taker's side's captures before this one.
    Captures {
        taker: Piece,
        taken: Piece,
        square: Square,
        is_mid_air: bool,
        tray_place: usize,
    },
    /// It has left `square` before `attacker` could get there.
    Dodges {
        piece: Piece,
        attacker: Piece,
        square: Square,
    },
    Refused(Route),
    Result(KnownOutcome),
}

impl GameEvent {
    /// Whether it is the end of an attack, which would be untrue if it were still told of.
    fn settles(self, earlier: GameEvent) -> bool {
        let GameEvent::SetsOff { route, target: Some(_), .. } = earlier else { return false };
        matches!(self, GameEvent::Captures { square, .. } | GameEvent::Dodges { square, .. } if square == route.to)
    }

    /// None for what is not worth a word.
    fn importance(self) -> Option<u32> {
        let worth = |piece: Piece| if piece.kind == Kind::King { 12 } else { piece.kind.worth().min(9) };
        Some(match self {
            GameEvent::SetsOff { target: None, .. } => 0,
            GameEvent::SetsOff { target: Some(target), .. } => worth(target),
            GameEvent::Captures { taken, is_mid_air, .. } => 2 * worth(taken) + 3 * u32::from(is_mid_air),
            GameEvent::Dodges { piece, .. } => 2 * worth(piece) + 1,
            GameEvent::Promotes { .. } => 20,
            GameEvent::Result(_) => u32::MAX,
            GameEvent::Lands { .. } | GameEvent::Refused(_) => return None,
        })
    }
}

/// Of the current scene.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
    /// The latest, oldest first.
    pub events: VecDeque<(Tick, GameEvent)>,
    /// The one that a commentator would be speaking of.
    pub headline: Option<(Tick, GameEvent)>,
    /// The first pieces that each side has taken, and how many in all.
    pub taken_by: ByColor<Vec<Piece>>,
    pub captures: ByColor<usize>,
    /// Where each king that has fallen stood.
    pub fallen_kings: ByColor<Option<Square>>,
}

impl Story {
    /// `board` is as the event has left it, and `movers_before` were under way before it.
    pub(super) fn add(&mut self, event: Event, board: &Board, movers_before: &[Mover]) {
        let now = board.now();
        let event = match event {
            Event::Move { piece, from, to } => {
                let target =
                    board.standing(to).map(|standing| standing.piece).filter(|target| target.color != piece.color);
                GameEvent::SetsOff { piece, route: Route { from, to }, target }
            }
            Event::Arrive { piece, square, promoted: true } => GameEvent::Promotes { piece, square },
            Event::Arrive { piece, square, promoted: false } => GameEvent::Lands { piece, square },
            Event::Capture { taker, taken, square } => {
                let was_there = |mover: &Mover| mover.piece == taken && mover.square(now) == Some(square);
                let is_mid_air = movers_before
                    .iter()
                    .any(|mover| was_there(mover) && mover.route.from != square && mover.arrival() > now);
                let tray_place = self.captures[taker.color];
                self.captures[taker.color] += 1;
                self.taken_by[taker.color].extend((tray_place < MAX_TAKEN).then_some(taken));
                if taken.kind == Kind::King {
                    self.fallen_kings[taken.color] = Some(square);
                }
                GameEvent::Captures { taker, taken, square, is_mid_air, tray_place }
            }
            Event::Refuse { from, to, .. } => GameEvent::Refused(Route { from, to }),
            Event::Result(outcome) => GameEvent::Result(outcome),
        };
        self.push(now, event);
    }

    /// Call it once the board has been advanced to a tick.
    pub(super) fn add_dodges(&mut self, board: &Board) {
        let now = board.now();
        for mover in board.movers() {
            let square = mover.route.from;
            let has_just_left = mover.square(now) != Some(square) && mover.square(now - Ticks(1)) == Some(square);
            if has_just_left
                && let Some(attacker) =
                    board.claimant(!mover.piece.color, square).filter(|attacker| attacker.started <= mover.started)
            {
                self.push(now, GameEvent::Dodges { piece: mover.piece, attacker: attacker.piece, square });
            }
        }
    }

    fn push(&mut self, now: Tick, event: GameEvent) {
        if self.events.len() == MAX_EVENTS {
            self.events.pop_front();
        }
        self.events.push_back((now, event));
        let Some(importance) = event.importance() else { return };
        let takes_over = self.headline.is_none_or(|(since, headline)| match headline.importance() {
            Some(u32::MAX) => false,
            _ if importance == u32::MAX || event.settles(headline) => true,
            Some(shown) if importance > shown => now - since >= MIN_HEADLINE_TIME || shown == 0,
            _ => now - since >= if importance == 0 { MAX_HEADLINE_TIME } else { HEADLINE_TIME },
        });
        if takes_over {
            self.headline = Some((now, event));
        }
    }
}

/// The squares of the standing pieces that an enemy is on its way to, or through.
pub fn threatened(board: &Board) -> Bitboard {
    let threats = board.movers().iter().map(|mover| {
        let here = mover.square(board.now()).filter(|_| !mover.piece.kind.jumps());
        let ahead = here.map_or(Bitboard::EMPTY, |here| attacks::between(here, mover.route.to)).with(mover.route.to);
        ahead & board.occupied_by(!mover.piece.color)
    });
    threats.fold(Bitboard::EMPTY, |all, squares| all | squares)
}

#[cfg(test)]
mod tests {
    use shakmaty::Square::*;

    use super::*;
    use crate::chess::kungfu::Rules;
    use crate::chess::movie::Timeline;
    use crate::chess::movie::tests::script;

    fn at(text: &str, tick: u64) -> Timeline {
        let mut timeline = Timeline::new(script(text), Rules::Strict, 0);
        timeline.seek(Tick(tick));
        timeline
    }

    #[test]
    fn a_piece_is_in_danger_and_then_dodges_or_is_taken() {
        let attack = "- whiterook a1\n- blackbishop a5\na1 a5 0\n";
        assert_eq!(threatened(at(attack, 100).run().board()), Bitboard::from(A5));
        let told = |flight: &str| {
            let events = at(&format!("{attack}{flight}"), 600).run().story().events.clone();
            let news = |(tick, event): (Tick, GameEvent)| match event {
                GameEvent::Dodges { square: A5, .. } => Some((tick.0, "dodge")),
                GameEvent::Captures { is_mid_air, .. } => {
                    Some((tick.0, if is_mid_air { "mid-air" } else { "capture" }))
                }
                _ => None,
            };
            events.into_iter().filter_map(news).collect::<Vec<_>>()
        };
        assert_eq!(told("a5 c7 200"), [(250, "dodge")]);
        assert_eq!(told("a5 c7 320"), [(350, "capture")]);
        assert_eq!(told("- blackrook c3\n+ remove a5 1\nc3 b3 5"), []);
        assert_eq!(told("- blackrook c3\nc3 a3 10"), [(160, "mid-air"), (350, "capture")]);
    }
}
