//! One playing of a script: steps 4 and 5 of a tick, around the engine's 1 to 3.

use std::rc::Rc;
use std::sync::Arc;

use shakmaty::{Bitboard, ByColor, Color};

use super::goal::{GoalOutcome, GoalTarget};
use super::observer::{Observer, RunEvent};
use super::referee::GoalReferee;
use super::script::{Command, Condition, Instruction, PlaySpeed, Script, Setting};
use super::story::Story;
use crate::chess::kungfu::{Board, Computer, Event, Mover, Percent, Refusal, Rng, Route, Rules, Settings, Tick};

/// Something that a person did. A setting takes effect on the tick after.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimedInput {
    pub tick: Tick,
    pub instruction: Instruction,
    /// Whether it outlives a restart and later changes of mind.
    pub kept: bool,
}

/// What a script and a seed fix before the first tick.
#[derive(Debug, PartialEq, Eq)]
struct RunSchedule {
    script: Rc<Script>,
    /// Indexes into the script's timed lines, in the order in which they run.
    order: Vec<(Tick, usize)>,
    /// The tick of the last timed line, the end of the last drawing or the goal's limit, whichever is latest.
    end: Tick,
}

/// The whole state of a movie after some tick. A clone is a checkpoint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    schedule: Rc<RunSchedule>,
    lines_run: usize,
    board: Board,
    rng: Rng,
    computers: ByColor<Option<Computer>>,
    caption: Option<(Tick, Arc<str>)>,
    /// The caption as the file has it, which may ask for the score.
    written_caption: Arc<str>,
    referee: GoalReferee,
    play_speed: Option<PlaySpeed>,
    story: Story,
    moves_made: u64,
    /// The latest tick on which an instruction took effect.
    last_instruction: Option<Tick>,
    /// The seed of the next run, once a `+ restart` has ended this one.
    restart_seed: Option<u64>,
}

impl Run {
    /// Runs tick 0, by `rules` unless the script names its own. `inputs` are in order of time, here and in every
    /// later call.
    pub fn start(
        script: Rc<Script>,
        rules: Rules,
        seed: u64,
        inputs: &[TimedInput],
        observe: &mut impl Observer,
    ) -> Run {
        let mut rng = Rng::new(seed);
        let mut order = Vec::with_capacity(script.timed.len());
        for (index, timed) in script.timed.iter().enumerate() {
            let spread = (timed.latest - timed.earliest).0;
            let offset = if spread == 0 { 0 } else { rng.below(spread + 1) };
            order.push((Tick(timed.earliest.0 + offset), index));
        }
        order.sort_by_key(|&(tick, index)| (tick, script.timed[index].command.rank()));
        let ends = script.drawings.iter().map(|drawing| drawing.stop).chain(order.last().map(|&(tick, _)| tick));
        let end = ends.chain(script.goal.map(|goal| goal.limit)).max().unwrap_or_default();

        let mut board = Board::empty(script.rules.unwrap_or(rules));
        let mut referee = GoalReferee::default();
        for &(piece, square) in &script.position {
            board.add(piece, square, Percent::ZERO);
            referee.note_new_piece(&board, square);
        }
        let mut run = Run {
            schedule: Rc::new(RunSchedule { script, order, end }),
            lines_run: 0,
            board,
            rng,
            computers: ByColor::default(),
            caption: None,
            written_caption: Arc::default(),
            referee,
            play_speed: None,
            story: Story::default(),
            moves_made: 0,
            last_instruction: None,
            restart_seed: None,
        };
        run.run_tick(Tick::ZERO, inputs, observe);
        run
    }

