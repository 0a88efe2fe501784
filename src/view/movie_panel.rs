//! Beside a movie: its caption or the commentary, the two sides with their trays, and the legend.

use std::time::Duration;

use shakmaty::{ByColor, Color};

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::genre::Genre;
use super::movie_trays::Trays;
use super::panel::{self, Sections};
use super::text::Passage;
use super::{marks, movie_arena, movie_bar, movie_lead, robots};
use crate::chess::kungfu::{Kind, Piece, Tick, Ticks};
use crate::chess::movie::material;
use crate::raster::{Element, Rect, Shape};
use crate::show::control::{Action, Opponent, Tool};
use crate::show::items::MovieItem;
use crate::show::words::{cast, clock_text, devices, screen};
use crate::view::pack::Art;

const SIDE_HEIGHT: f32 = 104.0;
const LEGEND_HEIGHT: f32 = 148.0;
/// A lesson's legend is as high as an invitation, so that this never hides the caption.
const LESSON_LEGEND_HEIGHT: f32 = 256.0;

/// A lesson is about its caption, so it has no sides, no trays and no figures.
fn is_lesson(movie: &MovieItem) -> bool {
    Genre::of_movie(movie) == Genre::Lesson
}

/// Material says who is ahead in a game, but not in a lesson or a challenge with no opponent.
fn counts_material(movie: &MovieItem) -> bool {
    let script = movie.run().script();
    !is_lesson(movie) && (script.goal.is_none() || script.has_one_computer())
}

fn sections(scene: &SceneBuilder, movie: &MovieItem, context: Context) -> Sections {
    if is_lesson(movie) {
        Sections::without_sides(scene, context.layout, LESSON_LEGEND_HEIGHT)
    } else {
        Sections::new(scene, context.layout, SIDE_HEIGHT, LEGEND_HEIGHT)
    }
}

pub fn draw(scene: &mut SceneBuilder, movie: &MovieItem, context: Context, passage: &mut Passage) {
    let shows_palette =
        context.is_paused && !movie.is_scored() && (context.buttons_opacity > 0.0 || movie.hand.tool.is_some());
    if let Some(arena) = &context.layout.arena {
        movie_arena::draw(scene, movie, arena, context);
        if shows_palette {
            scene.card(arena.commentary);
            draw_palette(scene, arena.commentary, movie.hand.tool);
        }
        return draw_timeline(scene, movie, context);
    }
    let sections = sections(scene, movie, context);
    let genre = Genre::of_movie(movie);
    let settings = if is_lesson(movie) { String::new() } else { screen::game_settings(movie.run().board().settings) };
    panel::heading(scene, sections.heading, genre, &movie.title, movie.warning.as_ref().unwrap_or(&settings));
    panel::lead(scene, sections.lead, genre, &movie_lead::lead(movie), passage);
    if counts_material(movie) {
        movie_bar::draw(scene, context.layout.gauge, movie, context.flipped);
    }
    if !is_lesson(movie) {
        for (card, color) in sections.sides.into_iter().zip(panel::sides_from_top(context.flipped)) {
            draw_side(scene, card, movie, color);
        }
    }
    if shows_palette {
        draw_palette(scene, sections.rest, movie.hand.tool);
    } else if movie.teams.has_team_mates() {
        super::teams::draw_members(scene, movie, sections.rest);
    } else if context.phones.is_some() && movie.teams.has_had_phones {
        super::phones::draw_lobby(scene, context.lobby, sections.rest);
    } else if movie.series.is_some() || (movie.has_cursors() && context.has_pad) {
        let pad_hint = if context.uses_remote { devices::REMOTE_GAME_HINT } else { screen::PAD_HINT };
        let hint = if context.has_pad { &pad_hint.text() } else { &screen::MOUSE_HINT.text() };
        scene.passage(
            sections.rest.inset(scene.px(8.0), 0),
            hint,
            scene.pen(32.0, scene.theme.text),
            0.0,
            &mut Passage::default(),
        );
    } else {
        draw_legend(scene, sections.rest);
    }
    draw_timeline(scene, movie, context);
}

/// The parts of a side's card, beside its king.
struct SideParts {
    /// The rectangle is empty if no robot plays the side.
    face: Rect,
    name: Rect,
    tray: Rect,
}

impl SideParts {
    fn new(scene: &SceneBuilder, card: Rect, has_face: bool) -> SideParts {
        let mut inside = panel::inside_side_card(scene, card).inset(0, scene.px(6.0));
        let face = inside.cut_left(if has_face { inside.height } else { 0 });
        inside.cut_left(face.width / 8);
        let tray = inside.cut_bottom(inside.height / 2);
        SideParts { face, name: inside, tray }
    }
}

pub fn trays(scene: &SceneBuilder, movie: &MovieItem, context: Context) -> Trays {
    if let Some(arena) = &context.layout.arena {
        return movie_arena::trays(scene, arena);
    }
    let cards = sections(scene, movie, context).sides;
    let rects = ByColor::new_with(|color| {
        let card = cards[usize::from(panel::sides_from_top(context.flipped)[1] == color)];
        SideParts::new(scene, card, movie.run().script().computers[color]).tray
    });
    Trays { rects, rows: 1 }
}

