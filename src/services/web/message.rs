//! What passes between the show and the server.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::raster::Size;
use crate::show::phones::{Access, PhoneEvent, PhoneId, PhoneNews};
use crate::show::plan::report::PlanReport;
use crate::show::records::{PlayerRow, RecordEdit};

/// This first argument makes the program a server. Its settings come through the pipe, since anyone can read a command line.
pub const ARGUMENT: &str = "--server";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ServerSettings {
    pub address: SocketAddr,
    pub password: Option<String>,
    /// These are the paths that the show plays. JSON takes a `PathBuf` only if it is UTF-8.
    pub paths: Vec<OsString>,
}

/// What the pages need in order to look and read like the screen.
#[derive(Clone, Default, Hash, Serialize, Deserialize)]
pub struct PageStyle {
    pub language: String,
    pub is_dark: bool,
    /// Each colour is written as CSS writes it.
    pub colors: BTreeMap<String, String>,
    pub words: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub enum ToServer {
    Settings(ServerSettings),
    /// The pack in use comes with the style, for previews to be drawn in.
    Style {
        style: PageStyle,
        pack: Option<OsString>,
    },
    News(PhoneNews),
    Answer {
        number: u64,
        answer: ShowAnswer,
    },
}

#[derive(Serialize, Deserialize)]
pub enum ToShow {
    /// There is no access while this machine is on no network.
    Access(Option<Access>),
    Phone(PhoneId, PhoneEvent),
    Ask {
        number: u64,
        question: ShowQuestion,
    },
    CannotListen(String),
}

#[derive(Serialize, Deserialize)]
pub enum ShowQuestion {
    Status,
    /// The path is that of the upload folder's own list.
    Plan(OsString),
    /// Asks the show to look at its files at once. The plan that comes of it carries the number.
    Survey(u64),
    LocalTime,
    Players,
    EditRecords(RecordEdit),
    Screen,
    /// The sprite has a name such as "whiterook", "light" or "dark".
    Sprite(String),
    /// The action has the name that it has in `controls.toml`.
    Act(String),
    /// The time is in seconds since 1970.
    SetClock(i64),
}

#[derive(Serialize, Deserialize)]
pub enum ShowAnswer {
    Nothing,
    /// The server passes the report on to the organiser, and need not understand it.
    Status(Value),
    Plan(Box<PlanReport>),
    Players(Vec<PlayerRow>),
    /// The time is written as `--now` takes it.
    LocalTime(String),
    /// The packet's block holds the pixels.
    Picture(Size),
}
