//! The 1080p shows that are measured, each of which makes one frame after another.

use std::fs;
use std::path::Path;
use std::time::Duration;

use chessreel::harness::Rig;
use image::{Rgb, RgbImage};
use tempfile::TempDir;

pub const FRAME: Duration = Duration::from_micros(16_667);

/// The items of [`Scene::club`]. Those with a board stand between those without, since such a fade costs most.
pub const CLUB: [&str; 11] = [
    "game.pgn",
    "wide.png",
    "upright.png",
    "lesson.txt",
    "welcome.md",
    "builtin:rush-duel",
    "standings.csv",
    "rapid.trf",
    "poster.svg",
    "builtin:duel",
    "round.pgn",
];

pub struct Scene {
    pub rig: Rig,
    _folder: TempDir,
}

impl Scene {
    /// A show of one file, so many times over.
    pub fn of(text: &str, copies: usize) -> Scene {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("item");
        fs::write(&path, text).unwrap();
        Scene { rig: Rig::new(&vec![path.as_path(); copies], 1920, 1080), _folder: folder }
    }

    pub fn built_in_show() -> Scene {
        Scene { rig: Rig::new(&[Path::new("builtin:demo")], 1920, 1080), _folder: tempfile::tempdir().unwrap() }
    }

    pub fn club() -> Scene {
        let folder = tempfile::tempdir().unwrap();
        let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
        let mut list = String::from("title = 'Our chess club'\n");
        for name in CLUB {
            let path = folder.path().join(name);
            let photo =
                |width, height| RgbImage::from_fn(width, height, |x, y| Rgb([x, y, x ^ y].map(|sum| sum as u8)));
            match name {
                "wide.png" => photo(1920, 1080).save(path).unwrap(),
                "upright.png" => photo(810, 1080).save(path).unwrap(),
                "welcome.md" | "standings.csv" => _ = fs::copy(assets.join("starter").join(name), path).unwrap(),
                _ if name.starts_with("builtin:") => {}
                _ => _ = fs::copy(assets.join("preview").join(name), path).unwrap(),
            }
            list += &format!("[[item]]\npath = '{name}'\nlive = {}\n", name == "round.pgn");
        }
        let path = folder.path().join("club.toml");
        fs::write(&path, list).unwrap();
        Scene { rig: Rig::new(&[&path], 1920, 1080), _folder: folder }
    }

    /// Without comments, so that its frames are those of glides.
    pub fn game() -> Scene {
        let game = include_str!("../../movies/classics/game-of-the-century.pgn");
        Scene::of(&game.split(['{', '}']).step_by(2).collect::<String>(), 1)
    }

    /// They move for 100 frames.
    pub fn eight_movers() -> Scene {
        let mut movie = String::from("txt Eight pawns set off at once. 0\ntxt End 6000\n");
        for (file, [from, to]) in ('a'..='h').zip([[2, 4], [7, 5]].into_iter().cycle()) {
            movie += &format!("{file}{from} {file}{to} 300\n");
        }
        let mut scene = Scene::of(&movie, 1);
        scene.rig.seek(310);
        scene.rig.draw();
        scene
    }

    /// Two items of 32 pieces that all move, with every helperline.
    pub fn crowd() -> Scene {
        let mut movie = String::new();
        for (color, from, to) in [("white", 1, 3), ("white", 2, 4), ("black", 7, 5), ("black", 8, 6)] {
            for file in 'a'..='h' {
                // Pieces fly to the next item's places, but with a token among them they fade, which costs more.
                let kind = if (file, from) == ('a', 2) { "circle" } else { "queen" };
                let tick = u32::from(from == 1 || from == 8);
                movie += &format!("- {color}{kind} {file}{from}\n{file}{from} {file}{to} {tick}\n");
            }
        }
        let mut scene = Scene::of(&(movie + "+ setgamespeed 2 0\ntxt All at once. 0\ntxt End 6000"), 2);
        scene.rig.type_keys("H");
        scene
    }

    /// For a [`Scene::crowd`]. The fade takes 36 frames.
    pub fn start_fade(&mut self) {
        self.rig.seek(100);
        self.rig.draw();
        self.rig.next_item();
        self.rig.step_on();
    }

    /// Waits as the loop would.
    pub fn wait_for_frame(&mut self) {
        self.rig.advance(self.rig.next_change().clamp(FRAME, Duration::from_secs(1)));
    }

    /// Draws the next frame in which anything changes.
    pub fn next_frame(&mut self) {
        self.wait_for_frame();
        while self.rig.draw_next() == 0 {
            self.wait_for_frame();
        }
    }

    pub fn repaint(&mut self) {
        assert_eq!(self.rig.draw_from_scratch(), 1920 * 1080);
    }

    pub fn assert_damage_was_right(&mut self) {
        self.rig.draw();
        let by_damage = self.rig.pixels().to_vec();
        self.repaint();
        assert!(self.rig.pixels() == by_damage);
    }
}