fn draw_side(scene: &mut SceneBuilder, card: Rect, movie: &MovieItem, color: Color) {
    let theme = scene.theme;
    let robot = movie.robot(color);
    let winner = movie.outcome().map(|outcome| outcome.winner());
    panel::side_card(scene, card, color, winner == Some(Some(color)));
    let SideParts { face, name: mut row, tray } = SideParts::new(scene, card, robot.is_some());
    Trays::draw_empty(scene, tray);
    let is_visitor = movie.series.is_some_and(|series| series.side == color && series.opponent != Opponent::Friend);
    let name = match movie.teams.name_of(color) {
        None if is_visitor => screen::YOU.text(),
        _ => movie.side_name(color),
    };
    scene.label(&mut row, &name, scene.pen(34.0, theme.text).bold());
    let (result_pen, pen) = (scene.pen(32.0, theme.accent).bold().right(), scene.pen(SMALL, theme.muted));
    let points = material(movie.run().board(), color);
    let (texts, status_pen) = match winner {
        Some(None) => (vec![screen::DRAW.text()], result_pen),
        Some(Some(winner)) if winner == color => (vec![screen::WINS.text()], result_pen),
        _ if !counts_material(movie) => (Vec::new(), pen),
        _ => (vec![cast::points(points), points.to_string()], pen.right()),
    };
    if let Some(text) = texts.iter().find(|text| scene.fonts.width(text, status_pen.style) <= row.width) {
        scene.label(&mut row, text, status_pen);
    }
    if let Some((robot, level)) = robot {
        robots::face(scene, face, robot, robots::mood(movie, color));
        let words = if movie.is_open_game() { screen::level(level) } else { cast::style(robot, level) };
        if scene.fonts.width(&words, pen.style) <= row.width {
            scene.line(row, &words, pen);
        }
    }
}

/// Draws each sign of the board on a square of its own, with its meaning.
fn draw_legend(scene: &mut SceneBuilder, area: Rect) {
    let pawn = Piece { color: Color::White, kind: Kind::Pawn };
    let columns = if area.width > area.height * 8 { 4 } else { 2 };
    let height = (area.height * columns / 4).min((area.width / 8).clamp(scene.px(76.0), scene.px(96.0)));
    let area = area.inset(0, (area.height - height * 4 / columns) / 2);
    for (index, [words, short]) in (0..).zip(screen::LEGEND) {
        let words = &words.text();
        let mut row = Rect::new(
            area.x + index % columns * area.width / columns,
            area.y + index / columns * height,
            area.width / columns,
            height,
        );
        let square = Rect::around(row.cut_left(height).center(), height - scene.px(8.0), height - scene.px(8.0));
        scene.push(Element::Sprite { id: Art::Tile { light: false }.into(), rect: square, opacity: u8::MAX });
        match index {
            0 => marks::destination(scene, square, Color::White),
            1 => {
                marks::danger_shade(scene, square);
                scene.piece(pawn, square);
                marks::danger_badge(scene, square);
            }
            2 => {
                marks::rest_shade(scene, square);
                scene.piece(pawn, square);
                marks::rest_bar(scene, square, 0.55);
            }
            _ => {
                scene.piece(pawn, square);
                marks::ready_badge(scene, square);
            }
        }
        row.cut_left(scene.px(12.0));
        let pen = scene.pen(32.0, scene.theme.text);
        let fits = scene.fonts.width(words, scene.shrunk(pen, words, row.width).style) <= row.width;
        let words = if fits { words } else { &short.text() };
        scene.line(row, words, scene.shrunk(pen, words, row.width));
    }
}

fn draw_timeline(scene: &mut SceneBuilder, movie: &MovieItem, context: Context) {
    let run = movie.run();
    let now = run.now();
    let time_text = |tick: Tick| clock_text(Duration::from_secs(tick.0 / Ticks::SECOND.0));
    // How long a fight will last is kept back, unless someone has taken the controls.
    let is_in_hand = context.is_paused || context.buttons_opacity > 0.0;
    let share = (is_lesson(movie) || is_in_hand).then(|| now.0 as f32 / movie.length().0.max(1) as f32);
    let moves = screen::moves(run.moves_made() as usize);
    let (time, moves) = match movie.ending().filter(|_| is_in_hand) {
        Some(ending) => {
            let left = ending.moves.saturating_sub(run.moves_made()) as usize;
            let moves = if left > 0 { screen::moves_left(left) } else { moves };
            (format!("{} / {}", time_text(now.min(ending.tick)), time_text(ending.tick)), moves)
        }
        None if is_lesson(movie) && !is_in_hand => (String::new(), String::new()),
        None => (time_text(now), moves),
    };
    panel::timeline(scene, context, share, &time, &moves);
}

/// Draws the pieces that can be added during a pause, and an eraser.
fn draw_palette(scene: &mut SceneBuilder, mut area: Rect, chosen: Option<Tool>) {
    const COLUMNS: i32 = 7;
    let theme = scene.theme;
    let side = (area.width / COLUMNS).min(area.height / 2);
    let hint = Rect { x: area.x + COLUMNS * side, width: area.width - COLUMNS * side, ..area }.inset(scene.px(12.0), 0);
    if hint.width > scene.px(150.0) {
        scene.passage(hint, &screen::PALETTE_HINT.text(), scene.pen(SMALL, theme.muted), 0.0, &mut Passage::default());
    }
    for (color, last) in
        [(Color::White, Tool::Erase), (Color::Black, Tool::Add(Piece { color: Color::White, kind: Kind::Circle }))]
    {
        let mut row = area.cut_top(side);
        let pieces = Kind::ALL.into_iter().filter(|kind| !kind.is_token()).map(|kind| Tool::Add(Piece { color, kind }));
        for tool in pieces.chain([last]) {
            let cell = row.cut_left(side).inset(scene.px(3.0), scene.px(3.0));
            scene.rounded(cell, 10.0, if chosen == Some(tool) { theme.accent } else { theme.on_dark.faded(0.8) });
            scene.button(cell, Action::PickTool(tool));
            match tool {
                Tool::Add(piece) => scene.piece(piece, cell),
                Tool::Erase => scene.shape(
                    Shape::Cross { side: cell.width * 3 / 4, width: cell.width / 8 },
                    cell.center(),
                    theme.red,
                ),
            }
        }
    }
}
