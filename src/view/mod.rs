//! The player's state to a scene: a list of things to draw, and the regions that take a click.

mod board;
mod easel;
mod game_board;
mod game_panel;
mod helperlines;
mod layout;
mod move_list;
mod movie_board;
mod movie_panel;
mod overlays;
mod panel;
mod sheet;
mod text;

use std::time::Duration;

use self::board::BoardView;
use self::easel::Easel;
use self::layout::Layout;
use crate::control::Region;
use crate::pack::{Art, Theme};
use crate::raster::{Fonts, Item, Size};
use crate::show::stage::Stage;
use crate::show::{Player, Showing};

pub struct Scene {
    pub items: Vec<Item>,
    pub regions: Vec<Region>,
}

/// It keeps only what is costly to lay out again, and how far lists are scrolled.
#[derive(Default)]
pub struct View {
    /// Leaves out the panel.
    pub board_only: bool,
    /// What the last frame took, for the debug overlay.
    pub frame_cost: Duration,
    /// For the item on screen and the one that is fading out, by the parity of their serials.
    memories: [Memory; 2],
    first_row: usize,
}

#[derive(Default)]
struct Memory {
    move_list: Option<move_list::MoveList>,
    passage: text::Passage,
}

impl View {
    pub fn forget_layouts(&mut self) {
        self.memories = Default::default();
    }

    pub fn compose(&mut self, player: &Player, size: Size, fonts: &Fonts, theme: &Theme) -> Scene {
        let layout = if self.board_only { Layout::board_only(size) } else { Layout::new(size) };
        let mut easel = Easel::new(fonts, theme, layout.unit, player.pointer.map(|(at, _)| at));
        easel.push(if theme.has_background {
            Item::Sprite { id: Art::Background.into(), rect: size.rect(), opacity: u8::MAX }
        } else {
            Item::Backdrop { rect: size.rect(), top: theme.background_top, bottom: theme.background_bottom }
        });
        let board = BoardView::new(layout.board, player.showing.as_ref().is_some_and(|showing| showing.flipped));
        board.draw_squares(&mut easel, layout.frame);

        // The old item is gone before the new one is solid, so that their texts never tangle.
        let fade = player.fade();
        for (showing, opacity) in [(&player.leaving, 1.0 - fade * 2.0), (&player.showing, fade * 1.6 - 0.6)] {
            if let Some(showing) = showing.as_ref().filter(|_| opacity > 0.0) {
                easel.regions.clear();
                easel.faded(opacity, |easel| self.draw_item(easel, player, showing, &layout));
            }
        }
        if !self.board_only {
            panel::header(&mut easel, player, layout.header);
        }
        if player.debug {
            overlays::debug(&mut easel, player, &board, self.frame_cost);
        }
        match &player.overlay {
            Some(overlay) => sheet::draw(&mut easel, overlay, size, &mut self.first_row),
            None => self.first_row = 0,
        }
        overlays::toast(&mut easel, player, layout.board);
        easel.into_scene()
    }

    fn draw_item(&mut self, easel: &mut Easel, player: &Player, showing: &Showing, layout: &Layout) {
        let board = BoardView::new(layout.board, showing.flipped);
        let memory = &mut self.memories[(showing.serial % 2) as usize];
        match &showing.stage {
            Stage::Movie(movie) => {
                movie_board::draw(easel, &board, movie, player);
                if !self.board_only {
                    movie_panel::draw(easel, layout, movie, showing.flipped, player, memory);
                }
            }
            Stage::Game(game) => {
                game_board::draw(easel, &board, game, player.helperlines);
                if !self.board_only {
                    game_panel::draw(easel, layout, game, showing, player, memory);
                }
            }
            Stage::Notice { heading, advice } => {
                board.draw_position(easel, &shakmaty::Board::new());
                panel::notice(easel, layout.panel, heading, advice, &mut memory.passage);
            }
        }
        if let Some(banner) = showing.stage.banner() {
            overlays::banner(easel, &board, banner);
        }
    }
}
