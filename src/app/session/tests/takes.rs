//! The copies that are kept of people's play.

use proptest::prelude::*;
use shakmaty::Color;
use shakmaty::Square::*;

use super::*;
use crate::chess::kungfu::{Rng, Route};
use crate::testing::seeded;

const ROOKS: (&str, &str) = ("rooks.txt", "- whiteking e1\n- whiterook a1\n- whiterook h1\n- blackking e8");

#[test]
fn a_take_is_on_disk_within_a_second_and_grows_in_one_file() {
    let mut club = Club::new(&[ROOKS]);
    club.wait(3.0);
    club.drag_piece(A1, A5);
    club.rig.type_keys("a");
    club.wait(0.1);
    club.drag_piece(H1, H5);
    club.wait(1.0);
    assert_eq!(club.recovered(), ["a1 a5 300, h1 h5 310"]);
}

#[test]
fn every_take_that_is_dropped_has_its_own_file() {
    for drop in [Key::Char('v'), Key::Char('q'), Key::Home] {
        let mut club = Club::new(&[ROOKS]);
        for (seconds, to) in [(5.0, A5), (4.0, A4), (3.0, A3)] {
            club.wait(seconds);
            club.drag_piece(A1, to);
            club.press(&[drop]);
        }
        club.rig.type_keys("u");
        club.wait(1.0);
        let moves: Vec<String> = club.recovered().iter().map(|take| take[..5].to_owned()).collect();
        assert_eq!(moves, ["a1 a5", "a1 a4", "a1 a3"], "{drop:?}");
    }
}

#[test]
fn a_take_that_the_disk_refuses_goes_to_the_log() {
    let mut club = Club::new(&[ROOKS]);
    std::fs::write(club.home.path().join("recovered"), "in the way").unwrap();
    club.drag_piece(A1, A5);
    club.rig.session.shut_down();
    assert!(club.logged().contains(&"a1 a5 0".to_owned()));
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn whatever_was_played_is_recovered(seed: u64) {
        let mut club = Club::with(&[("a.txt", "+ computerplayer black easy 0")], &["a.txt"], Options { seed, ..Options::default() });
        let mut rng = Rng::new(seed);
        let mut takes = Vec::new();
        for _ in 0..30 {
            club.rig.advance(Duration::from_millis(rng.below(3) * 350));
            let moves: Vec<Route> = club.movie().run().board().moves_of(Color::White).collect();
            match (rng.below(12) as usize, rng.pick(&moves)) {
                (key @ 0..5, _) => club.press(&[[Key::Char('v'), Key::Char('a'), Key::Char('u'), Key::Home, Key::Left][key]]),
                (_, Some(route)) => {
                    club.drag_piece(route.from, route.to);
                    let last_input = club.movie().timeline.inputs().last().unwrap().tick.0;
                    let take = club.printed("n");
                    let is_settled = |line: &&str| line.rsplit(' ').next().unwrap().parse::<u64>().unwrap() <= last_input;
                    takes.push(moves_in(&take).into_iter().take_while(is_settled).collect::<Vec<_>>().join(", "));
                }
                _ => {}
            }
        }
        club.wait(1.0);
        let recovered = club.recovered();
        for take in takes {
            prop_assert!(recovered.iter().any(|copy| copy.starts_with(&take)), "{take} is not in {recovered:?}");
        }
    }
}
