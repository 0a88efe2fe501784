//! One `/dev/cec*`: the kernel's requests, behind safe calls.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::fs::{OFlags, fcntl_setfl};
use rustix::ioctl::{Opcode, Updater, ioctl, opcode};

use super::message::{Address, Message};
use crate::platform::node;

const GET_PHYSICAL_ADDRESS: Opcode = opcode::read::<u16>(b'a', 1);
const GET_LOGICAL_ADDRESSES: Opcode = opcode::read::<LogicalAddresses>(b'a', 3);
const SET_LOGICAL_ADDRESSES: Opcode = opcode::read_write::<LogicalAddresses>(b'a', 4);
const TRANSMIT: Opcode = opcode::read_write::<RawMessage>(b'a', 5);
const RECEIVE: Opcode = opcode::read_write::<RawMessage>(b'a', 6);
const SET_MODE: Opcode = opcode::write::<u32>(b'a', 9);

const MODE_INITIATOR_AND_FOLLOWER: u32 = 0x11;
const NO_PHYSICAL_ADDRESS: u16 = 0xffff;
const NO_LOGICAL_ADDRESS: u8 = 0xff;
const NO_VENDOR: u32 = 0xffff_ffff;
const VERSION_1_4: u8 = 5;
/// These say "playback device", in each of the three ways that the kernel wants it said.
const PRIMARY_TYPE_PLAYBACK: u8 = 4;
const ADDRESS_TYPE_PLAYBACK: u8 = 3;
const ALL_TYPES_PLAYBACK: u8 = 0x10;
const FLAG_KEYS_TO_EVDEV: u32 = 1 << 1;
const STATUS_OK: u8 = 1;
/// What the TV calls us in its list of inputs.
const NAME: &[u8; 15] = b"Chessreel\0\0\0\0\0\0";

/// This mirrors `cec_log_addrs` of `linux/cec.h`.
#[repr(C)]
#[derive(Default)]
struct LogicalAddresses {
    addresses: [u8; 4],
    _mask: u16,
    version: u8,
    count: u8,
    vendor: u32,
    flags: u32,
    name: [u8; 15],
    primary_types: [u8; 4],
    address_types: [u8; 4],
    all_types: [u8; 4],
    _features: [[u8; 12]; 4],
}

/// This mirrors `cec_msg` of `linux/cec.h`.
#[repr(C)]
#[derive(Default)]
struct RawMessage {
    _sent_at: u64,
    received_at: u64,
    length: u32,
    _timeout: u32,
    _sequence: u32,
    _flags: u32,
    bytes: [u8; 16],
    reply: u8,
    receive_status: u8,
    transmit_status: u8,
    _counts: [u8; 4],
}

const _: () = assert!(size_of::<LogicalAddresses>() == 92 && size_of::<RawMessage>() == 56);

impl RawMessage {
    fn new(message: &Message) -> RawMessage {
        let mut raw = RawMessage { length: 1 + message.body.len() as u32, ..RawMessage::default() };
        raw.bytes[0] = message.from << 4 | message.to;
        for (place, &byte) in raw.bytes[1..].iter_mut().zip(&message.body) {
            *place = byte;
        }
        raw
    }

    fn message(&self) -> Option<Message> {
        let (header, body) = self.bytes.get(..self.length as usize)?.split_first()?;
        Some(Message { from: header >> 4, to: header & 0xf, body: body.to_vec() })
    }
}

/// What the adapter is set up as. That outlives the program that did it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdapterRole {
    Unclaimed,
    /// A player has no address while the TV is away. The kernel gets one whenever it is back.
    Player(Option<Address>),
    /// This player's keys go to the whole system, where the power key shuts the machine down.
    PlayerForSystem,
    /// The adapter is an HDMI input, or another kind of device that some program stands for.
    Other,
}

pub struct Adapter(File);

pub fn paths() -> Vec<PathBuf> {
    node::list("/dev", "cec")
}

impl Adapter {
    /// No call of the adapter waits, until [`Adapter::make_calls_wait`].
    pub fn open(path: &Path) -> io::Result<Adapter> {
        node::open(path).map(Adapter)
    }

