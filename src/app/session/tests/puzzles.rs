//! Puzzles, and solving them at the screen.

use shakmaty::Square::*;
use shakmaty::variant::VariantPosition;
use shakmaty::{Move, Position};

use super::*;
use crate::chess::pgn::NodeId;
use crate::show::words::answers;

const MATE_IN_TWO: (&str, &str) = ("a.pgn", "[FEN \"3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w\"]\n1. Re8+ Rxe8 2. Rxe8# 1-0");

/// Whether `first` leads to mate by the mover's `moves`th move, whatever the defence.
fn forces_mate(position: &VariantPosition, first: Move, moves: usize) -> bool {
    let after = position.clone().play(first).unwrap();
    let loses = |defence: &Move| {
        let next = after.clone().play(*defence).unwrap();
        next.legal_moves().iter().any(|&played| forces_mate(&next, played, moves - 1))
    };
    after.is_checkmate() || (moves > 1 && !after.is_stalemate() && after.legal_moves().iter().all(loses))
}

#[test]
fn each_shipped_puzzle_is_a_forced_mate_with_one_way_to_it() {
    let mut club = Club::new(&[("a.pgn", include_str!("../../../../movies/puzzles/puzzles.pgn"))]);
    for number in 0..20 {
        let item = club.game();
        assert_eq!((item.number, item.node(), item.is_unsolved()), (number, NodeId::START, true));
        for (ply, pair) in item.main_line.windows(2).enumerate().step_by(2) {
            let (position, moves) = (item.game.position(pair[0]).unwrap(), (item.game.plies - ply).div_ceil(2));
            let mut winners = position.legal_moves();
            winners.retain(|played| forces_mate(&position, *played, moves));
            assert!(winners.contains(&item.game.played(pair[1]).unwrap()), "puzzle {number}");
            assert!(winners.len() == 1 || moves == 1, "puzzle {number}: {winners:?}");
        }
        club.press(&[Key::PageDown]);
    }
}

#[test]
fn a_solver_is_told_wrong_and_right_and_then_the_show_goes_on() {
    let mut club = Club::new(&[MATE_IN_TWO]);
    club.drag_piece(E2, E7);
    assert_eq!((club.toast(), club.game().depth()), (&*answers::WRONG_MOVE.text(), 0));
    club.wait(30.0);
    club.drag_piece(E2, E8);
    assert_eq!((club.toast(), club.game().revealed()), (&*answers::RIGHT_MOVE.text(), Some(1)));
    club.wait(1.0);
    club.drag_piece(E1, E8);
    assert_eq!((club.toast(), club.game().depth(), club.state().is_paused), (&*answers::SOLVED.text(), 3, false));
}

#[test]
fn a_pad_solves_an_epd_record_by_any_of_its_best_moves() {
    use Button::*;
    let mut club = Club::new(&[("a.epd", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - bm d4 e4;")]);
    club.push(0, &[Start, A, A, Up, Up, A]);
    assert_eq!(club.toast(), &*answers::SOLVED.text());
}

#[test]
fn the_time_to_think_follows_the_move_time_and_a_key_makes_a_puzzle() {
    let list = "[[item]]\npath = 'a.pgn'\npuzzle = true\nmove_time = 3";
    let mut club = Club::new(&[("list.toml", list), ("a.pgn", "1. e4 e5 *")]);
    club.wait(17.5);
    assert!(club.game().thinker().is_some());
    club.wait(1.0);
    assert_eq!(club.game().depth(), 1);
}
