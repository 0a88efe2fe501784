//! How a game has ended, and why.

use shakmaty::{Color, KnownOutcome};

use super::item::MovieItem;
use crate::chess::kungfu::Tick;
use crate::chess::movie::GoalOutcome;
use crate::show::control::Opponent;
use crate::show::records::PlayerName;
use crate::show::words::{games, verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct GameVerdict {
    pub winner: Option<Color>,
    pub reason: Reason,
    pub tick: Tick,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// It has the name of whoever sent the piece, if that was a person with a name.
    KingFell(Option<(String, Option<PlayerName>)>),
    BothKingsFell,
    NoCaptures,
    Goal(GoalOutcome),
    GaveUp(String),
    DroppedOut(String),
    Idle,
    TooLong,
    /// The organiser has turned games on phones off.
    Forbidden,
    /// Someone at the screen has gone on to another item.
    Skipped,
}

impl GameVerdict {
    /// A game that was broken off with no winner has no outcome.
    pub fn outcome(&self) -> Option<KnownOutcome> {
        let is_draw = matches!(self.reason, Reason::BothKingsFell | Reason::NoCaptures);
        (self.winner.is_some() || is_draw).then(|| KnownOutcome::from_winner(self.winner))
    }

    /// Whether the game was ended from outside, so that the pieces stop where they are.
    pub fn is_broken_off(&self) -> bool {
        !matches!(self.reason, Reason::KingFell(_) | Reason::BothKingsFell | Reason::NoCaptures | Reason::Goal(_))
    }
}

impl MovieItem {
    /// The verdict that the game itself has reached. A goal that is decided counts before the board's result.
    pub(super) fn verdict_of_run(&self) -> Option<GameVerdict> {
        if let Some((goal, (tick, outcome))) = self.run().script().goal.zip(self.run().goal_outcome()) {
            let winner = if outcome.is_met() { goal.side } else { !goal.side };
            return Some(GameVerdict { winner: Some(winner), reason: Reason::Goal(outcome), tick });
        }
        let (tick, outcome) = self.run().board().result()?;
        let fallen = self.run().story().fallen_kings;
        let reason = match outcome.winner() {
            Some(winner) => Reason::KingFell(self.taker_of_king(winner)),
            None if fallen.iter().any(Option::is_some) => Reason::BothKingsFell,
            None => Reason::NoCaptures,
        };
        Some(GameVerdict { winner: outcome.winner(), reason, tick })
    }

    /// A piece may take the king on its way to another square.
    fn taker_of_king(&self, winner: Color) -> Option<(String, Option<PlayerName>)> {
        let board = self.run().board();
        let square = self.run().story().fallen_kings[!winner]?;
        let mut movers = board.movers().iter().filter(|mover| mover.piece.color == winner);
        let taker = movers.find(|mover| mover.square(board.now()) == Some(square));
        let member = self.teams.sender(winner, taker.map_or(square, |mover| mover.route.to))?;
        self.teams.name_of(winner).map(|_| (member.name(), member.player.clone()))
    }

    /// Ends a game that the board has not decided.
    pub fn stop(&mut self, winner: Option<Color>, reason: Reason) {
        self.countdown = std::time::Duration::ZERO;
        self.decide(GameVerdict { winner, reason, tick: self.timeline.now() });
        self.announce_result();
    }

    pub(super) fn decide(&mut self, verdict: GameVerdict) {
        self.verdict = Some(verdict);
        self.alert = None;
        self.orders.clear();
    }

    /// Whether it is a challenge that is saying what is to be done.
    pub fn has_instruction(&self) -> bool {
        self.run().script().goal.is_some() && !self.caption().is_empty()
    }

    /// How a challenge stands: its score if it keeps one, and the time that is left.
    pub fn progress(&self) -> Option<String> {
        let run = self.run();
        let now = run.goal_outcome().map_or(run.now(), |(tick, _)| tick);
        let left = run.script().goal.map(|goal| (goal.limit - now).whole_seconds());
        games::progress(run.score(), left)
    }

    /// The verdict, once the replay that leads up to it is over.
    pub fn told_verdict(&self) -> Option<&GameVerdict> {
        self.verdict.as_ref().filter(|_| !self.director.is_in_climax())
    }

    /// Says why a game has ended, or what passing its challenge has earned.
    pub fn detail_of(&self, own: &GameVerdict) -> String {
        match (&own.reason, self.series.map(|series| series.opponent)) {
            (Reason::Goal(GoalOutcome::Met), Some(Opponent::Belt(step))) => games::rank(step),
            (reason, _) => games::reason(reason),
        }
    }

    /// What the screen says first of a verdict.
    pub fn headline_of(&self, own: &GameVerdict) -> String {
        let lone_winner = own.winner.filter(|&side| self.teams.on(side).count() == 1);
        let robot = own.winner.and_then(|side| self.robot_name(side)).map(str::to_owned);
        match (&own.reason, lone_winner.and_then(|side| self.teams.name_of(side)).or(robot)) {
            (Reason::Goal(GoalOutcome::Met), _) => games::CHALLENGE_PASSED.text(),
            (Reason::Goal(_), _) => games::CHALLENGE_FAILED.text(),
            (_, Some(name)) => games::wins(&name),
            _ => own.outcome().map_or_else(|| games::GAME_OVER.text(), verdict),
        }
    }
}
