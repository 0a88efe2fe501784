//! A round of DGT's LiveChess cloud, from its JSON files to PGN.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::client::{Client, FetchError, Validators, read_file};
use super::message::{MAX_ROUND_BYTES, MAX_ROUND_MIB};
use crate::services::live::game_copies::MAX_BOARDS;
use crate::text::printable;

const MAX_FILE_MIB: usize = 1;
/// A finished game is asked for this seldom, in case it is corrected.
const FINISHED_PAUSE: Duration = Duration::from_secs(8 * 60);
const STANDARD_POSITION: u64 = 518;

pub struct LiveChess {
    folder: String,
    round: Option<usize>,
    /// The files are kept by their paths, for when the server says that one has not changed.
    files: HashMap<String, CachedFile>,
}

struct CachedFile {
    bytes: Vec<u8>,
    validators: Validators,
    /// When it was last asked for, if its game was over by then.
    finished: Option<Instant>,
}

impl LiveChess {
    pub fn new(folder: String, round: Option<usize>) -> LiveChess {
        LiveChess { folder, round, files: HashMap::new() }
    }

    pub fn fetch(&mut self, client: &Client) -> Result<Vec<u8>, FetchError> {
        // With a round given, this file only adds the tournament's name.
        let tournament = match self.file(client, "tournament.json", self.round.is_some()) {
            Err(failure) if self.round.is_none() || !failure.min_pause.is_zero() => return Err(failure),
            tournament => tournament.unwrap_or_default(),
        };
        let round = self.round.unwrap_or_else(|| current_round(&tournament));
        let folder = format!("round-{round}/");
        self.files.retain(|path, _| path.starts_with(&folder) || !path.contains('/'));
        let index = self.file(client, &format!("{folder}index.json"), false)?;
        let pairings = index["pairings"].as_array().ok_or_else(not_livechess)?;
        let mut pgn = String::new();
        // One more than fits lets the show say that some are left out.
        for (board, pairing) in (1..=MAX_BOARDS + 1).zip(pairings) {
            let is_over = result(&pairing["result"]).is_some();
            let game = match self.file(client, &format!("{folder}game-{board}.json"), is_over) {
                Err(failure) if failure.is_not_found => Value::Null,
                game => game?,
            };
            pgn += &tag("Event", tournament["name"].as_str().unwrap_or_default());
            pgn += &tag("Date", &index["date"].as_str().unwrap_or_default().replace('-', "."));
            pgn += &tag("Round", &format!("{round}.{board}"));
            pgn += &game_text(pairing, &game);
            if pgn.len().max(self.files.values().map(|file| file.bytes.len()).sum()) > MAX_ROUND_BYTES {
                self.files.clear();
                return Err(FetchError::over_limit(MAX_ROUND_MIB));
            }
        }
        Ok(pgn.into_bytes())
    }

    fn file(&mut self, client: &Client, path: &str, is_finished: bool) -> Result<Value, FetchError> {
        let known = self.files.get(path);
        let is_recent = known.and_then(|file| file.finished).is_some_and(|asked| asked.elapsed() < FINISHED_PAUSE);
        if !(is_finished && is_recent) {
            let validators = known.map(|file| file.validators.clone()).unwrap_or_default();
            let finished = is_finished.then(Instant::now);
            if let Some(response) = client.get(&format!("{}/{path}", self.folder), &validators)? {
                let validators = Validators::of(&response);
                let bytes = read_file(response, MAX_FILE_MIB)?;
                let value = serde_json::from_slice(&bytes).map_err(|_| not_livechess())?;
                self.files.insert(path.to_owned(), CachedFile { bytes, validators, finished });
                return Ok(value);
            } else if let Some(file) = self.files.get_mut(path) {
                file.finished = finished;
            }
        }
        self.files.get(path).and_then(|file| serde_json::from_slice(&file.bytes).ok()).ok_or_else(not_livechess)
    }
}

fn not_livechess() -> FetchError {
    FetchError::new("what the server sends is not a LiveChess round")
}

/// The current round is the last that is live, or else the last that has games.
pub fn current_round(tournament: &Value) -> usize {
    let last_with =
        |field: &str| tournament["rounds"].as_array()?.iter().rposition(|round| round[field].as_u64() > Some(0));
    last_with("live").or_else(|| last_with("count")).unwrap_or(0) + 1
}

fn result(value: &Value) -> Option<&str> {
    match value.as_str()? {
        "WHITEWIN" => Some("1-0"),
        "BLACKWIN" => Some("0-1"),
        "DRAW" | "½-½" => Some("1/2-1/2"),
        "WHITEFORFAIT" => Some("+/-"),
        "BLACKFORFAIT" => Some("-/+"),
        "NOTPLAYED" => Some("0-0"),
        written @ ("1-0" | "0-1" | "1/2-1/2" | "+/-" | "-/+" | "0-0") => Some(written),
        _ => None,
    }
}

fn tag(name: &str, value: &str) -> String {
    let value: String = printable(value).chars().take(200).collect();
    if value.is_empty() {
        value
    } else {
        format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
    }
}

