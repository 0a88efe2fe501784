//! `render` to GIF and video, held against its own stills.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::process::{Command, Stdio};

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, DynamicImage, RgbImage};

const GAME: &str =
    "[White \"A\"]\n[Result \"1-0\"]\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. a3 a6 {[%cal Gh5f7]} 5. Qxf7# 1-0\n";
const MOVIE: &str = "e2 e4 250\ng8 f6 300\n";
const ENDLESS: &str = "+ computerplayer white easy 0\n- whitebishop b1\n- blackking h8\n";

struct Workspace(tempfile::TempDir);

impl Workspace {
    fn new() -> Workspace {
        let workspace = Workspace(tempfile::tempdir().unwrap());
        let two = "1. e4 *\n\n1. d4 d5 *\n";
        for (name, text) in [("game.pgn", GAME), ("movie.txt", MOVIE), ("endless.txt", ENDLESS), ("two.pgn", two)] {
            fs::write(workspace.0.path().join(name), text).unwrap();
        }
        workspace
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chessreel"));
        command.arg("render").args(arguments.split(' ')).current_dir(&self.0).env_remove("DISPLAY");
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// The file, and what was said.
    fn render(&self, arguments: &str, out: &str) -> (Vec<u8>, String) {
        let output = self.command(&format!("{arguments} -o {out}")).output().unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{arguments}: {log}");
        (if out == "-" { output.stdout } else { fs::read(self.0.path().join(out)).unwrap() }, log)
    }

    fn still(&self, arguments: &str) -> RgbImage {
        image::load_from_memory(&self.render(arguments, "out.png").0).unwrap().into_rgb8()
    }

    fn gif(&self, arguments: &str) -> Vec<(RgbImage, u32)> {
        frames(&self.render(arguments, "out.gif").0)
    }

    fn names(&self) -> Vec<std::ffi::OsString> {
        let mut names: Vec<_> = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        names
    }
}

/// Each with its delay in milliseconds.
fn frames(gif: &[u8]) -> Vec<(RgbImage, u32)> {
    let frames = GifDecoder::new(Cursor::new(gif)).unwrap().into_frames().map(Result::unwrap);
    frames
        .map(|frame| (DynamicImage::from(frame.buffer().clone()).into_rgb8(), frame.delay().numer_denom_ms().0))
        .collect()
}

fn length(frames: &[(RgbImage, u32)]) -> u32 {
    frames.iter().map(|(_, delay)| delay).sum()
}

/// The mean error of the worst block of 8x8 pixels, so that no small thing can be wrong unnoticed.
fn worst_error(one: &RgbImage, other: &RgbImage) -> u32 {
    assert_eq!(one.dimensions(), other.dimensions());
    let mut blocks = std::collections::HashMap::new();
    for ((x, y, one), other) in one.enumerate_pixels().zip(other.pixels()) {
        let error: u32 = one.0.into_iter().zip(other.0).map(|(one, other)| u32::from(one.abs_diff(other))).sum();
        *blocks.entry((x / 8, y / 8)).or_insert(0) += error;
    }
    blocks.into_values().max().unwrap() / (8 * 8 * 3)
}

/// The header, and each frame's planes.
fn video(bytes: &[u8], frame_size: usize) -> (String, Vec<&[u8]>) {
    let (header, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap() + 1);
    assert_eq!(rest.len() % (frame_size + 6), 0);
    let frames = rest.chunks(frame_size + 6).map(|frame| frame.strip_prefix(b"FRAME\n").unwrap());
    (String::from_utf8(header.to_vec()).unwrap(), frames.collect())
}

#[test]
fn steps_are_the_stills_of_a_game() {
    let workspace = Workspace::new();
    let stills: Vec<_> = (0..=9).map(|ply| workspace.still(&format!("game.pgn --size 480x320 --ply {ply}"))).collect();
    for (quality, tolerance) in [("fine", 6), ("compact", 24)] {
        let frames = workspace.gif(&format!("game.pgn --size 480x320 --steps --move-time 0.5 --quality {quality}"));
        let delays: Vec<_> = frames.iter().map(|&(_, delay)| delay).collect();
        assert_eq!(delays, [&[500; 9][..], &[1500]].concat());
        for (ply, ((frame, _), still)) in frames.iter().zip(&stills).enumerate() {
            assert!(worst_error(frame, still) <= tolerance, "{quality}, ply {ply}: {}", worst_error(frame, still));
        }
        assert!(worst_error(&frames[1].0, &stills[2]) > 2 * tolerance);
    }
}

#[test]
fn a_smooth_gif_keeps_time_and_loops_and_holds_only_changes() {
    let workspace = Workspace::new();
    let (file, log) = workspace.render("movie.txt --board-only --size 160x160", "out.gif");
    let frames = frames(&file);
    for tick in [240, 300, 400, 448] {
        let mut time = 0;
        let (shown, _) = frames
            .iter()
            .find(|(_, delay)| {
                time += delay;
                time > tick * 10
            })
            .unwrap();
        let still = workspace.still(&format!("movie.txt --board-only --size 160x160 --at {tick}"));
        assert!(worst_error(shown, &still) <= 8, "tick {tick}: {}", worst_error(shown, &still));
    }
    let mut decoder = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
    let areas: Vec<_> = std::iter::from_fn(|| {
        decoder.read_next_frame().unwrap().map(|frame| (frame.buffer.len(), frame.palette.is_some()))
    })
    .collect();
    assert!(areas.len() > 40 && areas[1..].iter().all(|&(area, own_palette)| area < 160 * 120 && !own_palette));
    assert_eq!((decoder.repeat(), log.as_str()), (gif::Repeat::Infinite, ""));
}

#[test]
fn the_frame_rate_does_not_change_the_length() {
    let workspace = Workspace::new();
    // The title, nine plies, and a last look of four move times.
    for fps in [10, 30, 60] {
        let frames = workspace.gif(&format!("game.pgn --board-only --size 64x64 --move-time 0.4 --fps {fps}"));
        assert!(length(&frames).abs_diff(600 + 7 * 400 + 800 + 1600) <= 100, "{fps}: {}", length(&frames));
        assert!(frames.iter().all(|&(_, delay)| delay >= 20));
    }
}

#[test]
fn steps_of_a_movie_are_its_departures_and_landings() {
    let workspace = Workspace::new();
    let steps = workspace.gif("movie.txt --size 320x200 --steps");
    let smooth = workspace.gif("movie.txt --size 320x200");
    assert_eq!(steps.len(), 5);
    assert!(length(&steps).abs_diff(length(&smooth)) <= 80);
}

#[test]
fn video_has_the_stills_brightness() {
    let workspace = Workspace::new();
    let (bytes, _) = workspace.render("game.pgn --size 161x121 --steps --move-time 1 --fps 2", "out.y4m");
    let (header, frames) = video(&bytes, 161 * 121 + 2 * 81 * 61);
    assert!(header.starts_with("YUV4MPEG2 W161 H121 F2:1 ") && frames.len() == 2 * (9 + 3));
    for ply in [0, 4, 9] {
        let still = workspace.still(&format!("game.pgn --size 161x121 --ply {ply}"));
        for (&luma, pixel) in frames[2 * ply + 1].iter().zip(still.pixels()) {
            let [red, green, blue] = pixel.0.map(f32::from);
            assert!((16.0 + 0.2568 * red + 0.5041 * green + 0.0979 * blue - f32::from(luma)).abs() < 0.6);
        }
    }
}

#[test]
fn video_takes_a_whole_playlist_and_a_gif_one_item() {
    let workspace = Workspace::new();
    fs::write(workspace.0.path().join("list.m3u"), "two.pgn\ngame.pgn\n").unwrap();
    let count = |arguments: &str| {
        video(&workspace.render(&format!("{arguments} --size 32x32 --move-time 1 --fps 1"), "-").0, 32 * 48).1.len()
    };
    assert_eq!((count("list.m3u --steps"), count("two.pgn --steps --game 1")), (4 + 5 + 12, 4));
    // The pieces' two flights from one game to the next take over a second together.
    assert_eq!(count("list.m3u"), count("two.pgn --game 1") + count("two.pgn --game 2") + count("game.pgn") + 2);
    let (file, log) = workspace.render("two.pgn --size 64x64 --steps", "out.gif");
    assert!(frames(&file).len() == 2 && log.contains("--game"));
    assert_eq!(workspace.gif("two.pgn --size 64x64 --steps --game 2").len(), 3);
}

#[test]
fn an_endless_item_gets_a_stated_length() {
    let workspace = Workspace::new();
    let (file, log) = workspace.render("endless.txt --board-only --size 64x64 --fps 2", "out.gif");
    assert!(length(&frames(&file)) == 60_000 && log.contains("60 seconds") && log.contains("--seconds"), "{log}");
    assert_eq!(length(&workspace.gif("endless.txt --board-only --size 64x64 --fps 2 --seconds 70.5")), 70_500);
}

#[test]
fn walls_and_pictures_are_exported_like_any_item() {
    let workspace = Workspace::new();
    RgbImage::from_pixel(8, 8, image::Rgb([200, 30, 30])).save(workspace.0.path().join("slide.png")).unwrap();
    let slide = workspace.gif("slide.png --size 96x64 --steps");
    assert_eq!((slide.len(), length(&slide), slide[0].0.get_pixel(48, 32).0), (1, 10_000, [200, 30, 30]));
    assert_eq!(workspace.gif("two.pgn --wall --size 320x200 --steps").len(), 3);
    assert_eq!(length(&workspace.gif("--live two.pgn --size 320x200 --fps 1")), 60_000);
}

#[test]
fn standard_input_gives_a_whole_gif() {
    let workspace = Workspace::new();
    let mut child =
        workspace.command("- --board-only --size 64x64 -o piped.gif").stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(GAME.as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
    let piped = frames(&fs::read(workspace.0.path().join("piped.gif")).unwrap());
    assert_eq!(length(&piped), length(&workspace.gif("game.pgn --board-only --size 64x64")));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let workspace = Workspace::new();
    let mut child = workspace.command("game.pgn --size 320x200 -o -").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_failure_leaves_everything_as_it_was() {
    let workspace = Workspace::new();
    for name in ["old.gif", "locked.gif"] {
        fs::write(workspace.0.path().join(name), GAME).unwrap();
    }
    let mut permissions = fs::metadata(workspace.0.path().join("locked.gif")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(workspace.0.path().join("locked.gif"), permissions).unwrap();
    let before = workspace.names();
    for (arguments, status, cause) in [
        ("game.pgn --ply 99 -o old.gif", 1, "no ply 99"),
        ("game.pgn -o locked.gif", 1, "permission"),
        ("game.pgn -o nowhere/new.gif", 1, "no such folder"),
        ("old.gif -o ./old.gif", 2, "being drawn"),
        ("game.pgn -o new.avi", 2, ".mp4"),
        ("game.pgn --size 641x360 -o new.mp4", 2, "even"),
        ("game.pgn --steps -o new.png", 2, "one still"),
        ("game.pgn --fps 0 -o new.gif", 2, "--fps"),
    ] {
        let output = workspace.command(arguments).output().unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(status) && log.contains(cause), "{arguments}: {log}");
    }

    // The notice about the frame rate comes once the file has been begun.
    let mut child = workspace.command("endless.txt --fps 60 --seconds 80000 -o old.gif").spawn().unwrap();
    child.stderr.as_mut().unwrap().read_exact(&mut [0; 1]).unwrap();
    assert!(Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap().success());
    assert!(!child.wait().unwrap().success());
    assert_eq!(
        (workspace.names(), fs::read_to_string(workspace.0.path().join("old.gif")).unwrap()),
        (before, GAME.to_owned())
    );
}

/// Its samples, at 48,000 a second.
fn track(workspace: &Workspace, arguments: &str) -> Vec<i16> {
    let file = workspace.render(arguments, "out.wav").0;
    let reader = hound::WavReader::new(file.as_slice()).unwrap();
    let spec = reader.spec();
    assert_eq!((spec.channels, spec.sample_rate, spec.bits_per_sample), (1, 48_000, 16));
    assert_eq!(file.len(), 44 + 2 * reader.len() as usize);
    reader.into_samples().map(Result::unwrap).collect()
}

#[test]
fn the_sound_is_as_long_as_the_video() {
    let workspace = Workspace::new();
    let cases = [
        ("two.pgn", 30),
        ("two.pgn --game 2", 7),
        ("movie.txt --steps", 25),
        ("game.pgn --steps --move-time 0.01", 30),
        ("endless.txt --at 150 --seconds 2.51", 60),
    ];
    for (arguments, fps) in cases {
        let arguments = format!("{arguments} --size 32x32 --fps {fps}");
        let video = workspace.render(&arguments, "-").0;
        let frames = video.splitn(2, |&byte| byte == b'\n').last().unwrap().len() / (6 + 32 * 32 * 3 / 2);
        assert_eq!(track(&workspace, &arguments).len(), frames * 48_000 / fps, "{arguments}");
    }
}

#[test]
fn each_sound_starts_with_the_first_frame_at_or_after_its_tick() {
    let samples = track(&Workspace::new(), "movie.txt --fps 25");
    let is_heard: Vec<bool> = samples.chunks(48_000 / 25).map(|frame| frame.iter().any(|&own| own != 0)).collect();
    let starts: Vec<usize> = (1..is_heard.len()).filter(|&frame| is_heard[frame] && !is_heard[frame - 1]).collect();
    // A frame is four ticks. The pieces set off at 250 and 300, and the pawn lands at 450.
    assert_eq!(starts[..3], [63, 75, 113]);
}

#[test]
fn an_mp4_without_ffmpeg_says_what_to_install() {
    let workspace = Workspace::new();
    let before = workspace.names();
    let output = workspace.command("movie.txt -o new.mp4").env("PATH", workspace.0.path()).output().unwrap();
    assert_eq!((output.status.code(), workspace.names()), (Some(1), before));
    assert!(String::from_utf8(output.stderr).unwrap().contains("install ffmpeg"));
}

#[test]
fn no_warning_is_drawn_into_an_export() {
    let workspace = Workspace::new();
    let still = |name: &str, text: &str, path: &str| {
        fs::create_dir_all(workspace.0.path().join("show/more")).unwrap();
        fs::write(workspace.0.path().join(name), text).unwrap();
        workspace.still(&format!("{path} --size 480x320"))
    };
    assert!(still("show/a.txt", MOVIE, "show") == still("show/a.txt", &format!("{MOVIE}+ wobble 3\n"), "show"));
    assert!(still("a.pgn", "1. e4 Ke3 *", "a.pgn") == still("a.pgn", "1. e4 Qh1 *", "a.pgn"));
    let [one, other] =
        ["wobble = 1", "speed = \"fast"].map(|mistake| still("show/more/chessreel.toml", mistake, "show"));
    assert!(one == other);
}

#[test]
fn a_square_or_upright_export_keeps_its_captions() {
    let workspace = Workspace::new();
    for size in ["320x320", "320x400", "320x568"] {
        let [one, other] = ["One caption", "Other words"].map(|words| {
            fs::write(workspace.0.path().join("lesson.txt"), format!("txt {words} 0\n{MOVIE}")).unwrap();
            workspace.still(&format!("lesson.txt --size {size} --at 100"))
        });
        let changed: Vec<u32> = one
            .enumerate_pixels()
            .filter(|(x, y, pixel)| other.get_pixel(*x, *y) != *pixel)
            .map(|(_, y, _)| y)
            .collect();
        assert!(changed.len() > 200 && changed.iter().all(|&y| y > 240), "{size}: the caption is under the board");
    }
}
