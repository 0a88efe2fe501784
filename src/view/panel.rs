//! The parts that every item's panel has.

use shakmaty::Color;

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::genre::Genre;
use super::layout::Layout;
use super::text::{Passage, Pen};
use crate::chess::kungfu::{Kind, Piece};
use crate::raster::{self, Point, Rect, Shape};
use crate::show::control::{Action, ClickTarget, ListKind};

/// The least and the most height of a lead that shares the panel with the sides.
const MIN_LEAD: f32 = 170.0;
const MAX_LEAD: f32 = 400.0;

/// The parts of a panel. None depends on a text, so nothing jumps as an item goes on.
pub struct Sections {
    pub heading: Rect,
    /// The lead is the one large thing on the panel.
    pub lead: Rect,
    /// The side that is at the top of the board comes first.
    pub sides: [Rect; 2],
    /// The rest is for a legend or a list.
    pub rest: Rect,
}

impl Sections {
    /// The heights are in design units. The lead gets what the others leave.
    pub fn new(scene: &SceneBuilder, layout: &Layout, side_height: f32, rest_height: f32) -> Sections {
        let gap = scene.px(16.0);
        let side_height = scene.px(side_height);
        let mut area = layout.panel;
        let heading = layout.beside_code(area.cut_top(scene.px(118.0)));
        let side_by_side = layout.has_columns();
        let sides_height = if side_by_side { side_height } else { 2 * side_height + gap / 2 };
        let lead_height = area.height - sides_height - 2 * gap - scene.px(rest_height);
        let lead = area.cut_top(lead_height.clamp(scene.px(MIN_LEAD), scene.px(MAX_LEAD)));
        area.cut_top(gap);
        let mut both = area.cut_top(sides_height);
        area.cut_top(gap);
        let width = (both.width - gap) / 2;
        let sides = if side_by_side {
            [both.cut_left(width), both.cut_right(width)]
        } else {
            [both.cut_top(side_height), both.cut_bottom(side_height)]
        };
        Sections { heading, lead, sides, rest: area }
    }

    /// With no sides, the lead gets their room too.
    pub fn without_sides(scene: &SceneBuilder, layout: &Layout, rest_height: f32) -> Sections {
        let mut area = layout.panel;
        let heading = layout.beside_code(area.cut_top(scene.px(118.0)));
        let lead = area.cut_top((area.height - scene.px(rest_height + 16.0)).max(scene.px(MIN_LEAD)));
        area.cut_top(scene.px(16.0));
        Sections { heading, lead, sides: Default::default(), rest: area }
    }
}

/// Draws the item's title, and under it its kind and a line about it.
pub fn heading(scene: &mut SceneBuilder, mut area: Rect, genre: Genre, title: &str, details: &str) {
    let theme = scene.theme;
    let row = area.cut_top(scene.px(62.0));
    scene.line(row, title, scene.shrunk(scene.pen(48.0, theme.text).bold(), title, row.width));
    let mut row = area.cut_top(scene.px(40.0));
    let color = genre.colors(theme).label;
    let label = genre.label();
    let pen = scene.pen(SMALL, color.ink()).bold().centered().flat();
    let label_width = scene.fonts.width(&label, pen.style) + scene.px(24.0);
    let details_pen = scene.pen(SMALL, theme.muted);
    // The label says least, and gives way.
    if label_width + scene.px(16.0) + scene.fonts.width(details, details_pen.style) <= row.width {
        let plate = row.cut_left(label_width);
        scene.rounded(plate, 6.0, color);
        scene.line(plate, &label, pen);
        row.cut_left(scene.px(16.0));
    }
    scene.line(row, details, details_pen);
}

/// The lead is the one large thing on the panel.
#[derive(Default)]
pub struct Lead {
    pub text: String,
    /// The detail is a smaller line under the text.
    pub detail: String,
    pub piece: Option<Piece>,
    /// Whether it is only a move, which the board shows better.
    pub is_move: bool,
    /// How much of a text with several pages has been read, from 0 to 1.
    pub share_read: f32,
}

impl Lead {
    pub fn new(text: &str) -> Lead {
        Lead { text: text.to_owned(), ..Lead::default() }
    }
}

