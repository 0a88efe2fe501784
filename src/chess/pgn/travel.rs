//! Which piece travels where, to get from whatever is on the board to any position.

use pathfinding::prelude::{Matrix, kuhn_munkres_min};
use shakmaty::{Board, Piece, Rank, Role, Square};

/// A place on the board, between squares too. a1 is (0, 0).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub file: f32,
    pub rank: f32,
}

impl From<Square> for Spot {
    fn from(square: Square) -> Spot {
        Spot { file: square.file().to_u32() as f32, rank: square.rank().to_u32() as f32 }
    }
}

impl Spot {
    pub fn towards(self, other: Spot, share: f32) -> Spot {
        Spot { file: self.file + (other.file - self.file) * share, rank: self.rank + (other.rank - self.rank) * share }
    }

    pub fn distance(self, other: Spot) -> f32 {
        (self.file - other.file).hypot(self.rank - other.rank)
    }
}

/// A piece as it appears at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedPiece {
    pub piece: Piece,
    pub spot: Spot,
    pub opacity: f32,
    /// Whether it is fading out.
    pub leaving: bool,
}

impl PlacedPiece {
    fn standing(piece: Piece, square: Square) -> PlacedPiece {
        PlacedPiece { piece, spot: square.into(), opacity: 1.0, leaving: false }
    }
}

/// What becomes of one piece. Its kind changes on the way if it promotes, or is taken back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Journey {
    pub from: PlacedPiece,
    pub to: PlacedPiece,
}

impl Journey {
    pub fn moves(&self) -> bool {
        self.from.spot != self.to.spot
    }

    /// Where it is when `progress` has gone from 0 to 1.
    pub fn at(&self, progress: f32) -> PlacedPiece {
        if progress >= 1.0 {
            return self.to;
        }
        let eased = progress * progress * (3.0 - 2.0 * progress);
        // A taken piece stays until its taker is near, and one that comes back is there early.
        let fade = if self.to.leaving { progress * 2.0 - 1.0 } else { progress * 2.0 }.clamp(0.0, 1.0);
        let is_pawn_on_the_way = self.to.piece.role == Role::Pawn;
        PlacedPiece {
            piece: if is_pawn_on_the_way && progress > 0.1 || progress > 0.9 { self.to.piece } else { self.from.piece },
            spot: self.from.spot.towards(self.to.spot, eased),
            opacity: self.from.opacity + (self.to.opacity - self.from.opacity) * fade,
            leaving: self.to.leaving,
        }
    }
}

/// Returns journeys in which nothing moves.
pub fn standing(board: &Board) -> Vec<Journey> {
    board
        .iter()
        .map(|(square, piece)| PlacedPiece::standing(piece, square))
        .map(|placed| Journey { from: placed, to: placed })
        .collect()
}

/// Pieces in place stay, the others travel by the shortest pairing, and the rest fade out or in.
pub fn plan(shown: impl IntoIterator<Item = PlacedPiece>, target: &Board) -> Vec<Journey> {
    let mut spare: Vec<PlacedPiece> =
        shown.into_iter().filter(|placed| placed.opacity > 0.0 || !placed.leaving).collect();
    // Of two on one square, the solid one stays.
    spare.sort_by_key(|placed| placed.leaving);
    let mut wanted: Vec<PlacedPiece> =
        target.iter().map(|(square, piece)| PlacedPiece::standing(piece, square)).collect();
    let mut journeys = Vec::new();

    pair_each(&mut spare, &mut wanted, &mut journeys, |from, to| from.piece == to.piece && from.spot == to.spot);
    while let Some(piece) =
        wanted.iter().map(|to| to.piece).find(|&piece| spare.iter().any(|from| from.piece == piece && !from.leaving))
    {
        pair_shortest(piece, &mut spare, &mut wanted, &mut journeys);
    }
    pair_each(&mut spare, &mut wanted, &mut journeys, |from, to| {
        !from.leaving && (promotes(from, to) || promotes(to, from))
    });

    journeys.extend(
        spare.into_iter().map(|from| Journey { from, to: PlacedPiece { opacity: 0.0, leaving: true, ..from } }),
    );
    journeys.extend(wanted.into_iter().map(|to| Journey { from: PlacedPiece { opacity: 0.0, ..to }, to }));
    journeys
}

fn pair_each(
    spare: &mut Vec<PlacedPiece>,
    wanted: &mut Vec<PlacedPiece>,
    journeys: &mut Vec<Journey>,
    fits: impl Fn(&PlacedPiece, &PlacedPiece) -> bool,
) {
    wanted.retain(|&to| {
        let found = spare.iter().position(|from| fits(from, &to));
        journeys.extend(found.map(|index| Journey { from: spare.remove(index), to }));
        found.is_none()
    });
}

