//! Speed, pauses and seeking.

use proptest::prelude::*;

use super::*;
use crate::app::harness::Monkey;
use crate::chess::kungfu::{Rules, Tick};
use crate::chess::movie::tests::{random_movie, script};
use crate::chess::movie::{PlaySpeed, Timeline};
use crate::testing::seeded;

const LONG: (&str, &str) = ("long.txt", "e2 e4 200\ne7 e5 100000");

#[test]
fn six_thousand_ticks_take_sixty_seconds_at_any_frame_rate() {
    for frame in [16_666_667, 1_000_003, 333_333_333].map(Duration::from_nanos) {
        let mut club = Club::new(&[LONG]);
        let frames = Duration::from_secs(60).div_duration_f64(frame) as u32;
        for _ in 0..frames {
            club.rig.advance(frame);
        }
        club.rig.advance(Duration::from_secs(60) - frame * frames);
        assert_eq!(club.movie().timeline.now(), Tick(6000));
    }
}

#[test]
fn the_playback_keys_do_what_they_did_in_2005() {
    let mut club = Club::new(&[LONG]);
    for (keys, ticks_later) in [
        ("", 100),
        ("z", 50),
        ("b", 200),
        ("b", 500),
        ("b", 200),
        ("x", 100),
        ("g", 600),
        ("czbgv", 0),
        (" ", 100),
        ("cx", 100),
    ] {
        let before = club.movie().timeline.now();
        club.rig.type_keys(keys);
        club.wait(1.0);
        assert_eq!((club.movie().timeline.now() - before).0, ticks_later, "{keys}");
    }
    club.rig.type_keys("v");
    assert_eq!(club.movie().timeline.now(), Tick::ZERO);
}

#[test]
fn a_chosen_speed_overrides_the_movie_and_outlasts_it() {
    let files = [("a.txt", "+ setplayspeed 3 0\ne2 e4 500"), ("b.txt", "+ setplayspeed 4 0\ne2 e4 500")];
    let mut club = Club::with(&files, &["."], Options::default());
    let speed = |club: &Club| club.state().speed.milliseconds();
    assert_eq!(speed(&club), 3);
    club.push(0, &[Button::L, Button::L, Button::L, Button::Down]);
    assert_eq!((club.item().as_str(), speed(&club)), ("B", 20));
    club.rig.type_keys("x");
    assert_eq!(speed(&club), 4);
}

#[test]
fn a_paused_picture_is_not_redrawn() {
    let mut club = Club::new(&[LONG]);
    club.wait(3.0);
    club.push(0, &[Button::A]);
    club.rig.draw();
    club.wait(5.0);
    assert_eq!(club.rig.draw(), 0);
    assert!(club.player().next_change() > Duration::from_millis(40));
}

#[test]
fn the_timeline_can_be_dragged_and_select_start_quits() {
    let mut club = Club::new(&[("a.txt", "e2 e4 800")]);
    let bar = club.region(|target| target == ClickTarget::Timeline);
    club.drag(bar.corner(), bar.center());
    assert!((495..=500).contains(&club.movie().timeline.now().0));

    club.rig.input(Input::PadDown { pad: PadId(0), button: Button::Select, repeat: false });
    club.push(0, &[Button::Start]);
    club.rig.input(Input::PadUp { pad: PadId(0), button: Button::Select });
    assert!(club.effects() == [Effect::Quit] && club.state().ui.overlay.is_none());
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn outcomes_never_depend_on_speed_frame_pacing_or_seeks(seed: u64, speed in 1..=250u64, steps in prop::collection::vec((0..400_000u64, 0..14usize), 150)) {
        let text = random_movie(seed) + "txt The end 1000000";
        let options = Options { seed, speed: PlaySpeed::new(speed).unwrap(), ..Options::default() };
        let mut club = Club::with(&[("a.txt", &text)], &["a.txt"], options);
        let script = script(&text);
        for (micros, key) in steps {
            club.rig.advance(Duration::from_micros(micros));
            let keys = [Key::Char('z'), Key::Char('b'), Key::Char('g'), Key::Char('x'), Key::Left, Key::Left, Key::Right];
            club.press(keys.get(key..=key).unwrap_or(&[]));
        }
        let mut straight = Timeline::new(script, Rules::Strict, seed);
        straight.seek(club.movie().timeline.now());
        prop_assert_eq!(club.movie().run(), straight.run());
    }

    #[test]
    fn random_input_at_any_size_keeps_damage_repaints_equal_to_full_ones(seed: u64, width in prop_oneof![1..40, 40..700], height in prop_oneof![1..40, 40..700]) {
        let study = "[White \"A\"]\n{Look [%cal Ge2e4]} 1. e4 {[%clk 0:01:00] [%eval 0.3]} (1. d4 d5 (1... f5)) f5 2. Qh5+ g6 3. Qxh7 Ke3";
        let list = "[[item]]\npath = \".\"\n[[item]]\npath = \"c.pgn\"\nlive = true\n[[item]]\npath = \"c.pgn\"\nwall = true";
        let files = [("a.txt", &*random_movie(seed)), ("b.pgn", study), ("c.pgn", &games("C", 19)), ("chessreel.toml", list)];
        let mut club = Club::shuffled(&files, &["."], Options { seed, ..Options::default() });
        let mut monkey = Monkey::new(seed);
        club.rig.resize(width, height);
        for frame in 0..400 {
            if monkey.below(3) == 0 {
                monkey.poke(&mut club.rig);
            }
            club.rig.advance(Duration::from_millis(monkey.below(120)));
            club.rig.draw();
            if frame % 20 == 19 {
                let by_damage = club.rig.pixels().to_vec();
                club.rig.draw_from_scratch();
                prop_assert!(by_damage == club.rig.pixels(), "frame {}", frame);
            }
        }
    }
}
