//! The editor: a bar on top, the board with its panel, and the lanes below.

mod controls;
mod dialog;
mod lanes;
mod panel;

use self::controls::{Button, TEXT, draw_buttons, draw_field};
use super::board::BoardView;
use super::builder::SceneBuilder;
use super::context::Context;
use super::movie_board;
use super::movie_effects::MovieFrame;
use crate::chess::movie::{Ink, PlaySpeed};
use crate::raster::{Color, Point, Rect, Shape, Size};
use crate::show::control::{BoardTool, Direction, EditAction, Helperlines};
use crate::show::studio::{Question, Studio};
use crate::show::words::editor;

/// The editor needs this many design units, wide or upright.
const WIDE: Size = Size { width: 1760, height: 1080 };
const UPRIGHT: Size = Size { width: 1080, height: 1760 };

fn scale_to_fit(needed: Size, size: Size) -> f32 {
    (size.width as f32 / needed.width as f32).min(size.height as f32 / needed.height as f32)
}

/// A design unit is so many pixels in the editor.
pub fn unit(size: Size) -> f32 {
    scale_to_fit(WIDE, size).max(scale_to_fit(UPRIGHT, size))
}

pub fn draw(scene: &mut SceneBuilder, studio: &Studio, size: Size, context: Context) {
    let is_upright = scale_to_fit(UPRIGHT, size) > scale_to_fit(WIDE, size);
    let (gap, row) = (scene.px(12.0), scene.px(52.0));
    let mut area = size.rect().inset(scene.px(20.0), scene.px(10.0));
    let (top, files) = two_parts(&mut area, is_upright, row, gap, Rect::cut_top);
    draw_title(scene, studio, top);
    draw_file_buttons(scene, studio, files);
    let status = area.cut_bottom(scene.px(if is_upright { 76.0 } else { 42.0 }));
    lanes::draw(scene, studio, area.cut_bottom(scene.px(lanes::HEIGHT)));
    area.cut_bottom(gap / 2);
    let (transport, time_tools) = two_parts(&mut area, is_upright, row, gap, Rect::cut_bottom);
    draw_transport(scene, studio, transport);
    draw_time_tools(scene, time_tools);

    let (board_room, panel_room) = if is_upright {
        let panel_room = area.cut_bottom(scene.px(panel::HEIGHT));
        area.cut_bottom(gap);
        (area, panel_room)
    } else {
        let board_room = area.cut_left(area.height.min(area.width - scene.px(1040.0)));
        area.cut_left(2 * gap);
        (board_room, area)
    };
    draw_board(scene, studio, board_room, context);
    panel::draw(scene, studio, panel_room);
    draw_status(scene, studio, status);
    if let Some(prompt) = studio.prompt.as_ref().filter(|prompt| !prompt.question.is_in_place()) {
        dialog::draw(scene, studio, prompt, size.rect());
    }
}

/// Takes room for two bars: one row that they share, or upright a row for each.
fn two_parts(
    area: &mut Rect,
    is_upright: bool,
    height: i32,
    gap: i32,
    cut: fn(&mut Rect, i32) -> Rect,
) -> (Rect, Rect) {
    let mut take_row = || (cut(area, height), cut(area, gap)).0;
    let mut first = take_row();
    let second = if is_upright { take_row() } else { first.cut_right(first.width * 48 / 100) };
    (first, second)
}

fn draw_title(scene: &mut SceneBuilder, studio: &Studio, mut row: Rect) {
    let theme = scene.theme;
    let file = &studio.file;
    let state = match file.is_saved() {
        _ if file.is_exporting => editor::EXPORTING,
        true => editor::IS_SAVED,
        false => editor::IS_UNSAVED,
    };
    let note = file.name().into_iter().chain([state.text()]).collect::<Vec<_>>().join(" · ");
    let note_pen = scene.pen(TEXT, if file.has_changes() { theme.accent } else { theme.muted }).right();
    let note_room = row.cut_right((scene.fonts.width(&note, note_pen.style) + scene.px(28.0)).min(row.width / 2));
    scene.line(note_room.inset(scene.px(12.0), 0), &note, note_pen);

    let pen = scene.pen(36.0, theme.text).bold();
    match studio.prompt.as_ref().filter(|prompt| prompt.question == Question::Title) {
        Some(prompt) => draw_field(scene, prompt, row, pen),
        None => {
            scene.button(row, EditAction::TypeTitle.into());
            let row = row.inset(scene.px(12.0), 0);
            match studio.movie.title.as_str() {
                "" => scene.line(row, &editor::NO_TITLE.text(), scene.pen(32.0, theme.muted)),
                title => scene.line(row, title, scene.shrunk(pen, title, row.width)),
            };
        }
    }
}

