//! The board of records, which fills the screen.

use std::time::Duration;

use super::builder::SceneBuilder;
use super::context::Context;
use super::text::Passage;
use super::{header, robots};
use crate::chess::kungfu::{Robot, Ticks};
use crate::raster::{Color, Rect};
use crate::show::ladder::{self, Belt};
use crate::show::records::{Leaders, Span};
use crate::show::words::{Message, belts, clock_text, games, phones};
use crate::view::pack::Mood;

/// A row begins with one of these.
enum Emblem {
    Belt(Belt),
    Robot(Robot),
    Place(usize),
}

struct Row<'a> {
    emblem: Emblem,
    name: &'a str,
    detail: String,
    figure: String,
}

/// `share_built` runs from 0 to 1, while the rows slide in one by one.
pub fn draw(scene: &mut SceneBuilder, span: Span, share_built: f32, context: Context) {
    let theme = scene.theme;
    let mut area = context.screen.rect().inset(scene.px(40.0), scene.px(20.0));
    let title = games::records_title(span).text().to_uppercase();
    let row = header::logo_beside_title(scene, area.cut_top(scene.px(120.0)));
    scene.line(row, &title, scene.shrunk(scene.pen(84.0, theme.accent).bold().centered(), &title, row.width));
    let footer = area.cut_bottom(scene.px(64.0));
    header::buttons(scene, Rect::around(footer.center(), scene.px(720.0).min(footer.width), scene.px(52.0)), context);
    let note = context.pace_text().unwrap_or_else(|| games::CAN_YOU_BEAT_THEM.text());
    let pen = scene.pen(44.0, theme.text).bold().centered();
    scene.faded(1.0 - context.buttons_opacity, |scene| scene.passage(footer, &note, pen, 0.0, &mut Passage::default()));

    let lists = lists(context.lobby.leaders(span));
    let is_wide = area.width > area.height;
    let (width, height) = (area.width / lists.len() as i32, area.height / lists.len() as i32);
    let rows_in = if context.is_paused { 1.0 } else { share_built } * (Leaders::PLACES * lists.len()) as f32;
    for (column, (heading, rows)) in lists.iter().enumerate() {
        let mut card =
            if is_wide { area.cut_left(width) } else { area.cut_top(height) }.inset(scene.px(10.0), scene.px(8.0));
        let pen = scene.shrunk(scene.pen(48.0, theme.text).bold().centered(), &heading.text(), card.width);
        scene.line(card.cut_top(scene.px(72.0)), &heading.text(), pen);
        let row_height = card.height / Leaders::PLACES as i32;
        if rows.is_empty() {
            let place = card.cut_top(row_height).inset(0, scene.px(5.0));
            scene.card(place);
            scene.line(place, &phones::NOBODY_YET.text(), scene.pen(40.0, theme.muted).centered());
        }
        for (place, row) in rows.iter().enumerate() {
            let way_left = 1.0 - (rows_in - (place * lists.len() + column) as f32).clamp(0.0, 1.0);
            let shift = if scene.has_effects { way_left * way_left * row_height as f32 } else { 0.0 };
            let rect = card.cut_top(row_height).inset(0, scene.px(5.0)).moved(0, shift as i32);
            scene.faded(1.0 - way_left, |scene| draw_row(scene, rect, row));
        }
    }
}

