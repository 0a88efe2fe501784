//! Beside a movie: its caption or the commentary, the two sides with their trays, and the legend.

use std::time::Duration;

use shakmaty::Color;

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::genre::Genre;
use super::marks;
use super::movie_effects::MovieFrame;
use super::panel::{self, Lead, Sections};
use super::text::Passage;
use crate::chess::kungfu::{Kind, Piece, Tick, Ticks};
use crate::chess::movie::{GameEvent, MAX_TAKEN};
use crate::raster::{Element, Rect, Shape};
use crate::show::control::{Action, Opponent, Tool};
use crate::show::items::{MovieItem, Pace};
use crate::show::words::{clock_text, commentary, devices, screen};
use crate::view::pack::Art;

const SIDE_HEIGHT: f32 = 104.0;
const LEGEND_HEIGHT: f32 = 148.0;

pub fn sections(scene: &SceneBuilder, context: Context) -> Sections {
    Sections::new(scene, context.layout, SIDE_HEIGHT, LEGEND_HEIGHT)
}

pub fn draw(scene: &mut SceneBuilder, movie: &MovieItem, context: Context, passage: &mut Passage) {
    let sections = sections(scene, context);
    let genre = Genre::of_movie(movie);
    let settings = screen::game_settings(movie.run().board().settings);
    panel::heading(scene, sections.heading, genre, &movie.title, movie.warning.as_ref().unwrap_or(&settings));
    panel::lead(scene, sections.lead, genre, &lead(movie), passage);
    for (card, color) in sections.sides.into_iter().zip(panel::sides_from_top(context.flipped)) {
        draw_side(scene, card, movie, color);
    }
    if context.is_paused && !movie.is_scored() && (context.buttons_opacity > 0.0 || movie.hand.tool.is_some()) {
        draw_palette(scene, sections.rest, movie.hand.tool);
    } else if movie.teams.has_team_mates() {
        super::teams::draw_members(scene, movie, sections.rest);
    } else if let Some(phones) = context.phones.filter(|_| movie.teams.has_had_phones) {
        super::phones::draw_lobby(scene, phones.lobby, sections.rest);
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
    draw_timeline(scene, movie, context, genre);
}

fn lead(movie: &MovieItem) -> Lead {
    let story = movie.run().story();
    let king = |color| Piece { color, kind: Kind::King };
    match (movie.pace(), movie.outcome()) {
        (Pace::Held(_), _) => Lead::new(&commentary::KING_FALLS.text()),
        (Pace::Replay, _) => Lead::new(&commentary::WATCH_AGAIN.text()),
        _ if let Some(lead) = super::teams::lead(movie) => lead,
        _ if !movie.countdown.is_zero() => Lead::new(&commentary::GET_READY.text()),
        _ if !movie.caption().is_empty() => Lead { share_read: movie.caption_share(), ..Lead::new(movie.caption()) },
        (_, Some(outcome)) => {
            let first = outcome.winner().unwrap_or(Color::White);
            let visitor = movie.series.filter(|series| series.opponent != Opponent::Friend).map(|series| series.side);
            let detail = match movie.score() {
                Some(series) => {
                    commentary::series_score(series.wins[series.side], series.wins[!series.side], visitor.is_some())
                }
                None => commentary::captures(story.captures[first], story.captures[!first]),
            };
            let result = commentary::result(outcome, visitor);
            Lead { piece: outcome.winner().map(king), detail, ..Lead::new(&result) }
        }
        _ => match story.headline.and_then(|(_, event)| Some((event, commentary::sentence(event)?))) {
            Some((event, sentence)) => Lead { piece: actor(event), ..Lead::new(&sentence) },
            None => Lead::new(&commentary::NO_TURNS.text()),
        },
    }
}

fn actor(event: GameEvent) -> Option<Piece> {
    match event {
        GameEvent::SetsOff { piece, .. } | GameEvent::Promotes { piece, .. } | GameEvent::Dodges { piece, .. } => {
            Some(piece)
        }
        GameEvent::Captures { taker, .. } => Some(taker),
        _ => None,
    }
}

/// A side's card has its name above its tray.
fn name_and_tray(scene: &SceneBuilder, card: Rect) -> (Rect, Rect) {
    let mut inside = panel::inside_side_card(scene, card).inset(0, scene.px(6.0));
    let tray = inside.cut_bottom(inside.height / 2);
    (inside, tray)
}

/// Where a side's captured piece lies.
pub fn place_in_tray(
    scene: &SceneBuilder,
    sections: &Sections,
    flipped: bool,
    color: Color,
    place: usize,
) -> Option<Rect> {
    let card = sections.sides[usize::from(panel::sides_from_top(flipped)[1] == color)];
    let (_, tray) = name_and_tray(scene, card);
    let step = ((tray.width - tray.height) / (MAX_TAKEN as i32 - 1)).min(tray.height);
    (place < MAX_TAKEN && !tray.is_empty())
        .then(|| Rect::new(tray.x + step * place as i32, tray.y, tray.height, tray.height))
}

/// The trays are drawn apart from the panel, since a piece must appear in them in the very frame that ends its flight.
pub fn draw_trays(scene: &mut SceneBuilder, frame: MovieFrame, sections: &Sections, flipped: bool) {
    for color in Color::ALL {
        for (place, &piece) in frame.movie.run().story().taken_by[color].iter().enumerate() {
            let is_flying = scene.has_effects && frame.is_in_flight(color, place);
            if let Some(rect) = place_in_tray(scene, sections, flipped, color, place).filter(|_| !is_flying) {
                scene.piece(piece, rect);
            }
        }
    }
}

fn draw_side(scene: &mut SceneBuilder, card: Rect, movie: &MovieItem, color: Color) {
    let theme = scene.theme;
    let run = movie.run();
    let winner = movie.outcome().map(|outcome| outcome.winner());
    panel::side_card(scene, card, color, winner == Some(Some(color)));
    let (mut row, tray) = name_and_tray(scene, card);
    scene.rounded(tray, 8.0, theme.muted.faded(0.75));
    let is_visitor = movie.series.is_some_and(|series| series.side == color && series.opponent != Opponent::Friend);
    let name = match movie.teams.name_of(color) {
        None if is_visitor => screen::YOU.text(),
        _ => movie.side_name(color),
    };
    scene.label(&mut row, &name, scene.pen(34.0, theme.text).bold());
    let moving = run.board().movers().iter().filter(|mover| mover.piece.color == color).count();
    let result_pen = scene.pen(32.0, theme.accent).bold().right();
    match winner {
        Some(None) => scene.label(&mut row, &screen::DRAW.text(), result_pen),
        Some(Some(winner)) if winner == color => scene.label(&mut row, &screen::WINS.text(), result_pen),
        _ => scene.label(
            &mut row,
            &screen::pieces(run.board().occupied_by(color).count() + moving),
            scene.pen(SMALL, theme.muted).right(),
        ),
    }
    if let Some(computer) = run.computer(color) {
        let pen = scene.pen(SMALL, theme.muted);
        let texts = [screen::computer(computer.level()), screen::level(computer.level())];
        if let Some(text) = texts.iter().find(|text| scene.fonts.width(text, pen.style) <= row.width) {
            scene.line(row, text, pen);
        }
    }
}

/// Draws each sign of the board on a square of its own, with its meaning.
fn draw_legend(scene: &mut SceneBuilder, area: Rect) {
    let pawn = Piece { color: Color::White, kind: Kind::Pawn };
    let columns = if area.width > area.height * 8 { 4 } else { 2 };
    let height = (area.height * columns / 4).min(scene.px(76.0));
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

fn draw_timeline(scene: &mut SceneBuilder, movie: &MovieItem, context: Context, genre: Genre) {
    let run = movie.run();
    let now = run.now();
    let time_text = |tick: Tick| clock_text(Duration::from_secs(tick.0 / Ticks::SECOND.0));
    // How long a fight will last is kept back, unless someone has taken the controls.
    let is_in_hand = context.is_paused || context.buttons_opacity > 0.0;
    let shows_length = genre == Genre::Lesson || is_in_hand;
    let share = shows_length.then(|| now.0 as f32 / movie.length().0.max(1) as f32);
    let (time, moves) = match movie.ending().filter(|_| shows_length) {
        Some(ending) => {
            let left = ending.moves.saturating_sub(run.moves_made()) as usize;
            let moves = if left > 0 { screen::moves_left(left) } else { screen::moves(run.moves_made() as usize) };
            (format!("{} / {}", time_text(now.min(ending.tick)), time_text(ending.tick)), moves)
        }
        None => (time_text(now), screen::moves(run.moves_made() as usize)),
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
