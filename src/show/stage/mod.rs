//! The item on screen, how it is played, and the item before while that fades out.

mod packs;
mod places;
mod playback;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use self::packs::PackChoice;
use self::places::ResumePoints;
use self::playback::Playback;
use super::content::Content;
use super::control::Action;
use super::day::TournamentDay;
use super::fade::EVERY_FRAME;
use super::items::{Answer, ChessItem, Item, ItemStart, Moment, MovieItem, Series, Turn, say};
use super::messages::{Request, library};
use super::options::Options;
use super::playlist::{Entry, ItemSettings};
use super::sequence::Sequence;
use super::speed::Speed;
use super::state::Ticker;
use super::words::answers;
use crate::chess::kungfu::Rng;
use crate::chess::movie::PlaySpeed;
use crate::chess::pgn::travel::{self, Journey};
use crate::show::ShowTime;
use crate::sound::Sound;

const FADE_TIME: Duration = Duration::from_millis(600);
const NAMES_KEPT: usize = 100;

/// An item with how it is to be shown.
pub struct Showing {
    pub item: Item,
    pub flipped: bool,
    /// The items are numbered as they begin, so this tells one from the next.
    pub serial: u64,
    pub settings: Arc<ItemSettings>,
    /// There is no entry for what is not part of the show, such as a visitor's game.
    pub entry: Option<Arc<Entry>>,
    /// How long the item has played, not counting pauses.
    played_for: Duration,
    /// Whether it took the place of another item from the same file, when that file changed.
    pub(super) is_replacement: bool,
}

impl Showing {
    pub fn is_visitors_game(&self) -> bool {
        self.item.as_movie().is_some_and(|movie| movie.series.is_some())
    }

    /// `flip` turns the board from the way that the item and the playlist want it.
    fn orient(&mut self, flip: bool) {
        self.flipped = flip != self.settings.flip.unwrap_or(self.item.is_for_black());
    }
}

/// An item that has made way for a visitor's game, and goes on afterwards.
#[derive(Default)]
enum Interrupted {
    #[default]
    Nothing,
    /// It is still fading out.
    Leaving,
    Kept(Box<Showing>),
}

#[derive(Default)]
pub struct Stage {
    pub showing: Option<Showing>,
    pub leaving: Option<Showing>,
    interrupted: Interrupted,
    pub playback: Playback,
    pub pack: PackChoice,
    /// The names of the latest entries begun, and how many there have been.
    pub played: VecDeque<String>,
    pub items_played: u64,
    flight: Vec<Journey>,
    serials: u64,
    since_change: Duration,
    ticker_time: Duration,
    seeds: Rng,
    places: ResumePoints,
}

impl Stage {
    pub fn new(options: &Options) -> Stage {
        let pack = PackChoice::new(options.pack.clone());
        Stage { playback: Playback::new(options), pack, seeds: Rng::new(options.seed), ..Stage::default() }
    }

    pub fn item(&self) -> Option<&Item> {
        self.showing.as_ref().map(|showing| &showing.item)
    }

    pub fn item_mut(&mut self) -> Option<&mut Item> {
        self.showing.as_mut().map(|showing| &mut showing.item)
    }

    pub fn chess(&self) -> Option<&dyn ChessItem> {
        self.item()?.chess()
    }

    fn chess_mut(&mut self) -> Option<&mut (dyn ChessItem + 'static)> {
        self.item_mut()?.chess_mut()
    }

    pub fn entry(&self) -> Option<&Arc<Entry>> {
        self.showing.as_ref()?.entry.as_ref()
    }

    /// The score of a visitor's games so far, with the game on screen if that is decided.
    pub fn series(&self) -> Option<Series> {
        self.item()?.as_movie()?.score()
    }

    fn speeds(&self) -> Speed {
        self.playback.speeds(self.showing.as_ref())
    }

    /// The play speed in force.
    pub fn speed(&self) -> PlaySpeed {
        self.playback.speed(self.showing.as_ref())
    }

    /// An item's own ticker goes before the list's, and an empty one is none.
    pub fn ticker<'a>(&'a self, listed: Option<&'a str>, is_running: bool) -> Option<Ticker<'a>> {
        let own = self.showing.as_ref().and_then(|showing| showing.settings.ticker.as_deref());
        let text = own.or(listed).filter(|text| !text.is_empty())?;
        Some(Ticker { text, time: self.ticker_time, is_running })
    }

