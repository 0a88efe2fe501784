//! The editor's file: saving it, keeping a copy of unsaved work, and exporting it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::{Question, Studio};
use crate::chess::kungfu::Rules;
use crate::chess::movie::{Document, write};
use crate::show::content::Source;
use crate::show::control::Action;
use crate::show::items::{Answer, say};
use crate::show::messages::editor::{Event, MovieFile, NotSaved, Origin, Request, UnsavedWork, VideoShape};
use crate::show::messages::store::Write;
use crate::show::options::Options;
use crate::show::stage::Showing;
use crate::show::words::{answers, editor};
use crate::text::{Unplayable, editable_text, encode_like, hash};

/// Unsaved work is copied, and an export is looked at, at most this often.
const PAUSE: Duration = Duration::from_millis(500);
/// Some system or other refuses each of these in a file's name.
const NOT_IN_NAMES: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

/// What is to be done once the movie is saved.
#[derive(Clone, Copy)]
pub(super) enum AfterSave {
    Close,
    Export(VideoShape),
}

struct SaveUnderWay {
    path: PathBuf,
    bytes: Arc<[u8]>,
    text: String,
}

pub struct OpenFile {
    pub is_exporting: bool,
    stored: MovieFile,
    text: String,
    /// The text was this when it was opened or last saved.
    clean_text: String,
    /// Whether the file is known to have changed since the work on it began.
    is_stale: bool,
    /// Whether the copy of the unsaved work is behind.
    needs_copy: bool,
    pause_left: Duration,
    saving: Option<SaveUnderWay>,
    after_save: Option<AfterSave>,
    /// An export gets these flags, so that it looks and plays as the editor does.
    flags: Vec<String>,
}

impl OpenFile {
    /// A file with nothing in it yet begins with the standard position.
    pub(super) fn new(stored: MovieFile, options: &Options) -> Result<(OpenFile, Document), Unplayable> {
        let text = editable_text(stored.bytes.as_deref().unwrap_or_default());
        crate::text::refuse_wide(&text)?;
        let mut document = Document::new(&text);
        if document.is_blank() {
            document.spell_out_position();
            if options.rules != Rules::default() {
                document.set_rules(options.rules);
            }
        }
        let mut flags =
            vec![format!("--rules={}", write::rules_name(options.rules)), format!("--seed={}", options.seed)];
        flags.extend(options.pack.as_ref().map(|pack| format!("--pack={}", pack.display())));
        flags.extend(options.language.as_ref().map(|language| format!("--language={language}")));
        let text = document.text();
        let file = OpenFile {
            is_exporting: false,
            stored,
            clean_text: text.clone(),
            text,
            is_stale: false,
            needs_copy: false,
            pause_left: Duration::ZERO,
            saving: None,
            after_save: None,
            flags,
        };
        Ok((file, document))
    }

    pub(super) fn note_text(&mut self, text: String) {
        self.needs_copy |= text != self.text;
        self.text = text;
    }

    pub fn has_changes(&self) -> bool {
        self.text != self.clean_text
    }

    /// Whether the movie is on disk as it stands.
    pub fn is_saved(&self) -> bool {
        !self.has_changes() && self.stored.path.is_some() && self.stored.bytes.is_some()
    }

    pub fn name(&self) -> Option<String> {
        self.stored.path.clone().map(|path| Source::File(path).short_name())
    }

    pub fn folder(&self) -> &Path {
        &self.stored.folder
    }

    pub(super) fn suggested_name(&self, title: &str) -> String {
        match self.stored.path.as_deref().and_then(Path::file_stem) {
            Some(stem) => format!("{}-2", stem.display()),
            None => title.replace(NOT_IN_NAMES, "").trim_matches(['.', ' ']).to_owned(),
        }
    }

    pub(super) fn cancel_after_save(&mut self) {
        self.after_save = None;
    }

    pub(super) fn next_work(&self) -> Duration {
        if self.needs_copy || self.is_exporting { self.pause_left } else { Duration::MAX }
    }

    /// Work that began from an older file must still be known for that after another crash.
    fn base(&self) -> u64 {
        if self.is_stale { 0 } else { hash(self.stored.bytes.as_deref()) }
    }
}

/// Asks for the movie on screen as its file has it, or as a take if someone has played in it. Anything else on screen
/// leads to a new movie.
pub fn request_to_open(showing: Option<&Showing>, options: &Options) -> Request {
    let movie = showing.and_then(|showing| showing.item.as_movie());
    let source = showing.and_then(|showing| showing.entry.as_ref()).map(|entry| &entry.source);
    let unnamed = |text: String| Origin::Text { name: format!("{:x}", hash(&text)), bytes: text.as_bytes().into() };
    let origin = match (movie, source) {
        (None, _) => unnamed(String::new()),
        (Some(movie), _) if let Some(take) = movie.current_take() => unnamed(write::take(&take)),
        (_, Some(Source::File(path))) => Origin::File(path.clone()),
        (_, Some(source @ Source::Builtin { bytes, .. })) => {
            Origin::Text { name: source.name(), bytes: (*bytes).into() }
        }
        (Some(movie), _) => unnamed(write::take(&movie.timeline.take())),
    };
    let own = source.and_then(Source::path).map(Path::to_owned);
    Request::Open { origin, show: own.into_iter().chain(options.show.iter().map(PathBuf::from)).collect() }
}

impl Studio {
    fn request(&mut self, request: Request) {
        self.requests.push(crate::show::Request::Store(Write::Editor(request)));
    }

