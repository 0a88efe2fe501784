//! A hall whose screen never sleeps. It plays all of its folder, so it gets the mix by default.
//!
//! A month is affordable because its own items stay for minutes, time passes in long steps while nobody is there, and
//! each item is drawn only once, on a small screen.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

use chessreel::harness::Rig;
use serde_json::{Value, json};
use shakmaty::Square::{self, *};

use crate::calendar::{self, DAY, HOUR, MINUTE};
use crate::figures::{Figures, STATE_FOLDER};
use crate::folder::{self, FILES, Folder};
use crate::{HEAP, event, process};

const LIVE_FOLDER: &str = "event";
const LIST: &str = "title = 'Hall' # No edit loses this.\n\n[[item]]\npath = '.'\nseconds = 180\n";
const LONG_STEP: u64 = 10;
const MAX_ITEM_SECONDS: u64 = 20 * MINUTE;
const TEAM_PHONES: u64 = 16;
/// So many of them come every day, and the others only once.
const REGULARS: u64 = 4;
/// White's queen goes for the king.
const ATTACK: [[Square; 2]; 4] = [[E2, E4], [D1, H5], [H5, F7], [F7, E8]];

pub fn players_by_end_of(day: u64) -> usize {
    (REGULARS + (day + 1) * (TEAM_PHONES - REGULARS)) as usize
}

pub struct Hall {
    rig: Rig,
    /// Since the month began.
    second: u64,
    /// When the item on screen began.
    item_since: u64,
    // These are of the day so far.
    figures: Figures,
    stored_before: u64,
    mixed_items: u64,
    shown: BTreeSet<String>,
}

impl Hall {
    /// In the current folder.
    pub fn open() -> Hall {
        for name in [Folder::PATH, LIVE_FOLDER] {
            fs::create_dir(name).unwrap();
        }
        for (name, bytes) in FILES.into_iter().chain([("chessreel.toml", LIST.as_bytes())]) {
            folder::change(name, Some(bytes), 0);
        }
        let [folder, live_folder, program, state] =
            [Folder::PATH, LIVE_FOLDER, env!("CARGO_BIN_EXE_chessreel"), STATE_FOLDER].map(Path::new);
        let mut rig = Rig::with_phones(folder, live_folder, program, state, calendar::START);
        rig.resize(320, 180);
        let (figures, shown) = Default::default();
        Hall { rig, second: 0, item_since: 0, figures, stored_before: 0, mixed_items: 0, shown }
    }

    /// What is left of the day before passes in one step.
    pub fn begin_day(&mut self, day: u64) {
        self.rig.advance(Duration::from_secs(day * DAY - self.second));
        (self.second, self.item_since) = (day * DAY, day * DAY);
        self.figures = Figures { resting_heap: usize::MAX, ..Figures::default() };
        (self.stored_before, self.mixed_items) = (process::stored_bytes(), 0);
        self.shown.clear();
    }

    pub fn end_day(&mut self) -> Figures {
        assert_eq!(self.rig.report()["problems"], json!([]));
        self.figures.players = self.rig.players_in_records();
        self.figures.stored_bytes = process::stored_bytes() - self.stored_before;
        std::mem::take(&mut self.figures)
    }

