//! The pixel pack: figures on a grid of 25, each dot two pixels wide, for squares of 50.

use image::{Rgba, RgbaImage};

const GRID: i32 = 25;
const DOT: u32 = 2;
const SIDE: u32 = GRID as u32 * DOT;

pub struct Colors {
    shine: u32,
    body: u32,
    shade: u32,
    detail: u32,
    outline: u32,
}

pub const WHITE: Colors =
    Colors { shine: 0xffffff, body: 0xf8f0d8, shade: 0xc8b488, detail: 0x785830, outline: 0x201810 };
pub const BLACK: Colors =
    Colors { shine: 0x8890b0, body: 0x404460, shade: 0x282a40, detail: 0xe0c060, outline: 0x08080c };

/// A figure's rows stand on the foot of the grid, centred. `#` is its body and `o` a detail.
type Figure = &'static [&'static str];

const KING: Figure = &[
    "#",
    "#",
    "#####",
    "#",
    "#",
    "####..###..####",
    "######o###o######",
    "#######o###o#######",
    "#######o###o#######",
    "#######o#o#######",
    "#######o#######",
    "#############",
    "ooooooooooo",
    "###########",
    "#######",
    "#######",
    "#########",
    "#############",
    "ooooooooooooooo",
    "#################",
    "#################",
];
const QUEEN: Figure = &[
    "###",
    "##...###...##",
    "##....#....##",
    "##...#...###...#...##",
    "##...##..###..##...##",
    "##..##..###..##..##",
    "###.###.###.###.###",
    "#################",
    "###o####o####o###",
    "###############",
    "#############",
    "ooooooooooo",
    "###########",
    "#######",
    "#######",
    "#########",
    "#############",
    "ooooooooooooooo",
    "#################",
    "#################",
];
const BISHOP: Figure = &[
    "###",
    "###",
    "#",
    "#####",
    "#####o#",
    "#####o###",
    "#####o#####",
    "#####o#####",
    "###########",
    "###########",
    "#########",
    "ooooooo",
    "#########",
    "#####",
    "#####",
    "#######",
    "###########",
    "ooooooooooooo",
    "###############",
    "###############",
];
const KNIGHT: Figure = &[
    "......#..#.........",
    "......##.##........",
    ".....########......",
    "....########o##....",
    "...##oo######o##...",
    "...##oo#######o##..",
    "..############o##..",
    ".##############o##.",
    "###############o##.",
    "#o#####.#######o##.",
    "#####...#######o##.",
    ".###...########o##.",
    "......#########o##.",
    ".....#########o##..",
    "....##########o##..",
    "....############...",
    "#############",
    "ooooooooooooooo",
    "#################",
    "#################",
];
const ROOK: Figure = &[
    "###...###...###",
    "###...###...###",
    "###############",
    "###############",
    "#############",
    "ooooooooooo",
    "#########",
    "#########",
    "####o####",
    "####o####",
    "####o####",
    "#########",
    "#########",
    "###########",
    "#############",
    "ooooooooooooooo",
    "#################",
    "#################",
];
const PAWN: Figure = &[
    "###",
    "#####",
    "#######",
    "#######",
    "#######",
    "#####",
    "ooooo",
    "#########",
    "#####",
    "#####",
    "#####",
    "#######",
    "#########",
    "ooooooooooo",
    "#############",
    "#############",
];

/// Bishy, rooky, buddha and circle. Each stands on a disc.
const EMBLEMS: [Figure; 4] = [
    &["o", "ooo", "ooo.o", "ooo.ooo", "ooo.ooo", "ooooooo", "ooooo", "ooo", "ooo", "ooooooo", "ooooooooo"],
    &["oo..o..oo", "oo..o..oo", "ooooooooo", "ooooooo", "ooooo", "ooooo", "ooooo", "ooooo", "ooooooo", "ooooooooo"],
    &["o", "ooo", "ooo", "ooo", "", "ooooooo", "o.ooooo.o", "o.ooooo.o", "ooooooooo", "ooooooooooo", "ooooooooooo"],
    &[
        "ooooo",
        "ooooooooo",
        "ooo...ooo",
        "ooo.....ooo",
        "oo.......oo",
        "oo.......oo",
        "oo.......oo",
        "ooo.....ooo",
        "ooo...ooo",
        "ooooooooo",
        "ooooo",
    ],
];

/// The sign at a dot of the grid, where the figure's last row is row `foot`.
fn sign_at(figure: Figure, foot: i32, x: i32, y: i32) -> Option<u8> {
    let row = figure.get(usize::try_from(y + figure.len() as i32 - 1 - foot).ok()?)?;
    let column = usize::try_from(x - (GRID - row.len() as i32) / 2).ok()?;
    row.as_bytes().get(column).copied().filter(|&sign| sign != b'.')
}

pub fn piece(colors: &Colors, column: usize) -> RgbaImage {
    let figure = [KING, QUEEN, BISHOP, KNIGHT, ROOK, PAWN][column];
    paint(colors, |x, y| sign_at(figure, 22, x, y))
}

pub fn token(colors: &Colors, column: usize) -> RgbaImage {
    let is_on_disc = |x: i32, y: i32| (x - 12).pow(2) + (y - 12).pow(2) <= 90;
    paint(colors, |x, y| sign_at(EMBLEMS[column], 17, x, y).or(is_on_disc(x, y).then_some(b'#')))
}

/// Gives a figure its outline, and light from the left.
fn paint(colors: &Colors, sign_at: impl Fn(i32, i32) -> Option<u8>) -> RgbaImage {
    dots(|x, y| {
        let is_filled = |(across, down): (i32, i32)| sign_at(x + across, y + down).is_some();
        match sign_at(x, y) {
            None => [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().any(is_filled).then_some(colors.outline),
            Some(b'o') => Some(colors.detail),
            Some(_) if !is_filled((-1, 0)) => Some(colors.shine),
            Some(_) if !is_filled((1, 0)) || !is_filled((2, 0)) => Some(colors.shade),
            Some(_) => Some(colors.body),
        }
    })
}

/// A bevelled square, dithered towards its shady corner.
pub fn tile([shine, body, dither, shade]: [u32; 4]) -> RgbaImage {
    dots(|x, y| {
        Some(match (x.min(y), x.max(y)) {
            (_, last) if last == GRID - 1 => shade,
            (0, _) => shine,
            _ if (x + y > 34 && (x + y) % 2 == 0) || (x + y > 24 && x % 2 == 0 && y % 2 == 0) => dither,
            _ => body,
        })
    })
}

fn dots(color_at: impl Fn(i32, i32) -> Option<u32>) -> RgbaImage {
    RgbaImage::from_fn(SIDE, SIDE, |x, y| {
        Rgba(color_at((x / DOT) as i32, (y / DOT) as i32).map_or([0; 4], |rgb| (rgb << 8 | 0xff).to_be_bytes()))
    })
}
