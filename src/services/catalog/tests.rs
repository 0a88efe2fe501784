//! The plan of real folders, and above all that a mistake in a list never shows more.

use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::show::ShowTime;
use crate::show::plan::Now;

const GAME: &str = "[White \"A\"]\n\n1. e4 e5 *\n";
const MINUTE: Duration = Duration::from_secs(60);

/// A show of the folder `club`, with a state folder beside it.
struct Club {
    home: TempDir,
    surveyor: Surveyor,
    plan: Plan,
    clock: ShowTime,
}

impl Club {
    fn new(files: &[(&str, &str)]) -> Club {
        let mut club = Club {
            home: tempfile::tempdir().unwrap(),
            surveyor: Surveyor::default(),
            plan: Plan::default(),
            clock: ShowTime::START + MINUTE,
        };
        files.iter().for_each(|(name, text)| club.write(name, text));
        club.restart();
        club
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.home.path().join("club").join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn restart(&mut self) {
        let roots = vec![Root::new(Source::File(self.home.path().join("club")))];
        let flags = self.surveyor.flags;
        self.surveyor = Surveyor { roots, flags, memory: Memory::open(self.home.path(), true), ..Surveyor::default() };
        self.plan = self.surveyor.survey(&[], &Plan::default(), self.clock).plan;
    }

    /// Surveys twice, so that what is new has arrived.
    fn look(&mut self) {
        for _ in 0..2 {
            self.plan = self.surveyor.survey(&[], &self.plan, self.clock).plan;
        }
    }

    fn edit(&mut self, list: &str) {
        self.write("chessreel.toml", list);
        self.look();
    }

    fn now(&self) -> Now {
        Now { local: "2027-03-05T19:00".parse().unwrap(), clock: self.clock }
    }

    fn playing(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.plan.entries.iter().filter(|entry| self.now().plays(entry))
    }

    fn plays(&self) -> String {
        self.playing().map(|entry| entry.source.short_name()).collect::<Vec<_>>().join(" ")
    }

    fn states(&self) -> Vec<String> {
        let row =
            |row: &crate::show::plan::Row| format!("{} {}", row.state(self.now()).name(), row.source.short_name());
        self.plan.rows.iter().map(row).collect()
    }
}

const OTHERS: &str = "[[item]]\npath = '.'\nothers = true\n";

#[test]
fn every_file_has_a_state() {
    let list = "[[item]]\npath = 'a.md'\n[[item]]\npath = 'b.md'\nfrom = 2030-01-01\n[[item]]\npath = 'sub'\n";
    let club = Club::new(&[
        ("chessreel.toml", list),
        ("a.md", "A"),
        ("b.md", "B"),
        ("c.md", "C"),
        ("Privat/d.png", "D"),
        ("sub/_e.pgn", GAME),
        ("sub/f until 5 March 2026.md", "F"),
        ("sub/g.md", ""),
        ("sub/h.md.bak", "H"),
    ]);
    let expected = [
        "plays chessreel.toml",
        "plays a.md",
        "waits b.md",
        "expired f until 5 March 2026.md",
        "refused g.md",
        "unlisted h.md.bak",
        "unlisted c.md",
        "private d.png",
        "private _e.pgn",
    ];
    assert_eq!(club.states(), expected);
}

#[test]
fn an_item_takes_its_file_out_of_the_others_however_it_is_spelt() {
    let files = [("a.md", "A"), ("new/prize.md", "Prize"), ("later.m3u", "new/prize.md")];
    for path in [
        "'E:\\new\\prize.md'",
        "\"E:\\new/prize.md\"",
        "'NEW/Prize.MD'",
        "'new/../new/./prize.md'",
        "'new'",
        "'later.m3u'",
        "'new/prise.md'",
    ] {
        let mut club = Club::new(&files);
        club.edit(&format!("{OTHERS}[[item]]\npath = {path}\nfrom = 2030-01-01\n"));
        assert_eq!(club.plays(), "a.md", "{path}");
    }
}

#[test]
fn a_broken_list_that_an_item_names_may_have_held_back_any_of_the_others() {
    let list = format!("{OTHERS}[[item]]\npath = 'later.toml'\n");
    let club = Club::new(&[("chessreel.toml", &list), ("later.toml", "[[item]]\npath = 'a.md\n"), ("a.md", "A")]);
    assert_eq!(club.plays(), "");
}

#[cfg(unix)]
#[test]
fn a_link_is_the_file_that_it_leads_to() {
    let mut club = Club::new(&[("a.md", "A"), ("prize.md", "Prize"), ("private/b.png", "B")]);
    fs::hard_link(club.path("prize.md"), club.path("hard.md")).unwrap();
    std::os::unix::fs::symlink("prize.md", club.path("soft.md")).unwrap();
    std::os::unix::fs::symlink("private/b.png", club.path("c.png")).unwrap();
    club.edit(&format!("{OTHERS}[[item]]\npath = 'prize.md'\nfrom = 2030-01-01\n"));
    assert_eq!(club.plays(), "a.md");
}

#[test]
fn a_broken_list_is_replaced_by_its_last_good_version_or_by_nothing() {
    let list = format!("title = 'Club'\n{OTHERS}[[item]]\npath = 'b.md'\nfrom = 2030-01-01\n");
    for broken in [
        "title = 'Club\n",
        "",
        "\0\0\0",
        &list[..list.find("\nothers").unwrap() - 5],
        "title = 'Club'\n[[item]]\npath = '.'\nothers = t",
    ] {
        let mut club = Club::new(&[("chessreel.toml", &list), ("a.md", "A"), ("b.md", "B")]);
        club.write("new.md", "Its item may be the one that broke the list.");
        club.edit(broken);
        assert_eq!((club.plays().as_str(), club.plan.info.list_fault.is_some()), ("a.md", true), "{broken:?}");
        club.restart();
        assert_eq!((club.plays().as_str(), club.plan.info.title.as_deref()), ("a.md", Some("Club")), "{broken:?}");
    }
    let club = Club::new(&[("chessreel.toml", "title = 'Club\n"), ("a.md", "A")]);
    assert_eq!((club.plays().as_str(), club.plan.is_held_back), ("", true));
}

#[test]
fn a_list_with_no_item_left_does_not_turn_into_the_folder() {
    for list in ["item = []", "[[item]]\npath = 'gone.md'\n", "[[item]]\npath = 'a.md'\nform = 2030-01-01\n"] {
        assert_eq!(Club::new(&[("chessreel.toml", list), ("a.md", "A"), ("b.md", "B")]).plays(), "", "{list}");
    }
}

#[test]
fn a_round_is_not_replayed_while_its_file_is_still_written() {
    let live = format!("{OTHERS}[[item]]\npath = 'round.pgn'\nlive = true\ndelay = 45\n");
    let mut club =
        Club::new(&[("chessreel.toml", &live), ("round.pgn", GAME), ("round.pgn.tmp", GAME), ("round (1).pgn", GAME)]);
    assert_eq!(club.states()[1..], ["waits round (1).pgn", "unlisted round.pgn.tmp", "plays round.pgn"]);
    fs::remove_file(club.path("round (1).pgn")).unwrap();

    club.edit(OTHERS);
    club.restart();
    for moves in 1..4 {
        club.clock += 44 * MINUTE;
        assert_eq!(club.plays(), "");
        club.write("round.pgn", &GAME.repeat(moves + 1));
        club.look();
    }
    club.clock += 45 * MINUTE;
    assert_eq!(club.plays(), "round.pgn");
}

#[test]
fn a_delay_on_a_folder_holds_back_only_games_that_are_new() {
    let mut club = Club::new(&[("a.md", "A"), ("old.pgn", GAME), ("round.pgn", GAME)]);
    let old = fs::File::options().write(true).open(club.path("old.pgn")).unwrap();
    old.set_modified(std::time::SystemTime::now() - 16 * MINUTE).unwrap();
    club.surveyor.flags.delay = 15 * MINUTE;
    club.restart();
    assert_eq!(club.plays(), "a.md old.pgn");
}

#[test]
fn a_list_that_wakes_the_screen_from_a_day_on_shows_nothing_before_it() {
    assert_eq!(Club::new(&[("chessreel.toml", "from = 2030-01-01\n"), ("a.md", "A")]).plays(), "");
}

/// Each has a restriction, and some a harmless key on either side of it.
const ITEMS: [&str; 9] = [
    "path = \".\"\nothers = true",
    "path = \"prize.md\"\nseconds = 5\nfrom = 2030-03-05\nflip = true",
    "path = 'old flyer.md'\nuntil = \"25.03.2020\"",
    "days = \"sat, sun\"\npath = \"juniors\"",
    "path = \"quiz.md\" # mornings\nhours = \"09:00-11:00\"",
    "path = \"members.csv\"\ncolumns = [\"Name\", \"Rating\"]",
    "path = \"round.pgn\"\nlive = true\ndelay = 15",
    "text = \"\"\"\nSECRET\n\"\"\"\nfrom = 2030-03-05",
    "path = \"welcome.md\"\ntitle = \"Hello\"",
];
const FILES: [(&str, &str); 8] = [
    ("prize.md", "P"),
    ("old flyer.md", "O"),
    ("juniors/news.md", "N"),
    ("quiz.md", "Q"),
    ("members.csv", "Name,Rating,Owes\n"),
    ("round.pgn", GAME),
    ("round (1).pgn", GAME),
    ("welcome.md", "W"),
];

/// Damages a text in one place, as a slip of a finger or a broken copy does.
fn damaged(text: &str, place: prop::sample::Index, way: u8, typed: char) -> String {
    let (before, after) = text.split_at(place.index(text.len() - 1));
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let line_end = before.len() + after.find('\n').unwrap();
    match way {
        0 => format!("{before}{}", &after[1..]),
        1 => format!("{before}{typed}{after}"),
        2 => format!("{before}{typed}{}", &after[1..]),
        3 => format!("{before}{}{}{}", &after[1..2], &after[..1], &after[2..]),
        4 => format!("{}{}", &text[..line_start], &text[line_end..]),
        _ => before.to_owned(),
    }
}

/// Whether `entry` shows no more of its file than `sound` does.
fn shows_no_more(entry: &Entry, sound: &Entry) -> bool {
    let (own, allowed) = (&entry.settings, &sound.settings);
    (entry.real_path.as_deref(), entry.kind) == (sound.real_path.as_deref(), sound.kind)
        && own.delay >= allowed.delay
        && (allowed.columns.is_empty() || own.columns == allowed.columns)
}

proptest! {
    #![proptest_config(crate::testing::seeded(120))]

    #[test]
    fn a_mistake_never_shows_more(
        items in prop::sample::subsequence(&ITEMS[..], 3..=ITEMS.len()).prop_shuffle(),
        head in prop::sample::select(&["title = \"Club\"", "rotate = 90\ndelay = 20", "from = 2030-01-01"][..]),
        slips in prop::collection::vec((any::<prop::sample::Index>(), 0..6u8, "[a-z0-9\"'=#\\[\\] \n.,“-]"), 25),
        remembers: bool,
    ) {
        let sound: String = items.iter().fold(format!("{head}\n"), |list, item| format!("{list}\n[[item]]\n{item}\n"));
        let mut club = Club::new(&FILES);
        club.edit(&sound);
        prop_assert!(club.plan.problems.is_empty());
        let allowed: Vec<Arc<Entry>> = club.playing().cloned().collect();

        for (place, way, typed) in slips {
            // Without the whole list to compare with, a value that is cut short looks like one that was mistyped.
            let list = damaged(&sound, place, if remembers { way } else { way % 5 }, typed.parse().unwrap());
            club.surveyor.memory = Memory::default();
            if remembers {
                club.edit(&sound);
            }
            club.edit(&list);
            for entry in club.playing().filter(|_| !club.plan.problems.is_empty()) {
                let is_allowed = match (&entry.source, &entry.real_path) {
                    (Source::Text { text, .. }, _) => !text.contains("SECRET"),
                    // A live item whose file is missing has nothing to show.
                    (_, None) => true,
                    _ => allowed.iter().any(|sound| shows_no_more(entry, sound)),
                };
                prop_assert!(is_allowed, "{} plays under\n{list}", entry.source.short_name());
            }
        }
    }
}