    /// Changes the ticker, and writes a notice, corrects it, moves it to the front, sees it play and deletes it.
    pub fn edit_from_phone(&mut self, day: u64) {
        self.edit(json!({ "settings": { "ticker": format!("News of day {day}") } }));
        self.edit(json!({ "add_notice": { "text": "# Draft", "seconds": "60" } }));
        let heading = format!("Quiz {day}");
        self.edit(json!({ "set": { "id": self.row("Draft")["id"], "fields": { "text": format!("# {heading}") } } }));
        self.edit(json!({ "move": { "id": self.row(&heading)["id"], "before": self.page()["rows"][0]["key"] } }));
        assert_eq!(self.page()["rows"][0]["label"], heading);

        self.assert_shown(&[self.row(&heading)["file"].as_str().unwrap()]);
        self.assert_shown(&FILES.map(|(name, _)| name));
        assert!(self.mixed_items > 0, "the edits have ended the mix on day {day}");

        self.edit(json!({ "remove": { "id": self.row(&heading)["id"], "for_good": true } }));
        assert_eq!(self.page()["rows"].as_array().unwrap().len(), FILES.len());
        assert_eq!(self.page()["overruled"], json!({}));
        let list = fs::read_to_string(Path::new(Folder::PATH).join("chessreel.toml")).unwrap();
        assert!(list.contains("# No edit") && list.contains(&format!("day {day}")) && list.len() < 1000, "{list}");
    }

    fn page(&self) -> Value {
        self.rig.organisers_page(Folder::PATH.as_ref())
    }

    fn row(&self, label: &str) -> Value {
        let page = self.page();
        let row = page["rows"].as_array().unwrap().iter().find(|row| row["label"] == label);
        row.unwrap_or_else(|| panic!("no row says {label}: {page}")).clone()
    }

    fn edit(&mut self, edit: Value) {
        self.rig.organise(Folder::PATH.as_ref(), edit);
        self.pass(15, 1);
        assert_eq!(self.page()["fault"], Value::Null);
    }

    /// Eight play eight, and then a regular beats the computer, which sets a record and leaves a replay.
    pub fn play_games(&mut self, day: u64) {
        let phones: Vec<u64> = (0..TEAM_PHONES).map(|own| if own < REGULARS { own } else { 100 * day + own }).collect();
        for &phone in &phones {
            self.rig.use_phone(phone, json!("connect"));
            self.rig.use_phone(phone, json!({ "speed": "frantic" }));
        }
        self.start_game(&phones[..2], "person");
        for (place, &phone) in phones.iter().enumerate().skip(2) {
            self.rig.use_phone(phone, json!({ "help": { "is_white": place.is_multiple_of(2) } }));
        }
        assert_eq!(self.rig.visitors_game().unwrap().players, phones.len());
        assert!(self.attack(phones.iter().copied().step_by(2)), "White's team did not win on day {day}");
        self.leave(&phones);

        let has_won = (0..10).any(|_| {
            self.start_game(&phones[..1], "gentle");
            let has_won = self.attack([phones[0]; ATTACK.len()].into_iter());
            self.leave(&phones[..1]);
            has_won
        });
        assert!(has_won, "the computer was not beaten on day {day}");
        for &phone in &phones {
            self.rig.use_phone(phone, json!("disconnect"));
        }
    }

    fn start_game(&mut self, phones: &[u64], wish: &str) {
        for &phone in phones {
            self.rig.use_phone(phone, json!({ "join": wish }));
        }
        self.pass_until("a game", MINUTE, 1, |hall| hall.rig.visitors_game().is_some_and(|game| game.is_at_rest));
    }

    /// Each move is made by the next of the phones. Returns whether White has won.
    fn attack(&mut self, phones: impl Iterator<Item = u64>) -> bool {
        for (phone, squares) in phones.zip(ATTACK) {
            self.rig.use_phone(phone, json!({ "move": squares.map(u8::from) }));
            self.pass(1, 1);
            self.rig.draw();
        }
        self.rig.visitors_game().unwrap().has_white_won
    }

    fn leave(&mut self, phones: &[u64]) {
        for &phone in phones {
            self.rig.use_phone(phone, json!("leave"));
        }
        self.pass_until("the show", MINUTE, 1, |hall| hall.rig.visitors_game().is_none());
    }

