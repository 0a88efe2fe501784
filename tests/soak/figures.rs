//! What is measured each day, and how far it may grow.

use std::fs;

use chessreel::harness::Rig;

use crate::{HEAP, process};

pub const STATE_FOLDER: &str = "state";
/// A player's profile, with the map that holds the days of their week.
const HEAP_BYTES_A_PLAYER: usize = 2 << 10;
/// Each fault is logged once, and some first happen late.
const LOG_BYTES_FOR_NEW_FAULTS: usize = 1 << 10;

#[derive(Debug, Default)]
pub struct Figures {
    pub peak_heap: usize,
    /// With the TV off, or else at its lowest.
    pub resting_heap: usize,
    pub peak_descriptors: usize,
    pub log_bytes: usize,
    pub stored_bytes: u64,
    pub items: u64,
    /// How many the records hold at the day's end.
    pub players: usize,
}

impl Figures {
    pub fn note_step(&mut self, rig: &mut Rig) {
        self.peak_heap = self.peak_heap.max(HEAP.allocated());
        self.log_bytes += rig.take_log().iter().map(String::len).sum::<usize>();
    }

    pub fn note_descriptors(&mut self) {
        self.peak_descriptors = self.peak_descriptors.max(process::descriptors());
    }
}

/// The lowest resting heap and number of players, the highest of each peak, and the sums of the rest.
fn summary(days: &[Figures]) -> Figures {
    Figures {
        peak_heap: days.iter().map(|day| day.peak_heap).max().unwrap(),
        resting_heap: days.iter().map(|day| day.resting_heap).min().unwrap(),
        peak_descriptors: days.iter().map(|day| day.peak_descriptors).max().unwrap(),
        log_bytes: days.iter().map(|day| day.log_bytes).sum(),
        stored_bytes: days.iter().map(|day| day.stored_bytes).sum(),
        items: days.iter().map(|day| day.items).sum(),
        players: days.iter().map(|day| day.players).min().unwrap(),
    }
}

/// Compares the last quarter with the second, since caches fill in the first. The records grow until they are full.
pub fn assert_no_growth(days: &[Figures], heap_allowance: usize) {
    let quarters = [0, 1, 2, 3].map(|number| summary(&days[number * days.len() / 4..(number + 1) * days.len() / 4]));
    println!("quarters: {quarters:#?}");
    let [first, second, _, last] = &quarters;
    assert!(last.peak_heap <= first.peak_heap.max(second.peak_heap) * 5 / 4);
    let of_records = (last.players - second.players) * HEAP_BYTES_A_PLAYER;
    assert!(last.resting_heap <= second.resting_heap + of_records + heap_allowance);
    assert!(last.log_bytes <= first.log_bytes + LOG_BYTES_FOR_NEW_FAULTS);
    let mut stored: Vec<_> = fs::read_dir(STATE_FOLDER).unwrap().map(|file| file.unwrap().file_name()).collect();
    stored.sort();
    // The last good exports have a limit, and a test, of their own.
    stored.retain(|name| name != "exports");
    assert_eq!(stored, ["league.json", "lists.json", "records.json", "resume.json"]);
}

pub fn records_bytes() -> u64 {
    fs::metadata(format!("{STATE_FOLDER}/records.json")).map_or(0, |file| file.len())
}
