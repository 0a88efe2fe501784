//! What each action does to a movie.

use super::item::MovieItem;
use crate::chess::kungfu::{Settings, Tick, Ticks};
use crate::chess::movie::write;
use crate::show::control::{Action, Button, Direction};
use crate::show::items::playable::{ActionContext, Answer, ItemRequest, say};
use crate::show::words::{Message, answers, devices, games};

const SKIP: Ticks = Ticks(500);

impl MovieItem {
    /// Says why an action has no place in a scored game. A challenge that is no visitor's game can be begun again,
    /// and looked through until somebody moves.
    pub(super) fn objection_to(&self, action: Action, paused: bool) -> Option<Message> {
        let is_allowed = match action {
            _ if !self.is_scored() => true,
            Action::Grab(_) | Action::Release(_) | Action::Steer(..) if paused => return Some(answers::RESUME_FIRST),
            Action::Grab(_) | Action::Release(_) | Action::Steer(..) | Action::Point { .. } | Action::Pause => true,
            _ if self.teams.has_had_phones => return Some(answers::PHONES_ARE_PLAYING),
            Action::PrintMovie | Action::PrintPosition | Action::Save => true,
            Action::Restart | Action::JoinIn => self.series.is_none(),
            Action::SkipAhead | Action::Step(_) | Action::StepTick(_) | Action::Jump(_) | Action::Seek(_) => {
                self.series.is_none() && !self.has_inputs()
            }
            _ => false,
        };
        (!is_allowed).then_some(games::SCORED)
    }

    pub(super) fn answer(&mut self, action: Action, context: &mut ActionContext) -> Answer {
        let paused = context.is_paused;
        if let Some(why) = self.objection_to(action, paused) {
            // The press of the button has been answered already.
            return if matches!(action, Action::Release(_)) { None } else { say(why) };
        }
        if action.is_play() && self.series.is_some() && self.verdict.is_some() {
            // Fingers are still busy as a game ends. Later, A asks what is next again.
            if matches!(action, Action::Steer(_, Button::A) | Action::Grab(_)) {
                self.is_rematch_offered = false;
            }
            return None;
        }
        if !matches!(action, Action::Point { .. } | Action::Pause) {
            self.leave_climax();
            self.banner = None;
        }
        match action {
            Action::Restart => {
                return say(if self.restart() { answers::RESTARTED_WITHOUT_MOVES } else { answers::RESTARTED });
            }
            Action::SkipAhead => {
                self.step(Direction::Forward, SKIP);
                return say(answers::SKIPPED_AHEAD);
            }
            Action::Step(direction) => self.step(direction, Ticks::SECOND),
            Action::StepTick(direction) => {
                context.is_paused = true;
                self.step(direction, Ticks(1));
                return Some(answers::tick(self.timeline.now()));
            }
            Action::Jump(Direction::Back) => self.seek(Tick::ZERO),
            Action::Jump(Direction::Forward) => self.seek_end(),
            Action::Seek(share) => self.seek(Tick((self.length().0 as f64 * f64::from(share)).round() as u64)),
            Action::Pause => _ = self.empty_hand(),
            Action::StandardSettings => {
                self.change_settings(Settings::STANDARD);
                return say(answers::STANDARD_SETTINGS);
            }
            Action::FastSettings => {
                self.change_settings(Settings::FAST);
                return say(answers::FAST_SETTINGS);
            }
            Action::PrintMovie => {
                context.output = Some(ItemRequest::Print(write::take(&self.timeline.take())));
                return say(answers::MOVIE_PRINTED);
            }
            Action::PrintPosition => {
                context.output = Some(ItemRequest::Print(write::position(self.run().board())));
                return say(answers::POSITION_PRINTED);
            }
            Action::Save => context.output = Some(ItemRequest::Save(write::take(&self.timeline.take()))),
            Action::Keep => {
                self.timeline.keep_inputs();
                return Some(answers::kept(self.timeline.inputs().len()));
            }
            Action::Forget => {
                self.forget();
                return say(answers::FORGOTTEN);
            }
            Action::Undo => return say(if self.undo() { answers::UNDONE } else { answers::NOTHING_TO_UNDO }),
            Action::PickTool(tool) => self.pick_tool(tool),
            Action::JoinIn if self.has_cursors() => {
                self.teams = Default::default();
                return context.hint(answers::PAD_CONTROLS_SHOW, devices::REMOTE_CONTROLS_SHOW);
            }
            Action::JoinIn => {
                self.offer_cursors();
                return context.hint(answers::PAD_MOVES_PIECES, devices::REMOTE_PLAYS);
            }
            Action::Point { spot, .. } => self.drag(spot),
            Action::Grab(square) => return self.grab(square, paused).err(),
            Action::Release(square) => return self.release(square, paused).err(),
            Action::Steer(pad, button) => return self.steer(pad, button, context.flipped, paused).err(),
            Action::Draw => return say(answers::ONLY_FOR_GAMES),
            Action::Variation(_) => return say(answers::MOVIE_HAS_NO_VARIATIONS),
            _ => {}
        }
        None
    }
}