    /// The arbiter and the electronic boards write into the live folder, which is emptied afterwards.
    pub fn hold_event(&mut self, day: u64) {
        let write = |name: &str, text: String| fs::write(Path::new(LIVE_FOLDER).join(name), text).unwrap();
        for round in 1..=event::ROUNDS {
            write("cup.trf", event::trf(day, round, round - 1));
            self.pass(15, 1);
            assert_eq!(self.rig.page().title, event::title(day), "new pairings take the screen");
            let seating = self.rig.seating();
            assert!((0..event::PLAYERS).all(|player| seating.iter().any(|seat| seat[0] == event::name(day, player))));
            let mixed_before = self.mixed_items;
            for plies in 1..=4 {
                write("boards.pgn", event::pgn(day, round, plies, "*"));
                self.pass(MINUTE, 5);
            }
            self.pass_until("the boards", HOUR, 5, |hall| hall.rig.plies() == [4; event::PLAYERS / 2]);
            assert_eq!(self.mixed_items, mixed_before, "the mix has cut into round {round} on day {day}");
            write("boards.pgn", event::pgn(day, round, 4, "1-0"));
            write("cup.trf", event::trf(day, round, round));
            self.pass(MINUTE, 5);
        }
        let winner = event::name(day, 0);
        self.pass_until("the standings", 2 * HOUR, 5, |hall| {
            hall.rig.page().rows.first().is_some_and(|row| row.contains(&winner) && row.contains(&"3".to_owned()))
        });
        for name in ["cup.trf", "boards.pgn"] {
            fs::remove_file(Path::new(LIVE_FOLDER).join(name)).unwrap();
        }
        let mixed_before = self.mixed_items;
        self.pass_until("the mix", HOUR, LONG_STEP, |hall| hall.mixed_items > mixed_before);
    }

    pub fn play_until_midnight(&mut self, day: u64) {
        self.pass((day + 1) * DAY - self.second, LONG_STEP);
        let pages = ["builtin:league", "builtin:records", "builtin:all-time-records", "builtin:best-win"];
        assert!(pages.iter().all(|name| self.has_shown(name)), "day {day}: {:?}", self.shown);
        assert!(self.mixed_items > self.figures.items / 4, "{} of {:?}", self.mixed_items, self.figures);
    }

    fn has_shown(&self, name: &str) -> bool {
        self.shown.iter().any(|shown| shown.ends_with(name))
    }

    /// Plays on until each has been on screen today.
    pub fn assert_shown(&mut self, names: &[&str]) {
        for name in names {
            self.pass_until(name, 12 * HOUR, LONG_STEP, |hall| hall.has_shown(name));
        }
    }

    fn pass_until(&mut self, what: &str, max_seconds: u64, step: u64, is_reached: impl Fn(&Hall) -> bool) {
        let end = self.second + max_seconds;
        while !is_reached(self) {
            assert!(self.second < end, "day {}: waited in vain for {what}: {:?}", self.second / DAY, self.shown);
            self.step(step);
        }
    }

    fn pass(&mut self, seconds: u64, step: u64) {
        let end = self.second + seconds;
        while self.second < end {
            self.step(step.min(end - self.second));
        }
    }

    fn step(&mut self, seconds: u64) {
        let items_before = self.rig.items_played();
        self.rig.advance(Duration::from_secs(seconds));
        self.second += seconds;
        if self.rig.items_played() != items_before {
            let name = self.rig.item_name().unwrap().to_owned();
            self.mixed_items += u64::from(name.starts_with("builtin:") && self.rig.visitors_game().is_none());
            self.shown.insert(name);
            self.figures.items += self.rig.items_played() - items_before;
            self.item_since = self.second;
            self.rig.draw();
            self.figures.note_descriptors();
        }
        let is_stalled = self.rig.is_asleep() || self.second - self.item_since > MAX_ITEM_SECONDS;
        assert!(!is_stalled, "day {}: {:?} stalls", self.second / DAY, self.rig.item_name());
        self.figures.resting_heap = self.figures.resting_heap.min(HEAP.allocated());
        self.figures.note_step(&mut self.rig);
    }
}
