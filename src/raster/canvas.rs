//! The picture, kept from frame to frame.

use super::paint::{Caches, Painter};
use super::surface::Surface;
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
fn layers_in(rect: Rect, scene: &[Element]) -> Vec<Layer<'_>> {
    let mut layers = Vec::with_capacity(16);
    for outer in scene.iter().filter(|outer| !outer.bounds().intersection(rect).is_empty()) {
        let parts = outer.ungrouped().iter().map(|element| (element, element.bounds().intersection(rect)));
        layers.extend(parts.filter(|(_, part)| !part.is_empty()));
    }
    layers
}

/// An element, with the part of the damage that it touches.
type Layer<'a> = (&'a Element, Rect);

/// What part of the picture is built up from.
#[derive(Clone, Copy, Default)]
struct Base {
    /// This layer is opaque there, so nothing below it is painted.
    lowest: usize,
    /// If this is not the lowest layer, the two and all between them can be painted in one pass.
    highest: usize,
    area: Rect,
}

/// Paints a large part of `rect` from its base upwards, and does the same for what is left around that.
fn repaint(painter: &mut Painter, layers: &[Layer], rect: Rect) {
    if rect.is_empty() {
        return;
    }
    let Base { lowest, highest, area } = find_base(painter, layers, rect).unwrap_or_else(|| {
        painter.target.fill(rect, Color::BLACK);
        Base { area: rect, ..Base::default() }
    });
    let mut above = &layers[lowest..];
    if highest > lowest {
        painter.paint_on_plain(touching(&layers[lowest..=highest], area), layers[highest].0, area);
        above = &layers[highest + 1..];
    }
    for &(element, bounds) in above {
        let clip = bounds.intersection(area);
        if !clip.is_empty() {
            painter.paint(element, clip);
        }
    }
    for rest in rect.without(area) {
        repaint(painter, layers, rest);
    }
}

/// Finds a large layer high up in `rect` that is opaque, or that lies on nothing but plain colours.
fn find_base(painter: &mut Painter, layers: &[Layer], rect: Rect) -> Option<Base> {
    let mut found: Option<Base> = None;
    for (index, &(element, bounds)) in layers.iter().enumerate() {
        let least = (rect.size().area() / 8).max(found.map_or(0, |base| base.area.size().area() / 4));
        let is_large = |part: Rect| !part.is_empty() && part.size().area() >= least;
        if !is_large(bounds.intersection(rect)) {
            continue;
        }
        let hidden = painter.opaque_part(element).intersection(rect);
        let even = if let Element::Picture { .. } = element { bounds } else { element.plain_part() }.intersection(rect);
        if is_large(hidden) {
            found = Some(Base { lowest: index, highest: index, area: hidden });
        } else if is_large(even)
            && let Some(lowest) = plain_ground(painter, &layers[..index], even)
        {
            found = Some(Base { lowest, highest: index, area: even });
        }
    }
    found
}

/// The highest opaque layer in `area`, if that and all above it are plain throughout the area.
fn plain_ground(painter: &mut Painter, layers: &[Layer], area: Rect) -> Option<usize> {
    let covers = |part: Rect| part.intersection(area) == area;
    let from_the_top = layers.iter().enumerate().rev().filter(|(_, (_, bounds))| !bounds.intersection(area).is_empty());
    let mut plain = from_the_top.take_while(|(_, (element, _))| covers(element.plain_part()));
    plain.find(|(_, (element, _))| covers(painter.opaque_part(element))).map(|(index, _)| index)
}

fn touching<'a>(layers: &[Layer<'a>], area: Rect) -> impl Iterator<Item = &'a Element> {
    layers.iter().filter(move |(_, bounds)| !bounds.intersection(area).is_empty()).map(|&(element, _)| element)
}
