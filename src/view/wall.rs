//! A page of boards, each with its players and clocks.

use shakmaty::Color;

use super::board::BoardView;
use super::easel::{Easel, SMALL};
use super::game_panel::display_name;
use super::text::Pen;
use super::wall_grid::{Card, Grid};
use super::{game_board, move_list, panel};
use crate::control::Action;
use crate::raster::{self, Point, Rect, Shape, Size, TextStyle};
use crate::show::live::Tidings;
use crate::show::stage::{Tile, WallStage, surname};
use crate::show::{Helperlines, Player, clock_text};

pub fn draw(easel: &mut Easel, size: Size, wall: &WallStage, flipped: bool, player: &Player) {
    let mut area = size.rect().inset(easel.px(20.0), easel.px(12.0));
    header(easel, area.cut_top(easel.px(64.0)).inset(easel.px(8.0), 0), wall, player);
    if wall.tidings == Tidings::NoGames {
        let row = Rect::around(area.center(), area.width, easel.px(90.0));
        easel.line(row, "Waiting for the first games", easel.pen(64.0, easel.theme.text).bold().centered());
        easel.line(row.moved(0, row.height), &wall.source_name(), easel.pen(32.0, easel.theme.muted).centered());
    }
    let grid = Grid::best(area, wall.per_page(), easel.px(SMALL));
    for (place, tile) in wall.tiles.iter().enumerate() {
        let card = grid.card(place, wall.tiles.len());
        if wall.selected == Some(wall.range().start + place) {
            easel.rounded(card.whole.inset(-easel.px(4.0), -easel.px(4.0)), 16.0, easel.theme.accent);
        }
        draw_tile(easel, card, grid.em, tile, flipped);
        easel.button(card.whole, Action::Enlarge(Some(place)));
    }
}

fn header(easel: &mut Easel, mut row: Rect, wall: &WallStage, player: &Player) {
    let theme = easel.theme;
    let buttons = Rect::around(row.center(), easel.px(720.0).min(row.width), easel.px(52.0));
    let opacity = panel::buttons(easel, player, buttons);
    easel.faded(1.0 - opacity, |easel| {
        badge(easel, &mut row, wall);
        let (range, small) = (wall.range(), easel.pen(SMALL, theme.muted).right());
        if wall.pages() > 1 {
            easel.label(&mut row, &format!("{}–{} of {}", range.start + 1, range.end, wall.boards.len()), small);
        }
        if let Some(pace) = player.pace_text() {
            easel.label(&mut row, &pace, easel.pen(SMALL, theme.accent).bold().right());
        }
        let first = wall.boards.first().map(|board| &board.record.header);
        let title = [
            wall.title.as_ref(),
            first.and_then(|header| header.event.as_ref()),
            player.playlist.findings().title.as_ref(),
        ];
        let round = round(wall).map(|round| format!("Round {round}")).unwrap_or_default();
        let (round_pen, title) =
            (easel.pen(34.0, theme.accent).bold(), title.into_iter().flatten().next().map_or("", |title| title));
        panel::logo(easel, &mut row);
        let room = Rect { width: row.width - easel.fonts.width(&round, round_pen.style) - easel.px(24.0), ..row };
        let width = easel.line(room, title, easel.shrunk(easel.pen(44.0, theme.text).bold(), title, room.width));
        row.cut_left(width + easel.px(22.0));
        easel.line(row, &round, round_pen);
    });
}

/// The round, if all boards agree on it.
fn round(wall: &WallStage) -> Option<&str> {
    let mut rounds = wall.boards.iter().map(|board| board.record.header.round.as_deref()?.split('.').next());
    let first = rounds.next()??;
    rounds.all(|round| round == Some(first)).then_some(first)
}

