//! A picture that fills the screen.

use super::builder::SceneBuilder;
use super::context::Context;
use super::pack::Theme;
use super::{header, surround};
use crate::show::items::SlideItem;

pub fn draw(scene: &mut SceneBuilder, slide: &SlideItem, context: Context) {
    let picture = slide.picture().clone();
    let fitted = picture.size().fitted_in(context.screen);
    // One that was decoded for this screen may differ by a pixel of rounding, and is not stretched for that.
    let is_fitted =
        fitted.width.abs_diff(picture.size().width) <= 1 && fitted.height.abs_diff(picture.size().height) <= 1;
    let size = if is_fitted { picture.size() } else { fitted };
    let (rect, has_panel) = surround::draw(scene, size, slide.soft_copy.as_ref(), slide.caption.as_deref(), context);
    scene.picture(picture, rect);
    if let Some(caption) = slide.caption.as_ref().filter(|_| !has_panel) {
        let band = context.screen.rect().cut_bottom(scene.px(120.0));
        scene.fill(band, scene.theme.background_bottom.faded(1.0 - Theme::TINT));
        let row = band.inset(scene.px(48.0), 0);
        scene.line(row, caption, scene.shrunk(scene.pen(56.0, scene.theme.text).bold().centered(), caption, row.width));
    }
    header::buttons(scene, context.layout.header, context);
}
