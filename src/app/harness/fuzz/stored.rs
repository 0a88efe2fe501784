//! The files that the show keeps for itself, which a person or a failing card may have changed.

use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::json;

use super::show::check_log;
use super::web::stays_inside;
use crate::app::harness::rig::{Rig, setup_of};
use crate::chess::kungfu::Robot;
use crate::services::catalog::{FOLDER_LIST, Memory, Root, Surveyor};
use crate::show::Options;
use crate::show::content::Source;
use crate::show::league::{Duel, Finish, League};
use crate::show::messages::store::Bookmark;
use crate::show::playlist::List;
use crate::show::records::{Leaders, RecordBook, RecordEdit, Records, Span};
use crate::text::is_unprintable;

thread_local! {
    static RIG: RefCell<Rig> = RefCell::new(Rig::new(&[], 200, 112));
}

/// Draws each of the built-in items, with a mix among them, and then lets `more` go on with the show.
fn play(names: &[&str], options: Options, more: impl FnOnce(&mut Rig)) {
    RIG.with_borrow_mut(|rig| {
        let now = Some(jiff::civil::date(2027, 3, 5).at(19, 0, 0, 0));
        let mut setup = setup_of(&names.iter().map(Path::new).collect::<Vec<_>>(), Options { now, ..options });
        setup.library.flags.mix = setup.options.bookmark.as_ref().map(|_| 2);
        rig.work_limit = 0;
        rig.session.restart(setup.options, setup.library);
        for _ in names {
            rig.advance(Duration::from_secs(2));
            assert!(rig.item_name().is_some(), "the show has not begun");
            rig.draw();
            rig.next_item();
        }
        more(rig);
        check_log(rig);
    });
}

/// The leaders are in order, a player who is removed leaves no trace, and the next game is counted.
pub fn records(bytes: &[u8]) {
    let Ok(book) = serde_json::from_slice::<RecordBook>(bytes) else { return };
    assert_eq!(serde_json::from_value(json!(book)).ok().as_ref(), Some(&book));

    let mut records = Records::new(book.clone());
    for Leaders { belts, streaks, .. } in [Span::Week, Span::AllTime].map(|span| records.leaders(span)) {
        assert!(belts.len().max(streaks.len()) <= Leaders::PLACES);
        assert!(belts.is_sorted_by(|one, next| one.1 >= next.1) && streaks.is_sorted_by(|one, next| one.1 >= next.1));
        assert!(!streaks.iter().any(|(name, _)| name.text.contains(is_unprintable)));
    }
    for row in records.rows() {
        records.edit(&RecordEdit::Remove(row.id));
    }
    assert!(records.rows().is_empty() && records.leaders(Span::AllTime).is_empty());

    let pages = ["builtin:records", "builtin:all-time-records", "builtin:best-win", "builtin:rest"];
    play(&pages, Options { records: book, ..Options::default() }, |rig| {
        rig.open_to_phones();
        for phone in [7, 8] {
            rig.use_phone(phone, json!("connect"));
            rig.use_phone(phone, json!({ "join": "person" }));
        }
        rig.advance(Duration::from_secs(20));
        rig.use_phone(8, json!("leave"));
        assert!(rig.visitors_game().is_some_and(|game| game.is_over) && rig.players_in_records() > 0);
    });
}

/// A league that is taken has a table that adds up, and is still taken after the next duel.
pub fn league(bytes: &[u8]) {
    let Some(mut league) = serde_json::from_slice(bytes).ok().filter(League::is_possible) else { return };
    play(&["builtin:league", "builtin:rest"], Options { league: Some(league.clone()), ..Options::default() }, |_| {});
    league.add(Duel { white: Robot::Turbo, black: Robot::Radar, winner: None });
    let total = |finish| league.table().iter().map(|standing| standing.count(finish)).sum::<usize>();
    assert!(league.is_possible() && total(Finish::Won) == total(Finish::Lost));
    assert_eq!(total(Finish::Won) + total(Finish::Drawn) / 2, league.duels_played());
}

