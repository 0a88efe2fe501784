//! Actions in menus, the loader and the table of games.

use std::time::Duration;

use super::{Answer, say};
use crate::control::{Action, Sheet};
use crate::show::Player;
use crate::show::playlist::Kind;
use crate::show::sheets::{self, Choice, Contents, Games, Loader, Overlay};
use crate::show::stage::Stage;
use crate::source::Source;

const DOUBLE_CLICK: Duration = Duration::from_millis(600);

impl Player {
    fn open_sheet(&mut self, sheet: Sheet) -> Answer {
        let bindings = &self.options.bindings;
        let (contents, list) = match sheet {
            Sheet::Menu => (Contents::Fixed, sheets::menu(self.stage(), bindings, |action| self.applies(action))),
            Sheet::Help => (Contents::Fixed, sheets::help(bindings, |action| self.allows(action))),
            Sheet::NewGame => (Contents::Fixed, sheets::new_game()),
            Sheet::Loader if self.is_locked() => (Contents::Fixed, Loader::within_show(self.playlist.entries())),
            Sheet::Loader => {
                let mut loader = Loader::new(
                    self.playlist.current().map(|(_, entry)| &entry.source),
                    self.options.saved_movies.clone(),
                );
                let list = loader.browse(loader.place.clone());
                (Contents::Loader(loader), list)
            }
            Sheet::Games if !self.applies(Action::Open(sheet)) => return say("The show has no PGN games"),
            Sheet::Games => {
                let game = if let Some(Stage::Game(game)) = self.stage() { Some(game.number) } else { None };
                let (games, list) = Games::open(self.playlist.current().map(|(entry, _)| entry).zip(game));
                (Contents::Games(games), list)
            }
        };
        (self.overlay, self.last_click, self.toast) = (Some(Overlay { sheet, list, contents }), None, None);
        None
    }

    pub(super) fn act_on_sheet(&mut self, action: Action) -> Answer {
        self.refresh();
        let open = self.overlay.as_ref().map(|overlay| overlay.sheet);
        match action {
            Action::Open(sheet) if open != Some(sheet) => return self.open_sheet(sheet),
            Action::Filter if open != Some(Sheet::Games) => {
                return self.open_sheet(Sheet::Games).or_else(|| self.act_on_sheet(action));
            }
            _ => {}
        }
        let Overlay { list, contents, sheet } = self.overlay.as_mut()?;
        match (action, contents) {
            (Action::Scroll(rows), _) => list.scroll(rows),
            (Action::ClickRow(row), _) => {
                list.selected = row;
                let last = self.last_click.replace((row, self.clock));
                if *sheet != Sheet::Loader
                    || last.is_some_and(|(same, at)| same == row && self.clock - at < DOUBLE_CLICK)
                {
                    return self.choose();
                }
            }
            (Action::Choose, _) => return self.choose(),
            (Action::Filter, Contents::Games(games)) => games.edit_filter(list, |filter| *filter = Some(String::new())),
            (Action::Type(c), Contents::Games(games)) => games.edit_filter(list, |filter| {
                filter.iter_mut().filter(|text| text.len() < 60).for_each(|text| text.push(c))
            }),
            (Action::Erase, Contents::Games(games)) => {
                games.edit_filter(list, |filter| _ = filter.as_mut().map(String::pop))
            }
            (Action::Cancel, Contents::Games(games)) if games.is_typing() => {
                games.edit_filter(list, |filter| *filter = None)
            }
            (Action::Erase, Contents::Loader(loader)) => *list = loader.browse(loader.up()),
            (Action::Open(_) | Action::Cancel | Action::Back, _) => self.overlay = None,
            _ => {}
        }
        None
    }

    fn choose(&mut self) -> Answer {
        self.last_click = None;
        let Overlay { list, contents, .. } = self.overlay.as_mut()?;
        match (list.row(list.selected)?.choice.clone(), contents) {
            (Choice::Browse(place), Contents::Loader(loader)) => *list = loader.browse(place),
            (Choice::Act(action), _) => {
                self.overlay = None;
                // From the menu, a restart is meant even in a pause.
                self.paused &= action != Action::Restart;
                self.act(action);
            }
            (Choice::Open(source), _) => return self.open_source(source),
            (Choice::Game { entry, game }, _) => {
                self.overlay = None;
                self.playlist.go_to(entry, Some(game));
            }
            (Choice::Browse(_) | Choice::Nothing, _) => {}
        }
        None
    }

    fn open_source(&mut self, source: Source) -> Answer {
        if let Err(why) = Kind::of(&source) {
            return Some(why.located_in(&source.title()));
        }
        self.overlay = None;
        self.playlist.open(source);
        None
    }
}
