//! One board of the wall, with its players and clocks.

use shakmaty::Color;

use super::grid::{BoardCard, CardShape};
use super::parts;
use crate::raster::{Rect, Shape};
use crate::show::control::Helperlines;
use crate::show::items::{GameItem, Tile, WallItem};
use crate::show::words::screen;
use crate::view::board::BoardView;
use crate::view::builder::{SMALL, SceneBuilder};
use crate::view::text::Pen;
use crate::view::{eval_bar, game_board, move_list, panel};

/// A clock with less time than this is lit red.
const SHORT_OF_TIME_SECONDS: u64 = 60;
const MAX_BREAKS_TRIED: usize = 8;

pub fn draw(scene: &mut SceneBuilder, wall: &WallItem, tile: &Tile, card: BoardCard, em: i32, flipped: bool) {
    let (theme, item) = (scene.theme, &tile.item);
    scene.rounded(card.whole, 8.0, theme.card);
    let board = BoardView::new(card.board, flipped);
    board.draw_tiles(scene, 0);
    game_board::draw(scene, &board, item, Helperlines::Off);
    if let Some(eval) = item.eval() {
        eval_bar::draw(scene, card.eval_bar, eval, flipped);
    }

    let colors = panel::sides_from_top(flipped);
    if card.shape == CardShape::Slim {
        let mut rows = card.sides.map(|[row, _]| row);
        scene.label(&mut rows[0], &tile.board.number.to_string(), Pen::new(em, theme.accent).bold());
        for (mut row, color) in rows.into_iter().zip(colors) {
            draw_clock(scene, &mut row, item, color, em);
            draw_player(scene, wall, row, item, color, em);
        }
        return;
    }
    let mut spare = card.sides.map(|[_, row]| row);
    for (side, color) in colors.into_iter().enumerate() {
        let name_row = card.sides[side][0];
        match card.under_names {
            Some(rows) => draw_player_on_two_rows(scene, wall, [name_row, rows[side]], item, color, em),
            None => draw_player(scene, wall, name_row, item, color, em),
        }
        draw_clock(scene, &mut spare[side], item, color, em);
    }

    let muted = small_pen(scene, em);
    let teams = colors.map(|color| item.game.header.teams[color].as_deref().filter(|_| card.under_names.is_none()));
    let shares_rows_with_teams = card.captions.is_none() && teams.iter().any(Option::is_some);
    let mut captions = card.captions.unwrap_or(spare);
    let number = tile.board.number;
    let numbers = match wall.sections.as_ref().and_then(|sections| sections.names.get(&tile.board.record.key)) {
        Some(section) => {
            [format!("{section} {number}"), format!("{} {number}", section.chars().take(3).collect::<String>())]
        }
        None => [screen::board(number), number.to_string()],
    };
    let number_pen = Pen { color: theme.accent, ..muted }.bold();
    first_fitting(scene, &mut captions[0], &numbers[usize::from(shares_rows_with_teams)..], number_pen);
    if let Some(ply) = item.ply(item.node()).filter(|_| !shares_rows_with_teams) {
        let moves = [true, false].map(|numbered| move_list::move_text(item, item.node(), ply, numbered));
        first_fitting(scene, &mut captions[1], &moves, muted);
    }
    for (row, team) in if card.captions.is_some() { spare } else { captions }.into_iter().zip(teams) {
        scene.line(row, team.unwrap_or_default(), muted);
    }
}

fn small_pen(scene: &SceneBuilder, em: i32) -> Pen {
    Pen::new(scene.px(SMALL).max(em * 4 / 5), scene.theme.muted)
}

fn first_fitting(scene: &mut SceneBuilder, row: &mut Rect, texts: &[String], pen: Pen) {
    if let Some(text) = texts.iter().find(|text| scene.fonts.width(text, pen.style) <= row.width) {
        scene.label(row, text, pen);
    }
}

