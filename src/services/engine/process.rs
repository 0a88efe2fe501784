//! One run of the engine: its pipes, and how far the talk with it has come.

use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use shakmaty::{Chess, Position};

use super::uci::{self, Reply};
use crate::chess::pgn::Eval;
use crate::platform::BackgroundProcess;
use crate::services::progress::{Progress, Step};

/// For one position, the engine's start included.
const MAX_TIME: Duration = Duration::from_secs(10);
const MAX_OUTPUT_MIB: usize = 1;
const READ_SIZE: usize = 8 << 10;

const ENDED: &str = "it has ended; is it a UCI chess engine?";

pub struct Process {
    pub child: BackgroundProcess,
    is_greeted: bool,
    is_ready: bool,
    unfinished_line: Vec<u8>,
}

pub struct Search {
    pub position: Chess,
    pub started: Instant,
    is_sent: bool,
    bytes_read: usize,
    score: Option<Eval>,
}

impl Search {
    pub fn new(position: Chess) -> Search {
        Search { position, started: Instant::now(), is_sent: false, bytes_read: 0, score: None }
    }
}

impl Process {
    pub fn start(program: &Path) -> io::Result<Process> {
        let child = BackgroundProcess::start(program)?;
        Ok(Process { child, is_greeted: false, is_ready: false, unfinished_line: Vec::new() })
    }

    /// One small step. The evaluation is from White's side. After an error the process is of no more use.
    pub fn poll(&mut self, search: &mut Search) -> Result<Step<Option<Eval>>, String> {
        if !self.is_greeted {
            self.is_greeted = true;
            self.send(uci::GREETING)?;
        }
        if self.is_ready && !search.is_sent {
            search.is_sent = true;
            self.send(&uci::search(&search.position))?;
        }
        if search.started.elapsed() > MAX_TIME {
            return Err(format!("it gave no answer within the limit of {} seconds", MAX_TIME.as_secs()));
        }
        let mut buffer = [0; READ_SIZE];
        let length = match self.child.output.read(&mut buffer) {
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {
                return Ok(Step::Pending(Progress::Waiting));
            }
            Ok(0) | Err(_) => return Err(ENDED.to_owned()),
            Ok(length) => length,
        };
        search.bytes_read += length;
        if search.bytes_read > MAX_OUTPUT_MIB << 20 {
            return Err(format!("it wrote more than the limit of {MAX_OUTPUT_MIB} MiB about one position"));
        }
        for piece in buffer[..length].split_inclusive(|&byte| byte == b'\n') {
            self.unfinished_line.extend_from_slice(piece);
            if !piece.ends_with(b"\n") {
                break;
            }
            let reply = uci::parse(&String::from_utf8_lossy(&self.unfinished_line));
            self.unfinished_line.clear();
            match reply {
                Some(Reply::UciOk) if !self.is_ready => self.send(uci::OPTIONS)?,
                Some(Reply::ReadyOk) => self.is_ready = true,
                Some(Reply::Score(score)) if search.is_sent => search.score = Some(score),
                Some(Reply::BestMove) if search.is_sent => {
                    return Ok(Step::Done(search.score.map(|score| uci::for_white(score, search.position.turn()))));
                }
                _ => {}
            }
        }
        Ok(Step::BUSY)
    }

    fn send(&mut self, commands: &str) -> Result<(), String> {
        self.child.input.write_all(commands.as_bytes()).map_err(|error| match error.kind() {
            ErrorKind::WouldBlock => "it does not read its commands".to_owned(),
            _ => ENDED.to_owned(),
        })
    }
}
