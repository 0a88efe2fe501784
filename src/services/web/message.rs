//! What passes between the show and the server.

use std::ffi::OsString;
use std::io::{self, Read};
use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::show::phones::{Access, PhoneEvent, PhoneId, PhoneNews};

/// Makes the program a server. Its settings come through the pipe, since anyone can read a command line.
pub const ARGUMENT: &str = "--server";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ServerSettings {
    pub address: SocketAddr,
    pub password: Option<String>,
    /// Those of the show. JSON takes a `PathBuf` only if it is UTF-8.
    pub paths: Vec<OsString>,
}

#[derive(Serialize, Deserialize)]
pub enum ToServer {
    Settings(ServerSettings),
    /// The language, words and colours for the pages, and the pack in use.
    Style {
        style: Value,
        pack: Option<OsString>,
    },
    News(PhoneNews),
    Answer {
        number: u64,
        answer: Value,
    },
}

/// One line of JSON each.
#[derive(Serialize, Deserialize)]
pub enum ToShow {
    Started,
    /// None while this machine is on no network.
    Access(Option<Access>),
    Phone(PhoneId, PhoneEvent),
    Ask {
        number: u64,
        question: Question,
    },
    CannotListen(String),
    Ended(String),
}

#[derive(Serialize, Deserialize)]
pub enum Question {
    Status,
    Screen,
    /// "whiterook", "light" or "dark".
    Sprite(String),
    /// By its name in `controls.toml`.
    Act(String),
    /// In seconds since 1970.
    SetClock(i64),
}

/// JSON and then pixels, each after its length.
pub struct Packet {
    pub message: ToServer,
    pub pixels: Vec<u8>,
}

impl Packet {
    pub fn encode(message: &ToServer, pixels: &[u8]) -> Vec<u8> {
        let json = serde_json::to_vec(message).unwrap_or_default();
        [&(json.len() as u32).to_le_bytes(), &json[..], &(pixels.len() as u32).to_le_bytes(), pixels].concat()
    }

    pub fn read(input: &mut impl Read) -> io::Result<Packet> {
        let mut block = || {
            let mut length = [0; 4];
            input.read_exact(&mut length)?;
            let mut bytes = vec![0; u32::from_le_bytes(length) as usize];
            input.read_exact(&mut bytes).map(|()| bytes)
        };
        Ok(Packet { message: serde_json::from_slice(&block()?)?, pixels: block()? })
    }
}
