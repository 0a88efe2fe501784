//! A notice: its title, its countdown, its text and its QR codes.

use std::rc::Rc;

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::notice_text::{Column, Style};
use super::text::Pen;
use super::{header, qr};
use crate::raster::{Picture, Rect, Size, is_right_to_left};
use crate::show::content::notice::{Block, BlockKind, Page};
use crate::show::items::{NoticeItem, TimeLeft};
use crate::show::words::{clock_text, notices, page_of};

/// A short text with no list is centred, like a poster.
const MAX_POSTER_LENGTH: usize = 260;
/// The room between the title and what follows, with the rule in its middle.
const RULE_HEIGHT: f32 = 76.0;

/// A page as it was last laid out.
pub struct NoticeLayout {
    page: Rc<Page>,
    room: Rect,
    has_countdown: bool,
    /// Each with the corner at which it is drawn.
    columns: Vec<(Column, i32, i32)>,
    rule: Rect,
    countdown: Rect,
    codes: Vec<Code>,
}

struct Code {
    picture: Picture,
    square: Rect,
    caption: Rect,
    site: String,
}

pub fn draw(scene: &mut SceneBuilder, item: &NoticeItem, context: Context, memory: &mut Option<NoticeLayout>) {
    let screen = context.screen;
    let mut room = screen.rect().inset(screen.width / 18, screen.width.min(screen.height) / 30);
    draw_heading(scene, room.cut_top(scene.px(52.0)), item, context);
    room.cut_top(scene.px(12.0));
    room.cut_bottom(scene.px(36.0));
    let time_left = context.local_time.and_then(|time| item.time_left(&time.now));
    let has_countdown = time_left.is_some();
    memory.take_if(|old| !Rc::ptr_eq(&old.page, &item.page) || (old.room, old.has_countdown) != (room, has_countdown));
    let layout = memory.get_or_insert_with(|| lay_out(scene, item, room, has_countdown));
    for (column, x, y) in &layout.columns {
        column.draw(scene, *x, *y);
    }
    scene.rounded(layout.rule, 4.0, scene.theme.accent);
    if let Some(time_left) = time_left {
        draw_countdown(scene, layout.countdown, time_left);
    }
    for Code { picture, square, caption, site } in &layout.codes {
        qr::draw(scene, picture, *square);
        scene.line(*caption, site, scene.shrunk(scene.pen(36.0, scene.theme.muted).centered(), site, caption.width));
    }
    header::buttons(scene, context.layout.header, context);
}

fn draw_heading(scene: &mut SceneBuilder, mut row: Rect, item: &NoticeItem, context: Context) {
    let number = (item.turner.count > 1).then(|| page_of(item.turner.page, item.turner.count));
    scene.faded(1.0 - context.buttons_opacity, |scene| {
        for status in number.into_iter().chain(context.pace_text()) {
            scene.label(&mut row, &status, scene.pen(SMALL, scene.theme.muted).right());
        }
        header::logo(scene, &mut row);
        let title = context.show_title.unwrap_or_default().to_uppercase();
        scene.line(row, &title, scene.pen(SMALL, scene.theme.accent).bold());
    });
}

