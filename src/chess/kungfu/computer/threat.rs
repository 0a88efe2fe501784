//! Who can catch whom, given travel, rest and reaction times.

use shakmaty::{Bitboard, Square};

use super::forecast::track;
use super::position::{SettledPosition, TimedUnit, worth};
use crate::chess::kungfu::{Kind, Route, Settings, Tick, Ticks};

/// How many recaptures on one square are followed.
const EXCHANGE_DEPTH: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Threat {
    /// What the attacker wins once all recaptures are made.
    pub gain: i32,
    /// When the attacker can set off.
    pub launch: Tick,
}

/// The times that decide a chase.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chase {
    pub settings: Settings,
    /// How long either side is thought to need to answer an attack.
    pub response: Ticks,
}

impl Chase {
    /// Whether an attack that starts on `launch` gets there before its victim can leave.
    pub fn is_too_quick(&self, route: Route, launch: Tick, victim: TimedUnit) -> bool {
        // Entering a square and leaving one both take half a pace, which cancels out.
        launch + self.settings.pace * route.length().saturating_sub(1) < victim.ready.max(launch + self.response)
    }

    /// The threat from the cheapest of `attackers` that can catch the piece on `square`.
    pub fn threat(&self, position: &SettledPosition, square: Square, attackers: Bitboard) -> Option<Threat> {
        let victim = position.unit(square)?;
        let catchers = position.units(attackers).filter_map(|(from, attacker)| {
            let route = Route { from, to: square };
            let launch = attacker.ready.max(victim.lands);
            // Only one king a side is searched for a refuge, which bounds the work on odd boards.
            let caught = self.is_too_quick(route, launch, victim)
                || match victim.piece.kind {
                    Kind::Pawn => true,
                    Kind::King => {
                        position.king(victim.piece.color) == Some(square) && refuge(position, route).is_none()
                    }
                    _ => false,
                };
            caught.then_some((route, attacker, launch))
        });
        if victim.piece.kind == Kind::King {
            return catchers
                .map(|(_, _, launch)| launch)
                .min()
                .map(|launch| Threat { gain: worth(Kind::King), launch });
        }
        let (route, attacker, launch) = catchers.min_by_key(|&(_, unit, launch)| (worth(unit.piece.kind), launch))?;
        let taker = self.arrived(attacker, route, launch);
        let loss = self.recapture(position, square, taker, position.occupied().without(route.from), EXCHANGE_DEPTH);
        Some(Threat { gain: worth(victim.piece.kind) - loss, launch }).filter(|threat| threat.gain > 0)
    }

    /// What the enemy wins by taking `victim` on `square` during its rest.
    fn recapture(
        &self,
        position: &SettledPosition,
        square: Square,
        victim: TimedUnit,
        occupied: Bitboard,
        depth: u32,
    ) -> i32 {
        if depth == 0 {
            return 0;
        }
        let attackers = position.units(position.attackers(square, !victim.piece.color, occupied));
        let in_time = attackers
            .map(|(from, unit)| (Route { from, to: square }, unit, unit.ready.max(victim.lands)))
            .filter(|&(route, _, launch)| self.is_too_quick(route, launch, victim));
        in_time.min_by_key(|&(_, unit, _)| worth(unit.piece.kind)).map_or(0, |(route, unit, launch)| {
            let taker = self.arrived(unit, route, launch);
            let loss = match victim.piece.kind {
                Kind::King => 0,
                _ => self.recapture(position, square, taker, occupied.without(route.from), depth - 1),
            };
            (worth(victim.piece.kind) - loss).max(0)
        })
    }

    /// `unit` at the end of a move that starts on `launch`.
    pub fn arrived(&self, unit: TimedUnit, route: Route, launch: Tick) -> TimedUnit {
        let piece = unit.piece.arrived_on(route.to);
        let arrival = launch + self.settings.pace * route.length();
        TimedUnit { piece, lands: arrival - Ticks(self.settings.pace.0 / 2), ready: arrival + self.settings.rest }
    }
}

/// A square to which the victim of `attack` can flee without coming under another attack.
pub(super) fn refuge(position: &SettledPosition, attack: Route) -> Option<Square> {
    let victim = position.unit(attack.to)?.piece;
    let occupied = position.occupied().without(attack.from);
    let flights = position.steps(victim, attack.to).without(track(attack)).without(attack.from);
    flights.into_iter().find(|&flight| position.attackers(flight, !victim.color, occupied).is_empty())
}
