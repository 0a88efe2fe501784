//! The show's state to pixels: a view, a pack and a canvas.

use std::time::Duration;

use crate::raster::{Canvas, Fonts, Frame, Outline, Rect, Size};
use crate::show::State;
use crate::show::control::Region;
use crate::view::pack::Pack;
use crate::view::{FrameOptions, View};

pub struct Screen {
    /// What a click would hit in the picture as it was last drawn.
    pub regions: Vec<Region>,
    pub next_change: Duration,
    canvas: Canvas,
    view: View,
    pub pack: Pack,
    fonts: Fonts,
}

impl Screen {
    pub fn new(size: Size, pack: Pack) -> Screen {
        Screen {
            regions: Vec::new(),
            next_change: Duration::MAX,
            canvas: Canvas::new(size),
            view: View::default(),
            pack,
            fonts: Fonts::builtin(),
        }
    }

    pub fn resize(&mut self, size: Size) {
        if size != self.canvas.size() {
            self.canvas = Canvas::new(size);
            self.view = View::default();
        }
    }

    pub fn use_pack(&mut self, pack: Pack) {
        pack.lend_faces(&mut self.fonts);
        self.pack = pack;
        self.forget_all();
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn take_missing_glyphs(&self) -> Vec<String> {
        self.fonts.take_missing()
    }

    pub fn add_glyphs(&mut self, outlines: Vec<(String, Option<Outline>)>) {
        self.fonts.add_installed(outlines);
        self.forget_all();
    }

    /// Sprites, glyphs and measured text all belong to the pack and the fonts before.
    fn forget_all(&mut self) {
        self.canvas.clear_caches();
        self.view = View::default();
    }

    /// Drops what was kept of the last frame, which was another show's or which a panic left half changed.
    pub fn forget_frame(&mut self) {
        self.view = View::default();
        self.regions.clear();
        self.invalidate();
    }

    pub fn invalidate(&mut self) {
        self.canvas.invalidate();
    }

    /// Returns where the picture changed.
    pub fn draw(&mut self, state: &State, options: FrameOptions) -> Vec<Rect> {
        let scene = self.view.compose(state, self.canvas.size(), &self.fonts, &self.pack, options);
        self.regions = scene.regions;
        self.next_change = scene.next_change;
        self.canvas.draw(scene.elements, &self.pack, &self.fonts)
    }

    pub fn frame(&self) -> Frame<'_> {
        self.canvas.frame()
    }
}
