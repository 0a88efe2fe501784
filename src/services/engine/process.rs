//! One run of the engine: how far the talk with it has come.

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use shakmaty::{Chess, Position};

use super::uci::{self, EngineOutput, FromEngine, ToEngine};
use crate::chess::pgn::Eval;
use crate::platform::child::{Child, ChildKind};
use crate::services::progress::{Progress, Step};

/// The engine has this long for one position, its own start included.
const MAX_TIME: Duration = Duration::from_secs(10);
const MAX_OUTPUT_MIB: usize = 1;

pub struct EngineProcess {
    pub child: Child<ToEngine, EngineOutput>,
    is_ready: bool,
}

pub struct PositionSearch {
    pub position: Chess,
    pub started: Instant,
    is_sent: bool,
    bytes_read: usize,
    score: Option<Eval>,
}

impl PositionSearch {
    pub fn new(position: Chess) -> PositionSearch {
        PositionSearch { position, started: Instant::now(), is_sent: false, bytes_read: 0, score: None }
    }
}

impl EngineProcess {
    pub fn start(program: &Path) -> io::Result<EngineProcess> {
        let mut child = Child::start(&mut Command::new(program), ChildKind::Background)?;
        child.send(&ToEngine::Greeting);
        Ok(EngineProcess { child, is_ready: false })
    }

    /// Takes one small step. The evaluation is from White's side. After an error the engine is of no more use.
    pub fn poll(&mut self, search: &mut PositionSearch) -> Result<Step<Option<Eval>>, String> {
        if self.is_ready && !search.is_sent {
            search.is_sent = true;
            self.child.send(&ToEngine::Search(search.position.clone()));
        }
        let doubt = if self.is_ready { "" } else { "; is it a UCI chess engine?" };
        let output = self.child.receive(Instant::now()).map_err(|death| format!("it {death}{doubt}"))?;
        if search.started.elapsed() > MAX_TIME {
            return Err(format!("it gave no answer within the limit of {} seconds{doubt}", MAX_TIME.as_secs()));
        }
        let Some(output) = output else { return Ok(Step::Pending(Progress::Waiting)) };
        search.bytes_read += output.byte_count;
        if search.bytes_read > MAX_OUTPUT_MIB << 20 {
            return Err(format!("it wrote more than the limit of {MAX_OUTPUT_MIB} MiB about one position"));
        }
        for line in output.lines {
            match line {
                FromEngine::UciOk if !self.is_ready => self.child.send(&ToEngine::Options),
                FromEngine::ReadyOk => self.is_ready = true,
                FromEngine::Score(score) if search.is_sent => search.score = Some(score),
                FromEngine::BestMove if search.is_sent => {
                    return Ok(Step::Done(search.score.map(|score| uci::for_white(score, search.position.turn()))));
                }
                _ => {}
            }
        }
        Ok(Step::BUSY)
    }
}
