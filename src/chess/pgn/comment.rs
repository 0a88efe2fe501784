//! Turns a comment into a [`Note`]: its `[%commands]` take effect or vanish, and the rest is its text.

use shakmaty::{Color, Square};

use super::glyph::Nag;
use super::note::{Eval, Note, Stroke, StrokeColor};
use super::{clock, engine, markup};

/// Reads the comments of one game, and holds what they say about the whole of it.
#[derive(Default)]
pub(super) struct CommentReader {
    /// ChessBase's `%evp` gives an evaluation for each position of the main line, from the start.
    pub profile: Vec<Option<Eval>>,
    scores_are_whites: bool,
}

impl CommentReader {
    pub fn read(&mut self, comment: &str, mover: Color, note: &mut Note) {
        let mut prose = String::new();
        let mut rest = comment;
        while let Some((before, from_command)) = rest.split_once("[%") {
            let (command, after) = split_command(from_command);
            let (name, value) = command.trim().split_once(char::is_whitespace).unwrap_or((command, ""));
            prose += before;
            // Chess Forge keeps the words that come before a move in a command.
            prose += if name == "cbm" { value } else { "" };
            prose.push(' ');
            self.run(name, value, note);
            // A line that held only a command is no blank line.
            rest = if before.trim_end_matches(' ').ends_with(['\n', '\r']) { after.trim_start() } else { after };
        }
        prose += rest;
        if !prose.trim().is_empty() {
            let words = engine::take_figures(&prose, mover, &mut self.scores_are_whites, note);
            markup::append_words(words.as_deref().unwrap_or(&prose).trim(), &mut note.text);
        }
    }

    fn run(&mut self, name: &str, value: &str, note: &mut Note) {
        // Lines may wrap anywhere in a command.
        let joined: String = value.split_whitespace().collect();
        match name {
            "clk" => note.clock = clock::read(&joined).or(note.clock),
            "emt" => note.spent_millis = clock::spent_millis(&joined).or(note.spent_millis),
            "eval" => note.eval = eval(&joined).or(note.eval),
            "evp" => self.profile = profile(&joined).unwrap_or_default(),
            "c_effect" => {
                if let Some(nag) = chess_com_glyph(&joined) {
                    note.add_nag(nag);
                }
            }
            _ => {}
        }
        let strokes: Vec<Stroke> = match name {
            "cal" | "csl" => joined.split(',').filter_map(stroke).collect(),
            "c_arrow" | "c_highlight" => joined.split(',').filter_map(chess_com_stroke).collect(),
            "draw" | "arrow" | "mark" => scid_stroke(value).into_iter().collect(),
            _ => Vec::new(),
        };
        for stroke in strokes {
            note.add_stroke(stroke);
        }
    }
}

/// Returns a command and what follows its `]`. ChessBase's training questions have brackets in quoted text.
fn split_command(text: &str) -> (&str, &str) {
    let mut in_quotes = false;
    let is_end = |c| {
        in_quotes ^= c == '"' && text.starts_with("tqu");
        c == ']' && !in_quotes
    };
    text.split_once(is_end).unwrap_or((text, ""))
}

/// `%evp` lists the first ply, the last, and then White's centipawns for each.
fn profile(value: &str) -> Option<Vec<Option<Eval>>> {
    const MATE: i32 = 30_000;
    const LONGEST_MATE: i32 = 1000;
    let eval = |field: &str| {
        let centipawns = i32::from(field.parse::<i16>().ok()?);
        match MATE - centipawns.abs() {
            // 32767 marks a position that was not evaluated.
            ..0 => None,
            plies @ 0..LONGEST_MATE => Some(Eval::MateIn(centipawns.signum() * ((plies + 1) / 2).max(1))),
            _ => Some(Eval::Pawns(centipawns as f32 / 100.0)),
        }
    };
    let mut fields = value.split(',');
    let first: u16 = fields.next()?.parse().ok()?;
    Some(std::iter::repeat_n(None, first.into()).chain(fields.skip(1).map(eval)).collect())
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

/// Scid writes "arrow,c2,c3,green" or "circle,f7,red", and its older versions use spaces.
fn scid_stroke(value: &str) -> Option<Stroke> {
    let mut squares = value.split(|c: char| c == ',' || c.is_whitespace()).filter_map(|field| field.parse().ok());
    let from = squares.next()?;
    let colors = [
        ("green", StrokeColor::Green),
        ("yellow", StrokeColor::Yellow),
        ("orange", StrokeColor::Yellow),
        ("blue", StrokeColor::Blue),
        ("cyan", StrokeColor::Blue),
        ("purple", StrokeColor::Blue),
    ];
    let color = colors.into_iter().find(|(name, _)| value.to_ascii_lowercase().contains(name));
    Some(Stroke { from, to: squares.next().unwrap_or(from), color: color.map_or(StrokeColor::Red, |(_, color)| color) })
}

/// The value of `key` in "c2c3;key;value;key;value".
fn chess_com_field<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.split(';').skip_while(|&field| field != key).nth(1)
}

