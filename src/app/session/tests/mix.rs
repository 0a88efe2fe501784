//! The mix, and the items that take turns by `every`, by `pick` or as games among notices.

use super::*;

const SHORT: &str = "e2 e4 0\n+ restart 1000";
const MOVIES: [(&str, &str); 3] = [("s/a.txt", SHORT), ("s/b.txt", SHORT), ("s/c.txt", SHORT)];

/// Plays the folder `s`, which holds the movies a, b and c besides `files`.
fn club(list: &str, files: &[(&str, &str)]) -> Club {
    let files = [&MOVIES, files, &[("s/chessreel.toml", list)]].concat();
    Club::with(&files, &["s"], Options { kiosk: true, ..Options::default() })
}

impl Club {
    fn file(&self) -> &str {
        self.rig.item_name().unwrap()
    }

    /// A built-in item is "*", a game is its White, and any other item is the start of its file's name.
    fn short_item(&self) -> String {
        match self.player().item() {
            _ if self.file().starts_with("builtin:") => "*".to_owned(),
            Some(Item::Game(_)) => self.item(),
            _ => Path::new(self.file()).file_stem().unwrap().to_string_lossy().into_owned(),
        }
    }

    /// The item on screen, and those that Page Down leads to.
    fn paged(&mut self, count: usize) -> String {
        let mut items = vec![self.short_item()];
        while items.len() < count {
            self.rig.next_item();
            items.push(self.short_item());
        }
        items.join(" ")
    }

    /// The item on screen and those that begin by themselves, each with its second.
    fn watched(&mut self, seconds: u64) -> Vec<(String, u64)> {
        let mut items = vec![(self.short_item(), 0)];
        for second in 1..=seconds {
            let before = self.rig.items_played();
            self.rig.advance(Duration::from_secs(1));
            if self.rig.items_played() != before {
                items.push((self.short_item(), second));
            }
        }
        items
    }

    fn builtins_played(&self) -> Vec<String> {
        self.player().played().0.iter().filter(|name| name.starts_with("builtin:")).cloned().collect()
    }
}

fn names(items: &[(String, u64)], is_wanted: impl Fn(&str) -> bool) -> String {
    items.iter().map(|(name, _)| name.as_str()).filter(|name| is_wanted(name)).collect::<Vec<_>>().join(" ")
}

/// The first items of the built-in show as it plays by itself.
fn builtin_show(count: usize) -> Vec<String> {
    let mut rig = Rig::new(&[Path::new("builtin:demo")], 48, 32);
    (1..count).for_each(|_| rig.next_item());
    rig.session.player().played().0.iter().cloned().collect()
}

#[test]
fn one_built_in_item_follows_every_two_and_going_back_leaves_them_out() {
    let mut club = club("mix = 2", &[]);
    assert_eq!(club.paged(12), "a b * c a * b c * a b *");
    assert_eq!(club.builtins_played(), builtin_show(4));
    assert_eq!(club.items(Key::PageUp, 4).rsplitn(4, ' ').take(3).collect::<String>(), "CAB");
}

#[test]
fn the_mix_goes_on_after_a_restart() {
    for (steps, after_restart) in [(4, "c a * b c *"), (5, "a * b c * a"), (6, "a b * c a *")] {
        let mut club = club("mix = 2", &[]);
        club.paged(steps);
        club.rig.session.shut_down();
        let mut played = club.builtins_played();
        club.restart(&["s"], Options { kiosk: true, bookmark: club.bookmark(), ..Options::default() });
        assert_eq!(club.paged(6), after_restart);
        played.extend(club.builtins_played());
        assert_eq!(played, builtin_show(played.len()));
    }
}

#[test]
fn a_locked_screen_has_a_mix_unless_its_list_has_items_or_says_no() {
    for (list, items) in [
        ("", "a b c a"),
        ("locked = true", "a b * c"),
        ("locked = true\nmix = 0", "a b c a"),
        ("locked = true\nmix = off", "a b c a"),
        ("mix = true", "a b * c"),
        ("locked = true\n[[item]]\npath = '.'\nothers = true", "a b c a"),
        ("mix = 1\n[[item]]\npath = 'c.txt'", "c * c *"),
    ] {
        assert_eq!(club(list, &[]).paged(4), items, "{list}");
    }
}

