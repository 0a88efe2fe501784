//! What lies over the board for a while: results, the invitation, messages and the debug overlay.

use std::time::Duration;

use shakmaty::{File, Square};

use super::board::BoardView;
use super::builder::{SMALL, SceneBuilder};
use super::pack::Theme;
use super::text::Pen;
use crate::raster::{Color, Rect, Shape};
use crate::show::control::{Action, ClickTarget, ListKind};
use crate::show::items::{Banner, Item};
use crate::show::playlist::schedule::Absence;
use crate::show::ui::Ui;
use crate::show::words::{organiser, screen};
use crate::show::{ShowTime, State};

pub fn banner(scene: &mut SceneBuilder, board: &BoardView, banner: &Banner) {
    let theme = scene.theme;
    let middle = board.center(Square::from_coords(File::A, banner.rank)).y;
    let height = board.cell;
    let band = Rect::new(board.rect.x, middle - height / 2, board.rect.width, height);
    scene.faded(banner.timer.opacity(), |scene| {
        scene.fill(band, theme.background_bottom.faded(1.0 - Theme::TINT));
        let rule = scene.px(4.0);
        scene.fill(Rect { height: rule, ..band }, theme.accent);
        scene.fill(Rect { y: band.bottom() - rule, height: rule, ..band }, theme.accent);

        let mut inside = band.inset(board.part(0.25), height / 12);
        let detail = inside.cut_bottom(if banner.detail.is_empty() { 0 } else { inside.height * 38 / 100 });
        let mut pen = scene.pen(60.0, theme.text).bold().centered();
        pen.style.size = pen.style.size.min(inside.height);
        scene.line(inside, &banner.heading, scene.shrunk(pen, &banner.heading, inside.width));
        scene.line(detail, &banner.detail, scene.pen(SMALL, theme.accent).centered());
    });
}

/// The invitation lies over the lower part of the panel, where it hides neither the board nor the panel's lead.
pub fn invitation(scene: &mut SceneBuilder, mut area: Rect) {
    let theme = scene.theme;
    let card = area.cut_bottom(scene.px(232.0));
    scene.rounded(card, 18.0, theme.accent);
    let mut inside = card.inset(scene.px(32.0), scene.px(24.0));
    let button = inside.cut_left(inside.height.min(inside.width / 4));
    let radius = button.width * 9 / 20;
    scene.shape(Shape::Disc { radius }, button.center(), theme.background_bottom);
    scene.shape(Shape::Disc { radius: radius * 7 / 8 }, button.center(), theme.green);
    scene.line(button, "A", scene.pen(92.0, theme.green.ink()).bold().centered().flat());
    inside.cut_left(scene.px(24.0));
    for (words, size, share) in [(screen::INVITATION, 44.0, 2), (screen::PRESS_TO_PLAY, 72.0, 5)] {
        let words = &words.text();
        let pen = scene.pen(size, theme.background_bottom).bold().flat();
        scene.passage(inside.cut_top(inside.height * share / 5), words, pen, 0.0, &mut Default::default());
    }
}

/// A toast goes at the top of `area`, but under the `header` while that holds the buttons.
pub fn toast(scene: &mut SceneBuilder, ui: &Ui, mut area: Rect, header: Rect) {
    let Some((message, timer)) = &ui.toast else { return };
    let spares_buttons = ui.buttons_opacity() > 0.0 && !area.intersection(header).is_empty();
    if spares_buttons {
        area.cut_top(header.bottom() - area.y);
    }
    let (pen, padding) = (scene.pen(32.0, scene.theme.background_bottom).bold().centered().flat(), scene.px(24.0));
    let room = area.width - 2 * padding;
    let pen = scene.shrunk(pen, message, room);
    let width = scene.fonts.width(message, pen.style);
    let lines = if width <= room { 1 } else { (width * 5 / 4 / room.max(1) + 1).min(5) };
    // It covers one or two of the header, the title and the line below, but never half a line.
    let covered = if spares_buttons { [70.0, 108.0] } else { [0.0, 122.0] }[usize::from(lines > 1)];
    // Nor does it cover half a logo.
    let logo_height = area.intersection(header).height * i32::from(scene.pack.logo_size().is_some());
    let height = (lines * pen.line_height() + padding / 2).max(scene.px(covered)).max(logo_height);
    let pill = Rect { height, ..area };
    scene.faded(timer.opacity(), |scene| {
        scene.rounded(pill, 12.0, scene.theme.accent);
        scene.passage(pill.inset(padding, padding / 4), message, pen, 0.0, &mut Default::default());
    });
}

