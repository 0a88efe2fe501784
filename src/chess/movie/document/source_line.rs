//! One line of a document, and where in it the command and its times are.

use std::ops::Range;
use std::rc::Rc;

use crate::chess::kungfu::Tick;
use crate::chess::movie::words::{Word, is_space};
use crate::chess::movie::{Command, Instruction, Line, read};

/// Joined files have them in the middle, where the show passes over them.
pub(super) const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Debug, PartialEq, Eq)]
pub(super) struct SourceLine {
    pub text: String,
    /// The last line of a file may have no ending.
    pub ending: &'static str,
    /// A comment, an empty line and a mistake have no meaning.
    pub meaning: Option<Line>,
    /// These are ranges of bytes in `text`.
    command: Range<usize>,
    times: Vec<(Range<usize>, Tick)>,
}

impl SourceLine {
    pub fn new(text: String, ending: &'static str) -> Rc<SourceLine> {
        let readable = text.replace(BYTE_ORDER_MARK, "");
        let marks: Vec<usize> = text.match_indices(BYTE_ORDER_MARK).map(|(at, _)| at).collect();
        let in_text = |at| marks.iter().fold(at, |at, &mark| if mark <= at { at + BYTE_ORDER_MARK.len() } else { at });
        let range_of = |word: &Word| {
            let start = word.text.as_ptr().addr() - readable.as_ptr().addr();
            in_text(start)..in_text(start + word.text.len() - 1) + 1
        };
        let mut line = SourceLine { text, ending, meaning: None, command: 0..0, times: Vec::new() };
        if let Some((Ok(meaning), words)) = read::parse_line(&readable) {
            line.command = range_of(&words[0]).start..range_of(&words[words.len() - 1]).end;
            let time_of = |word: &Word| (range_of(word), Tick(word.text.parse().unwrap_or_default()));
            line.times = time_words(&meaning, &words).iter().map(time_of).collect();
            line.meaning = Some(meaning);
        }
        Rc::new(line)
    }

    pub fn times(&self) -> Vec<Tick> {
        self.times.iter().map(|&(_, time)| time).collect()
    }

    /// A goal and a restart are not understood at tick 0.
    pub fn earliest_time(&self) -> Tick {
        match self.meaning {
            Some(Line::Goal(_) | Line::Timed { command: Command::Restart, .. }) => Tick(1),
            _ => Tick::ZERO,
        }
    }

    /// Its place among the others: its tick, and whether it is play, which follows the setting up of that tick.
    pub fn order(&self) -> Option<(Tick, bool)> {
        use Instruction::{Clear, Delay, New, Place, Remove, Setting};
        match self.meaning.as_ref()? {
            Line::Stands(..) => Some((Tick::ZERO, false)),
            Line::Timed { command, earliest, .. } => {
                let sets_up = matches!(
                    command,
                    Command::Do(Clear | Delay { .. } | New { .. } | Place(_) | Remove(_) | Setting(_))
                );
                Some((*earliest, !sets_up))
            }
            _ => Some((*self.times().first()?, true)),
        }
    }

    /// A time that stays the same keeps its spelling.
    pub fn with_times(self: &Rc<Self>, times: &[Tick]) -> Rc<SourceLine> {
        let mut text = self.text.clone();
        for ((range, old), new) in self.times.iter().zip(times).rev() {
            if old != new {
                text.replace_range(range.clone(), &new.to_string());
            }
        }
        if text == self.text { Rc::clone(self) } else { SourceLine::new(text, self.ending) }
    }

    pub fn with_command(&self, command: &str) -> Rc<SourceLine> {
        let (before, after) = (&self.text[..self.command.start], &self.text[self.command.end..]);
        let line = SourceLine::new(format!("{before}{command}{after}"), self.ending);
        // A comment such as "#take 2" would become part of a caption, which a lone sign prevents.
        match self.comment().strip_prefix('#') {
            Some(comment) if line.command.len() != command.len() => {
                SourceLine::new(format!("{before}{command} # {comment}"), self.ending)
            }
            _ => line,
        }
    }

    /// It is empty if nothing follows the command.
    fn comment(&self) -> &str {
        self.text[self.command.end..].trim_start_matches(|c| is_space(c) || BYTE_ORDER_MARK.contains(c))
    }

    pub fn comment_alone(&self) -> Option<Rc<SourceLine>> {
        let comment = self.comment();
        comment.starts_with('#').then(|| SourceLine::new(comment.to_owned(), self.ending))
    }
}

/// Times end a command, except that a drawing's colour follows them.
fn time_words<'a>(meaning: &Line, words: &'a [Word<'a>]) -> &'a [Word<'a>] {
    let last = |count: usize| &words[words.len() - count..];
    match meaning {
        Line::Stands(..) | Line::Always(_) | Line::Prize(..) => &[],
        Line::Drawing(_) => &last(3)[..2],
        Line::Goal(_) => last(1),
        Line::Timed { command, .. } => match command {
            Command::Do(Instruction::Delay { .. }) => &[],
            Command::RandomAmong { .. } | Command::RandomCapture(_) | Command::RandomMove(_) => last(2),
            Command::RandomCaptureFrom(_) => &words["+ attack random from pos".split(' ').count()..],
            _ => last(1),
        },
    }
}
