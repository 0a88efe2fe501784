//! A whole tournament day under `--kiosk --live FOLDER`, on a simulated clock and with real workers.
//!
//! 120 players in two sections play five rounds, on 12 electronic boards among others. Each second, all that the screen
//! and the phones say is compared with what has really happened. With `DAY_PICTURES=FOLDER`, the screens are saved there.

mod hall;

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use chessreel::harness::{Page, Rig};
use image::{Rgb, RgbImage};
use tempfile::TempDir;

use self::hall::{EXPORTS, FIRST_MOVES, Game, ROUND_LENGTH, ROUNDS, Section};

/// Round 1 is paired so many seconds after ten o'clock.
const START: i64 = 300;
/// A change in a file must be on screen after so many seconds.
const LAG: i64 = 5;
const MAX_WAIT_FOR_SEAT: i64 = 30;
/// These mishaps each have a round, counted from 0, and a time in it.
const BAD_EXPORT: (usize, i64) = (1, 420);
const FEED_DROPS: (usize, i64) = (3, 200);
const FEED_RETURNS: i64 = 440;
const RESTART: (usize, i64) = (4, 330);

struct Day {
    scratch: TempDir,
    size: [i32; 2],
    sections: [Section; 2],
    rig: Rig,
    round: usize,
    time: i64,
    /// When each player last saw their seat in this round.
    seat_seen: HashMap<String, i64>,
    /// Each kind of screen of this round is here under its title and subtitle.
    screens: BTreeSet<String>,
}

fn start(scratch: &Path, seconds: i64, size: [i32; 2]) -> Rig {
    let now = format!("2027-03-13T{:02}:{:02}:{:02}", 10 + seconds / 3600, seconds / 60 % 60, seconds % 60);
    let program = Path::new(env!("CARGO_BIN_EXE_chessreel"));
    Rig::live(&scratch.join("tournament"), program, &scratch.join("state"), &now, size)
}

fn in_words(result: &str) -> String {
    match result {
        "*" => String::new(),
        "+/-" => "+ / −".to_owned(),
        played => played.replace("1/2", "½").replace('-', " – "),
    }
}

fn points(halves: usize) -> String {
    match halves {
        1 => "½".to_owned(),
        _ => format!("{}{}", halves / 2, ["", "½"][halves % 2]),
    }
}

