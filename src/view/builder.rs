//! Collects a scene. Sizes given as `f32` are design units: pixels at 1080p.

use std::time::Duration;

use crate::chess::kungfu::Piece;
use crate::raster::{Color, Element, Fonts, Group, Picture, Point, Rect, Shape};
use crate::show::ShowTime;
use crate::show::control::{Action, ClickTarget, Region};
use crate::view::pack::{Art, Pack, Theme};

/// Text that is smaller than this cannot be read across a room.
pub const SMALL: f32 = 28.0;

pub struct Scene {
    pub elements: Vec<Element>,
    pub regions: Vec<Region>,
    /// How long until an animated piece in it shows its next frame.
    pub next_change: Duration,
}

/// This part of a scene is kept for the next one.
pub struct ScenePart {
    group: Group,
    regions: Vec<Region>,
}

pub struct SceneBuilder<'a> {
    pub pack: &'a Pack,
    pub fonts: &'a Fonts,
    pub theme: &'a Theme,
    pub regions: Vec<Region>,
    /// Whether nothing fades, which spares a slow machine.
    pub reduces_effects: bool,
    /// Whether there are trails, bursts, call-outs and flying pieces.
    pub has_effects: bool,
    elements: Vec<Element>,
    unit: f32,
    opacity: f32,
    pointer: Option<Point>,
    clock: ShowTime,
    next_change: Duration,
}

impl<'a> SceneBuilder<'a> {
    pub fn new(
        fonts: &'a Fonts,
        pack: &'a Pack,
        unit: f32,
        pointer: Option<Point>,
        clock: ShowTime,
    ) -> SceneBuilder<'a> {
        SceneBuilder {
            fonts,
            pack,
            theme: &pack.theme,
            regions: Vec::new(),
            reduces_effects: false,
            has_effects: true,
            elements: Vec::with_capacity(64),
            unit,
            opacity: 1.0,
            pointer,
            clock,
            next_change: Duration::MAX,
        }
    }

    pub fn finish(self) -> Scene {
        Scene { elements: self.elements, regions: self.regions, next_change: self.next_change }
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
    pub fn reusing(&mut self, kept: &mut Option<ScenePart>, draw: impl FnOnce(&mut Self)) {
        if kept.is_none() {
            let first_element = self.elements.len();
            let first_region = self.regions.len();
            draw(self);
            *kept = (self.opacity == 1.0).then(|| ScenePart {
                group: Group::new(self.elements.drain(first_element..)),
                regions: self.regions.split_off(first_region),
            });
        }
        if let Some(part) = kept {
            self.elements.push(Element::Group(part.group.clone()));
            self.regions.extend_from_slice(&part.regions);
        }
    }

    pub fn push(&mut self, mut element: Element) {
        let alpha = match &mut element {
            Element::Fill { color, .. }
            | Element::Rounded { color, .. }
            | Element::Shape { color, .. }
            | Element::Text { color, .. } => &mut color.alpha,
            Element::Sprite { opacity, .. } | Element::Picture { opacity, .. } => opacity,
            Element::Backdrop { .. } | Element::Checker { .. } | Element::Group(_) => &mut 255,
        };
        *alpha = (f32::from(*alpha) * self.opacity + 0.5) as u8;
        if *alpha > 0 && !element.bounds().is_empty() {
            self.elements.push(element);
        }
    }

    /// A picture that fades is cheap to paint on the plain background, and dear on any other picture.
    pub fn picture(&mut self, picture: Picture, rect: Rect) {
        if picture.is_opaque() && self.opacity < 1.0 {
            self.plain_background(rect);
        }
        self.push(Element::Picture { picture, rect, opacity: u8::MAX });
    }

    pub fn plain_background(&mut self, rect: Rect) {
        self.push(Element::Backdrop { rect, top: self.theme.background_top, bottom: self.theme.background_bottom });
    }

    /// Fades what has no opacity of its own, by covering it with the background's colour.
    pub fn veil(&mut self, rect: Rect) {
        if self.opacity < 1.0 {
            let color = self.theme.background_top.blended(self.theme.background_bottom, 0.5);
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
        let (frame, left) = self.pack.frame_of(piece, self.clock.since_start());
        self.next_change = self.next_change.min(left);
        self.push(Element::Sprite { id: Art::Piece { piece, frame }.into(), rect, opacity: u8::MAX });
    }

    /// Draws a piece on a small square of its own, since a black one would be lost on the panel.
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
            self.rounded(rect, 8.0, self.theme.text.faded(Theme::TINT));
        }
        self.region(rect, ClickTarget::Button(action));
    }
}
