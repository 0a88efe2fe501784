//! The whole show. [`Player::update`] is the only way to change it, and hands each event to the parts that it concerns.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use shakmaty::Color;

use super::analysis::Analysis;
use super::content::{Content, OwnPage};
use super::control::{Action, Direction, ListKind, Mode, PadNews};
use super::items::{Answer, Item, MessageItem, Series, say};
use super::kiosk::Kiosk;
use super::league::LeagueKeeper;
use super::loudness::Loudness;
use super::messages::library::{self, Load, NotOpened};
use super::messages::store::Write;
use super::messages::{Event, Request, editor};
use super::options::Options;
use super::phones::{Claim, Lobby, Match, PhoneNews, ScreenChoices, Seating};
use super::playlist::{Entry, EntryId, ScreenSettings};
use super::programme::{Programme, Report};
use super::recorder::Recorder;
use super::records::Records;
use super::sequence::{Next, Sequence};
use super::stage::{Showing, Stage};
use super::state::{PlaceInShow, State};
use super::status::Status;
use super::studio::{self, Studio};
use super::time::ShowTime;
use super::ui::{ListSources, Reaction, Ui};
use super::words::{Language, Message, answers, cast, games, screen};
use crate::sound::Volume;
use crate::text::Unplayable;

/// Advice is shown whole before every so many items, since the header has room for only its start.
const ITEMS_BETWEEN_ADVICE: u64 = 5;

#[derive(Default)]
pub struct Player {
    options: Options,
    programme: Programme,
    sequence: Sequence,
    stage: Stage,
    lobby: Lobby,
    kiosk: Kiosk,
    league: LeagueKeeper,
    ui: Ui,
    studio: Option<Studio>,
    loudness: Loudness,
    recorder: Recorder,
    analysis: Analysis,
    now: ShowTime,
    /// This is set while an item is being made, for a panic to be blamed on it.
    is_opening: bool,
    /// This is set while the item that a game has interrupted is read again.
    is_resuming: bool,
    requests: Vec<Request>,
}

impl Player {
    pub fn new(mut options: Options) -> Player {
        Player {
            sequence: Sequence::new(options.seed, options.once, options.game),
            stage: Stage::new(&options),
            kiosk: Kiosk::new(&options),
            league: LeagueKeeper::new(options.league.clone()),
            lobby: Lobby::new(std::mem::take(&mut options.records)),
            options,
            ..Player::default()
        }
    }

