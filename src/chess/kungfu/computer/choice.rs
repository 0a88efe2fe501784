//! How `normal`, `hard` and the styles pick a move: each candidate is tried on the forecast and judged.

use shakmaty::{Bitboard, Color, attacks};

use super::forecast::{self, Forecast};
use super::judge::Judge;
use super::position::{TimedUnit, worth};
use super::threat::refuge;
use super::{Level, PlayStyle};
use crate::chess::kungfu::{Board, Kind, Mover, Rng, Route};

/// A move must gain this much to be made at all, which rules out shuffling.
const MIN_GAIN: i32 = 3;
/// What a player whose patience has run out will pay to try another square.
const PROBE_COST: i32 = 12;
/// What a player with a style will pay to move when none of its pieces is moving.
const IDLE_COST: i32 = 120;
/// A move that gains this much does not wait for the pause to end.
const URGENT_GAIN: i32 = 45;
/// Up to this much chance is added to a move's gain, for variety.
const NOISE: u64 = 24;
/// There is more chance while at least `OPENING_PIECES` stand on the board, so that games start differently.
const OPENING_NOISE: u64 = 70;
const OPENING_PIECES: usize = 29;
/// A player with a style has this much chance added, all game long.
const STYLE_NOISE: u64 = 40;
/// A capture is worth up to this much more to a bold player, so that it accepts even trades.
const TRADE_BONUS: i32 = 60;
/// A king that moves is helpless while it rests.
const KING_MOVE_COST: i32 = 15;
/// The odds that `normal` gives any attack; it does not look at its victim's rest.
const BLIND_HIT_PERCENT: i32 = 80;
/// The odds of an attack on a piece that has time to dodge, but no safe square.
const CORNERED_HIT_PERCENT: i32 = 75;
/// The odds of an attack on a piece that has both the time to dodge and a safe square.
const OPEN_HIT_PERCENT: i32 = 15;
/// What `hard` gives for driving the king off its square, after which it must rest.
const KING_CHASE_BONUS: i32 = 150;
/// Bounds the time of a look: candidates tried, times the pieces on the board.
const MAX_WORK: usize = 1600;
/// A token, or an officer beyond the usual number, brings as many attacks as this many pieces.
const EXTRA_WORK: usize = 16;
/// The pieces other than pawns in a set, with room for promotions.
const USUAL_OFFICERS: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MoveChoice {
    pub route: Route,
    /// A capture through the square that `route` clears, made as soon as the hand allows.
    pub follow_up: Option<Route>,
}

impl MoveChoice {
    pub fn single(route: Route) -> MoveChoice {
        MoveChoice { route, follow_up: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MoveScope {
    AnyMove,
    UrgentMoves,
}

pub(super) fn choose(board: &Board, color: Color, level: Level, scope: MoveScope, rng: &mut Rng) -> Option<MoveChoice> {
    let look = BoardLook::new(board, Judge::new(board, color, level));
    let least = match scope {
        MoveScope::UrgentMoves => URGENT_GAIN,
        MoveScope::AnyMove if look.judge.is_out_of_patience() => -PROBE_COST,
        MoveScope::AnyMove => MIN_GAIN,
    };
    let candidates = look.candidates(scope, rng);
    let worthwhile = look.gains(candidates).filter(|&(_, gain)| gain >= least);
    let noise = if board.occupied().count() >= OPENING_PIECES { OPENING_NOISE } else { NOISE };
    let (route, _) = worthwhile.max_by_key(|&(_, gain)| gain + rng.below(noise) as i32)?;
    let follow_up = if look.judge.hunts { follow_up(board, route, color, level) } else { None };
    Some(MoveChoice { route, follow_up })
}

/// A style adds its taste to each gain, so it nearly always has a move that it likes.
pub(super) fn choose_in_style(
    board: &Board,
    color: Color,
    level: Level,
    style: PlayStyle,
    scope: MoveScope,
    rng: &mut Rng,
) -> Option<Route> {
    let look = BoardLook::new(board, Judge::impatient(board, color, level));
    let is_idle = board.movers().iter().all(|mover| mover.piece.color != color);
    let candidates = look.candidates(scope, rng);
    let scores = look.gains(candidates).filter_map(|(route, gain)| {
        let is_dodge = look.forecast.fall(route.from).is_some();
        let score = gain + style.bonus(board, route) + if is_dodge { style.dodge_bonus() } else { 0 };
        let is_wanted = match scope {
            MoveScope::AnyMove if is_idle => score >= -IDLE_COST,
            MoveScope::AnyMove => score >= MIN_GAIN,
            MoveScope::UrgentMoves => gain >= style.urgent_gain(is_dodge),
        };
        is_wanted.then_some((route, score))
    });
    scores.max_by_key(|&(_, score)| score + rng.below(STYLE_NOISE) as i32).map(|(route, _)| route)
}

/// Moving pieces do not block, so a line is open from the moment that `first` starts.
fn follow_up(board: &Board, first: Route, color: Color, level: Level) -> Option<Route> {
    let mut started = board.clone();
    started.start_move(first, None, &mut Vec::new()).ok()?;
    let later = forecast::board_at(&started, board.now() + level.timing(board.settings.pace).hand);
    let unmasked = |&route: &Route| {
        attacks::between(route.from, route.to).contains(first.from)
            && later.standing(route.from).is_some_and(|standing| !standing.piece.kind.jumps())
            && later.victim(route).is_some()
    };
    let captures: Vec<Route> = later.moves_of(color).filter(unmasked).collect();
    if captures.is_empty() {
        return None;
    }
    let look = BoardLook::new(&later, Judge::new(&later, color, level));
    let (route, gain) = look.gains(captures).max_by_key(|&(_, gain)| gain)?;
    (gain >= URGENT_GAIN).then_some(route)
}

/// Whether a legal move is aimed at an enemy that has not yet arrived.
pub(super) fn is_quick_capture(board: &Board, route: Route) -> bool {
    board.movers().iter().any(|mover| mover.route.to == route.to)
}

/// One side's view of a board on which it is about to move.
struct BoardLook<'a> {
    board: &'a Board,
    forecast: Forecast,
    judge: Judge,
    /// The tension if it makes no move.
    tension: i32,
    /// Its pieces that an enemy could catch.
    endangered: Bitboard,
}

impl BoardLook<'_> {
    fn new(board: &Board, judge: Judge) -> BoardLook<'_> {
        let forecast = Forecast::of(board);
        let (tension, endangered) = judge.tension(&forecast.position);
        BoardLook { board, forecast, judge, tension, endangered }
    }

