//! A tournament as tables. They hold no words of ours, which the show adds in its language.

use std::collections::BTreeMap;

use super::round::Game;
use super::teams::Match;
use super::{Field, Lists, Player, Seat, Team, TeamScore, Tournament, TournamentList, TournamentListKind};
use crate::show::content::table::{Column, Priority, Role, Table, Tables};
use crate::text::folded;

/// This sign follows a result that is not in the arbiter's file yet.
const PROVISIONAL: &str = "*";
const PODIUM_STEPS: usize = 3;

impl Field {
    fn column(self) -> Column {
        let (role, priority) = match self {
            Field::Place | Field::Board | Field::Match => (Role::Place, Priority::Essential),
            Field::Name | Field::White | Field::Black | Field::Team => (Role::Name, Priority::Essential),
            Field::Title | Field::Opponent => (Role::Text, Priority::Spare),
            Field::Rating => (Role::Number, Priority::Spare),
            Field::Seat => (Role::Seat, Priority::Essential),
            Field::Result => (Role::Result, Priority::Essential),
            Field::Points | Field::MatchPoints => (Role::Points, Priority::Essential),
            Field::Mark => (Role::Text, Priority::Essential),
            Field::GamePoints => (Role::Number, Priority::High),
        };
        Column::new("", role, priority)
    }
}

#[derive(Default)]
struct Builder {
    tables: Tables,
    lists: Vec<TournamentList>,
}

impl Builder {
    fn add<const N: usize>(&mut self, kind: TournamentListKind, fields: [Field; N], rows: Vec<[String; N]>) {
        if rows.is_empty() {
            return;
        }
        // Results keep their column, so that nothing moves when the first comes in.
        let is_used = |&index: &usize| fields[index] == Field::Result || rows.iter().any(|row| !row[index].is_empty());
        let used: Vec<usize> = (0..N).filter(is_used).collect();
        let fields: Vec<Field> = used.iter().map(|&index| fields[index]).collect();
        let mut columns: Vec<Column> = fields.iter().map(|field| field.column()).collect();
        let start = self.tables.rows.count();
        for row in &rows {
            let cells: Vec<&str> = used.iter().map(|&index| row[index].as_str()).collect();
            for (column, cell) in columns.iter_mut().zip(&cells) {
                column.measure(cell);
            }
            self.tables.rows.push(&cells);
        }
        for column in columns.iter_mut().filter(|column| column.role == Role::Result) {
            column.measure(&format!("½ – ½{PROVISIONAL}"));
        }
        self.tables.tables.push(Table { columns, rows: start..start + rows.len(), ..Table::default() });
        self.lists.push(TournamentList { kind, fields });
    }
}

pub fn lists(tournament: &Tournament) -> (Tables, Lists) {
    use Field::*;
    let round = tournament.round();
    let matches = tournament.matches(round);
    let numbered = tournament.boards();
    let boards: Vec<(String, Game)> =
        numbered.games.into_iter().map(|(number, game)| (number.unwrap_or_default(), game)).collect();
    let mut builder = Builder::default();
    builder.add(TournamentListKind::ByName, [Name, Board, Seat, Opponent], tournament.seats());
    if let Some(matches) = &matches {
        builder.add(TournamentListKind::Matches, [Match, Team, Result, Team], match_rows(tournament, matches));
    }
    let board_row = |(board, game): &(String, Game)| {
        let Game { white, black, .. } = *game;
        [board.clone(), white.shown_name(), rating(white), result(tournament, *game), black.shown_name(), rating(black)]
    };
    builder.add(
        TournamentListKind::ByBoard,
        [Board, White, Rating, Result, Black, Rating],
        boards.iter().map(board_row).collect(),
    );
    if matches.is_some() {
        builder.add(
            TournamentListKind::TeamStandings,
            [Place, Team, MatchPoints, GamePoints],
            team_standings(tournament, round),
        );
    }
    builder.add(
        TournamentListKind::Standings,
        [Place, Title, Name, Rating, Points, Mark],
        standings(tournament, round),
    );
    let finished_games = boards.iter().filter(|(_, game)| game.is_finished()).count();
    if tournament.planned_rounds == Some(round) && finished_games == boards.len() && tournament.provisional.is_empty() {
        let places = match matches {
            Some(_) => team_standings(tournament, round)
                .into_iter()
                .map(|[place, name, points, _]| [place, name, points])
                .collect(),
            None => standings(tournament, round)
                .into_iter()
                .map(|[place, _, name, _, points, _]| [place, name, points])
                .collect(),
        };
        builder.add(TournamentListKind::Podium, [Place, Name, Points], podium(places));
    }

    let scoring = tournament.match_scoring;
    let lists = Lists {
        round,
        planned_rounds: tournament.planned_rounds.filter(|&planned| planned >= round),
        open_games: boards.len() - finished_games,
        finished_games,
        match_points: (!tournament.has_team_points())
            .then(|| [scoring.win, scoring.draw].map(|points| points.to_string())),
        are_boards_worked_out: numbered.is_worked_out,
        lacks_boards: boards.iter().any(|(number, _)| number.is_empty()),
        has_ranks: tournament.has_ranks(),
        has_team_ranks: tournament.has_team_ranks(),
        lists: builder.lists,
    };
    (Tables { title: tournament.title.clone(), ..builder.tables }, lists)
}

