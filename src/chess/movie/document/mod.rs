//! A movie's text as the editor holds it. An edit rewrites only the words that it is about, so comments, spacing, line
//! ends and lines that are not understood stay as they are.

mod position;
mod source_line;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use self::source_line::{BYTE_ORDER_MARK, SourceLine};
use super::{Command, Drawing, Ink, Instruction, LAST_TICK, Line, Script, ScriptReader, Setting, read, write};
use crate::chess::kungfu::{Rules, Tick, Ticks};
use crate::text::{Problem, Unplayable, printable};

/// Lines are counted from 0 here. A clone shares them, so it is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    lines: Vec<Rc<SourceLine>>,
}

impl Document {
    pub fn new(mut text: &str) -> Document {
        let mut lines = Vec::new();
        while !text.is_empty() {
            let (line, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
            let ending = ["\r\n", "\r", "\n"].into_iter().find(|ending| rest.starts_with(ending)).unwrap_or_default();
            lines.push(SourceLine::new(line.to_owned(), ending));
            text = &rest[ending.len()..];
        }
        Document { lines }
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, line.ending]).collect()
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub fn line_text(&self, index: usize) -> &str {
        &self.lines[index].text
    }

    /// The lines that are understood, each with its index.
    pub fn commands(&self) -> impl DoubleEndedIterator<Item = (usize, &Line)> {
        self.lines.iter().enumerate().filter_map(|(index, line)| Some((index, line.meaning.as_ref()?)))
    }

    /// The ticks that a line names, in order. There are none, one or two.
    pub fn times(&self, index: usize) -> Vec<Tick> {
        self.lines[index].times()
    }

    /// Whether it has nothing but comments and empty lines.
    pub fn is_blank(&self) -> bool {
        self.lines.iter().all(|line| line.text.trim().is_empty() || read::comment(&line.text).is_some())
    }

    pub fn script(&self) -> Result<(Script, Vec<Problem>), Unplayable> {
        let mut reader = ScriptReader::default();
        for line in &self.lines {
            reader.read_lines(&line.text.replace(BYTE_ORDER_MARK, ""))?;
        }
        reader.finish()
    }

    /// A new line ends as the file's first does.
    fn insert(&mut self, index: usize, text: String) -> usize {
        let ending = self.lines.first().map(|line| line.ending).filter(|ending| !ending.is_empty()).unwrap_or("\n");
        if let Some(last) = self.lines[..index].last_mut().filter(|last| last.ending.is_empty()) {
            *last = SourceLine::new(last.text.clone(), ending);
        }
        self.lines.insert(index, SourceLine::new(text, ending));
        index
    }

    /// Adds a line where it belongs in time, and returns its index.
    fn insert_in_order(&mut self, text: String) -> usize {
        let order = SourceLine::new(text.clone(), "").order();
        let earlier = self.lines.iter().rposition(|line| line.order().is_some_and(|own| Some(own) <= order));
        let first_command = || self.commands().next().map_or(self.lines.len(), |(index, _)| index);
        self.insert(earlier.map_or_else(first_command, |index| index + 1), text)
    }

    /// Gives a line another command, and keeps the comment that follows it.
    fn rewrite(&mut self, index: usize, command: &str) {
        self.lines[index] = self.lines[index].with_command(command);
    }

    /// Returns the new line's index.
    pub fn add(&mut self, instruction: &Instruction, tick: Tick) -> usize {
        self.insert_in_order(write::line(&writable(instruction), tick))
    }

    pub fn add_drawing(&mut self, drawing: &Drawing) -> usize {
        self.insert_in_order(write::drawing_line(drawing))
    }

    /// Puts another instruction on a line, at the same time.
    pub fn replace(&mut self, index: usize, instruction: &Instruction) {
        let tick = self.times(index).first().copied().unwrap_or_default();
        self.rewrite(index, &write::line(&writable(instruction), tick));
    }

    pub fn set_ink(&mut self, index: usize, ink: Ink) {
        if let Some(Line::Drawing(drawing)) = self.lines[index].meaning {
            self.rewrite(index, &write::drawing_line(&Drawing { ink, ..drawing }));
        }
    }

