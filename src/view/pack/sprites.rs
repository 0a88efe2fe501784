//! A pack's own layer over the default one, which stands in for whatever is missing or broken.

use std::sync::Arc;
use std::time::Duration;

use super::art::Art;
use super::faces;
use super::layer::Layer;
use super::pixels::{Pixels, over};
use super::role::Role;
use super::theme::Theme;
use crate::chess::kungfu::{Kind, Piece};
use crate::raster::{Bitmap, Fonts, Picture, Rect, Size, SpriteId, Sprites, frame_at};
use crate::show::words::Translation;
use crate::sound::{Cue, Sound};

pub struct Pack {
    pub theme: Theme,
    own: Layer,
    default: Arc<Layer>,
    is_animated: bool,
    pub has_dark_logo: bool,
}

impl Pack {
    pub fn new(own: Layer, default: Arc<Layer>) -> Pack {
        let mut pieces = own.pictures.iter().filter(|(role, _)| **role != Role::Logo).flat_map(|(_, cells)| cells);
        let has_dark_logo = own.still(Role::Logo).is_some_and(Pixels::is_dark_cutout);
        Pack {
            theme: own.settings.theme,
            has_dark_logo,
            is_animated: pieces.any(|cell| cell.frames.len() > 1),
            own,
            default,
        }
    }

    pub fn background(&self) -> Option<&Picture> {
        self.own.background.as_ref()
    }

    pub fn translation(&self) -> Option<&Translation> {
        self.own.translation.as_ref()
    }

    pub fn cue(&self, sound: Sound) -> Cue {
        Cue { sound, clip: self.own.sounds.get(&sound).cloned() }
    }

    /// The logo's size gives its shape.
    pub fn logo_size(&self) -> Option<Size> {
        self.own.still(Role::Logo).map(|logo| logo.size)
    }

    /// Whether its squares are cut from one picture of a whole board.
    pub fn has_board(&self) -> bool {
        self.own.pictures.contains_key(&Role::Board)
    }

    /// Gives `fonts` its faces.
    pub fn lend_faces(&self, fonts: &mut Fonts) {
        let face = |role| self.own.fonts.get(&role).cloned();
        fonts.use_faces(face(Role::Font), face(Role::BoldFont), face(Role::FallbackFont));
    }

    /// Which frame of a piece shows at a time, and for how much longer.
    pub fn frame_of(&self, piece: Piece, time: Duration) -> (u16, Duration) {
        let animation = self.is_animated.then(|| self.own.piece(piece)).flatten();
        let (frame, left) = animation.map_or((0, Duration::MAX), |animation| frame_at(&animation.frames, time));
        (frame as u16, left)
    }

    pub fn pixels(&self, art: Art, size: Size) -> Option<Pixels> {
        let edges = self.own.settings.edges;
        match art {
            Art::Piece { piece, frame } => [&self.own, &self.default].into_iter().find_map(|layer| {
                let (pixels, _) = layer.piece(piece)?.frames.get(usize::from(frame))?;
                Some(pixels.fitted(size, layer.settings.edges))
            }),
            Art::FallingKing { color, tilt } => {
                let side = (size.width * 7 / 10).max(1);
                let king = self.pixels(
                    Art::Piece { piece: Piece { color, kind: Kind::King }, frame: 0 },
                    Size { width: side, height: side },
                )?;
                king.turned(90.0 * f32::from(tilt) / f32::from(Art::TILT_STEPS), size)
            }
            Art::Face { robot, mood } => faces::render(robot, mood, size),
            Art::Logo => Some(self.own.still(Role::Logo)?.fitted(size, edges)),
            Art::Tile { light } => match self.own.tile(light, size) {
                Some(tile) => self.on_default_tile(tile, light),
                None => self.default.tile(light, size),
            },
            Art::BoardSquare { column, row } => {
                let board = self.own.still(Role::Board)?;
                let side = board.size.width / 8;
                let square = board.cropped(Rect::new(i32::from(column) * side, i32::from(row) * side, side, side));
                self.on_default_tile(square.stretched(size, edges), (column + row).is_multiple_of(2))
            }
        }
    }

    fn on_default_tile(&self, mut tile: Pixels, light: bool) -> Option<Pixels> {
        if !tile.is_opaque() {
            for (pixel, below) in tile.data.iter_mut().zip(self.default.tile(light, tile.size)?.data) {
                *pixel = over(*pixel, below);
            }
        }
        Some(tile)
    }
}

impl Sprites for Pack {
    fn sprite(&self, id: SpriteId, size: Size) -> Bitmap {
        let pixels = (size.area() > 0).then(|| self.pixels(id.into(), size)).flatten();
        pixels.map_or_else(|| Bitmap::new(size.rect(), &[]), |pixels| pixels.bitmap())
    }
}
