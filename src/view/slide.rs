//! A picture that fills the screen.

use super::builder::SceneBuilder;
use crate::pack::Picture;
use crate::raster::{Element, Rect, Size, SpriteId};
use crate::show::Showing;
use crate::source::printable;

/// Above any number that a pack uses.
const FIRST_ID: u32 = 1 << 31;

/// Each item has its own, since sprites are cached by it.
pub fn slide_id(showing: &Showing) -> SpriteId {
    SpriteId(FIRST_ID | showing.serial as u32)
}

pub fn draw(scene: &mut SceneBuilder, screen: Size, showing: &Showing, picture: &Picture) {
    let Size { width, height } = picture.size().fitted_in(screen);
    scene.push(Element::Sprite {
        id: slide_id(showing),
        rect: Rect::around(screen.rect().center(), width, height),
        opacity: u8::MAX,
    });
    if let Some(title) = showing.item.title.as_deref().map(printable) {
        let band = screen.rect().cut_bottom(scene.px(120.0));
        scene.fill(band, scene.theme.background_bottom.faded(0.8));
        let row = band.inset(scene.px(48.0), 0);
        scene.line(row, &title, scene.shrunk(scene.pen(56.0, scene.theme.text).bold().centered(), &title, row.width));
    }
}
