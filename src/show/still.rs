//! Putting an item at one moment, for a picture of it.

use std::time::Duration;

use super::Player;
use super::speed::Speed;
use super::stage::Stage;
use crate::kungfu::Tick;
use crate::movie::PlaySpeed;

/// A moment of an item, for a still picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Tick(Tick),
    Ply(usize),
    End,
}

impl Player {
    /// Goes to a moment of the item, with no title or fade in the way.
    pub fn still(&mut self, moment: Moment) -> Result<(), String> {
        self.leaving = None;
        let Some(stage) = self.stage_mut() else { return Ok(()) };
        let ply = if let Moment::Ply(ply) = moment { ply } else { usize::MAX };
        match (&mut *stage, moment) {
            (Stage::Movie(_), Moment::Ply(_)) => return Err("a movie has no plies; use --at TICK".to_owned()),
            (Stage::Movie(movie), _) => {
                movie.find_end();
                movie.seek(if let Moment::Tick(tick) = moment { tick } else { movie.length() });
            }
            (Stage::Game(game), Moment::Ply(ply)) if ply > game.game.plies => {
                return Err(format!("the game has no ply {ply}, only {}", game.game.plies));
            }
            (Stage::Game(_) | Stage::Wall(_), Moment::Tick(tick)) => {
                let elapsed = Duration::from_millis(tick.0.min(u32::MAX.into()) * 10);
                stage.animate(elapsed);
                stage.play(elapsed, Speed { base: PlaySpeed::STANDARD, chosen: None });
                if let Stage::Wall(_) = stage {
                    stage.animate(Duration::from_secs(1));
                }
            }
            (Stage::Game(game), _) => game.stand_at(ply),
            (Stage::Wall(wall), _) => wall.stand_at(ply),
            (Stage::Picture(_) | Stage::Notice { .. }, _) => {}
        }
        stage.dismiss_banner();
        Ok(())
    }
}