    /// The first movie gets the seed itself, so that it plays as `trace` prints it.
    fn next_seed(&mut self, options: &Options) -> u64 {
        if self.items_played == 0 { options.seed } else { self.seeds.next_value() }
    }

    /// Makes an item of what the library has loaded.
    pub fn make(
        &mut self,
        content: Content,
        entry: &Entry,
        is_reload: bool,
        options: &Options,
        day: &TournamentDay,
        now: ShowTime,
    ) -> Item {
        self.pack.follow(entry);
        let is_new_movie = matches!(content, Content::Movie { .. }) && !is_reload;
        let seed = if is_new_movie { self.next_seed(options) } else { options.seed };
        Item::new(content, ItemStart { entry, options, seed, clock: now, day })
    }

    /// `entry` is None for what is not part of the show.
    pub fn begin(&mut self, mut item: Item, entry: Option<Arc<Entry>>, options: &Options) -> &mut Showing {
        let settings = entry.as_ref().map(|entry| Arc::clone(&entry.settings)).unwrap_or_default();
        // Helper lines that a person chose outlast the item, and those that the playlist chose do not.
        if self.showing.as_ref().is_some_and(|old| old.settings.helperlines.is_some()) {
            self.playback.helperlines = options.helperlines;
        }
        self.playback.helperlines = settings.helperlines.unwrap_or(self.playback.helperlines);
        self.playback.is_paused = false;
        if let Some(old) = &self.showing {
            self.places.note(old);
        }
        self.end_fade();
        if let Some(entry) = &entry {
            self.interrupted = Interrupted::Nothing;
            self.places.resume(&mut item, entry);
            if self.played.len() == NAMES_KEPT {
                self.played.pop_front();
            }
            self.played.push_back(entry.source.name());
            self.items_played += 1;
        }
        self.serials += 1;
        self.since_change = Duration::ZERO;
        let mut showing = Showing {
            item,
            flipped: false,
            serial: self.serials,
            settings,
            entry,
            played_for: Duration::ZERO,
            is_replacement: false,
        };
        showing.orient(self.playback.flip);
        self.flight = self.showing.as_ref().and_then(|old| plan_flight(old, &showing)).unwrap_or_default();
        self.leaving = self.showing.take();
        self.showing.insert(showing)
    }

    /// A visitor's game runs at the standard speed, and the show keeps its own for the items that follow.
    /// If it `interrupts` an item of the show, that is kept for [`Stage::resume`].
    pub fn begin_game(&mut self, series: Series, interrupts: bool, options: &Options) -> &mut Showing {
        let movie = MovieItem::for_visitor(series, options.rules, self.next_seed(options));
        let was_in_show = self.entry().is_some();
        self.playback.chosen_speed = None;
        self.begin(Item::Movie(Box::new(movie)), None, options);
        if was_in_show {
            self.interrupted = if interrupts { Interrupted::Leaving } else { Interrupted::Nothing };
        }
        let showing = self.showing.as_mut().expect("the game has just begun");
        showing.settings = Arc::new(ItemSettings { speed: Some(PlaySpeed::STANDARD), ..ItemSettings::default() });
        showing
    }

    fn end_fade(&mut self) {
        if let (Some(left), Interrupted::Leaving) = (self.leaving.take(), &self.interrupted) {
            self.interrupted = Interrupted::Kept(Box::new(left));
        }
    }

    /// The entry of the item that a game has interrupted.
    pub fn interrupted_entry(&self) -> Option<&Arc<Entry>> {
        if let Interrupted::Kept(showing) = &self.interrupted { showing.entry.as_ref() } else { None }
    }

    /// Puts the item that a game has interrupted back on screen, if there is one.
    pub fn resume(&mut self) {
        let Interrupted::Kept(showing) = std::mem::take(&mut self.interrupted) else { return };
        self.leaving = self.showing.replace(*showing);
        self.flight.clear();
        self.since_change = Duration::ZERO;
    }

    /// Takes up a new version of the item on screen. If that is another item altogether, it is given back.
    pub fn reload(&mut self, item: Item, entry: &Arc<Entry>) -> Result<Answer, Item> {
        let Some(showing) = &mut self.showing else { return Err(item) };
        showing.item.reload(item)?;
        let is_edited_movie = showing.settings == entry.settings && showing.item.as_movie().is_some();
        showing.settings = Arc::clone(&entry.settings);
        showing.orient(self.playback.flip);
        showing.entry = Some(Arc::clone(entry));
        Ok(say(answers::RELOADED).filter(|_| is_edited_movie))
    }

