//! The first three places of a tournament that is over, on the steps of a podium.

use super::builder::SceneBuilder;
use super::table_rows::pen;
use crate::raster::Rect;
use crate::show::items::TableFrame;
use crate::show::words::tables as words;

/// Each step is so many hundredths of the room high, from the first place down.
const HEIGHTS: [i32; 3] = [62, 50, 40];

/// Each winner has a place, a name and points.
pub fn draw(scene: &mut SceneBuilder, frame: &TableFrame, winners: &[[&str; 3]]) {
    let body = frame.body.inset(0, frame.gap);
    for (index, &winner) in winners.iter().take(HEIGHTS.len()).enumerate() {
        // Those who share a place stand equally high.
        let rank = winners.iter().position(|other| other[0] == winner[0]).unwrap_or(index);
        if body.width > body.height {
            // The winner stands in the middle.
            let width = body.width / 3;
            let mut column =
                Rect::new(body.x + [1, 0, 2][index] * width, body.y, width, body.height).inset(frame.gap / 2, 0);
            let step = column.cut_bottom(body.height * HEIGHTS[rank] / 100);
            draw_winner(scene, frame, [column.cut_bottom(body.height * 3 / 10), step], winner, rank == 0);
        } else {
            let height = body.height / 3;
            let mut row = Rect::new(body.x, body.y + index as i32 * height, body.width, height).inset(0, frame.gap);
            let name = row.cut_top(row.height * 2 / 5);
            let step = row.inset(body.width * (HEIGHTS[0] - HEIGHTS[rank]) / 120, 0);
            draw_winner(scene, frame, [name, step], winner, rank == 0);
        }
    }
}

fn draw_winner(
    scene: &mut SceneBuilder,
    frame: &TableFrame,
    [mut above, mut step]: [Rect; 2],
    [place, name, points]: [&str; 3],
    is_first: bool,
) {
    let theme = scene.theme;
    let name_pen = pen(frame, if is_first { 80.0 } else { 64.0 }, theme.text).bold().centered();
    let space = name.find(", ").map(|comma| comma + 1).or(name.rfind(' '));
    let lines = match space.filter(|_| scene.fonts.width(name, name_pen.style) > above.width) {
        Some(space) => vec![&name[..space], &name[space + 1..]],
        None => vec![name],
    };
    above.cut_bottom(frame.gap / 2);
    for line in lines.into_iter().rev() {
        let row = above.cut_bottom(name_pen.line_height());
        scene.line(row, line, scene.shrunk(name_pen, line, row.width));
    }
    let (ground, ink, place_ink) = if is_first {
        (theme.accent, theme.background_bottom, theme.background_bottom)
    } else {
        (theme.card, theme.text, theme.accent)
    };
    scene.rounded(step, 14.0, ground);
    let upper = step.cut_top(step.height * 3 / 5);
    let size = (upper.height as f32 * 0.75 / frame.unit).min(180.0);
    scene.line(upper, place, pen(frame, size, place_ink).bold().centered().flat());
    step.cut_bottom(step.height / 4);
    scene.line(step, &words::points(points), pen(frame, 56.0, ink).bold().centered().flat());
}
