//! What the editor is waiting to be told: words that are typed in place, or the answer to a question.

use super::{ClipKind, Studio, TextField};
use crate::chess::kungfu::{Tick, Ticks};
use crate::chess::movie::{Instruction, LAST_TICK};
use crate::show::control::{Action, Direction, EditAction, Grip, Key};
use crate::show::items::{Answer, say};
use crate::show::messages::editor::VideoShape;
use crate::show::words::{Message, editor};

/// So many characters can be typed.
const MAX_CAPTION_LENGTH: usize = 300;
const MAX_NAME_LENGTH: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Title,
    /// A caption that exists already has its line.
    Caption(Option<usize>),
    /// When is the selected clip to start?
    Time,
    Insert,
    Cut,
    Name,
    Export,
    Close,
    Help,
}

impl Question {
    /// Whether it is typed where it will stand, and not in a box over the editor.
    pub fn is_in_place(self) -> bool {
        matches!(self, Question::Title | Question::Caption(_))
    }

    pub fn choices(self) -> &'static [(Message, EditAction)] {
        const CANCEL: (Message, EditAction) = (editor::CANCEL, EditAction::Cancel);
        match self {
            Question::Export => &[
                (editor::WIDE, EditAction::Export(VideoShape::Wide)),
                (editor::SQUARE, EditAction::Export(VideoShape::Square)),
                (editor::UPRIGHT, EditAction::Export(VideoShape::Upright)),
                CANCEL,
            ],
            Question::Close => {
                &[(editor::SAVE, EditAction::SaveAndClose), (editor::DISCARD, EditAction::Discard), CANCEL]
            }
            Question::Help => &[(editor::OK, EditAction::Cancel)],
            _ => &[(editor::OK, EditAction::Confirm), CANCEL],
        }
    }
}

pub struct Prompt {
    pub question: Question,
    pub field: Option<TextField>,
    /// Enter takes this one of the question's choices.
    pub choice: usize,
}

impl Studio {
    pub(super) fn ask(&mut self, question: Question) {
        let name_field = |text: &str| Some(TextField::new(text, true, MAX_NAME_LENGTH));
        let field = match question {
            Question::Title => name_field(&self.movie.title),
            Question::Caption(line) => {
                Some(TextField::new(line.map_or("", |line| self.caption_on(line)), false, MAX_CAPTION_LENGTH))
            }
            Question::Time => name_field(&editor::time(self.selected_clip().map_or(self.playhead, |clip| clip.start))),
            Question::Insert | Question::Cut => name_field("1"),
            Question::Name => name_field(&self.file.suggested_name(&self.movie.title)),
            Question::Export | Question::Close | Question::Help => None,
        };
        self.stop_at(self.playhead);
        self.prompt = Some(Prompt { question, field, choice: 0 });
    }

    fn caption_on(&self, line: usize) -> &str {
        match self.outline.clips.iter().find(|clip| clip.lines == [line]).map(|clip| &clip.kind) {
            Some(ClipKind::Caption { words, .. }) => words,
            _ => "",
        }
    }

    /// A second caption on one tick would hide the first, so then the first is changed. But if that is the last one,
    /// a new one follows it at the end of the movie.
    pub(super) fn type_caption(&mut self, is_new: bool) {
        let last = self.outline.caption_at(LAST_TICK).map(|index| self.outline.clips[index].start);
        if is_new && last == Some(self.playhead) {
            self.stop_at(self.outline.end);
        }
        let clips = &self.outline.clips;
        let is_caption_here = |&index: &usize| {
            clips[index].start == self.playhead && matches!(clips[index].kind, ClipKind::Caption { .. })
        };
        let shown = self.selected.filter(is_caption_here).or(self.outline.caption_at(self.playhead));
        let changed = shown.filter(|index| is_caption_here(index) || !(is_new || self.movie.caption().is_empty()));
        self.ask(Question::Caption(changed.map(|index| clips[index].lines[0])));
    }

