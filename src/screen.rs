//! A player to pixels. The window, the console, export, tests and benchmarks all draw through it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::control::Region;
use crate::pack::Pack;
use crate::raster::{Bitmap, Canvas, Fonts, Frame, Rect, Size, SpriteId, Sprites};
use crate::show::Player;
use crate::show::stage::Stage;
use crate::view::{FrameOptions, View, slide_id};

struct Look {
    name: Option<PathBuf>,
    pack: Pack,
    fonts: Fonts,
}

pub struct Screen {
    canvas: Canvas,
    view: View,
    /// Opened by the first frame.
    look: Option<Look>,
    regions: Vec<Region>,
}

impl Screen {
    pub fn new(size: Size) -> Screen {
        Screen { canvas: Canvas::new(size), view: View::default(), look: None, regions: Vec::new() }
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
            self.view.forget_layouts();
        }
    }

    /// Makes the next [`Screen::draw`] paint everything.
    pub fn invalidate(&mut self) {
        self.canvas.invalidate();
    }

    /// For another player, whose items are counted anew.
    pub fn forget_layouts(&mut self) {
        self.view.forget_layouts();
    }

    /// Drops all that was kept from frame to frame, which a panic may have left half changed.
    pub fn reset(&mut self) {
        (self.look, self.regions) = Default::default();
    }

    /// Takes up changes to the pack's files. Call it about once a second.
    pub fn check_files(&mut self) {
        self.look.take_if(|look| look.pack.has_changed());
    }

    /// What went wrong with the pack's files.
    pub fn take_messages(&mut self) -> Vec<String> {
        self.look.iter().flat_map(|look| look.pack.take_messages()).collect()
    }

    /// Returns where the picture changed.
    pub fn draw(&mut self, player: &Player) -> Vec<Rect> {
        self.draw_with(player, FrameOptions::default())
    }

    pub fn draw_with(&mut self, player: &Player, options: FrameOptions) -> Vec<Rect> {
        let name = player.pack();
        self.look.take_if(|look| look.name.as_deref() != name);
        let Look { pack, fonts, .. } = self.look.get_or_insert_with(|| {
            // Sprites, glyphs and measured text all belong to the pack before.
            self.canvas = Canvas::new(self.canvas.size());
            self.view.forget_layouts();
            let pack = Pack::open(name);
            Look { name: name.map(Path::to_owned), fonts: pack.fonts(), pack }
        });
        let scene = self.view.compose(player, self.canvas.size(), fonts, &pack.theme, options);
        self.regions = scene.regions;
        self.canvas.draw(scene.elements, &Pictures { pack, player }, fonts)
    }

    pub fn frame(&self) -> Frame<'_> {
        self.canvas.frame()
    }

    /// What a click would hit in the picture as it was last drawn.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }
}

/// The pack's sprites, and the slides that are on screen.
struct Pictures<'a> {
    pack: &'a Pack,
    player: &'a Player,
}

impl Sprites for Pictures<'_> {
    fn sprite(&self, id: SpriteId, size: Size) -> Bitmap {
        let mut shown = self.player.showing.iter().chain(&self.player.leaving);
        match shown.find(|showing| slide_id(showing) == id).map(|showing| &showing.stage) {
            Some(Stage::Picture(picture)) => picture.scaled(size),
            _ => self.pack.sprite(id, size),
        }
    }
}
