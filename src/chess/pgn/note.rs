//! What an annotator attached to a move, with the commands in comments taken out of the text.

use std::time::Duration;

use shakmaty::Square;

use super::glyph::Nag;
use super::node::NodeId;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    /// The text has one line for each paragraph.
    pub text: String,
    pub nags: Vec<Nag>,
    /// The mover's time left, from `%clk` or worked out from the time spent.
    pub clock: Option<Duration>,
    pub(super) spent_millis: Option<u32>,
    pub eval: Option<Eval>,
    pub strokes: Vec<Stroke>,
    /// The first moves of the variations that start from this position.
    pub branches: Vec<NodeId>,
}

/// An engine's verdict. Positive is good for White.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Eval {
    Pawns(f32),
    MateIn(i32),
}

/// An arrow, or a marked square if both ends are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub from: Square,
    pub to: Square,
    pub color: StrokeColor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeColor {
    Green,
    Red,
    Yellow,
    Blue,
}

impl Eval {
    /// How much of an evaluation bar is White's, from 0 to 1. Only a mate fills it.
    pub fn white_share(self) -> f32 {
        match self {
            Eval::Pawns(pawns) => (1.0 / (1.0 + (-0.37 * pawns).exp())).clamp(0.03, 0.97),
            Eval::MateIn(moves) => f32::from(moves > 0),
        }
    }
}

impl Note {
    pub(super) fn add_nag(&mut self, nag: Nag) {
        const MAX_GLYPHS: usize = 8;
        if self.nags.len() < MAX_GLYPHS && !self.nags.contains(&nag) {
            self.nags.push(nag);
        }
    }

    pub(super) fn add_stroke(&mut self, stroke: Stroke) {
        const MAX_STROKES: usize = 64;
        if self.strokes.len() < MAX_STROKES {
            self.strokes.push(stroke);
        }
    }
}
