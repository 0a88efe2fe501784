//! The league's table, which fills the screen.

use super::builder::SceneBuilder;
use super::context::Context;
use super::text::{Passage, Pen};
use super::{header, marks, robots};
use crate::chess::kungfu::Robot;
use crate::raster::{Rect, Shape};
use crate::show::league::{Finish, Standing};
use crate::show::words::cast;
use crate::view::pack::Mood;

/// A row shows how so many of the latest duels ended.
const FORM_LENGTH: usize = 5;

/// `share_built` runs from 0 to 1, while the rows slide in one by one, the leader last.
pub fn draw(scene: &mut SceneBuilder, share_built: f32, context: Context) {
    let (theme, league) = (scene.theme, context.league);
    let table = league.table();
    let mut area = context.screen.rect().inset(scene.px(48.0), scene.px(20.0));
    let is_wide = area.width > area.height;
    let [title_height, subtitle_height, footer_height] = [104.0, 60.0, 72.0].map(|units| scene.px(units));
    let tallest_row = scene.px(if is_wide && !table.is_empty() { 200.0 } else { 300.0 });
    let text_height = title_height + subtitle_height + footer_height;
    let row_height = ((area.height - text_height) / table.len().max(1) as i32).min(tallest_row);
    area = area.inset(0, (area.height - text_height - row_height * table.len().max(1) as i32) / 2);

    let title = cast::LEAGUE.text().to_uppercase();
    let row = header::logo_beside_title(scene, area.cut_top(title_height));
    scene.line(row, &title, scene.shrunk(scene.pen(84.0, theme.accent).bold().centered(), &title, row.width));
    let progress = format!("{} · {}", cast::season(league), cast::progress(league));
    scene.line(area.cut_top(subtitle_height), &progress, scene.pen(40.0, theme.text).centered());
    let footer = area.cut_bottom(footer_height);
    if table.is_empty() {
        draw_cast(scene, area);
    }
    let most_wins = table.first().map_or(0, |leader| leader.count(Finish::Won)).max(1);
    let rows_in = if context.is_paused { 1.0 } else { share_built } * table.len() as f32;
    for (standing, rows_below) in table.iter().zip((0..table.len()).rev()) {
        let way_left = 1.0 - (rows_in - rows_below as f32).clamp(0.0, 1.0);
        let shift = if scene.has_effects { way_left * way_left * context.screen.width as f32 / 2.0 } else { 0.0 };
        let card = area.cut_top(row_height).inset(0, scene.px(6.0)).moved(-shift as i32, 0);
        if way_left < 1.0 {
            draw_row(scene, card, standing, is_wide, standing.count(Finish::Won) as f32 / most_wins as f32);
        }
    }
    let note = cast::champions(league).map(|words| format!("★ {words}"));
    let note = note.or(table.is_empty().then(|| cast::NO_DUELS.text())).or(context.pace_text()).unwrap_or_default();
    let pen = scene.pen(44.0, theme.accent).bold().centered();
    scene.faded(1.0 - context.buttons_opacity, |scene| scene.passage(footer, &note, pen, 0.0, &mut Passage::default()));
    header::buttons(scene, Rect::around(footer.center(), scene.px(720.0).min(footer.width), scene.px(52.0)), context);
}

/// Before the first duel there is no table, so the whole cast lines up.
fn draw_cast(scene: &mut SceneBuilder, mut area: Rect) {
    let cast = Robot::ALL;
    let (width, name_height) = (area.width / cast.len() as i32, scene.px(52.0));
    let side = width.min(area.height - name_height) * 9 / 10;
    for robot in cast {
        let mut cell = Rect::around(area.cut_left(width).center(), width, side + name_height);
        let pen = scene.shrunk(scene.pen(40.0, scene.theme.text).bold().centered(), robot.name(), width);
        scene.line(cell.cut_bottom(name_height), robot.name(), pen);
        robots::face(scene, Rect::around(cell.center(), side, side), robot, Mood::Calm);
    }
}