fn draw_file_buttons(scene: &mut SceneBuilder, studio: &Studio, row: Rect) {
    let buttons = [
        Button::new(editor::UNDO.text(), EditAction::Undo).dim_unless(studio.history.can_undo()),
        Button::new(editor::REDO.text(), EditAction::Redo).dim_unless(studio.history.can_redo()),
        Button::new(editor::SAVE.text(), EditAction::Save).lit_if(studio.file.has_changes()),
        Button::new(editor::SAVE_AS.text(), EditAction::AskName),
        Button::new(editor::EXPORT.text(), EditAction::AskExport),
        Button::new("?", EditAction::Help),
        Button::new("✕", EditAction::Close),
    ];
    draw_buttons(scene, row, &buttons);
}

fn draw_transport(scene: &mut SceneBuilder, studio: &Studio, mut row: Rect) {
    let buttons = [
        Button::new("⏮", EditAction::Jump(Direction::Back)),
        Button::new("⏪", EditAction::StepToMark(Direction::Back)),
        Button::new(if studio.is_playing { "⏸" } else { "▶" }, EditAction::Play).lit_if(true),
        Button::new("⏩", EditAction::StepToMark(Direction::Forward)),
        Button::new("⏭", EditAction::Jump(Direction::Forward)),
    ];
    draw_buttons(scene, row.cut_left(scene.px(400.0)), &buttons);
    row.cut_left(scene.px(20.0));
    let theme = scene.theme;
    let now_room = scene.px(if studio.playhead.0 < 60_000 { 150.0 } else { 220.0 });
    scene.line(row.cut_left(now_room), &editor::time(studio.playhead), scene.pen(36.0, theme.text).bold());
    scene.line(row, &format!("/ {}", editor::time(studio.outline.end)), scene.pen(TEXT, theme.muted));
}

fn draw_time_tools(scene: &mut SceneBuilder, row: Rect) {
    let buttons = [
        Button::new(editor::NEW_CAPTION.text(), EditAction::NewCaption),
        Button::new(editor::INSERT_TIME.text(), EditAction::AskInsert),
        Button::new(editor::CUT_TIME.text(), EditAction::AskCut),
        Button::new("−", EditAction::Zoom(Direction::Back)),
        Button::new("+", EditAction::Zoom(Direction::Forward)),
    ];
    draw_buttons(scene, row, &buttons);
}

fn draw_board(scene: &mut SceneBuilder, studio: &Studio, room: Rect, context: Context) {
    let frame = scene.px(20.0);
    let side = (room.width.min(room.height) - 2 * frame).max(8) / 8 * 8;
    let board = BoardView::new(Rect::around(room.center(), side, side), studio.flipped);
    board.draw_squares(scene, frame);
    let movie = &studio.movie;
    let phase = movie.phase(movie.own_speed().unwrap_or(PlaySpeed::STANDARD));
    // A paused board shows no moves for a piece that is picked up, since it may go anywhere.
    let context = Context {
        is_paused: studio.tool == BoardTool::SetUp,
        has_pad: false,
        helperlines: Helperlines::Off,
        ..context
    };
    movie_board::draw(scene, &board, MovieFrame { movie, phase }, context);
    if let Some((from, spot)) = studio.arrow {
        let (start, end) = (board.center(from), board.center(spot));
        let color = movie_board::ink_color(scene.theme, studio.ink).faded(0.7);
        if board.square(from).contains(end) {
            board.ring(scene, from, color);
        } else if board.rect.contains(end) {
            // The tip goes from square to square, since each length of arrow is a shape to prepare.
            let snap = |from: i32, to: i32| ((to - from) as f32 / board.cell as f32).round() as i32 * board.cell;
            let to = Point { x: snap(start.x, end.x), y: snap(start.y, end.y) };
            scene.shape(Shape::Arrow { to, width: board.part(0.16) }, start, color);
        }
    }
}

fn ink_color(scene: &SceneBuilder, ink: Ink) -> Color {
    movie_board::ink_color(scene.theme, ink)
}

fn draw_status(scene: &mut SceneBuilder, studio: &Studio, mut row: Rect) {
    let theme = scene.theme;
    row.cut_top(scene.px(6.0));
    let faults = studio.outline.faults().count();
    if faults > 0 {
        let button = Button::new(format!("⚠ {}", editor::faults(faults)), EditAction::SelectFault).filled(theme.red);
        draw_buttons(scene, row.cut_right(scene.px(400.0)), &[button]);
        row.cut_right(scene.px(12.0));
    }
    let (text, color) = match (&studio.answer, &studio.prompt, studio.problems.first()) {
        (_, Some(prompt), _) if !prompt.question.is_in_place() => return,
        (Some(answer), ..) => (answer.clone(), theme.accent),
        (_, Some(_), _) => (editor::TYPING_HINT.text(), theme.muted),
        (_, _, Some(first)) => (editor::lines_kept(studio.problems.len(), first.line), theme.muted),
        _ => (editor::HINT.text(), theme.muted),
    };
    controls::draw_text(scene, row, &crate::text::printable(&text), scene.pen(TEXT, color));
}
