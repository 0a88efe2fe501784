//! `chessreel check`.

mod games;
mod notices;
mod tables;

use std::io::{self, BufWriter, Write};
use std::rc::Rc;

use indicatif::ProgressBar;
use jiff::civil::DateTime;
use serde::Serialize;

use self::games::{CheckedGame, Finding};
use super::args::Check;
use super::terminal::{Failure, log, progress_style, write_json};
use super::{opening, pack, plan};
use crate::chess::kungfu::Rules;
use crate::chess::movie::{self, Instruction, Run, RunEvent};
use crate::chess::pgn::Scanner;
use crate::raster::Size;
use crate::services::catalog::{Root, Surveyor};
use crate::services::live::network::fetch_once;
use crate::services::readers::notices::is_web_page;
use crate::services::readers::picture::Spec;
use crate::services::worker::{Job, Worker};
use crate::show::content::Source;
use crate::show::content::table::Tables;
use crate::show::items::left_out_of_tables;
use crate::show::plan::{FileProblem, Plan, State};
use crate::show::playlist::schedule::{self, Absence};
use crate::show::playlist::{Entry, FileKind};
use crate::show::words::{answers, thousands};
use crate::text::{Problem, Unplayable, printable};

const NEVER_DUE: &str = "it can never play: its dates, days and hours do not meet";

/// A line of `--json`.
#[derive(Serialize)]
struct Report<'a, D> {
    file: &'a str,
    kind: &'static str,
    problems: Vec<ProblemReport<'a>>,
    #[serde(flatten)]
    details: Option<D>,
}

#[derive(Serialize)]
struct ProblemReport<'a> {
    line: u64,
    column: u64,
    message: &'a str,
}

/// What has been checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub movies: usize,
    pub games: usize,
    /// Pictures, notices, documents, tables, packs, and live feeds that are not there yet.
    pub others: usize,
    pub plies: usize,
    pub problems: usize,
}

pub struct Checker<W> {
    /// Where `--json` goes. Without it, problems go to the log.
    json: Option<W>,
    rules: Rules,
    seed: u64,
    worker: Worker,
    progress: ProgressBar,
    /// In place of the system's local time.
    now: Option<DateTime>,
    pub tally: Tally,
}

pub(super) fn run(arguments: &Check) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut checker = Checker::new(
        arguments.json.then_some(&mut out),
        arguments.chance.rules(),
        arguments.chance.seed.unwrap_or(0),
        Worker::of_this_program(),
    );
    checker.now = arguments.now;
    let token = opening::read_token(arguments.lichess_token_file.as_deref(), &arguments.paths)?;
    for path in &arguments.paths {
        let (name, before) = (path.to_string_lossy(), checker.tally);
        match opening::find(path) {
            Ok(Source::Address(address)) => match fetch_once(&address, token.clone(), &checker.worker) {
                Ok(round) => checker.check_games(&round)?,
                Err(why) => checker.refuse(&name, "pgn", &why)?,
            },
            Ok(source) => checker.check(source)?,
            Err(why) => checker.refuse(&name, "movie", &why)?,
        }
        if checker.tally == before {
            checker.refuse(&name, "movie", &Unplayable::new("it holds no movie and no game"))?;
        }
    }
    let Tally { movies, games, others, problems, .. } = checker.tally;
    if !arguments.json {
        let verdict = if problems == 0 { "no problems".to_owned() } else { count_of(problems, "problem") };
        let (movies, games) = (count_of(movies, "movie"), count_of(games, "game"));
        match others {
            0 => writeln!(out, "{movies} and {games}: {verdict}")?,
            _ => writeln!(out, "{movies}, {games} and {}: {verdict}", count_of(others, "other item"))?,
        }
    }
    out.flush()?;
    if problems == 0 { Ok(()) } else { Err(Failure::Reported) }
}