/// `wins` is the length of its bar, from 0 to 1.
fn draw_row(scene: &mut SceneBuilder, card: Rect, standing: &Standing, is_wide: bool, wins: f32) {
    let (theme, robot) = (scene.theme, standing.robot);
    let (is_first, gap) = (standing.place == 1, scene.px(24.0));
    scene.card(card);
    let mut row = card;
    let place = row.cut_left(scene.px(104.0));
    if is_first {
        scene.rounded(place, 12.0, theme.accent);
    }
    let ink = if is_first { theme.accent.ink() } else { theme.text };
    scene.line(place, &standing.place.to_string(), scene.pen(64.0, ink).bold().centered().flat());
    row = row.inset(gap / 2, scene.px(8.0));
    let side = row.height.min(row.width / 4);
    let mood = match standing.finishes.last() {
        _ if is_first => Mood::Happy,
        Some(Finish::Lost) => Mood::Sad,
        _ => Mood::Calm,
    };
    robots::face(scene, Rect::around(row.cut_left(side).center(), side, side), robot, mood);
    row.cut_left(gap);
    row.cut_right(gap / 2);

    let mut name = row.cut_left(scene.px(if is_wide { 330.0 } else { 250.0 }));
    name = Rect::around(name.center(), name.width, name.height.min(scene.px(124.0)));
    let mut pen = scene.pen(if is_wide { 68.0 } else { 56.0 }, theme.text).bold();
    pen.style.size = pen.style.size.min(name.height);
    let has_room_for_style = name.height >= pen.style.size + scene.px(44.0);
    let style = name.cut_bottom(if has_room_for_style { scene.px(44.0) } else { 0 });
    scene.line(name, robot.name(), pen);
    let words = cast::style(robot, robot.level());
    scene.line(style, &words, scene.shrunk(scene.pen(32.0, theme.muted), &words, style.width));

    row = Rect::around(row.center(), row.width, row.height.min(scene.px(if is_wide { 112.0 } else { 190.0 })));
    let form = if is_wide {
        row.cut_right(scene.px(400.0).min(row.width * 2 / 5))
    } else {
        row.cut_bottom(row.height * 2 / 5)
    };
    row.cut_right(if is_wide { gap } else { 0 });
    let track = row.cut_bottom(row.height * 2 / 5).inset(0, scene.px(4.0));
    scene.fill(track, theme.background_bottom);
    scene.fill(Rect { width: (track.width as f32 * wins) as i32, ..track }, robots::color(theme, robot));
    let words = cast::wins(standing);
    let mut pen = scene.shrunk(scene.pen(44.0, theme.text).bold(), &words, row.width);
    pen.style.size = pen.style.size.min(row.height);
    scene.line(row, &words, pen);
    draw_form(scene, form, &standing.finishes);
}

fn draw_form(scene: &mut SceneBuilder, mut area: Rect, finishes: &[Finish]) {
    let theme = scene.theme;
    let step = (area.width / FORM_LENGTH as i32).min(area.height);
    let latest = &finishes[finishes.len().saturating_sub(FORM_LENGTH)..];
    for finish in latest {
        let cell = area.cut_left(step);
        let (color, sign) = match finish {
            Finish::Won => (theme.green, "✔"),
            Finish::Drawn => (theme.muted, "="),
            Finish::Lost => (theme.red, ""),
        };
        scene.shape(Shape::Disc { radius: marks::part(step, 0.43) }, cell.center(), color);
        let pen = Pen::new(marks::part(step, 0.55), color.ink()).bold().centered().flat();
        scene.line(cell, sign, pen);
        if *finish == Finish::Lost {
            let cross = Shape::Cross { side: marks::part(step, 0.54), width: marks::part(step, 0.11) };
            scene.shape(cross, cell.center(), color.ink());
        }
    }
}
