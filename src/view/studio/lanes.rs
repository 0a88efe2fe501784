//! The editor's timeline: a ruler, a lane for each kind of clip, and the playhead.

use shakmaty::Color as Side;

use super::controls::FINE_PRINT;
use super::ink_color;
use crate::chess::kungfu::{Tick, Ticks};
use crate::raster::{Color, Rect};
use crate::show::control::{ClickTarget, EditAction, Grip};
use crate::show::studio::{Clip, ClipKind, Drag, Fate, Lane, Studio, Viewport};
use crate::show::words::editor;
use crate::view::builder::SceneBuilder;
use crate::view::text::Pen;

/// These are heights in design units: of the overview, of the ruler, of the lanes in their order, and of all together.
const OVERVIEW: f32 = 18.0;
const RULER: f32 = 36.0;
const LANES: [f32; 5] = [64.0, 64.0, 46.0, 64.0, 38.0];
pub const HEIGHT: f32 = 330.0;
/// Clips that overlap share their lane in up to this many rows, and beyond that they cover each other.
const MAX_ROWS: usize = 5;
/// The ruler is numbered every so many seconds.
const RULER_STEPS: [u64; 11] = [1, 2, 5, 10, 30, 60, 120, 300, 1200, 3600, 14_400];

/// Turns ticks into pixels across the lanes.
#[derive(Clone, Copy)]
struct Scale {
    rect: Rect,
    viewport: Viewport,
}

impl Scale {
    /// What lies far outside is kept just outside, so that no rectangle grows huge.
    fn x(self, tick: Tick) -> i32 {
        self.rect.x + (self.viewport.share_of(tick).clamp(-1.0, 2.0) * self.rect.width as f32).round() as i32
    }

    /// Draws a line from top to bottom, if the tick is in view.
    fn draw_line(self, scene: &mut SceneBuilder, tick: Tick, width: f32, color: Color) {
        let width = scene.px(width).max(1);
        scene.fill(Rect { x: self.x(tick) - width / 2, width, ..self.rect }.intersection(self.rect), color);
    }
}

pub fn draw(scene: &mut SceneBuilder, studio: &Studio, mut area: Rect) {
    let theme = scene.theme;
    draw_overview(scene, studio, area.cut_top(scene.px(OVERVIEW)));
    let mut names = area.cut_left(scene.px(150.0));
    let scale = Scale { rect: area, viewport: studio.viewport };
    scene.region(area, ClickTarget::Timeline);
    let ruler = area.cut_top(scene.px(RULER));
    names.cut_top(ruler.height);
    let strips = LANES.map(|height| area.cut_top(scene.px(height)).inset(0, scene.px(1.5).max(1)));
    for (lane, strip) in Lane::ALL.into_iter().zip(strips) {
        scene.line(
            Rect { y: strip.y, height: strip.height, ..names },
            &editor::lane(lane),
            scene.pen(FINE_PRINT, theme.muted),
        );
        scene.fill(strip, theme.card.faded(0.45));
        scene.fill(
            Rect::spanning(strip.x, strip.y, scale.x(studio.outline.end), strip.bottom()).intersection(strip),
            theme.card,
        );
    }
    draw_ruler(scene, scale, ruler);
    for (lane, strip) in Lane::ALL.into_iter().zip(strips) {
        draw_lane(scene, studio, lane, scale, strip);
    }
    if let Some(Drag { target: Some(target), is_snapped: true, .. }) = studio.drag {
        scale.draw_line(scene, target, 7.0, theme.text.faded(0.45));
    }
    scale.draw_line(scene, studio.playhead, 3.0, theme.accent);
    let head = Rect::new(scale.x(studio.playhead) - scene.px(8.0), ruler.y, scene.px(16.0), scene.px(16.0));
    if (ruler.x..ruler.right()).contains(&scale.x(studio.playhead)) {
        scene.rounded(head, 5.0, theme.accent);
    }
}

