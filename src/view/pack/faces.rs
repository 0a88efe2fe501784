//! The robots' faces. Each is one drawing, with a group for each mood.

use resvg::usvg::{Options, Resolvers, Tree};
use tiny_skia::{Pixmap, Transform};

use super::pixels::Pixels;
use crate::chess::kungfu::Robot;
use crate::raster::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Happy,
    Sad,
}

impl Mood {
    pub const ALL: [Mood; 3] = [Mood::Calm, Mood::Happy, Mood::Sad];
}

fn drawing(robot: Robot) -> &'static str {
    match robot {
        Robot::Mochi => include_str!("../../../assets/faces/mochi.svg"),
        Robot::Pixel => include_str!("../../../assets/faces/pixel.svg"),
        Robot::Gizmo => include_str!("../../../assets/faces/gizmo.svg"),
        Robot::Radar => include_str!("../../../assets/faces/radar.svg"),
        Robot::Turbo => include_str!("../../../assets/faces/turbo.svg"),
        Robot::Zigzag => include_str!("../../../assets/faces/zigzag.svg"),
        Robot::Omega => include_str!("../../../assets/faces/omega.svg"),
    }
}

/// The rasterizer asks for a face once for each size, and keeps it.
pub(super) fn render(robot: Robot, mood: Mood, size: Size) -> Option<Pixels> {
    let other_moods = match mood {
        Mood::Calm => ".happy, .sad",
        Mood::Happy => ".calm, .sad",
        Mood::Sad => ".calm, .happy",
    };
    let options = Options { style_sheet: Some(format!("{other_moods} {{ display: none }}")), ..Options::default() };
    let tree = Tree::from_str(drawing(robot), &options, &Resolvers::default()).ok()?;
    let mut pixmap = Pixmap::new(size.width as u32, size.height as u32)?;
    let scale = size.width as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let data = pixmap.data().as_chunks().0.iter().map(|&rgba| u32::from_be_bytes(rgba).rotate_right(8)).collect();
    Some(Pixels { size, data })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::raster::SpriteId;
    use crate::view::pack::Art;

    #[test]
    fn every_robot_has_a_face_of_its_own_in_every_mood() {
        let mut seen = HashSet::new();
        for (robot, mood) in Robot::ALL.into_iter().flat_map(|robot| Mood::ALL.map(|mood| (robot, mood))) {
            let art = Art::Face { robot, mood };
            assert_eq!(Art::from(SpriteId::from(art)), art);
            assert!(seen.insert(render(robot, mood, Size { width: 32, height: 32 }).unwrap().data), "{art:?}");
        }
    }
}
