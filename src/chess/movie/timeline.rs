//! A run that can be sought in either direction, with people's inputs kept in time.

use std::rc::Rc;

use super::run::TimedInput;
use super::take::Take;
use super::{Command, Instruction, Run, RunEvent, Script};
use crate::chess::kungfu::{Refusal, Rules, Tick, Ticks};

const FIRST_SPACING: Ticks = Ticks(500);
/// At this many checkpoints every other one goes, so that memory is bounded at any length.
const MAX_CHECKPOINTS: usize = 256;

/// Where a movie ends, if nobody interferes from here on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub tick: Tick,
    pub moves: u64,
}

#[derive(Clone)]
pub struct Timeline {
    run: Run,
    rules: Rules,
    seed: u64,
    inputs: Vec<TimedInput>,
    /// The checkpoints are in order of time.
    checkpoints: Vec<Run>,
    spacing: Ticks,
    /// Plays ahead in idle time, to leave checkpoints and find the ending.
    ahead: Option<Run>,
    ending: Option<Ending>,
}

fn unobserved(_: Tick, _: RunEvent) {}

fn is_edit(instruction: &Instruction) -> bool {
    matches!(instruction, Instruction::Place(_) | Instruction::New { .. } | Instruction::Remove(_))
}

impl Timeline {
    pub fn new(script: Rc<Script>, rules: Rules, seed: u64) -> Timeline {
        Timeline::with_inputs(script, rules, seed, Vec::new())
    }