fn lay_out(scene: &SceneBuilder, item: &NoticeItem, room: Rect, has_countdown: bool) -> NoticeLayout {
    let blocks = &item.page.blocks;
    let is_paged = item.turner.count > 1;
    let is_upright = room.height > room.width;
    let length: usize = blocks.iter().map(|block| block.text.chars().count()).sum();
    let has_list = blocks.iter().any(|block| matches!(block.kind, BlockKind::Item { .. }));
    let is_centered = !is_paged && !has_list && length <= MAX_POSTER_LENGTH;
    let style = |size: f32| Style {
        pen: scene.pen(size, scene.theme.text),
        accent: scene.pen(size, scene.theme.accent).bold(),
        is_centered,
    };

    let mut area = room;
    let codes = place_codes(scene, &item.page.links, &mut area);
    let countdown_share = if blocks.is_empty() { 52 } else { 40 };
    let countdown_height = (area.height * countdown_share / 100).min(area.width * 9 / 20) * i32::from(has_countdown);
    let countdown_gap = scene.px(40.0) * i32::from(has_countdown && !blocks.is_empty());
    let rule_height = scene.px(RULE_HEIGHT) * i32::from(item.notice.title.is_some());
    let free = area.height - countdown_height - countdown_gap - rule_height;

    // The pages of one notice share their title's size and place, so that only the text changes.
    let (title_size, title_share, text_size) = match length {
        _ if is_paged => (if is_upright { 104.0 } else { 96.0 }, 24, if is_upright { 70.0 } else { 62.0 }),
        0 => (if has_countdown { 150.0 } else { 210.0 }, 100, 0.0),
        _ if has_countdown => (120.0, 55, 64.0),
        1..=80 => (170.0, 55, 96.0),
        _ => (136.0, 27, 80.0),
    };
    let title = item.notice.title.clone().map(Block::paragraph);
    let title_style = Style { pen: style(title_size).pen.bold(), ..style(title_size) };
    let title_room = Size { width: area.width, height: free * title_share / 100 };
    let title = Column::fitted(scene, title.as_slice(), title_style, title_room);
    let mut text_style = style(text_size);
    if title.type_size() > 0 {
        // The title stays the largest thing on screen.
        text_style.pen.style.size = text_style.pen.style.size.min((title.type_size() * 7 / 10).max(scene.px(40.0)));
        text_style.accent.style.size = text_style.pen.style.size;
    }
    let text = Column::fitted(scene, blocks, text_style, Size { width: area.width, height: free - title.size.height });

    if !is_paged {
        area.cut_top((free - title.size.height - text.size.height) * 45 / 100);
        if !has_countdown {
            area = area.inset((area.width - title.size.width.max(text.size.width)) / 2, 0);
        }
    }
    let title_top = area.cut_top(title.size.height).y;
    let rule_row = area.cut_top(rule_height);
    let mut rule = Rect::around(rule_row.center(), scene.px(160.0), scene.px(8.0).min(rule_row.height));
    if !is_centered {
        let is_reversed = item.notice.title.as_deref().is_some_and(is_right_to_left);
        rule.x = if is_reversed { area.right() - rule.width } else { area.x };
    }
    let countdown = area.cut_top(countdown_height);
    area.cut_top(countdown_gap);
    let columns = vec![(title, area.x, title_top), (text, area.x, area.y)];
    NoticeLayout { page: Rc::clone(&item.page), room, has_countdown, columns, rule, countdown, codes }
}

/// Takes their room from `area`: at its right, or at its foot if it is upright.
fn place_codes(scene: &SceneBuilder, links: &[String], area: &mut Rect) -> Vec<Code> {
    let count = links.len() as i32;
    if count == 0 {
        return Vec::new();
    }
    let is_upright = area.height > area.width;
    let caption_height = scene.px(60.0);
    let gap = scene.px(if is_upright { 32.0 } else { 64.0 });
    let most = area.width.max(area.height) / 4;
    let mut strip = if is_upright { area.cut_bottom(most + caption_height) } else { area.cut_right(most) };
    if is_upright {
        area.cut_bottom(gap);
    } else {
        area.cut_right(gap);
    }
    let share = Size { width: strip.width / count, height: strip.height / count };
    let mut codes = Vec::new();
    for link in links {
        let cell = if is_upright { strip.cut_left(share.width) } else { strip.cut_top(share.height) };
        let side = (cell.width - gap * i32::from(is_upright)).min(cell.height - caption_height);
        let square = Rect::around(cell.center(), side, side).moved(0, -caption_height / 2);
        let caption = Rect::new(cell.x, square.bottom(), cell.width, caption_height);
        let site = match link.strip_prefix("WIFI:") {
            Some(fields) => fields.split(';').find_map(|field| field.strip_prefix("S:")),
            None => link.split('/').nth(2),
        };
        let site = site.unwrap_or_default().trim_start_matches("www.").to_owned();
        codes.extend(qr::encode(link).map(|picture| Code { picture, square, caption, site }));
    }
    codes
}

fn draw_countdown(scene: &mut SceneBuilder, mut rect: Rect, time_left: TimeLeft) {
    const DAY: u64 = 24 * 3600;
    let text = match time_left {
        TimeLeft::Days(days) => notices::days(days),
        TimeLeft::Exactly(time) if time.as_secs() < DAY => clock_text(time),
        TimeLeft::Exactly(time) => notices::days_and_hours(time.as_secs() / DAY, time.as_secs() % DAY / 3600),
        TimeLeft::Today => notices::TODAY.text(),
        TimeLeft::Due => notices::TIME_HAS_COME.text(),
    };
    scene.card(rect);
    rect = rect.inset(scene.px(40.0), rect.height / 14);
    if matches!(time_left, TimeLeft::Days(_) | TimeLeft::Exactly(_)) {
        let pen = scene.pen(34.0, scene.theme.muted).bold().centered();
        scene.line(rect.cut_top(pen.line_height()), &notices::TIME_LEFT.text().to_uppercase(), pen);
    }
    let pen = Pen::new((rect.height * 9 / 10).min(scene.px(280.0)), scene.theme.accent).bold().centered();
    scene.line(rect, &text, scene.shrunk(pen, &text, rect.width));
}
