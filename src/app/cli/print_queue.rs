//! Printing through a thread, so that a terminal that takes nothing cannot hold up the show.

use std::io::{self, Write};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// Beyond this many, texts are left out and counted.
const MAX_WAITING_TEXTS: usize = 1000;

static QUEUE: Mutex<Option<Queue>> = Mutex::new(None);

#[derive(Clone, Copy)]
pub enum StandardStream {
    Output,
    Errors,
}

/// While it lives, [`write`] never waits. Dropping it waits until all is printed.
pub struct PrintQueue;

impl PrintQueue {
    pub fn start() -> PrintQueue {
        *queue() = Queue::start(|stream, text| _ = write_now(stream, text)).ok();
        PrintQueue
    }
}

impl Drop for PrintQueue {
    fn drop(&mut self) {
        let taken = queue().take();
        if let Some(queue) = taken {
            queue.finish();
        }
    }
}

pub fn write(stream: StandardStream, text: String) -> io::Result<()> {
    if let Some(queue) = queue().as_mut() {
        queue.push(stream, text);
        return Ok(());
    }
    write_now(stream, &text)
}

fn queue() -> MutexGuard<'static, Option<Queue>> {
    QUEUE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn write_now(stream: StandardStream, text: &str) -> io::Result<()> {
    match stream {
        StandardStream::Output => io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()),
        StandardStream::Errors => io::stderr().write_all(text.as_bytes()),
    }
}

struct Queue {
    texts: SyncSender<(StandardStream, String)>,
    thread: JoinHandle<()>,
    /// How many texts have been left out since that was last said.
    left_out: usize,
}

impl Queue {
    fn start(mut print: impl FnMut(StandardStream, &str) + Send + 'static) -> io::Result<Queue> {
        let (texts, waiting) = mpsc::sync_channel::<(StandardStream, String)>(MAX_WAITING_TEXTS);
        let print_all = move || waiting.iter().for_each(|(stream, text)| print(stream, &text));
        Ok(Queue { texts, thread: thread::Builder::new().name("print".to_owned()).spawn(print_all)?, left_out: 0 })
    }

    fn push(&mut self, stream: StandardStream, text: String) {
        if self.note_of_loss().is_some_and(|note_of_loss| self.texts.try_send(note_of_loss).is_ok()) {
            self.left_out = 0;
        }
        if self.texts.try_send((stream, text)).is_err() {
            self.left_out += 1;
        }
    }

    fn note_of_loss(&self) -> Option<(StandardStream, String)> {
        let count = self.left_out;
        (count > 0)
            .then(|| (StandardStream::Errors, format!("messages left out while the terminal took nothing: {count}\n")))
    }

    fn finish(self) {
        let _ = self.note_of_loss().map(|note_of_loss| self.texts.send(note_of_loss));
        drop(self.texts);
        let _ = self.thread.join();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_that_takes_nothing_holds_nobody_up_and_the_rest_is_counted() {
        let (terminal, printed) = mpsc::sync_channel(0);
        let mut queue = Queue::start(move |_, text| terminal.send(text.to_owned()).unwrap()).unwrap();
        let count = 3 * MAX_WAITING_TEXTS;
        for number in 0..count {
            queue.push(StandardStream::Errors, number.to_string());
        }
        thread::spawn(|| queue.finish());
        let (numbers, apologies): (Vec<String>, Vec<String>) =
            printed.iter().partition(|text| text.parse::<usize>().is_ok());
        assert!(numbers.iter().take(MAX_WAITING_TEXTS).cloned().eq((0..MAX_WAITING_TEXTS).map(|n| n.to_string())));
        let left_out = apologies.iter().map(|text| text.trim().rsplit(' ').next().unwrap().parse::<usize>().unwrap());
        assert_eq!(numbers.len() + left_out.sum::<usize>(), count);
    }
}
