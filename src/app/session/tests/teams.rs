//! Several people on one side, the speeds, moves that wait for a rest, and what a scored game refuses.

use shakmaty::Color;
use shakmaty::Square::*;

use super::phones::LONG_MOVIE;
use super::wall::text;
use super::*;
use crate::chess::kungfu::{Kind, Piece, Settings, Tick};
use crate::show::control::{Direction, Opponent, Tool};
use crate::show::items::GameSpeed;
use crate::show::phones::{PhoneEvent, Wish};

const WHITE: PhoneEvent = PhoneEvent::Help { is_white: true };
const BLACK: PhoneEvent = PhoneEvent::Help { is_white: false };

#[test]
fn two_play_two_and_the_result_names_who_took_the_king() {
    let mut club = Club::new(&[LONG_MOVIE]).with_phones();
    club.start_duel();
    assert_eq!(club.on_phone(3)["lobby"]["teams"][1]["name"], "Owl");
    club.phone(3, WHITE);
    club.phone(4, BLACK);
    assert_eq!(club.item(), "Fox & Tiger vs Owl & Panda");
    assert_ne!(club.on_phone(3)["you"]["color"], club.on_phone(1)["you"]["color"]);
    club.send(1, A2, A4);
    club.send(3, A2, A3);
    assert_eq!(club.on_phone(3)["refusal"], "That piece is already on its way");
    club.phone(2, PhoneEvent::Leave);
    assert_eq!(
        (club.item(), club.end_note(2)),
        ("Fox & Tiger vs Panda".into(), "You have left the game: Owl gave up".into())
    );
    club.win_as_white(3);
    assert_eq!([1, 3].map(|phone| club.end_note(phone)), ["You win!: Tiger took the king"; 2]);
    club.wait(7.0);
    assert!(text(&club).contains("Tiger took the king"));
}

#[test]
fn the_first_order_for_a_resting_piece_wins_and_goes_on_the_tick_that_its_rest_ends() {
    let mut club = Club::new(&[LONG_MOVIE]).with_phones();
    club.start_duel();
    club.phone(3, WHITE);
    club.send(1, G1, F3);
    club.wait(2.0);
    let ready = club.movie().run().board().standing(F3).unwrap().ready;
    club.send(3, F3, H4);
    club.send(1, F3, D4);
    assert_eq!(club.on_phone(1)["refusal"], "Tiger has already given that piece a move");
    club.send(3, F3, E5);
    club.wait(6.0);
    assert!(club.movie().run().board().standing(E5).is_some());
    assert_eq!(club.movie().timeline.inputs().last().unwrap().tick, ready);

    club.send(3, E5, F3);
    club.send(1, F2, F3);
    club.wait(5.0);
    assert_eq!(club.on_phone(3)["refusal"], "e5 to f3: its own side holds that square");
    assert!(club.movie().orders.is_empty());
}

#[test]
fn sixteen_play_the_computer_and_whoever_is_idle_makes_way() {
    let mut club = Club::new(&[LONG_MOVIE]);
    club.connect(1..=17);
    club.phone(1, PhoneEvent::Speed(GameSpeed::Classic));
    club.phone(1, PhoneEvent::Join(Wish::Gentle));
    club.phone(17, BLACK);
    (2..=17).for_each(|phone| club.phone(phone, WHITE));
    assert_eq!(club.on_phone(17)["refusal"], "The game has reached its limit of 16 players");
    let colors: std::collections::HashSet<_> =
        (1..=16).map(|phone| club.on_phone(phone)["you"]["color"].to_string()).collect();
    assert_eq!((colors.len(), club.movie().run().board().settings), (16, Settings::STANDARD));
    club.wait(10.0);
    club.send(1, A2, A3);
    club.wait(15.0);
    club.phone(17, WHITE);
    assert_eq!([&club.on_phone(1)["you"]["is"], &club.on_phone(17)["you"]["is"]], ["playing"; 2]);
    assert_eq!(club.end_note(2), "You have left the game: it was full, and you were not moving");
}

#[test]
fn pads_and_phones_join_a_game_that_was_started_at_the_screen() {
    use Button::*;
    let mut club = Club::new(&[LONG_MOVIE]).with_phones();
    club.act(Action::NextGameSpeed);
    club.act(Action::NextGameSpeed);
    club.choose("A friend");
    club.wait(3.5);
    assert_eq!(club.movie().run().board().settings, Settings::FAST);
    for pad in 0..4 {
        club.push(pad, &[A, B]);
    }
    club.phone(1, BLACK);
    let sides: Vec<Color> = club.movie().teams.members.iter().map(|member| member.side).collect();
    assert_eq!(sides, [Color::White, Color::Black, Color::White, Color::Black, Color::Black]);
    // One pad has the pawn in hand, which keeps it from nobody.
    club.push(0, &[A]);
    club.push(2, &[A, Up, A]);
    club.send(1, A7, A6);
    assert_eq!(club.rig.movers(), 2);
}

#[test]
fn a_scored_game_cannot_be_edited() {
    let challenge = ("a.txt", "+ goal white take blackking 9000");
    for is_visitors in [true, false] {
        let mut club = Club::new(&[challenge]);
        club.act(if is_visitors {
            Action::NewGame { opponent: Opponent::Friend, side: Color::White }
        } else {
            Action::JoinIn
        });
        club.wait(4.0);
        club.drag_piece(A2, A3);
        club.wait(2.0);
        let state = |club: &Club| (club.player().item().unwrap().position_key(), club.movie().run().board().settings);
        let (before, tick) = (state(&club), club.movie().timeline.now());
        club.act(Action::Pause);
        club.drag_piece(D1, E6);
        club.push(0, &[Button::A, Button::Up, Button::A]);
        let queen = Tool::Add(Piece { color: Color::White, kind: Kind::Queen });
        let back = Direction::Back;
        for action in [
            Action::PickTool(queen),
            Action::Grab(E6),
            Action::Step(back),
            Action::Jump(back),
            Action::Seek(0.0),
            Action::FastSettings,
            Action::Forget,
            Action::Undo,
        ] {
            club.act(action);
        }
        assert!(tick > Tick::ZERO);
        assert_eq!((state(&club), club.movie().timeline.now()), (before, tick));
    }
}
