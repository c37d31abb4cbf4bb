//! A position as text: fourteen counts separated by commas.

use std::{fmt, str::FromStr};

use crate::{Position, Quoted, STONES};

/// Why text or counts are not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// Not fourteen fields.
    #[error("a position is 14 counts separated by commas, but this has {0}")]
    Fields(usize),
    /// A field is not a count of stones.
    #[error("count {place} is {text}, not a whole number from 0 to {STONES}")]
    Count {
        /// Which field, from 1.
        place: usize,
        /// What it holds.
        text: Quoted,
    },
    /// The wrong number of stones.
    #[error("the counts total {0}, not {STONES}")]
    Total(u32),
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let fields = text.split(',').map(str::trim);
        let mut counts = [0; 14];
        match fields.clone().count() {
            14 => {}
            _ if text.trim().is_empty() => return Err(PositionError::Fields(0)),
            found => return Err(PositionError::Fields(found)),
        }
        for (index, field) in fields.enumerate() {
            let count = field.parse().ok().filter(|&count| count <= STONES);
            counts[index] = count.ok_or_else(|| PositionError::Count {
                place: index + 1,
                text: Quoted::new(field),
            })?;
        }
        Self::new(counts)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, rest @ ..] = self.counts();
        write!(f, "{first}")?;
        rest.iter().try_for_each(|count| write!(f, ",{count}"))
    }
}
