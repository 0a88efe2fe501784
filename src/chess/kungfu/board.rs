//! The state of a game, and steps 1 to 3 of a tick.

use shakmaty::{Bitboard, ByColor, Color, KnownOutcome, Square};

use super::mover::PieceId;
use super::{Event, Kind, Mover, Percent, Piece, Refusal, Route, Tick, Ticks};

/// A scene with no capture for this long is drawn.
const MAX_QUIET_TIME: Ticks = Ticks(30_000);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    #[default]
    Strict,
    /// A slider may cross a square that a slower enemy claims.
    Shizmoo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// A piece takes this long to travel one square.
    pub pace: Ticks,
    /// A piece waits this long after it arrives.
    pub rest: Ticks,
}

impl Settings {
    pub const STANDARD: Settings = Settings { pace: Ticks(100), rest: Ticks(1000) };
    pub const FAST: Settings = Settings { pace: Ticks(10), rest: Ticks(100) };
}

/// A piece on a square, resting or ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StandingPiece {
    pub piece: Piece,
    /// The first tick on which it may move.
    pub ready: Tick,
    /// The whole rest of which `ready` is the end.
    pub rest: Ticks,
    pub id: PieceId,
    pub(super) has_moved: bool,
    pub(super) double_stepped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub settings: Settings,
    pub(super) rules: Rules,
    pub(super) now: Tick,
    /// The movers are in the order in which their moves were accepted.
    pub(super) movers: Vec<Mover>,
    pub(super) quiet_since: Tick,
    standing_pieces: [Option<StandingPiece>; 64],
    occupied: ByColor<Bitboard>,
    result: Option<(Tick, KnownOutcome)>,
    pieces_made: u32,
}

impl Board {
    pub fn empty(rules: Rules) -> Board {
        Board {
            settings: Settings::STANDARD,
            rules,
            now: Tick::ZERO,
            movers: Vec::new(),
            quiet_since: Tick::ZERO,
            standing_pieces: [None; 64],
            occupied: ByColor::default(),
            result: None,
            pieces_made: 0,
        }
    }

    pub fn now(&self) -> Tick {
        self.now
    }

    /// This scene's result, and when it came.
    pub fn result(&self) -> Option<(Tick, KnownOutcome)> {
        self.result
    }

    pub fn movers(&self) -> &[Mover] {
        &self.movers
    }

    pub fn standing(&self, square: Square) -> Option<&StandingPiece> {
        self.standing_pieces[square as usize].as_ref()
    }

