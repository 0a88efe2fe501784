//! Notices, documents, the ticker, the local time, and what is kept off the screen.

use super::*;
use crate::show::content::Content;
use crate::show::control::Direction;
use crate::show::items::{DocumentItem, NoticeItem, TimeLeft};
use crate::show::messages::library;

const SMALL_PRINT: &str = include_str!("../../../../tests/data/notices/small-print.pdf");
const MOVIE: (&str, &str) = ("s/z.txt", "e2 e4 0");

impl Club {
    pub(super) fn notice(&self) -> &NoticeItem {
        let Some(Item::Notice(notice)) = self.player().item() else { panic!("no notice is on screen") };
        notice
    }

    fn document(&self) -> &DocumentItem {
        let Some(Item::Document(document)) = self.player().item() else { panic!("no document is on screen") };
        document
    }

    fn time_left(&self) -> Option<TimeLeft> {
        self.notice().time_left(&self.state().local_time.unwrap().now)
    }

    /// The names of the files that a few turns of the show reach.
    fn reachable(&mut self) -> Vec<String> {
        self.press(&[Key::PageDown; 8]);
        let name = |path: &String| path.rsplit('/').next().unwrap().to_owned();
        let mut names: Vec<String> = self.player().played().0.iter().map(name).collect();
        names.sort();
        names.dedup();
        names
    }
}

fn long_notice(title: &str) -> String {
    format!("# {title}\n{}", "- Phones are switched off in the hall\n".repeat(25))
}

fn kiosk() -> Options {
    Options { kiosk: true, ..Options::default() }
}

#[test]
fn a_long_notice_turns_its_pages_as_they_are_read_and_then_ends() {
    let mut club = Club::with(&[("s/a.md", &long_notice("Rules")), MOVIE], &["s"], Options::default());
    club.wait(15.0);
    assert_eq!((club.notice().turner.page, club.notice().turner.count), (0, 3));
    club.wait(10.0);
    assert_eq!(club.notice().turner.page, 1);
    club.wait(32.0);
    assert_eq!(club.player().played().1, 2);
}

#[test]
fn keys_and_pads_turn_pages_and_an_edit_keeps_the_page() {
    let mut club = Club::new(&[("a.md", &long_notice("Rules"))]);
    club.press(&[Key::Right, Key::Right]);
    club.push(0, &[Button::Left]);
    club.write("a.md", &long_notice("New rules"));
    club.wait(40.0);
    assert_eq!((club.notice().turner.page, club.notice().notice.title.as_deref()), (1, Some("New rules")));
}

#[test]
fn a_playlists_text_is_kept_as_typed_and_follows_edits() {
    let list =
        |title| format!("[[item]]\ntext = \"\"\"\n    {title}\n    [Enter Here](https://example.org/A?Id=B)\n\"\"\"");
    let mut club = Club::new(&[("list.toml", &list("Quiz"))]);
    assert_eq!(club.notice().page.blocks[0].text, "Enter Here");
    assert_eq!(club.notice().page.links, ["https://example.org/A?Id=B"]);
    club.write("list.toml", &list("Blitz"));
    club.wait(6.0);
    assert_eq!(club.notice().notice.title.as_deref(), Some("Blitz"));
}

#[test]
fn a_countdown_runs_in_the_lists_zone_through_a_clock_change_and_a_pause() {
    let start = |countdown: &str| {
        let list = format!("timezone = 'Europe/Berlin'\n[[item]]\ntitle = 'Round 3'\ncountdown = {countdown}");
        let options = Options { now: "2027-03-28T01:30".parse().ok(), ..Options::default() };
        Club::with(&[("list.toml", &list)], &["list.toml"], options)
    };
    let seconds = |seconds| Some(TimeLeft::Exactly(Duration::from_secs(seconds)));
    for countdown in ["2027-03-28T03:30:00", "'2027-03-28 03:30'", "'3:30'", "03:30:00", "2027-03-28T01:30:00Z"] {
        assert_eq!(start(countdown).time_left(), seconds(3600), "{countdown}");
    }
    assert_eq!(start("2027-03-30").time_left(), Some(TimeLeft::Days(2)));
    assert_eq!(start("2027-03-28").time_left(), Some(TimeLeft::Today));
    assert_eq!(start("2027-03-27").time_left(), None);
    let mut club = start("'01:31'");
    club.act(Action::Pause);
    club.wait(20.0);
    assert_eq!(club.time_left(), seconds(40));
    club.wait(40.0);
    assert_eq!(club.time_left(), Some(TimeLeft::Due));
}

#[test]
fn a_countdown_on_what_is_no_notice_is_reported_and_the_item_plays() {
    let item = |path: &str| format!("[[item]]\npath = '{path}'\ncountdown = '19:30'\n");
    let list = ["a.txt", "b.md", "more"].map(item).concat();
    let files = [("list.toml", &*list), ("a.txt", "e2 e4 500"), ("b.md", "Quiz"), ("more/c.txt", "d2 d4 500")];
    let mut club = Club::with(&files, &["list.toml"], Options::default());
    let logged = club.logged();
    assert!(matches!(&logged[..], [line] if line.contains("countdown: \"a.txt\" is no notice")), "{logged:?}");
    assert_eq!(club.movie().title, "A");
}