/// The show starts from any bookmark, and goes on.
pub fn bookmark(bytes: &[u8]) {
    const SHOW: [&str; 3] = ["builtin:rest", "builtin:puzzles", "builtin:opera-game"];
    let Ok(bookmark) = serde_json::from_slice::<Bookmark>(bytes) else { return };
    let bookmark = Some(Bookmark { show: SHOW.map(str::to_owned).into(), ..bookmark });
    play(&SHOW, Options { kiosk: true, bookmark, ..Options::default() }, |rig| assert!(rig.items_played() > 1));
}

/// The last good lists, in which FOLDER stands for a folder whose list is broken. No memory makes a private file play.
pub fn lists(bytes: &[u8]) {
    let outer = tempfile::tempdir().expect("there is a temporary folder");
    let folder = outer.path().join("show");
    fs::create_dir(&folder).expect("the folder is writable");
    for (name, text) in [(FOLDER_LIST, "[[item"), ("a.txt", "e2 e4 0"), ("b.md", "# B"), ("private.md", "# Fees")] {
        fs::write(folder.join(name), text).expect("the folder is writable");
    }
    let quoted = json!(folder).to_string();
    let stored = String::from_utf8_lossy(bytes).replace("FOLDER", quoted.trim_matches('"'));
    fs::write(outer.path().join("lists.json"), stored).expect("the folder is writable");

    let memory = Memory::open(outer.path(), false);
    let last_good = memory.last_good(&folder.join(FOLDER_LIST).to_string_lossy()).cloned();
    let list = last_good.as_ref().and_then(|good| List::parse(FOLDER_LIST, &good.text).ok());
    if !list.as_ref().is_none_or(stays_inside) {
        return;
    }
    let plan = Surveyor { roots: vec![Root::new(Source::File(folder))], memory, ..Surveyor::default() }.plan();
    for name in plan.entries.iter().filter_map(|entry| entry.source.path()?.to_str()) {
        let (good, list) = last_good.as_ref().zip(list.as_ref()).expect("a list with no good version plays nothing");
        let is_known = list.items.is_some() || good.files.contains(name);
        assert!(is_known && (!name.ends_with("private.md") || good.text.to_lowercase().contains("priv")), "{name}");
    }
}

/// A second start changes nothing, and no value in the file can add a line to what the system's services read.
#[cfg(target_os = "linux")]
pub fn card_settings(bytes: &[u8]) {
    const VARIABLES: [&str; 3] = ["SETTINGS_PATHS", "TZ", "LANGUAGE"];
    let root = tempfile::tempdir().expect("there is a temporary folder");
    let card_file = "boot/firmware/chessreel-settings.txt";
    for (name, content) in [("usr/sbin/smbd", &[][..]), ("usr/sbin/sshd", &[]), (card_file, bytes)] {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().expect("it has a folder")).expect("the folder is writable");
        fs::write(path, content).expect("the folder is writable");
    }
    let system = crate::services::system::System { root: root.path().to_owned() };
    let start = || {
        system.apply_settings().expect("the folder is writable");
        let outputs = ["show.env", "country", "ssh-key", "share-password", "wifi.nmconnection", "phones.env"]
            .map(|name| fs::read_to_string(root.path().join("run/chessreel-settings").join(name)).unwrap_or_default());
        (outputs, fs::read(root.path().join(card_file)).expect("the file is still there"))
    };
    let first = start();
    assert_eq!(start(), first);
    crate::show::words::use_language(&Default::default(), None);

    let [variables, country, key, share_password, connection, _] = first.0;
    assert!(variables.lines().all(|line| line.split_once('=').is_some_and(|(name, _)| VARIABLES.contains(&name))));
    assert!(country.len() <= 3 && key.lines().count() <= 1 && [0, 2].contains(&share_password.lines().count()));
    assert!([0, 10, 13, 24].contains(&connection.lines().count()), "{connection}");
}
