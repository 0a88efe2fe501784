//! `chessreel doctor`: what was found, and with `--full` a test card, a speed test and one report.

mod card;
mod interview;
mod speed;

use std::fs::File;
use std::io::Write;

use super::args::{Doctor, system_language};
use super::terminal::{Failure, log, print};
use crate::platform::{self, OutputKind, OutputSettings, Signals};
use crate::show::words::use_language;
use crate::text::printable;

const SERVICE_HINT: &str = "If the show has the screen, run \"sudo systemctl stop chessreel\" and try again";

/// Each line is in the file as soon as it is known, so that a test that hangs the machine leaves a clue.
struct DoctorReport {
    file: Result<File, std::io::Error>,
    lines: Vec<String>,
}

impl DoctorReport {
    fn add(&mut self, lines: impl IntoIterator<Item = String>) {
        for line in lines {
            if let Ok(file) = &mut self.file
                && let Err(error) = writeln!(file, "{}", printable(&line))
            {
                self.file = Err(error);
            }
            self.lines.push(line);
        }
        // A pipe or a terminal cannot be synced, and need not be.
        let _ = self.file.as_ref().map(File::sync_data);
    }
}

pub fn run(arguments: &Doctor) -> Result<(), Failure> {
    if !arguments.full {
        return platform::diagnose().iter().try_for_each(|line| print(line));
    }
    let path = arguments.report.display();
    let unwritable = |error| Failure::Input(format!("{path}: {error}; --report FILE puts the report elsewhere"));
    let mut report = DoctorReport { file: Ok(File::create(&arguments.report).map_err(unwritable)?), lines: Vec::new() };
    report.add([format!("chessreel: {} for {}", env!("CARGO_PKG_VERSION"), std::env::consts::ARCH)]);
    report.add(platform::survey_machine());
    report.add(platform::diagnose());
    report.add(platform::survey_network());
    report.add(platform::cec::survey().iter().map(|line| format!("remote: {line}")));
    if let Err(why) = run_tests(arguments, &mut report) {
        report.add([format!("unfinished: {why}")]);
    }
    report.add(platform::survey_health());

    // Only now is the text console back.
    for line in &report.lines {
        print(line)?;
    }
    report.file.map_err(unwritable)?;
    log(&format!("The report is in {path}. If you ask for help, attach it, with the make and model of the TV."));
    Ok(())
}

fn run_tests(arguments: &Doctor, report: &mut DoctorReport) -> Result<(), String> {
    let signals = Signals::catch();
    let settings = OutputSettings { kind: arguments.output, size: arguments.size, fullscreen: true, display: None };
    let (mut output, is_seen) = match platform::open(settings) {
        Ok(output) => (output, arguments.output != OutputKind::Null),
        Err(tried) => {
            report.add([format!("test card: not shown. {tried}. {SERVICE_HINT}")]);
            (platform::open(OutputSettings { kind: OutputKind::Null, ..settings })?, false)
        }
    };
    let mut is_stopped = false;
    if is_seen {
        use_language(&arguments.language.clone().unwrap_or_else(system_language), None);
        let outcome = card::show(output.as_mut(), arguments.wait, &signals);
        report.add(outcome.lines);
        is_stopped = outcome.is_stopped;
    } else {
        report.add(output.describe());
        report.add(card::survey_sound());
    }
    if is_stopped || signals.stop_requested() {
        return Err("it was stopped before the speed test".to_owned());
    }
    report.add([format!("speed: {}", speed::measure(output, arguments.language.clone())?)]);
    Ok(())
}