    /// A comment that follows a command outlives it, on a line of its own.
    pub fn remove(&mut self, indexes: &[usize]) {
        let lines = std::mem::take(&mut self.lines).into_iter().enumerate();
        let kept = |(index, line): (usize, Rc<SourceLine>)| match indexes.binary_search(&index) {
            Ok(_) => line.comment_alone(),
            Err(_) => Some(line),
        };
        self.lines = lines.filter_map(kept).collect();
    }

    fn remove_where(&mut self, is_unwanted: impl Fn(&Line) -> bool) -> bool {
        let indexes: Vec<usize> =
            self.commands().filter(|(_, line)| is_unwanted(line)).map(|(index, _)| index).collect();
        self.remove(&indexes);
        !indexes.is_empty()
    }

    /// `change` is given each of the line's times, with its place among them.
    pub fn retime(&mut self, index: usize, change: impl Fn(usize, Tick) -> Tick) {
        let line = &self.lines[index];
        let mut earliest = line.earliest_time();
        let mut times = line.times();
        for (place, time) in times.iter_mut().enumerate() {
            *time = change(place, *time).clamp(earliest, LAST_TICK);
            earliest = *time;
        }
        self.lines[index] = line.with_times(&times);
    }

    /// Puts off all that starts at `from` or later. The starting position and its settings stay at tick 0.
    pub fn insert_time(&mut self, from: Tick, length: Ticks) {
        for index in 0..self.lines.len() {
            let Some((start, is_play)) = self.lines[index].order() else { continue };
            if is_play || start > Tick::ZERO {
                self.retime(index, |_, time| if time > from || start >= from { time + length } else { time });
            }
        }
    }

    /// What lay in the time that is cut is kept, and gathers at `from`.
    pub fn cut_time(&mut self, from: Tick, length: Ticks) {
        for index in 0..self.lines.len() {
            self.retime(index, |_, time| if time > from { (time - length).max(from) } else { time });
        }
    }

    /// Changes the line that sets the same thing at that tick, or adds one.
    pub fn set(&mut self, setting: Setting, tick: Tick) {
        let is_rival =
            |own: &Setting| *own == Setting::Reset || std::mem::discriminant(own) == std::mem::discriminant(&setting);
        let last = self.commands().rev().find_map(|(index, line)| match line.instruction_at(tick)? {
            Instruction::Setting(own) if is_rival(own) => Some((index, *own)),
            _ => None,
        });
        match last {
            Some((index, own)) if own != Setting::Reset => self.replace(index, &Instruction::Setting(setting)),
            _ => _ = self.add(&Instruction::Setting(setting), tick),
        }
    }

    fn find_comment(&self, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
        self.lines.iter().position(|line| read::comment(&line.text).is_some_and(&is_wanted))
    }

    fn set_comment(&mut self, index: Option<usize>, place_for_new: usize, text: String) {
        match index {
            Some(index) => self.lines[index] = SourceLine::new(text, self.lines[index].ending),
            None => _ = self.insert(place_for_new, text),
        }
    }

    fn title_line(&self) -> Option<usize> {
        self.find_comment(|comment| read::title(comment).is_some())
    }

    /// An empty title takes its line away.
    pub fn set_title(&mut self, title: &str) {
        match (printable(title).trim(), self.title_line()) {
            ("", Some(index)) => _ = self.lines.remove(index),
            ("", None) => {}
            (title, index) => self.set_comment(index, 0, format!("# title: {title}")),
        }
    }

    pub fn set_rules(&mut self, rules: Rules) {
        let index = self.find_comment(|comment| read::rules(comment).is_some());
        self.set_comment(index, self.title_line().map_or(0, |title| title + 1), write::rules_line(rules));
    }
}

impl Line {
    /// The instruction, if the line carries one out at this tick whatever happens.
    pub fn instruction_at(&self, tick: Tick) -> Option<&Instruction> {
        match self {
            Line::Timed { command: Command::Do(instruction), earliest, .. } if *earliest == tick => Some(instruction),
            _ => None,
        }
    }
}

/// In a caption, a number with a lone `#` after it would be read as its time and a comment, so the two are joined.
fn writable(instruction: &Instruction) -> Instruction {
    let Instruction::Caption(words) = instruction else { return instruction.clone() };
    let mut text = String::new();
    for word in super::words::split(&printable(words)) {
        let would_end_it = word.text == "#" && text.ends_with(|c: char| c.is_ascii_digit());
        text += if would_end_it || text.is_empty() { "" } else { " " };
        text += word.text;
    }
    Instruction::Caption(text.into())
}
