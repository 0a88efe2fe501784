//! The lists that lead someone at the screen to a game, and on from one.

use shakmaty::Color;

use super::list::{List, OverlayColumn};
use super::menus::row;
use crate::chess::kungfu::Level;
use crate::show::control::{Action, Direction, ListKind, Opponent};
use crate::show::items::Series;
use crate::show::phones::Lobby;
use crate::show::words::{commentary, games, lists, side_name};

const WIDE: [OverlayColumn; 1] = [OverlayColumn::plain(1)];
const HALVES: [OverlayColumn; 2] = [OverlayColumn::plain(1), OverlayColumn::plain(1)];

pub fn new_game(lobby: &Lobby) -> List {
    let player = lobby.at_screen.player.and_then(|id| lobby.records.name_of(id));
    let with = |opponent| row(Action::NewGame { opponent, side: Color::White }, lists::opponent(opponent));
    let computer = |opponent| row(Action::Open(ListKind::Sides(opponent)), lists::opponent(opponent));
    let pick_name = |is_for_belt| Action::Open(ListKind::Players { is_for_belt });
    let mut rows = Vec::from(Level::ALL.map(Opponent::Computer).map(computer));
    rows.push(with(Opponent::Friend));
    rows.extend(match player {
        Some(player) => [
            with(lobby.records.next_challenge(Some(player.id))),
            row(
                pick_name(false),
                [games::playing_as(&player.text), games::rank(lobby.records.standing_of(player.id).0)],
            ),
        ],
        None => [
            row(pick_name(true), [games::BELT_CHALLENGE.text(), games::FROM_WHITE_TO_BLACK.text()]),
            row(pick_name(false), [games::PICK_NAME.text(), games::FOR_THE_RECORDS.text()]),
        ],
    });
    rows.push(row(Action::NextGameSpeed, games::speed_row(lobby.at_screen.speed)));
    List::new(lists::NEW_GAME.text(), lists::MENU_HINT, &HALVES, rows)
}

pub fn players(lobby: &Lobby, is_for_belt: bool) -> List {
    let play_as = |player| Action::PlayAs { player, is_for_belt };
    let newcomer = row(play_as(None), [lobby.records.free_name(), games::NEW_NAME.text()]);
    let known = lobby.records.rows().into_iter().filter(|_| lobby.records.is_on());
    let known =
        known.filter_map(|own| Some(row(play_as(Some(own.id)), [lobby.records.name_of(own.id)?.text, own.belt])));
    List::new(games::WHO_PLAYS.text(), lists::MENU_HINT, &HALVES, [newcomer].into_iter().chain(known).collect())
}

pub fn sides(opponent: Opponent) -> List {
    let rows = Color::ALL.map(|side| row(Action::NewGame { opponent, side }, [side_name(side)]));
    List::new(lists::SIDES.text(), lists::MENU_HINT, &WIDE, rows.into())
}

/// After a challenge, a rematch is the next one if this one was passed.
pub fn rematch(series: Series) -> List {
    let [again, other, back] = lists::AFTER_GAME;
    let (title, again) = match series.opponent {
        Opponent::Belt(step) if series.wins[series.side] > 0 => (games::rank(step), games::NEXT_CHALLENGE),
        Opponent::Belt(step) => (games::challenge(step), games::TRY_AGAIN),
        _ => (commentary::series_score(series), again),
    };
    let actions = [Action::Rematch, Action::Open(ListKind::NewGame), Action::Item(Direction::Forward)];
    let rows = actions.into_iter().zip([again, other, back]).map(|(action, label)| row(action, [label.text()]));
    List::new(title, lists::MENU_HINT, &WIDE, rows.collect())
}
