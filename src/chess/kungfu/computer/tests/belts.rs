//! The ladder of belts, played by models of people and by the computers. `docs/belts.md` has the figures.

use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use shakmaty::{Bitboard, Color};

use super::person::{Aims, FIRST_TIMER_WITH_PAD, FIRST_TIMER_WITH_PHONE, Person, REGULAR, Skill};
use crate::chess::kungfu::{Kind, Level, Piece, Rng, Rules};
use crate::chess::movie::tests::script;
use crate::chess::movie::{
    Command, Condition, DrawingShape, GoalTarget, GoalTask, Ink, Instruction, Run, Script, Timeline,
};

/// The belts were tuned on seeds below 1000.
const FIRST_SEED: u64 = 7000;
const STEPS_A_COLOR: usize = 3;

#[derive(Clone, Copy)]
enum Player {
    Nobody,
    Person(Skill),
    Computer(Level),
}

const PLAYERS: [Player; 5] = [
    Player::Person(FIRST_TIMER_WITH_PAD),
    Player::Person(FIRST_TIMER_WITH_PHONE),
    Player::Person(REGULAR),
    Player::Computer(Level::Normal),
    Player::Computer(Level::Hard),
];

/// Each belt's text, in order. They are read from disk, so that a change needs no new build.
fn belts() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("movies/belts");
    let belts: Vec<String> =
        (1..).map_while(|step| std::fs::read_to_string(folder.join(format!("belt-{step:02}.txt"))).ok()).collect();
    assert!(belts.len() >= 20);
    belts
}

/// What the instruction and the board tell a person now. It does not see what the script will do.
fn aims(run: &Run) -> Aims {
    let script = run.script();
    let every = |piece| run.locate(GoalTarget { piece, home: None });
    let king = every(Piece { color: Color::White, kind: Kind::King });
    let mut aims = Aims::default();
    match script.goal.unwrap().task {
        // In a whole game it plays as it does with no goal.
        GoalTask::Take(target) if target.piece.kind == Kind::King && script.has_one_computer() => {}
        GoalTask::Take(target) => aims.prey = run.locate(target),
        GoalTask::Survive(target) => aims.wards = king | target.map_or(Bitboard::EMPTY, |target| run.locate(target)),
        GoalTask::Promote => aims.promotes = true,
        GoalTask::Score(_) => {
            aims.wards = king;
            aims.prey = script.prizes.iter().flat_map(|&(piece, _)| every(piece)).collect();
            for timed in &script.timed {
                if let Command::If { condition: Condition::Alive(target), .. } = timed.command {
                    aims.wards |= run.locate(target);
                }
            }
        }
    }
    for drawing in script.drawings.iter().filter(|drawing| (drawing.start..drawing.stop).contains(&run.now())) {
        if let (DrawingShape::Arrow(route), Ink::Green) = (drawing.shape, drawing.ink) {
            aims.hints.push(route);
        }
    }
    aims
}

fn is_won(script: &Rc<Script>, player: Player, seed: u64) -> bool {
    let mut timeline = Timeline::new(Rc::clone(script), Rules::Strict, seed);
    let mut person = if let Player::Person(skill) = player { Some(Person::new(Color::White, skill)) } else { None };
    let mut rng = Rng::new(!seed);
    loop {
        let run = timeline.run();
        if let Some((_, outcome)) = run.goal_outcome() {
            return outcome.is_met();
        }
        if let Some(person) = person.as_mut().filter(|person| person.busy_until <= run.now())
            && let Some(route) = person.decide(run.board(), &aims(run), &mut rng)
        {
            // A refused move is time lost, as it is for a person.
            let _ = timeline.input(Instruction::plain_move(route));
        }
        let next_look = person.as_ref().map(|person| person.busy_until).filter(|&tick| tick > timeline.now());
        timeline.seek(timeline.next_due().into_iter().chain(next_look).min().unwrap());
    }
}

/// Whether each game is won.
fn games(belt: &str, player: Player, seeds: Range<u64>) -> impl Iterator<Item = bool> {
    let script = match player {
        Player::Computer(level) => script(&format!("{belt}+ computerplayer white {} 0", level.name())),
        Player::Nobody | Player::Person(_) => script(belt),
    };
    seeds.map(move |seed| is_won(&script, player, seed))
}

fn percent_won(belt: &str, player: Player, seeds: Range<u64>) -> usize {
    100 * games(belt, player, seeds.clone()).filter(|&is_won| is_won).count() / seeds.count()
}

fn seeds(count: u64) -> Range<u64> {
    FIRST_SEED..FIRST_SEED + count
}

#[test]
fn no_belt_is_won_by_doing_nothing() {
    for belt in belts() {
        assert_eq!(percent_won(&belt, Player::Nobody, seeds(10)), 0, "{belt}");
    }
}

#[test]
fn every_belt_can_be_won() {
    for belt in belts() {
        let players = [Player::Person(REGULAR), Player::Computer(Level::Hard)];
        assert!(players.into_iter().any(|player| games(&belt, player, seeds(20)).any(|is_won| is_won)), "{belt}");
    }
}

#[test]
fn a_first_timer_wins_the_first_belts() {
    for belt in &belts()[..STEPS_A_COLOR] {
        for skill in [FIRST_TIMER_WITH_PAD, FIRST_TIMER_WITH_PHONE] {
            assert!(percent_won(belt, Player::Person(skill), seeds(50)) >= 80, "{belt}");
        }
    }
}

/// Two colours are taken together, since few games cannot tell neighbours apart.
#[test]
fn the_belts_get_harder() {
    let wins = |belt: &String| {
        [FIRST_TIMER_WITH_PHONE, REGULAR].map(|skill| percent_won(belt, Player::Person(skill), seeds(10)))
    };
    let totals: Vec<usize> = belts().chunks(2 * STEPS_A_COLOR).map(|part| part.iter().flat_map(wins).sum()).collect();
    assert!(totals.is_sorted_by(|easier, harder| easier > harder), "{totals:?}");
}

#[test]
#[ignore = "it only prints the table in docs/belts.md"]
fn table_of_win_rates() {
    let setting = |name, usual: u64| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (first, count) = (setting("FIRST_SEED", FIRST_SEED), setting("GAMES", 100));
    let steps = setting("FIRST_STEP", 1)..=setting("LAST_STEP", u64::MAX);
    for (step, belt) in (1..).zip(belts()).filter(|(step, _)| steps.contains(step)) {
        let players = [Player::Nobody].into_iter().chain(PLAYERS);
        let rates: Vec<String> =
            players.map(|player| percent_won(&belt, player, first..first + count).to_string()).collect();
        println!("| {step} | {} | {} |", script(&belt).title.as_ref().unwrap(), rates.join(" | "));
    }
}
