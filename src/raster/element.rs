//! The things that a scene is made of.

use std::rc::Rc;

use super::{Bitmap, Color, Picture, Point, Rect, Shape, Size, TextStyle};

/// Names a picture. What the numbers mean is between the scene's maker and its [`Sprites`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpriteId(pub u32);

pub trait Sprites {
    /// The picture at this size. It is asked for once, and then cached.
    fn sprite(&self, id: SpriteId, size: Size) -> Bitmap;
}

/// Later elements are drawn over earlier ones.
#[derive(Clone, Debug, PartialEq)]
pub enum Element {
    Fill {
        rect: Rect,
        color: Color,
    },
    /// Opaque, and shaded over the height of the whole canvas.
    Backdrop {
        rect: Rect,
        top: Color,
        bottom: Color,
    },
    Rounded {
        rect: Rect,
        radius: i32,
        color: Color,
    },
    /// Square cells of two sprites in turn, the first at the top left.
    Checker {
        rect: Rect,
        cell: i32,
        sprites: [SpriteId; 2],
    },
    Sprite {
        id: SpriteId,
        rect: Rect,
        opacity: u8,
    },
    Picture {
        picture: Picture,
        rect: Rect,
        opacity: u8,
    },
    Shape {
        shape: Shape,
        at: Point,
        color: Color,
    },
    /// One line. `at` is the left end of its baseline.
    Text {
        text: Rc<str>,
        at: Point,
        width: i32,
        style: TextStyle,
        color: Color,
        shadow: bool,
    },
}

impl Element {
    /// It is clipped to this, so damage can never miss a pixel of it.
    pub fn bounds(&self) -> Rect {
        match *self {
            Element::Fill { rect, .. }
            | Element::Backdrop { rect, .. }
            | Element::Rounded { rect, .. }
            | Element::Checker { rect, .. }
            | Element::Picture { rect, .. }
            | Element::Sprite { rect, .. } => rect,
            Element::Shape { shape, at, .. } => shape.bounds().moved(at.x, at.y),
            Element::Text { at, width, style: TextStyle { size, .. }, .. } => {
                Rect::spanning(at.x - size / 4, at.y - size * 9 / 8, at.x + width + size / 4, at.y + size / 2)
            }
        }
    }
}