impl<W: Write> Checker<W> {
    pub fn new(json: Option<W>, rules: Rules, seed: u64, worker: Worker) -> Checker<W> {
        Checker { json, rules, seed, worker, progress: ProgressBar::hidden(), now: None, tally: Tally::default() }
    }

    /// The error is from writing the report.
    pub fn check(&mut self, source: Source) -> io::Result<()> {
        self.check_kinds(source, |_| true)
    }

    fn check_kinds(&mut self, source: Source, is_wanted: fn(FileKind) -> bool) -> io::Result<()> {
        let name = source.name();
        let plan =
            Surveyor { roots: vec![Root::new(source)], worker: self.worker.clone(), ..Surveyor::default() }.plan();
        let now = plan::moment(self.now, &plan);
        let mut problems: Vec<&FileProblem> = plan.problems.iter().collect();
        problems.sort_by_key(|problem| problem.place);
        let mut problems = problems.into_iter().peekable();
        for (place, row) in plan.rows.iter().enumerate() {
            while let Some(problem) = problems.next_if(|problem| problem.place <= place) {
                self.report_problem(problem)?;
            }
            if row.is_pack() {
                self.check_pack(&row.source)?;
            }
            let Some(entry) = row.entry().filter(|entry| is_wanted(entry.kind)) else { continue };
            match row.state(now) {
                State::NeverDue => self.refuse(&entry.source.name(), "playlist", &Unplayable::new(NEVER_DUE))?,
                // It has done as it was told, which is no problem.
                State::Expired(last) => {
                    log(&format!("{}: it has expired; its last day was {last}", entry.source.name()))
                }
                _ => {}
            }
            self.check_entry(entry, &plan)?;
        }
        problems.try_for_each(|problem| self.report_problem(problem))?;
        match schedule::absence(plan.info.awake.as_slice(), now.local) {
            Some(Absence::Never) => self.refuse(&name, "playlist", &Unplayable::new(NEVER_DUE))?,
            Some(Absence::Expired(last)) => log(&format!("{name}: it has expired; its last day was {last}")),
            Some(Absence::BackAt(_)) | None => {}
        }
        Ok(())
    }

    fn report_problem(&mut self, problem: &FileProblem) -> io::Result<()> {
        let name = problem.source.name();
        let kind = if problem.is_in_list() {
            Some(FileKind::Playlist)
        } else {
            FileKind::of_name(&name).or_else(|| FileKind::of(&problem.source).ok())
        };
        self.refuse(&name, kind.unwrap_or(FileKind::Movie).description().name, &problem.why)
    }

    fn check_entry(&mut self, entry: &Entry, plan: &Plan) -> io::Result<()> {
        let kind = entry.kind.description().name;
        match entry.kind {
            FileKind::Movie => self.check_movie(&entry.source),
            FileKind::Pgn => self.check_games(&entry.source),
            FileKind::Picture => self.check_picture(entry.source.clone()),
            FileKind::Table if is_web_page(&entry.source) => self.check_notice(entry),
            FileKind::Table => self.report_tables(entry, tables::read_tables(entry, &self.worker)),
            FileKind::Tournament => self.report_other(entry, kind, tables::read_tournament(entry, plan)),
            FileKind::Notice => self.check_notice(entry),
            FileKind::Page => self.report_other(entry, kind, Ok(serde_json::Map::new())),
            FileKind::Document => self.report_notice(entry, kind, notices::read_document(entry, &self.worker)),
            // A feed need not exist before its round starts, and a playlist's address is not fetched.
            FileKind::Live if entry.real_path.is_none() => {
                self.tally.others += 1;
                Ok(())
            }
            // A live folder's tournaments have rows of their own.
            FileKind::Live => self.check_kinds(entry.source.clone(), |kind| kind != FileKind::Tournament),
            FileKind::Folder | FileKind::Playlist | FileKind::Zip => self.check(entry.source.clone()),
        }
    }

