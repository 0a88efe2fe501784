//! The pieces of the jade and contrast packs: one set of shapes in a square of 100, in two finishes.

use tiny_skia::Pixmap;

use crate::Result;
use crate::svg::render;

/// Colours are as SVG writes them.
pub struct Finish {
    /// From the left edge, through the shine and the middle, to the right edge.
    pub body: [&'static str; 4],
    /// Collars, bands and finials, likewise.
    pub trim: [&'static str; 4],
    pub outline: &'static str,
    pub outline_width: f32,
    pub detail: &'static str,
    /// A second outline, which sets the piece off from any square.
    pub halo: Option<&'static str>,
}

enum Part {
    Body(&'static str),
    Trim(&'static str),
    Ball { x: f32, y: f32, radius: f32 },
    Line(&'static str),
}

use Part::{Ball, Body, Line, Trim};

const BAND: Part = Trim("M31 74h38a3.2 3.2 0 0 1 0 6.4h-38a3.2 3.2 0 0 1 0-6.4z");
const FOOT: Part = Body("M22 91v-3q0-7 8-7.6h40q8 .6 8 7.6v3z");

const KING: &[Part] = &[
    Trim("M46.5 6.5h7v5.5h6v7h-6v10h-7v-10h-6v-7h6z"),
    Body("M33 75C31 63 16 58 16 45C16 31 37 28 50 46C63 28 84 31 84 45C84 58 69 63 67 75z"),
    Body("M50 61C46 49 40.5 42 40.5 35.5a9.5 9.5 0 0 1 19 0C59.5 42 54 49 50 61z"),
    Line("M37 67.5q13-4 26 0"),
    FOOT,
    BAND,
];
const QUEEN: &[Part] = &[
    Body("M33 75L16 31L34 51L32 20L44.5 47L50 15L55.5 47L68 20L66 51L84 31L67 75z"),
    Ball { x: 15.0, y: 29.0, radius: 5.0 },
    Ball { x: 31.5, y: 18.5, radius: 5.0 },
    Ball { x: 50.0, y: 13.5, radius: 5.0 },
    Ball { x: 68.5, y: 18.5, radius: 5.0 },
    Ball { x: 85.0, y: 29.0, radius: 5.0 },
    Line("M37 66q13-4 26 0"),
    FOOT,
    BAND,
];
const BISHOP: &[Part] = &[
    Body("M41 58q0 10-9 17h36q-9-7-9-17z"),
    Body("M50 17C38 26 31.5 34 31.5 42q0 8 7.5 13h22q7.5-5 7.5-13C68.5 34 62 26 50 17z"),
    Ball { x: 50.0, y: 13.5, radius: 5.0 },
    Trim("M37 54h26a3 3 0 0 1 0 6h-26a3 3 0 0 1 0-6z"),
    Line("M50 31v16M43 38h14"),
    FOOT,
    BAND,
];
const KNIGHT: &[Part] = &[
    Trim("M52 15C77 17 86 45 77 75h-17z"),
    Body(
        "M31 75C31 62 44 58 47 46C43 49 38 49 35 51C32 54 30 58.5 25.5 57.5C20 56 14.5 52 16 46.5\
         C19 40 26 33 29 26.5C31 22.5 34 20 37 19L37 9.5L45 16L51 9L54 19C69 25 75 48 69 75z",
    ),
    Line("M34.5 31.5l2.5-1.5M22.5 47.5l.5-.6M47 46q4-3 4.5-9"),
    FOOT,
    BAND,
];
const ROOK: &[Part] = &[
    Body("M35 39q1 20-4 36h38q-5-16-4-36z"),
    Body("M26.5 15h11v8h7v-8h11v8h7v-8h11v16l-6 6h-35l-6-6z"),
    Trim("M33.5 36h33a3 3 0 0 1 0 6h-33a3 3 0 0 1 0-6z"),
    FOOT,
    BAND,
];
const PAWN: &[Part] = &[
    Body("M42.5 53q0 18-11.5 28h38q-11.5-10-11.5-28z"),
    Body("M50 23a13.5 13.5 0 0 1 0 27a13.5 13.5 0 0 1 0-27z"),
    Trim("M38.5 48h23a3 3 0 0 1 0 6h-23a3 3 0 0 1 0-6z"),
    Body("M26 91v-3q0-7 7-7.6h34q7 .6 7 7.6v3z"),
];

const DISC: Part = Body("M50 12a38 38 0 0 1 0 76a38 38 0 0 1 0-76z");
/// Bishy, rooky, buddha and circle.
const EMBLEMS: [Part; 4] = [
    Line("M50 28C42 35 39 40 39 46q0 7 6 11l-7 13h24l-7-13q6-4 6-11C61 40 58 35 50 28zM45 57h10"),
    Line("M36 30h7v6h14v-6h7v13l-5 4v15l6 7h-30l6-7v-15l-5-4z"),
    Line("M50 26a7 7 0 0 1 0 14a7 7 0 0 1 0-14zM38 60q-1-15 12-15t12 15q9 2 8 7q-20 7-40 0q-1-5 8-7q12 5 24 0"),
    Line("M50 28a22 22 0 0 1 0 44a22 22 0 0 1 0-44z"),
];

pub fn piece(finish: &Finish, column: usize) -> Result<Pixmap> {
    draw(finish, &[KING, QUEEN, BISHOP, KNIGHT, ROOK, PAWN][column].iter().collect::<Vec<_>>())
}

pub fn token(finish: &Finish, column: usize) -> Result<Pixmap> {
    draw(finish, &[&DISC, &EMBLEMS[column]])
}

fn element(part: &Part, finish: &Finish) -> String {
    match part {
        Body(path) => format!("<path d='{path}' fill='url(#body)'/>"),
        Trim(path) => format!("<path d='{path}' fill='url(#trim)'/>"),
        Ball { x, y, radius } => format!("<circle cx='{x}' cy='{y}' r='{radius}' fill='url(#trim)'/>"),
        Line(path) => format!("<path d='{path}' fill='none' stroke='{}' stroke-width='3'/>", finish.detail),
    }
}

fn gradient(name: &str, colors: [&str; 4]) -> String {
    let stop = |(offset, color)| format!("<stop offset='{offset}' stop-color='{color}'/>");
    let stops: String = [0.0, 0.3, 0.62, 1.0].into_iter().zip(colors).map(stop).collect();
    format!("<linearGradient id='{name}'>{stops}</linearGradient>")
}

fn draw(finish: &Finish, parts: &[&Part]) -> Result<Pixmap> {
    const HALO: f32 = 4.0;
    let elements: String = parts.iter().map(|part| element(part, finish)).collect();
    let layer = |stroke: &str, width: f32| format!("<g stroke='{stroke}' stroke-width='{width}'>{elements}</g>");
    render(&format!(
        "{}{}{}{}",
        gradient("body", finish.body),
        gradient("trim", finish.trim),
        finish.halo.map(|halo| layer(halo, finish.outline_width + HALO)).unwrap_or_default(),
        layer(finish.outline, finish.outline_width),
    ))
}
