//! How items are played, which people can change and a kiosk puts back.

use super::Showing;
use crate::chess::movie::PlaySpeed;
use crate::show::control::{Action, Direction, Helperlines};
use crate::show::items::{ActionContext, Answer, Item, ItemRequest, say};
use crate::show::messages::Request;
use crate::show::messages::store::Write;
use crate::show::options::Options;
use crate::show::speed::{self, Speed};
use crate::show::words::{answers, games};

#[derive(Default)]
pub struct Playback {
    pub is_paused: bool,
    pub helperlines: Helperlines,
    pub shows_debug: bool,
    pub(super) flip: bool,
    /// This speed counts for an item that has none of its own.
    base_speed: PlaySpeed,
    /// A speed that a person chose counts for every item.
    pub(super) chosen_speed: Option<PlaySpeed>,
}

impl Playback {
    pub fn new(options: &Options) -> Playback {
        Playback {
            base_speed: options.speed,
            flip: options.flip,
            helperlines: options.helperlines,
            ..Playback::default()
        }
    }

    pub(super) fn speeds(&self, showing: Option<&Showing>) -> Speed {
        let listed = showing.and_then(|showing| showing.settings.speed);
        Speed { base: listed.unwrap_or(self.base_speed), chosen: self.chosen_speed }
    }

    pub(super) fn speed(&self, showing: Option<&Showing>) -> PlaySpeed {
        self.speeds(showing).given(showing.and_then(|showing| showing.item.as_movie()?.own_speed()))
    }

    /// Does what the action does to playback, and hands the rest of it to the item.
    pub(super) fn act(
        &mut self,
        mut action: Action,
        showing: Option<&mut Showing>,
        uses_remote: bool,
        requests: &mut Vec<Request>,
    ) -> Answer {
        let speed = self.speed(showing.as_deref());
        let is_wall = showing.as_ref().is_some_and(|showing| matches!(showing.item, Item::Wall(_)));
        let is_game = showing.as_ref().is_some_and(|showing| showing.is_visitors_game());
        match action {
            Action::Restart if is_wall => {}
            Action::Slow | Action::Fast | Action::Slower | Action::Faster if is_game => return say(games::SCORED),
            Action::Slow | Action::Fast | Action::SkipAhead | Action::Restart if self.is_paused => {
                return say(answers::RESUME_FIRST);
            }
            Action::Slow => return self.choose_speed(PlaySpeed::SLOW),
            Action::Fast if self.chosen_speed == Some(PlaySpeed::FAST) => return self.choose_speed(PlaySpeed::FASTER),
            Action::Fast => return self.choose_speed(PlaySpeed::FAST),
            Action::Slower => return self.choose_speed(speed::step(speed, Direction::Back)),
            Action::Faster => return self.choose_speed(speed::step(speed, Direction::Forward)),
            Action::StandardSpeed => {
                self.is_paused = false;
                self.chosen_speed = None;
                self.base_speed = PlaySpeed::STANDARD;
                return say(answers::STANDARD_SPEED);
            }
            Action::StandardSettings => self.chosen_speed = None,
            Action::Pause => {
                self.is_paused = !self.is_paused;
                self.act_on_item(action, showing?, uses_remote, requests);
                return None;
            }
            Action::RestartNow => {
                self.is_paused = false;
                action = Action::Restart;
            }
            Action::Flip => {
                self.flip = !self.flip;
                if let Some(showing) = showing {
                    showing.flipped = !showing.flipped;
                }
                return None;
            }
            Action::Helperlines(direction) => {
                self.helperlines = self.helperlines.neighbour(direction);
                return Some(answers::helperlines(self.helperlines));
            }
            Action::Debug => {
                self.shows_debug = !self.shows_debug;
                return None;
            }
            _ => {}
        }
        self.act_on_item(action, showing?, uses_remote, requests)
    }

    fn act_on_item(
        &mut self,
        action: Action,
        showing: &mut Showing,
        uses_remote: bool,
        requests: &mut Vec<Request>,
    ) -> Answer {
        let speed = self.speed(Some(showing));
        let mut context =
            ActionContext { speed, flipped: showing.flipped, is_paused: self.is_paused, uses_remote, output: None };
        let answer = showing.item.act(action, &mut context);
        self.is_paused = context.is_paused;
        requests.extend(context.output.map(|output| match output {
            ItemRequest::Print(text) => Request::Print(text),
            ItemRequest::Save(text) => Request::Store(Write::Movie(text)),
        }));
        answer
    }

    fn choose_speed(&mut self, speed: PlaySpeed) -> Answer {
        self.chosen_speed = Some(speed);
        Some(answers::speed(speed))
    }
}
