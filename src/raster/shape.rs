//! Anti-aliased shapes, each drawn once into a mask.

use tiny_skia::{FillRule, Path, PathBuilder, Transform};

use super::bitmap::Mask;
use super::{Point, Rect};

/// Relative to the point that it is drawn at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Disc {
        radius: i32,
    },
    Ring {
        radius: i32,
        width: i32,
    },
    /// A disc that fades towards its rim.
    Glow {
        radius: i32,
    },
    /// The outline of a square around the point.
    Frame {
        side: i32,
        width: i32,
    },
    Cross {
        side: i32,
        width: i32,
    },
    Arrow {
        to: Point,
        width: i32,
    },
    /// It narrows and fades from the point towards `to`.
    Streak {
        to: Point,
        width: i32,
    },
}

impl Shape {
    pub(super) fn bounds(self) -> Rect {
        let center = Point::default();
        match self {
            Shape::Disc { radius } | Shape::Ring { radius, .. } | Shape::Glow { radius } => {
                Rect::around(center, 2 * radius, 2 * radius)
            }
            Shape::Frame { side, .. } | Shape::Cross { side, .. } => Rect::around(center, side, side),
            Shape::Streak { to, width } => {
                Rect::around(center, width, width).union(Rect::around(to, width / 4, width / 4))
            }
            Shape::Arrow { to, width } => {
                Rect::default().union(Rect::new(to.x, to.y, 0, 0)).inset(-2 * width, -2 * width)
            }
        }
    }

    pub(super) fn mask(self) -> Mask {
        let area = self.bounds();
        // How far inside the shape a pixel's centre is gives its coverage.
        let inside = |depth: f32| (depth + 0.5).clamp(0.0, 1.0);
        let distance = |x: f32, y: f32| (x * x + y * y).sqrt();
        match self {
            Shape::Disc { radius } => shade(area, |x, y| inside(radius as f32 - distance(x, y))),
            Shape::Ring { radius, width } => shade(area, |x, y| {
                let depth = radius as f32 - distance(x, y);
                inside(depth.min(width as f32 - depth))
            }),
            Shape::Glow { radius } => shade(area, |x, y| {
                let share = ((1.0 - distance(x, y) / radius as f32) * 1.6).clamp(0.0, 1.0);
                share * share * (3.0 - 2.0 * share)
            }),
            Shape::Frame { side, width } => {
                shade(area, |x, y| inside(x.abs().max(y.abs()) - (side / 2 - width) as f32))
            }
            Shape::Cross { side, width } => shade(area, |x, y| {
                let diagonal = std::f32::consts::FRAC_1_SQRT_2;
                let (across, along) = ((x.abs() - y.abs()).abs() * diagonal, (x.abs() + y.abs()) * diagonal);
                inside((width as f32 / 2.0 - across).min(side as f32 / 2.0 - along))
            }),
            Shape::Streak { to, width } => {
                let length = distance(to.x as f32, to.y as f32).max(1.0);
                shade(area, |x, y| {
                    let along = (x * to.x as f32 + y * to.y as f32) / length;
                    let across = (x * to.y as f32 - y * to.x as f32).abs() / length;
                    let left = (1.0 - along / length).clamp(0.0, 1.0);
                    let depth = width as f32 / 2.0 * (0.2 + 0.8 * left) - distance(across, along.min(0.0));
                    (depth * 10.0 / width as f32).clamp(0.0, 1.0) * left.sqrt() * (left * 4.0).min(1.0)
                })
            }
            Shape::Arrow { to, width } => arrow_mask(to, width as f32, area),
        }
    }
}

fn shade(area: Rect, coverage: impl Fn(f32, f32) -> f32) -> Mask {
    let mut values = Vec::with_capacity(area.size().area());
    for y in area.y..area.bottom() {
        values.extend((area.x..area.right()).map(|x| (coverage(x as f32 + 0.5, y as f32 + 0.5) * 255.0 + 0.5) as u8));
    }
    Mask::new(area, &values)
}

fn arrow_mask(to: Point, width: f32, area: Rect) -> Mask {
    let length = (to.x as f32).hypot(to.y as f32);
    let (cos, sin) = (to.x as f32 / length, to.y as f32 / length);
    let (shaft, wing, neck) = (width / 2.0, width * 1.4, (length - width * 2.2).max(0.0));
    let mut outline = PathBuilder::new();
    outline.move_to(0.0, -shaft);
    for (x, y) in [(neck, -shaft), (neck, -wing), (length, 0.0), (neck, wing), (neck, shaft), (0.0, shaft)] {
        outline.line_to(x, y);
    }
    outline.cubic_to(-shaft * 1.33, shaft, -shaft * 1.33, -shaft, 0.0, -shaft);
    Mask::new(area, &coverage(outline.finish(), Transform::from_row(cos, sin, -sin, cos, 0.0, 0.0), area))
}

/// The rows of `area` under a path.
pub(super) fn coverage(path: Option<Path>, transform: Transform, area: Rect) -> Vec<u8> {
    let (Some(path), Some(mut mask)) = (path, tiny_skia::Mask::new(area.width as u32, area.height as u32)) else {
        return vec![0; area.size().area()];
    };
    mask.fill_path(&path, FillRule::Winding, true, transform.post_translate(-area.x as f32, -area.y as f32));
    mask.take()
}