    /// A pack with a broken file is not refused, since the rest of it is used.
    fn check_pack(&mut self, source: &Source) -> io::Result<()> {
        self.tally.others += 1;
        let file = &source.name();
        let messages = match pack::read(source.path().unwrap_or(file.as_ref()), &self.worker) {
            Ok(pack) => pack.messages,
            Err(why) => return self.refuse(file, "pack", &Unplayable::new(why)),
        };
        self.tally.problems += messages.len();
        if self.json.is_none() {
            log(&format!("{file}: it is a pack, so it gives the look and does not play"));
            messages.iter().for_each(|message| log(message));
        }
        let problems = messages.iter().map(|message| ProblemReport { line: 1, column: 1, message }).collect();
        self.write(&Report::<()> { file, kind: "pack", problems, details: None })
    }

    fn check_picture(&mut self, source: Source) -> io::Result<()> {
        self.tally.others += 1;
        let name = source.name();
        let decoded = self.worker.run(Job::Picture(Spec::slide(Size::FULL_HD)), source).pictures();
        decoded.err().map_or(Ok(()), |why| self.refuse(&name, "picture", &why))
    }

    /// Writes a line for each table of the file.
    fn report_tables(&mut self, entry: &Entry, tables: Result<Tables, Unplayable>) -> io::Result<()> {
        self.tally.others += 1;
        let file = &entry.source.name();
        let tables = match tables {
            Ok(tables) => Tables { left_out: left_out_of_tables(&tables, Size::FULL_HD), ..tables },
            Err(why) => return self.refuse(file, "table", &why),
        };
        for part in &tables.left_out {
            log(&format!("{file}: left out: {part}"));
        }
        if tables.tables.iter().any(|table| !table.private_columns.is_empty()) {
            log(&format!("{file}: to show a private column, name it in `columns` in a playlist"));
        }
        let mut details = tables.tables.iter().map(|table| Some(tables::Details::of(table, &tables)));
        details.try_for_each(|details| self.write(&Report { file, kind: "table", problems: Vec::new(), details }))
    }

    /// What the file holds decides whether it is reported as a notice or as tables.
    fn check_notice(&mut self, entry: &Entry) -> io::Result<()> {
        match notices::read_notice(entry, &self.worker) {
            Ok(notices::Read::Notice(details)) => self.report_notice(entry, "notice", Ok(details)),
            Ok(notices::Read::Tables(tables)) => self.report_tables(entry, Ok(tables)),
            Err(why) => self.report_notice(entry, entry.kind.description().name, Err(why)),
        }
    }

    fn report_notice(
        &mut self,
        entry: &Entry,
        kind: &'static str,
        details: Result<notices::Details, Unplayable>,
    ) -> io::Result<()> {
        for part in details.iter().flat_map(notices::Details::left_out) {
            log(&format!("{}: left out: {part}", entry.source.name()));
        }
        self.report_other(entry, kind, details)
    }

    /// For what either plays or does not, with no problems in between.
    fn report_other(
        &mut self,
        entry: &Entry,
        kind: &'static str,
        details: Result<impl Serialize, Unplayable>,
    ) -> io::Result<()> {
        self.tally.others += 1;
        let file = &entry.source.name();
        match details {
            Ok(details) => self.write(&Report { file, kind, problems: Vec::new(), details: Some(details) }),
            Err(why) => self.refuse(file, kind, &why),
        }
    }

    fn write(&mut self, report: &impl Serialize) -> io::Result<()> {
        self.json.as_mut().map_or(Ok(()), |out| write_json(out, report))
    }

