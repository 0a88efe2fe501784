//! The robots' league: the results of this season's duels, and the table that they make.

mod keeper;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

pub use self::keeper::LeagueKeeper;
use crate::chess::kungfu::Robot;

/// This is a stored format: a new field needs a default, and none may change its meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct League {
    past_seasons: u32,
    /// This season's duels, oldest first.
    duels: Vec<Duel>,
    /// Who won the last season. Robots that were level share it.
    champions: Vec<Robot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub white: Robot,
    pub black: Robot,
    /// A draw has no winner.
    pub winner: Option<Robot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Won,
    Drawn,
    Lost,
}

/// One row of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub robot: Robot,
    /// Places are counted from 1, and robots that are level share one.
    pub place: usize,
    /// How each of its duels ended, oldest first.
    pub finishes: Vec<Finish>,
}

impl Duel {
    /// Returns None if the robot did not play.
    fn finish_of(self, robot: Robot) -> Option<Finish> {
        [self.white, self.black].contains(&robot).then_some(match self.winner {
            Some(winner) if winner == robot => Finish::Won,
            Some(_) => Finish::Lost,
            None => Finish::Drawn,
        })
    }
}

impl Standing {
    pub fn count(&self, finish: Finish) -> usize {
        self.finishes.iter().filter(|&&own| own == finish).count()
    }

    /// More wins come first, and then fewer losses.
    fn order(&self) -> (Reverse<usize>, usize) {
        (Reverse(self.count(Finish::Won)), self.count(Finish::Lost))
    }
}

impl League {
    /// A season is two passes of the built-in show.
    pub const SEASON_DUELS: usize = 30;

    /// Seasons are counted from 1.
    pub fn season(&self) -> usize {
        (self.past_seasons as usize).saturating_add(1)
    }

    pub fn duels_played(&self) -> usize {
        self.duels.len()
    }

    pub fn is_season_over(&self) -> bool {
        self.duels.len() >= League::SEASON_DUELS
    }

    /// Who won the latest season that is over.
    pub fn champions(&self) -> Vec<Robot> {
        if self.is_season_over() {
            self.table().iter().filter(|standing| standing.place == 1).map(|standing| standing.robot).collect()
        } else {
            self.champions.clone()
        }
    }

    /// Whether it could have come from real duels, as a file that was edited may not have.
    pub fn is_possible(&self) -> bool {
        let is_duel =
            |duel: &Duel| duel.white != duel.black && duel.winner.is_none_or(|winner| duel.finish_of(winner).is_some());
        self.duels.len() <= League::SEASON_DUELS
            && self.champions.len() <= Robot::ALL.len()
            && self.duels.iter().all(is_duel)
    }

    /// A final table stands until the next duel, which opens a new season.
    pub fn add(&mut self, duel: Duel) {
        if self.is_season_over() {
            let past_seasons = self.past_seasons.saturating_add(1);
            *self = League { past_seasons, duels: Vec::new(), champions: self.champions() };
        }
        self.duels.push(duel);
    }

    /// Lists the robots that have played this season, the best first.
    pub fn table(&self) -> Vec<Standing> {
        let finishes = |robot| self.duels.iter().filter_map(|duel| duel.finish_of(robot)).collect();
        let mut table = Vec::from(Robot::ALL.map(|robot| Standing { robot, place: 0, finishes: finishes(robot) }));
        table.retain(|standing| !standing.finishes.is_empty());
        table.sort_by_key(Standing::order);
        let orders: Vec<_> = table.iter().map(Standing::order).collect();
        for standing in &mut table {
            standing.place = orders.partition_point(|&order| order < standing.order()) + 1;
        }
        table
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chess::kungfu::Robot::*;

    fn win(white: Robot, black: Robot) -> Duel {
        Duel { white, black, winner: Some(white) }
    }

    #[test]
    fn wins_rank_first_then_losses_and_equals_share_a_place() {
        let mut league = League::default();
        for duel in
            [win(Turbo, Radar), win(Omega, Gizmo), win(Radar, Gizmo), Duel { winner: None, ..win(Omega, Turbo) }]
        {
            league.add(duel);
        }
        let places: Vec<_> = league.table().iter().map(|standing| (standing.place, standing.robot)).collect();
        assert_eq!(places, [(1, Turbo), (1, Omega), (3, Radar), (4, Gizmo)]);
        assert_eq!(league.table()[0].finishes, [Finish::Won, Finish::Drawn]);
    }

    #[test]
    fn a_full_season_has_a_champion_who_is_remembered_in_the_next() {
        let mut league = League::default();
        for _ in 0..League::SEASON_DUELS {
            assert_eq!(league.champions(), []);
            league.add(win(Zigzag, Radar));
        }
        assert_eq!((league.season(), league.champions()), (1, vec![Zigzag]));
        league.add(win(Radar, Turbo));
        assert_eq!((league.season(), league.duels_played(), league.champions()), (2, 1, vec![Zigzag]));
    }

    #[test]
    fn it_stays_small_and_every_win_is_a_loss_to_another() {
        proptest!(crate::testing::seeded(30), |(duels in prop::collection::vec((0..7usize, 1..7usize, 0..3usize), 0..100))| {
            let mut league = League::default();
            for (first, step, ending) in duels {
                let [white, black] = [first, (first + step) % 7].map(|index| Robot::ALL[index]);
                league.add(Duel { white, black, winner: [Some(white), Some(black), None][ending] });
            }
            let total = |finish| league.table().iter().map(|standing| standing.count(finish)).sum::<usize>();
            prop_assert!(league.is_possible() && serde_json::to_vec(&league).unwrap().len() < 2048);
            prop_assert_eq!(total(Finish::Won), total(Finish::Lost));
            prop_assert_eq!(total(Finish::Won) + total(Finish::Drawn) / 2, league.duels_played());
        });
    }
}
