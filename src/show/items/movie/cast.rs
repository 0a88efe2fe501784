//! Which robots play in a movie, and what its result means to them.

use shakmaty::Color;

use super::item::MovieItem;
use crate::chess::kungfu::{Level, Robot, Tick};
use crate::chess::movie::Command;
use crate::show::league::Duel;

impl MovieItem {
    /// Whether computers play both sides, with no captions to tell another story.
    pub fn is_robot_duel(&self) -> bool {
        let script = self.run().script();
        script.computers.white && script.computers.black && !script.has_captions
    }

    /// The robot that plays a side and its level, also while it is still giving a person a head start.
    pub fn robot(&self, color: Color) -> Option<(Robot, Level)> {
        let run = self.run();
        if let Some(computer) = run.computer(color) {
            return Some((computer.robot(), computer.level()));
        }
        let lines = run.script().computers[color].then(|| &run.script().timed)?;
        lines.iter().find_map(|timed| match timed.command {
            Command::Computer { color: own, level, style, .. } if own == color => {
                Some((Robot::playing(level, style), level))
            }
            _ => None,
        })
    }

    /// The name of the robot that plays a side, unless the same robot plays the other side too.
    pub fn robot_name(&self, color: Color) -> Option<&'static str> {
        let [own, other] = [color, !color].map(|color| self.robot(color).map(|(robot, _)| robot));
        own.filter(|_| own != other).map(Robot::name)
    }

    /// White and Black, if the duel counts for the league: two robots at their own levels, and nobody has interfered.
    pub fn league_pairing(&self) -> Option<[Robot; 2]> {
        let script = self.run().script();
        let is_only_setup = || script.always.is_empty() && script.timed.iter().all(|timed| timed.latest == Tick::ZERO);
        if !self.is_robot_duel() || self.has_inputs() || self.has_own_start() || !is_only_setup() {
            return None;
        }
        let at_own_level = |color| self.robot(color).filter(|&(robot, level)| robot.level() == level);
        let ((white, _), (black, _)) = at_own_level(Color::White).zip(at_own_level(Color::Black))?;
        (white != black).then_some([white, black])
    }

    /// What the league is to enter, once the duel is decided.
    pub fn league_result(&self) -> Option<Duel> {
        let winner = self.outcome()?.winner();
        let [white, black] = self.league_pairing()?;
        Some(Duel { white, black, winner: winner.map(|color| color.fold_wb(white, black)) })
    }
}
