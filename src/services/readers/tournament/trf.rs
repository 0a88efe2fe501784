//! The lines of a TRF file. Columns count from 1, as in FIDE's specification. Birth dates are never read.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::system::{infer_scoring, is_ordered_by_score, read_scoring};
use crate::services::readers::table::{MAX_ROWS, clean, too_many_rows};
use crate::show::content::tournament::{
    Acceleration, Entry, GameResult, Player, PlayerId, Points, Scoring, Team, Tournament,
};
use crate::text::{self, Unplayable};

const MAX_ROUNDS: usize = 200;
/// The show keeps every result of every player in memory.
const MAX_RESULTS: usize = 100_000;
const MAX_ACCELERATIONS: usize = 5000;
const MAX_LINE_BYTES: usize = 8192;
const FIRST_ROUND: usize = 92;

/// A line, with the byte at which each of its columns starts.
struct Line {
    text: String,
    starts: Vec<usize>,
}

impl Line {
    /// Programs count columns in characters or in bytes, and a Mac may have taken accents apart since.
    fn readings(text: &str) -> Vec<Line> {
        let text = text.trim_end();
        let by_characters = |text: String| Line { starts: text.char_indices().map(|(at, _)| at).collect(), text };
        let by_bytes =
            |text: String| Line { starts: (0..text.len()).map(|at| text.floor_char_boundary(at)).collect(), text };
        if text.is_ascii() {
            return vec![by_characters(text.to_owned())];
        }
        let composed: String = text.nfc().collect();
        vec![
            by_characters(text.to_owned()),
            by_bytes(text.to_owned()),
            by_characters(composed.clone()),
            by_bytes(composed),
        ]
    }

    fn field(&self, columns: RangeInclusive<usize>) -> &str {
        let start = |index: usize| self.starts.get(index).copied().unwrap_or(self.text.len());
        self.text[start(columns.start() - 1)..start(*columns.end())].trim()
    }

    fn at(&self, column: usize) -> &str {
        self.field(column..=column)
    }

    fn are_blank(&self, columns: &[usize]) -> bool {
        columns.iter().all(|&column| self.at(column).is_empty())
    }

    /// None if it holds something else. Zero is as good as a blank.
    fn number(&self, columns: RangeInclusive<usize>) -> Option<Option<u32>> {
        match self.field(columns) {
            "" => Some(None),
            digits => digits.parse().ok().map(|number| (number > 0).then_some(number)),
        }
    }

    fn players_from(&self, column: usize) -> Option<Vec<PlayerId>> {
        self.field(column..=usize::MAX).split_whitespace().map(|word| word.parse().ok().map(PlayerId)).collect()
    }

    fn entry(&self, start: usize) -> Option<Entry> {
        let has_white = match self.at(start + 5) {
            "w" | "W" => Some(true),
            "b" | "B" => Some(false),
            "-" | "" => None,
            _ => return None,
        };
        let opponent = self.number(start..=start + 3)?.map(PlayerId);
        let outcome = match self.at(start + 7).to_ascii_uppercase().as_str() {
            "1" | "W" | "F" => GameResult::Win,
            "=" | "D" | "H" | "½" => GameResult::Draw,
            "0" | "L" => GameResult::Loss,
            "+" => GameResult::ForfeitWin,
            // Lichess writes this beside the opponent while a game is on.
            "Z" if opponent.is_some() => GameResult::Blank,
            "-" | "Z" => GameResult::ForfeitLoss,
            "U" => GameResult::Unpaired,
            "" | "*" | "?" => GameResult::Blank,
            _ => return None,
        };
        self.are_blank(&[start - 1, start + 4, start + 6]).then_some(Entry { opponent, has_white, outcome })
    }

    fn player(&self) -> Option<Player> {
        let points = self.field(81..=84);
        let player = Player {
            id: PlayerId(self.number(5..=8)??),
            title: title(self.field(11..=13)),
            name: clean(self.field(15..=47)).into_owned(),
            rating: self.number(49..=52)?,
            points: if points.is_empty() { None } else { Some(Points::parse(points)?) },
            rank: self.number(86..=89)?,
            rounds: (FIRST_ROUND..=self.starts.len())
                .step_by(10)
                .map(|start| self.entry(start))
                .collect::<Option<_>>()?,
        };
        (self.are_blank(&[4, 9, 48, 80, 85, 90]) && !player.name.is_empty()).then_some(player)
    }

