//! The one format in which the show and its own children speak.
//!
//! A packet is four bytes of length, so much JSON, and then its blocks. The JSON holds the message and the length of
//! each block. A length of zero with nothing after it is a heartbeat.

use std::io::{self, ErrorKind, Read, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Decode, Encode, MAX_MEMORY_MIB, read_some};

pub(super) const HEARTBEAT: [u8; 4] = [0; 4];
/// No child has the memory for more, so a greater length is stray output, for which no room must be reserved.
const MAX_BYTES: u64 = (MAX_MEMORY_MIB as u64) << 20;

/// Bytes that are held as words, so that they become pixels with no copy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DataBlock {
    words: Vec<u32>,
    length: usize,
}

impl DataBlock {
    fn zeros(length: usize) -> DataBlock {
        DataBlock { words: vec![0; length.div_ceil(4)], length }
    }

    pub fn of_bytes(bytes: &[u8]) -> DataBlock {
        let mut block = DataBlock::zeros(bytes.len());
        block.bytes_mut().copy_from_slice(bytes);
        block
    }

    pub fn of_words(words: Vec<u32>) -> DataBlock {
        DataBlock { length: 4 * words.len(), words }
    }

    pub fn bytes(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.words)[..self.length]
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.words)[..self.length]
    }

    pub fn into_words(self) -> Vec<u32> {
        self.words
    }
}

/// A message, and the bulk that it describes, such as pixels. The bulk is read straight into its final place.
#[derive(Debug, PartialEq, Eq)]
pub struct Packet<T> {
    pub message: T,
    pub blocks: Vec<DataBlock>,
}

impl<T> Packet<T> {
    pub fn new(message: T) -> Packet<T> {
        Packet { message, blocks: Vec::new() }
    }

    pub fn with_block(message: T, block: DataBlock) -> Packet<T> {
        Packet { message, blocks: vec![block] }
    }

    /// The bytes of its first block, or none if it has no block.
    pub fn bytes(&self) -> &[u8] {
        self.blocks.first().map_or(&[], DataBlock::bytes)
    }
}

impl<T: Serialize> Encode for Packet<T> {
    fn encode(&self, pipe: &mut impl Write) -> io::Result<()> {
        let lengths: Vec<usize> = self.blocks.iter().map(|block| block.length).collect();
        let json = serde_json::to_vec(&(&self.message, lengths))?;
        pipe.write_all(&[&(json.len() as u32).to_le_bytes(), &json[..]].concat())?;
        self.blocks.iter().try_for_each(|block| pipe.write_all(block.bytes()))
    }
}

/// The part of a packet that is arriving.
#[derive(Default)]
enum PacketPart<T> {
    #[default]
    Length,
    Json(Vec<u8>),
    /// The block with this index is the next to be filled.
    Block(Packet<T>, usize),
}

pub struct PartialPacket<T> {
    part: PacketPart<T>,
    length: [u8; 4],
    /// How many bytes of the part have arrived.
    filled: usize,
}

impl<T> Default for PartialPacket<T> {
    fn default() -> Self {
        PartialPacket { part: PacketPart::Length, length: [0; 4], filled: 0 }
    }
}

impl<T: DeserializeOwned> Decode for Packet<T> {
    type Partial = PartialPacket<T>;

    fn decode(partial: &mut PartialPacket<T>, pipe: &mut impl Read) -> io::Result<Option<Packet<T>>> {
        let room = match &mut partial.part {
            PacketPart::Length => &mut partial.length[..],
            PacketPart::Json(json) => json,
            PacketPart::Block(packet, index) => packet.blocks[*index].bytes_mut(),
        };
        partial.filled += read_some(pipe, &mut room[partial.filled..])?;
        if partial.filled < room.len() {
            return Ok(None);
        }
        partial.filled = 0;
        let (packet, whole_blocks) = match std::mem::take(&mut partial.part) {
            PacketPart::Length if partial.length == HEARTBEAT => return Ok(None),
            PacketPart::Length => {
                let length = u32::from_le_bytes(partial.length);
                check_size(&[length])?;
                partial.part = PacketPart::Json(vec![0; length as usize]);
                return Ok(None);
            }
            PacketPart::Json(json) => {
                let (message, lengths): (T, Vec<u32>) =
                    serde_json::from_slice(&json).map_err(|error| io::Error::new(ErrorKind::InvalidData, error))?;
                check_size(&lengths)?;
                let blocks = lengths.iter().map(|&length| DataBlock::zeros(length as usize)).collect();
                (Packet { message, blocks }, 0)
            }
            PacketPart::Block(packet, index) => (packet, index + 1),
        };
        match (whole_blocks..packet.blocks.len()).find(|&index| packet.blocks[index].length > 0) {
            Some(index) => partial.part = PacketPart::Block(packet, index),
            None => return Ok(Some(packet)),
        }
        Ok(None)
    }
}

fn check_size(lengths: &[u32]) -> io::Result<()> {
    let total: u64 = lengths.iter().copied().map(u64::from).sum();
    if total <= MAX_BYTES { Ok(()) } else { Err(ErrorKind::InvalidData.into()) }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Returns the whole packets, and how the reading ended.
    fn decode_all(mut pipe: impl Read) -> (Vec<Packet<String>>, ErrorKind) {
        let mut partial = PartialPacket::default();
        let mut packets = Vec::new();
        loop {
            match Packet::decode(&mut partial, &mut pipe) {
                Ok(packet) => packets.extend(packet),
                Err(error) => return (packets, error.kind()),
            }
        }
    }

    #[test]
    fn stray_text_and_vast_lengths_reserve_no_room() {
        for stray in [&b"warning"[..], b"\x01\0\0\0[", b"\x11\0\0\0[\"\",[4000000000]]"] {
            assert_eq!(decode_all(stray), (Vec::new(), ErrorKind::InvalidData));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_packet_arrives_whole_or_not_at_all_wherever_the_pipe_is_cut(
            contents in vec((".{0,5}", vec(vec(any::<u8>(), 0..7), 0..4)), 0..4),
        ) {
            let blocks = |all: Vec<Vec<u8>>| all.iter().map(|bytes| DataBlock::of_bytes(bytes)).collect();
            let sent: Vec<_> = contents.into_iter().map(|(message, all)| Packet { message, blocks: blocks(all) }).collect();
            let mut bytes = Vec::new();
            let mut ends = Vec::new();
            for packet in &sent {
                bytes.extend(HEARTBEAT);
                packet.encode(&mut bytes).unwrap();
                ends.push(bytes.len());
            }
            for cut in 0..=bytes.len() {
                let (head, tail) = bytes.split_at(cut);
                prop_assert_eq!(&decode_all(head.chain(tail)).0, &sent);
                prop_assert_eq!(&decode_all(head).0[..], &sent[..ends.partition_point(|&end| end <= cut)]);
            }
        }
    }
}
