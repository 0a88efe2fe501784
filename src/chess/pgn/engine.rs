//! The figures that engine matches leave as comments, with no command around them.

use std::time::Duration;

use shakmaty::Color;

use super::clock::spent_millis;
use super::note::{Eval, Note};

/// Moves the figures of a comment into `note`, and returns its other words, or None if it is ordinary prose.
///
/// A score is the mover's, but for Fritz, which gives White's. Only Fritz leaves the sign off a positive score, and
/// `scores_are_whites` remembers having seen that.
pub(super) fn take_figures(
    comment: &str,
    mover: Color,
    scores_are_whites: &mut bool,
    note: &mut Note,
) -> Option<String> {
    const KEYS: [&str; 10] = ["d", "sd", "mt", "tl", "s", "n", "pv", "wv", "ev", "mb"];
    let comment = comment.trim();
    if comment.starts_with("WhiteEngineOptions:") {
        return Some(String::new());
    }
    if comment.starts_with(['+', '-'])
        && comment.contains('.')
        && let Some(eval) = score(comment)
    {
        note.eval = Some(eval);
        return Some(String::new());
    }
    let items: Vec<&str> = comment.split(',').map(str::trim).filter(|item| !item.is_empty()).collect();
    let (&first, others) = items.split_first()?;
    let known_pairs =
        items.iter().filter_map(|item| item.split_once('=')).filter(|(key, _)| KEYS.contains(key)).count();
    let is_alone = others.is_empty() || known_pairs > 0;
    let first_is_figures = if first.eq_ignore_ascii_case("book") {
        is_alone
    } else if let Some(spent) =
        spent_millis(first).filter(|_| first.ends_with('s') && (is_alone || first.contains('.')))
    {
        note.spent_millis = Some(spent);
        true
    } else {
        take_search(first, mover, scores_are_whites, note).is_some()
    };
    if !first_is_figures && known_pairs < 2 {
        return None;
    }
    let mut words = Vec::new();
    for &item in if first_is_figures { others } else { &items } {
        match item.split_once('=') {
            Some(("wv", value)) => note.eval = score(value).or(note.eval),
            Some(("tl", value)) => {
                note.clock = millis(value).map(|left| Duration::from_secs((left / 1000).into())).or(note.clock);
            }
            Some(("mt", value)) => note.spent_millis = millis(value),
            Some(_) => {}
            None => words.push(item),
        }
    }
    Some(words.join(", "))
}

/// TCEC's times are in milliseconds unless they say otherwise.
fn millis(value: &str) -> Option<u32> {
    value.parse().ok().or_else(|| spent_millis(value))
}

/// Reads a score and a depth such as "+0.31/25 12s", perhaps with a time, and a line in parentheses on either side.
fn take_search(item: &str, mover: Color, scores_are_whites: &mut bool, note: &mut Note) -> Option<()> {
    let outside = match item.split_once('(') {
        Some((before, rest)) => format!("{before} {}", rest.split_once(')')?.1),
        None => item.to_owned(),
    };
    let mut words = outside.split_whitespace();
    let (value, depth) = words.next()?.split_once('/')?;
    depth.parse::<u16>().ok()?;
    let eval = score(value).filter(|_| value.contains(['.', 'M', '#']))?;
    let spent = match words.next() {
        Some(time) => Some(spent_millis(time)?),
        None => None,
    };
    if words.next().is_some() {
        return None;
    }
    *scores_are_whites |= value.starts_with(|c: char| c.is_ascii_digit()) && eval != Eval::Pawns(0.0);
    note.spent_millis = spent.or(note.spent_millis);
    note.eval = Some(match eval {
        _ if mover == Color::White || *scores_are_whites => eval,
        Eval::Pawns(pawns) => Eval::Pawns(0.0 - pawns),
        Eval::MateIn(moves) => Eval::MateIn(-moves),
    });
    Some(())
}

/// Reads a score in pawns, or a mate, in which `M` counts plies and `#` moves.
fn score(value: &str) -> Option<Eval> {
    let sign = if value.contains('-') { -1 } else { 1 };
    let count = || value.trim_start_matches(['+', '-', 'M', '#']).parse::<u16>().ok();
    if value.contains('#') {
        Some(Eval::MateIn(sign * i32::from(count()?)))
    } else if value.contains('M') {
        Some(Eval::MateIn(sign * i32::from(count()?.div_ceil(2))))
    } else {
        value.parse().ok().filter(|pawns: &f32| pawns.is_finite()).map(Eval::Pawns)
    }
}
