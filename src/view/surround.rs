//! The room that a picture or a page leaves on the screen: a soft copy of it, and the club's logo and name.

use super::builder::SceneBuilder;
use super::context::Context;
use super::header;
use super::notice_text::{Column, Style};
use crate::raster::{Element, Picture, Rect, Size};
use crate::show::content::notice::Block;

/// A panel needs this much room beside a picture, or above it, in design units.
const MIN_PANEL_WIDTH: f32 = 460.0;
const MIN_PANEL_HEIGHT: f32 = 340.0;
const MAX_PANEL_SIDE: f32 = 860.0;

/// Returns where a picture of this size goes, and whether there is a panel, which then has the caption.
pub fn draw(
    scene: &mut SceneBuilder,
    size: Size,
    soft_copy: Option<&Picture>,
    caption: Option<&str>,
    context: Context,
) -> (Rect, bool) {
    let screen = context.screen.rect();
    let mut rect = Rect::around(screen.center(), size.width, size.height);
    let spare = Size { width: screen.width - size.width, height: screen.height - size.height };
    // A page that scrolls is painted in every frame, so it gets no more to paint.
    if spare.height < 0 || spare.width.max(spare.height) < scene.px(24.0) {
        return (rect, false);
    }
    if let Some(picture) = soft_copy.filter(|_| !scene.reduces_effects).cloned() {
        scene.push(Element::Picture { picture, rect: screen, opacity: scene.theme.soft_copy_opacity });
    }
    if context.show_title.is_none() && scene.pack.logo_size().is_none() && caption.is_none() {
        return (rect, false);
    }
    // The panel and the picture stand together in the middle.
    let panel = if spare.width >= scene.px(MIN_PANEL_WIDTH) {
        let margin = (spare.width - scene.px(MAX_PANEL_SIDE)).max(0) / 2;
        rect.x = screen.right() - margin - size.width;
        Rect::spanning(0, 0, rect.x, screen.height)
    } else if spare.height >= scene.px(MIN_PANEL_HEIGHT) {
        let margin = (spare.height - scene.px(MAX_PANEL_SIDE) * 2 / 3).max(0) / 2;
        rect.y = screen.bottom() - margin - size.height;
        Rect::spanning(0, 0, screen.width, rect.y)
    } else {
        return (rect, false);
    };
    let margin = panel.width.min(panel.height) / 10;
    draw_panel(scene, panel.inset(margin, margin), context.show_title, caption);
    (rect, true)
}

/// The logo, the club's name, a rule and the caption stand one above the other in the middle of `room`.
fn draw_panel(scene: &mut SceneBuilder, mut room: Rect, name: Option<&str>, caption: Option<&str>) {
    let column = |text: Option<&str>, size: f32, is_bold: bool, percent: i32| {
        let pen = scene.pen(size, scene.theme.text);
        let pen = if is_bold { pen.bold() } else { pen };
        let block = text.map(|text| Block::paragraph(text[..text.floor_char_boundary(400)].to_owned()));
        let room = Size { width: room.width, height: room.height * percent / 100 };
        Column::fitted(scene, block.as_slice(), Style { pen, accent: pen, is_centered: true }, room)
    };
    let caption_column = column(caption, if name.is_some() { 52.0 } else { 72.0 }, name.is_none(), 28);
    let name_column = column(name, 88.0, true, 34);
    let rule_height = scene.px(64.0).min(room.height / 7) * i32::from(name.is_some());
    let text_height = name_column.size.height + rule_height + caption_column.size.height;
    let gap = scene.px(36.0).min(room.height / 16);
    let logo_room = Size { width: room.width * 4 / 5, height: (room.height - text_height - gap).min(scene.px(256.0)) };
    let logo = scene.pack.logo_size().map(|logo| logo.fitted_in(logo_room));
    room.cut_top((room.height - text_height - logo.map_or(0, |logo| logo.height + gap)) / 2);
    if let Some(logo) = logo {
        header::logo_in(scene, Rect::around(room.cut_top(logo.height).center(), logo.width, logo.height));
        room.cut_top(gap);
    }
    name_column.draw(scene, room.x, room.cut_top(name_column.size.height).y);
    let rule_row = room.cut_top(rule_height);
    scene.rounded(
        Rect::around(rule_row.center(), scene.px(160.0), scene.px(8.0).min(rule_height)),
        4.0,
        scene.theme.accent,
    );
    caption_column.draw(scene, room.x, room.y);
}