#[test]
fn a_ticker_repaints_only_its_strip_and_only_while_it_runs() {
    let start = |ticker: &str| {
        let list = format!("ticker = '{ticker}'\n[[item]]\npath = 'a.pdf'");
        let mut club = Club::new(&[("list.toml", &list), ("a.pdf", SMALL_PRINT)]);
        club.rig.draw();
        club.wait(0.5);
        club
    };
    let mut club = start("Quiz on Friday");
    assert_eq!((club.rig.draw(), club.document().shown.request.screen.height), (0, SIZE.height - 24));
    let mut club = start(&"Quiz on Friday. ".repeat(20));
    assert!((1..=SIZE.width as usize * 24).contains(&club.rig.draw()));
    assert!(club.rig.session.next_change().is_zero());
    club.act(Action::Pause);
    club.wait(10.0);
    club.rig.draw();
    assert!(!club.rig.session.next_change().is_zero());
}

#[test]
fn small_print_is_scrolled_and_steps_go_through_it_to_the_next_page() {
    let mut club = Club::new(&[("a.pdf", SMALL_PRINT)]);
    assert_eq!(club.document().shown.picture.size().width, SIZE.width);
    club.wait(30.0);
    assert!((0.1..0.9).contains(&club.document().scrolled));
    club.press(&[Key::Home, Key::Right, Key::Right]);
    assert!(club.document().scrolled > 0.99 && club.document().turner.page == 0);
    club.press(&[Key::Right]);
    assert_eq!((club.document().shown.request.number, club.document().scrolled), (1, 0.0));

    let before = club.document().shown.picture.clone();
    club.write("a.pdf", &SMALL_PRINT.replace("annual", "spring"));
    club.wait(5.0);
    assert!(club.document().shown.request.number == 1 && club.document().shown.picture != before);
    club.rig.resize(800, 600);
    club.wait(0.1);
    assert_eq!(club.document().shown.picture.size().width, 800);
}

/// A show of one file with `seconds`, and of a text that stays for one second.
fn rationed(name: &str, text: &str, seconds: u32) -> Club {
    let list = format!("[[item]]\npath = '{name}'\nseconds = {seconds}\n[[item]]\ntext = 'Next'\nseconds = 1");
    Club::new(&[("list.toml", &list), (name, text)])
}

impl Club {
    /// Plays a turn of the rationed file and the text after it. Returns each page of the file with its tenths of a second.
    fn turn(&mut self) -> Vec<(u64, u32)> {
        let mut pages: Vec<(u64, u32)> = Vec::new();
        let before = self.rig.items_played();
        while self.rig.items_played() == before {
            let page = self.player().item().unwrap().position_key();
            match pages.last_mut() {
                Some((last, tenths)) if *last == page => *tenths += 1,
                _ => pages.push((page, 1)),
            }
            assert!(pages.iter().all(|&(_, tenths)| tenths < 10_000), "the turn does not end");
            self.rig.advance(Duration::from_millis(100));
        }
        self.rig.advance(Duration::from_secs(1));
        pages
    }
}

#[test]
fn a_notice_with_few_seconds_shows_its_next_page_at_each_turn() {
    let mut club = rationed("a.md", &long_notice("Rules"), 3);
    assert_eq!([(); 4].map(|()| club.turn()), [[(0, 30)], [(1, 30)], [(2, 30)], [(0, 30)]]);
}

#[test]
fn texts_of_one_list_keep_their_places_apart() {
    let item = |title| format!("[[item]]\ntext = \'\'\'\n{}\'\'\'\nseconds = 3\n", long_notice(title));
    let mut club = Club::new(&[("list.toml", &(item("Rules") + &item("Fees")))]);
    let pages = [(); 4].map(|()| {
        let page = club.notice().turner.page;
        club.wait(3.0);
        page
    });
    assert_eq!(pages, [0, 0, 1, 1]);
}

#[test]
fn a_notice_that_is_alone_goes_through_its_pages_whatever_its_seconds() {
    let mut club = Club::new(&[("list.toml", "[[item]]\npath = 'a.md'\nseconds = 3"), ("a.md", &long_notice("Rules"))]);
    let pages = [(); 4].map(|()| {
        club.wait(3.0);
        club.notice().turner.page
    });
    assert_eq!((pages, club.rig.items_played()), ([1, 2, 0, 1], 1));
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(12))]

    #[test]
    fn a_notice_keeps_to_its_seconds_and_shows_every_page_in_order_for_long_enough(
        lengths in proptest::collection::vec(1..40_usize, 5..30),
        seconds in 1..150_u32,
    ) {
        let text: String = lengths.iter().map(|&words| format!("{}\n\n", "chess ".repeat(words))).collect();
        let mut club = rationed("a.md", &text, seconds);
        let reading_tenths = |page: &crate::show::content::notice::Page| {
            let text: String = page.blocks.iter().map(|block| block.text.as_str()).collect();
            (crate::show::words::reading_time(&text).as_millis() / 100) as u32
        };
        let needed: Vec<u32> = club.notice().notice.pages.iter().map(reading_tenths).collect();
        let mut shown = 0;
        while shown <= needed.len() {
            let turn = club.turn();
            assert_eq!(turn.iter().map(|(_, tenths)| tenths).sum::<u32>(), seconds * 10);
            for &(page, tenths) in &turn {
                assert_eq!(page as usize, shown % needed.len());
                assert!(turn.len() == 1 || tenths + 1 >= needed[page as usize], "{turn:?} of {needed:?}");
                shown += 1;
            }
        }
    }
}

