//! What each action does. Every one answers on screen.

use std::rc::Rc;
use std::time::Duration;

use shakmaty::EnPassantMode;
use shakmaty::fen::Fen;

use super::playlist::Kind;
use super::sheets::{self, Choice, Contents, Games, Loader, Overlay};
use super::speed::{self, factor_text};
use super::stage::{GameStage, Life, MovieStage, Stage};
use super::{Player, Request, count_of};
use crate::control::{Action, Opponent, Sheet, Way};
use crate::kungfu::{Settings, Tick, Ticks};
use crate::movie::{self, PlaySpeed, Timeline, write};
use crate::source::Source;

const POINTER_TIME: Duration = Duration::from_secs(3);
const DOUBLE_CLICK: Duration = Duration::from_millis(600);
const SKIP: Ticks = Ticks(500);
pub const NO_SHIZMOO: &str = "Shizmoo's own syntax is not supported, for want of a sample";

/// The message that answers an action, if the picture does not.
type Answer = Option<String>;

fn say(text: &str) -> Answer {
    Some(text.to_owned())
}

impl Player {
    pub fn act(&mut self, action: Action) {
        if let Action::Point { at, spot } = action {
            self.pointer = Some((at, Life::sudden(POINTER_TIME)));
            return self.movie().into_iter().for_each(|movie| movie.drag(spot));
        }
        self.pointer.iter_mut().for_each(|(_, life)| *life = Life::sudden(POINTER_TIME));
        self.stage_mut().into_iter().for_each(Stage::dismiss_banner);
        let answer = match action {
            _ if !self.allows(action) => say("This screen is locked"),
            Action::Open(_)
            | Action::Filter
            | Action::Type(_)
            | Action::Erase
            | Action::Scroll(_)
            | Action::Choose
            | Action::ClickRow(_) => self.act_on_sheet(action),
            Action::Cancel | Action::Back if self.overlay.is_some() => self.act_on_sheet(action),
            _ => {
                self.overlay = None;
                self.act_on_show(action)
            }
        };
        answer.into_iter().for_each(|message| self.tell(message));
    }

    /// Visitors to a locked screen may not quit, save or leave the show.
    fn allows(&self, action: Action) -> bool {
        !self.options.locked
            || !matches!(
                action,
                Action::Quit
                    | Action::Save
                    | Action::Fullscreen
                    | Action::PrintMovie
                    | Action::PrintPosition
                    | Action::PrintShizmoo
                    | Action::Debug
            )
    }

    /// Whether an action belongs in the menu now.
    fn applies(&self, action: Action) -> bool {
        let movie = if let Some(Stage::Movie(movie)) = self.stage() { Some(movie) } else { None };
        self.allows(action)
            && match action {
                Action::JoinIn | Action::StandardSettings | Action::FastSettings | Action::Forget | Action::Save => {
                    movie.is_some()
                }
                Action::Keep => movie.is_some_and(|movie| movie.has_inputs()),
                Action::Undo => movie.is_some_and(|movie| movie.can_undo()),
                Action::NextFile => !self.playlist.is_alone(),
                Action::Open(Sheet::Games) => self.playlist.entries().iter().any(|entry| entry.kind == Kind::Pgn),
                _ => true,
            }
    }

    fn act_on_show(&mut self, action: Action) -> Answer {
        match action {
            Action::Slow | Action::Fast | Action::SkipAhead | Action::Restart if self.paused => {
                say("Paused: resume first")
            }
            Action::Slow => self.choose_speed(PlaySpeed::SLOW),
            Action::Fast => self.choose_speed(if self.chosen_speed == Some(PlaySpeed::FAST) {
                PlaySpeed::FASTER
            } else {
                PlaySpeed::FAST
            }),
            Action::Slower => self.choose_speed(speed::step(self.speed(), Way::Back)),
            Action::Faster => self.choose_speed(speed::step(self.speed(), Way::Forth)),
            Action::Standard => {
                (self.paused, self.chosen_speed, self.options.speed) = (false, None, PlaySpeed::STANDARD);
                say("Standard speed")
            }
            Action::Pause => {
                self.paused = !self.paused;
                self.movie().map(MovieStage::empty_hand);
                // The panel says "Paused", so that a paused picture is still at once.
                self.toast = None;
                None
            }
            Action::Item(way) => {
                self.playlist.go(way);
                None
            }
            Action::NextFile => {
                self.playlist.go_to_next_file();
                None
            }
            Action::Flip => {
                self.options.flip = !self.options.flip;
                self.showing.iter_mut().for_each(|showing| showing.flipped = !showing.flipped);
                None
            }
            Action::Helperlines(way) => {
                self.helperlines = self.helperlines.neighbour(way);
                Some(format!("Helperlines: {}", self.helperlines.description()))
            }
            Action::Debug => {
                self.debug = !self.debug;
                None
            }
            Action::PrintShizmoo => {
                self.requests.push(Request::Log(NO_SHIZMOO.to_owned()));
                say(NO_SHIZMOO)
            }
            Action::NewGame { opponent, fast } => self.start_game(opponent, fast),
            Action::Fullscreen => self.request(Request::ToggleFullscreen),
            Action::Quit => self.request(Request::Quit),
            Action::Cancel | Action::Back => self.go_back(action),
            _ => self.act_on_stage(action),
        }
    }