fn promotes(pawn: &PlacedPiece, piece: &PlacedPiece) -> bool {
    let last_rank = pawn.piece.color.relative_rank(Rank::Eighth).to_u32() as f32;
    pawn.piece == piece.piece.color.pawn()
        && piece.piece.role != Role::Pawn
        && (piece.spot.rank - last_rank).abs() < 1.0
        && pawn.spot.distance(piece.spot) < 1.5
}

/// Pairs as many of one kind of piece as can be, for the least travel in all.
fn pair_shortest(
    piece: Piece,
    spare: &mut Vec<PlacedPiece>,
    wanted: &mut Vec<PlacedPiece>,
    journeys: &mut Vec<Journey>,
) {
    let starts: Vec<PlacedPiece> = spare.extract_if(.., |from| from.piece == piece && !from.leaving).collect();
    let ends: Vec<PlacedPiece> = wanted.extract_if(.., |to| to.piece == piece).collect();
    let size = starts.len().max(ends.len());
    // The padding of the square matrix stands for fading in or out.
    let costs = Matrix::from_fn(size, size, |(start, end)| {
        starts.get(start).zip(ends.get(end)).map_or(0, |(from, to)| cost(from, to))
    });
    for (start, end) in kuhn_munkres_min(&costs).1.into_iter().enumerate() {
        match (starts.get(start), ends.get(end)) {
            (Some(&from), Some(&to)) => journeys.push(Journey { from, to }),
            (from, to) => {
                spare.extend(from);
                wanted.extend(to);
            }
        }
    }
}

/// A journey costs its distance, but a bishop would rather keep its colour and a pawn its file.
fn cost(from: &PlacedPiece, to: &PlacedPiece) -> i64 {
    let shade = |spot: Spot| (spot.file + spot.rank).round() as i32 % 2;
    let reluctance = match from.piece.role {
        Role::Bishop if shade(from.spot) != shade(to.spot) => 20.0,
        Role::Pawn => 2.0 * (from.spot.file - to.spot.file).abs(),
        _ => 0.0,
    };
    ((from.spot.distance(to.spot) + reluctance) * 1000.0) as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(fen: &str) -> Board {
        fen.parse().unwrap()
    }

    /// Lists what changes, as "Ke1>Kg1", "-pd5" and "+Qd8".
    fn changes(from: &str, to: &str) -> String {
        let name = |placed: PlacedPiece| {
            format!("{}{}", placed.piece.char(), Square::new((placed.spot.rank * 8.0 + placed.spot.file) as u32))
        };
        let journeys = plan(standing(&board(from)).iter().map(|journey| journey.to), &board(to));
        let mut changes: Vec<String> = journeys
            .into_iter()
            .filter(|journey| journey.from != journey.to)
            .map(|Journey { from, to }| match (from.opacity > 0.0, to.leaving) {
                (true, false) => format!("{}>{}", name(from), name(to)),
                (_, true) => format!("-{}", name(from)),
                (false, _) => format!("+{}", name(to)),
            })
            .collect();
        changes.sort();
        changes.join(" ")
    }

    #[test]
    fn special_moves_look_right_both_ways() {
        for (before, after, forwards, backwards) in [
            ("8/8/8/8/8/8/8/R3K2R", "8/8/8/8/8/8/8/2KR3R", "Ke1>Kc1 Ra1>Rd1", "Kc1>Ke1 Rd1>Ra1"),
            ("8/8/8/3pP3/8/8/8/8", "8/8/3P4/8/8/8/8/8", "-pd5 Pe5>Pd6", "+pd5 Pd6>Pe5"),
            ("1r6/P7/8/8/8/8/P7/3Q4", "1Q6/8/8/8/8/8/P7/3Q4", "-rb8 Pa7>Qb8", "+rb8 Qb8>Pa7"),
        ] {
            assert_eq!(changes(before, after), forwards);
            assert_eq!(changes(after, before), backwards);
        }
    }

    #[test]
    fn pairing_is_shortest_and_sensible() {
        assert_eq!(changes("8/8/8/8/8/8/8/1N4N1", "8/8/8/8/8/2N2N2/8/8"), "Nb1>Nc3 Ng1>Nf3");
        assert_eq!(changes("8/8/8/8/8/8/8/2B2B2", "8/8/8/6B1/8/8/8/8"), "-Bf1 Bc1>Bg5");
    }

    #[test]
    fn a_jump_during_a_jump_starts_where_the_pieces_are() {
        let first = plan(standing(&Board::new()).iter().map(|journey| journey.to), &board("4k3/8/8/3Q4/8/2N5/8/6K1"));
        let midway: Vec<PlacedPiece> = first.iter().map(|journey| journey.at(0.6)).collect();
        let second = plan(midway.clone(), &Board::new());
        assert!(midway.iter().all(|placed| second.iter().any(|journey| journey.from == *placed)));
        assert_eq!(second.iter().filter(|journey| !journey.to.leaving).count(), 32);
    }
}
