//! A movie file to a script, with a problem for each line that is skipped.

use super::grammar::{self, Line};
use super::script::Timed;
use super::words::{self, Fault, LAST_TICK, Parsed, Word};
use super::{Command, Instruction, Script};
use crate::source::{self, Problem, Source, Unplayable};

const LIMIT_MIB: u64 = 16;
const ALWAYS_LIMIT: usize = 1000;
/// Beyond this many, problems are only counted: a wrong file could have millions.
const PROBLEMS_KEPT: usize = 1000;
/// How many `#` signs of one line are tried as the start of its comment.
const COMMENT_TRIES: usize = 16;

pub fn load(source: &Source) -> Result<(Script, Vec<Problem>), Unplayable> {
    read(&source.read_text(LIMIT_MIB, "movie")?)
}

pub fn read(text: &str) -> Result<(Script, Vec<Problem>), Unplayable> {
    let mut script = Script::default();
    let mut problems = Vec::new();
    let mut skipped = 0;
    for (number, text) in (1..).zip(source::lines(text)) {
        if let Some(comment) = text.trim_start_matches(words::is_space).strip_prefix('#') {
            script.title = script.title.take().or_else(|| title(comment));
            continue;
        }
        match parse_line(text).map(|line| line.and_then(|line| add(&mut script, line, number))) {
            None | Some(Ok(())) => {}
            Some(Err(Fault::TooLate)) => {
                return Err(Unplayable::at(
                    number,
                    format!("a time is past the limit of 24 hours ({LAST_TICK} ticks)"),
                ));
            }
            Some(Err(Fault::Expected { column, message })) => {
                skipped += 1;
                if skipped <= PROBLEMS_KEPT {
                    problems.push(Problem { line: number, column, message });
                }
            }
        }
        if script.always.len() > ALWAYS_LIMIT {
            return Err(Unplayable::at(number, "it is over the limit of 1,000 \"always\" lines"));
        }
    }
    if let Some(last) = problems.last_mut().filter(|_| skipped > PROBLEMS_KEPT) {
        last.message += &format!("; {} later lines were skipped too", skipped - PROBLEMS_KEPT);
    }
    if (Script { title: script.title.clone(), ..Script::default() }) == script {
        return Err(match problems.first() {
            Some(first) => {
                Unplayable::at(first.line, format!("it holds no movie command and no chess game: {}", first.message))
            }
            None => Unplayable::new("it holds no movie command and no chess game"),
        });
    }
    let adds_pieces = script.timed.iter().any(|timed| matches!(timed.command, Command::Do(Instruction::New { .. })));
    if script.position.is_empty() && !adds_pieces {
        script.position = Script::standard_position();
    }
    script.has_captions = script.timed.iter().any(|timed| {
        matches!(
            timed.command,
            Command::Do(Instruction::Caption(_)) | Command::IfStanding { then: Instruction::Caption(_), .. }
        )
    });
    Ok((script, problems))
}

/// How many lines of `text` are movie commands.
pub fn count_commands(text: &str) -> usize {
    source::lines(text).filter(|line| matches!(parse_line(line), Some(Ok(_) | Err(Fault::TooLate)))).count()
}

fn title(comment: &str) -> Option<String> {
    let (key, value) = comment.split_once(':')?;
    let words: Vec<&str> = value.split_whitespace().collect();
    (key.trim().eq_ignore_ascii_case("title") && !words.is_empty()).then(|| source::printable(&words.join(" ")))
}

fn add(script: &mut Script, line: Line, number: u64) -> Parsed<()> {
    match line {
        Line::Stands(piece, square) => {
            if let Some((first, _)) = script.position.iter().find(|(_, taken)| *taken == square) {
                let message = format!("expected a free square, but a {first} already stands on {square}");
                return Err(Fault::Expected { column: 1, message });
            }
            script.position.push((piece, square));
        }
        Line::Timed { command, earliest, latest } => {
            script.timed.push(Timed { command, earliest, latest, line: number })
        }
        Line::Always(command) => script.always.push(command),
        Line::Drawing(drawing) => script.drawings.push(drawing),
    }
    Ok(())
}

/// Nothing for an empty line. A caption may hold `#`, so where a comment starts is found by trying.
fn parse_line(text: &str) -> Option<Parsed<Line>> {
    let words = split_sign(words::split(text));
    if words.is_empty() {
        return None;
    }
    let understood = |parsed: &Parsed<Line>| !matches!(parsed, Err(Fault::Expected { .. }));
    let lone_signs = || words.iter().enumerate().filter(|(_, word)| word.text == "#").map(|(index, _)| index);
    let before_lone_sign =
        lone_signs().take(COMMENT_TRIES).map(|index| grammar::parse(&words[..index])).find(understood);
    let parsed = before_lone_sign.unwrap_or_else(|| grammar::parse(&words));
    if understood(&parsed) {
        return Some(parsed);
    }
    let signs = words.iter().enumerate().filter_map(|(index, word)| Some((index, word.text.split_once('#')?.0)));
    let before_any_sign = signs.take(COMMENT_TRIES).map(|(index, stub)| {
        let mut command = words[..index].to_vec();
        command.extend((!stub.is_empty()).then_some(Word { text: stub, ..words[index] }));
        grammar::parse(&command)
    });
    Some({ before_any_sign }.find(understood).unwrap_or(parsed))
}

/// Reads `+clear` and `-whiterook` as if they had their space.
fn split_sign(mut words: Vec<Word<'_>>) -> Vec<Word<'_>> {
    if let Some(&first) = words.first().filter(|word| word.text.len() > 1 && word.text.starts_with(['+', '-'])) {
        words[0].text = &first.text[..1];
        words.insert(1, Word { text: &first.text[1..], column: first.column + 1 });
    }
    words
}