    fn request(&mut self, request: Request) -> Answer {
        self.requests.push(request);
        None
    }

    fn choose_speed(&mut self, speed: PlaySpeed) -> Answer {
        self.chosen_speed = Some(speed);
        Some(format!("Speed {}", factor_text(speed)))
    }

    fn go_back(&mut self, action: Action) -> Answer {
        let speed = self.speed();
        let went_back = match self.stage_mut() {
            Some(Stage::Movie(movie)) => movie.empty_hand(),
            Some(Stage::Game(game)) => game.leave_variation(speed),
            _ => false,
        };
        if !went_back && !std::mem::take(&mut self.debug) && action == Action::Back {
            self.act(Action::Quit);
        }
        None
    }

    fn start_game(&mut self, opponent: Opponent, fast: bool) -> Answer {
        let mut text = String::from(
            "txt No turns: move any piece that is not resting, and take the king. With a pad, A picks and places, L and R jump, and X finds a capture. 0\n",
        );
        if fast {
            text += "+ setgamespeed 0.1 0\n+ setdelaytime 0.1 0\n";
        }
        let title = match opponent {
            Opponent::Computer(level) => {
                // It waits for the title to go, and for the visitor to find the pieces.
                text += &format!("+ computerplayer black {} 300\n", level.name());
                "You against the computer"
            }
            Opponent::Friend => "A game for two",
        };
        let (script, _) = movie::read(&format!("# title: {title}\n{text}")).ok()?;
        self.chosen_speed = Some(PlaySpeed::STANDARD);
        let mut stage = MovieStage::new(
            Timeline::new(Rc::new(script), self.options.rules, self.next_seed()),
            title.to_owned(),
            self.speeds(),
        );
        stage.offer_cursors();
        if opponent != Opponent::Friend {
            stage.cursors.black = None;
        }
        self.begin(Stage::Movie(Box::new(stage)), Rc::default(), None);
        self.showing.iter_mut().for_each(|showing| showing.flipped = false);
        None
    }

    fn act_on_stage(&mut self, action: Action) -> Answer {
        if action == Action::StandardSettings {
            self.chosen_speed = None;
        }
        let speed = self.speed();
        let showing = self.showing.as_mut()?;
        let (paused, requests) = (&mut self.paused, &mut self.requests);
        match &mut showing.stage {
            Stage::Movie(movie) => act_on_movie(movie, action, showing.flipped, paused, requests),
            Stage::Game(game) => act_on_game(game, action, speed, paused, requests),
            Stage::Notice { .. } => None,
        }
    }

