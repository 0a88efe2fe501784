//! The engine's events as a viewer would tell them. Effects, commentary and the director all read
//! this one stream, and none of them can change a game.

use std::collections::VecDeque;

use shakmaty::{Bitboard, ByColor, Color, KnownOutcome, Square, attacks};

use crate::chess::kungfu::{Board, Event, Kind, Mover, Piece, Route, Tick, Ticks};

const MAX_EVENTS: usize = 64;
/// What a tray has room for.
pub const MAX_TAKEN: usize = 16;
/// A headline gives way to greater news at once, and to lesser news once it could be read.
const MIN_HEADLINE_TIME: Ticks = Ticks(120);
/// After this long, what has happened is no longer news.
const MAX_HEADLINE_TIME: Ticks = Ticks(200);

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
    /// Whether it may still be told, `age` after it happened. An attack may be for as long as it is on its way.
    fn is_current(self, age: Ticks, board: &Board) -> bool {
        match self {
            GameEvent::SetsOff { piece, route, target } => {
                let is_leaving =
                    |mover: &Mover| Some(mover.piece) == target && mover.square(board.now()) == Some(route.to);
                let is_there = board.piece_at(route.to) == target;
                let is_coming = board.movers().iter().any(|mover| (mover.piece, mover.route) == (piece, route));
                is_coming && (is_there || board.movers().iter().any(is_leaving))
            }
            GameEvent::Result(_) => true,
            _ => age < MAX_HEADLINE_TIME,
        }
    }

    /// Whether it takes the piece that `earlier` speaks of, which makes that old news.
    fn overtakes(self, earlier: GameEvent) -> bool {
        let (GameEvent::Captures { taker: piece, .. }
        | GameEvent::Dodges { piece, .. }
        | GameEvent::Promotes { piece, .. }) = earlier
        else {
            return false;
        };
        matches!(self, GameEvent::Captures { taken, .. } if taken == piece)
    }

    /// Returns None for an event that is not worth a word.
    fn importance(self) -> Option<u32> {
        let worth = |piece: Piece| if piece.kind == Kind::King { 12 } else { piece.kind.worth().min(9) };
        Some(match self {
            GameEvent::SetsOff { target: Some(target), .. } => worth(target),
            GameEvent::Captures { taken, is_mid_air, .. } => 2 * worth(taken) + 3 * u32::from(is_mid_air),
            GameEvent::Dodges { piece, .. } => 2 * worth(piece) + 1,
            GameEvent::Promotes { .. } => 20,
            GameEvent::Result(_) => u32::MAX,
            GameEvent::SetsOff { target: None, .. } | GameEvent::Lands { .. } | GameEvent::Refused(_) => return None,
        })
    }
}

/// What has happened in the current scene.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
    /// These are the latest events, the oldest first.
    pub events: VecDeque<(Tick, GameEvent)>,
    /// This is the last event that a commentator took up.
    headline: Option<(Tick, GameEvent)>,
    /// The first pieces that each side has taken, and how many in all.
    pub taken_by: ByColor<Vec<Piece>>,
    pub captures: ByColor<usize>,
    /// Where each king that has fallen stood.
    pub fallen_kings: ByColor<Option<Square>>,
}

impl Story {
    /// What a commentator is speaking of, with the board as it is now. Returns None if there is no news.
    pub fn headline(&self, board: &Board) -> Option<GameEvent> {
        self.headline.filter(|&(since, event)| event.is_current(board.now() - since, board)).map(|(_, event)| event)
    }

    /// `board` is as the event has left it, and `movers_before` were under way before it.
    pub(super) fn add(&mut self, event: Event, board: &Board, movers_before: &[Mover]) {
        let now = board.now();
        let event = match event {
            Event::Move { piece, from, to } => {
                let target = board.piece_at(to).filter(|target| target.color != piece.color);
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
        self.push(event, board);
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
                self.push(GameEvent::Dodges { piece: mover.piece, attacker: attacker.piece, square }, board);
            }
        }
    }

