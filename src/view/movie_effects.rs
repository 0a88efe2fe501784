//! What a movie's events set off: bursts, call-outs, the flight to the tray, and the king's fall.

use shakmaty::Square;

use super::board::BoardView;
use super::builder::SceneBuilder;
use super::movie_trays::Trays;
use super::pack::Theme;
use super::text::Pen;
use crate::chess::kungfu::{Kind, Piece, Tick};
use crate::chess::movie::{GameEvent, king_squares};
use crate::raster::{Color, Element, Point, Rect, Shape};
use crate::show::items::{MovieItem, Pace};
use crate::show::words::{commentary, screen};
use crate::view::pack::Art;

/// These times are in ticks.
const BURST_TIME: f32 = 50.0;
const FLIGHT_TIME: f32 = 70.0;
const TOPPLE_TIME: f32 = 45.0;

/// A movie at the moment that is being drawn, which may lie between two ticks.
#[derive(Clone, Copy)]
pub struct MovieFrame<'a> {
    pub movie: &'a MovieItem,
    pub phase: f32,
}

impl MovieFrame<'_> {
    pub fn ticks_since(self, tick: Tick) -> f32 {
        (self.movie.run().now() - tick).0 as f32 + self.phase
    }

    /// The events whose effects may still show, each with its age in ticks.
    fn recent(self) -> impl Iterator<Item = (f32, GameEvent)> {
        let aged = self
            .movie
            .run()
            .story()
            .events
            .iter()
            .map(move |&(tick, event)| (self.ticks_since(tick) + self.movie.held_ticks(), event));
        aged.filter(|&(age, _)| age < MovieItem::REFUSAL.0 as f32)
    }

    /// Whether a capture has not reached its place in the tray yet.
    pub fn is_in_flight(self, side: shakmaty::Color, place: usize) -> bool {
        self.recent().any(|(age, event)| {
            age < FLIGHT_TIME && matches!(event, GameEvent::Captures { taker, tray_place, .. } if taker.color == side && tray_place == place)
        })
    }
}

/// Draws the effects that lie under the pieces.
pub fn draw_bursts(scene: &mut SceneBuilder, view: &BoardView, frame: MovieFrame) {
    let theme = scene.theme;
    for (age, event) in frame.recent().filter(|&(age, _)| age < BURST_TIME) {
        match event {
            GameEvent::Captures { square, .. } => view.burst(scene, square, age / BURST_TIME, theme.red),
            GameEvent::Promotes { square, .. } => view.burst(scene, square, age / BURST_TIME, theme.yellow),
            _ => {}
        }
    }
}

/// Draws the effects that lie over the pieces.
pub fn draw_overlays(scene: &mut SceneBuilder, view: &BoardView, frame: MovieFrame) {
    let theme = scene.theme;
    for (age, event) in frame.recent() {
        let (square, color) = match event {
            GameEvent::Refused(route) => {
                // It stays longer than other effects, since a lesson is pointing at it.
                scene.faded(3.0 * (1.0 - age / MovieItem::REFUSAL.0 as f32), |scene| {
                    view.arrow(scene, route.from, route.to, 0.08, theme.red.faded(0.6));
                    scene.shape(
                        Shape::Cross { side: view.part(0.7), width: view.part(0.17) },
                        view.center(route.to),
                        Color::WHITE,
                    );
                    scene.shape(
                        Shape::Cross { side: view.part(0.64), width: view.part(0.11) },
                        view.center(route.to),
                        theme.red,
                    );
                });
                continue;
            }
            GameEvent::Captures { taken, square, .. } if taken.kind == Kind::King => {
                draw_fall(scene, view, taken, square, age, frame.movie.pace());
                continue;
            }
            GameEvent::Captures { square, .. } => {
                draw_sparks(scene, view, square, age / BURST_TIME, 1.0);
                (square, theme.red)
            }
            GameEvent::Dodges { square, .. } => (square, theme.green),
            GameEvent::Promotes { square, .. } => (square, theme.yellow),
            _ => continue,
        };
        if let Some(words) =
            commentary::call_out(event).filter(|_| scene.has_effects && age < MovieItem::EFFECT.0 as f32)
        {
            // It jumps up at once and then stands, which is easier to read and cheaper to paint.
            let rise = view.part(0.3 + 0.3 * (age / 10.0).min(1.0));
            let at = view.center(square);
            let heights = [at.y - rise, at.y + view.part(0.8), at.y - view.part(0.8)];
            draw_tag(scene, view, frame.movie, &heights.map(|y| Point { y, ..at }), &words.text(), color);
        }
    }
}

