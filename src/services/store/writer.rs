//! Writing while the show runs. A memory card can take a second to flush, so a thread does it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};

use super::editor::EditorFiles;
use super::files::{self, Folders};
use super::recovered::Recovered;
use super::{pads, records};
use crate::show::messages::store::Write;

pub enum WriteResult {
    /// This answers [`Write::Movie`] and [`Write::Game`].
    Saved(Result<PathBuf, String>),
    Editor(crate::show::messages::editor::Event),
    Log(String),
    /// A recovery copy that the disk has refused, which only the log can still hold.
    Unwritten {
        take: u64,
        text: String,
        why: String,
    },
    Done,
}

pub struct Store {
    folders: Folders,
    /// The thread starts with the first write.
    channels: Option<(Sender<Write>, Receiver<WriteResult>)>,
    unanswered: usize,
}

impl Store {
    pub fn new(folders: Folders) -> Store {
        Store { folders, channels: None, unanswered: 0 }
    }

    pub fn is_writing(&self) -> bool {
        self.unanswered > 0
    }

    pub fn write(&mut self, write: Write) {
        let (writes, _) = self.channels.get_or_insert_with(|| start_thread(self.folders.clone()));
        self.unanswered += usize::from(writes.send(write).is_ok());
    }

    /// What became of the oldest write. None if there is none, or if it is not done and `waits` is false.
    pub fn take_outcome(&mut self, waits: bool) -> Option<WriteResult> {
        let (_, outcomes) = self.channels.as_ref().filter(|_| self.is_writing())?;
        let outcome = if waits { outcomes.recv().ok() } else { outcomes.try_recv().ok() }?;
        self.unanswered -= 1;
        Some(outcome)
    }
}

/// What the thread keeps from one write to the next.
struct Memory {
    takes: Recovered,
    games: Recovered,
    editor: EditorFiles,
}

fn start_thread(folders: Folders) -> (Sender<Write>, Receiver<WriteResult>) {
    let (write_sender, writes) = mpsc::channel();
    let (outcomes, outcome_receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut memory =
            Memory { takes: Recovered::takes(), games: Recovered::games(), editor: EditorFiles::default() };
        for write in writes {
            let _ = outcomes.send(carry_out(write, &folders, &mut memory));
        }
    });
    (write_sender, outcome_receiver)
}

fn carry_out(write: Write, folders: &Folders, memory: &mut Memory) -> WriteResult {
    fn known(folder: &Option<PathBuf>) -> io::Result<&Path> {
        folder.as_deref().ok_or_else(|| io::Error::other("there is no home folder"))
    }
    let save_state = |save: &dyn Fn(&Path) -> io::Result<()>, warning: &str| match known(&folders.state).and_then(save)
    {
        Ok(()) => WriteResult::Done,
        Err(error) => WriteResult::Log(format!("{warning}: {error}")),
    };
    let save_new = |stem: &str, extension: &str, text: &str| {
        let saved = known(&folders.saved_movies).and_then(|folder| files::save_new(folder, stem, extension, 1, text));
        WriteResult::Saved(saved.map_err(|error| error.kind().to_string()))
    };
    match write {
        Write::Bookmark(bookmark) => save_state(
            &|folder| bookmark.save(folder),
            "the place in the show cannot be stored, so a restart begins anew",
        ),
        Write::Pads(layouts) => save_state(
            &|folder| pads::save(&layouts, folder),
            "the pad's buttons cannot be stored, so a restart forgets them",
        ),
        Write::League(league) => save_state(&|folder| league.save(folder), "the league cannot be stored"),
        Write::Clock(offset) => save_state(&|folder| offset.save(folder), "the clock's correction cannot be stored"),
        Write::Records(book) => save_state(&|folder| records::save(&book, folder), "the records cannot be stored"),
        Write::Editor(request) => {
            memory.editor.carry_out(request, folders).map_or(WriteResult::Done, WriteResult::Editor)
        }
        Write::Movie(text) => save_new("take", "txt", &text),
        Write::Game(text) => save_new("game", "pgn", &text),
        Write::GameRecovery { game, text } => {
            match known(&folders.state).and_then(|folder| memory.games.keep(&folder.join("recovered"), game, &text)) {
                Ok(Some(path)) => {
                    WriteResult::Log(format!("a copy of the game with your changes is in {}", path.display()))
                }
                Ok(None) => WriteResult::Done,
                Err(error) => WriteResult::Log(format!("no copy of your changes to the game can be kept: {error}")),
            }
        }
        Write::Recovery { take, text } => {
            match known(&folders.state).and_then(|folder| memory.takes.keep(&folder.join("recovered"), take, &text)) {
                Ok(Some(path)) => WriteResult::Log(format!("a copy of the unsaved take is in {}", path.display())),
                Ok(None) => WriteResult::Done,
                Err(error) => WriteResult::Unwritten { take, text, why: error.kind().to_string() },
            }
        }
    }
}