    /// Reads a line `250`, in which teams have match points before the game points that count here.
    fn acceleration(&self) -> Option<Acceleration> {
        let (first_round, first_player) = (self.number(15..=17)??, self.number(23..=26)??);
        Some(Acceleration {
            points: Points::parse(self.field(10..=13)).or_else(|| Points::parse(self.field(5..=8)))?,
            rounds: first_round as usize..=self.number(19..=21)?.unwrap_or(first_round) as usize,
            players: PlayerId(first_player)..=PlayerId(self.number(28..=31)?.unwrap_or(first_player)),
        })
    }

    /// Reads a line `XXA`, which has one player's virtual points for each round.
    fn own_accelerations(&self) -> Option<Vec<Acceleration>> {
        let player = PlayerId(self.number(5..=8)??);
        let in_round = |(round, start): (usize, usize)| {
            let points = Points::parse(self.field(start..=start + 3)).filter(|&points| points != Points(0))?;
            Some(Acceleration { points, rounds: round..=round, players: player..=player })
        };
        Some((1..).zip((10..=self.starts.len()).step_by(5)).filter_map(in_round).collect())
    }

    /// Reads a line that starts with a federation's code, and has the columns of a player's line.
    fn national_rating(&self) -> Option<(PlayerId, u32)> {
        let rating = (PlayerId(self.number(5..=8)??), self.number(49..=52)??);
        self.are_blank(&[4, 9, 48, 53]).then_some(rating)
    }

    fn team(&self) -> Option<Team> {
        if self.text.starts_with("013") {
            let name = clean(self.field(5..=36)).into_owned();
            return Some(Team { name, players: self.players_from(37)?, ..Team::default() });
        }
        let team = Team {
            number: self.number(5..=7)?,
            name: clean(self.field(9..=40)).into_owned(),
            points: Points::parse(self.field(55..=60)).zip(Points::parse(self.field(62..=67))),
            rank: self.number(69..=71).flatten(),
            players: self.players_from(73)?,
        };
        self.are_blank(&[41, 54, 61, 68, 72]).then_some(team)
    }
}

/// Old files write `g` for GM, and `wf` for WFM.
fn title(field: &str) -> String {
    match clean(field).to_uppercase().as_str() {
        "M" => "IM".to_owned(),
        "WM" => "WIM".to_owned(),
        short @ ("G" | "F" | "C" | "WG" | "WF" | "WC") => format!("{short}M"),
        full => full.to_owned(),
    }
}

/// The first reading that parses, where one with a decimal mark in its place comes before the others.
fn parse<T>(text: &str, mark_column: usize, read: fn(&Line) -> Option<T>) -> Option<T> {
    let mut readings = Line::readings(text);
    readings.sort_by_key(|line| !matches!(line.at(mark_column), "." | ","));
    readings.iter().find_map(read)
}

/// Whether the start of a file is that of a tournament, even of one with mistakes.
pub fn is_trf(text: &str) -> bool {
    let has_code = |code: &str| text::lines(text).any(|line| line.starts_with(code));
    let has_title = has_code("012 ");
    let is_player = |line: &str| has_title || parse(line, 83, Line::player).is_some();
    let players = text::lines(text).filter(|line| line.starts_with("001 ") && line.len() > 80);
    players.take(5).any(is_player) || (has_title && ["022 ", "042 ", "062 ", "XXR "].into_iter().any(has_code))
}

pub fn read(text: &str) -> Result<Tournament, Unplayable> {
    let mut tournament = Tournament {
        title: None,
        date: None,
        is_ordered_by_score: true,
        accelerations: Vec::new(),
        planned_rounds: None,
        scoring: Scoring::with_win(Points(100)),
        match_scoring: Scoring::with_win(Points(200)),
        players: BTreeMap::new(),
        teams: Vec::new(),
        lineups: BTreeMap::new(),
        known_boards: BTreeMap::new(),
        provisional: BTreeSet::new(),
    };
    let mut notes = Notes::default();
    for (number, line) in (1..).zip(text::lines(text)) {
        read_line(line, &mut tournament, &mut notes).map_err(|why| Unplayable::at(number, why.message))?;
    }
    tournament.teams.retain(|team| !team.name.is_empty() || !team.players.is_empty());
    for team in tournament.teams.iter_mut().filter(|team| team.name.is_empty()) {
        team.name = "?".to_owned();
    }
    // A file may give its teams in the old form too, for old programs.
    if tournament.teams.iter().any(|team| team.number.is_some()) {
        tournament.teams.retain(|team| team.number.is_some());
    }
    check_opponents(&tournament)?;
    for player in tournament.players.values_mut() {
        player.rating = player.rating.or(notes.national_ratings.get(&player.id).copied());
    }
    infer_scoring(&mut tournament);
    tournament.is_ordered_by_score = is_ordered_by_score(&tournament, &notes.system.concat());
    Ok(tournament)
}

