//! Everything that a person can ask for.

use shakmaty::{Color, Square};

use super::{Button, PadId};
use crate::chess::kungfu::{Level, Piece};
use crate::chess::pgn::NodeId;
use crate::chess::pgn::travel::Spot;
use crate::raster::Point;
use crate::show::records::PlayerId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    Back,
    #[default]
    Forward,
}

impl Direction {
    /// The neighbour of `index` in a ring of `count`.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        match self {
            Direction::Back => (index + count - 1) % count,
            Direction::Forward => (index + 1) % count,
        }
    }
}

/// These lists can be laid over the show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind {
    Menu,
    Help,
    /// This lists what is in the show, and what was refused.
    Contents,
    FileBrowser,
    Games,
    NewGame,
    /// Choosing a side is the second step of starting a game.
    Sides(Opponent),
    /// Someone at the screen picks their name here, and then goes on to their next challenge or back to the opponents.
    Players {
        is_for_belt: bool,
    },
    Rematch,
    /// This prompts for each of a pad's buttons in turn.
    PadSetup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    Friend,
    /// The challenge is this step of the ladder, counted from 1.
    Belt(usize),
}

/// What a click on the board does during a pause, once it is picked from the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Add(Piece),
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Slow,
    StandardSpeed,
    Fast,
    Slower,
    Faster,
    Pause,
    /// Ends a pause, and never starts one.
    Resume,
    Restart,
    /// A restart from a button or a menu is meant even in a pause.
    RestartNow,
    SkipAhead,
    /// Steps by a ply in a game, or by a second in a movie.
    Step(Direction),
    StepTick(Direction),
    /// Jumps to the start or the end.
    Jump(Direction),
    /// Goes to a share of the timeline, from 0 to 1.
    Seek(f32),
    GoToMove(NodeId),
    /// Makes this the first row of the move list.
    ScrollMoves(usize),
    Variation(Direction),
    Item(Direction),
    NextFile,

    Flip,
    Helperlines(Direction),
    NextPack,
    Mute,
    Quieter,
    Louder,
    Debug,
    Fullscreen,

    StandardSettings,
    FastSettings,
    PrintMovie,
    PrintPosition,
    PrintShizmoo,
    Keep,
    Forget,
    Undo,
    Save,
    /// Saves a PGN game with the variations and drawings that were added to it.
    SaveGame,
    /// Opens the editor.
    Edit,
    Editor(super::EditAction),
    Paste,
    /// Turns the drawing of arrows and marks on a game on or off.
    Draw,
    PickTool(Tool),
    NewGame {
        opponent: Opponent,
        side: Color,
    },
    Rematch,
    /// Takes the next speed for games that are started at the screen.
    NextGameSpeed,
    /// With no player given, a new name is made.
    PlayAs {
        player: Option<PlayerId>,
        is_for_belt: bool,
    },
    /// Gives the pad a cursor on the movie that is showing, or takes it away.
    JoinIn,

    /// Enlarges this board of the wall, or else the one that is chosen.
    Enlarge(Option<usize>),
    /// Steps up or down in a grid that has so many columns on screen.
    StepRow {
        direction: Direction,
        columns: usize,
    },

    Open(ListKind),
    Search,
    Type(char),
    Erase,
    /// Moves a list's selection by this many rows.
    Scroll(i32),
    Choose,
    ClickRow(usize),
    /// Closes what is open, and does nothing if nothing is.
    Cancel,
    /// Closes what is open, and quits if nothing is.
    Back,
    Quit,

    /// The pointer has moved. `spot` is where it is on the board, while a button is down on that.
    Point {
        at: Point,
        spot: Option<Spot>,
    },
    Grab(Square),
    /// The square is None if the piece was let go outside the board.
    Release(Option<Square>),
    /// A pad that is playing, and not watching, has pressed a button.
    Steer(PadId, Button),
}

impl Action {
    /// Visitors to a locked screen may not quit, save or leave the show.
    pub fn is_for_organiser(self) -> bool {
        use Action::{Debug, Fullscreen, Open, Paste, PrintMovie, PrintPosition, PrintShizmoo, Quit, Save};
        matches!(
            self,
            Quit | Save
                | Action::SaveGame
                | Action::Edit
                | Paste
                | Fullscreen
                | PrintMovie
                | PrintPosition
                | PrintShizmoo
                | Debug
                | Open(ListKind::PadSetup)
        )
    }

    /// Whether it is the pointer at work on the board, which an item without a board passes over in silence.
    pub fn is_pointing(self) -> bool {
        matches!(self, Action::Point { .. } | Action::Grab(_) | Action::Release(_))
    }

    /// Whether it moves pieces, by mouse or pad.
    pub fn is_play(self) -> bool {
        matches!(self, Action::Grab(_) | Action::Release(_) | Action::Steer(..))
    }

    /// Whether holding its key does it again and again.
    pub(super) fn repeats(self) -> bool {
        match self {
            Action::Steer(_, button) => !matches!(button, Button::A | Button::B),
            other => matches!(
                other,
                Action::Step(_)
                    | Action::StepTick(_)
                    | Action::SkipAhead
                    | Action::Scroll(_)
                    | Action::Type(_)
                    | Action::Erase
            ),
        }
    }
}
