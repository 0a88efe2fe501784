//! What an annotator attached to a move, with the commands in comments taken out of the text.

use std::time::Duration;

use shakmaty::Square;
use unicode_normalization::UnicodeNormalization;

use super::glyph::Nag;
use super::node::NodeId;
use crate::source::printable;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    pub text: String,
    pub nags: Vec<Nag>,
    /// The mover's time left, from `%clk`.
    pub clock: Option<Duration>,
    pub eval: Option<Eval>,
    pub strokes: Vec<Stroke>,
    /// The first moves of the variations that start from this position.
    pub branches: Vec<NodeId>,
}

/// An engine's verdict from `%eval`. Positive is good for White.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Eval {
    Pawns(f32),
    MateIn(i32),
}

/// An arrow from `%cal`, or a marked square from `%csl` if both ends are one.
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

impl Note {
    pub(super) fn add_nag(&mut self, nag: Nag) {
        const MAX_GLYPHS: usize = 8;
        if self.nags.len() < MAX_GLYPHS && !self.nags.contains(&nag) {
            self.nags.push(nag);
        }
    }

    pub(super) fn add_comment(&mut self, comment: &str) {
        let mut rest = comment;
        while let Some((before, from_command)) = rest.split_once("[%") {
            self.add_text(before);
            let (command, after) = from_command.split_once(']').unwrap_or((from_command, ""));
            self.run_command(command);
            rest = after;
        }
        self.add_text(rest);
    }

    fn add_text(&mut self, text: &str) {
        // "[#]" asks ChessBase to print a diagram.
        for word in text.split_whitespace().filter(|&word| word != "[#]") {
            if !self.text.is_empty() {
                self.text.push(' ');
            }
            let nag = word.strip_prefix('$').and_then(|digits| digits.parse().ok()).map(Nag);
            // "$5" in prose is more likely money than a glyph.
            match nag.filter(|nag| !nag.judges_move() && nag.0 != 10 && nag.0 != 20).and_then(Nag::symbol) {
                Some(symbol) => self.text.push_str(symbol),
                None => self.text.extend(printable(word).nfc()),
            }
        }
    }

    fn run_command(&mut self, command: &str) {
        const MAX_STROKES: usize = 64;
        let (name, value) = command.trim().split_once(char::is_whitespace).unwrap_or((command, ""));
        let value: String = value.split_whitespace().collect();
        match name {
            "clk" => self.clock = clock(&value).or(self.clock),
            "eval" => self.eval = eval(&value).or(self.eval),
            "cal" | "csl" => {
                let room = MAX_STROKES - self.strokes.len();
                self.strokes.extend(value.split(',').filter_map(stroke).take(room));
            }
            _ => {}
        }
    }
}

pub(super) fn clock(value: &str) -> Option<Duration> {
    let (whole, decimals) = value.split_once('.').unwrap_or((value, ""));
    let mut fields: Vec<&str> = whole.split(':').collect();
    // Older DGT software writes hours:minutes.seconds.
    if fields.len() == 2 && fields[0].len() == 1 && decimals.len() == 2 {
        fields.push(decimals);
    }
    let seconds = fields.iter().try_fold(0u32, |sum, field| sum.checked_mul(60)?.checked_add(field.parse().ok()?))?;
    Some(Duration::from_secs(seconds.into()))
}

fn eval(value: &str) -> Option<Eval> {
    let (score, depth) = value.split_once(',').map_or((value, None), |(score, depth)| (score, Some(depth)));
    if let Some(moves) = score.strip_prefix('#') {
        return moves.parse().ok().map(Eval::MateIn);
    }
    let number = score.parse::<f32>().ok().filter(|number| number.is_finite())?;
    // ChessBase writes whole centipawns and a depth.
    Some(Eval::Pawns(if depth.is_some() && !score.contains('.') { number / 100.0 } else { number }))
}

fn stroke(text: &str) -> Option<Stroke> {
    let (color, squares) = text.as_bytes().split_first()?;
    let color = match color.to_ascii_uppercase() {
        b'R' => StrokeColor::Red,
        b'Y' | b'O' => StrokeColor::Yellow,
        b'B' | b'C' => StrokeColor::Blue,
        _ => StrokeColor::Green,
    };
    let mut squares = squares.chunks(2).map(Square::from_ascii);
    let from = squares.next()?.ok()?;
    Some(Stroke { from, to: squares.next().unwrap_or(Ok(from)).ok()?, color })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_take_effect_and_are_hidden() {
        let mut note = Note::default();
        note.add_comment(
            " A [%clk\n1:02:03.4] fine\r\nmove [%emt 0:00:02][%cal Ge2e4,\nRa1h8] [%csl Yd5] [#] [%eval #-3]",
        );
        assert_eq!(note.text, "A fine move");
        assert_eq!(note.clock, Some(Duration::from_secs(3723)));
        assert_eq!(note.eval, Some(Eval::MateIn(-3)));
        let strokes = [
            (Square::E2, Square::E4, StrokeColor::Green),
            (Square::A1, Square::H8, StrokeColor::Red),
            (Square::D5, Square::D5, StrokeColor::Yellow),
        ];
        assert_eq!(note.strokes, strokes.map(|(from, to, color)| Stroke { from, to, color }));
    }

    #[test]
    fn each_program_has_its_own_units() {
        assert_eq!(clock("0:15.16"), Some(Duration::from_secs(916)));
        assert_eq!(clock("15:16"), Some(Duration::from_secs(916)));
        assert_eq!(eval("-25,18"), Some(Eval::Pawns(-0.25)));
        assert_eq!(eval("-0.25,18"), Some(Eval::Pawns(-0.25)));
        assert_eq!(eval("NaN"), None);
    }
}
