//! What a 1080p frame costs, beside a plain tiny-skia repaint and a copy of the frame.

mod support;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Duration;

use chessreel::harness::Rig;
use image::imageops::FilterType;
use support::{cpu_time, median_ms};
use tiny_skia::{Color, FillRule, IntSize, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Transform};

const FRAME: Duration = Duration::from_micros(16_667);
const SQUARE: u32 = 126;

/// Each frame follows a sleep, as on screen, so the caches are as cold as they are there.
fn paced(frames: usize, mut frame: impl FnMut()) -> Vec<Duration> {
    let timed = |_| {
        std::thread::sleep(FRAME);
        cpu_time(&mut frame)
    };
    (0..frames).map(timed).collect()
}

fn sprite(image: image::DynamicImage) -> Pixmap {
    let mut pixels = image.resize_exact(SQUARE, SQUARE, FilterType::Triangle).into_rgba8();
    for pixel in pixels.pixels_mut() {
        let alpha = u16::from(pixel[3]);
        for channel in pixel.0[..3].iter_mut() {
            *channel = (u16::from(*channel) * alpha / 255) as u8;
        }
    }
    Pixmap::from_vec(pixels.into_raw(), IntSize::from_wh(SQUARE, SQUARE).unwrap()).unwrap()
}

fn arrow() -> Path {
    let mut path = PathBuilder::new();
    path.move_to(0.0, -10.0);
    for (x, y) in [(300.0, -10.0), (300.0, -28.0), (350.0, 0.0), (300.0, 28.0), (300.0, 10.0), (0.0, 10.0)] {
        path.line_to(x, y);
    }
    path.finish().unwrap()
}

/// The background, 64 tiles, 32 pieces and 8 arrows. It is spared the text, the panel and the tiles'
/// grain, which alone would more than double its time.
fn tiny_skia_ms() -> f64 {
    let sheet = image::load_from_memory(include_bytes!("../assets/wood/pieces_256.png")).unwrap();
    let pieces: Vec<Pixmap> =
        (0..12).map(|cell| sprite(sheet.crop_imm(cell % 6 * 256, cell / 6 * 256, 256, 256))).collect();
    let [light, dark, green] = [[240, 217, 181, 255], [181, 136, 99, 255], [40, 160, 80, 216]].map(|[r, g, b, a]| {
        let mut paint = Paint::default();
        paint.set_color_rgba8(r, g, b, a);
        paint
    });
    let corner = |square: u32| [square % 8, square / 8].map(|place| (36 + place * SQUARE) as f32);
    let (mut screen, arrow, in_place) = (Pixmap::new(1920, 1080).unwrap(), arrow(), Transform::identity());
    let times = paced(120, || {
        screen.fill(Color::from_rgba8(24, 32, 46, 255));
        for square in 0..64 {
            let ([x, y], paint) = (corner(square), if (square + square / 8) % 2 == 0 { &light } else { &dark });
            screen.fill_rect(Rect::from_xywh(x, y, SQUARE as f32, SQUARE as f32).unwrap(), paint, in_place, None);
        }
        for square in (0..16).chain(48..64) {
            let ([x, y], piece) = (corner(square), pieces[square as usize % 12].as_ref());
            screen.draw_pixmap(x as i32, y as i32, piece, &PixmapPaint::default(), in_place, None);
        }
        for [x, y] in (25..33).map(corner) {
            let turned = Transform::from_rotate(45.0).post_translate(x, y);
            screen.fill_path(&arrow, &green, FillRule::Winding, turned, None);
        }
    });
    assert_eq!(screen.pixel(40, 40 + 2 * SQUARE).map(|pixel| pixel.red()), Some(240));
    median_ms(times)
}

fn copy_ms() -> f64 {
    let (from, mut to) = (vec![0xff12_3456u32; 1920 * 1080], vec![0; 1920 * 1080]);
    let times = paced(120, || black_box(&mut to).copy_from_slice(black_box(&from)));
    assert_eq!(from, to);
    median_ms(times)
}

fn rig_for(movie: &str, copies: usize) -> (Rig, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path: PathBuf = folder.path().join("movie.txt");
    std::fs::write(&path, movie).unwrap();
    (Rig::new(&vec![path.as_path(); copies], 1920, 1080), folder)
}

fn assert_damage_was_right(rig: &mut Rig) {
    let by_damage = rig.pixels().to_vec();
    rig.draw_from_scratch();
    assert!(rig.pixels() == by_damage);
}

fn next_frame(rig: &mut Rig) {
    rig.advance(FRAME);
    assert!(rig.draw() > 0);
}

/// A frame with damage tracking, and one painted from scratch.
fn eight_movers_ms() -> [f64; 2] {
    let pawns = ('a'..='h')
        .zip([[2, 4], [7, 5]].into_iter().cycle())
        .map(|(file, [from, to])| format!("{file}{from} {file}{to} 300\n"));
    let (mut rig, _folder) =
        rig_for(&(pawns.collect::<String>() + "txt Eight pawns set off at once. 0\ntxt End 6000"), 1);
    rig.seek(310);
    rig.draw();
    let damaged = paced(100, || next_frame(&mut rig));
    assert_eq!(rig.movers(), 8);
    assert_damage_was_right(&mut rig);
    [damaged, paced(120, || assert_eq!(rig.draw_from_scratch(), 1920 * 1080))].map(median_ms)
}

/// Two items of 32 queens that all move, with every helperline, one fading into the other.
fn worst_case_ms() -> f64 {
    let queens = [("white", 1, 3), ("white", 2, 4), ("black", 7, 5), ("black", 8, 6)].into_iter().flat_map(
        |(color, from, to)| {
            ('a'..='h').map(move |file| {
                format!("- {color}queen {file}{from}\n{file}{from} {file}{to} {}\n", u32::from(from == 1 || from == 8))
            })
        },
    );
    let movie = queens.collect::<String>() + "+ setgamespeed 2 0\ntxt All at once. 0\ntxt End 6000";
    let (mut rig, _folder) = rig_for(&movie, 2);
    rig.type_keys("H");
    let mut times = Vec::new();
    for _ in 0..8 {
        rig.seek(100);
        rig.draw();
        rig.next_item();
        rig.step_on();
        times.extend(paced(26, || next_frame(&mut rig)));
        assert_eq!(rig.movers(), 32);
        assert_damage_was_right(&mut rig);
    }
    // The dearest frames are those in which both items show, so the median would flatter.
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
    let (mut rig, _folder) = rig_for(&movie, 1);
    let times: Vec<Duration> = (1..=500).map(|number| cpu_time(|| rig.seek(number * 77_777 % 180_000))).collect();
    let (mut played, _its_folder) = rig_for(&movie, 1);
    // A seek ends the wait for the title.
    played.seek(0);
    for _ in 0..500 * 77_777 % 180_000 / 10 {
        played.advance(Duration::from_millis(100));
    }
    assert!(played.movie_state() == rig.movie_state());
    times.into_iter().max().unwrap().as_secs_f64() * 1000.0
}

fn main() {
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
