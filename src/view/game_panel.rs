//! Beside a PGN game: its players, comment and moves.

use shakmaty::{Color, Role};

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::move_list::MoveList;
use super::panel::{self, Sections};
use super::text::Passage;
use crate::kungfu::Kind;
use crate::pgn::{Eval, Header};
use crate::raster::Rect;
use crate::show::items::GameItem;
use crate::words::{clock_text, date_text, screen, side_name};

/// What is costly to lay out again.
#[derive(Default)]
pub struct GameMemory {
    move_list: Option<MoveList>,
    passage: Passage,
}

pub fn draw(scene: &mut SceneBuilder, item: &GameItem, context: Context, memory: &mut GameMemory) {
    let layout = context.layout;
    let mut area = layout.panel;
    panel::title(scene, &mut area, &item.title, &details(&item.game.header));
    let text_share = match (item.has_remarks(), item.game.plies) {
        (false, _) => 0.0,
        (true, 0) => 1.0,
        (true, _) => 0.45,
    };
    let sections = Sections::new(scene, layout, area, text_share);
    for (card, color) in sections.sides.into_iter().zip(panel::sides_from_top(context.flipped)) {
        draw_side(scene, card, item, color);
    }
    draw_remark(scene, sections.text, item, memory);
    let version = (context.serial, item.revision);
    memory.move_list.take_if(|list| !list.is_for(version, sections.list));
    memory.move_list.get_or_insert_with(|| MoveList::new(scene, item, version, sections.list)).draw(scene, item);
    if let Some(eval) = item.eval() {
        super::eval_bar::draw(scene, layout.gauge, eval, context.flipped);
    }

    let (depth, plies) = (item.depth(), item.game.plies);
    let place = match item.ply(item.node()) {
        Some(ply) => screen::move_number(ply.number, item.is_on_main_line()),
        None => screen::START.to_owned(),
    };
    let rest = match item.eval() {
        Some(Eval::Pawns(pawns)) => format!("{pawns:+.1} · ").replace('-', "−"),
        Some(Eval::MateIn(moves)) if moves != 0 => screen::mate_in(moves.unsigned_abs()) + " · ",
        _ => String::new(),
    } + &match plies.saturating_sub(depth).div_ceil(2) {
        0 if item.live.is_some() && item.game.header.scores().is_none() => screen::IN_PLAY.to_owned(),
        0 if item.is_on_main_line() => screen::END.to_owned(),
        left => screen::moves_left(left),
    };
    panel::timeline(scene, context, depth as f32 / plies.max(1) as f32, &place, &rest);
}

fn details(header: &Header) -> [String; 2] {
    let joined = |parts: [Option<String>; 3]| parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let site = header.site.clone().filter(|site| !site.contains("://") && Some(site) != header.event.as_ref());
    let round = header.round.as_deref().map(screen::round);
    let variant =
        header.variant.clone().filter(|name| !["standard", "from position"].contains(&name.to_lowercase().as_str()));
    [
        joined([header.date.as_deref().and_then(date_text), site, round]),
        joined([variant, header.eco.clone(), header.opening.clone()]),
    ]
}

fn draw_side(scene: &mut SceneBuilder, card: Rect, item: &GameItem, color: Color) {
    let (theme, header) = (scene.theme, &item.game.header);
    let to_move = item.to_move() == Some(color);
    let mut row = panel::side_card(scene, card, color, to_move);

    if let Some(score) = header.scores().filter(|_| item.revealed().is_none()).map(|scores| scores[color]) {
        let ink = if item.is_at_end() { theme.accent } else { theme.muted };
        scene.line(row.cut_right(scene.px(44.0)), score, scene.pen(38.0, ink).bold().centered());
        row.cut_right(scene.px(10.0));
    }
    if let Some(clock) = item.clock(color) {
        scene.label(
            &mut row,
            &clock_text(clock),
            scene.pen(34.0, if to_move { theme.text } else { theme.muted }).bold().right(),
        );
    }
    let player = &header.players[color];
    let name = player.name.as_deref().unwrap_or(side_name(color));
    let (rating, lead) = (player.rating.as_deref().unwrap_or_default(), material_lead(item, color));
    let small = scene.pen(SMALL, theme.muted);
    if let Some(title) = &player.title {
        scene.label(&mut row, title, scene.pen(SMALL, theme.accent).bold());
    }
    // The name keeps its size all through the game, so room is always left for a short lead.
    let room = row.width - scene.fonts.width(&format!("{rating} +0  "), small.style);
    let pen = scene.shrunk(scene.pen(36.0, theme.text).bold(), name, room);
    let name = scene.fitted_name(name, header.players[!color].name.as_deref().into_iter(), pen, row.width);
    scene.label(&mut row, &name, pen);
    for (texts, pen) in [([rating, ""], small), ([lead[0].as_str(), &lead[1]], small.right())] {
        if let Some(text) = texts.into_iter().find(|text| scene.fonts.width(text, pen.style) <= row.width) {
            scene.label(&mut row, text, pen);
        }
    }
}

/// The pieces that a side has more of, with its lead in pawns; and the lead alone.
fn material_lead(item: &GameItem, color: Color) -> [String; 2] {
    let (mut figurines, mut lead) = (String::new(), 0);
    for (role, figurine) in
        [(Role::Queen, '♛'), (Role::Rook, '♜'), (Role::Bishop, '♝'), (Role::Knight, '♞'), (Role::Pawn, '♟')]
    {
        let count = |color| item.board().by_piece(role.of(color)).count() as i32;
        let more = count(color) - count(!color);
        figurines.extend(std::iter::repeat_n(figurine, more.max(0) as usize));
        lead += more * Kind::from(role).worth() as i32;
    }
    let lead = if lead > 0 { format!("+{lead}") } else { String::new() };
    [format!("{figurines} {lead}").trim().to_owned(), lead]
}

/// The comment, why the game stops here, or whose move it is in a puzzle.
fn draw_remark(scene: &mut SceneBuilder, mut card: Rect, item: &GameItem, memory: &mut GameMemory) {
    let theme = scene.theme;
    if card.is_empty() {
        return;
    }
    let stop = item.game.cut_short.as_ref().filter(|_| item.is_at_end()).map(|why| screen::game_stops(why));
    let text = stop.as_deref().unwrap_or(item.comment());
    let headline = match (item.thinker(), item.ply(item.node())) {
        (Some(color), _) => Some(screen::to_move(color)),
        (None, Some(ply)) if text.is_empty() => Some(super::move_list::move_text(item, item.node(), ply, true)),
        _ => None,
    };
    scene.card(card);
    if item.thinker().is_some() {
        let bar = card.cut_bottom(scene.px(22.0)).inset(scene.px(26.0), 0).cut_top(scene.px(6.0));
        scene.fill(Rect { width: (bar.width as f32 * (1.0 - item.dwell_share())) as i32, ..bar }, theme.accent);
    }
    let mut inside = card.inset(scene.px(26.0), scene.px(14.0));
    if let Some(headline) = headline {
        let (row, size) = if text.is_empty() { (inside, 64.0) } else { (inside.cut_top(scene.px(48.0)), 36.0) };
        let pen = scene.pen(size, if item.thinker().is_some() { theme.accent } else { theme.text }).bold();
        scene.line(
            row,
            &headline,
            scene.shrunk(if text.is_empty() { pen.centered() } else { pen }, &headline, row.width),
        );
    }
    let pen = scene.pen(36.0, if stop.is_some() { theme.accent } else { theme.text });
    scene.passage(inside, text, pen, item.comment_share(), &mut memory.passage);
}