    fn check_movie(&mut self, source: &Source) -> io::Result<()> {
        let (script, mut problems) = match Job::MovieText.run(source).text().and_then(movie::read) {
            Ok(loaded) => loaded,
            Err(why) => return self.refuse(&source.name(), "movie", &why),
        };
        problems.extend(movie::challenge_problems(&script));
        let mut note_refusal = |tick, run_event: RunEvent| {
            if let RunEvent::Refused { instruction: Instruction::Move { route, .. }, reason, line: Some(line) } =
                run_event
            {
                let message =
                    format!("{} {} is refused at tick {tick}: {}", route.from, route.to, answers::explanation(reason));
                problems.push(Problem { line, column: 1, message });
            }
        };
        let mut run = Run::start(Rc::new(script), self.rules, self.seed, &[], &mut note_refusal);
        run.run_to(run.scripted_end(), &[], &mut note_refusal);
        problems.sort_by_key(|problem| problem.line);
        self.tally.movies += 1;
        self.report(&source.name(), "movie", &problems, None)
    }

    fn check_games(&mut self, source: &Source) -> io::Result<()> {
        let name = source.name();
        let (scanner, stamp) =
            match source.open().and_then(Scanner::new).and_then(|scanner| Ok((scanner, source.stamp()?))) {
                Ok(opened) => opened,
                Err(error) => return self.refuse(&name, "pgn", &error.into()),
            };
        self.progress = progress_bar(stamp.length, &name);
        let (mut number, mut failure) = (0, None);
        games::check_all(scanner, self.json.is_some(), |finding| {
            match finding {
                Finding::Game(game) => {
                    self.report_game(&name, number, game)?;
                    number += 1;
                }
                Finding::Progress(offset) => self.progress.set_position(offset),
                Finding::Failure(error) => failure = Some(error.into()),
            }
            Ok(())
        })?;
        if let Some(why) = failure.or_else(|| (number == 0).then(|| Unplayable::new("it holds no chess game"))) {
            self.refuse(&name, "pgn", &why)?;
        }
        self.progress.finish_and_clear();
        Ok(())
    }

    fn report_game(&mut self, file: &str, number: usize, game: Result<CheckedGame, Unplayable>) -> io::Result<()> {
        self.tally.games += 1;
        match game {
            Ok(CheckedGame { plies, problems, details }) => {
                self.tally.plies += plies;
                let problems: Vec<Problem> = problems.iter().map(|problem| problem.in_game(number)).collect();
                self.report(file, "pgn", &problems, details.as_deref())
            }
            Err(why) => self.refuse(file, "pgn", &Unplayable { message: format!("game {}: {why}", number + 1), ..why }),
        }
    }

    /// Reports a file or game that cannot be played at all.
    fn refuse(&mut self, file: &str, kind: &'static str, why: &Unplayable) -> io::Result<()> {
        self.progress.suspend(|| log(&why.located_in(file)));
        self.tally.problems += 1;
        let problems = vec![ProblemReport { line: why.line.unwrap_or(1), column: 1, message: &why.message }];
        self.write(&Report { file, kind, problems, details: Some(serde_json::json!({ "refused": true })) })
    }

    fn report(
        &mut self,
        file: &str,
        kind: &'static str,
        problems: &[Problem],
        game: Option<&games::Details>,
    ) -> io::Result<()> {
        self.tally.problems += problems.len();
        let Some(out) = &mut self.json else {
            for problem in problems {
                self.progress.suspend(|| log(&problem.located_in(file)));
            }
            return Ok(());
        };
        let problems = problems
            .iter()
            .map(|Problem { line, column, message }| ProblemReport { line: *line, column: *column, message })
            .collect();
        write_json(out, &Report { file, kind, problems, details: game })
    }
}

/// "1 game", "2 games".
fn count_of(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}

/// It is drawn only on a terminal, and only for a file that takes a while.
fn progress_bar(length: u64, name: &str) -> ProgressBar {
    const WORTH_A_BAR: u64 = 1 << 20;
    if length < WORTH_A_BAR {
        return ProgressBar::hidden();
    }
    let style = progress_style("{msg} {wide_bar} {bytes}/{total_bytes} {eta}");
    ProgressBar::new(length).with_style(style).with_message(printable(name))
}