#[test]
fn the_list_that_a_phone_writes_does_not_end_the_mix() {
    let list = "locked = true\n[[item]]\npath = '.'\nothers = true\n[[item]]\ntext = 'Hello'";
    let files = [&MOVIES[..], &[("s/chessreel.toml", list)]].concat();
    let mut club = Club::with(&files, &["s"], Options { takes_uploads: true, ..Options::default() });
    assert_eq!(club.paged(4), "a b * c");
}

#[test]
fn a_lone_notice_gives_way_and_the_mix_keeps_the_clubs_look() {
    let mut club = club("mix = 1\npack = 'builtin:jade'\n[[item]]\ntext = 'Hello'", &[]);
    assert_eq!(names(&club.watched(12), |_| true), "chessreel *");
    assert_eq!(club.player().pack(), Some(&"builtin:jade".into()));
}

#[test]
fn the_mix_waits_until_a_live_round_is_over() {
    let round = |result| format!("[White \"A\"]\n[Black \"B\"]\n\n1. e4 e5 {result}\n");
    let list = "mix = 1\n[[item]]\npath = 'a.txt'\n[[item]]\npath = 'r.pgn'\nlive = true\nseconds = 10";
    let mut club = club(list, &[("s/r.pgn", &round("*"))]);
    assert!(names(&club.watched(90), |_| true).starts_with("a r a r a r"));
    assert_eq!(club.builtins_played(), [""; 0]);
    club.write("s/r.pgn", &round("1-0"));
    assert!(names(&club.watched(30), |_| true).contains('*'));
}

#[test]
fn a_sponsor_is_not_buried_by_the_mix_or_by_a_list_with_every() {
    let sponsor = "[[item]]\npath = 'c.txt'\nevery = 2\n[[item]]\npath = 'a.txt'\n[[item]]\npath = 'b.txt'\n";
    for list in [format!("mix = 2\n{sponsor}"), format!("{sponsor}[[item]]\npath = 'builtin:demo'\nevery = 1")] {
        let mut club = club(&list, &[]);
        let items = club.watched(600);
        let all = names(&items, |_| true);
        assert!(!all.contains("* *") && all.matches('*').count() >= 4, "{all}");
        // Whoever pages through the built-in show lets no duel end, and so sees no league.
        let played: Vec<String> = club.builtins_played().into_iter().filter(|name| name != "builtin:league").collect();
        assert_eq!(played, builtin_show(played.len()));
        // It waits for no more than the item that is on when it falls due.
        let mut due = 0;
        for pair in items.windows(2).filter(|pair| pair[1].0 == "c") {
            assert!(due == 0 || pair[0].1 <= due + 12, "{items:?}");
            due = pair[1].1 + 120;
        }
        assert!(all.matches('c').count() >= 4, "{all}");
    }
}

#[test]
fn the_mix_fills_the_time_between_items_that_all_have_every() {
    let items = club("mix = 5\n[[item]]\npath = 'a.txt'\nevery = 2", &[]).watched(110);
    assert_eq!(names(&items, |name| name != "*"), "a");
}

#[test]
fn every_on_a_folder_plays_one_of_its_items_each_time_or_as_many_as_it_picks() {
    let games = games("G", 3);
    let files =
        [("s/f/g.pgn", &*games), ("s/f/x.txt", SHORT), ("s/f/y until 2020-01-01.txt", SHORT), ("s/f/z.txt", SHORT)];
    for (pick, at_a_time) in [("", 1), ("pick = 2", 2)] {
        let list =
            format!("[[item]]\npath = 'a.txt'\n[[item]]\npath = 'b.txt'\n[[item]]\npath = 'f'\nevery = 1\n{pick}");
        let mut club = Club::of(&[&MOVIES[..], &files, &[("s/chessreel.toml", &list)]].concat());
        club.restart(&["s"], Options { now: "2027-03-05T12:00".parse().ok(), ..Options::default() });
        let items = club.watched(520);
        let is_own = |name: &str| !["a", "b"].contains(&name);
        assert!(names(&items, is_own).starts_with("G1 x z G2 x z G3"), "{items:?}");
        assert!(names(&items, |name| !is_own(name)).starts_with(&"a b ".repeat(12)), "{items:?}");
        let runs = items.split(|(name, _)| !is_own(name)).filter(|run| !run.is_empty());
        assert!(runs.take(6).all(|run| run.len() == at_a_time), "{items:?}");
    }
}

