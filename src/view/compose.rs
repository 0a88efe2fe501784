//! A whole frame: the background, the item or the one that is fading out, and what lies over them.

use std::time::Duration;

use super::board::BoardView;
use super::builder::{Scene, SceneBuilder};
use super::context::Context;
use super::game_panel::GameMemory;
use super::layout::{HEADER_HEIGHT, Layout};
use super::movie_effects::MovieFrame;
use super::notice::NoticeLayout;
use super::records;
use super::reuse::KeptParts;
use super::text::Passage;
use super::{
    document, game_board, game_panel, header, league, list, movie_board, movie_effects, movie_panel, notice, overlays,
    panel, phones, qr, slide, square, studio, table, ticker, wall,
};
use crate::raster::{Fonts, Picture, Rect, Size};
use crate::show::content::OwnPage;
use crate::show::items::{GameItem, Item};
use crate::show::playlist::Effects;
use crate::show::records::Span;
use crate::show::words::screen;
use crate::show::{PhoneOffer, Showing, State};
use crate::view::pack::Pack;

/// The share of a fade after which the old item is gone and the new one appears. No frame has to paint both.
const FADE_OUT_SHARE: f32 = 0.4;

/// A still or an export leaves out nothing but, if asked, the panel.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameOptions {
    pub board_only: bool,
    /// There has been no input and no news since the last frame, so parts of that one may do.
    pub only_time_passed: bool,
    /// Another frame will follow at once.
    pub is_moving: bool,
    /// Whether fades and bursts are left out, which spares a slow machine.
    pub reduces_effects: bool,
    /// The debug overlay shows how long the last frame took.
    pub last_frame_cost: Duration,
}

/// It keeps only what is costly to lay out again, and how far a list is scrolled.
#[derive(Default)]
pub struct View {
    memory: Memory,
    first_row: usize,
    code: phones::CodeMemory,
    kept: KeptParts,
}

#[derive(Default)]
struct Memory {
    game: GameMemory,
    passage: Passage,
    notice: Option<NoticeLayout>,
}

