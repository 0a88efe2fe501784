//! The styles, and which moves each likes. Scores are in hundredths of a pawn.

use shakmaty::Rank;

use crate::chess::kungfu::{Board, Kind, Route, Ticks};

/// Any move but the king's gains this, so that pieces keep moving.
const ACTIVITY: i32 = 30;
/// An attack that its target can dodge gains this, since that is the best thing to watch.
const OPEN_ATTACK: i32 = 220;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayStyle {
    /// Storms forward behind its pawns, and trades freely.
    Rusher,
    /// Makes long slides, and attacks from afar.
    Sniper,
    /// Sidesteps in its own half, and saves a piece before it takes one.
    Dodger,
}

impl PlayStyle {
    pub const ALL: [PlayStyle; 3] = [PlayStyle::Rusher, PlayStyle::Sniper, PlayStyle::Dodger];

    pub fn name(self) -> &'static str {
        match self {
            PlayStyle::Rusher => "rusher",
            PlayStyle::Sniper => "sniper",
            PlayStyle::Dodger => "dodger",
        }
    }

    /// The least time between moves that could have waited.
    pub(super) fn pause(self, pace: Ticks) -> Ticks {
        let percent = match self {
            PlayStyle::Rusher => 50,
            PlayStyle::Sniper => 80,
            PlayStyle::Dodger => 70,
        };
        Ticks(pace.0 * percent / 100)
    }

    /// How much it likes a legal move, whatever the move gains.
    pub(super) fn bonus(self, board: &Board, route: Route) -> i32 {
        let Some(piece) = board.piece_at(route.from).filter(|piece| piece.kind != Kind::King) else {
            return 0;
        };
        let length = route.length() as i32;
        let forward = (route.to.rank() - route.from.rank()) * piece.color.fold_wb(1, -1);
        let sideways = (route.to.file() - route.from.file()).abs();
        let is_target_ready =
            board.standing(route.to).is_some_and(|target| target.ready <= board.now() + board.settings.pace);
        let taste = match (self, piece.kind) {
            (PlayStyle::Rusher, Kind::Pawn) => 110 + 20 * forward,
            (PlayStyle::Rusher, _) => 70 * forward.clamp(-2, 1),
            // The others move a pawn to let their pieces out, and then leave it.
            (_, Kind::Pawn) if route.from.rank() == piece.color.relative_rank(Rank::Second) => -20,
            (_, Kind::Pawn) => -150,
            (PlayStyle::Sniper, Kind::Knight) => -20,
            (PlayStyle::Sniper, _) => 110 * (length.min(5) - 2),
            (PlayStyle::Dodger, _) if piece.color.relative_rank(route.to.rank()) > Rank::Fourth => -120,
            (PlayStyle::Dodger, _) => 60 * sideways.min(2) - 20 * forward.abs(),
        };
        ACTIVITY + taste + if is_target_ready && length > 1 { OPEN_ATTACK } else { 0 }
    }

    /// How much it likes to save a piece, beyond the piece's worth.
    pub(super) fn dodge_bonus(self) -> i32 {
        if self == PlayStyle::Dodger { 600 } else { 150 }
    }

    /// A move that gains this much does not wait for the pause to end.
    pub(super) fn urgent_gain(self, is_dodge: bool) -> i32 {
        match self {
            _ if is_dodge => 0,
            PlayStyle::Rusher => 60,
            PlayStyle::Sniper | PlayStyle::Dodger => 200,
        }
    }
}
