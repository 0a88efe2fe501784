//! What is beside the editor's board: the caption, the tools, and the clip that is selected.

use shakmaty::Color as Side;

use super::controls::{Button, TEXT, draw_buttons, draw_field, draw_text, outline};
use super::ink_color;
use crate::chess::kungfu::{Kind, Piece};
use crate::chess::movie::Ink;
use crate::raster::Rect;
use crate::show::control::{Action, BoardTool, Direction, EditAction, Tool};
use crate::show::studio::{ClipKind, Fate, Question, Studio};
use crate::show::words::editor;
use crate::view::builder::SceneBuilder;
use crate::view::text::Passage;

/// The panel needs this many design units of height.
pub const HEIGHT: f32 = 470.0;
const ROW: f32 = 52.0;

pub fn draw(scene: &mut SceneBuilder, studio: &Studio, mut area: Rect) {
    let gap = scene.px(12.0);
    draw_selection(scene, studio, area.cut_bottom(scene.px(ROW + 24.0)));
    area.cut_bottom(gap);
    draw_tools(scene, studio, area.cut_bottom(scene.px(4.0 * ROW + 48.0)));
    area.cut_bottom(gap);
    draw_caption(scene, studio, area);
}

fn draw_caption(scene: &mut SceneBuilder, studio: &Studio, rect: Rect) {
    let theme = scene.theme;
    let pen = scene.pen(40.0, theme.text).bold().centered();
    if let Some(prompt) = studio.prompt.as_ref().filter(|prompt| matches!(prompt.question, Question::Caption(_))) {
        return draw_field(scene, prompt, rect, pen);
    }
    scene.card(rect);
    scene.button(rect, EditAction::TypeCaption.into());
    let room = rect.inset(scene.px(12.0), 0);
    match studio.movie.caption() {
        "" => draw_text(scene, room, &editor::NO_CAPTION.text(), scene.pen(32.0, theme.muted).centered()),
        words => scene.passage(room, words, pen, 0.0, &mut Passage::default()),
    }
}

fn draw_tools(scene: &mut SceneBuilder, studio: &Studio, card: Rect) {
    scene.card(card);
    let mut area = card.inset(scene.px(12.0), scene.px(12.0));
    let (height, gap) = (scene.px(ROW), scene.px(8.0));
    let mut next_row = || (area.cut_top(height), area.cut_top(gap)).0;
    let tab = |tool| Button::new(editor::tool(tool).0, EditAction::Tool(tool)).lit_if(studio.tool == tool);
    draw_buttons(scene, next_row(), &[BoardTool::Move, BoardTool::Draw, BoardTool::SetUp].map(tab));
    if studio.tool == BoardTool::SetUp {
        draw_palette(scene, studio, next_row());
        draw_position_buttons(scene, studio, next_row());
        draw_settings(scene, studio, next_row());
    } else {
        draw_inks(scene, studio, next_row());
        draw_text(
            scene,
            area.inset(scene.px(4.0), 0),
            &editor::tool(studio.tool).1,
            scene.pen(TEXT, scene.theme.muted),
        );
    }
}

/// Each colour has its key's number, and the chosen one a tick.
fn draw_inks(scene: &mut SceneBuilder, studio: &Studio, mut row: Rect) {
    let button = |(ink, number): (Ink, u8)| {
        let label = format!("{number} {}", if ink == studio.ink { "✔" } else { "→" });
        Button::new(label, EditAction::Ink(ink)).filled(ink_color(scene, ink))
    };
    let buttons: Vec<Button> = Ink::ALL.into_iter().zip(1..).map(button).collect();
    draw_buttons(scene, row.cut_left(scene.px(440.0)), &buttons);
}

