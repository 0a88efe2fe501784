//! The large card beside a PGN game, which tells its story.

use shakmaty::Position;

use super::builder::SceneBuilder;
use super::context::Context;
use super::move_list::move_text;
use super::panel::Lead;
use crate::chess::pgn::story::{Incident, Material, ending};
use crate::show::items::GameItem;
use crate::show::words::{devices, screen, story, verdict};

/// A game leads with why it stops here, whose move it is in a puzzle, its comment, its result, what the move did, or
/// else how things stand.
pub fn lead(scene: &SceneBuilder, item: &GameItem, width: i32, context: Context) -> Lead {
    if let Some(why) = item.game.cut_short.as_ref().filter(|_| item.is_at_end() && !context.is_export) {
        return Lead::new(&screen::game_stops(why));
    }
    let (comment, share_read) = (item.comment(), item.comment_share());
    if let Some(color) = item.thinker() {
        let text = format!("{}\n{comment}", screen::to_move(color));
        return Lead { share_read, detail: hint(item, context), ..Lead::new(text.trim_end()) };
    } else if !comment.is_empty() {
        return Lead { share_read, ..Lead::new(comment) };
    }
    let played = |node, numbered| item.ply(node).map(|ply| move_text(item, node, ply, numbered));
    let outcome = item.game.header.result.known().filter(|_| item.is_at_end());
    let incident = item.incident().and_then(|(incident, node)| Some((incident, node, item.ply(node)?.mover)));
    match (incident, outcome) {
        (Some((end @ (Incident::Checkmate | Incident::Stalemate), node, mover)), _) => {
            let detail = joined([played(node, true), outcome.filter(|_| item.is_result_on_board()).map(verdict)]);
            Lead { detail, ..Lead::new(&story::incident(end, mover)) }
        }
        (_, Some(outcome)) => {
            Lead { detail: played(item.node(), true).unwrap_or_default(), ..Lead::new(&verdict(outcome)) }
        }
        (Some((incident, node, mover)), None) => {
            let numbers = if let Incident::Swing(swing) = incident { story::swing_numbers(swing) } else { None };
            Lead {
                detail: joined([played(node, true), numbers]),
                piece: item
                    .game
                    .played(node)
                    .map(|played| played.promotion().unwrap_or(played.role()).of(mover).into()),
                ..sentence(&story::incident(incident, mover))
            }
        }
        // Whoever solves a game, studies it or follows it live wants to know the move.
        _ if let Some(played) = played(item.node(), false)
            && (item.is_puzzle || item.is_studied || item.live.is_some()) =>
        {
            sentence(&played)
        }
        _ => standing(scene, item, width),
    }
}

/// All sentences have one size, whatever their length, so that the card does not jump from move to move.
fn sentence(text: &str) -> Lead {
    Lead { is_move: true, ..Lead::new(text) }
}

fn joined(parts: [Option<String>; 2]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Who is playing and how things stand, which stays on the card through the quiet moves.
fn standing(scene: &SceneBuilder, item: &GameItem, width: i32) -> Lead {
    let material = item.material();
    let lead = material.filter(|material| matches!(material, Material::Ahead(..))).map(story::material);
    let ending = material.and_then(|_| ending(item.board())).map(story::ending);
    let mut news = [lead, item.opening().map(str::to_owned), ending].into_iter().flatten();
    let names = item.game.header.players.as_ref().map(|player| player.name.as_deref());
    let pen = scene.pen(36.0, scene.theme.text).bold();
    let pair = |(white, black)| scene.fitted_pair([white, black], pen, width - scene.px(56.0));
    let (text, detail) = match (news.next(), names.white.zip(names.black).map(pair)) {
        (Some(first), players) => (first, news.next().or(players)),
        (None, Some(players)) => {
            // Above a detail, there is room for two lines only in smaller letters.
            let size = if material.is_some() { 52.0 } else { 68.0 };
            (on_two_lines_if_long(scene, players, size, width), material.map(story::material))
        }
        (None, None) => {
            let to_move = || Some(screen::to_move(item.position()?.turn()));
            (material.map(story::material).or_else(to_move).unwrap_or_default(), None)
        }
    };
    Lead { detail: detail.unwrap_or_default(), ..sentence(&text) }
}

/// A pair of names breaks between the players, and not inside a name.
fn on_two_lines_if_long(scene: &SceneBuilder, players: String, size: f32, width: i32) -> String {
    let is_long = scene.fonts.width(&players, scene.pen(size, scene.theme.text).bold().style) > width - scene.px(56.0);
    if is_long { players.replacen(" – ", " –\n", 1) } else { players }
}

/// Says how a puzzle can be solved with what there is.
fn hint(item: &GameItem, context: Context) -> String {
    match (context.has_pad, context.buttons_opacity > 0.0) {
        _ if item.study.cursor.is_some() => String::new(),
        (_, true) => screen::SOLVE_BY_MOUSE.text(),
        (true, false) if context.uses_remote => devices::SOLVE_BY_REMOTE.text(),
        (true, false) => screen::SOLVE_BY_PAD.text(),
        (false, false) => String::new(),
    }
}
