//! What each action does to a game.

use std::time::Duration;

use shakmaty::EnPassantMode;
use shakmaty::fen::Fen;

use super::item::GameItem;
use crate::show::control::{Action, Direction};
use crate::show::items::cursor::PadCursor;
use crate::show::items::playable::{ActionContext, Answer, ItemRequest, say};
use crate::show::words::{answers, devices};

const SKIP: Duration = Duration::from_secs(5);

impl GameItem {
    pub(super) fn answer(&mut self, action: Action, context: &mut ActionContext) -> Answer {
        let was_unsolved = self.is_unsolved();
        let answer = self.carry_out(action, context);
        // Once a puzzle is solved, the show goes on.
        if was_unsolved && action.is_play() && self.revealed().is_none() {
            context.is_paused = false;
        }
        answer
    }

    fn carry_out(&mut self, action: Action, context: &mut ActionContext) -> Answer {
        let speed = context.speed;
        // Whoever steps through a game is studying it, and autoplay would take the position away.
        use Action::{Draw, GoToMove, Grab, JoinIn, Jump, Seek, Step, StepTick};
        let is_studying =
            matches!(action, Step(_) | StepTick(_) | Jump(_) | Seek(_) | GoToMove(_) | Grab(_) | Draw | JoinIn);
        context.is_paused |= is_studying;
        self.is_studied |= is_studying;
        if !matches!(action, Action::Point { .. }) {
            self.banner = None;
        }
        match action {
            Action::Restart => {
                self.go_to_ply(0, speed);
                return say(answers::RESTARTED);
            }
            Action::SkipAhead => {
                self.skip(SKIP);
                return say(answers::SKIPPED_AHEAD);
            }
            Action::Step(direction) | Action::StepTick(direction) if !self.step(direction, speed) => {
                return say(match direction {
                    Direction::Back => answers::AT_START,
                    Direction::Forward if self.is_on_main_line() => answers::AT_END,
                    Direction::Forward => answers::AT_END_OF_VARIATION,
                });
            }
            Action::Jump(direction) => self.go_to_ply(if direction == Direction::Back { 0 } else { usize::MAX }, speed),
            Action::Seek(share) => self.go_to_ply((self.game.plies as f32 * share).round() as usize, speed),
            Action::GoToMove(node) => self.go_to(node, speed),
            Action::Variation(direction) if self.choose_variation(direction, speed) => context.is_paused = true,
            Action::Variation(_) => return say(answers::NO_VARIATION),
            Action::PrintPosition => {
                let fen = Fen::from_position(self.position()?, EnPassantMode::Legal);
                context.output = Some(ItemRequest::Print(format!("{fen}\n")));
                return say(answers::FEN_PRINTED);
            }
            Action::ScrollMoves(row) => self.first_row = Some(row),
            Action::Grab(square) => return self.grab(square, speed),
            Action::Point { spot, .. } => self.drag(spot),
            Action::Release(square) => return self.release(square, speed),
            Action::Steer(_, button) => return self.steer(button, context.flipped, speed),
            Action::Draw => return self.toggle_drawing(),
            Action::JoinIn if self.study.cursor.take().is_some() => {
                return context.hint(answers::PAD_CONTROLS_SHOW, devices::REMOTE_CONTROLS_SHOW);
            }
            Action::JoinIn => {
                self.study.cursor = Some(PadCursor::new(self.turn()));
                return context.hint(answers::PAD_STUDIES, devices::REMOTE_STUDIES);
            }
            Action::StandardSettings => return say(answers::STANDARD_SPEED),
            Action::FastSettings | Action::PrintMovie | Action::Save | Action::Keep | Action::Forget | Action::Undo => {
                return say(answers::ONLY_FOR_MOVIES);
            }
            _ => {}
        }
        None
    }
}
