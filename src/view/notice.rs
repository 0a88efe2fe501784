//! A notice: its title, its countdown, its text, its picture or table, and its QR codes.

use std::rc::Rc;

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::notice_text::{Column, Style};
use super::text::Pen;
use super::{header, qr, table_rows};
use crate::raster::{Element, Picture, Rect, Size, is_right_to_left};
use crate::show::content::notice::{Block, BlockKind, Page};
use crate::show::items::{NoticeItem, SetTable, TableFrame, TimeLeft};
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
    /// Each column has the corner at which it is drawn.
    columns: Vec<(Column, i32, i32)>,
    rule: Rect,
    countdown: Rect,
    /// Where the page's picture or table goes.
    figure: Rect,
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
    // A table was set for the room under a plain heading, so there the heading grows into the margin instead.
    let mut heading =
        room.cut_top(scene.px(if item.table().is_some() { 52.0 } else { header::row_height(scene.pack, 52.0) }));
    if item.table().is_some() && scene.pack.logo_size().is_some() {
        heading = heading.union(Rect { y: heading.y / 6, ..heading });
    }
    draw_heading(scene, heading, item, context);
    room.cut_top(scene.px(12.0));
    room.cut_bottom(scene.px(36.0));
    let time_left = context.local_time.and_then(|time| item.time_left(&time.now));
    let has_countdown = time_left.is_some();
    memory.take_if(|old| !Rc::ptr_eq(&old.page, &item.page) || (old.room, old.has_countdown) != (room, has_countdown));
    let layout = memory.get_or_insert_with(|| lay_out(scene, item, room, has_countdown));
    for (column, x, y) in &layout.columns {
        column.draw(scene, *x, *y);
    }
    if let Some(picture) = item.picture() {
        scene.push(Element::Picture { picture: picture.clone(), rect: layout.figure, opacity: u8::MAX });
    }
    if let Some((SetTable { section, rows: cells, frame }, rows)) = item.table() {
        table_rows::draw_panes(scene, &TableFrame { body: layout.figure, ..*frame }, section, cells, rows);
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
        let note = item.table().map(|(table, _)| table.section.note.clone());
        for status in number.into_iter().chain(context.pace_text()).chain(note) {
            scene.label(&mut row, &status, scene.pen(SMALL, scene.theme.muted).right());
        }
        header::logo(scene, &mut row);
        let title = context.show_title.unwrap_or_default().to_uppercase();
        scene.line(row, &title, scene.pen(SMALL, scene.theme.accent).bold());
    });
}

