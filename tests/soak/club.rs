//! One day at the club.

use std::collections::HashSet;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use chessreel::harness::{Monkey, Rig};

use crate::calendar::{self, EVENING, HOUR, MINUTE, describe};
use crate::figures::{Figures, STATE_FOLDER};
use crate::folder::{FILES, Folder};
use crate::relay::Relay;
use crate::{HEAP, process};

const SECONDS_A_FRAME: u64 = 29;
const BOARDS: usize = 6;
const MAX_ITEM_SECONDS: u64 = 20 * MINUTE;

pub struct Club {
    rig: Rig,
    monkey: Monkey,
    folder: Folder,
    relay: Relay,
    /// Since the year began.
    second: u64,
    /// How long the item on screen has played.
    item_seconds: u64,
    // These are of the day so far.
    figures: Figures,
    awake_seconds: u64,
    shown: HashSet<String>,
}

impl Club {
    /// In the current folder.
    pub fn open() -> Club {
        let relay = Relay::start();
        let folder = Folder::create(&relay.address);
        process::write_launcher();
        let [path, program, state] = [Folder::PATH, process::LAUNCHER, STATE_FOLDER].map(Path::new);
        Club {
            rig: Rig::kiosk(path, program, state, calendar::START),
            monkey: Monkey::new(30),
            folder,
            relay,
            second: 0,
            item_seconds: 0,
            figures: Figures::default(),
            awake_seconds: 0,
            shown: HashSet::new(),
        }
    }

    /// Any days before it pass in one step.
    pub fn spend_day(&mut self, day: u64) -> Figures {
        self.rig.advance(Duration::from_secs(calendar::midnight(day) - self.second));
        self.second = calendar::midnight(day);
        self.awake_seconds = 0;
        self.shown.clear();
        let stored_before = process::stored_bytes();

        // The TV comes back in another mode.
        let (width, height) = [(480, 320), (360, 640)][(day % 2) as usize];
        self.rig.resize(width, height);
        if calendar::is_club_day(day) {
            self.spend_evening(day);
        }
        self.rig.resize(1, 1);
        self.pass(calendar::midnight(day + 1) - self.second);

        assert_eq!(self.awake_seconds, calendar::open_minutes(day) * MINUTE, "day {day}");
        self.wait_for("the fetcher to be the only child", |_| process::children().len() == 1);
        self.figures.resting_heap = HEAP.allocated();
        self.figures.players = self.rig.players_in_records();
        self.figures.stored_bytes = process::stored_bytes() - stored_before;
        std::mem::take(&mut self.figures)
    }

    fn spend_evening(&mut self, day: u64) {
        self.pass_until(EVENING.start);
        for _ in 0..60 {
            self.monkey.poke(&mut self.rig);
            self.rig.draw();
            self.pass(1);
        }

        self.pass_until(EVENING.start + 5 * MINUTE);
        for _ in 0..150 {
            self.monkey.use_phone(&mut self.rig);
            self.pass(1);
        }
        self.monkey.replace_phones(&mut self.rig);

        self.pass_until(EVENING.start + 30 * MINUTE);
        self.play_round(day);

        process::kill_next_worker([0, 3, 9][(day % 3) as usize]);
        self.pass_until(EVENING.end);
        assert!(process::has_killed_worker(), "no worker ran on day {day}");

        // So whatever a worker's death cost yesterday is back.
        // Of the tournament, a newer export in the inbox plays in the place of the shelf's.
        let shelf =
            FILES.map(|(name, _)| if name.ends_with(".trf") { name.to_owned() } else { format!("shelf/{name}") });
        for name in shelf.iter().map(String::as_str).chain(["puzzles", "rush-duel"]) {
            assert!(self.shown.iter().any(|shown| shown.contains(name)), "no {name} on day {day}: {:?}", self.shown);
        }
    }