impl View {
    pub fn compose(&mut self, state: &State, size: Size, fonts: &Fonts, pack: &Pack, options: FrameOptions) -> Scene {
        self.kept.drop_if_stale(state, options);
        let whole = size.rect();
        let above_ticker = if options.board_only { size } else { ticker::room(size, state) };
        let layout_of = |showing: Option<&Showing>| match options.board_only {
            true => Layout::board_only(size),
            false => Layout::for_item(
                showing.map(|showing| &showing.item),
                above_ticker,
                header::row_height(pack, HEADER_HEIGHT),
            ),
        };
        let is_leaving = state.fade < FADE_OUT_SHARE && !options.reduces_effects;
        let layout = layout_of(if is_leaving { state.leaving } else { state.showing });
        let moves_board = state.leaving.is_some() && layout_of(state.leaving).board != layout_of(state.showing).board;
        let phones = state.phones.filter(|_| !options.board_only);
        let offer = phones.and_then(|phones| phones.offer.zip(self.code.code_for(phones)));
        let layout = if offer.is_some() { layout.with_code() } else { layout };
        let square_lesson = square::lesson(state, size).filter(|_| !options.board_only);
        let unit = state
            .studio
            .map(|_| studio::unit(size))
            .or(square_lesson.map(|_| square::unit(size)))
            .unwrap_or(layout.unit);
        let mut scene = SceneBuilder::new(fonts, pack, unit, state.ui.pointer.map(|(at, _)| at), state.clock);
        let effects = state.showing.and_then(|showing| showing.settings.effects).unwrap_or(pack.theme.effects);
        scene.reduces_effects = options.reduces_effects;
        scene.has_effects = effects == Effects::Full && !options.reduces_effects;
        if let Some(absence) = state.sleep {
            overlays::sleep(&mut scene, whole, absence, state.clock);
            return scene.finish();
        }

        let screen = if options.board_only { size } else { beside_rail(above_ticker, state) };
        let context = Context { phones, ..Context::new(state, screen, &layout) };
        draw_background(&mut scene, whole);
        if let Some(editor) = state.studio {
            studio::draw(&mut scene, editor, size, context);
            return scene.finish();
        } else if let Some(movie) = square_lesson {
            square::draw(&mut scene, movie, size, context);
            return scene.finish();
        }
        let board_opacity = self.draw_stage(&mut scene, state, context, moves_board);
        let has_panel = board_opacity > 0.0 && !options.board_only;
        if has_panel {
            scene.faded(board_opacity, |scene| {
                scene.reusing(&mut self.kept.header, |scene| header::draw(scene, state, context))
            });
        }
        if let Some((offer, code)) = &offer {
            let rail = phones::rail(above_ticker);
            let letters = phones.map_or("", |phones| &phones.access.code);
            scene.faded(board_opacity - context.buttons_opacity, |scene| qr::draw(scene, code, layout.code));
            scene.faded(1.0 - board_opacity, |scene| phones::draw_in_rail(scene, code, *offer, letters, rail));
        }
        if let Some(timer) = state.ui.invitation.timer.filter(|_| has_panel) {
            scene.faded(timer.opacity(), |scene| draw_invitation(scene, offer, context));
        }
        let [_, strip, ..] = whole.without(above_ticker.rect());
        let ticker = state.ticker.filter(|_| !strip.is_empty());
        let ticker_change = ticker.map_or(Duration::MAX, |ticker| ticker::draw(&mut scene, ticker, strip));
        if state.problems > 0 && !options.board_only {
            overlays::problem_sign(&mut scene, whole, state.problems);
        }
        if state.shows_debug {
            let board = BoardView::new(layout.board, context.flipped);
            overlays::debug(&mut scene, state, &board, options.last_frame_cost);
        }
        match &state.ui.overlay {
            Some(overlay) => list::draw(&mut scene, overlay, above_ticker, state.ui.uses_remote, &mut self.first_row),
            None => self.first_row = 0,
        }
        // Over the panel, a message hides no piece from someone who is playing.
        let toast_area = if has_panel && state.ui.overlay.is_none() {
            layout.header.union(layout.panel)
        } else {
            above_ticker.rect().inset(above_ticker.width / 4, above_ticker.height / 60)
        };
        overlays::toast(&mut scene, state.ui, toast_area, layout.header);
        let scene = scene.finish();
        Scene { next_change: scene.next_change.min(ticker_change), ..scene }
    }

    /// Draws the item, or the one that is fading out. Returns the opacity of the large board.
    fn draw_stage(&mut self, scene: &mut SceneBuilder, state: &State, context: Context, moves_board: bool) -> f32 {
        let layout = context.layout;
        let board = BoardView::new(layout.board, context.flipped);
        let fade = if scene.reduces_effects { 1.0 } else { state.fade };
        let (visible, opacity) = if fade < FADE_OUT_SHARE {
            (state.leaving, 1.0 - fade / FADE_OUT_SHARE)
        } else {
            (state.showing, 1.0 - (1.0 - fade) / (1.0 - FADE_OUT_SHARE))
        };
        // The board stays put from one item to the next, unless one of them has none or has it elsewhere.
        let has_board = |showing: &Showing| has_main_board(&showing.item);
        let board_opacity =
            if !moves_board && state.leaving.is_none_or(has_board) && state.showing.is_none_or(has_board) {
                1.0
            } else if visible.is_some_and(has_board) {
                opacity
            } else {
                0.0
            };
        if board_opacity > 0.0 {
            scene.faded(board_opacity, |scene| {
                scene.reusing(&mut self.kept.squares, |scene| board.draw_squares(scene, layout.frame))
            });
        }
        if state.showing.is_none() {
            board.draw_position(scene, &shakmaty::Board::new());
            panel::message(scene, layout.panel, &screen::OPENING.text(), "", &mut Passage::default());
        }
        let has_flight = !state.flight.is_empty() && scene.has_effects && !moves_board;
        if let Some(showing) = visible.filter(|_| opacity > 0.0) {
            scene.regions.clear();
            scene.faded(opacity, |scene| self.draw_item(scene, showing, context, !has_flight));
        }
        if has_flight {
            board.take_clicks(scene);
            board.draw_journeys(scene, state.flight, fade);
        }
        board_opacity
    }

