//! What holds for every decision, on any board and at any settings.

use shakmaty::{ByColor, Color, Square};

use super::standard_board;
use crate::chess::kungfu::{
    Board, Computer, Kind, Level, Percent, Piece, PlayStyle, Rng, Route, Rules, Settings, Tick, Ticks,
};

/// Makes a board from empty to nearly full, with any pieces anywhere, at any settings.
fn odd_board(seed: u64) -> Board {
    let mut rng = Rng::new(seed);
    let mut board = Board::empty(rng.pick(&[Rules::Strict, Rules::Shizmoo]).unwrap());
    let pace = [10, 200, 10 + rng.below(191)];
    let rest = [100, 2000, 100 + rng.below(1901)];
    board.settings = Settings { pace: Ticks(rng.pick(&pace).unwrap()), rest: Ticks(rng.pick(&rest).unwrap()) };
    let kinds: Vec<Kind> = Kind::ALL.into_iter().filter(|_| rng.below(2) == 0).collect();
    for _ in 0..rng.pick(&[0, 1, 2, 8, 32, 64, 200]).unwrap() {
        let color = Color::from_white(rng.below(2) == 0);
        let piece = Piece { color, kind: rng.pick(&kinds).unwrap_or(Kind::Queen) };
        board.add(piece, Square::new(rng.below(64) as u32), Percent::ZERO);
    }
    board
}

/// Runs every tick up to a result or `until`, with `decide` making each player's call.
fn play(
    mut board: Board,
    levels: ByColor<Level>,
    seed: u64,
    until: u64,
    mut decide: impl FnMut(Color, &mut Computer, &Board, &mut Rng) -> Option<Route>,
) {
    let mut rng = Rng::new(seed);
    let mut computers = ByColor::new_with(|color| Computer::new(color, levels[color], &board));
    let mut events = Vec::new();
    for tick in 0..until {
        board.advance_to(Tick(tick), &mut events);
        if board.result().is_some() {
            return;
        }
        for color in Color::ALL {
            if let Some(route) = decide(color, &mut computers[color], &board, &mut rng) {
                assert!(board.occupied_by(color).contains(route.from), "seed {seed}: {route:?}");
                assert_eq!(board.start_move(route, None, &mut events), Ok(()), "seed {seed}: {route:?}");
            }
        }
    }
}

#[test]
fn every_decision_is_legal_and_made_with_one_hand() {
    for seed in 0..300 {
        let board = if seed % 10 == 0 { standard_board(Settings::FAST) } else { odd_board(seed) };
        let levels = ByColor { white: Level::ALL[(seed % 4) as usize], black: Level::ALL[(seed / 4 % 4) as usize] };
        let mut hand_is_free = ByColor::<Tick>::default();
        play(board, levels, seed, 4000, |color, computer, board, rng| {
            let before = (computer.clone(), rng.clone());
            let route = computer.decide(board, rng);
            if board.now() < before.0.next_look() {
                assert_eq!((route, &*computer, &*rng), (None, &before.0, &before.1), "seed {seed}");
            }
            assert!(computer.next_look() > board.now(), "seed {seed}");
            if route.is_some() {
                assert!(board.now() >= hand_is_free[color], "seed {seed}");
                hand_is_free[color] = board.now() + computer.level().timing(board.settings.pace).hand;
            }
            route
        });
    }
}

#[test]
fn every_decision_of_a_style_is_legal() {
    for seed in 0..120 {
        let board = odd_board(seed);
        let mut rng = Rng::new(seed);
        let levels = ByColor::new_with(|_| rng.pick(&Level::ALL).unwrap());
        let mut styled = ByColor::new_with(|color| {
            Computer::new(color, levels[color], &board).with_style(rng.pick(&PlayStyle::ALL))
        });
        play(board, levels, seed, 2000, |color, _, board, rng| {
            let route = styled[color].decide(board, rng);
            assert!(styled[color].next_look() > board.now(), "seed {seed}");
            route
        });
    }
}

#[test]
fn a_seed_fixes_the_game_and_seeds_vary_the_opening() {
    for level in Level::ALL {
        let opening = |seed| {
            let mut moves = Vec::new();
            let levels = ByColor::new_with(|_| level);
            play(standard_board(Settings::STANDARD), levels, seed, 2000, |_, computer, board, rng| {
                computer.decide(board, rng).inspect(|route| moves.push((route.from, route.to)))
            });
            moves
        };
        let mut openings: Vec<_> = (0..20).map(opening).collect();
        assert_eq!(openings[0], opening(0));
        for moves in &mut openings {
            moves.truncate(4);
        }
        openings.sort();
        openings.dedup();
        assert!(openings.len() >= 18, "{level:?}: {}", openings.len());
    }
}
