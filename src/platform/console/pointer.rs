//! The mouse pointer: where it is, and its arrow, which is laid over rows on their way to the display.

use tiny_skia::{Color, FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use crate::raster::{Point, Rect, Size};

/// The arrow's corners are measured from its tip, in shares of its height.
const OUTLINE: [(f32, f32); 7] =
    [(0.0, 0.0), (0.0, 0.85), (0.2, 0.67), (0.35, 1.0), (0.49, 0.94), (0.34, 0.62), (0.61, 0.62)];
/// This many arrows fit along the screen's shorter side.
const ARROWS_PER_SCREEN: i32 = 26;

pub struct Pointer {
    pub shown: bool,
    at: Point,
    screen: Size,
    quarter_turns: u8,
    /// The arrow lies in a square with its tip at the centre, so that any turn fits.
    arrow: Option<Pixmap>,
    /// Where the arrow is on the display.
    drawn: Option<Rect>,
}

impl Pointer {
    pub fn new(screen: Size) -> Pointer {
        Pointer {
            shown: false,
            at: screen.rect().center(),
            screen,
            quarter_turns: 0,
            arrow: arrow(screen, 0),
            drawn: None,
        }
    }

    pub fn resize(&mut self, screen: Size) {
        if screen != self.screen {
            self.screen = screen;
            self.at = screen.rect().center();
            self.arrow = arrow(screen, self.quarter_turns);
        }
    }

    pub fn turn(&mut self, quarter_turns: u8) {
        if quarter_turns != self.quarter_turns {
            self.quarter_turns = quarter_turns;
            self.arrow = arrow(self.screen, quarter_turns);
        }
    }

    pub fn at(&self) -> Point {
        self.at
    }

    /// Right and down are the viewer's, however the TV hangs.
    pub fn move_by(&mut self, right: i32, down: i32) {
        let (x, y) = (0..self.quarter_turns).fold((right, down), |(x, y), _| (y.saturating_neg(), x));
        self.go_to(self.at.x.saturating_add(x), self.at.y.saturating_add(y));
    }

    /// Takes shares of the screen. A touch screen turns with the TV, so these are not turned.
    pub fn move_to_share(&mut self, across: f32, down: f32) {
        self.go_to((across * self.screen.width as f32) as i32, (down * self.screen.height as f32) as i32);
    }

    fn go_to(&mut self, x: i32, y: i32) {
        self.at = Point { x: x.clamp(0, self.screen.width - 1), y: y.clamp(0, self.screen.height - 1) };
    }

    /// Where the arrow was and where it will be, if those differ. Call it before drawing a frame.
    pub fn take_damage(&mut self) -> impl Iterator<Item = Rect> + use<> {
        let side = self.arrow.as_ref().filter(|_| self.shown).map(|arrow| arrow.width() as i32);
        let now = side.map(|side| Rect::around(self.at, side, side));
        let before = std::mem::replace(&mut self.drawn, now);
        before.into_iter().chain(now).filter(move |_| before != now)
    }

    /// The row of the picture that starts at `x`, `y`, with the arrow on it.
    pub fn over<'a>(&self, row: &'a [u32], x: i32, y: i32, scratch: &'a mut Vec<u32>) -> &'a [u32] {
        let (Some(bounds), Some(arrow)) = (self.drawn, &self.arrow) else { return row };
        let covered = bounds.intersection(Rect::new(x, y, row.len() as i32, 1));
        if covered.is_empty() {
            return row;
        }
        row.clone_into(scratch);
        let arrow_pixels = &arrow.pixels()[((y - bounds.y) * bounds.width + covered.x - bounds.x) as usize..];
        for (pixel, over) in scratch[(covered.x - x) as usize..][..covered.width as usize].iter_mut().zip(arrow_pixels)
        {
            // The arrow is grey throughout, so one channel stands for all.
            let blend = |under: u8| over.red() + (u32::from(under) * u32::from(255 - over.alpha()) / 255) as u8;
            *pixel = u32::from_le_bytes(pixel.to_le_bytes().map(blend)) | 0xff00_0000;
        }
        scratch
    }
}

fn arrow(screen: Size, quarter_turns: u8) -> Option<Pixmap> {
    let height = (screen.width.min(screen.height) / ARROWS_PER_SCREEN).max(18);
    let reach = height + height / 8;
    let mut pixmap = Pixmap::new(2 * reach as u32, 2 * reach as u32)?;
    let mut outline = PathBuilder::new();
    outline.move_to(0.0, 0.0);
    for &(x, y) in &OUTLINE[1..] {
        outline.line_to(x * height as f32, y * height as f32);
    }
    outline.close();
    let outline = outline.finish()?;
    let transform = Transform::from_rotate(90.0 * f32::from(quarter_turns)).post_translate(reach as f32, reach as f32);
    let mut paint = Paint::default();
    let rim = Stroke { width: height as f32 / 9.0, line_join: LineJoin::Round, ..Stroke::default() };
    pixmap.stroke_path(&outline, &paint, &rim, transform, None);
    paint.set_color(Color::WHITE);
    pixmap.fill_path(&outline, &paint, FillRule::Winding, transform, None);
    Some(pixmap)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_moves_as_the_viewer_sees_it_and_stays_on_the_screen() {
        let mut pointer = Pointer::new(Size::FULL_HD);
        pointer.turn(1);
        pointer.move_by(10, 0);
        assert_eq!(pointer.at(), Point { x: 960, y: 550 });
        pointer.move_by(i32::MAX, i32::MIN);
        assert_eq!(pointer.at(), Point { x: 1919, y: 1079 });
    }

    #[test]
    fn only_a_change_is_damage() {
        let mut pointer = Pointer::new(Size::FULL_HD);
        assert_eq!(pointer.take_damage().count(), 0);
        pointer.shown = true;
        assert_eq!([(); 2].map(|()| pointer.take_damage().count()), [1, 0]);
        pointer.move_by(1, 1);
        assert_eq!(pointer.take_damage().count(), 2);
    }

    #[test]
    fn the_arrow_is_white_below_and_right_of_its_tip() {
        let mut pointer = Pointer::new(Size::FULL_HD);
        let mut scratch = Vec::new();
        pointer.shown = true;
        assert_eq!(pointer.take_damage().count(), 1);
        let row = pointer.over(&[0xff20_4060; 16], 950, 560, &mut scratch);
        assert_eq!([row[0], row[15]], [0xff20_4060, 0xffff_ffff]);
    }
}
