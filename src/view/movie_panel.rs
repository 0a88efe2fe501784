//! Beside a movie: its caption, the two sides, and what has just happened.

use std::time::Duration;

use shakmaty::Color;

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::panel::{self, Sections};
use super::text::Passage;
use crate::control::{Action, Tool};
use crate::kungfu::{Event, Kind, Piece, Tick, Ticks};
use crate::movie::Run;
use crate::raster::Rect;
use crate::show::items::MovieItem;
use crate::words::{clock_text, screen, side_name, verdict};

pub fn draw(scene: &mut SceneBuilder, movie: &MovieItem, context: Context, passage: &mut Passage) {
    let run = movie.run();
    let layout = context.layout;
    let pace = screen::game_settings(run.board().settings);
    let mut area = layout.panel;
    panel::title(scene, &mut area, &movie.title, &[movie.warning.clone().unwrap_or(pace)]);

    let sections = Sections::new(scene, layout, area, if movie.has_captions() { 0.53 } else { 0.0 });
    for (card, color) in sections.sides.into_iter().zip(panel::sides_from_top(context.flipped)) {
        draw_side(scene, card, run, color);
    }
    panel::text_card(scene, sections.text, movie.caption(), 44.0, movie.caption_share(), passage);
    if context.is_paused && (context.buttons_opacity > 0.0 || movie.hand.tool.is_some()) {
        draw_palette(scene, sections.list, movie.hand.tool);
    } else {
        draw_events(scene, sections.list, run);
    }

    let (now, length) = (run.now(), movie.length());
    let time = match movie.timeline.ending().filter(|_| !movie.is_only_a_position()) {
        Some(_) => format!("{} / {}", time_text(now.min(length)), time_text(length)),
        None => time_text(now),
    };
    let moves = match movie.timeline.ending().map(|ending| ending.moves.saturating_sub(run.moves_made())) {
        Some(left) if left > 0 => screen::moves_left(left as usize),
        _ => screen::moves(run.moves_made() as usize),
    };
    panel::timeline(scene, context, now.0 as f32 / length.0.max(1) as f32, &time, &moves);
}

fn time_text(tick: Tick) -> String {
    clock_text(Duration::from_secs(tick.0 / Ticks::SECOND.0))
}

fn draw_side(scene: &mut SceneBuilder, card: Rect, run: &Run, color: Color) {
    let (board, theme) = (run.board(), scene.theme);
    let result = board.result().map(|(_, outcome)| outcome.winner());
    let mut row = panel::side_card(scene, card, color, result == Some(Some(color)));
    scene.label(&mut row, side_name(color), scene.pen(36.0, theme.text).bold());
    let pieces =
        board.occupied_by(color).count() + board.movers().iter().filter(|mover| mover.piece.color == color).count();
    match result {
        Some(None) => scene.label(&mut row, screen::DRAW, scene.pen(32.0, theme.accent).bold().right()),
        Some(Some(winner)) if winner == color => {
            scene.label(&mut row, screen::WINS, scene.pen(32.0, theme.accent).bold().right())
        }
        _ => scene.label(&mut row, &screen::pieces(pieces), scene.pen(SMALL, theme.muted).right()),
    }
    if let Some(computer) = run.computer(color) {
        let level = computer.level().name();
        let text = if card.width > scene.px(680.0) { screen::computer(level) } else { level.to_owned() };
        scene.line(row, &text, scene.pen(SMALL, theme.muted));
    }
}

/// The latest first.
fn draw_events(scene: &mut SceneBuilder, mut area: Rect, run: &Run) {
    let (theme, height) = (scene.theme, scene.px(54.0));
    let rows = (area.height / height.max(1)) as usize;
    for (age, &(tick, event)) in run.highlights().iter().rev().take(rows).enumerate() {
        let (piece, text, color) = match event {
            Event::Move { piece, from, to } => (Some(piece), format!("{from} – {to}"), theme.text),
            Event::Capture { taker, taken, square } => {
                (Some(taker), format!("takes {} {square}", taken.kind.name()), theme.accent)
            }
            Event::Arrive { piece, square, .. } => (Some(piece), format!("promotes on {square}"), theme.accent),
            Event::Refuse { from, to, .. } => (None, format!("{from} – {to} refused"), theme.muted),
            Event::Result(outcome) => (None, verdict(outcome), theme.accent),
        };
        let mut row = area.cut_top(height).inset(scene.px(16.0), 0);
        scene.faded(1.0 - 0.45 * age as f32 / rows as f32, |scene| {
            let chip = row.cut_left(scene.px(54.0)).center();
            match piece {
                Some(piece) => scene.chip(piece, chip, 46.0),
                None => drop(scene.line(
                    Rect::around(chip, height, height),
                    if matches!(event, Event::Result(_)) { "★" } else { "✖" },
                    scene.pen(32.0, color).centered(),
                )),
            }
            row.cut_left(scene.px(16.0));
            let pen = scene.pen(30.0, color);
            scene.label(&mut row, &text, if color == theme.accent { pen.bold() } else { pen });
            let (time, pen) = (time_text(tick), scene.pen(SMALL, theme.muted).right());
            if scene.fonts.width(&time, pen.style) <= row.width {
                scene.line(row, &time, pen);
            }
        });
    }
}

/// Pieces to add during a pause, and an eraser.
fn draw_palette(scene: &mut SceneBuilder, mut area: Rect, chosen: Option<Tool>) {
    const COLUMNS: i32 = 7;
    scene.line(area.cut_top(scene.px(44.0)), screen::PALETTE_HINT, scene.pen(SMALL, scene.theme.muted));
    let side = (area.width / COLUMNS).min(area.height / 2);
    for (color, last) in
        [(Color::White, Tool::Erase), (Color::Black, Tool::Add(Piece { color: Color::White, kind: Kind::Circle }))]
    {
        let mut row = area.cut_top(side);
        let pieces = Kind::ALL.into_iter().filter(|kind| !kind.is_token()).map(|kind| Tool::Add(Piece { color, kind }));
        for tool in pieces.chain([last]) {
            let cell = row.cut_left(side).inset(scene.px(3.0), scene.px(3.0));
            scene.rounded(
                cell,
                10.0,
                if chosen == Some(tool) { scene.theme.accent } else { scene.theme.on_dark.faded(0.8) },
            );
            scene.button(cell, Action::PickTool(tool));
            match tool {
                Tool::Add(piece) => scene.piece(piece, cell),
                Tool::Erase => scene.shape(
                    crate::raster::Shape::Cross { side: cell.width * 3 / 4, width: cell.width / 8 },
                    cell.center(),
                    scene.theme.red,
                ),
            }
        }
    }
}