fn rating(player: &Player) -> String {
    player.rating.map(|rating| rating.to_string()).unwrap_or_default()
}

fn mark(tournament: &Tournament, player: &Player) -> &'static str {
    if tournament.provisional.contains(&player.id) { PROVISIONAL } else { "" }
}

fn result(tournament: &Tournament, game: Game) -> String {
    let result = match game.result() {
        "*" => String::new(),
        "+/-" => "+ / −".to_owned(),
        "-/+" => "− / +".to_owned(),
        played => played.replace("1/2", "½").replace('-', " – "),
    };
    result + mark(tournament, game.white)
}

impl Tournament {
    /// Each player's name, board, [`Seat::code`] and opponent in the latest round, in the order of the alphabet.
    pub fn seats(&self) -> Vec<[String; 4]> {
        let round = self.round();
        let mut seats = BTreeMap::new();
        for (board, game) in self.boards().games {
            seats.insert(game.white.id, (board.clone(), Seat::White, game.black));
            seats.insert(game.black.id, (board, Seat::Black, game.white));
        }
        let row = |player: &Player| match seats.remove(&player.id) {
            Some((board, seat, opponent)) => {
                [player.shown_name(), board.unwrap_or_default(), seat.code(), opponent.shown_name()]
            }
            None => {
                let seat = if player.has_bye(round) { Seat::Bye } else { Seat::Absent };
                [player.shown_name(), String::new(), seat.code(), String::new()]
            }
        };
        let mut rows: Vec<_> = self.players.values().filter(|_| round > 0).map(row).collect();
        rows.sort_by_cached_key(|[name, ..]| sort_key(name));
        rows
    }
}

/// Those who share a place stand on the podium together or not at all.
fn podium(mut places: Vec<[String; 3]>) -> Vec<[String; 3]> {
    let first_left_off = places.get(PODIUM_STEPS).map(|[place, ..]| place.clone());
    places.truncate(PODIUM_STEPS);
    places.retain(|[place, ..]| !place.is_empty() && Some(place) != first_left_off.as_ref());
    places
}

/// Letters with a stroke have no accent to take off, and would come after Z.
fn sort_key(name: &str) -> String {
    let plain = [('ł', "l"), ('ø', "o"), ('đ', "d"), ('ı', "i"), ('ß', "ss"), ('æ', "ae"), ('\'', ""), (',', " ")];
    plain.into_iter().fold(folded(name), |key, (letter, plain)| key.replace(letter, plain))
}

fn match_rows(tournament: &Tournament, matches: &[Match]) -> Vec<[String; 4]> {
    let row = |(index, played): (usize, &Match)| {
        let [first, second] = played.teams.map(|team| tournament.teams[team].name.clone());
        let has_result = played.games.iter().any(|(_, game)| game.is_finished());
        let score = if has_result { format!("{} – {}", played.scores[0], played.scores[1]) } else { String::new() };
        let score = score + played.games.iter().map(|(_, game)| mark(tournament, game.white)).max().unwrap_or_default();
        let number = if tournament.is_ordered_by_score { (index + 1).to_string() } else { String::new() };
        [number, first, score, second]
    };
    matches.iter().enumerate().map(row).collect()
}

/// Before the first round there are no places and no points.
fn once_played(round: usize, text: String) -> String {
    if round == 0 { String::new() } else { text }
}

fn team_standings(tournament: &Tournament, round: usize) -> Vec<[String; 4]> {
    let row = |(place, (team, score)): (String, (&Team, TeamScore))| {
        let [place, matches, games] =
            [place, score.0.to_string(), score.1.to_string()].map(|text| once_played(round, text));
        [place, team.name.clone(), matches, games]
    };
    tournament.team_standings().into_iter().map(row).collect()
}

fn standings(tournament: &Tournament, round: usize) -> Vec<[String; 6]> {
    let row = |(place, player): (String, &Player)| {
        let points = once_played(round, tournament.points(player).to_string());
        [
            once_played(round, place),
            player.title.clone(),
            player.shown_name(),
            rating(player),
            points,
            mark(tournament, player).to_owned(),
        ]
    };
    tournament.standings().into_iter().map(row).collect()
}
