//! How a robot looks: its face, its colour, and its mood in a game.

use shakmaty::Color as Side;

use super::builder::SceneBuilder;
use crate::chess::kungfu::{Kind, Robot};
use crate::chess::movie::GameEvent;
use crate::raster::{Color, Element, Rect};
use crate::show::items::MovieItem;
use crate::view::pack::{Art, Mood, Theme};

/// `rect` is a square.
pub fn face(scene: &mut SceneBuilder, rect: Rect, robot: Robot, mood: Mood) {
    scene.push(Element::Sprite { id: Art::Face { robot, mood }.into(), rect, opacity: u8::MAX });
}

/// Its card and its bar have the pack's colour for robots, or else the one behind its face.
pub fn color(theme: &Theme, robot: Robot) -> Color {
    theme.robots.unwrap_or(color_behind_face(robot))
}

fn color_behind_face(robot: Robot) -> Color {
    Color::rgb(match robot {
        Robot::Mochi => 0xe884ad,
        Robot::Pixel => 0x3aa657,
        Robot::Gizmo => 0x1f9fa8,
        Robot::Radar => 0x2f6fe0,
        Robot::Turbo => 0xf58a1f,
        Robot::Zigzag => 0x8a4fe0,
        Robot::Omega => 0xb3213a,
    })
}

/// A robot's face follows the commentary, so that the two tell one story.
pub fn mood(movie: &MovieItem, side: Side) -> Mood {
    let run = movie.run();
    let gainer = match run.story().headline(run.board()) {
        Some(GameEvent::Result(outcome)) => outcome.winner(),
        Some(GameEvent::Captures { taker, taken, .. }) if taken.kind != Kind::Pawn => Some(taker.color),
        Some(GameEvent::Dodges { piece, .. } | GameEvent::Promotes { piece, .. }) => Some(piece.color),
        _ => None,
    };
    gainer.map_or(Mood::Calm, |gainer| if gainer == side { Mood::Happy } else { Mood::Sad })
}
