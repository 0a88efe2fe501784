//! The day as it really goes, and the files that the arbiter and the electronic boards write of it.
//!
//! All times are seconds from the moment at which a round is paired.

use std::cmp::Reverse;
use std::fmt::Write;

pub const ROUNDS: usize = 5;
pub const ROUND_LENGTH: i64 = 700;
pub const FIRST_MOVES: i64 = 150;
/// The arbiter exports the results of the even boards, and later all of them.
pub const EXPORTS: [i64; 2] = [360, 540];
/// This player of the Open cannot use the stairs, and always sits at this board.
const FIXED_BOARD: (usize, usize) = (40, 12);

const SURNAMES: [&str; 12] = [
    "Askwell",
    "Brandreth",
    "Dunmore",
    "Fenwold",
    "Halloway",
    "Lindqvist",
    "Marrowby",
    "Penhale",
    "Quillon",
    "Tamblin",
    "Varghese",
    "Yarrick",
];
const GIVEN_NAMES: [&str; 10] =
    ["Anna", "Benedict", "Carl", "Dina", "Edmund", "Fay", "Gus", "Hana", "Ian", "Josephine"];
const MOVES: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 Nbd2 Bb7 Bc2 Re8";

#[derive(Clone)]
pub struct Game {
    pub white: usize,
    pub black: usize,
    pub board: usize,
    /// The results are written as in PGN. The electronic board's may be wrong.
    pub result: &'static str,
    pub on_board: Option<&'static str>,
}

impl Game {
    pub fn ends_on_board(&self) -> i64 {
        270 + 10 * self.board as i64
    }

    pub fn is_exported_by(&self, time: i64) -> bool {
        time >= EXPORTS[self.board % 2]
    }
}

pub struct Section {
    pub file: &'static str,
    pub title: String,
    pub names: Vec<String>,
    pub rounds: Vec<Vec<Game>>,
}

/// Returns White's and Black's half points.
pub fn halves(result: &str) -> [usize; 2] {
    match result {
        "1-0" | "+/-" => [2, 0],
        "0-1" => [0, 2],
        "1/2-1/2" => [1, 1],
        _ => [0, 0],
    }
}

impl Section {
    pub fn new(file: &'static str, players: std::ops::Range<usize>, electronic_boards: usize) -> Section {
        let name = |number: usize| format!("{}, {}", SURNAMES[number * 5 % 12], GIVEN_NAMES[number / 12]);
        let title = format!("Millbrook Rapid: {file}");
        let mut section = Section { file, title, names: players.map(name).collect(), rounds: Vec::new() };
        for round in 0..ROUNDS {
            let games = section.pair(round, electronic_boards);
            section.rounds.push(games);
        }
        section
    }

    /// Each player's half points, if `result` gives the results of `round`.
    pub fn scores(&self, round: usize, result: impl Fn(&Game) -> &'static str) -> Vec<usize> {
        let mut scores = vec![0; self.names.len()];
        for (number, games) in self.rounds.iter().enumerate().take(round + 1) {
            for game in games {
                let [white, black] = halves(if number == round { result(game) } else { game.result });
                scores[game.white] += white;
                scores[game.black] += black;
            }
        }
        scores
    }

