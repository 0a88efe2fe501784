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
    Group(Group),
}

/// Elements that are kept from frame to frame, and copied and compared as one.
/// Clones are equal only to each other.
#[derive(Clone, Debug)]
pub struct Group {
    members: Rc<[Element]>,
    bounds: Rect,
}

impl PartialEq for Group {
    fn eq(&self, other: &Group) -> bool {
        Rc::ptr_eq(&self.members, &other.members)
    }
}

impl Group {
    /// None of the members may be a group.
    pub fn new(members: impl IntoIterator<Item = Element>) -> Group {
        let members: Rc<[Element]> = members.into_iter().collect();
        Group { bounds: members.iter().map(Element::bounds).reduce(Rect::union).unwrap_or_default(), members }
    }
}

impl Element {
    /// A group's members, or else the element itself.
    pub fn ungrouped(&self) -> &[Element] {
        if let Element::Group(group) = self { &group.members } else { std::slice::from_ref(self) }
    }

    /// Where it has one colour along each row. It may be empty.
    pub(super) fn plain_part(&self) -> Rect {
        match *self {
            Element::Fill { rect, .. } | Element::Backdrop { rect, .. } => rect,
            Element::Rounded { rect, radius, .. } => rect.inset(0, radius.max(0)),
            _ => Rect::default(),
        }
    }

    /// It is clipped to this, so damage can never miss a pixel of it.
    pub fn bounds(&self) -> Rect {
        match *self {
            Element::Fill { rect, .. }
            | Element::Backdrop { rect, .. }
            | Element::Rounded { rect, .. }
            | Element::Checker { rect, .. }
            | Element::Picture { rect, .. }
            | Element::Sprite { rect, .. } => rect,
            Element::Group(ref group) => group.bounds,
            Element::Shape { shape, at, .. } => shape.bounds().moved(at.x, at.y),
            Element::Text { at, width, style: TextStyle { size, .. }, .. } => {
                Rect::spanning(at.x - size / 4, at.y - size * 9 / 8, at.x + width + size / 4, at.y + size / 2)
            }
        }
    }
}
