//! A learned guess at a position's margin. It may order and choose moves, and never proves anything.

pub mod network;

use std::ops::Neg;

use kalah::{Played, Position, Then};

use self::network::{Network, PARTS, TRAINED};
use crate::{Bounds, Margin};

/// A guess at a margin, to a fraction of a stone. It does not convert to a [`Margin`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Estimate(i32);

impl Estimate {
    /// The guess for the mover. It is exact once the game is over.
    pub fn of(position: Position) -> Self {
        Self::by(&TRAINED, position)
    }

    /// As [`Self::of`], by other weights than the trained ones.
    pub fn by(network: &Network, position: Position) -> Self {
        let rest = network.guess(zerocopy::transmute!([position.pits(), position.other_pits()]));
        Self(PARTS * i32::from(position.lead()) + rest).within(Bounds::of(position))
    }

    /// The nearest guess that proven bounds allow.
    pub fn within(self, bounds: Bounds) -> Self {
        self.clamp(bounds.lower().into(), bounds.upper().into())
    }

    /// Turns the guess for `played.next()` into the sower's.
    pub fn across(self, played: Played) -> Self {
        if played.then() == Then::Pass { -self } else { self }
    }

    /// The guess in [`PARTS`] of a stone.
    pub const fn parts(self) -> i32 {
        self.0
    }

    /// The least margin that is not below the guess, as something to ask the solver about.
    pub(crate) fn to_test(self) -> Margin {
        let pairs = (self.0 + 2 * PARTS - 1).div_euclid(2 * PARTS);
        i8::try_from(2 * pairs).ok().and_then(Margin::new).expect("a guess is within the margins")
    }
}

impl From<Margin> for Estimate {
    fn from(margin: Margin) -> Self {
        Self(PARTS * i32::from(margin.get()))
    }
}

impl Neg for Estimate {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
