//! The parts that every item's panel has.

use shakmaty::Color;

use super::builder::{SMALL, SceneBuilder};
use super::layout::Layout;
use super::text::Passage;
use crate::control::{Action, CONTROLS, ClickTarget};
use crate::kungfu::{Kind, Piece};
use crate::pack::Art;
use crate::raster::{Element, Point, Rect, Shape, Size};
use crate::show::stage::{FadeTimer, Stage};
use crate::show::{Player, thousands};

/// The show's title and the place in it, or the buttons while the pointer is in use.
pub fn header(scene: &mut SceneBuilder, player: &Player, mut row: Rect) {
    let opacity = buttons(scene, player, row);
    scene.faded(1.0 - opacity, |scene| {
        row.cut_bottom(scene.px(8.0));
        if let Some(advice) = player.advice() {
            scene.line(row, &advice, scene.pen(SMALL, scene.theme.accent));
            return;
        }
        match player.stage() {
            Some(Stage::Wall(wall)) => super::wall::badge(scene, &mut row, wall),
            _ => scene.label(&mut row, &place(player), scene.pen(SMALL, scene.theme.muted).right()),
        }
        logo(scene, &mut row);
        let title = player.playlist.findings().title.as_deref().unwrap_or("chessreel");
        scene.line(row, &title.to_uppercase(), scene.pen(SMALL, scene.theme.accent).bold());
    });
}

/// The club's logo, if the pack has one, at the left end of `row`.
pub fn logo(scene: &mut SceneBuilder, row: &mut Rect) {
    if let Some(logo) = scene.theme.logo {
        let size = logo.fitted_in(Size { width: row.width / 2, height: row.height });
        let rect = Rect::around(row.cut_left(size.width).center(), size.width, size.height);
        scene.push(Element::Sprite { id: Art::Logo.into(), rect, opacity: u8::MAX });
        row.cut_left(scene.px(16.0));
    }
}

/// None while the buttons are away.
pub fn buttons_life(player: &Player) -> Option<FadeTimer> {
    player.pointer.filter(|_| player.overlay.is_none()).map(|(_, timer)| timer)
}

/// The buttons, while the pointer is in use. Returns their opacity.
pub fn buttons(scene: &mut SceneBuilder, player: &Player, row: Rect) -> f32 {
    let opacity = buttons_life(player).map_or(0.0, FadeTimer::opacity);
    if opacity > 0.0 {
        scene.faded(opacity, |scene| button_bar(scene, player, row));
    }
    opacity
}

fn place(player: &Player) -> String {
    let Some((place, entry)) = player.playlist.current() else { return String::new() };
    let (games, is_complete) = entry.games();
    let files = format!("{} / {}", thousands(place + 1), thousands(player.playlist.entries().len()));
    match player.stage() {
        Some(Stage::Game(game)) if games > 1 => {
            // A count that climbs while the file is indexed would only distract.
            let total = if is_complete { format!(" of {}", thousands(games)) } else { String::new() };
            let game = format!("Game {}{total}", thousands(game.number + 1));
            if player.playlist.is_alone() { game } else { format!("{game} · {files}") }
        }
        _ if player.playlist.is_alone() => String::new(),
        _ => files,
    }
}

fn button_bar(scene: &mut SceneBuilder, player: &Player, mut row: Rect) {
    let buttons: Vec<_> = CONTROLS.iter().filter_map(|control| Some((control.action, control.icon?))).collect();
    let width = row.width / buttons.len() as i32;
    row.cut_bottom(scene.px(2.0));
    scene.card(row);
    for (action, icon) in buttons {
        let rect = row.cut_left(width);
        scene.button(rect, action);
        let icon = if action == Action::Pause && player.paused { "⏵" } else { icon };
        scene.line(rect, icon, scene.pen(34.0, scene.theme.text).centered());
    }
}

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
pub fn timeline(scene: &mut SceneBuilder, player: &Player, mut area: Rect, share: f32, left: &str, right: &str) {
    let theme = scene.theme;
    scene.region(area.inset(0, -scene.px(8.0)), ClickTarget::Timeline);
    let strip = area.cut_top(scene.px(22.0));
    let bar = strip.inset(0, scene.px(7.0));
    let done = (bar.width as f32 * share.clamp(0.0, 1.0)) as i32;
    scene.fill(bar, theme.muted.faded(0.28));
    scene.fill(Rect { width: done, ..bar }, theme.accent);
    scene.shape(Shape::Disc { radius: strip.height / 2 }, Point { x: bar.x + done, y: bar.center().y }, theme.accent);

    area.cut_top(scene.px(6.0));
    if let Some(pace) = player.pace_text() {
        scene.label(&mut area, &pace, scene.pen(SMALL, theme.accent).bold());
    }
    scene.label(&mut area, left, scene.pen(SMALL, theme.text));
    if scene.fonts.width(right, scene.pen(SMALL, theme.muted).style) <= area.width {
        scene.line(area, right, scene.pen(SMALL, theme.muted).right());
    }
}

pub fn notice(scene: &mut SceneBuilder, mut area: Rect, heading: &str, advice: &str, memory: &mut Passage) {
    title(scene, &mut area, heading, &[]);
    text_card(scene, area.cut_top(scene.px(480.0)), advice, 44.0, 0.0, memory);
}
