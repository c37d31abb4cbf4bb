//! The rules, written once, from the side of the player to move.

use std::array;

use serde::{Deserialize, Serialize};

use crate::{Pit, PositionError};

/// How many stones every position holds.
pub const STONES: u8 = 48;

const STORE: usize = 6;
const OTHER_STORE: usize = 13;

/// The stones as the player to move sees them. They always total [`STONES`].
///
/// ```
/// use kalah::{Pit, Position};
///
/// let position: Position = "4,1,0,4,4,4,3,4,4,4,8,3,2,3".parse()?;
/// let played = position.play(Pit::try_from(2)?).expect("pit 2 holds a stone");
/// assert_eq!((played.captured(), played.after().store()), (9, 12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u8; 14]")]
pub struct Position([u8; 14]);

impl TryFrom<[u8; 14]> for Position {
    type Error = PositionError;

    fn try_from(counts: [u8; 14]) -> Result<Self, PositionError> {
        Self::new(counts)
    }
}

impl Position {
    /// Four stones in every pit.
    pub const START: Self = Self([4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0]);

    /// The position with the mover's six pits and store, then the other side's.
    ///
    /// # Errors
    /// If the counts do not total [`STONES`].
    pub fn new(counts: [u8; 14]) -> Result<Self, PositionError> {
        match counts.iter().map(|&count| u32::from(count)).sum() {
            total if total == u32::from(STONES) => Ok(Self(counts)),
            total => Err(PositionError::Total(total)),
        }
    }

    /// The mover's six pits and store, then the other side's.
    #[inline]
    pub const fn counts(self) -> [u8; 14] {
        self.0
    }

    /// The mover's pits 1 to 6.
    #[inline]
    pub fn pits(self) -> [u8; 6] {
        array::from_fn(|index| self.0[index])
    }

    /// The other side's pits 1 to 6.
    #[inline]
    pub fn other_pits(self) -> [u8; 6] {
        array::from_fn(|index| self.0[STORE + 1 + index])
    }

    /// The stones in the mover's store.
    #[inline]
    pub const fn store(self) -> u8 {
        self.0[STORE]
    }

    /// The stones in the other side's store.
    #[inline]
    pub const fn other_store(self) -> u8 {
        self.0[OTHER_STORE]
    }

    /// The mover's store minus the other side's.
    #[inline]
    pub const fn lead(self) -> i8 {
        self.store().cast_signed() - self.other_store().cast_signed()
    }

    /// The stones that are in neither store.
    #[inline]
    pub const fn stones_in_pits(self) -> u8 {
        STONES - self.store() - self.other_store()
    }

    /// The same stones, seen from the other side.
    #[inline]
    pub fn flipped(self) -> Self {
        Self(array::from_fn(|index| self.0[(index + 7) % 14]))
    }

    /// Whether a row is empty, swept or not.
    #[inline]
    pub fn is_finished(self) -> bool {
        self.pits() == [0; 6] || self.other_pits() == [0; 6]
    }

    /// The mover's final store minus the other side's, if the game is over.
    #[inline]
    pub fn final_margin(self) -> Option<i8> {
        self.is_finished().then(|| self.swept().lead())
    }

    /// The pits that may be sown, in ascending order; none once the game is over.
    #[inline]
    pub fn legal_pits(self) -> impl DoubleEndedIterator<Item = Pit> + Clone {
        let playing = !self.is_finished();
        Pit::ALL.into_iter().filter(move |pit| playing && self.0[pit.index()] > 0)
    }

    /// Sows a pit. `None` if it is empty or the game is over.
    #[inline]
    pub fn play(self, pit: Pit) -> Option<Played> {
        if self.0[pit.index()] == 0 || self.is_finished() {
            return None;
        }
        let mut counts = self.0;
        let mut last = pit.index();
        counts[last] = 0;
        for index in self.path(pit) {
            counts[index] += 1;
            last = index;
        }

        let mut captured = 0;
        let facing = 2 * STORE - last;
        if last < STORE && counts[last] == 1 && counts[facing] > 0 {
            captured = 1 + counts[facing];
            counts[STORE] += captured;
            counts[last] = 0;
            counts[facing] = 0;
        }

        let unswept = Self(counts);
        let then = if unswept.is_finished() {
            Then::Over
        } else if last == STORE {
            Then::Again
        } else {
            Then::Pass
        };
        Some(Played { unswept, captured, then })
    }

    /// Where each stone of a pit falls: everywhere but the other side's store.
    #[inline]
    pub(crate) fn path(self, pit: Pit) -> impl Iterator<Item = usize> {
        let from = pit.index();
        (0..usize::from(self.0[from])).map(move |stone| (from + 1 + stone) % OTHER_STORE)
    }

    /// Each side's pits emptied into its own store.
    pub(crate) fn swept(self) -> Self {
        let mut counts = [0; 14];
        counts[STORE] = self.0[..=STORE].iter().sum();
        counts[OTHER_STORE] = STONES - counts[STORE];
        Self(counts)
    }
}

/// What follows a sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Then {
    /// The same side sows again.
    Again,
    /// The other side sows.
    Pass,
    /// The game is over.
    Over,
}

/// The result of [`Position::play`]: small and quick to make, for searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Played {
    unswept: Position,
    captured: u8,
    then: Then,
}

impl Played {
    /// The stones afterwards, still from the sower's side; swept if the game is over.
    #[inline]
    pub fn after(self) -> Position {
        match self.then {
            Then::Over => self.unswept.swept(),
            Then::Again | Then::Pass => self.unswept,
        }
    }

    /// The stones afterwards as the next mover sees them. That is the sower unless the turn passed.
    #[inline]
    pub fn next(self) -> Position {
        match self.then {
            Then::Pass => self.unswept.flipped(),
            Then::Again | Then::Over => self.after(),
        }
    }

    /// The capture's total, the capturing stone included; 0 without one.
    #[inline]
    pub const fn captured(self) -> u8 {
        self.captured
    }

    /// Who sows next, if anyone.
    #[inline]
    pub const fn then(self) -> Then {
        self.then
    }

    pub(crate) const fn unswept(self) -> Position {
        self.unswept
    }
}
