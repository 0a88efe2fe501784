//! Collects a scene. Sizes given as `f32` are design units: pixels at 1080p.

use super::Scene;
use crate::control::{Action, ClickTarget, Region};
use crate::kungfu::Piece;
use crate::pack::{Art, Theme};
use crate::raster::{Color, Element, Fonts, Point, Rect, Shape};

/// The smallest text that can be read across a room.
pub const SMALL: f32 = 28.0;

pub struct SceneBuilder<'a> {
    pub fonts: &'a Fonts,
    pub theme: &'a Theme,
    pub regions: Vec<Region>,
    pub reduces_effects: bool,
    elements: Vec<Element>,
    unit: f32,
    opacity: f32,
    pointer: Option<Point>,
}

impl<'a> SceneBuilder<'a> {
    pub fn new(fonts: &'a Fonts, theme: &'a Theme, unit: f32, pointer: Option<Point>) -> SceneBuilder<'a> {
        SceneBuilder {
            fonts,
            theme,
            regions: Vec::new(),
            reduces_effects: false,
            elements: Vec::with_capacity(256),
            unit,
            opacity: 1.0,
            pointer,
        }
    }

    pub fn into_scene(self) -> Scene {
        Scene { elements: self.elements, regions: self.regions }
    }

    pub fn px(&self, units: f32) -> i32 {
        (units * self.unit).round() as i32
    }

    /// Draws with less opacity.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.opacity;
        self.opacity *= if self.reduces_effects { f32::from(opacity > 0.25) } else { opacity.clamp(0.0, 1.0) };
        draw(self);
        self.opacity = outer;
    }

    /// Draws what is kept, or else draws and keeps it. What is fading is never kept.
    pub fn keeping(&mut self, kept: &mut Option<Scene>, draw: impl FnOnce(&mut Self)) {
        if let Some(Scene { elements, regions }) = kept {
            self.elements.extend_from_slice(elements);
            return self.regions.extend_from_slice(regions);
        }
        let (elements, regions) = (self.elements.len(), self.regions.len());
        draw(self);
        *kept = (self.opacity == 1.0)
            .then(|| Scene { elements: self.elements[elements..].to_vec(), regions: self.regions[regions..].to_vec() });
    }

    pub fn push(&mut self, mut element: Element) {
        let alpha = match &mut element {
            Element::Fill { color, .. }
            | Element::Rounded { color, .. }
            | Element::Shape { color, .. }
            | Element::Text { color, .. } => &mut color.alpha,
            Element::Sprite { opacity, .. } => opacity,
            Element::Backdrop { .. } | Element::Checker { .. } => &mut 255,
        };
        *alpha = (f32::from(*alpha) * self.opacity + 0.5) as u8;
        if *alpha > 0 && !element.bounds().is_empty() {
            self.elements.push(element);
        }
    }

    /// Fades what has no opacity of its own, by covering it with the background's colour.
    pub fn veil(&mut self, rect: Rect) {
        if self.opacity < 1.0 {
            let color = Color::rgb(self.theme.background_top.mix(self.theme.background_bottom, 1, 2) & 0xff_ffff);
            self.elements.push(Element::Fill { rect, color: color.faded(1.0 - self.opacity) });
        }
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.push(Element::Fill { rect, color });
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        self.push(Element::Rounded { rect, radius: self.px(radius), color });
    }

    pub fn card(&mut self, rect: Rect) {
        self.rounded(rect, 12.0, self.theme.card);
    }

    pub fn shape(&mut self, shape: Shape, at: Point, color: Color) {
        self.push(Element::Shape { shape, at, color });
    }

    pub fn piece(&mut self, piece: Piece, rect: Rect) {
        self.push(Element::Sprite { id: Art::Piece(piece).into(), rect, opacity: u8::MAX });
    }

    /// A piece on a small square of its own, since a black one would be lost on the panel.
    pub fn chip(&mut self, piece: Piece, center: Point, side: f32) {
        let rect = Rect::around(center, self.px(side), self.px(side));
        self.rounded(rect, side / 6.0, self.theme.on_dark.faded(0.92));
        self.piece(piece, rect.inset(self.px(2.0), self.px(2.0)));
    }

    pub fn region(&mut self, rect: Rect, target: ClickTarget) {
        self.regions.push(Region { rect, target });
    }

    /// Makes a rectangle take a click, and lights it while the pointer is on it.
    pub fn button(&mut self, rect: Rect, action: Action) {
        if self.pointer.is_some_and(|at| rect.contains(at)) {
            self.rounded(rect, 8.0, self.theme.text.faded(0.14));
        }
        self.region(rect, ClickTarget::Button(action));
    }
}