pub fn debug(scene: &mut SceneBuilder, show: &State, board: &BoardView, frame_cost: Duration) {
    let mut lines = vec![format!(
        "play speed {} ms a tick · frame {:.2} ms",
        show.speed.milliseconds(),
        frame_cost.as_secs_f32() * 1000.0
    )];
    let mut tags = Vec::new();
    match show.showing.map(|showing| &showing.item) {
        Some(Item::Movie(movie)) => {
            let state = movie.run().board();
            lines.push(format!(
                "tick {} · pace {} · rest {}",
                state.now(),
                state.settings.pace.0,
                state.settings.rest.0
            ));
            let resting = state.standing_pieces().filter(|(_, standing)| standing.ready > state.now());
            tags.extend(resting.map(|(square, standing)| (square, (standing.ready - state.now()).0.to_string(), true)));
            lines.push(format!(
                "{} claims · {} rests · ticks left are on the squares",
                state.movers().len(),
                tags.len()
            ));
            tags.extend(state.movers().iter().map(|mover| {
                (mover.route.to, format!("{} {}", mover.route.from, (mover.arrival() - state.now()).0), false)
            }));
        }
        Some(Item::Game(game)) => {
            lines.push(format!("ply {} of {} · {} problems", game.depth(), game.game.plies, game.game.problems.len()))
        }
        _ => {}
    }
    let pen = scene.pen(SMALL, Color::WHITE);
    for (square, text, is_rest) in tags {
        let mut cell = board.square(square);
        let strip = if is_rest { cell.cut_bottom(pen.line_height()) } else { cell.cut_top(pen.line_height()) };
        let ground = if is_rest { scene.theme.rest } else { scene.theme.red };
        scene.fill(strip, ground);
        scene.line(strip, &text, Pen { color: ground.ink(), ..pen }.centered());
    }
    let mut block =
        Rect::around(board.rect.center(), board.part(6.0), lines.len() as i32 * pen.line_height() + scene.px(16.0));
    scene.rounded(block, 10.0, Color::BLACK.faded(0.7));
    block = block.inset(scene.px(16.0), scene.px(8.0));
    for line in &lines {
        scene.line(block.cut_top(pen.line_height()), line, pen);
    }
}

/// The sign goes in the margin, where visitors can ignore it.
pub fn problem_sign(scene: &mut SceneBuilder, mut screen: Rect, count: usize) {
    let (words, accent) = (organiser::sign(count), scene.theme.accent);
    let pen = scene.pen(SMALL, accent.ink()).centered().flat();
    let sign = screen.cut_top(scene.px(36.0)).cut_left(scene.fonts.width(&words, pen.style) + scene.px(28.0));
    scene.rounded(sign, 6.0, accent);
    scene.line(sign, &words, pen);
    scene.region(sign, ClickTarget::Button(Action::Open(ListKind::Contents)));
}

/// A sleeping screen is black, with a dim line so that nobody takes it for broken. The line moves each minute, to spare
/// the screen.
pub fn sleep(scene: &mut SceneBuilder, screen: Rect, absence: Absence, clock: ShowTime) {
    scene.fill(screen, Color::BLACK);
    let height = screen.height / 12;
    let row = Rect { y: screen.y + height * (1 + (clock.second() / 60 * 3 % 10) as i32), height, ..screen };
    scene.line(row, &organiser::asleep(absence), scene.pen(40.0, Color::rgb(0x757575)).centered().flat());
}