    /// The moves worth trying. If they are too many, the most pressing and a sample of the rest.
    fn candidates(&self, scope: MoveScope, rng: &mut Rng) -> Vec<Route> {
        let board = self.board;
        let position = &self.forecast.position;
        let king_in_danger = self.endangered.intersects(position.all(Kind::King));
        let stake = |route: Route| {
            let at_risk = self.endangered.contains(route.from) || self.forecast.fall(route.from).is_some();
            let saved = board.standing(route.from).filter(|_| at_risk).map_or(0, |standing| worth(standing.piece.kind));
            saved + board.victim(route).map_or(0, |victim| 2 * worth(victim.kind))
        };
        let mut moves: Vec<(i32, Route)> = board
            .moves_of(self.judge.color)
            .filter(|&route| self.judge.hunts || !is_quick_capture(board, route))
            .map(|route| (stake(route), route))
            .filter(|&(stake, _)| stake > 0 || scope == MoveScope::AnyMove || king_in_danger)
            .collect();
        let pieces = position.occupied().count();
        let officers = position.occupied().without(position.all(Kind::Pawn)).count();
        let extras = position.tokens().count() + officers.saturating_sub(USUAL_OFFICERS);
        let work = pieces + EXTRA_WORK * extras;
        let limit = (MAX_WORK / work.max(1)).max(1);
        if moves.len() > limit {
            for (stake, _) in &mut moves {
                *stake += rng.below(worth(Kind::Pawn) as u64) as i32;
            }
            // A stable sort, because an unstable one may order ties differently on another processor.
            moves.sort_by_key(|&(stake, _)| -stake);
            moves.truncate(limit);
        }
        moves.into_iter().map(|(_, route)| route).collect()
    }

    fn gains(&self, routes: Vec<Route>) -> impl Iterator<Item = (Route, i32)> {
        routes.into_iter().filter_map(|route| Some((route, self.gain(route)?)))
    }

    /// How much better a legal move is than none. Returns None if the piece would be taken on the way.
    fn gain(&self, route: Route) -> Option<i32> {
        let BoardLook { board, forecast, judge, .. } = self;
        let now = board.now();
        let before = &forecast.position;
        let standing = board.standing(route.from)?;
        let mover = Mover {
            piece: standing.piece,
            route,
            started: now,
            pace: board.settings.pace,
            id: standing.id,
            target: None,
        };
        let fall = forecast.fall(route.from);
        if fall.is_some_and(|fall| fall < mover.entry(1)) || forecast::is_run_down(board, &mover) {
            return None;
        }

        // A piece that is about to be taken is not in the forecast, so a dodge gains all its value.
        let mut after = before.clone();
        let mut gain = 0;
        if fall.is_none() {
            gain -= after.lift(route.from).map_or(0, |unit| judge.value(before, unit, route.from));
        }
        let unit = judge.chase.arrived(TimedUnit { piece: standing.piece, lands: now, ready: now }, route, now);
        gain += judge.value(before, unit, route.to);
        if unit.piece.kind == Kind::King {
            gain -= KING_MOVE_COST;
            if let Some(rook_route) = board.plan(route).ok()?.castling_rook
                && let Some(rook) = after.lift(rook_route.from)
            {
                after.put(rook_route.to, judge.chase.arrived(rook, rook_route, now));
            }
        }
        let en_passant = board.is_free(route.to) && board.victim(route).is_some();
        let victim_square = if en_passant { route.en_passant_square() } else { route.to };
        let victim = after.lift(victim_square).filter(|victim| victim.piece.color != judge.color);
        after.put(route.to, unit);

        if let Some(victim) = victim {
            let value = judge.value(before, victim, victim_square);
            let hit_percent = if en_passant { 100 } else { self.hit_percent(route, victim) };
            if victim.piece.kind != Kind::King {
                gain += (value + TRADE_BONUS * judge.boldness / 100) * hit_percent / 100;
            } else if hit_percent == OPEN_HIT_PERCENT {
                gain += KING_CHASE_BONUS;
            } else if forecast.king_falls[judge.color].is_none_or(|fall| fall > forecast::landing(&mover)) {
                // It counts twice, so that a sure win outranks saving its own king. A shorter way is better.
                return Some(2 * value * hit_percent / 100 - NOISE as i32 * route.length() as i32);
            }
        }
        Some(gain + judge.tension(&after).0 - self.tension)
    }

    /// The odds that an attack wins `victim`.
    fn hit_percent(&self, route: Route, victim: TimedUnit) -> i32 {
        if !self.judge.hunts {
            BLIND_HIT_PERCENT
        } else if self.judge.chase.is_too_quick(route, self.board.now(), victim) {
            100
        } else if refuge(&self.forecast.position, route).is_none() {
            CORNERED_HIT_PERCENT
        } else {
            OPEN_HIT_PERCENT
        }
    }
}
