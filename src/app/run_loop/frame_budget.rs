//! When a machine is too slow for its screen, effects go before smoothness does.

use std::time::Duration;

/// Two thirds of a frame.
const MAX_COST: Duration = Duration::from_millis(11);
/// A single slow frame, such as the first of an item, is no reason.
const SLOW_FRAMES_IN_A_ROW: u32 = 4;
/// About ten minutes of motion. Then the effects get another chance.
const FRAMES_TO_RECOVER: u32 = 36_000;

#[derive(Default)]
pub struct FrameBudget {
    pub last_cost: Duration,
    slow_in_a_row: u32,
    reduced_frames_left: u32,
}

impl FrameBudget {
    pub fn count_frame(&mut self, cost: Duration) {
        self.slow_in_a_row = if cost > MAX_COST { self.slow_in_a_row.saturating_add(1) } else { 0 };
        self.last_cost = cost;
        let is_slow = self.slow_in_a_row >= SLOW_FRAMES_IN_A_ROW;
        self.reduced_frames_left = if is_slow { FRAMES_TO_RECOVER } else { self.reduced_frames_left.saturating_sub(1) };
    }

    pub fn reduces_effects(&self) -> bool {
        self.reduced_frames_left > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_run_of_slow_frames_sheds_effects_and_only_for_a_while() {
        let mut frame_budget = FrameBudget::default();
        let mut after = |count, millis| {
            for _ in 0..count {
                frame_budget.count_frame(Duration::from_millis(millis));
            }
            frame_budget.reduces_effects()
        };
        assert_eq!(
            [after(3, 90), after(1, 2), after(4, 12), after(1000, 2), after(40_000, 2)],
            [false, false, true, true, false]
        );
    }
}