    /// The fetcher is killed before the round, and the connection breaks during it.
    fn play_round(&mut self, day: u64) {
        self.wait_for("the fetcher to be the only child", |_| process::children().len() == 1);
        process::kill(process::children()[0]);
        self.relay.hang_up();
        // The longest pause before it is started again is a minute.
        self.pass(MINUTE + 5);
        while self.rig.item_name() != Some(&self.relay.address) {
            assert!(calendar::is_open(self.second), "the round was not shown on day {day}");
            self.pass(1);
        }
        self.relay_moves(day, 1, "*");
        self.pass(2 * MINUTE);

        self.relay.hang_up();
        self.wait_for("the fetcher to ask again", |club| club.relay.has_client());
        self.pass(25);
        assert!(self.rig.is_feed_lost(), "{}", describe(self.second));
        self.relay_moves(day, 2, "*");
        self.pass(30);
        assert!(!self.rig.is_feed_lost(), "{}", describe(self.second));
        self.relay_moves(day, 3, "1-0");
    }

    fn relay_moves(&mut self, day: u64, plies: usize, result: &str) {
        let moves = ["e4 {[%clk 0:10:00]}", "e5 {[%clk 0:09:00]}", "Nf3"][..plies].join(" ");
        let game = |board| format!("[Event \"Day {day}\"]\n[White \"W{day}-{board}\"]\n\n1. {moves} {result}\n\n");
        self.relay.publish((0..BOARDS).map(game).collect());
        self.wait_for("the moves to arrive", |club| club.rig.plies() == [plies; BOARDS]);
    }

    /// The show's clock stands still meanwhile, so it makes no difference how long a child takes.
    fn wait_for(&mut self, what: &str, is_reached: impl Fn(&Club) -> bool) {
        // Only so that a fault ends in a message.
        let deadline = Instant::now() + Duration::from_secs(300);
        loop {
            let has_come = is_reached(self);
            self.rig.advance(Duration::ZERO);
            if has_come {
                return;
            }
            assert!(Instant::now() < deadline, "{}: waited in vain for {what}", describe(self.second));
            thread::sleep(Duration::from_millis(10));
        }
    }

    fn pass_until(&mut self, time_of_day: u64) {
        while calendar::time_of_day(self.second) < time_of_day {
            self.step();
        }
    }

    fn pass(&mut self, seconds: u64) {
        let end = self.second + seconds;
        while self.second < end {
            self.step();
        }
    }

    /// A second while the screen is awake or about to wake, and otherwise a minute.
    fn step(&mut self) {
        let was_open = calendar::is_open(self.second);
        let seconds = if was_open || calendar::is_open(self.second + MINUTE) { 1 } else { MINUTE };
        let items_before = self.rig.items_played();
        self.rig.advance(Duration::from_secs(seconds));
        self.second += seconds;

        let is_open = calendar::is_open(self.second);
        assert_eq!(!self.rig.is_asleep(), is_open, "{}", describe(self.second));
        if is_open != was_open || self.second.is_multiple_of(6 * HOUR) {
            self.rig.draw();
            let black = self.rig.pixels().iter().filter(|&&pixel| pixel & 0xff_ffff == 0).count();
            assert!(is_open || black >= self.rig.pixels().len() * 9 / 10, "{}: it is lit", describe(self.second));
        }
        if is_open {
            self.spend_open_second();
        }
        if self.rig.items_played() != items_before {
            self.figures.items += self.rig.items_played() - items_before;
            self.shown.extend(self.rig.item_name().map(str::to_owned));
            self.item_seconds = 0;
        }
        self.figures.note_step(&mut self.rig);
    }

    fn spend_open_second(&mut self) {
        self.awake_seconds += 1;
        self.item_seconds += 1;
        assert!(self.item_seconds < MAX_ITEM_SECONDS, "{}: {:?} stalls", describe(self.second), self.rig.item_name());
        if self.monkey.below(4 * MINUTE) == 0 {
            self.folder.meddle(&mut self.monkey, self.second);
        }
        if self.second.is_multiple_of(SECONDS_A_FRAME) {
            self.rig.draw();
            self.figures.note_descriptors();
        }
    }
}
