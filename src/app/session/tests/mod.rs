//! The show as a person meets it: through keys, clicks and pad buttons, on a simulated clock.

mod day;
mod duels;
mod editor;
mod kiosk;
mod languages;
mod live;
mod mix;
mod notices;
mod packs;
mod phones;
mod playback;
mod playing;
mod playlists;
mod puzzles;
mod records;
mod remote;
mod schedule;
mod show;
mod sound;
mod tables;
mod takes;
mod teams;
mod viewer;
mod waiting;
mod wall;

use std::path::{Path, PathBuf};
use std::time::Duration;

use shakmaty::Square;
use tempfile::TempDir;

use super::Effect;
use crate::app::harness::{Rig, setup_of};
use crate::raster::{Point, Rect, Size};
use crate::services::store::Folders;
use crate::show::control::{Action, Button, ClickTarget, Input, Key, PadId};
use crate::show::items::{GameItem, Item, MovieItem};
use crate::show::messages::store::Bookmark;
use crate::show::playlist::ItemSettings;
use crate::show::{Event, Options, Player, State};

const SIZE: Size = Size { width: 640, height: 360 };

/// A folder of files, and a show that plays some of them.
struct Club {
    folder: TempDir,
    /// Where the show stores things.
    home: TempDir,
    rig: Rig,
}

impl Club {
    /// Plays the first file.
    fn new(files: &[(&str, &str)]) -> Club {
        Club::with(files, &[files[0].0], Options::default())
    }

    fn with(files: &[(&str, &str)], paths: &[&str], options: Options) -> Club {
        let mut club = Club::of(files);
        club.restart(paths, options);
        club
    }

    fn shuffled(files: &[(&str, &str)], paths: &[&str], options: Options) -> Club {
        let mut club = Club::of(files);
        club.start(paths, options, shuffle(true), Duration::ZERO);
        club
    }

    /// Makes a folder of these files, and starts no show yet.
    fn of(files: &[(&str, &str)]) -> Club {
        let club =
            Club { folder: tempfile::tempdir().unwrap(), home: tempfile::tempdir().unwrap(), rig: Rig::new(&[], 1, 1) };
        for (name, text) in files {
            club.write(name, text);
        }
        club
    }

    fn restart(&mut self, paths: &[&str], options: Options) {
        self.start(paths, options, ItemSettings::default(), Duration::ZERO);
    }

    fn start(&mut self, paths: &[&str], options: Options, settings: ItemSettings, delay: Duration) {
        let paths: Vec<PathBuf> = paths.iter().map(|name| self.folder.path().join(name)).collect();
        let mut setup = setup_of(&paths.iter().map(PathBuf::as_path).collect::<Vec<_>>(), options);
        for root in &mut setup.library.roots {
            root.settings = settings.clone().into();
        }
        setup.library.flags.delay = delay;
        let home = Some(self.home.path().to_owned());
        let saved_movies = Some(self.home.path().join("movies"));
        setup.folders = Some(Folders { state: home.clone(), runtime: home, saved_movies, ..Folders::default() });
        // The last show ends as in a crash, before the next begins.
        self.rig.session.crash_note = None;
        self.rig = Rig::start(setup, SIZE);
    }

    fn player(&self) -> &Player {
        self.rig.session.player()
    }

