//! A tournament as `check --json` gives it.

use serde::Serialize;

use crate::show::content::tournament::Tournament;

#[derive(Debug, Serialize)]
pub struct Report {
    title: Option<String>,
    round: usize,
    standings: Vec<Standing>,
    pairings: Vec<Pairing>,
}

#[derive(Debug, Serialize)]
struct Standing {
    /// There are no places before the first round.
    place: Option<String>,
    name: String,
    points: f64,
}

#[derive(Debug, Serialize)]
struct Pairing {
    board: Option<String>,
    white: String,
    /// A bye has no Black.
    black: Option<String>,
    result: String,
}

impl Report {
    pub fn of(tournament: &Tournament) -> Report {
        let round = tournament.round();
        let games = tournament.boards().games.into_iter().map(|(board, game)| Pairing {
            board,
            white: game.white.name.clone(),
            black: Some(game.black.name.clone()),
            result: game.result().to_owned(),
        });
        let byes = tournament.players.values().filter(|player| player.has_bye(round));
        let byes =
            byes.map(|player| Pairing { board: None, white: player.name.clone(), black: None, result: "*".to_owned() });
        let standings = tournament.standings().into_iter();
        let standings = standings.map(|(place, player)| Standing {
            place: (round > 0).then_some(place),
            name: player.name.clone(),
            points: tournament.points(player).as_f64(),
        });
        Report {
            title: tournament.title.clone(),
            round,
            standings: standings.collect(),
            pairings: games.chain(byes).collect(),
        }
    }
}
