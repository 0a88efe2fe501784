//! What the files of one folder or shipped pack hold, decoded.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::LazyLock;

use super::pixels::{Animation, Pixels, premultiply};
use super::role::Role;
use super::settings::Settings;
use super::theme::{Grounds, Theme};
use crate::chess::kungfu::Piece;
use crate::raster::{Face, Picture, Size};
use crate::show::words::Translation;
use crate::sound::{Clip, Sound};

pub type OnDemand = LazyLock<Vec<Animation>, Box<dyn FnOnce() -> Vec<Animation> + Send>>;

#[derive(Default)]
pub struct Layer {
    pub settings: Settings,
    /// Each role has a sheet's cells, or one picture.
    pub pictures: HashMap<Role, Vec<Animation>>,
    /// This stands in for a built-in sheet of tokens, which takes 2 MB and which few movies use.
    pub tokens_on_demand: Option<OnDemand>,
    pub background: Option<Picture>,
    pub fonts: HashMap<Role, Arc<Face>>,
    pub sounds: HashMap<Sound, Clip>,
    pub translation: Option<Translation>,
}

impl Layer {
    pub fn theme(&self, grounds: &Grounds) -> Theme {
        Theme::new(&self.settings.palette, self.settings.effects, grounds)
    }

    pub fn still(&self, role: Role) -> Option<&Pixels> {
        Some(&self.pictures.get(&role)?.first()?.frames.first()?.0)
    }

    pub fn piece(&self, piece: Piece) -> Option<&Animation> {
        let cell = |role, index: usize| match &self.tokens_on_demand {
            Some(tokens) if role == Role::TokenSheet => LazyLock::force(tokens).get(index),
            _ => self.pictures.get(&role)?.get(index),
        };
        let sheet = if piece.kind.is_token() { Role::TokenSheet } else { Role::PieceSheet };
        cell(Role::Single(piece), 0).or_else(|| cell(sheet, self.settings.cell_of(piece)))
    }

    pub fn plain_square(&self, light: bool) -> Option<[u8; 3]> {
        if light { self.settings.light_square } else { self.settings.dark_square }
    }

    pub fn tile(&self, light: bool, size: Size) -> Option<Pixels> {
        match self.plain_square(light) {
            Some([red, green, blue]) => Some(Pixels::filled(size, premultiply([red, green, blue, u8::MAX]))),
            None => Some(self.still(Role::Tile { light })?.covering(size, self.settings.edges)),
        }
    }
}
