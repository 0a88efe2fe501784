//! What the card says of the position on the board.

use std::ops::RangeInclusive;

use shakmaty::Position;
use shakmaty::variant::VariantPosition;

use super::item::GameItem;
use crate::chess::pgn::NodeId;
use crate::chess::pgn::story::{self, Incident, Material, Swing};

/// A named opening is the news at these plies.
const OPENING: RangeInclusive<usize> = 4..=20;

impl GameItem {
    /// They are worked out once, and only for a game whose card is seen.
    pub(super) fn incidents(&self) -> &[Option<Incident>] {
        self.incidents.get_or_init(|| story::incidents(&self.game))
    }

    /// What there is to say of the latest move, and that move. A variation has no story.
    pub fn incident(&self) -> Option<(Incident, NodeId)> {
        let depth = self.shot().map_or(Some(self.depth()), |shot| shot.told).filter(|_| self.is_on_main_line())?;
        let own = *self.incidents().get(depth)?;
        let by_engine = self.swing_by_engine().filter(|_| depth == self.depth()).map(Incident::Swing);
        Some((own.filter(|own| own.is_turning_point()).or(by_engine).or(own)?, self.main_line[depth]))
    }

    fn swing_by_engine(&self) -> Option<Swing> {
        let (_, now) = self.engine_eval.filter(|&(depth, _)| depth == self.depth())?;
        Swing::between(self.last_engine_eval?, now)
    }

    /// Whether the result that the file gives is the one on the board. A tag may be wrong, and an arbiter may overrule.
    pub fn is_result_on_board(&self) -> bool {
        self.position().is_some_and(|position| position.outcome() == self.game.header.result)
    }

    /// The name that the file gives the opening, while that is being played.
    pub fn opening(&self) -> Option<&str> {
        self.game.header.opening.as_deref().filter(|_| OPENING.contains(&self.depth()))
    }

    /// A count says nothing in a variant, whose pieces may be a burden or lie in a pocket.
    pub fn material(&self) -> Option<Material> {
        let is_told = self.depth() > 0 && self.shot().is_none_or(|shot| shot.shows_material);
        (is_told && matches!(self.position()?, VariantPosition::Chess(_))).then(|| Material::of(self.board()))
    }
}
