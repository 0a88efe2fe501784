//! The pictures that a pack supplies, and their numbers in a scene.

use shakmaty::Color;

use super::faces::Mood;
use crate::chess::kungfu::{Kind, Piece, Robot};
use crate::raster::SpriteId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Art {
    Tile {
        light: bool,
    },
    /// This square is cut from a picture of the whole board, and counted from its top left.
    BoardSquare {
        column: u8,
        row: u8,
    },
    Piece {
        piece: Piece,
        frame: u16,
    },
    /// A falling king has room around it, and is turned by `tilt` of [`Art::TILT_STEPS`].
    FallingKing {
        color: Color,
        tilt: u8,
    },
    Logo,
    Face {
        robot: Robot,
        mood: Mood,
    },
}

impl Art {
    /// So many steps make a right angle.
    pub const TILT_STEPS: u8 = 10;
}

impl From<Art> for SpriteId {
    fn from(art: Art) -> SpriteId {
        SpriteId(u32::from_be_bytes(match art {
            Art::Logo => [0; 4],
            Art::Tile { light } => [1, light.into(), 0, 0],
            Art::BoardSquare { column, row } => [2, column, row, 0],
            Art::FallingKing { color, tilt } => [5, color.is_white().into(), tilt, 0],
            Art::Face { robot, mood } => [6, robot as u8, mood as u8, 0],
            Art::Piece { piece, frame } => {
                let [high, low] = frame.to_be_bytes();
                [piece.color.fold_wb(3, 4), piece.kind as u8, high, low]
            }
        }))
    }
}

impl From<SpriteId> for Art {
    fn from(SpriteId(number): SpriteId) -> Art {
        match number.to_be_bytes() {
            [0, ..] => Art::Logo,
            [1, light, ..] => Art::Tile { light: light == 1 },
            [2, column, row, _] => Art::BoardSquare { column, row },
            [5, is_white, tilt, _] => Art::FallingKing { color: Color::from_white(is_white == 1), tilt },
            [6, robot, mood, _] => {
                Art::Face { robot: Robot::ALL[usize::from(robot)], mood: Mood::ALL[usize::from(mood)] }
            }
            [side, kind, high, low] => Art::Piece {
                piece: Piece { color: Color::from_white(side == 3), kind: Kind::ALL[usize::from(kind)] },
                frame: u16::from_be_bytes([high, low]),
            },
        }
    }
}
