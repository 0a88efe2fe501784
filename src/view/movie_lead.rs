//! What a movie's panel leads with: its caption, its result, or the commentary.

use shakmaty::{Color, KnownOutcome};

use super::panel::Lead;
use super::teams;
use crate::chess::kungfu::{Kind, Piece};
use crate::chess::movie::{GameEvent, leader, material};
use crate::show::control::Opponent;
use crate::show::items::{MovieItem, Pace};
use crate::show::words::commentary;

pub fn lead(movie: &MovieItem) -> Lead {
    match (movie.pace(), movie.outcome()) {
        (Pace::Held(_), _) => Lead::new(&commentary::KING_FALLS.text()),
        (Pace::Replay, _) => Lead::new(&commentary::WATCH_AGAIN.text()),
        _ if let Some(lead) = teams::lead(movie) => lead,
        _ if !movie.countdown.is_zero() => Lead::new(&commentary::GET_READY.text()),
        _ if !movie.caption().is_empty() => Lead { share_read: movie.caption_share(), ..Lead::new(movie.caption()) },
        (_, Some(outcome)) => result(movie, outcome),
        _ => news(movie).unwrap_or_else(|| state_of_play(movie)),
    }
}

fn king(color: Color) -> Piece {
    Piece { color, kind: Kind::King }
}

fn result(movie: &MovieItem, outcome: KnownOutcome) -> Lead {
    let story = movie.run().story();
    let first = outcome.winner().unwrap_or(Color::White);
    let visitor = movie.series.filter(|series| series.opponent != Opponent::Friend).map(|series| series.side);
    let detail = match movie.score() {
        Some(series) => commentary::series_score(series),
        None => commentary::captures(story.captures[first], story.captures[!first]),
    };
    let is_visitors_win = visitor.is_some() && visitor == outcome.winner();
    let verdict = movie.told_verdict().filter(|_| !is_visitors_win);
    let result = verdict.map_or_else(|| commentary::YOU_WIN.text(), |verdict| movie.headline_of(verdict));
    Lead { piece: outcome.winner().map(king), detail, ..Lead::new(&result) }
}

fn news(movie: &MovieItem) -> Option<Lead> {
    let event = movie.run().story().headline(movie.run().board())?;
    let actor = match event {
        GameEvent::SetsOff { piece, .. } | GameEvent::Promotes { piece, .. } | GameEvent::Dodges { piece, .. } => piece,
        GameEvent::Captures { taker, .. } => taker,
        GameEvent::Lands { .. } | GameEvent::Refused(_) | GameEvent::Result(_) => return None,
    };
    Some(Lead { piece: Some(actor), ..Lead::new(&commentary::sentence(event, movie.robot_name(actor.color))?) })
}

/// With no news, it says who is ahead. Until the first capture it says the rules, which a passer-by needs more.
fn state_of_play(movie: &MovieItem) -> Lead {
    let run = movie.run();
    match leader(run.board()) {
        _ if run.story().captures.iter().all(|&count| count == 0) => Lead::new(&commentary::NO_TURNS.text()),
        Some((side, points)) => {
            Lead { piece: Some(king(side)), ..Lead::new(&commentary::leads(side, movie.robot_name(side), points)) }
        }
        None => Lead::new(&commentary::level(material(run.board(), Color::White))),
    }
}
