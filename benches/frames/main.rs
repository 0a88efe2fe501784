//! What a 1080p frame costs, beside a plain tiny-skia repaint and a copy of the frame.
//! Given a scene's name and a number, it only draws that many frames, for a profiler or `benches/arm64/run`.

mod peers;
mod scenes;
#[path = "../support/mod.rs"]
mod support;

use std::time::Duration;

use peers::{copy_ms, tiny_skia_ms};
use scenes::{FRAME, Scene};
use support::{cpu_time, median_ms};

/// Each frame follows a sleep, as on screen, so the caches are as cold as they are there.
fn paced(frames: usize, mut frame: impl FnMut()) -> Vec<Duration> {
    let timed = |_| {
        std::thread::sleep(FRAME);
        cpu_time(&mut frame)
    };
    (0..frames).map(timed).collect()
}

/// A frame with damage tracking, and one painted from scratch.
fn eight_movers_ms() -> [f64; 2] {
    let mut scene = Scene::eight_movers();
    let damaged = paced(100, || scene.next_frame());
    assert_eq!(scene.rig.movers(), 8);
    scene.assert_damage_was_right();
    [damaged, paced(120, || scene.repaint())].map(median_ms)
}

fn worst_case_ms() -> f64 {
    let mut scene = Scene::crowd();
    let mut times = Vec::new();
    for _ in 0..8 {
        scene.start_fade();
        times.extend(paced(26, || scene.next_frame()));
        assert_eq!((scene.rig.movers(), scene.rig.is_fading()), (32, true));
        scene.assert_damage_was_right();
    }
    // The frames of a fade differ, so the median would flatter.
    times.sort_unstable();
    median_ms(times.split_off(times.len() * 9 / 10))
}

/// The longest of 500 seeks in half an hour of games between two hard computers.
fn longest_seek_ms() -> f64 {
    let scenes = (0..180_000).step_by(3000).flat_map(|tick| {
        let ranks = [("white", 1, "rook"), ("white", 2, "pawn"), ("black", 7, "pawn"), ("black", 8, "rook")];
        let pieces = ranks.into_iter().flat_map(move |(color, rank, role)| {
            ('a'..='h').map(move |file| {
                format!(
                    "+ new {color}{} {file}{rank} 0 {tick}\n",
                    if file == 'e' && role == "rook" { "king" } else { role }
                )
            })
        });
        [format!("+ clear {tick}\n")].into_iter().chain(pieces)
    });
    let settings =
        "+ setgamespeed 0.3 0\n+ setdelaytime 0.3 0\n+ computerplayer white hard 0\n+ computerplayer black hard 0\n";
    let movie = scenes.collect::<String>() + settings;
    let Scene { rig, .. } = &mut Scene::of(&movie, 1);
    let times: Vec<Duration> = (1..=500).map(|number| cpu_time(|| rig.seek(number * 77_777 % 180_000))).collect();
    let Scene { rig: played, .. } = &mut Scene::of(&movie, 1);
    // A seek ends the wait for the title.
    played.seek(0);
    for _ in 0..500 * 77_777 % 180_000 / 10 {
        played.advance(Duration::from_millis(100));
    }
    assert!(played.movie_state() == rig.movie_state());
    times.into_iter().max().unwrap().as_secs_f64() * 1000.0
}

fn draw_only(name: &str, frames: usize) {
    let mut scene = match name {
        "glide" => Scene::game(),
        "movers" | "repaint" => Scene::eight_movers(),
        "fade" => Scene::crowd(),
        "show" => Scene::built_in_show(),
        _ => panic!("the scenes are glide, movers, repaint, fade and show"),
    };
    for frame in 0..frames {
        if name == "fade" && frame % 36 == 0 {
            scene.start_fade();
        }
        if name == "repaint" { scene.repaint() } else { scene.next_frame() }
    }
    scene.assert_damage_was_right();
}

fn main() {
    if let [name, frames, ..] = &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        return draw_only(name, frames.parse().expect("the second argument is a number of frames"));
    }
    // In turns, since a shared machine's speed drifts.
    let rounds = [(); 5].map(|()| {
        let (skia, copy, [movers, full]) = (tiny_skia_ms(), copy_ms(), eight_movers_ms());
        [skia, copy, movers, full, worst_case_ms()]
    });
    let [skia, copy, movers, full, worst] = std::array::from_fn(|figure| {
        let mut times = rounds.map(|round| round[figure]);
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    });
    println!("CPU ms for a 1080p frame, paced at 60 Hz; medians of {} rounds", rounds.len());
    println!("{skia:7.3}  tiny-skia repaint");
    println!("{copy:7.3}  copy of the frame");
    println!("{movers:7.3}  eight movers: {:.1} times cheaper than tiny-skia", skia / movers);
    println!("{full:7.3}  full repaint: {:.1} times the copy", full / copy);
    println!("{worst:7.3}  32 movers, all helperlines and a fade (95th percentile): {:.2} of tiny-skia", worst / skia);
    println!("{:7.3}  longest seek in a 30-minute movie", longest_seek_ms());
}
