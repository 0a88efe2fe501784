//! Whole pixels, from the top left.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const FULL_HD: Size = Size { width: 1920, height: 1080 };

    /// The largest size of this shape that fits in `room`.
    pub fn fitted_in(self, room: Size) -> Size {
        let scale = (room.width as f64 / self.width.max(1) as f64).min(room.height as f64 / self.height.max(1) as f64);
        let scaled = |side: i32| ((side as f64 * scale).round() as i32).max(1);
        Size { width: scaled(self.width), height: scaled(self.height) }
    }

    pub fn area(self) -> usize {
        self.width.max(0) as usize * self.height.max(0) as usize
    }

    pub fn rect(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Its width and height are never negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect { x, y, width: width.max(0), height: height.max(0) }
    }

    pub fn spanning(left: i32, top: i32, right: i32, bottom: i32) -> Rect {
        Rect::new(left, top, right - left, bottom - top)
    }

    pub fn around(center: Point, width: i32, height: i32) -> Rect {
        Rect::new(center.x - width / 2, center.y - height / 2, width, height)
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn corner(self) -> Point {
        Point { x: self.x, y: self.y }
    }

    pub fn center(self) -> Point {
        Point { x: self.x + self.width / 2, y: self.y + self.height / 2 }
    }

    pub fn size(self) -> Size {
        Size { width: self.width, height: self.height }
    }

    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn intersection(self, other: Rect) -> Rect {
        Rect::spanning(
            self.x.max(other.x),
            self.y.max(other.y),
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        )
    }

    pub fn union(self, other: Rect) -> Rect {
        Rect::spanning(
            self.x.min(other.x),
            self.y.min(other.y),
            self.right().max(other.right()),
            self.bottom().max(other.bottom()),
        )
    }

    /// Negative amounts make it larger.
    pub fn inset(self, x: i32, y: i32) -> Rect {
        Rect::new(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)
    }

    pub fn moved(self, x: i32, y: i32) -> Rect {
        Rect { x: self.x + x, y: self.y + y, ..self }
    }

    /// What is left around a hole: above, below, left and right of it.
    pub fn without(self, hole: Rect) -> [Rect; 4] {
        let (mut rest, hole) = (self, hole.intersection(self));
        let (above, below) = (rest.cut_top(hole.y - self.y), rest.cut_bottom(self.bottom() - hole.bottom()));
        let left = rest.cut_left(hole.x - self.x);
        [above, below, left, rest.cut_right(self.right() - hole.right())]
    }

    /// Takes a strip off this rectangle, or as much as there is.
    pub fn cut_top(&mut self, height: i32) -> Rect {
        let strip = Rect { height: height.clamp(0, self.height), ..*self };
        self.y += strip.height;
        self.height -= strip.height;
        strip
    }

    pub fn cut_bottom(&mut self, height: i32) -> Rect {
        let height = height.clamp(0, self.height);
        self.height -= height;
        Rect { y: self.bottom(), height, ..*self }
    }

    pub fn cut_left(&mut self, width: i32) -> Rect {
        let strip = Rect { width: width.clamp(0, self.width), ..*self };
        self.x += strip.width;
        self.width -= strip.width;
        strip
    }

    pub fn cut_right(&mut self, width: i32) -> Rect {
        let width = width.clamp(0, self.width);
        self.width -= width;
        Rect { x: self.right(), width, ..*self }
    }
}
