//! What each action does. Every one answers on screen.

mod on_sheets;
mod on_stages;

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use self::on_stages::{act_on_game, act_on_movie, act_on_wall};
use super::playlist::Kind;
use super::speed::{self, factor_text};
use super::stage::{FadeTimer, MovieStage, Stage};
use super::{Player, Request};
use crate::control::{Action, Direction, Opponent, Sheet};
use crate::movie::{self, PlaySpeed, Timeline};
use crate::pack;
use crate::source::builtin;

const POINTER_TIME: Duration = Duration::from_secs(3);
pub const NO_SHIZMOO: &str = "Shizmoo's own syntax is not supported, for want of a sample";

/// The message that answers an action, if the picture does not.
type Answer = Option<String>;

fn say(text: &str) -> Answer {
    Some(text.to_owned())
}

impl Player {
    pub fn act(&mut self, action: Action) {
        self.kiosk.last_input = Some(self.clock);
        if let Some(Stage::Wall(wall)) = self.stage_mut() {
            wall.touch();
        }
        if let Action::Point { at, spot } = action {
            self.pointer = Some((at, FadeTimer::sudden(POINTER_TIME)));
            return self.movie().into_iter().for_each(|movie| movie.drag(spot));
        }
        self.pointer.iter_mut().for_each(|(_, timer)| *timer = FadeTimer::sudden(POINTER_TIME));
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
        !self.is_locked()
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
            Action::Restart if matches!(self.stage(), Some(Stage::Wall(_))) => self.act_on_stage(action),
            Action::Slow | Action::Fast | Action::SkipAhead | Action::Restart if self.paused => {
                say("Paused: resume first")
            }
            Action::Slow => self.choose_speed(PlaySpeed::SLOW),
            Action::Fast => self.choose_speed(if self.chosen_speed == Some(PlaySpeed::FAST) {
                PlaySpeed::FASTER
            } else {
                PlaySpeed::FAST
            }),
            Action::Slower => self.choose_speed(speed::step(self.speed(), Direction::Back)),
            Action::Faster => self.choose_speed(speed::step(self.speed(), Direction::Forward)),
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
            Action::Item(direction) => {
                self.playlist.go(direction);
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
            Action::Helperlines(direction) => {
                self.helperlines = self.helperlines.neighbour(direction);
                Some(format!("Helperlines: {}", self.helperlines.description()))
            }
            Action::NextPack => self.choose_next_pack(),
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

    /// Goes through the shipped packs, and then back to the show's own.
    fn choose_next_pack(&mut self) -> Answer {
        let named = |name: &str| Some(PathBuf::from(format!("{}{name}", builtin::PREFIX)));
        let own = self.configured.pack.as_ref().or(self.item_pack.as_ref());
        let is_own_shipped = own.is_none_or(|own| pack::SHIPPED.iter().any(|name| named(name).as_ref() == Some(own)));
        let next = match pack::SHIPPED.iter().position(|name| named(name).as_deref() == self.pack()) {
            None if self.pack().is_none() => 1,
            None => 0,
            Some(place) => place + 1,
        };
        let name = pack::SHIPPED.get(next).or(pack::SHIPPED.first().filter(|_| is_own_shipped));
        self.options.pack = name.map_or_else(|| self.configured.pack.clone(), |name| named(name));
        Some(format!("Look: {}", name.unwrap_or(&"your own")))
    }

    fn go_back(&mut self, action: Action) -> Answer {
        let speed = self.speed();
        let went_back = match self.stage_mut() {
            Some(Stage::Movie(movie)) => movie.empty_hand(),
            Some(Stage::Game(game)) => game.leave_variation(speed),
            Some(Stage::Wall(wall)) => wall.go_back(),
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
            Stage::Wall(wall) => act_on_wall(wall, action, speed, paused, requests),
            Stage::Picture(_) if matches!(action, Action::Grab(_) | Action::Release(_)) => None,
            Stage::Picture(_) | Stage::Notice { .. } => say("That is for movies and games: Page Down goes on"),
        }
    }
}
