//! The editor. The first part of an input is a movie, and each pair of bytes after it is something that a person does.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use shakmaty::Square;

use super::DIVIDER;
use super::show::check_log;
use crate::app::harness::monkey::Monkey;
use crate::app::harness::rig::{Rig, setup_of};
use crate::chess::kungfu::Tick;
use crate::chess::movie::{self, Document};
use crate::show::control::{Action, Direction, EditAction, Grip, Key};
use crate::show::messages::editor::{self, MovieFile};
use crate::show::studio::Studio;
use crate::show::{Event, Options, Request};
use crate::text::{editable_text, encode_like, hash};

const MAX_ACTIONS: usize = 40;

thread_local! {
    static RIG: RefCell<Rig> = RefCell::new(Rig::new(&[], 320, 180));
}

fn file_and_actions(bytes: &[u8]) -> (MovieFile, impl Iterator<Item = Action>) {
    let (text, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == DIVIDER).unwrap_or(bytes.len()));
    let file =
        MovieFile { name: "a.txt".into(), path: None, folder: PathBuf::new(), bytes: Some(text.into()), unsaved: None };
    let pairs = rest.get(1..).unwrap_or_default().as_chunks().0;
    (file, pairs.iter().take(MAX_ACTIONS).map(|&[kind, value]| action(kind, value)))
}

fn action(kind: u8, value: u8) -> Action {
    use EditAction::{AskTime, ClearBoard, Delete, NextRules, Pace, Rest, StandardPosition, ToggleTry};
    let (square, share) = (Square::new(u32::from(value % 64)), f32::from(value) / 255.0);
    let grip = [Grip::Whole, Grip::Start, Grip::Stop][usize::from(value % 3)];
    let way = if value.is_multiple_of(2) { Direction::Forward } else { Direction::Back };
    Action::Editor(match kind {
        b'g' => return Action::Grab(square),
        b'r' => return Action::Release(Some(square).filter(|_| value < 128)),
        b'a' => EditAction::BeginDrawing(square),
        b'p' => EditAction::Press { clip: Some((usize::from(value % 8), grip)), share },
        b's' => EditAction::Slide(share),
        b'd' => EditAction::Drop,
        b'j' => EditAction::GoTo(Tick(u64::from(value) * 10)),
        b'e' => EditAction::Confirm,
        b'n' => EditAction::Select(way),
        b'o' => {
            let others = [Delete, ToggleTry, ClearBoard, StandardPosition, Pace(way), Rest(way), NextRules, AskTime];
            others[usize::from(value / 2) % others.len()]
        }
        _ => EditAction::Key { key: Key::Char(value.into()), shift: value.is_ascii_uppercase(), repeat: false },
    })
}

/// A file that is opened and saved is the same, and the editor reads it as the show does.
pub fn document(bytes: &[u8]) {
    let text = editable_text(bytes);
    let document = Document::new(&text);
    assert_eq!(encode_like(bytes, &document.text()), bytes);
    if crate::text::refuse_wide(&text).is_ok() {
        assert_eq!(document.script().ok(), movie::read(&text.replace('\u{feff}', "")).ok());
    }
    let longer = text + "\ntxt Ж é 棋 5\n";
    assert_eq!(editable_text(&encode_like(bytes, &longer)), longer, "what was typed is saved");
}

/// No edit writes a line that cannot be read, and all edits can be undone and done again.
pub fn edits(bytes: &[u8]) {
    let (file, actions) = file_and_actions(bytes);
    let Ok(mut studio) = Studio::open(file, &Options::default()) else { return };
    let (original, problems) = (text_of(&mut studio), studio.problems.len());
    for action in actions {
        studio.act(action);
    }
    studio.act(EditAction::Cancel.into());
    let edited = text_of(&mut studio);
    assert!(studio.problems.len() <= problems, "{edited}\n{:?}", studio.problems);
    let mut steps = 0;
    while studio.history.can_undo() {
        studio.act(EditAction::Undo.into());
        steps += 1;
    }
    assert_eq!(text_of(&mut studio), original);
    for _ in 0..steps {
        studio.act(EditAction::Redo.into());
    }
    assert_eq!(text_of(&mut studio), edited);
}

fn text_of(studio: &mut Studio) -> String {
    studio.act(Action::PrintMovie);
    let printed = |request| if let Request::Print(text) = request { Some(text) } else { None };
    studio.take_requests().into_iter().rev().find_map(printed).expect("the movie is printed")
}

/// The same in a whole show, which draws the editor and has it clicked at random. Nothing is saved, for want of a store.
pub fn on_screen(bytes: &[u8]) {
    let (file, actions) = file_and_actions(bytes);
    let mut monkey = Monkey::new(hash(bytes));
    RIG.with_borrow_mut(|rig| {
        let setup = setup_of(&[Path::new("builtin:begin")], Options::default());
        rig.work_limit = 0;
        rig.session.restart(setup.options, setup.library);
        rig.send(Event::Editor(editor::Event::Opened(Ok(file))));
        // Once the editor is closed, random keys could lead out into this machine's folders.
        for action in actions.take(MAX_ACTIONS / 4) {
            if rig.session.player().state().studio.is_none() {
                break;
            }
            monkey.poke(rig);
            rig.send(Event::Action(action));
            rig.advance(Duration::from_millis(300));
            rig.draw();
        }
        check_log(rig);
    });
}
