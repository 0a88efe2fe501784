//! The editor of movies. It changes a [`Document`], and shows the result with the player's own [`MovieItem`].
//!
//! While it is open the show waits, and [`Studio::act`] gets every action.

mod board;
mod clips;
mod field;
mod history;
mod keys;
mod outline;
mod playhead;
mod prompt;
mod rehearsal;
mod saving;

use std::rc::Rc;
use std::time::Duration;

use shakmaty::Square;

pub use self::clips::Drag;
pub use self::field::TextField;
use self::history::History;
use self::outline::Outline;
pub use self::outline::{Clip, ClipKind, Fate, Lane};
pub use self::playhead::Viewport;
pub use self::prompt::{Prompt, Question};
use self::saving::OpenFile;
pub use self::saving::request_to_open;
use super::control::{Action, BoardTool, Direction, EditAction, Tool};
use super::fade::EVERY_FRAME;
use super::items::{Answer, MovieItem, say};
use super::messages::Request;
use super::messages::editor::{MAX_LINES, MAX_MIB, MovieFile};
use super::options::Options;
use super::words::{answers, editor};
use crate::chess::kungfu::{Rules, Tick, Ticks};
use crate::chess::movie::{Document, Ink, Timeline, write};
use crate::chess::pgn::travel::Spot;
use crate::text::{Problem, Unplayable};

pub struct Studio {
    /// This is the movie at the playhead.
    pub movie: MovieItem,
    pub outline: Outline,
    /// These lines are not understood, and are kept as they are.
    pub problems: Vec<Problem>,
    pub playhead: Tick,
    pub viewport: Viewport,
    pub is_playing: bool,
    pub flipped: bool,
    /// This indexes the outline's clips.
    pub selected: Option<usize>,
    pub drag: Option<Drag>,
    pub tool: BoardTool,
    pub ink: Ink,
    /// What a click on the board puts there or takes away, while pieces are being set up.
    pub brush: Option<Tool>,
    /// An arrow that is being drawn has its first square, and the pointer's place.
    pub arrow: Option<(Square, Spot)>,
    pub prompt: Option<Prompt>,
    /// The answer to the last action stays until the next.
    pub answer: Answer,
    pub history: History,
    pub file: OpenFile,
    /// Once this is set, the player drops the editor.
    pub is_closed: bool,
    document: Document,
    /// Playing stops at the end, unless it began there so that more can be recorded.
    stops_at_end: bool,
    /// These rules count for a movie that names none.
    default_rules: Rules,
    seed: u64,
    requests: Vec<Request>,
}

impl Studio {
    /// The error says why the file cannot be edited.
    pub fn open(mut file: MovieFile, options: &Options) -> Result<Studio, Unplayable> {
        let unsaved = file.unsaved.take();
        let (file, document) = OpenFile::new(file, options)?;
        let timeline = Timeline::new(Rc::default(), options.rules, options.seed);
        let mut studio = Studio {
            movie: MovieItem::new(timeline, String::new()),
            outline: Outline::default(),
            problems: Vec::new(),
            playhead: Tick::ZERO,
            viewport: Viewport::default(),
            is_playing: false,
            flipped: options.flip,
            selected: None,
            drag: None,
            tool: BoardTool::Move,
            ink: Ink::Green,
            brush: None,
            arrow: None,
            prompt: None,
            answer: None,
            history: History::default(),
            file,
            is_closed: false,
            document: Document::default(),
            stops_at_end: true,
            default_rules: options.rules,
            seed: options.seed,
            requests: Vec::new(),
        };
        studio.load(document)?;
        if let Some(work) = unsaved {
            studio.recover(work);
        }
        studio.viewport = Viewport::for_length(studio.outline.end);
        Ok(studio)
    }

