//! What is said of a game of ordinary chess as it goes on.

use shakmaty::{Color, Role};

use super::format::side_id;
use super::language::{Message, text};
use super::{decimal, screen};
use crate::chess::kungfu::Kind;
use crate::chess::pgn::story::{Advantage, Incident, Material, Swing};
use crate::chess::pgn::{Eval, GameKind};

pub const POSITION_LABEL: Message = Message("position-label");

pub fn label(kind: GameKind) -> String {
    match kind {
        GameKind::Bullet => text!("bullet-label"),
        GameKind::Blitz => text!("blitz-label"),
        GameKind::Rapid => text!("rapid-label"),
        GameKind::Classical => text!("classical-label"),
        GameKind::Correspondence => text!("correspondence-label"),
        GameKind::Club => text!("club-label"),
        GameKind::Unknown => text!("game-label"),
    }
}

fn kind(role: Role) -> &'static str {
    Kind::from(role).name()
}

pub fn incident(incident: Incident, mover: Color) -> String {
    let side = |color| text!("story-side", side = side_id(color));
    let piece = |role| text!("story-piece", kind = kind(role));
    let object = |role| text!("story-object", kind = kind(role));
    match incident {
        Incident::Checkmate => text!("story-checkmate"),
        Incident::Stalemate => text!("story-stalemate"),
        Incident::Promotion(role) => text!("story-promotion", kind = kind(role)),
        Incident::Sacrifice(role) => text!("story-sacrifice", player = side(mover), object = object(role)),
        Incident::Risk(role) => text!("story-risk", player = side(mover), object = object(role)),
        Incident::Swing(swing) => text!("story-swing", side = side_id(swing.towards())),
        Incident::Exchange(role) => text!("story-exchange", kind = kind(role)),
        Incident::Capture { taker, taken, is_check } => {
            let id = if is_check { "story-capture-with-check" } else { "story-capture" };
            text!(id, piece = piece(taker), taken = text!("story-taken", kind = kind(taken)))
        }
        Incident::EnPassant => text!("story-en-passant"),
        Incident::Check(role) => text!("story-check", kind = kind(role)),
        Incident::DiscoveredCheck => text!("story-discovered-check"),
        Incident::DoubleCheck => text!("story-double-check"),
        Incident::Castling(wing) if wing.is_king_side() => text!("story-castles-short", player = side(mover)),
        Incident::Castling(_) => text!("story-castles-long", player = side(mover)),
    }
}

pub fn material(material: Material) -> String {
    let (color, advantage) = match material {
        Material::Level => return text!("story-level"),
        Material::Unbalanced => return text!("story-unbalanced"),
        Material::Ahead(color, advantage) => (color, advantage),
    };
    let player = text!("story-side", side = side_id(color));
    let more = match advantage {
        Advantage::Several => return text!("story-ahead", player = player),
        Advantage::Pawns(count) => text!("story-pawns", count = count),
        Advantage::Piece => text!("story-a-piece"),
        Advantage::Exchange => text!("story-the-exchange"),
        Advantage::Rook => text!("story-a-rook"),
        Advantage::Queen => text!("story-a-queen"),
    };
    text!("story-up", player = player, more = more)
}

pub fn ending(role: Role) -> String {
    text!("story-ending", kind = kind(role))
}

/// Writes an evaluation as in "−1.4" or "Mate in 3". A mate that is on the board has none.
pub fn evaluation(eval: Eval) -> Option<String> {
    match eval {
        Eval::Pawns(pawns) => Some(decimal(format!("{pawns:+.1}")).replace('-', "−")),
        Eval::MateIn(0) => None,
        Eval::MateIn(moves) => Some(screen::mate_in(moves.unsigned_abs())),
    }
}

/// The numbers of a swing. A mate in so many moves is left out, since it would tell how the game may end.
pub fn swing_numbers(swing: Swing) -> Option<String> {
    let number = |eval| evaluation(eval).filter(|_| matches!(eval, Eval::Pawns(_)));
    Some(text!("story-from-to", from = number(swing.from)?, to = number(swing.to)?))
}