fn clock(seconds: u64) -> String {
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

pub fn game_text(pairing: &Value, game: &Value) -> String {
    let mut text = String::new();
    for (side, field) in [("White", "white"), ("Black", "black")] {
        let part = |name: &str| pairing[field][name].as_str().unwrap_or_default().trim();
        let name = format!("{}, {} {}", part("lname"), part("fname"), part("mname"));
        text += &tag(side, name.trim_matches([',', ' ']));
        text += &tag(&format!("{side}Title"), part("title"));
        text += &tag(&format!("{side}Clock"), &game["clock"][field].as_u64().map(clock).unwrap_or_default());
    }
    if game["clock"].is_object() {
        text += &tag("ReferenceTime", &game["clock"]["time"].to_string());
    }
    if let Some(number) = game["chess960"].as_u64().filter(|&number| number < 960 && number != STANDARD_POSITION) {
        let rank = chess960_rank(number as usize);
        text += &tag("Variant", "Chess960");
        text += &tag("FEN", &format!("{}/pppppppp/8/8/8/8/PPPPPPPP/{rank} w KQkq - 0 1", rank.to_lowercase()));
    }
    // The index is the arbiter's word where the two differ, but only a game's own file tells of a forfeit.
    let own = result(&game["result"]);
    let result = match (result(&pairing["result"]), own) {
        (Some("1-0"), Some("+/-")) | (Some("0-1"), Some("-/+")) | (None, _) => own,
        (listed, _) => listed,
    };
    let result = result.unwrap_or("*");
    text += &tag("Result", result);
    text.push('\n');
    for (ply, played) in game["moves"].as_array().into_iter().flatten().filter_map(Value::as_str).enumerate() {
        let (san, times) = played.split_once(' ').unwrap_or((played, ""));
        let (left, spent) = times.split_once('+').unwrap_or((times, ""));
        if ply % 2 == 0 {
            text += &format!("{}. ", ply / 2 + 1);
        }
        text += &move_word(san);
        text += &match (left.parse(), spent.parse()) {
            (Ok(left), _) => format!(" {{[%clk {}]}} ", clock(left)),
            (_, Ok(spent)) => format!(" {{[%emt {}]}} ", clock(spent)),
            _ => " ".to_owned(),
        };
    }
    text + result + "\n\n"
}

/// Returns one word or none, since a move number or a result in a move's place would cut the game in two.
fn move_word(san: &str) -> String {
    let word: String =
        san.replace('0', "O").chars().filter(|&c| c.is_ascii_alphanumeric() || "-=".contains(c)).collect();
    if word.starts_with(|c: char| c.is_ascii_alphabetic()) { word } else { String::new() }
}

/// Returns White's first rank, by Scharnagl's numbering.
fn chess960_rank(number: usize) -> String {
    const AROUND_KNIGHTS: [&str; 10] =
        ["NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR", "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN"];
    let mut rank = AROUND_KNIGHTS[number / 96].to_owned();
    rank.insert(number / 16 % 6, 'Q');
    let light = number % 4 * 2 + 1;
    let dark = number / 4 % 4 * 2;
    rank.insert(light.min(dark), 'B');
    rank.insert(light.max(dark), 'B');
    rank
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use shakmaty::Color;

    use super::*;
    use crate::chess::pgn::{Detail, Game};

    #[test]
    fn starting_positions_have_their_usual_numbers() {
        assert_eq!([0, 518, 959].map(chess960_rank), ["BBQNNRKR", "RNBQKBNR", "RKRNNQBB"]);
    }

    #[test]
    fn junk_in_the_place_of_a_move_is_reported_and_starts_no_other_game() {
        for junk in ["1Nf3", "1-0"] {
            let text = game_text(&json!({}), &json!({"moves": ["e4", "e5", junk, "d6", "d4", "exd4"]}));
            let game = Game::read(&text, 1, Detail::Moves);
            assert_eq!((game.plies, game.problems.len(), game.header.result_text()), (2, 1, "*"), "{text}");
        }
    }

    #[test]
    fn a_game_has_its_names_moves_and_clocks() {
        let pairing =
            json!({"white": {"fname": "Ann", "mname": null, "lname": "O\"Hara\n"}, "black": null, "result": "*"});
        let moves = ["Nf3 34+2", "e5 +3", "e4 30", "d6"];
        let file = json!({"moves": moves, "chess960": 959, "clock": {"white": 12, "black": null, "time": 5}});
        let game = Game::read(&game_text(&pairing, &json!({"moves": ["e4 9+1"], "result": "DRAW"})), 1, Detail::Moves);
        assert_eq!((game.plies, game.header.result_text()), (1, "1/2-1/2"));
        let game = Game::read(&game_text(&pairing, &file), 1, Detail::Annotations);
        assert_eq!((game.plies, game.problems.len()), (4, 0));
        assert_eq!(game.header.players.white.name.as_deref(), Some("O\"Hara, Ann"));
        assert_eq!(game.header.relay.time_left(Color::White, Some(Duration::ZERO)), Some(Duration::from_secs(12)));
    }
}
