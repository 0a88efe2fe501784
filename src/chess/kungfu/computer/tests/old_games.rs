//! A line with no style gives the same game for a seed as it did in release 0.1.

use shakmaty::ByColor;

use super::{SPEEDS, computer_lines, settings_lines};
use crate::chess::kungfu::Level::{self, Easy, Hard, Normal};
use crate::chess::kungfu::{Rules, Tick};
use crate::chess::movie::tests::{script, trace};

/// White, Black, and a checksum of what that release's `trace --until 15000` prints for seeds 0 to 7 at both speeds.
const CHECKSUMS: [(Level, Level, u32); 6] = [
    (Easy, Easy, 413_330_125),
    (Normal, Easy, 94_384_383),
    (Normal, Normal, 2_991_219_734),
    (Hard, Normal, 585_308_850),
    (Easy, Hard, 3_120_523_239),
    (Hard, Hard, 3_762_467_518),
];

#[test]
fn the_first_three_levels_play_as_they_did() {
    for (white, black, expected) in CHECKSUMS {
        let mut checksum = 0_u32;
        for (_, settings) in SPEEDS {
            let movie = script(&(settings_lines(settings) + &computer_lines(ByColor { white, black })));
            for seed in 0..8 {
                for byte in trace(&movie, Rules::Strict, seed, Tick(15_000)).concat().bytes() {
                    checksum = checksum.wrapping_mul(31).wrapping_add(byte.into());
                }
            }
        }
        assert_eq!(checksum, expected, "{white:?} against {black:?}");
    }
}
