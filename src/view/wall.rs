//! A page of boards, each with its players and clocks.

use shakmaty::Color;

use super::board::BoardView;
use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::game_panel::display_name;
use super::text::Pen;
use super::wall_grid::{Card, Grid};
use super::{game_board, header, move_list, panel};
use crate::control::Action;
use crate::control::Helperlines;
use crate::library::feed::FeedStatus;
use crate::raster::{self, Point, Rect, Shape, TextStyle};
use crate::show::items::{Tile, WallItem, surname};
use crate::source::printable;
use crate::words::{clock_text, screen, side_name};

pub fn draw(scene: &mut SceneBuilder, wall: &WallItem, context: Context) {
    let mut area = context.screen.rect().inset(scene.px(20.0), scene.px(12.0));
    draw_header(scene, area.cut_top(scene.px(64.0)).inset(scene.px(8.0), 0), wall, context);
    if wall.feed.status == FeedStatus::NoGames {
        let row = Rect::around(area.center(), area.width, scene.px(90.0));
        scene.line(row, screen::WAITING_FOR_GAMES, scene.pen(64.0, scene.theme.text).bold().centered());
        scene.line(
            row.moved(0, row.height),
            &printable(&wall.feed.name),
            scene.pen(32.0, scene.theme.muted).centered(),
        );
    }
    let grid = Grid::best(area, wall.per_page(), scene.px(SMALL));
    for (place, tile) in wall.tiles.iter().enumerate() {
        let card = grid.card(place, wall.tiles.len());
        if wall.selected == Some(wall.range().start + place) {
            scene.rounded(card.whole.inset(-scene.px(4.0), -scene.px(4.0)), 16.0, scene.theme.accent);
        }
        draw_tile(scene, card, grid.em, tile, context.flipped);
        scene.button(card.whole, Action::Enlarge(Some(place)));
    }
}

fn draw_header(scene: &mut SceneBuilder, mut row: Rect, wall: &WallItem, context: Context) {
    let theme = scene.theme;
    let buttons = Rect::around(row.center(), scene.px(720.0).min(row.width), scene.px(52.0));
    header::buttons(scene, buttons, context);
    scene.faded(1.0 - context.buttons_opacity, |scene| {
        header::badge(scene, &mut row, &wall.feed);
        let (range, small) = (wall.range(), scene.pen(SMALL, theme.muted).right());
        if wall.pages() > 1 {
            scene.label(&mut row, &screen::boards_shown(range.start, range.end, wall.feed.boards.len()), small);
        }
        if let Some(pace) = context.pace_text() {
            scene.label(&mut row, &pace, scene.pen(SMALL, theme.accent).bold().right());
        }
        let first = wall.feed.boards.first().map(|board| &board.record.header);
        let title = [wall.title.as_deref(), first.and_then(|header| header.event.as_deref()), context.show_title];
        let round = round(wall).map(screen::round).unwrap_or_default();
        let (round_pen, title) =
            (scene.pen(34.0, theme.accent).bold(), title.into_iter().flatten().next().unwrap_or_default());
        header::logo(scene, &mut row);
        let room = Rect { width: row.width - scene.fonts.width(&round, round_pen.style) - scene.px(24.0), ..row };
        let width = scene.line(room, title, scene.shrunk(scene.pen(44.0, theme.text).bold(), title, room.width));
        row.cut_left(width + scene.px(22.0));
        scene.line(row, &round, round_pen);
    });
}

/// The round, if all boards agree on it.
fn round(wall: &WallItem) -> Option<&str> {
    let mut rounds = wall.feed.boards.iter().map(|board| board.record.header.round.as_deref()?.split('.').next());
    let first = rounds.next()??;
    rounds.all(|round| round == Some(first)).then_some(first)
}

