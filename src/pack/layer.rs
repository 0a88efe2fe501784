//! The files of one folder or shipped pack, each read when it is first needed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::folder::{Inventory, is_template};
use super::pixels::{Pixels, premultiply};
use super::role::Role;
use super::settings::Settings;
use super::typeface;
use crate::kungfu::Piece;
use crate::library::decode::{Fit, Spec, decode};
use crate::raster::Size;
use crate::source::{Source, Unplayable};

const MAX_PIECE_SIZE: Size = Size { width: 320, height: 320 };
const MAX_TILE_SIZE: Size = Size { width: 256, height: 256 };
pub const MAX_LOGO_SIZE: Size = Size { width: 1024, height: 256 };

pub struct Layer {
    pub inventory: Inventory,
    pub settings: Settings,
    /// A sheet's cells, or one figure. None at all if the file is missing or broken.
    figures: RefCell<HashMap<Role, Rc<[Pixels]>>>,
    broken: RefCell<Vec<Role>>,
    pub messages: RefCell<Vec<String>>,
}

impl Layer {
    pub fn new(inventory: Inventory) -> Layer {
        let (mut settings, mut messages) = (Settings::default(), Vec::new());
        if let Some(file) = inventory.files.get(&Role::Settings) {
            let mistakes;
            (settings, mistakes) = Settings::load(file);
            messages.extend(mistakes.iter().map(|mistake| mistake.located_in(&file.name())));
        }
        Layer {
            inventory,
            settings,
            figures: RefCell::default(),
            broken: RefCell::default(),
            messages: messages.into(),
        }
    }

    /// A file that fails is reported once, and not tried again.
    fn load<T>(&self, role: Role, read: impl FnOnce(&Source) -> Result<T, Unplayable>) -> Option<T> {
        let file = self.inventory.files.get(&role).filter(|_| !self.is_broken(role))?;
        let report = |why: &Unplayable| {
            let stand_in = match role {
                Role::Background | Role::Logo | Role::FallbackFont => "it is left out",
                _ => "the built-in one stands in",
            };
            self.broken.borrow_mut().push(role);
            self.messages.borrow_mut().push(format!("{} ({stand_in})", why.located_in(&file.name())));
        };
        read(file).inspect_err(report).ok()
    }

    pub fn is_broken(&self, role: Role) -> bool {
        self.broken.borrow().contains(&role)
    }

    pub fn figures(&self, role: Role) -> Rc<[Pixels]> {
        let read = |file: &Source| match role {
            Role::PieceSheet => self.decode(file, Fit::Sheet { columns: 6, cell: MAX_PIECE_SIZE }),
            Role::TokenSheet => self.decode(file, Fit::Sheet { columns: 4, cell: MAX_PIECE_SIZE }),
            Role::Tile { .. } => self.decode(file, Fit::Tile(MAX_TILE_SIZE)),
            Role::Logo => self.decode(file, Fit::Within(MAX_LOGO_SIZE)),
            _ => self.decode(file, Fit::Within(MAX_PIECE_SIZE)),
        };
        Rc::clone(
            self.figures.borrow_mut().entry(role).or_insert_with(|| self.load(role, read).unwrap_or_default().into()),
        )
    }

    pub fn piece(&self, piece: Piece, size: Size) -> Option<Pixels> {
        let cell = |role, index: usize| Some(self.figures(role).get(index)?.fitted(size, self.settings.edges));
        let sheet = if piece.kind.is_token() { Role::TokenSheet } else { Role::PieceSheet };
        cell(Role::Single(piece), 0).or_else(|| cell(sheet, self.settings.cell_of(piece)))
    }

    /// The colour that `pack.toml` gives these squares, unless someone has also given a picture.
    pub fn plain_square(&self, light: bool) -> Option<[u8; 3]> {
        let color = if light { self.settings.light_square } else { self.settings.dark_square };
        color.filter(|_| self.inventory.files.get(&Role::Tile { light }).is_none_or(is_template))
    }

    pub fn tile(&self, light: bool, size: Size) -> Option<Pixels> {
        match self.plain_square(light) {
            Some([red, green, blue]) => Some(Pixels::filled(size, premultiply([red, green, blue, u8::MAX]))),
            None => Some(self.figures(Role::Tile { light }).first()?.covering(size, self.settings.edges)),
        }
    }

    pub fn logo(&self, size: Size) -> Option<Pixels> {
        Some(self.figures(Role::Logo).first()?.fitted(size, self.settings.edges))
    }

    /// It is as large as the screen and needed once, so it is not kept.
    pub fn background(&self, size: Size) -> Option<Pixels> {
        self.load(Role::Background, |file| self.decode(file, Fit::Cover(size)))?.pop()
    }

    fn decode(&self, file: &Source, fit: Fit) -> Result<Vec<Pixels>, Unplayable> {
        let transparent = self.settings.transparent.filter(|_| matches!(fit, Fit::Within(_) | Fit::Sheet { .. }));
        let pictures = decode(file, Spec { fit, transparent, edges: self.settings.edges })?;
        Ok(pictures.into_iter().map(|mut picture| picture.frames.remove(0).0).collect())
    }

    pub fn font(&self, role: Role) -> Option<Vec<u8>> {
        self.load(role, typeface::load)
    }
}