    /// The last item stays on screen until a document has the page that it goes on from.
    fn is_held_back(&self) -> bool {
        matches!(self.item(), Some(Item::Document(document)) if document.is_opening)
    }

    /// The item that is to be drawn, and the one that is fading into it.
    pub fn visible(&self) -> (Option<&Showing>, Option<&Showing>) {
        match &self.leaving {
            Some(last) if self.is_held_back() => (Some(last), None),
            leaving => (self.showing.as_ref(), leaving.as_ref()),
        }
    }

    /// Lets time pass. Returns whether the item has just been on screen long enough to count as settled.
    pub fn pass(&mut self, elapsed: Duration, is_playing: bool) -> bool {
        if self.is_held_back() {
            return false;
        }
        // The item waits until its pieces have flown in.
        let flight_left =
            if self.flight().is_empty() { Duration::ZERO } else { FADE_TIME.saturating_sub(self.since_change) };
        let was_fading = self.since_change < FADE_TIME;
        self.since_change += elapsed;
        if self.since_change >= FADE_TIME {
            self.end_fade();
        }
        let speed = self.speeds();
        if let Some(showing) = &mut self.showing {
            if let Some(item) = showing.item.chess_mut() {
                item.animate(elapsed);
            }
            if is_playing {
                self.ticker_time += elapsed;
                showing.played_for += elapsed;
                showing.item.play(elapsed.saturating_sub(flight_left), speed);
            }
        }
        was_fading && self.since_change >= FADE_TIME
    }

    /// Whether the item's turn is over, so that the show is to move on.
    pub fn is_over(&mut self, sequence: &Sequence, options: &Options, requests: &mut Vec<Request>) -> bool {
        let speed = self.speeds().of_viewer();
        let Some(showing) = &mut self.showing else { return false };
        let turn = Turn {
            played_for: showing.played_for,
            seconds: showing.settings.seconds,
            speed,
            is_orphaned: sequence.is_orphaned(),
            is_alone: sequence.is_alone() && !options.once,
            is_last_pass: options.once,
        };
        let is_past_limit =
            turn.seconds.is_none() && options.endless_limit.is_some_and(|limit| turn.played_for >= limit);
        if is_past_limit && showing.item.is_endless() {
            let name = showing.entry.as_ref().map(|entry| entry.source.name()).unwrap_or_default();
            let seconds = turn.played_for.as_secs();
            let message =
                format!("{name}: it goes on and on, so it was cut after {seconds} seconds; --seconds sets a length");
            requests.push(Request::Log(message));
            return true;
        }
        showing.item.is_over(turn)
    }

    /// A person has done something, and what that does to the item must show at once.
    pub fn touch(&mut self) {
        if let Some(Item::Wall(wall)) = self.item_mut() {
            wall.touch();
        }
        if !self.flight.is_empty() {
            self.end_fade();
        }
    }

    pub fn act(&mut self, action: Action, uses_remote: bool, requests: &mut Vec<Request>) -> Answer {
        match action {
            Action::NextPack => self.pack.choose_next(),
            _ => self.playback.act(action, self.showing.as_mut(), uses_remote, requests),
        }
    }

    /// Undoes the latest thing that a person opened or picked up. Returns false if there is none.
    pub fn go_back(&mut self) -> bool {
        let speed = self.speed();
        self.chess_mut().is_some_and(|item| item.go_back(speed)) || std::mem::take(&mut self.playback.shows_debug)
    }

    /// Puts back all that people have changed. Returns whether the item is theirs, and so must go as well.
    pub fn reset(&mut self, options: &Options) -> bool {
        self.playback = Playback::new(options);
        self.pack.forget_person();
        while self.go_back() {}
        let Some(showing) = &mut self.showing else { return false };
        showing.orient(options.flip);
        self.playback.helperlines = showing.settings.helperlines.unwrap_or(options.helperlines);
        showing.item.is_taken_over() || showing.entry.is_none()
    }

    /// A rematch is offered once for each game, so that whoever closes the list can look at the board.
    pub fn take_rematch_offer(&mut self) -> Option<Series> {
        let movie = self.item_mut()?.as_movie_mut()?;
        if movie.take_rematch_offer() { movie.score() } else { None }
    }

