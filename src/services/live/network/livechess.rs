//! A round of DGT's LiveChess cloud, from its JSON files to PGN.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use serde_json::Value;
use ureq::http::StatusCode;

use super::client::{Client, FetchError, NewestDate, Validators, read_file};
use super::message::{Dating, MAX_ROUND_BYTES, MAX_ROUND_MIB, Recency};
use crate::services::live::game_copies::MAX_BOARDS;
use crate::text::{hash, printable};

const MAX_FILE_MIB: usize = 1;
/// The service publishes no limits, so these pauses are close to those of Lichess, which reads it too.
const PLAY_PAUSE: Duration = Duration::from_secs(8);
const IDLE_PAUSE: Duration = Duration::from_secs(20);
const LOW_BOARD_PAUSE: Duration = Duration::from_secs(60);
const FINISHED_PAUSE: Duration = Duration::from_secs(8 * 60);
const TOP_BOARDS: usize = 30;
/// A file whose request timed out is left alone for this long, since it holds up all the others.
const TIMEOUT_PAUSE: Duration = Duration::from_secs(60);
/// After this many files in a row have had no answer, the fault is the connection's.
const MAX_UNANSWERED: usize = 3;
const STANDARD_POSITION: u64 = 518;

pub struct LiveChess {
    folder: String,
    round: Option<usize>,
    tournament: CachedFile,
    /// The index is kept with the number of its round.
    index: (usize, CachedFile),
    /// A game is found by its round, board and players, so that a new pairing inherits no moves.
    games: HashMap<u64, CachedFile>,
}

pub struct FetchedRound {
    pub pgn: String,
    pub dating: Dating,
    /// The round is asked for again after this long.
    pub pause: Duration,
}

/// The last good copy of a file.
#[derive(Default)]
struct CachedFile {
    bytes: Vec<u8>,
    validators: Validators,
    newest: NewestDate,
    /// How old the copy was when it came, by the server's clock.
    age: Duration,
    next_request: Option<Instant>,
    /// Whether the index had the game's result when its file was last asked for.
    was_over: bool,
    is_failing: bool,
}

impl CachedFile {
    fn value(&self) -> Value {
        serde_json::from_slice(&self.bytes).unwrap_or_default()
    }

    fn is_due(&self) -> bool {
        self.next_request.is_none_or(|due| Instant::now() >= due)
    }

    /// A failure or a stale copy leaves it as it was.
    fn update(&mut self, client: &Client, address: &str) -> Result<(), FetchError> {
        let Some(response) = client.get(address, &self.validators)? else { return Ok(()) };
        let (dating, newest) = (self.newest.dating_of(&response), self.newest.after(&response));
        let validators = Validators::of(&response);
        let bytes = read_file(response, MAX_FILE_MIB)?;
        let value = serde_json::from_slice(&bytes).ok().filter(Value::is_object).ok_or_else(not_livechess)?;
        if !is_stale(&value, dating.recency, &self.value()) {
            (self.bytes, self.validators, self.newest, self.age) = (bytes, validators, newest, dating.age);
        }
        Ok(())
    }

    /// Updates a game's file, and decides when to ask for it next. A game that has no file has no moves yet.
    fn update_game(&mut self, client: &Client, address: &str, board: usize) -> Result<(), FetchError> {
        let outcome = self.update(client, address);
        self.is_failing = outcome.as_ref().is_err_and(|failure| failure.status != Some(StatusCode::NOT_FOUND));
        let wait = match &outcome {
            Err(failure) if is_unanswered(failure) => TIMEOUT_PAUSE,
            _ if self.is_failing => IDLE_PAUSE,
            _ if self.was_over => FINISHED_PAUSE,
            _ if moves(&self.value()).is_empty() => IDLE_PAUSE,
            _ if board > TOP_BOARDS => LOW_BOARD_PAUSE,
            _ => Duration::ZERO,
        };
        self.next_request = Some(Instant::now() + wait);
        outcome
    }
}

fn is_unanswered(failure: &FetchError) -> bool {
    failure.status.is_none()
}

fn moves(game: &Value) -> &[Value] {
    game["moves"].as_array().map_or(&[], Vec::as_slice)
}

