//! A picture that fills the screen.

use super::easel::Easel;
use crate::pack::Picture;
use crate::raster::{Item, Rect, Size, SpriteId};
use crate::show::Showing;
use crate::source::printable;

/// Above any number that a pack uses.
const FIRST_ID: u32 = 1 << 31;

/// Each item has its own, since sprites are cached by it.
pub fn slide_id(showing: &Showing) -> SpriteId {
    SpriteId(FIRST_ID | showing.serial as u32)
}

pub fn draw(easel: &mut Easel, screen: Size, showing: &Showing, picture: &Picture) {
    let Size { width, height } = picture.size().fitted_in(screen);
    easel.push(Item::Sprite {
        id: slide_id(showing),
        rect: Rect::around(screen.rect().center(), width, height),
        opacity: u8::MAX,
    });
    if let Some(title) = showing.item.title.as_deref().map(printable) {
        let band = screen.rect().cut_bottom(easel.px(120.0));
        easel.fill(band, easel.theme.background_bottom.faded(0.8));
        let row = band.inset(easel.px(48.0), 0);
        easel.line(row, &title, easel.shrunk(easel.pen(56.0, easel.theme.text).bold().centered(), &title, row.width));
    }
}