    pub fn update(&mut self, event: Event) -> Vec<Request> {
        match event {
            Event::Elapsed(elapsed) => self.advance(elapsed),
            Event::LocalTime(time) => {
                self.kiosk.note_time_told(self.now);
                self.lobby.records.set_date(time.now.date());
                self.programme.set_time(time, self.now, &mut self.sequence);
                self.requests.extend(self.programme.choose_addresses());
                self.follow_day();
            }
            Event::Action(action) => self.act(action),
            Event::Library(event) => self.receive(event),
            Event::Editor(event) => self.hear_of_editor(event),
            Event::PastedText(text) => {
                self.studio.iter_mut().for_each(|studio| studio.paste(text.clone()));
                self.requests.push(Request::Redraw);
            }
            Event::SpareTime if self.recorder.next_work() <= self.now => {
                self.requests.extend(self.recorder.step(self.now).map(Request::Store));
            }
            Event::SpareTime => self.stage.work(&mut self.requests),
            Event::Pads(count) => {
                self.ui.has_pad = count > 0;
                self.requests.push(Request::Redraw);
            }
            Event::PadNews(news) => {
                if matches!(news, PadNews::WantsSetup | PadNews::Step(_)) {
                    self.kiosk.note_person(self.now);
                }
                self.ui.hear_of_pads(news, &mut self.requests);
            }
            Event::Devices(devices) => self.ui.devices = Some(devices),
            Event::UsesRemote(uses_remote) => self.ui.uses_remote = uses_remote,
            Event::Access(access) => {
                self.lobby.set_access(access, self.now);
                self.requests.push(Request::Redraw);
            }
            Event::Phone(phone, event) => {
                let status = self.status();
                self.lobby.hear(phone, event, &mut self.stage, status, &mut self.requests);
            }
            Event::EditRecords(edit) => self.lobby.records.edit(&edit),
            Event::Pasted(Ok(source)) => self.requests.extend([library::Request::Open(source).into(), Request::Redraw]),
            Event::Pasted(Err(why)) => self.tell(Some(answers::not_pasted(&why))),
            Event::Saved(outcome) => self.tell(Some(answers::saved(outcome))),
            Event::GoTo(moment) => self.requests.extend(self.stage.go_to(moment).err().map(Request::Fail)),
            Event::Panicked { why, while_drawing } => self.survive(&why, while_drawing),
            Event::ShutDown => {
                self.studio.iter_mut().for_each(Studio::close);
                self.note_take();
                self.requests.extend(self.recorder.finish(self.now).into_iter().map(Request::Store));
                self.requests.extend(self.league.write());
                self.mark_place();
            }
        }
        self.requests.extend(self.league.follow(self.stage.showing.as_ref(), self.kiosk.is_kiosk(), self.now));
        self.serve_editor();
        self.serve_visitors();
        self.programme.blank_pages = OwnPage::ALL.map(|page| self.is_blank(page).then_some(page));
        self.ask_for_what_is_next();
        let sounds = self.stage.settle(&self.options, &mut self.requests);
        if !sounds.is_empty() && self.volume().is_some() {
            self.requests.extend(sounds.into_iter().map(Request::Sound));
        }
        if self.options.has_engine {
            self.requests.extend(self.analysis.update(self.stage.item_mut()).map(Request::Library));
        }
        std::mem::take(&mut self.requests)
    }

    fn status(&self) -> Status {
        let is_asleep = self.is_asleep();
        Status {
            now: self.now,
            is_locked: self.is_locked(),
            is_asleep,
            is_playing: !self.stage.playback.is_paused
                && self.ui.overlay.is_none()
                && self.studio.is_none()
                && !is_asleep,
            is_loading: self.is_loading(),
            is_seating: self.programme.day.next_for_seating(None).is_some(),
            has_sound: self.options.sound.or(self.programme.info().screen.sound).unwrap_or(false),
            phones: self.programme.info().screen.phones,
        }
    }