    fn open_sheet(&mut self, sheet: Sheet) -> Answer {
        let bindings = &self.options.bindings;
        let (contents, list) = match sheet {
            Sheet::Menu => (Contents::Fixed, sheets::menu(self.stage(), bindings, |action| self.applies(action))),
            Sheet::Help => (Contents::Fixed, sheets::help(bindings, |action| self.allows(action))),
            Sheet::NewGame => (Contents::Fixed, sheets::new_game()),
            Sheet::Loader if self.options.locked => (Contents::Fixed, Loader::within_show(self.playlist.entries())),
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

    fn act_on_sheet(&mut self, action: Action) -> Answer {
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

fn act_on_movie(
    movie: &mut MovieStage,
    action: Action,
    flipped: bool,
    paused: &mut bool,
    requests: &mut Vec<Request>,
) -> Answer {
    let mut print = |text: String, what: &str| {
        requests.push(Request::Print(text));
        Some(format!("The {what} was printed to the terminal"))
    };
    match action {
        Action::Restart => {
            return say(if movie.restart() { "Restarted: u brings your moves back" } else { "Restarted" });
        }
        Action::SkipAhead => {
            movie.step(Way::Forth, SKIP);
            return say("5 seconds ahead");
        }
        Action::Step(way) => movie.step(way, Ticks::SECOND),
        Action::StepTick(way) => {
            *paused = true;
            movie.step(way, Ticks(1));
            return Some(format!("Tick {}", movie.timeline.now()));
        }
        Action::Jump(Way::Back) => movie.seek(Tick::ZERO),
        Action::Jump(Way::Forth) => movie.seek_end(),
        Action::Seek(share) => movie.seek(Tick((movie.length().0 as f64 * f64::from(share)).round() as u64)),
        Action::StandardSettings => {
            movie.change_settings(Settings::STANDARD);
            return say("Standard game settings");
        }
        Action::FastSettings => {
            movie.change_settings(Settings::FAST);
            return say("Fast game settings");
        }
        Action::PrintMovie => return print(write::take(&movie.timeline), "movie"),
        Action::PrintPosition => return print(write::position(movie.run().board()), "position"),
        Action::Save => requests.push(Request::Save(write::take(&movie.timeline))),
        Action::Keep => {
            movie.timeline.keep_inputs();
            return Some(format!(
                "Kept {}: a restart replays the take",
                count_of(movie.timeline.inputs().len(), "move")
            ));
        }
        Action::Forget => {
            movie.forget();
            return say("The moves are forgotten: u brings them back");
        }
        Action::Undo => return say(if movie.undo() { "The moves are back" } else { "There is nothing to bring back" }),
        Action::PickTool(tool) => movie.pick_tool(tool),
        Action::JoinIn if movie.has_cursors() => {
            movie.cursors = Default::default();
            return say("The pad controls the show again");
        }
        Action::JoinIn => {
            movie.offer_cursors();
            return say("A picks and places · L and R jump · X finds a capture");
        }
        Action::Grab(square) => return movie.grab(square, *paused).err(),
        Action::Release(square) => return movie.release(square, *paused).err(),
        Action::Steer(pad, button) => return movie.steer(pad, button, flipped, *paused).err(),
        Action::Variation(_) => return say("A movie has no variations"),
        _ => {}
    }
    None
}

fn act_on_game(
    game: &mut GameStage,
    action: Action,
    speed: PlaySpeed,
    paused: &mut bool,
    requests: &mut Vec<Request>,
) -> Answer {
    // Whoever steps through a game is studying it, and autoplay would take the position away.
    *paused |= matches!(
        action,
        Action::Step(_) | Action::StepTick(_) | Action::Jump(_) | Action::Seek(_) | Action::GoToMove(_)
    );
    match action {
        Action::Restart => {
            game.go_to_ply(0, speed);
            return say("Restarted");
        }
        Action::SkipAhead => {
            game.skip(PlaySpeed::STANDARD.tick_length() * SKIP.0 as u32);
            return say("5 seconds ahead");
        }
        Action::Step(way) | Action::StepTick(way) if !game.step(way, speed) => {
            return say(match way {
                Way::Back => "This is the start",
                Way::Forth if game.is_on_main_line() => "This is the end",
                Way::Forth => "The variation ends here: Up or Esc leaves it",
            });
        }
        Action::Jump(way) => game.go_to_ply(if way == Way::Back { 0 } else { usize::MAX }, speed),
        Action::Seek(share) => game.go_to_ply((game.game.plies as f32 * share).round() as usize, speed),
        Action::GoToMove(node) => game.go_to(node, speed),
        Action::Variation(way) if game.choose_variation(way, speed) => *paused = true,
        Action::Variation(_) => return say("There is no variation here"),
        Action::PrintPosition => {
            requests.push(Request::Print(format!("{}\n", Fen::from_position(game.position()?, EnPassantMode::Legal))));
            return say("The FEN was printed to the terminal");
        }
        Action::StandardSettings => return say("Standard speed"),
        Action::FastSettings
        | Action::PrintMovie
        | Action::Save
        | Action::Keep
        | Action::Forget
        | Action::Undo
        | Action::JoinIn
        | Action::Grab(_) => {
            return say("That is for Kung Fu movies: the menu starts a game");
        }
        _ => {}
    }
    None
}
