//! Models of people who play. Their figures are guesses: no person was measured.

use shakmaty::{Bitboard, Color, Square, attacks};

use crate::chess::kungfu::{Board, Kind, Piece, Rng, Route, Tick, Ticks};

#[derive(Clone, Copy)]
pub struct Skill {
    /// The time to decide on a move is drawn evenly from between these.
    thinking: (u64, u64),
    /// The time for one square of a pad's cursor. A phone needs none.
    travel: Ticks,
    /// The time to pick a piece, and again to place it.
    press: Ticks,
    /// The odds of seeing each capture that is there.
    capture_percent: u64,
    /// The odds of seeing what it has been told to look for, such as a capture of the king.
    told_percent: u64,
    /// The odds of trying to save a piece that an enemy is heading for.
    dodge_percent: u64,
    /// The odds of leaving out the quiet moves that end where an enemy could strike.
    care_percent: u64,
}

pub const FIRST_TIMER_WITH_PAD: Skill = Skill {
    thinking: (100, 300),
    travel: Ticks(25),
    press: Ticks(25),
    capture_percent: 40,
    told_percent: 70,
    dodge_percent: 15,
    care_percent: 0,
};
pub const FIRST_TIMER_WITH_PHONE: Skill = Skill { travel: Ticks(0), ..FIRST_TIMER_WITH_PAD };
/// Someone who has played for some weeks, on a phone.
pub const REGULAR: Skill = Skill {
    thinking: (40, 120),
    travel: Ticks(0),
    press: Ticks(20),
    capture_percent: 85,
    told_percent: 95,
    dodge_percent: 80,
    care_percent: 85,
};

/// With nothing better to do it takes, of this many random moves, the one that ends nearest its prey.
const MOVES_COMPARED: u32 = 3;

/// What a challenge has told it. With none of these, it only goes for the king.
#[derive(Default)]
pub struct Aims {
    /// The enemies to take.
    pub prey: Bitboard,
    /// Its own pieces to keep. While it has some and no prey, it does not advance.
    pub wards: Bitboard,
    pub promotes: bool,
    /// The moves that arrows on the board suggest.
    pub hints: Vec<Route>,
}

pub struct Person {
    color: Color,
    skill: Skill,
    cursor: Square,
    /// The move that the hand is on its way to make.
    intent: Option<Route>,
    /// It does nothing before this tick.
    pub busy_until: Tick,
}

impl Person {
    pub fn new(color: Color, skill: Skill) -> Person {
        let cursor = color.fold_wb(Square::E2, Square::E7);
        Person { color, skill, cursor, intent: None, busy_until: Tick(skill.thinking.1) }
    }

    /// The move may have become illegal while the hand travelled.
    pub fn decide(&mut self, board: &Board, aims: &Aims, rng: &mut Rng) -> Option<Route> {
        if board.now() < self.busy_until {
            return None;
        }
        if let Some(route) = self.intent.take() {
            self.think(board, rng);
            return Some(route).filter(|route| board.occupied_by(self.color).contains(route.from));
        }
        let Some(route) = self.choose(board, aims, rng) else {
            // On guard it looks again after a while, but with every piece resting it waits for the first to wake.
            if aims.wards.any() && board.moves_of(self.color).next().is_some() {
                self.think(board, rng);
            }
            return None;
        };
        let steps = |from: Square, to: Square| from.file().distance(to.file()) + from.rank().distance(to.rank());
        let squares = steps(self.cursor, route.from) + steps(route.from, route.to);
        self.busy_until = board.now() + self.skill.travel * squares.into() + self.skill.press * 2;
        self.cursor = route.to;
        self.intent = Some(route);
        None
    }

    fn think(&mut self, board: &Board, rng: &mut Rng) {
        let (least, most) = self.skill.thinking;
        self.busy_until = board.now() + Ticks(least + rng.below(most - least));
    }