    fn state(&self) -> State<'_> {
        self.player().state()
    }

    fn act(&mut self, action: Action) {
        self.rig.send(Event::Action(action));
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Bookmark::load(self.home.path())
    }

    /// The moves of each take in `recovered/`, in the order of their files.
    fn recovered(&self) -> Vec<String> {
        let read =
            |number| std::fs::read_to_string(self.home.path().join(format!("recovered/take-auto-{number}.txt"))).ok();
        (1..).map_while(read).map(|take| moves_in(&take).join(", ")).collect()
    }

    fn remove(&self, name: &str) {
        std::fs::remove_file(self.folder.path().join(name)).unwrap();
    }

    fn logged(&mut self) -> Vec<String> {
        let prefix = format!("{}/", self.folder.path().display());
        self.rig.take_log().iter().map(|message| message.replace(&prefix, "")).collect()
    }

    fn write(&self, name: &str, text: &str) {
        write(&self.folder.path().join(name), text);
    }

    fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds * 20.0).round() as u32 {
            self.rig.advance(Duration::from_millis(50));
        }
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.rig.press(key);
        }
    }

    fn push(&mut self, pad: usize, buttons: &[Button]) {
        for &button in buttons {
            self.rig.input(Input::PadDown { pad: PadId(pad), button, repeat: false });
            self.rig.input(Input::PadUp { pad: PadId(pad), button });
        }
    }

    fn region(&mut self, wanted: impl Fn(ClickTarget) -> bool) -> Rect {
        self.rig.draw();
        self.rig
            .session
            .screen
            .regions
            .iter()
            .find(|region| wanted(region.target))
            .expect("the region is on screen")
            .rect
    }

    fn drag(&mut self, from: Point, to: Point) {
        for input in
            [Input::PointerMoved(from), Input::PointerDown(from), Input::PointerMoved(to), Input::PointerUp(to)]
        {
            self.rig.input(input);
        }
    }

    fn click(&mut self, action: Action) {
        let at = self.region(|target| target == ClickTarget::Button(action)).center();
        self.drag(at, at);
    }

    fn drag_piece(&mut self, from: Square, to: Square) {
        let board = self.region(|target| matches!(target, ClickTarget::Board { .. }));
        let flipped = self.state().showing.unwrap().flipped;
        let [from, to] = [from, to].map(|square| {
            let seen = if flipped { square.flip_horizontal() } else { square.flip_vertical() };
            let pixels = |index: u32| (2 * index as i32 + 1) * board.width / 16;
            Point { x: board.x + pixels(seen.file().to_u32()), y: board.y + pixels(seen.rank().to_u32()) }
        });
        self.drag(from, to);
    }

    /// Goes down the open list with the pad, to the row that starts with `label`, and picks it.
    fn choose(&mut self, label: &str) {
        for _ in 0..200 {
            let list = &self.state().ui.overlay.as_ref().expect("a list is open").list;
            if list.row(list.selected).unwrap().cells[0].starts_with(label) {
                return self.push(0, &[Button::A]);
            }
            self.push(0, &[Button::Down]);
        }
        panic!("no row starts with {label}");
    }

    fn movie(&self) -> &MovieItem {
        let Some(Item::Movie(movie)) = self.player().item() else { panic!("expected a movie") };
        movie
    }

    fn game(&self) -> &GameItem {
        let Some(Item::Game(game)) = self.player().item() else { panic!("expected a game") };
        game
    }

    fn toast(&self) -> &str {
        self.state().ui.toast.as_ref().map_or("", |(message, _)| message)
    }

    /// A movie's title, or a game's White.
    fn item(&self) -> String {
        match self.player().item().unwrap() {
            Item::Movie(movie) => movie.title.clone(),
            Item::Game(game) => game.game.header.players.white.name.clone().unwrap(),
            Item::Wall(_) => "Wall".to_owned(),
            Item::Notice(_) | Item::Document(_) => "Notice".to_owned(),
            Item::Slide(_) => "Picture".to_owned(),
            Item::Table(table) => table.title.clone(),
            Item::Page(item) => format!("{:?}", item.page),
            Item::Message(message) => message.heading.text(),
        }
    }

    /// The item on screen, and those that `key` leads to.
    fn items(&mut self, key: Key, count: usize) -> String {
        let mut items = vec![self.item()];
        while items.len() < count {
            self.press(&[key]);
            items.push(self.item());
        }
        items.join(" ")
    }

    fn effects(&mut self) -> Vec<Effect> {
        self.rig.session.take_effects()
    }

    fn printed(&mut self, key: &str) -> String {
        self.rig.type_keys(key);
        let Some(Effect::Print(text)) = self.effects().pop() else { panic!("expected a printout") };
        text
    }
}

fn shuffle(is_on: bool) -> ItemSettings {
    ItemSettings { shuffle_group: is_on.then_some(0), ..ItemSettings::default() }
}

fn moves_in(take: &str) -> Vec<&str> {
    take.lines().filter(|line| !line.is_empty() && !line.starts_with(['-', '#'])).collect()
}

fn write(path: &Path, text: &str) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

/// Games whose Whites are `prefix` and a number from 1.
fn games(prefix: &str, count: usize) -> String {
    (1..=count)
        .map(|number| format!("[White \"{prefix}{number}\"]\n[Black \"Hübner\"]\n\n1. e4 e5 2. Nf3 1-0\n\n"))
        .collect()
}
