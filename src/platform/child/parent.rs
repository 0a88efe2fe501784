//! The child's side, when the child is this program.
//!
//! A heartbeat must prove that the child's work goes on, and not only that its process exists. So the thread that works
//! either calls [`Parent::beat`] itself, or says with [`while_waiting`] how long its next step may take.

use std::io::{self, Write};
use std::marker::PhantomData;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{process, thread};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::packet::{HEARTBEAT, Packet};
use super::{Decode, Encode, system};

pub const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(4);

/// Heartbeats are sent on behalf of the working thread until then.
static BEATS_UNTIL: Mutex<Option<Instant>> = Mutex::new(None);

/// The show, as a child sees it that is sent `In` and sends `Out`. The child exits once the show has gone.
pub struct Parent<In, Out>(PhantomData<fn(Out) -> In>);

impl<In: DeserializeOwned, Out: Serialize> Parent<In, Out> {
    pub const PIPES: Self = Parent(PhantomData);

    /// A child calls this first. It caps the child's memory, and returns the show's first packet.
    pub fn connect(&self) -> Packet<In> {
        system::limit_this_process();
        // A thread's stack counts against the cap on memory.
        let heart = thread::Builder::new().name("heartbeat".to_owned()).stack_size(64 << 10);
        let _ = heart.spawn(|| {
            loop {
                thread::sleep(HEARTBEAT_INTERVAL);
                let until = *BEATS_UNTIL.lock().unwrap_or_else(PoisonError::into_inner);
                if until.is_some_and(|until| Instant::now() <= until) {
                    write(&HEARTBEAT.to_vec());
                }
            }
        });
        self.receive()
    }

    /// Waits for the next packet.
    pub fn receive(&self) -> Packet<In> {
        let mut partial = Default::default();
        loop {
            match Packet::decode(&mut partial, &mut io::stdin().lock()) {
                Ok(Some(packet)) => return packet,
                Ok(None) => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    let _ = writeln!(io::stderr(), "the show's message cannot be read: {error}");
                    process::exit(2);
                }
            }
        }
    }

    pub fn send(&self, packet: &Packet<Out>) {
        write(packet);
    }

    /// Tells the show that the calling thread is at work.
    pub fn beat(&self) {
        write(&HEARTBEAT.to_vec());
    }
}

fn write(message: &impl Encode) {
    let mut pipe = io::stdout().lock();
    if let Err(error) = message.encode(&mut pipe).and_then(|()| pipe.flush()) {
        let _ = writeln!(io::stderr(), "its message cannot be sent: {error}");
        process::exit(2);
    }
}

/// Keeps the heartbeat going while `step` runs, but for no longer than `longest`.
pub fn while_waiting<T>(longest: Duration, step: impl FnOnce() -> T) -> T {
    let beat_for = |time| *BEATS_UNTIL.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now() + time);
    beat_for(longest);
    let result = step();
    // The end of a step is progress too.
    beat_for(HEARTBEAT_INTERVAL);
    result
}
