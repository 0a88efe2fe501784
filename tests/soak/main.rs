//! A kiosk on a simulated clock, with real workers, a real fetcher and a real store.
//!
//! `cargo test` spends eight days of a club's year, and the busy hours of four days at a hall that never closes.
//!
//!     SOAK_DAYS=365 cargo test --test soak year -- --nocapture
//!     SOAK_MONTH=1 cargo test --test soak month -- --nocapture
#![cfg(target_os = "linux")]

mod calendar;
mod club;
mod event;
mod figures;
mod folder;
mod hall;
mod process;
mod relay;

use std::alloc::System;
use std::env;
use std::sync::{Mutex, PoisonError};

use cap::Cap;

use self::club::Club;
use self::figures::{assert_no_growth, records_bytes};
use self::hall::Hall;

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// The relay's two sockets, the fetcher's three pipes, the library's two bells, the file on screen and the listing of
/// descriptors.
const MAX_DESCRIPTORS: usize = 11;
/// The records are stored whole after each game, and a day's visitors have time for so many.
const MAX_GAMES_A_DAY: u64 = 20;

/// Runs one soak at a time, in a folder of its own, since each measures the whole process.
/// It is given the number of descriptors that it may have open.
fn alone(soak: impl FnOnce(usize)) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let scratch = tempfile::tempdir().unwrap();
    env::set_current_dir(scratch.path()).unwrap();
    soak(process::descriptors() + MAX_DESCRIPTORS);
    // The show does not wait for a child that it kills.
    assert!(process::all_children_end());
}

#[test]
fn nothing_grows_and_the_show_never_stalls_in_a_year() {
    const MIN_DAYS: u64 = 8;
    /// A bookmark every five minutes, the league every ten, and the last good list each time that a file comes or goes.
    const MAX_STORED_BYTES_A_DAY: u64 = 32 << 10;
    let count = env::var("SOAK_DAYS").map_or(MIN_DAYS, |days| days.parse().expect("SOAK_DAYS is a whole number"));
    assert!((MIN_DAYS..=365).contains(&count), "SOAK_DAYS is from {MIN_DAYS} to 365");
    alone(|max_descriptors| {
        let mut club = Club::open();
        let mut days = Vec::with_capacity(count as usize);
        for day in calendar::choose_days(count) {
            let figures = club.spend_day(day);
            println!("day {day}: {figures:?}");
            assert!(figures.peak_descriptors <= max_descriptors);
            assert!(figures.stored_bytes <= MAX_STORED_BYTES_A_DAY + MAX_GAMES_A_DAY * records_bytes());
            assert_eq!(figures.stored_bytes > 0, calendar::is_club_day(day), "only a show that plays writes");
            days.push(figures);
        }
        // What rests in the heap depends on the item at which the screen fell asleep. Many days even that out.
        assert_no_growth(&days, if count < 100 { 1 << 20 } else { 32 << 10 });
    });
}

#[test]
fn nothing_grows_and_the_show_never_stalls_in_a_month_round_the_clock() {
    /// A bookmark every five minutes, the league after a duel, and the last good list after each edit.
    const MAX_STORED_BYTES_A_DAY: u64 = 256 << 10;
    const MAX_PLAYERS: usize = 300;
    let is_whole = env::var_os("SOAK_MONTH").is_some();
    let (count, days_an_event) = if is_whole { (30, 7) } else { (4, 2) };
    alone(|max_descriptors| {
        let mut hall = Hall::open();
        let mut days = Vec::with_capacity(count as usize);
        for day in 0..count {
            hall.begin_day(day);
            hall.edit_from_phone(day);
            hall.play_games(day);
            if day % days_an_event == days_an_event / 2 {
                hall.hold_event(day);
            }
            if is_whole {
                hall.play_until_midnight(day);
            }
            let figures = hall.end_day();
            println!("day {day}: {figures:?}");
            assert!(figures.peak_descriptors <= max_descriptors);
            assert!((1..=MAX_STORED_BYTES_A_DAY + MAX_GAMES_A_DAY * records_bytes()).contains(&figures.stored_bytes));
            assert_eq!(figures.players, MAX_PLAYERS.min(hall::players_by_end_of(day)));
            days.push(figures);
        }
        hall.assert_shown(&["builtin:rush-duel", "builtin:league", "builtin:records"]);
        assert_no_growth(&days, if is_whole { 256 << 10 } else { 1 << 20 });
    });
}
