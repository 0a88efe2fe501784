//! Which moves may start.

use shakmaty::{Bitboard, Color, File, Rank, Square, attacks};

use super::mover::{MoveTarget, PieceId};
use super::{Board, Kind, Piece, Refusal, Rules, StandingPiece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub from: Square,
    pub to: Square,
}

impl Route {
    /// How many squares long it is. A diagonal step counts as one.
    pub fn length(self) -> u64 {
        self.from.distance(self.to).into()
    }

    /// Where the victim of an en passant capture along this route would be.
    pub(super) fn en_passant_square(self) -> Square {
        Square::from_coords(self.to.file(), self.from.rank())
    }
}

/// What a legal move brings with it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MovePlan {
    pub(super) target: Option<MoveTarget>,
    pub(super) castling_rook: Option<Route>,
}

impl Board {
    /// Whether the move could start now, and if not, why.
    pub fn allows(&self, route: Route) -> Result<(), Refusal> {
        self.plan(route).map(drop)
    }

    /// The moves that the piece on `from` could start now, from a1 to h8.
    pub fn moves_from(&self, from: Square) -> impl Iterator<Item = Route> + '_ {
        let ready = self.standing(from).filter(|standing| standing.ready <= self.now);
        let reach = ready.map_or(Bitboard::EMPTY, |standing| reach(standing.piece, from, self.occupied()));
        reach.into_iter().map(move |to| Route { from, to }).filter(|&route| self.plan(route).is_ok())
    }

    /// The moves that the piece on `from` could start now, or that it could be given for the end of its rest.
    pub fn choices_from(&self, from: Square) -> impl Iterator<Item = Route> + '_ {
        let resting = self.standing(from).filter(|standing| standing.ready > self.now);
        let later = resting.map_or(Bitboard::EMPTY, |StandingPiece { piece, .. }| {
            reach(*piece, from, self.occupied()) & !self.occupied_by(piece.color)
        });
        self.moves_from(from).chain(later.into_iter().map(move |to| Route { from, to }))
    }

    /// Whether the piece could make the move on an empty board.
    pub fn has_shape(&self, route: Route) -> bool {
        let piece = self.piece_at(route.from);
        piece.is_some_and(|piece| reach(piece, route.from, Bitboard::EMPTY).contains(route.to))
    }

    pub fn moves_of(&self, color: Color) -> impl Iterator<Item = Route> + '_ {
        self.occupied_by(color).into_iter().flat_map(|from| self.moves_from(from))
    }

    /// The enemy that a legal move is aimed at: one that stands on its destination, the target
    /// of a quick capture, or a pawn taken en passant.
    pub fn victim(&self, route: Route) -> Option<Piece> {
        let color = !self.standing(route.from)?.piece.color;
        match self.plan(route).ok()?.target {
            Some(MoveTarget::Quick(_)) => self.claimant(color, route.to).map(|mover| mover.piece),
            Some(MoveTarget::EnPassant(_)) => Some(Piece { color, kind: Kind::Pawn }),
            None => self.piece_at(route.to),
        }
    }

    pub(super) fn plan(&self, route: Route) -> Result<MovePlan, Refusal> {
        let standing = self.standing(route.from).ok_or(Refusal::NoPiece)?;
        let piece = standing.piece;
        if standing.ready > self.now {
            return Err(Refusal::Resting);
        }
        if !reach(piece, route.from, Bitboard::EMPTY).contains(route.to) {
            return Err(Refusal::Shape);
        }
        if piece.kind == Kind::King && route.length() == 2 {
            return self.plan_castling(standing, route);
        }
        if !piece.kind.jumps() {
            self.check_path(piece.color, route)?;
        }
        if self.occupied_by(piece.color).contains(route.to) || self.claimant(piece.color, route.to).is_some() {
            return Err(Refusal::OwnPiece);
        }
        let mut target = match self.claimant(!piece.color, route.to) {
            Some(enemy) if enemy.is_in_destination(self.now) => Some(MoveTarget::Quick(enemy.id)),
            Some(_) => return Err(Refusal::Claimed),
            None => None,
        };
        if piece.kind == Kind::Pawn {
            let straight = route.from.file() == route.to.file();
            let has_enemy = target.is_some() || self.standing(route.to).is_some();
            if straight && has_enemy {
                return Err(Refusal::Blocked);
            }
            if !straight && !has_enemy {
                let victim = self.en_passant_victim(!piece.color, route.en_passant_square());
                target = Some(MoveTarget::EnPassant(victim.ok_or(Refusal::NothingToTake)?));
            }
        }
        Ok(MovePlan { target, castling_rook: None })
    }

    fn check_path(&self, color: Color, route: Route) -> Result<(), Refusal> {
        let between = attacks::between(route.from, route.to);
        if (between & self.occupied()).any() {
            return Err(Refusal::Blocked);
        }
        for claimant in self.movers.iter().filter(|mover| between.contains(mover.route.to)) {
            let crossing = self.now + self.settings.pace * route.from.distance(claimant.route.to).into();
            let gets_there_first =
                self.rules == Rules::Shizmoo && claimant.piece.color != color && claimant.arrival() > crossing;
            if !gets_there_first {
                return Err(Refusal::PathClaimed);
            }
        }
        Ok(())
    }

    fn en_passant_victim(&self, color: Color, square: Square) -> Option<PieceId> {
        let resting = self
            .standing(square)
            .filter(|pawn| pawn.piece.color == color && pawn.double_stepped && pawn.ready > self.now);
        let arriving =
            self.claimant(color, square).filter(|pawn| pawn.is_double_step() && pawn.is_in_destination(self.now));
        resting.map(|pawn| pawn.id).or(arriving.map(|pawn| pawn.id))
    }

    fn plan_castling(&self, king: &StandingPiece, route: Route) -> Result<MovePlan, Refusal> {
        let (corner, beside) = if route.to.file() == File::G { (File::H, File::F) } else { (File::A, File::D) };
        let rank = route.from.rank();
        let rook_route = Route { from: Square::from_coords(corner, rank), to: Square::from_coords(beside, rank) };
        let rook_is_ready = self.standing(rook_route.from).is_some_and(|rook| {
            rook.piece == Piece { color: king.piece.color, kind: Kind::Rook }
                && !rook.has_moved
                && rook.ready <= self.now
        });
        if king.has_moved || !rook_is_ready {
            return Err(Refusal::Castling);
        }
        let between = attacks::between(route.from, rook_route.from);
        if (between & self.occupied()).any() {
            return Err(Refusal::Blocked);
        }
        if !between.into_iter().all(|square| self.is_free(square)) {
            return Err(Refusal::PathClaimed);
        }
        Ok(MovePlan { target: None, castling_rook: Some(rook_route) })
    }
}

/// The squares that a piece's shape allows, with slides ending at `blockers`.
fn reach(piece: Piece, from: Square, blockers: Bitboard) -> Bitboard {
    let color = piece.color;
    match piece.kind {
        Kind::King if from == Square::from_coords(File::E, color.backrank()) => {
            let castling = [File::C, File::G].map(|file| Square::from_coords(file, from.rank()));
            attacks::king_attacks(from) | Bitboard::from_iter(castling)
        }
        Kind::King => attacks::king_attacks(from),
        Kind::Queen => attacks::queen_attacks(from, blockers),
        Kind::Rook => attacks::rook_attacks(from, blockers),
        Kind::Bishop => attacks::bishop_attacks(from, blockers),
        Kind::Knight => attacks::knight_attacks(from),
        Kind::Pawn => {
            let forward = color.fold_wb(8, -8);
            let at_home = from.rank() == color.relative_rank(Rank::Second);
            let steps = [from.offset(forward), from.offset(2 * forward).filter(|_| at_home)];
            attacks::pawn_attacks(color, from) | Bitboard::from_iter(steps.into_iter().flatten())
        }
        Kind::Bishy | Kind::Rooky | Kind::Buddha | Kind::Circle => !Bitboard::from(from),
    }
}
