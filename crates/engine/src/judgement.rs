//! Expert: a shallow search that ends in the learned evaluation.

use kalah::{Pit, Played, Position, Then};

use crate::{Estimate, Margin, lookahead::in_search_order, seed::Dice};

/// A player who looks a few sowings ahead, and judges the positions there by [`Estimate`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// Sowings searched.
    pub(crate) depth: u8,
    /// The player picks at random among the pits that look within this many parts of a stone of the best.
    pub(crate) tolerance: i32,
}

impl Judgement {
    /// The pit to sow; `None` if the game is over.
    pub(crate) fn choose(self, position: Position, dice: &mut Dice) -> Option<Pit> {
        let valued = pit_estimates(position, self.depth);
        let least = valued.first()?.1.parts() - self.tolerance;
        let good = valued.iter().filter(|it| it.1.parts() >= least);
        dice.pick(&good.map(|it| it.0).collect::<Vec<_>>())
    }
}

/// Each legal pit with its estimate after a search of `depth` sowings, the best first.
pub fn pit_estimates(position: Position, depth: u8) -> Vec<(Pit, Estimate)> {
    let (lowest, highest) = (Margin::MIN.into(), Margin::MAX.into());
    let valued = in_search_order(position)
        .map(|(pit, played)| (pit, search(played, depth, lowest, highest)));
    let mut valued: Vec<_> = valued.collect();
    valued.sort_by_key(|&(_, estimate)| -estimate);
    valued
}

/// What a sowing is worth to its sower, looking `depth` sowings ahead with it as the first.
fn search(played: Played, depth: u8, alpha: Estimate, beta: Estimate) -> Estimate {
    if depth == 1 || played.then() == Then::Over {
        return Estimate::of(played.next()).across(played);
    }
    let (alpha, beta) = if played.then() == Then::Pass { (-beta, -alpha) } else { (alpha, beta) };
    let mut best = Margin::MIN.into();
    for (_, next) in in_search_order(played.next()) {
        best = search(next, depth - 1, alpha.max(best), beta).max(best);
        if best >= beta {
            break;
        }
    }
    best.across(played)
}
