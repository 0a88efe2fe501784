//! An image file of any format, ready to be drawn at any size.

use super::raster::{self, Format, Need};
use super::svg::{self, Drawing};
use crate::pack::pixels::{Edges, Pixels};
use crate::raster::{Rect, Size};
use crate::source::{Source, Unplayable, decode_text};

/// Enough to get past the comments that an SVG file may start with.
const HEAD: u64 = 16 << 10;
/// A lifted piece on a 4K screen is a little smaller.
pub const MAX_PIECE_SIZE: Size = Size { width: 320, height: 320 };

#[derive(Clone)]
pub enum Figure {
    Raster(Pixels),
    Vector(Drawing),
}

pub enum Content {
    Raster(Format),
    Svg,
    /// A picture in a format that cannot be read.
    Foreign(&'static str),
}

impl Content {
    pub fn of(head: &[u8]) -> Option<Content> {
        let has = |at: usize, bytes: &[u8]| head.get(at..).is_some_and(|rest| rest.starts_with(bytes));
        Some(match () {
            () if has(0, b"\x89PNG") => Content::Raster(Format::Png),
            () if has(0, b"GIF87a") || has(0, b"GIF89a") => Content::Raster(Format::Gif),
            () if has(0, b"\xff\xd8\xff") => Content::Raster(Format::Jpeg),
            () if has(0, b"RIFF") && has(8, b"WEBP") => Content::Foreign("WebP"),
            () if has(4, b"ftypavif") => Content::Foreign("AVIF"),
            () if has(4, b"ftyphei") || has(4, b"ftypmif1") => Content::Foreign("HEIC"),
            () if has(0, b"BM") && has(6, &[0; 4]) => Content::Foreign("BMP"),
            () if has(0, b"II*\0") || has(0, b"MM\0*") => Content::Foreign("TIFF"),
            () if head.contains(&b'<') && svg::starts_like_one(&decode_text(head)) => Content::Svg,
            () => return None,
        })
    }
}

impl Figure {
    pub fn load(source: &Source, need: Need, transparent: Option<[u8; 3]>) -> Result<Figure, Unplayable> {
        Figure::read(source, need, transparent).map(|(figure, _)| figure)
    }

    /// Also returns whether it was shrunk.
    fn read(source: &Source, need: Need, transparent: Option<[u8; 3]>) -> Result<(Figure, bool), Unplayable> {
        let head = source.read(0, HEAD)?;
        let read = || match Content::of(&head) {
            Some(Content::Raster(format)) => raster::decode(source, format, need, transparent)
                .map(|decoded| (Figure::Raster(decoded.pixels), decoded.is_shrunk)),
            Some(Content::Svg) => Ok((Figure::Vector(Drawing::load(source)?), false)),
            Some(Content::Foreign(format)) => {
                Err(Unplayable::new(format!("{format} pictures cannot be read; save it as PNG or JPEG")))
            }
            None if head.is_empty() => Err(Unplayable::new("the file is empty")),
            None => Err(Unplayable::new("it is not a PNG, JPEG, GIF or SVG picture; save it as one")),
        };
        // A decoder that trips over a damaged file must not end the show.
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(read)).unwrap_or_else(|_| Err(raster::damaged()))
    }

    /// The cells of a sheet of two rows, the top row first.
    pub fn load_sheet(
        source: &Source,
        columns: usize,
        transparent: Option<[u8; 3]>,
    ) -> Result<Vec<Figure>, Unplayable> {
        let room = Size { width: MAX_PIECE_SIZE.width * columns as i32, height: MAX_PIECE_SIZE.height * 2 };
        let (sheet, is_shrunk) = Figure::read(source, Need::Within(room), transparent)?;
        let (width, height) = sheet.extent();
        let cell_shape = (width / columns as f32) / (height / 2.0);
        let is_too_small = matches!(sheet, Figure::Raster(_)) && (width < columns as f32 || height < 2.0);
        if is_too_small || !(0.4..1.9).contains(&cell_shape) {
            return Err(Unplayable::new(format!(
                "it does not have the shape of a sheet: {columns} squares across, in 2 rows"
            )));
        }
        let cell = |column: usize, row: usize| match &sheet {
            Figure::Vector(drawing) => Figure::Vector(drawing.cell(column, row, columns)),
            Figure::Raster(pixels) => {
                let (left, right) = own_pixels(column, columns, pixels.size.width, is_shrunk);
                let (top, bottom) = own_pixels(row, 2, pixels.size.height, is_shrunk);
                Figure::Raster(pixels.cropped(Rect::spanning(left, top, right, bottom)).within(MAX_PIECE_SIZE))
            }
        };
        Ok((0..2 * columns).map(|index| cell(index % columns, index / columns)).collect())
    }

    fn extent(&self) -> (f32, f32) {
        match self {
            Figure::Raster(pixels) => (pixels.size.width as f32, pixels.size.height as f32),
            Figure::Vector(drawing) => drawing.extent,
        }
    }

    /// The largest size of its shape that fits in `room`.
    pub fn size_in(&self, room: Size) -> Size {
        let (width, height) = self.extent();
        let scale = (room.width as f32 / width).min(room.height as f32 / height);
        let side = |own: f32, most: i32| ((own * scale).round() as i32).min(most).max(1);
        Size { width: side(width, room.width), height: side(height, room.height) }
    }

    pub fn stretched(&self, size: Size, edges: Edges) -> Pixels {
        match self {
            Figure::Raster(pixels) => pixels.stretched(size, edges),
            Figure::Vector(drawing) => drawing.stretched(size),
        }
    }

    pub fn covering(&self, size: Size, edges: Edges) -> Pixels {
        match self {
            Figure::Raster(pixels) => pixels.covering(size, edges),
            Figure::Vector(drawing) => drawing.covering(size),
        }
    }
}

/// The pixels along a side that belong to one cell alone. Shrinking blurs a border by one more.
fn own_pixels(cell: usize, cells: usize, side: i32, is_shrunk: bool) -> (i32, i32) {
    let (side, blur) = (side as usize, usize::from(is_shrunk));
    let (start, end) = ((cell * side).div_ceil(cells) + blur, ((cell + 1) * side / cells).saturating_sub(blur));
    let middle = (2 * cell + 1) * side / (2 * cells);
    if start < end { (start as i32, end as i32) } else { (middle as i32, middle as i32 + 1) }
}
