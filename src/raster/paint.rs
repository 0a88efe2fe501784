//! One element to pixels.

use super::bitmap::Mask;
use super::cache::Cache;
use super::font::Glyph;
use super::{Bitmap, Color, Element, Fonts, Point, Rect, Shape, Size, SpriteId, Sprites, TextStyle, blend};

const SHADOW_STRENGTH: f32 = 0.55;

/// Everything that is prepared once for each size.
pub(super) struct Caches {
    sprites: Cache<(SpriteId, Size), Bitmap>,
    shapes: Cache<Shape, Mask>,
    glyphs: Cache<(char, TextStyle), Glyph>,
}

impl Caches {
    /// The budgets grow with the canvas, as what a scene needs does.
    pub fn new(canvas: Size) -> Caches {
        let pixels = canvas.area().max(1 << 20);
        Caches {
            sprites: Cache::new(pixels * 6, Bitmap::bytes),
            shapes: Cache::new(pixels, Mask::bytes),
            glyphs: Cache::new(pixels, |glyph| glyph.ink.bytes() + glyph.shadow.bytes()),
        }
    }

    /// An element's bounds, without a sprite's clear margins if the sprite is at hand.
    pub fn inked(&self, element: &Element) -> Rect {
        if let Element::Sprite { id, rect, .. } = *element
            && let Some(bitmap) = self.sprites.peek((id, rect.size()))
        {
            return bitmap.inked().moved(rect.x, rect.y).intersection(rect);
        }
        element.bounds()
    }

    pub fn age(&mut self) {
        self.sprites.age();
        self.shapes.age();
        self.glyphs.age();
    }
}

pub(super) struct Painter<'a> {
    pub target: Surface<'a>,
    pub caches: &'a mut Caches,
    pub sprites: &'a dyn Sprites,
    pub fonts: &'a Fonts,
}

pub(super) struct Surface<'a> {
    pub pixels: &'a mut [u32],
    pub size: Size,
}

