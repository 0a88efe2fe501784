//! A page of a PDF.

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::{header, surround};
use crate::raster::Size;
use crate::show::items::DocumentItem;
use crate::show::words::page_of;

pub fn draw(scene: &mut SceneBuilder, document: &DocumentItem, context: Context) {
    let screen = context.screen.rect();
    let page = &document.shown;
    // After a change of size, the old picture is stretched until the new one comes.
    let stretched =
        |side: i32| (i64::from(side) * i64::from(screen.width) / i64::from(page.request.screen.width)) as i32;
    let size = Size { width: stretched(page.info.size.width), height: stretched(page.info.size.height) };
    let (mut rect, _) = surround::draw(scene, size, page.soft_copy.as_ref(), None, context);
    let overflow = rect.height - screen.height;
    if overflow > 0 {
        rect.y = -(overflow as f32 * document.scrolled).round() as i32;
    }
    scene.picture(page.picture.clone(), rect);
    let mut edge = screen.inset(scene.px(12.0), scene.px(12.0));
    if overflow > 0 {
        let top = -rect.y as usize;
        let track = edge.cut_right(scene.px(8.0).max(2));
        scene.scroll_bar(track, top..top + screen.height as usize, rect.height as usize);
        edge.cut_right(scene.px(12.0));
    }
    let number = (document.turner.count > 1).then(|| page_of(document.turner.page, document.turner.count));
    let status = context.pace_text().into_iter().chain(number).collect::<Vec<_>>().join(" · ");
    if !status.is_empty() {
        let pen = scene.pen(SMALL, scene.theme.text).bold().centered();
        let pill = edge.cut_bottom(scene.px(52.0)).cut_right(scene.fonts.width(&status, pen.style) + scene.px(40.0));
        scene.card(pill);
        scene.line(pill, &status, pen);
    }
    header::buttons(scene, context.layout.header, context);
}
