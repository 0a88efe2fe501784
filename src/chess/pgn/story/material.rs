//! What a count of the pieces on the board says.

use shakmaty::{Board, Color, Role};

use crate::chess::kungfu::Kind;

/// Bishops and knights count alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Level,
    Ahead(Color, Advantage),
    /// The sides have different pieces, which are worth much the same.
    Unbalanced,
}

/// Each but the last is exactly what one side has more of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advantage {
    Pawns(usize),
    Piece,
    /// A rook for a bishop or a knight.
    Exchange,
    Rook,
    Queen,
    /// Several differences come to two pawns or more.
    Several,
}

/// What a piece is worth in pawns. A king is never taken, and counts for nothing.
pub fn worth(role: Role) -> i32 {
    if role == Role::King { 0 } else { Kind::from(role).worth() as i32 }
}

impl Material {
    pub fn of(board: &Board) -> Material {
        let more = |color: Color, role: Role| {
            board.by_piece(role.of(color)).count() as i32 - board.by_piece(role.of(!color)).count() as i32
        };
        let lead: i32 = Role::ALL.into_iter().map(|role| more(Color::White, role) * worth(role)).sum();
        let side = Color::from_white(lead > 0);
        let [pawns, knights, bishops, rooks, queens, _] = Role::ALL.map(|role| more(side, role));
        let advantage = match [pawns, knights + bishops, rooks, queens] {
            [0, 0, 0, 0] => return Material::Level,
            [pawns, 0, 0, 0] => Advantage::Pawns(pawns as usize),
            [0, 1, 0, 0] => Advantage::Piece,
            [0, -1, 1, 0] => Advantage::Exchange,
            [0, 0, 1, 0] => Advantage::Rook,
            [0, 0, 0, 1] => Advantage::Queen,
            _ if lead.abs() >= 2 => Advantage::Several,
            _ => return Material::Unbalanced,
        };
        Material::Ahead(side, advantage)
    }
}

/// The piece that an ending is named after: both sides have it, and nothing else but kings and pawns.
pub fn ending(board: &Board) -> Option<Role> {
    let pieces = board.occupied() & !board.kings() & !board.pawns();
    let Some(square) = pieces.first() else { return board.pawns().any().then_some(Role::Pawn) };
    let role = board.role_at(square)?;
    let is_shared = Color::ALL.into_iter().all(|color| board.by_piece(role.of(color)).any());
    (is_shared && pieces == board.by_role(role)).then_some(role)
}
