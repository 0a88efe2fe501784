//! Picture files to pixels. This can take seconds and much memory, so the show calls it in the worker.

mod animation;
mod document;
mod format;
mod limits;
mod raster;
mod scaler;
mod sheet;
mod svg;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, OnceLock};
use std::thread;

use serde::{Deserialize, Serialize};

use self::animation::Budget;
pub use self::document::{Cut, decode_in_document};
use self::format::Format;
use self::raster::{Body, Raster};
use self::scaler::{Target, resized};
use self::sheet::{ROWS, Sheet};
use self::svg::Drawing;
use crate::raster::Size;
use crate::show::content::Source;
use crate::text::Unplayable;
use crate::view::pack::pixels::{Animation, Edges, over};

/// What a picture is for, and so how large it comes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fit {
    /// The largest size of its shape that fits on this screen. An animation is not enlarged, and may be smaller.
    Slide(Size),
    /// No larger than this.
    Within(Size),
    /// Two rows of cells, each no larger than `cell`.
    Sheet { columns: usize, cell: Size },
    /// Enough pixels to cover this, if it has them.
    Tile(Size),
    /// Exactly this size, without what sticks out.
    Cover(Size),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spec {
    pub fit: Fit,
    /// Pixels of this colour become see-through.
    pub transparent: Option<[u8; 3]>,
    pub edges: Edges,
}

impl Spec {
    pub fn slide(screen: Size) -> Spec {
        Spec { fit: Fit::Slide(screen), transparent: None, edges: Edges::Smooth }
    }
}

/// Whether a file that starts with these bytes is meant to be a picture. If its format cannot be
/// read, [`decode`] says so.
pub fn is_picture(head: &[u8]) -> bool {
    Format::of(head).is_some()
}

/// One picture, the right way up, or the cells of a sheet with the top row first. Tiles and covers are still.
pub fn decode(source: &Source, spec: Spec) -> Result<Vec<Animation>, Unplayable> {
    let read = || match Format::of(&source.read_head()?) {
        Some(Format::Svg) => decode_drawing(source, spec.fit),
        format => decode_raster(Raster::open(source.open()?, format)?, spec),
    };
    // A decoder may trip over a damaged file.
    let mut pictures = catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|_| Err(limits::damaged()))?;
    if matches!(spec.fit, Fit::Slide(_)) {
        put_on_paper_if_dark(&mut pictures[0]);
    }
    Ok(pictures)
}

/// Decodes the files that `source` is joined from, which have these lengths. One that fails gives no picture.
pub fn decode_joined(source: &Source, parts: &[(Spec, u64)]) -> Result<Vec<Vec<Animation>>, Unplayable> {
    /// A deep drawing needs as much as the main thread has.
    const STACK_BYTES: usize = 8 << 20;
    let mut files = Vec::new();
    let mut offset = 0;
    for &(spec, length) in parts {
        files.push((Source::of_bytes(source.read(offset, length)?), spec, OnceLock::new()));
        offset += length;
    }
    let queue = Mutex::new(files.iter());
    let next = || queue.lock().ok()?.next();
    let work = || {
        while let Some((file, spec, pictures)) = next() {
            pictures.get_or_init(|| decode(file, *spec).unwrap_or_default());
        }
    };
    thread::scope(|scope| {
        let helper = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        helper.map(|_| work())
    })?;
    Ok(files.into_iter().map(|(_, _, pictures)| pictures.into_inner().unwrap_or_default()).collect())
}

fn decode_drawing(source: &Source, fit: Fit) -> Result<Vec<Animation>, Unplayable> {
    let pictures = match fit {
        Fit::Slide(room) | Fit::Within(room) => {
            let drawing = Drawing::load(source, room)?;
            vec![drawing.stretched(drawing.cell_size(1, 1, room))]
        }
        Fit::Tile(size) | Fit::Cover(size) => vec![Drawing::load(source, size)?.covering(size)],
        Fit::Sheet { columns, cell } => {
            let columns = columns as i32;
            let drawing = Drawing::load(source, sheet_size(columns, cell))?;
            let pixels = drawing.stretched(sheet_size(columns, drawing.cell_size(columns, ROWS, cell)));
            let sheet = Sheet { size: pixels.size, columns };
            sheet.check(&pixels)?;
            sheet.cut(&pixels, false)
        }
    };
    Ok(pictures.into_iter().map(Animation::still).collect())
}

fn decode_raster(raster: Raster, Spec { fit, transparent, edges }: Spec) -> Result<Vec<Animation>, Unplayable> {
    let size = raster.header.upright_size();
    let picture = match fit {
        Fit::Slide(screen) => {
            let mut slide = frames_within(raster, screen, Budget::SLIDE, transparent)?;
            if slide.frames.len() == 1 {
                slide = Animation::still(resized(slide.frames.remove(0).0, size.fitted_in(screen), edges));
            }
            slide
        }
        Fit::Within(room) => frames_within(raster, room, Budget::pieces(1), transparent)?,
        Fit::Tile(size) => Animation::still(raster.still(Target::Covering(size), transparent)?),
        Fit::Cover(size) => Animation::still(resized(raster.still(Target::Cropped(size), transparent)?, size, edges)),
        Fit::Sheet { columns, cell } => {
            return decode_sheet(raster, Sheet { size, columns: columns as i32 }, cell, transparent);
        }
    };
    Ok(vec![picture])
}

fn decode_sheet(
    raster: Raster,
    sheet: Sheet,
    cell: Size,
    transparent: Option<[u8; 3]>,
) -> Result<Vec<Animation>, Unplayable> {
    /// Cells are cut at this size or their own, and shrunk further one by one, so that none blurs into the next.
    const CUT_SIZE: Size = Size { width: 640, height: 640 };
    let count = (sheet.columns * ROWS) as usize;
    let whole = frames_within(raster, sheet_size(sheet.columns, CUT_SIZE), Budget::pieces(count), transparent)?;
    sheet.check(&whole.frames[0].0)?;
    let mut cells = vec![Animation { frames: Vec::new() }; count];
    for (pixels, delay) in whole.frames {
        for (animation, part) in cells.iter_mut().zip(sheet.cut(&pixels, pixels.size != sheet.size)) {
            animation.frames.push((part.within(cell), delay));
        }
    }
    Ok(cells)
}

fn sheet_size(columns: i32, cell: Size) -> Size {
    Size { width: cell.width * columns, height: cell.height * ROWS }
}

fn frames_within(
    raster: Raster,
    room: Size,
    budget: Budget,
    transparent: Option<[u8; 3]>,
) -> Result<Animation, Unplayable> {
    match raster.body {
        Body::Animated(frames) => animation::read(frames, raster.header, room, budget, transparent),
        _ => raster.still(Target::Within(room), transparent).map(Animation::still),
    }
}

/// What was drawn for white paper would be lost on a dark screen.
fn put_on_paper_if_dark(slide: &mut Animation) {
    if slide.frames[0].0.is_dark_cutout() {
        for pixel in slide.frames.iter_mut().flat_map(|(pixels, _)| &mut pixels.data) {
            *pixel = over(*pixel, u32::MAX);
        }
    }
}

#[cfg(test)]
mod tests;