/// The colour is told by the key that was held down.
fn chess_com_stroke(text: &str) -> Option<Stroke> {
    let Stroke { from, to, .. } = stroke(&format!("G{}", text.split(';').next()?))?;
    let color = match (chess_com_field(text, "keyPressed"), from == to) {
        (Some("shift"), _) => StrokeColor::Green,
        (Some("alt"), _) => StrokeColor::Blue,
        (Some("ctrl"), true) => StrokeColor::Yellow,
        (Some("ctrl"), false) | (_, true) => StrokeColor::Red,
        (_, false) => StrokeColor::Yellow,
    };
    Some(Stroke { from, to, color })
}

fn chess_com_glyph(text: &str) -> Option<Nag> {
    const IN_ORDER: [&str; 6] = ["GreatFind", "Mistake", "Brilliant", "Blunder", "Interesting", "Inaccuracy"];
    let kind = chess_com_field(text, "type")?;
    (1..).zip(IN_ORDER).find(|&(_, name)| name == kind).map(|(number, _)| Nag(number))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// Reads the text as a comment on Black's move.
    fn note(comment: &str) -> Note {
        let mut note = Note::default();
        CommentReader::default().read(comment, Color::Black, &mut note);
        note
    }

    #[test]
    fn commands_take_effect_and_are_hidden() {
        let note =
            note(" A [%clk\n1:02:03.4] fine\r\nmove [%emt 0:00:02][%cal Ge2e4,\nRa1h8] [%csl Yd5] [#] [%eval #-3]");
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
    fn other_programs_comments_read_like_the_usual_ones() {
        for (theirs, usual) in [
            ("[%draw arrow,c2,c3,green][%draw circle,f7,red] Weak.", "[%cal Gc2c3][%csl Rf7] Weak."),
            ("[%arrow e2 e4][%mark d5 blue]", "[%cal Re2e4][%csl Bd5]"),
            ("[%c_arrow\nc2c3;keyPressed;none;from;c2;to;c3,d2d4;keyPressed;shift]", "[%cal Yc2c3,Gd2d4]"),
            ("[%c_highlight f7;keyPressed;none;square;f7]", "[%csl Rf7]"),
            ("[%eval -25,18]", "[%eval -0.25]"),
            ("[%eval NaN][%mdl 32][%tqu \"En\",\"[Find] it\",\"\"] #", ""),
            ("-0.42/25 12s", "[%eval 0.42][%emt 12]"),
            ("+M3/127 0.002s, Black wins", "[%eval #-2][%emt 0.002] Black wins"),
            ("(Nf6 Nc3) +0.30/12 5", "[%eval -0.3][%emt 5]"),
            ("0.30/12 5", "[%eval 0.3][%emt 5]"),
            ("book", ""),
            ("book, mb=+0+0+0+0+0,", ""),
            ("d=25, mt=3000, tl=61000, pv=e4\ne5, wv=-0.31, R50=50,", "[%eval -0.31][%clk 1:01][%emt 3]"),
        ] {
            assert_eq!(note(theirs), note(usual), "{theirs}");
        }
        assert_eq!(note("[%c_effect g1;square;g1;type;Blunder]").nags, [Nag(4)]);
    }

    #[test]
    fn markup_goes_and_paragraphs_stay() {
        for (comment, text) in [
            ("[%cbm The answer]keeps it.", "The answer keeps it."),
            (
                "Calm @@StartBracket@@now@@EndBracket@@ @@StartFEN@@8/8 w@@EndFEN@@ @@SANStart@@c3@@SANEnd@@",
                "Calm (now) c3",
            ),
            ("<p>Both <B>ready</B><br/>H&uuml;bner &amp; <a href=\"x\">I</a> &#189;</p>", "Both ready\nHübner & I ½"),
            ("<style>p { x }</style>&lt;b&gt;", "<b>"),
            ("\r\nOne\r\nline.\r\n \r\n\r\nTwo\n[%mdl 1]\nmore.\n", "One line.\nTwo more."),
        ] {
            assert_eq!(note(comment).text, text);
        }
    }

    #[test]
    fn prose_that_resembles_markup_stays() {
        for text in [
            "a <b and c> d",
            "R&B; me@club",
            "book, but risky",
            "e8=Q, d8=N, c8=R",
            "5/7 won it",
            "4.5/5 so far",
            "# is mate",
        ] {
            assert_eq!(note(text), Note { text: text.to_owned(), ..Note::default() });
        }
    }
}