impl Painter<'_> {
    /// Where nothing shows through the element. It may be empty.
    pub fn opaque_part(&mut self, element: &Element) -> Rect {
        let mut sprite_is_opaque =
            |id, size| self.caches.sprites.get((id, size), || self.sprites.sprite(id, size)).is_opaque();
        let is_opaque = match *element {
            Element::Rounded { rect, radius, color } if color.alpha == u8::MAX => return rect.inset(0, radius.max(0)),
            Element::Backdrop { .. } => true,
            Element::Fill { color, .. } => color.alpha == u8::MAX,
            Element::Checker { cell, sprites, .. } => {
                cell > 0 && sprites.into_iter().all(|id| sprite_is_opaque(id, Size { width: cell, height: cell }))
            }
            Element::Sprite { id, rect, opacity } => opacity == u8::MAX && sprite_is_opaque(id, rect.size()),
            Element::Picture { ref picture, opacity, .. } => opacity == u8::MAX && picture.is_opaque(),
            Element::Rounded { .. } | Element::Shape { .. } | Element::Text { .. } | Element::Group(_) => false,
        };
        if is_opaque { element.bounds() } else { Rect::default() }
    }

    /// `clip` lies within both the target and the element's bounds.
    pub fn paint(&mut self, element: &Element, clip: Rect) {
        match *element {
            Element::Fill { color, .. } => self.target.fill(clip, color),
            Element::Backdrop { top, bottom, .. } => {
                let height = self.target.size.height;
                for (y, row) in (clip.y..).zip(self.target.rows(clip)) {
                    row.fill(top.mix(bottom, y, height));
                }
            }
            Element::Rounded { rect, radius, color } => self.rounded(rect, radius, color, clip),
            Element::Checker { rect, cell, sprites } => self.checker(rect, cell.max(1), sprites, clip),
            Element::Sprite { id, rect, opacity } => self.sprite(id, rect, opacity, clip),
            Element::Picture { ref picture, rect, opacity } => {
                picture.paint(self.target.rows(clip), rect, clip, opacity)
            }
            Element::Shape { shape, at, color } => self.shape(shape, at, color, clip),
            Element::Text { ref text, at, style, color, shadow, .. } => {
                if shadow {
                    // A black shadow would smudge dark text, which gets a light one.
                    let shade = color.ink().faded(SHADOW_STRENGTH * f32::from(color.alpha) / 255.0);
                    self.text(text, at, style, shade, clip, |glyph| &glyph.shadow);
                }
                self.text(text, at, style, color, clip, |glyph| &glyph.ink);
            }
            Element::Group(_) => {
                for member in element.ungrouped() {
                    let clip = member.bounds().intersection(clip);
                    if !clip.is_empty() {
                        self.paint(member, clip);
                    }
                }
            }
        }
    }

    fn rounded(&mut self, rect: Rect, radius: i32, color: Color, clip: Rect) {
        let radius = radius.clamp(0, rect.width.min(rect.height) / 2);
        let mut middle = rect;
        let (top, bottom) = (middle.cut_top(radius), middle.cut_bottom(radius));
        self.target.fill(middle.intersection(clip), color);
        for (mut edge, y) in [(top, middle.y), (bottom, middle.bottom())] {
            let (left, right) = (edge.cut_left(radius), edge.cut_right(radius));
            self.target.fill(edge.intersection(clip), color);
            for (corner, x) in [(left, edge.x), (right, edge.right())] {
                self.shape(Shape::Disc { radius }, Point { x, y }, color, corner.intersection(clip));
            }
        }
    }

    fn checker(&mut self, rect: Rect, cell: i32, sprites: [SpriteId; 2], clip: Rect) {
        for row in (clip.y - rect.y) / cell..=(clip.bottom() - 1 - rect.y) / cell {
            for column in (clip.x - rect.x) / cell..=(clip.right() - 1 - rect.x) / cell {
                let square = Rect::new(rect.x + column * cell, rect.y + row * cell, cell, cell);
                self.sprite(sprites[((row + column) % 2) as usize], square, u8::MAX, clip.intersection(square));
            }
        }
    }

    fn sprite(&mut self, id: SpriteId, rect: Rect, opacity: u8, clip: Rect) {
        let bitmap = self.caches.sprites.get((id, rect.size()), || self.sprites.sprite(id, rect.size()));
        bitmap.blit(self.target.pixels, self.target.size, rect.corner(), clip, |row, source, solid| {
            if solid && opacity == u8::MAX { row.copy_from_slice(source) } else { blend::pixels(row, source, opacity) }
        });
    }

    fn shape(&mut self, shape: Shape, at: Point, color: Color, clip: Rect) {
        if !clip.is_empty() {
            self.target.mask(self.caches.shapes.get(shape, || shape.mask()), at, color, clip);
        }
    }

    fn text(&mut self, text: &str, at: Point, style: TextStyle, color: Color, clip: Rect, layer: fn(&Glyph) -> &Mask) {
        let mut pen = 0.5;
        for c in text.chars() {
            let x = at.x + pen as i32;
            if x - style.size > clip.right() {
                break;
            }
            let glyph = self.caches.glyphs.get((c, style), || self.fonts.glyph(c, style));
            if x + glyph.advance as i32 + style.size > clip.x {
                self.target.mask(layer(glyph), Point { x, ..at }, color, clip);
            }
            pen += glyph.advance;
        }
    }
}

impl Surface<'_> {
    fn rows(&mut self, rect: Rect) -> impl Iterator<Item = &mut [u32]> {
        let rows = self.pixels.chunks_exact_mut(self.size.width as usize).skip(rect.y as usize);
        rows.take(if rect.is_empty() { 0 } else { rect.height as usize })
            .map(move |row| &mut row[rect.x as usize..rect.right() as usize])
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        let pixel = color.pixel();
        for row in self.rows(rect) {
            blend::fill(row, pixel);
        }
    }

    fn mask(&mut self, mask: &Mask, at: Point, color: Color, clip: Rect) {
        let pixel = color.pixel();
        mask.blit(self.pixels, self.size, at, clip, |row, coverage, solid| {
            if solid { blend::fill(row, pixel) } else { blend::mask(row, coverage, pixel) }
        });
    }
}
