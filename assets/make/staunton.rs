//! The pieces of the wood and light packs. They are drawn in a square of 100 whose middle is at x = 0, and lit from the top left.
//! Shading is in flat tones, which keeps exported GIFs small.

use tiny_skia::Pixmap;

use crate::Result;
use crate::svg::render;

/// Colours are as SVG writes them.
pub struct Colors {
    solid: Tones,
    trim: Tones,
    outline: &'static str,
    detail: &'static str,
}

struct Tones {
    shine: &'static str,
    body: &'static str,
    shade: &'static str,
}

const IVORY: Tones = Tones { shine: "#ffffff", body: "#fffcf4", shade: "#e2d4b8" };
const EBONY: Tones = Tones { shine: "#858998", body: "#34353e", shade: "#1f1f26" };
const SILVER: Tones = Tones { shine: "#dfe0e5", body: "#b3b6c1", shade: "#858998" };

pub const WHITE: Colors = Colors { solid: IVORY, trim: IVORY, outline: "#231a14", detail: "#231a14" };
pub const BLACK: Colors = Colors { solid: EBONY, trim: SILVER, outline: "#0a090c", detail: "#dfe0e5" };

const GLAZE: Tones = Tones { shine: "#ffffff", body: "#ffffff", shade: "#d3dfe9" };
const SKY: Tones = Tones { shine: "#d8ecf8", body: "#8fc3e4", shade: "#5d9cc6" };
const DEEP: Tones = Tones { shine: "#5f86a8", body: "#1f3b57", shade: "#132639" };

pub const PORCELAIN: Colors = Colors { solid: GLAZE, trim: GLAZE, outline: "#1b3550", detail: "#1b3550" };
pub const NAVY: Colors = Colors { solid: DEEP, trim: SKY, outline: "#0b1826", detail: "#d8ecf8" };

const OUTLINE_WIDTH: f32 = 6.2;
const SEAM_WIDTH: f32 = 1.8;

