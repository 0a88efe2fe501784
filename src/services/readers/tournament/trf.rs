//! The lines of a TRF file. Columns count from 1, as in FIDE's specification. Birth dates are never read.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use shakmaty::Color;
use unicode_normalization::UnicodeNormalization;

use super::data::{Entry, GameResult, Player, PlayerId, Points, Scoring, Team, Tournament};
use crate::services::readers::table::{MAX_ROWS, clean, too_many_rows};
use crate::text::{self, Unplayable};

const MAX_ROUNDS: usize = 200;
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
        let color = match self.at(start + 5) {
            "w" | "W" => Some(Color::White),
            "b" | "B" => Some(Color::Black),
            "-" | "" => None,
            _ => return None,
        };
        let outcome = match self.at(start + 7).to_ascii_uppercase().as_str() {
            "1" | "W" | "F" => GameResult::Win,
            "=" | "D" | "H" | "½" => GameResult::Draw,
            "0" | "L" => GameResult::Loss,
            "+" => GameResult::ForfeitWin,
            "-" | "Z" => GameResult::ForfeitLoss,
            "U" => GameResult::Unpaired,
            "" | "*" | "?" => GameResult::Blank,
            _ => return None,
        };
        let opponent = self.number(start..=start + 3)?.map(PlayerId);
        self.are_blank(&[start - 1, start + 4, start + 6]).then_some(Entry { opponent, color, outcome })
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

    fn team(&self) -> Option<Team> {
        if self.text.starts_with("013") {
            let name = clean(self.field(5..=36)).into_owned();
            return Some(Team { name, players: self.players_from(37)?, ..Team::default() });
        }
        let team = Team {
            number: self.number(5..=7)?,
            name: clean(self.field(9..=40)).into_owned(),
            points: Points::parse(self.field(55..=60)).zip(Points::parse(self.field(62..=67))),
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
        planned_rounds: None,
        scoring: Scoring::with_win(Points(100)),
        match_scoring: Scoring::with_win(Points(200)),
        players: BTreeMap::new(),
        teams: Vec::new(),
        lineups: BTreeMap::new(),
    };
    for (number, line) in (1..).zip(text::lines(text)) {
        read_line(line, &mut tournament).map_err(|why| Unplayable::at(number, why.message))?;
    }
    // A file may give its teams in the old form too, for old programs.
    if tournament.teams.iter().any(|team| team.number.is_some()) {
        tournament.teams.retain(|team| team.number.is_some());
    }
    check_opponents(&tournament)?;
    Ok(tournament)
}

fn read_line(line: &str, tournament: &mut Tournament) -> Result<(), Unplayable> {
    let Some((code, rest)) = line.split_at_checked(3) else { return Ok(()) };
    let too_many_rounds = || Unplayable::new(format!("the line is over the limit of {MAX_ROUNDS} rounds"));
    if line.trim_end().len() > MAX_LINE_BYTES {
        return if code == "001" { Err(too_many_rounds()) } else { Ok(()) };
    }
    if tournament.teams.len() > MAX_ROWS {
        return Err(too_many_rows());
    }
    let misaligned = |what: &str| {
        Unplayable::new(format!("this {what} line does not keep to the columns or codes of TRF; export the file again"))
    };
    match code {
        "012" => tournament.title = Some(clean(rest).into_owned()).filter(|title| !title.is_empty()),
        "142" | "XXR" => tournament.planned_rounds = rest.split_whitespace().next().and_then(|word| word.parse().ok()),
        "162" => read_scoring(rest, &mut tournament.scoring),
        "362" => read_scoring(rest, &mut tournament.match_scoring),
        "001" => {
            let player = parse(line, 83, Line::player).ok_or_else(|| misaligned("player's"))?;
            if player.rounds.len() > MAX_ROUNDS {
                return Err(too_many_rounds());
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
                tournament.lineups.insert((*round as usize, *team), players.iter().copied().map(PlayerId).collect());
            }
        }
        _ => {}
    }
    Ok(())
}

/// From pairs such as `W 3.0`, or `TW 3.0` for teams.
fn read_scoring(text: &str, scoring: &mut Scoring) {
    let words: Vec<&str> = text.split_whitespace().collect();
    for pair in words.windows(2) {
        let Some(points) = Points::parse(pair[1]) else { continue };
        match pair[0].to_ascii_uppercase().trim_start_matches('T') {
            "W" => scoring.win = points,
            "D" => scoring.draw = points,
            "L" => scoring.loss = points,
            "A" | "Z" => scoring.absence = points,
            "P" => scoring.unpaired = Some(points),
            _ => {}
        }
    }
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
