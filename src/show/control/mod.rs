//! Keys, clicks and pad buttons to actions. One table, [`CONTROLS`], yields the bindings, the help
//! screen and the menu.

mod action;
mod bindings;
mod controller;
mod devices;
mod editing;
mod helperlines;
mod input;
mod pad_layout;
mod region;
mod remote;
mod table;

pub use action::{Action, Direction, ListKind, Opponent, Tool};
pub use bindings::Bindings;
pub use controller::{Controller, Mode};
pub use devices::Devices;
pub use editing::{BoardTool, EditAction, Grip};
pub use helperlines::Helperlines;
pub use input::{Button, Input, Key, PadId};
pub use pad_layout::{FIRST_OPTIONAL_STEP, PadControl, PadLayout, PadLayouts, PadNews, SETUP_ORDER};
pub use region::{ClickTarget, Region};
pub use remote::RemoteKey;
pub use table::{CONTROLS, control_named};
