//! A pack's own layer over the default one, which stands in for whatever is missing or broken.

use std::sync::Arc;
use std::time::Duration;

use super::art::Art;
use super::faces;
use super::layer::Layer;
use super::logo::Logo;
use super::pixels::{Pixels, over};
use super::role::Role;
use super::theme::{Grounds, Theme};
use crate::chess::kungfu::{Kind, Piece};
use crate::raster::{Bitmap, Color, Fonts, Picture, Rect, Size, SpriteId, Sprites, frame_at};
use crate::show::words::Translation;
use crate::sound::{Cue, Sound};

pub struct Pack {
    pub theme: Theme,
    own: Layer,
    default: Arc<Layer>,
    is_animated: bool,
    logo: Option<Logo>,
}

impl Pack {
    pub fn new(own: Layer, default: Arc<Layer>) -> Pack {
        let mut pieces = own.pictures.iter().filter(|(role, _)| **role != Role::Logo).flat_map(|(_, cells)| cells);
        let is_animated = pieces.any(|cell| cell.frames.len() > 1);
        let mut pack = Pack { theme: own.theme(&Grounds::default()), logo: None, is_animated, own, default };
        pack.theme = pack.own.theme(&Grounds {
            has_background_picture: pack.background().is_some(),
            light_square: pack.colors_of_square(true),
            dark_square: pack.colors_of_square(false),
        });
        pack.logo = pack.own.still(Role::Logo).and_then(|picture| Logo::new(picture, &pack.theme));
        pack
    }

    fn colors_of_square(&self, light: bool) -> Vec<Color> {
        let art =
            if self.has_board() { Art::BoardSquare { column: light.into(), row: 7 } } else { Art::Tile { light } };
        let samples = self.pixels(art, Size { width: 12, height: 12 });
        samples.into_iter().flat_map(|pixels| pixels.data).map(Color::rgb).collect()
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
        self.logo.as_ref().map(|logo| logo.pixels.size)
    }

    pub fn logo_plate(&self) -> Option<Color> {
        self.logo.as_ref()?.plate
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
            Art::Logo => Some(self.logo.as_ref()?.pixels.fitted(size, edges)),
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
