//! The screens of a preview, each of which a real show is brought to. A further one is a row in [`SCREENS`].

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use crate::app::session::{Session, Setup};
use crate::chess::kungfu::{Robot, Tick};
use crate::raster::Size;
use crate::services::LibraryOptions;
use crate::services::catalog::Root;
use crate::services::worker::Worker;
use crate::show::content::Source;
use crate::show::control::{Action, ListKind};
use crate::show::items::Moment;
use crate::show::league::{Duel, League};
use crate::show::messages::editor::{self, MovieFile};
use crate::show::phones::{Access, PhoneEvent, PhoneId, Wish};
use crate::show::{Event, Options};

/// Looking ahead in a movie gets so many steps after each event.
const WORK: usize = 200;

struct SampleScreen {
    name: &'static str,
    /// These are the keys of its playlist's one item.
    item: &'static str,
    /// It brings the show from that item's start to what is to be seen.
    reach: fn(&mut Session),
}

const fn screen(name: &'static str, item: &'static str, reach: fn(&mut Session)) -> SampleScreen {
    SampleScreen { name, item, reach }
}

const SCREENS: &[SampleScreen] = &[
    screen("Lesson", "path = 'lesson.txt'", |show| go_to(show, Moment::Tick(Tick(330)))),
    screen("Duel", "path = 'builtin:rush-duel'", |show| go_to(show, Moment::Tick(Tick(1500)))),
    screen("Result", "path = 'mate.txt'", |show| wait(show, 5)),
    screen("Invitation", "path = 'lesson.txt'", |show| {
        connect_phones(show);
        send(show, Event::Phone(PhoneId(1), PhoneEvent::Join(Wish::Person)));
        wait(show, 4);
    }),
    screen("Countdown to a game", "path = 'lesson.txt'", start_team_game),
    screen("Team game", "path = 'lesson.txt'", |show| {
        start_team_game(show);
        wait(show, 4);
        for (phone, squares) in [(1, [12, 28]), (2, [51, 35]), (3, [6, 21])] {
            send(show, Event::Phone(PhoneId(phone), PhoneEvent::Move(squares)));
        }
        wait(show, 1);
    }),
    screen("Game", "path = 'game.pgn'", |show| go_to(show, Moment::Ply(5))),
    screen("Puzzle", "path = 'builtin:puzzles'", |show| wait(show, 4)),
    screen("Live boards", "path = 'round.pgn'\nlive = true", |show| wait(show, 3)),
    screen("Table", "path = 'standings.csv'", |show| wait(show, 1)),
    screen("Tournament", "path = 'rapid.trf'", |show| wait(show, 1)),
    screen("League", "path = 'builtin:league'", |show| wait(show, 6)),
    screen("Records", "path = 'builtin:all-time-records'", |show| wait(show, 6)),
    screen("Notice and ticker", "path = 'welcome.md'\nticker = 'Blitz on Friday at seven'", |show| wait(show, 1)),
    screen("Countdown", "title = 'Round 4 starts in'\ncountdown = '19:30'", |show| wait(show, 1)),
    screen("Picture", "path = 'poster.svg'\ntitle = 'The cup'", |show| wait(show, 1)),
    screen("Editor", "path = 'lesson.txt'", open_editor),
    screen("Menu", "path = 'game.pgn'", |show| send(show, Event::Action(Action::Open(ListKind::Menu)))),
    screen("Table of games", "path = 'round.pgn'", |show| send(show, Event::Action(Action::Open(ListKind::Games)))),
    screen("Message", "path = 'game.pgn'", |show| {
        go_to(show, Moment::End);
        send(show, Event::Action(Action::Faster));
        wait(show, 1);
    }),
    screen("Help", "path = 'game.pgn'", |show| send(show, Event::Action(Action::Open(ListKind::Help)))),
];

macro_rules! samples {
    ($($folder:literal / $name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../../assets/", $folder, "/", $name)))),*]
    };
}

const SAMPLES: [(&str, &str); 8] = samples![
    "preview" / "lesson.txt",
    "preview" / "mate.txt",
    "preview" / "game.pgn",
    "preview" / "round.pgn",
    "preview" / "rapid.trf",
    "preview" / "poster.svg",
    "starter" / "standings.csv",
    "starter" / "welcome.md",
];

/// The samples lie in a temporary folder meanwhile. Nothing else is written.
pub fn for_each_screen(
    pack: Option<&Path>,
    size: Size,
    worker: Worker,
    mut visit: impl FnMut(&'static str, &mut Session),
) -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    for (name, text) in SAMPLES {
        fs::write(folder.path().join(name), text)?;
    }
    let list = folder.path().join("preview.toml");
    let options = Options {
        show: vec![list.display().to_string()],
        pack: pack.map(Path::to_owned),
        // Only a kiosk takes up a stored league.
        kiosk: true,
        league: Some(league()),
        records: serde_json::from_str(include_str!("../../../assets/preview/records.json"))?,
        now: Some(jiff::civil::date(2027, 3, 5).at(19, 0, 0, 0)),
        seed: 2,
        ..Options::default()
    };
    let roots = vec![Root::new(Source::File(list.clone()))];
    let library = LibraryOptions { roots, worker, ..LibraryOptions::default() };
    let mut session: Option<Session> = None;
    for screen in SCREENS {
        fs::write(&list, format!("title = 'Our chess club'\nmix = false\n[[item]]\n{}\n", screen.item))?;
        if let Some(session) = &mut session {
            session.restart(options.clone(), library.clone());
        }
        let setup = || Setup { options: options.clone(), library: library.clone(), folders: None };
        let session = session.get_or_insert_with(|| Session::new(setup(), size));
        session.settle(WORK);
        (screen.reach)(session);
        visit(screen.name, session);
    }
    Ok(())
}

fn send(show: &mut Session, event: Event) {
    show.send(event);
    show.settle(WORK);
}

fn go_to(show: &mut Session, moment: Moment) {
    send(show, Event::GoTo(moment));
}

fn wait(show: &mut Session, seconds: u32) {
    for _ in 0..seconds * 4 {
        send(show, Event::Elapsed(Duration::from_millis(250)));
    }
}

fn connect_phones(show: &mut Session) {
    send(show, Event::Access(Some(Access { host: "192.0.2.1:8064".to_owned(), code: "BCD234".to_owned() })));
    for phone in 1..=3 {
        send(show, Event::Phone(PhoneId(phone), PhoneEvent::Connect));
    }
}

fn start_team_game(show: &mut Session) {
    connect_phones(show);
    let wishes = [PhoneEvent::Join(Wish::Person), PhoneEvent::Join(Wish::Person), PhoneEvent::Help { is_white: true }];
    for (phone, wish) in (1..).zip(wishes) {
        send(show, Event::Phone(PhoneId(phone), wish));
    }
    wait(show, 1);
}

fn open_editor(show: &mut Session) {
    let (name, text) = SAMPLES[0];
    let file = MovieFile {
        name: name.to_owned(),
        path: Some(name.into()),
        folder: ".".into(),
        bytes: Some(text.as_bytes().into()),
        unsaved: None,
    };
    send(show, Event::Editor(editor::Event::Opened(Ok(file))));
    wait(show, 1);
}

fn league() -> League {
    let mut league = League::default();
    for (place, pair) in Robot::ALL.windows(2).enumerate() {
        league.add(Duel { white: pair[0], black: pair[1], winner: pair.get(place % 3).copied() });
    }
    league
}
