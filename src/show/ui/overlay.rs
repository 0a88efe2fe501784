//! A list that is open, and how it answers actions.

use std::time::Duration;

use super::browser::FileBrowser;
use super::games::OpenGameTable;
use super::list::{Choice, List};
use crate::show::ShowTime;
use crate::show::control::{Action, ListKind};
use crate::show::messages::{Request, library};

const DOUBLE_CLICK: Duration = Duration::from_millis(600);

pub enum Contents {
    Fixed,
    FileBrowser(FileBrowser),
    Games(OpenGameTable),
}

pub struct Overlay {
    pub kind: ListKind,
    pub list: List,
    contents: Contents,
    /// The last click's row and time tell a double click.
    last_click: Option<(usize, ShowTime)>,
}

impl Overlay {
    pub fn new(kind: ListKind, list: List, contents: Contents) -> Overlay {
        Overlay { kind, list, contents, last_click: None }
    }

    /// Returns what is left for the player to do.
    pub fn act(&mut self, action: Action, clock: ShowTime, requests: &mut Vec<Request>) -> Option<Choice> {
        let list = &mut self.list;
        match (action, &mut self.contents) {
            // Only the pad that is being set up moves through its prompts.
            (Action::Scroll(_) | Action::ClickRow(_) | Action::Choose, _) if self.kind == ListKind::PadSetup => {}
            (Action::Scroll(rows), Contents::Games(games)) => {
                list.scroll(rows);
                requests.push(games.query(list));
            }
            (Action::Scroll(rows), _) => list.scroll(rows),
            (Action::ClickRow(row), _) => {
                list.selected = row;
                let last_click = self.last_click.replace((row, clock));
                let is_double = last_click.is_some_and(|(same, at)| same == row && clock - at < DOUBLE_CLICK);
                if is_double || self.kind != ListKind::FileBrowser {
                    return self.choose(requests);
                }
            }
            (Action::Choose, _) => return self.choose(requests),
            (Action::Type(c), Contents::Games(games)) => {
                requests.push(games.edit_filter(list, |filter| filter.push(c)))
            }
            (Action::Erase, Contents::Games(games)) => {
                requests.push(games.edit_filter(list, |filter| _ = filter.pop()))
            }
            (Action::Cancel, Contents::Games(games)) if games.is_filtered() => {
                requests.push(games.edit_filter(list, String::clear))
            }
            (Action::Erase, Contents::FileBrowser(browser)) => browser.go_to(browser.up(), list, requests),
            (Action::Open(_) | Action::Cancel | Action::Back, _) => return Some(Choice::Close),
            _ => {}
        }
        None
    }

    fn choose(&mut self, requests: &mut Vec<Request>) -> Option<Choice> {
        self.last_click = None;
        match (self.list.row(self.list.selected)?.choice.clone(), &mut self.contents) {
            (Choice::Browse(location), Contents::FileBrowser(browser)) => {
                browser.go_to(location, &mut self.list, requests);
                None
            }
            (choice, _) => Some(choice),
        }
    }

    pub fn receive(&mut self, event: library::Event) {
        match (event, &mut self.contents) {
            (library::Event::Folder(listing), Contents::FileBrowser(browser)) => self.list = browser.receive(listing),
            (library::Event::Games(page), Contents::Games(games)) => games.receive(page, &mut self.list),
            _ => {}
        }
    }
}
