//! A game as standard PGN, with its variations, comments and drawings.

use shakmaty::fen::Fen;
use shakmaty::{Color, EnPassantMode};

use super::note::Stroke;
use super::{Eval, Game, NodeId, Note, StrokeColor};

const LINE_LENGTH: usize = 79;

/// Variations may be nested too deeply for recursion, so what is still to be written waits on a stack.
enum Pending {
    Move(NodeId),
    /// The move is written once more, without its note.
    Repeat(NodeId),
    /// This is all that follows the node in its line.
    After(NodeId),
    Sign(&'static str),
}

impl Game {
    pub fn to_pgn(&self) -> String {
        let mut words: Vec<String> = self.note(NodeId::START).map(comment).unwrap_or_default();
        let mut pending = vec![Pending::After(NodeId::START)];
        let mut needs_number = true;
        while let Some(next) = pending.pop() {
            match next {
                Pending::Sign(sign) => {
                    words.push(sign.to_owned());
                    needs_number = true;
                }
                Pending::Move(id) => needs_number = self.write_move(id, needs_number, self.note(id), &mut words),
                Pending::Repeat(id) => needs_number = self.write_move(id, needs_number, None, &mut words),
                Pending::After(id) => pending.extend(self.what_follows(id).into_iter().rev()),
            }
        }
        words.push(self.header.result.as_str().to_owned());
        format!("{}\n{}", self.tags(), wrapped(&words))
    }

    /// Returns the move after `id`, the variations that replace it, and the rest of the line.
    fn what_follows(&self, id: NodeId) -> Vec<Pending> {
        use Pending::{After, Move, Repeat, Sign};
        let mut choices = self.next(id).into_iter().chain(self.branches(id).iter().copied());
        // PGN has no variation that replaces no move. After a game's last move, one starts by repeating that move.
        if self.next(id).is_none() && id != NodeId::START {
            return choices.flat_map(|first| [Sign("("), Repeat(id), Move(first), After(first), Sign(")")]).collect();
        }
        let Some(main) = choices.next() else { return Vec::new() };
        let variations = choices.flat_map(|first| [Sign("("), Move(first), After(first), Sign(")")]);
        [Move(main)].into_iter().chain(variations).chain([After(main)]).collect()
    }

    /// Returns whether a comment has followed the move, so that the next one needs its number.
    fn write_move(&self, id: NodeId, needs_number: bool, note: Option<&Note>, words: &mut Vec<String>) -> bool {
        let Some(ply) = self.ply(id) else { return true };
        words.push(match ply.mover {
            Color::White => format!("{}. {}", ply.number, ply.san),
            Color::Black if needs_number => format!("{}... {}", ply.number, ply.san),
            Color::Black => ply.san.to_string(),
        });
        words.extend(note.iter().flat_map(|note| &note.nags).map(|nag| format!("${}", nag.0)));
        let comment = note.map(comment).unwrap_or_default();
        words.extend_from_slice(&comment);
        !comment.is_empty()
    }

    fn tags(&self) -> String {
        let header = &self.header;
        let (white, black) = (&header.players.white, &header.players.black);
        let start = self.position(NodeId::START).filter(|_| header.fen.is_some());
        let fen =
            start.map(|start| Fen::from_position(&start, EnPassantMode::Legal).to_string()).or(header.fen.clone());
        let required = [
            ("Event", header.event.as_deref().unwrap_or("?")),
            ("Site", header.site.as_deref().unwrap_or("?")),
            ("Date", header.date.as_deref().unwrap_or("????.??.??")),
            ("Round", header.round.as_deref().unwrap_or("?")),
            ("White", white.name.as_deref().unwrap_or("?")),
            ("Black", black.name.as_deref().unwrap_or("?")),
            ("Result", self.header.result.as_str()),
        ];
        let optional = [
            ("WhiteTitle", &white.title),
            ("BlackTitle", &black.title),
            ("WhiteElo", &white.rating),
            ("BlackElo", &black.rating),
            ("WhiteTeam", &header.teams.white),
            ("BlackTeam", &header.teams.black),
            ("ECO", &header.eco),
            ("Opening", &header.opening),
            ("TimeControl", &header.time_control),
            ("StudyName", &header.study),
            ("ChapterName", &header.chapter),
            ("Orientation", &header.orientation.map(|side| side.to_string())),
            ("Variant", &header.variant),
            ("SetUp", &fen.as_ref().map(|_| "1".to_owned())),
            ("FEN", &fen),
        ];
        let tags =
            required.into_iter().chain(optional.iter().filter_map(|(name, value)| Some((*name, value.as_deref()?))));
        tags.map(|(name, value)| format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\"")))
            .collect()
    }
}

