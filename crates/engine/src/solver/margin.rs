//! What can be proven of a position's value.

use std::{cmp::Ordering, fmt, ops::Neg};

use kalah::{Played, Position, STONES, Then};
use serde::{Deserialize, Serialize};

/// The mover's final store minus the other side's. The stores total 48, so it is even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Margin(i8);

impl Margin {
    /// Losing every stone.
    pub const MIN: Self = Self(-Self::MAX.0);
    /// 24–24.
    pub const DRAW: Self = Self(0);
    /// The narrowest win, 25–23.
    pub const NARROW_WIN: Self = Self(2);
    /// Winning every stone.
    pub const MAX: Self = Self(STONES.cast_signed());

    /// The margin of this many stones, if a game can end so: even, and from −48 to 48.
    pub const fn new(stones: i8) -> Option<Self> {
        if stones % 2 == 0 && stones.unsigned_abs() <= STONES { Some(Self(stones)) } else { None }
    }

    /// The margin in stones.
    pub const fn get(self) -> i8 {
        self.0
    }

    /// Whether the margin wins, draws or loses.
    pub fn outcome(self) -> Outcome {
        match self.0.cmp(&0) {
            Ordering::Less => Outcome::Loss,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Win,
        }
    }

    /// The margin when the mover ends with this store.
    pub(crate) const fn of_store(store: u8) -> Self {
        Self(2 * store.cast_signed() - Self::MAX.0)
    }

    /// The mover's final store.
    pub(crate) const fn store(self) -> u8 {
        (self.0 + Self::MAX.0).cast_unsigned() / 2
    }

    /// The next margin up, or [`Self::MAX`] again.
    pub fn above(self) -> Self {
        Self(self.0 + 2).min(Self::MAX)
    }

    /// The next margin down, or [`Self::MIN`] again.
    pub(crate) fn below(self) -> Self {
        -(-self).above()
    }
}

impl Neg for Margin {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// Signed, as in `+8`, `0` and `-2`.
impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::DRAW { f.write_str("0") } else { write!(f, "{:+}", self.0) }
    }
}

/// How the game ends for the mover, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The other store ends fuller.
    Loss,
    /// 24–24.
    Draw,
    /// The mover's store ends fuller.
    Win,
}

impl Neg for Outcome {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// Proven limits on a margin under best play, both included.
///
/// ```
/// use engine::{Bounds, Margin, Outcome};
///
/// let won = Bounds::new(Margin::NARROW_WIN, Margin::MAX).expect("they are in order");
/// assert_eq!((won.outcome(), won.exact()), (Some(Outcome::Win), None));
/// assert_eq!((-won).outcome(), Some(Outcome::Loss));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bounds {
    lower: Margin,
    upper: Margin,
}

impl Bounds {
    /// The margins from `lower` to `upper`; `None` if those are out of order.
    pub fn new(lower: Margin, upper: Margin) -> Option<Self> {
        (lower <= upper).then_some(Self { lower, upper })
    }

    /// The bounds known without a search: stones never leave a store, and a finished position is
    /// exact.
    pub fn of(position: Position) -> Self {
        match position.final_margin() {
            Some(margin) => Margin(margin).into(),
            None => Self {
                lower: Margin::of_store(position.store()),
                upper: -Margin::of_store(position.other_store()),
            },
        }
    }

    /// The margin that the mover can force.
    pub const fn lower(self) -> Margin {
        self.lower
    }

    /// The margin that the other side can hold the mover to.
    pub const fn upper(self) -> Margin {
        self.upper
    }

    /// The margin, if only one is left.
    pub fn exact(self) -> Option<Margin> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// The outcome, if every margin that is left has the same one.
    pub fn outcome(self) -> Option<Outcome> {
        Some(self.lower.outcome()).filter(|&outcome| outcome == self.upper.outcome())
    }

    /// What both bounds prove together; `None` if they contradict each other.
    pub fn intersect(self, other: Self) -> Option<Self> {
        Self::new(self.lower.max(other.lower), self.upper.min(other.upper))
    }

    /// Turns the bounds of `played.next()` into the sower's, or the sower's into those.
    pub fn across(self, played: Played) -> Self {
        if played.then() == Then::Pass { -self } else { self }
    }

    /// These bounds, once it is known whether the margin is at least `asked`.
    pub(crate) fn answered(self, asked: Margin, reached: bool) -> Self {
        debug_assert!(self.lower < asked && asked <= self.upper);
        if reached { Self { lower: asked, ..self } } else { Self { upper: asked.below(), ..self } }
    }
}

impl From<Margin> for Bounds {
    fn from(margin: Margin) -> Self {
        Self { lower: margin, upper: margin }
    }
}

impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}
