//! Draws frames between two lines of output, where `benches/arm64/run` reads its count of instructions.

use chessreel::harness::screens::for_each_screen;

use crate::scenes::{CLUB, Scene};

fn count<T>(name: &str, frame: impl FnOnce() -> T) -> T {
    println!("-");
    let result = frame();
    println!("{name}");
    result
}

fn count_frames(name: &str, scene: &mut Scene, frames: usize) {
    for _ in 0..frames {
        scene.wait_for_frame();
        count(name, || scene.rig.draw_next());
    }
}

/// The first frames of a scene also prepare its sprites and glyphs, so they have names of their own.
pub fn draw_all() {
    let mut game = Scene::game();
    count_frames("First sight: a game", &mut game, 100);
    count_frames("Play: a game's glide", &mut game, 300);
    game.assert_damage_was_right();

    let mut movers = Scene::eight_movers();
    count_frames("First sight: eight movers", &mut movers, 10);
    count_frames("Play: eight movers", &mut movers, 80);
    movers.assert_damage_was_right();

    let mut crowd = Scene::crowd();
    for kind in ["First sight", "First sight", "Fade"] {
        crowd.start_fade();
        count_frames(&format!("{kind}: 32 movers with all helperlines"), &mut crowd, 36);
    }
    crowd.assert_damage_was_right();

    let mut club = Scene::club();
    for kind in ["First sight", "Fade"] {
        for (from, to) in CLUB.iter().zip(CLUB.iter().cycle().skip(1)) {
            club.rig.next_item();
            assert!(club.rig.is_fading() && club.rig.item_name().is_some_and(|name| name.ends_with(to)), "{to}");
            count_frames(&format!("{kind}: {from} to {to}"), &mut club, 40);
            club.assert_damage_was_right();
        }
    }

    for_each_screen(|name, repaint| assert_eq!(count(&format!("Repaint: {name}"), repaint), 1920 * 1080));

    let mut show = Scene::built_in_show();
    show.rig.draw();
    count_frames("First sight: the built-in show", &mut show, 3600);
    show.assert_damage_was_right();
}
