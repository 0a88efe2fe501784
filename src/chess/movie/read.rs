//! A movie file to a script, with a problem for each line that is skipped.

use super::grammar::{self, Line};
use super::script::Timed;
use super::words::{self, LAST_TICK, LineFault, Parsed, Word};
use super::write::rules_name;
use super::{Command, Instruction, Script};
use crate::chess::kungfu::Rules;
use crate::text::{self, Problem, Unplayable};

const MAX_LINE_KIB: usize = 256;
const MAX_ALWAYS_LINES: usize = 1000;
/// Beyond this many, problems are only counted: a wrong file could have millions.
const MAX_PROBLEMS: usize = 1000;
/// How many `#` signs of one line are tried as the start of its comment.
const MAX_COMMENT_TRIES: usize = 16;

pub fn read(text: &str) -> Result<(Script, Vec<Problem>), Unplayable> {
    let mut reader = ScriptReader::default();
    reader.read_lines(text)?;
    reader.finish()
}

/// Takes a movie in pieces, so that a long one can be read between frames.
#[derive(Default)]
pub struct ScriptReader {
    script: Script,
    problems: Vec<Problem>,
    lines_read: u64,
    lines_skipped: usize,
    adds_pieces: bool,
}

impl ScriptReader {
    /// `text` is whole lines, without the end of the last.
    pub fn read_lines(&mut self, text: &str) -> Result<(), Unplayable> {
        for line in text::lines(text) {
            self.lines_read += 1;
            self.read_line(line).map_err(|message| Unplayable::at(self.lines_read, message))?;
        }
        Ok(())
    }

    fn read_line(&mut self, text: &str) -> Result<(), String> {
        let parsed = if text.len() > MAX_LINE_KIB << 10 {
            Some(Err(LineFault::Expected {
                column: 1,
                message: format!("the line is over the limit of {MAX_LINE_KIB} KiB"),
            }))
        } else if let Some(comment) = comment(text) {
            self.script.title = self.script.title.take().or_else(|| title(comment));
            self.script.rules = self.script.rules.or_else(|| rules(comment));
            None
        } else {
            parse_line(text).map(|(parsed, _)| parsed)
        };
        match parsed.map(|line| self.add(line?)) {
            None | Some(Ok(())) => {}
            Some(Err(LineFault::TooLate)) => {
                return Err(format!("a time is past the limit of 24 hours ({LAST_TICK} ticks)"));
            }
            Some(Err(LineFault::Expected { column, message })) => {
                self.lines_skipped += 1;
                if self.lines_skipped <= MAX_PROBLEMS {
                    self.problems.push(Problem { line: self.lines_read, column, message });
                }
            }
        }
        if self.script.always.len() > MAX_ALWAYS_LINES {
            return Err("it is over the limit of 1,000 \"always\" lines".to_owned());
        }
        Ok(())
    }

