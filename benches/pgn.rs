//! `check` on all cores beside pgn-reader on one, on 100 MB: `cargo bench --profile dist --bench pgn [-- FILE]`.
//! The file, or else the built-in games without their comments, is repeated up to that size.

mod support;

use std::fs::{self, File};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use chessreel::harness::{self, Rig};
use cpu_time::ProcessTime;
use pgn_reader::{Reader, SanPlus, Visitor};
use shakmaty::{Chess, Position};
use support::{cpu_time, median_ms};

#[derive(Default)]
struct Count {
    games: usize,
    plies: usize,
}

impl Visitor for Count {
    type Tags = ();
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<(), Chess> {
        ControlFlow::Continue(Chess::new())
    }

    fn san(&mut self, position: &mut Chess, written: SanPlus) -> ControlFlow<()> {
        position.play_unchecked(written.san.to_move(position).expect("the games are legal, and start as usual"));
        self.plies += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: Chess) {
        self.games += 1;
    }
}

#[derive(Default)]
struct Times {
    wall: Vec<Duration>,
    /// This is the time of all threads.
    cpu: Vec<Duration>,
}

impl Times {
    fn measure<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (wall, cpu) = (Instant::now(), ProcessTime::now());
        let result = work();
        self.wall.push(wall.elapsed());
        self.cpu.push(cpu.elapsed());
        result
    }
}

fn sample() -> Vec<u8> {
    if let Some(path) = std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
        return fs::read(path).unwrap();
    }
    let classics = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("movies/classics")).unwrap();
    let text: String = classics.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap() + "\n").collect();
    text.split(['{', '}']).step_by(2).collect::<String>().into_bytes()
}

fn main() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let sample = sample();
    fs::write(&file, sample.repeat(100_000_000usize.div_ceil(sample.len()))).unwrap();
    let [mut ours, mut theirs] = [Times::default(), Times::default()];
    let mut games = 0;
    for _ in 0..5 {
        let found = ours.measure(|| harness::check(file.path()));
        let mut count = Count::default();
        theirs.measure(|| Reader::new(File::open(&file).unwrap()).visit_all_games(&mut count).unwrap());
        assert_eq!(found, (count.games, count.plies, 0));
        games = count.games;
    }
    println!("{games} games, on {} cores", std::thread::available_parallelism().unwrap());
    for (name, ours, theirs) in [("wall", ours.wall, theirs.wall), ("CPU", ours.cpu, theirs.cpu)] {
        let [ours, theirs] = [ours, theirs].map(median_ms);
        println!("{name} ms: check {ours:.0}, pgn-reader {theirs:.0}: {:.2} times", ours / theirs);
    }

    let mut rig = None;
    let indexing = cpu_time(|| rig = Some(Rig::new(&[file.path()], 1, 1)));
    assert_eq!(rig.as_ref().map(Rig::games_indexed), Some(games));
    println!("index: {} CPU ms", indexing.as_millis());
}