    /// Makes a document the one that is shown. An error changes nothing.
    fn load(&mut self, document: Document) -> Result<(), Unplayable> {
        let text = document.text();
        if document.line_count() > MAX_LINES || text.len() as u64 > MAX_MIB << 20 {
            return Err(Unplayable::new(editor::over_the_limit(MAX_LINES, MAX_MIB)));
        }
        let (script, problems) = document.script()?;
        let script = Rc::new(script);
        self.outline = Outline::new(&document, &script, self.default_rules, self.seed);
        let title = script.title.clone().unwrap_or_default();
        self.movie = MovieItem::new(Timeline::new(script, self.default_rules, self.seed), title);
        self.movie.seek(self.playhead);
        self.problems = problems;
        self.document = document;
        self.selected = None;
        self.drag = None;
        self.file.note_text(text);
        Ok(())
    }

    /// Makes one change that can be undone. `edit` returns the line whose clip is to be selected afterwards.
    fn change(&mut self, edit: impl FnOnce(&mut Document) -> Option<usize>) -> Answer {
        let mut document = self.document.clone();
        let line = edit(&mut document);
        if document.script().is_err() {
            document.spell_out_position();
        }
        if document != self.document {
            let before = self.document.text();
            let faults_before = self.outline.faults().count();
            if let Err(why) = self.load(document) {
                return Some(why.message);
            }
            self.history.record(&before, &self.document.text(), self.playhead);
            self.select_line(line);
            if self.outline.faults().count() > faults_before {
                return self.outline.faults().next().map(|(_, clip)| editor::describe(clip));
            }
        }
        None
    }

    fn select_line(&mut self, line: Option<usize>) {
        self.selected = line.and_then(|line| self.outline.clips.iter().position(|clip| clip.lines.contains(&line)));
    }

    fn step_history(&mut self, direction: Direction) -> Answer {
        let text = self.document.text();
        let (step, nothing) = match direction {
            Direction::Back => (self.history.undo(&text), answers::NOTHING_TO_UNDO),
            Direction::Forward => (self.history.redo(&text), editor::NOTHING_TO_REDO),
        };
        let Some((text, playhead)) = step else { return say(nothing) };
        self.is_playing = false;
        self.go_to(playhead);
        self.load(Document::new(&text)).err().map(|why| why.message)
    }

    pub fn rules(&self) -> Rules {
        self.movie.run().script().rules.unwrap_or(self.default_rules)
    }

