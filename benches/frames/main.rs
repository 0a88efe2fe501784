//! What a 1080p frame costs, beside pixman and a copy of the frame.
//! With the argument `counted` it only draws frames, for a profiler or `benches/arm64/run`.

mod counted;
mod pixman;
mod scenes;
#[path = "../support/mod.rs"]
mod support;

use std::hint::black_box;
use std::time::Duration;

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

fn copy_ms() -> f64 {
    let (from, mut to) = (vec![7_u32; 1920 * 1080], vec![0; 1920 * 1080]);
    let times = paced(120, || black_box(&mut to).copy_from_slice(black_box(&from)));
    assert!(from == to);
    median_ms(times)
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

fn main() {
    if std::env::args().nth(1).is_some_and(|argument| argument == "counted") {
        return counted::draw_all();
    }
    let art = pixman::Art::new();
    // In turns, since a shared machine's speed drifts.
    let rounds = [(); 5].map(|()| {
        let ([pixman, plain], copy, [movers, full]) = (pixman::repaint_ms(&art), copy_ms(), eight_movers_ms());
        [pixman, plain, copy, movers, full, worst_case_ms()]
    });
    let [pixman, plain, copy, movers, full, worst] = std::array::from_fn(|figure| {
        let mut times = rounds.map(|round| round[figure]);
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    });
    println!("CPU ms for a 1080p frame, paced at 60 Hz; medians of {} rounds", rounds.len());
    println!("{copy:7.3}  copy of the frame");
    println!("{pixman:7.3}  board and pieces, repainted by pixman");
    let ours = [
        (plain, "the same, repainted by chessreel"),
        (full, "a whole screen of the show, with its text"),
        (movers, "eight movers"),
        (worst, "32 movers, all helperlines and a fade (95th percentile)"),
    ];
    for (time, name) in ours {
        println!("{time:7.3}  {name}: {:.2} of pixman", time / pixman);
    }
    println!("{:7.3}  longest seek in a 30-minute movie", longest_seek_ms());
}
