//! A try at doing better than a move of a game.

use coach::{Explanation, Facts, Known};
use engine::Outcome;
use kalah::Sowing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// The sowings so far are right, and the turn goes on.
    SoFar,
    Best,
    /// The try beats the move that was played and keeps this, the best result. Another pit has a better margin.
    Better(Outcome),
    /// The try beats the move that was played, but gets only this result where another pit gets more.
    FallsShort(Outcome),
    Missed,
}

impl Attempt {
    pub const fn is_right(self) -> bool {
        matches!(self, Self::Best | Self::Better(_))
    }

    /// Any best sowing is right. The turn that the coach explains has to be played as far as the
    /// sowing that makes its point. `None` if nothing has been tried.
    pub(crate) fn of(tried: &[Sowing], original: Sowing, facts: &Facts) -> Known<Option<Self>> {
        let Some(&last) = tried.last() else { return Ok(None) };
        let why = facts.explain(original)?;
        let key = why.as_deref().map_or(&[][..], Explanation::key_sowings);
        if key.starts_with(tried) && key.len() > tried.len() {
            return Ok(Some(Self::SoFar));
        }
        let (reached, best) = (facts.margin_of(last)?, facts.margin(original.before().position())?);
        Ok(Some(match reached.outcome() {
            _ if reached == best => Self::Best,
            _ if reached <= facts.margin_of(original)? => Self::Missed,
            result if result == best.outcome() => Self::Better(result),
            result => Self::FallsShort(result),
        }))
    }
}
