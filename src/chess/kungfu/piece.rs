//! The chess pieces and the four tokens.

use std::fmt;

use shakmaty::{Color, Role, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    King,
    Queen,
    Bishop,
    Knight,
    Rook,
    Pawn,
    Bishy,
    Rooky,
    Buddha,
    Circle,
}

impl Kind {
    pub const ALL: [Kind; 10] = [
        Kind::King,
        Kind::Queen,
        Kind::Bishop,
        Kind::Knight,
        Kind::Rook,
        Kind::Pawn,
        Kind::Bishy,
        Kind::Rooky,
        Kind::Buddha,
        Kind::Circle,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Kind::King => "king",
            Kind::Queen => "queen",
            Kind::Bishop => "bishop",
            Kind::Knight => "knight",
            Kind::Rook => "rook",
            Kind::Pawn => "pawn",
            Kind::Bishy => "bishy",
            Kind::Rooky => "rooky",
            Kind::Buddha => "buddha",
            Kind::Circle => "circle",
        }
    }

    /// Takes the name in any letter case.
    pub fn from_name(name: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    pub fn is_token(self) -> bool {
        matches!(self, Kind::Bishy | Kind::Rooky | Kind::Buddha | Kind::Circle)
    }

    /// Returns its worth in pawns. The king outweighs all the rest.
    pub fn worth(self) -> u32 {
        match self {
            Kind::King => 100,
            Kind::Queen => 9,
            Kind::Rook => 5,
            Kind::Pawn => 1,
            _ => 3,
        }
    }

    /// Whether it is in no square between take-off and landing.
    pub fn jumps(self) -> bool {
        self == Kind::Knight || self.is_token()
    }
}

impl From<Role> for Kind {
    fn from(role: Role) -> Kind {
        match role {
            Role::King => Kind::King,
            Role::Queen => Kind::Queen,
            Role::Bishop => Kind::Bishop,
            Role::Knight => Kind::Knight,
            Role::Rook => Kind::Rook,
            Role::Pawn => Kind::Pawn,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub color: Color,
    pub kind: Kind,
}

impl Piece {
    /// What it is once it has arrived on `square`: a pawn on the last rank becomes a queen.
    pub(super) fn arrived_on(self, square: Square) -> Piece {
        let is_promoted = self.kind == Kind::Pawn && square.rank() == (!self.color).backrank();
        if is_promoted { Piece { kind: Kind::Queen, ..self } } else { self }
    }

    /// Reads `whiterook` or a bare token such as `buddha`, in any letter case.
    pub fn from_name(name: &str) -> Option<Piece> {
        if let Some(kind) = Kind::from_name(name).filter(|kind| kind.is_token()) {
            return Some(Piece { color: Color::White, kind });
        }
        let (color, kind) = name.split_at_checked("white".len())?;
        Some(Piece { color: color.to_ascii_lowercase().parse().ok()?, kind: Kind::from_name(kind)? })
    }
}

impl From<shakmaty::Piece> for Piece {
    fn from(piece: shakmaty::Piece) -> Piece {
        Piece { color: piece.color, kind: piece.role.into() }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.color, self.kind.name())
    }
}