    pub fn selected_clip(&self) -> Option<&Clip> {
        self.outline.clips.get(self.selected?)
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn act(&mut self, action: Action) {
        let is_gesture = matches!(action, Action::Point { .. } | Action::Release(_))
            || matches!(action, Action::Editor(EditAction::Slide(_) | EditAction::Drop));
        let answer = match action {
            Action::Editor(EditAction::Key { key, shift, repeat }) => self.press(key, shift, repeat),
            // Keeping the words may add a clip, and the click would then land on another.
            Action::Editor(EditAction::Press { clip: Some(_), .. }) if self.prompt.is_some() => self.confirm(),
            _ if is_gesture => self.carry_out(action),
            _ => self.leave_prompt_for(action).or_else(|| self.carry_out(action)),
        };
        if answer.is_some() || !is_gesture {
            self.answer = answer;
        }
    }

    fn carry_out(&mut self, action: Action) -> Answer {
        match action {
            Action::Editor(action) => return self.edit(action),
            Action::Point { spot, .. } => self.point(spot),
            Action::Grab(square) => return self.grab(square),
            Action::Release(square) => return self.release(square),
            Action::Keep => return say(editor::ALL_IS_KEPT),
            Action::Forget => {
                self.go_to(Tick::ZERO);
                return self.change_and_deselect(Document::keep_only_setup).or(say(answers::FORGOTTEN));
            }
            Action::PrintMovie => {
                self.requests.push(Request::Print(self.document.text()));
                return say(answers::MOVIE_PRINTED);
            }
            Action::PrintPosition => {
                self.requests.push(Request::Print(write::position(self.movie.run().board())));
                return say(answers::POSITION_PRINTED);
            }
            Action::Paste => self.requests.push(Request::Paste),
            Action::Fullscreen => self.requests.push(Request::ToggleFullscreen),
            Action::Quit => self.requests.push(Request::Quit),
            _ => {}
        }
        None
    }

    /// Makes a change after which nothing is selected.
    fn change_and_deselect(&mut self, edit: impl FnOnce(&mut Document)) -> Answer {
        self.change(|document| {
            edit(document);
            None
        })
    }

    fn edit(&mut self, action: EditAction) -> Answer {
        match action {
            EditAction::Key { .. } => {}
            EditAction::Play => self.toggle_playing(),
            EditAction::Restart => {
                self.go_to(Tick::ZERO);
                self.is_playing = false;
                self.toggle_playing();
            }
            EditAction::Step(ticks) => self.stop_at(shifted(self.playhead, ticks)),
            EditAction::StepToMark(direction) => self.step_to_mark(direction),
            EditAction::Jump(Direction::Back) => self.stop_at(Tick::ZERO),
            EditAction::Jump(Direction::Forward) => self.stop_at(self.outline.end),
            EditAction::GoTo(tick) => self.stop_at(tick),
            EditAction::Zoom(direction) => self.viewport.zoom(direction, self.playhead),
            EditAction::Scroll(notches) => self.viewport.scroll(notches, self.outline.end.max(self.playhead)),
            EditAction::Flip => self.flipped = !self.flipped,

            EditAction::Press { clip, share } => self.begin_drag(clip, share),
            EditAction::Slide(share) => self.slide(share),
            EditAction::Drop => return self.end_drag(),
            EditAction::BeginDrawing(square) => self.arrow = Some((square, square.into())),
            EditAction::Select(direction) => self.select_neighbour(direction),
            EditAction::SelectFault => return self.select_fault(),
            EditAction::Delete => return self.delete(),
            EditAction::Nudge(ticks) => return self.nudge(ticks),
            EditAction::Align(grip) => return self.move_selected(grip, self.playhead),
            EditAction::ToggleTry => return self.toggle_try(),

            EditAction::Tool(tool) => self.take_tool(tool),
            EditAction::Ink(ink) => return self.choose_ink(ink),
            EditAction::Palette(brush) => self.brush = Some(brush).filter(|&brush| self.brush != Some(brush)),
            EditAction::ClearBoard => return self.set_position(&[]),
            EditAction::StandardPosition => return self.set_standard_position(),
            EditAction::Pace(direction) => return self.step_pace(direction),
            EditAction::Rest(direction) => return self.step_rest(direction),
            EditAction::NextRules => {
                let rules = if self.rules() == Rules::Strict { Rules::Shizmoo } else { Rules::Strict };
                return self.change_and_deselect(|document| document.set_rules(rules));
            }

            EditAction::TypeTitle => self.ask(Question::Title),
            EditAction::TypeCaption => self.type_caption(false),
            EditAction::NewCaption => self.type_caption(true),
            EditAction::AskTime if self.selected.is_none() => return say(editor::SELECT_FIRST),
            EditAction::AskTime => self.ask(Question::Time),
            EditAction::AskInsert => self.ask(Question::Insert),
            EditAction::AskCut => self.ask(Question::Cut),
            EditAction::AskName => self.ask_name(),
            EditAction::AskExport => self.ask(Question::Export),
            EditAction::Help => self.ask(Question::Help),
            EditAction::Confirm => return self.confirm(),
            EditAction::Cancel => self.cancel(),

            EditAction::Undo => return self.step_history(Direction::Back),
            EditAction::Redo => return self.step_history(Direction::Forward),
            EditAction::Save => return self.save(None),
            EditAction::Export(shape) => return self.save(Some(saving::AfterSave::Export(shape))),
            EditAction::SaveAndClose => return self.save(Some(saving::AfterSave::Close)),
            EditAction::Close => self.ask_to_close(),
            EditAction::Discard => self.discard(),
        }
        None
    }

    pub fn pass(&mut self, elapsed: Duration) {
        if self.is_playing {
            self.play(elapsed);
        }
        self.look_after_file(elapsed);
    }

    /// How long the picture stays as it is, unless an event comes.
    pub fn next_change(&self) -> Duration {
        if self.is_playing { EVERY_FRAME } else { self.file.next_work() }
    }
}

fn shifted(tick: Tick, by: i64) -> Tick {
    if by < 0 { tick - Ticks(by.unsigned_abs()) } else { tick + Ticks(by.unsigned_abs()) }
}
