//! The picture, kept from frame to frame.

use super::paint::{Caches, Painter, Surface};
use super::{Color, Element, Fonts, Rect, Size, Sprites, damage};

/// Damage is painted in bands of this size, which stay in the processor's cache from layer to layer.
const BAND_PIXELS: i32 = 1 << 17;

/// Opaque `0xAARRGGBB` pixels, row after row with no padding.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub pixels: &'a [u32],
    pub size: Size,
}

impl<'a> Frame<'a> {
    /// `rect` must lie within the frame.
    pub fn rows(self, rect: Rect) -> impl Iterator<Item = &'a [u32]> {
        let rows = self.pixels.chunks_exact(self.size.width as usize).skip(rect.y as usize).take(rect.height as usize);
        rows.map(move |row| &row[rect.x as usize..rect.right() as usize])
    }
}

pub struct Canvas {
    size: Size,
    pixels: Vec<u32>,
    /// The scene that the pixels show.
    shown: Option<Vec<Element>>,
    caches: Caches,
}

impl Canvas {
    pub fn new(size: Size) -> Canvas {
        let size = Size { width: size.width.max(1), height: size.height.max(1) };
        Canvas { size, pixels: vec![0; size.area()], shown: None, caches: Caches::new(size) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn frame(&self) -> Frame<'_> {
        Frame { pixels: &self.pixels, size: self.size }
    }

    /// Makes the next [`Canvas::draw`] paint everything.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// For other sprites or fonts.
    pub fn clear_caches(&mut self) {
        self.caches = Caches::new(self.size);
        self.invalidate();
    }

    /// Brings the pixels up to date with a scene, and returns where they may have changed.
    pub fn draw(&mut self, scene: Vec<Element>, sprites: &dyn Sprites, fonts: &Fonts) -> Vec<Rect> {
        let whole = self.size.rect();
        let damage = self
            .shown
            .as_ref()
            .map_or_else(|| vec![whole], |shown| damage::between(shown, &scene, whole, &self.caches));
        if let Some(all_damage) = damage.iter().copied().reduce(Rect::union) {
            let layers = layers_in(all_damage, &scene);
            let mut in_band = Vec::with_capacity(layers.len());
            let target = Surface { pixels: &mut self.pixels, size: self.size };
            let mut painter = Painter { target, caches: &mut self.caches, sprites, fonts };
            for mut rect in damage.iter().copied() {
                while !rect.is_empty() {
                    let band = rect.cut_top((BAND_PIXELS / rect.width).max(1));
                    in_band.clear();
                    in_band.extend(layers.iter().filter(|(_, bounds)| !bounds.intersection(band).is_empty()));
                    repaint(&mut painter, &in_band, band);
                }
            }
            self.caches.age();
        }
        self.shown = Some(scene);
        damage
    }
}

/// The elements that touch `rect`, each with the part of it that they cover.
fn layers_in(rect: Rect, scene: &[Element]) -> Vec<(&Element, Rect)> {
    let mut layers = Vec::with_capacity(16);
    for outer in scene.iter().filter(|outer| !outer.bounds().intersection(rect).is_empty()) {
        let parts = outer.ungrouped().iter().map(|element| (element, element.bounds().intersection(rect)));
        layers.extend(parts.filter(|(_, part)| !part.is_empty()));
    }
    layers
}

/// Finds a large opaque element high up in `rect`, paints from it upwards there, and does the same for
/// what is left around it. So nothing that it hides is painted.
fn repaint(painter: &mut Painter, layers: &[(&Element, Rect)], rect: Rect) {
    if rect.is_empty() {
        return;
    }
    let mut lowest = 0;
    let mut covered = Rect::default();
    for (index, &(element, bounds)) in layers.iter().enumerate() {
        let is_large = |part: Rect| {
            !part.is_empty()
                && part.size().area() * 8 >= rect.size().area()
                && part.size().area() * 4 >= covered.size().area()
        };
        if is_large(bounds.intersection(rect)) {
            let hidden = painter.opaque_part(element).intersection(rect);
            if is_large(hidden) {
                lowest = index;
                covered = hidden;
            }
        }
    }
    if covered.is_empty() {
        covered = rect;
        painter.target.fill(rect, Color::BLACK);
    }
    for &(element, bounds) in &layers[lowest..] {
        let clip = bounds.intersection(covered);
        if !clip.is_empty() {
            painter.paint(element, clip);
        }
    }
    for rest in rect.without(covered) {
        repaint(painter, layers, rest);
    }
}