    fn push(&mut self, event: GameEvent, board: &Board) {
        let now = board.now();
        if self.events.len() == MAX_EVENTS {
            self.events.pop_front();
        }
        self.events.push_back((now, event));
        let Some(importance) = event.importance() else { return };
        let takes_over = self.headline.is_none_or(|(since, headline)| {
            let is_read = now - since >= MIN_HEADLINE_TIME && !matches!(headline, GameEvent::Result(_));
            let is_outdated = !headline.is_current(now - since, board) || event.overtakes(headline);
            is_read || is_outdated || Some(importance) > headline.importance()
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

/// What a side's pieces are worth in pawns, those under way included. The king does not count.
pub fn material(board: &Board, color: Color) -> u32 {
    let standing = board.standing_pieces().map(|(_, standing)| standing.piece);
    let pieces = standing.chain(board.movers().iter().map(|mover| mover.piece));
    pieces.filter(|piece| piece.color == color && piece.kind != Kind::King).map(|piece| piece.kind.worth()).sum()
}

/// The side that has more material, and how much more.
pub fn leader(board: &Board) -> Option<(Color, u32)> {
    let [white, black] = [Color::White, Color::Black].map(|color| material(board, color));
    (white != black).then(|| (Color::from_white(white > black), white.abs_diff(black)))
}

/// The squares on which a king stands or has fallen, and those that one is moving over.
pub fn king_squares(board: &Board, story: &Story) -> Bitboard {
    let standing = board.standing_pieces().filter(|(_, standing)| standing.piece.kind == Kind::King);
    let moving = board.movers().iter().filter(|mover| mover.piece.kind == Kind::King);
    let ways =
        moving.flat_map(|&Mover { route: Route { from, to }, .. }| attacks::between(from, to).with(from).with(to));
    standing.map(|(square, _)| square).chain(ways).chain(story.fallen_kings.into_iter().flatten()).collect()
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

    fn headline_at(text: &str, tick: u64) -> &'static str {
        let timeline = at(text, tick);
        match timeline.run().story().headline(timeline.run().board()) {
            None => "",
            Some(GameEvent::SetsOff { .. }) => "attack",
            Some(GameEvent::Dodges { .. }) => "dodge",
            Some(GameEvent::Captures { taken, .. }) => taken.kind.name(),
            Some(other) => panic!("{other:?} is no headline"),
        }
    }

    #[test]
    fn a_quiet_move_is_no_news_and_news_goes_stale() {
        assert_eq!(headline_at("e2 e4 0", 50), "");
        let dodge = "- whiterook a1\n- blackbishop a5\na1 a5 0\na5 c7 200";
        assert_eq!(
            [0, 249, 250, 449, 450].map(|tick| headline_at(dodge, tick)),
            ["attack", "attack", "dodge", "dodge", ""]
        );
    }

    #[test]
    fn an_attack_is_not_told_of_once_its_attacker_or_its_target_is_gone() {
        let attack = "- whiterook a1\n- blackqueen a8\n- blackpawn b4\na1 a8 0\n";
        assert_eq!(headline_at(&format!("{attack}+ remove a8 20"), 20), "");
        assert_eq!(headline_at(&format!("{attack}- blackrook b2\nb2 a2 10"), 100), "rook");
    }

    #[test]
    fn greater_news_and_a_recapture_are_told_at_once() {
        let two = "- whiterook a1\n- blackpawn a2\n- whiterook h1\n- blackqueen h2\na1 a2 0\nh1 h2 10";
        assert_eq!(headline_at(two, 60), "queen");
        let exchange = "- whitepawn a1\n- blackqueen b2\n- blackrook b3\na1 b2 0\nb3 b2 55";
        assert_eq!([60, 110].map(|tick| headline_at(exchange, tick)), ["queen", "pawn"]);
    }

    #[test]
    fn the_leader_is_who_has_more_with_the_pieces_under_way() {
        let text = "- whiterook a1\n- whiteking h1\n- blackqueen a3\na1 a3 0";
        let leaders = [100, 200].map(|tick| leader(at(text, tick).run().board()));
        assert_eq!(leaders, [Some((Color::Black, 4)), Some((Color::White, 5))]);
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