/// This bar is the whole movie. It shows the part in view and the moves that are refused, and a click goes anywhere.
fn draw_overview(scene: &mut SceneBuilder, studio: &Studio, rect: Rect) {
    const MAX_STOPS: u64 = 240;
    let (theme, Viewport { first, span }) = (scene.theme, studio.viewport);
    let length = studio.outline.end.max(first + span).0;
    let whole = Scale { rect, viewport: Viewport { first: Tick::ZERO, span: Ticks(length) } };
    let part = |start: Tick, stop: Tick| {
        Rect::spanning(whole.x(start), rect.y, whole.x(stop), rect.bottom()).intersection(rect)
    };
    scene.rounded(rect.inset(0, scene.px(4.0)), 5.0, theme.card);
    scene.rounded(part(first, first + span).inset(0, scene.px(4.0)), 5.0, theme.muted.faded(0.55));
    for (_, fault) in studio.outline.faults().take(MAX_STOPS as usize) {
        whole.draw_line(scene, fault.start, 6.0, theme.red);
    }
    whole.draw_line(scene, studio.playhead, 3.0, theme.accent);
    let step = Ticks(length.div_ceil(MAX_STOPS).next_multiple_of(Ticks::SECOND.0));
    for tick in (0..length).step_by(step.0 as usize).map(Tick) {
        scene.button(part(tick, tick + step), EditAction::GoTo(tick).into());
    }
}

fn draw_ruler(scene: &mut SceneBuilder, scale: Scale, ruler: Rect) {
    let Viewport { first, span } = scale.viewport;
    let most_numbers = (ruler.width / scene.px(100.0).max(1)).max(1) as u64;
    let steps = RULER_STEPS.map(|seconds| seconds * Ticks::SECOND.0);
    let step = steps.into_iter().find(|step| span.0 / step <= most_numbers).unwrap_or(span.0);
    for tick in (first.0.next_multiple_of(step)..(first + span).0).step_by(step as usize).map(Tick) {
        scale.draw_line(scene, tick, 1.0, scene.theme.muted.faded(0.25));
        let room = Rect::spanning(scale.x(tick) + scene.px(10.0), ruler.y, ruler.right(), ruler.bottom());
        if room.width >= scene.px(60.0) {
            scene.line(room, &editor::whole_seconds(tick), scene.pen(FINE_PRINT, scene.theme.muted));
        }
    }
}

/// A clip that is in view, with its index, its row and where it starts and stops across the screen.
struct Placed<'a> {
    index: usize,
    clip: &'a Clip,
    row: usize,
    left: i32,
    right: i32,
}

fn draw_lane(scene: &mut SceneBuilder, studio: &Studio, lane: Lane, scale: Scale, strip: Rect) {
    let mut row_ends: Vec<i32> = Vec::new();
    let mut placed: Vec<Placed> = Vec::new();
    for (index, clip) in studio.outline.clips.iter().enumerate().filter(|(_, clip)| clip.lane == lane) {
        let left = scale.x(clip.start);
        let least_width = match clip.kind {
            ClipKind::Move { .. } => scene.px(34.0),
            ClipKind::Caption { .. } | ClipKind::Drawing(_) => scene.px(14.0),
            _ if (strip.x - strip.width / 2..strip.right()).contains(&left) => {
                let width = scene.fonts.width(&editor::label(clip), scene.pen(FINE_PRINT, scene.theme.text).style);
                (width + scene.px(16.0)).min(scene.px(380.0))
            }
            _ => 0,
        };
        let right = scale.x(clip.stop).max(left + least_width);
        if left >= strip.right() || right.max(scale.x(rest_end(clip))) <= strip.x {
            continue;
        }
        let row = row_ends.iter().position(|&end| end <= left).unwrap_or(row_ends.len()) % MAX_ROWS;
        row_ends.resize(row_ends.len().max(row + 1), 0);
        row_ends[row] = right;
        placed.push(Placed { index, clip, row, left, right });
    }
    // A long movie in full view has more clips than pixels.
    placed.dedup_by_key(|own| (own.left, own.row, own.clip.is_fault(), Some(own.index) == studio.selected));
    let rows = row_ends.len().max(if matches!(lane, Lane::Side(_) | Lane::Drawings) { 2 } else { 1 });
    let height = strip.height / rows as i32;
    let rect_of =
        |own: &Placed| Rect::new(own.left, strip.y + own.row as i32 * height, own.right - own.left - 1, height - 1);
    for own in &placed {
        let rect = rect_of(own);
        let rest = Rect::spanning(rect.right(), rect.y, scale.x(rest_end(own.clip)), rect.bottom());
        scene.fill(rest.inset(0, height * 3 / 8).intersection(strip), scene.theme.rest.faded(0.8));
        if !rest.is_empty() {
            let end = Rect { x: rest.right() - scene.px(2.0), width: scene.px(4.0), ..rest };
            scene.fill(end.inset(0, height / 8).intersection(strip), scene.theme.rest);
        }
    }
    placed.sort_by_key(|own| (Some(own.index) == studio.selected, own.clip.is_fault()));
    for own in &placed {
        let (mut rect, is_selected) = (rect_of(own), Some(own.index) == studio.selected);
        if let Some(Drag { grip: Some(grip), target: Some(target), .. }) = studio.drag.filter(|_| is_selected) {
            scene.faded(0.3, |scene| draw_clip(scene, own.clip, rect.intersection(strip), false));
            let (start, stop) = own.clip.dragged(grip, target);
            let width = if grip == Grip::Whole { rect.width } else { (scale.x(stop) - scale.x(start)).max(2) };
            rect = Rect { x: scale.x(start), width, ..rect };
        }
        draw_clip(scene, own.clip, rect.intersection(strip), is_selected);
        add_grips(scene, own, rect, strip);
    }
}