    fn choose(&self, board: &Board, aims: &Aims, rng: &mut Rng) -> Option<Route> {
        let Person { color, skill, .. } = *self;
        let kind_on = |square: Square| board.standing(square).map(|standing| standing.piece.kind);
        let is_attacked = |route: Route| board.claimant(!color, route.from).is_some();
        let all: Vec<Route> = board.moves_of(color).collect();
        if let Some(hint) = notice(&all, |route| aims.hints.contains(&route), skill.told_percent, rng) {
            return Some(hint);
        }
        let (captures, mut moves): (Vec<Route>, Vec<Route>) =
            all.iter().partition(|&&route| board.victim(route).is_some());
        if skill.care_percent > 0 && rng.below(100) < skill.care_percent {
            let covered = covered_by(!color, board);
            let is_safe = |route: &Route| !covered.contains(route.to);
            let has_refuge: Bitboard = moves.iter().copied().filter(is_safe).map(|route| route.from).collect();
            moves.retain(|route| is_safe(route) || (is_attacked(*route) && !has_refuge.contains(route.from)));
        }
        let is_rescue = |route: Route| is_attacked(route) && aims.wards.contains(route.from);
        let dodge = notice(&moves, is_rescue, skill.told_percent, rng)
            .or_else(|| notice(&moves, is_attacked, skill.dodge_percent, rng));
        if dodge.is_some() {
            return dodge;
        }

        let victims = captures.into_iter().filter_map(|route| {
            let kind = board.victim(route)?.kind;
            Some((kind == Kind::King || aims.prey.contains(route.to), kind.worth(), route))
        });
        let sight = |is_told| if is_told { skill.told_percent } else { skill.capture_percent };
        let seen = victims.filter(|&(is_told, ..)| rng.below(100) < sight(is_told));
        if let Some((.., route)) = seen.max_by_key(|&(is_told, worth, _)| (is_told, worth)) {
            return Some(route);
        }
        if aims.wards.any() && aims.prey.is_empty() && !aims.promotes {
            return None;
        }

        moves.retain(|route| kind_on(route.from) != Some(Kind::King));
        let pawn_moves = moves.iter().filter(|route| aims.promotes && kind_on(route.from) == Some(Kind::Pawn));
        let foremost = pawn_moves.map(|route| route.to.rank()).max_by_key(|&rank| color.relative_rank(rank));
        let serves_goal = |route: Route| {
            let Some(standing) = board.standing(route.from) else { return false };
            let lines_up =
                strikes(standing.piece, route.to, board.occupied().without(route.from)).intersects(aims.prey);
            lines_up || (standing.piece.kind == Kind::Pawn && Some(route.to.rank()) == foremost)
        };
        if let Some(route) = notice(&moves, serves_goal, skill.told_percent, rng) {
            return Some(route);
        }
        let enemy_king = board.occupied_by(!color).into_iter().find(|&square| kind_on(square) == Some(Kind::King));
        let prey = aims.prey.first().or(enemy_king);
        (0..MOVES_COMPARED)
            .filter_map(|_| rng.pick(&moves))
            .min_by_key(|route| prey.map(|prey| prey.distance(route.to)))
    }
}

/// One of the moves that are wanted, if there are any and it sees them.
fn notice(moves: &[Route], is_wanted: impl Fn(Route) -> bool, percent: u64, rng: &mut Rng) -> Option<Route> {
    let wanted: Vec<Route> = moves.iter().copied().filter(|&route| is_wanted(route)).collect();
    if !wanted.is_empty() && rng.below(100) < percent { rng.pick(&wanted) } else { None }
}

/// The squares on which a piece could capture from `square`.
fn strikes(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    let role = shakmaty::Role::ALL.into_iter().find(|&role| Kind::from(role) == piece.kind);
    role.map_or(Bitboard::FULL, |role| attacks::attacks(square, role.of(piece.color), occupied))
}

/// The squares that a side's standing pieces attack, and those that its movers will cross.
fn covered_by(color: Color, board: &Board) -> Bitboard {
    let standing = board.standing_pieces().filter(|(_, standing)| standing.piece.color == color);
    let attacked = standing.map(|(square, standing)| strikes(standing.piece, square, board.occupied()));
    let movers = board.movers().iter().filter(|mover| mover.piece.color == color);
    let crossed = movers.map(|mover| attacks::between(mover.route.from, mover.route.to));
    attacked.chain(crossed).fold(Bitboard::EMPTY, |all, squares| all | squares)
}
