//! How good a position is for one side.

use shakmaty::{Bitboard, Color, Square, attacks};

use super::Level;
use super::position::{SettledPosition, TimedUnit, worth};
use super::threat::{Chase, Threat};
use crate::chess::kungfu::{Board, Kind, Tick, Ticks};

/// A pawn's bonus by rank, from its own side.
const PAWN_ADVANCE: [i32; 8] = [0, 0, 10, 22, 34, 60, 110, 0];
/// How much of that bonus `hard` counts before the endgame, since pawns that run ahead are lost.
const PAWN_RESTRAINT_PERCENT: i32 = 15;
/// A piece gains this for each ring of squares nearer the centre.
const CENTRE_STEP: i32 = 7;
/// A knight or bishop gains this once it has left the back rank.
const DEVELOPED: i32 = 12;
/// A piece gains this for each square nearer the enemy king.
const APPROACH_STEP: i32 = 6;
/// At full boldness, each square nearer the enemy king gains this much more.
const BOLD_APPROACH_STEP: i32 = 18;
/// The king gains this for each file or rank that it keeps from the middle while the enemy is strong.
const SHELTER_STEP: i32 = 12;
/// With no more enemies than this, the king comes out to fight.
const ENDGAME_ENEMIES: usize = 4;
/// Each attacked square beside the enemy king is worth this.
const NET_SQUARE: i32 = 8;
/// An attacked square beside the enemy king is worth this once the enemy is down to `ENDGAME_ENEMIES`.
const ENDGAME_NET_SQUARE: i32 = 50;
/// An attack that wins nothing still costs this part of a piece's worth, since plans go wrong.
const HARASSED_DIVISOR: i32 = 32;
/// A threat to take the enemy king is worth only this, since it is often parried.
const KING_THREAT: i32 = 700;
/// A threat of its own counts for less than the capture, so that it carries threats out.
const THREAT_PERCENT: i32 = 15;
/// What a threat counts for against an enemy that has yet to land, and so cannot get away.
const AMBUSH_PERCENT: i32 = 80;
/// What an enemy threat counts for while another enemy stands in its way.
const MASKED_PERCENT: i32 = 30;
/// What a threat counts for when the attacker has a whole rest ahead of it.
const DISTANT_PERCENT: i32 = 70;
/// What a threat counts for when its victim is rested before the attacker.
const AVOIDABLE_PERCENT: i32 = 18;
/// After this many rounds of moving and resting with no capture, it is as bold as it gets.
const PATIENCE_ROUNDS: u64 = 4;
/// A player with a style is as bold as it gets after this many rounds.
const STYLE_PATIENCE_ROUNDS: u64 = 2;
/// How much of its care for its pieces boldness can cost.
const BOLDNESS_PERCENT: i32 = 65;

pub(super) struct Judge {
    pub color: Color,
    pub chase: Chase,
    /// Whether it reads rests, makes threats and closes a net round the enemy king, as `hard` does.
    pub hunts: bool,
    /// Boldness rises from 0 to 100 as time passes with no capture, which breaks stand-offs.
    pub boldness: i32,
    /// Whether the enemy has so few pieces left that trapping the king comes first.
    closes_in: bool,
    /// Whether its king comes out whatever the danger, to bring the game to an end.
    king_charges: bool,
    now: Tick,
}

impl Judge {
    pub fn new(board: &Board, color: Color, level: Level) -> Judge {
        Judge::with_patience(board, color, level, PATIENCE_ROUNDS)
    }

    /// Makes the judge of a player with a style, which would rather lose than drag a game out.
    pub fn impatient(board: &Board, color: Color, level: Level) -> Judge {
        let judge = Judge::with_patience(board, color, level, STYLE_PATIENCE_ROUNDS);
        let count = |color| {
            board.occupied_by(color).count() + board.movers().iter().filter(|mover| mover.piece.color == color).count()
        };
        let is_time = count(color) <= ENDGAME_ENEMIES || judge.is_out_of_patience();
        Judge { king_charges: is_time && count(color) <= count(!color), ..judge }
    }

    fn with_patience(board: &Board, color: Color, level: Level, rounds: u64) -> Judge {
        let settings = board.settings;
        let timing = level.timing(settings.pace);
        let response = Ticks(timing.reaction.0 + timing.glance.0);
        let patience = (settings.rest.0 + timing.pause.0) * rounds;
        let boldness = ((board.now() - board.quiet_since).0.min(patience) * 100 / patience) as i32;
        let closes_in = board.occupied_by(!color).count() <= ENDGAME_ENEMIES;
        Judge {
            color,
            chase: Chase { settings, response },
            hunts: level == Level::Hard,
            boldness,
            closes_in,
            king_charges: false,
            now: board.now(),
        }
    }

    pub fn is_out_of_patience(&self) -> bool {
        self.boldness == 100
    }