    fn tell(&mut self, answer: Answer) {
        if let Some(answer) = answer.filter(|_| !self.options.is_export) {
            self.ui.tell(&answer);
            self.requests.push(Request::Redraw);
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        let is_new_second = (self.now + elapsed).second() != self.now.second();
        self.now += elapsed;
        self.studio.iter_mut().for_each(|studio| studio.pass(elapsed));
        let status = self.status();
        let has_offer = self.ui.has_pad || self.lobby.may_play(self.item(), status);
        let may_invite = status.is_playing && has_offer && self.item().is_some_and(|item| item.may_be_interrupted());
        self.ui.pass(elapsed, may_invite, self.lobby.guests.challenger().is_some());
        // The next item is not prepared at once, so that paging quickly through photos decodes none of them.
        if self.stage.pass(elapsed, status.is_playing) {
            self.requests.extend(self.sequence.upcoming().cloned().map(|next| library::Request::Prepare(next).into()));
        }
        if status.is_playing {
            if !status.is_loading && self.stage.is_over(&self.sequence, &self.options, &mut self.requests) {
                self.move_on(status);
            }
            if let Some(series) = self.stage.take_rematch_offer() {
                self.ui.offer_rematch(series, &mut self.requests);
            }
        }
        if is_new_second {
            self.lobby.pass_time(self.now);
            self.programme.retry_if_stranded(&mut self.sequence, self.now);
            if self.kiosk.take_idleness(self.now) {
                self.return_to_loop();
            }
            self.mark_place_if_due();
        }
    }

    /// Phones that are waiting for a game go before the next item.
    fn move_on(&mut self, status: Status) {
        if self.options.single_item {
            self.requests.push(Request::Quit);
        } else if let Some(section) =
            self.programme.day.next_for_seating(self.shown_entry()).filter(|_| self.may_seat())
        {
            self.sequence.go_to(section, None);
        } else if let Some(game) = self.lobby.next_match(None, status) {
            self.start_game(game, false);
        } else {
            self.programme.go_on(&mut self.sequence, self.now);
        }
    }

    fn shown_entry(&self) -> Option<EntryId> {
        self.stage.entry().map(|entry| entry.id)
    }

    /// Whether new pairings may have the screen. They never take it from somebody who is using it.
    fn may_seat(&self) -> bool {
        let is_in_use = self.lobby.has_game() || self.item().is_some_and(Item::is_taken_over);
        self.status().is_playing && !is_in_use && !self.options.once
    }

    /// Brings the item on screen into line with the time, the tournaments and their live rounds.
    fn follow_day(&mut self) {
        let has_changed = self.programme.update_day(self.now);
        let may_stay = self.programme.check_shown(self.stage.showing.as_ref(), &mut self.sequence);
        let shown = self.shown_entry();
        if has_changed {
            let day = &self.programme.day;
            if may_stay && shown.is_some_and(|entry| day.section(entry).is_some()) {
                self.sequence.reload();
            }
            if self.stage.follow_day(day) {
                self.requests.push(Request::Redraw);
            }
        }
        if let Some(section) = self.programme.day.claim_screen(shown).filter(|_| self.may_seat()) {
            self.sequence.go_to(section, None);
        }
    }

    fn hear_of_editor(&mut self, event: editor::Event) {
        match (event, &mut self.studio) {
            (event, Some(studio)) => studio.receive(event),
            (editor::Event::Opened(file), None) => {
                match file.and_then(|file| Studio::open(file, &self.options).map_err(|why| why.message)) {
                    Ok(studio) => self.studio = Some(studio),
                    Err(why) => self.ui.tell(&super::words::editor::not_opened(&why)),
                }
            }
            (_, None) => {}
        }
        self.requests.push(Request::Redraw);
    }

    fn serve_editor(&mut self) {
        let (is_locked, has_sound) = (self.is_locked(), self.volume().is_some());
        let Some(studio) = &mut self.studio else { return };
        if is_locked {
            studio.close();
        }
        self.requests.extend(
            studio.take_requests().into_iter().filter(|request| has_sound || !matches!(request, Request::Sound(_))),
        );
        if self.studio.take_if(|studio| studio.is_closed).is_some() {
            self.requests.push(if self.options.only_edits { Request::Quit } else { Request::Redraw });
        }
    }

    fn return_to_loop(&mut self) {
        self.studio.iter_mut().for_each(Studio::close);
        self.ui.close(&mut self.requests);
        self.requests.extend([library::Request::ForgetOpened.into(), Request::Redraw]);
        self.lobby.at_screen = ScreenChoices::default();
        if self.lobby.has_game() {
            self.stage.playback.is_paused = false;
        } else if self.stage.reset(&self.options) {
            self.sequence.go(Direction::Forward);
        }
    }

    fn act(&mut self, action: Action) {
        let was_asleep = self.is_asleep();
        self.kiosk.note_person(self.now);
        if was_asleep && action != Action::Quit {
            return;
        }
        let was_invited = self.ui.note_action(action);
        if let Some(studio) = &mut self.studio {
            return studio.act(action);
        }
        if let Some(game) = self.lobby.challenge().filter(|_| was_invited && action == Action::Open(ListKind::NewGame))
        {
            return self.start_game(game, true);
        }
        if let Action::Point { .. } = action {
            self.stage.act(action, self.ui.uses_remote, &mut self.requests);
            return;
        }
        self.stage.touch();
        self.note_take();
        if let Some(answer) = self.answer(action) {
            self.ui.tell(&answer);
        }
        self.note_take();
    }

    /// The lock sees an action first, then the lists, and then the show under them.
    fn answer(&mut self, action: Action) -> Answer {
        let status = self.status();
        if status.is_locked && action.is_for_organiser() {
            return say(answers::LOCKED);
        }
        let Player { stage, sequence, programme, lobby, options, .. } = self;
        let sources = ListSources { stage, sequence, programme, lobby, bindings: &options.bindings, status };
        match self.ui.act(action, &sources, &mut self.requests) {
            Reaction::Answer(answer) => answer,
            Reaction::Act(chosen) => self.answer(chosen),
            Reaction::GoTo { entry, game } => {
                self.programme.go_to_chosen(entry, game, &mut self.sequence);
                None
            }
            Reaction::PassOn => self.act_on_show(action, status),
        }
    }

    fn act_on_show(&mut self, action: Action, status: Status) -> Answer {
        match action {
            Action::Item(direction) => self.sequence.go(direction),
            Action::NextFile => self.sequence.go_to_next_file(),
            Action::Mute | Action::Quieter | Action::Louder => {
                return self.loudness.act(action, status, &mut self.requests);
            }
            Action::NewGame { .. } | Action::Rematch if self.lobby.has_game() => {
                return say(answers::PHONES_ARE_PLAYING);
            }
            Action::NewGame { opponent, side } => {
                return self.start_at_screen(Series::new(opponent, side, self.lobby.at_screen.speed), status);
            }
            Action::Rematch => return self.start_at_screen(self.lobby.rematch(self.stage.series()?), status),
            Action::NextGameSpeed => {
                self.lobby.at_screen.speed = self.lobby.at_screen.speed.next();
                self.answer(Action::Open(ListKind::NewGame));
                self.ui.select_last_row();
            }
            Action::PlayAs { player, is_for_belt } => {
                let opponent = self.lobby.play_as(player);
                let next = Action::NewGame { opponent, side: Color::White };
                return self.answer(if is_for_belt { next } else { Action::Open(ListKind::NewGame) });
            }
            Action::SaveGame => match self.item().and_then(Item::as_game) {
                Some(item) => self.requests.push(Request::Store(Write::Game(item.game.to_pgn()))),
                None => return say(answers::ONLY_FOR_GAMES),
            },
            Action::Edit if self.lobby.has_game() => return say(answers::PHONES_ARE_PLAYING),
            Action::Edit => {
                let request = studio::request_to_open(self.stage.showing.as_ref(), &self.options);
                self.requests.push(Request::Store(Write::Editor(request)));
            }
            Action::Paste => self.requests.push(Request::Paste),
            Action::Fullscreen => self.requests.push(Request::ToggleFullscreen),
            Action::Quit => self.requests.push(Request::Quit),
            Action::PrintShizmoo => {
                self.requests.push(Request::Log(answers::NO_SHIZMOO.text()));
                return say(answers::NO_SHIZMOO);
            }
            Action::Cancel | Action::Back => {
                if !self.stage.go_back() && action == Action::Back {
                    return self.answer(Action::Quit);
                }
            }
            Action::Resume if !self.stage.playback.is_paused => {}
            Action::Pause | Action::Resume => {
                // The panel says "Paused", so that a paused picture is still at once.
                self.ui.toast = None;
                self.stage.act(Action::Pause, self.ui.uses_remote, &mut self.requests);
            }
            _ => return self.stage.act(action, self.ui.uses_remote, &mut self.requests),
        }
        None
    }

    fn receive(&mut self, event: library::Event) {
        use library::Event::*;
        match event {
            Plan(plan) => {
                let advice = self.programme.take_plan(plan, &mut self.sequence);
                self.requests.extend(self.programme.choose_addresses());
                self.kiosk.follow_lists(self.programme.info());
                self.lobby.records.set_on(self.programme.info().screen.phones.records != Some(false));
                self.tell(advice);
                if self.programme.check_shown(self.stage.showing.as_ref(), &mut self.sequence)
                    && self.sequence.current().is_some_and(|(_, entry)| self.stage.follow_list(entry))
                {
                    self.sequence.reload();
                }
                self.follow_day();
            }
            Feed(feed) => {
                self.programme.hear(&feed);
                self.follow_day();
                if !matches!(self.item(), Some(Item::Wall(wall)) if wall.feed.name == feed.name) {
                    return;
                }
                self.stage.receive(Feed(self.programme.day.corrected(feed)));
            }
            BuiltinShow(entries) => {
                let advice = self.programme.take_builtin_show(entries, &mut self.sequence);
                self.tell(advice);
            }
            Loaded(Content::Page(OwnPage::BestWin)) if let Some(script) = self.lobby.records.best_win() => {
                self.open(Content::Movie { script, problems: Vec::new() });
            }
            Loaded(content) => self.open(content),
            Failed { entry, why, game } => {
                self.programme.note_failure(entry, why, game.is_none());
                self.sequence.fail(game);
            }
            PassIsOver => self.sequence.pass_is_over(),
            ItemChanged | ScreenChanged if self.stage.entry().is_some() => self.sequence.reload(),
            ItemChanged | ScreenChanged => return,
            Opened(Ok(entry)) => {
                self.ui.close(&mut self.requests);
                self.sequence.go_to(entry, None);
            }
            Opened(Err(NotOpened::PastedList)) => self.ui.tell(&answers::PASTED_LIST.text()),
            Opened(Err(NotOpened::Because(why))) => self.ui.tell(&why),
            Folder(_) | Games(_) => self.ui.receive(event),
            FeedHealth(entry, health) => self.programme.note_health(entry, health),
            LiveGames(has_live_games) => self.lobby.has_live_games = has_live_games,
            Evaluated(position, eval) => self.analysis.learn(*position, eval),
            Counted(_) | Page(..) => {
                if !self.stage.receive(event) {
                    return;
                }
            }
        }
        self.requests.push(Request::Redraw);
    }

    fn ask_for_what_is_next(&mut self) {
        self.kiosk.resume(&mut self.sequence, &self.programme);
        match self.programme.next(&mut self.sequence, self.now) {
            Some(Next::Load { entry, game, is_reload }) => {
                let pack = self.stage.pack.for_load(&entry);
                self.requests.push(library::Request::Load(Load { entry, game, pack, is_reload }).into());
            }
            Some(Next::Finished) => self.requests.push(Request::Quit),
            Some(Next::NothingToPlay) => {
                let (is_kiosk, has_played) = (self.is_kiosk(), self.stage.items_played > 0);
                match self.programme.have_nothing_to_play(&self.options, is_kiosk, has_played) {
                    Some(request) => self.requests.push(request),
                    None if matches!(self.item(), Some(Item::Message(_))) => {}
                    None => {
                        let message =
                            MessageItem { heading: screen::NOTHING_TO_PLAY, advice: screen::FILES_UNREADABLE };
                        self.make_way_for(None);
                        self.stage.begin(Item::Message(message), None, &self.options);
                    }
                }
            }
            None => {}
        }
        if !self.sequence.is_searching() {
            self.requests.extend(self.stage.pack.take_request());
        }
    }

    /// Whether a page has nothing to show just now.
    fn is_blank(&self, page: OwnPage) -> bool {
        match page {
            OwnPage::League => self.league.league().duels_played() == 0,
            OwnPage::Records(span) => self.lobby.leaders(span).is_empty(),
            OwnPage::BestWin => !self.lobby.records.has_best_win(),
        }
    }

    fn open(&mut self, content: Content) {
        let game = if let Content::Game { chosen, .. } = content { Some(chosen) } else { None };
        let Some((entry, is_reload)) = self.sequence.arrive(game) else { return };
        self.programme.note_loaded(&entry, content.left_out());
        self.note_take();
        let is_resumed = std::mem::take(&mut self.is_resuming) && is_reload;
        if is_resumed {
            self.resume(&entry);
        }
        self.is_opening = true;
        let item = self.stage.make(content, &entry, is_reload, &self.options, &self.programme.day, self.now);
        let has_changed_before = is_reload && self.stage.showing.as_ref().is_some_and(|shown| shown.is_replacement);
        match if is_reload { self.stage.reload(item, &entry) } else { Err(item) } {
            Ok(answer) => self.tell(answer.filter(|_| !is_resumed)),
            // A file that keeps turning into another item would otherwise never give up the screen.
            Err(_) if has_changed_before && !self.sequence.is_alone() && self.status().is_playing => {
                self.sequence.go(Direction::Forward);
            }
            Err(new_item) => {
                self.make_way_for(Some(&entry));
                self.stage.begin(new_item, Some(entry), &self.options).is_replacement = is_reload;
                self.mark_place_if_due();
                if self.stage.items_played.is_multiple_of(ITEMS_BETWEEN_ADVICE) {
                    self.tell(self.programme.advice().map(str::to_owned));
                }
            }
        }
        self.is_opening = false;
    }

    /// Tells the other parts that the stage is about to begin an item. `entry` is None if that is no part of the show.
    fn make_way_for(&mut self, entry: Option<&Entry>) {
        self.note_take();
        if self.sequence.stay() {
            self.requests.push(library::Request::CancelLoad.into());
        }
        self.programme.note_begun(entry, self.now);
    }

    /// A game `interrupts` an item that has not come to its end, and that is to go on afterwards.
    fn start_game(&mut self, game: Match, interrupts: bool) {
        let interrupts = interrupts && !self.sequence.is_leaving();
        self.is_resuming = false;
        self.make_way_for(None);
        self.ui.close(&mut self.requests);
        let showing = self.stage.begin_game(game.series, interrupts, &self.options);
        showing.flipped = game.series.side.is_black();
        self.lobby.seat(game, showing, self.now);
        self.requests.push(Request::Redraw);
    }

    /// Phones that have waited through one game at the screen do not wait through the next.
    fn start_at_screen(&mut self, series: Series, status: Status) -> Answer {
        let has_played = self.stage.showing.as_ref().is_some_and(Showing::is_visitors_game);
        let waiting = self.lobby.next_match(self.item(), status).filter(|_| has_played);
        self.start_game(waiting.unwrap_or_else(|| self.lobby.match_at_screen(series)), true);
        waiting.and_then(|_| say(games::PHONES_ARE_NEXT))
    }

    /// Goes on with the item that a game has interrupted. It is read again first, since it may have changed or gone.
    fn return_to_show(&mut self) {
        self.stage.playback.is_paused = false;
        let current = self.sequence.current().map(|(_, entry)| entry.id);
        let is_on = |id| self.programme.entries_on_now(&self.sequence).any(|entry| entry.id == id);
        let may_go_on = |id| self.sequence.is_at_mixed(id) || (current == Some(id) && is_on(id));
        match self.stage.interrupted_entry().filter(|entry| may_go_on(entry.id)).cloned() {
            Some(entry) if entry.source.is_builtin() => self.resume(&entry),
            Some(_) => {
                self.is_resuming = true;
                self.sequence.reload();
            }
            None => self.programme.go_on(&mut self.sequence, self.now),
        }
    }

    fn resume(&mut self, entry: &Entry) {
        self.stage.resume();
        self.programme.note_begun(Some(entry), self.now);
        self.requests.push(Request::Redraw);
    }

    fn serve_visitors(&mut self) {
        if self.is_resuming && !self.sequence.is_searching() {
            self.is_resuming = false;
            self.programme.go_on(&mut self.sequence, self.now);
        }
        self.pass_on_refusals();
        // The lobby looks again at a game that has just begun, so that its phones are told at once.
        while let Some(claim) = self.lobby.follow(self.status(), &mut self.stage, &mut self.requests) {
            match claim {
                Claim::Game(game) => self.start_game(game, true),
                Claim::Show => self.return_to_show(),
            }
        }
        let announcement = self.lobby.take_announcement();
        self.tell(announcement);
        if self.lobby.access().is_some() {
            self.lobby.tell_phones(&self.stage, &self.programme.day, self.status(), &mut self.requests);
        }
    }

    /// An order that could not be carried out is answered where it was given.
    fn pass_on_refusals(&mut self) {
        let Some(movie) = self.stage.item_mut().and_then(Item::as_movie_mut) else { return };
        for (number, why) in movie.take_refusals() {
            match number.and_then(|number| movie.teams.member(number)?.phone()) {
                Some(phone) => self.requests.push(Request::Phones(PhoneNews::Refusal { phone, why })),
                None => self.ui.tell(&why),
            }
        }
    }

    /// Visitors to a locked screen leave nothing on its disk.
    fn note_take(&mut self) {
        let showing = self.stage.showing.as_ref().filter(|_| !self.is_locked());
        if let Some((take, serial)) =
            showing.and_then(|showing| Some((showing.item.as_movie()?.current_take()?, showing.serial)))
        {
            self.recorder.note(take, serial);
        }
        self.requests.extend(showing.and_then(|showing| self.recorder.note_game(showing)).map(Request::Store));
    }

    fn mark_place_if_due(&mut self) {
        if self.kiosk.is_bookmark_due(self.now) {
            self.mark_place();
        }
    }

    fn mark_place(&mut self) {
        self.requests.extend(match self.programme.is_fallback() {
            true => self.kiosk.bookmark_lock(),
            false => self.kiosk.bookmark(&self.stage, &self.sequence, self.now),
        });
    }

    /// Drops the least that may have caused a panic. If that was not it, the next panic drops more.
    fn survive(&mut self, why: &Unplayable, while_drawing: bool) {
        if let Some(studio) = &mut self.studio {
            self.requests.push(Request::Log(why.located_in("the editor")));
            return studio.close();
        }
        let was_opening = std::mem::take(&mut self.is_opening);
        let was_fading = self.stage.leaving.take().is_some();
        let has_other_suspects = self.ui.overlay.is_some() || (while_drawing && was_fading);
        self.ui.close(&mut self.requests);
        if has_other_suspects && !was_opening {
            self.requests.push(Request::Log(why.located_in("a list or a fade")));
            return;
        }
        let entry = if was_opening {
            self.sequence.current().map(|(_, entry)| Arc::clone(entry))
        } else {
            self.stage.showing.take().and_then(|showing| showing.entry)
        };
        let name = entry.map_or_else(|| "the show".to_owned(), |entry| entry.source.name());
        self.requests.push(Request::Skipped(format!("{} (skipped)", why.located_in(&name))));
        self.stage.playback.is_paused = false;
        if !self.sequence.is_searching() {
            self.sequence.go(Direction::Forward);
        }
    }
}

/// The session asks these questions, which change nothing.
impl Player {
    pub fn state(&self) -> State<'_> {
        let (info, status) = (self.programme.info(), self.status());
        let place = self.sequence.current().filter(|_| self.sequence.entries().len() > 1);
        let is_export = self.options.is_export;
        let shows_problems = !is_export && (self.options.is_real_time || self.is_kiosk());
        let (showing, leaving) = self.stage.visible();
        State {
            showing,
            leaving,
            fade: self.stage.fade(),
            flight: self.stage.flight(),
            ui: &self.ui,
            studio: self.studio.as_ref(),
            is_export,
            clock: self.now,
            local_time: self.programme.time(),
            sleep: self.kiosk.sleep(&self.programme, self.now),
            problems: if shows_problems { self.programme.problem_count() } else { 0 },
            ticker: self.stage.ticker(info.ticker.as_deref(), status.is_playing),
            phones: self.lobby.state(self.item(), status),
            lobby: &self.lobby,
            league: self.league.league(),
            how_to_join: self.how_to_join(status),
            is_paused: self.stage.playback.is_paused,
            speed: self.stage.speed(),
            helperlines: self.stage.playback.helperlines,
            shows_debug: self.stage.playback.shows_debug,
            title: self.programme.title(),
            advice: self.programme.advice().filter(|_| !is_export),
            place: place.map(|(index, _)| PlaceInShow { index, count: self.sequence.entries().len() }),
        }
    }

