//! `check` beside pgn-reader with shakmaty, on 100 MB: `cargo bench --profile dist --bench pgn [-- FILE]`.
//! The file, or else the built-in games without their comments, is repeated up to that size.

mod support;

use std::fs::{self, File};
use std::ops::ControlFlow;
use std::path::Path;

use chessreel::harness::{self, Rig};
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
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    let mut games = 0;
    for _ in 0..9 {
        let mut found = (0, 0, 0);
        let mut count = Count::default();
        ours.push(cpu_time(|| found = harness::check(file.path())));
        theirs.push(cpu_time(|| Reader::new(File::open(&file).unwrap()).visit_all_games(&mut count).unwrap()));
        assert_eq!(found, (count.games, count.plies, 0));
        games = count.games;
    }
    let ours = median_ms(ours);
    let theirs = median_ms(theirs);
    println!("{games} games, CPU ms: check {ours:.0}, pgn-reader {theirs:.0}: {:.2} times", ours / theirs);

    let mut rig = None;
    let indexing = cpu_time(|| rig = Some(Rig::new(&[file.path()], 1, 1)));
    assert_eq!(rig.as_ref().map(Rig::games_indexed), Some(games));
    println!("index: {} CPU ms", indexing.as_millis());
}
