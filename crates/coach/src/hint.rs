//! The pit to suggest, as soon as one is proven and again once it is the best.

use engine::{Bounds, Margin, Outcome};
use kalah::{Pit, Position, Then};

use crate::{Facts, Known, Reason};

/// A pit that is proved to keep the best result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The pit.
    pub pit: Pit,
    /// The mover's margin after it.
    pub bounds: Bounds,
    /// What it does, if that can be put simply.
    pub reason: Option<Reason>,
}

impl Facts {
    /// A pit that keeps a win or a draw, though another may win by more. `None` if there is neither
    /// to keep.
    pub fn safe_advice(&self, position: Position) -> Known<Option<Advice>> {
        let margin = match self.outcome(position)? {
            Outcome::Win => Margin::NARROW_WIN,
            Outcome::Draw => Margin::DRAW,
            Outcome::Loss => return Ok(None),
        };
        Ok(self.pit_reaching(position, margin)?.and_then(|pit| self.advice(position, pit, None)))
    }

    /// A best pit, with its exact margin; `None` if the game is over. The quick
    /// [`safe_advice`](Self::safe_advice) is proven on the way.
    pub fn best_advice(&self, position: Position) -> Known<Option<Advice>> {
        self.safe_advice(position)?;
        let Some(pit) = self.best_pit(position)? else { return Ok(None) };
        let Some(played) = position.play(pit) else { return Ok(None) };
        self.margin_after(played)?;
        let follow_up =
            if played.then() == Then::Again { self.best_pit(played.next())? } else { None };
        Ok(self.advice(position, pit, follow_up))
    }

    fn advice(&self, position: Position, pit: Pit, follow_up: Option<Pit>) -> Option<Advice> {
        Some(Advice {
            pit,
            bounds: self.pit_bounds(position, pit)?,
            reason: Reason::of(position, pit, follow_up),
        })
    }
}
