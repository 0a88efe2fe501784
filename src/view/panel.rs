//! The parts that every item's panel has.

use shakmaty::Color;

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::layout::Layout;
use super::text::Passage;
use crate::control::ClickTarget;
use crate::kungfu::{Kind, Piece};
use crate::raster::{Point, Rect, Shape};
use crate::show::items::MessageItem;

/// Takes the item's title and a line about it from the top of `area`.
pub fn title(scene: &mut SceneBuilder, area: &mut Rect, title: &str, details: &[String]) {
    let pen = scene.pen(56.0, scene.theme.text).bold();
    let fits_one_line = scene.shrunk(pen, title, area.width);
    let pen = if fits_one_line.style.size >= scene.px(40.0) {
        fits_one_line
    } else {
        scene.pen(38.0, scene.theme.text).bold()
    };
    scene.heading(area, title, pen, 2);
    let details: Vec<&str> = details.iter().map(String::as_str).filter(|detail| !detail.is_empty()).collect();
    let (joined, pen) = (details.join(" · "), scene.pen(SMALL, scene.theme.muted));
    let fits = !details.is_empty() && scene.fonts.width(&joined, pen.style) <= area.width;
    for line in if fits { vec![joined.as_str()] } else { details } {
        scene.line(area.cut_top(scene.px(38.0)), line, pen);
    }
    area.cut_top(scene.px(18.0));
}

/// Splits what is left of the panel into room for the players, a text and a list.
pub struct Sections {
    pub sides: [Rect; 2],
    pub text: Rect,
    pub list: Rect,
}

impl Sections {
    /// `text_share` is the part of the free height that the text gets above a list.
    pub fn new(scene: &SceneBuilder, layout: &Layout, mut area: Rect, text_share: f32) -> Sections {
        let gap = scene.px(16.0);
        let beside = (layout.has_columns() && text_share > 0.0).then(|| {
            let list = area.cut_right(area.width * 43 / 100);
            area.cut_right(gap);
            list
        });
        let sides = [8.0, 16.0].map(|below| {
            let side = area.cut_top(scene.px(76.0));
            area.cut_top(scene.px(below));
            side
        });
        if let Some(list) = beside {
            return Sections { sides, text: area, list };
        }
        let text = area.cut_top((area.height as f32 * text_share) as i32);
        area.cut_top(gap.min(text.height));
        Sections { sides, text, list: area }
    }
}

/// The colours as they stand on the board, from the top.
pub fn sides_from_top(flipped: bool) -> [Color; 2] {
    [Color::from_white(flipped), Color::from_black(flipped)]
}

/// A side's card with its king on it. Returns the room that is left in it.
pub fn side_card(scene: &mut SceneBuilder, card: Rect, color: Color, is_lit: bool) -> Rect {
    if card.height < scene.px(60.0) {
        return Rect::default();
    }
    scene.card(card);
    if is_lit {
        scene.rounded(Rect { width: scene.px(6.0), ..card.inset(0, scene.px(10.0)) }, 3.0, scene.theme.accent);
    }
    let mut row = card.inset(scene.px(16.0), 0);
    scene.chip(Piece { color, kind: Kind::King }, row.cut_left(scene.px(54.0)).center(), 54.0);
    row.cut_left(scene.px(16.0));
    row
}

/// A card with a text on it.
pub fn text_card(scene: &mut SceneBuilder, card: Rect, text: &str, size: f32, share: f32, memory: &mut Passage) {
    if !card.is_empty() {
        scene.card(card);
        scene.passage(
            card.inset(scene.px(26.0), scene.px(14.0)),
            text,
            scene.pen(size, scene.theme.text),
            share,
            memory,
        );
    }
}

/// The bar that shows how far the item has come, with a text under each end.
pub fn timeline(scene: &mut SceneBuilder, context: Context, share: f32, left: &str, right: &str) {
    let theme = scene.theme;
    let mut area = context.layout.footer;
    scene.region(area.inset(0, -scene.px(8.0)), ClickTarget::Timeline);
    let strip = area.cut_top(scene.px(22.0));
    let bar = strip.inset(0, scene.px(7.0));
    let done = (bar.width as f32 * share.clamp(0.0, 1.0)) as i32;
    scene.fill(bar, theme.muted.faded(0.28));
    scene.fill(Rect { width: done, ..bar }, theme.accent);
    scene.shape(Shape::Disc { radius: strip.height / 2 }, Point { x: bar.x + done, y: bar.center().y }, theme.accent);

    area.cut_top(scene.px(6.0));
    if let Some(pace) = context.pace_text() {
        scene.label(&mut area, &pace, scene.pen(SMALL, theme.accent).bold());
    }
    scene.label(&mut area, left, scene.pen(SMALL, theme.text));
    if scene.fonts.width(right, scene.pen(SMALL, theme.muted).style) <= area.width {
        scene.line(area, right, scene.pen(SMALL, theme.muted).right());
    }
}

pub fn message(scene: &mut SceneBuilder, mut area: Rect, message: &MessageItem, memory: &mut Passage) {
    title(scene, &mut area, message.heading, &[]);
    text_card(scene, area.cut_top(scene.px(480.0)), message.advice, 44.0, 0.0, memory);
}
