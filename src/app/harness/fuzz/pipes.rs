//! What comes from other processes, and out of zips.

use std::collections::HashSet;
use std::io::{Cursor, Read};
use std::path::Path;

use zip::write::{SimpleFileOptions, ZipWriter};

use super::in_memory;
use crate::chess::pgn::Eval;
use crate::platform::child::{Decode, Encode, Packet};
use crate::services::engine::uci::{self, FromEngine};
use crate::services::packs::{Inventory, bundle, short_name};
use crate::services::readers::zip::{ZipContents, list, list_pack};
use crate::services::worker::Worker;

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

/// The name of a file on each line. A pack's files lie in one folder inside the zip, and its bundle has the same roles.
pub fn pack_zip(bytes: &[u8]) {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for name in String::from_utf8_lossy(bytes).lines() {
        // A name that comes twice is refused.
        let _ = zip.start_file(name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored));
    }
    let scratch = tempfile::tempdir().expect("there is a temporary folder");
    let zip = zip.finish().expect("it is in memory").into_inner();
    let Some((entries, inventory)) = open_pack(&scratch.path().join("pack.zip"), &zip) else { return };
    let folders: HashSet<&str> = entries.iter().map(|name| name.rsplit_once('/').map_or("", |parts| parts.0)).collect();
    assert!(folders.len() == 1 && !entries.iter().any(|name| name.split('/').any(|part| part == "..")), "{entries:?}");

    let mut bundled = Vec::new();
    let Ok(()) = bundle(&inventory.candidates, &mut bundled) else { return };
    let (_, again) = open_pack(&scratch.path().join("bundle.zip"), &bundled).expect("a bundle is a pack");
    for (role, file) in &inventory.files {
        assert_eq!(again.files.get(role).map(short_name), Some(short_name(file)), "{entries:?}");
    }
}

/// The names of the pack's files in the zip, and the role of each.
fn open_pack(path: &Path, zip: &[u8]) -> Option<(Vec<String>, Inventory)> {
    let names = list_pack(&in_memory("pack.zip", zip)).ok()?.into_iter().map(|entry| entry.name).collect();
    std::fs::write(path, zip).expect("the folder is writable");
    Some((names, Inventory::named(path, &Worker::default()).ok()?))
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
