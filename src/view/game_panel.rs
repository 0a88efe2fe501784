//! Beside a PGN game: its players, comment and moves.

use shakmaty::{Color, Role};

use super::Memory;
use super::builder::{SMALL, SceneBuilder};
use super::layout::Layout;
use super::move_list::MoveList;
use super::panel::{self, Sections};
use crate::kungfu::Kind;
use crate::pgn::{Eval, Header};
use crate::raster::{self, Rect};
use crate::show::stage::GameStage;
use crate::show::{Player, Showing, clock_text, count_of, side_name};

pub fn draw(
    scene: &mut SceneBuilder,
    layout: &Layout,
    stage: &GameStage,
    showing: &Showing,
    player: &Player,
    memory: &mut Memory,
) {
    let mut area = layout.panel;
    panel::title(scene, &mut area, &stage.title, &details(&stage.game.header));
    let text_share = match (stage.has_remarks(), stage.game.plies) {
        (false, _) => 0.0,
        (true, 0) => 1.0,
        (true, _) => 0.45,
    };
    let sections = Sections::new(scene, layout, area, text_share);
    for (card, color) in sections.sides.into_iter().zip(panel::sides_from_top(showing.flipped)) {
        draw_side(scene, card, stage, color);
    }
    draw_remark(scene, sections.text, stage, memory);
    let version = (showing.serial, stage.revision);
    memory.move_list.take_if(|list| !list.is_for(version, sections.list));
    memory.move_list.get_or_insert_with(|| MoveList::new(scene, stage, version, sections.list)).draw(scene, stage);
    if let Some(eval) = stage.eval() {
        draw_gauge(scene, layout.gauge, eval, showing.flipped);
    }

    let (depth, plies) = (stage.depth(), stage.game.plies);
    let place = match stage.ply(stage.node()) {
        Some(ply) if stage.is_on_main_line() => format!("Move {}", ply.number),
        Some(ply) => format!("Variation, move {}", ply.number),
        None => "Start".to_owned(),
    };
    let rest = match stage.eval() {
        Some(Eval::Pawns(pawns)) => format!("{pawns:+.1} · ").replace('-', "−"),
        Some(Eval::MateIn(moves)) if moves != 0 => format!("Mate in {} · ", moves.unsigned_abs()),
        _ => String::new(),
    } + &match plies.saturating_sub(depth).div_ceil(2) {
        0 if stage.live.is_some() && stage.game.header.scores().is_none() => "In play".to_owned(),
        0 if stage.is_on_main_line() => "End".to_owned(),
        left => format!("{} left", count_of(left, "move")),
    };
    panel::timeline(scene, player, layout.footer, depth as f32 / plies.max(1) as f32, &place, &rest);
}

fn details(header: &Header) -> [String; 2] {
    let joined = |parts: [Option<String>; 3]| parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let site = header.site.clone().filter(|site| !site.contains("://") && Some(site) != header.event.as_ref());
    let round = header.round.as_ref().map(|round| format!("Round {round}"));
    let variant =
        header.variant.clone().filter(|name| !["standard", "from position"].contains(&name.to_lowercase().as_str()));
    [
        joined([header.date.as_deref().and_then(date_text), site, round]),
        joined([variant, header.eco.clone(), header.opening.clone()]),
    ]
}

/// "1858.11.02" as "2 November 1858", leaving out what is not known.
fn date_text(date: &str) -> Option<String> {
    const MONTHS: [&str; 12] = [
        "January",
        "February",
        "March",
        "April",
        "May",
        "June",
        "July",
        "August",
        "September",
        "October",
        "November",
        "December",
    ];
    let mut parts = date.split(['.', '-', '/']);
    let Some(year) = parts.next().filter(|year| year.len() == 4) else { return Some(date.to_owned()) };
    let mut number = || parts.next()?.parse::<usize>().ok().filter(|&number| number > 0);
    year.parse::<u32>().ok()?;
    Some(match (number().and_then(|month| MONTHS.get(month - 1)), number()) {
        (Some(month), Some(day)) => format!("{day} {month} {year}"),
        (Some(month), None) => format!("{month} {year}"),
        (None, _) => year.to_owned(),
    })
}

/// "Morphy, Paul" as "Paul Morphy". "Morphy, P." stays as it is.
pub fn display_name(name: &str) -> String {
    match name.split_once(',').map(|(surname, given)| (surname.trim(), given.trim())) {
        Some((surname, given)) if given.chars().filter(|c| c.is_lowercase()).count() > 1 && !given.contains(',') => {
            format!("{given} {surname}")
        }
        _ => name.to_owned(),
    }
}

