//! The board's geometry, and what movies and games both draw on it.

use shakmaty::{Board, File, Rank, Role, Square};

use super::builder::SceneBuilder;
use super::marks;
use super::text::Pen;
use crate::chess::kungfu::Piece;
use crate::chess::pgn::travel::{Journey, PlacedPiece, Spot};
use crate::raster::{Color, Element, Point, Rect, Shape};
use crate::show::control::ClickTarget;
use crate::view::pack::Art;

#[derive(Clone, Copy)]
pub struct BoardView {
    pub rect: Rect,
    pub cell: i32,
    pub flipped: bool,
}

impl BoardView {
    pub fn new(rect: Rect, flipped: bool) -> BoardView {
        BoardView { rect, cell: rect.width / 8, flipped }
    }

    /// Returns a share of a square's side, in pixels.
    pub fn part(&self, share: f32) -> i32 {
        marks::part(self.cell, share)
    }

    pub fn square(&self, spot: impl Into<Spot>) -> Rect {
        let Spot { file, rank } = spot.into();
        let (across, down) = if self.flipped { (7.0 - file, rank) } else { (file, 7.0 - rank) };
        let pixels = |squares: f32| (squares * self.cell as f32).round() as i32;
        Rect::new(self.rect.x + pixels(across), self.rect.y + pixels(down), self.cell, self.cell)
    }

    pub fn center(&self, spot: impl Into<Spot>) -> Point {
        self.square(spot).center()
    }

    pub fn draw_tiles(&self, scene: &mut SceneBuilder, frame: i32) {
        if frame > 0 {
            scene.push(Element::Rounded {
                rect: self.rect.inset(-frame, -frame),
                radius: frame / 2,
                color: scene.theme.frame,
            });
        }
        if scene.pack.has_board() {
            for (column, row) in (0..8).flat_map(|row| (0..8).map(move |column| (column, row))) {
                let rect = Rect::new(
                    self.rect.x + i32::from(column) * self.cell,
                    self.rect.y + i32::from(row) * self.cell,
                    self.cell,
                    self.cell,
                );
                let sprite = Art::BoardSquare { column, row }.into();
                scene.push(Element::Checker { rect, cell: self.cell, sprites: [sprite; 2] });
            }
        } else {
            let sprites = [true, false].map(|light| Art::Tile { light }.into());
            scene.push(Element::Checker { rect: self.rect, cell: self.cell, sprites });
        }
        scene.veil(self.rect);
    }

    /// Draws the squares with their coordinates, which go in the squares' corners if the frame is too thin for them.
    pub fn draw_squares(&self, scene: &mut SceneBuilder, frame: i32) {
        const MIN_TEXT_SIZE: i32 = 8;
        self.draw_tiles(scene, frame);

        let size = self.part(0.15).max(MIN_TEXT_SIZE);
        let (edge_file, edge_rank) = if self.flipped { (File::H, Rank::Eighth) } else { (File::A, Rank::First) };
        let files = File::ALL.map(|file| (Square::from_coords(file, edge_rank), file.char()));
        let ranks = Rank::ALL.map(|rank| (Square::from_coords(edge_file, rank), rank.char()));
        for (square, sign) in files.into_iter().chain(ranks).filter(|_| size * 3 <= self.cell) {
            let (mut cell, is_on_frame) = (self.square(square), frame >= size);
            let colors = scene.theme.coordinates;
            let on_square = if square.is_light() { colors.on_light } else { colors.on_dark };
            let color = if is_on_frame { colors.on_frame } else { on_square };
            let pen = Pen::new(size, color).bold().centered().flat();
            let place = match (is_on_frame, sign.is_ascii_digit()) {
                (true, true) => Rect::new(cell.x - frame, cell.y, frame, cell.height),
                (true, false) => Rect::new(cell.x, cell.bottom() - size / 10, cell.width, frame),
                (false, true) => cell.cut_top(size * 4 / 3).cut_left(size),
                (false, false) => cell.cut_bottom(size * 4 / 3).cut_right(size),
            };
            scene.line(place, sign.encode_utf8(&mut [0; 4]), pen);
        }
    }

    pub fn take_clicks(&self, scene: &mut SceneBuilder) {
        scene.region(self.rect, ClickTarget::Board { flipped: self.flipped });
    }

    pub fn draw_position(&self, scene: &mut SceneBuilder, position: &Board) {
        for (square, piece) in position {
            scene.piece(piece.into(), self.square(square));
        }
    }

