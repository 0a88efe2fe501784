//! A duel between robots: each beside or above the board, with the bar between them and the commentary below.

use shakmaty::{ByColor, Color};

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::genre::Genre;
use super::layout::Arena;
use super::movie_trays::Trays;
use super::text::Passage;
use super::{movie_bar, movie_lead, panel, robots};
use crate::chess::kungfu::{Kind, Piece};
use crate::raster::{self, Point, Rect};
use crate::show::items::MovieItem;
use crate::show::words::{cast, screen, side_name};

pub fn draw(scene: &mut SceneBuilder, movie: &MovieItem, arena: &Arena, context: Context) {
    let details = match &movie.warning {
        Some(warning) => warning.clone(),
        None if movie.league_pairing().is_some() => cast::LEAGUE.text(),
        None => screen::game_settings(movie.run().board().settings),
    };
    let heading = if arena.is_upright { context.layout.beside_code(arena.heading) } else { arena.heading };
    panel::heading(scene, heading, Genre::Duel, &movie.title, &details);
    for color in Color::ALL {
        draw_robot(scene, arena, movie, color, context);
        let (mut row, tray) = name_and_tray(scene, arena.sides[color]);
        scene.card(arena.sides[color]);
        scene.label(&mut row, &side_name(color), scene.pen(34.0, scene.theme.text).bold());
        scene.line(row, &cast::taken(movie.run().story().captures[color]), scene.pen(SMALL, scene.theme.muted).right());
        Trays::draw_empty(scene, tray);
    }
    movie_bar::draw(scene, arena.bar, movie, false);
    draw_commentary(scene, arena.commentary, movie);
    if let Some(words) = context.how_to_join {
        let pen = scene.pen(36.0, scene.theme.accent).bold().centered();
        panel::join_button(scene, arena.join);
        scene.passage(arena.join, &words.text(), pen, 0.0, &mut Passage::default());
    }
}

fn name_and_tray(scene: &SceneBuilder, card: Rect) -> (Rect, Rect) {
    let mut inside = card.inset(scene.px(14.0), scene.px(10.0));
    (inside.cut_top(scene.px(46.0)), inside)
}

pub fn trays(scene: &SceneBuilder, arena: &Arena) -> Trays {
    Trays { rects: ByColor::new_with(|color| name_and_tray(scene, arena.sides[color]).1), rows: 2 }
}

fn draw_robot(scene: &mut SceneBuilder, arena: &Arena, movie: &MovieItem, color: Color, context: Context) {
    let Some((robot, level)) = movie.robot(color) else { return };
    let (theme, card) = (scene.theme, arena.robots[color]);
    let has_won = movie.outcome().and_then(|outcome| outcome.winner()) == Some(color);
    let rim = scene.px(if has_won { 10.0 } else { 4.0 });
    scene.rounded(card, 18.0, if has_won { theme.accent } else { robots::color(theme, robot) });
    scene.rounded(card.inset(rim, rim), 14.0, theme.card);

    let mut text = card.inset(scene.px(18.0), scene.px(18.0));
    let room = match color {
        _ if !arena.is_upright => text.cut_top(text.height - scene.px(164.0)),
        Color::White => text.cut_left(text.width * 45 / 100),
        Color::Black => text.cut_right(text.width * 45 / 100),
    };
    let side = room.width.min(room.height);
    let face = Rect::around(room.center(), side, side);
    robots::face(scene, face, robot, robots::mood(movie, color));
    // The king says which pieces are the robot's. It stands in the corner that is nearest to the board.
    let corner = Point { x: color.fold_wb(face.right() - side / 14, face.x + side / 14), y: face.bottom() - side / 9 };
    scene.chip(Piece { color, kind: Kind::King }, corner, if arena.is_upright { 56.0 } else { 72.0 });

    let table = context.league.table();
    let standing = table.iter().find(|standing| standing.robot == robot && movie.league_pairing().is_some());
    let mut lines = vec![(cast::style(robot, level), scene.pen(34.0, theme.accent).bold())];
    let records = match standing {
        Some(standing) if arena.is_upright => vec![cast::place(standing), cast::wins(standing)],
        Some(standing) => vec![format!("{} · {}", cast::place(standing), cast::wins(standing))],
        None => Vec::new(),
    };
    lines.extend(records.into_iter().map(|record| (record, scene.pen(SMALL, theme.text))));
    text = Rect::around(text.center(), text.width - scene.px(8.0), scene.px(82.0 + 40.0 * lines.len() as f32));
    let pen = scene.pen(if arena.is_upright { 60.0 } else { 68.0 }, theme.text).bold().centered();
    scene.line(text.cut_top(scene.px(82.0)), robot.name(), scene.shrunk(pen, robot.name(), text.width));
    for (words, pen) in lines {
        scene.line(text.cut_top(scene.px(40.0)), &words, scene.shrunk(pen.centered(), &words, text.width));
    }
}

/// The strip has one line, with the piece that it speaks of in front.
fn draw_commentary(scene: &mut SceneBuilder, strip: Rect, movie: &MovieItem) {
    let lead = movie_lead::lead(movie);
    let ink = Genre::Duel.ink(scene.theme);
    scene.rounded(strip, 18.0, Genre::Duel.ground(scene.theme));
    let words = if lead.detail.is_empty() { lead.text } else { format!("{}  {}", lead.text, lead.detail) };
    let mut inside = strip.inset(scene.px(24.0), scene.px(8.0));
    let icon_width = if lead.piece.is_some() { inside.height + scene.px(20.0) } else { 0 };
    let mut pen = scene.shrunk(scene.pen(64.0, ink).bold(), &words, inside.width - icon_width);
    pen.shadow = ink == raster::Color::WHITE;
    inside.cut_left((inside.width - icon_width - scene.fonts.width(&words, pen.style) - 1) / 2);
    let icon = Rect { width: inside.height, ..inside.cut_left(icon_width) };
    if let Some(piece) = lead.piece {
        panel::piece_on_disc(scene, piece, icon.center(), icon.height);
    }
    scene.line(inside, &words, pen);
}
