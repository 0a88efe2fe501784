//! Children away from Linux. Windows cannot poll a pipe, so threads do the waiting.

use std::io::{self, Cursor, Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::thread;

use super::ChildKind;
use crate::platform::sleep::Waker;

const CHUNK_BYTES: usize = 64 << 10;
const MAX_WAITING_CHUNKS: usize = 64;

/// With nothing to read yet, a read fails with [`io::ErrorKind::WouldBlock`].
pub struct Reader {
    chunks: Receiver<Vec<u8>>,
    chunk: Cursor<Vec<u8>>,
}

impl Reader {
    /// The thread ends with the pipe, or at its first read after the reader is dropped.
    fn new(mut pipe: impl Read + Send + 'static) -> io::Result<Reader> {
        let (sender, chunks) = mpsc::sync_channel(MAX_WAITING_CHUNKS);
        thread::Builder::new().name("pipe".to_owned()).spawn(move || {
            let mut buffer = vec![0; CHUNK_BYTES];
            while pipe.read(&mut buffer).is_ok_and(|count| count > 0 && sender.send(buffer[..count].to_vec()).is_ok()) {
            }
        })?;
        Ok(Reader { chunks, chunk: Cursor::default() })
    }

    /// No waker is needed, since no sleep here outlasts a frame.
    pub fn waker(&self) -> Option<Waker<'_>> {
        None
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            match self.chunks.try_recv() {
                Ok(chunk) => self.chunk = Cursor::new(chunk),
                Err(TryRecvError::Empty) => return Err(io::ErrorKind::WouldBlock.into()),
                Err(TryRecvError::Disconnected) => return Ok(0),
            }
        }
        self.chunk.read(buffer)
    }
}

/// With no room, a write fails with [`io::ErrorKind::WouldBlock`].
pub struct Writer(SyncSender<Vec<u8>>);

impl Writer {
    fn new(mut pipe: impl Write + Send + 'static) -> io::Result<Writer> {
        let (sender, chunks) = mpsc::sync_channel::<Vec<u8>>(MAX_WAITING_CHUNKS);
        let thread = thread::Builder::new().name("pipe".to_owned());
        thread.spawn(move || chunks.iter().try_for_each(|chunk| pipe.write_all(&chunk)))?;
        Ok(Writer(sender))
    }
}

impl Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = bytes.len().min(CHUNK_BYTES);
        self.0.try_send(bytes[..count].to_vec()).map(|()| count).map_err(|_| io::ErrorKind::WouldBlock.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Nothing here could make sure that another program ends with the show.
pub fn spawn(command: &mut Command, kind: ChildKind) -> io::Result<Child> {
    if kind == ChildKind::Ours { command.spawn() } else { Err(io::Error::other("that works only on Linux")) }
}

/// Returns the child's standard input, output and error.
pub fn take_pipes(child: &mut Child) -> io::Result<(Writer, Reader, Reader)> {
    let (Some(input), Some(output), Some(errors)) = (child.stdin.take(), child.stdout.take(), child.stderr.take())
    else {
        return Err(io::ErrorKind::BrokenPipe.into());
    };
    Ok((Writer::new(input)?, Reader::new(output)?, Reader::new(errors)?))
}

/// Only other programs are asked about this, and none is started here.
pub fn unread_bytes(_: &Writer) -> usize {
    0
}

pub fn set_suspended(_: &mut Child, _: bool) {}

pub fn kill(child: &mut Child) {
    let _ = child.kill();
}

pub fn limit_this_process() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_end_waits_for_the_other_and_nothing_is_lost() {
        let (output, input) = io::pipe().unwrap();
        let (mut reader, mut writer) = (Reader::new(output).unwrap(), Writer::new(input).unwrap());
        assert_eq!(reader.read(&mut [0]).unwrap_err().kind(), io::ErrorKind::WouldBlock);

        let sent: Vec<u8> = (0..3 * CHUNK_BYTES * MAX_WAITING_CHUNKS).map(|index| (index % 251) as u8).collect();
        let mut unsent = &sent[..];
        let mut received = Vec::new();
        while received.len() < sent.len() {
            while let Some(Ok(count)) = (!unsent.is_empty()).then(|| writer.write(unsent)) {
                unsent = &unsent[count..];
            }
            assert_eq!(reader.read_to_end(&mut received).unwrap_err().kind(), io::ErrorKind::WouldBlock);
            thread::yield_now();
        }
        assert!(received == sent);
    }
}
