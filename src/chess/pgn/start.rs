//! The position that a game starts from: its variant and its FEN.

use shakmaty::fen::Fen;
use shakmaty::variant::{Variant, VariantPosition};
use shakmaty::{Board, CastlingMode, Color, EnPassantMode, Position, PositionError, PositionErrorKinds, Setup};

use super::chars::{is_dash, is_space};
use super::header::Header;
use crate::text::excerpt;

/// A FEN that no moves can be played from. Its board can still be shown, as a diagram.
#[derive(Clone, Debug)]
pub(super) struct Diagram {
    pub board: Board,
    pub reason: String,
}

/// Returns the rules that a `Variant` tag names, if they are known.
pub(super) fn variant(tag: &str) -> Option<(Variant, CastlingMode)> {
    let name: String = tag.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
    let variant = match name.as_str() {
        "normal" | "standard" | "classical" | "fromposition" | "odds" | "oddschess" | "thematic" => Variant::Chess,
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess" | "frc" | "freestyle"
        | "freestylechess" | "wildfr" => {
            return Some((Variant::Chess, CastlingMode::Chess960));
        }
        // The Free Internet Chess Server names the speed, or how it chose the FEN.
        "blitz" | "lightning" | "untimed" | "nonstandard" | "chess" => Variant::Chess,
        "wild0" | "wild1" | "wild2" | "wild3" | "wild4" | "wild5" | "wild8" | "wild8a" | "wildcastle" | "nocastle" => {
            Variant::Chess
        }
        "suicide" | "giveaway" | "losingchess" => Variant::Antichess,
        "threecheck" => Variant::ThreeCheck,
        "koth" => Variant::KingOfTheHill,
        other => Variant::from_uci(other).ok()?,
    };
    Some((variant, CastlingMode::Standard))
}

/// `first_to_move` stands in where the FEN does not say whose move it is.
pub(super) fn position(header: &Header, first_to_move: impl FnOnce() -> Color) -> Result<VariantPosition, Diagram> {
    let (variant, mode) =
        header.variant.as_deref().and_then(variant).unwrap_or((Variant::Chess, CastlingMode::Standard));
    let Some(fen) = &header.fen else {
        return Ok(VariantPosition::new(variant));
    };
    let plain: String = fen
        .chars()
        .map(|c| {
            if is_dash(c) {
                '-'
            } else if is_space(c) {
                ' '
            } else {
                c
            }
        })
        .collect();
    let mut fields: Vec<String> = plain.split_whitespace().map(str::to_owned).collect();
    match fields.get_mut(1) {
        Some(turn) => turn.make_ascii_lowercase(),
        None => fields.push(first_to_move().char().into()),
    }
    // Fields after the side to move are often missing or made up, so drop them until it parses.
    let parsed =
        (2..=fields.len().min(8)).rev().find_map(|kept| Fen::from_ascii(fields[..kept].join(" ").as_bytes()).ok());
    let Some(setup) = parsed.map(Fen::into_setup) else {
        return Err(Diagram { board: Board::empty(), reason: format!("the FEN {} is not a position", excerpt(fen)) });
    };
    // A Chess960 game may lack its Variant tag.
    let second_mode = if castles_from_queens_file(header) { mode } else { CastlingMode::Chess960 };
    [mode, second_mode]
        .into_iter()
        .find_map(|mode| VariantPosition::from_setup(variant, setup.clone(), mode).ok())
        .map_or_else(|| forgiving(variant, setup.clone(), mode), Ok)
        .map_err(|faults| Diagram {
            board: setup.board,
            reason: format!("the FEN position cannot be played: {}", describe(faults)),
        })
}

/// In these wild games a king on the d-file castles by two steps, which is not where Chess960 would put it.
fn castles_from_queens_file(header: &Header) -> bool {
    header.variant.as_deref().is_some_and(|name| matches!(&*name.to_lowercase(), "wild/0" | "wild/1" | "wildcastle"))
}

/// Returns the position after a null move, or None if the side to move is in check.
pub(super) fn after_pass(position: &VariantPosition) -> Option<VariantPosition> {
    let mut setup = position.to_setup(EnPassantMode::Always);
    if setup.turn == Color::Black {
        setup.fullmoves = setup.fullmoves.saturating_add(1);
    }
    setup.swap_turn();
    forgiving(position.variant(), setup, position.castles().mode()).ok()
}

/// Accepts what composers and careless programs write, as long as moves can be played from it.
#[allow(clippy::result_large_err, reason = "shakmaty's error carries the position")]
fn forgiving(variant: Variant, setup: Setup, mode: CastlingMode) -> Result<VariantPosition, PositionErrorKinds> {
    VariantPosition::from_setup(variant, setup, mode)
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_invalid_ep_square)
        .or_else(PositionError::ignore_too_much_material)
        .or_else(PositionError::ignore_impossible_check)
        .map_err(|error| error.kinds())
}

fn describe(faults: PositionErrorKinds) -> &'static str {
    [
        (PositionErrorKinds::MISSING_KING | PositionErrorKinds::EMPTY_BOARD, "a king is missing"),
        (PositionErrorKinds::TOO_MANY_KINGS, "a side has more than one king"),
        (PositionErrorKinds::PAWNS_ON_BACKRANK, "a pawn stands on the first or last rank"),
        (PositionErrorKinds::OPPOSITE_CHECK, "the side that is not to move is in check"),
    ]
    .into_iter()
    .find_map(|(kinds, text)| faults.intersects(kinds).then_some(text))
    .unwrap_or("it breaks the rules of its variant")
}