/// Later parts lie on top.
enum Part {
    Solid(&'static str),
    /// A solid with thin points, which get less shade.
    Fine(&'static str),
    /// A solid in the tones of the rings.
    Trim(&'static str),
    Ball {
        x: f32,
        y: f32,
        radius: f32,
    },
    Ring {
        y: f32,
        half_width: f32,
    },
    Groove(&'static str),
    /// A patch that is dark on White and light on Black.
    Mark(&'static str),
}

use Part::{Ball, Fine, Groove, Mark, Ring, Solid, Trim};

const FOOT: Part = Solid("M-29 91v-3.5q0-7.5 9-8.5h40q9 1 9 8.5v3.5z");

const KING: &[Part] = &[
    Trim("M-6 6.5h12l-1.5 6.5l8.5-1.5v12l-8.5-1.5l1.5 10h-12l1.5-10l-8.5 1.5v-12l8.5 1.5z"),
    Solid("M-13 64q0 10-9 16h44q-9-6-9-16z"),
    Solid("M-16 62C-19 55-33 52-33 41C-33 29-15 26 0 36C15 26 33 29 33 41C33 52 19 55 16 62z"),
    Fine("M-6 62C-7 53-11 46-11 39a11 10 0 0 1 22 0C11 46 7 53 6 62z"),
    Ring { y: 63.5, half_width: 21.0 },
    FOOT,
];
const QUEEN: &[Part] = &[
    Solid("M-12 64q0 10-10 16h44q-10-6-10-16z"),
    Fine("M-16 62Q-26 49-35 26L-20 37L-19 16L-7.5 31L0 11L7.5 31L19 16L20 37L35 26Q26 49 16 62z"),
    Ball { x: -34.0, y: 26.0, radius: 5.2 },
    Ball { x: -18.0, y: 16.5, radius: 5.2 },
    Ball { x: 0.0, y: 12.0, radius: 5.4 },
    Ball { x: 18.0, y: 16.5, radius: 5.2 },
    Ball { x: 34.0, y: 26.0, radius: 5.2 },
    Mark("M0 43.5l3.8 5.5l-3.8 5.5l-3.8-5.5z"),
    Ring { y: 63.5, half_width: 21.0 },
    FOOT,
];
const BISHOP: &[Part] = &[
    Solid("M-10 65q0 9-11 15h42q-11-6-11-15z"),
    Solid("M0 17C-11 24-22 35-22 47q0 10 10 16h24q10-6 10-16C22 35 11 24 0 17z"),
    Ball { x: 0.0, y: 13.5, radius: 5.6 },
    Mark("M9 25.4q2.2 1.9 4.2 4.1L1.5 47.5a2.2 2.2 0 0 1-3.8-2.2z"),
    Ring { y: 64.5, half_width: 18.0 },
    FOOT,
];
const KNIGHT: &[Part] = &[
    Trim("M-2 17Q8 8 21 12L18 16Q28 17 34 26L29 26.5Q37 32 39 43L34 41Q39 49 37 60L33 56.5Q35 70 26 80H8z"),
    Fine("M-17 23Q-21 16-19.5 9Q-12 12-9 19z"),
    Solid(
        "M-22 80C-25 68-14 62-6 56Q-2 52.5-1.5 48.5C-5 51.5-10 52.5-15 52C-18 54-19 58.5-23 61Q-26 62.5-29.5 60.8\
         C-35.5 59.5-39.5 54.5-38 49.5C-34.5 43.5-28.5 36.5-25.5 29.5C-23.5 24.5-18 20.5-11 18.5Q-10 11-4.5 6.5\
         Q.5 11 1.5 18.5C16 21.5 25 36 24 54C23.5 64 19 72 20 80z",
    ),
    Mark("M-19.5 34.5q1.5-6 9.5-5.5q-.5 7-9.5 5.5z"),
    Mark("M-33 50.5q0-4 4-4q.5 4-4 4z"),
    Groove("M-1.5 48.5q6-4.5 5.5-12M-31.5 59.5q4.5-1.5 7-5.5"),
    FOOT,
];
const ROOK: &[Part] = &[
    Solid("M-17 40q0 25-5 40h44q-5-15-5-40z"),
    Fine("M-26 14h11.5v10h8.5v-10h12v10h8.5v-10H26v18l-7 8h-38l-7-8z"),
    Ring { y: 41.0, half_width: 22.0 },
    FOOT,
];
const PAWN: &[Part] = &[
    Solid("M-8.5 52q0 18-12.5 28h42q-12.5-10-12.5-28z"),
    Ball { x: 0.0, y: 34.0, radius: 15.0 },
    Ring { y: 51.5, half_width: 17.0 },
    Solid("M-26 91v-3.5q0-7.5 8-8.5h36q8 1 8 8.5v3.5z"),
];

const DISC: Part = Ball { x: 0.0, y: 50.0, radius: 38.0 };
/// Bishy, rooky, buddha and circle.
const EMBLEMS: [Part; 4] = [
    Mark(
        "M0 23a4 4 0 0 1 2.5 7L6 33l-6 10l3 2l6-9q4 5 4 10\
         q0 7-6 10v3q0 5 8 8v5h-30v-5q8-3 8-8v-3q-6-3-6-10q0-8 10.5-16A4 4 0 0 1 0 23z",
    ),
    Mark("M-16 28h8v6h4v-6h8v6h4v-6h8v12l-6 5q0 12 2 19l5 3v5h-34v-5l5-3q2-7 2-19l-6-5z"),
    Mark(
        "M0 21.5a3 3 0 0 1 2.8 4a7.5 7.5 0 1 1-5.6 0A3 3 0 0 1 0 21.5z\
         M-7 41.5h14q6 0 8 7l3 10q-6 5-18 5t-18-5l3-10q2-7 8-7z\
         M-9 49l-2 7.5q4 2.5 8 2.5q-5-3-6-10zM9 49q-1 7-6 10q4 0 8-2.5z\
         M-19 60.5q7 5 19 5t19-5q5 2 4 6q-2 7-23 7t-23-7q-1-4 4-6z",
    ),
    Mark("M0 28a22 22 0 0 1 0 44a22 22 0 0 1 0-44zm0 8a14 14 0 0 0 0 28a14 14 0 0 0 0-28z"),
];

pub fn piece(colors: &Colors, column: usize) -> Result<Pixmap> {
    let parts = [KING, QUEEN, BISHOP, KNIGHT, ROOK, PAWN][column];
    let half_width = if column == 5 { 32 } else { 36 };
    draw(colors, parts, &format!("<ellipse cx='1' cy='92' rx='{half_width}' ry='4.6'/>"))
}

pub fn token(colors: &Colors, column: usize) -> Result<Pixmap> {
    draw(colors, [&DISC, &EMBLEMS[column]], "<circle cx='1' cy='53' r='41'/>")
}

fn draw<'a>(colors: &Colors, parts: impl IntoIterator<Item = &'a Part>, shadow: &str) -> Result<Pixmap> {
    let Colors { outline, detail, .. } = colors;
    let mut silhouette = String::new();
    let mut surface = String::new();
    for (id, part) in parts.into_iter().enumerate() {
        let (path, shade_width) = match *part {
            Solid(path) => (path.to_owned(), 7.0),
            Fine(path) | Trim(path) => (path.to_owned(), 3.4),
            Ball { x, y, radius: r } => {
                (format!("M{x} {}a{r} {r} 0 0 1 0 {d}a{r} {r} 0 0 1 0 -{d}z", y - r, d = 2.0 * r), (r * 0.4).min(6.0))
            }
            Ring { y, half_width } => {
                let straight = half_width - 3.2;
                (
                    format!("M-{straight} {}H{straight}a3.2 3.2 0 0 1 0 6.4H-{straight}a3.2 3.2 0 0 1 0-6.4z", y - 3.2),
                    7.0,
                )
            }
            Groove(path) => {
                surface += &format!("<path d='{path}' fill='none' stroke='{outline}' stroke-width='{SEAM_WIDTH}'/>");
                continue;
            }
            Mark(path) => {
                surface += &format!("<path d='{path}' fill='{detail}' fill-rule='evenodd'/>");
                continue;
            }
        };
        silhouette += &format!("<path d='{path}'/>");
        let tones = if matches!(part, Ring { .. } | Trim(_)) { &colors.trim } else { &colors.solid };
        surface += &shaded(tones, id, &path, shade_width);
        surface += &format!("<path d='{path}' fill='none' stroke='{outline}' stroke-width='{SEAM_WIDTH}'/>");
    }
    render(&format!(
        "<g transform='translate(50)'>\
         <filter id='soft' x='-1' y='-1' width='3' height='3'><feGaussianBlur stdDeviation='1.3'/></filter>\
         <g opacity='.38' filter='url(#soft)'>{shadow}</g>\
         <g fill='{outline}' stroke='{outline}' stroke-width='{OUTLINE_WIDTH}'>{silhouette}</g>{surface}</g>"
    ))
}

/// The shape shifted one way leaves a rim of shine, and shifted the other way a band of shade.
fn shaded(Tones { shine, body, shade }: &Tones, id: usize, path: &str, shade_width: f32) -> String {
    format!(
        "<clipPath id='part{id}'><path d='{path}'/></clipPath>\
         <clipPath id='unlit{id}'><path d='{path}' transform='translate(2.4 2.2)'/></clipPath>\
         <path d='{path}' fill='{shine}'/>\
         <g clip-path='url(#part{id})'><g clip-path='url(#unlit{id})'>\
         <rect x='-50' width='100' height='100' fill='{shade}'/>\
         <path d='{path}' fill='{body}' transform='translate(-{shade_width} -.6)'/></g></g>"
    )
}
