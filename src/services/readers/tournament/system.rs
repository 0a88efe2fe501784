//! How a tournament is scored and paired, from what its file says or else from what it shows.

use crate::show::content::tournament::{Points, Scoring, Tournament};
use crate::text::folded;

/// Reads pairs such as `W 3.0`, `TW 3.0` for teams, or JaVaFo's `W=3`.
pub(super) fn read_scoring(text: &str, scoring: &mut Scoring) {
    let words: Vec<&str> = text.split([' ', '\t', '=']).filter(|word| !word.is_empty()).collect();
    for pair in words.windows(2) {
        let Some(points) = Points::parse(pair[1]) else { continue };
        match pair[0].to_ascii_uppercase().trim_start_matches('T') {
            "W" | "WW" | "BW" => scoring.win = points,
            "D" | "WD" | "BD" => scoring.draw = points,
            "L" | "WL" | "BL" => scoring.loss = points,
            "A" | "Z" | "ZPB" => scoring.absence = points,
            "P" | "PAB" => scoring.unpaired = Some(points),
            _ => {}
        }
    }
}

/// If the file's points are not those of its scoring, takes the common scoring that gives them all.
pub(super) fn infer_scoring(tournament: &mut Tournament) {
    let gives_points = |scoring: &Scoring| {
        tournament.players.values().all(|player| {
            player
                .points
                .is_none_or(|points| points == player.rounds.iter().map(|entry| scoring.of(entry.outcome)).sum())
        })
    };
    let others = [[300, 100, 0], [200, 100, 0], [300, 200, 100]].map(|points| {
        let [win, draw, loss] = points.map(Points);
        Scoring { win, draw, loss, ..tournament.scoring }
    });
    tournament.scoring =
        [tournament.scoring].into_iter().chain(others).find(gives_points).unwrap_or(tournament.scoring);
}

/// `description` is what the file says of its pairing system, in codes or in words.
pub(super) fn is_ordered_by_score(tournament: &Tournament, description: &str) -> bool {
    const SWISS: [&str; 7] = ["swiss", "schweiz", "suisse", "suizo", "dutch", "dubov", "burstein"];
    const OTHERS: [&str; 11] = [
        "robin",
        "berger",
        "allplayall",
        "rundenturnier",
        "vollrundig",
        "toutesrondes",
        "todoscontratodos",
        "schiller",
        "scheveningen",
        "knockout",
        "keizer",
    ];
    let letters = folded(description).replace(|c: char| !c.is_alphabetic(), "");
    let says = |words: &[&str]| words.iter().any(|word| letters.contains(word));
    let is_for_teams = tournament.matches(tournament.round()).is_some();
    let sides = if is_for_teams { tournament.teams.len() } else { tournament.players.len() };
    let do_all_meet = tournament.planned_rounds.is_some_and(|rounds| rounds >= sides - 1);
    // The virtual points of teams are not counted.
    let lacks_virtual_points = if tournament.accelerations.is_empty() { says(&["baku"]) } else { is_for_teams };
    !says(&OTHERS) && !lacks_virtual_points && (says(&SWISS) || !do_all_meet)
}