/// What is gathered from the lines, to be used once all of them are read.
#[derive(Default)]
struct Notes {
    /// The pairing system is given in words, and as a code.
    system: [String; 2],
    national_ratings: BTreeMap<PlayerId, u32>,
    results: usize,
}

fn read_line(line: &str, tournament: &mut Tournament, notes: &mut Notes) -> Result<(), Unplayable> {
    let Some((code, rest)) = line.split_at_checked(3) else { return Ok(()) };
    let too_many_rounds = || Unplayable::new(format!("the line is over the limit of {MAX_ROUNDS} rounds"));
    if line.trim_end().len() > MAX_LINE_BYTES {
        return if code == "001" { Err(too_many_rounds()) } else { Ok(()) };
    }
    if tournament.teams.len() > MAX_ROWS {
        return Err(too_many_rows());
    }
    if tournament.accelerations.len() > MAX_ACCELERATIONS {
        return Err(Unplayable::new("the virtual points are over the limit of 5,000 entries"));
    }
    let misaligned = |what: &str| {
        Unplayable::new(format!("this {what} line does not keep to the columns or codes of TRF; export the file again"))
    };
    match code {
        "012" => tournament.title = Some(clean(rest).into_owned()).filter(|title| !title.is_empty()),
        "142" | "XXR" => tournament.planned_rounds = rest.split_whitespace().next().and_then(|word| word.parse().ok()),
        "042" => tournament.date = Some(clean(rest).into_owned()).filter(|date| !date.is_empty()),
        "092" => notes.system[0] = rest.to_owned(),
        "192" => notes.system[1] = rest.to_owned(),
        "250" => tournament.accelerations.extend(parse(line, 12, Line::acceleration)),
        "XXA" => tournament.accelerations.extend(parse(line, 12, Line::own_accelerations).into_iter().flatten()),
        "162" | "XXS" => read_scoring(rest, &mut tournament.scoring),
        "362" => read_scoring(rest, &mut tournament.match_scoring),
        "001" => {
            let player = parse(line, 83, Line::player).ok_or_else(|| misaligned("player's"))?;
            if player.rounds.len() > MAX_ROUNDS {
                return Err(too_many_rounds());
            }
            notes.results += player.rounds.len();
            if notes.results > MAX_RESULTS {
                return Err(Unplayable::new("the players times the rounds are over the limit of 100,000"));
            }
            if let Some(other) = tournament.players.insert(player.id, player) {
                return Err(Unplayable::new(format!("two players have the starting number {}", other.id.0)));
            }
        }
        "013" | "310" if !rest.trim().is_empty() => {
            tournament.teams.push(parse(line, 59, Line::team).ok_or_else(|| misaligned("team's"))?);
        }
        "300" => {
            let numbers: Vec<u32> = rest.split_whitespace().map_while(|word| word.parse().ok()).collect();
            if let [round, team, _, players @ ..] = numbers.as_slice() {
                let lineups = tournament.lineups.entry(*round as usize).or_default();
                lineups.insert(*team, players.iter().copied().map(PlayerId).collect());
            }
        }
        _ if code.bytes().all(|byte| byte.is_ascii_uppercase()) && !code.starts_with("XX") => {
            notes.national_ratings.extend(parse(line, 83, Line::national_rating));
        }
        _ => {}
    }
    Ok(())
}

/// A file that is half written would otherwise send people to the wrong boards.
fn check_opponents(tournament: &Tournament) -> Result<(), Unplayable> {
    if tournament.players.is_empty() {
        return Err(Unplayable::new("the tournament has no players yet"));
    }
    let latest = tournament.round();
    for player in tournament.players.values() {
        for (round, entry) in (1..).zip(&player.rounds) {
            let Some(id) = entry.opponent else { continue };
            let fault = match tournament.players.get(&id) {
                None => "is not in the file, which may be cut short",
                Some(other) if round == latest && other.entry(round).opponent != Some(player.id) => {
                    "has another pairing"
                }
                Some(_) => continue,
            };
            let name = &player.name;
            return Err(Unplayable::new(format!("in round {round}, {name} meets number {}, who {fault}", id.0)));
        }
    }
    Ok(())
}