    pub fn script(&self) -> &Rc<Script> {
        &self.schedule.script
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn now(&self) -> Tick {
        self.board.now()
    }

    /// The caption on show, and since when.
    pub fn caption(&self) -> Option<&(Tick, Arc<str>)> {
        self.caption.as_ref()
    }

    /// The points so far, if the movie keeps a score.
    pub fn score(&self) -> Option<u32> {
        self.script().has_score.then_some(self.referee.score)
    }

    /// How the script's goal was decided, and when. From then on, pieces only finish their moves.
    pub fn goal_outcome(&self) -> Option<(Tick, GoalOutcome)> {
        self.referee.outcome
    }

    /// Where the pieces that `target` names stand, or are heading. It is empty if none is alive.
    pub fn locate(&self, target: GoalTarget) -> Bitboard {
        self.referee.locate(target, &self.board)
    }

    /// The play speed that the movie has asked for, if any.
    pub fn play_speed(&self) -> Option<PlaySpeed> {
        self.play_speed
    }

    pub fn computer(&self, color: Color) -> Option<&Computer> {
        self.computers[color].as_ref()
    }

    pub fn story(&self) -> &Story {
        &self.story
    }

    pub fn moves_made(&self) -> u64 {
        self.moves_made
    }

    pub fn restart_seed(&self) -> Option<u64> {
        self.restart_seed
    }

    /// The tick of the file's last timed line or drawing, or of its goal's limit.
    pub fn scripted_end(&self) -> Tick {
        self.schedule.end
    }

    pub fn is_over(&self) -> bool {
        let plays_by_itself = !self.script().always.is_empty() || self.computers.iter().any(Option::is_some);
        let settled = self.board.movers().is_empty() && (!plays_by_itself || self.board.result().is_some());
        let is_decided = self.goal_outcome().is_some() && self.board.movers().is_empty();
        self.restart_seed.is_some() || is_decided || (self.now() >= self.schedule.end && settled)
    }

    /// Whether computers and `always` lines still play.
    fn is_contested(&self) -> bool {
        self.board.result().is_none() && self.goal_outcome().is_none()
    }

    /// The next tick on which anything can happen. All ticks before it are idle.
    pub fn next_due(&self, inputs: &[TimedInput]) -> Option<Tick> {
        if self.restart_seed.is_some() {
            return None;
        }
        let now = self.now();
        let later_inputs = inputs.partition_point(|input| input.tick <= now);
        // An instruction can enable an `always` line that has had its turn, or put a piece in a mover's way.
        if self.last_instruction == Some(now) || inputs[..later_inputs].last().is_some_and(|input| input.tick == now) {
            return Some(now.next());
        }
        let computers = self.computers.iter().flatten().filter(|_| self.is_contested());
        [
            self.board.next_change(),
            self.schedule.order.get(self.lines_run).map(|&(tick, _)| tick),
            Some(self.schedule.end).filter(|&end| end > now),
            self.script().goal.map(|goal| goal.limit).filter(|&limit| limit > now),
            inputs.get(later_inputs).map(|input| input.tick),
            computers.map(|computer| computer.next_look().max(now.next())).min(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Plays through `target`, or up to a `+ restart` before it.
    pub fn run_to(&mut self, target: Tick, inputs: &[TimedInput], observe: &mut impl Observer) {
        while let Some(due) = self.next_due(inputs).filter(|&due| due <= target) {
            self.run_tick(due, inputs, observe);
        }
        if self.restart_seed.is_none() && target > self.now() {
            self.board.idle_until(target);
        }
    }

    /// Plays the next tick that is due. Returns false, having done nothing, if the movie is over.
    pub fn step(&mut self, inputs: &[TimedInput], observe: &mut impl Observer) -> bool {
        let inputs_left = inputs.last().is_some_and(|input| input.tick > self.now());
        if self.is_over() && !inputs_left {
            return false;
        }
        let Some(due) = self.next_due(inputs) else { return false };
        self.run_tick(due, inputs, observe);
        true
    }

    pub(super) fn run_tick(&mut self, tick: Tick, inputs: &[TimedInput], observe: &mut impl Observer) {
        let mut events = Vec::new();
        let movers_before = self.board.movers().to_vec();
        let goal = self.script().goal;
        let had_target = goal.and_then(|goal| goal.target()).is_some_and(|target| self.locate(target).any());
        self.board.advance_to(tick, &mut events);
        self.story.add_dodges(&self.board);
        self.announce(&events, &movers_before, observe);
        self.award_prizes(&events, observe);
        self.settle(goal.and_then(|goal| self.referee.judge_events(goal, &events, had_target, &self.board)), observe);

        let inputs_at = |tick: Tick| {
            inputs[inputs.partition_point(|input| input.tick < tick)..]
                .iter()
                .take_while(move |input| input.tick == tick)
        };
        let is_setting = |input: &&TimedInput| matches!(input.instruction, Instruction::Setting(_));
        self.run_timed_lines(|command| command.rank() == 0, observe);
        if let Some(before) = tick.0.checked_sub(1) {
            for input in inputs_at(Tick(before)).filter(is_setting) {
                self.attempt(&input.instruction, None, observe);
            }
        }
        self.run_timed_lines(|_| true, observe);
        self.settle(goal.and_then(|goal| self.referee.judge_score_and_time(goal, tick)), observe);
        if self.restart_seed.is_some() {
            return;
        }
        if self.is_contested() {
            self.run_automatic_players(observe);
        }
        for input in inputs_at(tick).filter(|input| !is_setting(input)) {
            self.attempt(&input.instruction, None, observe);
        }
    }

    fn award_prizes(&mut self, events: &[Event], observe: &mut impl Observer) {
        for event in events {
            if let Event::Capture { taken, .. } = event
                && let Some(&(_, points)) = self.script().prizes.iter().find(|(piece, _)| piece == taken)
                && self.goal_outcome().is_none()
            {
                self.add_points(points, observe);
            }
        }
    }

    fn add_points(&mut self, points: u32, observe: &mut impl Observer) {
        self.referee.score = self.referee.score.saturating_add(points);
        observe(self.now(), RunEvent::Score(self.referee.score));
        if let Some(((_, shown), words)) = self.caption.as_mut().zip(self.referee.fill_in(&self.written_caption)) {
            *shown = words.into();
        }
    }

    /// Only the first outcome counts.
    fn settle(&mut self, outcome: Option<GoalOutcome>, observe: &mut impl Observer) {
        if let Some(outcome) = outcome.filter(|_| self.goal_outcome().is_none()) {
            self.referee.outcome = Some((self.now(), outcome));
            observe(self.now(), RunEvent::Goal(outcome));
        }
    }

    fn run_timed_lines(&mut self, wanted: impl Fn(&Command) -> bool, observe: &mut impl Observer) {
        let schedule = Rc::clone(&self.schedule);
        while let Some(&(tick, index)) = schedule.order.get(self.lines_run) {
            let timed = &schedule.script.timed[index];
            if tick > self.now() || !wanted(&timed.command) || self.restart_seed.is_some() {
                return;
            }
            self.lines_run += 1;
            match timed.command {
                Command::Computer { color, level, style } => {
                    self.computers[color] = Some(Computer::new(color, level, &self.board).with_style(style))
                }
                Command::Restart => {
                    self.restart_seed = Some(self.rng.next_value());
                    observe(tick, RunEvent::Restart);
                }
                ref command => {
                    let line = matches!(command, Command::Do(Instruction::Move { .. })).then_some(timed.line);
                    if let Some(instruction) = self.decide(command) {
                        self.attempt(&instruction, line, observe);
                    }
                }
            }
        }
    }

    fn run_automatic_players(&mut self, observe: &mut impl Observer) {
        let script = Rc::clone(self.script());
        for command in &script.always {
            if let Some(instruction) = self.decide(command) {
                // An `always` line is silent when its move is refused.
                let _ = self.perform(&instruction, observe);
            }
        }
        // Taking turns at going first keeps one colour from winning every race for a square.
        let first = Color::from_white(self.now().0.is_multiple_of(2));
        for color in [first, !first] {
            if let Some(route) =
                self.computers[color].as_mut().and_then(|computer| computer.decide(&self.board, &mut self.rng))
            {
                self.attempt(&Instruction::plain_move(route), None, observe);
            }
        }
    }

    /// What a command comes to on this tick.
    fn decide(&mut self, command: &Command) -> Option<Instruction> {
        let board = &self.board;
        let captures = |route: &Route| board.victim(*route).is_some();
        let choices: Vec<Route> = match *command {
            Command::Do(ref instruction) => return Some(instruction.clone()),
            Command::If { condition, ref then, ref otherwise } => {
                let holds = match condition {
                    Condition::Standing(piece, square) => board.piece_at(square) == Some(piece),
                    Condition::Alive(target) => self.locate(target).any(),
                };
                return if holds { Some(then.clone()) } else { otherwise.clone() };
            }
            Command::IfClaimed { color, square, then } => {
                return board.claimant(color, square).map(|_| Instruction::plain_move(then));
            }
            Command::RandomAmong { from, ref destinations } => {
                destinations.iter().map(|&to| Route { from, to }).filter(|&route| board.allows(route).is_ok()).collect()
            }
            Command::RandomCaptureFrom(from) => board.moves_from(from).filter(captures).collect(),
            Command::RandomCapture(color) => board.moves_of(color).filter(captures).collect(),
            Command::RandomMove(color) => board.moves_of(color).collect(),
            Command::Computer { .. } | Command::Restart => return None,
        };
        self.rng.pick(&choices).map(Instruction::plain_move)
    }

    /// Performs an instruction, and announces a refusal.
    fn attempt(&mut self, instruction: &Instruction, line: Option<u64>, observe: &mut impl Observer) {
        let Err(reason) = self.perform(instruction, observe) else { return };
        if let Instruction::Move { route, .. } | Instruction::Try(route) = *instruction {
            self.announce(&[Event::Refuse { from: route.from, to: route.to, reason }], &[], observe);
            observe(self.now(), RunEvent::Refused { instruction, reason, line });
        }
    }

    /// Returns whether it took effect. An edit that finds no piece or no room does nothing, and nor does
    /// anything once the goal is decided.
    pub(super) fn perform(&mut self, instruction: &Instruction, observe: &mut impl Observer) -> Result<bool, Refusal> {
        if self.goal_outcome().is_some() {
            return Ok(false);
        }
        let mut events = Vec::new();
        let now = self.now();
        let took_effect = match *instruction {
            Instruction::Move { route, named } => self.board.start_move(route, named, &mut events).map(|()| true)?,
            Instruction::Try(route) => self.board.start_move(route, None, &mut events).map(|()| true)?,
            Instruction::Delay { square, rest_left } => self.board.delay(square, rest_left),
            Instruction::New { piece, square, rest_left } => {
                let is_added = self.board.add(piece, square, rest_left);
                if is_added {
                    self.referee.note_new_piece(&self.board, square);
                }
                is_added
            }
            Instruction::Remove(square) => self.board.remove(square),
            Instruction::Place(route) => self.board.place(route),
            Instruction::Caption(ref text) => {
                let shown = self.referee.fill_in(text).map_or_else(|| Arc::clone(text), Arc::from);
                observe(now, RunEvent::Caption(&shown));
                self.caption = (!shown.is_empty()).then_some((now, shown));
                self.written_caption = Arc::clone(text);
                true
            }
            Instruction::Score(points) => {
                self.add_points(points, observe);
                true
            }
            Instruction::Setting(setting) => {
                self.apply(setting);
                true
            }
            Instruction::Clear => {
                self.board.clear();
                self.referee.forget_pieces();
                self.story = Story::default();
                true
            }
        };
        if took_effect {
            self.last_instruction = Some(now);
            self.moves_made += u64::from(!events.is_empty());
            self.announce(&events, &[], observe);
            observe(now, RunEvent::Done(instruction));
        }
        Ok(took_effect)
    }

    fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::PlaySpeed(speed) => self.play_speed = Some(speed),
            Setting::Pace(pace) => self.board.settings.pace = pace,
            Setting::Rest(rest) => self.board.settings.rest = rest,
            Setting::Reset => {
                self.board.settings = Settings::STANDARD;
                self.play_speed = None;
            }
        }
    }

    fn announce(&mut self, events: &[Event], movers_before: &[Mover], observe: &mut impl Observer) {
        for &event in events {
            self.story.add(event, &self.board, movers_before);
            observe(self.now(), RunEvent::Event(event));
        }
    }
}
