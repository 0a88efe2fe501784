//! A picture inside a document. It shares the worker's memory with the document's text and other pictures.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::format::Format;
use super::limits::damaged;
use super::raster::Raster;
use super::scaler::{Target, resized};
use super::svg::Drawing;
use crate::raster::{Rect, Size};
use crate::text::Unplayable;
use crate::view::pack::pixels::{Edges, Pixels, over};

const MAX_MEMORY_MIB: u64 = 64;
/// A picture with a shorter side than this is an icon or a rule, and no illustration.
const MIN_SIDE: i32 = 48;
/// A small picture grows at most this many times, since it would only turn into a smear.
const MAX_ENLARGEMENT: i32 = 3;

/// How the document crops and turns a picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cut {
    /// The shares that are cut off at the left, the top, the right and the bottom.
    pub margins: [f32; 4],
    /// It is turned clockwise.
    pub quarter_turns: u8,
}

/// The result is still, lies on white as it does in the document, and fits in `room`.
pub fn decode_in_document(bytes: &[u8], cut: Cut, room: Size) -> Result<Pixels, Unplayable> {
    let read = || match Format::of(bytes) {
        Some(Format::Svg) => {
            let drawing = Drawing::of_bytes(bytes, room)?;
            Ok(drawing.stretched(drawing.cell_size(1, 1, room)))
        }
        format => {
            let raster = Raster::open(Box::new(Cursor::new(bytes.to_vec())), format)?;
            if raster.header.memory > MAX_MEMORY_MIB << 20 {
                return Err(Unplayable::new(format!(
                    "it is over the limit of {MAX_MEMORY_MIB} MiB of memory; save it smaller"
                )));
            }
            if raster.header.size.width.min(raster.header.size.height) < MIN_SIDE {
                return Err(Unplayable::new("it is too small to show"));
            }
            // A square leaves enough pixels for a picture that is then cropped or turned.
            let side = room.width.max(room.height);
            raster.still(Target::Within(Size { width: side, height: side }), None)
        }
    };
    // A decoder may trip over a damaged file.
    let whole = catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|_| Err(damaged()))?;
    let Size { width, height } = whole.size;
    let [left, top, right, bottom] = cut.margins.map(|share| share.clamp(0.0, 1.0));
    let length = |share: f32, side: i32| (share * side as f32).ceil() as i32;
    let part = Rect::spanning(
        length(left, width),
        length(top, height),
        width - length(right, width),
        height - length(bottom, height),
    );
    if part.is_empty() {
        return Err(Unplayable::new("all of it is cropped away"));
    }
    let mut pixels = whole.cropped(part);
    drop(whole);
    for _ in 0..cut.quarter_turns {
        pixels = turned_clockwise(&pixels);
    }
    for pixel in &mut pixels.data {
        *pixel = over(*pixel, u32::MAX);
    }
    let own = pixels.size;
    let room = Size {
        width: room.width.min(own.width * MAX_ENLARGEMENT),
        height: room.height.min(own.height * MAX_ENLARGEMENT),
    };
    Ok(resized(pixels, own.fitted_in(room), Edges::Smooth))
}

fn turned_clockwise(Pixels { size, data }: &Pixels) -> Pixels {
    let rows = || data.chunks_exact(size.width as usize).rev();
    let data = (0..size.width as usize).flat_map(|x| rows().map(move |row| row[x])).collect();
    Pixels { size: Size { width: size.height, height: size.width }, data }
}