fn draw_tile(scene: &mut SceneBuilder, card: Card, em: i32, tile: &Tile, flipped: bool) {
    let (theme, item) = (scene.theme, &tile.item);
    let pen =
        Pen { style: TextStyle { size: em, ..scene.pen(SMALL, theme.text).style }, ..scene.pen(SMALL, theme.text) };
    scene.card(card.whole);
    let board = BoardView::new(card.board, flipped);
    board.draw_tiles(scene, 0);
    game_board::draw(scene, &board, item, Helperlines::Off);

    let mut caption = card.caption;
    let number =
        if caption.width > 19 * em / 2 { screen::board(tile.board.number) } else { format!("#{}", tile.board.number) };
    scene.label(&mut caption, &number, Pen { color: theme.accent, ..pen }.bold());
    if let Some(ply) = item.ply(item.node()) {
        let texts = [true, false].map(|numbered| move_list::move_text(item, item.node(), ply, numbered));
        let fitting = texts.iter().find(|text| scene.fonts.width(text, pen.style) <= caption.width);
        scene.line(caption, fitting.unwrap_or(&texts[1]), Pen { color: theme.muted, ..pen }.right());
    }
    for (rows, color) in card.sides.into_iter().zip(panel::sides_from_top(flipped)) {
        draw_side(scene, rows, pen, tile, color);
    }
}

fn draw_side(
    scene: &mut SceneBuilder,
    [mut name_row, mut row]: [Rect; 2],
    pen: Pen,
    Tile { item, .. }: &Tile,
    color: Color,
) {
    let (theme, header, em) = (scene.theme, &item.game.header, pen.style.size);
    let is_one_row = name_row == row;
    let (is_to_move, score) =
        (item.to_move() == Some(color), header.scores().filter(|_| item.is_at_end()).map(|scores| scores[color]));
    if let Some(text) = score.map(str::to_owned).or_else(|| item.clock(color).map(clock_text)) {
        // Digits are all one width, so the plate stays put while the clock runs.
        let plate = row.cut_right(scene.fonts.width(&text, pen.bold().style).max(em) + em / 2).inset(0, em / 14);
        let (ground, ink) = match score {
            Some("1") => (theme.green, theme.green.ink()),
            None if is_to_move => (theme.accent, theme.background_bottom),
            _ => (theme.background_bottom, theme.text),
        };
        scene.rounded(plate, 6.0, ground);
        scene.line(plate, &text, Pen { color: ink, ..pen }.bold().centered().flat());
        row.cut_right(em / 4);
    } else if is_to_move {
        scene.shape(Shape::Disc { radius: em / 3 }, row.cut_right(em).center(), theme.accent);
    }
    let swatch = Point { x: row.cut_left(em * 7 / 8).x + em / 3, y: row.center().y };
    scene.shape(Shape::Disc { radius: em / 3 }, swatch, theme.muted);
    scene.shape(
        Shape::Disc { radius: em / 3 - (em / 16).max(1) },
        swatch,
        color.fold_wb(raster::Color::WHITE, raster::Color::BLACK),
    );

    let player = &header.players[color];
    let (rating, muted) = (player.rating.as_deref().unwrap_or_default(), Pen { color: theme.muted, ..pen });
    if is_one_row {
        name_row = Rect { width: row.width - scene.fonts.width(rating, muted.style) - em / 2, ..row };
    }
    let name = player.name.as_deref().unwrap_or(side_name(color));
    let (full, pen) = (display_name(name), pen.bold());
    let titled = player.title.as_ref().map(|title| format!("{title} {full}"));
    let family = if name.contains(',') {
        surname(name)
    } else {
        name.rsplit(' ').find(|word| word.chars().count() > 2).unwrap_or(name)
    };
    let fitting = titled
        .as_deref()
        .into_iter()
        .chain([full.as_str()])
        .find(|name| scene.fonts.width(name, pen.style) <= name_row.width);
    let width = scene.line(name_row, fitting.unwrap_or(family), pen);
    row.cut_left(if is_one_row { width + em / 2 } else { 0 });
    if scene.fonts.width(rating, muted.style) <= row.width {
        scene.line(row, rating, muted);
    }
}
