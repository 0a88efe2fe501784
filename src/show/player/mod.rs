//! The whole show. [`Player::update`] is the only way to change it, and hands each event to the parts that it concerns.

mod actions;
mod games;
mod questions;

use std::sync::Arc;
use std::time::Duration;

use super::analysis::Analysis;
use super::content::{Content, OwnPage};
use super::control::{Direction, PadNews};
use super::items::{Answer, Item, MessageItem};
use super::kiosk::Kiosk;
use super::league::LeagueKeeper;
use super::loudness::Loudness;
use super::messages::library::{self, Load, NotOpened};
use super::messages::{Event, Request, editor};
use super::options::Options;
use super::phones::{Lobby, ScreenChoices};
use super::playlist::{Entry, EntryId};
use super::programme::Programme;
use super::recorder::Recorder;
use super::sequence::{Next, Sequence};
use super::stage::Stage;
use super::status::PlayerStatus;
use super::studio::Studio;
use super::time::ShowTime;
use super::ui::Ui;
use super::words::{self, answers, screen};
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
                if let Some(studio) = &mut self.studio {
                    studio.paste(text);
                }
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
                self.close_editor();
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

    fn status(&self) -> PlayerStatus {
        let is_asleep = self.is_asleep();
        PlayerStatus {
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
        if let Some(studio) = &mut self.studio {
            studio.pass(elapsed);
        }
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
    fn move_on(&mut self, status: PlayerStatus) {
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
                    Err(why) => self.ui.tell(&words::editor::not_opened(&why)),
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

    fn close_editor(&mut self) {
        if let Some(studio) = &mut self.studio {
            studio.close();
        }
    }

    fn return_to_loop(&mut self) {
        self.close_editor();
        self.ui.close(&mut self.requests);
        self.requests.extend([library::Request::ForgetOpened.into(), Request::Redraw]);
        self.lobby.at_screen = ScreenChoices::default();
        if self.lobby.has_game() {
            self.stage.playback.is_paused = false;
        } else if self.stage.reset(&self.options) {
            self.sequence.go(Direction::Forward);
        }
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
        let reloaded = if is_reload { self.stage.reload(item, &entry) } else { Err(item) };
        match reloaded {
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

    /// Visitors to a locked screen leave nothing on its disk.
    fn note_take(&mut self) {
        let Some(showing) = self.stage.showing.as_ref().filter(|_| !self.is_locked()) else { return };
        if let Some(take) = showing.item.as_movie().and_then(|movie| movie.current_take()) {
            self.recorder.note(take, showing.serial);
        }
        self.requests.extend(self.recorder.note_game(showing).map(Request::Store));
    }

    fn mark_place_if_due(&mut self) {
        if self.kiosk.is_bookmark_due(self.now) {
            self.mark_place();
        }
    }

    fn mark_place(&mut self) {
        let request = if self.programme.is_fallback() {
            self.kiosk.bookmark_lock()
        } else {
            self.kiosk.bookmark(&self.stage, &self.sequence, self.now)
        };
        self.requests.extend(request);
    }

    /// Drops the least that may have caused a panic. If that was not it, the next panic drops more.
    fn survive(&mut self, why: &Unplayable, while_drawing: bool) {
        if self.options.is_export {
            let name = self.sequence.current().map_or_else(|| "the show".to_owned(), |(_, entry)| entry.source.name());
            return self.requests.push(Request::Fail(why.located_in(&name)));
        }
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
