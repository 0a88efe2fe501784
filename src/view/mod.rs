//! The player's state to a scene: a list of things to draw, and the regions that take a click.

mod board;
mod builder;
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
mod slide;
mod text;
mod wall;
mod wall_grid;

use std::time::Duration;

use self::board::BoardView;
use self::builder::SceneBuilder;
use self::layout::Layout;
pub use self::slide::slide_id;
use crate::control::Region;
use crate::pack::{Art, Theme};
use crate::raster::{Element, Fonts, Size};
use crate::show::stage::{GameStage, Stage};
use crate::show::{Player, Showing};

/// What a frame may leave out. A still or an export leaves out nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameOptions {
    /// Only pieces have moved, so the last frame's panel will do. Laying it out costs more than
    /// painting a glide.
    pub reuses_panel: bool,
    /// For a slow machine: no fades and no bursts.
    pub reduces_effects: bool,
}

#[derive(Clone)]
pub struct Scene {
    pub elements: Vec<Element>,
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
    /// The board's squares and coordinates, the header, and the panel, as they were last laid out.
    kept: [Option<Scene>; 3],
}

#[derive(Default)]
struct Memory {
    move_list: Option<move_list::MoveList>,
    passage: text::Passage,
}

impl View {
    pub fn forget_layouts(&mut self) {
        (self.memories, self.kept) = Default::default();
    }

    pub fn compose(
        &mut self,
        player: &Player,
        size: Size,
        fonts: &Fonts,
        theme: &Theme,
        options: FrameOptions,
    ) -> Scene {
        if !options.reuses_panel || player.leaving.is_some() {
            self.kept = Default::default();
        }
        let layout = if self.board_only { Layout::board_only(size) } else { Layout::new(size) };
        let mut scene = SceneBuilder::new(fonts, theme, layout.unit, player.pointer.map(|(at, _)| at));
        scene.reduces_effects = options.reduces_effects;
        scene.push(if theme.has_background {
            Element::Sprite { id: Art::Background.into(), rect: size.rect(), opacity: u8::MAX }
        } else {
            Element::Backdrop { rect: size.rect(), top: theme.background_top, bottom: theme.background_bottom }
        });
        let board = BoardView::new(layout.board, player.showing.as_ref().is_some_and(|showing| showing.flipped));

        // The old item is gone before the new one is solid, so that their texts never tangle.
        let fade = if options.reduces_effects { 1.0 } else { player.fade() };
        let layers = [(&player.leaving, 1.0 - fade * 2.0), (&player.showing, fade * 1.6 - 0.6)];
        let layers = layers.into_iter().filter_map(|(showing, opacity)| Some((showing.as_ref()?, opacity)));
        // The board stays put from one item to the next, unless one of them has none.
        let with_board = layers.clone().filter(|(showing, _)| has_main_board(&showing.stage));
        let presence = match with_board.clone().count() == layers.clone().count() {
            true => 1.0,
            false => with_board.map(|(_, opacity)| opacity).sum(),
        };
        if presence > 0.0 {
            scene.faded(presence, |scene| {
                scene.keeping(&mut self.kept[0], |scene| board.draw_squares(scene, layout.frame))
            });
        }
        for (showing, opacity) in layers.filter(|&(_, opacity)| opacity > 0.0) {
            scene.regions.clear();
            scene.faded(opacity, |scene| self.draw_item(scene, player, showing, &layout, size));
        }
        if !self.board_only && presence > 0.0 {
            scene.faded(presence, |scene| {
                scene.keeping(&mut self.kept[1], |scene| panel::header(scene, player, layout.header))
            });
        }
        if player.debug {
            overlays::debug(&mut scene, player, &board, self.frame_cost);
        }
        match &player.overlay {
            Some(overlay) => sheet::draw(&mut scene, overlay, size, &mut self.first_row),
            None => self.first_row = 0,
        }
        // Over the panel, a message hides no piece from someone who is playing.
        let has_panel = presence > 0.0 && !self.board_only && player.overlay.is_none();
        overlays::toast(
            &mut scene,
            player,
            if has_panel {
                layout.header.union(layout.panel)
            } else {
                size.rect().inset(size.width / 4, size.height / 60)
            },
            layout.header,
        );
        scene.into_scene()
    }

    fn draw_item(&mut self, scene: &mut SceneBuilder, player: &Player, showing: &Showing, layout: &Layout, size: Size) {
        let board = BoardView::new(layout.board, showing.flipped);
        let memory = &mut self.memories[(showing.serial % 2) as usize];
        let kept = &mut self.kept[2];
        let mut draw_game = |scene: &mut SceneBuilder, game: &GameStage| {
            game_board::draw(scene, &board, game, player.helperlines);
            if !self.board_only {
                scene.keeping(kept, |scene| game_panel::draw(scene, layout, game, showing, player, memory));
            }
        };
        match &showing.stage {
            Stage::Movie(movie) => {
                movie_board::draw(scene, &board, movie, player);
                if !self.board_only {
                    scene.keeping(kept, |scene| {
                        movie_panel::draw(scene, layout, movie, showing.flipped, player, memory)
                    });
                }
            }
            Stage::Game(game) => draw_game(scene, game),
            Stage::Wall(wall) => match &wall.enlarged {
                Some(tile) => draw_game(scene, &tile.stage),
                None => wall::draw(scene, size, wall, showing.flipped, player),
            },
            Stage::Picture(picture) => {
                slide::draw(scene, size, showing, picture);
                panel::buttons(scene, player, layout.header);
            }
            Stage::Notice { heading, advice } => {
                board.draw_position(scene, &shakmaty::Board::new());
                panel::notice(scene, layout.panel, heading, advice, &mut memory.passage);
            }
        }
        if let Some(banner) = showing.stage.banner() {
            overlays::banner(scene, &board, banner);
        }
    }
}

fn has_main_board(stage: &Stage) -> bool {
    match stage {
        Stage::Wall(wall) => wall.enlarged.is_some(),
        Stage::Picture(_) => false,
        _ => true,
    }
}
