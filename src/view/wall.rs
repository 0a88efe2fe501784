//! A page of boards, each with its players and clocks.

use shakmaty::Color;

use super::board::BoardView;
use super::builder::{SMALL, SceneBuilder};
use super::game_panel::display_name;
use super::text::Pen;
use super::wall_grid::{Card, Grid};
use super::{game_board, move_list, panel};
use crate::control::Action;
use crate::raster::{self, Point, Rect, Shape, Size, TextStyle};
use crate::show::live::FeedStatus;
use crate::show::stage::{Tile, WallStage, surname};
use crate::show::{Helperlines, Player, clock_text};

pub fn draw(scene: &mut SceneBuilder, size: Size, wall: &WallStage, flipped: bool, player: &Player) {
    let mut area = size.rect().inset(scene.px(20.0), scene.px(12.0));
    header(scene, area.cut_top(scene.px(64.0)).inset(scene.px(8.0), 0), wall, player);
    if wall.status == FeedStatus::NoGames {
        let row = Rect::around(area.center(), area.width, scene.px(90.0));
        scene.line(row, "Waiting for the first games", scene.pen(64.0, scene.theme.text).bold().centered());
        scene.line(row.moved(0, row.height), &wall.source_name(), scene.pen(32.0, scene.theme.muted).centered());
    }
    let grid = Grid::best(area, wall.per_page(), scene.px(SMALL));
    for (place, tile) in wall.tiles.iter().enumerate() {
        let card = grid.card(place, wall.tiles.len());
        if wall.selected == Some(wall.range().start + place) {
            scene.rounded(card.whole.inset(-scene.px(4.0), -scene.px(4.0)), 16.0, scene.theme.accent);
        }
        draw_tile(scene, card, grid.em, tile, flipped);
        scene.button(card.whole, Action::Enlarge(Some(place)));
    }
}

fn header(scene: &mut SceneBuilder, mut row: Rect, wall: &WallStage, player: &Player) {
    let theme = scene.theme;
    let buttons = Rect::around(row.center(), scene.px(720.0).min(row.width), scene.px(52.0));
    let opacity = panel::buttons(scene, player, buttons);
    scene.faded(1.0 - opacity, |scene| {
        badge(scene, &mut row, wall);
        let (range, small) = (wall.range(), scene.pen(SMALL, theme.muted).right());
        if wall.pages() > 1 {
            scene.label(&mut row, &format!("{}–{} of {}", range.start + 1, range.end, wall.boards.len()), small);
        }
        if let Some(pace) = player.pace_text() {
            scene.label(&mut row, &pace, scene.pen(SMALL, theme.accent).bold().right());
        }
        let first = wall.boards.first().map(|board| &board.record.header);
        let title = [
            wall.title.as_ref(),
            first.and_then(|header| header.event.as_ref()),
            player.playlist.findings().title.as_ref(),
        ];
        let round = round(wall).map(|round| format!("Round {round}")).unwrap_or_default();
        let (round_pen, title) =
            (scene.pen(34.0, theme.accent).bold(), title.into_iter().flatten().next().map_or("", |title| title));
        panel::logo(scene, &mut row);
        let room = Rect { width: row.width - scene.fonts.width(&round, round_pen.style) - scene.px(24.0), ..row };
        let width = scene.line(room, title, scene.shrunk(scene.pen(44.0, theme.text).bold(), title, room.width));
        row.cut_left(width + scene.px(22.0));
        scene.line(row, &round, round_pen);
    });
}

/// The round, if all boards agree on it.
fn round(wall: &WallStage) -> Option<&str> {
    let mut rounds = wall.boards.iter().map(|board| board.record.header.round.as_deref()?.split('.').next());
    let first = rounds.next()??;
    rounds.all(|round| round == Some(first)).then_some(first)
}

/// Says how the feed is doing, at the right end of `row`.
pub fn badge(scene: &mut SceneBuilder, row: &mut Rect, wall: &WallStage) {
    let theme = scene.theme;
    let delay = wall.delay.as_secs().div_ceil(60);
    let (words, color) = match wall.status {
        _ if wall.is_replay => ("REPLAY".to_owned(), theme.blue),
        FeedStatus::Reading | FeedStatus::NoGames => return,
        FeedStatus::Pairings if delay > 0 => (format!("PAIRINGS · MOVES {delay} MIN LATE"), theme.blue),
        FeedStatus::Pairings => ("PAIRINGS".to_owned(), theme.blue),
        FeedStatus::Live if delay > 0 => (format!("LIVE · {delay} MIN LATE"), theme.red),
        FeedStatus::Live => ("LIVE".to_owned(), theme.red),
        FeedStatus::Quiet(time) => (format!("NO NEWS FOR {} MIN", time.as_secs() / 60), theme.card),
        FeedStatus::Lost => ("FEED LOST".to_owned(), theme.card),
        FeedStatus::Results => ("RESULTS".to_owned(), theme.green),
    };
    let pen = scene.pen(SMALL, if color == theme.card { theme.accent } else { color.ink() }).bold().centered().flat();
    let pill = row.cut_right(scene.fonts.width(&words, pen.style) + scene.px(32.0));
    let pill = Rect::around(pill.center(), pill.width, scene.px(42.0));
    scene.rounded(pill, 8.0, color);
    scene.line(pill, &words, pen);
    row.cut_right(scene.px(20.0));
}

fn draw_tile(scene: &mut SceneBuilder, card: Card, em: i32, tile: &Tile, flipped: bool) {
    let (theme, stage) = (scene.theme, &tile.stage);
    let pen =
        Pen { style: TextStyle { size: em, ..scene.pen(SMALL, theme.text).style }, ..scene.pen(SMALL, theme.text) };
    scene.card(card.whole);
    let board = BoardView::new(card.board, flipped);
    board.draw_tiles(scene, 0);
    game_board::draw(scene, &board, stage, Helperlines::Off);

    let mut caption = card.caption;
    let number = if caption.width > 19 * em / 2 {
        format!("Board {}", tile.board.number)
    } else {
        format!("#{}", tile.board.number)
    };
    scene.label(&mut caption, &number, Pen { color: theme.accent, ..pen }.bold());
    if let Some(ply) = stage.ply(stage.node()) {
        let texts = [true, false].map(|numbered| move_list::move_text(stage, stage.node(), ply, numbered));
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
    Tile { stage, .. }: &Tile,
    color: Color,
) {
    let (theme, header, em) = (scene.theme, &stage.game.header, pen.style.size);
    let is_one_row = name_row == row;
    let (is_to_move, score) =
        (stage.to_move() == Some(color), header.scores().filter(|_| stage.is_at_end()).map(|scores| scores[color]));
    if let Some(text) = score.map(str::to_owned).or_else(|| stage.clock(color).map(clock_text)) {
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
    let name = player.name.as_deref().unwrap_or(crate::show::side_name(color));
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
