//! Draws the built-in pack into `assets/`: `cargo run --example make-assets`.
//!
//! The pieces are the chess glyphs of Noto Sans Symbols 2, filled and shaded.

use std::error::Error;

use image::{Rgba, RgbaImage, imageops};
use tiny_skia::{
    Color, FillRule, GradientStop, LineJoin, LinearGradient, Paint, Path, PathBuilder, Pixmap, Point, SpreadMode,
    Stroke, Transform,
};
use ttf_parser::{Face, OutlineBuilder};

/// A square of a 4K screen's board.
const CELL: u32 = 256;
const TILE: u32 = 256;

type Made<T> = Result<T, Box<dyn Error>>;

/// How one side's pieces are coloured. Each pair runs from the top left to the bottom right.
struct Livery {
    glyphs: [char; 6],
    body: [u32; 2],
    ink: [u32; 2],
}

const WHITE: Livery =
    Livery {
        glyphs: ['♔', '♕', '♗', '♘', '♖', '♙'], body: [0xffffff, 0xe9dfc8], ink: [0x23262d, 0x14161b]
    };
const BLACK: Livery =
    Livery {
        glyphs: ['♚', '♛', '♝', '♞', '♜', '♟'], body: [0xd9dce2, 0xb4b9c4], ink: [0x3a3f4b, 0x0d0f13]
    };

fn main() -> Made<()> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let face = Face::parse(damascene_fonts_symbols::NOTO_SANS_SYMBOLS2_REGULAR, 0)?;
    sheet(6, |livery, column| piece(&face, livery, column))?.save(folder.join(format!("pieces_{CELL}.png")))?;
    sheet(4, |livery, column| token(&face, livery, column))?.save(folder.join(format!("tokens_{CELL}.png")))?;
    wood([238, 221, 188], 3.5, false).save(folder.join("tilewhite.gif"))?;
    wood([176, 131, 92], 5.5, true).save(folder.join("tileblack.gif"))?;
    Ok(())
}

fn sheet(columns: usize, cell: impl Fn(&Livery, usize) -> Made<Pixmap>) -> Made<RgbaImage> {
    let mut sheet = RgbaImage::new(CELL * columns as u32, CELL * 2);
    for (row, livery) in [WHITE, BLACK].iter().enumerate() {
        for column in 0..columns {
            imageops::replace(
                &mut sheet,
                &with_shadow(cell(livery, column)?)?,
                column as i64 * i64::from(CELL),
                row as i64 * i64::from(CELL),
            );
        }
    }
    Ok(sheet)
}

fn with_shadow(cell: Pixmap) -> Made<RgbaImage> {
    let figure = RgbaImage::from_raw(CELL, CELL, cell.take_demultiplied()).ok_or("a cell has the wrong size")?;
    let silhouette = RgbaImage::from_fn(CELL, CELL, |x, y| {
        Rgba([0, 0, 0, figure.get_pixel(x.saturating_sub(2), y.saturating_sub(4))[3] / 3])
    });
    let mut shadowed = imageops::blur(&silhouette, 3.0);
    imageops::overlay(&mut shadowed, &figure, 0, 0);
    // Blending can leave a solid pixel one short of opaque, and only opaque ones are copied fast.
    shadowed.pixels_mut().zip(figure.pixels()).filter(|(_, own)| own[3] == 255).for_each(|(pixel, own)| *pixel = *own);
    Ok(shadowed)
}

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

fn piece(face: &Face, livery: &Livery, column: usize) -> Made<Pixmap> {
    let mut cell = Pixmap::new(CELL, CELL).ok_or("no cell")?;
    let is_pawn = column == 5;
    stamp(&mut cell, face, livery, livery.glyphs[column], if is_pawn { 0.72 } else { 0.85 }, 0.915)?;
    Ok(cell)
}

/// A draughtsman with an emblem: bishy, rooky, buddha, circle.
fn token(face: &Face, livery: &Livery, column: usize) -> Made<Pixmap> {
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

/// A veneer whose grain moves each channel by about `depth`.
fn wood(base: [u8; 3], depth: f32, upright: bool) -> RgbaImage {
    let lattice = |x: i32, y: i32| {
        let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
        ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 32768.0 - 1.0
    };
    let noise = |x: f32, y: f32| {
        let blend = |from: f32, to: f32, share: f32| from + (to - from) * share * share * (3.0 - 2.0 * share);
        let row = |y| blend(lattice(x as i32, y), lattice(x as i32 + 1, y), x.fract());
        blend(row(y as i32), row(y as i32 + 1), y.fract())
    };
    RgbaImage::from_fn(TILE, TILE, |x, y| {
        let (along, across) = if upright { (y as f32, x as f32) } else { (x as f32, y as f32) };
        let wavy = across + 20.0 + 5.0 * noise(along / 110.0, across / 70.0);
        let grain = 0.7 * noise(along / 190.0, wavy / 15.0) + 0.6 * noise(along / 70.0 + 9.0, wavy / 3.2);
        let [red, green, blue] = base.map(|channel| (f32::from(channel) + (grain * depth).round()) as u8);
        Rgba([red, green, blue, 255])
    })
}
