//! A question in a box over the editor.

use super::controls::{Button, TEXT, draw_buttons, draw_field, draw_text};
use crate::raster::Rect;
use crate::show::control::{ClickTarget, EditAction};
use crate::show::studio::{Prompt, Question, Studio};
use crate::show::words::{Message, editor};
use crate::text::printable;
use crate::view::builder::SceneBuilder;

pub fn draw(scene: &mut SceneBuilder, studio: &Studio, prompt: &Prompt, screen: Rect) {
    let theme = scene.theme;
    scene.fill(screen, theme.background_bottom.faded(0.75));
    scene.region(screen, ClickTarget::Button(EditAction::Cancel.into()));

    let keys = if prompt.question == Question::Help { editor::KEYS.text() } else { String::new() };
    let note = match prompt.question {
        Question::Close if studio.file.is_exporting => Some(editor::CLOSING_STOPS_EXPORT.text()),
        _ => studio.answer.as_deref().map(printable),
    };
    let [padding, heading, key_row, row] = [28.0, 100.0, 40.0, 60.0].map(|units| scene.px(units));
    let rows = 1 + i32::from(prompt.field.is_some()) + i32::from(note.is_some());
    let height = padding + heading + keys.lines().count() as i32 * key_row + rows * (row + padding / 2);
    let card = Rect::around(screen.center(), scene.px(1040.0), height);
    scene.rounded(card, 18.0, theme.card);
    scene.region(card, ClickTarget::Inert);

    let mut area = card.inset(padding, padding / 2);
    let question =
        editor::question(prompt.question, studio.playhead, &printable(&studio.file.folder().to_string_lossy()));
    draw_text(scene, area.cut_top(heading), &question, scene.pen(34.0, theme.text).bold());
    for (names, meaning) in keys.lines().filter_map(|line| line.split_once('|')) {
        let mut line = area.cut_top(key_row);
        draw_text(scene, line.cut_left(line.width * 36 / 100), names.trim(), scene.pen(TEXT, theme.accent));
        draw_text(scene, line, meaning.trim(), scene.pen(TEXT, theme.text));
    }
    if prompt.field.is_some() {
        draw_field(scene, prompt, area.cut_top(row), scene.pen(34.0, theme.text));
    }
    let button = |(index, &(label, action)): (usize, &(Message, EditAction))| {
        Button::new(label.text(), action).lit_if(index == prompt.choice)
    };
    let buttons: Vec<Button> = prompt.question.choices().iter().enumerate().map(button).collect();
    draw_buttons(scene, area.cut_bottom(row + padding / 4).cut_top(row), &buttons);
    if let Some(note) = note {
        draw_text(scene, area, &note, scene.pen(TEXT, theme.accent));
    }
}
