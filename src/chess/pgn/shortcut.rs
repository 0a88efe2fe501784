//! Finding the move that standard notation names, without listing all the moves that might be meant.
//! Checking a large file does that for every move.

use shakmaty::san::San;
use shakmaty::{Bitboard, Chess, File, Move, Position, Rank, Role, Square};

/// Reads `e4`, `exd5`, `Nf3` and `Nxf3`, which are most moves, with few branches for the processor to guess.
#[inline]
pub(super) fn plain_san(word: &[u8]) -> Option<San> {
    let piece = |letter: u8| Role::from_char(letter.into()).filter(|_| letter.is_ascii_uppercase());
    let [ref start @ .., to_file, to_rank] = *word else { return None };
    let to = Square::from_coords(File::from_char(to_file.into())?, Rank::from_char(to_rank.into())?);
    let (role, file, capture) = match *start {
        [] => (Role::Pawn, None, false),
        [letter] => (piece(letter)?, None, false),
        [file @ b'a'..=b'h', b'x'] => (Role::Pawn, File::from_char(file.into()), true),
        [letter, b'x'] => (piece(letter)?, None, true),
        _ => return None,
    };
    Some(San::Normal { role, file, rank: None, capture, to, promotion: None })
}

/// None for castling, promotion, en passant and anything doubtful, which are left to shakmaty.
#[inline]
pub(super) fn plain_move(san: San, position: &Chess) -> Option<Move> {
    let San::Normal { role, file, rank, capture, to, promotion: None } = san else { return None };
    let board = position.board();
    let us = position.turn();
    let occupied = board.occupied();
    let own = board.by_piece(role.of(us));
    let behind = |square: Square| square.offset(us.fold_wb(-8, 8));
    let mut origins = match (role, capture) {
        (Role::Pawn, _) if Bitboard::BACKRANKS.contains(to) || file.is_some() != capture => return None,
        (Role::Pawn, false) => match behind(to)? {
            passed if !occupied.contains(passed) && to.rank() == us.relative_rank(Rank::Fourth) => {
                behind(passed)?.into()
            }
            near => near.into(),
        },
        // Asking for every kind of piece is quicker than a branch on the kind.
        _ => board.attacks_to(to, us, occupied),
    };
    origins &= own & file.map_or(Bitboard::FULL, Bitboard::from) & rank.map_or(Bitboard::FULL, Bitboard::from);
    let from = origins.single_square()?;
    let king = if role == Role::King { to } else { board.king_of(us)? };
    let is_safe = position.king_attackers(king, !us, occupied.without(from).with(to)).without(to).is_empty();
    let is_as_written = if capture { board.by_color(!us).contains(to) } else { !occupied.contains(to) };
    (is_safe && is_as_written).then(|| Move::Normal { role, from, capture: board.role_at(to), to, promotion: None })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chess::kungfu::Rng;

    proptest! {
        #![proptest_config(crate::testing::seeded(8))]

        #[test]
        fn a_plain_word_is_read_as_shakmaty_reads_it(words in prop::collection::vec("[A-Za-z]?x?[a-i][0-9]", 1000)) {
            let read: Vec<_> = words.iter().filter_map(|word| Some((word, plain_san(word.as_bytes())?))).collect();
            prop_assert!(read.len() > 100);
            for (word, san) in read {
                prop_assert_eq!(Some(san), word.parse().ok(), "{}", word);
            }
        }

        #[test]
        fn it_never_differs_from_shakmaty(seed: u64) {
            let mut rng = Rng::new(seed);
            let mut position = Chess::new();
            let mut found = 0;
            while let Some(played) = rng.pick(&position.legal_moves()).filter(|_| position.fullmoves().get() < 60) {
                for (to, role) in Square::ALL.into_iter().flat_map(|to| Role::ALL.map(|role| (to, role))) {
                    let file = rng.pick(&File::ALL);
                    let rank = rng.pick(&Rank::ALL);
                    for (capture, (file, rank)) in [false, true].into_iter().flat_map(|capture| [(None, None), (file, None), (None, rank)].map(|hints| (capture, hints))) {
                        let san = San::Normal { role, file, rank, capture, to, promotion: None };
                        if let Some(quick) = plain_move(san, &position) {
                            prop_assert_eq!(Ok(quick), san.to_move(&position), "{} in {}", san, position.board());
                            found += 1;
                        }
                    }
                }
                position.play_unchecked(played);
            }
            prop_assert!(found > 100);
        }
    }
}
