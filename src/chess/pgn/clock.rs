//! Clock readings, time controls, and the clocks of moves that only say how long they took.

use std::time::Duration;

use shakmaty::ByColor;

use super::node::NodeId;
use super::tree::Tree;

/// A clock's reading, in whole seconds.
pub(super) fn read(value: &str) -> Option<Duration> {
    let (whole, decimals) = value.split_once('.').unwrap_or((value, ""));
    let mut fields: Vec<&str> = whole.split(':').collect();
    // Older DGT software writes hours:minutes.seconds.
    if fields.len() == 2 && fields[0].len() == 1 && decimals.len() == 2 {
        fields.push(decimals);
    }
    let seconds = fields.iter().try_fold(0u32, |sum, field| sum.checked_mul(60)?.checked_add(field.parse().ok()?))?;
    Some(Duration::from_secs(seconds.into()))
}

/// The time that a move took, such as `0:01:05`, `12.5` or `12.5s`.
pub(super) fn spent_millis(value: &str) -> Option<u32> {
    let value = value.strip_suffix('s').unwrap_or(value);
    if value.contains(':') {
        return read(value)?.as_millis().try_into().ok();
    }
    let is_number = value.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    value.parse::<f64>().ok().filter(|_| is_number).map(|seconds| (seconds * 1000.0).round() as u32)
}

/// One stage of a time control, in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Period {
    /// The period lasts this many moves, or the rest of the game if it is None.
    moves: Option<u32>,
    time: f64,
    increment: f64,
}

/// Returns no periods if the time control is not understood.
fn periods(control: &str) -> Vec<Period> {
    let standard = |field: &str| {
        let (moves, rest) = field.split_once('/').map_or((None, field), |(moves, rest)| (Some(moves), rest));
        let (time, increment) = rest.split_once('+').unwrap_or((rest, "0"));
        let moves = moves.map(|moves| moves.trim().parse()).transpose().ok()?;
        Some(Period { moves, time: time.trim().parse().ok()?, increment: increment.trim().parse().ok()? })
    };
    let periods = control.split(':').map(standard).collect::<Option<Vec<Period>>>();
    let mut periods = periods.or_else(|| periods_in_words(control)).unwrap_or_default();
    periods.retain(|period| period.time >= 0.0 && period.increment >= 0.0 && period.moves != Some(0));
    periods
}

/// The seconds that a player starts with, and all that they get for sixty moves.
pub(super) fn seconds_for_sixty_moves(control: &str) -> Option<(f64, f64)> {
    let periods = periods(control);
    let start = periods.first()?.time;
    let mut clock = Clock::default();
    Some((start, start + (0..60).map(|_| clock.earn(&periods)).sum::<f64>()))
}

/// Reads a time control such as "90 min/40 moves + 30 min + 30 sec/move", "1h 30m", "90'+30''" or "G/60".
fn periods_in_words(control: &str) -> Option<Vec<Period>> {
    let control = control.to_lowercase().replace("''", "\"").replace('″', "\"").replace(['′', '’'], "'");
    let is_digit = |c: char| c.is_ascii_digit();
    let mut periods: Vec<Period> = Vec::new();
    let mut moves = None;
    let mut increment = 0.0;
    let mut follows_hours = false;
    let mut rest = control.as_str();
    while let Some(start) = rest.find(is_digit) {
        let (before, from_number) = rest.split_at(start);
        rest = from_number.trim_start_matches(|c| is_digit(c) || c == '.');
        let number: f64 = from_number[..from_number.len() - rest.len()].parse().ok()?;
        let unit = rest.trim_start();
        let is = |units: &[&str]| units.iter().any(|name| unit.starts_with(name));
        if before.ends_with("move ") {
            // This passes over the number in "from move 1".
        } else if is(&["mov", "zü", "zu", "coup", "jug", "/"]) {
            match periods.last_mut().filter(|last| last.moves.is_none() && !before.contains(['+', ',', ';'])) {
                Some(last) => last.moves = Some(number as u32),
                None => moves = Some(number as u32),
            }
        } else if is(&["h", "std"]) {
            periods.push(Period { moves: moves.take(), time: number * 3600.0, increment: 0.0 });
        } else if is(&["m", "'"]) || before.ends_with(['/', 'g']) {
            match periods.last_mut().filter(|_| follows_hours && before.len() <= 7 && !before.contains(['+', '/'])) {
                Some(last) => last.time += number * 60.0,
                None => periods.push(Period { moves: moves.take(), time: number * 60.0, increment: 0.0 }),
            }
        } else if before.trim_end().ends_with('d') || unit.contains("delay") {
            // A delay is not added to the clock, and no tag says how much of it was used.
            return None;
        } else if is(&["s", "\""]) || before.contains('+') {
            increment = number;
        } else {
            return None;
        }
        follows_hours = is(&["h", "std"]);
    }
    Some(periods.into_iter().map(|period| Period { increment, ..period }).collect())
}

