use proptest::prelude::*;
use shakmaty::san::SanPlus;
use shakmaty::{Board, Chess, Square};

use super::*;
use crate::chess::pgn::Detail;

fn story(text: &str) -> Vec<Option<Incident>> {
    let game = Game::read(text, 1, Detail::Annotations);
    assert_eq!(game.cut_short, None, "{text}");
    incidents(&game)
}

fn last(text: &str) -> Option<Incident> {
    *story(text).last().unwrap()
}

#[test]
fn a_piece_is_sacrificed_only_on_evidence() {
    use Incident::{Risk, Sacrifice};
    let legal = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6";
    let opera = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 \
                 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+";
    for (text, incident) in [
        (opera.to_owned(), Sacrifice(Role::Queen)),
        ("1. e4 e5 2. Qh5 Nc6 3. Qxf7+".to_owned(), Risk(Role::Queen)),
        (format!("{legal} 5. Nxe5"), Risk(Role::Knight)),
        (format!("{legal} 5. Nxe5?"), Risk(Role::Knight)),
        (format!("{legal} 5. Nxe5!"), Sacrifice(Role::Knight)),
        (format!("{legal} {{[%eval 1.5]}} 5. Nxe5 {{[%eval 1.6]}}"), Sacrifice(Role::Knight)),
        (format!("{legal} {{[%eval 1.5]}} 5. Nxe5 {{[%eval 0.2]}}"), Risk(Role::Knight)),
        (format!("{legal} {{[%eval 14]}} 5. Nxe5 {{[%eval 11]}}"), Risk(Role::Knight)),
        (format!("{legal} {{[%eval -6]}} 5. Nxe5 {{[%eval -6]}}"), Risk(Role::Knight)),
    ] {
        assert_eq!(last(&text), Some(incident), "{text}");
    }
}

#[test]
fn a_fair_trade_and_a_pinned_attacker_are_no_risk() {
    let takes = Incident::Capture { taker: Role::Bishop, taken: Role::Knight, is_check: false };
    assert_eq!(story("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6! dxc6")[7], Some(takes));
    assert_eq!(last("[FEN \"4k3/4n3/8/8/8/8/8/3QR1K1 w - - 0 1\"] 1. Qd5"), None);
    // The pawn takes back with a new queen.
    assert_eq!(last("[FEN \"5r1k/3Pb1pp/8/p7/2Q1p3/2Rpq3/PP3pPP/5R1K w - - 0 31\"] 31. Qc8"), None);
}

#[test]
fn a_variant_is_not_judged_by_the_rules_of_chess() {
    let third_check = "[Variant \"Three-check\"] 1. e4 e5 2. Bc4 a6 3. Bxf7+ Kxf7 4. Qh5+ Ke7 5. Qxe5+";
    assert_eq!(
        story(third_check)[5],
        Some(Incident::Capture { taker: Role::Bishop, taken: Role::Pawn, is_check: true })
    );
    assert!(matches!(last(third_check), Some(Incident::Capture { .. })));
}

#[test]
fn material_is_named_only_when_that_is_all_the_difference() {
    use Material::*;
    for (placement, material, role) in [
        ("k7/pb6/8/8/8/8/PN6/K7", Level, None),
        ("kr6/8/8/8/8/8/PP6/KR6", Ahead(Color::White, Advantage::Pawns(2)), Some(Role::Rook)),
        ("kr6/8/8/8/8/8/8/KN6", Ahead(Color::Black, Advantage::Exchange), None),
        ("kb6/8/8/8/8/8/P7/K7", Ahead(Color::Black, Advantage::Several), None),
        ("kb6/8/8/8/8/8/PP6/K7", Unbalanced, None),
        ("k7/p7/8/8/8/8/8/K7", Ahead(Color::Black, Advantage::Pawns(1)), Some(Role::Pawn)),
    ] {
        let board: Board = placement.parse().unwrap();
        assert_eq!((Material::of(&board), ending(&board)), (material, role), "{placement}");
    }
}

/// A ply of a random game.
struct Ply {
    before: Chess,
    played: Move,
    after: Chess,
    text: String,
    eval: Option<f32>,
}

/// Each choice picks a move, and whether that has an evaluation. Captures and checks come oftener than by chance.
fn random_game(choices: &[(usize, bool, Option<i8>)]) -> Vec<Ply> {
    let mut position = Chess::default();
    let mut plies = Vec::new();
    for &(choice, is_sharp, eval) in choices {
        let moves = position.legal_moves();
        let is_forcing = |next: &Move| next.is_capture() || position.clone().play(*next).unwrap().is_check();
        let forcing: Vec<Move> = moves.iter().copied().filter(|next| is_sharp && is_forcing(next)).collect();
        let moves = if forcing.is_empty() { &moves[..] } else { &forcing };
        let Some(&played) = moves.get(choice % moves.len().max(1)) else { break };
        let before = position.clone();
        let eval = eval.map(|tenths| f32::from(tenths) / 10.0);
        let comment = eval.map(|pawns| format!(" {{[%eval {pawns}]}}")).unwrap_or_default();
        let number = if before.turn().is_white() { format!("{}. ", before.fullmoves()) } else { String::new() };
        let text = format!("{number}{}{comment} ", SanPlus::from_move_and_play_unchecked(&mut position, played));
        plies.push(Ply { before, played, after: position.clone(), text, eval });
    }
    plies
}

fn count(position: &Chess, color: Color, role: Role) -> usize {
    position.board().by_piece(role.of(color)).count()
}