/// With no date to go by, a game that has only lost moves is a cache's old copy.
fn is_stale(new: &Value, recency: Recency, old: &Value) -> bool {
    let has_lost_moves = moves(new).len() < moves(old).len() && moves(old).starts_with(moves(new));
    match recency {
        Recency::Newest => false,
        Recency::Earlier => true,
        Recency::Unknown => has_lost_moves && result(&new["result"]).is_none(),
    }
}

impl LiveChess {
    pub fn new(folder: String, round: Option<usize>) -> LiveChess {
        LiveChess { folder, round, tournament: CachedFile::default(), index: Default::default(), games: HashMap::new() }
    }

    pub fn fetch(&mut self, client: &Client) -> Result<FetchedRound, FetchError> {
        let tournament = self.fetch_tournament(client)?;
        let round = self.round.unwrap_or_else(|| current_round(&tournament));
        if self.index.0 != round {
            self.index = (round, CachedFile::default());
        }
        self.index.1.update(client, &format!("{}/round-{round}/index.json", self.folder))?;
        let index = self.index.1.value();
        let pairings = index["pairings"].as_array().ok_or_else(not_livechess)?;
        // One more than fits lets the show say that some are left out.
        let boards = (1..=MAX_BOARDS + 1).zip(pairings);
        let boards = boards.filter(|(_, pairing)| !(pairing["white"].is_null() && pairing["black"].is_null()));
        let key = |board, pairing: &Value| {
            hash((round, board, ["white", "black"].map(|side| pairing[side]["lname"].as_str())))
        };
        let keys: Vec<u64> = boards.clone().map(|(board, pairing)| key(board, pairing)).collect();
        self.games.retain(|key, _| keys.is_empty() || keys.contains(key));

        let (mut pgn, mut pause, mut unanswered) = (String::new(), IDLE_PAUSE, 0);
        for ((board, pairing), key) in boards.zip(&keys) {
            let file = self.games.entry(*key).or_default();
            let is_over = result(&pairing["result"]).is_some();
            if std::mem::replace(&mut file.was_over, is_over) != is_over || file.is_due() {
                let address = format!("{}/round-{round}/game-{board}.json", self.folder);
                let failure = file.update_game(client, &address, board).err();
                unanswered = if failure.as_ref().is_some_and(is_unanswered) { unanswered + 1 } else { 0 };
                if let Some(failure) =
                    failure.filter(|failure| !failure.min_pause.is_zero() || unanswered == MAX_UNANSWERED)
                {
                    return Err(failure);
                }
            }
            let game = file.value();
            if !is_over && !moves(&game).is_empty() {
                pause = PLAY_PAUSE;
            }
            pgn += &tag("Event", tournament["name"].as_str().unwrap_or_default());
            pgn += &tag("Date", &index["date"].as_str().unwrap_or_default().replace('-', "."));
            pgn += &tag("Round", &format!("{round}.{board}"));
            pgn += &game_text(pairing, &game);
            if pgn.len().max(self.games.values().map(|file| file.bytes.len()).sum()) > MAX_ROUND_BYTES {
                self.games.clear();
                return Err(FetchError::over_limit(MAX_ROUND_MIB));
            }
        }
        if !self.games.is_empty() && self.games.values().all(|file| file.is_failing) {
            return Err(FetchError::new("the server gives the pairings, but none of the games"));
        }
        let age = self.games.values().filter(|file| !file.bytes.is_empty()).map(|file| file.age).min();
        Ok(FetchedRound { pgn, dating: Dating { age: age.unwrap_or_default(), ..Dating::default() }, pause })
    }

    /// With a round given, this file only adds the tournament's name.
    fn fetch_tournament(&mut self, client: &Client) -> Result<Value, FetchError> {
        if self.tournament.is_due() {
            match self.tournament.update(client, &format!("{}/tournament.json", self.folder)) {
                Err(failure) if self.round.is_none() || !failure.min_pause.is_zero() => return Err(failure),
                _ => {}
            }
            let wait = if self.round.is_some() { FINISHED_PAUSE } else { IDLE_PAUSE };
            self.tournament.next_request = Some(Instant::now() + wait);
        }
        Ok(self.tournament.value())
    }
}

fn not_livechess() -> FetchError {
    FetchError { status: Some(StatusCode::OK), ..FetchError::new("what the server sends is not a LiveChess round") }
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
    for (ply, played) in moves(game).iter().filter_map(Value::as_str).enumerate() {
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