/// Returns the first of the rectangles that covers no king.
fn first_off_kings(view: &BoardView, movie: &MovieItem, mut rects: impl Iterator<Item = Rect>) -> Option<Rect> {
    let kings = king_squares(movie.run().board(), movie.run().story());
    rects.find(|rect| kings.into_iter().all(|king| view.square(king).intersection(*rect).is_empty()))
}

/// Draws words on a small plate within the board, at the first of the `places` where it covers no king.
fn draw_tag(
    scene: &mut SceneBuilder,
    view: &BoardView,
    movie: &MovieItem,
    places: &[Point],
    words: &str,
    color: Color,
) {
    let pen = Pen::new(view.part(0.29), color.ink()).bold().centered().flat();
    let border = view.part(0.03);
    let (width, room) = (scene.fonts.width(words, pen.style) + view.part(0.3), view.rect.inset(2 * border, 2 * border));
    let plates = places.iter().map(|&at| {
        let mut plate = Rect::around(at, width, view.part(0.44));
        plate.x = plate.x.min(room.right() - plate.width).max(room.x);
        plate.y = plate.y.min(room.bottom() - plate.height).max(room.y);
        plate
    });
    let Some(plate) = first_off_kings(view, movie, plates) else { return };
    scene.push(Element::Rounded { rect: plate.inset(-border, -border), radius: view.part(0.13), color: Color::WHITE });
    scene.push(Element::Rounded { rect: plate, radius: view.part(0.1), color });
    scene.line(plate, words, pen);
}

/// `age` runs from 0 to 1, and `reach` is in squares.
fn draw_sparks(scene: &mut SceneBuilder, view: &BoardView, square: Square, age: f32, reach: f32) {
    const SPARKS: u8 = 10;
    if !scene.has_effects || age >= 0.7 {
        return;
    }
    let left = 1.0 - age / 0.7;
    let center = view.center(square);
    for spark in 0..SPARKS {
        let distance = view.cell as f32 * reach * (0.25 + (1.0 - left * left) * [0.75, 0.5][usize::from(spark % 2)]);
        let (down, across) = (std::f32::consts::TAU * (f32::from(spark) + 0.3) / f32::from(SPARKS)).sin_cos();
        let at = Point { x: center.x + (across * distance) as i32, y: center.y + (down * distance) as i32 };
        if view.rect.contains(at) {
            scene.shape(
                Shape::Disc { radius: view.part(0.085 * left) },
                at,
                [scene.theme.yellow, Color::WHITE][usize::from(spark % 2)],
            );
        }
    }
}

/// The king topples. In the held moment, all else grows dark.
fn draw_fall(scene: &mut SceneBuilder, view: &BoardView, king: Piece, square: Square, age: f32, pace: Pace) {
    if !scene.has_effects {
        return;
    }
    let is_held = matches!(pace, Pace::Held(_));
    if is_held {
        for part in view.rect.without(view.square(square).inset(-view.cell, -view.cell)) {
            scene.fill(part, Color::BLACK.faded(0.55));
        }
    }
    draw_sparks(scene, view, square, age / (2.0 * BURST_TIME), 2.4);
    let share = (age / TOPPLE_TIME).min(1.0);
    let tilt = (share * share * f32::from(Art::TILT_STEPS)) as u8;
    let side = view.part(2.0);
    let mut center = view.center(square);
    center.x = center.x.clamp(view.rect.x + side / 3, view.rect.right() - side / 3);
    center.y = center.y.clamp(view.rect.y + side / 3, view.rect.bottom() - side / 3);
    let opacity = if is_held { 1.0 } else { (MovieItem::EFFECT.0 as f32 - age) / 25.0 };
    scene.faded(opacity, |scene| {
        scene.shape(Shape::Glow { radius: view.part(0.66) }, center, scene.theme.yellow);
        let id = Art::FallingKing { color: king.color, tilt }.into();
        scene.push(Element::Sprite { id, rect: Rect::around(center, side, side), opacity: u8::MAX });
    });
}