    /// The line is for a show that runs for passers-by, and that has no invitation for a pad or a phone.
    fn how_to_join(&self, status: Status) -> Option<Message> {
        let showing = self.stage.showing.as_ref()?;
        let is_for_passers_by = self.is_kiosk() || showing.settings.director == Some(true);
        let is_in_use =
            showing.item.is_taken_over() || showing.item.as_movie().is_some_and(|movie| movie.is_open_game());
        let has_invitation = self.ui.has_pad || self.lobby.may_play(self.item(), status);
        self.ui.devices.filter(|_| is_for_passers_by && !is_in_use && !has_invitation).map(cast::how_to_join)
    }

    pub fn seating(&self) -> Vec<Seating> {
        self.programme.day.seating()
    }

    pub fn records(&self) -> &Records {
        &self.lobby.records
    }

    pub fn report(&self) -> Report {
        Report::new(&self.programme, &self.stage, self.lobby.access())
    }

    /// `list` is where the upload folder's own list is, or would be.
    pub fn plan_report(&self, list: &std::path::Path) -> super::plan::report::PlanReport {
        self.programme.plan_report(list)
    }

    /// The zone that a playlist asks for.
    pub fn time_zone(&self) -> Option<&jiff::tz::TimeZone> {
        self.programme.info().screen.timezone.as_ref()
    }

