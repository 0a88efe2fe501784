//! The wood pack's pieces: the chess glyphs of Noto Sans Symbols 2, filled and shaded.

use tiny_skia::{
    Color, FillRule, GradientStop, LineJoin, LinearGradient, Paint, Path, PathBuilder, Pixmap, Point, SpreadMode,
    Stroke, Transform,
};
use ttf_parser::{Face, OutlineBuilder};

use crate::{CELL, Made};

/// How one side's pieces are coloured. Each pair runs from the top left to the bottom right.
pub struct Livery {
    glyphs: [char; 6],
    body: [u32; 2],
    ink: [u32; 2],
}

pub const WHITE: Livery =
    Livery {
        glyphs: ['♔', '♕', '♗', '♘', '♖', '♙'], body: [0xffffff, 0xe9dfc8], ink: [0x23262d, 0x14161b]
    };
pub const BLACK: Livery =
    Livery {
        glyphs: ['♚', '♛', '♝', '♞', '♜', '♟'], body: [0xd9dce2, 0xb4b9c4], ink: [0x3a3f4b, 0x0d0f13]
    };

#[derive(Default)]
struct Contours {
    whole: PathBuilder,
    current: PathBuilder,
    each: Vec<Path>,
}

impl OutlineBuilder for Contours {
    fn move_to(&mut self, x: f32, y: f32) {
        self.current.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.current.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.current.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.current.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.current.close();
        if let Some(contour) = std::mem::take(&mut self.current).finish() {
            self.whole.push_path(&contour);
            self.each.push(contour);
        }
    }
}

fn outline(face: &Face, glyph: char) -> Made<(Path, Vec<Path>)> {
    let mut contours = Contours::default();
    face.outline_glyph(face.glyph_index(glyph).ok_or("the font lacks a glyph")?, &mut contours);
    Ok((contours.whole.finish().ok_or("a glyph is empty")?, contours.each))
}

fn shading(colors: [u32; 2]) -> Made<Paint<'static>> {
    let stop = |place, rgb: u32| {
        let [_, red, green, blue] = rgb.to_be_bytes();
        GradientStop::new(place, Color::from_rgba8(red, green, blue, 255))
    };
    let side = CELL as f32;
    let (start, end) = (Point::from_xy(side * 0.3, side * 0.25), Point::from_xy(side * 0.75, side * 0.8));
    let stops = vec![stop(0.0, colors[0]), stop(1.0, colors[1])];
    let shader =
        LinearGradient::new(start, end, stops, SpreadMode::Pad, Transform::identity()).ok_or("a gradient is empty")?;
    Ok(Paint { shader, ..Paint::default() })
}

/// Draws a glyph centred, standing on `floor`, where a king would be `king_height` tall.
fn stamp(cell: &mut Pixmap, face: &Face, livery: &Livery, glyph: char, king_height: f32, floor: f32) -> Made<()> {
    let side = CELL as f32;
    let (whole, contours) = outline(face, glyph)?;
    let bounds = whole.compute_tight_bounds().ok_or("a glyph is empty")?;
    let scale = (king_height * side / outline(face, '♔')?.0.bounds().height()).min(0.9 * side / bounds.width());
    let place = Transform::from_row(
        scale,
        0.0,
        0.0,
        scale,
        side / 2.0 - (bounds.left() + bounds.width() / 2.0) * scale,
        floor * side - bounds.bottom() * scale,
    );
    for (path, colors) in contours.into_iter().map(|contour| (contour, livery.body)).chain([(whole, livery.ink)]) {
        let path = path.transform(place).ok_or("a glyph is empty")?;
        cell.fill_path(&path, &shading(colors)?, FillRule::Winding, Transform::identity(), None);
    }
    Ok(())
}

pub fn piece(face: &Face, livery: &Livery, column: usize) -> Made<Pixmap> {
    let mut cell = Pixmap::new(CELL, CELL).ok_or("no cell")?;
    let is_pawn = column == 5;
    stamp(&mut cell, face, livery, livery.glyphs[column], if is_pawn { 0.72 } else { 0.85 }, 0.915)?;
    Ok(cell)
}

/// A draughtsman with an emblem: bishy, rooky, buddha, circle.
pub fn token(face: &Face, livery: &Livery, column: usize) -> Made<Pixmap> {
    let mut cell = Pixmap::new(CELL, CELL).ok_or("no cell")?;
    let side = CELL as f32;
    let (ground, emblem) =
        if livery.glyphs == WHITE.glyphs { (livery.body, livery.ink) } else { (livery.ink, livery.body) };
    let disc =
        |y: f32, radius: f32| PathBuilder::from_circle(side / 2.0, y * side, radius * side).ok_or("a disc is empty");
    let rim = Stroke { width: side / 40.0, line_join: LineJoin::Round, ..Stroke::default() };
    cell.fill_path(&disc(0.5, 0.39)?, &shading(ground)?, FillRule::Winding, Transform::identity(), None);
    cell.stroke_path(&disc(0.5, 0.39)?, &shading(livery.ink)?, &rim, Transform::identity(), None);
    match column {
        0 | 1 => stamp(
            &mut cell,
            face,
            &Livery { glyphs: livery.glyphs, body: ground, ink: emblem },
            ['♝', '♜'][column],
            0.52,
            0.73,
        )?,
        2 => {
            let lap = tiny_skia::Rect::from_ltrb(0.27 * side, 0.6 * side, 0.73 * side, 0.74 * side)
                .and_then(PathBuilder::from_oval);
            for part in [disc(0.33, 0.08)?, disc(0.555, 0.14)?, lap.ok_or("an oval is empty")?] {
                cell.fill_path(&part, &shading(emblem)?, FillRule::Winding, Transform::identity(), None);
            }
        }
        _ => cell.stroke_path(&disc(0.5, 0.24)?, &shading(emblem)?, &rim, Transform::identity(), None),
    }
    Ok(cell)
}
