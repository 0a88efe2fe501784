//! The loop's side of the sound: a thread that it sends cues to, and never waits for.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};

use super::stream::SoundStream;
use super::{BUFFER, Driver};
use crate::sound::{Cue, Sound, Volume};

const MAX_WAITING_ORDERS: usize = 64;
/// At the end of the show, the thread gets this long to let go of the device. After that the system does.
const MAX_STOP_TIME: Duration = Duration::from_millis(300);

struct SpeakerOrder {
    volume: Option<Volume>,
    cues: Vec<Cue>,
    given: Instant,
}

/// It starts nothing until it is given a volume.
#[derive(Default)]
pub struct Speaker {
    thread: Option<(SyncSender<SpeakerOrder>, Receiver<String>)>,
    /// This is the last volume that the thread was given.
    volume: Option<Volume>,
}

impl Speaker {
    /// `volume` is None while the show is to be silent. Returns a line for the log, if there is one.
    pub fn play(&mut self, volume: Option<Volume>, cues: Vec<Cue>) -> Option<String> {
        if volume != self.volume || !cues.is_empty() {
            let (orders, _) = self.thread.get_or_insert_with(start_thread);
            if orders.try_send(SpeakerOrder { volume, cues, given: Instant::now() }).is_ok() {
                self.volume = volume;
            }
        }
        self.thread.as_ref()?.1.try_recv().ok()
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some((orders, log)) = self.thread.take() {
            drop(orders);
            while log.recv_timeout(MAX_STOP_TIME).is_ok() {}
        }
    }
}

fn start_thread() -> (SyncSender<SpeakerOrder>, Receiver<String>) {
    let (orders, taken_orders) = mpsc::sync_channel(MAX_WAITING_ORDERS);
    let (log, lines) = mpsc::channel();
    let thread_log = log.clone();
    let thread = std::thread::Builder::new().name("sound".to_owned());
    if let Err(error) = thread.spawn(move || serve(&taken_orders, &thread_log)) {
        let _ = log.send(format!("there is no sound: {error}"));
    }
    (orders, lines)
}

fn serve(orders: &Receiver<SpeakerOrder>, log: &Sender<String>) {
    // The built-in sounds are made now, so that they do not hold up the first cue.
    Sound::Capture.builtin();
    let mut stream = SoundStream::new(Driver::of_system(), Instant::now());
    let mut volume = None;
    let mut last_failure = String::new();
    loop {
        let order = match stream.next_feed(Instant::now()) {
            Some(wait) => orders.recv_timeout(wait),
            None => orders.recv().map_err(RecvTimeoutError::from),
        };
        let now = Instant::now();
        match order {
            Ok(order) => {
                if order.volume != volume {
                    volume = order.volume;
                    stream.set_volume(volume, now);
                }
                // A sound that has missed its picture is better left out.
                for cue in order.cues.iter().filter(|_| now - order.given < 2 * BUFFER) {
                    stream.play(cue, now);
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        // A TV may be off all night, and that is worth one line.
        if let Some(failure) = stream.feed(now).err().filter(|failure| *failure != last_failure) {
            let _ = log.send(format!("{failure} (the show goes on, and tries again)"));
            last_failure = failure;
        }
    }
}