impl Day {
    fn new(size: [i32; 2]) -> Day {
        let scratch = tempfile::tempdir().unwrap();
        fs::create_dir(scratch.path().join("tournament")).unwrap();
        let sections = [Section::new("Open", 0..64, 8), Section::new("Major", 64..120, 4)];
        let rig = start(scratch.path(), START, size);
        Day { scratch, size, sections, rig, round: 0, time: 0, seat_seen: HashMap::new(), screens: BTreeSet::new() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join("tournament").join(name)
    }

    fn is_feed_down(&self, time: i64) -> bool {
        self.round == FEED_DROPS.0 && (FEED_DROPS.1..FEED_RETURNS).contains(&time)
    }

    fn write_files(&self) {
        let (round, time) = (self.round, self.time);
        let [open, major] = &self.sections;
        if time == 0 {
            fs::write(self.path("Open pairings.csv"), open.pairing_table(round)).unwrap();
        }
        if time == 0 || EXPORTS.contains(&time) {
            fs::write(self.path("Open.trf"), open.trf(round, time)).unwrap();
            // From round 4 on, the arbiter's browser saves the file under another name.
            fs::write(self.path(if round < 3 { "Major.trf" } else { "Major (1).trf" }), major.trf(round, time))
                .unwrap();
        }
        if (round, time) == BAD_EXPORT {
            fs::write(self.path("Open.trf"), &open.trf(round, time)[..3000]).unwrap();
        }
        if (round, time) == FEED_DROPS {
            fs::remove_file(self.path("round.pgn")).unwrap();
        }
        if time >= 30 && time % 10 == 0 && !self.is_feed_down(time) {
            fs::write(self.path("round.pgn"), open.pgn(round, time) + &major.pgn(round, time)).unwrap();
        }
    }

    /// The files' dates are real ones, and must be as old as the simulated clock makes them.
    fn backdate_exports(&self) {
        for name in ["Open.trf", "Major (1).trf"] {
            let file = fs::File::options().write(true).open(self.path(name)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(self.time as u64)).unwrap();
        }
    }

    /// The result that the hall should know at some time, and whether it is provisional.
    fn known(&self, game: &Game, time: i64) -> (&'static str, bool) {
        match game.on_board {
            _ if game.is_exported_by(time) => (game.result, false),
            Some(result) if time >= game.ends_on_board() && !self.is_feed_down(time) => (result, true),
            _ => ("*", false),
        }
    }

    /// The screen may show any state of the last few seconds, but only one.
    fn assert_recent(&self, page: &Page, is_right: impl Fn(i64) -> bool) {
        assert!((self.time - LAG..=self.time).any(is_right), "round {}, at {}: {page:?}", self.round + 1, self.time);
    }

    fn game_of(&self, name: &str) -> (&Section, usize, &Game) {
        let turned = name.rsplit(' ').collect::<Vec<_>>().join(", ");
        let found = self.sections.iter().find_map(|section| {
            let player = section.names.iter().position(|own| own == name || *own == turned)?;
            let game = section.rounds[self.round].iter().find(|game| game.white == player || game.black == player)?;
            Some((section, player, game))
        });
        found.unwrap_or_else(|| panic!("nobody is called {name}"))
    }

    fn assert_seat(&self, name: &str, board: &str, opponent: &str) {
        let (section, player, game) = self.game_of(name);
        let expected = (game.board.to_string(), &*section.names[game.white + game.black - player]);
        assert_eq!((board.to_owned(), opponent), expected, "{name} in round {}, at {}", self.round + 1, self.time);
    }

    fn check_page(&mut self, page: &Page) {
        let list = page.subtitle.rsplit(" · ").next().unwrap();
        if !page.title.is_empty() {
            assert!(page.footer.contains("Updated 1"), "{page:?}");
            assert!(
                list == "The podium" || page.subtitle.contains(&format!("ound {} of {ROUNDS}", self.round + 1)),
                "{page:?}"
            );
        }
        match list {
            "Find your board" => {
                for row in &page.rows {
                    self.assert_seat(&row[0], &row[1], &row[3]);
                    self.seat_seen.insert(row[0].clone(), self.time);
                }
            }
            "Boards" => self.assert_recent(page, |time| {
                page.rows.iter().all(|row| {
                    let game = self.game_of(&row[1]).2;
                    [&row[0], &row[2]] == [&game.board.to_string(), self.known(game, time).0]
                })
            }),
            "Pairings" | "Results so far" | "Results" if !page.title.is_empty() => self.assert_recent(page, |time| {
                page.rows.iter().all(|row| {
                    let (section, _, game) = self.game_of(&row[1]);
                    let (result, is_provisional) = self.known(game, time);
                    let result = in_words(result) + if is_provisional { "*" } else { "" };
                    [&row[0], &row[3], &row[4]] == [&game.board.to_string(), &result, &section.names[game.black]]
                })
            }),
            _ if list.starts_with("Standings") || list == "The podium" => self.assert_recent(page, |time| {
                let section = self.game_of(&page.rows[0][1]).0;
                let scores = section.scores(self.round, |game| self.known(game, time).0);
                let is_official = section.rounds[self.round].iter().all(|game| !self.known(game, time).1);
                let ranking = Section::ranking(&scores);
                page.rows.iter().all(|row| {
                    let (_, player, game) = self.game_of(&row[1]);
                    let rank = 1 + ranking.iter().position(|&other| other == player).unwrap();
                    row[2..].contains(&points(scores[player]))
                        && row.contains(&"*".to_owned()) == self.known(game, time).1
                        && (!is_official || row[0] == rank.to_string())
                })
            }),
            _ => panic!("round {}, at {}: this is no screen of the event: {page:?}", self.round + 1, self.time),
        }
    }

    fn check(&mut self) {
        let page = self.rig.page();
        self.check_page(&page);
        if self.time % 10 == LAG {
            let seating = self.rig.seating();
            assert_eq!(seating.len(), 120);
            seating.iter().for_each(|[name, board, opponent]| self.assert_seat(name, board, opponent));
        }
        if self.time < FIRST_MOVES + 60 {
            assert!(page.subtitle.ends_with("Find your board"), "at {}: {page:?}", self.time);
            for name in self.sections.iter().flat_map(|section| &section.names) {
                let wait = self.time - self.seat_seen.get(name).copied().unwrap_or(0);
                assert!(wait < MAX_WAIT_FOR_SEAT, "{name} has waited {wait} seconds in round {}", self.round + 1);
            }
        }
        if self.time > FIRST_MOVES + 60 + LAG {
            assert!(!page.subtitle.ends_with("Find your board"), "at {}: {page:?}", self.time);
        }
        if self.time > EXPORTS[1] + LAG {
            assert!(!page.subtitle.contains("Boards") && !page.subtitle.contains("so far"), "{page:?}");
        }
        self.screens.insert(format!("{} {}", page.title, page.subtitle));
    }

    fn save_picture(&mut self) {
        let Some(folder) = env::var_os("DAY_PICTURES").filter(|_| self.time % 10 == LAG && self.round == ROUNDS - 1)
        else {
            return;
        };
        self.rig.draw();
        let [width, height] = self.size.map(|length| length as u32);
        let pixels = self.rig.pixels();
        let picture = RgbImage::from_fn(width, height, |x, y| {
            let [_, red, green, blue] = pixels[(y * width + x) as usize].to_be_bytes();
            Rgb([red, green, blue])
        });
        picture.save(Path::new(&folder).join(format!("{width}x{height}-{:03}.png", self.time))).unwrap();
    }

    fn play_round(&mut self, round: usize) {
        self.round = round;
        self.seat_seen.clear();
        self.screens.clear();
        // The prize-giving follows the last round.
        for time in 0..ROUND_LENGTH + if round == ROUNDS - 1 { 120 } else { 0 } {
            self.time = time;
            self.write_files();
            if (round, time) == RESTART {
                self.backdate_exports();
                self.rig = start(self.scratch.path(), START + round as i64 * ROUND_LENGTH + time, self.size);
            }
            for _ in 0..2 {
                self.rig.advance(Duration::from_millis(500));
            }
            if time >= LAG {
                self.check();
                self.save_picture();
            }
        }
        let mut wanted = vec![" Boards".to_owned()];
        for Section { title, .. } in &self.sections {
            let number = format!("{} of {ROUNDS}", round + 1);
            wanted.extend(["Results so far", "Results"].map(|list| format!("{title} Round {number} · {list}")));
            wanted.extend(["during", "after"].map(|when| format!("{title} Standings {when} round {number}")));
            wanted.extend((round == ROUNDS - 1).then(|| format!("{title} The podium")));
        }
        wanted.retain(|screen| !self.screens.contains(screen));
        assert!(wanted.is_empty(), "round {} lacks {wanted:?}", round + 1);
        let log = self.rig.take_log().join("\n");
        assert_eq!(log.contains("its last good version plays on"), round == BAD_EXPORT.0, "{log}");
    }
}

fn play_day(size: [i32; 2]) {
    let mut day = Day::new(size);
    (0..ROUNDS).for_each(|round| day.play_round(round));
}

#[test]
fn on_a_wide_screen_everyone_finds_their_seat_and_no_screen_is_wrong() {
    play_day([1920, 1080]);
}

#[test]
fn on_an_upright_screen_everyone_finds_their_seat_and_no_screen_is_wrong() {
    play_day([1080, 1920]);
}
