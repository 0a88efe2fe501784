//! A player to pixels. The window, the console, export, tests and benchmarks all draw through it.

use std::time::Duration;

use crate::control::Region;
use crate::pack::Pack;
use crate::raster::{Canvas, Fonts, Frame, Rect, Size};
use crate::show::Player;
use crate::view::View;

pub struct Screen {
    canvas: Canvas,
    view: View,
    fonts: Fonts,
    pack: Pack,
    regions: Vec<Region>,
}

impl Screen {
    pub fn new(size: Size) -> Screen {
        Screen {
            canvas: Canvas::new(size),
            view: View::default(),
            fonts: Fonts::builtin(),
            pack: Pack::builtin(),
            regions: Vec::new(),
        }
    }

    pub fn set_board_only(&mut self, board_only: bool) {
        self.view.board_only = board_only;
    }

    pub fn set_frame_cost(&mut self, cost: Duration) {
        self.view.frame_cost = cost;
    }

    pub fn resize(&mut self, size: Size) {
        if size != self.canvas.size() {
            self.canvas = Canvas::new(size);
        }
    }

    /// Makes the next [`Screen::draw`] paint everything.
    pub fn invalidate(&mut self) {
        self.canvas.invalidate();
    }

    /// Returns where the picture changed.
    pub fn draw(&mut self, player: &Player) -> Vec<Rect> {
        let scene = self.view.compose(player, self.canvas.size(), &self.fonts, &self.pack.theme);
        self.regions = scene.regions;
        self.canvas.draw(scene.items, &self.pack, &self.fonts)
    }

    pub fn frame(&self) -> Frame<'_> {
        self.canvas.frame()
    }

    /// What a click would hit in the picture as it was last drawn.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }
}