    fn draw_item(&mut self, scene: &mut SceneBuilder, showing: &Showing, context: Context, shows_pieces: bool) {
        let context = Context { serial: showing.serial, flipped: showing.flipped, ..context };
        let board = BoardView::new(context.layout.board, showing.flipped);
        let has_panel = !context.layout.panel.is_empty();
        let memory = &mut self.memory;
        let kept_panel = &mut self.kept.panel;
        let mut draw_game = |scene: &mut SceneBuilder, game: &GameItem| {
            if shows_pieces {
                game_board::draw(scene, &board, game, context.helperlines);
            }
            if has_panel {
                scene.reusing(kept_panel, |scene| game_panel::draw(scene, game, context, &mut memory.game));
            }
        };
        match &showing.item {
            Item::Movie(movie) => {
                let frame = MovieFrame { movie, phase: movie.phase(context.speed) };
                let trays = movie_panel::trays(scene, movie, context);
                if has_panel {
                    scene.reusing(kept_panel, |scene| movie_panel::draw(scene, movie, context, &mut memory.passage));
                    trays.draw_pieces(scene, frame);
                }
                if shows_pieces {
                    movie_board::draw(scene, &board, frame, context);
                    movie_effects::draw_flights(scene, &board, frame, &trays);
                }
            }
            Item::Game(game) => draw_game(scene, game),
            Item::Wall(wall) => match &wall.enlarged {
                Some(tile) => draw_game(scene, &tile.item),
                None => wall::draw(scene, wall, context),
            },
            Item::Slide(slide) => slide::draw(scene, slide, context),
            Item::Notice(notice) => notice::draw(scene, notice, context, &mut memory.notice),
            Item::Document(document) => document::draw(scene, document, context),
            Item::Table(item) => table::draw(scene, item, context),
            Item::Page(item) => match item.page {
                OwnPage::League => league::draw(scene, item.share_built(), context),
                OwnPage::Records(span) => records::draw(scene, span, item.share_built(), context),
                OwnPage::BestWin => records::draw(scene, Span::Week, item.share_built(), context),
            },
            Item::Message(message) => {
                board.draw_position(scene, &shakmaty::Board::new());
                panel::message(
                    scene,
                    context.layout.panel,
                    &message.heading.text(),
                    &message.advice.text(),
                    &mut memory.passage,
                );
            }
        }
        if let Some(banner) = showing.item.chess().and_then(|item| item.banner()).filter(|_| shows_pieces) {
            overlays::banner(scene, &board, banner);
        }
    }
}

fn draw_background(scene: &mut SceneBuilder, rect: Rect) {
    match scene.pack.background() {
        Some(picture) => scene.picture(picture.clone(), rect),
        None => scene.plain_background(rect),
    }
}

/// Invites phones if they may play, or else pads.
fn draw_invitation(scene: &mut SceneBuilder, offer: Option<(PhoneOffer, Picture)>, context: Context) {
    let layout = context.layout;
    if let Some(((PhoneOffer::Play, code), phones)) = offer.zip(context.phones) {
        phones::draw_invitation(scene, &code, phones, context);
    } else if context.has_pad {
        overlays::invitation(scene, layout.panel.union(layout.footer));
    }
}

/// Returns how much of the screen an item gets that would fill it.
pub fn room(screen: Size, state: &State) -> Size {
    beside_rail(ticker::room(screen, state), state)
}

/// What the phones' code leaves of `size`.
fn beside_rail(size: Size, state: &State) -> Size {
    let rail = state.phones.map(|_| phones::rail(size)).unwrap_or_default();
    if size.height > size.width {
        Size { height: size.height - rail.height, ..size }
    } else {
        Size { width: size.width - rail.width, ..size }
    }
}

fn has_main_board(item: &Item) -> bool {
    match item {
        Item::Wall(wall) => wall.enlarged.is_some(),
        Item::Slide(_) | Item::Notice(_) | Item::Document(_) | Item::Table(_) | Item::Page(_) => false,
        Item::Movie(_) | Item::Game(_) | Item::Message(_) => true,
    }
}