#[test]
fn a_documents_pages_share_seconds_that_are_enough_for_them_all() {
    let turn = rationed("a.pdf", SMALL_PRINT, 400).turn();
    assert!(matches!(turn[..], [(0, first), (1, second)] if first + second == 4000 && second >= 100), "{turn:?}");
}

#[test]
fn the_last_item_stays_until_a_document_has_the_page_that_it_goes_on_from() {
    let mut club = rationed("a.pdf", SMALL_PRINT, 20);
    let first_page = Content::Document(club.document().shown.clone());
    club.press(&[Key::End, Key::PageDown]);
    // The session is given no time to work, so the second page is not drawn yet.
    club.rig.session.send(Event::Action(Action::Item(Direction::Forward)));
    club.rig.session.send(Event::Library(library::Event::Loaded(first_page)));
    club.rig.session.advance(Duration::from_secs(30));
    assert!(matches!(club.state().showing.unwrap().item, Item::Notice(_)));
    club.wait(1.0);
    assert!(matches!(&club.state().showing.unwrap().item, Item::Document(shown) if shown.shown.request.number == 1));
}

#[test]
fn a_document_with_few_seconds_scrolls_on_from_where_it_was_and_reaches_every_page() {
    let mut club = rationed("a.pdf", SMALL_PRINT, 20);
    let mut starts = Vec::new();
    while club.document().turner.page == 0 {
        starts.push(club.document().scrolled);
        assert_eq!(club.turn(), [(0, 200)]);
        assert!(starts.len() < 10);
    }
    assert!(starts.len() > 2 && starts.is_sorted_by(|earlier, later| earlier < later), "{starts:?}");
    assert_eq!((club.document().shown.request.number, club.document().is_opening), (1, false));
}

#[test]
fn private_names_and_readmes_are_never_shown() {
    let names = ["s/_a.md", "s/Private notes.txt", "s/PRIVATE/b.txt", "s/_old/c/d.md", "s/README.md", "s/open.txt"];
    let mut files = names.map(|name| (name, "Hello all")).to_vec();
    files.extend([("s/_e.pdf", SMALL_PRINT), ("s/_movie.txt", MOVIE.1)]);
    let mut club = Club::with(&files, &["s", "s/_a.md", "s/PRIVATE"], Options::default());
    assert_eq!(club.reachable(), ["open.txt"]);
}

#[cfg(unix)]
#[test]
fn a_kiosk_shows_only_what_lies_inside_its_paths() {
    let items = "[[item]]\npath = '../out.txt'\n[[item]]\npath = 'link.txt'\n[[item]]\npath = 'alias.txt'\n[[item]]\npath = 'in.txt'";
    let reachable = |lock: &str, paths: &[&str], options| {
        let list = format!("{lock}\n{items}");
        let mut club = Club::of(&[("s/chessreel.toml", &list), ("t/chessreel.toml", "locked = true")]);
        for name in ["out.txt", "s/in.txt", "s/_hidden.txt"] {
            club.write(name, "Hello all");
        }
        for (target, link) in [("../out.txt", "s/link.txt"), ("_hidden.txt", "s/alias.txt")] {
            std::os::unix::fs::symlink(target, club.folder.path().join(link)).unwrap();
        }
        club.restart(paths, options);
        club.reachable()
    };
    assert_eq!(reachable("", &["s"], Options::default()), ["in.txt", "link.txt", "out.txt"]);
    assert_eq!(reachable("", &["s"], kiosk()), ["in.txt"]);
    assert_eq!(reachable("", &["s/chessreel.toml"], kiosk()), ["in.txt"]);
    assert_eq!(reachable("locked = true", &["s"], Options::default()), ["in.txt"]);
    assert_eq!(reachable("", &["s", "t"], Options::default()), ["in.txt"]);
}

#[test]
fn a_movie_from_outside_that_turns_into_prose_is_not_shown() {
    let mut club = Club::with(
        &[("s/chessreel.toml", "[[item]]\npath = '.'\n[[item]]\npath = '../a.txt'"), ("a.txt", MOVIE.1), MOVIE],
        &["s"],
        kiosk(),
    );
    club.write("a.txt", "The code for the door");
    for _ in 0..20 {
        club.wait(0.5);
        club.press(&[Key::PageDown]);
        assert!(matches!(club.player().item(), Some(Item::Movie(_))));
    }
}