fn rest_end(clip: &Clip) -> Tick {
    if let ClipKind::Move { fate: Fate::Made { ready: Some(ready) }, .. } = clip.kind { ready } else { Tick::ZERO }
}

fn draw_clip(scene: &mut SceneBuilder, clip: &Clip, rect: Rect, is_selected: bool) {
    let theme = scene.theme;
    let (color, sign) = match (&clip.kind, clip.lane) {
        _ if clip.is_fault() => (theme.red, "⚠"),
        _ if clip.is_too_brief() => (theme.yellow, "⚠"),
        (ClipKind::Move { is_try: true, .. }, _) => (theme.muted, "✕"),
        (ClipKind::Drawing(drawing), _) => (ink_color(scene, drawing.ink), ""),
        (ClipKind::Caption { words, .. }, _) if words.is_empty() => (theme.background_top, ""),
        (_, Lane::Side(Side::White)) => (theme.on_dark, ""),
        (_, Lane::Side(Side::Black)) => (theme.frame.blended(theme.on_dark, 0.5), ""),
        (_, Lane::Captions) => (theme.blue, ""),
        _ => (theme.muted, ""),
    };
    if is_selected && !rect.is_empty() {
        // Two rims show on a clip of any colour.
        let rim = scene.px(2.0).max(1);
        scene.rounded(rect.inset(-3 * rim, -3 * rim), 9.0, theme.accent);
        scene.rounded(rect.inset(-rim, -rim), 6.0, theme.background_bottom);
    }
    // A light theme's lanes may have the colour of White's clips.
    scene.rounded(rect, 5.0, theme.muted);
    scene.rounded(rect.inset(1, 1), 4.0, color);
    let mut room = rect.inset(scene.px(4.0), 0);
    let size = scene.px(FINE_PRINT).min(rect.height * 9 / 10);
    if size < scene.px(FINE_PRINT / 2.0) {
        return;
    }
    let pen = Pen::new(size, color.ink()).flat();
    if !sign.is_empty() {
        scene.label(&mut room, sign, pen);
    } else if let ClipKind::Move { piece: Some(piece), .. } = clip.kind
        && room.width >= room.height * 3 / 4
    {
        room = Rect { x: rect.x, width: rect.width, ..room };
        scene.piece(piece, room.cut_left(room.height));
    }
    scene.line(room, &editor::label(clip), pen);
}

/// A drawing can be taken by either end too.
fn add_grips(scene: &mut SceneBuilder, own: &Placed, mut rect: Rect, strip: Rect) {
    let end = if matches!(own.clip.kind, ClipKind::Drawing(_)) { scene.px(14.0).min(rect.width / 3) } else { 0 };
    for (part, grip) in [(rect.cut_left(end), Grip::Start), (rect.cut_right(end), Grip::Stop), (rect, Grip::Whole)] {
        let press = EditAction::Press { clip: Some((own.index, grip)), share: 0.0 };
        scene.button(part.intersection(strip), press.into());
    }
}