    /// The piece that stands on a square. One that is moving over it does not count.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.standing(square).map(|standing| standing.piece)
    }

    pub fn standing_pieces(&self) -> impl Iterator<Item = (Square, &StandingPiece)> {
        self.occupied().into_iter().filter_map(|square| Some((square, self.standing(square)?)))
    }

    pub fn occupied(&self) -> Bitboard {
        self.occupied.white | self.occupied.black
    }

    pub fn occupied_by(&self, color: Color) -> Bitboard {
        self.occupied[color]
    }

    /// The mover of this colour that is heading for `square`.
    pub fn claimant(&self, color: Color, square: Square) -> Option<&Mover> {
        self.movers.iter().find(|mover| mover.route.to == square && mover.piece.color == color)
    }

    /// Whether no piece stands on the square or claims it.
    pub fn is_free(&self, square: Square) -> bool {
        self.standing(square).is_none() && self.movers.iter().all(|mover| mover.route.to != square)
    }

    /// The next tick on which the board changes by itself or a rest ends. Ticks before it may be
    /// skipped, which is what makes an idle tick free. After an edit, run the next tick as well:
    /// the new piece may be in a mover's square.
    pub fn next_change(&self) -> Option<Tick> {
        let steps = self.movers.iter().map(|mover| mover.next_change(self.now));
        let rests = self.standing_pieces().map(|(_, standing)| standing.ready).filter(|&ready| ready > self.now);
        let draw = self.result.is_none().then(|| self.quiet_since + MAX_QUIET_TIME);
        steps.chain(rests).chain(draw).min()
    }

    /// Sets the clock to a tick on which nothing happens.
    pub fn idle_until(&mut self, tick: Tick) {
        self.now = tick;
    }

    /// Runs the arrivals, collisions and result of `tick`, which must not be past
    /// [`Board::next_change`].
    pub fn advance_to(&mut self, tick: Tick, events: &mut Vec<Event>) {
        self.now = tick;
        let earlier_events = events.len();
        self.end_moves(events);
        self.collide(events);
        if self.result.is_none()
            && let Some(outcome) = self.outcome(&events[earlier_events..])
        {
            self.result = Some((tick, outcome));
            events.push(Event::Result(outcome));
        }
    }

    fn end_moves(&mut self, events: &mut Vec<Event>) {
        while let Some(index) = self.movers.iter().position(|mover| mover.arrival() <= self.now) {
            let mover = self.movers.remove(index);
            let square = mover.route.to;
            let piece = mover.piece.arrived_on(square);
            let rest = self.settings.rest;
            let double_stepped = mover.is_double_step();
            self.put(
                square,
                StandingPiece { piece, ready: self.now + rest, rest, id: mover.id, has_moved: true, double_stepped },
            );
            events.push(Event::Arrive { piece, square, promoted: piece != mover.piece });
        }
    }

    fn outcome(&self, events: &[Event]) -> Option<KnownOutcome> {
        let king_fell = |color| events.iter().any(|event| event.takes(Piece { color, kind: Kind::King }));
        match (king_fell(Color::White), king_fell(Color::Black)) {
            (true, true) => Some(KnownOutcome::Draw),
            (false, false) => (self.now - self.quiet_since >= MAX_QUIET_TIME).then_some(KnownOutcome::Draw),
            (white_fell, _) => Some(KnownOutcome::Decisive { winner: Color::from_black(white_fell) }),
        }
    }

    /// Starts a move, or changes nothing and says why. `named` is the piece that must make it.
    pub fn start_move(&mut self, route: Route, named: Option<Piece>, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if let (Some(named), Some(standing)) = (named, self.standing(route.from))
            && named != standing.piece
        {
            return Err(Refusal::OtherPiece);
        }
        let plan = self.plan(route)?;
        for route in [Some(route), plan.castling_rook].into_iter().flatten() {
            if let Some(StandingPiece { piece, id, .. }) = self.lift(route.from) {
                let started = self.now;
                let pace = self.settings.pace;
                self.movers.push(Mover { piece, route, started, pace, id, target: plan.target });
                events.push(Event::Move { piece, from: route.from, to: route.to });
            }
        }
        Ok(())
    }

    /// Adds a piece with part of a rest left. Returns whether the square was free for it.
    pub fn add(&mut self, piece: Piece, square: Square, rest_left: Percent) -> bool {
        if !self.is_free(square) {
            return false;
        }
        self.pieces_made = self.pieces_made.wrapping_add(1);
        let id = PieceId(self.pieces_made);
        let rest = self.settings.rest;
        let ready = self.now + rest_left.of(rest);
        self.put(square, StandingPiece { piece, ready, rest, id, has_moved: false, double_stepped: false });
        true
    }

    /// Returns whether a piece stood there.
    pub fn remove(&mut self, square: Square) -> bool {
        self.lift(square).is_some()
    }

    /// Puts a standing piece on a free square at once. Returns whether it could.
    pub fn place(&mut self, route: Route) -> bool {
        if self.is_free(route.to)
            && let Some(standing) = self.lift(route.from)
        {
            self.put(route.to, StandingPiece { has_moved: false, double_stepped: false, ..standing });
            return true;
        }
        false
    }

    /// Returns whether a piece stood there.
    pub fn delay(&mut self, square: Square, rest_left: Percent) -> bool {
        let Some(standing) = &mut self.standing_pieces[square as usize] else {
            return false;
        };
        standing.rest = self.settings.rest;
        standing.ready = self.now + rest_left.of(standing.rest);
        true
    }

    /// Empties the board and starts a new scene.
    pub fn clear(&mut self) {
        *self = Board { settings: self.settings, now: self.now, quiet_since: self.now, ..Board::empty(self.rules) };
    }

    fn put(&mut self, square: Square, standing: StandingPiece) {
        debug_assert!(self.standing(square).is_none(), "two pieces stand on {square}");
        self.occupied[standing.piece.color].add(square);
        self.standing_pieces[square as usize] = Some(standing);
    }

    pub(super) fn lift(&mut self, square: Square) -> Option<StandingPiece> {
        let standing = self.standing_pieces[square as usize].take()?;
        self.occupied[standing.piece.color].discard(square);
        Some(standing)
    }
}