    /// Brings back what was never saved, as a change that can be undone.
    pub(super) fn recover(&mut self, work: UnsavedWork) {
        let is_stale = work.base != self.file.base();
        self.change_and_deselect(|document| *document = Document::new(&work.text));
        if self.file.has_changes() {
            self.file.is_stale = is_stale;
            self.answer = say(if is_stale { editor::RECOVERED_STALE } else { editor::RECOVERED });
        }
    }

    pub(super) fn look_after_file(&mut self, elapsed: Duration) {
        self.file.pause_left = self.file.pause_left.saturating_sub(elapsed);
        if self.file.next_work().is_zero() {
            self.file.pause_left = PAUSE;
            self.copy_unsaved_work();
            if self.file.is_exporting {
                self.request(Request::CheckExport);
            }
        }
    }

    fn copy_unsaved_work(&mut self) {
        if std::mem::take(&mut self.file.needs_copy) {
            let file = &self.file;
            let work = file.has_changes().then(|| UnsavedWork { text: file.text.clone(), base: file.base() });
            self.request(Request::Keep { name: file.stored.name.clone(), work });
        }
    }

    /// Closes the editor without a question. Unsaved work comes back when the movie is next opened.
    pub fn close(&mut self) {
        self.leave_prompt_for(Action::Quit);
        self.copy_unsaved_work();
        if self.file.is_exporting {
            self.request(Request::StopExport);
        }
        self.is_closed = true;
    }

    pub(super) fn ask_to_close(&mut self) {
        if self.file.has_changes() || self.file.is_exporting { self.ask(Question::Close) } else { self.close() }
    }

    pub(super) fn discard(&mut self) {
        self.file.note_text(self.file.clean_text.clone());
        self.close();
    }

    pub(super) fn ask_name(&mut self) {
        self.file.cancel_after_save();
        self.ask(Question::Name);
    }

    pub(super) fn save(&mut self, after_save: Option<AfterSave>) -> Answer {
        if self.file.is_exporting && matches!(after_save, Some(AfterSave::Export(_))) {
            return say(editor::EXPORTING);
        }
        self.file.after_save = after_save;
        match self.file.stored.path.clone() {
            Some(_) if self.file.is_stale && self.file.has_changes() => return self.refuse_to_overwrite(),
            Some(path) => self.write(path, self.file.stored.bytes.clone()),
            None => self.ask(Question::Name),
        }
        None
    }

    fn refuse_to_overwrite(&mut self) -> Answer {
        self.ask(Question::Name);
        say(editor::CHANGED_MEANWHILE)
    }

    /// The error says why the name will not do.
    pub(super) fn save_as(&mut self, name: &str) -> Result<Answer, Answer> {
        if name.is_empty() || name.starts_with('.') || name.contains(NOT_IN_NAMES) {
            return Err(say(editor::NOT_A_NAME));
        }
        let has_extension = name.to_lowercase().ends_with(".txt");
        let path = self.file.stored.folder.join(if has_extension { name.to_owned() } else { format!("{name}.txt") });
        if Some(&path) == self.file.stored.path.as_ref() {
            return Ok(self.save(self.file.after_save));
        }
        self.write(path, None);
        Ok(None)
    }

    /// A save that is asked for while another is under way is left out, and the movie still shows as unsaved.
    fn write(&mut self, path: PathBuf, expected: Option<Arc<[u8]>>) {
        if self.file.saving.is_none() {
            let text = self.file.text.clone();
            let bytes: Arc<[u8]> = encode_like(self.file.stored.bytes.as_deref().unwrap_or_default(), &text).into();
            self.request(Request::Save { path: path.clone(), bytes: Arc::clone(&bytes), expected });
            self.file.saving = Some(SaveUnderWay { path, bytes, text });
        }
    }

    pub fn receive(&mut self, event: Event) {
        self.answer = match event {
            Event::Opened(_) => return,
            Event::Saved(outcome) => self.end_save(outcome),
            Event::NotKept(why) => Some(editor::not_kept(&why)),
            Event::Exported(outcome) => {
                self.file.is_exporting = false;
                Some(editor::exported(outcome.map(|path| path.display().to_string())))
            }
        };
    }

    fn end_save(&mut self, outcome: Result<(), NotSaved>) -> Answer {
        let SaveUnderWay { path, bytes, text } = self.file.saving.take()?;
        match outcome {
            Ok(()) => {}
            Err(NotSaved::Differs) if Some(&path) == self.file.stored.path.as_ref() => {
                return self.refuse_to_overwrite();
            }
            Err(NotSaved::Differs) => {
                self.ask(Question::Name);
                return say(editor::NAME_IS_TAKEN);
            }
            Err(NotSaved::Because(why)) => {
                self.file.cancel_after_save();
                return Some(answers::saved(Err(why)));
            }
        }
        let name = path.display().to_string();
        let old_name = std::mem::replace(&mut self.file.stored.name, name.clone());
        self.request(Request::Keep { name: old_name, work: None });
        let file = &mut self.file;
        file.stored.path = Some(path.clone());
        file.stored.bytes = Some(bytes);
        file.clean_text = text;
        file.is_stale = false;
        file.needs_copy = file.has_changes();
        match file.after_save.take() {
            Some(AfterSave::Close) => self.close(),
            Some(AfterSave::Export(shape)) => {
                file.is_exporting = true;
                let flags = file.flags.iter().cloned().chain(self.flipped.then(|| "--flip".to_owned())).collect();
                self.request(Request::Export { movie: path, shape, flags });
                return say(editor::EXPORTING);
            }
            None => {}
        }
        Some(answers::saved(Ok(name)))
    }
}
