//! The editor's keys. Those of the player that make sense here do the same as there.

use super::Studio;
use crate::chess::kungfu::Ticks;
use crate::chess::movie::Ink;
use crate::show::control::Direction::{Back, Forward};
use crate::show::control::{Action, BoardTool, EditAction, Grip, Key};
use crate::show::items::Answer;

const SECOND: i64 = Ticks::SECOND.0 as i64;

impl Studio {
    pub(super) fn press(&mut self, key: Key, shift: bool, repeat: bool) -> Answer {
        if self.prompt.is_some() && !matches!(key, Key::Ctrl('s')) {
            return self.press_in_prompt(key, repeat);
        }
        let action = self.action_for(key, shift).filter(|&action| !repeat || repeats(action))?;
        self.leave_prompt_for(action).or_else(|| self.carry_out(action))
    }

    fn action_for(&self, key: Key, shift: bool) -> Option<Action> {
        let toggled = |tool| EditAction::Tool(if self.tool == tool { BoardTool::Move } else { tool });
        let key = key.to_lowercase();
        Some(Action::Editor(match key {
            Key::Char('a') => return Some(Action::Keep),
            Key::Char('q') => return Some(Action::Forget),
            Key::Char('n') => return Some(Action::PrintMovie),
            Key::Char('p') => return Some(Action::PrintPosition),
            Key::Char('f') => return Some(Action::Fullscreen),
            Key::Char(' ' | 'c') => EditAction::Play,
            Key::Char('v') => EditAction::Restart,
            Key::Char('r') => EditAction::Flip,
            Key::Left => EditAction::Step(if shift { -1 } else { -SECOND }),
            Key::Right => EditAction::Step(if shift { 1 } else { SECOND }),
            Key::Up => EditAction::StepToMark(Back),
            Key::Down => EditAction::StepToMark(Forward),
            Key::Home => EditAction::Jump(Back),
            Key::End => EditAction::Jump(Forward),
            Key::Char('+' | '=') => EditAction::Zoom(Forward),
            Key::Char('-') => EditAction::Zoom(Back),

            Key::PageUp => EditAction::Select(Back),
            Key::PageDown => EditAction::Select(Forward),
            Key::Char('!') => EditAction::SelectFault,
            Key::Delete | Key::Backspace => EditAction::Delete,
            Key::Char(',') => EditAction::Nudge(-1),
            Key::Char('.') => EditAction::Nudge(1),
            Key::Char('[') => EditAction::Align(Grip::Start),
            Key::Char(']') => EditAction::Align(Grip::Stop),
            Key::Char('i') => EditAction::AskInsert,
            Key::Char('x') => EditAction::AskCut,

            Key::Char('t') if shift => EditAction::TypeTitle,
            Key::Char('t') => EditAction::NewCaption,
            Key::Enter => EditAction::TypeCaption,
            Key::Char('k') => toggled(BoardTool::Draw),
            Key::Char('s') => toggled(BoardTool::SetUp),
            Key::Char(digit @ '1'..='4') => EditAction::Ink(Ink::ALL[digit as usize - '1' as usize]),

            Key::Ctrl('z') | Key::Char('u') if shift => EditAction::Redo,
            Key::Ctrl('z') | Key::Char('u') => EditAction::Undo,
            Key::Ctrl('y') => EditAction::Redo,
            Key::Ctrl('s') if shift => EditAction::AskName,
            Key::Ctrl('s') => EditAction::Save,
            Key::Ctrl('e') => EditAction::AskExport,
            Key::Char('?') => EditAction::Help,
            Key::Escape if self.tool != BoardTool::Move || self.movie.hand.held.is_some() => {
                EditAction::Tool(BoardTool::Move)
            }
            Key::Escape => EditAction::Close,
            _ => return None,
        }))
    }
}

fn repeats(action: Action) -> bool {
    use EditAction::{Nudge, Redo, Select, Step, StepToMark, Undo};
    matches!(action, Action::Editor(Step(_) | StepToMark(_) | Select(_) | Nudge(_) | Undo | Redo))
}
