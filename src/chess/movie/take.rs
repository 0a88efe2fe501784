//! A movie as someone played it: all that is needed to play it again.

use std::rc::Rc;

use super::observer::Observer;
use super::run::{Run, TimedInput};
use super::script::Script;
use crate::chess::kungfu::{Rules, Tick, Ticks};

#[derive(Clone)]
pub struct Take {
    pub(super) script: Rc<Script>,
    pub(super) rules: Rules,
    pub(super) seed: u64,
    pub(super) inputs: Vec<TimedInput>,
    pub end: Tick,
}

impl Take {
    pub fn start(&self, observe: &mut impl Observer) -> Run {
        Run::start(Rc::clone(&self.script), self.rules, self.seed, &self.inputs, observe)
    }

    /// Whether it is `earlier`, perhaps with more inputs at its end.
    pub fn continues(&self, earlier: &Take) -> bool {
        let is_same =
            |(own, other): (&TimedInput, &TimedInput)| own.tick == other.tick && own.instruction == other.instruction;
        Rc::ptr_eq(&self.script, &earlier.script)
            && self.seed == earlier.seed
            && self.inputs.len() >= earlier.inputs.len()
            && self.inputs.iter().zip(&earlier.inputs).all(is_same)
    }

    /// Whether it is only a position that someone is setting up.
    pub fn is_only_setup(&self) -> bool {
        self.inputs.is_empty()
    }

    /// Whether any take that continues this one is the same at tick 0.
    pub fn has_settled_start(&self) -> bool {
        self.inputs.last().is_some_and(|input| input.tick > Tick::ZERO)
    }

    /// Any take that continues this one is the same up to this tick, if its start is settled.
    pub fn last_settled_tick(&self) -> Tick {
        self.inputs.last().map_or(Tick::ZERO, |input| input.tick - Ticks(1))
    }
}
