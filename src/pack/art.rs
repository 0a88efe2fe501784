//! The pictures that a pack supplies, and their numbers in a scene.

use shakmaty::Color;

use crate::kungfu::{Kind, Piece};
use crate::raster::SpriteId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Art {
    Tile {
        light: bool,
    },
    Piece(Piece),
    /// Opaque, and cropped to cover the size asked for.
    Background,
    Logo,
}

impl From<Art> for SpriteId {
    fn from(art: Art) -> SpriteId {
        SpriteId(match art {
            Art::Tile { light } => light.into(),
            Art::Background => 2,
            Art::Logo => 3,
            Art::Piece(piece) => 4 + 2 * piece.kind as u32 + u32::from(piece.color.is_white()),
        })
    }
}

impl From<SpriteId> for Art {
    fn from(SpriteId(number): SpriteId) -> Art {
        let is_odd = number % 2 == 1;
        match (number as usize / 2).checked_sub(2).and_then(|index| Kind::ALL.get(index)) {
            Some(&kind) => Art::Piece(Piece { color: Color::from_white(is_odd), kind }),
            None if number == 2 => Art::Background,
            None if number == 3 => Art::Logo,
            None => Art::Tile { light: is_odd },
        }
    }
}
