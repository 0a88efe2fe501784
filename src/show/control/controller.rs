//! What an input means, given what is on screen.

use super::{Action, Bindings, Button, ClickTarget, Direction, Input, Key, ListKind, PadId, Region};
use crate::raster::Point;

/// How many rows Page Up and Page Down move in a list.
pub(super) const PAGE: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Watching,
    /// The show is inviting passers-by to play, and people are otherwise only watching.
    Invited,
    /// Pads have cursors on the board.
    Playing,
    /// Several boards are on screen, and one of them can be picked.
    Wall,
    List,
    /// A list is open whose filter takes the letters.
    Typing,
    Editing,
}

impl Mode {
    fn is_list(self) -> bool {
        matches!(self, Mode::List | Mode::Typing)
    }
}

#[derive(Default)]
pub struct Controller {
    bindings: Bindings,
    /// The region in which the pointer's button went down.
    dragging: Option<Region>,
    pointer: Option<Point>,
    /// The pad whose Select is held, and whether it has served as a modifier.
    select: Option<(PadId, bool)>,
}

impl Controller {
    pub fn new(bindings: Bindings) -> Controller {
        Controller { bindings, ..Controller::default() }
    }

    pub fn translate(&mut self, input: Input, mode: Mode, regions: &[Region]) -> Option<Action> {
        if mode == Mode::Editing {
            return super::editing::translate(input, regions, &mut self.dragging);
        }
        let action = self.action_for(input, mode, regions)?;
        (!input.is_repeat() || action.repeats()).then_some(action)
    }

    fn action_for(&mut self, input: Input, mode: Mode, regions: &[Region]) -> Option<Action> {
        if let Input::PointerMoved(at) = input {
            self.pointer = Some(at);
        }
        match input {
            Input::Key { key, shift, .. } => fixed_key(key, mode).or_else(|| self.bindings.for_key(key, shift)),
            Input::PadDown { pad, button, .. } => self.pad_down(pad, self.bindings.meant(button), mode),
            Input::PadUp { pad, button: Button::Select } => {
                let (_, was_modifier) = self.select.take_if(|(holder, _)| *holder == pad)?;
                self.bindings.for_button(Button::Select).filter(|_| !was_modifier)
            }
            Input::PadUp { .. } | Input::RightDown(_) | Input::RightUp(_) => None,
            Input::Remote { key, .. } => key.action(mode),
            Input::PointerDown(at) => {
                let region = *regions.iter().rev().find(|region| region.rect.contains(at))?;
                self.dragging = Some(region);
                match region.target {
                    ClickTarget::Button(action) => Some(action),
                    ClickTarget::Board { .. } => region.square_at(at).map(Action::Grab),
                    ClickTarget::Timeline => Some(seek(region, at)),
                    ClickTarget::Inert | ClickTarget::MoveList { .. } => None,
                }
            }
            Input::PointerMoved(at) => Some(match self.dragging {
                Some(region) if region.target == ClickTarget::Timeline => seek(region, at),
                dragging => Action::Point { at, spot: dragging.and_then(|region| region.spot_at(at)) },
            }),
            Input::PointerUp(at) => self.dragging.take()?.release(at),
            Input::Wheel(notches) if mode.is_list() => Some(Action::Scroll(notches * 3)),
            Input::Wheel(notches) => {
                let step = Action::Step(if notches > 0 { Direction::Forward } else { Direction::Back });
                Some(self.scroll_moves(notches, regions).unwrap_or(step))
            }
            Input::Paste => Some(Action::Paste),
            Input::Close => Some(Action::Quit),
        }
    }

    /// Over a move list that is longer than its room, the wheel scrolls that.
    fn scroll_moves(&self, notches: i32, regions: &[Region]) -> Option<Action> {
        let under_pointer = regions.iter().filter(|region| self.pointer.is_some_and(|at| region.rect.contains(at)));
        under_pointer.map(|region| region.target).find_map(|target| match target {
            ClickTarget::MoveList { first_row, max_first_row } => {
                Some(Action::ScrollMoves(first_row.saturating_add_signed(2 * notches as isize).min(max_first_row)))
            }
            _ => None,
        })
    }

    fn pad_down(&mut self, pad: PadId, button: Button, mode: Mode) -> Option<Action> {
        if let Some((_, was_modifier)) =
            self.select.as_mut().filter(|(holder, _)| *holder == pad && button != Button::Select)
        {
            *was_modifier = true;
            return match button {
                Button::Start => Some(Action::Quit),
                Button::Left => Some(Action::Jump(Direction::Back)),
                Button::Right => Some(Action::Jump(Direction::Forward)),
                Button::Down => Some(Action::NextFile),
                _ => None,
            };
        }
        match (mode, button) {
            (_, Button::Select) => {
                self.select = Some((pad, false));
                None
            }
            (Mode::Wall, Button::A) => Some(Action::Enlarge(None)),
            (Mode::Invited, Button::A) => Some(Action::Open(ListKind::NewGame)),
            (Mode::Watching | Mode::Invited | Mode::Wall, _) => self.bindings.for_button(button),
            (Mode::Playing, Button::Start) => Some(Action::Open(ListKind::Menu)),
            (Mode::Playing, _) => Some(Action::Steer(pad, button)),
            (_, Button::Up) => Some(Action::Scroll(-1)),
            (_, Button::Down) => Some(Action::Scroll(1)),
            (_, Button::Left) => Some(Action::Scroll(-PAGE)),
            (_, Button::Right) => Some(Action::Scroll(PAGE)),
            (_, Button::L) => Some(Action::Scroll(-PAGE * PAGE)),
            (_, Button::R) => Some(Action::Scroll(PAGE * PAGE)),
            (_, Button::A) => Some(Action::Choose),
            (_, Button::B | Button::Start) => Some(Action::Cancel),
            (_, Button::X | Button::Y) => None,
        }
    }
}

/// Walls and lists have keys that no file can change.
fn fixed_key(key: Key, mode: Mode) -> Option<Action> {
    Some(match key {
        Key::Enter if mode == Mode::Wall => Action::Enlarge(None),
        Key::Char(digit @ '1'..='9') if mode == Mode::Wall => Action::Enlarge(Some(digit as usize - '1' as usize)),
        _ if !mode.is_list() => return None,
        Key::Up => Action::Scroll(-1),
        Key::Down => Action::Scroll(1),
        Key::PageUp | Key::Left => Action::Scroll(-PAGE),
        Key::PageDown | Key::Right => Action::Scroll(PAGE),
        Key::Home => Action::Scroll(i32::MIN),
        Key::End => Action::Scroll(i32::MAX),
        Key::Enter => Action::Choose,
        Key::Backspace => Action::Erase,
        Key::Escape => Action::Cancel,
        Key::Char(c) if mode == Mode::Typing => Action::Type(c),
        Key::Char(_) | Key::Delete | Key::Ctrl(_) => return None,
    })
}

fn seek(timeline: Region, at: Point) -> Action {
    Action::Seek(timeline.share_at(at).clamp(0.0, 1.0))
}
