//! The show as a person meets it: through keys, clicks and pad buttons, on a simulated clock.

mod kiosk;
mod live;
mod playback;
mod playing;
mod playlists;
mod viewer;

use std::path::{Path, PathBuf};
use std::time::Duration;

use shakmaty::Square;
use tempfile::TempDir;

use super::stage::{GameStage, MovieStage, Stage};
use super::{Options, Request};
use crate::control::{Action, Button, ClickTarget, Input, Key, PadId};
use crate::harness::Rig;
use crate::raster::{Point, Rect, Size};

const SIZE: Size = Size { width: 640, height: 360 };

/// A folder of files, and a show that plays some of them.
struct Club {
    folder: TempDir,
    rig: Rig,
}

impl Club {
    /// Plays the first file.
    fn new(files: &[(&str, &str)]) -> Club {
        Club::with(files, &[files[0].0], Options::default())
    }

    fn with(files: &[(&str, &str)], paths: &[&str], options: Options) -> Club {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| write(&folder.path().join(name), text));
        Club { rig: rig(folder.path(), paths, options), folder }
    }

    fn restart(&mut self, paths: &[&str], options: Options) {
        self.rig = rig(self.folder.path(), paths, options);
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
        (0..(seconds * 20.0).round() as u32).for_each(|_| self.rig.advance(Duration::from_millis(50)));
    }

    fn press(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.rig.input(Input::Key { key, shift: false, repeat: false }));
    }

    fn push(&mut self, pad: usize, buttons: &[Button]) {
        for &button in buttons {
            self.rig.input(Input::PadDown { pad: PadId(pad), button, repeat: false });
            self.rig.input(Input::PadUp { pad: PadId(pad), button });
        }
    }

    fn region(&mut self, wanted: impl Fn(ClickTarget) -> bool) -> Rect {
        self.rig.draw();
        self.rig.screen.regions().iter().find(|region| wanted(region.target)).expect("the region is on screen").rect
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
        let flipped = self.rig.player.showing.as_ref().unwrap().flipped;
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
            let list = &self.rig.player.overlay.as_ref().expect("a list is open").list;
            if list.row(list.selected).unwrap().cells[0].starts_with(label) {
                return self.push(0, &[Button::A]);
            }
            self.push(0, &[Button::Down]);
        }
        panic!("no row starts with {label}");
    }

    fn movie(&self) -> &MovieStage {
        let Some(Stage::Movie(movie)) = self.rig.player.stage() else { panic!("expected a movie") };
        movie
    }

    fn game(&self) -> &GameStage {
        let Some(Stage::Game(game)) = self.rig.player.stage() else { panic!("expected a game") };
        game
    }

    fn toast(&self) -> &str {
        self.rig.player.toast.as_ref().map_or("", |(message, _)| message)
    }

    /// A movie's title, or a game's White.
    fn item(&self) -> String {
        match self.rig.player.stage().unwrap() {
            Stage::Movie(movie) => movie.title.clone(),
            Stage::Game(game) => game.game.header.players.white.name.clone().unwrap(),
            Stage::Wall(_) => "Wall".to_owned(),
            Stage::Picture(_) => "Picture".to_owned(),
            Stage::Notice { heading, .. } => heading.clone(),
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

    fn requests(&mut self) -> Vec<Request> {
        self.rig.player.take_requests()
    }

    fn printed(&mut self, key: &str) -> String {
        self.rig.type_keys(key);
        let Some(Request::Print(text)) = self.requests().pop() else { panic!("expected a printout") };
        text
    }
}

fn rig(folder: &Path, paths: &[&str], options: Options) -> Rig {
    let paths: Vec<PathBuf> = paths.iter().map(|name| folder.join(name)).collect();
    Rig::with_options(&paths.iter().map(PathBuf::as_path).collect::<Vec<_>>(), SIZE, options)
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
