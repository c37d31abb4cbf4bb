//! The computer's only source of randomness.

use oorandom::{Rand32, Rand64};

/// Determines every random choice in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

/// One seed for each move of a run. Drawing exactly one a move keeps a run repeatable, however many
/// random numbers each move uses and whichever thread makes it.
#[derive(Clone, Debug)]
pub struct Seeds(Rand64);

impl Seeds {
    /// A stream of seeds. The same `seed` gives the same stream on every platform.
    pub fn new(seed: u64) -> Self {
        Self(Rand64::new(seed.into()))
    }

    /// The seed for the next move.
    pub fn draw(&mut self) -> Seed {
        Seed(self.0.rand_u64())
    }
}

/// Random choices made from a [`Seed`].
pub(crate) struct Dice(Rand32);

impl Dice {
    pub(crate) fn new(seed: Seed) -> Self {
        Self(Rand32::new(seed.0))
    }

    pub(crate) fn one_in(&mut self, odds: u32) -> bool {
        self.0.rand_range(0..odds) == 0
    }

    /// A seed for another set of dice.
    pub(crate) fn seed(&mut self) -> Seed {
        Seed(self.0.rand_u32().into())
    }

    pub(crate) fn percent(&mut self, chance: u32) -> bool {
        self.0.rand_range(0..100) < chance
    }

    /// A random number in `0..count`. `count` must not be 0.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0.rand_range(0..count.try_into().unwrap_or(u32::MAX)) as usize
    }

    /// One of `choices`, each as likely as another; `None` if there are none.
    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        (!choices.is_empty()).then(|| choices[self.below(choices.len())])
    }
}
