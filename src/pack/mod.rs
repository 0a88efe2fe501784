//! Image files to sprites of the size needed.
//!
//! A [`Pack`] is a folder laid over the default pack. Opening one only lists its files: each is
//! read when a sprite first needs it.

mod art;
mod backdrop;
mod folder;
mod layer;
mod picture;
pub mod pixels;
mod report;
mod role;
mod settings;
pub mod shipped;
pub mod template;
mod theme;
mod typeface;

use std::cell::LazyCell;
use std::path::Path;
use std::rc::Rc;

use ttf_parser::Face;

pub use art::Art;
pub use picture::Picture;
pub use shipped::SHIPPED;
pub use theme::Theme;

use self::folder::{Inventory, Watch};
use self::layer::{Layer, MAX_LOGO_SIZE};
use self::pixels::{Pixels, over};
use self::role::Role;
use crate::raster::{Bitmap, Fonts, Size, SpriteId, Sprites};

pub struct Pack {
    pub theme: Theme,
    own: Rc<Layer>,
    default: LazyCell<Layer>,
    watch: Option<Watch>,
}

impl Pack {
    /// `name` is a folder or `builtin:NAME`. The default pack stands in for whatever is missing or broken.
    pub fn open(name: Option<&Path>) -> Pack {
        // The watch starts first, so that no change slips in between.
        let watch = name.filter(|name| shipped::named(name).is_none()).map(Watch::new);
        let own = match name.map_or(Ok(Inventory::default()), inventory) {
            Ok(inventory) => Layer::new(inventory),
            Err(why) => {
                let empty = Layer::new(Inventory::default());
                empty.messages.borrow_mut().push(format!("{why} (the built-in pack stands in)"));
                empty
            }
        };
        let theme = Theme {
            has_background: own.inventory.files.contains_key(&Role::Background),
            logo: own.figures(Role::Logo).first().map(|logo| logo.size.fitted_in(MAX_LOGO_SIZE)),
            ..own.settings.theme
        };
        Pack {
            theme,
            own: Rc::new(own),
            default: LazyCell::new(|| Layer::new(Inventory::shipped(shipped::ALL[0]))),
            watch,
        }
    }

    /// Says why nothing can be opened by this name, if that is so.
    pub fn find(name: &Path) -> Result<(), String> {
        inventory(name).map(drop)
    }

    pub fn fonts(&self) -> Fonts {
        let own = Rc::clone(&self.own);
        let fallback = LazyCell::new(move || own.font(Role::FallbackFont));
        let offer = move |c: char, accept: &mut dyn FnMut(&Face) -> bool| {
            if !fallback.as_ref().is_some_and(|file| Face::parse(file, 0).is_ok_and(|face| accept(&face))) {
                typeface::offer_installed(c, accept);
            }
        };
        Fonts::new(self.own.font(Role::Font), self.own.font(Role::BoldFont), Box::new(offer))
    }

    /// What went wrong with its files since the last call.
    pub fn take_messages(&self) -> Vec<String> {
        self.own.messages.take()
    }

    /// Whether it is time to open it again. Call it about once a second.
    pub fn has_changed(&mut self) -> bool {
        self.watch.as_mut().is_some_and(Watch::has_changed)
    }

    fn pixels(&self, art: Art, size: Size) -> Option<Pixels> {
        let own = &self.own;
        match art {
            Art::Piece(piece) => own.piece(piece, size).or_else(|| self.default.piece(piece, size)),
            Art::Logo => own.logo(size),
            Art::Background => {
                Some(backdrop::compose(own.background(size), size, &self.theme, own.settings.background_dim))
            }
            Art::Tile { light } => match own.tile(light, size) {
                Some(mut tile) if !tile.is_opaque() => {
                    let below = self.default.tile(light, size)?.data;
                    tile.data.iter_mut().zip(below).for_each(|(pixel, below)| *pixel = over(*pixel, below));
                    Some(tile)
                }
                tile => tile.or_else(|| self.default.tile(light, size)),
            },
        }
    }
}

fn inventory(name: &Path) -> Result<Inventory, String> {
    let found = match shipped::named(name) {
        Some(files) => files.map(Inventory::shipped),
        None => Inventory::of(name).map_err(|why| why.message),
    };
    found.map_err(|why| format!("{}: {why}", name.display()))
}

impl Sprites for Pack {
    fn sprite(&self, id: SpriteId, size: Size) -> Bitmap {
        let pixels = (size.area() > 0).then(|| self.pixels(id.into(), size)).flatten();
        pixels.map_or_else(|| Bitmap::new(size.rect(), &[]), |pixels| pixels.bitmap())
    }
}

#[cfg(test)]
mod tests;
