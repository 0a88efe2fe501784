//! A child's output, read without waiting.

use std::io::{self, Read};
use std::process::ChildStdout;

use super::sleep::Waker;

/// With nothing to read yet, a read fails with [`io::ErrorKind::WouldBlock`].
pub struct Pipe {
    #[cfg(target_os = "linux")]
    reader: ChildStdout,
    #[cfg(not(target_os = "linux"))]
    reader: threaded::Reader,
}

/// For either end of a pipe.
#[cfg(target_os = "linux")]
pub fn make_nonblocking(pipe: impl std::os::fd::AsFd) -> io::Result<()> {
    // A picture then takes fewer turns. The usual size works too.
    let _ = rustix::pipe::fcntl_setpipe_size(&pipe, 1 << 20);
    Ok(rustix::io::ioctl_fionbio(&pipe, true)?)
}

#[cfg(target_os = "linux")]
impl Pipe {
    pub fn new(output: ChildStdout) -> io::Result<Pipe> {
        make_nonblocking(&output)?;
        Ok(Pipe { reader: output })
    }

    pub fn waker(&self) -> Option<Waker<'_>> {
        Some(std::os::fd::AsFd::as_fd(&self.reader))
    }
}

#[cfg(not(target_os = "linux"))]
impl Pipe {
    pub fn new(output: ChildStdout) -> io::Result<Pipe> {
        Ok(Pipe { reader: threaded::Reader::start(output)? })
    }

    /// None is needed, as no sleep here outlasts a frame.
    pub fn waker(&self) -> Option<Waker<'_>> {
        None
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer)
    }
}

/// Windows cannot poll a pipe, so a thread does the waiting.
#[cfg(any(test, not(target_os = "linux")))]
mod threaded {
    use std::io::{self, Cursor, Read};
    use std::sync::mpsc::{self, Receiver, TryRecvError};
    use std::thread;

    const CHUNK_BYTES: usize = 64 << 10;
    const MAX_WAITING_CHUNKS: usize = 64;

    pub struct Reader {
        chunks: Receiver<Vec<u8>>,
        chunk: Cursor<Vec<u8>>,
    }

    impl Reader {
        /// The thread ends with the input, or at its first read after the reader is dropped.
        pub fn start(mut input: impl Read + Send + 'static) -> io::Result<Reader> {
            let (sender, chunks) = mpsc::sync_channel(MAX_WAITING_CHUNKS);
            thread::Builder::new().name("pipe".to_owned()).spawn(move || {
                let mut buffer = vec![0; CHUNK_BYTES];
                while let Ok(count @ 1..) = input.read(&mut buffer) {
                    if sender.send(buffer[..count].to_vec()).is_err() {
                        break;
                    }
                }
            })?;
            Ok(Reader { chunks, chunk: Cursor::default() })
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

    #[cfg(test)]
    mod tests {
        use std::io::Write;

        use super::*;

        #[test]
        fn it_does_not_wait_for_a_silent_writer_and_loses_nothing() {
            let (output, mut input) = io::pipe().unwrap();
            let mut reader = Reader::start(output).unwrap();
            assert_eq!(reader.read(&mut [0]).unwrap_err().kind(), io::ErrorKind::WouldBlock);

            let sent: Vec<u8> = (0..2 * CHUNK_BYTES * MAX_WAITING_CHUNKS).map(|index| (index % 251) as u8).collect();
            let mut received = Vec::new();
            thread::scope(|scope| {
                scope.spawn(|| {
                    input.write_all(&sent).unwrap();
                    drop(input);
                });
                while let Err(error) = reader.read_to_end(&mut received) {
                    assert_eq!(error.kind(), io::ErrorKind::WouldBlock);
                    thread::yield_now();
                }
            });
            assert!(received == sent);
        }
    }
}
