//! What comes from other processes, and out of zips.

use std::io::{Cursor, Read};

use super::in_memory;
use crate::chess::pgn::Eval;
use crate::services::engine::uci::{self, Reply};
use crate::services::live::network::message::Message;
use crate::services::web::{Packet, ToShow};
use crate::services::worker::reply::Receiver;

/// What we read of a member is what the `zip` crate reads, and is the same after a seek.
pub fn zip(bytes: &[u8]) {
    const MAX_BYTES: u64 = 1 << 16;
    let source = in_memory("input.zip", bytes);
    let Ok(entries) = crate::services::readers::zip::list(&source) else { return };
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).expect("it has been listed");
    for entry in entries {
        let place = (entry.start, entry.length, entry.crc);
        let mut theirs = Vec::new();
        let is_known = archive.by_name(&entry.name).is_ok_and(|file| {
            (file.data_start().unwrap_or_default(), file.size(), file.crc32()) == place
                && file.take(MAX_BYTES).read_to_end(&mut theirs).is_ok()
        });
        let member = source.member(entry);
        let Ok(ours) = member.read(0, MAX_BYTES) else { continue };
        assert!(!is_known || ours.iter().zip(&theirs).all(|(one, other)| one == other));
        let half = ours.len() / 2;
        assert_eq!(member.read(half as u64, MAX_BYTES - half as u64).ok().as_deref(), Some(&ours[half..]));
    }
}

pub fn uci(bytes: &[u8]) {
    for line in String::from_utf8_lossy(bytes).lines() {
        match uci::parse(line) {
            Some(Reply::Score(Eval::Pawns(pawns))) => assert!(pawns.is_finite()),
            Some(Reply::Score(Eval::MateIn(moves))) => assert_ne!(moves, 0),
            _ => {}
        }
    }
}

/// The same bytes on the pipes of the worker, the fetcher and the server.
pub fn framing(bytes: &[u8]) {
    let (head, tail) = bytes.split_at(bytes.len() / 2);
    let [whole, halved] = [bytes.chain(&[][..]), head.chain(tail)].map(|mut pipe| {
        let mut receiver = Receiver::default();
        while let Ok(true) = receiver.read(&mut pipe) {}
        receiver.reply
    });
    assert_eq!(whole.bytes(), halved.bytes());
    let _ = (whole.clip(), whole.list(), whole.notice());
    let _ = whole.pictures();

    let mut received = bytes.to_vec();
    while let Some(message) = Message::take(&mut received) {
        let mut sent = Vec::new();
        message.write(&mut sent).expect("it is in memory");
        assert_eq!(Message::take(&mut sent), Some(message));
    }

    if let Ok(Packet { message, pixels }) = Packet::read(&mut &*bytes) {
        let again = Packet::read(&mut Packet::encode(&message, &pixels).as_slice());
        assert_eq!(again.ok().map(|packet| packet.pixels), Some(pixels));
    }
    let _ = serde_json::from_slice::<ToShow>(bytes);
}