#[test]
fn pick_on_a_folder_plays_so_many_a_pass_and_is_reported_on_one_item() {
    let files = [("s/f/x.txt", SHORT), ("s/f/y.txt", SHORT), ("s/f/z.txt", SHORT)];
    let mut club = club("[[item]]\npath = 'a.txt'\npick = 2\n[[item]]\npath = 'f'\npick = 2", &files);
    assert_eq!(club.paged(9), "a x y a x z a y z");
    assert_eq!(club.items(Key::PageUp, 9), "Z Y A Z X A Y X A");
    assert!(club.logged()[0].starts_with("s/chessreel.toml:1: pick: \"a.txt\" is one item"));
}

#[test]
fn seconds_on_the_built_in_show_cuts_its_duels_too() {
    let items = club("[[item]]\npath = 'builtin:demo'\nseconds = 5", &[]).watched(40);
    assert!(items.len() >= 8, "{items:?}");
}

#[test]
fn games_among_notices_get_about_a_third_of_a_pass_and_at_least_one() {
    let (first, second) = (games("G", 5), games("H", 5));
    for (notices, played) in [(1, "G1 | H1 | G2 | H2 |"), (60, "G1 G2 H1 | G3 H2 H3 | G4 G5 H4 |")] {
        let names: Vec<String> = (0..notices).map(|number| format!("s/n{number}.md")).collect();
        let mut files = vec![("s/g.pgn", &*first), ("s/h.pgn", &*second)];
        files.extend(names.iter().map(|name| (name.as_str(), "Hello")));
        let items = Club::with(&files, &["s"], Options::default()).paged(3 * notices + 9).replace("n0", "|");
        let items: Vec<&str> = items.split(' ').filter(|item| !item.starts_with('n')).collect();
        assert!(items.join(" ").starts_with(played), "{items:?}");
    }
}

#[test]
fn games_keep_their_share_when_their_file_gets_an_item_beside_the_folders() {
    let list = "[[item]]\npath = 'g.pgn'\n[[item]]\npath = '.'\nothers = true";
    assert_eq!(club(list, &[("s/g.pgn", &games("G", 5)), ("s/n.md", "Hello")]).paged(6), "G1 a b c n G2");
}

#[test]
fn a_bookmark_at_a_game_that_has_no_slot_in_its_pass_still_opens_there() {
    let (first, second) = (games("G", 5), games("H", 5));
    let mut club = club("", &[("s/g.pgn", &first), ("s/h.pgn", &second), ("s/n.md", "Hello")]);
    club.rig.session.shut_down();
    let path = |name| club.folder.path().join(name).to_string_lossy().into_owned();
    let bookmark =
        Bookmark { show: vec![path("s")], file: path("s/h.pgn"), nth: 2, game: Some(2), ..Bookmark::default() };
    club.restart(&["s"], Options { kiosk: true, bookmark: Some(bookmark), ..Options::default() });
    assert_eq!(club.paged(3), "H3 n a");
}

#[test]
fn a_game_in_the_mix_takes_about_a_minute_and_holds_its_turning_point() {
    let shuffles = |count| "Nf3 Nf6 Ng1 Ng8 ".repeat(count);
    let wordy = "Nf3 {A comment that takes some seconds to read.} Nf6 Ng1 Ng8 ".repeat(20);
    for moves in [shuffles(15), shuffles(35), shuffles(70), wordy] {
        let game = format!("[White \"G\"]\n\n1. {moves} e4 e5 Qh5 Nc6 Qxf7+ Kxf7 d3 0-1");
        let mut club = club("mix = 1\n[[item]]\npath = 'g.pgn'", &[("s/g.pgn", &game)]);
        let (mut tenths, mut held) = (0, 0);
        while club.rig.items_played() == 1 {
            held += usize::from(club.game().depth() == club.game().game.plies - 2);
            club.rig.advance(Duration::from_millis(100));
            tenths += 1;
        }
        assert!((550..=650).contains(&tenths) && held >= 20, "{tenths} and {held} for {moves}");
    }
}
