//! `chessreel trace`.

use std::io::{self, BufWriter, Write};
use std::rc::Rc;

use super::args::Trace;
use super::opening::playable;
use super::terminal::{Failure, log};
use crate::chess::kungfu::Tick;
use crate::chess::movie::{self, Run, RunEvent};
use crate::services::worker::Job;
use crate::show::playlist::FileKind;

pub fn run(arguments: &Trace) -> Result<(), Failure> {
    let (source, kind) = playable(&arguments.movie, arguments.chance.is_shizmoo())?;
    let name = source.name();
    if kind != FileKind::Movie {
        return Err(Failure::Input(format!(
            "{name}: it is not a Kung Fu movie, so it has no events; try chessreel check"
        )));
    }
    let (script, problems) =
        Job::MovieText.run(&source).text().and_then(movie::read).map_err(|why| Failure::unplayable(&name, &why))?;
    for problem in problems {
        log(&problem.located_in(&name));
    }

    let mut out = BufWriter::new(io::stdout().lock());
    let mut lines = Vec::new();
    let record = |lines: &mut Vec<String>, tick: Tick, run_event: RunEvent| {
        lines.extend(run_event.trace_line().map(|line| format!("{tick} {line}")))
    };
    let (rules, seed) = (arguments.chance.rules(), arguments.chance.seed.unwrap_or(0));
    let mut run =
        Run::start(Rc::new(script), rules, seed, &[], &mut |tick, run_event| record(&mut lines, tick, run_event));
    loop {
        lines.drain(..).try_for_each(|line| writeln!(out, "{line}"))?;
        let is_wanted = |&due: &Tick| arguments.until.map_or(!run.is_over(), |until| due <= Tick(until));
        let Some(due) = run.next_due(&[]).filter(is_wanted) else { return Ok(out.flush()?) };
        run.run_to(due, &[], &mut |tick, run_event| record(&mut lines, tick, run_event));
    }
}