/// The title and the rating are shown only beside a whole name.
fn draw_player(scene: &mut SceneBuilder, wall: &WallItem, mut row: Rect, item: &GameItem, color: Color, em: i32) {
    let (theme, header) = (scene.theme, &item.game.header);
    let name = &parts::name_of(header, color);
    let pen = Pen::new(em, theme.text).bold();
    let small = small_pen(scene, em);
    let name_width = scene.fonts.width(name, pen.style);
    let player = &header.players[color];
    for (text, pen) in [(&player.title, Pen { color: theme.accent, ..small }.bold()), (&player.rating, small.right())] {
        let fits = |text: &&str| name_width + scene.fonts.width(text, pen.style) + em / 2 <= row.width;
        if let Some(text) = text.as_deref().filter(fits) {
            scene.label(&mut row, text, pen);
        }
    }
    parts::name(scene, wall, row, name, pen);
}

/// The second row is for the team, or else the rest of a long name, or else the title and rating.
fn draw_player_on_two_rows(
    scene: &mut SceneBuilder,
    wall: &WallItem,
    [first, mut second]: [Rect; 2],
    item: &GameItem,
    color: Color,
    em: i32,
) {
    let (theme, header) = (scene.theme, &item.game.header);
    let (name, player) = (&parts::name_of(header, color), &header.players[color]);
    let pen = scene.shrunk(Pen::new(em, theme.text).bold(), name, first.width);
    let small = small_pen(scene, em);
    let fits = |text: &str| scene.fonts.width(text, pen.style) <= first.width;
    let separators = name.match_indices(',').chain(name.rmatch_indices([' ', '-'])).take(MAX_BREAKS_TRIED);
    let after_separators = separators.map(|(at, _)| name.split_at(at + 1));
    let mut breaks = after_separators.map(|(start, rest)| [start.trim_end(), rest.trim_start()]);
    if let Some(team) = &header.teams[color] {
        draw_player(scene, wall, first, item, color, em);
        scene.line(second, team, small);
    } else if !fits(name)
        && let Some([start, rest]) = breaks.find(|[start, rest]| fits(start) && !rest.is_empty())
    {
        scene.line(first, start, pen);
        let others = wall.namesakes(name).filter_map(|other| other.strip_prefix(start));
        scene.line(second, &scene.fitted_name(rest, others, pen, second.width), pen);
    } else {
        parts::name(scene, wall, first, name, pen);
        let title_pen = Pen { color: theme.accent, ..small }.bold();
        scene.label(&mut second, player.title.as_deref().unwrap_or_default(), title_pen);
        scene.line(second, player.rating.as_deref().unwrap_or_default(), small);
    }
}

/// Draws a side's clock, or its score once the game is over. Its room is taken from the right of `row`.
fn draw_clock(scene: &mut SceneBuilder, row: &mut Rect, item: &GameItem, color: Color, em: i32) {
    let theme = scene.theme;
    let is_to_move = item.to_move() == Some(color);
    let score = item.game.header.scores().filter(|_| item.is_at_end()).map(|scores| scores[color]);
    let clock = item.clock(color);
    let Some(text) = score.map(str::to_owned).or_else(|| item.clock_face(color)) else {
        let center = row.cut_right(em).center();
        if is_to_move {
            scene.shape(Shape::Disc { radius: em / 3 }, center, theme.accent);
        }
        return;
    };
    let is_short = clock.is_some_and(|time| time.as_secs() < SHORT_OF_TIME_SECONDS);
    let (ground, ink) = match score {
        Some("1") => (theme.green, theme.green.ink()),
        None if is_to_move && is_short => (theme.red, theme.red.ink()),
        None if is_to_move => (theme.accent, theme.background_bottom),
        _ => (theme.background_bottom, theme.text),
    };
    let pen = Pen::new(em, ink).bold().centered().flat();
    // Digits are all one width, so the plate stays put while the clock runs.
    let plate = row.cut_right(scene.fonts.width(&text, pen.style).max(em) + em / 2);
    let plate = Rect::around(plate.center(), plate.width, (em * 6 / 5).min(row.height - 2).max(em));
    scene.rounded(plate, 6.0, ground);
    scene.line(plate, &text, pen);
    row.cut_right(em / 5);
}
