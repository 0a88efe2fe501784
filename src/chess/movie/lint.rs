//! Lines of a challenge that are understood, but cannot do what their writer meant.

use super::{Command, Condition, GoalTarget, GoalTask, Instruction, Script};
use crate::chess::kungfu::{Kind, Piece};
use crate::text::Problem;

/// What `check` reports beyond the lines that were skipped.
pub fn challenge_problems(script: &Script) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut report = |line: u64, message: String| problems.push(Problem { line, column: 1, message });
    let mut placed = script.position.clone();
    for timed in &script.timed {
        if let Command::Do(Instruction::New { piece, square, .. }) = timed.command
            && !placed.contains(&(piece, square))
        {
            placed.push((piece, square));
        }
    }
    let absence = |GoalTarget { piece, home }: GoalTarget| {
        let may_become =
            |own: Piece| own == piece || (piece.kind == Kind::Queen && own == Piece { kind: Kind::Pawn, ..piece });
        match home {
            Some(home) if !placed.contains(&(piece, home)) => {
                Some(format!("no {piece} is put on {home}; name the square that the piece starts on"))
            }
            None if !placed.iter().any(|&(own, _)| may_become(own)) => Some(format!("the movie has no {piece}")),
            _ => None,
        }
    };
    for timed in &script.timed {
        if let Command::If { condition: Condition::Alive(target), .. } = timed.command
            && let Some(message) = absence(target)
        {
            report(timed.line, message);
        }
    }
    if let Some(goal) = script.goal {
        let needed = match goal.task {
            GoalTask::Promote => Some(GoalTarget { piece: Piece { color: goal.side, kind: Kind::Pawn }, home: None }),
            _ => goal.target(),
        };
        if let Some(message) = needed.and_then(absence) {
            report(script.goal_line, message);
        }
        if matches!(goal.task, GoalTask::Score(_)) && !script.has_score {
            report(script.goal_line, "no line gives points; add one such as \"+ score 1 for blackpawn\"".to_owned());
        }
        let restarts = script.timed.iter().filter(|timed| timed.command == Command::Restart);
        if let Some(early) = restarts.map(|timed| timed.latest).min().filter(|&tick| tick < goal.limit) {
            report(script.goal_line, format!("the movie restarts at tick {early}, before the goal's time is up"));
        }
    }
    problems
}
