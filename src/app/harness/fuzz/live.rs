//! Live rounds, and their addresses. An address is only parsed.

use std::fs;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;
use ureq::http::Uri;

use super::chess::split_games;
use super::parts;
use crate::chess::pgn::{Detail, Game};
use crate::services::Step;
use crate::services::live::feed::{Feeds, NetworkSettings};
use crate::services::live::network::address::Endpoint;
use crate::services::live::network::broadcast::Broadcast;
use crate::services::live::network::livechess::{current_round, game_text};
use crate::services::live::network::stream::{GameSplitter, GameStream};
use crate::services::worker::Worker;
use crate::show::ShowTime;
use crate::show::content::Source;
use crate::show::playlist::{Entry, EntryId, FileKind};

/// Each part is a version of the followed file.
pub fn feed(bytes: &[u8]) {
    const POLLS_A_VERSION: usize = 2;
    const POLL_PAUSE: Duration = Duration::from_secs(3);
    let file = tempfile::NamedTempFile::new().expect("there is a temporary folder");
    let entry = Entry {
        id: EntryId::new("live", 0),
        source: Source::File(file.path().to_owned()),
        occurrence: 0,
        kind: FileKind::Live,
        export: None,
        stamp: None,
        real_path: None,
        root: None,
        embargo: None,
        settings: Arc::default(),
    };
    let delay = POLL_PAUSE * (bytes.len() % 4) as u32;
    let mut feeds = Feeds::new(delay, NetworkSettings::default(), Worker::default());
    let mut now = ShowTime::START;
    for version in parts(bytes).take(8) {
        fs::write(&file, version).expect("the file is writable");
        for _ in 0..POLLS_A_VERSION {
            let state = loop {
                if let Step::Done(state) = feeds.load(&entry, now).expect("a file can be followed") {
                    break state;
                }
            };
            assert!(
                now.since_start() >= delay || state.boards.iter().all(|board| board.record.plies == 0),
                "a move came early"
            );
            now += POLL_PAUSE;
        }
    }
}

/// Each part is one read from the network. An empty one is a new connection.
pub fn stream(bytes: &[u8]) {
    let mut stream = GameStream::default();
    let (mut splitter, mut broadcast) = (GameSplitter::default(), Broadcast::default());
    for piece in parts(bytes) {
        if piece.is_empty() {
            stream.reconnect();
        }
        let _ = stream.receive(piece);
        let _ = splitter.split(piece).and_then(|games| broadcast.add(games));
        broadcast.current_pgn(Instant::now());
    }
    assert!(str::from_utf8(&stream.pgn()).is_ok(), "the show is sent UTF-8");
}

/// One object that serves as the tournament, a pairing and its game.
pub fn livechess(bytes: &[u8]) {
    let Ok(json) = serde_json::from_slice::<Value>(bytes) else { return };
    assert!(current_round(&json) >= 1);
    let text = game_text(&json, &json["game"]);
    assert_eq!(split_games(text.as_bytes()).len(), 1, "a pairing is one board: {text}");
    Game::read(&text, 1, Detail::Annotations);
}

/// An address on each line.
pub fn address(bytes: &[u8]) {
    for line in String::from_utf8_lossy(bytes).lines() {
        let Some(source) = Source::at_address(line) else { continue };
        source.title();
        let wanted = match Endpoint::of(&source.name()) {
            Ok(Endpoint::Pgn(file) | Endpoint::Study(file)) => vec![file],
            Ok(Endpoint::Broadcast(address)) => vec![address.export(), address.stream()],
            Ok(Endpoint::LiveChess { folder, .. }) => vec![folder],
            Err(_) => continue,
        };
        for address in wanted {
            let uri: Uri = address.parse().expect("it is an address");
            let host = uri.host().expect("it has a host");
            let is_as_typed = line.contains(host) || host.contains('%');
            assert!(is_as_typed || host == "1.pool.livechesscloud.com", "{line} leads to {host}");
        }
    }
}
