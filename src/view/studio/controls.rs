//! The editor's buttons and text fields.

use crate::raster::{Color, Rect};
use crate::show::control::{Action, ClickTarget};
use crate::show::studio::Prompt;
use crate::view::builder::{SMALL, SceneBuilder};
use crate::view::pack::Theme;
use crate::view::text::{Passage, Pen};

pub const TEXT: f32 = SMALL;
/// The editor is used at a desk, so its densest parts may have smaller text than the show.
pub const FINE_PRINT: f32 = 23.0;

pub struct Button {
    label: String,
    action: Action,
    is_lit: bool,
    is_dim: bool,
    fill: Option<Color>,
}

impl Button {
    pub fn new(label: impl Into<String>, action: impl Into<Action>) -> Button {
        Button { label: label.into(), action: action.into(), is_lit: false, is_dim: false, fill: None }
    }

    pub fn lit_if(self, is_lit: bool) -> Button {
        Button { is_lit, ..self }
    }

    pub fn dim_unless(self, is_of_use: bool) -> Button {
        Button { is_dim: !is_of_use, ..self }
    }

    pub fn filled(self, color: Color) -> Button {
        Button { fill: Some(color), ..self }
    }
}

/// Fills a row with buttons. They share the room that their labels leave, and long labels make all of them smaller.
pub fn draw_buttons(scene: &mut SceneBuilder, mut row: Rect, buttons: &[Button]) {
    let (theme, gap, count) = (scene.theme, scene.px(8.0), buttons.len() as i32);
    let room = row.width - gap * (count - 1);
    let fonts = scene.fonts;
    let widths = |pen: Pen| buttons.iter().map(move |button| fonts.width(&button.label, pen.style));
    let usual = scene.pen(TEXT, theme.text).centered().flat();
    let fitting = usual.style.size * (room - count * 3 * gap) / widths(usual).sum::<i32>().max(1);
    let pen = Pen::new(fitting.min(usual.style.size), theme.text).centered().flat();
    let widths: Vec<i32> = widths(pen).collect();
    let spare = (room - widths.iter().sum::<i32>()) / count;
    for (button, width) in buttons.iter().zip(widths) {
        let rect = row.cut_left(width + spare);
        row.cut_left(gap);
        let fill = button.fill.or(button.is_lit.then_some(theme.accent));
        scene.rounded(rect, 8.0, fill.unwrap_or(theme.text.faded(Theme::TINT)));
        scene.button(rect, button.action);
        let color = fill.map_or(if button.is_dim { theme.muted } else { theme.text }, Color::ink);
        scene.line(rect, &button.label, Pen { color, ..pen });
    }
}

/// Wraps a text where there is room, and makes it fine print if it would not fit.
pub fn draw_text(scene: &mut SceneBuilder, rect: Rect, text: &str, pen: Pen) {
    // Wrapping leaves the end of each line unused.
    let lines = rect.height / pen.line_height().max(1);
    let fits = scene.fonts.width(text, pen.style) <= rect.width + (lines - 1).max(0) * rect.width * 3 / 4;
    let pen = if fits { pen } else { Pen { style: scene.pen(FINE_PRINT, pen.color).style, ..pen } };
    if rect.height >= 2 * pen.line_height() {
        scene.passage(rect, text, pen, 0.0, &mut Passage::default());
    } else {
        scene.line(rect, text, pen);
    }
}

pub fn outline(scene: &mut SceneBuilder, rect: Rect, color: Color) {
    let width = scene.px(3.0).max(1);
    scene.rounded(rect.inset(-width, -width), 10.0, color);
}

/// The caret is a character of the text, so that it stands in the right place in any script and on any line.
pub fn draw_field(scene: &mut SceneBuilder, prompt: &Prompt, rect: Rect, pen: Pen) {
    let (Some(field), theme) = (&prompt.field, scene.theme) else { return };
    outline(scene, rect, theme.accent);
    scene.rounded(rect, 8.0, theme.background_bottom);
    scene.region(rect, ClickTarget::Inert);
    let room = rect.inset(scene.px(12.0), 0);
    let (before, after) = field.text.split_at(field.caret);
    let text = if field.is_selected { field.text.clone() } else { format!("{before}|{after}") };
    let pen = if field.is_selected { Pen { color: theme.accent.ink(), ..pen }.flat() } else { pen };
    if room.height >= 2 * pen.line_height() {
        if field.is_selected {
            scene.rounded(room.inset(0, scene.px(8.0)), 4.0, theme.accent);
        }
        scene.passage(room, &text, pen, field.caret as f32 / text.len().max(1) as f32, &mut Passage::default());
        return;
    }
    // One line scrolls, so that the caret stays in view.
    let reaches_caret =
        |&start: &usize| scene.fonts.width(&before[start..], pen.style) + 2 * pen.style.size <= room.width;
    let start = before.char_indices().map(|(start, _)| start).find(reaches_caret).unwrap_or_default();
    if field.is_selected {
        let width = scene.fonts.width(&text[start..], pen.style).min(room.width);
        scene.rounded(Rect { width, ..room }.inset(-scene.px(4.0), scene.px(5.0)), 4.0, theme.accent);
    }
    scene.line(room, &text[start..], pen);
}