    /// What a piece on a square is worth to its owner, attacks apart. `position` is the one before
    /// the move, so that a move changes the value of no piece but those it moves or takes.
    pub fn value(&self, position: &SettledPosition, unit: TimedUnit, square: Square) -> i32 {
        let color = unit.piece.color;
        let rank = color.relative_rank(square.rank()) as i32;
        let from_middle = |line: i32| (2 * line - 7).abs() / 2;
        let file_from_middle = from_middle(square.file() as i32);
        let centre = CENTRE_STEP * (3 - file_from_middle.max(from_middle(rank)));
        let target = position.king(!color).or(position.side(!color).first());
        let nearness = target.map_or(0, |target| 7 - target.distance(square) as i32);
        let approach = nearness * (100 * APPROACH_STEP + BOLD_APPROACH_STEP * self.boldness) / 100;
        let endgame = position.side(!color).count() <= ENDGAME_ENEMIES;
        let placement = match unit.piece.kind {
            Kind::Pawn => {
                let eagerness = if self.hunts && !endgame { PAWN_RESTRAINT_PERCENT } else { 100 };
                PAWN_ADVANCE[rank as usize] * (eagerness + self.boldness) / 100 + centre / 2
            }
            Kind::King if !endgame && !self.is_out_of_patience() && !self.king_charges => {
                SHELTER_STEP * (file_from_middle.min(2) - rank)
            }
            Kind::Knight | Kind::Bishop => centre + approach + DEVELOPED * rank.min(1),
            _ => centre / 2 + approach,
        };
        worth(unit.piece.kind) + placement
    }

    /// What the attacks of both sides are worth to this side, and which of its pieces can be caught.
    pub fn tension(&self, position: &SettledPosition) -> (i32, Bitboard) {
        let (danger, endangered) = self.danger(position);
        let net = if self.hunts { self.net(position) } else { 0 };
        (self.pressure(position, endangered) + net - danger, endangered)
    }

    fn danger(&self, position: &SettledPosition) -> (i32, Bitboard) {
        let care = 100 - BOLDNESS_PERCENT * self.boldness * self.boldness / (100 * 100);
        let mut danger = 0;
        let mut endangered = Bitboard::EMPTY;
        for (square, unit) in position.units(position.side(self.color)) {
            let attackers = position.attackers(square, !self.color, position.occupied());
            if attackers.is_empty() {
                danger += self.masked_danger(position, square, unit);
                continue;
            }
            let loss = match self.chase.threat(position, square, attackers) {
                Some(threat) => {
                    endangered.add(square);
                    self.discounted(threat, unit)
                }
                None => worth(unit.piece.kind).min(worth(Kind::Queen)) / HARASSED_DIVISOR,
            };
            danger += match unit.piece.kind {
                Kind::King if self.king_charges || self.is_last_stand(position) => 0,
                Kind::King => loss,
                _ => loss * care / 100,
            };
        }
        (danger, endangered)
    }

    /// `hard` knows its own combination, and keeps its resting pieces out of the way of one.
    fn masked_danger(&self, position: &SettledPosition, square: Square, unit: TimedUnit) -> i32 {
        if !self.hunts || unit.ready <= self.now || unit.piece.kind == Kind::Pawn {
            return 0;
        }
        let threat = self.chase.threat(position, square, position.masked_attackers(square, !self.color));
        threat.map_or(0, |threat| self.discounted(threat, unit) * MASKED_PERCENT / 100)
    }

    /// A king with no help left charges in the end, rather than sit out the minutes to a draw.
    fn is_last_stand(&self, position: &SettledPosition) -> bool {
        let mut helpers = position.units(position.side(self.color).without(position.all(Kind::King)));
        self.is_out_of_patience() && helpers.all(|(square, unit)| position.steps(unit.piece, square).is_empty())
    }

    fn pressure(&self, position: &SettledPosition, endangered: Bitboard) -> i32 {
        // A piece that can be caught while it rests will not live to carry out its threats.
        let lost = position.units(endangered).filter(|(_, unit)| unit.ready > self.now);
        let lost: Bitboard = lost.map(|(square, _)| square).collect();
        // `normal` makes no threats, but keeps its aim on an enemy that is on its way, to take back.
        let is_target = |unit: &TimedUnit| self.hunts || unit.ready > self.now + self.chase.settings.rest;
        let targets = position.units(position.side(!self.color)).filter(|(_, unit)| is_target(unit));
        let threats = targets.filter_map(|(square, unit)| {
            let attackers = position.attackers(square, self.color, position.occupied()).without(lost);
            if attackers.is_empty() {
                return None;
            }
            let threat = self.chase.threat(position, square, attackers)?;
            let percent = if self.hunts && unit.lands > self.now { AMBUSH_PERCENT } else { THREAT_PERCENT };
            let gain = if unit.piece.kind == Kind::King { KING_THREAT } else { threat.gain * percent / 100 };
            Some(self.discounted(Threat { gain, ..threat }, unit))
        });
        threats.sum()
    }

    fn net(&self, position: &SettledPosition) -> i32 {
        let around = position.king(!self.color).map_or(Bitboard::EMPTY, attacks::king_attacks);
        // The king shields no square from a line that it flees along.
        let blockers = position.occupied().without(position.all(Kind::King) & position.side(!self.color));
        let covered = |&square: &Square| position.attackers(square, self.color, blockers).any();
        let bonus = if self.closes_in { ENDGAME_NET_SQUARE } else { NET_SQUARE };
        around.into_iter().filter(covered).map(|_| bonus).sum()
    }

    /// To `hard`, a threat counts for less the longer it must wait. `normal` shies from them all.
    fn discounted(&self, threat: Threat, victim: TimedUnit) -> i32 {
        if !self.hunts {
            return threat.gain;
        }
        if victim.ready + self.chase.response < threat.launch {
            return threat.gain * AVOIDABLE_PERCENT / 100;
        }
        let rest = self.chase.settings.rest.0.max(1);
        let wait_percent = ((threat.launch - victim.lands).0.min(rest) * 100 / rest) as i32;
        threat.gain * (100 - (100 - DISTANT_PERCENT) * wait_percent / 100) / 100
    }
}