fn points(position: &Chess, color: Color) -> i32 {
    let of = |role, points| (count(position, color, role) as i32 - count(position, !color, role) as i32) * points;
    of(Role::Pawn, 1) + of(Role::Knight, 3) + of(Role::Bishop, 3) + of(Role::Rook, 5) + of(Role::Queen, 9)
}

/// The lead in points that the side to move can force by taking on one square, with any pieces in any order.
fn best_lead(position: &Chess, square: Square) -> i32 {
    let takes = position.legal_moves().into_iter().filter(|next| next.is_capture() && next.to() == square);
    let leads = takes.map(|next| -best_lead(&position.clone().play(next).unwrap(), square));
    leads.fold(points(position, position.turn()), i32::max)
}

fn mates_in(position: &Chess, moves: u32) -> bool {
    let after = |position: &Chess, next| position.clone().play(next).unwrap();
    let is_lost = |defender: Chess| {
        defender.is_check() && defender.legal_moves().iter().all(|&next| mates_in(&after(&defender, next), moves - 1))
    };
    moves > 0 && position.legal_moves().iter().any(|&next| is_lost(after(position, next)))
}

/// Judges an incident by the boards and the written move, and not as the story does.
fn is_true(incident: Option<Incident>, plies: &[Ply]) -> bool {
    let [earlier @ .., Ply { before, played, after, text, eval }] = plies else { return incident.is_none() };
    let (mover, square) = (before.turn(), played.to());
    let has_lost =
        |before: &Chess, after: &Chess, role| count(after, after.turn(), role) + 1 == count(before, after.turn(), role);
    let is_given = |role: Role| {
        after.board().piece_at(square) == Some(role.of(mover)) && -best_lead(after, square) <= points(before, mover) - 2
    };
    let eval_before = earlier.iter().rev().find_map(|ply| ply.eval);
    let Some(incident) = incident else { return !text.contains(['x', '+', '#', '=', 'O']) && !after.is_stalemate() };
    match incident {
        Incident::Checkmate => text.contains('#'),
        Incident::Stalemate => after.is_stalemate(),
        Incident::Promotion(role) => count(after, mover, role) == count(before, mover, role) + 1,
        Incident::Risk(role) => is_given(role),
        Incident::Sacrifice(role) => {
            let holds = eval_before
                .zip(*eval)
                .is_some_and(|(from, to)| mover.fold_wb(to, -to) >= (mover.fold_wb(from, -from) - 1.01).max(-0.6));
            let mut takes = after.legal_moves().into_iter().filter(|next| next.to() == square);
            is_given(role) && (holds || takes.all(|next| mates_in(&after.clone().play(next).unwrap(), 3)))
        }
        Incident::Swing(swing) => eval_before.zip(*eval).is_some_and(|(from, to)| {
            (swing.from, swing.to) == (Eval::Pawns(from), Eval::Pawns(to))
                && swing.towards().fold_wb(to - from, from - to) > 2.0
        }),
        Incident::Exchange(role) => {
            has_lost(before, after, role) && earlier.last().is_some_and(|last| has_lost(&last.before, before, role))
        }
        Incident::Capture { taker, taken, is_check } => {
            before.board().role_at(played.from().unwrap()) == Some(taker)
                && has_lost(before, after, taken)
                && is_check == text.contains('+')
        }
        Incident::EnPassant => has_lost(before, after, Role::Pawn) && before.board().piece_at(square).is_none(),
        Incident::Check(role) => {
            (after.checkers() & after.board().by_role(role) & !before.us()).any() || played.is_castle()
        }
        Incident::DiscoveredCheck => after.is_check() && after.checkers().is_subset(before.us()),
        Incident::DoubleCheck => after.checkers().count() == 2,
        Incident::Castling(side) => text.contains("O-O") && text.contains("O-O-O") == side.is_queen_side(),
    }
}

fn is_material_true(position: &Chess) -> bool {
    match Material::of(position.board()) {
        Material::Level => points(position, Color::White) == 0,
        Material::Unbalanced => points(position, Color::White).abs() < 2,
        Material::Ahead(side, Advantage::Pawns(pawns)) => points(position, side) == pawns as i32 && pawns > 0,
        Material::Ahead(side, Advantage::Exchange) => points(position, side) == 2,
        Material::Ahead(side, Advantage::Piece) => points(position, side) == 3,
        Material::Ahead(side, Advantage::Rook) => points(position, side) == 5,
        Material::Ahead(side, Advantage::Queen) => points(position, side) == 9,
        Material::Ahead(side, Advantage::Several) => points(position, side) >= 2,
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn it_says_only_what_is_true_and_nothing_of_what_is_to_come(
        choices in prop::collection::vec(
            (0..1000usize, prop::bool::weighted(0.3), prop::option::weighted(0.3, -25..25i8)),
            1..240,
        ),
        cut: prop::sample::Index,
    ) {
        let plies = random_game(&choices);
        let text = |plies: &[Ply]| plies.iter().map(|ply| ply.text.as_str()).collect::<String>();
        let whole = story(&text(&plies));
        prop_assert_eq!(whole.len(), plies.len() + 1);
        for (depth, &incident) in whole.iter().enumerate() {
            prop_assert!(is_true(incident, &plies[..depth]), "{incident:?} after {}", text(&plies[..depth]));
        }
        prop_assert!(plies.iter().all(|ply| is_material_true(&ply.after)));

        // Another ending and another result change nothing before them.
        let depth = 1 + cut.index(plies.len());
        prop_assert_eq!(&story(&(text(&plies[..depth]) + "0-1"))[..], &whole[..=depth]);
    }
}