    fn add(&mut self, line: Line) -> Parsed<()> {
        let script = &mut self.script;
        match line {
            Line::Stands(piece, square) => {
                if let Some((first, _)) = script.position.iter().find(|(_, taken)| *taken == square) {
                    let message = format!("expected a free square, but a {first} already stands on {square}");
                    return Err(LineFault::Expected { column: 1, message });
                }
                script.position.push((piece, square));
            }
            Line::Timed { command, earliest, latest } => {
                self.adds_pieces |= matches!(command, Command::Do(Instruction::New { .. }));
                if let Command::Do(instruction) | Command::If { then: instruction, .. } = &command {
                    script.has_captions |= matches!(instruction, Instruction::Caption(_));
                    script.has_score |= matches!(instruction, Instruction::Score(_));
                }
                if let Command::Computer { color, .. } = command {
                    script.computers[color] = true;
                }
                script.timed.push(Timed { command, earliest, latest, line: self.lines_read });
            }
            Line::Always(command) => script.always.push(command),
            Line::Drawing(drawing) => script.drawings.push(drawing),
            Line::Goal(_) if script.goal.is_some() => {
                let message = format!("expected one goal, but line {} has one already", script.goal_line);
                return Err(LineFault::Expected { column: 1, message });
            }
            Line::Goal(goal) => {
                script.goal = Some(goal);
                script.goal_line = self.lines_read;
            }
            Line::Prize(piece, points) => {
                if let Some((_, first)) = script.prizes.iter().find(|(prized, _)| *prized == piece) {
                    let message = format!("expected another piece, but a {piece} already scores {first}");
                    return Err(LineFault::Expected { column: 1, message });
                }
                script.prizes.push((piece, points));
                script.has_score = true;
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(Script, Vec<Problem>), Unplayable> {
        let ScriptReader { mut script, mut problems, lines_skipped, adds_pieces, .. } = self;
        if let Some(last) = problems.last_mut().filter(|_| lines_skipped > MAX_PROBLEMS) {
            last.message += &format!("; {} later lines were skipped too", lines_skipped - MAX_PROBLEMS);
        }
        let only_comments = Script { title: script.title.clone(), rules: script.rules, ..Script::default() };
        if script == only_comments {
            const EMPTY: &str = "it holds no movie command and no chess game";
            return Err(match problems.first() {
                Some(first) => Unplayable::at(first.line, format!("{EMPTY}: {}", first.message)),
                None => Unplayable::new(EMPTY),
            });
        }
        if script.position.is_empty() && !adds_pieces {
            script.position = Script::standard_position();
        }
        Ok((script, problems))
    }
}

/// How many lines of `text` are movie commands.
pub fn count_commands(text: &str) -> usize {
    text::lines(text).filter(|line| matches!(parse_line(line), Some((Ok(_) | Err(LineFault::TooLate), _)))).count()
}

/// What follows the `#` of a line that is only a comment.
pub(super) fn comment(line: &str) -> Option<&str> {
    line.trim_start_matches(words::is_space).strip_prefix('#')
}

/// The value of a comment such as `# title: words`.
fn value_of(key: &str, comment: &str) -> Option<String> {
    let (own_key, value) = comment.split_once(':')?;
    let words: Vec<&str> = value.split_whitespace().collect();
    (own_key.trim().eq_ignore_ascii_case(key) && !words.is_empty()).then(|| text::printable(&words.join(" ")))
}

pub(super) fn title(comment: &str) -> Option<String> {
    value_of("title", comment)
}

/// Other words after `# rules:` are somebody's remark.
pub(super) fn rules(comment: &str) -> Option<Rules> {
    let name = value_of("rules", comment)?;
    [Rules::Strict, Rules::Shizmoo].into_iter().find(|&rules| rules_name(rules).eq_ignore_ascii_case(&name))
}

/// Returns what the line says and the words that say it, or nothing for an empty line. A caption may hold `#`, so where
/// a comment starts is found by trying.
pub(super) fn parse_line(text: &str) -> Option<(Parsed<Line>, Vec<Word<'_>>)> {
    let words = split_sign(words::split(text));
    if words.is_empty() {
        return None;
    }
    let understood = |(parsed, _): &(Parsed<Line>, _)| !matches!(parsed, Err(LineFault::Expected { .. }));
    let parse = |command: Vec<_>| (grammar::parse(&command), command);
    let lone_signs = || words.iter().enumerate().filter(|(_, word)| word.text == "#").map(|(index, _)| index);
    let before_lone_sign =
        lone_signs().take(MAX_COMMENT_TRIES).map(|index| parse(words[..index].to_vec())).find(understood);
    let parsed = before_lone_sign.unwrap_or_else(|| parse(words.clone()));
    if understood(&parsed) {
        return Some(parsed);
    }
    let signs = words.iter().enumerate().filter_map(|(index, word)| Some((index, word.text.split_once('#')?.0)));
    let mut before_any_sign = signs.take(MAX_COMMENT_TRIES).map(|(index, stub)| {
        let mut command = words[..index].to_vec();
        command.extend((!stub.is_empty()).then_some(Word { text: stub, ..words[index] }));
        parse(command)
    });
    Some(before_any_sign.find(understood).unwrap_or(parsed))
}

/// Reads `+clear` and `-whiterook` as if they had their space.
fn split_sign(mut words: Vec<Word<'_>>) -> Vec<Word<'_>> {
    if let Some(&first) = words.first().filter(|word| word.text.len() > 1 && word.text.starts_with(['+', '-'])) {
        words[0].text = &first.text[..1];
        words.insert(1, Word { text: &first.text[1..], column: first.column + 1 });
    }
    words
}