    /// Takes up what the list now says of the entry on screen. Returns whether the item must be made again.
    pub fn follow_list(&mut self, entry: &Entry) -> bool {
        self.pack.follow_change(entry);
        // A file on screen is watched, but a list's own text changes only with the plan.
        let text = |entry: &Entry| entry.stamp.filter(|_| entry.source.path().is_none());
        self.entry().is_some_and(|shown| {
            (shown.kind, &shown.settings, text(shown)) != (entry.kind, &entry.settings, text(entry))
        })
    }

    /// Gives a live wall what the arbiter's files now say of its games. Returns whether there is one.
    pub fn follow_day(&mut self, day: &TournamentDay) -> bool {
        let Some(Showing { item: Item::Wall(wall), entry: Some(entry), .. }) = &mut self.showing else { return false };
        wall.follow_day(day, entry);
        day.live_round(&wall.feed.name).is_some_and(|round| wall.receive(day.corrected(round.feed.clone())))
    }

    /// Hands the item what the library has found for it since it was loaded. Returns whether the picture changes.
    pub fn receive(&mut self, news: library::Event) -> bool {
        match (news, self.item_mut()) {
            (library::Event::Counted(games), Some(Item::Game(game))) => {
                game.games_in_file = games;
                true
            }
            (library::Event::Feed(feed), Some(Item::Wall(wall))) => wall.receive(feed),
            (library::Event::Page(request, page), Some(Item::Document(document))) => {
                document.receive(&request, page.map(|page| *page))
            }
            // The news is for an item that has left the screen.
            _ => false,
        }
    }

    pub fn go_to(&mut self, moment: Moment) -> Result<(), String> {
        self.leaving = None;
        self.item_mut().map_or(Ok(()), |item| item.go_to_moment(moment))
    }

    pub fn has_work(&self) -> bool {
        self.item().and_then(Item::as_movie).is_some_and(MovieItem::has_work)
    }

    /// Does one small step of a movie's long work.
    pub fn work(&mut self, requests: &mut Vec<Request>) {
        if let Some(movie) = self.item_mut().and_then(Item::as_movie_mut) {
            movie.work();
            if !movie.has_work() {
                requests.push(Request::Redraw);
            }
        }
    }

    /// Call it after every event. Returns what has become audible.
    pub fn settle(&mut self, options: &Options, requests: &mut Vec<Request>) -> Vec<Sound> {
        if let Some(Item::Document(document)) = self.item_mut() {
            requests.extend(document.take_request().map(|page| library::Request::Page(page).into()));
        }
        if options.steps {
            self.leaving = None;
            if let Some(item) = self.chess_mut() {
                item.stand_still();
            }
        }
        self.chess_mut().map(ChessItem::take_sounds).unwrap_or_default()
    }

    /// How long the picture stays as it is, unless an event comes.
    pub fn next_change(&self, is_playing: bool) -> Duration {
        let Some(showing) = self.showing.as_ref().filter(|_| !self.is_held_back()) else { return Duration::MAX };
        if self.leaving.is_some() {
            return EVERY_FRAME;
        }
        let banner = self.chess().and_then(ChessItem::banner).map(|banner| banner.timer.next_change());
        let seconds = showing.settings.seconds.filter(|_| is_playing);
        let turn_left = seconds.and_then(|seconds| seconds.checked_sub(showing.played_for));
        let of_item = showing.item.next_change(self.speeds(), is_playing);
        of_item.min(banner.unwrap_or(Duration::MAX)).min(turn_left.unwrap_or(Duration::MAX))
    }

    pub fn flight(&self) -> &[Journey] {
        if self.leaving.is_some() { &self.flight } else { &[] }
    }

    /// How far the last item has faded into this one, from 0 to 1.
    pub fn fade(&self) -> f32 {
        if self.visible().1.is_some() { self.since_change.div_duration_f32(FADE_TIME).min(1.0) } else { 1.0 }
    }
}

/// There is no flight if either item has no board, or if no piece would move.
fn plan_flight(old: &Showing, new: &Showing) -> Option<Vec<Journey>> {
    let mut from = old.item.chess()?.pieces()?;
    if old.flipped != new.flipped {
        from.rotate_180();
    }
    let journeys =
        travel::plan(travel::standing(&from).into_iter().map(|journey| journey.to), &new.item.chess()?.pieces()?);
    journeys.iter().any(Journey::moves).then_some(journeys)
}