    /// The language that a flag or a playlist asks for.
    pub fn language(&self) -> Option<&Language> {
        self.options.language.as_ref().or(self.programme.info().screen.language.as_ref())
    }

    pub fn item(&self) -> Option<&Item> {
        self.stage.item()
    }

    pub fn pack(&self) -> Option<&PathBuf> {
        self.stage.pack.in_force()
    }

    /// The names of the latest items begun, and how many there have been.
    pub fn played(&self) -> (&VecDeque<String>, u64) {
        (&self.stage.played, self.stage.items_played)
    }

    pub fn clock(&self) -> ShowTime {
        self.now
    }

    pub fn mode(&self) -> Mode {
        self.studio
            .as_ref()
            .map(|_| Mode::Editing)
            .or(self.ui.mode())
            .or(self.stage.chess().map(|item| item.mode()))
            .unwrap_or(Mode::Watching)
    }

    /// The volume is None while the show is to be silent.
    pub fn volume(&self) -> Option<Volume> {
        self.loudness.volume(self.status())
    }

    pub fn screen_settings(&self) -> ScreenSettings {
        self.kiosk.screen_settings()
    }

    pub fn is_locked(&self) -> bool {
        self.kiosk.is_locked()
    }

    pub fn is_kiosk(&self) -> bool {
        self.kiosk.is_kiosk()
    }

