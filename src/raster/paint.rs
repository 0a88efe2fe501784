//! One element to pixels.

use super::bitmap::Mask;
use super::cache::Cache;
use super::glyph::{Glyph, Ink};
use super::surface::Surface;
use super::{Bitmap, Color, Element, Fonts, Point, Rect, Shape, Size, SpriteId, Sprites, TextStyle, blend};

/// Everything that is prepared once for each size.
pub(super) struct Caches {
    sprites: Cache<(SpriteId, Size), Bitmap>,
    shapes: Cache<Shape, Mask>,
    glyphs: Cache<(char, TextStyle, Ink), Glyph>,
    /// A backdrop's pixel in each row, by its top and bottom colours.
    gradients: Cache<[Color; 2], Vec<u32>>,
}

impl Caches {
    /// The budgets grow with the canvas, as what a scene needs does.
    pub fn new(canvas: Size) -> Caches {
        let pixels = canvas.area().max(1 << 20);
        Caches {
            sprites: Cache::new(pixels * 6, Bitmap::bytes),
            shapes: Cache::new(pixels, Mask::bytes),
            glyphs: Cache::new(pixels, |glyph| glyph.bitmap.bytes()),
            gradients: Cache::new(pixels / 16, |rows| size_of_val(&rows[..])),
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

    /// A backdrop's pixel for each row of `clip`.
    fn gradient(&mut self, [top, bottom]: [Color; 2], canvas: Size, clip: Rect) -> &[u32] {
        let rows = || (0..canvas.height).map(|y| top.mix(bottom, y, canvas.height)).collect();
        &self.gradients.get([top, bottom], rows)[clip.y as usize..clip.bottom() as usize]
    }

    pub fn age(&mut self) {
        self.sprites.age();
        self.shapes.age();
        self.glyphs.age();
        self.gradients.age();
    }
}

pub(super) struct Painter<'a> {
    pub target: Surface<'a>,
    pub caches: &'a mut Caches,
    pub sprites: &'a dyn Sprites,
    pub fonts: &'a Fonts,
}

impl Painter<'_> {
    /// Where nothing shows through the element. It may be empty.
    pub fn opaque_part(&mut self, element: &Element) -> Rect {
        let mut sprite_is_opaque =
            |id, size| self.caches.sprites.get((id, size), || self.sprites.sprite(id, size)).is_opaque();
        let is_opaque = match *element {
            Element::Rounded { color, .. } if color.alpha == u8::MAX => return element.plain_part(),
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

    /// Paints layers that all cover `clip`, and writes each row only once. The first of them is opaque, and all are
    /// plain there, but for `top`, the last, which may be a picture.
    pub fn paint_on_plain<'e>(&mut self, layers: impl Iterator<Item = &'e Element>, top: &Element, clip: Rect) {
        let mut ground = vec![0; clip.height as usize];
        for layer in layers {
            match *layer {
                Element::Backdrop { top, bottom, .. } => {
                    ground.copy_from_slice(self.caches.gradient([top, bottom], self.target.size, clip))
                }
                Element::Fill { color, .. } | Element::Rounded { color, .. } => blend::fill(&mut ground, color.pixel()),
                _ => {}
            }
        }
        match top {
            Element::Picture { picture, rect, opacity } => {
                picture.paint_on(&ground, self.target.rows(clip), *rect, clip, *opacity)
            }
            _ => self.target.fill_rows(clip, &ground),
        }
    }

    /// `clip` lies within both the target and the element's bounds.
    pub fn paint(&mut self, element: &Element, clip: Rect) {
        match *element {
            Element::Fill { color, .. } => self.target.fill(clip, color),
            Element::Backdrop { top, bottom, .. } => {
                self.target.fill_rows(clip, self.caches.gradient([top, bottom], self.target.size, clip))
            }
            Element::Rounded { rect, radius, color } => self.rounded(rect, radius, color, clip),
            Element::Checker { rect, cell, sprites } => self.checker(rect, cell.max(1), sprites, clip),
            Element::Sprite { id, rect, opacity } => self.sprite(id, rect, opacity, clip),
            Element::Picture { ref picture, rect, opacity } => {
                picture.paint(self.target.rows(clip), rect, clip, opacity)
            }
            Element::Shape { shape, at, color } => self.shape(shape, at, color, clip),
            Element::Text { ref text, at, style, color, shadow, .. } => {
                self.text(text, at, style, Ink::new(color, shadow), color.alpha, clip)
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
        self.target.bitmap(bitmap, rect.corner(), opacity, clip);
    }

    fn shape(&mut self, shape: Shape, at: Point, color: Color, clip: Rect) {
        if !clip.is_empty() {
            self.target.mask(self.caches.shapes.get(shape, || shape.mask()), at, color, clip);
        }
    }

    fn text(&mut self, text: &str, at: Point, style: TextStyle, ink: Ink, opacity: u8, clip: Rect) {
        let mut pen = 0.5;
        for c in text.chars() {
            let x = at.x + pen as i32;
            if x - style.size > clip.right() {
                break;
            }
            let glyph = self.caches.glyphs.get((c, style, ink), || Glyph::new(self.fonts, c, style, ink));
            self.target.bitmap(&glyph.bitmap, Point { x, ..at }, opacity, clip);
            pen += glyph.advance;
        }
    }
}
