//! Every kind of screen in one pack, side by side on a sheet.

mod screens;

use std::io;
use std::path::Path;

pub(super) use self::screens::for_each_screen;
use crate::raster::{Canvas, Color, Element, Fonts, Picture, Point, Rect, Size, TextStyle, Weight};
use crate::services::worker::Worker;
use crate::view::FrameOptions;
use crate::view::pack::pixels::Pixels;
use crate::view::pack::{Layer, Pack};

/// A screen is shrunk on the sheet until it fits in this.
const MAX_CELL: Size = Size { width: 960, height: 960 };
const COLUMNS: i32 = 4;
const GAP: i32 = 24;
const LABEL: TextStyle = TextStyle { size: 30, weight: Weight::Bold };
const LABEL_HEIGHT: i32 = 44;
/// The sheet is grey, so that it favours no pack.
const PAPER: Color = Color::rgb(0x606060);

/// Each screen is drawn at `size`.
pub fn sheet(pack: &Path, size: Size, worker: Worker) -> io::Result<Canvas> {
    let mut cells = Vec::new();
    for_each_screen(Some(pack), size, worker, |name, session| {
        session.draw_settled(FrameOptions::default());
        let data = session.frame().pixels.iter().map(|pixel| pixel | 0xff00_0000).collect();
        let cell = Pixels { size, data }.within(MAX_CELL);
        cells.push((name, Picture::new(cell.size, cell.data)));
    })?;

    let cell = cells.first().map_or(size, |(_, picture)| picture.size());
    let step = Size { width: cell.width + GAP, height: LABEL_HEIGHT + cell.height + GAP };
    let rows = cells.len().div_ceil(COLUMNS as usize) as i32;
    let mut canvas = Canvas::new(Size { width: GAP + COLUMNS * step.width, height: GAP + rows * step.height });
    let fonts = Fonts::builtin();
    let mut elements = vec![Element::Fill { rect: canvas.size().rect(), color: PAPER }];
    for (place, (name, picture)) in (0..).zip(cells) {
        let (x, y) = (GAP + place % COLUMNS * step.width, GAP + place / COLUMNS * step.height);
        let (at, width) = (Point { x, y: y + LABEL.size }, fonts.width(name, LABEL));
        elements.push(Element::Text { text: name.into(), at, width, style: LABEL, color: PAPER.ink(), shadow: false });
        let rect = Rect::new(x, y + LABEL_HEIGHT, cell.width, cell.height);
        elements.push(Element::Picture { picture, rect, opacity: u8::MAX });
    }
    canvas.draw(elements, &Pack::new(Layer::default(), Default::default()), &fonts);
    Ok(canvas)
}