    pub(super) fn press_in_prompt(&mut self, key: Key, repeat: bool) -> Answer {
        let prompt = self.prompt.as_mut()?;
        let choices = prompt.question.choices();
        match (key, &mut prompt.field) {
            (Key::Enter | Key::Escape, _) | (Key::Char(' '), None) if repeat => {}
            (Key::Escape, _) => self.cancel(),
            (Key::Enter, Some(_)) => return self.confirm(),
            (_, Some(field)) => return (!field.press(key)).then(|| editor::too_long(field.limit)),
            (Key::Left | Key::Up, None) => prompt.choice = Direction::Back.cycle(prompt.choice, choices.len()),
            (Key::Right | Key::Down, None) => prompt.choice = Direction::Forward.cycle(prompt.choice, choices.len()),
            (Key::Enter | Key::Char(' '), None) => {
                let (_, action) = choices[prompt.choice];
                self.prompt = None;
                return self.edit(action);
            }
            _ => {}
        }
        None
    }

    /// Doing something else keeps what was typed in place, and drops any other question.
    pub(super) fn leave_prompt_for(&mut self, action: Action) -> Answer {
        match self.prompt.as_ref()?.question {
            _ if matches!(action, Action::Paste | Action::Editor(EditAction::Confirm | EditAction::Cancel)) => None,
            question if question.is_in_place() => self.confirm().filter(|_| action != Action::Quit),
            _ => {
                self.prompt = None;
                None
            }
        }
    }

    pub(super) fn cancel(&mut self) {
        self.prompt = None;
        self.file.cancel_after_save();
    }

    /// An answer that will not do leaves the question open.
    pub(super) fn confirm(&mut self) -> Answer {
        let prompt = self.prompt.take()?;
        let text = prompt.field.as_ref()?.text.trim().to_owned();
        let playhead = self.playhead;
        let outcome = match prompt.question {
            Question::Title => Ok(self.change_and_deselect(|document| document.set_title(&text))),
            Question::Caption(line) => Ok(self.set_caption(line, &text)),
            Question::Name => self.save_as(&text),
            question => match (question, ticks_in(&text)) {
                (_, None) => Err(say(editor::NOT_A_TIME)),
                (Question::Insert, Some(length)) if self.outline.end + length > LAST_TICK => {
                    Err(say(editor::NOT_A_TIME))
                }
                (Question::Insert, Some(length)) => {
                    Ok(self.change_and_deselect(|document| document.insert_time(playhead, length)))
                }
                (Question::Cut, Some(length)) => Ok(self.cut_time(length)),
                (_, Some(length)) => Ok(self.move_selected(Grip::Whole, Tick::ZERO + length)),
            },
        };
        outcome.unwrap_or_else(|objection| {
            self.prompt = Some(prompt);
            objection
        })
    }

    fn set_caption(&mut self, line: Option<usize>, words: &str) -> Answer {
        let is_unchanged = words == line.map_or(self.movie.caption(), |line| self.caption_on(line));
        if is_unchanged {
            return None;
        }
        let (caption, playhead) = (Instruction::Caption(words.into()), self.playhead);
        self.change(|document| match line {
            Some(line) => {
                document.replace(line, &caption);
                Some(line)
            }
            None => Some(document.add(&caption, playhead)),
        })
    }

    fn cut_time(&mut self, length: Ticks) -> Answer {
        let from = self.playhead;
        let gathers = self.outline.clips.iter().any(|clip| clip.start > from && clip.start < from + length);
        self.change_and_deselect(|document| document.cut_time(from, length))
            .or(say(editor::GATHERED).filter(|_| gathers))
    }
}

/// Reads seconds as people type them: `5`, `2.5`, `2,5 s` or `1:05.25`.
fn ticks_in(text: &str) -> Option<Ticks> {
    let text = text.trim_end_matches(['s', ' ']).replace(',', ".");
    let parts: Option<Vec<f64>> =
        text.split(':').map(|part| part.trim().parse().ok().filter(|&part| part >= 0.0)).collect();
    let seconds = parts?.into_iter().fold(0.0, |sum, part| sum * 60.0 + part);
    let ticks = (seconds * Ticks::SECOND.0 as f64).round();
    (ticks <= LAST_TICK.0 as f64).then_some(Ticks(ticks as u64))
}