    /// Whether it has been told what there is to play.
    pub fn has_plan(&self) -> bool {
        self.sequence.has_entries()
    }

    /// Whether it is on its way to another item.
    pub fn is_loading(&self) -> bool {
        self.sequence.is_searching()
    }

    pub fn is_asleep(&self) -> bool {
        self.kiosk.sleep(&self.programme, self.now).is_some()
    }

    pub fn is_setting_up_pad(&self) -> bool {
        self.ui.open_list() == Some(ListKind::PadSetup)
    }

    /// How long the picture stays as it is, unless an event comes. Awake, it is never past the next whole second.
    pub fn next_change(&self) -> Duration {
        self.next_look_in_sleep().unwrap_or_else(|| {
            let editor = self.studio.as_ref().map_or(Duration::MAX, Studio::next_change);
            self.stage
                .next_change(self.status().is_playing)
                .min(editor)
                .min(self.ui.next_change())
                .min(self.until_next_second())
        })
    }

    /// While the screen sleeps, how long nothing needs looking at.
    pub fn next_look_in_sleep(&self) -> Option<Duration> {
        // The time is told only once in each second of the show.
        Some(self.kiosk.next_look_in_sleep(&self.programme, self.now)?.max(self.until_next_second()))
    }

    fn until_next_second(&self) -> Duration {
        self.now.next_second() - self.now
    }

    /// When it has a use for [`Event::SpareTime`].
    pub fn next_work(&self) -> ShowTime {
        if self.stage.has_work() { self.now } else { self.recorder.next_work() }
    }
}
