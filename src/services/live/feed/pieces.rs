//! Mending the text of a stream that was cut off, and went on from the start of a game.

use crate::chess::pgn::{Header, is_terminated};

const FIRST_TAG: &str = "[Event \"";

/// Finds where a game starts in the middle of a line that was broken off.
pub(super) fn restart_in(text: &str) -> Option<usize> {
    let at = text.rfind(FIRST_TAG)?;
    let line = text[..at].rsplit(['\n', '\r']).next()?.trim_matches([' ', '\t', '\u{feff}']);
    (!line.is_empty() && !line.ends_with("\"]")).then_some(at)
}

/// Whether `next` is the rest of a game of which `start` has only the first tags.
pub(super) fn is_continued(start: &str, next: &str) -> bool {
    !next.starts_with(FIRST_TAG) && !is_terminated(start)
}

/// Cuts off the start of a tag that follows the game's result.
pub(super) fn without_stub(text: &str) -> &str {
    let is_stub = |(game, line): &(&str, &str)| line.starts_with('[') && !line.contains(']') && is_terminated(game);
    text.rsplit_once('\n').filter(is_stub).map_or(text, |(game, _)| game.trim_end())
}

/// Whether a game that has no result at its end has all the tags by which `next` is known.
pub(super) fn has_all_tags(text: &str, next: &str) -> bool {
    let shape = |text: &str| {
        let header = Header::of(text);
        let known_by = [&header.event, &header.round, &header.relay.board, &header.relay.game_id];
        (known_by.map(Option::is_some), header.players.iter().all(|player| player.name.is_some()))
    };
    let last_line = text.rsplit(['\n', '\r']).next().unwrap_or_default();
    !last_line.starts_with('[') || (last_line.ends_with("\"]") && shape(text) == shape(next))
}