    /// Draws a piece in the air over its shadow. `height` runs from 0 to 1.
    pub fn draw_lifted(&self, scene: &mut SceneBuilder, piece: Piece, spot: Spot, height: f32) {
        /// Each size is a sprite to prepare, so there are few.
        const SIZES: f32 = 5.0;
        let ground = self.square(spot);
        let shadow = Point { y: ground.y + self.part(0.72), ..ground.center() };
        scene.shape(Shape::Glow { radius: self.part(0.4) }, shadow, Color::BLACK.faded(0.4 * (height * 3.0).min(1.0)));
        let side = self.part(1.0 + 0.2 * (height * SIZES).round() / SIZES);
        let center = Point { y: ground.center().y - (self.cell as f32 * 0.3 * height) as i32, ..ground.center() };
        scene.piece(piece, Rect::around(center, side, side));
    }

    /// Draws a piece that is `progress` of the way through a jump.
    pub fn draw_jumper(&self, scene: &mut SceneBuilder, piece: Piece, spot: Spot, progress: f32) {
        self.draw_lifted(scene, piece, spot, 4.0 * progress * (1.0 - progress));
    }

    pub fn arrow(&self, scene: &mut SceneBuilder, from: Square, to: Square, width: f32, color: Color) {
        if from == to {
            return self.ring(scene, from, color);
        }
        // The arrow starts at the edge of the piece, and its tip stays just short of the centre.
        let (start, end) = (Spot::from(from), Spot::from(to));
        let length = start.distance(end);
        let (at, tip) = (self.center(start.towards(end, 0.3 / length)), self.center(end.towards(start, 0.08 / length)));
        scene.shape(
            Shape::Arrow { to: Point { x: tip.x - at.x, y: tip.y - at.y }, width: self.part(width) },
            at,
            color,
        );
    }

    pub fn ring(&self, scene: &mut SceneBuilder, square: Square, color: Color) {
        scene.shape(Shape::Ring { radius: self.part(0.48), width: self.part(0.075) }, self.center(square), color);
    }

    /// Draws a pad's cursor, whose dark rim shows on any tile.
    pub fn cursor(&self, scene: &mut SceneBuilder, square: Square, color: Color) {
        scene.shape(
            Shape::Frame { side: self.cell, width: self.part(0.11) },
            self.center(square),
            Color::BLACK.faded(0.8),
        );
        scene.shape(Shape::Frame { side: self.cell, width: self.part(0.085) }, self.center(square), color);
    }

    /// Marks a held piece's square, and each square that it may go to, with whether it takes something there.
    pub fn draw_choices(&self, scene: &mut SceneBuilder, from: Square, choices: impl Iterator<Item = (Square, bool)>) {
        let green = scene.theme.green;
        scene.fill(self.square(from), green.faded(0.5));
        for (square, is_capture) in choices {
            let radius = self.part(if is_capture { 0.5 } else { 0.16 });
            scene.shape(Shape::Disc { radius }, self.center(square), green.faded(0.8));
        }
    }

    pub fn draw_dragged(&self, scene: &mut SceneBuilder, piece: Piece, spot: Spot) {
        self.draw_lifted(
            scene,
            piece,
            Spot { file: spot.file.clamp(-0.5, 7.5), rank: spot.rank.clamp(-0.5, 7.5) },
            0.4,
        );
    }

    /// Draws pieces that are `progress` of the way, those that move over those that stand.
    pub fn draw_journeys(&self, scene: &mut SceneBuilder, journeys: &[Journey], progress: f32) {
        for is_moving in [false, true] {
            for journey in journeys.iter().filter(|journey| (journey.moves() && progress < 1.0) == is_moving) {
                let PlacedPiece { piece, spot, opacity, .. } = journey.at(progress);
                scene.faded(opacity, |scene| {
                    if is_moving && piece.role == Role::Knight {
                        self.draw_jumper(scene, piece.into(), spot, progress);
                    } else {
                        scene.piece(piece.into(), self.square(spot));
                    }
                });
            }
        }
    }

    /// Draws a flash and a ring that spreads from a square, as `age` runs from 0 to 1.
    pub fn burst(&self, scene: &mut SceneBuilder, square: Square, age: f32, color: Color) {
        /// Each step is a ring to prepare and a square to repaint.
        const STEPS: f32 = 8.0;
        if !scene.has_effects {
            return;
        }
        let age = (age * STEPS).floor() / STEPS;
        let spread = 1.0 - (1.0 - age) * (1.0 - age);
        let center = self.center(square);
        scene.shape(Shape::Glow { radius: self.part(0.62) }, center, color.faded(0.85 * (1.0 - age)));
        scene.shape(
            Shape::Ring { radius: self.part(0.35 + 0.35 * spread), width: self.part(0.05) },
            center,
            color.faded(1.0 - age),
        );
    }
}