/// Draws taken pieces on their way to the tray. With no tray, they fade where they stood.
pub fn draw_flights(scene: &mut SceneBuilder, view: &BoardView, frame: MovieFrame, trays: &Trays) {
    /// Each size is a sprite to prepare, so there are few.
    const SIZES: f32 = 4.0;
    for (age, event) in frame.recent().filter(|&(age, _)| age < FLIGHT_TIME) {
        let GameEvent::Captures { taker, taken, square, tray_place, .. } = event else { continue };
        let from = view.square(square);
        let share = age / FLIGHT_TIME;
        match trays.place(taker.color, tray_place).filter(|_| scene.has_effects) {
            _ if taken.kind == Kind::King && scene.has_effects => {}
            Some(to) => {
                let eased = share * share * (3.0 - 2.0 * share);
                let between = |start: i32, end: i32, share: f32| start + ((end - start) as f32 * share) as i32;
                let side = between(from.width, to.width, (eased * SIZES).round() / SIZES);
                let arc = (4.0 * share * (1.0 - share) * 0.8 * view.cell as f32) as i32;
                let center = Point {
                    x: between(from.center().x, to.center().x, eased),
                    y: between(from.center().y, to.center().y, eased) - arc,
                };
                scene.piece(taken, Rect::around(Point { y: center.y.max(side / 2), ..center }, side, side));
            }
            None => scene.faded(0.8 - 2.0 * share, |scene| scene.piece(taken, from)),
        }
    }
}

/// Says on the board that time is not running as usual.
pub fn draw_pace(scene: &mut SceneBuilder, view: &BoardView, movie: &MovieItem) {
    let theme = scene.theme;
    // The sign goes on the edge that is further from the fall.
    let decisive = movie.decisive_square().map(|square| view.center(square));
    let is_low = decisive.is_some_and(|at| at.y < view.rect.center().y);
    let (middle, y) = (view.rect.center().x, if is_low { view.rect.bottom() } else { view.rect.y });
    let places = [middle, view.rect.x, view.rect.right()].map(|x| Point { x, y });
    match movie.pace() {
        Pace::Hurried => draw_tag(scene, view, movie, &places, &screen::hurried(Pace::HURRY_FACTOR), theme.blue),
        Pace::Replay => draw_tag(scene, view, movie, &places, &screen::REPLAY.text(), theme.red),
        Pace::Normal | Pace::Slowed | Pace::Held(_) => {}
    }
    // A challenge's position is studied during the countdown, so the panel counts for it.
    if !movie.countdown.is_zero() && !movie.has_instruction() {
        let shifts =
            [0, -2, 2].into_iter().flat_map(|down| [0, -2, 2].map(|across| (across * view.cell, down * view.cell)));
        let disc = Rect::around(view.rect.center(), view.part(3.0), view.part(3.0));
        let center = first_off_kings(view, movie, shifts.map(|(x, y)| disc.moved(x, y))).unwrap_or(disc).center();
        scene.shape(Shape::Disc { radius: view.part(1.5) }, center, theme.background_bottom.faded(1.0 - Theme::TINT));
        scene.shape(Shape::Ring { radius: view.part(1.5), width: view.part(0.1) }, center, theme.accent);
        let pen = Pen::new(view.part(2.0), theme.text).bold().centered().flat();
        scene.line(
            Rect::around(center, view.part(3.0), view.part(3.0)),
            &movie.countdown.as_secs_f32().ceil().to_string(),
            pen,
        );
    }
}