/// One side's clock, in seconds.
#[derive(Clone, Copy, Default)]
struct Clock {
    left: Option<f64>,
    period: usize,
    moves_in_period: u32,
    /// The increment that readings show, for a game with no time control.
    seen_increment: f64,
    has_reading: bool,
}

impl Clock {
    /// Counts a move, and returns the time that it earns.
    fn earn(&mut self, periods: &[Period]) -> f64 {
        let Some(period) = periods.get(self.period) else { return self.seen_increment };
        self.moves_in_period += 1;
        if period.moves != Some(self.moves_in_period) {
            return period.increment;
        }
        // The last period repeats.
        self.period = (self.period + 1).min(periods.len() - 1);
        self.moves_in_period = 0;
        period.increment + periods[self.period].time
    }
}

/// Gives a clock to each move of the main line that has only the time spent on it.
pub(super) fn fill_in(tree: &mut Tree, control: Option<&str>) {
    /// Times are rounded, so a clock may seem to run this many seconds over.
    const TOLERANCE: f64 = 5.0;
    if !tree.notes().iter().any(|note| note.spent_millis.is_some() && note.clock.is_none()) {
        return;
    }
    let periods = periods(control.unwrap_or(""));
    let start = Clock { left: periods.first().map(|period| period.time), ..Clock::default() };
    let mut clocks = ByColor::new_with(|_| start);
    let mut found = Vec::new();
    for id in std::iter::successors(tree.next(NodeId::START), |&id| tree.next(id)) {
        let clock = &mut clocks[tree.node(id).mover];
        // Boards leave out the time of a move that took less than a second.
        let spent = tree.note(id).and_then(|note| note.spent_millis).map(|millis| f64::from(millis) / 1000.0);
        let before_earning = clock.left.map(|left| left - spent.unwrap_or(0.0));
        let earned = clock.earn(&periods);
        if let Some(reading) = tree.note(id).and_then(|note| note.clock).map(|reading| reading.as_secs_f64()) {
            let gain = before_earning.filter(|_| spent.is_some()).map(|left| reading - left);
            clock.seen_increment = gain.filter(|gain| (2.0..=60.0).contains(gain)).unwrap_or(clock.seen_increment);
            clock.left = Some(reading);
            clock.has_reading = true;
            continue;
        }
        let is_overdrawn = before_earning.is_some_and(|left| left + earned < -TOLERANCE);
        if is_overdrawn && !clock.has_reading && tree.next(id).is_some() {
            // Play went on, so the time control is not the one that was understood.
            return;
        }
        clock.left = before_earning.filter(|_| !is_overdrawn).map(|left| left + earned);
        found
            .extend(clock.left.filter(|_| spent.is_some()).map(|left| (id, Duration::from_secs((left as u32).into()))));
    }
    for (id, left) in found {
        if let Some(note) = tree.note_mut(id) {
            note.clock = Some(left);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_program_has_its_own_units() {
        assert_eq!(["0:15.16", "15:16", "0:15:16.4"].map(read), [Some(Duration::from_secs(916)); 3]);
        assert_eq!(["0:01:05", "1.25", "12s", "inf"].map(spent_millis), [Some(65_000), Some(1250), Some(12_000), None]);
    }

    #[test]
    fn time_controls_are_read_in_figures_and_words() {
        let classical = &[(Some(40), 5400.0, 30.0), (None, 1800.0, 30.0)][..];
        for (control, expected) in [
            ("40/5400+30:1800+30", classical),
            ("90 min/40 moves + 30 min + 30 sec/move", classical),
            ("40 moves in 90 minutes, then 30 minutes, 30 seconds from move 1", classical),
            ("90'/40 moves + 30' + 30''", classical),
            ("15 min/game + 10 sec/move", &[(None, 900.0, 10.0)]),
            ("1h 30m + 30s", &[(None, 5400.0, 30.0)]),
            ("G/60+5", &[(None, 3600.0, 5.0)]),
            ("60 mins", &[(None, 3600.0, 0.0)]),
            ("G/60;d5", &[]),
            ("rapid", &[]),
        ] {
            let found: Vec<_> =
                periods(control).iter().map(|period| (period.moves, period.time, period.increment)).collect();
            assert_eq!(found, expected, "{control}");
        }
    }
}
