//! A movie as an item of the show.

use std::time::Duration;

use shakmaty::{Color, Role};

use super::item::MovieItem;
use crate::chess::kungfu::{Kind, Ticks};
use crate::chess::movie::{Instruction, PlaySpeed, Take};
use crate::show::control::{Action, Mode};
use crate::show::items::banner::Banner;
use crate::show::items::playable::{ActionContext, Answer, ChessItem, Moment, Playable, Turn};
use crate::show::items::reading::page_check;
use crate::show::speed::Speed;
use crate::sound::Sound;
use crate::text::hash;

/// A movie that plays on by itself for longer than this after its last line counts as endless.
const MAX_PLAY_AFTER_SCRIPT: Ticks = Ticks(4 * 60 * 100);

impl MovieItem {
    /// Returns true once, when a visitor's game is over and its result has had time to be read.
    pub fn take_rematch_offer(&mut self) -> bool {
        let is_due = self.score().is_some() && self.decided_for >= Banner::TIME;
        let is_new = is_due && !self.is_rematch_offered;
        self.is_rematch_offered = is_due;
        is_new
    }

    /// The play speed that its script asks for.
    pub fn own_speed(&self) -> Option<PlaySpeed> {
        self.run().play_speed()
    }

    /// Whether people have made it their own, so that a kiosk moves on once they have left.
    pub fn is_taken_over(&self) -> bool {
        self.is_touched() || self.has_inputs()
    }

    pub fn has_work(&self) -> bool {
        self.timeline.is_looking_ahead()
    }

    /// Does one small step of looking ahead for the end.
    pub fn work(&mut self) {
        self.timeline.look_ahead();
        if self.seeks_end && !self.has_work() {
            self.seek_end();
        }
    }

    /// What is to be recorded, if a person has moved in it.
    pub fn current_take(&self) -> Option<Take> {
        let has_moves =
            self.timeline.inputs().iter().any(|input| !matches!(input.instruction, Instruction::Setting(_)));
        // Of games on phones, only the best win of a day is written to disk, with the records.
        ((has_moves || self.has_own_start()) && !self.teams.has_had_phones).then(|| self.timeline.take())
    }
}

impl Playable for MovieItem {
    fn is_over(&mut self, turn: Turn) -> bool {
        let loops = turn.is_alone && !turn.is_orphaned;
        if self.run().restart_seed().is_some() {
            let stays = !turn.is_last_pass && (loops || self.is_touched());
            if stays {
                self.restart();
            }
            return !stays;
        }
        let stays = self.is_touched() || self.hand.held.is_some() || (loops && self.is_only_a_position());
        let is_duel = Color::ALL.into_iter().all(|color| self.run().computer(color).is_some());
        let is_cut_off = if self.is_directed() && (is_duel || self.director.is_in_climax()) {
            turn.is_orphaned
        } else {
            turn.is_up()
        };
        !stays && (is_cut_off || self.is_finished(turn.speed))
    }

    fn is_endless(&self) -> bool {
        let last_line = self.run().scripted_end();
        let ends_soon = self.timeline.ending().is_some_and(|ending| ending.tick <= last_line + MAX_PLAY_AFTER_SCRIPT);
        self.timeline.now() >= last_line && !ends_soon
    }

    fn play(&mut self, elapsed: Duration, speed: Speed) {
        self.run_ticks(elapsed, speed);
    }

    fn next_change(&self, speed: Speed, is_playing: bool) -> Duration {
        if is_playing { self.time_to_next_change(speed) } else { page_check(self.caption()) }
    }

    fn act(&mut self, action: Action, context: &mut ActionContext) -> Answer {
        self.answer(action, context)
    }

    fn may_be_interrupted(&self) -> bool {
        !self.is_taken_over() && !self.director.is_in_climax()
    }

    fn go_to_moment(&mut self, moment: Moment) -> Result<(), String> {
        while self.has_work() {
            self.work();
        }
        match moment {
            Moment::Tick(tick) => self.seek(tick),
            Moment::End => self.seek(self.timeline.ending().map_or(self.length(), |ending| ending.tick)),
            Moment::Ply(_) => return Err("a movie has no plies; use --at TICK".to_owned()),
        }
        self.banner = None;
        Ok(())
    }

    fn position_key(&self) -> u64 {
        let board = self.run().board();
        let standing: Vec<_> = board.standing_pieces().map(|(square, standing)| (square, standing.piece)).collect();
        hash((standing, board.movers().len(), self.caption()))
    }
}

impl ChessItem for MovieItem {
    fn animate(&mut self, elapsed: Duration) {
        self.pass_time(elapsed);
    }

    fn stand_still(&mut self) {
        self.banner = None;
    }

    fn mode(&self) -> Mode {
        if self.has_cursors() || self.series.is_some() { Mode::Playing } else { Mode::Watching }
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            _ if self.objection_to(action, false).is_some() => false,
            Action::Keep => self.has_inputs(),
            Action::Undo => self.can_undo(),
            Action::Draw => false,
            _ => true,
        }
    }

    fn go_back(&mut self, _: PlaySpeed) -> bool {
        self.empty_hand()
    }

    fn pieces(&self) -> Option<shakmaty::Board> {
        let board = self.run().board();
        let movers =
            board.movers().iter().map(|mover| (mover.square(board.now()).unwrap_or(mover.route.to), mover.piece));
        let mut pieces = shakmaty::Board::empty();
        for (square, piece) in movers.chain(board.standing_pieces().map(|(square, standing)| (square, standing.piece)))
        {
            // Tokens are no chess pieces, and only fade.
            let role = Role::ALL.into_iter().find(|&role| Kind::from(role) == piece.kind)?;
            pieces.set_piece_at(square, role.of(piece.color));
        }
        Some(pieces)
    }

    fn banner(&self) -> Option<&Banner> {
        self.banner.as_ref()
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    fn boards(&self) -> Vec<(usize, &shakmaty::Board)> {
        Vec::new()
    }
}
