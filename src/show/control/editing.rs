//! What an input means in the editor.

use shakmaty::Square;

use super::{Action, Button, ClickTarget, Direction, Input, Key, Region, RemoteKey, Tool};
use crate::chess::kungfu::Tick;
use crate::chess::movie::Ink;
use crate::raster::Point;
use crate::show::messages::editor::VideoShape;

/// What the left button does on the editor's board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardTool {
    #[default]
    Move,
    Draw,
    SetUp,
}

/// The part of a clip that the pointer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Whole,
    Start,
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditAction {
    /// The editor decides whether a key types or commands.
    Key {
        key: Key,
        shift: bool,
        repeat: bool,
    },

    Play,
    Restart,
    /// Moves the playhead by this many ticks.
    Step(i64),
    /// Goes to the next moment at which something starts, arrives or is ready.
    StepToMark(Direction),
    Jump(Direction),
    GoTo(Tick),
    Zoom(Direction),
    Scroll(i32),
    Flip,

    /// The button has gone down at a share of the lanes' width, on the clip with this index or beside all clips.
    Press {
        clip: Option<(usize, Grip)>,
        share: f32,
    },
    Slide(f32),
    Drop,
    /// The right button has gone down on the board, which draws with any tool.
    BeginDrawing(Square),

    Select(Direction),
    SelectFault,
    Delete,
    /// Moves the selected clip by this many ticks.
    Nudge(i64),
    /// Brings the selected clip, or its end, to the playhead.
    Align(Grip),
    /// Turns a move into one that is meant to be refused, or back.
    ToggleTry,

    Tool(BoardTool),
    Ink(Ink),
    Palette(Tool),
    ClearBoard,
    StandardPosition,
    Pace(Direction),
    Rest(Direction),
    NextRules,

    TypeTitle,
    /// Changes the caption that is showing, or begins one if none is.
    TypeCaption,
    NewCaption,
    AskTime,
    AskInsert,
    AskCut,
    AskName,
    AskExport,
    Help,
    Confirm,
    Cancel,

    Undo,
    Redo,
    Save,
    Export(VideoShape),
    Close,
    SaveAndClose,
    Discard,
}

impl From<EditAction> for Action {
    fn from(action: EditAction) -> Action {
        Action::Editor(action)
    }
}

/// `dragging` is the region in which a button went down.
pub(super) fn translate(input: Input, regions: &[Region], dragging: &mut Option<Region>) -> Option<Action> {
    let key = |key, repeat| Some(EditAction::Key { key, shift: false, repeat }.into());
    match input {
        Input::Key { key, shift, repeat } => Some(EditAction::Key { key, shift, repeat }.into()),
        Input::PadDown { button, repeat, .. } => key(key_for_button(button)?, repeat),
        Input::Remote { key: pressed, repeat } => key(key_for_remote(pressed)?, repeat),
        Input::PadUp { .. } => None,
        Input::PointerDown(at) => press(at, regions, dragging),
        Input::RightDown(at) => match press(at, regions, dragging) {
            Some(Action::Grab(square)) => Some(EditAction::BeginDrawing(square).into()),
            _ => {
                *dragging = None;
                None
            }
        },
        Input::PointerMoved(at) => Some(match *dragging {
            Some(lanes) if lanes.target == ClickTarget::Timeline => EditAction::Slide(lanes.share_at(at)).into(),
            dragging => Action::Point { at, spot: dragging.and_then(|region| region.spot_at(at)) },
        }),
        Input::PointerUp(at) | Input::RightUp(at) => match dragging.take()? {
            lanes if lanes.target == ClickTarget::Timeline => Some(EditAction::Drop.into()),
            region => region.release(at),
        },
        Input::Wheel(notches) => Some(EditAction::Scroll(notches).into()),
        Input::Paste => Some(Action::Paste),
        Input::Close => Some(Action::Quit),
    }
}

fn press(at: Point, regions: &[Region], dragging: &mut Option<Region>) -> Option<Action> {
    let mut under_pointer = regions.iter().rev().filter(|region| region.rect.contains(at));
    let region = *dragging.insert(*under_pointer.next()?);
    match region.target {
        // A clip lies on the lanes, which measure the drag.
        ClickTarget::Button(Action::Editor(EditAction::Press { clip, .. })) => {
            let lanes = dragging.insert(*under_pointer.find(|region| region.target == ClickTarget::Timeline)?);
            Some(EditAction::Press { clip, share: lanes.share_at(at) }.into())
        }
        ClickTarget::Timeline => Some(EditAction::Press { clip: None, share: region.share_at(at) }.into()),
        ClickTarget::Button(action) => Some(action),
        ClickTarget::Board { .. } => region.square_at(at).map(Action::Grab),
        _ => None,
    }
}

/// A pad or a remote can look through the movie, answer questions and leave.
fn key_for_button(button: Button) -> Option<Key> {
    Some(match button {
        Button::Left => Key::Left,
        Button::Right => Key::Right,
        Button::Up => Key::Up,
        Button::Down => Key::Down,
        Button::A => Key::Char(' '),
        Button::Start => Key::Enter,
        Button::B => Key::Escape,
        _ => return None,
    })
}

fn key_for_remote(key: RemoteKey) -> Option<Key> {
    key_for_button(match key {
        RemoteKey::Left => Button::Left,
        RemoteKey::Right => Button::Right,
        RemoteKey::Up => Button::Up,
        RemoteKey::Down => Button::Down,
        RemoteKey::Ok | RemoteKey::Play => Button::A,
        RemoteKey::Back => Button::B,
        _ => return None,
    })
}
