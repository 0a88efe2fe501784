//! Pipes that never block, for Windows. It cannot poll a pipe, so threads do the waiting.

use std::io::{self, Cursor, Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::thread::{self, JoinHandle};

use crate::platform::bell::Bell;
use crate::platform::sleep::Waker;

const CHUNK_BYTES: usize = 64 << 10;
const MAX_WAITING_CHUNKS: usize = 64;

/// With nothing to read yet, a read fails with [`io::ErrorKind::WouldBlock`].
pub struct Reader {
    chunks: Receiver<Vec<u8>>,
    chunk: Cursor<Vec<u8>>,
    /// It rings for as long as a read would not fail.
    bell: Bell,
}

impl Reader {
    /// The thread ends with the pipe, or at its first read after the reader is dropped.
    /// The end of the pipe is reported only once the thread `earlier` has ended too.
    fn new(
        mut pipe: impl Read + Send + 'static,
        earlier: Option<JoinHandle<()>>,
    ) -> io::Result<(Reader, JoinHandle<()>)> {
        let (sender, chunks) = mpsc::sync_channel(MAX_WAITING_CHUNKS);
        let bell = Bell::new();
        let reader = Reader { chunks, chunk: Cursor::default(), bell: bell.clone() };
        let thread = thread::Builder::new().name("pipe".to_owned()).spawn(move || {
            let mut buffer = vec![0; CHUNK_BYTES];
            while pipe.read(&mut buffer).is_ok_and(|count| count > 0 && sender.send(buffer[..count].to_vec()).is_ok()) {
                bell.ring();
            }
            let _ = earlier.map(JoinHandle::join);
            drop(sender);
            bell.ring();
        })?;
        Ok((reader, thread))
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        self.bell.waker()
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            self.bell.silence();
            self.chunk = match self.chunks.try_recv() {
                Ok(chunk) => Cursor::new(chunk),
                Err(TryRecvError::Empty) => return Err(io::ErrorKind::WouldBlock.into()),
                Err(TryRecvError::Disconnected) => Cursor::default(),
            };
            self.bell.ring();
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

/// Returns the child's standard input, output and error.
pub fn take_pipes(child: &mut Child) -> io::Result<(Writer, Reader, Reader)> {
    let (Some(input), Some(output), Some(errors)) = (child.stdin.take(), child.stdout.take(), child.stderr.take())
    else {
        return Err(io::ErrorKind::BrokenPipe.into());
    };
    // The cause of a death is among the errors, so they must all have come when the output ends.
    let (errors, errors_thread) = Reader::new(errors, None)?;
    let (output, _) = Reader::new(output, Some(errors_thread))?;
    Ok((Writer::new(input)?, output, errors))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::platform::sleep;

    fn wait_for(reader: &Reader) {
        while sleep(reader.waker().as_slice(), Duration::from_secs(1)) {}
    }

    #[test]
    fn neither_end_waits_for_the_other_and_nothing_is_lost() {
        let (output, input) = io::pipe().unwrap();
        let (mut reader, mut writer) = (Reader::new(output, None).unwrap().0, Writer::new(input).unwrap());
        assert_eq!(reader.read(&mut [0]).unwrap_err().kind(), io::ErrorKind::WouldBlock);

        let sent: Vec<u8> = (0..3 * CHUNK_BYTES * MAX_WAITING_CHUNKS).map(|index| (index % 251) as u8).collect();
        let mut unsent = &sent[..];
        let mut received = Vec::new();
        while received.len() < sent.len() {
            while let Some(Ok(count)) = (!unsent.is_empty()).then(|| writer.write(unsent)) {
                unsent = &unsent[count..];
            }
            wait_for(&reader);
            assert_eq!(reader.read_to_end(&mut received).unwrap_err().kind(), io::ErrorKind::WouldBlock);
        }
        assert!(received == sent);
    }

    #[test]
    fn the_waker_fires_while_anything_is_left_and_the_output_ends_after_the_errors() {
        let (errors, mut errors_end) = io::pipe().unwrap();
        let (mut errors, errors_thread) = Reader::new(errors, None).unwrap();
        let (mut output, _) = Reader::new(&b"ab"[..], Some(errors_thread)).unwrap();
        for _ in 0..2 {
            wait_for(&output);
            assert_eq!(output.read(&mut [0]).unwrap(), 1);
        }
        assert_eq!(output.read(&mut [0]).unwrap_err().kind(), io::ErrorKind::WouldBlock);

        errors_end.write_all(b"why").unwrap();
        drop(errors_end);
        while output.read(&mut [0]).is_err() {
            wait_for(&output);
        }
        assert_eq!(io::read_to_string(&mut errors).unwrap(), "why");
    }
}