/// Returns the words of a note's comment with its braces, or none if there is nothing to say.
fn comment(note: &Note) -> Vec<String> {
    // A comment cannot hold a brace.
    let text = note.text.replace('{', "(").replace('}', ")");
    let mut words: Vec<String> = text.split_whitespace().map(str::to_owned).collect();
    words.extend(note.eval.map(|eval| match eval {
        Eval::Pawns(pawns) => format!("[%eval {pawns:.2}]"),
        Eval::MateIn(moves) => format!("[%eval #{moves}]"),
    }));
    let seconds = note.clock.map(|clock| clock.as_secs());
    words.extend(
        seconds.map(|seconds| format!("[%clk {}:{:02}:{:02}]", seconds / 3600, seconds / 60 % 60, seconds % 60)),
    );
    for (command, is_mark) in [("csl", true), ("cal", false)] {
        let strokes: Vec<String> =
            note.strokes.iter().filter(|own| (own.from == own.to) == is_mark).map(stroke).collect();
        words.extend((!strokes.is_empty()).then(|| format!("[%{command} {}]", strokes.join(","))));
    }
    if let Some(last) = words.last_mut() {
        last.push('}');
        words[0].insert(0, '{');
    }
    words
}

fn stroke(&Stroke { from, to, color }: &Stroke) -> String {
    let letter = match color {
        StrokeColor::Green => 'G',
        StrokeColor::Red => 'R',
        StrokeColor::Yellow => 'Y',
        StrokeColor::Blue => 'B',
    };
    if from == to { format!("{letter}{from}") } else { format!("{letter}{from}{to}") }
}

fn wrapped(words: &[String]) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for word in words {
        // At the start of a line, some readers take these signs for a tag or an escape.
        if text.len() - line_start + word.len() >= LINE_LENGTH && !word.starts_with(['[', '%']) {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text.push(' ');
        }
        text += word;
    }
    text + "\n"
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use shakmaty::{Position, Square};

    use super::*;
    use crate::chess::pgn::Detail;

    fn read(text: &str) -> Game {
        let game = Game::read(text, 1, Detail::Annotations);
        assert_eq!(game.problems, [], "{text}");
        game
    }

    /// Every sequence of moves that leads to a node, with that node's drawings.
    fn paths(game: &Game) -> std::collections::BTreeSet<String> {
        let path =
            |id: NodeId| game.ancestry(id).filter_map(|id| Some(game.ply(id)?.san.to_string())).collect::<Vec<_>>();
        let strokes = |id| game.note(id).into_iter().flat_map(|note| &note.strokes).map(stroke);
        let nodes = (0..game.node_count() as u32).map(NodeId);
        nodes
            .flat_map(|id| strokes(id).chain([String::new()]).map(move |drawn| format!("{:?} {drawn}", path(id))))
            .collect()
    }

    #[test]
    fn a_game_is_written_as_other_programs_read_it() {
        let mut game = read(
            "[White \"A \\\"B\\\"\"]\n{Start} 1. e4! {Good [%clk 1:00:05]} e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 1-0",
        );
        let last = game.line_from(NodeId::START).last().unwrap();
        let reply = "Nc6".parse::<shakmaty::san::San>().unwrap().to_move(&game.position(last).unwrap()).unwrap();
        let node = game.add_move(last, reply).unwrap();
        game.toggle_stroke(node, Square::F1, Square::B5);
        let text = game.to_pgn();
        assert!(text.contains("[White \"A \\\"B\\\"\"]\n[Black \"?\"]\n[Result \"1-0\"]\n\n"), "{text}");
        assert_eq!(
            text.split_once("\n\n").unwrap().1.replace('\n', " "),
            "{Start} 1. e4 $1 {Good [%clk 1:00:05]} 1... e5 ( 1... c5 2. Nf3 ( 2. c3 ) ) 2. Nf3 \
             ( 2. Nf3 Nc6 {[%cal Gf1b5]} ) 1-0 "
        );
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(40))]

        #[test]
        fn every_move_and_drawing_that_was_added_is_read_back(
            text in prop::sample::select(vec!["1. e4 e5 2. Nf3 *", "1. d4 (1. c4) 0-1", "[FEN \"4k3/8/8/8/8/8/4P3/R3K3 b Q - 0 7\"]\n*"]),
            additions in prop::collection::vec((0..99u32, 0..99usize, 0..64u32, 0..64u32), 1..25),
        ) {
            let mut game = read(text);
            for (node, choice, from, to) in additions {
                let node = NodeId(node % game.node_count() as u32);
                let legal = game.position(node).unwrap().legal_moves();
                if let Some(&played) = legal.get(choice % legal.len().max(1)) {
                    game.add_move(node, played);
                }
                game.toggle_stroke(node, Square::new(from), Square::new(to));
            }
            prop_assert_eq!(paths(&read(&game.to_pgn())), paths(&game));
        }
    }
}