fn lay_out(scene: &SceneBuilder, item: &NoticeItem, room: Rect, has_countdown: bool) -> NoticeLayout {
    let page = &item.page;
    let length = text_length(page);
    let table = item.table().map(|(table, _)| table_size(table));
    let mut area = room;
    let has_words = length > 0 || item.notice.title.is_some() || has_countdown;
    let picture = item.picture().map(|picture| place_picture(scene, picture.size(), has_words, &mut area));
    let has_codes_at_foot = room.height > room.width || (picture.is_some() && area.width * 4 < area.height * 5);
    let codes = place_codes(scene, &page.links, has_codes_at_foot, &mut area);

    let countdown_share = match table {
        Some(_) => 17,
        None if picture.is_some() && length > 0 => 26,
        None if length == 0 => 52,
        None => 40,
    };
    let countdown_height = (area.height * countdown_share / 100).min(area.width * 9 / 20) * i32::from(has_countdown);
    let countdown_gap = scene.px(40.0) * i32::from(has_countdown && !page.blocks.is_empty());
    let rule_height = scene.px(RULE_HEIGHT) * i32::from(item.notice.title.is_some());
    let free = area.height - countdown_height - countdown_gap - rule_height;
    let at_table = page.blocks.iter().position(|block| matches!(block.kind, BlockKind::Table(_)));
    let (above, below) = page.blocks.split_at(at_table.unwrap_or(page.blocks.len()));
    let table_gap = scene.px(26.0) * i32::from(table.is_some());
    let table_height = table.map_or(0, |size| size.height) + 2 * table_gap;

    let Type { title_size, title_share, text_size, is_centered } = Type::of(item, room, has_countdown);
    let style = |pen: Pen| Style { pen, accent: Pen { color: scene.theme.accent, ..pen }.bold(), is_centered };
    let title = item.notice.title.clone().map(Block::paragraph);
    let title_room = Size { width: area.width, height: free * title_share / 100 };
    let title =
        Column::fitted(scene, title.as_slice(), style(scene.pen(title_size, scene.theme.text).bold()), title_room);
    let mut pen = scene.pen(text_size, scene.theme.text);
    if title.type_size() > 0 {
        // The title stays the largest thing on screen.
        pen.style.size = pen.style.size.min((title.type_size() * 7 / 10).max(scene.px(40.0)));
    }
    let text_room = Size { width: area.width, height: free - title.size.height - table_height };
    let [above, below] = Column::fitted_together(scene, [above, below], style(pen), text_room);

    // The pages of one notice share their title's place, so that only the text changes.
    if item.turner.count == 1 || picture.is_some() {
        let share_above = if room.height > room.width && picture.is_some() { 20 } else { 45 };
        area.cut_top((text_room.height - above.size.height - below.size.height) * share_above / 100);
        if !has_countdown && table.is_none() {
            area = area.inset((area.width - title.size.width.max(above.size.width)) / 2, 0);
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
    let text_top = area.cut_top(above.size.height).y;
    let table =
        table.map(|size| Rect::new(area.center().x - size.width / 2, area.y + table_gap, size.width, size.height));
    let columns = vec![(title, area.x, title_top), (above, area.x, text_top), (below, area.x, area.y + table_height)];
    let figure = picture.or(table).unwrap_or_default();
    NoticeLayout { page: Rc::clone(page), room, has_countdown, columns, rule, countdown, figure, codes }
}

fn text_length(page: &Page) -> usize {
    page.blocks.iter().map(|block| block.text.chars().count()).sum()
}

/// How a page is set. The sizes are the largest that are tried, in design units.
struct Type {
    title_size: f32,
    /// The title may have so many percent of the free height.
    title_share: i32,
    text_size: f32,
    is_centered: bool,
}

impl Type {
    fn of(item: &NoticeItem, room: Rect, has_countdown: bool) -> Type {
        let page = &item.page;
        let is_paged = item.turner.count > 1;
        let has_table = page.table().is_some();
        let length = text_length(page);
        let (title_size, title_share, text_size) = match length {
            0 if page.picture().is_some() => (96.0, 100, 0.0),
            _ if page.picture().is_some() => (96.0, 40, 62.0),
            _ if (is_paged || has_table) && room.height > room.width => (104.0, if has_table { 16 } else { 24 }, 70.0),
            _ if is_paged || has_table => (96.0, 24, 62.0),
            0 => (if has_countdown { 150.0 } else { 210.0 }, 100, 0.0),
            _ if has_countdown => (120.0, 55, 64.0),
            1..=80 => (170.0, 55, 96.0),
            _ => (136.0, 27, 80.0),
        };
        let has_list = page.blocks.iter().any(|block| matches!(block.kind, BlockKind::Item { .. }));
        let is_centered = !has_list && (has_table || (!is_paged && length <= MAX_POSTER_LENGTH));
        Type { title_size, title_share, text_size, is_centered }
    }
}

/// A short table takes less than the room that it was planned for.
fn table_size(SetTable { section, frame, .. }: &SetTable) -> Size {
    let layout = &section.layout;
    let height = layout.header_height(frame) + layout.min_row_height(frame) * 6 / 5 * layout.rows_per_pane as i32;
    Size { height: height.min(frame.body.height), ..frame.body.size() }
}

/// Takes the picture's room from `area`: at its right, or at its top if it is upright.
fn place_picture(scene: &SceneBuilder, own: Size, has_words: bool, area: &mut Rect) -> Rect {
    // After a change of size, the old picture is shrunk until the new one comes.
    let size = if own.width > area.width || own.height > area.height { own.fitted_in(area.size()) } else { own };
    let gap = scene.px(56.0);
    let strip = if !has_words {
        *area
    } else if area.height > area.width {
        area.cut_top(size.height + 2 * gap)
    } else {
        let strip = area.cut_right(size.width);
        area.cut_right(gap);
        strip
    };
    Rect::around(strip.center(), size.width, size.height)
}

/// Takes the codes' room from `area`, at its right or at its foot.
fn place_codes(scene: &SceneBuilder, links: &[String], is_at_foot: bool, area: &mut Rect) -> Vec<Code> {
    let count = links.len() as i32;
    if count == 0 {
        return Vec::new();
    }
    let caption_height = scene.px(60.0);
    let gap = scene.px(if is_at_foot { 32.0 } else { 64.0 });
    let most = area.width.max(area.height) / 4;
    let mut strip = if is_at_foot { area.cut_bottom(most + caption_height) } else { area.cut_right(most) };
    if is_at_foot {
        area.cut_bottom(gap);
    } else {
        area.cut_right(gap);
    }
    let share = Size { width: strip.width / count, height: strip.height / count };
    let mut codes = Vec::new();
    for link in links {
        let cell = if is_at_foot { strip.cut_left(share.width) } else { strip.cut_top(share.height) };
        let side = (cell.width - gap * i32::from(is_at_foot)).min(cell.height - caption_height);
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
