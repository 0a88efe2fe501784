//! A kiosk through a year on a simulated clock, with real workers, a real fetcher and a real store.
//!
//! `cargo test` spends eight days of it and sleeps through the others.
//! `SOAK_DAYS=365 cargo test --test soak -- --nocapture` spends them all.
#![cfg(target_os = "linux")]

mod calendar;
mod club;
mod folder;
mod process;
mod relay;

use std::alloc::System;
use std::{env, fs};

use cap::Cap;

use self::club::{Club, Figures, STATE_FOLDER};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

const MIN_DAYS: u64 = 8;
/// The relay's two sockets, the fetcher's three pipes, the library's two bells, the file on screen and the listing of
/// descriptors.
const MAX_DESCRIPTORS: usize = 11;
/// A bookmark every five minutes, the league every ten, and the last good list each time that a file comes or goes.
const MAX_STORED_BYTES_A_DAY: u64 = 32 << 10;
/// The records are stored whole after each game, and an evening's visitors have time for so many.
const MAX_GAMES_A_DAY: u64 = 20;

/// The lowest resting heap, the highest of each peak, and the sums of the rest.
fn summary(days: &[Figures]) -> Figures {
    Figures {
        peak_heap: days.iter().map(|day| day.peak_heap).max().unwrap(),
        resting_heap: days.iter().map(|day| day.resting_heap).min().unwrap(),
        peak_descriptors: days.iter().map(|day| day.peak_descriptors).max().unwrap(),
        log_bytes: days.iter().map(|day| day.log_bytes).sum(),
        stored_bytes: days.iter().map(|day| day.stored_bytes).sum(),
        items: days.iter().map(|day| day.items).sum(),
    }
}

#[test]
fn nothing_grows_and_the_show_never_stalls() {
    let count = env::var("SOAK_DAYS").map_or(MIN_DAYS, |days| days.parse().expect("SOAK_DAYS is a whole number"));
    assert!((MIN_DAYS..=365).contains(&count), "SOAK_DAYS is from {MIN_DAYS} to 365");
    let scratch = tempfile::tempdir().unwrap();
    env::set_current_dir(scratch.path()).unwrap();
    let inherited_descriptors = process::descriptors();
    let mut club = Club::open();

    let mut days = Vec::with_capacity(count as usize);
    for day in calendar::choose_days(count) {
        let figures = club.spend_day(day);
        println!("day {day}: {figures:?}");
        assert!(figures.peak_descriptors <= inherited_descriptors + MAX_DESCRIPTORS);
        let records = fs::metadata(format!("{STATE_FOLDER}/records.json")).map_or(0, |file| file.len());
        assert!(figures.stored_bytes <= MAX_STORED_BYTES_A_DAY + MAX_GAMES_A_DAY * records);
        assert_eq!(figures.stored_bytes > 0, calendar::is_club_day(day), "only a show that plays writes");
        days.push(figures);
    }

    let quarters = [0, 1, 2, 3].map(|number| summary(&days[number * days.len() / 4..(number + 1) * days.len() / 4]));
    println!("quarters: {quarters:#?}");
    let [first, second, _, last] = &quarters;
    assert!(last.peak_heap <= first.peak_heap.max(second.peak_heap) * 5 / 4);
    // What rests in the heap depends on the item at which the screen fell asleep. Many days even that out.
    let allowance = if count < 100 { 1 << 20 } else { 32 << 10 };
    assert!(last.resting_heap <= second.resting_heap + allowance);
    assert!(last.log_bytes <= first.log_bytes);
    let mut stored: Vec<_> = fs::read_dir(STATE_FOLDER).unwrap().map(|file| file.unwrap().file_name()).collect();
    stored.sort();
    assert_eq!(stored, ["league.json", "lists.json", "records.json", "resume.json"]);
    drop(club);
    // The show does not wait for a child that it kills.
    assert!(process::all_children_end());
}
