//! The line under everything. It stands still if it fits, and runs if it does not.

use std::time::Duration;

use super::builder::SceneBuilder;
use super::text::Pen;
use crate::raster::{Element, Point, Rect, Size, is_right_to_left};
use crate::show::{State, Ticker};

/// The text moves so many design units a second, which is two pixels a frame at 1080p.
const SPEED: f64 = 120.0;

/// What the ticker leaves of the screen.
pub fn room(screen: Size, state: &State) -> Size {
    let strip = (screen.width.min(screen.height) / 15).max(20).min(screen.height / 4);
    Size { height: screen.height - state.ticker.map_or(0, |_| strip), ..screen }
}

/// Draws the ticker, and returns how long it stays as it is.
pub fn draw(scene: &mut SceneBuilder, Ticker { text, time, is_running }: Ticker, strip: Rect) -> Duration {
    scene.fill(strip, scene.theme.accent);
    let pen = Pen::new(strip.height * 5 / 9, scene.theme.accent.ink()).bold().centered().flat();
    let width = scene.fonts.width(text, pen.style);
    let margin = strip.height / 2;
    if width <= strip.width - 2 * margin {
        scene.line(strip, text, pen);
        return Duration::MAX;
    }
    // Whole pixels in each frame keep the movement even.
    let pixels_a_frame = (SPEED / 60.0 * f64::from(strip.height) / 72.0).round().max(1.0);
    let period = width + 3 * strip.height;
    let left = margin - (time.as_secs_f64() * 60.0 * pixels_a_frame % f64::from(period)) as i32;
    for x in [left, left + period] {
        let x = if is_right_to_left(text) { strip.width - x - width } else { x };
        let at = Point { x, y: strip.center().y + pen.style.size * 36 / 100 };
        scene.push(Element::Text {
            text: scene.fonts.shaped(text).into(),
            at,
            width,
            style: pen.style,
            color: pen.color,
            shadow: false,
        });
    }
    if is_running { Duration::ZERO } else { Duration::MAX }
}