fn draw_palette(scene: &mut SceneBuilder, studio: &Studio, mut row: Rect) {
    let piece = |color| move |kind| Tool::Add(Piece { color, kind });
    let chessmen = Kind::ALL.into_iter().filter(|kind| !kind.is_token());
    let brushes: Vec<Tool> = (Kind::ALL.into_iter().map(piece(Side::White)))
        .chain(chessmen.map(piece(Side::Black)))
        .chain([Tool::Erase])
        .collect();
    let width = row.width / brushes.len() as i32;
    for brush in brushes {
        let rect = Rect::around(row.cut_left(width).center(), row.height, row.height);
        if studio.brush == Some(brush) {
            outline(scene, rect.inset(-scene.px(2.0), -scene.px(2.0)), scene.theme.accent);
        }
        match brush {
            Tool::Add(piece) => {
                scene.chip(piece, rect.center(), ROW);
                scene.button(rect, EditAction::Palette(brush).into());
            }
            Tool::Erase => {
                draw_buttons(scene, rect, &[Button::new("✕", EditAction::Palette(brush)).filled(scene.theme.red)])
            }
        }
    }
}

fn draw_position_buttons(scene: &mut SceneBuilder, studio: &Studio, row: Rect) {
    let buttons = [
        Button::new(editor::CLEAR.text(), EditAction::ClearBoard),
        Button::new(editor::STANDARD.text(), EditAction::StandardPosition),
        Button::new(editor::PASTE.text(), Action::Paste),
        Button::new(editor::rules(studio.rules()), EditAction::NextRules),
    ];
    draw_buttons(scene, row, &buttons);
}

fn draw_settings(scene: &mut SceneBuilder, studio: &Studio, mut row: Rect) {
    let settings = studio.board().settings;
    let width = row.width / 2 - scene.px(12.0);
    draw_stepper(scene, row.cut_left(width), &editor::pace(settings.pace), EditAction::Pace);
    draw_stepper(scene, row.cut_right(width), &editor::rest(settings.rest), EditAction::Rest);
}

fn draw_stepper(scene: &mut SceneBuilder, mut row: Rect, value: &str, step: fn(Direction) -> EditAction) {
    let width = scene.px(64.0);
    draw_buttons(scene, row.cut_left(width), &[Button::new("−", step(Direction::Back))]);
    draw_buttons(scene, row.cut_right(width), &[Button::new("+", step(Direction::Forward))]);
    draw_text(scene, row, value, scene.pen(TEXT, scene.theme.text).centered());
}

fn draw_selection(scene: &mut SceneBuilder, studio: &Studio, card: Rect) {
    let theme = scene.theme;
    scene.card(card);
    let mut row = card.inset(scene.px(12.0), scene.px(2.0));
    let Some(clip) = studio.selected_clip() else {
        let hint =
            if studio.tool == BoardTool::SetUp { editor::tool(studio.tool).1 } else { editor::SELECT_FIRST.text() };
        return draw_text(scene, row.inset(scene.px(4.0), 0), &hint, scene.pen(TEXT, theme.muted));
    };
    let mut buttons = vec![
        Button::new("◀", EditAction::Nudge(-1)),
        Button::new(editor::time(clip.start), EditAction::AskTime),
        Button::new("▶", EditAction::Nudge(1)),
        Button::new(editor::DELETE.text(), EditAction::Delete),
    ];
    if let ClipKind::Move { fate, is_try, .. } = clip.kind
        && (is_try || matches!(fate, Fate::Refused(_)))
    {
        buttons.insert(0, Button::new(editor::MEANT.text(), EditAction::ToggleTry).lit_if(is_try));
    }
    let width = scene.px(if buttons.len() > 4 { 600.0 } else { 420.0 });
    draw_buttons(scene, row.cut_right(width).inset(0, scene.px(10.0)), &buttons);
    let sign = if clip.is_fault() || clip.is_too_brief() { "⚠ " } else { "" };
    let pen = scene.pen(TEXT, if sign.is_empty() { theme.text } else { theme.accent });
    draw_text(scene, row.inset(scene.px(4.0), 0), &format!("{sign}{}", editor::describe(clip)), pen);
}