fn lists(leaders: &Leaders) -> [(Message, Vec<Row<'_>>); 3] {
    let belts = leaders.belts.iter().filter_map(|(player, steps)| {
        let belt = ladder::belt(*steps)?;
        Some(Row {
            emblem: Emblem::Belt(belt),
            name: &player.text,
            detail: belts::name(belt),
            figure: steps.to_string(),
        })
    });
    let wins = leaders.wins.iter().map(|fastest| {
        let robot = Robot::playing(fastest.level, None);
        let figure = clock_text(Duration::from_secs(fastest.win.ticks / Ticks::SECOND.0));
        Row {
            emblem: Emblem::Robot(robot),
            name: &fastest.player.text,
            detail: games::beat(robot, fastest.win.speed),
            figure,
        }
    });
    let streaks = leaders.streaks.iter().map(|(player, streak)| {
        let place = 1 + leaders.streaks.iter().filter(|(_, other)| other > streak).count();
        Row {
            emblem: Emblem::Place(place),
            name: &player.text,
            detail: games::wins_in_a_row(*streak),
            figure: streak.to_string(),
        }
    });
    [
        (games::BELTS, belts.collect()),
        (games::FASTEST_WINS, wins.collect()),
        (games::LONGEST_STREAKS, streaks.collect()),
    ]
}

fn draw_row(scene: &mut SceneBuilder, card: Rect, row: &Row) {
    let theme = scene.theme;
    scene.card(card);
    let mut inside = card.inset(scene.px(14.0), scene.px(4.0));
    let side = inside.height.min(scene.px(92.0));
    let square = Rect::around(inside.cut_left(side).center(), side, side);
    match row.emblem {
        Emblem::Belt(belt) => draw_belt(scene, square, belt),
        Emblem::Robot(robot) => robots::face(scene, square, robot, Mood::Sad),
        Emblem::Place(place) => {
            let ground = if place == 1 { theme.accent } else { theme.background_bottom };
            scene.rounded(square.inset(side / 10, side / 10), 12.0, ground);
            scene.line(square, &place.to_string(), scene.pen(48.0, ground.ink()).bold().centered().flat());
        }
    }
    inside.cut_left(scene.px(14.0));
    let (name_pen, detail_pen) = (scene.pen(48.0, theme.text).bold(), scene.pen(28.0, theme.muted));
    inside = Rect::around(inside.center(), inside.width, inside.height.min(scene.px(104.0)));
    let has_room_below = inside.height >= scene.px(92.0);
    let mut below = inside.cut_bottom(if has_room_below { scene.px(38.0) } else { 0 });
    let figure_pen = scene.pen(52.0, theme.accent).bold().right();
    let least_width = scene.fonts.width(row.name, scene.pen(34.0, theme.text).bold().style);
    // A long name gets its whole line, and the figure goes under it.
    if has_room_below && least_width + scene.fonts.width(&row.figure, figure_pen.style) > inside.width {
        scene.label(&mut below, &row.figure, scene.pen(34.0, theme.accent).bold().right());
    } else {
        scene.label(&mut inside, &row.figure, figure_pen);
    }
    if has_room_below {
        scene.line(below, &row.detail, detail_pen);
    } else if scene.fonts.width(row.name, name_pen.style) + scene.fonts.width(&row.detail, detail_pen.style)
        < inside.width * 9 / 10
    {
        scene.label(&mut inside, &row.detail, detail_pen.right());
    }
    scene.line(inside, row.name, scene.shrunk(name_pen, row.name, inside.width));
}

/// Draws a band with its knot and its two ends. A rim lets the black one show on a dark card.
fn draw_belt(scene: &mut SceneBuilder, square: Rect, belt: Belt) {
    let color = Color::rgb(match belt {
        Belt::White => 0xf4_f4f4,
        Belt::Yellow => 0xff_d600,
        Belt::Orange => 0xff_8f00,
        Belt::Green => 0x2e_b84b,
        Belt::Blue => 0x29_79ff,
        Belt::Purple => 0x9c_4dcc,
        Belt::Brown => 0x8d_5a2b,
        Belt::Black => 0x11_1111,
    });
    let unit = (square.width / 16).max(1);
    let part = |x: i32, y: i32, width: i32, height: i32| {
        Rect::new(square.center().x + x * unit, square.center().y + y * unit, width * unit, height * unit)
    };
    let rim = if belt == Belt::Black { scene.theme.muted } else { Color::BLACK };
    for rect in [part(-4, -1, 3, 7), part(1, -1, 3, 7), part(-8, -4, 16, 3), part(-2, -5, 4, 5)] {
        scene.rounded(rect.inset(-scene.px(2.0), -scene.px(2.0)), 5.0, rim);
        scene.rounded(rect, 4.0, color);
    }
}