fn draw_side(scene: &mut SceneBuilder, card: Rect, stage: &GameStage, color: Color) {
    let (theme, header) = (scene.theme, &stage.game.header);
    let to_move = stage.to_move() == Some(color);
    let mut row = panel::side_card(scene, card, color, to_move);

    if let Some(score) = header.scores().filter(|_| stage.revealed().is_none()).map(|scores| scores[color]) {
        let ink = if stage.is_at_end() { theme.accent } else { theme.muted };
        scene.line(row.cut_right(scene.px(44.0)), score, scene.pen(38.0, ink).bold().centered());
        row.cut_right(scene.px(10.0));
    }
    if let Some(clock) = stage.clock(color) {
        scene.label(
            &mut row,
            &clock_text(clock),
            scene.pen(34.0, if to_move { theme.text } else { theme.muted }).bold().right(),
        );
    }
    let player = &header.players[color];
    let name = player.name.as_deref().map_or_else(|| side_name(color).to_owned(), display_name);
    let (rating, lead) = (player.rating.as_deref().unwrap_or_default(), material_lead(stage, color));
    let small = scene.pen(SMALL, theme.muted);
    if let Some(title) = &player.title {
        scene.label(&mut row, title, scene.pen(SMALL, theme.accent).bold());
    }
    // The name keeps its size all through the game, so room is always left for a short lead.
    let room = row.width - scene.fonts.width(&format!("{rating} +0  "), small.style);
    scene.label(&mut row, &name, scene.shrunk(scene.pen(36.0, theme.text).bold(), &name, room));
    for (texts, pen) in [([rating, ""], small), ([lead[0].as_str(), &lead[1]], small.right())] {
        if let Some(text) = texts.into_iter().find(|text| scene.fonts.width(text, pen.style) <= row.width) {
            scene.label(&mut row, text, pen);
        }
    }
}

/// The pieces that a side has more of, with its lead in pawns; and the lead alone.
fn material_lead(stage: &GameStage, color: Color) -> [String; 2] {
    let (mut figurines, mut lead) = (String::new(), 0);
    for (role, figurine) in
        [(Role::Queen, '♛'), (Role::Rook, '♜'), (Role::Bishop, '♝'), (Role::Knight, '♞'), (Role::Pawn, '♟')]
    {
        let count = |color| stage.board().by_piece(role.of(color)).count() as i32;
        let more = count(color) - count(!color);
        figurines.extend(std::iter::repeat_n(figurine, more.max(0) as usize));
        lead += more * Kind::from(role).worth() as i32;
    }
    let lead = if lead > 0 { format!("+{lead}") } else { String::new() };
    [format!("{figurines} {lead}").trim().to_owned(), lead]
}

/// The comment, why the game stops here, or whose move it is in a puzzle.
fn draw_remark(scene: &mut SceneBuilder, mut card: Rect, stage: &GameStage, memory: &mut Memory) {
    let theme = scene.theme;
    if card.is_empty() {
        return;
    }
    let stop =
        stage.game.cut_short.as_ref().filter(|_| stage.is_at_end()).map(|why| format!("The game stops here: {why}."));
    let text = stop.as_deref().unwrap_or(stage.comment());
    let headline = match (stage.thinker(), stage.ply(stage.node())) {
        (Some(color), _) => Some(format!("{} to move", side_name(color))),
        (None, Some(ply)) if text.is_empty() => Some(super::move_list::move_text(stage, stage.node(), ply, true)),
        _ => None,
    };
    scene.card(card);
    if stage.thinker().is_some() {
        let bar = card.cut_bottom(scene.px(22.0)).inset(scene.px(26.0), 0).cut_top(scene.px(6.0));
        scene.fill(Rect { width: (bar.width as f32 * (1.0 - stage.dwell_share())) as i32, ..bar }, theme.accent);
    }
    let mut inside = card.inset(scene.px(26.0), scene.px(14.0));
    if let Some(headline) = headline {
        let (row, size) = if text.is_empty() { (inside, 64.0) } else { (inside.cut_top(scene.px(48.0)), 36.0) };
        let pen = scene.pen(size, if stage.thinker().is_some() { theme.accent } else { theme.text }).bold();
        scene.line(
            row,
            &headline,
            scene.shrunk(if text.is_empty() { pen.centered() } else { pen }, &headline, row.width),
        );
    }
    let pen = scene.pen(36.0, if stop.is_some() { theme.accent } else { theme.text });
    scene.passage(inside, text, pen, stage.comment_share(), &mut memory.passage);
}

/// White's share grows from White's side of the board, or from the left.
fn draw_gauge(scene: &mut SceneBuilder, gauge: Rect, eval: Eval, flipped: bool) {
    let white = match eval {
        Eval::Pawns(pawns) => (1.0 / (1.0 + (-0.37 * pawns).exp())).clamp(0.03, 0.97),
        Eval::MateIn(moves) => f32::from(moves > 0),
    };
    let (mut rest, length) = (gauge, (gauge.width.max(gauge.height) as f32 * white) as i32);
    let (share, middle) = match (gauge.width > gauge.height, flipped) {
        (true, _) => (rest.cut_left(length), Rect::around(gauge.center(), scene.px(3.0), gauge.height)),
        (false, false) => (rest.cut_bottom(length), Rect::around(gauge.center(), gauge.width, scene.px(3.0))),
        (false, true) => (rest.cut_top(length), Rect::around(gauge.center(), gauge.width, scene.px(3.0))),
    };
    scene.fill(rest, raster::Color::rgb(0x454c5a));
    scene.fill(share, raster::Color::rgb(0xf4f1ea));
    scene.fill(middle, scene.theme.accent);
}
