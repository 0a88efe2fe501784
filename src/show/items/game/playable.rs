//! A game that plays by itself: how long it stays on each position, and when it is over.

use std::time::Duration;

use shakmaty::{Bitboard, Board, Position};

use super::item::GameItem;
use crate::chess::movie::PlaySpeed;
use crate::chess::pgn::NodeId;
use crate::show::control::{Action, Direction, Mode};
use crate::show::fade::EVERY_FRAME;
use crate::show::items::banner::Banner;
use crate::show::items::playable::{ActionContext, Answer, ChessItem, Moment, Playable, Turn};
use crate::show::items::reading::page_check;
use crate::show::speed::Speed;
use crate::show::words::{reading_time, screen, verdict};
use crate::sound::Sound;

const CUT_SHORT_TIME: Duration = Duration::from_secs(8);
/// With even steps, the last position is shown this many times as long as the others.
const LAST_STEP: u32 = 3;

impl GameItem {
    /// The first position stays this long, so that people can read who plays.
    pub(super) fn title_time(&self) -> Duration {
        Duration::from_secs(2).min(self.move_time * 3 / 2)
    }

    /// The last position stays this long.
    pub(super) fn result_time(&self) -> Duration {
        match self.game.cut_short {
            Some(_) => CUT_SHORT_TIME,
            None => self.move_time + (self.move_time * 3).min(Duration::from_secs(4)),
        }
    }

    /// How long autoplay stays on this position, at standard speed.
    fn dwell(&self) -> Duration {
        if self.has_even_steps {
            return self.move_time * if self.is_at_end() { LAST_STEP } else { 1 };
        } else if let Some(shot) = self.shot() {
            return shot.length;
        }
        let looking = if self.thinker().is_some() {
            // At the usual time for a move, this makes ten seconds in all, or thirty for phones.
            let thirds = if self.waits_for_phones { 56 } else { 16 };
            self.title_time() + self.move_time * thirds / 3
        } else if self.is_at_end() {
            self.result_time()
        } else if self.node() == NodeId::START {
            self.move_time.max(self.title_time())
        } else if self.note().is_some_and(|note| !note.strokes.is_empty()) {
            self.move_time * 2
        } else {
            self.move_time
        };
        looking.max(reading_time(self.comment()))
    }

    /// The share of the time on this position that has passed.
    pub fn dwell_share(&self) -> f32 {
        self.waited.div_duration_f32(self.dwell()).min(1.0)
    }

    /// Leaves no more than so much time to think about a puzzle.
    pub fn limit_thinking(&mut self, time: Duration) {
        if self.thinker().is_some() {
            self.waited = self.waited.max(self.dwell().saturating_sub(time));
        }
    }

    /// Goes to where autoplay would be after `time` at standard speed.
    pub(super) fn skip(&mut self, time: Duration) {
        self.play(time, Speed::STANDARD);
        self.sounds.clear();
        self.shown_for = Duration::ZERO;
    }

    fn announce_result(&mut self) {
        let Some(outcome) = self.game.header.result.known().filter(|_| self.game.cut_short.is_none()) else { return };
        let detail = match self.position().filter(|position| self.is_result_on_board() && !position.is_variant_end()) {
            Some(position) if position.is_checkmate() => screen::BY_CHECKMATE.text(),
            Some(position) if position.is_stalemate() => screen::BY_STALEMATE.text(),
            _ => String::new(),
        };
        let decisive = self.board().kings() | self.squares_of(self.node()).map_or(Bitboard::EMPTY, |(_, to)| to.into());
        self.sounds.push((Sound::Result, 0.0));
        self.banner = Some(Banner::new(verdict(outcome), detail, self.board().occupied(), decisive));
    }

    fn is_finished(&self) -> bool {
        self.is_at_end() && self.waited >= self.dwell()
    }
}

impl Playable for GameItem {
    fn is_over(&mut self, turn: Turn) -> bool {
        turn.is_up() || self.is_finished()
    }

    fn play(&mut self, elapsed: Duration, speed: Speed) {
        self.waited += speed.standard_time(elapsed);
        let speed = speed.of_viewer();
        while let Some(extra) = self.waited.checked_sub(self.dwell()).filter(|_| !self.is_at_end()) {
            // In a fast game, the last move arrives only as this one sets off.
            let overtaken = std::mem::take(&mut self.sounds);
            if !self.step(Direction::Forward, speed) && !self.leave_variation(speed) {
                break;
            }
            self.sounds.extend(overtaken.into_iter().map(|(sound, _)| (sound, 0.0)));
            self.sound_move();
            self.waited = extra;
            self.shown_for = speed.stretch(extra);
            if self.is_at_end() {
                self.announce_result();
            }
        }
    }

    fn next_change(&self, speed: Speed, is_playing: bool) -> Duration {
        /// The bar that shows the time to think is drawn again this often.
        const BAR_STEP: Duration = Duration::from_millis(50);
        let autoplay = match speed.of_viewer().stretch(self.dwell().saturating_sub(self.waited)) {
            _ if self.slide_progress() < 1.0 || self.effect().is_some() || self.reply_in.is_some() => EVERY_FRAME,
            _ if !is_playing || self.is_finished() => Duration::MAX,
            left if self.thinker().is_some() => left.min(BAR_STEP),
            left => left,
        };
        autoplay.min(page_check(self.comment()))
    }

    fn act(&mut self, action: Action, context: &mut ActionContext) -> Answer {
        self.answer(action, context)
    }

    fn may_be_interrupted(&self) -> bool {
        !self.is_studied
    }

    fn go_to_moment(&mut self, moment: Moment) -> Result<(), String> {
        match moment {
            Moment::Ply(ply) if ply > self.game.plies => {
                return Err(format!("the game has no ply {ply}, only {}", self.game.plies));
            }
            Moment::Ply(ply) => self.stand_at(ply),
            Moment::End => self.stand_at(usize::MAX),
            Moment::Tick(tick) => {
                let elapsed = Moment::time_of(tick);
                self.animate(elapsed);
                self.play(elapsed, Speed::STANDARD);
                self.take_due_sounds();
            }
        }
        self.banner = None;
        Ok(())
    }

    fn position_key(&self) -> u64 {
        self.node().index() as u64
    }
}

impl ChessItem for GameItem {
    fn animate(&mut self, elapsed: Duration) {
        self.shown_for += elapsed;
        self.banner.take_if(|banner| banner.timer.pass(elapsed));
        self.reply_if_due(elapsed);
    }

    fn stand_still(&mut self) {
        self.slide_length = Duration::ZERO;
        self.banner = None;
    }

    fn mode(&self) -> Mode {
        if self.study.cursor.is_some() { Mode::Playing } else { Mode::Watching }
    }

    fn offers(&self, action: Action) -> bool {
        matches!(action, Action::JoinIn | Action::Draw)
    }

    fn go_back(&mut self, speed: PlaySpeed) -> bool {
        let study = std::mem::take(&mut self.study);
        study.is_drawing || study.from.is_some() || study.cursor.is_some() || self.leave_variation(speed)
    }

    fn pieces(&self) -> Option<Board> {
        Some(self.board().clone())
    }

    fn boards(&self) -> Vec<(usize, &Board)> {
        vec![(self.depth(), self.board())]
    }

    fn banner(&self) -> Option<&Banner> {
        self.banner.as_ref()
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        self.take_due_sounds()
    }
}
