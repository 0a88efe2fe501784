//! Beside a PGN game: its players, comment and moves.

use shakmaty::{Color, Position, Role};

use super::builder::{SMALL, SceneBuilder};
use super::context::Context;
use super::genre::Genre;
use super::move_list::{ListKey, MoveList};
use super::panel::{self, Sections};
use super::text::Passage;
use super::{eval_bar, game_card};
use crate::chess::pgn::Header;
use crate::chess::pgn::story::worth;
use crate::raster::Rect;
use crate::show::items::GameItem;
use crate::show::words::{date_text, phones, screen, side_name, story};

const SIDE_HEIGHT: f32 = 72.0;
const LIST_HEIGHT: f32 = 340.0;

/// What is costly to lay out again.
#[derive(Default)]
pub struct GameMemory {
    move_list: Option<MoveList>,
    passage: Passage,
}

pub fn draw(scene: &mut SceneBuilder, item: &GameItem, context: Context, memory: &mut GameMemory) {
    let layout = context.layout;
    let genre = Genre::of_game(item);
    let list_height = match item.game.plies {
        0 => 0.0,
        _ if item.is_puzzle => LIST_HEIGHT / 2.0,
        _ => LIST_HEIGHT,
    };
    let sections = Sections::new(scene, layout, SIDE_HEIGHT, list_height);
    panel::heading(
        scene,
        sections.heading,
        genre,
        &item.title,
        &details(scene, &item.game.header, genre, sections.heading.width),
    );
    let mut lead = game_card::lead(scene, item, sections.lead.width, context);
    if let Some((answers, right)) = context.phones.and_then(|phones| phones.tally) {
        lead.detail = phones::tally(answers, right);
    }
    panel::lead(scene, sections.lead, genre, &lead, &mut memory.passage);
    if item.thinker().is_some() {
        let bar = sections.lead.inset(scene.px(28.0), scene.px(10.0)).cut_bottom(scene.px(8.0));
        scene.fill(
            Rect { width: (bar.width as f32 * (1.0 - item.dwell_share())) as i32, ..bar },
            genre.ink(scene.theme),
        );
    }
    for (card, color) in sections.sides.into_iter().zip(panel::sides_from_top(context.flipped)) {
        draw_side(scene, card, item, color);
    }
    let key = ListKey::new(item, context.serial, sections.rest);
    memory.move_list.take_if(|list| list.key != key);
    memory.move_list.get_or_insert_with(|| MoveList::new(scene, item, key)).draw(scene, item);
    if let Some(eval) = item.eval() {
        eval_bar::draw(scene, layout.gauge, eval, context.flipped);
    }

    let (depth, plies) = (item.depth(), item.game.plies);
    let place = match item.ply(item.node()) {
        Some(ply) => screen::move_number(ply.number, item.is_on_main_line()),
        None => screen::START.text(),
    };
    let is_mate = item.position().is_some_and(Position::is_checkmate);
    let eval =
        item.eval().filter(|_| !is_mate).and_then(story::evaluation).map(|eval| eval + " · ").unwrap_or_default();
    let rest = eval
        + &match plies.saturating_sub(depth).div_ceil(2) {
            _ if item.revealed().is_some() => String::new(),
            0 if item.live.is_some() && item.game.header.scores().is_none() => screen::IN_PLAY.text(),
            0 if item.is_on_main_line() => screen::END.text(),
            left => screen::moves_left(left),
        };
    let share = item.revealed().is_none().then(|| depth as f32 / plies.max(1) as f32);
    panel::timeline(scene, context, share, &place, rest.trim_end_matches([' ', '·']));
}

/// Returns as many of the game's date, place, round and opening as fit beside its label.
fn details(scene: &SceneBuilder, header: &Header, genre: Genre, width: i32) -> String {
    let label = scene.fonts.width(&genre.label(), scene.pen(SMALL, scene.theme.text).bold().style);
    let width = width - label - scene.px(44.0);
    let site = header.site.clone().filter(|site| !site.contains("://") && Some(site) != header.event.as_ref());
    let variant =
        header.variant.clone().filter(|name| !["standard", "from position"].contains(&name.to_lowercase().as_str()));
    let parts = [
        variant,
        header.date.as_deref().and_then(date_text),
        site,
        header.round.as_deref().map(screen::round),
        header.eco.clone(),
        header.opening.clone(),
    ];
    let mut parts: Vec<String> = parts.into_iter().flatten().collect();
    while parts.len() > 1 && scene.fonts.width(&parts.join(" · "), scene.pen(SMALL, scene.theme.muted).style) > width {
        parts.pop();
    }
    parts.join(" · ")
}

fn draw_side(scene: &mut SceneBuilder, card: Rect, item: &GameItem, color: Color) {
    let (theme, header) = (scene.theme, &item.game.header);
    let to_move = item.to_move() == Some(color);
    panel::side_card(scene, card, color, to_move);
    let mut row = panel::inside_side_card(scene, card);

    if let Some(score) = header.scores().filter(|_| item.revealed().is_none()).map(|scores| scores[color]) {
        let ink = if item.is_at_end() { theme.accent } else { theme.muted };
        scene.line(row.cut_right(scene.px(44.0)), score, scene.pen(38.0, ink).bold().centered());
        row.cut_right(scene.px(10.0));
    }
    if let Some(clock) = item.clock_face(color) {
        scene.label(&mut row, &clock, scene.pen(34.0, if to_move { theme.text } else { theme.muted }).bold().right());
    }
    let player = &header.players[color];
    let name = &player.name.clone().unwrap_or_else(|| side_name(color));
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

/// Returns the pieces that a side has more of together with its lead in pawns, and the lead alone.
fn material_lead(item: &GameItem, color: Color) -> [String; 2] {
    let (mut figurines, mut lead) = (String::new(), 0);
    for (role, figurine) in
        [(Role::Queen, '♛'), (Role::Rook, '♜'), (Role::Bishop, '♝'), (Role::Knight, '♞'), (Role::Pawn, '♟')]
    {
        let count = |color| item.board().by_piece(role.of(color)).count() as i32;
        let more = count(color) - count(!color);
        figurines.extend(std::iter::repeat_n(figurine, more.max(0) as usize));
        lead += more * worth(role);
    }
    let lead = if lead > 0 { format!("+{lead}") } else { String::new() };
    [format!("{figurines} {lead}").trim().to_owned(), lead]
}