    pub fn make_calls_wait(&self) -> io::Result<()> {
        Ok(fcntl_setfl(&self.0, OFlags::empty())?)
    }

    pub fn waker(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }

    pub fn role(&self) -> io::Result<AdapterRole> {
        let mut physical = NO_PHYSICAL_ADDRESS;
        let mut claim = LogicalAddresses::default();
        // SAFETY: each request fills the value that it is given, which has the kernel's layout.
        unsafe {
            ioctl(&self.0, Updater::<GET_PHYSICAL_ADDRESS, u16>::new(&mut physical))?;
            ioctl(&self.0, Updater::<GET_LOGICAL_ADDRESSES, LogicalAddresses>::new(&mut claim))?;
        }
        let address = Address { logical: claim.addresses[0], physical: physical.to_be_bytes() };
        let has_address = address.logical != NO_LOGICAL_ADDRESS && physical != NO_PHYSICAL_ADDRESS;
        Ok(if physical == 0 {
            AdapterRole::Other
        } else if claim.count == 0 {
            AdapterRole::Unclaimed
        } else if claim.address_types[0] != ADDRESS_TYPE_PLAYBACK {
            AdapterRole::Other
        } else if claim.flags & FLAG_KEYS_TO_EVDEV != 0 {
            AdapterRole::PlayerForSystem
        } else {
            AdapterRole::Player(has_address.then_some(address))
        })
    }

    /// Makes it a player whose keys reach only those who [`listen`](Adapter::listen).
    pub fn claim(&self) -> io::Result<()> {
        let player = LogicalAddresses {
            version: VERSION_1_4,
            count: 1,
            vendor: NO_VENDOR,
            name: *NAME,
            primary_types: [PRIMARY_TYPE_PLAYBACK, 0, 0, 0],
            address_types: [ADDRESS_TYPE_PLAYBACK, 0, 0, 0],
            all_types: [ALL_TYPES_PLAYBACK, 0, 0, 0],
            ..LogicalAddresses::default()
        };
        // The kernel refuses a claim until the last one is cleared.
        for mut claim in [LogicalAddresses::default(), player] {
            // SAFETY: the request reads and fills this structure, which has the kernel's layout.
            unsafe { ioctl(&self.0, Updater::<SET_LOGICAL_ADDRESSES, LogicalAddresses>::new(&mut claim))? };
        }
        Ok(())
    }

    /// Asks for the messages that the kernel does not answer itself.
    pub fn listen(&self) -> io::Result<()> {
        let mut mode = MODE_INITIATOR_AND_FOLLOWER;
        // SAFETY: the request reads one `u32`.
        Ok(unsafe { ioctl(&self.0, Updater::<SET_MODE, u32>::new(&mut mode)) }?)
    }

    /// Returns the next message and when it came by the kernel's clock, or None for the receipt for one of ours.
    pub fn receive(&self) -> io::Result<Option<(Message, Duration)>> {
        let mut raw = RawMessage::default();
        // SAFETY: the request reads and fills this structure, which has the kernel's layout.
        unsafe { ioctl(&self.0, Updater::<RECEIVE, RawMessage>::new(&mut raw))? };
        let message = raw.message().filter(|_| raw.transmit_status == 0);
        Ok(message.map(|message| (message, Duration::from_nanos(raw.received_at))))
    }

    pub fn send(&self, message: &Message) -> io::Result<()> {
        self.transmit(RawMessage::new(message)).map(drop)
    }

    /// Needs an adapter whose calls wait. Returns None if the message was not taken, or not answered within a second.
    pub fn ask(&self, message: &Message, reply: u8) -> io::Result<Option<Message>> {
        let raw = self.transmit(RawMessage { reply, ..RawMessage::new(message) })?;
        Ok(raw.message().filter(|_| raw.receive_status & STATUS_OK != 0))
    }

    fn transmit(&self, mut raw: RawMessage) -> io::Result<RawMessage> {
        // SAFETY: the request reads and fills this structure, which has the kernel's layout.
        unsafe { ioctl(&self.0, Updater::<TRANSMIT, RawMessage>::new(&mut raw))? };
        Ok(raw)
    }
}
