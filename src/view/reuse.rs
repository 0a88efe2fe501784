//! The parts of the last frame that the next may use again. Laying out a panel costs more than painting a glide.

use std::time::Duration;

use super::builder::ScenePart;
use super::compose::FrameOptions;
use crate::chess::movie::GameEvent;
use crate::chess::pgn::NodeId;
use crate::show::items::Item;
use crate::show::{ShowTime, State};

/// While pieces move, a panel that changes with time is laid out only this often.
const RUNNING_PANEL_LIFE: Duration = Duration::from_millis(150);
const STILL_PANEL_LIFE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct KeptParts {
    pub squares: Option<ScenePart>,
    pub header: Option<ScenePart>,
    pub panel: Option<ScenePart>,
    subject: ReuseKey,
    expires: ShowTime,
}

/// What the parts show, as far as time alone can change it.
#[derive(Default, PartialEq)]
struct ReuseKey {
    serial: Option<u64>,
    node: Option<NodeId>,
    /// The commentary must change in the very frame in which the board does.
    headline: Option<GameEvent>,
    flipped: bool,
    has_code: bool,
}

impl KeptParts {
    /// Call it before each frame.
    pub fn drop_if_stale(&mut self, state: &State, options: FrameOptions) {
        let game = match state.showing.map(|showing| &showing.item) {
            Some(Item::Game(game)) => Some(game),
            _ => None,
        };
        let run = state.showing.and_then(|showing| showing.item.as_movie()).map(|movie| movie.run());
        let subject = ReuseKey {
            serial: state.showing.map(|showing| showing.serial),
            node: game.map(|game| game.node()),
            headline: run.and_then(|run| run.story().headline(run.board())),
            flipped: state.showing.is_some_and(|showing| showing.flipped),
            has_code: state.phones.is_some_and(|phones| phones.offer.is_some()),
        };
        let is_still = game.is_some_and(|game| !game.has_running_panel()) && state.ui.pointer.is_none();
        // The last frame of a movement stays on screen, so it must not lag.
        let life = match (is_still, options.is_moving) {
            _ if state.leaving.is_some() => Duration::ZERO,
            (true, _) => STILL_PANEL_LIFE,
            (false, true) => RUNNING_PANEL_LIFE,
            (false, false) => Duration::ZERO,
        };
        let is_fresh = options.only_time_passed && subject == self.subject && state.clock < self.expires;
        if !is_fresh || life.is_zero() {
            *self = KeptParts { subject, expires: state.clock + life, ..KeptParts::default() };
        }
    }
}