/// Says how the feed is doing, at the right end of `row`.
pub fn badge(easel: &mut Easel, row: &mut Rect, wall: &WallStage) {
    let theme = easel.theme;
    let delay = wall.delay.as_secs().div_ceil(60);
    let (words, color) = match wall.tidings {
        _ if wall.is_replay => ("REPLAY".to_owned(), theme.blue),
        Tidings::Reading | Tidings::NoGames => return,
        Tidings::Pairings if delay > 0 => (format!("PAIRINGS · MOVES {delay} MIN LATE"), theme.blue),
        Tidings::Pairings => ("PAIRINGS".to_owned(), theme.blue),
        Tidings::Live if delay > 0 => (format!("LIVE · {delay} MIN LATE"), theme.red),
        Tidings::Live => ("LIVE".to_owned(), theme.red),
        Tidings::Quiet(time) => (format!("NO NEWS FOR {} MIN", time.as_secs() / 60), theme.card),
        Tidings::Lost => ("FEED LOST".to_owned(), theme.card),
        Tidings::Results => ("RESULTS".to_owned(), theme.green),
    };
    let pen = easel.pen(SMALL, if color == theme.card { theme.accent } else { color.ink() }).bold().centered().flat();
    let pill = row.cut_right(easel.fonts.width(&words, pen.style) + easel.px(32.0));
    let pill = Rect::around(pill.center(), pill.width, easel.px(42.0));
    easel.rounded(pill, 8.0, color);
    easel.line(pill, &words, pen);
    row.cut_right(easel.px(20.0));
}

fn draw_tile(easel: &mut Easel, card: Card, em: i32, tile: &Tile, flipped: bool) {
    let (theme, stage) = (easel.theme, &tile.stage);
    let pen =
        Pen { style: TextStyle { size: em, ..easel.pen(SMALL, theme.text).style }, ..easel.pen(SMALL, theme.text) };
    easel.card(card.whole);
    let board = BoardView::new(card.board, flipped);
    board.draw_tiles(easel, 0);
    game_board::draw(easel, &board, stage, Helperlines::Off);

    let mut caption = card.caption;
    let number = if caption.width > 19 * em / 2 {
        format!("Board {}", tile.board.number)
    } else {
        format!("#{}", tile.board.number)
    };
    easel.label(&mut caption, &number, Pen { color: theme.accent, ..pen }.bold());
    if let Some(ply) = stage.ply(stage.node()) {
        let texts = [true, false].map(|numbered| move_list::move_text(stage, stage.node(), ply, numbered));
        let fitting = texts.iter().find(|text| easel.fonts.width(text, pen.style) <= caption.width);
        easel.line(caption, fitting.unwrap_or(&texts[1]), Pen { color: theme.muted, ..pen }.right());
    }
    for (rows, color) in card.sides.into_iter().zip(panel::sides_from_top(flipped)) {
        draw_side(easel, rows, pen, tile, color);
    }
}

fn draw_side(easel: &mut Easel, [mut name_row, mut row]: [Rect; 2], pen: Pen, Tile { stage, .. }: &Tile, color: Color) {
    let (theme, header, em) = (easel.theme, &stage.game.header, pen.style.size);
    let is_one_row = name_row == row;
    let (is_to_move, score) =
        (stage.to_move() == Some(color), header.scores().filter(|_| stage.is_at_end()).map(|scores| scores[color]));
    if let Some(text) = score.map(str::to_owned).or_else(|| stage.clock(color).map(clock_text)) {
        // Digits are all one width, so the plate stays put while the clock runs.
        let plate = row.cut_right(easel.fonts.width(&text, pen.bold().style).max(em) + em / 2).inset(0, em / 14);
        let (ground, ink) = match score {
            Some("1") => (theme.green, theme.green.ink()),
            None if is_to_move => (theme.accent, theme.background_bottom),
            _ => (theme.background_bottom, theme.text),
        };
        easel.rounded(plate, 6.0, ground);
        easel.line(plate, &text, Pen { color: ink, ..pen }.bold().centered().flat());
        row.cut_right(em / 4);
    } else if is_to_move {
        easel.shape(Shape::Disc { radius: em / 3 }, row.cut_right(em).center(), theme.accent);
    }
    let swatch = Point { x: row.cut_left(em * 7 / 8).x + em / 3, y: row.center().y };
    easel.shape(Shape::Disc { radius: em / 3 }, swatch, theme.muted);
    easel.shape(
        Shape::Disc { radius: em / 3 - (em / 16).max(1) },
        swatch,
        color.fold_wb(raster::Color::WHITE, raster::Color::BLACK),
    );

    let player = &header.players[color];
    let (rating, muted) = (player.rating.as_deref().unwrap_or_default(), Pen { color: theme.muted, ..pen });
    if is_one_row {
        name_row = Rect { width: row.width - easel.fonts.width(rating, muted.style) - em / 2, ..row };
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
        .find(|name| easel.fonts.width(name, pen.style) <= name_row.width);
    let width = easel.line(name_row, fitting.unwrap_or(family), pen);
    row.cut_left(if is_one_row { width + em / 2 } else { 0 });
    if easel.fonts.width(rating, muted.style) <= row.width {
        easel.line(row, rating, muted);
    }
}
