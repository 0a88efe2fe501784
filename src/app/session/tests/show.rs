//! The director, visitors' games, and studying a game.

use shakmaty::Square::*;

use super::*;
use crate::chess::kungfu::Tick;
use crate::show::control::Mode;
use crate::show::items::Pace;

const LULL_AND_FALL: (&str, &str) = ("a.txt", "- whiterook a1\n- whiteking e1\n- blackking a3\ne1 e2 0\na1 a3 2000");
const GAME: (&str, &str) = ("a.pgn", "[White \"A\"]\n1. e4 e5 2. Nf3 Nc6 1-0");

fn directed() -> Club {
    Club::with(&[LULL_AND_FALL], &["a.txt"], Options { director: Some(true), ..Options::default() })
}

/// Each pace in turn, until the first item is over.
fn paces(club: &mut Club) -> Vec<Pace> {
    let mut paces = Vec::new();
    for _ in 0..1000 {
        paces.push(if let Pace::Held(_) = club.movie().pace() {
            Pace::Held(Duration::ZERO)
        } else {
            club.movie().pace()
        });
        club.wait(0.05);
        if club.rig.items_played() > 1 {
            break;
        }
    }
    paces.dedup();
    paces
}

#[test]
fn the_director_hurries_slows_holds_and_replays_but_only_if_asked() {
    use Pace::*;
    assert_eq!(paces(&mut directed()), [Normal, Hurried, Normal, Slowed, Held(Duration::ZERO), Replay, Normal]);
    assert_eq!(paces(&mut Club::new(&[LULL_AND_FALL])), [Normal]);
}

#[test]
fn the_director_stops_when_someone_plays() {
    let mut club = directed();
    club.drag_piece(A3, A4);
    club.wait(10.0);
    assert_eq!((club.movie().pace(), club.movie().timeline.now()), (Pace::Normal, Tick(1000)));
}

#[test]
fn a_visitor_is_invited_counted_in_and_offered_a_rematch() {
    let mut club = Club::new(&[("a.txt", "e2 e4 0\ntxt End 90000")]);
    club.wait(25.0);
    assert_eq!(club.player().mode(), Mode::Watching);
    club.rig.send(Event::Pads(1));
    club.wait(21.0);
    club.push(0, &[Button::A]);
    club.choose("Computer, hard");
    club.choose("Black");
    club.wait(2.0);
    assert_eq!((club.movie().timeline.now(), club.state().showing.unwrap().flipped), (Tick::ZERO, true));
    for lost in 1..=2 {
        for _ in 0..300 {
            club.rig.advance(Duration::from_secs(1));
        }
        assert_eq!(club.movie().score().unwrap().wins.white, lost);
        club.choose("Rematch");
    }
}

#[test]
fn what_is_pasted_plays_unless_the_screen_is_locked() {
    let mut club = Club::new(&[LULL_AND_FALL]);
    club.act(Action::Paste);
    assert_eq!(club.effects(), [Effect::Paste]);
    club.rig.session.paste(Ok(GAME.1.to_owned()));
    club.wait(0.1);
    assert_eq!(club.item(), "A");

    let mut club = Club::new(&[("list.toml", "locked = true\n[[item]]\npath = 'a.pgn'"), GAME]);
    club.act(Action::Paste);
    assert_eq!(club.effects(), []);
}

#[test]
fn the_moves_to_come_are_kept_back_until_someone_steps() {
    let mut club = Club::new(&[GAME]);
    club.wait(2.5);
    assert_eq!(club.game().revealed(), Some(1));
    club.press(&[Key::Left]);
    assert_eq!(club.game().revealed(), None);
}

#[test]
fn own_moves_and_arrows_leave_the_game_as_it_was() {
    let mut club = Club::new(&[GAME]);
    club.drag_piece(D2, D4);
    club.drag_piece(D7, D5);
    assert_eq!((club.game().depth(), club.game().is_on_main_line()), (2, false));
    club.act(Action::Draw);
    club.drag_piece(C2, C4);
    assert_eq!((club.game().depth(), club.game().note().unwrap().strokes.len()), (2, 1));
    club.press(&[Key::Escape, Key::Escape, Key::End]);
    assert_eq!((club.game().depth(), club.game().is_on_main_line()), (4, true));
}

#[test]
fn a_position_set_up_in_a_pause_is_where_the_movie_starts() {
    let mut club = Club::new(&[("a.txt", "- whiteking e1\n- whiterook a1\n- blackking e8")]);
    club.press(&[Key::Char(' ')]);
    club.drag_piece(A1, C5);
    club.click(Action::RestartNow);
    assert!(!club.state().is_paused && club.movie().run().board().standing(C5).is_some());
    let movie = club.printed("n");
    assert!(movie.contains("- whiterook c5") && !movie.contains("+ place"), "{movie}");
}

#[test]
fn a_playlist_turns_the_effects_down() {
    let frame = |effects: &str| {
        let list = format!("effects = '{effects}'\n[[item]]\npath = 'a.txt'");
        let mut club = Club::new(&[("list.toml", &list), LULL_AND_FALL]);
        [1500, 2100].map(|tick| {
            club.rig.seek(tick);
            club.rig.draw();
            club.rig.pixels().to_vec()
        })
    };
    let ([full_still, full_moving], [low_still, low_moving]) = (frame("full"), frame("low"));
    assert!(full_still == low_still && full_moving != low_moving);
}

#[test]
fn the_wheel_scrolls_a_long_move_list_and_leaves_the_board_alone() {
    let mut club = Club::new(&[("a.pgn", &format!("[White \"A\"]\n1. {}*", "Nf3 Nf6 Ng1 Ng8 ".repeat(30)))]);
    club.press(&[Key::Right]);
    let list = club.region(|target| matches!(target, ClickTarget::MoveList { .. }));
    club.rig.input(Input::PointerMoved(list.center()));
    club.rig.input(Input::Wheel(1));
    assert_eq!((club.game().first_row, club.game().depth()), (Some(2), 1));
}
