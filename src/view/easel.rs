//! Collects a scene. Sizes given as `f32` are design units: pixels at 1080p.

use super::Scene;
use crate::control::{Action, Region, Target};
use crate::kungfu::Piece;
use crate::pack::{Art, Theme};
use crate::raster::{Color, Fonts, Item, Point, Rect, Shape};

/// The smallest text that can be read across a room.
pub const SMALL: f32 = 28.0;

pub struct Easel<'a> {
    pub fonts: &'a Fonts,
    pub theme: &'a Theme,
    pub regions: Vec<Region>,
    pub is_sparing: bool,
    items: Vec<Item>,
    unit: f32,
    opacity: f32,
    pointer: Option<Point>,
}

impl<'a> Easel<'a> {
    pub fn new(fonts: &'a Fonts, theme: &'a Theme, unit: f32, pointer: Option<Point>) -> Easel<'a> {
        Easel {
            fonts,
            theme,
            regions: Vec::new(),
            is_sparing: false,
            items: Vec::with_capacity(256),
            unit,
            opacity: 1.0,
            pointer,
        }
    }

    pub fn into_scene(self) -> Scene {
        Scene { items: self.items, regions: self.regions }
    }

    pub fn px(&self, units: f32) -> i32 {
        (units * self.unit).round() as i32
    }

    /// Draws with less opacity.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.opacity;
        self.opacity *= if self.is_sparing { f32::from(opacity > 0.25) } else { opacity.clamp(0.0, 1.0) };
        draw(self);
        self.opacity = outer;
    }

    /// Draws what is kept, or else draws and keeps it. What is fading is never kept.
    pub fn keeping(&mut self, kept: &mut Option<Scene>, draw: impl FnOnce(&mut Self)) {
        if let Some(Scene { items, regions }) = kept {
            self.items.extend_from_slice(items);
            return self.regions.extend_from_slice(regions);
        }
        let (items, regions) = (self.items.len(), self.regions.len());
        draw(self);
        *kept = (self.opacity == 1.0)
            .then(|| Scene { items: self.items[items..].to_vec(), regions: self.regions[regions..].to_vec() });
    }

    pub fn push(&mut self, mut item: Item) {
        let alpha = match &mut item {
            Item::Fill { color, .. }
            | Item::Rounded { color, .. }
            | Item::Shape { color, .. }
            | Item::Text { color, .. } => &mut color.alpha,
            Item::Sprite { opacity, .. } => opacity,
            Item::Backdrop { .. } | Item::Checker { .. } => &mut 255,
        };
        *alpha = (f32::from(*alpha) * self.opacity + 0.5) as u8;
        if *alpha > 0 && !item.bounds().is_empty() {
            self.items.push(item);
        }
    }

    /// Fades what has no opacity of its own, by covering it with the background's colour.
    pub fn veil(&mut self, rect: Rect) {
        if self.opacity < 1.0 {
            let color = Color::rgb(self.theme.background_top.mix(self.theme.background_bottom, 1, 2) & 0xff_ffff);
            self.items.push(Item::Fill { rect, color: color.faded(1.0 - self.opacity) });
        }
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.push(Item::Fill { rect, color });
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        self.push(Item::Rounded { rect, radius: self.px(radius), color });
    }

    pub fn card(&mut self, rect: Rect) {
        self.rounded(rect, 12.0, self.theme.card);
    }

    pub fn shape(&mut self, shape: Shape, at: Point, color: Color) {
        self.push(Item::Shape { shape, at, color });
    }

    pub fn piece(&mut self, piece: Piece, rect: Rect) {
        self.push(Item::Sprite { id: Art::Piece(piece).into(), rect, opacity: u8::MAX });
    }

    /// A piece on a small square of its own, since a black one would be lost on the panel.
    pub fn chip(&mut self, piece: Piece, center: Point, side: f32) {
        let rect = Rect::around(center, self.px(side), self.px(side));
        self.rounded(rect, side / 6.0, self.theme.on_dark.faded(0.92));
        self.piece(piece, rect.inset(self.px(2.0), self.px(2.0)));
    }

    pub fn region(&mut self, rect: Rect, target: Target) {
        self.regions.push(Region { rect, target });
    }

    /// Makes a rectangle take a click, and lights it while the pointer is on it.
    pub fn button(&mut self, rect: Rect, action: Action) {
        if self.pointer.is_some_and(|at| rect.contains(at)) {
            self.rounded(rect, 8.0, self.theme.text.faded(0.14));
        }
        self.region(rect, Target::Button(action));
    }
}
