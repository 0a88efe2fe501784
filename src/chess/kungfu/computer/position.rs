//! A board with nothing in motion, cheap to change and to ask who attacks what.

use shakmaty::{Bitboard, ByColor, Color, Square, attacks};

use crate::chess::kungfu::{Kind, Piece, Tick};

/// A piece's worth is in hundredths of a pawn, as are all scores.
pub(super) const fn worth(kind: Kind) -> i32 {
    match kind {
        Kind::King => 10_000,
        Kind::Queen => 900,
        Kind::Bishy | Kind::Rooky | Kind::Buddha | Kind::Circle => 700,
        Kind::Rook => 500,
        Kind::Bishop => 320,
        Kind::Knight => 300,
        Kind::Pawn => 100,
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TimedUnit {
    pub piece: Piece,
    /// The first tick on which an enemy may aim at it.
    pub lands: Tick,
    /// The first tick on which it may move.
    pub ready: Tick,
}

#[derive(Clone)]
pub(super) struct SettledPosition {
    units: [Option<TimedUnit>; 64],
    by_color: ByColor<Bitboard>,
    by_kind: [Bitboard; Kind::ALL.len()],
}

impl SettledPosition {
    pub const EMPTY: SettledPosition = SettledPosition {
        units: [None; 64],
        by_color: ByColor { white: Bitboard::EMPTY, black: Bitboard::EMPTY },
        by_kind: [Bitboard::EMPTY; Kind::ALL.len()],
    };

    pub fn unit(&self, square: Square) -> Option<TimedUnit> {
        self.units[square as usize]
    }

    pub fn units(&self, squares: Bitboard) -> impl Iterator<Item = (Square, TimedUnit)> + '_ {
        squares.into_iter().filter_map(|square| Some((square, self.unit(square)?)))
    }

    pub fn side(&self, color: Color) -> Bitboard {
        self.by_color[color]
    }

    pub fn occupied(&self) -> Bitboard {
        self.by_color.white | self.by_color.black
    }

    pub fn all(&self, kind: Kind) -> Bitboard {
        self.by_kind[kind as usize]
    }

    pub fn king(&self, color: Color) -> Option<Square> {
        (self.all(Kind::King) & self.side(color)).first()
    }

    pub fn tokens(&self) -> Bitboard {
        self.all(Kind::Bishy) | self.all(Kind::Rooky) | self.all(Kind::Buddha) | self.all(Kind::Circle)
    }

    /// Replaces whatever is there.
    pub fn put(&mut self, square: Square, unit: TimedUnit) {
        self.lift(square);
        self.by_color[unit.piece.color].add(square);
        self.by_kind[unit.piece.kind as usize].add(square);
        self.units[square as usize] = Some(unit);
    }

    pub fn lift(&mut self, square: Square) -> Option<TimedUnit> {
        let unit = self.units[square as usize].take()?;
        self.by_color[unit.piece.color].discard(square);
        self.by_kind[unit.piece.kind as usize].discard(square);
        Some(unit)
    }

    /// The pieces of `color` that attack `square`, if only those on `occupied` are left.
    pub fn attackers(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        let queens = self.all(Kind::Queen);
        let attackers = (attacks::rook_attacks(square, occupied) & (self.all(Kind::Rook) | queens))
            | (attacks::bishop_attacks(square, occupied) & (self.all(Kind::Bishop) | queens))
            | (attacks::knight_attacks(square) & self.all(Kind::Knight))
            | (attacks::king_attacks(square) & self.all(Kind::King))
            | (attacks::pawn_attacks(!color, square) & self.all(Kind::Pawn))
            | self.tokens().without(square);
        attackers & self.side(color) & occupied
    }

    /// The sliders of `color` that would attack `square` if one piece of their own stepped aside.
    pub fn masked_attackers(&self, square: Square, color: Color) -> Bitboard {
        let occupied = self.occupied();
        let masks = attacks::queen_attacks(square, occupied) & self.side(color);
        self.attackers(square, color, occupied.without(masks)).without(self.tokens() | self.all(Kind::Knight))
    }

    /// Where a piece could go from `square`, leaving out castling and a pawn's double step.
    pub fn steps(&self, piece: Piece, square: Square) -> Bitboard {
        let occupied = self.occupied();
        let reach = match piece.kind {
            Kind::King => attacks::king_attacks(square),
            Kind::Queen => attacks::queen_attacks(square, occupied),
            Kind::Rook => attacks::rook_attacks(square, occupied),
            Kind::Bishop => attacks::bishop_attacks(square, occupied),
            Kind::Knight => attacks::knight_attacks(square),
            Kind::Pawn => {
                let ahead = Bitboard::from_iter(square.offset(piece.color.fold_wb(8, -8)));
                (ahead & !occupied) | (attacks::pawn_attacks(piece.color, square) & occupied)
            }
            Kind::Bishy | Kind::Rooky | Kind::Buddha | Kind::Circle => Bitboard::FULL,
        };
        reach & !self.side(piece.color)
    }
}