    fn with_inputs(script: Rc<Script>, rules: Rules, seed: u64, inputs: Vec<TimedInput>) -> Timeline {
        let run = Run::start(script, rules, seed, &inputs, &mut unobserved);
        let ahead = Some(run.clone());
        Timeline { run, rules, seed, inputs, checkpoints: Vec::new(), spacing: FIRST_SPACING, ahead, ending: None }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn now(&self) -> Tick {
        self.run.now()
    }

    pub fn next_due(&self) -> Option<Tick> {
        self.run.next_due(&self.inputs)
    }

    /// The ending is unknown until the look-ahead is done, and again once a person has changed the movie's course.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The run that a `+ restart` leads to, once this one has reached it.
    pub fn restarted(&self) -> Option<Timeline> {
        Some(self.afresh(self.run.restart_seed()?))
    }

    /// Returns the movie at tick 0, with only the inputs that were kept.
    pub fn rewound(&self) -> Timeline {
        self.afresh(self.seed)
    }

    fn afresh(&self, seed: u64) -> Timeline {
        let kept = self.inputs.iter().filter(|input| input.kept).cloned().collect();
        Timeline::with_inputs(Rc::clone(self.run.script()), self.rules, seed, kept)
    }

    /// Returns the movie at tick 0, with no move left: neither the movie's nor anyone's.
    /// If someone has rearranged the pieces on the way, it starts from where they are now.
    pub fn emptied(&self) -> Timeline {
        let mut script = self.run.script().setup_only();
        let standing = self.run.board().standing_pieces().map(|(square, standing)| (standing.piece, square));
        if self.inputs.iter().any(|input| input.tick <= self.now() && is_edit(&input.instruction))
            && self.run.board().occupied().any()
        {
            script.position = standing.collect();
            script.timed.retain(|timed| matches!(timed.command, Command::Do(Instruction::Setting(_))));
        }
        Timeline::new(Rc::new(script), self.rules, self.seed)
    }

    /// The same movie with an edit made to its starting position, if that leads to the same board now
    /// as making the edit now does.
    pub fn with_edited_start(&self, edit: &Instruction) -> Option<Timeline> {
        /// A longer movie would take more than a frame to copy and to play again.
        const MAX_LINES: usize = 5000;
        const MAX_MOVES: u64 = 500;
        if !is_edit(edit) || self.run.script().timed.len() > MAX_LINES || self.run.moves_made() > MAX_MOVES {
            return None;
        }
        let mut script = Script::clone(self.run.script());
        let place_of = |square| script.position.iter().position(|&(_, own)| own == square);
        match *edit {
            Instruction::Place(route) if place_of(route.to).is_none() => {
                let place = place_of(route.from)?;
                script.position[place].1 = route.to;
            }
            Instruction::New { piece, square, .. } if place_of(square).is_none() => {
                script.position.push((piece, square))
            }
            // A file with no pieces would be read as the standard position.
            Instruction::Remove(square) if script.position.len() > 1 => _ = script.position.remove(place_of(square)?),
            _ => return None,
        }
        let mut edited_now = self.run.clone();
        let edited_start = self.with_script(Rc::new(script));
        let pieces = |run: &Run| {
            let standing = run.board().standing_pieces().map(|(square, standing)| (standing.piece, square, square));
            standing
                .chain(run.board().movers().iter().map(|mover| (mover.piece, mover.route.from, mover.route.to)))
                .collect::<Vec<_>>()
        };
        (edited_now.perform(edit, &mut unobserved) == Ok(true) && pieces(&edited_now) == pieces(&edited_start.run))
            .then_some(edited_start)
    }

    /// Returns the timeline of another script, at the same tick and with the same inputs.
    pub fn with_script(&self, script: Rc<Script>) -> Timeline {
        let mut timeline = Timeline::with_inputs(script, self.rules, self.seed, self.inputs.clone());
        timeline.seek(self.now());
        timeline
    }

    pub fn inputs(&self) -> &[TimedInput] {
        &self.inputs
    }

    /// Makes every input so far outlive a restart.
    pub fn keep_inputs(&mut self) {
        for input in &mut self.inputs {
            input.kept = true;
        }
    }

    /// It lasts up to now, the last input or the last timed line, whichever is latest.
    pub fn take(&self) -> Take {
        let last_input = self.inputs.last().map(|input| input.tick.next());
        let ends = [last_input, self.ending.map(|ending| ending.tick), Some(self.run.scripted_end())];
        let end = ends.into_iter().flatten().fold(self.now(), Tick::max);
        Take {
            script: Rc::clone(self.run.script()),
            rules: self.rules,
            seed: self.seed,
            inputs: self.inputs.clone(),
            end,
        }
    }

    /// Gives exactly the state that playing from the start to `target` gives.
    pub fn seek(&mut self, target: Tick) {
        let usable = self.checkpoints.partition_point(|checkpoint| checkpoint.now() <= target);
        match self.checkpoints[..usable].last() {
            Some(checkpoint) if target < self.now() || checkpoint.now() > self.now() => self.run = checkpoint.clone(),
            None if target < self.now() => self.run = self.take().start(&mut unobserved),
            _ => {}
        }
        self.run.run_to(target, &self.inputs, &mut unobserved);
        if self.wants_checkpoint_at(self.now()) {
            self.add_checkpoint(self.run.clone());
        }
    }

    pub fn is_looking_ahead(&self) -> bool {
        self.ahead.is_some()
    }

    /// Plays one more tick ahead.
    pub fn look_ahead(&mut self) {
        let Some(mut ahead) = self.ahead.take() else { return };
        if !ahead.step(&self.inputs, &mut unobserved) {
            self.ending = Some(Ending { tick: ahead.now(), moves: ahead.moves_made() });
            return;
        }
        if self.wants_checkpoint_at(ahead.now()) {
            self.add_checkpoint(ahead.clone());
        }
        self.ahead = Some(ahead);
    }

    fn wants_checkpoint_at(&self, tick: Tick) -> bool {
        tick - self.checkpoints.last().map_or(Tick::ZERO, Run::now) >= self.spacing
    }

    fn add_checkpoint(&mut self, run: Run) {
        if self.checkpoints.len() == MAX_CHECKPOINTS {
            self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
            self.spacing = self.spacing * 2;
        }
        self.checkpoints.push(run);
    }

    /// Does what a person asks, now, and keeps it for seeks to replay. Returns whether it took
    /// effect; if it did, the inputs that came later are dropped.
    pub fn input(&mut self, instruction: Instruction) -> Result<bool, Refusal> {
        let is_setting = matches!(instruction, Instruction::Setting(_));
        if self.run.restart_seed().is_some() || !(is_setting || self.run.perform(&instruction, &mut unobserved)?) {
            return Ok(false);
        }
        let tick = self.now();
        self.inputs.retain(|input| input.tick <= tick || input.kept);
        let place = self.inputs.partition_point(|input| input.tick <= tick);
        self.inputs.insert(place, TimedInput { tick, instruction, kept: false });
        self.checkpoints.retain(|checkpoint| checkpoint.now() < tick);
        self.ahead = None;
        self.ending = None;
        Ok(true)
    }
}
