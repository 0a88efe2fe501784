//! The few words of the Universal Chess Interface that we use.

use std::io::{self, Read, Write};

use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Color, EnPassantMode, Position};

use crate::chess::pgn::Eval;
use crate::platform::child::{Decode, Encode};

const SEARCH_MILLISECONDS: u32 = 100;

pub enum ToEngine {
    Greeting,
    /// It sets the options, and asks whether the engine is ready.
    Options,
    Search(Chess),
}

#[derive(Debug, PartialEq)]
pub enum FromEngine {
    UciOk,
    ReadyOk,
    /// The score is from the side of the player to move.
    Score(Eval),
    BestMove,
}

/// What one read from the engine has brought.
pub struct EngineOutput {
    pub lines: Vec<FromEngine>,
    pub byte_count: usize,
}

impl Encode for ToEngine {
    fn encode(&self, pipe: &mut impl Write) -> io::Result<()> {
        let lines = match self {
            ToEngine::Greeting => "uci\n",
            ToEngine::Options => "setoption name Threads value 1\nsetoption name Hash value 8\nisready\n",
            ToEngine::Search(position) => &search(position),
        };
        pipe.write_all(lines.as_bytes())
    }
}

impl Decode for EngineOutput {
    /// It holds the line that has not ended yet.
    type Partial = Vec<u8>;

    fn decode(line: &mut Vec<u8>, pipe: &mut impl Read) -> io::Result<Option<EngineOutput>> {
        let bytes = Vec::decode(&mut (), pipe)?.unwrap_or_default();
        let mut lines = Vec::new();
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            line.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                lines.extend(parse(&String::from_utf8_lossy(line)));
                line.clear();
            }
        }
        Ok(Some(EngineOutput { lines, byte_count: bytes.len() }))
    }
}

fn search(position: &Chess) -> String {
    let is_chess960 = position.castles().mode() == CastlingMode::Chess960;
    let fen = Fen::from_position(position, EnPassantMode::Legal);
    format!("setoption name UCI_Chess960 value {is_chess960}\nposition fen {fen}\ngo movetime {SEARCH_MILLISECONDS}\n")
}

/// Returns None for a line that is of no use to us.
pub fn parse(line: &str) -> Option<FromEngine> {
    let mut words = line.split_whitespace();
    match words.next()? {
        "uciok" => Some(FromEngine::UciOk),
        "readyok" => Some(FromEngine::ReadyOk),
        "bestmove" => Some(FromEngine::BestMove),
        "info" => score(&words.take_while(|&word| word != "string").collect::<Vec<_>>()).map(FromEngine::Score),
        _ => None,
    }
}

fn score(words: &[&str]) -> Option<Eval> {
    // A bound comes from a search that is not finished, and may be far from the score.
    let is_bound = words.iter().any(|&word| word == "lowerbound" || word == "upperbound");
    if is_bound || words.windows(2).any(|pair| pair[0] == "multipv" && pair[1] != "1") {
        return None;
    }
    let found = words.windows(3).find(|three| three[0] == "score")?;
    match (found[1], found[2].parse::<i16>().ok()?) {
        ("cp", centipawns) => Some(Eval::Pawns(f32::from(centipawns) / 100.0)),
        ("mate", moves) if moves != 0 => Some(Eval::MateIn(moves.into())),
        _ => None,
    }
}

pub fn for_white(eval: Eval, turn: Color) -> Eval {
    match (turn, eval) {
        (Color::White, _) => eval,
        // Negating would make a level position "−0.0".
        (Color::Black, Eval::Pawns(pawns)) => Eval::Pawns(0.0 - pawns),
        (Color::Black, Eval::MateIn(moves)) => Eval::MateIn(-moves),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_best_line_s_score_is_read() {
        for (line, expected) in [
            ("info depth 9 multipv 1 score cp -25 nodes 4 pv e2e4\r", Some(Eval::Pawns(-0.25))),
            ("info score mate -3", Some(Eval::MateIn(-3))),
            ("info depth 9 multipv 2 score cp 10", None),
            ("info depth 9 score cp 310 lowerbound nodes 4", None),
            ("info string score cp 10", None),
            ("info score cp 99999999999", None),
            ("info score cp NaN", None),
            ("info score", None),
            ("score cp 10", None),
        ] {
            assert_eq!(parse(line), expected.map(FromEngine::Score), "{line}");
        }
        assert_eq!(for_white(Eval::MateIn(2), Color::Black), Eval::MateIn(-2));
    }
}