pub fn lead(scene: &mut SceneBuilder, card: Rect, genre: Genre, lead: &Lead, memory: &mut Passage) {
    let ink = genre.ink(scene.theme);
    scene.rounded(card, 18.0, genre.ground(scene.theme));
    let mut inside = card.inset(scene.px(28.0), scene.px(12.0));
    let side = scene.px(148.0).min(inside.height).min(inside.width / 4);
    // The piece gives way to a detail that would be cut short beside it.
    let detail_width = scene.fonts.width(&lead.detail, scene.pen(SMALL + 4.0, ink).style);
    let piece = lead.piece.filter(|_| detail_width <= inside.width - side - scene.px(24.0));
    if let Some(piece) = piece {
        piece_on_disc(scene, piece, inside.cut_left(side).center(), side);
        inside.cut_left(scene.px(24.0));
    }
    let is_large = (lead.text.chars().count() <= 16 && !lead.is_move) || card.height > scene.px(MAX_LEAD);
    let mut pen = scene.pen(if is_large { 92.0 } else { 68.0 }, ink).bold();
    pen.shadow = ink == raster::Color::WHITE;
    if piece.is_none() && lead.text.chars().count() <= 60 {
        pen = pen.centered();
    }
    if !lead.detail.is_empty() {
        let height = scene.px(180.0).min(inside.height);
        inside = Rect::around(inside.center(), inside.width, height);
        let detail_pen = Pen { style: scene.pen(44.0, ink).style, ..pen };
        scene.line(inside.cut_bottom(height / 3), &lead.detail, scene.shrunk(detail_pen, &lead.detail, inside.width));
    }
    scene.passage(inside, &lead.text, pen, lead.share_read, memory);
}

pub fn piece_on_disc(scene: &mut SceneBuilder, piece: Piece, center: Point, diameter: i32) {
    scene.shape(Shape::Disc { radius: diameter / 2 }, center, scene.theme.on_dark);
    scene.piece(piece, Rect::around(center, diameter * 5 / 6, diameter * 5 / 6));
}

/// The colours as they stand on the board, from the top.
pub fn sides_from_top(flipped: bool) -> [Color; 2] {
    [Color::from_white(flipped), Color::from_black(flipped)]
}

/// The room in a side's card beside its king.
pub fn inside_side_card(scene: &SceneBuilder, card: Rect) -> Rect {
    let mut inside = card.inset(scene.px(14.0), 0);
    inside.cut_left(scene.px(54.0 + 14.0));
    if card.height < scene.px(60.0) { Rect::default() } else { inside }
}

pub fn side_card(scene: &mut SceneBuilder, card: Rect, color: Color, is_lit: bool) {
    if inside_side_card(scene, card).is_empty() {
        return;
    }
    scene.card(card);
    if is_lit {
        scene.rounded(Rect { width: scene.px(6.0), ..card.inset(0, scene.px(10.0)) }, 3.0, scene.theme.accent);
    }
    scene.chip(
        Piece { color, kind: Kind::King },
        Point { x: card.x + scene.px(14.0 + 27.0), y: card.center().y },
        54.0,
    );
}

/// Draws the bar that shows how far the item has come, unless that is kept back, with a text under each end.
pub fn timeline(scene: &mut SceneBuilder, context: Context, share: Option<f32>, left: &str, right: &str) {
    let theme = scene.theme;
    let mut area = context.layout.footer;
    scene.region(area.inset(0, -scene.px(8.0)), ClickTarget::Timeline);
    let strip = area.cut_top(scene.px(22.0));
    let bar = strip.inset(0, scene.px(if share.is_some() { 7.0 } else { 10.0 }));
    scene.fill(bar, theme.muted.faded(0.28));
    if let Some(share) = share {
        let done = (bar.width as f32 * share.clamp(0.0, 1.0)) as i32;
        scene.fill(Rect { width: done, ..bar }, theme.accent);
        scene.shape(
            Shape::Disc { radius: strip.height / 2 },
            Point { x: bar.x + done, y: bar.center().y },
            theme.accent,
        );
    }

    area.cut_top(scene.px(6.0));
    if let Some(pace) = context.pace_text() {
        scene.label(&mut area, &pace, scene.pen(SMALL, theme.accent).bold());
    }
    scene.label(&mut area, left, scene.pen(SMALL, theme.text));
    // An arena has a place of its own for this line.
    if let Some(words) = context.how_to_join.filter(|_| context.layout.arena.is_none() && !context.is_paused) {
        let words = words.text();
        let pen = scene.shrunk(scene.pen(32.0, theme.accent).bold().right(), &words, area.width);
        let room = area.cut_right(scene.fonts.width(&words, pen.style) + scene.px(16.0));
        join_button(scene, room);
        scene.line(room, &words, pen);
    }
    if scene.fonts.width(right, scene.pen(SMALL, theme.muted).style) <= area.width {
        scene.line(area, right, scene.pen(SMALL, theme.muted).right());
    }
}

/// Makes the line on how to join in lead to a game.
pub fn join_button(scene: &mut SceneBuilder, rect: Rect) {
    scene.button(rect, Action::Open(ListKind::NewGame));
}

/// Draws a message beside a board that has no item on it.
pub fn message(scene: &mut SceneBuilder, mut area: Rect, heading: &str, advice: &str, memory: &mut Passage) {
    scene.heading(&mut area, heading, scene.pen(56.0, scene.theme.text).bold(), 2);
    let room = area.cut_top(scene.px(400.0));
    scene.passage(room, advice, scene.pen(44.0, scene.theme.text), 0.0, memory);
}