    fn pair(&self, round: usize, electronic_boards: usize) -> Vec<Game> {
        let scores = self.scores(round, |_| "*");
        let mut order: Vec<usize> = (0..self.names.len()).collect();
        order.sort_by_key(|&player| Reverse(scores[player]));
        // In each group of four the first meets the third, and FIDE's order of boards follows from the scores.
        let mut pairs: Vec<[usize; 2]> =
            order.chunks(4).flat_map(|four| [[four[0], four[2]], [four[1], four[3]]]).collect();
        pairs.sort_by_key(|&[higher, lower]| (Reverse(scores[higher]), Reverse(scores[lower]), higher));
        if self.file == "Open" {
            let fixed = pairs.remove(pairs.iter().position(|pair| pair.contains(&FIXED_BOARD.0)).unwrap());
            pairs.insert(FIXED_BOARD.1 - 1, fixed);
        }
        let game = |(board, [higher, lower]): (usize, [usize; 2])| {
            let (white, black) = if (round + board).is_multiple_of(2) { (higher, lower) } else { (lower, higher) };
            let played = ["1-0", "0-1", "1/2-1/2", "1-0", "0-1"][(white + 3 * black + round) % 5];
            // Round 2 has a forfeit, and in round 3 two players set the kings on the wrong squares.
            let result = if (round, board) == (1, 20) { "+/-" } else { played };
            let on_board = if (round, board) != (2, 2) {
                played
            } else if played == "1-0" {
                "0-1"
            } else {
                "1-0"
            };
            Game { white, black, board, result, on_board: (board <= electronic_boards).then_some(on_board) }
        };
        (1..).zip(pairs).map(game).collect()
    }

    /// The players in the arbiter's order, whose tie-break prefers the later starting number.
    pub fn ranking(scores: &[usize]) -> Vec<usize> {
        let mut order: Vec<usize> = (0..scores.len()).collect();
        order.sort_by_key(|&player| Reverse((scores[player], player)));
        order
    }

    pub fn trf(&self, round: usize, time: i64) -> String {
        let result = |game: &Game| if game.is_exported_by(time) { game.result } else { "*" };
        let scores = self.scores(round, result);
        let ranking = Section::ranking(&scores);
        let mut text = format!("012 {}\nXXR {ROUNDS}\n", self.title);
        for (player, name) in self.names.iter().enumerate() {
            let rank = 1 + ranking.iter().position(|&other| other == player).unwrap();
            let (rating, points) = (2200 - 13 * player, scores[player] as f32 / 2.0);
            write!(text, "001 {:4}      {name:33} {rating:4}{points:32.1} {rank:4}", player + 1).unwrap();
            for (number, games) in self.rounds[..=round].iter().enumerate() {
                let game = games.iter().find(|game| game.white == player || game.black == player).unwrap();
                let side = usize::from(game.black == player);
                let code = match if number == round { result(game) } else { game.result } {
                    "*" => ' ',
                    "+/-" => ['+', '-'][side],
                    played => ['0', '=', '1'][halves(played)[side]],
                };
                write!(text, "  {:4} {} {code}", [game.black, game.white][side] + 1, ['w', 'b'][side]).unwrap();
            }
            text.push('\n');
        }
        text
    }

    pub fn pairing_table(&self, round: usize) -> String {
        let row = |game: &Game| format!("{};{};{}\n", game.board, self.names[game.white], self.names[game.black]);
        self.rounds[round].iter().map(row).fold("Board;White;Black\n".to_owned(), |text, row| text + &row)
    }

    /// The boards' program writes the given name first.
    pub fn pgn(&self, round: usize, time: i64) -> String {
        let name = |player: usize| self.names[player].rsplit(", ").collect::<Vec<_>>().join(" ");
        let mut text = String::new();
        for game in &self.rounds[round] {
            let Some(result) = game.on_board else { continue };
            let result = if time >= game.ends_on_board() { result } else { "*" };
            let (white, black) = (name(game.white), name(game.black));
            writeln!(text, "[Event \"{}\"]\n[Round \"{}.{}\"]", self.title, round + 1, game.board).unwrap();
            writeln!(text, "[White \"{white}\"]\n[Black \"{black}\"]\n[Result \"{result}\"]\n").unwrap();
            let plies = (time.min(game.ends_on_board()) - FIRST_MOVES + 10).max(0) as usize / 10;
            for (ply, played) in MOVES.split(' ').take(plies).enumerate() {
                write!(text, "{played} {{[%clk 0:{}:00]}} ", 25 - ply / 2).unwrap();
            }
            writeln!(text, "{result}\n").unwrap();
        }
        text
    }
}
