//! Shuffling. An order depends only on the seed, the pass and the files' names, so it survives a
//! restart, going back, and files that come and go.

use std::sync::Arc;

use super::entry::Entry;
use crate::text::hash;

/// Puts each run of entries that is shuffled together into its order for this pass.
pub fn arrange(entries: &mut [Arc<Entry>], seed: u64, pass: i64) {
    for run in entries.chunk_by_mut(|one, next| one.settings.shuffle_group == next.settings.shuffle_group) {
        if run[0].settings.shuffle_group.is_none() {
            continue;
        }
        // Two files can only take turns.
        let passes = if run.len() > 2 { [pass - 1, pass] } else { [0, 0] };
        let [before, now] = passes.map(|pass| move |entry: &Arc<Entry>| hash((seed, pass, entry.id)));
        let ended_last_pass = run.iter().max_by_key(|entry| before(entry)).map(|entry| entry.id);
        run.sort_by_cached_key(now);
        if run.len() > 2 && Some(run[0].id) == ended_last_pass {
            run.swap(0, 1);
        }
    }
}

/// Where `place` goes when `0..count` is shuffled, with no table of them all.
pub(super) fn permuted(place: usize, count: usize, key: u64) -> usize {
    // A Feistel network permutes a power of four, and is applied until it lands in range.
    let half_bits = count.next_power_of_two().trailing_zeros().div_ceil(2).max(1);
    let mask = (1 << half_bits) - 1;
    let mut place = place;
    loop {
        let halves = (place >> half_bits, place & mask);
        let (high, low) =
            (0..4u8).fold(halves, |(high, low), round| (low, high ^ (hash((key, round, low)) as usize & mask)));
        place = high << half_bits | low;
        if place < count {
            return place;
        }
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn every_place_is_taken_once(count in 1usize..300, key: u64) {
        let mut places: Vec<usize> = (0..count).map(|place| permuted(place, count, key)).collect();
        places.sort_unstable();
        proptest::prop_assert_eq!(places, (0..count).collect::<Vec<_>>());
    }
}
