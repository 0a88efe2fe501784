//! What comes from other processes, and out of zips.

use std::io::{Cursor, Read};

use super::in_memory;
use crate::chess::pgn::Eval;
use crate::platform::child::{Decode, Encode, Packet};
use crate::services::engine::uci::{self, FromEngine};
use crate::services::readers::zip::{ZipContents, list, list_pack};

/// What we read of a member is what the `zip` crate reads, and is the same after a seek.
pub fn zip(bytes: &[u8]) {
    const MAX_BYTES: u64 = 1 << 16;
    let source = in_memory("input.zip", bytes);
    let entries = list(&source).and_then(|contents| match contents {
        ZipContents::Games(games) => Ok(games),
        ZipContents::Pack => list_pack(&source),
    });
    let Ok(entries) = entries else { return };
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
            Some(FromEngine::Score(Eval::Pawns(pawns))) => assert!(pawns.is_finite()),
            Some(FromEngine::Score(Eval::MateIn(moves))) => assert_ne!(moves, 0),
            _ => {}
        }
    }
}

/// Packets are the same however the pipe cuts them, and the same after being sent again.
pub fn framing(bytes: &[u8]) {
    let (head, tail) = bytes.split_at(bytes.len() / 2);
    let packets = decode_all(bytes);
    assert_eq!(packets, decode_all(head.chain(tail)));
    let mut sent = Vec::new();
    for packet in &packets {
        packet.encode(&mut sent).expect("it is in memory");
    }
    assert_eq!(packets, decode_all(&sent[..]));
}

fn decode_all(mut pipe: impl Read) -> Vec<Packet<String>> {
    let mut partial = Default::default();
    std::iter::from_fn(|| Packet::decode(&mut partial, &mut pipe).ok()).flatten().collect()
}
