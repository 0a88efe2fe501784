//! Finds the games of a live round, and the rows of a pairing table, in the arbiter's file.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use super::live::{LiveGame, LiveRound};
use crate::show::content::tournament::{Export, Game, GameResult, PairingRow, PlayerId, Points, Tournament};

/// A live game whose two players are both in the file.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// The player with White on the electronic board comes first.
    pub players: [PlayerId; 2],
    /// The file has no round for a game that it has not paired.
    pub round: Option<usize>,
    /// Whether the game is of the file's latest round.
    pub is_current: bool,
    /// The board, the result and the moves are the feed's.
    pub board: Option<u32>,
    pub result: Option<&'static str>,
    pub has_moves: bool,
    /// The arbiter's result is here once the wall may show it.
    pub ruling: Option<&'static str>,
    /// While the delayed board has not reached the arbiter's result, the lists hold that back for up to this long.
    pub withheld_for: Option<Duration>,
    /// This is the number that the lists give the game.
    pub number: Option<u32>,
    /// Whether its board would say no more than the lists do.
    pub is_told_by_lists: bool,
}

/// Returns a link for each game of the feed that has one, by the game's key.
pub(super) fn link(export: &Export, live: &LiveRound, shows_pairings: bool) -> HashMap<u64, Link> {
    let tournament = &*export.tournament;
    let mut by_tag = BTreeMap::<Option<usize>, Vec<(&LiveGame, [PlayerId; 2])>>::new();
    for game in &live.games {
        if let [Some(white), Some(black)] = game.players.each_ref().map(|name| export.players.find(name)) {
            by_tag.entry(game.round).or_default().push((game, [white, black]));
        }
    }
    if by_tag.is_empty() {
        return HashMap::new();
    }
    let latest = tournament.round();
    let is_over = tournament.games(latest).iter().all(|game| game.is_finished());
    let mut links = HashMap::new();
    for (tag, games) in by_tag {
        let pairs: Vec<[PlayerId; 2]> = games.iter().map(|&(_, players)| players).collect();
        // Once the file's round is over, a later tag means the next round, even if the same people meet again.
        let round = round_of(tournament, &pairs, tag).filter(|_| !(is_over && tag > Some(latest)));
        // A list of a few boards would look like everybody's pairings.
        let is_whole_field = 8 * games.len() >= 3 * tournament.players.len();
        for (game, players) in games {
            let [white, black] = players.map(|id| &tournament.players[&id]);
            let round = round.filter(|&round| white.entry(round).opponent == Some(black.id));
            let in_file = round.map(|round| Game { white, black, round }).filter(|game| game.is_finished());
            let may_be_told = |result: &&str| !live.is_behind_play() || game.result.is_some() || result.contains('+');
            let ruling = in_file.map(Game::result).filter(may_be_told);
            let withheld_for = (in_file.is_some() && ruling.is_none()).then_some(live.feed.delay);
            let is_current = round == Some(latest);
            let is_told_by_lists = match round {
                Some(_) if game.has_moves => (is_over || !is_current) && ruling.or(game.result).is_some(),
                None if game.has_moves => false,
                _ => shows_pairings && (round.is_some() || !is_whole_field || !is_over),
            };
            let LiveGame { board, result, has_moves, .. } = *game;
            let link = Link {
                players,
                round,
                is_current,
                board,
                result,
                has_moves,
                ruling,
                withheld_for,
                number: None,
                is_told_by_lists,
            };
            links.insert(game.key, link);
        }
    }
    links
}

/// The round in which most of these pairs meet. People forget to change a round's tag, so it only settles doubts.
fn round_of(tournament: &Tournament, pairs: &[[PlayerId; 2]], tag: Option<usize>) -> Option<usize> {
    let count_in = |round: usize| {
        let meet = |[white, black]: &&[PlayerId; 2]| {
            let entry = tournament.players[white].entry(round);
            entry.opponent == Some(*black) && (entry.has_white != Some(false) || tag == Some(round))
        };
        pairs.iter().filter(meet).count()
    };
    let (count, is_tagged, round) =
        (1..=tournament.round()).map(|round| (count_in(round), tag == Some(round), round)).max()?;
    (2 * count > pairs.len() && (is_tagged || tag.is_none() || count > 1)).then_some(round)
}

/// The board of each game of the latest round that a table has, by the player with White. A table of another round,
/// or of an earlier pairing of this one, gives none.
pub(super) fn boards_in(table: &[PairingRow], export: &Export) -> Vec<(PlayerId, u32)> {
    let round = export.tournament.round();
    let board_of = |row: &PairingRow| {
        let players: Vec<PlayerId> = row.names.iter().filter_map(|&name| export.players.find_key(name)).collect();
        let &[white, black] = players.as_slice() else { return None };
        let entry = export.tournament.players[&white].entry(round);
        Some((entry.opponent == Some(black) && entry.has_white != Some(false)).then_some((white, row.board)))
    };
    table.iter().filter_map(board_of).collect::<Option<_>>().unwrap_or_default()
}

/// Takes the result of a game of the latest round out, with the ranks and the teams' points that could tell it.
pub(super) fn withhold_result(tournament: &mut Tournament, round: usize, players: [PlayerId; 2]) {
    for player in tournament.players.values_mut() {
        player.rank = None;
        if let Some(entry) = player.rounds.get_mut(round - 1).filter(|_| players.contains(&player.id)) {
            let won = tournament.scoring.of(std::mem::take(&mut entry.outcome));
            player.points = player.points.map(|points| Points(points.0 - won.0));
        }
    }
    for team in &mut tournament.teams {
        (team.points, team.rank) = (None, None);
    }
}

/// Adds what a game of the latest round says, where the file says nothing.
pub(super) fn add_game(tournament: &mut Tournament, round: usize, link: &Link) {
    use GameResult::*;
    let entries = link.players.map(|id| tournament.players[&id].entry(round));
    let white = link.players[usize::from(entries[0].has_white == Some(false))];
    if let Some(board) = link.board {
        tournament.known_boards.insert(white, board);
    }
    let outcomes = match link.result {
        _ if entries.iter().any(|entry| entry.outcome != Blank) => return,
        Some("1-0") => [Win, Loss],
        Some("0-1") => [Loss, Win],
        Some("1/2-1/2") => [Draw, Draw],
        Some("+/-") => [ForfeitWin, ForfeitLoss],
        Some("-/+") => [ForfeitLoss, ForfeitWin],
        // A split or a double forfeit is for the arbiter to give.
        _ => return,
    };
    for (id, outcome) in link.players.into_iter().zip(outcomes) {
        let Some(player) = tournament.players.get_mut(&id) else { continue };
        if let Some(entry) = player.rounds.get_mut(round - 1) {
            entry.outcome = outcome;
            player.points = player.points.map(|points| points + tournament.scoring.of(outcome));
            tournament.provisional.insert(id);
        }
    }
}
