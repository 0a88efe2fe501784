//! The CPU time and size of a game as a GIF: `cargo bench --profile dist --bench export [-- GAME.pgn]`.
//!
//! It runs the program itself, so the times include its start. Linux only: they come from `/proc`.

use std::error::Error;
use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, DynamicImage};

const RUNS: u32 = 20;
const ROUNDS: usize = 5;
/// `/proc` counts in hundredths of a second.
const MS_PER_TICK: f64 = 10.0;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let game = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let game = game.as_deref().unwrap_or("movies/classics/kasparov-topalov.pgn");
    let folder = tempfile::tempdir()?;
    let gif = folder.path().join("game.gif");
    let png = folder.path().join("still.png");
    let (games, plies, _) = chessreel::harness::check(Path::new(game));
    assert_eq!(games, 1, "give a file with one game");

    println!("{game} at 720x840; CPU ms as the median (least-most) of {ROUNDS} rounds of {RUNS} runs");
    for (flags, min_psnr) in [("--steps", 33.0), ("--steps --quality fine", 42.0)] {
        let time = cpu_time(|| render(game, flags, &gif))?;
        let file = fs::read(&gif)?;
        let frames = GifDecoder::new(Cursor::new(&file))?.into_frames().collect_frames()?;
        assert_eq!(frames.len(), plies + 1, "one frame for each position");
        let mut worst = f64::INFINITY;
        for ply in (0..plies).step_by(10).chain([plies]) {
            render(game, &format!("--ply {ply}"), &png)?;
            worst = worst.min(psnr(&frames[ply].buffer().clone().into(), &image::open(&png)?));
        }
        assert!(worst >= min_psnr, "{flags}: a frame is only {worst:.1} dB from its still");
        println!(
            "{flags:<24}{time}, {} bytes, {} frames, at least {worst:.1} dB from the stills",
            file.len(),
            frames.len()
        );
    }
    println!("{:<24}{}", "the first position only", cpu_time(|| render(game, "--steps --seconds 0.1", &gif))?);
    Ok(())
}

fn render(game: &str, flags: &str, out: &Path) -> Outcome<()> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chessreel"));
    let status =
        command.args(["render", game, "--size", "720x840"]).args(flags.split(' ')).arg("-o").arg(out).status()?;
    if status.success() { Ok(()) } else { Err(format!("render {flags} failed").into()) }
}

/// User and system time of the children that have ended.
fn children_ms() -> Outcome<f64> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let after_name = stat.rsplit_once(')').ok_or("/proc/self/stat has no name in it")?.1;
    let ticks: Result<f64, _> = after_name.split_whitespace().skip(13).take(2).map(str::parse::<f64>).sum();
    Ok(ticks? * MS_PER_TICK)
}

fn cpu_time(run: impl Fn() -> Outcome<()>) -> Outcome<String> {
    let mut rounds = [0.0; ROUNDS];
    for round in &mut rounds {
        let before = children_ms()?;
        for _ in 0..RUNS {
            run()?;
        }
        *round = (children_ms()? - before) / f64::from(RUNS);
    }
    rounds.sort_by(f64::total_cmp);
    Ok(format!("{:.0} ms ({:.0}-{:.0})", rounds[ROUNDS / 2], rounds[0], rounds[ROUNDS - 1]))
}

fn psnr(one: &DynamicImage, other: &DynamicImage) -> f64 {
    let one = one.to_rgb8().into_raw();
    let other = other.to_rgb8().into_raw();
    let squares: f64 = one.iter().zip(&other).map(|(&one, &other)| f64::from(one.abs_diff(other)).powi(2)).sum();
    10.0 * (255.0 * 255.0 * one.len() as f64 / squares).log10()
}
